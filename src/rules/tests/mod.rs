//! Tests of the rules, and the helpers that other modules' tests share.

mod cases;
mod history;
mod parsers;
mod properties;
mod refusals;
pub mod strategies;

use super::{Game, GameState, Position, Variant};

/// Plays `moves` from `start`, which is a position text or `""` for the standard start.
pub fn play(game: Game, rules: &str, start: &str, moves: &str) -> GameState {
    let variant = Variant::parse(game, rules).unwrap();
    let mut state = GameState::new(match start {
        "" => Position::start(variant),
        text => Position::parse(variant, text).unwrap_or_else(|error| panic!("{text}: {error}")),
    });
    for mv in moves.split_whitespace() {
        state.push(game.parse_move(mv).unwrap()).unwrap_or_else(|why| panic!("{mv}: {why}"));
    }
    state
}

/// A whole game of random moves under random house rules.
pub fn random_game(game: Game, rng_seed: u64) -> GameState {
    super::samples::random_game(game, rng_seed, usize::MAX)
}
