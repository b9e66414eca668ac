//! Renders the bot's rich text as Discord's markup, and replaces Discord's tags in users' text.

use std::borrow::Cow;

use serenity::all::{RoleId, UserId};
use unicode_segmentation::UnicodeSegmentation;

use crate::place::Role;
use crate::rich_text::{Block, LineStyle, RichText, Span};
use crate::words::markdown;

/// Breaks up links, invites and `@everyone`, which Discord detects even when they are escaped.
const ZERO_WIDTH_SPACE: char = '\u{200B}';
/// Ends a text that was cut. The space keeps it out of a link.
const CUT: &str = " …";

/// The text in Discord's Markdown.
pub fn render(text: &RichText) -> String {
    pieces(text).concat()
}

/// Like [`render`], in at most `limit` characters.
pub fn render_within(text: &RichText, limit: usize) -> String {
    let whole = render(text);
    if whole.chars().count() <= limit {
        return whole;
    }
    tracing::warn!("a message was cut to Discord's limit of {limit} characters");
    let mut length = CUT.chars().count();
    let kept = pieces(text).into_iter().take_while(|piece| {
        length += piece.chars().count();
        length <= limit
    });
    kept.chain([CUT.into()]).collect()
}

/// The Markdown, split wherever it may be cut: in plain text, and between other spans. Half of a
/// spoiler would be shown openly.
fn pieces(text: &RichText) -> Vec<Cow<'_, str>> {
    let mut pieces = Vec::new();
    for block in text.blocks() {
        match block {
            Block::Code(lines) => pieces.push(format!("```\n{}\n```", lines.join("\n")).into()),
            Block::Line(style, spans) => {
                pieces.push(line_prefix(style).into());
                for span in spans {
                    match span {
                        Span::Text(text) => pieces.extend(text.graphemes(true).map(Cow::from)),
                        span => pieces.push(render_spans(&[span]).into()),
                    }
                }
            }
        }
        pieces.push("\n".into());
    }
    pieces.pop();
    pieces
}

fn line_prefix(style: LineStyle) -> &'static str {
    match style {
        LineStyle::Plain => "",
        LineStyle::Title => "## ",
        LineStyle::Heading => "### ",
        LineStyle::Quote => "> ",
        LineStyle::Small => "-# ",
    }
}

fn render_spans(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) => (*text).to_owned(),
        Span::Literal('/') => format!("{ZERO_WIDTH_SPACE}/"),
        Span::Literal('@') => format!("@{ZERO_WIDTH_SPACE}"),
        Span::Literal(mark) => format!("\\{mark}"),
        Span::Bold(inner) => format!("**{}**", render_spans(inner)),
        Span::Spoiler(inner) => format!("||{}||", render_spans(inner)),
        Span::Code(code) => format!("`{code}`"),
        Span::Person(person) => format!("<@{person}>"),
        Span::Role(Role::Everyone) => "@everyone".to_owned(),
        Span::Role(Role::Id(role)) => format!("<@&{role}>"),
        Span::Channel(channel) => format!("<#{channel}>"),
        Span::Message(server, channel, message) => {
            format!("https://discord.com/channels/{server}/{channel}/{message}")
        }
        // The angle brackets stop Discord from reading Markdown in the URL.
        Span::Url(url) => format!("<{url}>"),
        Span::Countdown(_, at) => format!("<t:{}:R>", at.seconds()),
        Span::Date(at) => format!("<t:{}:d>", at.seconds()),
        Span::DateAndTime(at) => format!("<t:{}:F>", at.seconds()),
    };
    spans.iter().map(span).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Person(UserId),
    Role(RoleId),
}

impl Mention {
    /// The text with each of this mention's tags replaced.
    pub fn replace(self, text: &str, with: &str) -> String {
        match self {
            Self::Person(id) => {
                text.replace(&format!("<@{id}>"), with).replace(&format!("<@!{id}>"), with)
            }
            Self::Role(id) => text.replace(&format!("<@&{id}>"), with),
        }
    }

    /// Replaces this mention with `@name`, escaping any Markdown in the name.
    pub fn spell(self, text: &str, name: &str) -> String {
        self.replace(text, &format!("@{}", markdown::escape(name)))
    }
}

/// The users and roles that `text` mentions, without duplicates.
pub fn mentions(text: &str) -> Vec<Mention> {
    let read = |tag: &str| match tag.strip_prefix('&') {
        Some(id) => id.parse().ok().map(Mention::Role),
        None => tag.trim_start_matches('!').parse().ok().map(Mention::Person),
    };
    let mut found = Vec::new();
    for mention in text.split("<@").skip(1).filter_map(|rest| read(rest.split_once('>')?.0)) {
        if !found.contains(&mention) {
            found.push(mention);
        }
    }
    found
}

/// Replaces Discord's tags with plain text: emoji and commands by name, and times in UTC.
pub fn untag(text: &str) -> String {
    let spell = |tag: &str| {
        if let Some(time) = tag.strip_prefix("t:") {
            let time = jiff::Timestamp::from_second(time.split(':').next()?.parse().ok()?).ok()?;
            return Some(time.strftime("%Y-%m-%d %H:%M UTC").to_string());
        }
        let (kind, id) = tag.split_at(tag.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match kind {
            _ if id.is_empty() => None,
            "@" | "@!" | "@&" => Some("@…".to_owned()),
            // Hide the name, because the channel may be private.
            "#" => Some("#…".to_owned()),
            _ if kind.starts_with('/') => kind.strip_suffix(':').map(str::to_owned),
            _ => Some(kind.strip_prefix('a').unwrap_or(kind))
                .filter(|name| name.starts_with(':'))
                .map(markdown::escape),
        }
    };
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let spelt = part.split_once('>').and_then(|(tag, rest)| Some(spell(tag)? + rest));
        plain += &spelt.unwrap_or_else(|| format!("<{part}"));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
    use crate::rich_text::{self, escape};
    use crate::time::Timestamp;
    use crate::words::Language;

    fn rendered(markup: String) -> String {
        render(&RichText::new(markup))
    }

    #[test]
    fn mentions_links_and_times_are_spelt_as_discord_wants() {
        let (channel, at) = (ChannelId(2), Timestamp(9000));
        let tags = [
            rich_text::mention(PersonId(1)),
            rich_text::channel_link(channel),
            rich_text::message_link(ServerId(3), channel, MessageId(4)),
            rich_text::countdown(Language::English, at),
            rich_text::date(at),
        ];
        let expected = "<@1> <#2> https://discord.com/channels/3/2/4 <t:9:R> <t:9:d>";
        assert_eq!(rendered(tags.join(" ")), expected);
    }

    #[test]
    fn styles_become_markdown() {
        let text = "## a\n### b\n\n> **c** ||s|| `d`\n```\n e\n```\n-# f";
        assert_eq!(rendered(text.to_owned()), text);
    }

    #[test]
    fn a_long_text_is_never_cut_inside_markup() {
        let markup =
            "a🇨🇳**b ||c||**||secret||`d e`\\*<person:1><message:1/2/3><date:9>\n```\nf\n```\nend";
        let text = RichText::new(markup.to_owned());
        let mut ends = Vec::new();
        let (whole, mut kept) = (render(&text), 0);
        for limit in CUT.chars().count()..whole.chars().count() {
            let cut = render_within(&text, limit);
            assert!(cut.chars().count() <= limit, "{cut}");
            let cut = cut.strip_suffix(CUT).unwrap();
            ends.extend((cut.len() > kept).then(|| cut[kept..].to_owned()));
            kept = cut.len();
        }
        let expected = "a¦🇨🇳¦**b ||c||**¦||secret||¦`d e`¦\\*¦<@1>¦https://discord.com/channels/1/2/3¦\
                        <t:9:d>¦\n¦```\nf\n```¦\n";
        assert_eq!(ends.join("¦"), expected);
        assert_eq!(render_within(&text, whole.chars().count()), whole);
    }

    #[test]
    fn tags_lose_their_ids_and_other_brackets_stay() {
        assert_eq!(untag("好棋 <:pog:123><a:spin:45> <@&6> <#7>"), "好棋 :pog::spin: @… #…");
        assert_eq!(untag("a <3 b <c3> <"), "a <3 b <c3> <");
        assert_eq!(untag("</draw:9> <t:86460:R>"), "/draw 1970-01-02 00:01 UTC");
    }

    #[test]
    fn mentions_are_found_once_each_and_spelt_as_text() {
        let (bo, text) = (Mention::Person(8.into()), "<@8> <@&9> <@!8> <@0> <@x> <@");
        assert_eq!(mentions(text), [bo, Mention::Role(9.into())]);
        assert_eq!(markdown::as_shown(&bo.spell("<@8>, <@!8>", "_Bo_")), "@_Bo_, @_Bo_");
    }

    #[test]
    fn tricks_come_out_as_text() {
        let shown = |text| rendered(escape(text)).replace('\u{200B}', "¦");
        assert_eq!(shown("**a** ||b||\n# c"), r"\*\*a\*\* \|\|b\|\| \# c");
        assert_eq!(shown("@everyone <@1> <t:1:R>"), r"@¦everyone \<@¦1\> \<t:1:R\>");
        assert_eq!(shown("[x](https://a.b/c)"), r"\[x\](https:¦/¦/a.b¦/c)");
        assert_eq!(shown("discord.gg/abc"), "discord.gg¦/abc");
        assert_eq!(shown("\u{202E}-好棋\u{7}"), r"\-好棋");
    }
}
