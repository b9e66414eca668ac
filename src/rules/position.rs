//! A whole position, face-down cards included.

use std::fmt;

use rand::Rng;

use super::baifang::BaiFang;
use super::board::{Action, Board};
use super::dalian::{Dalian, Deal};
use super::leapers::Leapers;
use super::river::River;
use super::{Family, Game, Illegal, Move, PositionError, Variant, View, with_board};

/// A [`View`] and the face-down cards. `Display` writes position text, which reveals those cards.
/// `Debug` does not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    view: View,
    deal: Deal,
}

impl Position {
    fn new(variant: Variant, family: Family, deal: Deal) -> Self {
        let outcome = match &family {
            Family::BaiFang(board) => board.outcome(),
            Family::River(board) => board.outcome(),
            Family::Leapers(board) => board.outcome(),
            Family::Dalian(board) => deal.outcome(board),
        };
        Self { view: View { variant, family, outcome }, deal }
    }

    fn without_deal(variant: Variant, family: Family) -> Self {
        Self::new(variant, family, Deal::default())
    }

    fn with_deal(variant: Variant, (board, deal): (Dalian, Deal)) -> Self {
        Self::new(variant, Family::Dalian(board), deal)
    }

    /// The usual start. For Dalian it is one fixed deal: a real game needs [`Position::deal`].
    pub fn start(variant: Variant) -> Self {
        match variant.game() {
            Game::BaiFang => Self::without_deal(variant, Family::BaiFang(BaiFang::start(variant))),
            Game::Jungle | Game::Xiangning | Game::Beasts => {
                Self::without_deal(variant, Family::River(River::start(variant)))
            }
            Game::Leapers => Self::without_deal(variant, Family::Leapers(Leapers::start())),
            Game::Dalian => Self::with_deal(variant, Deal::standard()),
        }
    }

    /// The start, with the cards shuffled if the game has any.
    pub fn deal(variant: Variant, rng: &mut impl Rng) -> Self {
        let mut position = Self::start(variant);
        match position.view.family {
            Family::BaiFang(_) | Family::River(_) | Family::Leapers(_) => {}
            Family::Dalian(_) => position.deal.shuffle(rng),
        }
        position
    }

    pub fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        Ok(match variant.game() {
            Game::BaiFang => {
                Self::without_deal(variant, Family::BaiFang(BaiFang::parse(variant, text)?))
            }
            Game::Jungle | Game::Xiangning | Game::Beasts => {
                Self::without_deal(variant, Family::River(River::parse(variant, text)?))
            }
            Game::Leapers => Self::without_deal(variant, Family::Leapers(Leapers::parse(text)?)),
            Game::Dalian => Self::with_deal(variant, Deal::parse(text)?),
        })
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// The position of `view`. `None` in a game with hidden cards, which a view lacks.
    pub fn from_view(view: View) -> Option<Self> {
        (!view.game().has_hidden_cards()).then(|| Self { view, deal: Deal::default() })
    }

    /// The position after a legal move, or after a pass where the game has them.
    pub(super) fn after(&self, mv: Move) -> Result<Self, Illegal> {
        let View { variant, mut family, outcome } = self.view;
        if mv != Move::Pass || outcome.is_some() || !variant.game().passes_on_timeout() {
            return Ok(self.after_action(self.view.action(mv)?));
        }
        with_board!(&mut family, board => *board = board.with_turn_passed());
        Ok(Self::new(variant, family, self.deal))
    }

    pub(super) fn after_action(&self, action: Action) -> Self {
        let (mut family, mut deal) = (self.view.family, self.deal);
        match &mut family {
            Family::BaiFang(board) => board.apply(action),
            Family::River(board) => board.apply(action),
            Family::Leapers(board) => board.apply(action),
            Family::Dalian(board) => deal.apply(board, action),
        }
        Self::new(self.view.variant, family, deal)
    }

    /// The full position for `view`, which was reached by play from this position.
    pub(super) fn advanced_to(&self, view: View) -> Self {
        match &view.family {
            Family::Dalian(board) => Self { view, deal: self.deal.remaining(board) },
            Family::BaiFang(_) | Family::River(_) | Family::Leapers(_) => Self { view, ..*self },
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.view.family {
            Family::BaiFang(board) => board.fmt(f),
            Family::River(board) => board.animals().fmt(f),
            Family::Leapers(board) => board.animals().fmt(f),
            Family::Dalian(board) => self.deal.write(board, f),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("view", &self.view).finish_non_exhaustive()
    }
}
