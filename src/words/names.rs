//! The names of commands and options in each language.
//!
//! The code and incoming interactions use only the English names.

use super::Language;

impl Language {
    /// Translates the name of a command, or of a subcommand such as `tournament create`.
    pub fn command_name(self, english: &str) -> String {
        let mut key = "cmd".to_owned();
        let words = english.split(' ').map(|word| {
            key = format!("{key}-{word}");
            self.find(&key, None).unwrap_or_else(|| word.to_owned())
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// Translates an option's name, the same for every command. An unknown name is returned as is.
    pub fn option_name(self, english: &str) -> String {
        self.find(&format!("opt-{english}"), None).unwrap_or_else(|| english.to_owned())
    }
}
