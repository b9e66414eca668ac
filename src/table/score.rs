//! The score that two sides carry from one game to the next, in a match or through rematches.

use std::ops::RangeInclusive;

use super::Table;
use crate::record::Verdict;
use crate::rules::{BySeat, Seat};

/// The default is that of a single game, before it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    /// The length of a match. With `None` the score runs on for as long as there are rematches.
    pub games: Option<u8>,
    /// By the seats of the game that holds this score.
    pub half_points: BySeat<u32>,
}

impl MatchScore {
    pub const GAMES: RangeInclusive<u8> = 2..=10;

    pub fn new(games: Option<u8>) -> Self {
        Self { games, ..Self::default() }
    }

    /// How many games have had a result.
    pub fn played(self) -> u32 {
        (self.half_points.first + self.half_points.second) / 2
    }

    /// The match's result. `None` while the remaining games can still change it.
    pub fn verdict(self) -> Option<Verdict> {
        let at_stake = 2 * u32::from(self.games?).saturating_sub(self.played());
        let has_won = |&seat: &Seat| self.half_points[seat] > self.half_points[!seat] + at_stake;
        let winner = Seat::ALL.into_iter().find(has_won);
        winner.map(Verdict::Won).or((at_stake == 0).then_some(Verdict::Drawn))
    }

    /// Whether it is a match that needs another game.
    pub fn goes_on(self) -> bool {
        self.games.is_some() && self.verdict().is_none()
    }

    fn with(mut self, verdict: Option<Verdict>) -> Self {
        match verdict {
            Some(Verdict::Won(seat)) => self.half_points[seat] += 2,
            Some(Verdict::Drawn) => self.half_points = self.half_points.map(|half| half + 1),
            None => {}
        }
        self
    }
}

/// The game that follows a finished one.
pub struct Rematch {
    pub swaps_seats: bool,
    pub score: MatchScore,
}

impl Table {
    /// The match's score, including this game once it has a result.
    pub fn score(&self) -> MatchScore {
        self.score_before.with(self.ending.and_then(|ending| ending.verdict))
    }

    /// Seats swap, unless this game was unplayed or is a match's game with no result.
    /// A finished match is followed by a new one.
    pub fn rematch(&self) -> Rematch {
        let score = self.score();
        let is_replayed = score.goes_on() && score == self.score_before;
        let swaps_seats = !is_replayed && !self.is_unplayed();
        let half_points = match score.verdict() {
            Some(_) => BySeat::default(),
            None => {
                BySeat::from_fn(|seat| score.half_points[if swaps_seats { !seat } else { seat }])
            }
        };
        Rematch { swaps_seats, score: MatchScore { half_points, ..score } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_is_decided_once_the_other_cannot_draw_level() {
        let verdict = |games, first, second| {
            MatchScore { games, half_points: BySeat { first, second } }.verdict()
        };
        assert_eq!(verdict(Some(2), 2, 0), None);
        assert_eq!(verdict(Some(2), 2, 2), Some(Verdict::Drawn));
        assert_eq!(verdict(Some(3), 0, 4), Some(Verdict::Won(Seat::Second)));
        assert_eq!(verdict(Some(3), 3, 1), None);
        assert_eq!(verdict(Some(4), 5, 1), Some(Verdict::Won(Seat::First)));
        assert_eq!(verdict(None, 40, 0), None);
    }
}
