//! The knockout format: the loser of each meeting is out.

use super::{EntrantId, Pairing, Tournament};
use crate::rules::BySeat;

/// One line of the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Entrant(EntrantId),
    /// A bye, or both of those who played for it are out.
    Nobody,
    Undecided,
}

impl Slot {
    pub fn entrant(self) -> Option<EntrantId> {
        if let Self::Entrant(entrant) = self { Some(entrant) } else { None }
    }
}

/// One meeting in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub sides: [Slot; 2],
    pub through: Slot,
}

impl Tie {
    fn players(self) -> Option<BySeat<EntrantId>> {
        Some(BySeat { first: self.sides[0].entrant()?, second: self.sides[1].entrant()? })
    }
}

/// The usual bracket order, in which the first in the draw get the byes and meet last.
fn draw(entrants: usize) -> Vec<Slot> {
    let mut order = vec![0];
    while order.len() < entrants {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|entrant| [entrant, last - entrant]).collect();
    }
    order
        .into_iter()
        .map(|it| if it < entrants { Slot::Entrant(it) } else { Slot::Nobody })
        .collect()
}

impl Tournament {
    /// Every round, the final last.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        let mut rounds: Vec<Vec<Tie>> = Vec::new();
        let mut field = draw(self.entrants.len());
        while field.len() > 1 {
            let tie = |pair: &[Slot]| {
                let through = match (pair[0], pair[1]) {
                    (Slot::Entrant(first), Slot::Entrant(second)) => {
                        self.through(BySeat { first, second })
                    }
                    (Slot::Nobody, other) | (other, Slot::Nobody) => other,
                    _ => Slot::Undecided,
                };
                Tie { sides: [pair[0], pair[1]], through }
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
    fn through(&self, players: BySeat<EntrantId>) -> Slot {
        if !self.is_decided(players) {
            return Slot::Undecided;
        }
        let both = [players.first, players.second].into_iter();
        let round = self.games_between(players.first, players.second).map(|it| it.round).max();
        // Someone who advanced and withdrew later must not hand the place back.
        let went_on =
            |&entrant: &EntrantId| self.games_of(entrant).any(|it| Some(it.round) > round);
        let through = self.beat_the_other(players).or_else(|| both.clone().find(went_on));
        let by_draw = || both.filter(|&entrant| !self.entrants[entrant].withdrawn).min();
        through.or_else(by_draw).map_or(Slot::Nobody, Slot::Entrant)
    }

    pub(super) fn knockout_meetings(&self) -> Vec<(usize, BySeat<EntrantId>)> {
        let rounds = self.bracket().into_iter().enumerate();
        let ties = rounds.flat_map(|(round, ties)| ties.into_iter().map(move |tie| (round, tie)));
        let open = ties.filter(|(_, tie)| tie.through == Slot::Undecided);
        open.filter_map(|(round, tie)| Some((round, tie.players()?))).collect()
    }

    /// The place of each entrant who has played their last game. Those who go out in one round share
    /// a place, and a final that play did not decide is shared by those who have not withdrawn.
    pub(super) fn knockout_places(&self) -> Vec<(EntrantId, usize)> {
        let mut places = Vec::new();
        for ties in self.bracket().into_iter().rev() {
            for &tie in ties.iter().filter(|tie| tie.through != Slot::Undecided) {
                let winner = tie.players().and_then(|players| self.beat_the_other(players));
                for entrant in tie.sides.into_iter().filter_map(Slot::entrant) {
                    let is_first =
                        winner.map_or(!self.entrants[entrant].withdrawn, |it| it == entrant);
                    if ties.len() == 1 {
                        places.push((entrant, if is_first { 1 } else { 2 }));
                    } else if tie.through != Slot::Entrant(entrant) {
                        places.push((entrant, ties.len() + 1));
                    }
                }
            }
        }
        places.sort_by_key(|&(_, place)| place);
        places
    }
}
