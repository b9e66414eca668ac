//! What commands and options are called in each language.
//!
//! The code, and a platform's interactions, know them only by their English names.

use super::Language;

impl Language {
    /// The name of a command, or both words of a subcommand's, such as `tournament create`.
    pub fn command_name(self, english: &str) -> String {
        let mut key = "cmd".to_owned();
        let words = english.split(' ').map(|word| {
            key = format!("{key}-{word}");
            self.find(&key, None).unwrap_or_else(|| word.to_owned())
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// An option is called the same in every command. An unknown name is given back as it is.
    pub fn option_name(self, english: &str) -> String {
        self.find(&format!("opt-{english}"), None).unwrap_or_else(|| english.to_owned())
    }
}
