//! A position as the players see it.

use arrayvec::ArrayVec;

use super::animal_board::{AnimalBoard, DEN, TRAPS, WATER};
use super::baifang::BaiFang;
use super::board::{Action, Board, MAX_ACTIONS};
use super::dalian::Dalian;
use super::leapers::Leapers;
use super::river::River;
use super::{
    Animal, Formation, Game, Illegal, Move, Outcome, Phase, Piece, Position, RuleValue, Side,
    Square, Variant,
};

/// Any game's board. The games that share a variant here are a *family*, with one move generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyBoard {
    BaiFang(BaiFang),
    River(River),
    Leapers(Leapers),
    Dalian(Dalian),
}

/// Runs one expression on whichever board an [`AnyBoard`] holds.
macro_rules! with_board {
    ($any_board:expr, $board:ident => $body:expr) => {
        match $any_board {
            $crate::rules::AnyBoard::BaiFang($board) => $body,
            $crate::rules::AnyBoard::River($board) => $body,
            $crate::rules::AnyBoard::Leapers($board) => $body,
            $crate::rules::AnyBoard::Dalian($board) => $body,
        }
    };
}

pub(crate) use with_board;

/// The kind of a square. A trap or den names the side that owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Land,
    River,
    Trap(Side),
    Den(Side),
}

/// Everything visible in a position. Face-down cards have no identity here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) variant: Variant,
    pub(super) any_board: AnyBoard,
    /// The outcome, if any, ignoring repetition and the move limits.
    pub(super) outcome: Option<Outcome>,
}

impl View {
    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn game(&self) -> Game {
        self.variant.game()
    }

    pub fn board(&self) -> &AnyBoard {
        &self.any_board
    }

    /// `None` before Dalian's first flip.
    pub fn to_move(self) -> Option<Side> {
        match &self.any_board {
            AnyBoard::BaiFang(board) => Some(board.turn()),
            AnyBoard::River(board) => Some(board.turn()),
            AnyBoard::Leapers(board) => Some(board.turn()),
            AnyBoard::Dalian(board) => board.side_to_move(),
        }
    }

    pub fn is_usual_start(&self) -> bool {
        *self == Position::start(self.variant).view()
    }

    pub fn has_face_down_card(&self) -> bool {
        self.squares().any(|square| self.piece_at(square) == Some(Piece::FaceDown))
    }

    /// A hash of the position, the same as its board's.
    pub fn key(&self) -> u64 {
        with_board!(&self.any_board, board => board.key())
    }

    /// The hash after a legal move. `None` for a flip, whose result a view cannot know.
    pub(super) fn key_after(&self, mv: Move) -> Option<u64> {
        let action = self.action(mv).ok().filter(|_| !matches!(mv, Move::Flip(_)))?;
        Some(with_board!(&self.any_board, board => board.after(action).key()))
    }

    /// Every square of the board: `a1`, `b1` and so on, rank by rank.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let grid = self.game().grid();
        (0..grid.area()).map(move |index| grid.square(index))
    }

    /// `None` for an empty square, and off the board.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let index = self.game().grid().index(square).ok()?;
        match &self.any_board {
            AnyBoard::BaiFang(board) => board.owner(index).map(Piece::Stone),
            AnyBoard::Dalian(board) => board.piece_at(index),
            AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                self.animals()?.animal_at(index).map(|(side, animal)| Piece::Animal(side, animal))
            }
        }
    }

    pub fn animal_at(&self, square: Square) -> Option<Animal> {
        self.piece_at(square)?.animal()
    }

    /// `None` for an empty square or a face-down card.
    pub fn side_at(&self, square: Square) -> Option<Side> {
        self.piece_at(square)?.side()
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        match self.any_board {
            AnyBoard::River(_) | AnyBoard::Leapers(_) => {}
            AnyBoard::BaiFang(_) | AnyBoard::Dalian(_) => return Terrain::Land,
        }
        let Ok(index) = self.game().grid().index(square) else { return Terrain::Land };
        let owner = if square.rank() < 4 { Side::White } else { Side::Black };
        match index {
            at if WATER.contains(at) => Terrain::River,
            at if TRAPS[owner].contains(at) => Terrain::Trap(owner),
            at if DEN[owner].contains(at) => Terrain::Den(owner),
            _ => Terrain::Land,
        }
    }

    pub fn legal_moves(&self) -> ArrayVec<Move, MAX_ACTIONS> {
        if self.outcome.is_some() {
            return ArrayVec::new();
        }
        with_board!(&self.any_board, board => board.actions().iter().map(|&a| board.decode(a)).collect())
    }

    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        self.action(mv).map(drop)
    }

    /// Checks a move, and packs it for the board.
    pub fn action(&self, mv: Move) -> Result<Action, Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        with_board!(&self.any_board, board => board.check(mv))
    }

    /// Bai Fang's phase, and [`BaiFang::in_hand`]. To tell games apart, match on [`View::board`].
    pub fn phase(&self) -> Option<(Phase, u8)> {
        match &self.any_board {
            AnyBoard::BaiFang(board) => Some((board.phase(), board.in_hand())),
            AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => None,
        }
    }

    /// Where the first stone may go, while a house rule limits that.
    pub fn opening_points(&self) -> Vec<Square> {
        let is_limited = self.variant.has(RuleValue::EVEN_GAME)
            && self.squares().all(|square| self.piece_at(square).is_none());
        let moves = if is_limited { self.legal_moves() } else { ArrayVec::new() };
        moves.into_iter().filter_map(Move::target).collect()
    }

    /// The Dalian cards that `side` can drop, strongest first.
    pub fn hand(&self, side: Side) -> Vec<Animal> {
        match &self.any_board {
            AnyBoard::Dalian(board) => board.hand(side).collect(),
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => Vec::new(),
        }
    }

    /// How many face-up pieces `side` has on the board.
    pub fn count(&self, side: Side) -> u32 {
        let pieces = match &self.any_board {
            AnyBoard::BaiFang(board) => board.stones(side),
            AnyBoard::River(board) => board.animals().occupied_by(side),
            AnyBoard::Leapers(board) => board.animals().occupied_by(side),
            AnyBoard::Dalian(board) => board.face_up(side),
        };
        pieces.count()
    }

    /// What `side` must now form to win Leaping Animals.
    pub fn formation(&self, side: Side) -> Option<Formation> {
        match self.any_board {
            AnyBoard::Leapers(_) => Formation::of(side, self.count(side)),
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Dalian(_) => None,
        }
    }

    fn animals(&self) -> Option<&AnimalBoard> {
        match &self.any_board {
            AnyBoard::River(board) => Some(board.animals()),
            AnyBoard::Leapers(board) => Some(board.animals()),
            AnyBoard::BaiFang(_) | AnyBoard::Dalian(_) => None,
        }
    }
}
