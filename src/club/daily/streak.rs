//! Days in a row on which a person has solved the daily puzzle.

use std::time::Duration;

use crate::club::daily::Day;
use crate::club::settings::zone::Zone;
use crate::time::Interval;

/// A day breaks no streak if the bot was up for less than this.
const TOO_LITTLE_TO_PLAY: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub length: u32,
    pub last_day: Day,
}

impl Streak {
    /// Zero once a day before `today` has been missed. An excused day neither adds nor breaks.
    pub fn length_on(self, today: Day, zone: &Zone, excused: &[Interval]) -> u32 {
        let mut excused = excused.to_vec();
        excused.sort_by_key(|it| it.from);
        let is_excused = |day: Day| {
            let (mut reached, end) = (day.start(zone), day.next().start(zone));
            let mut up = Duration::ZERO;
            // They may overlap, so only the gaps between them are added.
            for outage in excused.iter().take_while(|it| it.from < end) {
                up += outage.from.since(reached);
                reached = reached.max(outage.until);
            }
            up + end.since(reached) < TOO_LITTLE_TO_PLAY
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
