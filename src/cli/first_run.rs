//! `cunkou` with no command: it runs the bot, or with no token asks where to play.

use std::path::Path;

use super::config::Config;
use super::exit::{Exit, Status};
use super::prompt::{self, tell};
use super::{serve, setup, web};
use crate::words::say;

pub async fn run(file: Option<&Path>) -> Result<(), Exit> {
    let config = Config::load(file)?;
    if config.token.is_none() && prompt::is_possible() {
        return ask_where_to_play(file).await;
    }
    match serve::run(config).await {
        // The token may have been reset, and this host has nowhere to type `cunkou setup`.
        Err(exit) if exit.status == Status::Refused && prompt::is_double_clicked() => {
            tell(&exit.sentence);
            if !prompt::either(prompt::system_language(), "first-again")? {
                return Err(exit);
            }
            setup::run(file, setup::Args::default()).await
        }
        ended => ended,
    }
}

async fn ask_where_to_play(config: Option<&Path>) -> Result<(), Exit> {
    let language = prompt::system_language();
    let folder = std::env::current_dir().map_err(Exit::cannot_start)?;
    let name = folder.display().to_string();
    if config.is_none() && !can_keep_games(&folder) {
        return Err(Exit::new(Status::Settings, say!(language, "first-bad-folder", folder = name)));
    }
    tell(say!(language, "first-greeting", version = env!("CARGO_PKG_VERSION"), folder = name));
    tell("");
    if prompt::either(language, "first-where")? {
        web::run_and_open(!prompt::either(language, "first-who")?).await
    } else {
        setup::run(config, setup::Args::default()).await
    }
}

/// Windows runs a program that is still in its zip from a system folder, or from a temporary one
/// that is deleted afterwards.
fn can_keep_games(folder: &Path) -> bool {
    let is_temporary = match (folder.canonicalize(), std::env::temp_dir().canonicalize()) {
        (Ok(folder), Ok(temporary)) => cfg!(windows) && folder.starts_with(temporary),
        _ => false,
    };
    !is_temporary && tempfile::tempfile_in(folder).is_ok()
}
