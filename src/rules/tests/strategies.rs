//! Inputs for property tests.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::random_game;
use crate::rules::{Game, GameState};

/// A generated game, with a short `Debug` output that is enough to replay it.
#[derive(Clone)]
pub struct SampleGame(pub GameState);

impl fmt::Debug for SampleGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let history = self.0.history();
        write!(f, "{} [{}] {} moves", history.game().id(), history.variant(), self.0.start())?;
        self.0.moves().try_for_each(|mv| write!(f, " {mv}"))
    }
}

/// Any point of a random game under random house rules. It shrinks towards the start.
pub fn games(game: Game) -> impl Strategy<Value = SampleGame> {
    // A uniform choice would seldom reach the end of a long game.
    let stop = prop_oneof![9 => any::<Index>().prop_map(Some), 1 => Just(None)];
    (any::<u64>().no_shrink(), stop).prop_map(move |(rng_seed, stop)| {
        let mut state = random_game(game, rng_seed);
        if let Some(stop) = stop {
            state.truncate(stop.index(state.history().len()));
        }
        SampleGame(state)
    })
}

/// Strings made by joining between one and `most` items of `parts`.
pub fn joined(parts: Vec<&'static str>, most: usize) -> impl Strategy<Value = String> {
    vec(select(parts), 1..=most).prop_map(|parts| parts.concat())
}

/// Corrupts a text of three or more bytes: up to two are inserted, replaced, swapped or removed.
pub fn mangled(texts: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let noise = select(&b"/ *-=0129aewbxSsELRrpjM@\0\xe8\xff"[..]);
    (texts, vec((any::<Index>(), noise, 0..4), 0..=2)).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (at, noise, edit) in edits {
            let at = at.index(bytes.len());
            match edit {
                0 => bytes.insert(at, noise),
                1 => bytes[at] = noise,
                2 => bytes.swap(at, at / 2),
                _ => drop(bytes.remove(at)),
            }
        }
        bytes
    })
}
