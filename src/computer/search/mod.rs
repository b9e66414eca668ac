//! One search for every game: iterative deepening over alpha-beta, with chance nodes for flips.

mod order;
mod table;
mod trail;
mod tree;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use self::tree::Tree;
use super::Score;
use super::families::Strategy;
use super::tuning::Tuning;
use crate::rules::board::Actions;
use crate::rules::{History, Move, with_board};

pub const MAX_DEPTH: u8 = 64;
const MAX_PLY: usize = 128;

/// The first limit that is reached ends the search, but never before it has a move.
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

    /// A rough count of the nodes to come, to size the table.
    fn expected_nodes(self) -> u64 {
        let by_time = self.time.map_or(u64::MAX, |time| (time.as_secs_f64() * 4e6) as u64);
        self.nodes.min(by_time).min(4_u64.saturating_pow(self.depth.into()).saturating_mul(64))
    }
}

/// The human mistakes that a search makes on purpose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flaws {
    /// Judges a position as it looks, without asking what can be taken or won in it.
    pub impulsive: bool,
    /// The share of the opponent's moves, in percent, that it does not see at all.
    pub overlooks: u8,
    /// How many points each estimate may be off, either way.
    pub misjudges: u16,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub history: &'a History,
    pub limits: Limits,
    pub flaws: Flaws,
    /// Decides which mistakes the flaws cause.
    pub seed: u64,
    pub tuning: &'a Tuning,
    /// Considers only these first moves.
    pub among: Option<&'a [Move]>,
    pub stop: Option<&'a AtomicBool>,
}

/// The best that a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Move,
    /// The expected play, from `best` on.
    pub line: Vec<Move>,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}

impl<'a> Request<'a> {
    pub fn new(history: &'a History, limits: Limits) -> Self {
        let tuning = Tuning::of(history.game());
        Self { history, limits, flaws: Flaws::default(), seed: 0, tuning, among: None, stop: None }
    }

    /// `None` if there is no move to consider.
    pub fn run(self) -> Option<Finding> {
        self.run_with(&mut |_| {})
    }

    /// Calls `report` as each depth is finished.
    pub fn run_with(self, report: &mut dyn FnMut(&Finding)) -> Option<Finding> {
        with_board!(self.history.view().family(), board => self.deepen(board, report))
    }

    fn deepen<B: Strategy>(self, board: &B, report: &mut dyn FnMut(&Finding)) -> Option<Finding> {
        let deadline = self.limits.time.and_then(|time| Instant::now().checked_add(time));
        let moves = self.history.legal_moves().into_iter();
        let considered: Actions = moves
            .filter(|mv| self.among.is_none_or(|among| among.contains(mv)))
            .filter_map(|mv| self.history.view().action(mv).ok())
            .collect();
        if considered.is_empty() {
            return None;
        }
        let mut tree = Tree::new(self, board.turn(), considered, deadline);
        let mut found: Option<Finding> = None;
        for depth in 1..=self.limits.depth.clamp(1, MAX_DEPTH) {
            let score = tree.search_root(board, depth.into());
            let line = tree.best_line(board);
            // A depth that was cut short still counts for the moves that it did finish.
            if let (Some(score), Some(&best)) = (score, line.first()) {
                let depth = depth - u8::from(tree.is_cut_short());
                found = Some(Finding { best, line, score, depth, nodes: tree.nodes() });
            }
            if tree.is_cut_short() {
                break;
            }
            found.iter().for_each(&mut *report);
            // No deeper search finds a shorter win, or a longer defence.
            if score.and_then(Score::forced_in).is_some_and(|moves| moves.abs() <= depth.into()) {
                break;
            }
        }
        found.map(|finding| Finding { nodes: tree.nodes(), ..finding })
    }
}
