//! A slash command's declaration, from which registration and the console both work.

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

/// One text in each of the bot's languages.
#[derive(Clone, Debug)]
pub struct Localized {
    pub english: String,
    pub simplified: String,
    pub traditional: String,
}
