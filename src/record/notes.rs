//! Reads what is inside a tag or a remark: names, quoted values, `[%…]` notes and escapes.

use super::error::ErrorKind;
use super::scan::is_inline_space;
use super::{RecordRemark, eval};
use crate::computer::Score;

/// What one pair of braces holds.
#[derive(Debug, Default)]
pub struct Annotation {
    /// The caller fills in its `after` field.
    pub remark: RecordRemark,
    pub eval: Option<Score>,
}

/// The name of a tag or note, and what follows it after any spaces.
pub fn name(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).unwrap_or(text.len());
    (&text[..end], text[end..].trim_start_matches(is_inline_space))
}

pub fn quoted(text: &str) -> Option<(String, &str)> {
    let (inside, rest) = match text.strip_prefix('"') {
        Some(text) => split_unescaped(text, '"', "\n")?,
        None => split_unescaped(text.strip_prefix('“')?, '”', "\n")?,
    };
    (!inside.contains('\n')).then(|| (unescape(inside), rest))
}

/// Reads from after an opening brace, and returns what follows the closing one.
pub fn annotation(text: &str) -> Result<(Annotation, &str), ErrorKind> {
    // A second opening brace means that this remark was never closed.
    let (mut inside, rest) = split_unescaped(text, '}', "{").ok_or(ErrorKind::UnclosedRemark)?;
    let mut found = Annotation::default();
    while let Some(note) = inside.trim_start().strip_prefix("[%") {
        inside = read_note(note, &mut found).ok_or(ErrorKind::MalformedNote)?;
    }
    let text = unescape(&without_foreign_notes(inside, &mut found));
    found.remark.text = text.trim().replace("\r\n", " ").replace('\n', " ");
    Ok((found, rest))
}

/// Reads one `[%…]`, and returns what follows it. Other programs' notes are skipped.
fn read_note<'a>(text: &'a str, found: &mut Annotation) -> Option<&'a str> {
    let ((name, value), remark) = (name(text), &mut found.remark);
    if name.eq_ignore_ascii_case("by") {
        let (person, rest) = quoted(value)?;
        return rest.trim_start().strip_prefix(']').filter(|_| remark.by.replace(person).is_none());
    }
    let (value, rest) = split_unescaped(value, ']', "")?;
    if name.eq_ignore_ascii_case("at") {
        let square = value.trim().to_ascii_lowercase().parse().ok()?;
        return remark.at.replace(square).is_none().then_some(rest);
    }
    if name.eq_ignore_ascii_case("figure") {
        remark.figure = value.trim().parse().ok();
    }
    found.eval = found.eval.or(eval_in(name, value));
    Some(rest)
}

/// `None` for another kind of note, and for a value that cannot be read.
fn eval_in(name: &str, value: &str) -> Option<Score> {
    eval::read(value).filter(|_| name.eq_ignore_ascii_case("eval"))
}

/// Removes other programs' notes from within a remark's text, as in `{good [%clk 0:09:58]}`.
/// An eval among them goes into `found`.
fn without_foreign_notes(mut text: &str, found: &mut Annotation) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = split_unescaped(text, '[', "") {
        let is_foreign = |note: &&str| {
            !["", "by", "at", "figure"].iter().any(|own| name(note).0.eq_ignore_ascii_case(own))
        };
        let note = after.strip_prefix('%').filter(is_foreign);
        match note.and_then(|note| split_unescaped(note, ']', "[")) {
            Some((note, rest)) => {
                let (name, value) = name(note);
                found.eval = found.eval.or(eval_in(name, value));
                kept += before.strip_suffix(' ').unwrap_or(before);
                text = rest;
            }
            None => {
                kept.extend([before, "["]);
                text = after;
            }
        }
    }
    kept + text
}

/// Splits `text` at the first unescaped `end`. `None` if a character of `barred` comes first.
pub fn split_unescaped<'a>(text: &'a str, end: char, barred: &str) -> Option<(&'a str, &'a str)> {
    let mut characters = text.char_indices();
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next()?,
            (at, found) if found == end => return Some((&text[..at], characters.as_str())),
            (_, found) if barred.contains(found) => return None,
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
