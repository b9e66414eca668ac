//! What the search needs to know about each family of games.

pub mod baifang;
pub mod dalian;
pub mod leapers;
pub mod river;

use super::score::MAX_EVALUATION;
use super::tuning::{Term, TermSink};
use crate::rules::animal_board::rotated;
use crate::rules::board::{Action, Board};
use crate::rules::{Bitboard, Outcome, Side};

/// A family's evaluation, and its hints for move ordering and quiescence.
pub trait Heuristics: Board {
    /// Passes each evaluation feature's count to `sink`, from the view of the side to move.
    fn count_terms(&self, sink: &mut impl TermSink);

    /// The squares on which a forcing move may land.
    fn forcing_squares(&self) -> Bitboard;

    /// Above zero for a forcing move (a capture, a shape or a threat to win). Higher goes first.
    fn forcing_priority(&self, action: Action) -> u8;

    /// The outcomes that are cheap enough to check at every node.
    fn quick_outcome(&self) -> Option<Outcome> {
        self.immediate_outcome()
    }

    /// Whether the side to move can win in one move. May miss a win, but never reports a false one.
    fn has_win_in_one(&self) -> bool {
        false
    }

    /// If the other side threatens to win at once, the squares on which a defence may land.
    fn defence_squares(&self) -> Option<Bitboard> {
        None
    }

    /// Whether a quiet move here ends the turn, which futility pruning assumes.
    fn quiet_move_ends_turn(&self) -> bool {
        true
    }

    /// Whether `action` counts as progress, which resets the count of quiet moves.
    fn is_progress(&self, action: Action) -> bool;

    /// Whether chance decides what `action` does.
    fn is_chance_move(&self, _action: Action) -> bool {
        false
    }

    /// Each position that a chance move may lead to, with its weight. The other player moves there.
    fn chance_outcomes(&self, _action: Action) -> impl Iterator<Item = (Self, i32)> {
        std::iter::empty()
    }

    /// The static evaluation, for the side to move.
    #[inline]
    fn evaluate(&self, weights: &[i16]) -> i32 {
        let mut sum = WeightedSum { weights, total: 0 };
        self.count_terms(&mut sum);
        sum.total.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

struct WeightedSum<'a> {
    weights: &'a [i16],
    total: i32,
}

impl TermSink for WeightedSum<'_> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        debug_assert!(index < term.len, "{} has no weight {index}", term.name);
        self.total += i32::from(self.weights[term.start + index]) * count;
    }
}

/// One side, relative to the side to move.
#[derive(Clone, Copy)]
struct Perspective {
    side: Side,
    /// 1 for the side to move, and -1 for the other.
    sign: i32,
    /// 0 for the side to move and 1 for the other, for terms where the turn matters.
    turn_index: usize,
}

impl Perspective {
    #[inline(always)]
    fn both(turn: Side) -> [Self; 2] {
        [Self { side: turn, sign: 1, turn_index: 0 }, Self { side: !turn, sign: -1, turn_index: 1 }]
    }

    /// A square of the 7×9 board as if this side sat at the bottom.
    #[inline(always)]
    fn relative_square(self, index: u8) -> usize {
        usize::from(if self.side == Side::White { index } else { rotated(index) })
    }
}

/// Maps the 7×9 board to 36 squares, so that mirrored squares share a weight.
static FOLDED_SQUARES: [u8; 63] = {
    let mut table = [0; 63];
    let mut index = 0;
    while index < 63 {
        table[index] = (index / 7 * 4 + 3 - (index % 7).abs_diff(3)) as u8;
        index += 1;
    }
    table
};

/// If the position is quiet, passes its feature counts to `sink` and returns true. Quiet means that
/// `best` is not forcing and neither side is one move from a win.
#[cfg(feature = "workshop")]
pub fn count_terms_if_quiet(
    view: &crate::rules::View,
    best: crate::rules::Move,
    sink: &mut impl TermSink,
) -> bool {
    crate::rules::with_board!(view.board(), board => {
        let is_quiet = view.action(best).is_ok_and(|action| board.forcing_priority(action) == 0)
            && !board.has_win_in_one()
            && board.defence_squares().is_none();
        if is_quiet {
            board.count_terms(sink);
        }
        is_quiet
    })
}
