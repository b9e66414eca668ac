//! One search for every game: iterative deepening over alpha-beta, with chance nodes for flips.

mod alpha_beta;
mod ordering;
mod repetition;
mod transposition;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use self::alpha_beta::Searcher;
use super::Score;
use super::families::Heuristics;
use super::tuning::Tuning;
use crate::rules::board::{Actions, Board};
use crate::rules::{AnyBoard, History, Move, with_board};

pub const MAX_DEPTH: u8 = 64;
const MAX_PLY: usize = 128;

/// The first limit reached ends the search. Depth 1 always finishes, so there is always a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub time: Option<Duration>,
}

impl Limits {
    pub const NONE: Self = Self { depth: MAX_DEPTH, nodes: u64::MAX, time: None };

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    /// A rough count of the nodes to come, to size the transposition table.
    fn expected_nodes(self) -> u64 {
        let by_time = self.time.map_or(u64::MAX, |time| (time.as_secs_f64() * 4e6) as u64);
        self.nodes.min(by_time).min(4_u64.saturating_pow(self.depth.into()).saturating_mul(64))
    }
}

/// Deliberate mistakes, which make the lower levels play like people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap {
    /// Evaluates at the horizon without following captures or threats.
    pub skips_quiescence: bool,
    /// The percentage of the opponent's moves that the search ignores.
    pub overlook_percent: u8,
    /// How many points each evaluation may be off, either way.
    pub noise: u16,
}

/// A search to run: the game, the limits and the options.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub history: &'a History,
    pub limits: Limits,
    pub handicap: Handicap,
    /// The RNG seed that decides which mistakes the handicap causes.
    pub rng_seed: u64,
    pub tuning: &'a Tuning,
    /// Considers only these first moves.
    pub root_moves: Option<&'a [Move]>,
    pub stop: Option<&'a AtomicBool>,
}

/// The best that a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Move,
    /// The principal variation: the expected moves, starting with `best`.
    pub pv: Vec<Move>,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(history: &'a History, limits: Limits) -> Self {
        let tuning = Tuning::of(history.game());
        Self {
            history,
            limits,
            handicap: Handicap::default(),
            rng_seed: 0,
            tuning,
            root_moves: None,
            stop: None,
        }
    }

    /// `None` if there is no move to consider.
    pub fn run(self) -> Option<SearchResult> {
        self.run_with(&mut |_| {})
    }

    /// Calls `report` as each depth is finished.
    pub fn run_with(self, report: &mut dyn FnMut(&SearchResult)) -> Option<SearchResult> {
        let (view, moves) = (self.history.view(), self.history.legal_moves().into_iter());
        let root_actions: Actions = moves
            .filter(|mv| self.root_moves.is_none_or(|root_moves| root_moves.contains(mv)))
            .filter_map(|mv| view.action(mv).ok())
            .collect();
        with_board!(view.board(), board => self.iterative_deepening(board, root_actions, report))
    }

    /// Searches every move of `board`, an unfinished position a few moves on from the history.
    pub(super) fn run_from(self, board: &AnyBoard) -> Option<SearchResult> {
        with_board!(board, board => self.iterative_deepening(board, board.actions(), &mut |_| {}))
    }

    fn iterative_deepening<B: Heuristics>(
        self,
        board: &B,
        root_actions: Actions,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let deadline = self.limits.time.and_then(|time| Instant::now().checked_add(time));
        if root_actions.is_empty() {
            return None;
        }
        let mut searcher = Searcher::new(self, board.turn(), root_actions, deadline);
        let mut found: Option<SearchResult> = None;
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let score = searcher.search_root(board, depth.into());
            let pv = searcher.principal_variation(board);
            // An aborted iteration still gives the best of the root moves that it finished.
            if let (Some(score), Some(&best)) = (score, pv.first()) {
                let depth = depth - u8::from(searcher.is_aborted());
                found = Some(SearchResult { best, pv, score, depth, nodes: searcher.nodes() });
            }
            if searcher.is_aborted() {
                break;
            }
            found.iter().for_each(&mut *report);
            // A deeper search cannot find a shorter win or a longer defence.
            if score.and_then(Score::forced_in).is_some_and(|moves| moves.abs() <= depth.into()) {
                break;
            }
        }
        found.map(|result| SearchResult { nodes: searcher.nodes(), ..result })
    }
}
