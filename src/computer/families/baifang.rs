//! Bai Fang's evaluation: nearly complete shapes, and mobility, since blocking the enemy loses.

use super::{Heuristics, Perspective};
use crate::computer::tuning::{Pruning, TermSink, terms};
use crate::rules::baifang::{
    BaiFang, BaiFangRules, Blocked, EndsAt, GRID, Lift, NEIGHBOURS, Placing, Protect, Worths,
};
use crate::rules::board::{Action, Board};
use crate::rules::{Bitboard, Outcome, Phase, Shape, Side};

pub const PRUNING: Pruning = Pruning { reductions: true, futility: false };

/// Early placing, late placing, lifting, stepping on a crowded board and on an open one.
const STAGES: usize = 5;
/// As [`STAGES`], and then the second lift, in which only the mover's shapes can still earn.
const HOUSE_STAGES: usize = STAGES + 1;
/// How many house rules have weights of their own. See [`departures`].
const DEPARTURES: usize = 7;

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

    // The terms below correct those above for house rules, and count nothing without any.

    /// The nearly complete shapes' worth beyond the usual, by stage, whose turn it is and state.
    HOUSE_WORTH: HOUSE_STAGES * 2 * 6,
    /// The nearly complete shapes' worth, by departure, stage, whose turn it is and state.
    HOUSE_SHAPE: DEPARTURES * HOUSE_STAGES * 2 * 6,
    /// By departure and stage: the move, the second seat, stones in hand, stones, stones in shapes.
    HOUSE_COUNT: DEPARTURES * HOUSE_STAGES * 5,
    /// By departure, whose turn it is, then legal steps (up to 3).
    HOUSE_STEPS: DEPARTURES * 2 * 4,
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

#[inline]
fn shape_state(board: &BaiFang, side: Side, shape: Shape) -> ShapeState {
    let stones = board.stones(side);
    let missing = shape.points() & !stones;
    let is_open = missing.is_subset_of(board.empty());
    if missing.is_empty() {
        return ShapeState::Made;
    }
    let mut movers = NEIGHBOURS[usize::from(missing.lowest())] & stones & !shape.points();
    if let Some(back) = board.step_back(side).filter(|back| missing.contains(back.to)) {
        movers &= !Bitboard::single(back.source);
    }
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

/// Whether the captures due this turn are enough to win.
fn takes_win(board: &BaiFang) -> bool {
    board.stones_to_lose(!board.turn()) <= board.in_hand().into()
}

/// The indices of the house rules in force that change what a position is worth.
#[inline]
fn departures(rules: &BaiFangRules) -> impl Iterator<Item = usize> {
    let departs: [bool; DEPARTURES] = [
        rules.placing == Placing::Nothing,
        rules.lift == Lift::Earned,
        rules.protect != Protect::No,
        rules.protect == Protect::Always,
        !rules.again,
        rules.ends_at == EndsAt::Zero,
        rules.blocked == Blocked::BlockedLoses,
    ];
    (0..DEPARTURES).filter(move |&index| departs[index])
}

/// One side's nearly complete shapes, summed up.
#[derive(Default)]
struct ShapeTotals {
    /// By [`ShapeState`].
    worth: [i32; 6],
    /// As `worth`, under the default rules.
    usual_worth: [i32; 6],
    in_shapes: Bitboard,
}

impl ShapeTotals {
    #[inline]
    fn add(&mut self, shape: Shape, state: ShapeState, worths: Worths) {
        self.worth[state as usize] += i32::from(worths.of(shape.kind()));
        self.usual_worth[state as usize] += i32::from(Worths::USUAL.of(shape.kind()));
        if matches!(state, ShapeState::Made) {
            self.in_shapes |= shape.points();
        }
    }
}

#[inline]
fn count_house_terms(
    board: &BaiFang,
    Perspective { side, sign, turn_index }: Perspective,
    totals: &ShapeTotals,
    sink: &mut impl TermSink,
) {
    let is_second_lift = board.phase() == Phase::Lift && board.turn() == Side::White;
    let stage = if is_second_lift { STAGES } else { stage(board) };
    let shape_row = stage * 2 + next_to_step(board, turn_index);
    for (state, (worth, usual)) in totals.worth.into_iter().zip(totals.usual_worth).enumerate() {
        sink.add(HOUSE_WORTH, shape_row * 6 + state, sign * (worth - usual));
    }
    let (stones, has_move) = (board.stones(side), i32::from(turn_index == 0));
    let counts = [
        has_move,
        i32::from(side == Side::Black),
        has_move * i32::from(board.in_hand()),
        stones.count() as i32,
        totals.in_shapes.count() as i32,
    ];
    let steps = (board.phase() != Phase::Place).then(|| steps(stones, board.empty()).min(3));
    for departure in departures(board.rules()) {
        let row = departure * HOUSE_STAGES * 2 + shape_row;
        for (state, worth) in totals.worth.into_iter().enumerate() {
            sink.add(HOUSE_SHAPE, row * 6 + state, sign * worth);
        }
        for (index, count) in counts.into_iter().enumerate() {
            sink.add(HOUSE_COUNT, (departure * HOUSE_STAGES + stage) * 5 + index, sign * count);
        }
        if let Some(steps) = steps {
            sink.add(HOUSE_STEPS, (departure * 2 + turn_index) * 4 + steps, sign);
        }
    }
}

/// As [`Perspective::turn_index`], except that while one side takes, the other is next to step.
#[inline]
fn next_to_step(board: &BaiFang, turn_index: usize) -> usize {
    turn_index ^ usize::from(board.phase() == Phase::Take)
}

impl Heuristics for BaiFang {
    #[inline]
    fn count_terms(&self, sink: &mut impl TermSink) {
        let (stage, rules) = (stage(self), self.rules());
        let has_house_rules = *rules != BaiFangRules::DEFAULT;
        sink.add(TURN, stage, 1);
        if self.phase() != Phase::Step {
            sink.add(IN_HAND, stage, self.in_hand().into());
        }
        for perspective @ Perspective { side, sign, turn_index } in Perspective::both(self.turn()) {
            let stones = self.stones(side);
            for (class, points) in CLASSES.into_iter().enumerate() {
                sink.add(POINT, stage * 6 + class, sign * (stones & points).count() as i32);
            }
            if self.phase() != Phase::Place {
                let count = stones.count() as usize;
                let row = turn_index * 2 + usize::from(count == 3);
                // Fewer than three stones make no shape, so they are never better than three.
                sink.add(STONES, count.clamp(3, 15), sign);
                sink.add(STEPS, row * 8 + steps(stones, self.empty()).min(7), sign);
            }
            let mut totals = ShapeTotals::default();
            for shape in rules.shapes().nearly_complete(stones) {
                let row = (stage * 2 + next_to_step(self, turn_index)) * 5 + shape.kind() as usize;
                let state = shape_state(self, side, shape);
                sink.add(SHAPE, row * 6 + state as usize, sign);
                if has_house_rules {
                    totals.add(shape, state, rules.worths);
                }
            }
            if has_house_rules {
                count_house_terms(self, perspective, &totals, sink);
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
            Phase::Place | Phase::Step => self.reward(action),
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
