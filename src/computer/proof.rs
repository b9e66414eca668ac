//! A plain exhaustive search for short forced wins. It ignores repetition. It shares no code with
//! the main search, so that tests can check that search against it.

use crate::rules::board::Board;
use crate::rules::{AnyBoard, Side, View};

/// Whether `side` can force a win within `turns` of its own turns, counting a turn in progress. A
/// defender's move that loses at once counts as one more turn. Always false in Dalian.
pub fn wins_within(view: &View, side: Side, turns: u8) -> bool {
    match view.board() {
        AnyBoard::BaiFang(board) => wins(board, side, turns),
        AnyBoard::River(board) => wins(board, side, turns),
        AnyBoard::Leapers(board) => wins(board, side, turns),
        AnyBoard::Dalian(_) => false,
    }
}

fn wins<B: Board>(board: &B, side: Side, turns: u8) -> bool {
    if let Some(outcome) = board.outcome() {
        return outcome.winner == Some(side);
    }
    if turns == 0 {
        return false;
    }
    let mut next = board.actions().into_iter().map(|action| board.after(action));
    if board.turn() == side {
        next.any(|next| wins(&next, side, turns - u8::from(next.turn() != side)))
    } else {
        next.all(|next| wins(&next, side, turns))
    }
}
