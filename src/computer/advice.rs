//! Hints, and answers to draw offers.

use super::families::Strategy;
use super::search::{Limits, Request};
use super::{Level, Score, proof};
use crate::rules::board::Action;
use crate::rules::{Family, History, Move, Position, Seat, with_board};

const HINT_NODES: u64 = 500_000;
const DRAW_NODES: u64 = 60_000;
/// Moves without progress after which a level game is going nowhere.
const STALE_MOVES: u16 = 20;
const OPENING_MOVES: usize = 10;
const LONG_GAME_MOVES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub why: Why,
}

/// Something true of a hinted move: the first of these that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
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
    let finding = Request::new(history, Limits::nodes(HINT_NODES)).run()?;
    let (mv, view) = (finding.best, history.view());
    let action = view.action(mv).ok()?;
    let plain = with_board!(view.family(), board => plain_reason(history, board, action));
    let why = match finding.score.forced_in() {
        Some(moves @ 1..) => Why::WinsIn(turns_to_win(history, mv, moves as u8)),
        _ if history.legal_moves().len() == 1 => Why::Only,
        Some(_) if plain != Why::StopsWin => Why::HoldsOut,
        _ => plain,
    };
    Some(Hint { mv, why })
}

/// At most every other move begins a turn of the winner's. Where turns hold several moves, a short
/// win may be proved to take fewer.
fn turns_to_win(history: &History, mv: Move, moves: u8) -> u8 {
    let most = moves.div_ceil(2);
    let proved = || {
        let (side, next) = (history.view().to_move()?, history.clone().after(mv)?);
        let used = u8::from(next.view().to_move() != Some(side));
        (1..most.min(3)).find(|turns| proof::wins_within(next.view(), side, turns - used))
    };
    if moves <= 8 { proved().unwrap_or(most) } else { most }
}

fn plain_reason<B: Strategy>(history: &History, board: &B, action: Action) -> Why {
    if board.is_gamble(action) {
        return Why::Best;
    }
    let (mv, next) = (board.decode(action), board.after(action));
    let has_move = |board: &B, fits: &dyn Fn(Move, Action) -> bool| {
        board.actions().into_iter().any(|action| fits(board.decode(action), action))
    };
    let lands_on = |board: &B, square| has_move(board, &|mv, _| mv.target() == square);
    let target = mv.target().and_then(|square| history.view().piece_at(square));
    let has_shapes = match history.view().family() {
        Family::BaiFang(_) => true,
        Family::River(_) | Family::Leapers(_) | Family::Dalian(_) => false,
    };
    let (before, again) = (board.with_turn_passed(), next.with_turn_passed());
    if board.defences().is_some() && !next.wins_at_once() {
        Why::StopsWin
    } else if target.is_some_and(|piece| piece.side() == Some(!board.turn())) {
        Why::Takes
    } else if has_shapes {
        let scores_there =
            |theirs: Move, action| theirs.target() == mv.target() && before.urgency(action) > 0;
        match target {
            None if board.urgency(action) > 0 => Why::Scores,
            None if has_move(&before, &scores_there) => Why::Blocks,
            _ => Why::Best,
        }
    } else if next.defences().is_some() {
        Why::ThreatensWin
    } else if lands_on(&before, mv.origin()) && !lands_on(&next, mv.target()) {
        Why::Saves
    } else if has_move(&again, &|ours, action| {
        ours.origin() == mv.target() && again.is_progress(action)
    }) {
        Why::Attacks
    } else {
        Why::Best
    }
}

/// The computer takes a draw when it stands worse, or level in a game that is going nowhere. The
/// two youngest take any draw unless they are well ahead.
pub fn accepts_draw(history: &History, computer: Seat, level: Level) -> bool {
    // Whoever sat down came to play, even in the worse seat.
    if history.len() < OPENING_MOVES
        && *history.view_at(0) == Position::start(history.variant()).view()
    {
        return false;
    }
    let Some(finding) = Request::new(history, Limits::nodes(DRAW_NODES)).run() else {
        return false;
    };
    let score: Score =
        if history.seat_to_move() == computer { finding.score } else { -finding.score };
    let is_stale = history.quiet_moves() >= STALE_MOVES || history.len() >= LONG_GAME_MOVES;
    let content_below = match level.number() {
        ..=2 => 0.5,
        _ if is_stale => 0.15,
        _ => -0.4,
    };
    score.standing() < content_below
}
