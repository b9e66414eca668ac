//! The knockout format: the loser of each meeting is out.

use super::{EntrantId, Pairing, Tournament};
use crate::rules::BySeat;

/// One meeting in the bracket. A side is `None` for a bye, or while it is undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub sides: [Option<EntrantId>; 2],
    pub through: Option<EntrantId>,
}

impl Tie {
    fn players(self) -> Option<BySeat<EntrantId>> {
        Some(BySeat { first: self.sides[0]?, second: self.sides[1]? })
    }
}

/// The usual bracket order, in which the first in the draw get the byes and meet last.
fn draw(entrants: usize) -> Vec<Option<EntrantId>> {
    let mut order = vec![0];
    while order.len() < entrants {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|entrant| [entrant, last - entrant]).collect();
    }
    order.into_iter().map(|entrant| (entrant < entrants).then_some(entrant)).collect()
}

impl Tournament {
    /// Every round, the final last.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        let mut rounds: Vec<Vec<Tie>> = Vec::new();
        let mut field = draw(self.entrants.len());
        while field.len() > 1 {
            let tie = |pair: &[Option<EntrantId>]| {
                let tie = Tie { sides: [pair[0], pair[1]], through: None };
                let bye = pair[0].or(pair[1]).filter(|_| rounds.is_empty());
                Tie { through: tie.players().map_or(bye, |players| self.through(players)), ..tie }
            };
            let round: Vec<Tie> = field.chunks(2).map(tie).collect();
            field = round.iter().map(|tie| tie.through).collect();
            rounds.push(round);
        }
        rounds
    }

    fn beat_the_other(&self, players: BySeat<EntrantId>) -> Option<EntrantId> {
        self.games_between(players.first, players.second).find_map(Pairing::winner)
    }

    /// Who advances. If no game decided it, the earlier in the draw who has not withdrawn.
    fn through(&self, players: BySeat<EntrantId>) -> Option<EntrantId> {
        let precedence = |&entrant: &EntrantId| (self.entrants[entrant].withdrawn, entrant);
        let by_draw = || std::cmp::min_by_key(players.first, players.second, precedence);
        let went_on = || {
            let round = self.games_between(players.first, players.second).next()?.round;
            let mut later = self.pairings.iter().filter(|game| game.round > round);
            later.find_map(|game| {
                [players.first, players.second]
                    .into_iter()
                    .find(|&entrant| game.seat_of(entrant).is_some())
            })
        };
        // Someone who advanced and withdrew later must not hand the place back.
        self.is_decided(players)
            .then(|| self.beat_the_other(players).or_else(went_on).unwrap_or_else(by_draw))
    }

    pub(super) fn knockout_meetings(&self) -> Vec<(usize, BySeat<EntrantId>)> {
        let rounds = self.bracket().into_iter().enumerate();
        let ties = rounds.flat_map(|(round, ties)| ties.into_iter().map(move |tie| (round, tie)));
        let open = ties.filter(|(_, tie)| tie.through.is_none());
        open.filter_map(|(round, tie)| Some((round, tie.players()?))).collect()
    }

    /// A final that play did not decide is shared.
    pub(super) fn champions(&self) -> Vec<EntrantId> {
        let last = self.bracket().pop().and_then(|round| round.first()?.players());
        let Some(players) = last else { return Vec::new() };
        self.beat_the_other(players)
            .map_or(vec![players.first, players.second], |entrant| vec![entrant])
    }
}
