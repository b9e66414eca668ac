//! Plain values to PNG and GIF. Every function here blocks, and the same value gives the same bytes.
//!
//! `paint` knows pixels, `art` the things that are drawn, and `board` and `sheets` where they go.

mod art;
mod board;
mod encode;
mod paint;
mod replay;
#[cfg(any(test, feature = "workshop"))]
pub mod samples;
mod scene;
mod sheets;
#[cfg(test)]
mod tests;

pub use replay::replay;
pub use scene::{Crowd, Face, Look, Onlooker, Player, Scene, Wish};
pub use sheets::*;

/// One board, as a PNG.
pub fn board(scene: &Scene) -> Vec<u8> {
    encode::png(&board::draw(scene))
}
