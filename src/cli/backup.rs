//! `cunkou backup`: a copy of the database, or of some shards' servers.

use std::path::{Path, PathBuf};

use super::config::Config;
use super::exit::{Exit, Status};
use super::paths;
use crate::discord::Shards;
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the copy
    file: PathBuf,
    /// Copy only the servers of these shards, such as 4-7/8, for a process of their own
    #[arg(long, value_name = "FIRST-LAST/TOTAL")]
    shards: Option<Shards>,
}

pub fn run(config: Option<&Path>, Args { file, shards }: Args) -> Result<(), Exit> {
    let database = Config::load(config)?.database;
    let (from, to) = (database.display(), file.display());
    paths::check_tilde(&file)
        .map_err(|cause| Exit::new(Status::Database, format!("cannot use {to}: {cause}")))?;
    if let Some(shards) = shards {
        store::backup_servers(&database, &file, &|server| shards.has(server))?;
        println!("Copied the servers of shards {shards} from {from} to {to}.");
    } else {
        store::backup(&database, &file)?;
        println!("Copied {from} to {to}.");
    }
    Ok(())
}

/// Explains why a database cannot be opened. If it holds other shards' servers, the message gives
/// the commands that split it.
pub fn refusal(error: &store::Error, shards: Option<Shards>) -> String {
    let (store::Error::OtherShards { path, .. }, Some(shards)) = (error, shards) else {
        return format!("{error}.");
    };
    let commands = shards.partition().map(|part| {
        format!(
            "`cunkou backup shards-{}.db --shards {part}`",
            part.to_string().replace('/', "-of-")
        )
    });
    format!(
        "{error}. To run them all here, remove `shards` = {shards}. To split them, stop any bot that \
         uses the file, and with these same settings make a copy for each process: {}. Then start \
         each with its range as `shards` and its copy as `database`, and delete {}. Leave out of the \
         ranges any shards that already have a database of their own.",
        commands.collect::<Vec<_>>().join(", "),
        path.display()
    )
}
