//! Bai Fang's evaluation: nearly complete shapes, and mobility, since blocking the enemy loses.

use super::{Heuristics, Perspective};
use crate::computer::tuning::{Pruning, TermSink, terms};
use crate::rules::baifang::{BaiFang, GRID, NEIGHBOURS, score};
use crate::rules::bitboard::Indices;
use crate::rules::board::{Action, Board};
use crate::rules::{Bitboard, Outcome, Phase, Shape};

pub const PRUNING: Pruning = Pruning { reductions: true, futility: false };

/// Early placing, late placing, lifting, stepping on a crowded board and on an open one.
const STAGES: usize = 5;

terms! {
    /// Having the move, by stage.
    TURN: STAGES,
    /// Each stone still to place or take, by stage.
    IN_HAND: STAGES,
    /// Each stone, by stage and then by its point's symmetry class.
    POINT: STAGES * 6,
    /// The number of stones, once placing is over.
    STONES: 16,
    /// By whose turn it is, whether only three stones are left, then legal steps (up to 7).
    STEPS: 2 * 2 * 8,
    /// Each nearly complete shape, by stage, whose turn it is, kind, then [`ShapeState`].
    SHAPE: STAGES * 2 * 5 * 6,
}

/// How close one side is to completing a shape.
#[derive(Clone, Copy)]
enum ShapeState {
    Made,
    /// One placement or step would complete the shape.
    Ready,
    /// The one missing point is empty, but no stone can step there.
    Open,
    /// An enemy stone is on the one missing point.
    Blocked,
    /// It lacks two points, both empty.
    TwoOpen,
    /// It lacks two points, and an enemy stands on one or both.
    TwoBlocked,
}

static SHAPES: [Shape; 36] = Shape::ALL;

/// The points that the board's symmetries map to each other.
const CLASSES: [Bitboard; 6] = [
    GRID.bitboard("a1 e1 a5 e5"),
    GRID.bitboard("b1 d1 a2 e2 a4 e4 b5 d5"),
    GRID.bitboard("c1 a3 e3 c5"),
    GRID.bitboard("b2 d2 b4 d4"),
    GRID.bitboard("c2 b3 d3 c4"),
    GRID.bitboard("c3"),
];

fn stage(board: &BaiFang) -> usize {
    let empty = board.empty().count();
    match board.phase() {
        Phase::Place => usize::from(empty <= 10),
        Phase::Lift => 2,
        Phase::Step | Phase::Take => 3 + usize::from(empty > 7),
    }
}

/// The shapes that `stones` complete except for at most two points. Uses raw 32-bit words and no
/// branches, so that the compiler vectorises it.
#[inline]
fn nearly_made(stones: Bitboard) -> impl Iterator<Item = Shape> {
    const POINTS: [u32; 36] = {
        let mut points = [0; 36];
        let mut index = 0;
        while index < 36 {
            points[index] = Shape::ALL[index].points().bits() as u32;
            index += 1;
        }
        points
    };
    let without_lowest = |set: u32| set & set.wrapping_sub(1);
    let is_near = |index: usize| {
        u32::from(without_lowest(without_lowest(POINTS[index] & !(stones.bits() as u32))) == 0)
    };
    let low = (0..32).fold(0, |near, index| near | is_near(index).wrapping_neg() & 1 << index);
    let near =
        (32..36).fold(u64::from(low), |near, index| near | u64::from(is_near(index)) << index);
    Indices(near).map(|index| SHAPES[usize::from(index)])
}

#[inline]
fn shape_state(board: &BaiFang, stones: Bitboard, shape: Shape) -> ShapeState {
    let missing = shape.points() & !stones;
    let is_open = missing.is_subset_of(board.empty());
    if missing.is_empty() {
        return ShapeState::Made;
    }
    let movers = NEIGHBOURS[usize::from(missing.lowest())] & stones & !shape.points();
    match (missing.has_at_most(1), is_open) {
        (true, true) if !movers.is_empty() || board.phase() == Phase::Place => ShapeState::Ready,
        (true, true) => ShapeState::Open,
        (true, false) => ShapeState::Blocked,
        (false, true) => ShapeState::TwoOpen,
        (false, false) => ShapeState::TwoBlocked,
    }
}

/// How many legal steps `stones` have.
#[inline]
fn steps(stones: Bitboard, empty: Bitboard) -> usize {
    const FILE_A: Bitboard = GRID.line(0, (0, 1), 5);
    // Two directions share each word, which halves the bit counts.
    let along_ranks = ((stones & !FILE_A) >> 1 & empty) << 32 | stones << 1 & !FILE_A & empty;
    let along_files = (stones >> 5 & empty) << 32 | stones << 5 & empty;
    (along_ranks.count() + along_files.count()) as usize
}

/// Whether the captures due this turn leave the enemy fewer than three stones.
fn takes_win(board: &BaiFang) -> bool {
    board.stones(!board.turn()).count() < 3 + u32::from(board.in_hand())
}

impl Heuristics for BaiFang {
    #[inline]
    fn count_terms(&self, sink: &mut impl TermSink) {
        let stage = stage(self);
        sink.add(TURN, stage, 1);
        if self.phase() != Phase::Step {
            sink.add(IN_HAND, stage, self.in_hand().into());
        }
        for Perspective { side, sign, turn_index } in Perspective::both(self.turn()) {
            let stones = self.stones(side);
            for (class, points) in CLASSES.into_iter().enumerate() {
                sink.add(POINT, stage * 6 + class, sign * (stones & points).count() as i32);
            }
            if self.phase() != Phase::Place {
                let count = stones.count() as usize;
                let row = turn_index * 2 + usize::from(count == 3);
                sink.add(STONES, count.min(15), sign);
                sink.add(STEPS, row * 8 + steps(stones, self.empty()).min(7), sign);
            }
            // While one side takes stones, the other side is the next to step.
            let turn_index = turn_index ^ usize::from(self.phase() == Phase::Take);
            for shape in nearly_made(stones) {
                let row = (stage * 2 + turn_index) * 5 + shape.kind() as usize;
                sink.add(SHAPE, row * 6 + shape_state(self, stones, shape) as usize, sign);
            }
        }
    }

    /// Captures are forcing only if they win. Otherwise the evaluation counts them as `IN_HAND`.
    #[inline]
    fn forcing_squares(&self) -> Bitboard {
        match self.phase() {
            Phase::Place | Phase::Step => {
                let missing = SHAPES.iter().map(|shape| shape.points() & !self.stones(self.turn()));
                missing.fold(
                    Bitboard::EMPTY,
                    |all, set| if set.has_at_most(1) { all | set } else { all },
                )
            }
            Phase::Take if takes_win(self) => Bitboard::ALL,
            Phase::Take | Phase::Lift => Bitboard::EMPTY,
        }
    }

    #[inline]
    fn forcing_priority(&self, action: Action) -> u8 {
        match self.phase() {
            // A placement's source is off the board, so the mask removes no stone for it.
            Phase::Place | Phase::Step => {
                score(self.stones(self.turn()) & !Bitboard::single(action.source), action.to)
            }
            Phase::Take => takes_win(self).into(),
            Phase::Lift => 0,
        }
    }

    #[inline]
    fn quick_outcome(&self) -> Option<Outcome> {
        let is_stuck =
            self.phase() == Phase::Step && steps(self.stones(self.turn()), self.empty()) == 0;
        self.immediate_outcome().or_else(|| is_stuck.then(|| self.no_move_outcome()))
    }

    fn quiet_move_ends_turn(&self) -> bool {
        matches!(self.phase(), Phase::Place | Phase::Step) && self.in_hand() == 1
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.phase() != Phase::Step || self.forcing_priority(action) > 0
    }
}
