//! Parses Discord's Markdown in remarks. Unlike CommonMark it has spoilers and bare links, and
//! mostly ignores the characters around a delimiter.

use unicode_segmentation::UnicodeSegmentation;

use super::one_line;

/// Longer text is truncated, because each unclosed delimiter costs a scan to the end.
const MAX_CHARS: usize = 2000;
/// A picture draws a run of these as a grey bar.
pub const BAR: &str = "█";
const SPOILER: &str = "||";
/// A combining mark that strikes out its grapheme. Pictures draw it as a line, in any font.
pub const LONG_STROKE: char = '\u{336}';
const SHRUG: &str = r"¯\_(ツ)_/¯";
const LINE_SIGNS: [&str; 6] = [">>> ", "> ", "# ", "## ", "### ", "-# "];

#[derive(Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    /// `label` is empty for a bare URL.
    Link {
        label: String,
        address: String,
    },
    Code(String),
    Spoiler(Vec<Part>),
    Styled(Style, Vec<Part>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Bold,
    Italic,
    Underlined,
    Struck,
}

/// The sign that begins `written` and styles its whole line, such as `> `.
pub fn line_sign(written: &str) -> Option<&'static str> {
    LINE_SIGNS.into_iter().find(|sign| written.starts_with(sign))
}

/// The parts with no `Code` or `Styled` among them, for where text has only one look.
pub fn unstyled(parts: Vec<Part>) -> Vec<Part> {
    let plain = |part| match part {
        Part::Code(code) => vec![Part::Text(code)],
        Part::Spoiler(hidden) => vec![Part::Spoiler(unstyled(hidden))],
        Part::Styled(Style::Struck, inner) => unstyled(inner).into_iter().map(struck).collect(),
        Part::Styled(_, inner) => unstyled(inner),
        part @ (Part::Text(_) | Part::Link { .. }) => vec![part],
    };
    parts.into_iter().flat_map(plain).collect()
}

/// The text without Markdown: a spoiler becomes a bar, and a link its label or host name.
pub fn as_shown(written: &str) -> String {
    shown(&unstyled(parse(written)))
}

/// Joins the lines into one, removing line prefixes such as `> ` and `# `.
pub fn joined_lines(written: &str) -> String {
    one_line(
        &written
            .lines()
            .map(|line| &line[line_sign(line).map_or(0, str::len)..])
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// Escapes `text`, so that [`parse`] reads it literally.
pub fn escape(text: &str) -> String {
    let escaped = |c| r"\*_~|`[".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}

pub fn parse(written: &str) -> Vec<Part> {
    inline(&joined_lines(&written.chars().take(MAX_CHARS).collect::<String>()))
}

fn shown(parts: &[Part]) -> String {
    let part = |part: &Part| match part {
        Part::Text(text) | Part::Code(text) => text.clone(),
        Part::Styled(_, inner) => shown(inner),
        Part::Link { label, address } if label.is_empty() => site(address).to_owned(),
        Part::Link { label, .. } => label.clone(),
        Part::Spoiler(hidden) => BAR.repeat(shown(hidden).graphemes(true).count().clamp(3, 8)),
    };
    parts.iter().map(part).collect()
}

fn inline(text: &str) -> Vec<Part> {
    let (mut parts, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let follows_word = text[..text.len() - rest.len()].ends_with(is_word_character);
        let (part, after) = literal(rest)
            .or_else(|| link(rest))
            .or_else(|| styled(rest, follows_word))
            .unwrap_or_else(|| (Part::Text(first.into()), &rest[first.len_utf8()..]));
        match (parts.last_mut(), part) {
            (Some(Part::Text(last)), Part::Text(text)) => last.push_str(&text),
            (_, part) => parts.push(part),
        }
        rest = after;
    }
    parts
}

// Each parser below reads from the start of `text`, and returns its result and the remaining text.

fn literal(text: &str) -> Option<(Part, &str)> {
    if let Some(after) = text.strip_prefix(SHRUG) {
        return Some((Part::Text(SHRUG.to_owned()), after));
    }
    if let Some(escaped) = text.strip_prefix('\\') {
        let mark = escaped.chars().next().filter(char::is_ascii_punctuation)?;
        return Some((Part::Text(mark.into()), &escaped[1..]));
    }
    let code =
        |fence| text.strip_prefix(fence)?.split_once(fence).filter(|(code, _)| !code.is_empty());
    let (code, after) = ["```", "``", "`"].into_iter().find_map(code)?;
    Some((Part::Code(code.trim().to_owned()), after))
}

fn link(text: &str) -> Option<(Part, &str)> {
    let (label, address, after) = if let Some(inside) = text.strip_prefix('[') {
        let (label, rest) = inside.split_once("](").filter(|(label, _)| !label.contains('['))?;
        let mut depth = 1;
        let (address, after) = rest.split_once(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        (label, address.trim_matches(['<', '>']), after)
    } else if let Some(inside) = text.strip_prefix('<') {
        inside.split_once('>').map(|(address, after)| ("", address, after))?
    } else {
        without_scheme(text)?;
        // End the URL at any non-ASCII character, because Chinese text follows it without a space.
        let word = text.split(|c: char| !c.is_ascii_graphic() || "<|".contains(c)).next()?;
        let address = word.trim_end_matches(['.', ',', ':', ';', '!', '?', '"', '\'', ')', ']']);
        ("", address, &text[address.len()..])
    };
    let is_address = !site(address).is_empty() && !address.contains(' ');
    is_address.then(|| {
        (Part::Link { label: shown(&unstyled(inline(label))), address: address.to_owned() }, after)
    })
}

fn styled(text: &str, follows_word: bool) -> Option<(Part, &str)> {
    [SPOILER, "~~", "**", "__", "*", "_"].into_iter().find_map(|sign| {
        let (inner, after) = enclosed(text.strip_prefix(sign)?, sign)?;
        let style = match sign {
            // These are not italics: `(*^_^*)`, `3*4*5` and `snake_case_name`.
            "*" | "_" if !inner.starts_with(starts_words) || inner.ends_with(' ') => return None,
            "*" | "_" if follows_word || after.starts_with(is_word_character) => return None,
            SPOILER => return Some((Part::Spoiler(inline(inner)), after)),
            "~~" => Style::Struck,
            "**" => Style::Bold,
            "__" => Style::Underlined,
            _ => Style::Italic,
        };
        Some((Part::Styled(style, inline(inner)), after))
    })
}

/// Splits `text` at the closing delimiter `sign`, skipping over any spoilers.
fn enclosed<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    let (bytes, mark) = (text.as_bytes(), sign.as_bytes()[0]);
    let mut index = 0;
    while index < bytes.len() {
        let run = bytes[index..].iter().take_while(|&&byte| byte == mark).count();
        // Inside `*` or `_`, a doubled delimiter belongs to a nested style.
        if index > 0 && run >= sign.len() && (run, sign.len()) != (2, 1) {
            // In `***` the inner style closes first.
            let end = index + if run == 3 { run - sign.len() } else { 0 };
            return Some((&text[..end], &text[end + sign.len()..]));
        }
        index = match bytes[index..] {
            [b'\\', ..] if sign != SPOILER => index + 2,
            [b'|', b'|', ..] if sign != SPOILER => enclosed(&text[index + 2..], SPOILER)
                .map_or(index + 2, |(_, after)| text.len() - after.len()),
            _ => index + run.max(1),
        };
    }
    None
}

/// Keeps strike-through visible, because without it the remark could mean the opposite.
fn struck(part: Part) -> Part {
    let Part::Text(text) = part else { return part };
    let strike = |grapheme: &str| match grapheme {
        " " => grapheme.to_owned(),
        _ => format!("{}{LONG_STROKE}", grapheme.trim_end_matches(LONG_STROKE)),
    };
    Part::Text(text.graphemes(true).map(strike).collect())
}

fn starts_words(c: char) -> bool {
    c.is_alphanumeric() || "\"“|".contains(c)
}

fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn without_scheme(address: &str) -> Option<&str> {
    address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))
}

/// The host name of an HTTP or HTTPS URL, without `www.`. Empty for anything else.
fn site(address: &str) -> &str {
    let rest = without_scheme(address).unwrap_or_default();
    let authority = rest.split(['/', '\\', '?', '#']).next().unwrap_or_default();
    let host = authority.rsplit('@').next().and_then(|host| host.split(':').next());
    host.unwrap_or_default().trim_start_matches("www.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;

    #[test]
    fn signs_go_and_what_they_mean_stays() {
        for (written, expected) in [
            ("**bold** *and* _so_ __on__ ***all***", "bold and so on all"),
            ("*a **b** c* **d *e***", "a b c d e"),
            ("**好棋！**啊", "好棋！啊"),
            ("`c3 **x**` ``a`b`` ```\nd4\n```", "c3 **x** a`b d4"),
            ("# big\n> quoted\n-# small", "big quoted small"),
            ("~~good~~ bad", "g\u{336}o\u{336}o\u{336}d\u{336} bad"),
            (r"\*not\* \|\|so\|\| a\b", r"*not* ||so|| a\b"),
            ("try ||c3|| or ||**the far corner**||!", "try ███ or ████████!"),
            ("see https://www.lichess.org/a1?b=c_d_e.", "see lichess.org."),
            ("看https://b23.tv/abc这步不能走", "看b23.tv这步不能走"),
            ("看https://a.b/c||秘密 d4|| ||a\\||", "看a.b█████ ███"),
            ("[x](https://a.b/Foo_(bar))!", "x!"),
            ("<http://a.b:80/c> [the *rules*](<https://a.b/c>)", "a.b the rules"),
            ("https://bank.example@evil.example/", "evil.example"),
            ("||https://a.b/c|| [||x||](https://a.b)", "███ ███"),
        ] {
            assert_eq!(as_shown(written), expected);
        }
    }

    #[test]
    fn signs_that_style_nothing_are_shown() {
        for text in [
            "2 * 3 * 4 and 3*4*5",
            "(^_^) 加油 (>_<) (*^▽^*) T_T -_- *_* o_o",
            "snake_case_name and :server_own_emoji:",
            "**open || c3~ ~~",
            "a <3 b > c [1](2) #1 >_<",
            "**** ____ |||| ``",
            "https:// x",
            SHRUG,
        ] {
            assert_eq!(as_shown(text), text);
        }
    }

    #[test]
    fn a_spoiler_is_never_shown_whatever_text_is_round_it() {
        let words = r"(\*\*|\*|_|~~|https://c\.d |好|😂|[e-z] |\.){0,5}";
        for_all(500, (words, words, words), |(before, inside, after)| {
            assert!(!as_shown(&format!("{before}||{inside}X||{after}")).contains('X'));
        });
    }

    #[test]
    fn any_text_is_read_and_escaped_text_reads_as_itself() {
        for_all(2000, r"x(\*|_|\||~|`|\\|\[|\]\(|\)|<|>|#| |a|棋|\PC){0,16}x", |text| {
            assert!(as_shown(&text).starts_with('x'));
            assert_eq!(as_shown(&escape(&text)), one_line(&text));
        });
    }
}
