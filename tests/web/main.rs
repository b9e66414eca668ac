//! The real `cunkou web` on loopback, through HTTP and its socket. No browser is needed.
#![cfg(test)]
#![cfg(unix)]

mod access;
mod devices;
mod forgetting;
mod harness;
mod limits;
mod playing;
mod secrecy;
mod starting;
mod talk;
mod typed_acts;
