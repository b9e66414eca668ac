//! The walk through the tree of moves.

use std::sync::atomic::Ordering;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::order::{Experience, Queue};
use super::table::{Bound, Entry, Table};
use super::trail::{Recurrence, Trail};
use super::{MAX_PLY, Request};
use crate::computer::Score;
use crate::computer::families::Strategy;
use crate::computer::score::{FORCED, MAX_ESTIMATE, WIN};
use crate::rules::board::{Action, Actions, mix_hash};
use crate::rules::{Bitboard, Move, Outcome, Side};

/// How often the clock and the stop flag are looked at.
const NODES_BETWEEN_LOOKS: u64 = 1024;
/// How far past the horizon forcing moves are followed.
const MAX_FORCING_PLIES: i32 = 8;
/// A flip has up to sixteen results and none can be pruned, so it uses up more depth.
const GAMBLE_DEPTH: i32 = 3;
/// What it costs to be the side that must break a cycle.
const MUST_VARY_PENALTY: i32 = 100;
/// How far behind the computer must be to prefer a draw. It keeps level games going.
const CONTEMPT: i32 = 30;
const FUTILITY_DEPTH: i32 = 3;
const FUTILITY_MARGIN: i32 = 90;

/// Where a node stands in the tree, and the scores that matter there.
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
    /// The node one move on, still with the mover's window.
    fn child(self, depth: i32, progress: bool) -> Self {
        let quiet = if progress { 0 } else { self.quiet + 1 };
        Self { depth, ply: self.ply + 1, quiet, ..self }
    }

    /// Asks only whether the score is above `alpha`.
    fn probing(self, alpha: i32) -> Self {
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

pub struct Tree<'a> {
    request: Request<'a>,
    us: Side,
    considered: Actions,
    deadline: Option<Instant>,
    table: Table,
    trail: Trail,
    experience: Experience,
    /// The best line from each ply of the present path.
    lines: Vec<ArrayVec<Action, MAX_PLY>>,
    root_depth: i32,
    root_score: Option<i32>,
    nodes: u64,
    next_look: u64,
    cut_short: bool,
}

impl<'a> Tree<'a> {
    pub fn new(
        request: Request<'a>,
        us: Side,
        considered: Actions,
        deadline: Option<Instant>,
    ) -> Self {
        Self {
            request,
            us,
            considered,
            deadline,
            table: Table::for_nodes(request.limits.expected_nodes()),
            trail: Trail::new(request.history),
            experience: Experience::new(),
            lines: vec![ArrayVec::new(); MAX_PLY + 1],
            root_depth: 0,
            root_score: None,
            nodes: 0,
            next_look: 0,
            cut_short: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// The score of the best move that was searched to the end, if any was.
    pub fn search_root<B: Strategy>(&mut self, board: &B, depth: i32) -> Option<Score> {
        (self.root_depth, self.root_score) = (depth, None);
        let quiet = self.request.history.quiet_moves();
        let root = Node { depth, ply: 0, quiet, alpha: -WIN, beta: WIN };
        let previous = self.lines[0].first().copied();
        self.trail.push(board.key());
        self.try_moves(board, board.key(), root, previous, None);
        self.trail.pop();
        self.root_score.map(Score)
    }

    pub fn best_line<B: Strategy>(&self, root: &B) -> Vec<Move> {
        let mut board = *root;
        let mut line = Vec::new();
        for &action in &self.lines[0] {
            line.push(board.decode(action));
            if board.is_gamble(action) {
                break;
            }
            board.apply(action);
        }
        line
    }

    #[cold]
    fn look_at_limits(&mut self) {
        let Request { limits, stop, .. } = self.request;
        self.next_look = limits.nodes.min(self.nodes + NODES_BETWEEN_LOOKS);
        self.cut_short |= self.root_depth > 1
            && (self.nodes >= limits.nodes
                || stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline));
    }

    #[inline]
    fn estimate<B: Strategy>(&self, board: &B) -> i32 {
        let estimate = board.estimate(&self.request.tuning.weights);
        match u64::from(self.request.flaws.misjudges) {
            0 => estimate,
            most => {
                let luck = mix_hash(self.request.seed, board.key()) >> 32;
                estimate + ((luck * (2 * most + 1)) >> 32) as i32 - most as i32
            }
        }
    }

    /// A move that is overlooked once stays overlooked for the whole search, as with people.
    #[inline]
    fn overlooks<B: Strategy>(&self, board: &B, action: Action) -> bool {
        let share = u64::from(self.request.flaws.overlooks);
        let name = u64::from(action.source) << 8 | u64::from(action.to);
        share > 0 && board.turn() != self.us && mix_hash(self.request.seed, name) % 100 < share
    }

    fn may_extend(&self, node: Node) -> bool {
        node.ply as i32 + 1 < 2 * self.root_depth
    }

    /// The score of `next` for `mover`, who may be to move there again.
    #[inline]
    fn descend<B: Strategy>(&mut self, mover: Side, next: &B, node: Node) -> i32 {
        if next.turn() == mover {
            self.visit(next, node)
        } else {
            -self.visit(next, node.for_opponent())
        }
    }

    fn visit<B: Strategy>(&mut self, board: &B, mut node: Node) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look_at_limits();
        }
        self.lines[node.ply].clear();
        if let Some(outcome) = board.ending() {
            return node.score(outcome, board.turn());
        }
        let draw = if board.turn() == self.us { -CONTEMPT } else { CONTEMPT };
        if self.trail.runs_out(node.ply, node.quiet) {
            return board.outcome().map_or(draw, |outcome| node.score(outcome, board.turn()));
        }
        let key = board.key();
        match self.trail.recurrence(key) {
            Recurrence::Drawn => return draw,
            Recurrence::MustVary => return self.estimate(board) - MUST_VARY_PENALTY,
            Recurrence::None => {}
        }
        if node.ply >= MAX_PLY - 1 || node.depth <= 0 && self.request.flaws.impulsive {
            return self.estimate(board);
        }
        if board.wins_at_once() {
            return node.win_in(1);
        }
        let defences = board.defences();
        if node.depth <= 0 {
            return self.settle(board, node, defences);
        }
        // A win further off cannot beat one already found.
        if node.alpha >= node.win_in(1) {
            return node.win_in(1);
        }
        if defences.is_some() && self.may_extend(node) {
            node.depth += 1;
        }
        self.trail.push(key);
        let score = self.expand(board, key, node, defences.is_some());
        self.trail.pop();
        score
    }

    /// Quiescence: past the horizon, only forcing moves and the answers to threats.
    fn settle<B: Strategy>(
        &mut self,
        board: &B,
        mut node: Node,
        defences: Option<Bitboard>,
    ) -> i32 {
        if node.depth <= -MAX_FORCING_PLIES {
            return self.estimate(board);
        }
        let mut best = if defences.is_some() { -node.win_in(2) } else { self.estimate(board) };
        if best >= node.beta {
            return best;
        }
        let mut queue = Queue::forcing(board, defences);
        while let Some(action) = queue.pop() {
            if defences.is_none() && self.overlooks(board, action) {
                continue;
            }
            node.alpha = node.alpha.max(best);
            let child = node.child(node.depth - 1, board.is_progress(action));
            let next = board.after(action);
            best = best.max(self.descend(board.turn(), &next, child));
            // One side's run of moves has no replies to cut it short, so only one order is tried.
            let is_run = node.depth < 0 && next.turn() == board.turn();
            if best >= node.beta || is_run || self.cut_short {
                break;
            }
        }
        best
    }

    /// Tries to answer from the table or by pruning, and failing that searches the moves.
    fn expand<B: Strategy>(&mut self, board: &B, key: u64, node: Node, threatened: bool) -> i32 {
        let is_probe = node.beta - node.alpha == 1;
        let known = self.table.get(key, node.ply);
        if let Some(entry) = known.filter(|entry| is_probe && i32::from(entry.depth) >= node.depth)
        {
            let score = i32::from(entry.score);
            let useless = if score >= node.beta { Bound::AtMost } else { Bound::AtLeast };
            if entry.bound != useless {
                return score;
            }
        }
        let mut ceiling = None;
        let is_calm = !threatened && node.beta.abs() < FORCED && board.is_between_turns();
        if self.request.tuning.pruning.futility
            && is_probe
            && is_calm
            && node.depth <= FUTILITY_DEPTH
        {
            let (estimate, margin) = (self.estimate(board), FUTILITY_MARGIN * node.depth);
            if estimate - margin >= node.beta {
                return estimate;
            }
            ceiling = Some(estimate + margin);
        }
        self.try_moves(board, key, node, known.and_then(|entry| entry.best), ceiling)
    }

    /// `ceiling` is the most that a quiet move is thought to be able to score.
    fn try_moves<B: Strategy>(
        &mut self,
        board: &B,
        key: u64,
        mut node: Node,
        first: Option<Action>,
        ceiling: Option<i32>,
    ) -> i32 {
        let mut queue = self.experience.queue(board, node.ply, first);
        if queue.is_empty() {
            return node.score(board.no_move_outcome(), board.turn());
        }
        let mut entry =
            Entry { best: first, depth: node.depth as u8, bound: Bound::AtMost, score: 0 };
        let (mut best, mut tried, mut failed) = (-WIN, 0, Actions::new());
        while let Some(action) = queue.pop() {
            let is_quiet = board.urgency(action) == 0;
            if node.ply == 0 && !self.considered.contains(&action)
                || best > -FORCED && self.overlooks(board, action)
            {
                continue;
            }
            if let Some(ceiling) =
                ceiling.filter(|&most| most <= node.alpha && is_quiet && best > -FORCED)
            {
                best = best.max(ceiling);
                break;
            }
            self.lines[node.ply + 1].clear();
            let score = if self.trail.is_fourth_time(key, action) {
                -node.win_in(1)
            } else if board.is_gamble(action) {
                self.gamble(board, action, node)
            } else {
                self.try_move(board, action, node, tried, is_quiet)
            };
            if self.cut_short {
                return 0;
            }
            tried += 1;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, entry.best, entry.bound) = (score, Some(action), Bound::Exact);
                self.extend_line(node.ply, action, score);
            }
            if score >= node.beta {
                entry.bound = Bound::AtLeast;
                if is_quiet {
                    self.experience.reward(board.turn(), node.ply, node.depth, action, &failed);
                }
                break;
            }
            failed.extend(is_quiet.then_some(action));
        }
        self.table.put(key, node.ply, Entry { score: best as i16, ..entry });
        best
    }

    /// Principal variation search: a later move must first show, cheaply, that it could be better.
    #[inline]
    fn try_move<B: Strategy>(
        &mut self,
        board: &B,
        action: Action,
        node: Node,
        tried: u32,
        is_quiet: bool,
    ) -> i32 {
        let (mover, next) = (board.turn(), board.after(action));
        // A score and what it earns are one thought, so the score is free.
        let is_free = !is_quiet && next.turn() == mover && self.may_extend(node);
        let child = node.child(node.depth - i32::from(!is_free), board.is_progress(action));
        if tried == 0 {
            return self.descend(mover, &next, child);
        }
        let probe = child.probing(node.alpha);
        let is_late = is_quiet && tried >= 4 && node.depth >= 3 && node.alpha.abs() < FORCED;
        if is_late && self.request.tuning.pruning.reductions {
            let reduction = 1 + i32::from(tried >= 8 && node.depth >= 6);
            let score = self.descend(
                mover,
                &next,
                Node { depth: (probe.depth - reduction).max(1), ..probe },
            );
            if score <= node.alpha {
                return score;
            }
        }
        let score = self.descend(mover, &next, probe);
        if node.alpha < score && score < node.beta {
            self.descend(mover, &next, child)
        } else {
            score
        }
    }

    /// The mean over what chance may bring. It is never a forced result.
    fn gamble<B: Strategy>(&mut self, board: &B, action: Action, node: Node) -> i32 {
        let depth = (node.depth - GAMBLE_DEPTH).max(0);
        let child = Node { alpha: -WIN, beta: WIN, ..node.child(depth, true) };
        let (mut sum, mut total) = (0, 0);
        for (next, weight) in board.chances(action) {
            sum -= self.visit(&next, child).clamp(-MAX_ESTIMATE, MAX_ESTIMATE) * weight;
            total += weight;
        }
        sum / total.max(1)
    }

    fn extend_line(&mut self, ply: usize, action: Action, score: i32) {
        let (line, rest) = self.lines[ply..].split_at_mut(1);
        line[0].clear();
        line[0].push(action);
        line[0].extend(rest[0].iter().copied());
        if ply == 0 {
            self.root_score = Some(score);
        }
    }
}
