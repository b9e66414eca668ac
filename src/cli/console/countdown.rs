//! A countdown in words. Discord and the browser have their own.

use crate::words::{Language, say};

/// A time that is `seconds` ahead, or past if they are negative.
pub fn in_words(language: Language, seconds: i64) -> String {
    let (count, unit) = match seconds.unsigned_abs() {
        n @ ..90 => (n, "s"),
        n @ ..5400 => ((n + 30) / 60, "m"),
        n @ ..172_800 => ((n + 1800) / 3600, "h"),
        n => ((n + 43_200) / 86_400, "d"),
    };
    let span = say!(language, "console-span", count = count, unit = unit);
    say!(language, if seconds < 0 { "console-ago" } else { "console-ahead" }, span = span)
}

/// The language of the message `whole`, whose countdown is `followed_by` these words.
///
/// A message does not say which it is in, and a table's need not be the typist's. A Chinese name
/// may stand in an English message, but not straight after a countdown.
pub fn language(whole: &str, followed_by: &str) -> Language {
    let is_chinese = |c: &char| ('一'..='鿿').contains(c);
    if !followed_by.starts_with(|c| is_chinese(&c)) {
        return Language::English;
    }
    let known = |l: Language| whole.chars().filter(is_chinese).filter(|&c| l.writes(c)).count();
    if known(Language::Traditional) > known(Language::Simplified) {
        Language::Traditional
    } else {
        Language::Simplified
    }
}
