//! Plain values to PNG and GIF. Every function here blocks, and the same value gives the same bytes.
//!
//! `paint` knows pixels, `art` the things that are drawn, and `board` and `sheets` where they go.

mod art;
mod board;
mod pack;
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

use crate::rules::{BySeat, Game, Position, Seat, Variant};

/// One board, as a PNG.
pub fn board(scene: &Scene) -> Vec<u8> {
    board::draw(scene).png()
}

/// Draws what all games share and the default game's ground, so that the first board comes as quickly as the rest.
pub fn warm_up() {
    board::draw(&Scene {
        view: Position::start(Variant::new(Game::default())).view(),
        last: Vec::new(),
        players: BySeat::from_fn(|_| Player { name: String::new(), face: Face::Village }),
        seats: None,
        to_move: Some(Seat::First),
        winner: None,
        caption: String::new(),
        marks: Vec::new(),
        wishes: Vec::new(),
        crowd: Crowd::default(),
        look: Look::default(),
    });
}
