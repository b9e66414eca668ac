//! Reviews a game: the expected result after each move, the worst mistakes, a slow slide, and
//! each player's accuracy.

mod accuracy;
mod slide;

pub use self::slide::Slide;
use super::search::{Limits, Search, SearchResult};
use super::{Line, Reading, Readings};
use crate::rules::{BySeat, History, Move, Seat};

/// The node budget for the whole first pass, so that a long game takes no longer to review.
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
    pub slide: Option<Slide>,
    /// From 0 to 100. `None` for a player who never had a choice.
    pub accuracy: BySeat<Option<u8>>,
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

/// Reviews a game, listing the mistakes of `learner` first. The first pass searches only the
/// positions that `readings` lacks.
pub fn review(history: &History, readings: &Readings, learner: Option<Seat>) -> Review {
    let FirstPass { advantage, losses } = first_pass(history, readings);
    let turning_points = turning_points(history, &losses, learner);
    let is_explained = |index: usize| {
        is_flip(history, index) || turning_points.iter().any(|point| point.index == index)
    };
    let accuracy = BySeat::from_fn(|seat| {
        let own = losses.iter().filter(|&&(_, index)| history.played()[index].seat == seat);
        accuracy::accuracy(own.map(|&(loss, _)| loss))
    });
    Review { slide: slide::find(&advantage, is_explained), accuracy, advantage, turning_points }
}

struct FirstPass {
    advantage: Vec<f32>,
    /// The expected result that a move lost, and its index. Only for moves that were a choice.
    losses: Vec<(f32, usize)>,
}

fn first_pass(history: &History, readings: &Readings) -> FirstPass {
    let unread = (0..=history.len()).filter(|&at| readings.get(at).is_none()).count();
    let flips = (0..history.len()).filter(|&index| is_flip(history, index)).count();
    let nodes = FIRST_PASS_NODES / (unread + flips).max(1) as u64;
    let limits = Limits::nodes(nodes.min(MAX_NODES_PER_POSITION));
    let search = |at, root_moves: Option<&[Move]>| {
        let found = Search { root_moves, ..Search::new(&history.prefix(at), limits) }.run()?;
        let score = found.score.for_seat(history.seat_at(at));
        Some(Reading { score, best: Some(found.best), mark: None })
    };
    let readings: Vec<Option<Reading>> =
        (0..=history.len()).map(|at| readings.get(at).or_else(|| search(at, None))).collect();
    let final_result = history.winner().map_or(0.0, |winner| for_seat(1.0, winner));
    let advantage: Vec<f32> =
        readings.iter().map(|it| it.map_or(final_result, |it| it.advantage(Seat::First))).collect();

    let losses = history.played().iter().enumerate().filter_map(|(index, played)| {
        if played.mv == Move::Pass || history.prefix(index).legal_moves().len() < 2 {
            return None;
        }
        let achieved = if readings[index]?.best == Some(played.mv) {
            advantage[index]
        } else if is_flip(history, index) {
            // Judge the flip by all the cards that it might have turned up.
            search(index, Some(&[played.mv]))?.advantage(Seat::First)
        } else {
            advantage[index + 1]
        };
        Some((for_seat(advantage[index] - achieved, played.seat).max(0.0), index))
    });
    FirstPass { losses: losses.collect(), advantage }
}

fn is_flip(history: &History, index: usize) -> bool {
    matches!(history.played()[index].mv, Move::Flip(_))
}

fn turning_points(
    history: &History,
    losses: &[(f32, usize)],
    learner: Option<Seat>,
) -> Vec<TurningPoint> {
    let candidates = losses.iter().copied().filter(|&(loss, _)| loss > 0.0);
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
    turning_points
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
