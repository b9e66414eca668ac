//! Reviews a game: the expected result after each move, and the worst mistakes.

use super::Line;
use super::search::{Limits, Search, SearchResult};
use crate::rules::{History, Move, Seat};

/// The node budget for all positions together, so that a long game takes no longer to review.
const FIRST_PASS_NODES: u64 = 3_000_000;
const MAX_NODES_PER_POSITION: u64 = 50_000;
/// For each turning point to report, how many of the worst moves are searched again more deeply.
const SECOND_PASS_MOVES_PER_PLACE: usize = 2;
const SECOND_PASS_NODES: u64 = 150_000;
const TURNING_POINTS: usize = 3;
/// The least drop in the expected result that is worth showing.
const NOTABLE_LOSS: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The first seat's expected result, from -1 to 1: at the start, and after each move.
    pub advantage: Vec<f32>,
    /// Up to three: the learner's mistakes, then the others, each from the worst down.
    pub turning_points: Vec<TurningPoint>,
}

/// A mistake. Both lines begin at the position before it.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The mistake is `history.played()[index]`.
    pub index: usize,
    /// The mistake, and the best play after it.
    pub played: Line,
    /// The best line that could have been played instead.
    pub better: Line,
}

fn for_seat(expected: f32, seat: Seat) -> f32 {
    if seat == Seat::First { expected } else { -expected }
}

/// Reviews a game, listing the mistakes of `learner` first.
pub fn review(history: &History, learner: Option<Seat>) -> Review {
    let nodes = (FIRST_PASS_NODES / (history.len() as u64 + 1)).min(MAX_NODES_PER_POSITION);
    let results: Vec<Option<SearchResult>> = (0..=history.len())
        .map(|at| Search::new(&history.prefix(at), Limits::nodes(nodes)).run())
        .collect();
    let final_result = history.winner().map_or(0.0, |winner| for_seat(1.0, winner));
    let expected_at = |(at, result): (usize, &Option<SearchResult>)| {
        result.as_ref().map_or(final_result, |found| {
            for_seat(found.score.expected_result(), history.seat_at(at))
        })
    };
    let advantage: Vec<f32> = results.iter().enumerate().map(expected_at).collect();

    let candidates = history.played().iter().enumerate().filter_map(|(at, played)| {
        let was_not_best = played.mv != Move::Pass && results[at].as_ref()?.best != played.mv;
        was_not_best.then(|| (for_seat(advantage[at] - advantage[at + 1], played.seat), at))
    });
    let (own, others): (Vec<_>, Vec<_>) =
        candidates.partition(|&(_, at)| Some(history.played()[at].seat) == learner);
    let mut turning_points = Vec::new();
    for candidates in [own, others] {
        let places = TURNING_POINTS - turning_points.len();
        let suspects = worst(candidates.into_iter(), places * SECOND_PASS_MOVES_PER_PLACE);
        let confirmed = suspects.into_iter().filter_map(|at| second_pass(history, at));
        let notable = worst(confirmed.filter(|&(loss, _)| loss >= NOTABLE_LOSS), places);
        turning_points.extend(notable.into_iter().map(|(index, actual, best)| {
            let before = history.prefix(index);
            let line = |result| Line::played_on(&before, result, SECOND_PASS_NODES);
            TurningPoint { index, played: line(actual), better: line(best) }
        }));
    }
    Review { advantage, turning_points }
}

fn worst<T>(losses: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<T> {
    let mut losses: Vec<_> = losses.collect();
    losses.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    losses.into_iter().take(count).map(|(_, item)| item).collect()
}

/// How much worse a move is than the best move. Both are searched from the position before the
/// move, so an unlucky flip is not a mistake.
fn second_pass(
    history: &History,
    index: usize,
) -> Option<(f32, (usize, SearchResult, SearchResult))> {
    let (before, played) = (history.prefix(index), [history.played()[index].mv]);
    let search = Search::new(&before, Limits::nodes(SECOND_PASS_NODES));
    let best = search.run().filter(|result| result.best != played[0])?;
    let actual = Search { root_moves: Some(&played), ..search }.run()?;
    let loss = best.score.expected_result() - actual.score.expected_result();
    Some((loss, (index, actual, best)))
}
