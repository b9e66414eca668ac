//! Cunkou 村口, a Discord bot for Chinese village board games.
//!
//! The product is the `cunkou` program. Other programs reach its rules and its computer through
//! `cunkou engine`, so the library offers only the program's entry point.

mod app;
mod buffer;
mod chat;
mod cli;
mod club;
mod commentary;
mod computer;
mod crowd;
mod discord;
mod figure;
mod ids;
#[cfg(test)]
mod layers;
mod narrator;
mod picture;
mod place;
mod platform;
mod record;
mod rich_text;
mod rules;
mod store;
mod sync;
mod table;
#[cfg(test)]
mod testing;
mod time;
mod web;
mod words;
#[cfg(feature = "workshop")]
mod workshop;

pub use self::cli::run;
