//! Hints, and answers to draw offers.

use super::reason::{Reason, explain_hint};
use super::search::{Limits, Search};
use super::{Level, Line, Score, best_line};
use crate::rules::{History, Move, Seat};

const HINT_NODES: u64 = 500_000;
/// The node budget of each search for threats before and after a hinted move.
const THREAT_NODES: u64 = 40_000;
const DRAW_NODES: u64 = 60_000;
/// Moves without progress after which the computer accepts a draw in an even game.
const STALE_MOVES: u16 = 20;
const OPENING_MOVES: usize = 10;
const LONG_GAME_MOVES: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    /// The expected play, starting with `mv`.
    pub line: Line,
    pub reason: Option<Reason>,
}

/// `None` when the game is over.
pub fn hint(history: &History) -> Option<Hint> {
    let line = best_line(history, HINT_NODES)?;
    let has_choice = history.legal_moves().len() > 1;
    let reason = has_choice.then(|| explain_hint(history, &line, THREAT_NODES)).flatten();
    Some(Hint { mv: *line.moves.first()?, line, reason })
}

/// The first of `moves` with its reason. They must be a forced win for the side to move.
pub fn explain_win(history: &History, moves: Vec<Move>) -> Option<Hint> {
    let line = Line { score: Score::win_in(moves.len().try_into().ok()?)?, moves };
    Some(Hint {
        mv: *line.moves.first()?,
        reason: explain_hint(history, &line, THREAT_NODES),
        line,
    })
}

/// The computer accepts a draw when it is behind, or when an even game is long or makes no
/// progress. Levels 1 and 2 accept unless they are well ahead.
pub fn accepts_draw(history: &History, computer: Seat, level: Level) -> bool {
    // Refuse in the opening, even if the computer's side starts at a disadvantage.
    if history.len() < OPENING_MOVES && history.view_at(0).is_usual_start() {
        return false;
    }
    let Some(result) = Search::new(history, Limits::nodes(DRAW_NODES)).run() else {
        return false;
    };
    let score: Score =
        if history.seat_to_move() == computer { result.score } else { -result.score };
    let is_stale =
        history.moves_without_progress() >= STALE_MOVES || history.len() >= LONG_GAME_MOVES;
    let accepts_below = match level.number() {
        ..=2 => 0.5,
        _ if is_stale => 0.15,
        _ => -0.4,
    };
    score.expected_result() < accepts_below
}
