//! What happens at a table when nobody does anything.

use std::time::Duration;

use super::{Holder, Table, TableRefusal};
use crate::ids::{PersonId, Revision};
use crate::record::{Termination, Verdict};
use crate::rules::{Game, Move, Seat};
use crate::time::{Interval, Timestamp};

/// If the computer replies within this time, one board shows both moves.
const THINKING_SHOWN_AFTER: Duration = Duration::from_secs(1);
const NUDGE_AFTER: Duration = Duration::from_secs(60);
/// A game with no clock may be cleared after this long without a move.
const IDLE: Duration = Duration::from_secs(30 * 60);
const TIME_TO_KEEP_TABLE: Duration = Duration::from_secs(2 * 60);
const ABANDONED_AFTER: Duration = Duration::from_hours(24 * Table::IDLE_DAYS);

/// What a table's next deadline is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    OutOfTime(Seat),
    Abandoned,
    /// After a silent minute, or near the end of a slow turn.
    Nudge,
}

impl Table {
    /// A game with no clock ends after this many days without a move.
    pub const IDLE_DAYS: u64 = 7;
    /// In a game where a timeout passes the turn, the number of the timeout that loses.
    pub const LAST_TIMEOUT: u8 = Game::MAX_PASSES + 1;

    /// Starts the turn's clock and nudge, once its board has been posted.
    pub fn begin_turn(&mut self, now: Timestamp) {
        let Some(mover) = self.mover().cloned() else { return };
        if mover.level().is_none() {
            self.clock.start(now);
        }
        if matches!(mover, Holder::Person(_)) && !self.nudged && !self.clock.warned {
            self.nudge_at.get_or_insert(now + NUDGE_AFTER);
        }
    }

    /// On the computer's turn, when the board stops waiting for its reply.
    pub fn shows_thinking_at(&self) -> Option<Timestamp> {
        let is_reply = self.mover()?.level().is_some() && !self.is_exhibition();
        is_reply.then_some(self.active_at + THINKING_SHOWN_AFTER)
    }

    /// The challenger, at the start of a game so fast that they could run out of time before the
    /// usual nudge. They are pinged with the first board instead.
    pub fn challenger_to_warn(&self) -> Option<PersonId> {
        let challenger = self.opened_by?;
        let seat =
            self.seat_of(challenger).filter(|&seat| self.seats[!seat].person_id().is_some())?;
        let is_fast = self.clock.is_timed() && self.clock.left[seat] <= NUDGE_AFTER;
        (is_fast && self.revision == Revision(0)).then_some(challenger)
    }

    pub fn next_alarm(&self) -> Option<(Timestamp, Alarm)> {
        let mover = self.turn()?;
        let limit = match self.clock.runs_out_at(mover) {
            Some(at) => (at, Alarm::OutOfTime(mover)),
            None if self.is_exhibition() => {
                (self.started_at + Duration::from_mins(Self::EXHIBITION_MINUTES), Alarm::Abandoned)
            }
            // A board that cannot be posted starts no clock, and must not hold up a tournament.
            None if self.tournament.is_some() => (self.active_at + IDLE, Alarm::Abandoned),
            None => (self.active_at + ABANDONED_AFTER, Alarm::Abandoned),
        };
        let cleared = self.clear_at.map(|at| (at, Alarm::Abandoned));
        let nudge =
            self.nudge_at.into_iter().chain(self.warns_at()).min().map(|at| (at, Alarm::Nudge));
        [Some(limit), cleared, nudge].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// When the mover's time runs out. `None` while no clock runs.
    pub fn runs_out_at(&self) -> Option<Timestamp> {
        self.clock.runs_out_at(self.turn()?)
    }

    /// When a slow turn ends. If the clock is stopped, counts from the last move or vote.
    pub fn slow_turn_ends(&self) -> Option<Timestamp> {
        let mover = self.clock.control.slow_turn().and(self.turn())?;
        Some(self.clock.runs_out_from(mover, self.active_at))
    }

    /// How many moves the side to move has already made in this turn.
    pub fn moves_into_turn(&self) -> usize {
        let history = self.history();
        history.played().iter().rev().take_while(|it| it.seat == history.seat_to_move()).count()
    }

    fn warns_at(&self) -> Option<Timestamp> {
        self.clock.warns_at(self.turn()?)
    }

    /// When the mover's time runs out, if they have been warned that it is nearly over.
    pub fn warned_of(&self) -> Option<Timestamp> {
        self.runs_out_at().filter(|_| self.clock.warned)
    }

    pub fn alarm(&self, now: Timestamp) -> Option<Alarm> {
        self.next_alarm().filter(|&(at, _)| at <= now).map(|(_, alarm)| alarm)
    }

    pub fn fire(&mut self, alarm: Alarm, now: Timestamp) -> Result<(), TableRefusal> {
        match alarm {
            Alarm::Nudge => {
                self.clock.warned |= self.warns_at().is_some_and(|at| at <= now);
                (self.nudge_at, self.nudged) = (None, true);
            }
            _ if self.is_restored => self.call_off(Termination::Abandoned, now)?,
            Alarm::Abandoned => {
                // A timed game is abandoned only if its board was not up, which is nobody's fault.
                let loser = self.turn().filter(|_| self.needs_result() && !self.clock.is_timed());
                self.end(loser.map(|seat| Verdict::Won(!seat)), Termination::Abandoned, now);
            }
            Alarm::OutOfTime(seat) => {
                self.clock.timeouts[seat] += 1;
                let passes = self.game().passes_on_timeout();
                if passes && self.clock.timeouts[seat] < Self::LAST_TIMEOUT {
                    self.state.push(Move::Pass).map_err(TableRefusal::Illegal)?;
                    self.after_moves(seat, now);
                } else {
                    self.end(Some(Verdict::Won(!seat)), Termination::Time, now);
                }
            }
        }
        Ok(())
    }

    pub fn may_be_cleared(&self, now: Timestamp) -> bool {
        self.require_clearable(now).is_ok()
    }

    fn require_clearable(&self, now: Timestamp) -> Result<(), TableRefusal> {
        self.require_running()?;
        if self.needs_result() {
            Err(TableRefusal::NeedsResult)
        } else if self.clock.is_timed() || now.since(self.active_at) < IDLE {
            Err(TableRefusal::NotIdle(IDLE))
        } else {
            Ok(())
        }
    }

    /// When someone who wants the table will have it, if its players are asked now.
    pub fn clearing_time(&self, now: Timestamp) -> Result<Timestamp, TableRefusal> {
        self.require_clearable(now)?;
        if self.clear_at.is_some() {
            return Err(TableRefusal::AlreadyClearing);
        }
        Ok(now + TIME_TO_KEEP_TABLE)
    }

    /// Starts the players' time to say that they are still playing.
    pub fn start_clearing(&mut self, now: Timestamp) {
        self.clear_at = self.clearing_time(now).ok().or(self.clear_at);
    }

    /// Records that a player or voter is still playing.
    pub fn mark_active(&mut self, now: Timestamp) -> Result<(), TableRefusal> {
        self.require_running()?;
        self.clear_at = None;
        // Only a move puts off the loss of an idle rated game.
        if !self.needs_result() {
            self.active_at = now;
        }
        Ok(())
    }

    /// Stops the clock until the next [`begin_turn`](Self::begin_turn).
    pub fn stop_clock(&mut self, now: Timestamp) {
        self.clock.stop(now);
    }

    /// Moves the table's timers past an outage, so that nobody loses by it.
    /// Doing this again changes nothing.
    pub fn give_back(&mut self, outage: Interval) {
        let (Some(mover), until) = (self.turn(), outage.until) else { return };
        self.clock.give_back(mover, outage);
        self.nudge_at = self.nudge_at.map(|at| at.max(until + NUDGE_AFTER));
        self.clear_at = self.clear_at.map(|at| at.max(until + TIME_TO_KEEP_TABLE));
        self.active_at = self.active_at.max(self.earliest_active_at(outage));
    }

    /// The `active_at` that leaves the outage's length, and at least [`IDLE`], before abandonment.
    fn earliest_active_at(&self, Interval { from, until }: Interval) -> Timestamp {
        let left = until.since(from).clamp(IDLE, ABANDONED_AFTER);
        if self.tournament.is_some() { until } else { until - (ABANDONED_AFTER - left) }
    }
}
