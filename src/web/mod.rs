//! The village in a browser: a small chat server, with the bot as one of its members.
//!
//! `routes` and `socket` face the browser, `platform` and `responder` face the bot, and `room` holds
//! what they share. Nothing here knows a game.

mod address;
mod assets;
mod body;
mod caller;
mod commands;
mod error;
mod history;
pub mod limits;
mod members;
mod names;
mod pages;
mod platform;
mod presence;
mod protocol;
mod requests;
mod responder;
mod room;
mod routes;
mod secrets;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::address::{Address, PublicUrl};
use self::commands::Commands;
pub use self::error::Error;
use self::error::Result;
pub use self::room::Room;
use crate::chat::Bot;
use crate::ids::FileId;
use crate::platform::Command;

/// Enough for the largest replay, so that everyone who fetches it shares one copy.
const CACHED_FILE_BYTES: u64 = 12 << 20;
const CACHED_FILES: usize = 128;

/// What every request needs.
pub struct Village {
    room: Room,
    bot: Bot,
    address: Address,
    commands: Commands,
    cookie_name: String,
    version: String,
    files: Cache<FileId, Bytes, ByLength>,
    sockets: TaskTracker,
    stopping: CancellationToken,
}

pub struct Links {
    pub host: String,
    pub invitation: String,
}

#[derive(Clone)]
struct ByLength;

impl Weighter<FileId, Bytes> for ByLength {
    fn weight(&self, _: &FileId, bytes: &Bytes) -> u64 {
        bytes.len() as u64
    }
}

impl Village {
    /// `bot` must have been started on `room`.
    pub async fn open(
        room: Room,
        bot: Bot,
        commands: Vec<Command>,
        address: Address,
    ) -> Result<Arc<Self>> {
        let commands = Commands::new(commands);
        let cache = quick_cache::OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(CACHED_FILES)
            .weight_capacity(CACHED_FILE_BYTES)
            .build()
            .expect("both capacities are set");
        Ok(Arc::new(Self {
            cookie_name: room.write(|change| change.keys()).await?.cookie_name,
            version: pages::version(&commands),
            files: Cache::with_options(cache, ByLength, Default::default(), Default::default()),
            sockets: TaskTracker::new(),
            stopping: CancellationToken::new(),
            room,
            bot,
            address,
            commands,
        }))
    }

    pub fn router(self: &Arc<Self>) -> Router {
        routes::router(self.clone())
    }

    pub async fn links(&self) -> Result<Links> {
        let keys = self.room.write(|change| change.keys()).await?;
        Ok(Links {
            host: self.address.link(&keys.host),
            invitation: self.address.link(&keys.invitation),
        })
    }

    /// Closes the sockets, so that no page is told of a request that the bot will not take.
    pub async fn close(&self) {
        self.stopping.cancel();
        self.sockets.close();
        self.sockets.wait().await;
    }
}
