//! What the last turn did, and how the rules ended a game.

use super::list;
use super::names::{animal_name, formation_name, shape_names, side_emoji, side_name};
use super::task::placeable;
use crate::rules::{
    BySeat, Cause, Family, History, MAX_MOVES, Move, Phase, Piece, Played, RuleValue, Side,
};
use crate::words::{Language, say};

/// The latest turn, which was `name`'s. Empty before the first move.
pub fn happened(l: Language, history: &History, name: &str) -> String {
    let Some(last) = history.played().last() else { return String::new() };
    match history.view().family() {
        Family::BaiFang(_) => stone_turn(l, history, name),
        Family::River(_) | Family::Leapers(_) => {
            animal_move(l, history, last, name, "happened-leap-took")
        }
        Family::Dalian(_) => animal_move(l, history, last, name, "happened-flew"),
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
        (!names.is_empty()).then(|| list::all(l, tallied(names)))
    };
    let keeps_turn = history.outcome().is_none() && history.seat_to_move() == turn[0].seat;

    let mut sentences = Vec::new();
    if during(Phase::Place).next().is_some() {
        let points = points(Phase::Place);
        let in_hand = history.view().phase().filter(|&(p, _)| keeps_turn && p == Phase::Place);
        let count = in_hand.map_or(0, |(_, count)| placeable(history.view(), count));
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
fn tallied(names: Vec<String>) -> Vec<String> {
    let firsts = names.iter().enumerate().filter(|&(index, name)| !names[..index].contains(name));
    let tally = |(_, name): (usize, &String)| match names.iter().filter(|&n| n == name).count() {
        1 => name.clone(),
        times => format!("{name} ×{times}"),
    };
    firsts.map(tally).collect()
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
    let called = |piece: Piece| piece.animal().map(|animal| animal_name(l, game, animal));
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
        animal = called(played.piece).unwrap_or_default(),
        victim = played.taken.and_then(|(_, piece)| called(piece)).unwrap_or_default(),
        from = played.mv.origin().map(|from| from.to_string()).unwrap_or_default(),
        to = played.mv.target().map(|to| to.to_string()).unwrap_or_default(),
        colour = if colour == Side::White { "red" } else { "green" },
        side = format!("{} {}", side_emoji(game, colour), side_name(l, game, colour)),
    )
}

/// Who won by the rules, and why. Empty while the game runs.
pub fn outcome(l: Language, history: &History, names: &BySeat<String>) -> String {
    let Some(outcome) = history.outcome() else { return String::new() };
    let (game, view) = (history.game(), history.view());
    let loser_moved_last = history.played().last().map(|played| !played.side) == outcome.winner;
    let key = match outcome.cause {
        Cause::TooFewStones => "outcome-too-few",
        Cause::Smothered => "outcome-smothered",
        Cause::NoMove if history.variant().has(RuleValue::BlockerLoses) => "outcome-three-stuck",
        Cause::NoMove => "outcome-no-move",
        Cause::Den => "outcome-den",
        Cause::NoPieces => match view.family() {
            Family::BaiFang(_) => "outcome-too-few",
            Family::River(_) | Family::Leapers(_) => "outcome-no-animals",
            Family::Dalian(_) => "outcome-no-cards",
        },
        Cause::Formation if loser_moved_last => "outcome-formation-given",
        Cause::Formation => "outcome-formation",
        Cause::FourthTime => "outcome-fourth-time",
        Cause::Repetition => "outcome-repetition",
        Cause::NoProgress => match view.family() {
            Family::BaiFang(_) => "outcome-no-score",
            Family::River(_) | Family::Leapers(_) => "outcome-no-capture",
            Family::Dalian(_) => "outcome-no-flip",
        },
        Cause::MoveLimit => "outcome-move-limit",
    };
    let formation = outcome.winner.and_then(|side| view.formation(side));
    say!(
        l,
        key,
        winner = history.winner().map_or("", |seat| &names[seat]),
        loser = history.winner().map_or("", |seat| &names[!seat]),
        formation = formation.map(|formed| formation_name(l, formed.kind)).unwrap_or_default(),
        quiet = game.quiet_limit().unwrap_or_default(),
        limit = MAX_MOVES,
    )
}
