//! A slash command's declaration, from which every platform works.

use super::{Person, Value};
use crate::ids::ChannelId;
use crate::words::Language;

/// A command, or a subcommand of one.
#[derive(Clone, Debug)]
pub struct Command {
    pub name: &'static str,
    /// Required ones first. Empty where there are subcommands.
    pub options: Vec<CommandOption>,
    pub subcommands: Vec<Command>,
    /// Who is offered the command. The bot checks again when it is used.
    pub audience: Audience,
    pub about: Localized,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// Manage Messages.
    Moderators,
    /// Manage Server.
    Managers,
}

#[derive(Clone, Debug)]
pub struct CommandOption {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
    pub about: Localized,
}

#[derive(Clone, Debug)]
pub enum OptionKind {
    Text,
    /// Text, with completions as one types.
    Autocompleted,
    /// Each choice is a value and its label. It arrives as text.
    Choice(Vec<(&'static str, Localized)>),
    Number {
        min: u64,
        max: u64,
    },
    Switch,
    Person,
    Channel,
}

impl OptionKind {
    /// The value that `text` gives an option of this kind, if Discord's own client would take it.
    pub fn read(
        &self,
        text: &str,
        person: impl FnOnce(&str) -> Option<Person>,
        channel: impl FnOnce(&str) -> Option<ChannelId>,
    ) -> Option<Value> {
        match self {
            Self::Text | Self::Autocompleted => Some(Value::Text(text.to_owned())),
            Self::Choice(choices) => {
                let chosen = choices.iter().find(|(value, label)| {
                    let names = [*value, &label.english, &label.simplified, &label.traditional];
                    names.iter().any(|name| name.eq_ignore_ascii_case(text))
                });
                chosen.map(|(value, _)| Value::Text((*value).to_owned()))
            }
            Self::Number { min, max } => {
                text.parse().ok().filter(|number| (*min..=*max).contains(number)).map(Value::Number)
            }
            Self::Switch => match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" => Some(Value::Switch(true)),
                "false" | "no" | "off" => Some(Value::Switch(false)),
                _ => None,
            },
            Self::Person => person(text).map(Value::Person),
            Self::Channel => channel(text).map(Value::Channel),
        }
    }
}

/// One text in each of the bot's languages.
#[derive(Clone, Debug)]
pub struct Localized {
    pub english: String,
    pub simplified: String,
    pub traditional: String,
}

impl Localized {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Simplified => &self.simplified,
            Language::Traditional => &self.traditional,
        }
    }
}
