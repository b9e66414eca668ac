//! The transposition table. It lives for one search, so an idle computer holds no memory.

use crate::computer::score::FORCED;
use crate::rules::board::Action;

/// Caps the table at 12 MB, for long searches. The computer's levels need at most 1.5 MB.
const MAX_ENTRIES: u64 = 1 << 20;
const NODES_PER_ENTRY: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Action>,
    pub depth: u8,
    pub bound: Bound,
    pub score: i16,
}

/// Each bucket holds two entries: the deepest and the latest.
pub struct TranspositionTable(Vec<[(u32, Entry); 2]>);

/// Makes a forced score relative to the node at `ply` instead of the root. `-ply` undoes it.
fn adjust_forced_score(score: i16, ply: i16) -> i16 {
    if i32::from(score).abs() > FORCED { score + score.signum() * ply } else { score }
}

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / NODES_PER_ENTRY).clamp(256, MAX_ENTRIES).next_power_of_two();
        let vacant = Entry { best: None, depth: 0, bound: Bound::Upper, score: 0 };
        Self(vec![[(0, vacant); 2]; entries as usize / 2])
    }

    /// The bucket's index, and a checksum of the key. The checksum is never 0 (no entry).
    #[inline]
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32 | 1)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (bucket, check) = self.locate(key);
        let &(_, entry) = self.0[bucket].iter().find(|(found, _)| *found == check)?;
        Some(Entry { score: adjust_forced_score(entry.score, -(ply as i16)), ..entry })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let (bucket, check) = self.locate(key);
        let [deepest, latest] = &mut self.0[bucket];
        let replaced =
            if deepest.0 == check || entry.depth >= deepest.1.depth { deepest } else { latest };
        *replaced = (check, Entry { score: adjust_forced_score(entry.score, ply as i16), ..entry });
    }
}
