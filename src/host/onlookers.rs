//! Onlookers' acts: remarks, suggestions, predictions and votes.

use super::{Result, Transaction};
use crate::ids::{PersonId, RemarkId};
use crate::narrator;
use crate::rules::{BySeat, Move, Seat, Square, View};
use crate::store::{self, Db, NewRemark};
use crate::table::{self, Player, Table};
use crate::village::{self, Ballot, CrowdSnapshot, Denied, RateLimit, Remark, Visibility, seeds};

/// The crowd at a table, with all that is sealed left out.
pub fn gathering(db: &Db, table: &Table) -> store::Result<CrowdSnapshot> {
    let history = table.history();
    let mut gathering = CrowdSnapshot {
        presence: db.presence(table.id, village::present_since(history))?,
        staked_seeds: db.staked_seeds(table.id)?,
        has_elder: db.settings(table.place.server)?.elder,
        ..CrowdSnapshot::default()
    };
    if !table.is_sealed() {
        gathering.remarks = db.latest_remarks(
            table.id,
            village::remarks_shown_since(history),
            CrowdSnapshot::REMARKS,
        )?;
        gathering.wishes = village::tally(db.suggested_moves(table)?);
        if let Some(revision) = table.revision.previous() {
            gathering.callers = db.callers(table.id, revision)?;
        }
    }
    if table.is_village_turn() {
        let poll = db.poll(table)?;
        gathering.wishes = poll.tally();
        gathering.vote_closes_at = poll.closes_at();
    }
    Ok(gathering)
}

impl Transaction<'_> {
    /// Someone's pace after one more act, if they may make it.
    fn next_pace(&self, table: &Table, onlooker: PersonId) -> Result<RateLimit> {
        table.require_running()?;
        if self.db.is_barred(table.place.server, onlooker)? {
            return Err(Denied::Barred.into());
        }
        Ok(self.db.rate_limit(table.id, onlooker)?.after_act(self.now)?)
    }

    /// What every act of an onlooker begins with.
    fn admit(&self, table: &Table, onlooker: &Player) -> Result<()> {
        let rate_limit = self.next_pace(table, onlooker.id)?;
        self.db.upsert_person(table.place.server, onlooker)?;
        Ok(self.db.save_onlooker(table, onlooker, rate_limit)?)
    }

    /// Shows that an onlooker took part, unless the table is quiet.
    fn mark_present(&self, table: &Table, onlooker: PersonId) -> Result<()> {
        self.db.mark_present(table, onlooker)?;
        Ok(if table.is_sealed() { Ok(()) } else { self.redraw(table) }?)
    }

    /// Keeps a remark. One that the channel has yet to see waits for [`Transaction::publish_remark`].
    pub fn remark(
        &self,
        table: &Table,
        remark: &NewRemark,
        seen: bool,
    ) -> Result<(RemarkId, Visibility)> {
        self.admit(table, &remark.by)?;
        if self.db.remark_count(table.id)? >= Remark::MOST_IN_A_GAME {
            return Err(Denied::TooManyRemarks.into());
        }
        let visibility = match (table.quiet, seen) {
            (true, _) => Visibility::Sealed,
            (false, true) => Visibility::Shown,
            (false, false) => Visibility::Pending,
        };
        if visibility != Visibility::Pending {
            self.mark_present(table, remark.by.id)?;
        }
        Ok((self.db.insert_remark(table, remark, visibility)?, visibility))
    }

    pub fn publish_remark(&self, id: RemarkId, by: PersonId) -> Result<()> {
        let Some(table) = self.table_of(id)? else { return Ok(()) };
        self.db.set_visibility(id, Visibility::Shown)?;
        self.mark_present(&table, by)
    }

    pub fn table_of(&self, remark: RemarkId) -> store::Result<Option<Table>> {
        self.db.remark_table(remark)?.map_or(Ok(None), |table| self.db.table(table))
    }

    /// `at` finds the square that is meant, in the position that the remark was made in.
    pub fn reword(
        &self,
        table: &Table,
        id: RemarkId,
        text: &str,
        at: impl FnOnce(&View) -> Option<Square>,
    ) -> Result<()> {
        let Some(old) = self.db.remark(id)?.filter(|old| old.text != text) else { return Ok(()) };
        self.db.reword_remark(id, text, at(table.history().view_at(old.after)))?;
        // An edit at a quiet table is new words, whenever the first were said.
        Ok(if table.is_sealed() {
            self.db.set_visibility(id, Visibility::Sealed)
        } else {
            self.redraw(table)
        }?)
    }

    pub fn remove_remark(&self, table: &Table, id: RemarkId) -> store::Result<()> {
        self.db.delete_remark(id)?;
        self.redraw(table)
    }

    pub fn suggest(&self, table: &Table, onlooker: &Player, mv: Move) -> Result<()> {
        if table.seat_of(onlooker.id).is_some() {
            return Err(Denied::PlayerSuggests.into());
        }
        self.admit(table, onlooker)?;
        table.history().check(mv).map_err(table::Denied::Illegal)?;
        self.db.save_suggestion(table, onlooker.id, mv)?;
        self.mark_present(table, onlooker.id)
    }

    /// Returns the person's whole stake on this game, and the seeds that they have left.
    pub fn predict(
        &self,
        table: &Table,
        backer: &Player,
        seat: Seat,
        asked: Option<u64>,
    ) -> Result<(u64, u64)> {
        let server = table.place.server;
        let earlier = self.db.stake_of(table.id, backer.id)?;
        if table.seat_of(backer.id).is_some() || self.db.has_voted(table.id, backer.id)? {
            return Err(Denied::PlayerPredicts.into());
        } else if !self.db.settings(server)?.predictions {
            return Err(Denied::PredictionsOff.into());
        } else if !seeds::is_open(table) {
            return Err(Denied::PredictionsClosed.into());
        } else if earlier.as_ref().is_some_and(|stake| stake.seat != seat) {
            return Err(Denied::OtherSideBacked.into());
        }
        self.admit(table, backer)?;
        let purse = self.db.onlooker_stats(server, backer.id)?.seeds;
        let grant = seeds::grant(purse, self.db.staked(server, backer.id)?);
        let purse = purse.unwrap_or(0) + grant;
        let stake = seeds::stake(purse, asked)?;
        self.db.grant_seeds(server, backer.id, grant)?;
        self.db.add_stake(table, backer.id, seat, stake)?;
        self.db.mark_present(table, backer.id)?;
        self.redraw(table)?;
        Ok((stake + earlier.map_or(0, |stake| stake.seeds), purse - stake))
    }

    pub fn may_vote(&self, table: &Table, voter: PersonId) -> Result<()> {
        let seat = table.village_seat().ok_or(Denied::NoVillageGame)?;
        if table.seat_of(voter).is_some() {
            Err(Denied::OpponentVotes.into())
        } else if !table.is_village_turn() {
            Err(Denied::NotVillageTurn.into())
        } else if self.db.stake_of(table.id, voter)?.is_some_and(|stake| stake.seat != seat) {
            Err(Denied::StakedAgainstVillage.into())
        } else {
            Ok(())
        }
    }

    pub fn would_take_vote(&self, table: &Table, voter: PersonId) -> bool {
        self.may_vote(table, voter).and_then(|()| self.next_pace(table, voter)).is_ok()
    }

    pub fn vote(&self, table: &mut Table, voter: &Player, mv: Move) -> Result<()> {
        self.may_vote(table, voter.id)?;
        self.admit(table, voter)?;
        table.history().check(mv).map_err(table::Denied::Illegal)?;
        self.db.cast_ballot(table.id, Ballot { voter: voter.id, mv }, self.now)?;
        self.db.mark_present(table, voter.id)?;
        self.redraw(table)?;
        self.change(table, |table| table.keep(self.now))
    }

    /// Takes a barred person out of the crowd, and out of any vote.
    pub fn remove_onlooker(&self, table: &Table, person: PersonId) -> store::Result<()> {
        self.db.remove_onlooker(table, person)?;
        self.schedule_table(table)?;
        self.redraw(table)
    }

    pub(super) fn let_elder_speak(&self, table: &Table, since: usize) -> store::Result<()> {
        let (language, history) = (table.language, table.history());
        let Some(seats) = history.seats().filter(|_| !table.quiet) else { return Ok(()) };
        // He speaks of sides, so that his lines hold no name that someone may want forgotten.
        let names = BySeat::from_fn(|seat| {
            narrator::side_name(language, history.game(), seats.side_of(seat))
        });
        let lines = narrator::elder::lines(language, history, since, &names);
        if lines.is_empty() || !self.db.settings(table.place.server)?.elder {
            return Ok(());
        }
        let said = self.db.elder_lines(table.id)?;
        let his_last = said.last().map(|&(_, after)| after);
        if !village::elder_may_speak(history.len(), his_last, self.db.last_spoken_after(table.id)?)
        {
            return Ok(());
        }
        let fresh = lines.iter().find(|line| said.iter().all(|(key, _)| *key != line.key));
        fresh
            .map_or(Ok(()), |line| self.db.insert_elder_line(table, &line.key, &line.text, line.at))
    }
}
