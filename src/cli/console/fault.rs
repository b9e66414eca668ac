//! Why a typed command cannot be read, and what the typist is told.

use crate::platform::{Command, CommandOption, OptionKind, without_explanation};
use crate::words::{Language, list, say};

pub enum Fault<'a> {
    NoCommand {
        typed: &'a str,
        commands: &'a [Command],
    },
    NoSubcommand(&'a Command),
    /// `name` is the command's whole English name.
    Options {
        name: String,
        command: &'a Command,
        fault: OptionFault<'a>,
    },
    BadValue {
        option: &'a CommandOption,
        typed: &'a str,
    },
}

/// A fault that is answered with the command's usage.
pub enum OptionFault<'a> {
    Unknown(&'a str),
    /// Text for which no option is left.
    Stray(&'a str),
    Twice(&'a CommandOption),
    NoValue(&'a CommandOption),
    Missing(&'a CommandOption),
}

impl Fault<'_> {
    /// It calls commands, options and choices by their names in `l`.
    pub fn advice(&self, l: Language) -> String {
        let names =
            |commands: &[Command]| list::commas(l, commands.iter().map(|it| it.names.get(l)));
        match *self {
            Self::NoCommand { typed, commands } => match nearest(commands, typed) {
                Some(meant) => {
                    say!(l, "console-misspelt", typed = typed, meant = meant.names.get(l))
                }
                None => say!(l, "console-no-command", typed = typed, commands = names(commands)),
            },
            Self::NoSubcommand(command) => {
                let (command, commands) = (command.names.get(l), names(&command.subcommands));
                say!(l, "console-no-subcommand", command = command, commands = commands)
            }
            Self::Options { ref name, command, ref fault } => {
                let usage = l.command_name(name) + &usage(l, command);
                say!(l, "console-usage", fault = fault.cause(l), usage = usage)
            }
            Self::BadValue { option, typed } => {
                let (option, expected) = (option.names.get(l), expected(l, &option.kind));
                say!(l, "console-bad-value", option = option, expected = expected, typed = typed)
            }
        }
    }
}

impl OptionFault<'_> {
    fn cause(&self, l: Language) -> String {
        match *self {
            Self::Unknown(typed) => say!(l, "console-no-option", typed = typed),
            Self::Stray(typed) => say!(l, "console-stray", typed = typed),
            Self::Twice(option) => say!(l, "console-twice", option = option.names.get(l)),
            Self::NoValue(option) => say!(l, "console-no-value", option = option.names.get(l)),
            Self::Missing(option) => say!(l, "console-missing", option = option.names.get(l)),
        }
    }
}

fn expected(l: Language, kind: &OptionKind) -> String {
    match kind {
        OptionKind::Text | OptionKind::Autocompleted => say!(l, "console-expects-text"),
        OptionKind::Choice(choices) => {
            // A value is English already, and shorter than its label.
            let names = choices.iter().map(|(value, label)| match l {
                Language::English => value,
                _ => without_explanation(label.get(l)),
            });
            say!(l, "console-expects-choice", choices = list::commas(l, names))
        }
        OptionKind::Number { min, max } => {
            say!(l, "console-expects-number", min = min.to_string(), max = max.to_string())
        }
        OptionKind::NamedNumber(labels) => {
            say!(l, "console-expects-number", min = "1", max = labels.len().to_string())
        }
        OptionKind::Switch => say!(l, "console-expects-switch"),
        OptionKind::Person => say!(l, "console-expects-person"),
        OptionKind::Channel { .. } => say!(l, "console-expects-channel"),
        OptionKind::Role => say!(l, "role-everyone"),
    }
}

/// The command that is at most two typos away, and shares at least half of its name.
fn nearest<'a>(commands: &'a [Command], typed: &str) -> Option<&'a Command> {
    let names = commands.iter().flat_map(|it| it.names.all().map(|name| (it, name)));
    let near = names.filter_map(|(command, name)| {
        let slips = strsim::damerau_levenshtein(typed, name);
        (slips <= (name.chars().count() / 2).min(2)).then_some((command, slips))
    });
    near.min_by_key(|&(_, slips)| slips).map(|(command, _)| command)
}

fn usage(l: Language, command: &Command) -> String {
    let write = |option: &CommandOption| match option.required {
        true => format!(" {}:…", option.names.get(l)),
        false => format!(" [{}:…]", option.names.get(l)),
    };
    command.options.iter().map(write).collect()
}
