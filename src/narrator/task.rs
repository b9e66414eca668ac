//! What the player to move must do, and how to type it.

use super::moves::animal_at;
use super::names::{animal_name, side_emoji, side_name};
use crate::rules::{History, Move, Phase, RuleValue, Side, View};
use crate::words::{Language, say};

/// The newest kind of move that a position offers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Stones(Phase),
    Animal,
    Flip,
    Card,
    Drop,
}

impl Kind {
    fn of(view: &View) -> Self {
        match (view.phase(), view.to_move()) {
            (Some((phase, _)), _) => Self::Stones(phase),
            _ if !view.game().is_dealt() => Self::Animal,
            (_, Some(mover)) if !view.hand(mover).is_empty() => Self::Drop,
            (_, Some(mover)) if view.count(mover) > 0 => Self::Card,
            _ => Self::Flip,
        }
    }

    fn is_shown_by(self, mv: Move) -> bool {
        match self {
            Self::Card => matches!(mv, Move::Step { .. }),
            Self::Drop => matches!(mv, Move::Drop { .. }),
            Self::Stones(_) | Self::Animal | Self::Flip => true,
        }
    }
}

/// An order with no subject: "place 2 stones". Empty once the game is over.
pub fn task(l: Language, history: &History) -> String {
    let view = history.view();
    let mover = view.to_move().unwrap_or(Side::White);
    let stone = |side| side_emoji(view.game(), side);
    match view.phase() {
        _ if history.outcome().is_some() => String::new(),
        Some((Phase::Place, count)) => say!(l, "task-place", count = placeable(view, count)),
        Some((Phase::Lift, _)) => {
            let owner = if view.variant().has(RuleValue::LiftOwn) { mover } else { !mover };
            say!(l, "task-lift", stone = stone(owner))
        }
        Some((Phase::Step, _)) => say!(l, "task-step"),
        Some((Phase::Take, count)) => say!(l, "task-take", count = count, stone = stone(!mover)),
        None if view.game().is_dealt() => card_task(l, view),
        None => say!(l, "task-animal"),
    }
}

/// Extra stones lapse when the board is full.
pub fn placeable(view: &View, in_hand: u8) -> usize {
    view.legal_moves().len().min(in_hand.into())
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
    match (history.outcome().map(|outcome| outcome.winner), view.phase(), view.to_move()) {
        (Some(Some(winner)), ..) => say!(l, "caption-won", side = side(winner)),
        (Some(None), ..) => say!(l, "caption-drawn"),
        (_, Some((Phase::Place, n)), _) => say!(l, "caption-place", count = placeable(view, n)),
        (_, Some((Phase::Lift, _)), _) => say!(l, "caption-lift"),
        (_, Some((Phase::Step, _)), _) => say!(l, "caption-step"),
        (_, Some((Phase::Take, count)), _) => say!(l, "caption-take", count = count),
        (_, None, Some(mover)) => say!(l, "caption-move", side = side(mover)),
        (_, None, None) => say!(l, "caption-flip"),
    }
}

/// A sentence on how to type a move that is legal now. Empty once the game is over.
pub fn example(l: Language, history: &History) -> String {
    let view = history.view();
    let (game, kind) = (view.game(), Kind::of(view));
    // An example is no advice, so it takes nothing if it can help it.
    let rank = |&mv: &Move| {
        let takes = mv.origin().and(mv.target()).is_some_and(|to| view.piece_at(to).is_some());
        (!kind.is_shown_by(mv), takes, mv.origin(), mv.target())
    };
    let Some(mv) = history.legal_moves().into_iter().min_by_key(rank) else { return String::new() };
    let square = mv.target().map(|to| to.to_string()).unwrap_or_default();
    let (notation, name) = (mv.to_string(), |animal| animal_name(l, game, animal));
    match (mv, mv.origin().and_then(|from| animal_at(view, from))) {
        (Move::Drop { animal, .. }, _) => {
            say!(l, "example-drop", animal = name(animal), square = square)
        }
        (Move::Step { .. }, Some(_)) if game.is_dealt() => say!(l, "example-card", step = notation),
        (Move::Step { .. }, Some(animal)) => {
            say!(l, "example-animal", step = notation, animal = name(animal), square = square)
        }
        (Move::Step { .. }, None) => say!(l, "example-step", step = notation),
        (Move::Flip(_), _) => say!(l, "example-flip", square = square),
        _ => say!(l, "example-point", square = square),
    }
}

/// Whether the mover meets this kind of move for the first or second time in the game.
pub fn is_new_task(history: &History) -> bool {
    let (seat, kind) = (history.seat_to_move(), Kind::of(history.view()));
    let met =
        |&index: &usize| history.seat_at(index) == seat && Kind::of(history.view_at(index)) == kind;
    history.outcome().is_none() && (0..history.len()).filter(met).nth(1).is_none()
}
