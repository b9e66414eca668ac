//! Splits a record's text into tags, remarks, comments and words, and skips variations.

use super::Verdict;
use super::error::{ErrorKind, RecordError};
use super::notes::{self, Annotation, name, quoted, split_unescaped};
use super::tags::is_tag_line;

const OPENING: [char; 2] = ['(', '（'];
const CLOSING: [char; 2] = [')', '）'];

/// One unit of a record's text.
#[derive(Debug)]
pub enum Element<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Annotation(Annotation),
    /// The text after `;` (a remark) or after `%` (data for programs).
    Comment {
        text: &'a str,
        is_remark: bool,
    },
    Number(MoveNumber),
    Result(Option<Verdict>),
    Word(&'a str),
    /// A variation, a glyph such as `$1`, or another program's note.
    Skipped,
    /// Backticks, which open or close a code block in a chat.
    Fence,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveNumber {
    pub value: usize,
    /// `1...` and `1. ...`, which in chess stand before Black's move.
    pub has_ellipsis: bool,
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub rest: &'a str,
    /// The line on which `rest` begins.
    pub line: usize,
    /// The text's line breaks may have become spaces, so they do not show where a comment ends.
    pub is_one_line: bool,
}

impl<'a> Scanner<'a> {
    /// The next element, and the line on which it begins.
    pub fn element(&mut self) -> Result<Option<(Element<'a>, usize)>, RecordError> {
        self.skip_blanks();
        let line = self.line;
        let element = if self.opens_variation() {
            self.skip_variation()?;
            Some(Element::Skipped)
        } else {
            self.plain_element()?
        };
        Ok(element.map(|element| (element, line)))
    }

    /// Consumes the next element if it is a word.
    pub fn word(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        ahead.skip_blanks();
        if ahead.opens_variation() {
            return None;
        }
        let Ok(Some(Element::Word(word))) = ahead.plain_element() else { return None };
        *self = ahead;
        Some(word)
    }

    pub fn skip_blanks(&mut self) {
        self.advance_to(self.rest.trim_start_matches(is_blank));
    }

    pub fn advance_to(&mut self, rest: &'a str) {
        self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
        self.rest = rest;
    }

    fn opens_variation(&self) -> bool {
        self.rest.starts_with(OPENING) && bracketed_point(self.rest).is_none()
    }

    /// Skips element by element, because a remark inside the variation may contain brackets.
    fn skip_variation(&mut self) -> Result<(), RecordError> {
        let unclosed = ErrorKind::UnclosedVariation.at(self.line);
        let mut depth = 0_usize;
        loop {
            self.skip_blanks();
            if let Some(rest) = self.rest.strip_prefix(OPENING) {
                (self.rest, depth) = (rest, depth + 1);
            } else if let Some(rest) = self.rest.strip_prefix(CLOSING) {
                (self.rest, depth) = (rest, depth - 1);
                if depth == 0 {
                    return Ok(());
                }
            } else if self.rest.is_empty() || self.is_at_tag() {
                return Err(unclosed);
            } else if self.rest.starts_with(['{', ';', '%']) {
                self.plain_element()?;
            } else {
                let is_mark = |c| is_blank(c) || "()（）{;".contains(c);
                self.rest = self.rest.trim_start_matches(|c| !is_mark(c));
            }
        }
    }

    pub fn is_at_tag(&self) -> bool {
        self.rest.starts_with('[') && is_tag_line(self.rest)
    }

    fn plain_element(&mut self) -> Result<Option<Element<'a>>, RecordError> {
        let mut characters = self.rest.chars();
        let Some(first) = characters.next() else { return Ok(None) };
        let after = characters.as_str();
        let scanned = match first {
            '[' => tag(after).or_else(|| stray_note(after)).ok_or(ErrorKind::MalformedTag),
            '{' => notes::annotation(after).map(|(it, rest)| (Element::Annotation(it), rest)),
            ';' | '%' => {
                let (text, rest) = after.split_at(self.comment_length(after));
                Ok((Element::Comment { text: text.trim(), is_remark: first == ';' }, rest))
            }
            '`' => Ok((Element::Fence, after.trim_start_matches('`'))),
            '$' if after.starts_with(is_digit) => {
                Ok((Element::Skipped, after.trim_start_matches(is_digit)))
            }
            ')' | '）' => Err(ErrorKind::UnopenedVariation),
            _ => Ok(number(self.rest).unwrap_or_else(|| word(self.rest))),
        };
        let (element, rest) = scanned.map_err(|kind| kind.at(self.line))?;
        self.advance_to(rest);
        Ok(Some(element))
    }

    fn comment_length(&self, text: &str) -> usize {
        if !self.is_one_line {
            return text.find(['\n', '\r']).unwrap_or(text.len());
        }
        let resumes = |rest: &str| {
            let is_result = || matches!(word(rest).0, Element::Result(_));
            let is_numbered = number(rest.strip_prefix(OPENING).unwrap_or(rest)).is_some();
            is_numbered || rest.starts_with('{') || is_tag_line(rest) || is_result()
        };
        let text = text.split("```").next().unwrap_or(text);
        let word_starts = text.match_indices(is_blank).map(|(at, blank)| at + blank.len());
        let mut word_starts = word_starts.filter(|&at| text[at..].starts_with(|c| !is_blank(c)));
        word_starts.find(|&at| resumes(&text[at..])).unwrap_or(text.len())
    }
}

/// Spaces, and the invisible characters that come with copied text or end a DOS file.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// White space other than a newline, including no-break and full-width spaces.
pub fn is_inline_space(character: char) -> bool {
    is_blank(character) && character != '\n'
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Reads a move number: `1.`, `1...`, `1. ...`, `1)` or `1、`.
fn number(text: &str) -> Option<(Element<'_>, &str)> {
    let (digits, after) = text.split_at(text.find(|c| !is_digit(c))?);
    let value = digits.parse().ok()?;
    let after_stop = after.strip_prefix(['.', '…', '．', '。', '、', ')'])?;
    let rest = after_stop.trim_start_matches(|c| is_blank(c) || ".…".contains(c));
    let has_ellipsis =
        after.starts_with('…') || rest.len() < after_stop.trim_start_matches(is_blank).len();
    Some((Element::Number(MoveNumber { value, has_ellipsis }), rest))
}

/// Reads a result, or all or part of a move.
fn word(text: &str) -> (Element<'_>, &str) {
    let ends = |&(at, c): &(usize, char)| at > 0 && (is_blank(c) || "[{`;$()（）".contains(c));
    let end = bracketed_point(text).or_else(|| Some(text.char_indices().find(ends)?.0));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (Verdict::from_notation(word).map_or(Element::Word(word), Element::Result), rest)
}

/// The length of a leading `(c,3)`, which is a square and not a variation.
fn bracketed_point(text: &str) -> Option<usize> {
    let (file, rest) = text.strip_prefix(OPENING)?.split_at_checked(1)?;
    let (rank, rest) =
        rest.strip_prefix([',', '，'])?.trim_start_matches(' ').split_at_checked(1)?;
    let is_point =
        [file, rank].iter().all(|it| it.starts_with(|c: char| c.is_ascii_alphanumeric()));
    Some(text.len() - rest.strip_prefix(CLOSING).filter(|_| is_point)?.len())
}

fn tag(text: &str) -> Option<(Element<'_>, &str)> {
    let (name, rest) = name(text.trim_start_matches(is_inline_space));
    let (value, rest) = quoted(rest)?;
    let rest = rest.trim_start_matches(is_inline_space).strip_prefix(']')?;
    (!name.is_empty()).then_some((Element::Tag { name, value }, rest))
}

/// Reads a note such as `[%clk 0:09:58]` that is outside any braces.
fn stray_note(text: &str) -> Option<(Element<'_>, &str)> {
    let (_, rest) = split_unescaped(text.strip_prefix('%')?, ']', "[\n")?;
    Some((Element::Skipped, rest))
}
