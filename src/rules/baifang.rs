//! Bai Fang: place, lift, step and take on five lines by five.

use std::fmt;

use super::bitboard::Bitboard32;
use super::board::{Action, Board, mix_hash};
use super::grid::{Grid, step_error};
use super::position_text::{self, Layout, PieceLetter};
use super::{
    Bitboard, BySide, Cause, Illegal, Move, Outcome, PositionError, RuleValue, Shape, Side, Square,
    Variant,
};

pub const GRID: Grid = Grid { files: 5, ranks: 5 };
pub static NEIGHBOURS: [Bitboard; 64] = GRID.orthogonals(1);

/// Values of [`Action::source`] for placing and removing a stone. A step uses its starting point.
const PLACE: u8 = 25;
const REMOVE: u8 = 26;
/// The largest count that a position text may give, so that scoring cannot overflow a `u8`.
const MAX_IN_HAND: u8 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Place,
    Lift,
    Step,
    Take,
}

impl Phase {
    /// The phase's name in a position text.
    pub fn id(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Lift => "lift",
            Self::Step => "step",
            Self::Take => "take",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BaiFang {
    stones: BySide<Bitboard32>,
    turn: Side,
    phase: Phase,
    in_hand: u8,
    lifts_own: bool,
    protects: bool,
    blocker_loses: bool,
}

/// How many stones the owner of `stones` earns by putting a stone on `point`.
#[inline]
pub fn score(stones: Bitboard, point: u8) -> u8 {
    Shape::made(stones, point).map(Shape::worth).sum()
}

/// The stones that stand in a complete shape.
pub fn in_shapes(stones: Bitboard) -> Bitboard {
    let complete =
        Shape::ALL.iter().map(|shape| shape.points()).filter(|set| set.is_subset_of(stones));
    complete.fold(Bitboard::EMPTY, |all, set| all | set)
}

impl BaiFang {
    pub(super) fn start(variant: Variant) -> Self {
        Self {
            stones: BySide::default(),
            turn: Side::White,
            phase: Phase::Place,
            in_hand: 1,
            lifts_own: variant.has(RuleValue::LiftOwn),
            protects: variant.has(RuleValue::ShapesProtected),
            blocker_loses: variant.has(RuleValue::BlockerLoses),
        }
    }

    pub(super) fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        let [ranks, side, phase, count] = position_text::fields(text, Layout::Stones)?;
        let mut board = Self::start(variant);
        for (point, piece) in position_text::read_ranks(GRID, ranks)? {
            if !piece.face_up()?.letter.eq_ignore_ascii_case(&'s') {
                return Err(PositionError::Letter(piece.letter));
            }
            board.stones[piece.side()].toggle(point);
        }
        board.turn = position_text::read_side(side)?;
        board.phase = [Phase::Place, Phase::Lift, Phase::Step, Phase::Take]
            .into_iter()
            .find(|known| known.id() == phase)
            .ok_or_else(|| PositionError::Phase(phase.to_owned()))?;
        let most = if matches!(board.phase, Phase::Lift | Phase::Step) { 1 } else { MAX_IN_HAND };
        board.in_hand = (count.parse().ok())
            .filter(|n| (1..=most).contains(n) && !count.starts_with(['+', '0']))
            .ok_or_else(|| PositionError::Count(count.to_owned()))?;
        match (board.phase, board.turn, board.empty().count()) {
            (Phase::Place, _, 0) => Err(PositionError::PlaceOnFullBoard),
            (Phase::Lift, Side::Black, 0) | (Phase::Lift, Side::White, 1) => Ok(board),
            (Phase::Lift, ..) => Err(PositionError::LiftOutOfTurn),
            _ => Ok(board),
        }
    }

    #[inline]
    pub fn stones(&self, side: Side) -> Bitboard {
        self.stones[side].get()
    }

    #[inline]
    pub fn empty(&self) -> Bitboard {
        GRID.all() & !(self.stones(Side::White) | self.stones(Side::Black))
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many stones the side to move still has to place or take this turn. 1 in other phases.
    pub fn in_hand(&self) -> u8 {
        self.in_hand
    }

    pub(super) fn owner(&self, point: u8) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// Whose stone a lift or take removes.
    fn victim(&self) -> Side {
        if self.phase == Phase::Lift && self.lifts_own { self.turn } else { !self.turn }
    }

    fn removable(&self) -> Bitboard {
        let stones = self.stones(self.victim());
        if !self.protects || self.victim() == self.turn {
            return stones;
        }
        let loose = stones & !in_shapes(stones);
        if loose.is_empty() { stones } else { loose }
    }

    fn start_turn(&mut self, turn: Side, phase: Phase) {
        (self.turn, self.phase, self.in_hand) = (turn, phase, 1);
    }

    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        match (self.phase, mv) {
            (_, Move::Flip(_) | Move::Drop { .. } | Move::Pass) => Err(Illegal::NotInThisGame(mv)),
            (Phase::Place, Move::Place(at)) => Ok(Action { source: PLACE, to: self.vacant(at)? }),
            (Phase::Lift | Phase::Take, Move::Remove(at)) => self.check_removal(at),
            (Phase::Step, Move::Step { from, to }) => self.check_step(from, to),
            (Phase::Place, _) => Err(Illegal::MustPlace { left: self.in_hand }),
            (Phase::Lift, _) => Err(Illegal::MustLift { own: self.lifts_own }),
            (Phase::Step, _) => Err(Illegal::MustStep),
            (Phase::Take, _) => Err(Illegal::MustTake { left: self.in_hand }),
        }
    }

    fn vacant(&self, at: Square) -> Result<u8, Illegal> {
        let point = GRID.index(at)?;
        if self.owner(point).is_some() { Err(Illegal::Occupied(at)) } else { Ok(point) }
    }

    fn check_removal(&self, at: Square) -> Result<Action, Illegal> {
        let to = GRID.index(at)?;
        if self.owner(to).ok_or(Illegal::Empty(at))? != self.victim() {
            return Err(match (self.phase, self.lifts_own) {
                (Phase::Lift, true) => Illegal::LiftOwn(at),
                (Phase::Lift, false) => Illegal::LiftEnemy(at),
                _ => Illegal::TakeEnemy(at),
            });
        }
        if !self.removable().contains(to) {
            return Err(Illegal::Protected(at));
        }
        Ok(Action { source: REMOVE, to })
    }

    fn check_step(&self, from: Square, to: Square) -> Result<Action, Illegal> {
        let (source, target) = (GRID.index(from)?, GRID.index(to)?);
        if self.owner(source).ok_or(Illegal::Empty(from))? != self.turn {
            return Err(Illegal::NotYours(from));
        }
        if !NEIGHBOURS[usize::from(source)].contains(target) {
            return Err(step_error(from, to));
        }
        Ok(Action { source, to: self.vacant(to)? })
    }
}

impl Board for BaiFang {
    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        match self.phase {
            Phase::Place => visit(PLACE, self.empty()),
            Phase::Lift | Phase::Take => visit(REMOVE, self.removable()),
            Phase::Step => {
                for from in self.stones(self.turn) {
                    visit(from, NEIGHBOURS[usize::from(from)] & self.empty());
                }
            }
        }
    }

    #[inline]
    fn apply(&mut self, Action { source, to }: Action) {
        let mover = self.turn;
        match self.phase {
            Phase::Place => {
                self.stones[mover].toggle(to);
                self.in_hand = self.in_hand - 1 + score(self.stones(mover), to);
                if self.empty().is_empty() {
                    self.start_turn(Side::Black, Phase::Lift);
                } else if self.in_hand == 0 {
                    self.start_turn(!mover, Phase::Place);
                }
            }
            Phase::Lift => {
                let victim = self.victim();
                self.stones[victim].toggle(to);
                self.start_turn(
                    !mover,
                    if mover == Side::Black { Phase::Lift } else { Phase::Step },
                );
            }
            Phase::Step => {
                self.stones[mover].toggle(source);
                self.stones[mover].toggle(to);
                match score(self.stones(mover), to) {
                    0 => self.turn = !mover,
                    worth => (self.phase, self.in_hand) = (Phase::Take, worth),
                }
            }
            Phase::Take => {
                self.stones[!mover].toggle(to);
                self.in_hand -= 1;
                if self.in_hand == 0 {
                    self.start_turn(!mover, Phase::Step);
                }
            }
        }
    }

    fn with_turn_passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    #[inline]
    fn immediate_outcome(&self) -> Option<Outcome> {
        if self.phase == Phase::Place {
            return None;
        }
        let loser = [self.turn, !self.turn].into_iter().find(|&s| self.stones(s).count() < 3)?;
        Some(Outcome::won(!loser, Cause::TooFewStones))
    }

    fn no_move_outcome(&self) -> Outcome {
        if self.blocker_loses && self.stones(self.turn).count() > 3 {
            Outcome::won(self.turn, Cause::Smothered)
        } else {
            Outcome::won(!self.turn, Cause::NoMove)
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let state = self.turn as u64 | (self.phase as u64) << 1 | u64::from(self.in_hand) << 3;
        let stones = self.stones(Side::White) | self.stones(Side::Black) << 25;
        mix_hash(0, stones.bits() | state << 50)
    }

    fn decode(&self, action: Action) -> Move {
        let to = GRID.square(action.to);
        match action.source {
            PLACE => Move::Place(to),
            REMOVE => Move::Remove(to),
            from => Move::Step { from: GRID.square(from), to },
        }
    }
}

impl fmt::Display for BaiFang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        position_text::write_ranks(f, GRID, |point| {
            Some(PieceLetter { letter: self.owner(point)?.cased('s'), face_down: false })
        })?;
        write!(f, " {} {} {}", self.turn.letter(), self.phase.id(), self.in_hand)
    }
}
