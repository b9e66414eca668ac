//! Bai Fang: shapes that are nearly made, and room to step, since smothering the enemy loses.

use super::{Party, Strategy};
use crate::computer::tuning::{Pruning, Tally, terms};
use crate::rules::baifang::{BaiFang, GRID, NEIGHBOURS, score};
use crate::rules::bitboard::Indices;
use crate::rules::board::{Action, Board};
use crate::rules::{Bitboard, Outcome, Phase, Shape};

pub const PRUNING: Pruning = Pruning { reductions: true, futility: false };

/// Early placing, late placing, lifting, stepping on a crowded board and on an open one.
const STAGES: usize = 5;

terms! {
    /// By stage.
    TURN: STAGES,
    /// Each stone still to place or take, by stage.
    IN_HAND: STAGES,
    /// By stage, then the point's class under the board's symmetry.
    POINT: STAGES * 6,
    /// From the full board on, by the number of stones.
    STONES: 16,
    /// By turn, whether the side is down to three stones, then its steps (up to 7).
    STEPS: 2 * 2 * 8,
    /// By stage, turn, kind of shape, then its [`Progress`].
    SHAPE: STAGES * 2 * 5 * 6,
}

/// How near one side is to a shape.
#[derive(Clone, Copy)]
enum Progress {
    Made,
    /// A placement or a step would make it.
    Ready,
    /// Its last point is empty, but no stone can step there.
    Open,
    /// An enemy stands on its last point.
    Blocked,
    /// It lacks two points, both empty.
    TwoOpen,
    /// It lacks two points, and an enemy stands on one or both.
    TwoBlocked,
}

static SHAPES: [Shape; 36] = Shape::ALL;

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

/// The shapes that `stones` fill but for at most two points. The test uses raw 32-bit words and no
/// branches, so that the compiler vectorises it.
#[inline]
fn within_two(stones: Bitboard) -> impl Iterator<Item = Shape> {
    const POINTS: [u32; 36] = {
        let mut points = [0; 36];
        let mut index = 0;
        while index < 36 {
            points[index] = Shape::ALL[index].points().bits() as u32;
            index += 1;
        }
        points
    };
    let less_one = |set: u32| set & set.wrapping_sub(1);
    let is_near =
        |index: usize| u32::from(less_one(less_one(POINTS[index] & !(stones.bits() as u32))) == 0);
    let low = (0..32).fold(0, |near, index| near | is_near(index).wrapping_neg() & 1 << index);
    let near =
        (32..36).fold(u64::from(low), |near, index| near | u64::from(is_near(index)) << index);
    Indices(near).map(|index| SHAPES[usize::from(index)])
}

#[inline]
fn progress(board: &BaiFang, stones: Bitboard, shape: Shape) -> Progress {
    let lacking = shape.points() & !stones;
    let is_open = lacking.is_subset_of(board.empty());
    if lacking.is_empty() {
        return Progress::Made;
    }
    let feeders = NEIGHBOURS[usize::from(lacking.lowest())] & stones & !shape.points();
    match (lacking.has_at_most(1), is_open) {
        (true, true) if !feeders.is_empty() || board.phase() == Phase::Place => Progress::Ready,
        (true, true) => Progress::Open,
        (true, false) => Progress::Blocked,
        (false, true) => Progress::TwoOpen,
        (false, false) => Progress::TwoBlocked,
    }
}

/// How many steps `stones` have.
#[inline]
fn steps(stones: Bitboard, empty: Bitboard) -> usize {
    const FILE_A: Bitboard = GRID.line(0, (0, 1), 5);
    // Two directions share each word, which halves the bit counts.
    let along_ranks = ((stones & !FILE_A) >> 1 & empty) << 32 | stones << 1 & !FILE_A & empty;
    let along_files = (stones >> 5 & empty) << 32 | stones << 5 & empty;
    (along_ranks.count() + along_files.count()) as usize
}

/// Whether the takes in hand leave the enemy fewer than three stones.
fn takes_finish(board: &BaiFang) -> bool {
    board.stones(!board.turn()).count() < 3 + u32::from(board.in_hand())
}

impl Strategy for BaiFang {
    #[inline]
    fn describe(&self, tally: &mut impl Tally) {
        let stage = stage(self);
        tally.add(TURN, stage, 1);
        if self.phase() != Phase::Step {
            tally.add(IN_HAND, stage, self.in_hand().into());
        }
        for Party { side, sign, waits } in Party::both(self.turn()) {
            let stones = self.stones(side);
            for (class, points) in CLASSES.into_iter().enumerate() {
                tally.add(POINT, stage * 6 + class, sign * (stones & points).count() as i32);
            }
            if self.phase() != Phase::Place {
                let count = stones.count() as usize;
                let row = waits * 2 + usize::from(count == 3);
                tally.add(STONES, count.min(15), sign);
                tally.add(STEPS, row * 8 + steps(stones, self.empty()).min(7), sign);
            }
            // A side that is taking has made its step, and the other steps next.
            let waits = waits ^ usize::from(self.phase() == Phase::Take);
            for shape in within_two(stones) {
                let row = (stage * 2 + waits) * 5 + shape.kind() as usize;
                tally.add(SHAPE, row * 6 + progress(self, stones, shape) as usize, sign);
            }
        }
    }

    /// Takes are left to the evaluation, which counts those in hand, unless they end the game.
    #[inline]
    fn flashpoints(&self) -> Bitboard {
        match self.phase() {
            Phase::Place | Phase::Step => {
                let lacking = SHAPES.iter().map(|shape| shape.points() & !self.stones(self.turn()));
                lacking.fold(
                    Bitboard::EMPTY,
                    |all, set| if set.has_at_most(1) { all | set } else { all },
                )
            }
            Phase::Take if takes_finish(self) => Bitboard::ALL,
            Phase::Take | Phase::Lift => Bitboard::EMPTY,
        }
    }

    #[inline]
    fn urgency(&self, action: Action) -> u8 {
        match self.phase() {
            // A placement's source is no point, so it removes no stone here.
            Phase::Place | Phase::Step => {
                score(self.stones(self.turn()) & !Bitboard::single(action.source), action.to)
            }
            Phase::Take => takes_finish(self).into(),
            Phase::Lift => 0,
        }
    }

    #[inline]
    fn ending(&self) -> Option<Outcome> {
        let is_stuck =
            self.phase() == Phase::Step && steps(self.stones(self.turn()), self.empty()) == 0;
        self.immediate_outcome().or_else(|| is_stuck.then(|| self.no_move_outcome()))
    }

    fn is_between_turns(&self) -> bool {
        matches!(self.phase(), Phase::Place | Phase::Step) && self.in_hand() == 1
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.phase() != Phase::Step || self.urgency(action) > 0
    }
}
