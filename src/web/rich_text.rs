//! Formatted text as the page takes it: the bot's, and the Markdown that people write.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::ids::PersonId;
use crate::rich_text::{Block, LineStyle, RichText, Span};
use crate::words::markdown::{self, Part, Style};

pub fn blocks(text: &RichText) -> Value {
    let block = |block: &Block| match block {
        Block::Code(lines) => json!({ "style": "code", "spans": [lines.join("\n")] }),
        Block::Line(style, parts) => {
            let style = match style {
                LineStyle::Plain => "plain",
                LineStyle::Title => "title",
                LineStyle::Heading => "heading",
                LineStyle::Quote => "quote",
                LineStyle::Small => "small",
            };
            json!({ "style": style, "spans": spans(parts) })
        }
    };
    text.blocks().iter().map(block).collect()
}

fn spans(parts: &[Span]) -> Value {
    let span = |span: &Span| match span {
        Span::Text(text) => json!(text),
        Span::Literal(mark) => json!(mark),
        Span::Bold(inner) => json!({ "bold": spans(inner) }),
        Span::Spoiler(inner) => json!({ "spoiler": spans(inner) }),
        Span::Code(code) => json!({ "code": code }),
        Span::Person(person) => json!({ "person": person }),
        Span::Role(role) => json!({ "role": role.to_string() }),
        Span::Channel(channel) | Span::Message(_, channel, _) => json!({ "channel": channel }),
        Span::Url(url) => json!({ "url": url }),
        Span::Countdown(language, at) => json!({ "countdown": at.0, "language": language.id() }),
        Span::Date(at) => json!({ "date": at.0 }),
        Span::DateAndTime(at) => json!({ "time": at.0 }),
    };
    parts.iter().map(span).collect()
}

/// What a person wrote, as one block.
pub fn said(written: &str) -> Value {
    let style = match markdown::line_sign(written).and_then(|sign| sign.chars().next()) {
        Some('>') => "quote",
        Some('#') => "heading",
        Some(_) => "small",
        None => "plain",
    };
    json!([{ "style": style, "spans": said_spans(&markdown::parse(written)) }])
}

fn said_spans(parts: &[Part]) -> Value {
    let span = |part: &Part| match part {
        Part::Text(text) => json!(text),
        // The page makes a button of a command in `code`, which only the bot may do.
        Part::Code(code) => json!({ "monospace": code }),
        // The address is always shown, so that a label cannot disguise it.
        Part::Link { label, address } => json!({ "url": address, "label": label }),
        Part::Spoiler(inner) => json!({ "spoiler": said_spans(inner) }),
        Part::Styled(Style::Bold, inner) => json!({ "bold": said_spans(inner) }),
        Part::Styled(Style::Italic, inner) => json!({ "italic": said_spans(inner) }),
        Part::Styled(Style::Underlined, inner) => json!({ "underlined": said_spans(inner) }),
        Part::Styled(Style::Struck, inner) => json!({ "struck": said_spans(inner) }),
    };
    parts.iter().map(span).collect()
}

pub fn mentions(text: &RichText) -> BTreeSet<PersonId> {
    fn within(spans: &[Span]) -> Vec<PersonId> {
        let people = |span: &Span| match span {
            Span::Person(person) => vec![*person],
            Span::Bold(inner) | Span::Spoiler(inner) => within(inner),
            _ => Vec::new(),
        };
        spans.iter().flat_map(people).collect()
    }
    let people = |block: &Block| match block {
        Block::Line(_, spans) => within(spans),
        Block::Code(_) => Vec::new(),
    };
    text.blocks().iter().flat_map(people).collect()
}
