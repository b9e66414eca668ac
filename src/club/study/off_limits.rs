//! The positions that someone must work out alone, so that the computer keeps quiet about them.

use std::mem::discriminant;

use crate::computer::{Hint, Line, TurningPoint};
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
        self.0.push((position.view(), why));
        if is_usual_start(&position.view()) {
            return;
        }
        // Not after a flip, or a refusal would tell which card lies there.
        let moves =
            position.view().legal_moves().into_iter().filter(|mv| !matches!(mv, Move::Flip(_)));
        let next = moves.filter_map(|mv| {
            let mut state = GameState::new(position);
            state.push(mv).ok().map(|()| state.position().view())
        });
        self.0.extend(next.map(|view| (view, why)));
    }

    /// Why the computer may not judge the position that `history` ends in, if it may not.
    pub fn covering(&self, history: &History) -> Option<Reserved> {
        let earlier = history.len().saturating_sub(MOVES_COVERED)..history.len();
        let earlier =
            earlier.map(|moves| history.view_at(moves)).filter(|view| !is_usual_start(view));
        earlier.chain([history.view()]).find_map(|view| self.reason(view))
    }

    /// The start of a line from `position`, as far as the first position that is off limits.
    pub fn cut<'a>(&self, position: Position, line: &'a [Move]) -> &'a [Move] {
        self.reached(position, line).map_or(line, |(moves, _)| &line[..moves])
    }

    /// Why a hint at `position` may not be shown, if one of its lines reaches such a position.
    pub fn covering_hint(&self, position: Position, hint: &Hint) -> Option<Reserved> {
        let proof = hint.reason.iter().map(|reason| &reason.proof);
        let mut lines = proof.chain([&hint.line.moves]);
        lines.find_map(|line| self.reached(position, line)).map(|(_, why)| why)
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

    /// After how many of its moves a line first reaches a position that is off limits.
    fn reached(&self, position: Position, line: &[Move]) -> Option<(usize, Reserved)> {
        let mut state = GameState::new(position);
        (1..).zip(line).find_map(|(moves, &mv)| {
            state.push(mv).ok()?;
            Some((moves, self.reason(state.history().view())?))
        })
    }

    fn reason(&self, view: &View) -> Option<Reserved> {
        self.0.iter().find(|(barred, _)| looks_the_same(barred, view)).map(|&(_, why)| why)
    }
}

/// Every game passes through it, so it covers only itself. Otherwise a rematch would hide the
/// opening of the game before.
fn is_usual_start(view: &View) -> bool {
    looks_the_same(view, &Position::start(view.variant()).view())
}

/// House rules are left out, and so is the game within its family: they change little of the advice.
/// So is the side to move, since a threat is the move that the other side would make.
fn looks_the_same(one: &View, other: &View) -> bool {
    discriminant(one.board()) == discriminant(other.board())
        && one.squares().all(|square| one.piece_at(square) == other.piece_at(square))
}
