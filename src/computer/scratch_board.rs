//! A board for trying out moves. A `History` cannot do that in Dalian: it lacks the hidden cards.

use crate::rules::board::{Action, Board};
use crate::rules::dalian::Card;
use crate::rules::grid::Grid;
use crate::rules::{
    Animal, AnyBoard, Move, Outcome, Phase, Piece, Position, Shape, Side, Square, Variant, View,
    with_board,
};

/// A position as the players see it, ignoring repetition and the move limits.
#[derive(Clone, Copy, Debug)]
pub struct ScratchBoard {
    variant: Variant,
    board: AnyBoard,
    /// Indexed by square.
    pieces: [Option<Piece>; 63],
}

/// One move of a line, and what it does.
#[derive(Clone, Debug)]
pub struct Step {
    pub mv: Move,
    pub side: Side,
    /// The animal that moves or is dropped.
    pub animal: Option<Animal>,
    /// The enemy piece that leaves the board.
    pub taken: Option<Piece>,
    /// Whether this is a trade, in which the mover's card leaves the board too.
    pub traded: bool,
    pub shapes: Vec<Shape>,
    /// Whether this lifts a stone from Bai Fang's full board, as opposed to taking one.
    pub is_lift: bool,
    pub after: ScratchBoard,
}

impl ScratchBoard {
    pub fn new(view: &View) -> Self {
        let mut pieces = [None; 63];
        for (piece, square) in pieces.iter_mut().zip(view.squares()) {
            *piece = view.piece_at(square);
        }
        Self { variant: view.variant(), board: *view.board(), pieces }
    }

    fn grid(&self) -> Grid {
        let (files, ranks) = self.variant.game().size();
        Grid { files, ranks }
    }

    pub fn board(&self) -> &AnyBoard {
        &self.board
    }

    pub fn turn(&self) -> Side {
        with_board!(&self.board, board => board.turn())
    }

    pub fn key(&self) -> u64 {
        with_board!(&self.board, board => board.key())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_board!(&self.board, board => board.outcome())
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[usize::from(self.grid().index(square).ok()?)]
    }

    /// The face-up animals of `side`.
    pub fn animals(&self, side: Side) -> impl Iterator<Item = (Square, Animal)> {
        let grid = self.grid();
        (0..).zip(&self.pieces).filter_map(move |(index, piece)| match *piece {
            Some(Piece::Animal(owner, animal)) if owner == side => {
                Some((grid.square(index), animal))
            }
            _ => None,
        })
    }

    pub fn moves(&self) -> Vec<Move> {
        with_board!(&self.board, board => {
            board.actions().into_iter().map(|action| board.decode(action)).collect()
        })
    }

    /// The legal moves that take an enemy piece.
    pub fn captures(&self) -> Vec<Step> {
        let victim = |mv: &Move| self.piece_at(mv.target()?)?.side();
        let moves = self.moves().into_iter().filter(|mv| victim(mv) == Some(!self.turn()));
        moves.filter_map(|mv| self.step(mv)).collect()
    }

    /// The position if the face-down card on `square` turned out to be `card`.
    pub fn with_flipped(&self, square: Square, card: Card) -> Option<Self> {
        let (mut next, index) = (*self, self.grid().index(square).ok()?);
        let AnyBoard::Dalian(board) = &mut next.board else { return None };
        board.flip(index, card);
        next.pieces[usize::from(index)] = Some(Piece::Animal(card.side, card.animal));
        Some(next)
    }

    fn action(&self, mv: Move) -> Option<Action> {
        with_board!(&self.board, board => {
            board.actions().into_iter().find(|&action| board.decode(action) == mv)
        })
    }

    /// The same pieces with the other side to move. `None` in Bai Fang's lift phase.
    fn passed(&self) -> Option<Self> {
        let AnyBoard::BaiFang(stones) = self.board else {
            let mut next = *self;
            with_board!(&mut next.board, board => *board = board.with_turn_passed());
            return Some(next);
        };
        // Drop the rest of the turn. Only parsing a position text can build such a position.
        let phase = match stones.phase() {
            Phase::Place => Phase::Place,
            Phase::Lift => return None,
            Phase::Step | Phase::Take => Phase::Step,
        };
        let text = stones.to_string();
        let mut fields = text.split(' ');
        let (ranks, steps) = (fields.next()?, fields.skip(3).collect::<Vec<_>>().join(" "));
        let text = format!("{ranks} {} {} 1 {steps}", (!self.turn()).letter(), phase.id());
        Some(Self::new(&Position::parse(self.variant, &text).ok()?.view()))
    }

    /// `None` if `mv` is illegal. Any game allows a pass here, to reveal threats. A flip acts as a
    /// pass, because its card is unknown.
    pub fn step(&self, mv: Move) -> Option<Step> {
        if self.outcome().is_some() {
            return None;
        }
        let (side, shapes) = (self.turn(), Vec::new());
        let mut step = Step {
            mv,
            side,
            animal: None,
            taken: None,
            traded: false,
            shapes,
            is_lift: false,
            after: *self,
        };
        let action = if mv == Move::Pass { None } else { Some(self.action(mv)?) };
        let Some(action) = action.filter(|_| !matches!(mv, Move::Flip(_))) else {
            return Some(Step { after: self.passed()?, ..step });
        };
        let (next, to) = (&mut step.after, usize::from(action.to));
        let piece = match mv {
            Move::Place(_) => Some(Piece::Stone(side)),
            Move::Drop { animal, .. } => Some(Piece::Animal(side, animal)),
            Move::Step { from, .. } => {
                next.pieces[usize::from(self.grid().index(from).ok()?)].take()
            }
            Move::Remove(_) | Move::Flip(_) | Move::Pass => None,
        };
        step.animal = piece.and_then(Piece::animal);
        step.taken = self.pieces[to].filter(|piece| piece.side() == Some(!side));
        step.traded = matches!(self.board, AnyBoard::Dalian(_))
            && step.taken.is_some_and(|taken| taken.animal() == step.animal);
        next.pieces[to] = piece.filter(|_| !step.traded);
        with_board!(&mut next.board, board => board.apply(action));
        if let AnyBoard::BaiFang(board) = &self.board {
            step.is_lift = board.phase() == Phase::Lift;
            step.shapes.extend(board.shapes_made(action));
        }
        Some(step)
    }

    /// Plays `moves` as far as they are legal.
    pub fn steps(&self, moves: &[Move]) -> Vec<Step> {
        let play =
            |board: &mut Self, &mv: &Move| board.step(mv).inspect(|step| *board = step.after);
        moves.iter().scan(*self, play).collect()
    }
}

impl Step {
    pub fn is_flip(&self) -> bool {
        matches!(self.mv, Move::Flip(_))
    }

    /// Whether the move captures a piece or completes a shape.
    pub fn gains(&self) -> bool {
        self.taken.is_some() || !self.shapes.is_empty()
    }
}

/// Splits a line into runs of moves by one side.
pub fn turns(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|one, next| one.side == next.side)
}
