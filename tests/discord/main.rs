//! The real `cunkou` binary against a stand-in for Discord.
#![cfg(test)]
#![cfg(unix)]

mod answers;
mod console;
mod crashes;
mod crowd;
mod faults;
mod games;
mod harness;
mod mishaps;
mod operating;
mod stand_in;
mod starting;
mod strictness;
mod touch;
mod tournament;
