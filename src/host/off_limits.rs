//! Keeps the computer's advice away from today's puzzle, and from games between people.

use super::{Api, Refusal, Result, Transaction};
use crate::club::attempt::Progress;
use crate::club::study::{OffLimits, Reserved};
use crate::ids::{PersonId, ServerId};
use crate::rules::History;
use crate::store::Db;
use crate::table::Table;
use crate::time::Timestamp;

/// Today's puzzle as it was set and as they left it, and the games that they play or vote in.
pub fn of(db: &Db, server: ServerId, person: PersonId, now: Timestamp) -> Result<OffLimits> {
    let mut off_limits = OffLimits::default();
    let attempt = db.daily_attempt(server, person, db.today(server, now)?)?;
    if attempt.streak.is_none()
        && let Some((_, state)) = Progress::from(attempt).line()
    {
        off_limits.add(*state.start(), Reserved::Daily);
        off_limits.add(*state.position(), Reserved::Daily);
    }
    let mut tables = db.running_with(server, person)?;
    for table in db.running_watched_by(server, person)? {
        if db.has_voted(table.id, person)? {
            tables.push(table);
        }
    }
    for table in tables.iter().filter(|table| !table.has_computer()) {
        off_limits.add(*table.state.position(), Reserved::OwnGame);
    }
    Ok(off_limits)
}

pub fn require_outside(off_limits: &OffLimits, history: &History) -> Result<()> {
    off_limits.covering(history).map_or(Ok(()), |why| Err(Refusal::OffLimits(why).into()))
}

impl Api {
    pub async fn off_limits(&self) -> Result<OffLimits> {
        let now = self.host.now();
        self.look_up(move |db, actor| of(db, actor.server(), actor.id(), now)).await
    }
}

impl Transaction<'_> {
    /// Refuses where the computer, set up for the purpose, would show its move in such a position.
    pub fn require_fair_set_piece(&self, table: &Table, person: PersonId) -> Result<()> {
        if table.has_computer() && table.is_running() && table.set_position().is_some() {
            require_outside(&of(self.db, table.place.server, person, self.now)?, table.history())?;
        }
        Ok(())
    }
}
