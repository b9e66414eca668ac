//! Exhaustive search of a Bai Fang placing turn, in which each shape earns more stones to place.

use std::collections::HashMap;

use crate::rules::baifang::BaiFang;
use crate::rules::board::Board;
use crate::rules::{AnyBoard, Move, Phase, Side, View};

/// The most stones that `side` can still place in this turn. 0 unless it is placing.
pub fn most_stones(view: &View, side: Side) -> u8 {
    let AnyBoard::BaiFang(board) = view.board() else { return 0 };
    search(board, side, &mut HashMap::new())
}

/// The placements after which the side to move can still place the most stones.
pub fn best_placements(view: &View) -> Vec<Move> {
    let AnyBoard::BaiFang(board) = view.board() else { return Vec::new() };
    let (side, mut known) = (board.turn(), HashMap::new());
    let most = search(board, side, &mut known);
    let actions = board.actions().into_iter();
    let best = actions.filter(|&action| 1 + search(&board.after(action), side, &mut known) == most);
    best.map(|action| board.decode(action)).collect()
}

fn search(board: &BaiFang, side: Side, known: &mut HashMap<BaiFang, u8>) -> u8 {
    if board.turn() != side || board.phase() != Phase::Place {
        return 0;
    }
    if let Some(&most) = known.get(board) {
        return most;
    }
    let lengths = board.actions().into_iter().map(|it| 1 + search(&board.after(it), side, known));
    let most = lengths.max().unwrap_or(0);
    known.insert(*board, most);
    most
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::rules::samples::play_from;

    #[test]
    fn a_chain_is_followed_to_its_end_and_a_spare_stone_is_invested() {
        for (position, most, best) in [
            ("5/5/5/5/5 b step 1", 0, ""),
            ("2s2/Ss1s1/1SSs1/sS1SS/2s2 w place 1", 4, "c2"),
            // Neither stone scores alone, and together they make a square.
            ("sssss/sssss/sssss/SSs2/2s2 w place 2", 3, "a1 b1"),
        ] {
            let state = play_from(Game::BaiFang, position, "");
            let view = state.history().view();
            let found: Vec<_> = best_placements(view).iter().map(Move::to_string).collect();
            assert_eq!((most_stones(view, Side::White), found.join(" ").as_str()), (most, best));
        }
    }
}
