//! The ids of the latest events, since any of them may arrive twice.

use std::collections::HashSet;

const GENERATION: usize = 8192;

/// Remembers at least the last [`GENERATION`] ids, and at most twice as many.
#[derive(Default)]
pub struct RecentIds {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl RecentIds {
    /// False if it was already there.
    pub fn insert(&mut self, id: u64) -> bool {
        if self.newer.len() == GENERATION {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&id) && self.newer.insert(id)
    }
}
