//! Splits a text into games. Nothing is validated, so an invalid game does not hide the others.

use super::scan::{Element, Scanner};
use super::tags::{Tag, is_tag_line};

/// One game's text, with any title before it.
#[derive(Clone, Copy)]
pub struct GameText<'a> {
    pub title: &'a str,
    pub title_line: usize,
    /// From the first tag on.
    pub body: Scanner<'a>,
}

/// At least one game, even if the text is empty. In a pasted text, tags may follow other words on
/// their line, or be missing.
pub fn games(text: &str, is_pasted: bool) -> impl Iterator<Item = GameText<'_>> {
    let is_one_line = is_pasted && !text.trim().contains(['\n', '\r']);
    let mut next = Some(Scanner { rest: text, line: 1, is_one_line });
    std::iter::from_fn(move || {
        let start = next?;
        let mut body = start;
        let untagged = || {
            start
                .rest
                .find("```")
                .map(|at| &start.rest[at..])
                .filter(|it| it.matches("```").count() > 1)
        };
        body.advance_to(
            from_first_tag(start.rest, is_pasted).or_else(untagged).unwrap_or(start.rest),
        );
        next = next_game(body, is_pasted);
        let title = &start.rest[..start.rest.len() - body.rest.len()];
        body.rest = &body.rest[..body.rest.len() - next.map_or(0, |next| next.rest.len())];
        Some(GameText { title, title_line: start.line, body })
    })
}

pub fn from_first_tag(text: &str, is_pasted: bool) -> Option<&str> {
    if is_pasted {
        return text.match_indices('[').map(|(at, _)| &text[at..]).find(|it| is_tag_line(it));
    }
    // Do not scan to the end of the tag's line: that line may hold all the other games too.
    let later_lines = text.match_indices('\n').map(|(at, _)| &text[at + 1..]);
    std::iter::once(text).chain(later_lines).find(|it| is_tag_line(it))
}

/// Where the next game begins, with its title if it has one.
fn next_game(mut scanner: Scanner<'_>, is_pasted: bool) -> Option<Scanner<'_>> {
    let mut has_moves = false;
    loop {
        scanner.skip_blanks();
        let before = scanner;
        match scanner.element() {
            Ok(None) => return None,
            Ok(Some((Element::Result(_), line))) => return after_result(scanner, line, is_pasted),
            Ok(Some((Element::Number(_) | Element::Word(_), _))) => has_moves = true,
            _ if has_moves && before.is_at_tag() => {
                if names_game(before) {
                    return Some(before);
                }
                has_moves = false;
                scanner = before;
            }
            Ok(_) => {}
            // After a syntax error, skip to the next tag, which is the only safe place to resume.
            Err(_) => {
                let next_tag = from_first_tag(after_line(before.rest), is_pasted)?;
                let passed = before.rest[..before.rest.len() - next_tag.len()].trim_end();
                let is_faulty_tag = passed.starts_with('[') && passed.ends_with(']');
                has_moves |= !is_faulty_tag;
                scanner = before;
                scanner.advance_to(next_tag);
            }
        }
    }
}

/// Remarks may follow a result. Other text on a later line is the next game's title.
fn after_result(mut scanner: Scanner<'_>, line: usize, is_pasted: bool) -> Option<Scanner<'_>> {
    loop {
        scanner.skip_blanks();
        let mut next = scanner;
        match scanner.element() {
            Ok(Some((Element::Annotation(_) | Element::Comment { .. } | Element::Skipped, _))) => {
                continue;
            }
            Ok(None) => return None,
            _ if next.line > line || next.is_at_tag() || next.is_one_line => {}
            Ok(Some((Element::Fence, _))) => {}
            _ => next.advance_to(after_line(next.rest)),
        }
        return from_first_tag(next.rest, is_pasted).map(|_| next);
    }
}

/// Whether the tags that begin here start a new game, and are not stray tags of the previous one.
fn names_game(mut scanner: Scanner<'_>) -> bool {
    while let Ok(Some((Element::Tag { name, .. }, _))) = scanner.element() {
        if matches!(Tag::from_name(name), Some(Tag::Game | Tag::Variant)) {
            return true;
        }
    }
    false
}

fn after_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}
