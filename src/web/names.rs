//! Which names may be taken.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::error::Refusal;
use super::limits;
use crate::words::{Language, one_line, say};

const BOT_NAMES: [&str; 2] = ["Cunkou", "村口"];
/// The catalogue's names for the bot's own characters, which no member may take.
const RESERVED: [&str; 9] = [
    "the-village",
    "the-elder",
    "unnamed",
    "level-1",
    "level-2",
    "level-3",
    "level-4",
    "level-5",
    "level-6",
];

/// The name as it is kept, unless it could be mistaken for one that is taken.
pub fn check<'a>(typed: &str, taken: impl IntoIterator<Item = &'a str>) -> Result<String, Refusal> {
    let name = one_line(typed);
    let looks = Looks::of(&name);
    if looks.as_written.is_empty() || name.chars().count() > limits::NAME_CHARS {
        return Err(Refusal::BadName);
    }
    let is_alike = |other: &str| looks.matches(&Looks::of(other));
    let is_reserved =
        |language: Language| RESERVED.iter().any(|key| is_alike(&say!(language, key)));
    if taken.into_iter().chain(BOT_NAMES).any(is_alike)
        || Language::ALL.into_iter().any(is_reserved)
    {
        return Err(Refusal::NameTaken);
    }
    Ok(name)
}

/// A name's letters and digits, with those that look alike made the same.
/// It takes two forms, since `I` looks like `l` but is the capital of `i`.
struct Looks {
    as_written: String,
    lower_case: String,
}

impl Looks {
    fn of(name: &str) -> Self {
        let letters = |text: &str| -> String {
            let alike: String = skeleton(text).collect();
            skeleton(&alike.to_lowercase()).filter(|c| c.is_alphanumeric()).collect()
        };
        let name: String = name.nfkc().collect();
        Self { as_written: letters(&name), lower_case: letters(&name.to_lowercase()) }
    }

    fn matches(&self, other: &Self) -> bool {
        self.as_written == other.as_written || self.lower_case == other.lower_case
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_another_is_taken() {
        let taken = ["Ann", "Ian", "王大爷"];
        for typed in [
            "ann",
            " Ann. ",
            "Ａｎｎ",
            "\u{410}nn",
            "A\u{200d}nn",
            "Ann\u{3164}",
            "lan",
            "ian",
            "王 大爷",
            "cunkou",
            "村口",
            "Old Ma",
            "小豆豆",
        ] {
            assert_eq!(check(typed, taken), Err(Refusal::NameTaken), "{typed}");
        }
        for typed in ["Anna", "Ann 2", "王大妈", "<b>Bo</b>"] {
            assert_eq!(check(typed, taken).as_deref(), Ok(typed));
        }
    }

    #[test]
    fn a_name_is_short_and_has_something_to_read() {
        for typed in ["", " \u{200b}", "\u{3164}", "...", &"a".repeat(33)] {
            assert_eq!(check(typed, []), Err(Refusal::BadName), "{typed}");
        }
        assert_eq!(check("Bo\n\u{202e}Li", []).as_deref(), Ok("Bo Li"));
    }
}
