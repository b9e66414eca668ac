//! What the last turn did.

use super::names::{piece_name, side_label};
use super::task::stones_left;
use crate::rules::baifang::Lift::Earned;
use crate::rules::baifang::NoScore;
use crate::rules::baifang::Placing::Nothing;
use crate::rules::{AnyBoard, History, Move, Phase, Played, RuleValue, Shape, ShapeKind, Side};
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
        let made: Vec<_> = during(phase).flat_map(|it| shapes_made(&it.shapes)).collect();
        (!made.is_empty()).then(|| list::all(l, counted(l, &made)))
    };
    let keeps_turn = history.outcome().is_none() && history.seat_to_move() == turn[0].seat;

    let mut sentences = Vec::new();
    if during(Phase::Place).next().is_some() {
        let (points, stones) = (points(Phase::Place), during(Phase::Place).count());
        let in_hand = history.view().phase().filter(|&(p, _)| keeps_turn && p == Phase::Place);
        let count = in_hand.map_or(0, |_| stones_left(history.view()));
        sentences.push(match shapes(Phase::Place) {
            None => say!(l, "happened-placed", name = name, points = points),
            Some(shapes) => {
                say!(
                    l,
                    "happened-scored",
                    name = name,
                    points = points,
                    stones = stones,
                    shapes = shapes,
                    count = count
                )
            }
        });
        if shapes(Phase::Place).is_some() && history.variant().has(RuleValue::Placing(Nothing)) {
            sentences.push(say!(l, "happened-saved"));
        }
        sentences.extend(surprise(l, history));
        if phase_of(history.len()) != Some(Phase::Place) {
            sentences.push(say!(l, "happened-full"));
        }
    }
    if during(Phase::Lift).next().is_some() {
        sentences.push(say!(l, "happened-lifted", name = name, points = points(Phase::Lift)));
    }
    // Said once, as a side's lifting begins.
    if let Some((Phase::Lift, worth)) = history.view().phase()
        && history.outcome().is_none()
        && history.variant().has(RuleValue::Lift(Earned))
        && (!keeps_turn || during(Phase::Lift).next().is_none())
    {
        let side = history.view().to_move().map(|side| side_label(l, history.game(), side));
        sentences.push(say!(l, "happened-earned", side = side.unwrap_or_default(), worth = worth));
    }
    let step = during(Phase::Step).find_map(|played| played.mv.origin().zip(played.mv.target()));
    let (made, taken) = (shapes(Phase::Step), during(Phase::Take).next().is_some());
    let key = match (step, &made, taken) {
        (Some(_), Some(_), true) => Some("happened-step-took"),
        (Some(_), Some(_), false) => Some("happened-step-scored"),
        (Some(_), None, _) => Some("happened-stepped"),
        (None, ..) => taken.then_some("happened-took"),
    };
    let (from, to) = step.map(|(from, to)| (from.to_string(), to.to_string())).unwrap_or_default();
    let (shapes, points) = (made.unwrap_or_default(), points(Phase::Take));
    sentences.extend(key.map(|key| {
        say!(l, key, name = name, from = from, to = to, shapes = shapes, points = points)
    }));
    if during(Phase::Place).next().is_none() {
        sentences.extend(surprise(l, history));
    }
    list::sentences(l, sentences)
}

/// Says why the latest turn of Bai Fang won less than its shapes promised, if it did.
pub(super) fn surprise(l: Language, history: &History) -> Option<String> {
    let lapsed = history.takes_lapsed(history.len().checked_sub(1)?);
    if lapsed > 0 && history.outcome().is_none() {
        return Some(say!(l, "happened-lapsed", count = lapsed));
    }
    let mut turn = history.len() - history.last_turn().len()..history.len();
    let (why, shapes) = turn.find_map(|index| history.no_score(index))?;
    let made: Vec<_> = shapes_made(&shapes.collect::<Vec<_>>()).collect();
    let key = match why {
        NoScore::Border => "happened-border",
        NoScore::Placing => "happened-unrewarded",
        NoScore::StepBack => "happened-step-back",
        NoScore::AllProtected => "happened-all-protected",
    };
    Some(say!(l, key, shapes = list::all(l, counted(l, &made))))
}

/// The shapes that one stone made, as `happened-shapes` calls them. Its squares count as one.
fn shapes_made(shapes: &[Shape]) -> impl Iterator<Item = &'static str> {
    let kinds = shapes.iter().map(|shape| shape.kind());
    let squares = match kinds.clone().filter(|&kind| kind == ShapeKind::Square).count() {
        0 => None,
        1 => Some("square"),
        2 => Some("double"),
        3 => Some("triple"),
        _ => Some("quadruple"),
    };
    squares.into_iter().chain(kinds.filter_map(|kind| match kind {
        ShapeKind::Square => None,
        ShapeKind::Line => Some("line"),
        ShapeKind::ThreeDiagonal => Some("three"),
        ShapeKind::FourDiagonal => Some("four"),
        ShapeKind::FiveDiagonal => Some("five"),
    }))
}

/// Each kind of shape once, with its number: "a line", "two squares".
fn counted(l: Language, made: &[&'static str]) -> Vec<String> {
    let firsts = made.iter().enumerate().filter(|&(index, shape)| !made[..index].contains(shape));
    let words = |(_, &shape): (usize, &&'static str)| {
        let count = made.iter().filter(|&&other| other == shape).count();
        say!(l, "happened-shapes", shape = shape, count = count)
    };
    firsts.map(words).collect()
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
