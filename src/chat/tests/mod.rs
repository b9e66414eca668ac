//! Tests that read like the conversation. A feature has the same name here as in `chat`.

mod advice;
mod archive;
mod crowd;
mod daily;
mod delivery;
mod door;
mod games;
mod harness;
mod help;
mod house_rules;
mod jobs;
mod lessons;
mod outages;
mod people;
mod puzzles;
mod refusals;
mod releases;
mod settings;
mod studies;
mod tournaments;
mod visibility;
