//! A whole position, face-down cards included.

use std::fmt;

use rand::Rng;

use super::baifang::BaiFang;
use super::board::{Action, Board};
use super::dalian::{Dalian, Deal};
use super::leapers::Leapers;
use super::river::River;
use super::{AnyBoard, Illegal, Move, PositionError, Variant, View, with_board};

/// A [`View`] and the face-down cards. `Display` writes position text, which reveals those cards.
/// `Debug` does not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    view: View,
    deal: Deal,
}

impl Position {
    fn new(variant: Variant, any_board: AnyBoard, deal: Deal) -> Self {
        let outcome = match &any_board {
            AnyBoard::BaiFang(board) => board.outcome(),
            AnyBoard::River(board) => board.outcome(),
            AnyBoard::Leapers(board) => board.outcome(),
            AnyBoard::Dalian(board) => deal.outcome(board),
        };
        Self { view: View { variant, any_board, outcome }, deal }
    }

    fn without_deal(variant: Variant, any_board: AnyBoard) -> Self {
        Self::new(variant, any_board, Deal::default())
    }

    fn with_deal(variant: Variant, (board, deal): (Dalian, Deal)) -> Self {
        Self::new(variant, AnyBoard::Dalian(board), deal)
    }

    /// The standard start. Dalian's cards are in a fixed order: use [`Position::deal`] to play.
    pub fn start(variant: Variant) -> Self {
        match variant {
            Variant::BaiFang(rules) => {
                Self::without_deal(variant, AnyBoard::BaiFang(BaiFang::start(rules)))
            }
            Variant::Jungle(rules) | Variant::Xiangning(rules) | Variant::Beasts(rules) => {
                Self::without_deal(variant, AnyBoard::River(River::start(rules)))
            }
            Variant::Leapers => Self::without_deal(variant, AnyBoard::Leapers(Leapers::start())),
            Variant::Dalian => Self::with_deal(variant, Deal::standard()),
        }
    }

    /// The start, with the cards shuffled if the game has any.
    pub fn deal(variant: Variant, rng: &mut impl Rng) -> Self {
        Self::start(variant).shuffled(rng)
    }

    /// The same view, with its face-down cards in a new order.
    pub fn shuffled(mut self, rng: &mut impl Rng) -> Self {
        match self.view.any_board {
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => {}
            AnyBoard::Dalian(_) => self.deal.shuffle(rng),
        }
        self
    }

    pub fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        Ok(match variant {
            Variant::BaiFang(rules) => {
                Self::without_deal(variant, AnyBoard::BaiFang(BaiFang::parse(rules, text)?))
            }
            Variant::Jungle(rules) | Variant::Xiangning(rules) | Variant::Beasts(rules) => {
                Self::without_deal(variant, AnyBoard::River(River::parse(rules, text)?))
            }
            Variant::Leapers => {
                Self::without_deal(variant, AnyBoard::Leapers(Leapers::parse(text)?))
            }
            Variant::Dalian => Self::with_deal(variant, Deal::parse(text)?),
        })
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// The position of `view`. `None` in a game with hidden cards, which a view does not hold.
    pub fn from_view(view: View) -> Option<Self> {
        (!view.game().has_hidden_cards()).then(|| Self { view, deal: Deal::default() })
    }

    /// The position after a legal move, or after a pass where the game has them.
    pub(super) fn after(&self, mv: Move) -> Result<Self, Illegal> {
        let View { variant, mut any_board, outcome } = self.view;
        if mv != Move::Pass || outcome.is_some() || !variant.game().passes_on_timeout() {
            return Ok(self.after_action(self.view.action(mv)?));
        }
        with_board!(&mut any_board, board => *board = board.with_turn_passed());
        Ok(Self::new(variant, any_board, self.deal))
    }

    pub(super) fn after_action(&self, action: Action) -> Self {
        let (mut any_board, mut deal) = (self.view.any_board, self.deal);
        match &mut any_board {
            AnyBoard::BaiFang(board) => board.apply(action),
            AnyBoard::River(board) => board.apply(action),
            AnyBoard::Leapers(board) => board.apply(action),
            AnyBoard::Dalian(board) => deal.apply(board, action),
        }
        Self::new(self.view.variant, any_board, deal)
    }

    /// The full position for `view`, which was reached by play from this position.
    pub(super) fn advanced_to(&self, view: View) -> Self {
        match &view.any_board {
            AnyBoard::Dalian(board) => Self { view, deal: self.deal.remaining(board) },
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                Self { view, ..*self }
            }
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.view.any_board {
            AnyBoard::BaiFang(board) => board.fmt(f),
            AnyBoard::River(board) => board.animals().fmt(f),
            AnyBoard::Leapers(board) => board.animals().fmt(f),
            AnyBoard::Dalian(board) => self.deal.write(board, f),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("view", &self.view).finish_non_exhaustive()
    }
}
