//! The village in a browser: a small chat server, with the bot as one of its members.
//!
//! `routes` and `socket` face the browser, `platform` and `responder` face the bot, and `room` holds
//! what they share. Nothing here knows a game.

mod address;
mod assets;
mod body;
mod caller;
mod commands;
mod door;
mod error;
mod files;
mod history;
pub mod limits;
mod members;
mod names;
mod pages;
mod platform;
mod presence;
mod protocol;
#[cfg(feature = "workshop")]
mod release;
mod requests;
mod responder;
mod rich_text;
mod room;
mod routes;
mod secrets;
mod sessions;
mod socket;

use std::sync::{Arc, Once};

use axum::Router;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::address::{Address, PublicUrl};
use self::commands::Commands;
pub use self::error::Error;
use self::error::{Refusal, Result};
use self::files::Files;
pub use self::room::Room;
pub use self::sessions::new_sign_in_key;
use crate::chat::Bot;
use crate::platform::Command;

/// What every request needs.
pub struct Village {
    room: Room,
    bot: Bot,
    address: Address,
    commands: Commands,
    cookie_name: String,
    version: String,
    files: Files,
    sockets: TaskTracker,
    stopping: CancellationToken,
    /// Pages keep trying a socket that fails, and the host needs to be told only once.
    proxy_warning: Once,
}

pub struct Links {
    pub host: String,
    pub invitation: String,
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
        let saved = address.clone();
        let keys = room.write(move |change| {
            let keys = change.keys()?;
            saved.save(change.db)?;
            Ok(keys)
        });
        Ok(Arc::new(Self {
            cookie_name: keys.await?.cookie_name,
            version: pages::version(&commands),
            files: Files::new(),
            sockets: TaskTracker::new(),
            stopping: CancellationToken::new(),
            proxy_warning: Once::new(),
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
        let keys = self.room.read(|db| Ok(db.keys()?.ok_or(Refusal::NotFound)?)).await?;
        Ok(Links {
            host: self.address.host_link(&keys.host),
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
