//! Bai Fang: place, lift, step and take on five lines by five.

mod rules;
mod shape;
mod text;

pub use rules::{BaiFangRules, Blocked, EndsAt, Lift, Opening, Placing, Protect, Worths};
pub use shape::{Shape, ShapeKind, ShapeSet};

use super::bitboard::Bitboard32;
use super::board::{Action, Board, mix_hash};
use super::grid::{Grid, step_error};
use super::{Bitboard, BySide, Cause, Illegal, Move, Outcome, Side, Square};

pub const GRID: Grid = Grid { files: 5, ranks: 5 };
pub static NEIGHBOURS: [Bitboard; 64] = GRID.orthogonals(1);

/// Values of [`Action::source`] for placing and removing a stone. A step uses its starting point.
const PLACE: u8 = 25;
const REMOVE: u8 = 26;
/// A side needs more stones than this to win by being smothered.
const TOO_FEW_TO_SMOTHER: u32 = 3;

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

/// Why a shape wins nothing, under house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoScore {
    /// It is a border line, and those do not count.
    Border,
    /// Shapes give nothing while stones are being placed.
    Placing,
    /// The step reverses its side's previous one.
    StepBack,
    /// Every enemy stone stands in a shape, and so is never taken.
    AllProtected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BaiFang {
    stones: BySide<Bitboard32>,
    turn: Side,
    phase: Phase,
    in_hand: u8,
    /// For each side, the step that would reverse its previous one. Kept only if that scores nothing.
    step_back: BySide<Option<Action>>,
    rules: BaiFangRules,
}

impl BaiFang {
    pub(super) fn start(rules: BaiFangRules) -> Self {
        Self {
            stones: BySide::default(),
            turn: Side::White,
            phase: Phase::Place,
            in_hand: 1,
            step_back: BySide::default(),
            rules,
        }
    }

    #[inline]
    pub fn rules(&self) -> &BaiFangRules {
        &self.rules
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

    /// How many stones the side to move still has to place, lift or take this turn. 1 for a step.
    pub fn in_hand(&self) -> u8 {
        self.in_hand
    }

    pub(super) fn owner(&self, point: u8) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.stones(side).contains(point))
    }

    /// The step by `side` that would score nothing, because it reverses the previous one.
    #[inline]
    pub fn step_back(&self, side: Side) -> Option<Action> {
        self.step_back[side]
    }

    /// Those of `shapes` that a legal action completes, whether they score or not.
    #[inline]
    fn closed_among(&self, shapes: ShapeSet, Action { source, to }: Action) -> ShapeSet {
        let shapes = if source == REMOVE { ShapeSet::EMPTY } else { shapes };
        // A placement's source is off the board, so the mask removes no stone for it.
        shapes.made(self.stones(self.turn) & !Bitboard::single(source), to)
    }

    /// The house rule that would keep a shape by this legal action from winning anything.
    #[inline]
    fn barred_by(&self, action: Action) -> Option<NoScore> {
        match self.phase {
            Phase::Place => (!self.rules.rewards_placing()).then_some(NoScore::Placing),
            _ if self.step_back[self.turn] == Some(action) => Some(NoScore::StepBack),
            _ => self.takes_lapse().then_some(NoScore::AllProtected),
        }
    }

    /// The shapes that a legal action completes and that win nothing, with the reason.
    pub fn no_score(&self, action: Action) -> Option<(NoScore, ShapeSet)> {
        let closed = self.closed_among(self.rules.shapes(), action);
        let border = self.closed_among(ShapeSet::BORDER, action);
        match self.barred_by(action) {
            Some(why) if !closed.is_empty() => Some((why, closed)),
            _ => (!self.rules.border && !border.is_empty()).then_some((NoScore::Border, border)),
        }
    }

    /// The shapes that a legal action scores.
    #[inline]
    pub fn shapes_made(&self, action: Action) -> ShapeSet {
        let closed = self.closed_among(self.rules.shapes(), action);
        if closed.is_empty() || self.barred_by(action).is_none() { closed } else { ShapeSet::EMPTY }
    }

    /// How many more stones a legal action lets the mover place or take in this turn.
    #[inline]
    pub fn reward(&self, action: Action) -> u8 {
        let is_deferred = self.phase == Phase::Place && self.rules.placing == Placing::Nothing;
        if is_deferred { 0 } else { self.rules.worth(self.shapes_made(action)) }
    }

    /// The stones of `side` that stand in no complete shape.
    #[inline]
    pub fn loose(&self, side: Side) -> Bitboard {
        let stones = self.stones(side);
        self.rules.shapes().complete(stones).fold(stones, |loose, shape| loose & !shape.points())
    }

    /// Whether the side to move could take nothing, because every enemy stone is protected.
    #[inline]
    fn takes_lapse(&self) -> bool {
        self.rules.protect == Protect::Always && self.loose(!self.turn).is_empty()
    }

    /// How many more stones `side` can lose before it has lost the game.
    #[inline]
    pub fn stones_to_lose(&self, side: Side) -> u32 {
        self.stones(side).count().saturating_sub(self.rules.ends_at as u32)
    }

    /// How many of the stones in hand can be played before the board is full, the game is won or
    /// only protected stones are left.
    pub fn playable(&self) -> u32 {
        let enemy = !self.turn;
        let room = match self.phase {
            Phase::Place => self.empty().count(),
            Phase::Take if self.rules.protect == Protect::Always => {
                self.stones_to_lose(enemy).min(self.loose(enemy).count())
            }
            Phase::Lift | Phase::Take => self.stones_to_lose(self.victim()),
            Phase::Step => 1,
        };
        room.min(self.in_hand.into())
    }

    /// Whose stone a lift or take removes.
    pub fn victim(&self) -> Side {
        let is_own = self.phase == Phase::Lift && self.rules.lift == Lift::Own;
        if is_own { self.turn } else { !self.turn }
    }

    /// With [`Protect::Always`] a take never begins unless a stone is loose.
    fn removable(&self) -> Bitboard {
        let stones = self.stones(self.victim());
        if self.rules.protect == Protect::No || self.victim() == self.turn {
            return stones;
        }
        let loose = self.loose(self.victim());
        if loose.is_empty() { stones } else { loose }
    }

    #[inline]
    fn placeable(&self) -> Bitboard {
        let empty = self.empty();
        if empty == GRID.all() { self.rules.opening_points() } else { empty }
    }

    fn start_turn(&mut self, turn: Side, phase: Phase) {
        (self.turn, self.phase, self.in_hand) = (turn, phase, 1);
    }

    fn start_lift(&mut self, turn: Side) {
        self.start_turn(turn, Phase::Lift);
        if self.rules.lift == Lift::Earned {
            self.in_hand = self.rules.worth(self.rules.shapes().complete(self.stones(turn))).max(1);
        }
    }

    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        match (self.phase, mv) {
            (_, Move::Flip(_) | Move::Drop { .. } | Move::Pass) => Err(Illegal::NotInThisGame(mv)),
            (Phase::Place, Move::Place(at)) => self.check_placement(at),
            (Phase::Lift | Phase::Take, Move::Remove(at)) => self.check_removal(at),
            (Phase::Step, Move::Step { from, to }) => self.check_step(from, to),
            (Phase::Place, _) => Err(Illegal::MustPlace),
            (Phase::Lift, _) => Err(Illegal::MustLift { own: self.victim() == self.turn }),
            (Phase::Step, _) => Err(Illegal::MustStep),
            (Phase::Take, _) => Err(Illegal::MustTake),
        }
    }

    fn vacant(&self, at: Square) -> Result<u8, Illegal> {
        let point = GRID.index(at)?;
        if self.owner(point).is_some() { Err(Illegal::Occupied(at)) } else { Ok(point) }
    }

    fn check_placement(&self, at: Square) -> Result<Action, Illegal> {
        let to = self.vacant(at)?;
        if !self.placeable().contains(to) {
            return Err(Illegal::OpenBesideCorner);
        }
        Ok(Action { source: PLACE, to })
    }

    fn check_removal(&self, at: Square) -> Result<Action, Illegal> {
        let to = GRID.index(at)?;
        if self.owner(to).ok_or(Illegal::Empty(at))? != self.victim() {
            return Err(match (self.phase, self.victim() == self.turn) {
                (Phase::Lift, true) => Illegal::LiftOwn(at),
                (Phase::Lift, false) => Illegal::LiftEnemy(at),
                _ => Illegal::TakeEnemy(at),
            });
        }
        if !self.removable().contains(to) {
            let is_for_good = self.phase == Phase::Take && self.rules.protect == Protect::Always;
            return Err(if is_for_good { Illegal::NeverTaken(at) } else { Illegal::Protected(at) });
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
            Phase::Place => visit(PLACE, self.placeable()),
            Phase::Lift | Phase::Take => visit(REMOVE, self.removable()),
            Phase::Step => {
                for from in self.stones(self.turn) {
                    visit(from, NEIGHBOURS[usize::from(from)] & self.empty());
                }
            }
        }
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        let (mover, Action { source, to }) = (self.turn, action);
        match self.phase {
            Phase::Place => {
                self.in_hand = (self.in_hand - 1).saturating_add(self.reward(action));
                self.stones[mover].toggle(to);
                if self.empty().is_empty() {
                    self.start_lift(Side::Black);
                } else if self.in_hand == 0 {
                    self.start_turn(!mover, Phase::Place);
                }
            }
            Phase::Lift => {
                let victim = self.victim();
                self.stones[victim].toggle(to);
                self.in_hand -= 1;
                match (self.in_hand, mover) {
                    (0, Side::Black) => self.start_lift(Side::White),
                    (0, Side::White) => self.start_turn(Side::Black, Phase::Step),
                    _ => {}
                }
            }
            Phase::Step => {
                match self.reward(action) {
                    0 => self.turn = !mover,
                    takes => (self.phase, self.in_hand) = (Phase::Take, takes),
                }
                self.stones[mover].toggle(source);
                self.stones[mover].toggle(to);
                if !self.rules.again {
                    self.step_back[mover] = Some(Action { source: to, to: source });
                }
            }
            Phase::Take => {
                self.stones[!mover].toggle(to);
                self.in_hand -= 1;
                if self.in_hand == 0 || self.takes_lapse() {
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
        let loser = [self.turn, !self.turn].into_iter().find(|&s| self.stones_to_lose(s) == 0)?;
        let cause = match self.rules.ends_at {
            EndsAt::Two => Cause::TooFewStones,
            EndsAt::Zero => Cause::NoPieces,
        };
        Some(Outcome::won(!loser, cause))
    }

    fn no_move_outcome(&self) -> Outcome {
        if self.rules.blocked == Blocked::BlockerLoses
            && self.stones(self.turn).count() > TOO_FEW_TO_SMOTHER
        {
            Outcome::won(self.turn, Cause::Smothered)
        } else {
            Outcome::won(!self.turn, Cause::NoMove)
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let state = self.turn as u64 | (self.phase as u64) << 1 | u64::from(self.in_hand) << 3;
        let stones = self.stones(Side::White) | self.stones(Side::Black) << 25;
        let key = mix_hash(0, stones.bits() | state << 50);
        if self.rules.again {
            return key;
        }
        let packed = |step: Option<Action>| {
            step.map_or(0, |it| u64::from(it.source) << 8 | u64::from(it.to))
        };
        mix_hash(
            key,
            packed(self.step_back[Side::White]) << 16 | packed(self.step_back[Side::Black]),
        )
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
