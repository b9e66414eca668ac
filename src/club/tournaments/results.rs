//! Who has won, in any format, and what each entrant is to be told of it.

use super::{EntrantId, Format, Pairing, Score, Stage, Summons, Tournament};
use crate::ids::ChannelId;

impl Tournament {
    pub(super) fn games_of(&self, entrant: EntrantId) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.pairings.iter().filter(move |game| game.seat_of(entrant).is_some())
    }

    /// Whether they have ever pressed Ready.
    pub fn has_come(&self, entrant: EntrantId) -> bool {
        let came_to = |game: &Pairing| game.seat_of(entrant).is_some_and(|seat| game.ready[seat]);
        self.games_of(entrant).any(|game| game.table.is_some() || came_to(game))
    }

    pub fn has_scored(&self, entrant: EntrantId) -> bool {
        self.games_of(entrant)
            .any(|game| game.seat_of(entrant).and_then(|it| game.half_points(it)) > Some(0))
    }

    /// The places that can no longer change, best first. Whoever never came has none, and nobody
    /// is first with no points.
    pub fn final_places(&self) -> Vec<(EntrantId, usize)> {
        let mut places = match (self.format, self.stage) {
            (Format::Knockout, Stage::Playing | Stage::Finished) => self.knockout_places(),
            (Format::RoundRobin, Stage::Finished) => self.places(),
            (Format::Arena, Stage::Finished) => {
                self.arena_standings().into_iter().map(|row| (row.entrant, row.place)).collect()
            }
            _ => Vec::new(),
        };
        places.retain(|&(it, place)| self.has_come(it) && (place > 1 || self.has_scored(it)));
        places
    }

    /// One winner, or those who share first place. Empty until the end.
    pub fn winners(&self) -> Vec<EntrantId> {
        let first = self.final_places().into_iter().filter(|&(_, place)| place == 1);
        first.map(|(entrant, _)| entrant).collect()
    }

    /// Where they are likely to be looking: their latest thread, or else the channel.
    pub fn channel_of(&self, entrant: EntrantId) -> ChannelId {
        let mut called = self.games_of(entrant).filter(|game| game.summons == Summons::Made);
        called.next_back().and_then(|game| game.thread).unwrap_or(self.place.channel)
    }

    /// The round that is being played, from 0. In a knockout rounds overlap, and this is the earliest.
    pub fn round(&self) -> Option<usize> {
        let open = self.pairings.iter().filter(|game| game.result.is_none());
        let has_rounds = self.stage == Stage::Playing && self.format != Format::Arena;
        open.map(|game| game.round).min().filter(|_| has_rounds)
    }

    /// Those who are still in, and have no game in this round: they have a bye, or their opponent
    /// had left.
    pub fn resting(&self) -> Vec<EntrantId> {
        let Some(round) = self.round() else { return Vec::new() };
        let out = self.final_places();
        let is_played = |game: &Pairing| {
            game.round >= round
                && (game.summons != Summons::Due
                    || !matches!(game.result, Some(Score::Walkover(_))))
        };
        let is_resting = |&entrant: &EntrantId| {
            !self.entrants[entrant].withdrawn
                && out.iter().all(|&(it, _)| it != entrant)
                && !self.games_of(entrant).any(is_played)
        };
        (0..self.entrants.len()).filter(is_resting).collect()
    }
}
