//! The bot's rich text as plain text.

use super::server::Server;
use crate::rich_text::{Block, LineStyle, RichText, Span};
use crate::time::Timestamp;

pub fn render(text: &RichText, server: &Server, now: Timestamp) -> String {
    let block = |block: &Block| match block {
        Block::Line(LineStyle::Quote, spans) => format!("> {}", render_spans(spans, server, now)),
        Block::Line(_, spans) => render_spans(spans, server, now),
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

/// The text without its mentions, links and times.
pub fn words_only(text: &RichText) -> String {
    fn words(span: &Span) -> String {
        match span {
            Span::Text(text) | Span::Code(text) => (*text).to_owned(),
            Span::Literal(mark) => mark.to_string(),
            Span::Bold(parts) => parts.iter().map(words).collect(),
            _ => " ".to_owned(),
        }
    }
    let block = |block: &Block| match block {
        Block::Line(_, spans) => spans.iter().map(words).collect(),
        Block::Code(lines) => lines.join("\n"),
    };
    text.blocks().iter().map(block).collect::<Vec<String>>().join("\n")
}

fn render_spans(spans: &[Span], server: &Server, now: Timestamp) -> String {
    let span = |(index, span): (usize, &Span)| match span {
        Span::Text(text) | Span::Code(text) | Span::Url(text) => (*text).to_owned(),
        Span::Literal(mark) => mark.to_string(),
        Span::Bold(inner) => render_spans(inner, server, now),
        Span::Spoiler(inner) => format!("||{}||", render_spans(inner, server, now)),
        Span::Person(person) => format!("@{}", server.name(*person).unwrap_or("?")),
        Span::Channel(channel) | Span::Message(_, channel, _) => {
            server.title(*channel).unwrap_or_else(|| format!("#{channel}"))
        }
        Span::Countdown(at) => {
            let followed_by =
                if let Some(Span::Text(text)) = spans.get(index + 1) { text } else { "" };
            relative(at.seconds().saturating_sub(now.seconds()), followed_by)
        }
        Span::Date(at) => jiff::Timestamp::from_second(at.seconds())
            .map_or_else(|_| "?".to_owned(), |at| at.strftime("%Y-%m-%d").to_string()),
    };
    spans.iter().enumerate().map(span).collect()
}

/// In Chinese where that is what follows it, as in "10 分钟后过期".
fn relative(seconds: i64, followed_by: &str) -> String {
    let (count, unit, chinese_unit) = match seconds.unsigned_abs() {
        n @ ..90 => (n, "s", "秒"),
        n @ ..5400 => ((n + 30) / 60, "min", "分钟"),
        n @ ..172_800 => ((n + 1800) / 3600, "h", "小时"),
        n => ((n + 43_200) / 86_400, "days", "天"),
    };
    match (followed_by.starts_with(|c| ('一'..='鿿').contains(&c)), seconds < 0) {
        (true, true) => format!("{count} {chinese_unit}前"),
        (true, false) => format!("{count} {chinese_unit}后"),
        (false, true) => format!("{count} {unit} ago"),
        (false, false) => format!("in {count} {unit}"),
    }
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
            "## Title\n**<person:{ann}>** types `*c3*` <countdown:1120>, a\\*b <3 >\n```text\n* . *\n```\n-# small"
        );
        let expected = "Title\n@ann types *c3* in 2 min, a*b <3 >\n* . *\nsmall";
        assert_eq!(plain(text, &server, Timestamp(1_000_000)), expected);
        assert_eq!(
            plain("<countdown:1120>过期".to_owned(), &server, Timestamp(1_000_000)),
            "2 分钟后过期"
        );
    }
}
