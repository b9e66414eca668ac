//! Detects repetitions and the move limits during a search.

use crate::rules::board::Action;
use crate::rules::{History, MAX_MOVES, MAX_SAME_MOVE, MAX_SAME_POSITION};

const FILTER_SIZE: usize = 4096;

/// The consequence of a position having occurred before.
#[derive(PartialEq, Eq)]
pub enum Repetition {
    None,
    Drawn,
    /// The line repeats in a game where repeating loses, so the side to move must deviate.
    MustVary,
}

pub struct RepetitionTracker {
    /// The game's positions since its last irreversible move, then the line being searched.
    keys: Vec<u64>,
    root: usize,
    /// Counts `keys` by their low bits, so that most nodes need not scan them.
    filter: Vec<u16>,
    /// The moves that would lose by repetition, each with its position's key.
    losing_repeats: Vec<(u64, Action)>,
    fourth_time_loses: bool,
    no_progress_limit: u16,
    moves_left: usize,
}

impl RepetitionTracker {
    pub fn new(history: &History) -> Self {
        let game = history.game();
        let earlier = &history.reversible_keys()[..history.reversible_keys().len() - 1];
        let mut tracker = Self {
            keys: Vec::new(),
            root: earlier.len(),
            filter: vec![0; FILTER_SIZE],
            losing_repeats: Vec::new(),
            fourth_time_loses: game.fourth_time_loses(),
            no_progress_limit: game.no_progress_limit().unwrap_or(u16::MAX),
            moves_left: MAX_MOVES - history.len(),
        };
        earlier.iter().for_each(|&key| tracker.push(key));
        if tracker.fourth_time_loses {
            let first = history.len() - earlier.len();
            let action = |at: usize| history.view_at(at).action(history.played()[at].mv).ok();
            let mut played: Vec<_> =
                (first..).zip(earlier).filter_map(|(at, &key)| Some((key, action(at)?))).collect();
            played.sort_by_key(|&(key, action)| (key, action.source, action.to));
            let repeats = played.chunk_by(PartialEq::eq);
            let at_limit = repeats.filter(|same| same.len() >= MAX_SAME_MOVE as usize);
            tracker.losing_repeats = at_limit.map(|same| same[0]).collect();
        }
        tracker
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.filter[key as usize % FILTER_SIZE] += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER_SIZE] -= 1;
        }
    }

    /// Whether the game is drawn by its length, `ply` moves from the root.
    #[inline]
    pub fn reaches_move_limit(&self, ply: usize, quiet: u16) -> bool {
        quiet >= self.no_progress_limit || ply >= self.moves_left
    }

    /// One repetition inside the searched line counts, because the players could repeat it again.
    #[inline]
    pub fn check(&self, key: u64) -> Repetition {
        if self.filter[key as usize % FILTER_SIZE] == 0 {
            return Repetition::None;
        }
        let (game, line) = self.keys.split_at(self.root);
        let occurrences = || game.iter().filter(|&&earlier| earlier == key).count();
        match (self.fourth_time_loses, line.contains(&key)) {
            (true, true) => Repetition::MustVary,
            (false, in_line) if in_line || occurrences() >= MAX_SAME_POSITION => Repetition::Drawn,
            _ => Repetition::None,
        }
    }

    #[inline]
    pub fn is_fourth_time(&self, key: u64, action: Action) -> bool {
        self.losing_repeats.contains(&(key, action))
    }
}
