//! Glicko-2 ratings, one for each game in each server.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::record::Verdict;
use crate::rules::{BySeat, Seat};
use crate::time::Timestamp;

/// A rating grows less certain with each of these that passes with no rated game.
const PERIOD: Duration = Duration::from_secs(7 * 86_400);
const ESTABLISHED_DEVIATION: f64 = 110.0;
const FIXED_DEVIATION: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub rated_at: Timestamp,
}

impl Rating {
    pub fn newcomer(now: Timestamp) -> Self {
        Self::from_glicko(Glicko2Rating::new(), now)
    }

    /// A rating that is taken as known, such as a villager's.
    pub fn fixed(points: i32, now: Timestamp) -> Self {
        Self { value: points.into(), deviation: FIXED_DEVIATION, ..Self::newcomer(now) }
    }

    fn from_glicko(glicko: Glicko2Rating, rated_at: Timestamp) -> Self {
        let Glicko2Rating { rating: value, deviation, volatility } = glicko;
        Self { value, deviation, volatility, rated_at }
    }

    fn at(self, now: Timestamp) -> Glicko2Rating {
        let Self { value: rating, deviation, volatility, rated_at } = self;
        let periods = now.since(rated_at).as_secs() / PERIOD.as_secs();
        let glicko = Glicko2Rating { rating, deviation, volatility };
        (0..periods).fold(glicko, |glicko, _| decay_deviation(&glicko))
    }

    fn after(self, games: &[(Self, Outcomes)], now: Timestamp) -> Self {
        let games: Vec<_> = games.iter().map(|&(other, result)| (other.at(now), result)).collect();
        Self::from_glicko(glicko2_rating_period(&self.at(now), &games, &Glicko2Config::new()), now)
    }

    pub fn points(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > ESTABLISHED_DEVIATION
    }
}

pub fn rate(before: BySeat<Rating>, verdict: Verdict, now: Timestamp) -> BySeat<Rating> {
    BySeat::from_fn(|seat: Seat| {
        let result = match verdict {
            Verdict::Drawn => Outcomes::DRAW,
            Verdict::Won(winner) if winner == seat => Outcomes::WIN,
            Verdict::Won(_) => Outcomes::LOSS,
        };
        before[seat].after(&[(before[!seat], result)], now)
    })
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Timestamp = Timestamp(0);

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating { value, deviation, volatility: 0.06, rated_at: START }
    }

    #[test]
    fn matches_the_worked_example_in_glickmans_paper() {
        let games = [
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = rating(1500.0, 200.0).after(&games, START);
        assert!((after.value - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_long_absence_makes_a_rating_move_faster() {
        let equals = BySeat::from_fn(|_| rating(1500.0, 60.0));
        let gain = |now| rate(equals, Verdict::Won(Seat::First), now).first.value - 1500.0;
        assert!(gain(START + 100 * PERIOD) > 2.0 * gain(START));
    }
}
