//! Hints and reviews, and the one check that is made before the computer advises anyone.

use super::games::Aid;
use super::games::offers::require_no_rung_at_stake;
use super::{Actor, Result, daily};
use crate::app::Api;
use crate::ids::TableId;
use crate::place::Needs;
use crate::rules::View;
use crate::store::Db;
use crate::table::{self, Table};
use crate::time::Timestamp;

#[derive(Debug)]
pub enum AdviceRefusal {
    HintAgainstPerson,
    HintRated,
    ReviewRunning,
    ReviewEmpty,
    Withheld(Reserved),
}

/// Why the computer gives this person no advice on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reserved {
    /// The position is on the board of a game of theirs that is rated or against a person.
    OwnGame,
    /// It is today's puzzle, which they have not solved.
    Daily,
}

impl Api {
    /// Returns the running table if the actor is to move against the computer.
    /// The hint keeps the game from counting on the ladder. `confirmed_at` is the table at which
    /// the actor has agreed to that.
    pub async fn take_hint(&self, confirmed_at: Option<TableId>) -> Result<Table> {
        self.write(Needs::Nothing, move |tx, actor| {
            let mut table = actor.table_or_running(tx.db, confirmed_at)?;
            let seat = table.seat_of(actor.id()).or(table.village_seat());
            let seat = seat.ok_or(table::TableRefusal::NotAPlayer)?;
            table.seats[!seat].level().ok_or(AdviceRefusal::HintAgainstPerson)?;
            if table.rated {
                return Err(AdviceRefusal::HintRated.into());
            }
            table.require_turn(seat)?;
            if let Some(why) = reserved(tx.db, actor, table.history().view(), tx.now)? {
                return Err(AdviceRefusal::Withheld(why).into());
            }
            if confirmed_at.is_none() {
                require_no_rung_at_stake(tx.db, &table, seat, Aid::Hint)?;
            }
            table.aided = true;
            tx.update_table(&mut table, |_| Ok(()))?;
            Ok(table)
        })
        .await
    }

    pub async fn game_to_review(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.game_by_number(id).await?;
        if table.is_running() {
            Err(AdviceRefusal::ReviewRunning.into())
        } else if table.history().is_empty() {
            Err(AdviceRefusal::ReviewEmpty.into())
        } else {
            Ok(table)
        }
    }
}

/// Why advice on this exact position is withheld from the actor. `None` if it is allowed.
pub fn reserved(db: &Db, actor: &Actor, view: &View, now: Timestamp) -> Result<Option<Reserved>> {
    let (server, person) = (actor.server(), actor.id());
    if daily::is_unsolved_at(db, actor, view, now)? {
        return Ok(Some(Reserved::Daily));
    }
    let stands_there =
        |table: &Table| (table.rated || !table.has_computer()) && table.history().view() == view;
    // A village's game counts as each voter's own.
    for table in db.running_watched_by(server, person)? {
        if stands_there(&table) && db.has_voted(table.id, person)? {
            return Ok(Some(Reserved::OwnGame));
        }
    }
    Ok(db.running_with(server, person)?.iter().any(stands_there).then_some(Reserved::OwnGame))
}
