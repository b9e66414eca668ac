//! The alpha-beta search, with quiescence and chance nodes.

use std::sync::atomic::Ordering;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::ordering::{MoveHistory, MovePicker};
use super::repetition::{Repetition, RepetitionTracker};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::{MAX_PLY, Search};
use crate::computer::Score;
use crate::computer::families::Heuristics;
use crate::computer::score::{FORCED, MAX_EVALUATION, WIN};
use crate::rules::board::{Action, Actions, mix_hash};
use crate::rules::{Bitboard, Move, Outcome, Side};

/// How often the clock and the stop flag are checked.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// How far past the horizon forcing moves are followed.
const MAX_QUIESCENCE_PLIES: i32 = 8;
/// A flip has up to sixteen results and none can be pruned, so it uses up more depth.
const CHANCE_NODE_DEPTH: i32 = 3;
/// The penalty for the side that must avoid a repetition, or else lose.
const MUST_VARY_PENALTY: i32 = 100;
/// How far behind the computer must be to prefer a draw, so that it plays on in even games.
const CONTEMPT: i32 = 30;
const FUTILITY_DEPTH: i32 = 3;
const FUTILITY_MARGIN: i32 = 90;

/// A node's remaining depth, distance from the root and window.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    /// Moves since the last progress.
    quiet: u16,
    alpha: i32,
    beta: i32,
}

impl Node {
    /// The child node, with the window not yet negated for the opponent.
    fn child(self, depth: i32, progress: bool) -> Self {
        let quiet = if progress { 0 } else { self.quiet + 1 };
        Self { depth, ply: self.ply + 1, quiet, ..self }
    }

    /// A window that only tests whether the score is above `alpha`.
    fn null_window(self, alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    /// The score of winning `moves` moves from here.
    fn win_in(self, moves: i32) -> i32 {
        WIN - self.ply as i32 - moves
    }

    fn score(self, outcome: Outcome, turn: Side) -> i32 {
        outcome.winner.map_or(0, |winner| if winner == turn { 1 } else { -1 }) * self.win_in(0)
    }
}

/// The state of one search, kept across its iterations.
pub struct Searcher<'a> {
    search: Search<'a>,
    root_side: Side,
    root_actions: Actions,
    deadline: Option<Instant>,
    transpositions: TranspositionTable,
    repetitions: RepetitionTracker,
    move_history: MoveHistory,
    /// The principal variation from each ply of the current path.
    pv: Vec<ArrayVec<Action, MAX_PLY>>,
    root_depth: i32,
    root_score: Option<i32>,
    nodes: u64,
    next_check: u64,
    aborted: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        search: Search<'a>,
        root_side: Side,
        root_actions: Actions,
        deadline: Option<Instant>,
    ) -> Self {
        Self {
            search,
            root_side,
            root_actions,
            deadline,
            transpositions: TranspositionTable::for_nodes(search.limits.expected_nodes()),
            repetitions: RepetitionTracker::new(search.history),
            move_history: MoveHistory::new(),
            pv: vec![ArrayVec::new(); MAX_PLY + 1],
            root_depth: 0,
            root_score: None,
            nodes: 0,
            next_check: 0,
            aborted: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_aborted(&self) -> bool {
        self.aborted
    }

    /// The score of the best fully searched move, if there is one.
    pub fn search_root<B: Heuristics>(&mut self, board: &B, depth: i32) -> Option<Score> {
        (self.root_depth, self.root_score) = (depth, None);
        let quiet = self.search.history.moves_without_progress();
        let root = Node { depth, ply: 0, quiet, alpha: -WIN, beta: WIN };
        let previous = self.pv[0].first().copied();
        self.repetitions.push(board.key());
        self.search_moves(board, board.key(), root, previous, None);
        self.repetitions.pop();
        self.root_score.map(Score)
    }

    pub fn principal_variation<B: Heuristics>(&self, root: &B) -> Vec<Move> {
        let mut board = *root;
        let mut line = Vec::new();
        for &action in &self.pv[0] {
            line.push(board.decode(action));
            if board.is_chance_move(action) {
                break;
            }
            board.apply(action);
        }
        line
    }

    #[cold]
    fn check_limits(&mut self) {
        let Search { limits, stop, .. } = self.search;
        self.next_check = limits.nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
        self.aborted |= self.root_depth > 1
            && (self.nodes >= limits.nodes
                || stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline));
    }

    /// The static evaluation, plus the handicap's noise.
    #[inline]
    fn evaluate<B: Heuristics>(&self, board: &B) -> i32 {
        let evaluation = board.evaluate(&self.search.tuning.weights);
        match u64::from(self.search.handicap.noise) {
            0 => evaluation,
            most => {
                let random = mix_hash(self.search.rng_seed, board.key()) >> 32;
                evaluation + ((random * (2 * most + 1)) >> 32) as i32 - most as i32
            }
        }
    }

    /// Whether the handicap hides this reply. The answer depends only on the move, so the same
    /// reply is missed throughout the search, as a person would miss it.
    #[inline]
    fn overlooks<B: Heuristics>(&self, board: &B, action: Action) -> bool {
        let share = u64::from(self.search.handicap.overlook_percent);
        let packed = u64::from(action.source) << 8 | u64::from(action.to);
        share > 0
            && board.turn() != self.root_side
            && mix_hash(self.search.rng_seed, packed) % 100 < share
    }

    /// Extensions stop at twice the nominal depth, so that the search ends.
    fn may_extend(&self, node: Node) -> bool {
        node.ply as i32 + 1 < 2 * self.root_depth
    }

    /// The score of `next` for `mover`, who may still be the side to move.
    #[inline]
    fn search_child<B: Heuristics>(&mut self, mover: Side, next: &B, node: Node) -> i32 {
        if next.turn() == mover {
            self.search_node(next, node)
        } else {
            -self.search_node(next, node.for_opponent())
        }
    }

    fn search_node<B: Heuristics>(&mut self, board: &B, mut node: Node) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check_limits();
        }
        self.pv[node.ply].clear();
        if let Some(outcome) = board.quick_outcome() {
            return node.score(outcome, board.turn());
        }
        let draw = if board.turn() == self.root_side { -CONTEMPT } else { CONTEMPT };
        if self.repetitions.reaches_move_limit(node.ply, node.quiet) {
            return board.outcome().map_or(draw, |outcome| node.score(outcome, board.turn()));
        }
        let key = board.key();
        match self.repetitions.check(key) {
            Repetition::Drawn => return draw,
            Repetition::MustVary => return self.evaluate(board) - MUST_VARY_PENALTY,
            Repetition::None => {}
        }
        if node.ply >= MAX_PLY - 1 || node.depth <= 0 && self.search.handicap.skips_quiescence {
            return self.evaluate(board);
        }
        if board.has_win_in_one() {
            return node.win_in(1);
        }
        let defence_squares = board.defence_squares();
        if node.depth <= 0 {
            return self.quiescence(board, node, defence_squares);
        }
        // Mate distance pruning: a later win cannot beat one already found.
        if node.alpha >= node.win_in(1) {
            return node.win_in(1);
        }
        if defence_squares.is_some() && self.may_extend(node) {
            node.depth += 1;
        }
        self.repetitions.push(key);
        let score = self.search_interior(board, key, node, defence_squares.is_some());
        self.repetitions.pop();
        score
    }

    /// Past the horizon, searches only forcing moves and the answers to threats.
    fn quiescence<B: Heuristics>(
        &mut self,
        board: &B,
        mut node: Node,
        defence_squares: Option<Bitboard>,
    ) -> i32 {
        if node.depth <= -MAX_QUIESCENCE_PLIES {
            return self.evaluate(board);
        }
        let mut best =
            if defence_squares.is_some() { -node.win_in(2) } else { self.evaluate(board) };
        if best >= node.beta {
            return best;
        }
        let mut picker = MovePicker::forcing(board, defence_squares);
        while let Some(action) = picker.pop() {
            if defence_squares.is_none() && self.overlooks(board, action) {
                continue;
            }
            node.alpha = node.alpha.max(best);
            let child = node.child(node.depth - 1, board.is_progress(action));
            let next = board.after(action);
            best = best.max(self.search_child(board.turn(), &next, child));
            // Moves within one turn get no replies and so no cutoffs. Try only one order.
            let is_same_turn = node.depth < 0 && next.turn() == board.turn();
            if best >= node.beta || is_same_turn || self.aborted {
                break;
            }
        }
        best
    }

    /// Tries the transposition table and pruning, then searches the moves.
    fn search_interior<B: Heuristics>(
        &mut self,
        board: &B,
        key: u64,
        node: Node,
        threatened: bool,
    ) -> i32 {
        let is_null_window = node.beta - node.alpha == 1;
        let stored = self.transpositions.get(key, node.ply);
        if let Some(entry) =
            stored.filter(|entry| is_null_window && i32::from(entry.depth) >= node.depth)
        {
            let score = i32::from(entry.score);
            let useless = if score >= node.beta { Bound::Upper } else { Bound::Lower };
            if entry.bound != useless {
                return score;
            }
        }
        let mut futility_bound = None;
        let may_prune = !threatened && node.beta.abs() < FORCED && board.quiet_move_ends_turn();
        if self.search.tuning.pruning.futility
            && is_null_window
            && may_prune
            && node.depth <= FUTILITY_DEPTH
        {
            let (evaluation, margin) = (self.evaluate(board), FUTILITY_MARGIN * node.depth);
            if evaluation - margin >= node.beta {
                return evaluation;
            }
            futility_bound = Some(evaluation + margin);
        }
        self.search_moves(board, key, node, stored.and_then(|entry| entry.best), futility_bound)
    }

    /// `futility_bound` is an estimated upper bound on the score of any quiet move.
    fn search_moves<B: Heuristics>(
        &mut self,
        board: &B,
        key: u64,
        mut node: Node,
        hash_move: Option<Action>,
        futility_bound: Option<i32>,
    ) -> i32 {
        let mut picker = self.move_history.picker(board, node.ply, hash_move);
        if picker.is_empty() {
            return node.score(board.no_move_outcome(), board.turn());
        }
        let mut entry =
            Entry { best: hash_move, depth: node.depth as u8, bound: Bound::Upper, score: 0 };
        let (mut best, mut tried, mut failed_quiets) = (-WIN, 0, Actions::new());
        while let Some(action) = picker.pop() {
            let is_quiet = board.forcing_priority(action) == 0;
            if node.ply == 0 && !self.root_actions.contains(&action)
                || best > -FORCED && self.overlooks(board, action)
            {
                continue;
            }
            if let Some(bound) =
                futility_bound.filter(|&most| most <= node.alpha && is_quiet && best > -FORCED)
            {
                best = best.max(bound);
                break;
            }
            self.pv[node.ply + 1].clear();
            let score = if self.repetitions.is_fourth_time(key, action) {
                -node.win_in(1)
            } else if board.is_chance_move(action) {
                self.chance_node(board, action, node)
            } else {
                self.search_move(board, action, node, tried, is_quiet)
            };
            if self.aborted {
                return 0;
            }
            tried += 1;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, entry.best, entry.bound) = (score, Some(action), Bound::Exact);
                self.update_pv(node.ply, action, score);
            }
            if score >= node.beta {
                entry.bound = Bound::Lower;
                if is_quiet {
                    self.move_history.record_cutoff(
                        board.turn(),
                        node.ply,
                        node.depth,
                        action,
                        &failed_quiets,
                    );
                }
                break;
            }
            failed_quiets.extend(is_quiet.then_some(action));
        }
        self.transpositions.put(key, node.ply, Entry { score: best as i16, ..entry });
        best
    }

    /// Principal variation search: moves after the first get a null window, then a re-search.
    #[inline]
    fn search_move<B: Heuristics>(
        &mut self,
        board: &B,
        action: Action,
        node: Node,
        tried: u32,
        is_quiet: bool,
    ) -> i32 {
        let (mover, next) = (board.turn(), board.after(action));
        // A scoring move that keeps the turn costs no depth, so that the extra moves are searched.
        let is_extended = !is_quiet && next.turn() == mover && self.may_extend(node);
        let child = node.child(node.depth - i32::from(!is_extended), board.is_progress(action));
        if tried == 0 {
            return self.search_child(mover, &next, child);
        }
        let null_window = child.null_window(node.alpha);
        let is_late = is_quiet && tried >= 4 && node.depth >= 3 && node.alpha.abs() < FORCED;
        if is_late && self.search.tuning.pruning.reductions {
            let reduction = 1 + i32::from(tried >= 8 && node.depth >= 6);
            let score = self.search_child(
                mover,
                &next,
                Node { depth: (null_window.depth - reduction).max(1), ..null_window },
            );
            if score <= node.alpha {
                return score;
            }
        }
        let score = self.search_child(mover, &next, null_window);
        if node.alpha < score && score < node.beta {
            self.search_child(mover, &next, child)
        } else {
            score
        }
    }

    /// The weighted mean score of a chance move's outcomes, clamped so that it never looks forced.
    fn chance_node<B: Heuristics>(&mut self, board: &B, action: Action, node: Node) -> i32 {
        let depth = (node.depth - CHANCE_NODE_DEPTH).max(0);
        let child = Node { alpha: -WIN, beta: WIN, ..node.child(depth, true) };
        let (mut sum, mut total) = (0, 0);
        for (next, weight) in board.chance_outcomes(action) {
            sum -= self.search_node(&next, child).clamp(-MAX_EVALUATION, MAX_EVALUATION) * weight;
            total += weight;
        }
        sum / total.max(1)
    }

    fn update_pv(&mut self, ply: usize, action: Action, score: i32) {
        let (line, rest) = self.pv[ply..].split_at_mut(1);
        line[0].clear();
        line[0].push(action);
        line[0].extend(rest[0].iter().copied());
        if ply == 0 {
            self.root_score = Some(score);
        }
    }
}
