//! Draws plain values as PNG and GIF. Every function blocks, and equal input gives equal bytes.
//!
//! `paint` sets pixels, `art` draws things, `board` and `sheets` lay them out, and `encode` makes
//! files.

mod art;
mod board;
mod encode;
mod paint;
mod regions;
mod replay;
#[cfg(any(test, feature = "workshop"))]
pub mod samples;
mod scene;
mod sheets;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use board::fits_bubble;
pub use regions::{Region, board_area, regions};
pub use replay::{HIGHLIGHTS, highlights, replay};
pub use scene::{
    BUBBLES, Crowd, DisplayOptions, Face, Onlooker, Player, SUGGESTIONS_SHOWN, Scene, SuggestedMove,
};
pub use sheets::*;

/// One board, as a PNG.
pub fn board(scene: &Scene) -> Vec<u8> {
    encode::png(&board::draw(scene))
}
