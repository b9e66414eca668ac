//! The bot's rich text as plain text.

use super::countdown;
use super::server::Server;
use crate::rich_text::{Block, LineStyle, RichText, Span};
use crate::time::Timestamp;

pub fn render(text: &RichText, server: &Server, now: Timestamp) -> String {
    let line = |spans: &[Span]| render_spans(spans, text, server, now);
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

/// The text without its mentions, links and times.
fn words_only(text: &RichText) -> String {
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

fn render_spans(spans: &[Span], whole: &RichText, server: &Server, now: Timestamp) -> String {
    let span = |(index, span): (usize, &Span)| match span {
        Span::Text(text) | Span::Code(text) | Span::Url(text) => (*text).to_owned(),
        Span::Literal(mark) => mark.to_string(),
        Span::Bold(inner) => render_spans(inner, whole, server, now),
        Span::Spoiler(inner) => format!("||{}||", render_spans(inner, whole, server, now)),
        Span::Person(person) => format!("@{}", server.name(*person).unwrap_or("?")),
        Span::Role(role) => format!("@{role}"),
        Span::Channel(channel) | Span::Message(_, channel, _) => {
            server.title(*channel).unwrap_or_else(|| format!("#{channel}"))
        }
        Span::Countdown(at) => {
            let followed_by =
                if let Some(Span::Text(text)) = spans.get(index + 1) { text } else { "" };
            let language = countdown::language(&words_only(whole), followed_by);
            countdown::in_words(language, at.seconds().saturating_sub(now.seconds()))
        }
        Span::Date(at) => in_utc(*at, "%Y-%m-%d"),
        Span::DateAndTime(at) => in_utc(*at, "%Y-%m-%d %H:%M UTC"),
    };
    spans.iter().enumerate().map(span).collect()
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
            "## Title\n**<person:{ann}>** types `*c3*` <countdown:1120>, a\\*b <3 >\n```text\n* . *\n```\n-# small"
        );
        let expected = "Title\n@ann types *c3* in 2 min, a*b <3 >\n* . *\nsmall";
        assert_eq!(plain(text, &server, Timestamp(1_000_000)), expected);
    }

    #[test]
    fn a_countdown_is_in_the_language_of_its_message() {
        for (text, expected) in [
            ("<countdown:1120>过期", "2 分钟后过期"),
            ("<countdown:1120>過期", "2 分鐘後過期"),
            ("輪到 **张三**，請投票\n<countdown:8200>截止", "輪到 张三，請投票\n2 小時後截止"),
            ("張三 moves first. Expires <countdown:990>.", "張三 moves first. Expires 10 s ago."),
        ] {
            let text = RichText::new(text.to_owned());
            assert_eq!(render(&text, &Server::new(), Timestamp(1_000_000)), expected);
        }
    }
}
