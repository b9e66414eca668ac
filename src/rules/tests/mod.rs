//! Tests of the rules, and the helpers that other modules' tests share.

mod cases;
mod history;
mod parsers;
mod properties;
mod refusals;
pub mod strategies;

use proptest::prelude::{ProptestConfig, Strategy};
use proptest::test_runner::{RngSeed, TestRunner};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{Game, GameState, Position, Variant};

/// Every run tries the same `cases` inputs, and a failure writes no file.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // The default is a multiple of `cases`, which is too few to shrink a long input.
        max_shrink_iters: 2000,
        ..ProptestConfig::default()
    }
}

/// Runs `test` on `cases` seeded inputs. If it panics, this panics with the smallest such input.
///
/// Unlike `proptest!` it can be called in a loop, which gives each game the same number of cases.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, inputs: S, test: impl Fn(S::Value)) {
    let result = TestRunner::new(seeded(cases)).run(&inputs, |input| {
        test(input);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// The game of `moves` from `start`, which is a position text or `""` for the usual one.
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
pub fn random_game(game: Game, seed: u64) -> GameState {
    let mut rng = StdRng::seed_from_u64(seed);
    let rules = game.house_rules().iter();
    let rules: String = rules
        .map(|rule| format!("{}={} ", rule.key, rule.values[rng.random_range(..2_usize)]))
        .collect();
    let mut state = GameState::new(Position::deal(Variant::parse(game, &rules).unwrap(), &mut rng));
    while let Some(&mv) = state.history().legal_moves().choose(&mut rng) {
        state.push(mv).unwrap();
    }
    state
}
