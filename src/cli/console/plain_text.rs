//! The bot's rich text as plain text.

use super::server::Server;
use crate::rich_text::{Block, LineStyle, RichText, Span};
use crate::time::Timestamp;
use crate::words::{Language, say};

pub fn render(text: &RichText, server: &Server, now: Timestamp) -> String {
    let line = |spans: &[Span]| render_spans(spans, server, now);
    let block = |block: &Block| match block {
        Block::Line(LineStyle::Quote, spans) => format!("> {}", line(spans)),
        Block::Line(_, spans) => line(spans),
        Block::Code(lines) => lines.join("\n"),
    };
    text.blocks().iter().map(block).collect::<Vec<_>>().join("\n")
}

/// Whether any span passes `test`. A bold span is tested by its parts.
pub fn any_span(text: &RichText, test: impl Fn(&Span) -> bool + Copy) -> bool {
    let passes = |span: &Span| match span {
        Span::Bold(parts) => parts.iter().any(test),
        span => test(span),
    };
    text.blocks()
        .iter()
        .any(|block| matches!(block, Block::Line(_, spans) if spans.iter().any(passes)))
}

fn render_spans(spans: &[Span], server: &Server, now: Timestamp) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) | Span::Code(text) | Span::Url(text) => (*text).to_owned(),
        Span::Literal(mark) => mark.to_string(),
        Span::Bold(inner) => render_spans(inner, server, now),
        Span::Spoiler(inner) => format!("||{}||", render_spans(inner, server, now)),
        Span::Person(person) => format!("@{}", server.name(*person).unwrap_or("?")),
        Span::Role(role) => format!("@{role}"),
        Span::Channel(channel) | Span::Message(_, channel, _) => {
            server.title(*channel).unwrap_or_else(|| format!("#{channel}"))
        }
        Span::Countdown(language, at) => {
            countdown(*language, at.seconds().saturating_sub(now.seconds()))
        }
        Span::Date(at) => in_utc(*at, "%Y-%m-%d"),
        Span::DateAndTime(at) => in_utc(*at, "%Y-%m-%d %H:%M UTC"),
    };
    spans.iter().map(span).collect()
}

/// A time that is `seconds` ahead, or past if they are negative.
fn countdown(language: Language, seconds: i64) -> String {
    let (count, unit) = match seconds.unsigned_abs() {
        n @ ..90 => (n, "s"),
        n @ ..5400 => ((n + 30) / 60, "m"),
        n @ ..172_800 => ((n + 1800) / 3600, "h"),
        n => ((n + 43_200) / 86_400, "d"),
    };
    let span = say!(language, "console-span", count = count, unit = unit);
    say!(language, if seconds < 0 { "console-ago" } else { "console-ahead" }, span = span)
}

fn in_utc(at: Timestamp, format: &str) -> String {
    let at = jiff::Timestamp::from_second(at.seconds());
    at.map_or_else(|_| "?".to_owned(), |at| at.strftime(format).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_what_they_stand_for_stays() {
        let plain = |text, server, now| render(&RichText::new(text), server, now);
        let mut server = Server::new();
        let ann = server.person("ann").id;
        let text = format!(
            "## Title\n**<person:{ann}>** types `*c3*` <countdown:1120/en>, a\\*b <3 >\n```text\n* . *\n```\n-# small"
        );
        let expected = "Title\n@ann types *c3* in 2 min, a*b <3 >\n* . *\nsmall";
        assert_eq!(plain(text, &server, Timestamp(1_000_000)), expected);
    }

    #[test]
    fn a_countdown_is_in_its_own_language_whatever_follows_it() {
        for (text, expected) in [
            ("<countdown:1120/zh-CN>。", "2 分钟后。"),
            ("<countdown:8200/zh-TW>截止", "2 小時後截止"),
            ("<countdown:990/en>張三", "10 s ago張三"),
        ] {
            let text = RichText::new(text.to_owned());
            assert_eq!(render(&text, &Server::new(), Timestamp(1_000_000)), expected);
        }
    }
}
