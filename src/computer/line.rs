//! The sequence of moves that a search expects.

use super::Score;
use super::scratch_board::{ScratchBoard, Step, turns};
use super::search::{Limits, Search, SearchResult};
use crate::rules::{History, MAX_MOVES, MAX_SAME_POSITION, Move};

/// Lines are extended to this many turns, so that two lines can be compared.
pub(super) const LINE_TURNS: usize = 9;
const MAX_LINE_MOVES: usize = 40;
/// The last moves of a principal variation are barely searched, so this many are searched again.
const DOUBTFUL_MOVES: usize = 3;
/// Each added move is searched with the first search's node budget divided by this.
const NODES_DIVISOR: u64 = 16;

/// The moves that a search expects, and their score. In Dalian a line ends at the first flip.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// The score for the side that makes the first move.
    pub score: Score,
}

/// `None` when the game is over. Extending the line may cost about `nodes` more nodes.
pub fn best_line(history: &History, nodes: u64) -> Option<Line> {
    let result = Search::new(history, Limits::nodes(nodes)).run()?;
    Some(Line::played_on(history, result, nodes))
}

impl Line {
    /// Extends a principal variation to a quiet position or, if the result is forced, to the end.
    /// Without this it may stop before the captures or the win that its score depends on.
    pub(super) fn played_on(history: &History, result: SearchResult, nodes: u64) -> Self {
        Self::joined(history, &[], result.pv, result.score, nodes)
    }

    /// The best play after `moves`, which may be passes. `None` if they end the game.
    pub(super) fn after(history: &History, moves: &[Move], nodes: u64) -> Option<Self> {
        let start = ScratchBoard::new(history.view());
        let board = start.steps(moves).get(moves.len().checked_sub(1)?)?.after;
        let search = Search::new(history, Limits::nodes(nodes));
        let found = board.outcome().is_none().then(|| search.run_from(board.board()))??;
        let score = if board.turn() == start.turn() { found.score } else { -found.score };
        Some(Self::joined(history, moves, found.pv, score.delayed(moves.len()), nodes))
    }

    fn joined(
        history: &History,
        first: &[Move],
        mut pv: Vec<Move>,
        score: Score,
        nodes: u64,
    ) -> Self {
        let (start, is_forced) = (ScratchBoard::new(history.view()), score.forced_in().is_some());
        if !is_forced {
            pv.truncate(pv.len().saturating_sub(DOUBTFUL_MOVES).max(1));
        }
        let mut steps = start.steps(&[first, &pv].concat());
        let search = Search::new(history, Limits::nodes(nodes / NODES_DIVISOR));
        while let Some(last) = steps.last().filter(|_| may_go_on(history, &steps)) {
            let Some(found) = search.run_from(last.after.board()) else { break };
            let Some(next) = last.after.step(found.best) else { break };
            let is_settled = next.side != last.side && !last.gains() && !next.gains();
            let is_ending = is_forced || found.score.forced_in().is_some();
            if is_settled && !is_ending && turns(&steps).count() >= LINE_TURNS {
                break;
            }
            steps.push(next);
        }
        Self { moves: steps.iter().map(|step| step.mv).collect(), score }
    }
}

/// Whether the line can be extended: not after a flip, or once the game may have ended.
fn may_go_on(history: &History, steps: &[Step]) -> bool {
    let Some((last, earlier)) = steps.split_last() else { return false };
    let key = last.after.key();
    let seen = history.reversible_keys().iter().filter(|&&seen| seen == key).count();
    let quiet = usize::from(history.moves_without_progress()) + steps.len();
    !last.is_flip()
        && last.after.outcome().is_none()
        && !history.loses_by_repetition(steps[0].mv)
        && seen < MAX_SAME_POSITION
        && earlier.iter().all(|step| step.after.key() != key)
        && history.game().no_progress_limit().is_none_or(|limit| quiet < limit.into())
        && steps.len() < MAX_LINE_MOVES.min(MAX_MOVES - history.len())
}
