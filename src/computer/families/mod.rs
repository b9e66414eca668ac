//! What the search needs to know about each family of games.

pub mod baifang;
pub mod dalian;
pub mod leapers;
pub mod river;

use super::score::MAX_ESTIMATE;
use super::tuning::{Tally, Term};
use crate::rules::animal_board::rotated;
use crate::rules::board::{Action, Board};
use crate::rules::{Bitboard, Outcome, Side};

pub trait Strategy: Board {
    /// Describes the position from the side to move.
    fn describe(&self, tally: &mut impl Tally);

    /// The squares on which a forcing move may land.
    fn flashpoints(&self) -> Bitboard;

    /// Above zero for a forcing move (a capture, a score or a threat to win): the more, the sooner
    /// it is tried.
    fn urgency(&self, action: Action) -> u8;

    /// The ending, as far as it is worth asking at every node.
    fn ending(&self) -> Option<Outcome> {
        self.immediate_outcome()
    }

    /// Whether one move wins. It may miss a win, but never invents one.
    fn wins_at_once(&self) -> bool {
        false
    }

    /// If the other side threatens to win at once, the squares on which a defence may land.
    fn defences(&self) -> Option<Bitboard> {
        None
    }

    /// Whether a quiet move now would simply hand over the turn.
    fn is_between_turns(&self) -> bool {
        true
    }

    /// Whether `action` counts as progress, and so holds off the draw.
    fn is_progress(&self, action: Action) -> bool;

    /// Whether chance decides what `action` does.
    fn is_gamble(&self, _action: Action) -> bool {
        false
    }

    /// Each position that a gamble may lead to, with its weight. The other player moves there.
    fn chances(&self, _action: Action) -> impl Iterator<Item = (Self, i32)> {
        std::iter::empty()
    }

    #[inline]
    fn estimate(&self, weights: &[i16]) -> i32 {
        let mut sum = WeightedSum { weights, total: 0 };
        self.describe(&mut sum);
        sum.total.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

struct WeightedSum<'a> {
    weights: &'a [i16],
    total: i32,
}

impl Tally for WeightedSum<'_> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, count: i32) {
        debug_assert!(index < term.len, "{} has no weight {index}", term.name);
        self.total += i32::from(self.weights[term.start + index]) * count;
    }
}

/// One side's part in an evaluation.
#[derive(Clone, Copy)]
struct Party {
    side: Side,
    /// What its assets count for the side to move.
    sign: i32,
    /// 0 for the side to move and 1 for the other, for terms where the turn matters.
    waits: usize,
}

impl Party {
    #[inline(always)]
    fn both(turn: Side) -> [Self; 2] {
        [Self { side: turn, sign: 1, waits: 0 }, Self { side: !turn, sign: -1, waits: 1 }]
    }

    /// A square of the 7×9 board as if this side sat at the bottom.
    #[inline(always)]
    fn own_view(self, index: u8) -> usize {
        usize::from(if self.side == Side::White { index } else { rotated(index) })
    }
}

/// The 7×9 board folded along its middle file, to 36 squares.
static FOLDED: [u8; 63] = {
    let mut table = [0; 63];
    let mut index = 0;
    while index < 63 {
        table[index] = (index / 7 * 4 + 3 - (index % 7).abs_diff(3)) as u8;
        index += 1;
    }
    table
};

/// Describes `view` to `tally`, unless its best move is one that the search would not leave to the
/// evaluation. Returns whether it did.
#[cfg(feature = "workshop")]
pub fn quiet_terms(
    view: &crate::rules::View,
    best: crate::rules::Move,
    tally: &mut impl Tally,
) -> bool {
    crate::rules::with_board!(view.family(), board => {
        let is_quiet = view.action(best).is_ok_and(|action| board.urgency(action) == 0)
            && !board.wins_at_once()
            && board.defences().is_none();
        if is_quiet {
            board.describe(tally);
        }
        is_quiet
    })
}
