//! Move ordering: the hash move, forcing moves, killers, then quiet moves by their history score.

use arrayvec::ArrayVec;

use super::MAX_PLY;
use crate::computer::families::Heuristics;
use crate::rules::board::{Action, MAX_ACTIONS};
use crate::rules::{Bitboard, Side};

/// A quiet move's history score stays within this of zero.
const HISTORY_LIMIT: i32 = 1 << 13;
const KILLER: i32 = 2 * HISTORY_LIMIT + 2;
const FORCING: i32 = KILLER + 1;
const HASH_MOVE: i32 = FORCING + 256;

/// Yields moves best first. Each is packed into an integer with its priority in the high bits, so
/// the next move is the maximum.
pub struct MovePicker(ArrayVec<i32, MAX_ACTIONS>);

impl MovePicker {
    #[inline]
    fn push(&mut self, priority: i32, action: Action) {
        self.0.push(priority << 11 | i32::from(action.source) << 6 | i32::from(action.to));
    }

    /// The forcing moves, or with `defence_squares` every move that lands on one of those squares.
    #[inline]
    pub fn forcing<B: Heuristics>(board: &B, defence_squares: Option<Bitboard>) -> Self {
        let mut picker = Self(ArrayVec::new());
        let squares = defence_squares.unwrap_or_else(|| board.forcing_squares());
        if !squares.is_empty() {
            board.targets(|source, targets| {
                for action in (targets & squares).iter().map(|to| Action { source, to }) {
                    let forcing_priority = board.forcing_priority(action);
                    if forcing_priority > 0 || defence_squares.is_some() {
                        picker.push(forcing_priority.into(), action);
                    }
                }
            });
        }
        picker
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

/// The killer moves of each ply, and history scores by side, source and target.
pub struct MoveHistory {
    killers: [[Option<Action>; 2]; MAX_PLY],
    scores: [[[i16; 64]; 32]; 2],
}

impl MoveHistory {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY], scores: [[[0; 64]; 32]; 2] }
    }

    /// Every legal move, starting with `hash_move`.
    #[inline]
    pub fn picker<B: Heuristics>(
        &self,
        board: &B,
        ply: usize,
        hash_move: Option<Action>,
    ) -> MovePicker {
        let mut picker = MovePicker(ArrayVec::new());
        let (forcing_squares, [killer, older]) = (board.forcing_squares(), self.killers[ply]);
        board.targets(|source, targets| {
            let scores = &self.scores[board.turn() as usize][usize::from(source & 31)];
            for action in targets.iter().map(|to| Action { source, to }) {
                let forcing_priority = if forcing_squares.contains(action.to) {
                    board.forcing_priority(action)
                } else {
                    0
                };
                let priority = match Some(action) {
                    this if this == hash_move => HASH_MOVE,
                    _ if forcing_priority > 0 => FORCING + i32::from(forcing_priority),
                    this if this == killer => KILLER,
                    this if this == older => KILLER - 1,
                    _ => HISTORY_LIMIT + i32::from(scores[usize::from(action.to & 63)]),
                };
                picker.push(priority, action);
            }
        });
        picker
    }

    /// Rewards the quiet move `best` for a beta cutoff, and penalises those tried before it.
    pub fn record_cutoff(
        &mut self,
        side: Side,
        ply: usize,
        depth: i32,
        best: Action,
        failed: &[Action],
    ) {
        if self.killers[ply][0] != Some(best) {
            self.killers[ply] = [Some(best), self.killers[ply][0]];
        }
        let bonus = (depth * depth * 16).min(HISTORY_LIMIT / 4);
        for (action, change) in failed.iter().map(|&action| (action, -bonus)).chain([(best, bonus)])
        {
            let score =
                &mut self.scores[side as usize][usize::from(action.source)][usize::from(action.to)];
            *score += (change - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
        }
    }
}
