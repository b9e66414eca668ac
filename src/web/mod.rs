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

use std::sync::{Arc, Mutex, Once};

use axum::Router;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::address::{Address, PublicUrl};
pub use self::assets::icon;
use self::commands::Commands;
pub use self::error::Error;
use self::error::{Refusal, Result};
use self::files::Files;
pub use self::room::Room;
pub use self::sessions::new_sign_in_key;
use crate::chat::Bot;
use crate::platform::Command;
use crate::store::web::Keys;
use crate::sync::lock;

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
    /// The digest of a secret that stands for the host's own, once.
    one_use_key: Mutex<Option<[u8; 32]>>,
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
            one_use_key: Mutex::default(),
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
        let keys = self.keys().await?;
        Ok(Links {
            host: self.address.host_link(&keys.host),
            invitation: self.address.link(&keys.invitation),
        })
    }

    /// A link to start a browser with, since other users can read a program's arguments.
    pub fn host_link_for_one_use(&self) -> String {
        let key = secrets::new_secret();
        *lock(&self.one_use_key) = Some(secrets::digest(&key));
        self.address.host_link(&key)
    }

    /// Uses up the link for one use, and gives the host's key for it. Any other key stays as it is.
    async fn redeem(&self, key: &str) -> Result<String> {
        let used = lock(&self.one_use_key).take_if(|it| *it == secrets::digest(key));
        Ok(if used.is_some() { self.keys().await?.host } else { key.to_owned() })
    }

    async fn keys(&self) -> Result<Keys> {
        self.room.read(|db| Ok(db.keys()?.ok_or(Refusal::NotFound)?)).await
    }

    /// Closes the sockets, so that no page is told of a request that the bot will not take.
    pub async fn close(&self) {
        self.stopping.cancel();
        self.sockets.close();
        self.sockets.wait().await;
    }
}
