//! What the last turn did.

use super::names::{piece_name, shape_names, side_label};
use super::task::stones_left;
use crate::rules::{AnyBoard, History, Move, Phase, Played, Side};
use crate::words::{Language, list, say};

/// Describes the latest turn, which was `name`'s. Empty before the first move.
pub fn last_turn(l: Language, history: &History, name: &str) -> String {
    let Some(last) = history.played().last() else { return String::new() };
    match history.view().board() {
        AnyBoard::BaiFang(_) => stone_turn(l, history, name),
        AnyBoard::River(_) | AnyBoard::Leapers(_) => {
            animal_move(l, history, last, name, "happened-leap-took")
        }
        AnyBoard::Dalian(_) => animal_move(l, history, last, name, "happened-flew"),
    }
}

fn stone_turn(l: Language, history: &History, name: &str) -> String {
    let turn = history.last_turn();
    let phase_of = |index: usize| history.view_at(index).phase().map(|(phase, _)| phase);
    let moves: Vec<_> = (history.len() - turn.len()..).map(phase_of).zip(turn).collect();
    let during = |phase| moves.iter().filter(move |(p, _)| *p == Some(phase)).map(|&(_, m)| m);
    let points = |phase| list::all(l, during(phase).filter_map(|played| played.mv.target()));
    let shapes = |phase| {
        let names: Vec<_> = during(phase).flat_map(|p| shape_names(l, &p.shapes)).collect();
        (!names.is_empty()).then(|| list::all(l, with_counts(names)))
    };
    let keeps_turn = history.outcome().is_none() && history.seat_to_move() == turn[0].seat;

    let mut sentences = Vec::new();
    if during(Phase::Place).next().is_some() {
        let points = points(Phase::Place);
        let in_hand = history.view().phase().filter(|&(p, _)| keeps_turn && p == Phase::Place);
        let count = in_hand.map_or(0, |(_, count)| stones_left(history.view(), count));
        sentences.push(match shapes(Phase::Place) {
            None => say!(l, "happened-placed", name = name, points = points),
            Some(shapes) => {
                say!(
                    l,
                    "happened-scored",
                    name = name,
                    points = points,
                    shapes = shapes,
                    count = count
                )
            }
        });
        if phase_of(history.len()) != Some(Phase::Place) {
            sentences.push(say!(l, "happened-full"));
        }
    }
    if during(Phase::Lift).next().is_some() {
        sentences.push(say!(l, "happened-lifted", name = name, points = points(Phase::Lift)));
    }
    let step = during(Phase::Step).find_map(|played| played.mv.origin().zip(played.mv.target()));
    let step = step.map(|(from, to)| format!("{from}→{to}"));
    let taken = during(Phase::Take).next().map(|_| points(Phase::Take));
    sentences.extend(match (step.as_deref().zip(shapes(Phase::Step)), taken) {
        (Some((step, shapes)), Some(points)) => Some(say!(
            l,
            "happened-step-took",
            name = name,
            step = step,
            shapes = shapes,
            points = points
        )),
        (Some((step, shapes)), None) => {
            Some(say!(l, "happened-step-scored", name = name, step = step, shapes = shapes))
        }
        (None, Some(points)) => Some(say!(l, "happened-took", name = name, points = points)),
        (None, None) => step.as_deref().map(|s| say!(l, "happened-stepped", name = name, step = s)),
    });
    list::sentences(l, sentences)
}

/// Each name once, with "×2" where it came twice.
fn with_counts(names: Vec<String>) -> Vec<String> {
    let firsts = names.iter().enumerate().filter(|&(index, name)| !names[..index].contains(name));
    let counted = |(_, name): (usize, &String)| match names.iter().filter(|&n| n == name).count() {
        1 => name.clone(),
        times => format!("{name} ×{times}"),
    };
    firsts.map(counted).collect()
}

/// `leap_capture_key` is the message for a capture from a distance.
fn animal_move(
    l: Language,
    history: &History,
    played: &Played,
    name: &str,
    leap_capture_key: &str,
) -> String {
    let game = history.game();
    let is_first_flip = history.view_at(history.len() - 1).to_move().is_none();
    let key = match (played.mv, played.taken.is_some(), played.leapt) {
        (Move::Pass, ..) => "happened-passed",
        (Move::Flip(_), ..) if is_first_flip => "happened-first-flip",
        (Move::Flip(_), ..) => "happened-flipped",
        (Move::Drop { .. }, ..) => "happened-dropped",
        _ if played.traded => "happened-traded",
        (_, true, true) => leap_capture_key,
        (_, true, false) => "happened-captured",
        (_, false, true) => "happened-leapt",
        (_, false, false) => "happened-moved",
    };
    let colour = played.piece.side().unwrap_or(played.side);
    say!(
        l,
        key,
        name = name,
        animal = piece_name(l, game, Some(played.piece)),
        victim = piece_name(l, game, played.taken.map(|(_, piece)| piece)),
        from = played.mv.origin().map(|from| from.to_string()).unwrap_or_default(),
        to = played.mv.target().map(|to| to.to_string()).unwrap_or_default(),
        colour = if colour == Side::White { "red" } else { "green" },
        side = side_label(l, game, colour),
    )
}
