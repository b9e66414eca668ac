//! Tells when so many games are moving that optional work would slow their boards.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use crate::ids::TableId;
use crate::sync::lock;
use crate::time::Timestamp;

/// The bot is busy when more tables than this have moved within [`WINDOW`].
const BUSY_TABLES: usize = 50;
const WINDOW: Duration = Duration::from_secs(1);

/// The tables that moved last, and when. Oldest first.
#[derive(Default)]
pub struct Traffic(Mutex<VecDeque<(TableId, Timestamp)>>);

impl Traffic {
    pub fn count_move(&self, table: TableId, now: Timestamp) {
        let mut latest = lock(&self.0);
        latest.retain(|&(other, _)| other != table);
        latest.push_back((table, now));
        if latest.len() > BUSY_TABLES + 1 {
            latest.pop_front();
        }
    }

    pub fn is_busy(&self, now: Timestamp) -> bool {
        let latest = lock(&self.0);
        latest.len() > BUSY_TABLES && now.distance(latest[0].1) < WINDOW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_busy_while_many_tables_move_and_never_for_one_fast_game() {
        let (traffic, start) = (Traffic::default(), Timestamp(0));
        (0..500).for_each(|_| traffic.count_move(TableId(1), start));
        (1..=50).for_each(|table| traffic.count_move(TableId(table), start));
        assert!(!traffic.is_busy(start));
        traffic.count_move(TableId(51), start);
        assert!(traffic.is_busy(start) && !traffic.is_busy(start + WINDOW));
    }
}
