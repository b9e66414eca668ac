//! The transposition table. It lives for one search, so an idle computer holds no memory.

use crate::computer::score::FORCED;
use crate::rules::board::Action;

/// 12 MB, for searches of many seconds. A level's search takes a few at most.
const MAX_ENTRIES: u64 = 1 << 20;
const NODES_PER_ENTRY: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Action>,
    pub depth: u8,
    pub bound: Bound,
    pub score: i16,
}

/// Each bucket keeps its deepest entry, and then its latest.
pub struct Table(Vec<[(u32, Entry); 2]>);

/// Moves a forced result's distance from the root to the node at `ply`, or back with `-ply`.
fn recentre(score: i16, ply: i16) -> i16 {
    if i32::from(score).abs() > FORCED { score + score.signum() * ply } else { score }
}

impl Table {
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / NODES_PER_ENTRY).clamp(256, MAX_ENTRIES).next_power_of_two();
        let vacant = Entry { best: None, depth: 0, bound: Bound::AtMost, score: 0 };
        Self(vec![[(0, vacant); 2]; entries as usize / 2])
    }

    /// The bucket, and a check that is never a vacant entry's.
    #[inline]
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32 | 1)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (slot, check) = self.locate(key);
        let &(_, entry) = self.0[slot].iter().find(|(found, _)| *found == check)?;
        Some(Entry { score: recentre(entry.score, -(ply as i16)), ..entry })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let (slot, check) = self.locate(key);
        let [deepest, latest] = &mut self.0[slot];
        let kept =
            if deepest.0 == check || entry.depth >= deepest.1.depth { deepest } else { latest };
        *kept = (check, Entry { score: recentre(entry.score, ply as i16), ..entry });
    }
}
