//! Remarks, suggestions and predictions, and a player's request for quiet.

use super::moves::{only_one, read_moves, require_legal};
use crate::host::{Actor, Api, Refusal, Result, Transaction};
use crate::ids::{PersonId, RemarkId, TableId};
use crate::place::Needs;
use crate::rules::{Move, Seat, Square, typed};
use crate::store::{Db, NewRemark};
use crate::table::{self, Holder, Participant, Table};
use crate::time::Timestamp;
use crate::village::{
    RateLimit, Remark, VillageRefusal, Visibility, pointed_at, seeds, tidy_remark,
};
use crate::words::Language;

pub enum Comment {
    /// The table is quiet, so it is kept until the end.
    Sealed,
    /// It is not drawn until [`Api::publish_comment`], since the channel may refuse it.
    Pending { id: RemarkId, table: TableId, language: Language, text: String, at: Option<Square> },
}

pub struct Prediction {
    pub backed: Holder,
    /// The actor's whole stake on this game.
    pub stake: u64,
    pub seeds_left: u64,
}

impl Api {
    /// A remark on the running game that the channel has not seen yet. `at` names a square or a move.
    pub async fn comment(&self, text: String, at: Option<String>) -> Result<Comment> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.running_table(tx.db)?;
            require_free_to_comment(tx, &table, actor)?;
            let (view, text) = (table.history().view(), tidy_remark(&text)?);
            let at = match at {
                Some(at) => Some(
                    typed::square(view, &at, table.is_flipped())
                        .ok_or(Refusal::NoSuchSquare(at))?,
                ),
                None => pointed_at(view, &text),
            };
            let remark = NewRemark { by: actor.person.clone(), text, at, message: None };
            let comment = if table.quiet {
                tx.add_remark(&table, &remark)?;
                Comment::Sealed
            } else {
                let id = tx.insert_remark(&table, &remark, Visibility::Pending)?;
                Comment::Pending {
                    id,
                    table: table.id,
                    language: table.language,
                    text: remark.text,
                    at,
                }
            };
            tx.db.set_commented_at(table.id, actor.id(), tx.now)?;
            Ok(comment)
        })
        .await
    }

    /// The channel has seen a pending comment, so it is drawn.
    pub async fn publish_comment(&self, id: RemarkId) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| {
            let Some(table) = tx.table_of_remark(id)? else { return Ok(()) };
            tx.db.set_visibility(id, Visibility::Shown)?;
            tx.show_in_crowd(&table, actor.id())
        })
        .await
    }

    /// A pending comment never reached the channel.
    pub async fn discard_comment(&self, id: RemarkId) -> Result<()> {
        self.write(Needs::Write, move |tx, _| Ok(tx.db.delete_remark(id)?)).await
    }

    /// A remark in the bot's own words.
    pub async fn cry(&self, id: TableId, text: String, at: Option<Square>) -> Result<Table> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.table_here(tx.db, id)?;
            let at = at.filter(|&at| table.history().view().squares().any(|square| square == at));
            let remark = NewRemark { by: actor.person.clone(), text, at, message: None };
            tx.add_remark(&table, &remark)?;
            Ok(table)
        })
        .await
    }

    pub async fn suggest_by_text(&self, text: String) -> Result<(Table, Move)> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.running_table(tx.db)?;
            if table.seat_of(actor.id()).is_some() {
                return Err(VillageRefusal::PlayerSuggests.into());
            }
            let mv = only_one(&read_moves(&table.state, &text, table.is_flipped())?)?;
            tx.suggest(&table, &actor.person, mv)?;
            Ok((table, mv))
        })
        .await
    }

    /// Stakes seeds on a seat. With no `id` it is at the running table.
    pub async fn predict(
        &self,
        id: Option<TableId>,
        seat: Seat,
        seeds: Option<u64>,
    ) -> Result<Prediction> {
        self.write(Needs::Write, move |tx, actor| {
            tx.predict(&actor.table_or_running(tx.db, id)?, &actor.person, seat, seeds)
        })
        .await
    }

    /// Seals the onlookers' words until the game ends. Returns the table's language.
    pub async fn ask_for_quiet(&self) -> Result<Language> {
        self.write(Needs::Write, |tx, actor| {
            let mut table = actor.running_table(tx.db)?;
            table.seat_of(actor.id()).ok_or(table::TableRefusal::NotAPlayer)?;
            tx.update_table(&mut table, Table::make_quiet)?;
            tx.queue_edit(&table)?;
            Ok(table.language)
        })
        .await
    }
}

impl Transaction<'_> {
    /// Every act of an onlooker begins with this check, which also saves their current name.
    pub fn count_onlooker_act(&self, table: &Table, onlooker: &Participant) -> Result<()> {
        let rate_limit = check_onlooker(self.db, table, onlooker.id, self.now)?;
        self.db.upsert_person(table.place.server, onlooker)?;
        Ok(self.db.save_onlooker(table, onlooker, rate_limit)?)
    }

    /// Puts an onlooker at the front of the crowd.
    pub(super) fn show_in_crowd(&self, table: &Table, onlooker: PersonId) -> Result<()> {
        self.db.mark_present(table, onlooker)?;
        self.redraw_crowd(table)
    }

    /// A quiet table is not redrawn for its onlookers.
    pub(super) fn redraw_crowd(&self, table: &Table) -> Result<()> {
        if table.is_sealed() { Ok(()) } else { self.queue_edit(table) }
    }

    /// A remark that the channel need not be shown first: drawn at once, or at a quiet table sealed.
    pub fn add_remark(&self, table: &Table, remark: &NewRemark) -> Result<()> {
        let visibility = if table.quiet { Visibility::Sealed } else { Visibility::Shown };
        self.insert_remark(table, remark, visibility)?;
        self.show_in_crowd(table, remark.by.id)
    }

    fn insert_remark(
        &self,
        table: &Table,
        remark: &NewRemark,
        visibility: Visibility,
    ) -> Result<RemarkId> {
        self.count_onlooker_act(table, &remark.by)?;
        require_room_for_remark(self.db, table)?;
        Ok(self.db.insert_remark(table, remark, visibility)?)
    }

    pub fn table_of_remark(&self, remark: RemarkId) -> Result<Option<Table>> {
        Ok(self.db.remark_table(remark)?.map_or(Ok(None), |table| self.db.table(table))?)
    }

    pub fn remove_remark(&self, table: &Table, id: RemarkId) -> Result<()> {
        self.db.delete_remark(id)?;
        self.queue_edit(table)
    }

    /// The caller has checked that this is not a player.
    pub fn suggest(&self, table: &Table, onlooker: &Participant, mv: Move) -> Result<()> {
        self.count_onlooker_act(table, onlooker)?;
        require_legal(table, mv)?;
        self.db.save_suggestion(table, onlooker.id, mv)?;
        self.show_in_crowd(table, onlooker.id)
    }

    fn predict(
        &self,
        table: &Table,
        backer: &Participant,
        seat: Seat,
        wanted: Option<u64>,
    ) -> Result<Prediction> {
        let server = table.place.server;
        let earlier = require_backer(self.db, table, backer.id, seat)?;
        self.count_onlooker_act(table, backer)?;
        let purse = self.db.onlooker_stats(server, backer.id)?.seeds;
        let grant = seeds::grant(purse, self.db.staked(server, backer.id)?);
        let purse = purse.unwrap_or(0) + grant;
        let stake = seeds::stake(purse, wanted)?;
        self.db.grant_seeds(server, backer.id, grant)?;
        self.db.add_stake(table, backer.id, seat, stake)?;
        self.db.mark_present(table, backer.id)?;
        self.queue_edit(table)?;
        let backed = table.seats[seat].clone();
        Ok(Prediction { backed, stake: earlier + stake, seeds_left: purse - stake })
    }
}

/// What the bot repeats for someone passes neither the server's AutoMod nor its slow mode.
fn require_free_to_comment(tx: &Transaction, table: &Table, actor: &Actor) -> Result<()> {
    let settings = tx.db.settings(actor.server())?;
    if !settings.allows_comments(actor.has_word_filter) {
        let was_chosen = settings.free_comments.is_some();
        return Err(VillageRefusal::RepliesOnly { was_chosen }.into());
    }
    let allowed_at = tx.db.commented_at(table.id, actor.id())?.map(|at| at + actor.slow_mode);
    match allowed_at.filter(|&at| at > tx.now && !actor.slow_mode.is_zero()) {
        Some(at) => Err(VillageRefusal::SlowMode(at).into()),
        None => Ok(()),
    }
}

/// An onlooker's rate limit after one more act. Refuses one who is barred or too fast.
pub fn check_onlooker(
    db: &Db,
    table: &Table,
    onlooker: PersonId,
    now: Timestamp,
) -> Result<RateLimit> {
    table.require_running()?;
    if db.is_barred(table.place.server, onlooker)? {
        return Err(VillageRefusal::Barred.into());
    }
    Ok(db.rate_limit(table.id, onlooker)?.after_act(now)?)
}

pub fn require_room_for_remark(db: &Db, table: &Table) -> Result<()> {
    let has_room = db.remark_count(table.id)? < Remark::MAX_PER_GAME;
    if has_room { Ok(()) } else { Err(VillageRefusal::TooManyRemarks.into()) }
}

/// Refuses anyone who may not back this seat now. Returns the seeds that they already have on it.
pub fn require_backer(db: &Db, table: &Table, person: PersonId, seat: Seat) -> Result<u64> {
    if table.seat_of(person).is_some() || db.has_voted(table.id, person)? {
        return Err(VillageRefusal::PlayerPredicts.into());
    } else if !db.settings(table.place.server)?.predictions {
        return Err(VillageRefusal::PredictionsOff.into());
    } else if !seeds::is_open(table) {
        return Err(VillageRefusal::PredictionsClosed.into());
    }
    match db.stake_of(table.id, person)? {
        Some(stake) if stake.seat != seat => Err(VillageRefusal::OtherSideBacked.into()),
        stake => Ok(stake.map_or(0, |stake| stake.seeds)),
    }
}
