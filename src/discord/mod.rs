//! Discord as a [`Platform`](crate::platform::Platform). The only code that knows serenity.

mod bodies;
mod budget;
mod call;
mod channels;
mod commands;
mod events;
mod gateway;
mod login;
mod refusal;
mod responder;
mod rest;
mod settings;
mod sight;

pub use self::gateway::Gateway;
pub use self::login::{Discord, Error};
pub use self::settings::{ApiUrl, Settings, Shards, Token};
