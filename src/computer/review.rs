//! Looks back over a game: who stood better, and where it turned.

use super::search::{Finding, Limits, Request};
use crate::rules::{History, Move, Seat};

/// Shared among all the positions, so that a long game takes no longer.
const SURVEY_NODES: u64 = 3_000_000;
const MAX_NODES_PER_POSITION: u64 = 50_000;
/// The worst-looking moves get a second, deeper look.
const SUSPECTS: usize = 6;
const SECOND_LOOK_NODES: u64 = 150_000;
const TURNING_POINTS: usize = 3;
/// The least loss of standing that is worth showing.
const NOTABLE_LOSS: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For the first seat, from -1 to 1: at the start, and after each move.
    pub standing: Vec<f32>,
    /// Up to three, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move that lost ground is `history.played()[index]`.
    pub index: usize,
    /// What could have been played in its place.
    pub better: Move,
}

fn for_seat(standing: f32, seat: Seat) -> f32 {
    if seat == Seat::First { standing } else { -standing }
}

pub fn review(history: &History) -> Review {
    let nodes = (SURVEY_NODES / (history.len() as u64 + 1)).min(MAX_NODES_PER_POSITION);
    let findings: Vec<Option<Finding>> = (0..=history.len())
        .map(|at| Request::new(&history.prefix(at), Limits::nodes(nodes)).run())
        .collect();
    let result = history.winner().map_or(0.0, |winner| for_seat(1.0, winner));
    let standing_at = |(at, finding): (usize, &Option<Finding>)| {
        finding
            .as_ref()
            .map_or(result, |found| for_seat(found.score.standing(), history.seat_at(at)))
    };
    let standing: Vec<f32> = findings.iter().enumerate().map(standing_at).collect();

    let suspects = history.played().iter().enumerate().filter_map(|(at, played)| {
        let had_a_choice = played.mv != Move::Pass && findings[at].as_ref()?.best != played.mv;
        had_a_choice.then(|| (for_seat(standing[at] - standing[at + 1], played.seat), at))
    });
    let confirmed = worst(suspects, SUSPECTS).into_iter().filter_map(|at| second_look(history, at));
    let mut turning_points =
        worst(confirmed.filter(|&(loss, _)| loss >= NOTABLE_LOSS), TURNING_POINTS);
    turning_points.sort_by_key(|point| point.index);
    Review { standing, turning_points }
}

fn worst<T>(losses: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<T> {
    let mut losses: Vec<_> = losses.collect();
    losses.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    losses.into_iter().take(count).map(|(_, item)| item).collect()
}

/// How much a move lost against the best one. Both are judged from before it, so an unlucky flip
/// is no mistake.
fn second_look(history: &History, index: usize) -> Option<(f32, TurningPoint)> {
    let (before, played) = (history.prefix(index), [history.played()[index].mv]);
    let request = Request::new(&before, Limits::nodes(SECOND_LOOK_NODES));
    let best = request.run().filter(|finding| finding.best != played[0])?;
    let actual = Request { among: Some(&played), ..request }.run()?;
    let loss = best.score.standing() - actual.score.standing();
    Some((loss, TurningPoint { index, better: best.best }))
}
