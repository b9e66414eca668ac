//! Move ordering: the table's move, forcing moves, killers, then quiet moves by their record.

use arrayvec::ArrayVec;

use super::MAX_PLY;
use crate::computer::families::Strategy;
use crate::rules::board::{Action, MAX_ACTIONS};
use crate::rules::{Bitboard, Side};

/// A quiet move's record stays within this of zero.
const RECORD_LIMIT: i32 = 1 << 13;
const KILLER: i32 = 2 * RECORD_LIMIT + 2;
const FORCING: i32 = KILLER + 1;
const FIRST: i32 = FORCING + 256;

/// Moves that come out best first. Each is packed under its priority, so finding the next is a
/// plain maximum.
pub struct Queue(ArrayVec<i32, MAX_ACTIONS>);

impl Queue {
    #[inline]
    fn push(&mut self, priority: i32, action: Action) {
        self.0.push(priority << 11 | i32::from(action.source) << 6 | i32::from(action.to));
    }

    /// The forcing moves, or with `defences` every move that lands on one of those squares.
    #[inline]
    pub fn forcing<B: Strategy>(board: &B, defences: Option<Bitboard>) -> Self {
        let mut queue = Self(ArrayVec::new());
        let squares = defences.unwrap_or_else(|| board.flashpoints());
        if !squares.is_empty() {
            board.targets(|source, targets| {
                for action in (targets & squares).iter().map(|to| Action { source, to }) {
                    let urgency = board.urgency(action);
                    if urgency > 0 || defences.is_some() {
                        queue.push(urgency.into(), action);
                    }
                }
            });
        }
        queue
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Action> {
        let best = self.0.iter().copied().max()?;
        self.0.swap_remove(self.0.iter().position(|&packed| packed == best)?);
        Some(Action { source: (best >> 6 & 31) as u8, to: (best & 63) as u8 })
    }
}

/// What the search has learnt about quiet moves.
pub struct Experience {
    killers: [[Option<Action>; 2]; MAX_PLY],
    records: [[[i16; 64]; 32]; 2],
}

impl Experience {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], records: [[[0; 64]; 32]; 2] }
    }

    /// Every move, with `first` first.
    #[inline]
    pub fn queue<B: Strategy>(&self, board: &B, ply: usize, first: Option<Action>) -> Queue {
        let mut queue = Queue(ArrayVec::new());
        let (flashpoints, [killer, older]) = (board.flashpoints(), self.killers[ply]);
        board.targets(|source, targets| {
            let records = &self.records[board.turn() as usize][usize::from(source & 31)];
            for action in targets.iter().map(|to| Action { source, to }) {
                let urgency =
                    if flashpoints.contains(action.to) { board.urgency(action) } else { 0 };
                let priority = match Some(action) {
                    this if this == first => FIRST,
                    _ if urgency > 0 => FORCING + i32::from(urgency),
                    this if this == killer => KILLER,
                    this if this == older => KILLER - 1,
                    _ => RECORD_LIMIT + i32::from(records[usize::from(action.to & 63)]),
                };
                queue.push(priority, action);
            }
        });
        queue
    }

    /// Notes that the quiet move `best` refuted a line after those in `failed` did not.
    pub fn reward(&mut self, side: Side, ply: usize, depth: i32, best: Action, failed: &[Action]) {
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        let bonus = (depth * depth * 16).min(RECORD_LIMIT / 4);
        for (action, change) in failed.iter().map(|&action| (action, -bonus)).chain([(best, bonus)])
        {
            let record = &mut self.records[side as usize][usize::from(action.source)]
                [usize::from(action.to)];
            *record += (change - i32::from(*record) * bonus / RECORD_LIMIT) as i16;
        }
    }
}
