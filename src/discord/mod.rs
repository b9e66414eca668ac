//! Discord as a [`Platform`](crate::platform::Platform). The only code that knows serenity.

mod application;
mod arrival;
mod bodies;
mod buckets;
mod channels;
mod commands;
mod dispatch;
mod doctor;
mod error;
mod events;
mod gateway;
mod heartbeat;
mod history;
mod login;
mod markup;
mod mentions;
mod newest;
mod payloads;
mod permissions;
mod portal;
mod rate_limit;
mod reactions;
mod request;
mod responder;
mod rest;
mod settings;
mod shard;
mod socket;
mod with_id;

pub use self::doctor::{Doctor, Finding};
pub use self::gateway::Gateway;
pub use self::login::{Discord, Error};
#[cfg(test)]
pub use self::markup::render;
pub use self::portal::{PORTAL_URL, Portal, Profile, Step};
pub use self::settings::{ApiUrl, Settings, Shards, Token};
