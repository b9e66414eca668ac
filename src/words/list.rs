//! Joins words as each language does.

use super::{Language, say};

/// "a, b, c"
pub fn commas(l: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    join(l, "list-comma", "list-comma", items)
}

/// "a, b and c"
pub fn all(l: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    join(l, "list-comma", "list-and", items)
}

/// "a, b or c"
pub fn any(l: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    join(l, "list-comma", "list-or", items)
}

/// "a; b; c"
pub fn semicolons(l: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    join(l, "list-semicolon", "list-semicolon", items)
}

/// "label: value"
pub fn labelled(l: Language, label: &str, value: &str) -> String {
    say!(l, "list-label", label = label, value = value)
}

pub fn sentences(l: Language, items: impl IntoIterator<Item = String>) -> String {
    join(l, "list-sentences", "list-sentences", items)
}

fn join(
    l: Language,
    between: &str,
    before_last: &str,
    items: impl IntoIterator<Item = impl ToString>,
) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).peekable();
    let mut text = items.next().unwrap_or_default();
    while let Some(next) = items.next() {
        let key = if items.peek().is_some() { between } else { before_last };
        text = say!(l, key, head = text, next = next);
    }
    text
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
