//! Games for other modules' tests to work on.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Game, GameState, Position, Variant};

/// A game from a position text, after some moves in notation.
pub fn play_from(game: Game, position: &str, moves: &str) -> GameState {
    super::tests::play(game, "", position, moves)
}

/// Everyday messages in all three languages, none of which is a move.
pub fn talk() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../tests/cases/talk.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The game with every house rule changed.
pub fn all_changed(game: Game) -> Variant {
    let usual = Variant::new(game);
    game.rule_choices().filter(|&value| !usual.has(value)).fold(usual, Variant::with)
}

/// A random game with random house rules, played to its end or to `length` moves.
pub fn random_game(game: Game, rng_seed: u64, length: usize) -> GameState {
    let mut rng = StdRng::seed_from_u64(rng_seed);
    let variant = Variant::random(game, &mut rng);
    let mut state = GameState::new(Position::deal(variant, &mut rng));
    while state.history().len() < length
        && let Some(&mv) = state.history().legal_moves().choose(&mut rng)
    {
        state.push(mv).unwrap();
    }
    state
}

/// Every position of `rounds` random games of each kind.
pub fn random_games(rounds: u64, length: usize) -> impl Iterator<Item = GameState> {
    let games =
        (0..rounds).flat_map(move |rng_seed| Game::ALL.map(|g| random_game(g, rng_seed, length)));
    games.flat_map(|whole| {
        (0..=whole.history().len()).map(move |moves| {
            let mut state = whole.clone();
            state.truncate(moves);
            state
        })
    })
}
