//! Moving stored times when the system clock is set back.

use rusqlite::params;

use super::{Db, Result};
use crate::club::daily::Day;
use crate::time::Timestamp;

impl Db {
    /// Moves each time that is counted from an act, so that as much is left of it as before.
    /// Tournaments are left to their own rules.
    pub fn set_timers_back(&self, millis: i64) -> Result<()> {
        [
            "UPDATE tables SET running_since = running_since - ?1, active_at = active_at - ?1,
                               nudge_at = nudge_at - ?1, clear_at = clear_at - ?1
             WHERE termination IS NULL",
            "UPDATE deadlines SET due = due - ?1 WHERE kind = 'table'",
            "UPDATE polls SET opened_at = opened_at - ?1 WHERE opened_at IS NOT NULL",
            "UPDATE onlookers SET pace_since = pace_since - ?1, commented_at = commented_at - ?1
             WHERE table_id IN (SELECT id FROM tables WHERE termination IS NULL)",
            "UPDATE challenges SET expires_at = expires_at - ?1, claimed_at = claimed_at - ?1",
            "UPDATE handled SET at = at - ?1 WHERE id != 0",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, [millis]).map(drop))
    }

    /// Undoes what the calendar did after `now`. No server's date is later than `last_day`.
    /// What people solved stays, since the clock may be wrong now and have been right before.
    pub fn set_calendar_back(&self, now: Timestamp, last_day: Day) -> Result<()> {
        let times = [
            "UPDATE servers SET daily_due = ?1 WHERE daily_due > ?1",
            "UPDATE screens SET edited_at = NULL WHERE edited_at > ?1",
            "UPDATE daily_posts SET edited_at = NULL WHERE edited_at > ?1",
            "DELETE FROM absences WHERE since >= ?1",
            "UPDATE absences SET until = ?1 WHERE until > ?1",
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

    /// Has no server's erasure wait longer than until `latest`.
    pub fn cap_erasures(&self, latest: Timestamp) -> Result<()> {
        let sql = "UPDATE deadlines SET due = ?1 WHERE kind = 'erasure' AND due > ?1";
        self.run(sql, [latest]).map(drop)
    }
}
