//! The bot's commands as the page offers them, and a filled-in one as the bot takes it.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::error::{Refusal, Result};
use super::limits;
use super::protocol::CommandRequest;
use crate::platform::{
    Audience, Command, CommandOption, InteractionKind, Invocation, Localized, OptionKind, Person,
    choice_spellings, everyone,
};
use crate::store::web::{Channel, Member};
use crate::words::{Language, say};

/// Every command that can be run.
pub struct Commands(Vec<Runnable>);

/// A command with no subcommands, or one subcommand.
struct Runnable {
    /// The whole English name, such as `tournament create`.
    name: String,
    /// What may be typed for it. Each word may be in any language.
    spellings: BTreeSet<String>,
    command: Command,
}

impl Commands {
    pub fn new(declared: Vec<Command>) -> Self {
        let mut all = Vec::new();
        for command in declared {
            if command.subcommands.is_empty() {
                let spellings = command.names.all().map(str::to_owned).into();
                all.push(Runnable { name: command.name.to_owned(), spellings, command });
                continue;
            }
            for sub in command.subcommands {
                let after = |first| sub.names.all().map(|second| format!("{first} {second}"));
                all.push(Runnable {
                    name: format!("{} {}", command.name, sub.name),
                    spellings: command.names.all().into_iter().flat_map(after).collect(),
                    command: Command { audience: command.audience, ..sub },
                });
            }
        }
        Self(all)
    }

    pub fn for_page(&self, language: Language, is_host: bool) -> Json {
        let offered =
            self.0.iter().filter(|it| is_host || it.command.audience == Audience::Everyone);
        let command = |Runnable { name, spellings, command }: &Runnable| {
            let options = command.options.iter().map(|it| option_for_page(it, language));
            // Here it does more than in Discord.
            let about = match name.as_str() {
                "forget-me" => say!(language, "web-about-forget-me"),
                _ => command.about.get(language).to_owned(),
            };
            json!({
                "name": name,
                "label": language.command_name(name),
                "spellings": spellings,
                "about": about,
                "options": Json::from_iter(options),
            })
        };
        offered.map(command).collect()
    }

    /// Checks the request as Discord would before it sends one. A person or a channel is its id.
    pub fn read(
        &self,
        request: CommandRequest,
        members: &[Member],
        channels: &[Channel],
    ) -> Result<InteractionKind> {
        let CommandRequest { name, options: given, focused, .. } = request;
        let Runnable { command, .. } =
            self.0.iter().find(|it| it.name == name).ok_or(Refusal::Unreadable)?;
        let person =
            |text: &str| members.iter().find(|it| Ok(it.id) == text.parse()).map(Person::from);
        let channel =
            |text: &str| text.parse().ok().filter(|&id| channels.iter().any(|it| it.id == id));
        let mut options = Vec::new();
        for (name, text) in given.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
            if text.chars().count() > limits::OPTION_CHARS {
                return Err(Refusal::LongOption(name).into());
            }
            let option = command.options.iter().find(|option| option.name == name);
            match option.and_then(|option| option.kind.read(text.trim(), person, channel)) {
                Some(value) => options.push((name, value)),
                // Other options may be half typed while one is being completed.
                None if focused.is_some() => {}
                None => return Err(Refusal::BadOption(name).into()),
            }
        }
        let invocation = Invocation { name, options };
        if let Some(focused) = focused {
            return Ok(InteractionKind::Autocomplete { invocation, focused });
        }
        match command.options.iter().find(|it| it.required && invocation.option(it.name).is_none())
        {
            Some(missing) => Err(Refusal::MissingOption(missing.name).into()),
            None => Ok(InteractionKind::Command(invocation)),
        }
    }
}

fn option_for_page(option: &CommandOption, language: Language) -> Json {
    let choice = |value: &str, label: &Localized| json!({ "value": value, "label": label.get(language), "spellings": choice_spellings(value, label) });
    let mut json = match &option.kind {
        OptionKind::Text => json!({ "kind": "text" }),
        OptionKind::Autocompleted => json!({ "kind": "autocompleted" }),
        OptionKind::NamedNumber(labels) => {
            let choices = (1..)
                .zip(labels)
                .map(|(number, label): (u64, _)| choice(&number.to_string(), label));
            json!({ "kind": "choice", "choices": Json::from_iter(choices) })
        }
        OptionKind::Choice(choices) => {
            let choices = choices.iter().map(|(value, label)| choice(value, label));
            json!({ "kind": "choice", "choices": Json::from_iter(choices) })
        }
        OptionKind::Number { min, max } => json!({ "kind": "number", "min": min, "max": max }),
        OptionKind::Switch => json!({ "kind": "switch" }),
        OptionKind::Person => json!({ "kind": "person" }),
        OptionKind::Channel { .. } => json!({ "kind": "channel" }),
        OptionKind::Role => {
            let label = say!(language, "role-everyone");
            let choice = json!({ "value": "everyone", "label": label, "spellings": everyone() });
            json!({ "kind": "choice", "choices": [choice] })
        }
    };
    json["name"] = option.name.into();
    json["label"] = option.names.get(language).into();
    json["spellings"] = json!(BTreeSet::from(option.names.all()));
    json["about"] = option.about.get(language).into();
    json["isRequired"] = option.required.into();
    json
}

impl From<&Member> for Person {
    fn from(member: &Member) -> Self {
        Self { id: member.id, name: member.name.clone(), is_bot: false }
    }
}
