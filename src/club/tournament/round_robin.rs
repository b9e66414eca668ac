//! The round-robin format: everyone meets everyone once.

use std::cmp::Reverse;

use super::{Seed, Tournament};
use crate::rules::BySeat;

/// One round by the circle method. With an odd number, one entrant sits out each round.
fn round(entrants: usize, round: usize) -> impl Iterator<Item = BySeat<Seed>> {
    let circle = entrants.next_multiple_of(2) - 1;
    let meetings = (0..=circle / 2).map(move |step| {
        let a = (round + step) % circle;
        let b = if step == 0 { circle } else { (round + circle - step) % circle };
        // Alternating keeps everyone's first and second seats within one of even.
        let swapped = if step == 0 { round % 2 == 1 } else { step % 2 == 1 };
        if swapped { BySeat { first: b, second: a } } else { BySeat { first: a, second: b } }
    });
    meetings.filter(move |seeds| seeds.first < entrants && seeds.second < entrants)
}

impl Tournament {
    pub(super) fn round_robin_meetings(&self) -> Vec<(usize, BySeat<Seed>)> {
        let entrants = self.entrants.len();
        let open = |number| {
            let open = round(entrants, number).filter(|&seeds| !self.is_decided(seeds));
            open.map(|seeds| (number, seeds)).collect::<Vec<_>>()
        };
        let rounds = 0..entrants.next_multiple_of(2) - 1;
        rounds.map(open).find(|meetings| !meetings.is_empty()).unwrap_or_default()
    }

    /// What `seed` scored against `other`, in half points, if their latest game had a result.
    pub fn half_points_against(&self, seed: Seed, other: Seed) -> Option<u32> {
        let game = self.games_between(seed, other).last().filter(|_| seed != other)?;
        game.half_points(game.seat_of(seed)?)
    }

    pub fn half_points(&self, seed: Seed) -> u32 {
        (0..self.entrants.len()).filter_map(|other| self.half_points_against(seed, other)).sum()
    }

    /// Each entrant's place, best first: by points, then by points among those who are level.
    pub fn places(&self) -> Vec<(Seed, usize)> {
        let seeds = 0..self.entrants.len();
        let points: Vec<u32> = seeds.clone().map(|seed| self.half_points(seed)).collect();
        let merit = |seed: Seed| {
            let level = seeds.clone().filter(|&other| points[other] == points[seed]);
            let among: u32 = level.filter_map(|other| self.half_points_against(seed, other)).sum();
            Reverse((points[seed], among))
        };
        let merits: Vec<_> = seeds.clone().map(merit).collect();
        let place = |seed: Seed| 1 + merits.iter().filter(|&&other| other < merits[seed]).count();
        let mut places: Vec<_> = seeds.map(|seed| (seed, place(seed))).collect();
        places.sort_by_key(|&(_, place)| place);
        places
    }
}
