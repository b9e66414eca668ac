//! A line of play, turn by turn.

use crate::computer::{ScratchBoard, Step, turns};
use crate::narrator::{self, animal_name, shape_names};
use crate::rules::{Game, History, Move, Piece};
use crate::words::{Language, list, say};

/// At most `most` turns of `moves`, each after its side's emoji.
pub fn in_words(l: Language, history: &History, moves: &[Move], most: usize) -> String {
    let (game, steps) = (history.game(), ScratchBoard::new(history.view()).steps(moves));
    // A threat against the side to move begins with that side's pass, which needs no words.
    let steps = &steps[usize::from(moves.len() > 1 && moves[0] == Move::Pass).min(steps.len())..];
    let mut shown: Vec<String> = turns(steps)
        .map(|turn| {
            let moves = turn.iter().map(|step| one_move(l, game, step));
            let moves = moves.reduce(|head, next| say!(l, "line-then", head = head, next = next));
            let moves = moves.unwrap_or_default();
            // Nobody has a colour before Dalian's first flip.
            let side = history.view().to_move().map(|_| narrator::side_emoji(game, turn[0].side));
            side.map(|side| format!("{side} {moves}")).unwrap_or(moves)
        })
        .collect();
    if shown.len() > most {
        shown.splice(most.., ["…".to_owned()]);
    }
    shown.join(" ")
}

fn one_move(l: Language, game: Game, step: &Step) -> String {
    let name = |animal| animal_name(l, game, animal);
    let (animal, victim) = (step.animal.map(name), step.taken.and_then(Piece::animal).map(name));
    let mv = match (step.mv, animal) {
        (Move::Pass, _) => say!(l, "line-waits"),
        (Move::Flip(at), _) => say!(l, "line-flips", at = at.to_string()),
        (Move::Remove(at), _) if step.is_lift => say!(l, "line-lifts", at = at.to_string()),
        (Move::Remove(at), _) => say!(l, "line-removes", at = at.to_string()),
        (Move::Place(at), _) => say!(l, "line-places", at = at.to_string()),
        (Move::Drop { animal, to, .. }, _) => {
            say!(l, "line-drops", animal = name(animal), at = to.to_string())
        }
        (Move::Step { from, to }, Some(animal)) => format!("{animal} {from}→{to}"),
        (Move::Step { from, to }, None) => format!("{from}→{to}"),
    };
    match victim {
        Some(victim) if step.traded => say!(l, "line-trades", mv = mv, victim = victim),
        Some(victim) => say!(l, "line-takes", mv = mv, victim = victim),
        None if step.shapes.is_empty() => mv,
        None => say!(l, "line-makes", mv = mv, shapes = list::all(l, shape_names(l, &step.shapes))),
    }
}
