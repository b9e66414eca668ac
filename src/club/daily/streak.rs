//! Days in a row on which a person has solved the daily puzzle.

use std::time::Duration;

use crate::club::daily::Day;
use crate::club::settings::zone::Zone;
use crate::time::Interval;

/// A day breaks no streak if the outages that overlap it add up to this. Each outage counts
/// in full, so an outage from one evening to the next excuses both days.
const ENOUGH_TO_EXCUSE: Duration = Duration::from_secs(3 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub length: u32,
    pub last_day: Day,
}

impl Streak {
    /// Zero once a day before `today` has been missed. An excused day neither adds nor breaks.
    pub fn length_on(self, today: Day, zone: &Zone, excused: &[Interval]) -> u32 {
        let is_excused = |day: Day| {
            let (start, end) = (day.start(zone), day.next().start(zone));
            let touching = excused.iter().filter(|it| it.from < end && it.until > start);
            touching.map(|it| it.until.since(it.from)).sum::<Duration>() >= ENOUGH_TO_EXCUSE
        };
        if (self.last_day.next().0..today.0).map(Day).all(is_excused) { self.length } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleStats {
    /// Every daily puzzle solved, plus each distinct practice puzzle.
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
}
