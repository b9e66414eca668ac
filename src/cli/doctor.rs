//! `cunkou doctor`: checks the set-up, a line for each check.

use std::io::Write;
use std::num::NonZero;
use std::path::Path;

use super::backup;
use super::config::Config;
use super::exit::{Exit, Status};
use crate::chat::{self, Replay};
use crate::discord::{Doctor, Finding};
use crate::ids::ChannelId;
use crate::platform::File;
use crate::rules::{Game, GameState, Position, Variant};
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// Also check this channel's permissions, and post, edit and delete a board there
    #[arg(long, value_name = "ID")]
    channel: Option<NonZero<u64>>,
    /// Also log in to the gateway, which spends one of the day's 1,000 logins
    #[arg(long)]
    login: bool,
}

pub async fn run(config: Option<&Path>, args: Args) -> Result<(), Exit> {
    let mut failures = 0;
    let mut report = |subject: &str, finding| {
        failures += usize::from(matches!(finding, Finding::Failed(_)));
        let (mark, text) = match finding {
            Finding::Passed(text) => ("ok", text),
            Finding::Warning(text) => ("warn", text),
            Finding::Failed(text) => ("FAIL", text),
        };
        // Go on if stdout is closed, so that the test board is still deleted from the channel.
        let _ = writeln!(std::io::stdout(), "{mark:4}  {subject}: {text}");
    };
    check(config, args, &mut report).await;
    if failures == 0 {
        return Ok(());
    }
    let sentence = "Mend what failed and run this again, since a failure can hide later checks.";
    Err(Exit::new(Status::Failed, sentence))
}

async fn check(config: Option<&Path>, args: Args, report: &mut dyn FnMut(&'static str, Finding)) {
    let config = match Config::load(config) {
        Ok(config) => config,
        Err(exit) => return report("settings", Finding::Failed(exit.sentence)),
    };
    let version = env!("CARGO_PKG_VERSION");
    report("settings", Finding::Passed(format!("cunkou {version} can read them.")));
    report("database", check_database(&config));
    let settings = match config.for_discord() {
        Ok(settings) => settings,
        Err(exit) => return report("token", Finding::Failed(exit.sentence)),
    };
    let trial = args.channel.map(|id| (ChannelId(id.get()), board()));
    Doctor { settings: &settings, commands: &chat::commands(), trial, logs_in: args.login, report }
        .run()
        .await;
}

fn check_database(config: &Config) -> Finding {
    let path = &config.database;
    match store::inspect(path, &|server| config.runs(server)) {
        Ok(true) => Finding::Passed(format!("{} is sound.", path.display())),
        Ok(false) => {
            Finding::Passed(format!("{} will be made at the first start.", path.display()))
        }
        Err(error) => Finding::Failed(backup::refusal(&error, config.shards)),
    }
}

fn board() -> File {
    let start = GameState::new(Position::start(Variant::new(Game::default())));
    let (name, png) = Replay::of_history(start.history()).posted_board(0);
    let mut file = File::ready(name, png);
    file.alt = Some("An empty Bai Fang board".to_owned());
    file
}
