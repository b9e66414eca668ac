//! Counts move sequences, the usual check of a move generator against another program.

use std::sync::atomic::{AtomicBool, Ordering};

use super::board::{Action, Board};
use super::{AnyBoard, Position, with_board};

/// Limits the recursion depth. No count this deep could finish anyway.
pub const MAX_PERFT_DEPTH: u8 = 64;

/// How many sequences of `depth` moves there are, ignoring history. `None` if `stop` was set.
pub fn perft(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    if depth == 0 {
        return Some(1);
    }
    match position.view().board() {
        AnyBoard::BaiFang(board) => count_on_board(board, depth, stop),
        AnyBoard::River(board) => count_on_board(board, depth, stop),
        AnyBoard::Leapers(board) => count_on_board(board, depth, stop),
        AnyBoard::Dalian(_) => count_with_deal(position, depth, stop),
    }
}

#[inline(always)]
fn count_leaves(board: &impl Board) -> u64 {
    if board.immediate_outcome().is_some() { 0 } else { board.count_actions().into() }
}

fn count_on_board<B: Board>(board: &B, depth: u8, stop: &AtomicBool) -> Option<u64> {
    if depth == 1 || board.immediate_outcome().is_some() {
        return Some(count_leaves(board));
    }
    if stop.load(Ordering::Relaxed) {
        return None;
    }
    if depth > 2 {
        let actions = board.actions().into_iter();
        return actions.map(|action| count_on_board(&board.after(action), depth - 1, stop)).sum();
    }
    let mut count = 0;
    board.targets(|source, targets| {
        for to in targets {
            count += count_leaves(&board.after(Action { source, to }));
        }
    });
    Some(count)
}

fn count_with_deal(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    let view = position.view();
    if view.outcome.is_some() {
        return Some(0);
    }
    let actions = with_board!(view.board(), board => board.actions());
    if depth == 1 {
        return Some(actions.len() as u64);
    }
    if stop.load(Ordering::Relaxed) {
        return None;
    }
    actions
        .iter()
        .map(|&action| count_with_deal(&position.after_action(action), depth - 1, stop))
        .sum()
}
