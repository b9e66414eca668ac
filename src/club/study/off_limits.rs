//! The positions that someone must work out alone, so that the computer keeps quiet about them.

use std::mem::discriminant;

use crate::computer::{Line, TurningPoint};
use crate::rules::{GameState, History, Move, Position, View};

/// A line still tells on a position for this many moves after it has passed through it.
const MOVES_COVERED: usize = 6;

/// Why a position is off limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reserved {
    /// They are playing it against a person.
    OwnGame,
    /// It is today's puzzle, which they have not solved.
    Daily,
}

#[derive(Default)]
pub struct OffLimits(Vec<(View, Reserved)>);

impl OffLimits {
    /// Adds a position, and each that one move leads to.
    pub fn add(&mut self, position: Position, why: Reserved) {
        // Not after a flip, or a refusal would tell which card lies there.
        let moves =
            position.view().legal_moves().into_iter().filter(|mv| !matches!(mv, Move::Flip(_)));
        let next = moves.filter_map(|mv| {
            let mut state = GameState::new(position);
            state.push(mv).ok().map(|()| state.position().view())
        });
        self.0.extend([position.view()].into_iter().chain(next).map(|view| (view, why)));
    }

    /// Why the computer may not judge the position that `history` ends in, if it may not.
    pub fn covering(&self, history: &History) -> Option<Reserved> {
        let mut recent = history.len().saturating_sub(MOVES_COVERED)..=history.len();
        recent.find_map(|moves| self.reason(history.view_at(moves)))
    }

    /// The start of a line from `position`, as far as the first position that is off limits.
    pub fn cut<'a>(&self, position: Position, line: &'a [Move]) -> &'a [Move] {
        let mut state = GameState::new(position);
        let is_barred =
            |&mv: &Move| state.push(mv).is_ok() && self.reason(state.history().view()).is_some();
        &line[..line.iter().position(is_barred).map_or(line.len(), |index| index + 1)]
    }

    /// Removes those of a game's turning points that would tell on a position that is off limits.
    pub fn remove_hidden(&self, game: &GameState, points: &mut Vec<TurningPoint>) {
        points.retain(|point| {
            let mut before = game.clone();
            before.truncate(point.index);
            let is_whole = |line: &Line| self.cut(*before.position(), &line.moves) == line.moves;
            self.covering(before.history()).is_none()
                && is_whole(&point.played)
                && is_whole(&point.better)
        });
    }

    fn reason(&self, view: &View) -> Option<Reserved> {
        self.0.iter().find(|(barred, _)| looks_the_same(barred, view)).map(|&(_, why)| why)
    }
}

/// House rules are left out, and so is the game within its family: they change little of the advice.
fn looks_the_same(one: &View, other: &View) -> bool {
    discriminant(one.board()) == discriminant(other.board())
        && one.to_move() == other.to_move()
        && one.squares().all(|square| one.piece_at(square) == other.piece_at(square))
}
