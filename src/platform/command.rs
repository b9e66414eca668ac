//! A slash command's declaration, from which every platform works.

use std::collections::BTreeSet;

use super::{Person, Value};
use crate::ids::ChannelId;
use crate::place::Role;
use crate::words::{Language, say};

/// A command, or a subcommand of one.
#[derive(Clone, Debug)]
pub struct Command {
    /// The English name, which an invocation carries whatever was typed.
    pub name: &'static str,
    pub names: Localized,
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
    /// The English name, which an invocation carries whatever was typed.
    pub name: &'static str,
    pub names: Localized,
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
    /// The numbers from 1 up, each with a label.
    NamedNumber(Vec<Localized>),
    Switch,
    Person,
    Channel {
        /// Leaves out those that hold only threads, such as forums.
        takes_messages: bool,
    },
    Role,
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
                let chosen = choices.iter().find(|(value, label)| is_spelling(text, value, label));
                chosen.map(|(value, _)| Value::Text((*value).to_owned()))
            }
            Self::Number { min, max } => {
                text.parse().ok().filter(|number| (*min..=*max).contains(number)).map(Value::Number)
            }
            Self::NamedNumber(labels) => (1..).zip(labels).find_map(|(number, label): (u64, _)| {
                is_spelling(text, &number.to_string(), label).then_some(Value::Number(number))
            }),
            Self::Switch => read_switch(text).map(Value::Switch),
            Self::Person => person(text).map(Value::Person),
            Self::Channel { .. } => channel(text).map(Value::Channel),
            Self::Role => {
                let typed = text.trim_start_matches('@');
                let is_everyone = everyone().iter().any(|it| it.eq_ignore_ascii_case(typed));
                is_everyone.then_some(Value::Role { role: Role::Everyone, can_be_pinged: true })
            }
        }
    }
}

/// A choice's label up to its comma: "Knockout" of "Knockout, 3 to 32 players".
pub fn without_explanation(label: &str) -> &str {
    label.split_once([',', '，']).map_or(label, |(name, _)| name)
}

/// All that may be typed for a choice: its value, or its label or alias in any language.
pub fn choice_spellings(value: &str, label: &Localized) -> BTreeSet<String> {
    let short = label.all().map(without_explanation);
    let aliases = Language::ALL.map(|language| language.find(&format!("alias-{value}"), None));
    let names = [value].into_iter().chain(label.all()).chain(short).map(str::to_owned);
    names.chain(aliases.into_iter().flatten()).collect()
}

fn is_spelling(text: &str, value: &str, label: &Localized) -> bool {
    choice_spellings(value, label).iter().any(|it| it.eq_ignore_ascii_case(text))
}

/// What may be typed for `@everyone`, on a platform that has no other role.
pub fn everyone() -> [String; 3] {
    Language::ALL.map(|language| say!(language, "role-everyone"))
}

fn read_switch(text: &str) -> Option<bool> {
    let is_said = |key| Language::ALL.iter().any(|l| say!(l, key).eq_ignore_ascii_case(text));
    if text.eq_ignore_ascii_case("true") || is_said("ui-yes") || is_said("switch-on") {
        Some(true)
    } else if text.eq_ignore_ascii_case("false") || is_said("ui-no") || is_said("switch-off") {
        Some(false)
    } else {
        None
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

    pub fn all(&self) -> [&str; 3] {
        Language::ALL.map(|language| self.get(language))
    }

    /// Whether `typed` is this text in any language, in any case.
    pub fn matches(&self, typed: &str) -> bool {
        self.all().iter().any(|text| text.eq_ignore_ascii_case(typed))
    }
}
