//! Onlookers: who may join in, and what a board shows of them.

pub mod cheers;
pub mod moderation;
pub mod predictions;
pub mod quiet;
pub mod readings;
pub mod remarks;
pub mod suggestions;
mod villagers;

use crate::app::tables::Before;
use crate::app::{Result, Transaction};
use crate::commentary::{self, Watched};
use crate::computer::Readings;
use crate::crowd::{self, CrowdRefusal, CrowdSnapshot, Presence, RateLimit};
use crate::ids::PersonId;
use crate::store::{Db, Notice};
use crate::table::{Ending, Participant, Table};
use crate::time::Timestamp;

impl Transaction<'_> {
    /// Updates votes, suggestions and remarks after a move, a takeback or the game's end.
    pub fn update_crowd(&self, table: &Table, before: Before) -> Result<()> {
        if table.village_seat().is_some() {
            self.db.close_poll(table.id)?;
        }
        if let Some(played) = table.history().played().get(before.moves) {
            self.db.credit_callers(table.id, before.revision, played.mv)?;
            self.queue_reading(table);
            self.let_villagers_speak(table, before.moves)?;
        } else if table.moves_played() < before.moves {
            self.db.rewind_crowd(table.id, table.moves_played())?;
        } else if !table.is_running() {
            self.let_villagers_speak(table, before.moves)?;
        }
        Ok(())
    }

    /// Pays the stakes of a finished game, counts who watched it, and reads out what was sealed.
    pub fn settle_with_crowd(&self, table: &Table, ending: Ending) -> Result<()> {
        self.pay_out(table, ending)?;
        if !table.is_exhibition() {
            self.db.update_onlooker_stats(table)?;
        }
        if table.quiet {
            self.queue_notice(table.place.channel, Notice::Reveal(table.id, 0))?;
        }
        Ok(())
    }

    /// Checks and counts an onlooker's request against their rate limit, and saves their name.
    pub fn count_onlooker_act(&self, table: &Table, onlooker: &Participant) -> Result<()> {
        let rate_limit = check_onlooker(self.db, table, onlooker.id, self.now)?;
        self.db.upsert_person(table.place.server, onlooker)?;
        Ok(self.db.save_onlooker(table, onlooker, rate_limit)?)
    }

    /// Puts an onlooker at the front of the crowd.
    pub fn show_in_crowd(&self, table: &Table, onlooker: PersonId) -> Result<()> {
        self.db.mark_present(table, onlooker)?;
        self.redraw_crowd(table)
    }

    /// Queues an edit of the board, unless the table is quiet.
    pub fn redraw_crowd(&self, table: &Table) -> Result<()> {
        if table.is_sealed() { Ok(()) } else { self.queue_edit(table) }
    }
}

/// Refuses a barred or too fast onlooker. Returns their rate limit with this request counted.
pub fn check_onlooker(
    db: &Db,
    table: &Table,
    onlooker: PersonId,
    now: Timestamp,
) -> Result<RateLimit> {
    table.require_running()?;
    if db.is_barred(table.place.server, onlooker)? {
        return Err(CrowdRefusal::Barred.into());
    }
    Ok(db.rate_limit(table.id, onlooker)?.after_act(now)?)
}

/// The crowd as the board shows it, without anything that is sealed.
pub fn snapshot(db: &Db, table: &Table, readings: &Readings) -> Result<CrowdSnapshot> {
    let (history, is_over) = (table.history(), !table.is_running());
    let settings = db.settings(table.place.server)?;
    let mut crowd = CrowdSnapshot {
        takes_stakes: settings.predictions && crowd::seeds::is_open(table),
        presence: db.presence(table.id, crowd::present_since(history))?,
        staked_seeds: db.staked_seeds(table.id)?,
        ..CrowdSnapshot::default()
    };
    if !table.is_sealed() {
        let since = crowd::remarks_shown_since(history, is_over);
        crowd.remarks = db.latest_remarks(table.id, since, Presence::LISTED)?;
        crowd.cheers = db.latest_cheers(table.id, since)?;
        crowd.suggestions = crowd::tally(db.suggested_moves(table)?);
        let earlier = std::iter::successors(table.revision.previous(), |it| it.previous());
        for revision in earlier.take(table.turns_on_board()) {
            let mut callers = db.callers(table.id, revision)?;
            callers.retain(|name| !crowd.callers.contains(name));
            crowd.callers.extend(callers);
        }
    }
    if settings.villagers {
        crowd.villagers = commentary::audience(Watched::of_table(table, readings));
        if !table.is_sealed() {
            crowd.remarks.extend(commentary::still_drawn(db.villagers_remarks(table)?, is_over));
        }
    }
    if table.is_village_turn() {
        let poll = db.poll(table)?;
        crowd.suggestions = poll.tally();
        crowd.vote_closes_at = poll.closes_at();
    }
    Ok(crowd)
}
