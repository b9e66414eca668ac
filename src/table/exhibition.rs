//! An exhibition: two villagers play each other, for people to watch.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::{Holder, NewGame, Table, Terms};
use crate::computer::Level;
use crate::rules::BySeat;

/// Time to read a move and what the crowd says of it.
const BETWEEN_TURNS: Duration = Duration::from_secs(4);
/// Time to find the board and place a bet.
const BEFORE_FIRST_TURN: Duration = Duration::from_secs(15);

impl NewGame {
    /// Seats two villagers who are next to each other on the ladder. The toddler and the old
    /// master stay in the crowd.
    pub fn exhibition(terms: Terms, rng: &mut impl Rng) -> Self {
        let lower = rng.random_range(1..4);
        let mut pair = [Level::ALL[lower], Level::ALL[lower + 1]];
        pair.rotate_left(rng.random_range(0..2));
        let [first, second] = pair.map(Holder::Computer);
        Self::new(BySeat { first, second }, terms)
    }
}

impl Table {
    /// An exhibition is called off after this long.
    pub const EXHIBITION_MINUTES: u64 = 10;

    pub fn is_exhibition(&self) -> bool {
        self.seats.are_both_computer()
    }

    /// The level at which the side to move is searched, if it is the computer. An exhibition draws
    /// level 2 or 4 for each turn: either side may win, and mistakes are both made and punished.
    pub fn level_to_move(&self, rng_seed: u64) -> Option<Level> {
        let own = self.mover()?.level()?;
        if !self.is_exhibition() {
            return Some(own);
        }
        Some(if StdRng::seed_from_u64(rng_seed).random() { Level::ALL[1] } else { Level::ALL[3] })
    }

    /// How long an exhibition's board stays up before the next turn is played.
    pub fn exhibition_pause(&self) -> Duration {
        if self.history().is_empty() { BEFORE_FIRST_TURN } else { BETWEEN_TURNS }
    }
}
