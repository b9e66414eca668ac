//! The `cunkou` program's command line.

mod backup;
mod config;
mod console;
mod doctor;
mod engine;
mod exit;
mod first_run;
mod http;
mod metrics;
mod paths;
mod prompt;
#[cfg(feature = "workshop")]
mod release;
mod render;
mod replay;
mod serve;
mod setup;
mod sign_in;
mod signal;
mod text_file;
mod web;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::exit::{Exit, Status};
use crate::rules::{Game, HouseRule, Preset, Variant};

/// Cunkou 村口: Chinese village board games for Discord. With no command, it runs the bot, or asks
/// where you want to play if it has no token.
#[derive(Parser)]
#[command(name = "cunkou", version)]
struct Arguments {
    /// The settings [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord: take a token, set the application up, and print the invitation
    Setup(setup::Args),
    /// Play in a browser, alone or with others, with no Discord and no token
    Web(web::Args),
    /// Print a link for someone who is locked out of `cunkou web`
    SignIn(sign_in::Args),
    /// Check the settings, the database and the application's set-up at Discord
    Doctor(doctor::Args),
    /// Try the bot in this terminal, with no Discord and no token
    Console(console::Args),
    /// Draw one board
    Render {
        #[command(flatten)]
        rules: Rules,
        /// A position text [default: the start]
        #[arg(long, value_name = "TEXT")]
        position: Option<String>,
        /// Where to write the PNG
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Check a game record move by move
    Replay(replay::Args),
    /// Serve the rules and the computer to another program, by the Universal Game Interface
    Engine(Rules),
    /// Write a consistent copy of the database, even while the bot runs
    Backup(backup::Args),
    /// Tools for maintainers
    #[cfg(feature = "workshop")]
    #[command(subcommand, hide = true)]
    Workshop(Workshop),
}

#[cfg(feature = "workshop")]
#[derive(Subcommand)]
enum Workshop {
    /// Write the databases and the record of a new format, for tests/releases/
    Release {
        /// A folder that does not exist yet
        folder: PathBuf,
    },
    #[command(flatten)]
    Tool(crate::workshop::Tool),
}

#[derive(clap::Args)]
struct Rules {
    /// Which game
    #[arg(long, ignore_case = true, value_parser = games())]
    game: Game,
    /// A house rule, or a name for several such as wuhu; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    rule: Vec<String>,
}

fn games() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::id))
        .try_map(|id| Game::from_id(&id).ok_or("no such game"))
}

impl Rules {
    /// Ends the program, as any bad argument does, if a house rule cannot be read.
    fn variant(&self) -> Variant {
        crate::chat::read_house_rules(self.game, &self.rule.join(" ")).unwrap_or_else(|error| {
            let values = |rule: &HouseRule| {
                let values: Vec<_> = rule.choices.iter().map(|choice| choice.value()).collect();
                format!("{}={}", rule.key(), values.join("|"))
            };
            let names = Preset::of(self.game).iter().map(|preset| preset.id().to_owned());
            let known: Vec<_> = self.game.house_rules().iter().map(values).chain(names).collect();
            let known = known.join(" ");
            let message = format!("{error}\n  [house rules of {}: {known}]\n", self.game.id());
            clap::Error::raw(ErrorKind::InvalidValue, message).exit()
        })
    }
}

/// Runs the `cunkou` program with the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let Arguments { config, command } = Arguments::parse();
    let config = config.as_deref();
    match command {
        None => {
            start_logging(Level::INFO);
            exit::report(block_on(first_run::run(config)))
        }
        Some(Command::Setup(args)) => {
            start_logging(Level::INFO);
            exit::report(block_on(setup::run(config, args)))
        }
        Some(Command::Web(args)) => {
            start_logging(Level::INFO);
            exit::report(block_on(web::run(args)))
        }
        Some(Command::SignIn(args)) => exit::report(block_on(sign_in::run(args))),
        Some(Command::Doctor(args)) => exit::report(block_on(doctor::run(config, args))),
        Some(Command::Console(args)) => {
            start_logging(Level::WARN);
            exit::report(block_on(console::run(args)))
        }
        Some(Command::Render { rules, position, out }) => {
            render::run(rules.variant(), position.as_deref(), &out)
        }
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Engine(rules)) => engine::run(rules.variant()),
        Some(Command::Backup(args)) => exit::report(backup::run(config, args)),
        #[cfg(feature = "workshop")]
        Some(Command::Workshop(Workshop::Tool(tool))) => crate::workshop::run(tool),
        #[cfg(feature = "workshop")]
        Some(Command::Workshop(Workshop::Release { folder })) => {
            exit::report(block_on(release::run(&folder)))
        }
    }
}

/// Only our own lines are logged: a library's may quote a token or what someone wrote.
fn start_logging(level: Level) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

/// The async threads only pass messages along. Drawing is the real work, and more threads than
/// cores would add to the memory but not to the speed.
fn block_on(work: impl Future<Output = Result<(), Exit>>) -> Result<(), Exit> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores.min(4))
        // Name look-ups share this pool, and a long replay should not hold up every board.
        .max_blocking_threads(cores.min(8) + 2)
        .enable_all()
        .build()
        .map_err(|error| {
            Exit::new(Status::Failed, format!("No thread can be started: {error}."))
        })?;
    let result = runtime.block_on(work);
    runtime.shutdown_timeout(Duration::from_secs(1));
    result
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_command_line_is_well_formed() {
        super::Arguments::command().debug_assert();
    }
}
