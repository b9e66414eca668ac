//! Splits a record's text into tags, remarks and words.

use super::RecordRemark;
use super::error::{ErrorKind, RecordError};

#[derive(Debug)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// The reader fills in when it was made.
    Remark(RecordRemark),
    Word(&'a str),
    /// Backticks, which open or close a code block in a chat.
    Fence,
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    /// The line on which `rest` begins.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    /// The next token, and the line on which it begins.
    pub fn token(&mut self) -> Result<Option<(Token<'a>, usize)>, RecordError> {
        self.advance_to(self.rest.trim_start_matches(is_blank));
        let line = self.line;
        let scanned = match self.rest.chars().next() {
            None => return Ok(None),
            Some('[') => tag(&self.rest[1..]).ok_or(ErrorKind::MalformedTag),
            Some('{') => remark(&self.rest[1..]),
            Some('`') => Ok((Token::Fence, self.rest.trim_start_matches('`'))),
            Some(_) => Ok(word(self.rest)),
        };
        let (token, rest) = scanned.map_err(|kind| kind.at(line))?;
        self.advance_to(rest);
        Ok(Some((token, line)))
    }

    fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.rest = rest;
    }
}

/// Spaces, and the invisible characters that come with copied text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// A move, a result, or a move's number with its dots.
fn word(text: &str) -> (Token<'_>, &str) {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let end = if after_digits.len() < text.len() && after_digits.starts_with('.') {
        text.len() - after_digits.trim_start_matches('.').len()
    } else {
        text.find(|c| is_blank(c) || "[{`".contains(c)).unwrap_or(text.len())
    };
    (Token::Word(&text[..end]), &text[end..])
}

fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = name(text.trim_start_matches(is_inline_space));
    let (value, rest) = quoted(rest)?;
    let rest = rest.trim_start_matches(is_inline_space).strip_prefix(']')?;
    (!name.is_empty()).then_some((Token::Tag { name, value }, rest))
}

/// The name of a tag or note, and what follows it after any spaces.
pub fn name(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).unwrap_or(text.len());
    (&text[..end], text[end..].trim_start_matches(is_inline_space))
}

fn quoted(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = match text.strip_prefix('"') {
        Some(text) => split_unescaped(text, '"')?,
        None => split_unescaped(text.strip_prefix('“')?, '”')?,
    };
    (!inside.contains('\n')).then(|| (unescape(inside), rest))
}

fn remark(text: &str) -> Result<(Token<'_>, &str), ErrorKind> {
    let (mut inside, rest) = split_unescaped(text, '}').ok_or(ErrorKind::UnclosedRemark)?;
    // A second opening brace means that this remark was not closed, and ran into the next one.
    if split_unescaped(inside, '{').is_some() {
        return Err(ErrorKind::UnclosedRemark);
    }
    let mut remark = RecordRemark::default();
    while let Some(note) = inside.trim_start().strip_prefix("[%") {
        inside = read_note(note, &mut remark).ok_or(ErrorKind::MalformedNote)?;
    }
    remark.text = unescape(inside).trim().replace("\r\n", " ").replace('\n', " ");
    Ok((Token::Remark(remark), rest))
}

/// Reads one `[%…]`, and returns what follows it. Other programs' notes are skipped.
fn read_note<'a>(text: &'a str, remark: &mut RecordRemark) -> Option<&'a str> {
    let (name, value) = name(text);
    if name.eq_ignore_ascii_case("by") {
        let (person, rest) = quoted(value)?;
        return rest.trim_start().strip_prefix(']').filter(|_| remark.by.replace(person).is_none());
    }
    let (value, rest) = split_unescaped(value, ']')?;
    if name.eq_ignore_ascii_case("at") {
        let square = value.trim().to_ascii_lowercase().parse().ok()?;
        return remark.at.replace(square).is_none().then_some(rest);
    }
    if name.eq_ignore_ascii_case("figure") {
        remark.figure = value.trim().parse().ok();
    }
    Some(rest)
}

/// The text on each side of the first `end` that no backslash escapes.
fn split_unescaped(text: &str, end: char) -> Option<(&str, &str)> {
    let mut characters = text.char_indices();
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next()?,
            (at, found) if found == end => return Some((&text[..at], characters.as_str())),
            _ => {}
        }
    }
}

fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next(),
        character => Some(character),
    })
    .collect()
}

/// White space within a line. Text copied from a page or typed in Chinese has its own kinds.
fn is_inline_space(character: char) -> bool {
    is_blank(character) && character != '\n'
}
