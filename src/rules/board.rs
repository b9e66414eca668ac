//! The trait through which the search plays every game.

use arrayvec::ArrayVec;

use super::{Bitboard, Move, Outcome, Side};

/// A move packed into two bytes. [`Board::decode`] on the same position gives the [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    /// What moves: a number below 32, whose meaning depends on the board type.
    pub source: u8,
    /// The index of the target square.
    pub to: u8,
}

/// The most moves in any position: eight kinds of card to drop on sixteen squares.
pub const MAX_ACTIONS: usize = 128;

pub type Actions = ArrayVec<Action, MAX_ACTIONS>;

/// A position without its history or hidden cards. No method allocates.
pub trait Board: Copy {
    fn turn(&self) -> Side;

    /// Calls `visit` with each source and its targets. It does not check whether the game is over.
    fn targets(&self, visit: impl FnMut(u8, Bitboard));

    /// Plays an action that [`Board::targets`] gave.
    fn apply(&mut self, action: Action);

    /// The same position with the other side to move.
    fn with_turn_passed(&self) -> Self;

    /// The outcome, if it can be seen from the pieces alone, without generating moves.
    fn immediate_outcome(&self) -> Option<Outcome>;

    /// The outcome of the game when the side to move has no legal move.
    fn no_move_outcome(&self) -> Outcome;

    /// A hash of the position.
    fn key(&self) -> u64;

    fn decode(&self, action: Action) -> Move;

    #[inline]
    fn actions(&self) -> Actions {
        let mut actions = Actions::new();
        self.targets(|source, targets| {
            for to in targets {
                actions.push(Action { source, to });
            }
        });
        actions
    }

    #[inline]
    fn count_actions(&self) -> u32 {
        let mut count = 0;
        self.targets(|_, targets| count += targets.count());
        count
    }

    #[inline]
    fn after(&self, action: Action) -> Self {
        let mut next = *self;
        next.apply(action);
        next
    }

    /// The outcome, if any, ignoring repetition and the move limits.
    fn outcome(&self) -> Option<Outcome> {
        self.immediate_outcome().or_else(|| {
            let mut any = Bitboard::EMPTY;
            self.targets(|_, targets| any |= targets);
            any.is_empty().then(|| self.no_move_outcome())
        })
    }
}

/// Mixes a word into a hash. For a given `hash`, no two words give the same result.
#[inline]
pub fn mix_hash(hash: u64, word: u64) -> u64 {
    let mut mixed = (hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
