//! Moving stored times when the system clock is set back.

use super::Result;
use crate::store::Db;
use crate::time::Timestamp;

impl Db {
    /// Moves running timers back by `millis`, so each keeps its time left. Skips tournaments.
    pub fn set_timers_back(&self, millis: i64) -> Result<()> {
        [
            "UPDATE tables SET running_since = running_since - ?1, active_at = active_at - ?1,
                               nudge_at = nudge_at - ?1, clear_at = clear_at - ?1
             WHERE termination IS NULL",
            "UPDATE deadlines SET due = due - ?1 WHERE kind IN ('table', 'challenge')",
            "UPDATE polls SET opened_at = opened_at - ?1 WHERE opened_at IS NOT NULL",
            "UPDATE onlookers SET pace_since = pace_since - ?1, commented_at = commented_at - ?1
             WHERE table_id IN (SELECT id FROM tables WHERE termination IS NULL)",
            "UPDATE challenges SET expires_at = expires_at - ?1, claimed_at = claimed_at - ?1",
            "UPDATE people SET called_at = called_at - ?1 WHERE call_me",
            "UPDATE handled SET at = at - ?1 WHERE id != 0",
        ]
        .into_iter()
        .try_for_each(|sql| self.run(sql, [millis]).map(drop))
    }

    /// Brings any server's erasure that is due after `latest` forward to then.
    pub fn cap_erasures(&self, latest: Timestamp) -> Result<()> {
        let sql = "UPDATE deadlines SET due = ?1 WHERE kind = 'erasure' AND due > ?1";
        self.run(sql, [latest]).map(drop)
    }
}
