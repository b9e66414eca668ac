//! The positions behind a node, and the endings that they bring about.

use crate::rules::board::Action;
use crate::rules::{History, MAX_MOVES, MAX_OCCURRENCES, MAX_REPEATS};

const FILTER_SIZE: usize = 4096;

/// What the history says about a position that the search has reached.
#[derive(PartialEq, Eq)]
pub enum Recurrence {
    None,
    Drawn,
    /// The line has gone round, in a game where the side to move must be the one to vary.
    MustVary,
}

pub struct Trail {
    /// The game's repeatable positions before the root, then the line being searched.
    keys: Vec<u64>,
    root: usize,
    /// How many of `keys` end in each value, which spares most nodes a look through them.
    filter: Vec<u16>,
    /// The moves that would be a fourth time, each with its position.
    spent: Vec<(u64, Action)>,
    fourth_time_loses: bool,
    quiet_limit: u16,
    moves_left: usize,
}

impl Trail {
    pub fn new(history: &History) -> Self {
        let game = history.game();
        let earlier = &history.reversible_keys()[..history.reversible_keys().len() - 1];
        let mut trail = Self {
            keys: Vec::new(),
            root: earlier.len(),
            filter: vec![0; FILTER_SIZE],
            spent: Vec::new(),
            fourth_time_loses: game.fourth_time_loses(),
            quiet_limit: game.quiet_limit().unwrap_or(u16::MAX),
            moves_left: MAX_MOVES - history.len(),
        };
        earlier.iter().for_each(|&key| trail.push(key));
        if trail.fourth_time_loses {
            let first = history.len() - earlier.len();
            let action = |at: usize| history.view_at(at).action(history.played()[at].mv).ok();
            let mut played: Vec<_> =
                (first..).zip(earlier).filter_map(|(at, &key)| Some((key, action(at)?))).collect();
            played.sort_by_key(|&(key, action)| (key, action.source, action.to));
            let repeats = played.chunk_by(PartialEq::eq);
            let at_limit = repeats.filter(|same| same.len() >= MAX_REPEATS as usize);
            trail.spent = at_limit.map(|same| same[0]).collect();
        }
        trail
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
    pub fn runs_out(&self, ply: usize, quiet: u16) -> bool {
        quiet >= self.quiet_limit || ply >= self.moves_left
    }

    /// A position that recurs within the line can be made to recur again, so once is enough there.
    #[inline]
    pub fn recurrence(&self, key: u64) -> Recurrence {
        if self.filter[key as usize % FILTER_SIZE] == 0 {
            return Recurrence::None;
        }
        let (game, line) = self.keys.split_at(self.root);
        let occurrences = || game.iter().filter(|&&earlier| earlier == key).count();
        match (self.fourth_time_loses, line.contains(&key)) {
            (true, true) => Recurrence::MustVary,
            (false, in_line) if in_line || occurrences() >= MAX_OCCURRENCES => Recurrence::Drawn,
            _ => Recurrence::None,
        }
    }

    #[inline]
    pub fn is_fourth_time(&self, key: u64, action: Action) -> bool {
        self.spent.contains(&(key, action))
    }
}
