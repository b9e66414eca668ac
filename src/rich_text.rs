//! The one form of formatted text. `chat` writes it, and each platform renders it in its own way.
//!
//! It is written as markup, because most of it comes from the Fluent catalogue:
//!
//! | markup | meaning |
//! |---|---|
//! | `**bold**`, `\|\|spoiler\|\|`, `` `code` ``, lines between two of ` ``` ` | as in Markdown |
//! | a line that begins `## `, `### `, `> ` or `-# ` | a title, a heading, a quotation, small print |
//! | `\` and a punctuation mark | that mark, as a person wrote it: see [`escape`] |
//! | U+2068, a name, U+2069 | someone's name, which looks like other text: see [`name`] |
//! | `<person:1>`, `<role:1>`, `<channel:2>`, `<message:3/2/4>` | a mention or a link |
//! | `<url:https://…>` | an address on the web, which only the host or the platform may give |
//! | `<countdown:seconds/language>` | the time until then, or since |
//! | `<date:seconds>`, `<time:seconds>` | a time, in the reader's own zone and language |

use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::Role;
use crate::time::Timestamp;
use crate::words::markdown::{self, Part};
use crate::words::{Language, one_line};

const FENCE: &str = "```";
/// Unicode's marks for text from another source. [`escape`] drops them, so nobody can type one.
const NAME_START: char = '\u{2068}';
const NAME_END: char = '\u{2069}';
const LINE_STYLES: [(&str, LineStyle); 4] = [
    ("## ", LineStyle::Title),
    ("### ", LineStyle::Heading),
    ("> ", LineStyle::Quote),
    ("-# ", LineStyle::Small),
];
/// The marks that mean something here, or that some platform could take for markup or a link.
const ESCAPED: &str = r"\*_~`|<>[]#/@";

/// The markup is private, so a platform can only read it as [`blocks`](Self::blocks).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RichText {
    markup: String,
    names: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Block<'a> {
    Line(LineStyle, Vec<Span<'a>>),
    /// Lines to be shown as they are, in letters of equal width.
    Code(Vec<&'a str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Plain,
    Title,
    Heading,
    Quote,
    Small,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Text(&'a str),
    /// A mark that a person wrote. It must be shown as itself, and start no markup, mention or link.
    Literal(char),
    Bold(Vec<Span<'a>>),
    /// Hidden until the reader asks for it.
    Spoiler(Vec<Span<'a>>),
    Code(&'a str),
    Person(PersonId),
    Role(Role),
    Channel(ChannelId),
    Message(ServerId, ChannelId, MessageId),
    Url(&'a str),
    /// The time until then, or since.
    Countdown(Language, Timestamp),
    Date(Timestamp),
    DateAndTime(Timestamp),
}

/// Markup that shows a person's text as it is, on one line.
pub fn escape(text: &str) -> String {
    escape_marks(&one_line(text))
}

/// Like [`escape`], and the text then lists it among its [`names`](RichText::names).
pub fn name(name: &str) -> String {
    format!("{NAME_START}{}{NAME_END}", escape(name))
}

fn unescape(markup: &str) -> String {
    let mut chars = markup.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}

/// Markup that shows a remark without its Markdown signs. Its spoilers stay hidden, and its links
/// are only text.
pub fn remark(written: &str) -> String {
    fn markup(parts: &[Part]) -> String {
        let part = |part: &Part| match part {
            Part::Text(text) | Part::Code(text) => escape_marks(text),
            Part::Styled(_, inner) => markup(inner),
            Part::Link { label, address } if label.is_empty() => escape_marks(address),
            Part::Link { label, address } => escape_marks(&format!("{label} ({address})")),
            Part::Spoiler(hidden) => format!("||{}||", markup(hidden)),
        };
        parts.iter().map(part).collect()
    }
    markup(&markdown::unstyled(markdown::parse(written)))
}

fn escape_marks(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if ESCAPED.contains(c) || (c == '-' && escaped.is_empty()) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

pub fn bold(markup: &str) -> String {
    format!("**{markup}**")
}

/// A whole line of small print.
pub fn small(markup: &str) -> String {
    format!("-# {markup}")
}

/// A whole line that is a quotation.
pub fn quote(markup: &str) -> String {
    format!("> {markup}")
}

pub fn mention(person: PersonId) -> String {
    format!("<person:{person}>")
}

pub fn role_mention(role: Role) -> String {
    format!("<role:{role}>")
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<channel:{channel}>")
}

pub fn message_link(server: ServerId, channel: ChannelId, message: MessageId) -> String {
    format!("<message:{server}/{channel}/{message}>")
}

/// The address must hold no `>`.
pub fn url(address: &str) -> String {
    format!("<url:{address}>")
}

/// `language` is that of the sentence that it stands in.
pub fn countdown(language: Language, at: Timestamp) -> String {
    format!("<countdown:{}/{}>", at.seconds(), language.id())
}

pub fn date(at: Timestamp) -> String {
    format!("<date:{}>", at.seconds())
}

pub fn date_and_time(at: Timestamp) -> String {
    format!("<time:{}>", at.seconds())
}

/// The lines that are not empty, as one text.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

impl RichText {
    pub fn new(markup: String) -> Self {
        let name = |rest: &str| unescape(rest.split(NAME_END).next().unwrap_or(rest));
        let names = markup.split(NAME_START).skip(1).map(name).collect();
        Self { markup: markup.replace([NAME_START, NAME_END], ""), names }
    }

    /// The same text under one more line of markup.
    pub fn after(&self, line: &str) -> Self {
        Self { markup: format!("{line}\n{}", self.markup), names: self.names.clone() }
    }

    /// The names in it. One that was shortened ends in an ellipsis.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Never fails: markup that is not closed, or not known, is text.
    pub fn blocks(&self) -> Vec<Block<'_>> {
        let mut lines = self.markup.lines();
        let mut blocks = Vec::new();
        while let Some(line) = lines.next() {
            blocks.push(if line.starts_with(FENCE) {
                Block::Code(lines.by_ref().take_while(|&line| line != FENCE).collect())
            } else {
                let styled = |&(mark, style)| Some((style, line.strip_prefix(mark)?));
                let (style, line) =
                    LINE_STYLES.iter().find_map(styled).unwrap_or((LineStyle::Plain, line));
                Block::Line(style, spans(line))
            });
        }
        blocks
    }
}

fn spans(mut rest: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    // Each open mark, and where it stands in `spans`. It is text until it is closed.
    let mut open: Vec<(&str, usize)> = Vec::new();
    while !rest.is_empty() {
        if let Some((mark @ ("**" | "||"), after)) = rest.split_at_checked(2) {
            if let Some(depth) = open.iter().position(|&(other, _)| other == mark) {
                let inner = spans.drain(open[depth].1..).skip(1).collect();
                spans.push(if mark == "**" { Span::Bold(inner) } else { Span::Spoiler(inner) });
                open.truncate(depth);
            } else {
                open.push((mark, spans.len()));
                spans.push(Span::Text(mark));
            }
            rest = after;
        } else {
            let (span, after) = marked_span(rest).unwrap_or_else(|| text_span(rest));
            spans.push(span);
            rest = after;
        }
    }
    spans
}

/// The escape, code or tag at the start of `text`, and what follows it.
fn marked_span(text: &str) -> Option<(Span<'_>, &str)> {
    let mut chars = text.chars();
    match chars.next()? {
        '\\' => {
            let mark = chars.next().filter(char::is_ascii_punctuation)?;
            Some((Span::Literal(mark), chars.as_str()))
        }
        '`' => chars.as_str().split_once('`').map(|(code, rest)| (Span::Code(code), rest)),
        '<' => chars.as_str().split_once('>').and_then(|(inner, rest)| Some((tag(inner)?, rest))),
        _ => None,
    }
}

/// At least one character, and then everything up to the next that could start markup.
fn text_span(text: &str) -> (Span<'_>, &str) {
    let next_mark = text.char_indices().skip(1).find(|&(_, c)| r"\`<*|".contains(c));
    let (plain, rest) = text.split_at(next_mark.map_or(text.len(), |(at, _)| at));
    (Span::Text(plain), rest)
}

fn tag(inner: &str) -> Option<Span<'_>> {
    let (name, value) = inner.split_once(':')?;
    let time = |seconds: &str| Some(Timestamp(seconds.parse::<i64>().ok()?.checked_mul(1000)?));
    Some(match name {
        "person" => Span::Person(value.parse().ok()?),
        "role" => Span::Role(value.parse().ok()?),
        "channel" => Span::Channel(value.parse().ok()?),
        "message" => {
            let (server, rest) = value.split_once('/')?;
            let (channel, message) = rest.split_once('/')?;
            Span::Message(server.parse().ok()?, channel.parse().ok()?, message.parse().ok()?)
        }
        "url" if value.starts_with("https://") || value.starts_with("http://") => Span::Url(value),
        "countdown" => {
            let (seconds, language) = value.split_once('/')?;
            Span::Countdown(Language::from_id(language)?, time(seconds)?)
        }
        "date" => Span::Date(time(value)?),
        "time" => Span::DateAndTime(time(value)?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;

    #[test]
    fn each_kind_of_markup_is_read() {
        let (ann, at) = (PersonId(1), Timestamp(5000));
        let text = RichText::new(lines([
            small(&format!(
                "{} `a**b` {}",
                bold(&mention(ann)),
                countdown(Language::Traditional, at)
            )),
            "```\n**x**\n```".to_owned(),
            quote(&(message_link(ServerId(1), ChannelId(2), MessageId(3)) + &date(at))),
            "**open <3".to_owned(),
        ]));
        let small_print = vec![
            Span::Bold(vec![Span::Person(ann)]),
            Span::Text(" "),
            Span::Code("a**b"),
            Span::Text(" "),
            Span::Countdown(Language::Traditional, at),
        ];
        let link = Span::Message(ServerId(1), ChannelId(2), MessageId(3));
        let unclosed = vec![Span::Text("**"), Span::Text("open "), Span::Text("<3")];
        let expected = [
            Block::Line(LineStyle::Small, small_print),
            Block::Code(vec!["**x**"]),
            Block::Line(LineStyle::Quote, vec![link, Span::Date(at)]),
            Block::Line(LineStyle::Plain, unclosed),
        ];
        assert_eq!(text.blocks(), expected);
    }

    #[test]
    fn a_remark_keeps_its_spoilers_and_no_other_markup() {
        let text = RichText::new(remark("**a** ||_b_ <c|| d"));
        let hidden = vec![Span::Text("b "), Span::Literal('<'), Span::Text("c")];
        let spans = vec![Span::Text("a "), Span::Spoiler(hidden), Span::Text(" d")];
        assert_eq!(text.blocks(), [Block::Line(LineStyle::Plain, spans)]);
    }

    #[test]
    fn escaped_text_reads_back_as_itself() {
        let texts = r"(\*\*|```|`|\\|-# |## |> |<person:1>|<date:9>|\n| |a|棋|\PC){0,12}x";
        for_all(2000, texts, |text| {
            let escaped = RichText::new(escape(&text));
            let [Block::Line(LineStyle::Plain, spans)] = &escaped.blocks()[..] else {
                panic!("{escaped:?} is not one plain line");
            };
            let shown = spans.iter().map(|span| match span {
                Span::Text(text) => (*text).to_owned(),
                Span::Literal(mark) => mark.to_string(),
                markup => panic!("{markup:?} is not text"),
            });
            assert_eq!(shown.collect::<String>(), one_line(&text));
        });
    }
}
