//! What the player to move must do, and how to type it.

use super::names::{animal_name, side_emoji};
use super::outcome;
use crate::narrator::side_name;
use crate::rules::baifang::BaiFang;
use crate::rules::{AnyBoard, BySeat, History, Move, Phase, View};
use crate::words::{Language, say};

/// The kind of move that a position calls for. In Dalian, the most advanced one available.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TaskKind {
    Stones(Phase),
    Animal,
    Flip,
    Card,
    Drop,
}

impl TaskKind {
    fn of(view: &View) -> Self {
        match view.board() {
            AnyBoard::BaiFang(board) => Self::Stones(board.phase()),
            AnyBoard::River(_) | AnyBoard::Leapers(_) => Self::Animal,
            AnyBoard::Dalian(_) => match view.to_move() {
                Some(mover) if !view.hand(mover).is_empty() => Self::Drop,
                Some(mover) if view.count(mover) > 0 => Self::Card,
                _ => Self::Flip,
            },
        }
    }

    fn is_example(self, mv: Move) -> bool {
        match self {
            Self::Card => matches!(mv, Move::Step { .. }),
            Self::Drop => matches!(mv, Move::Drop { .. }),
            Self::Stones(_) | Self::Animal | Self::Flip => true,
        }
    }
}

/// An instruction such as "place 2 stones". Empty once the game is over.
pub fn task(l: Language, history: &History) -> String {
    let view = history.view();
    if history.outcome().is_some() {
        return String::new();
    }
    match view.board() {
        AnyBoard::BaiFang(board) => stone_task(l, view, board),
        AnyBoard::River(_) | AnyBoard::Leapers(_) => say!(l, "task-animal"),
        AnyBoard::Dalian(_) => card_task(l, view),
    }
}

fn stone_task(l: Language, view: &View, board: &BaiFang) -> String {
    let (count, stone) = (stones_left(view), side_emoji(view.game(), board.victim()));
    match board.phase() {
        Phase::Place if !view.opening_points().is_empty() => say!(l, "task-open"),
        Phase::Place => say!(l, "task-place", count = count),
        Phase::Lift => say!(l, "task-lift", count = count, stone = stone),
        Phase::Step => say!(l, "task-step"),
        Phase::Take => say!(l, "task-take", count = count, stone = stone),
    }
}

/// How many stones the side to move has yet to place, lift or take. 0 outside Bai Fang.
pub fn stones_left(view: &View) -> usize {
    let AnyBoard::BaiFang(board) = view.board() else { return 0 };
    board.playable() as usize
}

fn card_task(l: Language, view: &View) -> String {
    let moves = view.legal_moves();
    let options = [
        (moves.iter().any(|mv| matches!(mv, Move::Flip(_))), "task-flip"),
        (moves.iter().any(|mv| matches!(mv, Move::Step { .. })), "task-move"),
        (moves.iter().any(|mv| matches!(mv, Move::Drop { .. })), "task-drop"),
    ];
    let verbs = options.into_iter().filter(|&(is_open, _)| is_open).map(|(_, key)| say!(l, key));
    let verbs = verbs.reduce(|head, next| say!(l, "task-or", head = head, next = next));
    say!(l, "task-card", verbs = verbs.unwrap_or_default())
}

/// A few plain words for the picture: the task, or the result by the rules.
pub fn caption(l: Language, history: &History) -> String {
    let view = history.view();
    let side = |side| side_name(l, view.game(), side);
    if let Some(outcome) = history.outcome() {
        return match outcome.winner {
            Some(winner) => say!(l, "caption-won", side = side(winner)),
            None => say!(l, "caption-drawn"),
        };
    }
    match view.board() {
        AnyBoard::BaiFang(board) => match board.phase() {
            Phase::Place if !view.opening_points().is_empty() => say!(l, "caption-open"),
            Phase::Place => say!(l, "caption-place", count = stones_left(view)),
            Phase::Lift => say!(l, "caption-lift", count = stones_left(view)),
            Phase::Step => say!(l, "caption-step"),
            Phase::Take => say!(l, "caption-take", count = stones_left(view)),
        },
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => match view.to_move() {
            Some(mover) => say!(l, "caption-move", side = side(mover)),
            None => say!(l, "caption-flip"),
        },
    }
}

/// A sentence on how to type a move that is legal now. Empty once the game is over.
pub fn example(l: Language, history: &History) -> String {
    let view = history.view();
    let (game, kind) = (view.game(), TaskKind::of(view));
    // Prefer a move that takes nothing, so that the example gives no advice.
    let rank = |&mv: &Move| {
        let takes = mv.origin().and(mv.target()).is_some_and(|to| view.piece_at(to).is_some());
        (!kind.is_example(mv), takes, mv.origin(), mv.target())
    };
    let Some(mv) = history.legal_moves().into_iter().min_by_key(rank) else { return String::new() };
    let square = mv.target().map(|to| to.to_string()).unwrap_or_default();
    let (notation, name) = (mv.to_string(), |animal| animal_name(l, game, animal));
    match mv {
        Move::Drop { animal, .. } => {
            say!(l, "example-drop", animal = name(animal), square = square)
        }
        Move::Step { from, .. } => match view.board() {
            AnyBoard::BaiFang(_) => say!(l, "example-step", step = notation),
            AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                let animal = view.animal_at(from).map(name).unwrap_or_default();
                say!(l, "example-animal", step = notation, animal = animal, square = square)
            }
            AnyBoard::Dalian(_) => say!(l, "example-card", step = notation),
        },
        Move::Flip(_) => say!(l, "example-flip", square = square),
        Move::Place(_) | Move::Remove(_) | Move::Pass => say!(l, "example-point", square = square),
    }
}

/// Whether the mover meets this kind of move for the first or second time in the game.
pub fn is_new_task(history: &History) -> bool {
    let (seat, kind) = (history.seat_to_move(), TaskKind::of(history.view()));
    let met = |&index: &usize| {
        history.seat_at(index) == seat && TaskKind::of(history.view_at(index)) == kind
    };
    history.outcome().is_none() && (0..history.len()).filter(met).nth(1).is_none()
}

/// Who must do what, or how the rules have ended the game.
pub fn turn_or_outcome(language: Language, history: &History, names: &BySeat<String>) -> String {
    if history.outcome().is_some() {
        return format!("🏁 {}", outcome(language, history, names));
    }
    let (name, task) = (names[history.seat_to_move()].as_str(), task(language, history));
    say!(language, "study-turn", name = name, task = task)
}

/// Says that a game has another start than the usual one, and which side moves first in it.
pub fn set_position(language: Language, start: Option<View>) -> String {
    let Some(view) = start else { return String::new() };
    let side = view.to_move().map(|side| side_name(language, view.game(), side));
    let key = if view.has_face_down_card() { "terms-position-shuffled" } else { "terms-position" };
    say!(language, key, side = side.unwrap_or_default())
}

/// Empty unless a position is about to be repeated once too often.
pub fn repetition_warning(language: Language, history: &History, names: &BySeat<String>) -> String {
    if let Some(mv) = history.drawing_moves().next() {
        return say!(language, "board-would-draw", mv = mv.to_string());
    }
    if history.is_last_safe_position() {
        return say!(language, "board-second-time");
    }
    let Some(last) = history.last_safe_repeat() else { return String::new() };
    say!(language, "board-third-time", name = names[last.seat].as_str(), mv = last.mv.to_string())
}
