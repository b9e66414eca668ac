//! Hints, and answers to draw offers.

use super::families::Heuristics;
use super::search::{Limits, Search};
use super::{Level, Score, proof};
use crate::rules::board::Action;
use crate::rules::{AnyBoard, History, Move, Position, Seat, with_board};

const HINT_NODES: u64 = 500_000;
const DRAW_NODES: u64 = 60_000;
/// Moves without progress after which the computer accepts a draw in an even game.
const STALE_MOVES: u16 = 20;
const OPENING_MOVES: usize = 10;
const LONG_GAME_MOVES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub why: HintReason,
}

/// The reason given for a hinted move: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// It forces a win within this many of the mover's turns, this one included.
    WinsIn(u8),
    /// There is no other move.
    Only,
    /// The opponent was about to win, and now cannot at once.
    StopsWin,
    /// The game is lost against the best play, and this lasts longest.
    HoldsOut,
    /// It makes a shape.
    Scores,
    /// It removes an enemy piece.
    Takes,
    /// It threatens to win with the next move.
    ThreatensWin,
    /// It moves a piece that could be taken to where it cannot.
    Saves,
    /// It occupies a point where the opponent could have scored.
    Blocks,
    /// The moved piece could take something next.
    Attacks,
    /// None of the above: it leads to the best position that the search found.
    Best,
}

/// `None` when the game is over.
pub fn hint(history: &History) -> Option<Hint> {
    let result = Search::new(history, Limits::nodes(HINT_NODES)).run()?;
    let (mv, view) = (result.best, history.view());
    let action = view.action(mv).ok()?;
    let reason = with_board!(view.board(), board => static_reason(history, board, action));
    let why = match result.score.forced_in() {
        Some(moves @ 1..) => HintReason::WinsIn(turns_to_win(history, mv, moves as u8)),
        _ if history.legal_moves().len() == 1 => HintReason::Only,
        Some(_) if reason != HintReason::StopsWin => HintReason::HoldsOut,
        _ => reason,
    };
    Some(Hint { mv, why })
}

/// Converts a win in `moves` moves to the winner's turns. That is at most half of them, rounded up.
/// A Bai Fang turn can hold several moves, so for short wins the prover looks for a lower count.
fn turns_to_win(history: &History, mv: Move, moves: u8) -> u8 {
    let most = moves.div_ceil(2);
    let proved = || {
        let (side, next) = (history.view().to_move()?, history.clone().after(mv)?);
        let used = u8::from(next.view().to_move() != Some(side));
        (1..most.min(3)).find(|turns| proof::wins_within(next.view(), side, turns - used))
    };
    if moves <= 8 { proved().unwrap_or(most) } else { most }
}

/// The reason that needs no search.
fn static_reason<B: Heuristics>(history: &History, board: &B, action: Action) -> HintReason {
    if board.is_chance_move(action) {
        return HintReason::Best;
    }
    let (mv, next) = (board.decode(action), board.after(action));
    let has_move = |board: &B, fits: &dyn Fn(Move, Action) -> bool| {
        board.actions().into_iter().any(|action| fits(board.decode(action), action))
    };
    let lands_on = |board: &B, square| has_move(board, &|mv, _| mv.target() == square);
    let target = mv.target().and_then(|square| history.view().piece_at(square));
    let has_shapes = match history.view().board() {
        AnyBoard::BaiFang(_) => true,
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => false,
    };
    let (opponent_first, mover_again) = (board.with_turn_passed(), next.with_turn_passed());
    if board.defence_squares().is_some() && !next.has_win_in_one() {
        HintReason::StopsWin
    } else if target.is_some_and(|piece| piece.side() == Some(!board.turn())) {
        HintReason::Takes
    } else if has_shapes {
        let scores_there = |theirs: Move, action| {
            theirs.target() == mv.target() && opponent_first.forcing_priority(action) > 0
        };
        match target {
            None if board.forcing_priority(action) > 0 => HintReason::Scores,
            None if has_move(&opponent_first, &scores_there) => HintReason::Blocks,
            _ => HintReason::Best,
        }
    } else if next.defence_squares().is_some() {
        HintReason::ThreatensWin
    } else if lands_on(&opponent_first, mv.origin()) && !lands_on(&next, mv.target()) {
        HintReason::Saves
    } else if has_move(&mover_again, &|ours, action| {
        ours.origin() == mv.target() && mover_again.is_progress(action)
    }) {
        HintReason::Attacks
    } else {
        HintReason::Best
    }
}

/// The computer accepts a draw when it is worse, or when an even game is long or stale. Levels 1
/// and 2 accept unless they are well ahead.
pub fn accepts_draw(history: &History, computer: Seat, level: Level) -> bool {
    // No draw in the opening, even from the seat that starts worse.
    if history.len() < OPENING_MOVES
        && *history.view_at(0) == Position::start(history.variant()).view()
    {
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
