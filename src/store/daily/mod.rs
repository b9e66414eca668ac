//! Each person's tries at the daily puzzle, and their streak.

pub mod posts;

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Row, params};

use crate::club::daily::streak::{PuzzleStats, Streak};
use crate::club::daily::{DailyAttempt, DailyScore, Day, Solver};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::store::people::forgetting::ROWS_AT_ONCE;
use crate::store::{Db, Result, values};
use crate::table::Participant;
use crate::time::{Interval, Timestamp};

pub const BEST_OF_A_DAY: &str = "
    SELECT name, tries, streak FROM daily_attempts JOIN people USING (server, person)
    WHERE server = ? AND day = ? AND streak IS NOT NULL ORDER BY tries, solved_at LIMIT ?";

impl ToSql for Day {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        i32::column_result(value).map(Self)
    }
}

impl Db {
    /// The person's attempt at a day's puzzle, or a fresh one if they have not begun.
    pub fn daily_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        day: Day,
    ) -> Result<DailyAttempt> {
        Ok(self.begun_daily_attempt(server, person, day)?.unwrap_or(DailyAttempt::new(day)))
    }

    pub fn begun_daily_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        day: Day,
    ) -> Result<Option<DailyAttempt>> {
        let sql = "SELECT * FROM daily_attempts WHERE server = ? AND person = ? AND day = ?";
        self.first(sql, params![server, person, day], daily_attempt)
    }

    /// False, with no change, if they have not solved that day's.
    pub fn set_streak(
        &self,
        server: ServerId,
        person: PersonId,
        day: Day,
        streak: u32,
    ) -> Result<bool> {
        let sql = "UPDATE daily_attempts SET streak = ?
                   WHERE server = ? AND person = ? AND day = ? AND streak IS NOT NULL";
        Ok(self.run(sql, params![streak, server, person, day])? > 0)
    }

    /// The attempt that the person has open in a channel, if its day is `since` or later.
    pub fn open_daily_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        channel: ChannelId,
        since: Day,
    ) -> Result<Option<DailyAttempt>> {
        let sql = "SELECT * FROM daily_attempts
                   WHERE server = ? AND person = ? AND day >= ? AND channel = ?";
        self.first(sql, params![server, person, since, channel], daily_attempt)
    }

    pub fn close_daily_puzzle(&self, server: ServerId, person: PersonId) -> Result<()> {
        let sql = "UPDATE daily_attempts SET channel = NULL
                   WHERE server = ? AND person = ? AND channel IS NOT NULL";
        self.run(sql, params![server, person]).map(drop)
    }

    /// Never overwrites a solved attempt.
    pub fn save_daily_attempt(
        &self,
        server: ServerId,
        person: &Participant,
        attempt: &DailyAttempt,
        now: Timestamp,
    ) -> Result<()> {
        let DailyAttempt { day, moves, tries, channel, streak } = attempt;
        let (moves, solved_at) = (values::moves_text(moves.iter().copied()), streak.map(|_| now));
        self.upsert_person(server, person)?;
        let sql = "INSERT INTO daily_attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                   ON CONFLICT DO UPDATE
                   SET moves = ?4, tries = ?5, channel = ?6, streak = ?7, solved_at = ?8
                   WHERE streak IS NULL";
        self.run(sql, params![server, person.id, day, moves, tries, channel, streak, solved_at])
            .map(drop)
    }

    /// The person's current streak, or 0 if it is broken.
    pub fn streak(&self, server: ServerId, person: PersonId, today: Day) -> Result<u32> {
        let sql = "SELECT streak, day FROM daily_attempts
                   WHERE server = ? AND person = ? AND day <= ? AND streak IS NOT NULL
                   ORDER BY day DESC";
        let last = self.first(sql, params![server, person, today], |row| {
            Ok(Streak { length: row.get(0)?, last_day: row.get(1)? })
        })?;
        let Some(streak) = last else { return Ok(0) };
        let zone = self.settings(server)?.time_zone;
        let excused = self.excused_after(server, streak.last_day.next().start(&zone))?;
        Ok(streak.length_on(today, &zone, &excused))
    }

    pub fn daily_score(&self, server: ServerId, day: Day) -> Result<DailyScore> {
        let sql = "SELECT count(*) FROM daily_attempts
                   WHERE server = ? AND day = ? AND streak IS NOT NULL";
        let solved_by = self.value(sql, params![server, day])?.unwrap_or(0);
        let best =
            self.all(BEST_OF_A_DAY, params![server, day, DailyScore::MOST_NAMED], |row| {
                let (name, tries, streak) = row.try_into()?;
                Ok(Solver { name, tries, streak })
            })?;
        Ok(DailyScore { solved_by, best })
    }

    pub fn puzzle_stats(
        &self,
        server: ServerId,
        person: PersonId,
        today: Day,
    ) -> Result<PuzzleStats> {
        let number = |sql| self.value(sql, params![server, person]).map(Option::unwrap_or_default);
        Ok(PuzzleStats {
            solved: number("SELECT puzzles_solved FROM people WHERE server = ? AND person = ?")?,
            streak: self.streak(server, person, today)?,
            best_streak: number(
                "SELECT max(streak) FROM daily_attempts WHERE server = ? AND person = ?",
            )?,
        })
    }

    /// Records a time that breaks no streak, in one server or with `None` in all.
    /// Extends an existing record that has the same start.
    pub fn excuse(&self, server: Option<ServerId>, time: Interval) -> Result<()> {
        let sql = "INSERT INTO excused_times SELECT ?1, ?2, ?3
                   WHERE ?1 IS NULL OR EXISTS (SELECT 1 FROM servers WHERE id = ?1)
                   ON CONFLICT DO UPDATE SET until = max(until, ?3)";
        self.run(sql, params![server, time.from, time.until]).map(drop)
    }

    pub(in crate::store) fn excused_after(
        &self,
        server: ServerId,
        after: Timestamp,
    ) -> Result<Vec<Interval>> {
        let sql = "SELECT since, until FROM excused_times WHERE ifnull(server, 0) IN (0, ?) AND until > ?";
        self.all(sql, params![server, after], |row| {
            Ok(Interval { from: row.get(0)?, until: row.get(1)? })
        })
    }

    /// Removes some of a person's daily puzzles, and returns each day with whether they solved it.
    pub fn forget_some_days(&self, server: ServerId, person: PersonId) -> Result<Vec<(Day, bool)>> {
        let sql = "DELETE FROM daily_attempts WHERE server = ?1 AND person = ?2 AND day IN (
                       SELECT day FROM daily_attempts WHERE server = ?1 AND person = ?2 LIMIT ?3)
                   RETURNING day, streak IS NOT NULL";
        self.all(sql, params![server, person, ROWS_AT_ONCE], |row| row.try_into())
    }

    /// Undoes daily posts and schedules later than `now`, or than `last_day` in any zone.
    /// Solves are kept, since the system clock may be wrong now and have been right before.
    pub fn set_calendar_back(&self, now: Timestamp, last_day: Day) -> Result<()> {
        let times = [
            "UPDATE servers SET daily_due = ?1 WHERE daily_due > ?1",
            "UPDATE daily_posts SET edited_at = NULL WHERE edited_at > ?1",
            "DELETE FROM excused_times WHERE since >= ?1",
            "UPDATE excused_times SET until = ?1 WHERE until > ?1",
        ];
        let days = [
            "UPDATE servers SET earliest_day = NULL WHERE earliest_day > ?1",
            "DELETE FROM daily_posts AS post WHERE day > ?1 AND NOT EXISTS (
                 SELECT 1 FROM daily_attempts
                 WHERE server = post.server AND day = post.day AND streak IS NOT NULL)",
        ];
        times.into_iter().try_for_each(|sql| self.run(sql, params![now]).map(drop))?;
        days.into_iter().try_for_each(|sql| self.run(sql, params![last_day]).map(drop))
    }
}

fn daily_attempt(row: &Row) -> rusqlite::Result<DailyAttempt> {
    let day: Day = row.get("day")?;
    Ok(DailyAttempt {
        day,
        moves: values::moves(row, day.puzzle().game())?,
        tries: row.get("tries")?,
        channel: row.get("channel")?,
        streak: row.get("streak")?,
    })
}
