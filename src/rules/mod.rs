//! The six games: positions, moves, results and notation.
//!
//! A [`GameState`] is a whole game, face-down cards included. Its [`History`] and each [`View`]
//! hold only what the players can see. Games with similar rules share a board type (see
//! [`AnyBoard`]), which the computer searches directly.

pub mod animal_board;
pub mod baifang;
pub mod bitboard;
pub mod board;
pub mod dalian;
pub mod grid;
pub mod leapers;
pub mod river;
#[cfg(test)]
pub mod samples;
pub mod typed;

mod game;
mod history;
mod house_rules;
mod illegal;
mod moves;
mod outcome;
mod perft;
mod piece;
mod position;
mod position_text;
mod preset;
mod side;
mod square;
mod state;
#[cfg(test)]
pub mod tests;
mod variant;
mod view;

pub use baifang::{Phase, Shape, ShapeKind};
pub use bitboard::Bitboard;
pub use game::Game;
pub use history::{History, MAX_MOVES, MAX_SAME_MOVE, MAX_SAME_POSITION, NoTakeback};
pub use house_rules::{HouseRule, RuleValue};
pub use illegal::Illegal;
pub use leapers::{Formation, FormationKind, Leap, leaps};
pub use moves::{Move, NotationError, Played};
pub use outcome::{Cause, Outcome};
pub use perft::{MAX_PERFT_DEPTH, perft};
pub use piece::{Animal, Piece, Species};
pub use position::Position;
pub use position_text::{Layout, PositionError};
pub use preset::Preset;
pub use side::{BySeat, BySide, Seat, Side};
pub use square::Square;
pub use state::GameState;
pub use variant::{RuleError, Variant};
pub(crate) use view::with_board;
pub use view::{AnyBoard, Terrain, View};
