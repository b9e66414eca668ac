//! The real `cunkou` binary against a stand-in for Discord.
#![cfg(test)]
#![cfg(unix)]

mod answers;
mod clocks;
mod console;
mod crashes;
mod crowd;
mod daily;
mod doctor;
mod door;
mod faults;
mod games;
mod gateway;
mod harness;
mod mishaps;
mod operating;
mod quirks;
mod setup;
mod stand_in;
mod starting;
mod strictness;
mod studies;
mod touch;
mod tournaments;
mod two_copies;
mod typed_acts;
