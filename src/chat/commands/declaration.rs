//! What a command's declaration is made of, and how it becomes a platform's command.

use futures_util::future::BoxFuture;

use crate::chat::context::CommandContext;
use crate::chat::refusal::Result;
use crate::chat::routing::Needs;
use crate::narrator;
use crate::platform::{Answer, Command, CommandOption, Localized, OptionKind};
use crate::rules::Game;
use crate::words::{Language, say};

/// Gives `None` where it has answered by itself.
pub type Run = fn(&CommandContext) -> BoxFuture<'_, Result<Option<Answer>>>;

/// A [`Run`] from a function that returns its answer, and the arguments that follow the visit.
macro_rules! run {
    ($function:path $(, $argument:expr)*) => {
        (|ctx| Box::pin(async move { $function(ctx $(, $argument)*).await.map(Some) })) as Run
    };
}
pub(super) use run;

pub struct Declaration {
    pub group: Group,
    pub name: &'static str,
    pub needs: Needs,
    pub options: Vec<Opt>,
    pub run: Run,
}

impl Declaration {
    /// The name without any subcommand.
    pub fn command(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(command, _)| command)
    }
}

/// The line of `/help` that a command stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Start,
    Play,
    Watch,
    Learn,
    Afterwards,
    Manage,
}

#[derive(Clone, Copy)]
pub struct Opt {
    name: &'static str,
    kind: Kind,
    required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Suggested,
    Choice(Choices),
    Number { min: u64, max: u64 },
    Switch,
    Person,
    Channel,
}

#[derive(Clone, Copy)]
pub enum Choices {
    Games,
    Of(&'static [&'static str]),
}

fn localized(words: impl Fn(Language) -> String) -> Localized {
    let [english, simplified, traditional] = Language::ALL.map(words);
    Localized { english, simplified, traditional }
}

impl Opt {
    pub const fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, required: false }
    }

    pub const fn switch(name: &'static str) -> Self {
        Self::new(name, Kind::Switch)
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    fn for_platform(self, command: &str) -> CommandOption {
        let Self { name, kind, required } = self;
        let game =
            |game: Game| (game.id(), localized(|language| narrator::game_name(language, game)));
        let value =
            |&value| (value, localized(|language| say!(language, &format!("choice-{value}"))));
        let kind = match kind {
            Kind::Text => OptionKind::Text,
            Kind::Suggested => OptionKind::Suggested,
            Kind::Choice(Choices::Games) => OptionKind::Choice(Game::ALL.map(game).into()),
            Kind::Choice(Choices::Of(values)) => {
                OptionKind::Choice(values.iter().map(value).collect())
            }
            Kind::Number { min, max } => OptionKind::Number { min, max },
            Kind::Switch => OptionKind::Switch,
            Kind::Person => OptionKind::Person,
            Kind::Channel => OptionKind::Channel,
        };
        // A command may have its own words for an option that others share.
        let about = localized(|language| {
            let own = language.find(&format!("option-{command}-{name}"), None);
            own.unwrap_or_else(|| say!(language, &format!("option-{name}")))
        });
        CommandOption { name, kind, required, about }
    }
}

pub fn for_platform(declarations: &[Declaration]) -> Vec<Command> {
    let command = |declaration: &Declaration, name: &'static str, key: &str| Command {
        name,
        options: declaration
            .options
            .iter()
            .map(|option| option.for_platform(declaration.command()))
            .collect(),
        subcommands: Vec::new(),
        audience: declaration.needs.audience(),
        about: localized(|language| say!(language, &format!("command-{}", key.replace(' ', "-")))),
    };
    let family = |family: &[Declaration]| {
        let whole = command(&family[0], family[0].command(), family[0].command());
        let subcommand =
            |sub: &Declaration| Some(command(sub, sub.name.split_once(' ')?.1, sub.name));
        match family.iter().filter_map(subcommand).collect::<Vec<_>>() {
            subcommands if subcommands.is_empty() => whole,
            subcommands => Command { options: Vec::new(), subcommands, ..whole },
        }
    };
    declarations.chunk_by(|a, b| a.command() == b.command()).map(family).collect()
}
