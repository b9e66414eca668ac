//! What a person has done in a server, as a player of one game and as an onlooker.

use jiff::civil::Date;

use super::rating::Rating;
use super::villager_ratings;
use crate::computer::Level;
use crate::record::Verdict;
use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn count(&mut self, seat: Seat, verdict: Verdict) {
        match verdict {
            Verdict::Drawn => self.draws += 1,
            Verdict::Won(winner) if winner == seat => self.wins += 1,
            Verdict::Won(_) => self.losses += 1,
        }
    }
}

/// The computer's levels that someone has beaten unaided, as bits. Level 1 is the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder(pub u8);

impl Ladder {
    pub fn has(self, level: Level) -> bool {
        self.0 & Self::bit(level) != 0
    }

    pub fn add(&mut self, level: Level) {
        self.0 |= Self::bit(level);
    }

    fn bit(level: Level) -> u8 {
        1 << (level.number() - 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerStats {
    pub all: Results,
    /// Only these are shown on the leaderboard.
    pub against_people: Results,
    /// The results against people in the week that began on `monday`.
    pub week: Results,
    pub monday: Option<Date>,
    pub rating: Option<Rating>,
    pub ladder: Ladder,
}

impl PlayerStats {
    /// The villager of about this strength: the nearest in rating, or else the ladder's next.
    /// Someone with no win at all gets the weakest.
    pub fn well_matched_level(&self, game: Game) -> Level {
        let [weakest, second, ..] = Level::ALL;
        let beaten = Level::ALL.into_iter().rfind(|&level| self.ladder.has(level));
        match (self.rating, beaten) {
            (Some(rating), _) => {
                let gap =
                    |&level: &Level| (villager_ratings::of(game, level) - rating.points()).abs();
                Level::ALL.into_iter().min_by_key(gap).unwrap_or(weakest)
            }
            (None, Some(beaten)) => beaten.next().unwrap_or(beaten),
            (None, None) if self.all.wins > 0 => second,
            (None, None) => weakest,
        }
    }

    pub fn count_against_computer(&mut self, seat: Seat, verdict: Verdict) {
        self.all.count(seat, verdict);
    }

    /// `monday` begins the week in which the game ended.
    pub fn count_against_people(&mut self, seat: Seat, verdict: Verdict, monday: Date) {
        if self.monday.replace(monday) != Some(monday) {
            self.week = Results::default();
        }
        for results in [&mut self.all, &mut self.against_people, &mut self.week] {
            results.count(seat, verdict);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OnlookerStats {
    /// `None` until their first prediction.
    pub seeds: Option<u64>,
    pub games: u32,
    pub calls: u32,
    pub predictions_won: u32,
    pub predictions_lost: u32,
}
