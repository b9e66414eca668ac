//! The knockout format: the loser of each meeting is out.

use super::{Pairing, Seed, Tournament};
use crate::rules::BySeat;

/// One meeting in the bracket. A side is `None` for a bye, or while it is undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub sides: [Option<Seed>; 2],
    pub through: Option<Seed>,
}

impl Tie {
    fn seeds(self) -> Option<BySeat<Seed>> {
        Some(BySeat { first: self.sides[0]?, second: self.sides[1]? })
    }
}

/// The usual bracket order, in which the highest seeds get the byes and meet last.
fn draw(entrants: usize) -> Vec<Option<Seed>> {
    let mut order = vec![0];
    while order.len() < entrants {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.into_iter().map(|seed| (seed < entrants).then_some(seed)).collect()
}

impl Tournament {
    /// Every round, the final last.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        let mut rounds: Vec<Vec<Tie>> = Vec::new();
        let mut field = draw(self.entrants.len());
        while field.len() > 1 {
            let tie = |pair: &[Option<Seed>]| {
                let tie = Tie { sides: [pair[0], pair[1]], through: None };
                let bye = pair[0].or(pair[1]).filter(|_| rounds.is_empty());
                Tie { through: tie.seeds().map_or(bye, |seeds| self.through(seeds)), ..tie }
            };
            let round: Vec<Tie> = field.chunks(2).map(tie).collect();
            field = round.iter().map(|tie| tie.through).collect();
            rounds.push(round);
        }
        rounds
    }

    fn beat_the_other(&self, seeds: BySeat<Seed>) -> Option<Seed> {
        self.games_between(seeds.first, seeds.second).find_map(Pairing::winner)
    }

    /// Where play decided nothing, the higher seed who is still there goes through.
    fn through(&self, seeds: BySeat<Seed>) -> Option<Seed> {
        let precedence = |&seed: &Seed| (self.entrants[seed].withdrawn, seed);
        let by_seed = || std::cmp::min_by_key(seeds.first, seeds.second, precedence);
        let went_on = || {
            let round = self.games_between(seeds.first, seeds.second).next()?.round;
            let mut later = self.pairings.iter().filter(|game| game.round > round);
            later.find_map(|game| {
                [seeds.first, seeds.second].into_iter().find(|&seed| game.seat_of(seed).is_some())
            })
        };
        // Someone who went on and withdrew later must not hand the place back.
        self.is_decided(seeds)
            .then(|| self.beat_the_other(seeds).or_else(went_on).unwrap_or_else(by_seed))
    }

    pub(super) fn knockout_meetings(&self) -> Vec<(usize, BySeat<Seed>)> {
        let rounds = self.bracket().into_iter().enumerate();
        let ties = rounds.flat_map(|(round, ties)| ties.into_iter().map(move |tie| (round, tie)));
        let open = ties.filter(|(_, tie)| tie.through.is_none());
        open.filter_map(|(round, tie)| Some((round, tie.seeds()?))).collect()
    }

    /// A final that play did not decide is shared.
    pub(super) fn champions(&self) -> Vec<Seed> {
        let last = self.bracket().pop().and_then(|round| round.first()?.seeds());
        let Some(seeds) = last else { return Vec::new() };
        self.beat_the_other(seeds).map_or(vec![seeds.first, seeds.second], |seed| vec![seed])
    }
}
