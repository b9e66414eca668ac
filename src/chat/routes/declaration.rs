//! What a command's declaration is made of, and how it becomes a platform's command.

use futures_util::future::BoxFuture;

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{Arguments, Kind, OptionSpec};
use crate::chat::press::Group;
use crate::chat::show;
use crate::computer::Level;
use crate::narrator;
use crate::platform::{
    Answer, Audience, Command, CommandOption, Invocation, Localized, OptionKind,
};
use crate::rules::Game;
use crate::words::{Language, say};

/// An `async fn(&CommandContext, A) -> Result<Answer>`.
/// A handler that sometimes sends its own answer returns an `Option<Answer>`.
pub trait Handler<'a, A>: Copy + Send + Sync + 'static {
    fn call(self, ctx: &'a CommandContext, arguments: A) -> Running<'a>;
}

type Running<'a> = BoxFuture<'a, Result<Option<Answer>>>;

/// Parses a command's arguments, and calls its handler.
type Run =
    Box<dyn for<'a> Fn(&'a CommandContext, &Invocation) -> Result<Running<'a>> + Send + Sync>;

impl<'a, A, F, Fut, T> Handler<'a, A> for F
where
    F: Fn(&'a CommandContext, A) -> Fut + Copy + Send + Sync + 'static,
    Fut: Future<Output = Result<T>> + Send + 'a,
    T: Into<Option<Answer>>,
{
    fn call(self, ctx: &'a CommandContext, arguments: A) -> Running<'a> {
        let running = self(ctx, arguments);
        Box::pin(async move { running.await.map(T::into) })
    }
}

pub struct Declaration {
    pub group: Group,
    /// A name with a space in it is a subcommand.
    pub name: &'static str,
    /// Who is offered the command. The app checks who may use it.
    audience: Audience,
    pub options: &'static [OptionSpec],
    run: Run,
}

/// The command's options are the fields of its handler's argument.
pub fn declare<A: Arguments>(
    group: Group,
    name: &'static str,
    handler: impl for<'a> Handler<'a, A>,
) -> Declaration {
    let run: Run = Box::new(move |ctx, invocation| Ok(handler.call(ctx, A::parse(invocation)?)));
    Declaration { group, name, audience: Audience::Everyone, options: A::OPTIONS, run }
}

impl Declaration {
    pub fn offered_to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    /// `None` where the handler has already answered.
    pub async fn run(
        &self,
        ctx: &CommandContext,
        invocation: &Invocation,
    ) -> Result<Option<Answer>> {
        (self.run)(ctx, invocation)?.await
    }

    /// The name without any subcommand.
    pub fn command(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(command, _)| command)
    }
}

/// What the command or subcommand of this name does.
pub fn about(language: Language, name: &str) -> String {
    say!(language, &format!("command-{}", name.replace(' ', "-")))
}

/// The last word of a command's localised name: `create` for `tournament create`.
fn own_name(language: Language, name: &str) -> String {
    let whole = language.command_name(name);
    whole.split_once(' ').map_or(whole.as_str(), |(_, own)| own).to_owned()
}

fn localized(words: impl Fn(Language) -> String) -> Localized {
    let [english, simplified, traditional] = Language::ALL.map(words);
    Localized { english, simplified, traditional }
}

impl OptionSpec {
    fn for_platform(self, command: &str) -> CommandOption {
        let Self { name, kind, required } = self;
        let game =
            |game: Game| (game.id(), localized(|language| narrator::game_name(language, game)));
        let value =
            |&value| (value, localized(|language| say!(language, &format!("choice-{value}"))));
        let level = |level: Level| {
            localized(|language| {
                let (name, face) = (show::level_name(language, level), show::level_emoji(level));
                say!(language, "choice-level", name = name, level = level.number(), face = face)
            })
        };
        let kind = match kind {
            Kind::Text => OptionKind::Text,
            Kind::Autocompleted(_) => OptionKind::Autocompleted,
            Kind::Game => OptionKind::Choice(Game::ALL.map(game).into()),
            Kind::Level => OptionKind::NamedNumber(Level::ALL.map(level).into()),
            Kind::Choice(values) => OptionKind::Choice(values.iter().map(value).collect()),
            Kind::Number { min, max } => OptionKind::Number { min, max },
            Kind::Switch => OptionKind::Switch,
            Kind::Person => OptionKind::Person,
            Kind::Channel => OptionKind::Channel { takes_messages: false },
            Kind::MessageChannel => OptionKind::Channel { takes_messages: true },
            Kind::Role => OptionKind::Role,
        };
        // A command may have its own words for an option that others share.
        let about = localized(|language| {
            let own = language.find(&format!("option-{command}-{name}"), None);
            own.unwrap_or_else(|| say!(language, &format!("option-{name}")))
        });
        let names = localized(|language| language.option_name(name));
        CommandOption { name, names, kind, required, about }
    }
}

pub fn for_platform(declarations: &[Declaration]) -> Vec<Command> {
    let command = |declaration: &Declaration, name: &'static str, key: &str| Command {
        name,
        names: localized(|language| own_name(language, key)),
        options: declaration
            .options
            .iter()
            .map(|option| option.for_platform(declaration.command()))
            .collect(),
        subcommands: Vec::new(),
        audience: declaration.audience,
        about: localized(|language| about(language, key)),
    };
    let same_command = |same_command: &[Declaration]| {
        let whole = command(&same_command[0], same_command[0].command(), same_command[0].command());
        let subcommand =
            |sub: &Declaration| Some(command(sub, sub.name.split_once(' ')?.1, sub.name));
        match same_command.iter().filter_map(subcommand).collect::<Vec<_>>() {
            subcommands if subcommands.is_empty() => whole,
            subcommands => Command { options: Vec::new(), subcommands, ..whole },
        }
    };
    declarations.chunk_by(|a, b| a.command() == b.command()).map(same_command).collect()
}
