//! The round-robin format: everyone meets everyone once.

use std::cmp::Reverse;

use super::{EntrantId, Tournament};
use crate::rules::BySeat;

/// One round by the circle method. With an odd number, one entrant sits out each round.
fn round(entrants: usize, round: usize) -> impl Iterator<Item = BySeat<EntrantId>> {
    let circle = entrants.next_multiple_of(2) - 1;
    let meetings = (0..=circle / 2).map(move |step| {
        let a = (round + step) % circle;
        let b = if step == 0 { circle } else { (round + circle - step) % circle };
        // Alternating keeps everyone's first and second seats within one of even.
        let swapped = if step == 0 { round % 2 == 1 } else { step % 2 == 1 };
        if swapped { BySeat { first: b, second: a } } else { BySeat { first: a, second: b } }
    });
    meetings.filter(move |players| players.first < entrants && players.second < entrants)
}

impl Tournament {
    pub(super) fn round_robin_meetings(&self) -> Vec<(usize, BySeat<EntrantId>)> {
        let entrants = self.entrants.len();
        let open = |number| {
            let open = round(entrants, number).filter(|&players| !self.is_decided(players));
            open.map(|players| (number, players)).collect::<Vec<_>>()
        };
        let rounds = 0..entrants.next_multiple_of(2) - 1;
        rounds.map(open).find(|meetings| !meetings.is_empty()).unwrap_or_default()
    }

    /// What `entrant` scored against `other`, in half points, if their latest game had a result.
    pub fn half_points_against(&self, entrant: EntrantId, other: EntrantId) -> Option<u32> {
        let game = self.games_between(entrant, other).last().filter(|_| entrant != other)?;
        game.half_points(game.seat_of(entrant)?)
    }

    pub fn half_points(&self, entrant: EntrantId) -> u32 {
        (0..self.entrants.len()).filter_map(|other| self.half_points_against(entrant, other)).sum()
    }

    /// Each entrant's place, best first: by points, then by points among those who are level.
    pub fn places(&self) -> Vec<(EntrantId, usize)> {
        let all = 0..self.entrants.len();
        let points: Vec<u32> = all.clone().map(|entrant| self.half_points(entrant)).collect();
        let merit = |entrant: EntrantId| {
            let level = all.clone().filter(|&other| points[other] == points[entrant]);
            let among: u32 =
                level.filter_map(|other| self.half_points_against(entrant, other)).sum();
            Reverse((points[entrant], among))
        };
        let merits: Vec<_> = all.clone().map(merit).collect();
        let place = |entrant: EntrantId| {
            1 + merits.iter().filter(|&&other| other < merits[entrant]).count()
        };
        let mut places: Vec<_> = all.map(|entrant| (entrant, place(entrant))).collect();
        places.sort_by_key(|&(_, place)| place);
        places
    }
}
