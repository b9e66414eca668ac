//! `cunkou workshop release`: the files of `tests/releases/N/`, which every later version must open.
//!
//! It is here and not in `workshop`, because it drives the console and the browser's village.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::console;
use super::exit::{Exit, Status};
use crate::app::Setup;
use crate::chat::{self, Bot};
use crate::place::ServerScope;
use crate::platform::Event;
use crate::store::{self, Store};
use crate::time::TimeSource;
use crate::web::{Address, Room, Village};

pub async fn run(folder: &Path) -> Result<(), Exit> {
    let failed = |error| Exit::new(Status::Failed, format!("{}: {error}", folder.display()));
    // This refuses a folder that exists, since a released format's files are never rewritten.
    fs::create_dir(folder).map_err(failed)?;
    let scratch = folder.join("scratch");
    fs::create_dir(&scratch).map_err(failed)?;

    let database = scratch.join("cunkou.db");
    console::release::fill(Store::open_discord(&database, &|_| true)?, &scratch).await?;
    store::backup(&database, &folder.join("cunkou.sqlite"))?;
    fs::copy(scratch.join("1.pgn"), folder.join("1.pgn")).map_err(failed)?;

    let database = scratch.join("cunkou-web.db");
    let (store, time) = (Store::open_web(&database)?, TimeSource::system());
    let room = Room::open(store.clone(), time.clone()).await?;
    let bot = Bot::start(Setup::new(store, time), Arc::new(room.clone()), None).await?;
    bot.handle_event(Event::Online(ServerScope::All));
    let address = Address::new(([127, 0, 0, 1], 0).into(), None);
    let village = Village::open(room, bot.clone(), chat::commands(), address).await?;
    let cookie = village.fill_for_release().await?;
    bot.shutdown().await;
    store::backup(&database, &folder.join("cunkou-web.sqlite"))?;
    fs::write(folder.join("cookie.txt"), cookie).map_err(failed)?;
    fs::remove_dir_all(scratch).map_err(failed)
}
