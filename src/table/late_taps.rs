//! Button presses on a board that a move has just made out of date.

use super::Table;
use crate::ids::Revision;
use crate::rules::{Move, Seat};

impl Table {
    /// Whether this press on the board of `revision` repeats a move that `seat` has just played.
    pub fn is_doubled_press(&self, seat: Seat, revision: Revision, mv: Move) -> bool {
        let turns = self.history().played().chunk_by(|one, next| one.seat == next.seat);
        let own = turns.rev().find(|turn| turn[0].seat == seat).unwrap_or_default();
        // The computer may have replied in between.
        (1..=own.len() + 1).contains(&self.revisions_since(revision))
            && own.iter().any(|played| played.mv == mv)
    }

    /// Whether `seat` may still play `mv`, because every move since `revision` is in their turn.
    pub fn is_same_turn(&self, seat: Seat, revision: Revision, mv: Move) -> bool {
        let so_far = self.history().last_turn().iter().filter(|played| played.seat == seat).count();
        self.turn() == Some(seat)
            && (1..=so_far).contains(&self.revisions_since(revision))
            && self.history().check(mv).is_ok()
    }

    fn revisions_since(&self, revision: Revision) -> usize {
        usize::try_from(self.revision.0.saturating_sub(revision.0)).unwrap_or(usize::MAX)
    }
}
