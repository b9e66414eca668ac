//! The one check that is made before the computer gives anyone advice.

use super::{Actor, Result};
use crate::club::attempt::Progress;
use crate::rules::View;
use crate::store::Db;
use crate::table::Table;
use crate::time::Timestamp;

/// Why someone must work a position out alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reserved {
    /// A game of theirs stands there, which is rated or against a person.
    OwnGame,
    /// It is today's puzzle, which they have not solved.
    Daily,
}

/// Why the actor gets no advice on exactly this position, if they do not.
pub fn reserved(db: &Db, actor: &Actor, view: &View, now: Timestamp) -> Result<Option<Reserved>> {
    let (server, person) = (actor.server(), actor.id());
    let attempt = db.daily_attempt(server, person, db.today(server, now)?)?;
    if attempt.streak.is_none()
        && let Some((_, state)) = Progress::from(attempt).line()
        && [state.start().view(), state.position().view()].contains(view)
    {
        return Ok(Some(Reserved::Daily));
    }
    let stands_there =
        |table: &Table| (table.rated || !table.has_computer()) && table.history().view() == view;
    // A village's game is also its voters'.
    for table in db.running_watched_by(server, person)? {
        if stands_there(&table) && db.has_voted(table.id, person)? {
            return Ok(Some(Reserved::OwnGame));
        }
    }
    Ok(db.running_with(server, person)?.iter().any(stands_there).then_some(Reserved::OwnGame))
}
