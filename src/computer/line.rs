//! The play that a search expects.

use super::Score;
use super::search::{Limits, Search, SearchResult};
use crate::rules::{History, Move};

/// What a search expects. In Dalian it ends at the first flip.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// For the side that makes the first move.
    pub score: Score,
}

impl From<SearchResult> for Line {
    fn from(result: SearchResult) -> Self {
        Self { moves: result.pv, score: result.score }
    }
}

/// `None` when the game is over.
pub fn best_line(history: &History, nodes: u64) -> Option<Line> {
    Search::new(history, Limits::nodes(nodes)).run().map(Line::from)
}
