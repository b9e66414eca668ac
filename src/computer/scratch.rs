//! Tries moves out. A `History` cannot do that in Dalian, since it does not know the deal.

use crate::rules::board::{Action, Board};
use crate::rules::grid::Grid;
use crate::rules::{Animal, AnyBoard, Move, Outcome, Piece, Shape, Side, Square, View, with_board};

/// A position as the players see it, on which anything but a flip can be played.
#[derive(Clone, Copy, Debug)]
pub struct ScratchBoard {
    board: AnyBoard,
    /// By the square's index.
    pieces: [Option<Piece>; 63],
    grid: Grid,
}

/// One move of a line, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub mv: Move,
    pub side: Side,
    /// The animal that moves or is dropped.
    pub animal: Option<Animal>,
    /// The enemy piece that leaves the board.
    pub taken: Option<Piece>,
    /// Whether the mover's card leaves the board with it.
    pub traded: bool,
    pub shapes: Vec<Shape>,
    /// How the game ends with this move, repetition aside.
    pub outcome: Option<Outcome>,
}

impl ScratchBoard {
    pub fn new(view: &View) -> Self {
        let mut pieces = [None; 63];
        for (piece, square) in pieces.iter_mut().zip(view.squares()) {
            *piece = view.piece_at(square);
        }
        let (files, ranks) = view.game().size();
        Self { board: *view.board(), pieces, grid: Grid { files, ranks } }
    }

    pub fn turn(&self) -> Side {
        with_board!(&self.board, board => board.turn())
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[usize::from(self.grid.index(square).ok()?)]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_board!(&self.board, board => board.outcome())
    }

    fn action(&self, mv: Move) -> Option<Action> {
        with_board!(&self.board, board => {
            board.actions().into_iter().find(|&action| board.decode(action) == mv)
        })
    }

    /// Plays `mv`. `None` if it is illegal. A flip leaves the board as it was.
    pub fn play(&mut self, mv: Move) -> Option<Step> {
        let action = self.action(mv).filter(|_| self.outcome().is_none())?;
        let (side, to) = (self.turn(), usize::from(action.to));
        let from = mv.origin().and_then(|from| self.grid.index(from).ok());
        let piece = match mv {
            Move::Place(_) => Some(Piece::Stone(side)),
            Move::Drop { animal, .. } => Some(Piece::Animal(side, animal)),
            _ => from.and_then(|from| self.pieces[usize::from(from)].take()),
        };
        let animal = piece.and_then(Piece::animal);
        let taken = self.pieces[to].filter(|piece| piece.side() == Some(!side));
        let traded = matches!(self.board, AnyBoard::Dalian(_))
            && taken.is_some_and(|taken| taken.animal() == animal);
        if !matches!(mv, Move::Flip(_)) {
            self.pieces[to] = piece.filter(|_| !traded);
            with_board!(&mut self.board, board => board.apply(action));
        }
        let shapes = match (&self.board, piece) {
            (AnyBoard::BaiFang(board), Some(_)) => {
                Shape::made(board.stones(side), action.to).collect()
            }
            _ => Vec::new(),
        };
        Some(Step { mv, side, animal, taken, traded, shapes, outcome: self.outcome() })
    }

    /// Plays `moves` as far as they are legal, and no further than a flip.
    pub fn play_all(&mut self, moves: &[Move]) -> Vec<Step> {
        let flip = moves.iter().position(|mv| matches!(mv, Move::Flip(_)));
        moves[..flip.map_or(moves.len(), |at| at + 1)]
            .iter()
            .map_while(|&mv| self.play(mv))
            .collect()
    }
}
