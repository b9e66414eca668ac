//! A tournament that starts by itself, and the series of which it may be an edition.

use std::time::Duration;

use jiff::Span;
use jiff::civil::DateTime;
use rand::Rng;

use super::{Stage, Tournament};
use crate::club::settings::zone::Zone;
use crate::ids::TournamentId;
use crate::time::Timestamp;

const REMINDER_AHEAD: Duration = Duration::from_secs(15 * 60);
/// After a start that was missed, people get this long to gather.
const TIME_TO_GATHER: Duration = Duration::from_secs(5 * 60);
/// The longest delay to a start. Later, entrants would forfeit at an hour they never agreed to.
const LATEST_START: Duration = Duration::from_secs(3600);
/// The next edition opens about this long before its start, even if the last is still being played.
const OPENS_AHEAD: Duration = Duration::from_secs(6 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The planned local start. The next edition is counted from this, not from the real start.
    pub local: DateTime,
    /// Later than the tournament's `joining_until` only after an outage.
    pub starts_at: Timestamp,
    pub reminded: bool,
    /// Only a series' newest edition has this set.
    pub repeat: Option<Repeat>,
    /// How many editions in a row have had no entrants.
    pub empty_in_a_row: u32,
    pub called_off: Option<CalledOff>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Daily,
    Weekly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalledOff {
    TooFew,
    /// An outage covered the start, and lasted too long to postpone it.
    Missed,
}

impl Repeat {
    fn days(self) -> u32 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 7,
        }
    }

    fn span(self) -> Span {
        Span::new().days(self.days())
    }
}

impl Schedule {
    pub const MOST_EMPTY: u32 = 3;

    pub fn new(starts_at: Timestamp, local: DateTime, repeat: Option<Repeat>) -> Self {
        Self { local, starts_at, reminded: false, repeat, empty_in_a_row: 0, called_off: None }
    }

    pub fn is_deserted(&self) -> bool {
        self.empty_in_a_row >= Self::MOST_EMPTY
    }

    pub(super) fn deadline(&self) -> Timestamp {
        if self.reminded { self.starts_at } else { self.starts_at - REMINDER_AHEAD }
    }
}

/// The first of these local times that is still to come, and when that is.
fn first_ahead(
    turns: impl Iterator<Item = DateTime>,
    zone: &Zone,
    now: Timestamp,
) -> Option<(Timestamp, DateTime)> {
    turns.map(|it| (zone.when(it.date(), it.time()), it)).find(|&(at, _)| at > now)
}

impl Tournament {
    pub fn repeat(&self) -> Option<Repeat> {
        self.schedule?.repeat
    }

    /// Whether neither its reminder nor its start is due yet, so that no outage has touched it.
    pub fn is_waiting_for_its_time(&self, now: Timestamp) -> bool {
        self.stage == Stage::Joining && self.schedule.is_some_and(|it| it.deadline() > now)
    }

    /// Reminds, starts or calls off, whichever is due.
    pub(super) fn fire_schedule(&mut self, now: Timestamp, rng: &mut impl Rng) {
        let Some(schedule) = self.schedule.as_mut().filter(|it| it.deadline() <= now) else {
            return;
        };
        if now < schedule.starts_at {
            schedule.reminded = true;
            return;
        }
        if self.start(now, rng).is_err() {
            self.call_off(CalledOff::TooFew);
        }
    }

    /// Puts off a start that fell in an outage, or calls it off if that is too late.
    pub(super) fn put_off_start(&mut self, until: Timestamp) {
        let latest = self.joining_until + LATEST_START.max(self.time_to_be_ready());
        let Some(schedule) = self.schedule.as_mut().filter(|it| it.starts_at <= until) else {
            return;
        };
        if until > latest {
            self.call_off(CalledOff::Missed);
        } else {
            (schedule.starts_at, schedule.reminded) = (until + TIME_TO_GATHER, false);
        }
    }

    /// Adjusts to the system clock going back from `from` to `to`. A scheduled start keeps its
    /// date, a series rewinds by the editions in between, and other timers keep their time left.
    pub fn set_back(&mut self, from: Timestamp, to: Timestamp, zone: &Zone) {
        let step = from.since(to);
        self.ends_at = self.ends_at.map(|at| at - step);
        self.entrants.iter_mut().for_each(|it| it.free_since = it.free_since - step);
        self.pairings.iter_mut().for_each(|it| it.ready_by = it.ready_by - step);
        let Some(schedule) = &mut self.schedule else {
            self.joining_until = self.joining_until - step;
            return;
        };
        if let Some(repeat) = schedule.repeat {
            let when = |local: DateTime| zone.when(local.date(), local.time());
            let mut editions = schedule.local.series(-repeat.span());
            // This edition counts only if it has begun.
            let begun = editions.clone().skip(usize::from(self.stage == Stage::Joining));
            let undone = begun.map(when).take_while(|&at| at > to).filter(|&at| at <= from).count();
            if let Some(local) = editions.nth(undone).filter(|_| undone > 0) {
                (schedule.local, self.joining_until) = (local, when(local));
            }
        }
        if self.stage == Stage::Joining {
            // A postponed start keeps its time left, unless the announced start is now ahead.
            schedule.starts_at = if self.joining_until > to {
                self.joining_until
            } else {
                schedule.starts_at - step
            };
            schedule.reminded &= schedule.starts_at - REMINDER_AHEAD <= to;
        }
    }

    /// Keeps a series at its hour in a new time zone, unless people have joined for the old one.
    pub fn move_to_zone(&mut self, zone: &Zone, now: Timestamp) {
        let is_unclaimed = self.stage == Stage::Joining && self.entrants.is_empty();
        let Some(schedule) = self.schedule.as_mut().filter(|_| is_unclaimed) else { return };
        let turns = schedule.repeat.map(|repeat| schedule.local.series(repeat.span()));
        if let Some((starts_at, local)) = turns.and_then(|it| first_ahead(it, zone, now)) {
            *schedule = Schedule { local, starts_at, reminded: false, ..*schedule };
            self.joining_until = starts_at;
        }
    }

    /// Whether this edition keeps the time that people joined for, in a zone that has changed since.
    pub fn is_at_an_old_hour(&self, zone: &Zone) -> bool {
        self.schedule
            .is_some_and(|it| zone.when(it.local.date(), it.local.time()) != self.joining_until)
    }

    /// Undoes a call-off, after the system clock was set back to before the start.
    pub fn reopen(&mut self) {
        self.stage = Stage::Joining;
        if let Some(schedule) = &mut self.schedule {
            (schedule.starts_at, schedule.reminded, schedule.called_off) =
                (self.joining_until, false, None);
        }
    }

    fn call_off(&mut self, why: CalledOff) {
        self.stage = Stage::Cancelled;
        if let Some(schedule) = &mut self.schedule {
            schedule.called_off = Some(why);
            match why {
                _ if !self.entrants.is_empty() => schedule.empty_in_a_row = 0,
                CalledOff::TooFew => schedule.empty_in_a_row += 1,
                // Not counted as empty, since someone may have tried to join during the outage.
                CalledOff::Missed => {}
            }
        }
    }

    /// When the next edition opens if this one has not ended by then.
    pub(super) fn next_opens_at(&self) -> Option<Timestamp> {
        let period = Duration::from_secs(86_400) * self.repeat()?.days();
        Some(self.joining_until + (period - OPENS_AHEAD))
    }

    pub fn is_next_edition_due(&self, now: Timestamp) -> bool {
        match self.stage {
            Stage::Joining => false,
            Stage::Playing => self.next_opens_at().is_some_and(|at| at <= now),
            Stage::Finished | Stage::Cancelled => self.repeat().is_some(),
        }
    }

    /// Moves the series to a new edition, and returns that. `None` if the series stops.
    pub fn hand_on(&mut self, id: TournamentId, zone: &Zone, now: Timestamp) -> Option<Self> {
        let last = self.schedule?;
        let repeat = self.stop_series().filter(|_| !last.is_deserted())?;
        let (starts_at, local) = first_ahead(last.local.series(repeat.span()).skip(1), zone, now)?;
        let schedule = Schedule {
            empty_in_a_row: last.empty_in_a_row,
            ..Schedule::new(starts_at, local, Some(repeat))
        };
        Some(Self {
            id,
            stage: Stage::Joining,
            joining_until: starts_at,
            schedule: Some(schedule),
            ends_at: None,
            entrants: Vec::new(),
            pairings: Vec::new(),
            ..*self
        })
    }

    pub fn stop_series(&mut self) -> Option<Repeat> {
        self.schedule.as_mut()?.repeat.take()
    }
}
