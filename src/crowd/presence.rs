//! Who stands round a board, and which remarks are still drawn.

use super::Remark;
use crate::commentary::Villager;
use crate::figure::{Figure, Reaction};
use crate::ids::{PersonId, Revision};
use crate::rules::{BySeat, History, Move};
use crate::table::Participant;
use crate::time::Timestamp;

/// An onlooker leaves the picture after this many moves of silence.
const PRESENT_FOR_MOVES: usize = 16;

/// The crowd at one table, as the channel may see it.
#[derive(Clone, Debug, Default)]
pub struct CrowdSnapshot {
    pub presence: Presence,
    /// Each person's latest remark that is still drawn, newest first, and then the villagers'.
    pub remarks: Vec<Remark>,
    /// The cheers that are still drawn, newest first.
    pub cheers: Vec<Cheer>,
    /// Suggestions, or on the village's turn its votes: the most wanted first.
    pub suggestions: Vec<(Move, u32)>,
    /// Who suggested the move just played.
    pub callers: Vec<String>,
    /// Whether onlookers may still stake seeds.
    pub takes_stakes: bool,
    /// The melon seeds on each seat.
    pub staked_seeds: BySeat<u64>,
    pub vote_closes_at: Option<Timestamp>,
    /// Empty if the server has sent them home.
    pub villagers: Vec<(Villager, Reaction)>,
}

/// Someone in the crowd.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Onlooker {
    /// Tells apart two people with the same name. `None` in a record.
    pub id: Option<PersonId>,
    pub name: String,
    pub figure: Option<Figure>,
}

/// A reaction to the board.
#[derive(Clone, Debug)]
pub struct Cheer {
    pub by: Onlooker,
    pub emoji: String,
}

#[derive(Clone, Debug, Default)]
pub struct Presence {
    /// The latest to take part first, and no more than [`Presence::LISTED`].
    pub people: Vec<Onlooker>,
    pub total: usize,
}

impl Presence {
    pub const LISTED: usize = 24;
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub by: Participant,
    pub revision: Revision,
    /// How many moves had been played.
    pub after: usize,
    pub mv: Move,
    /// The player then made that move.
    pub called: bool,
}

/// The move number from which an onlooker must have taken part in order to be drawn.
pub fn present_since(history: &History) -> usize {
    history.len().saturating_sub(PRESENT_FOR_MOVES)
}

/// The move number from which remarks and cheers are drawn. Each lasts one turn of each side,
/// or until the game is over.
pub fn remarks_shown_since(history: &History, is_over: bool) -> usize {
    if is_over {
        return history.len();
    }
    let earlier = &history.played()[..history.len() - history.last_turn().len()];
    let last_seat = earlier.last().map(|played| played.seat);
    earlier.iter().rposition(|played| Some(played.seat) != last_seat).map_or(0, |index| index + 1)
}

/// Counts each move, the most named first. Of equals, the one named earliest leads.
pub fn tally(moves: impl IntoIterator<Item = Move>) -> Vec<(Move, u32)> {
    let mut counts: Vec<(Move, u32)> = Vec::new();
    for mv in moves {
        match counts.iter_mut().find(|(counted, _)| *counted == mv) {
            Some((_, count)) => *count += 1,
            None => counts.push((mv, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
