//! Remarks: made by a command, a button or a reply to a board, and then edited or deleted.

use std::sync::Arc;

use crate::app::{Actor, Api, App, Result, Transaction};
use crate::crowd::{CrowdRefusal, Remark, Visibility, pointed_at, tidy_remark};
use crate::ids::{MessageId, RemarkId, ServerId, TableId};
use crate::place::Needs;
use crate::rules::{Square, typed};
use crate::store::{Db, NewRemark};
use crate::table::{Participant, Table};
use crate::words::Language;

pub enum Comment {
    /// The table is quiet, so the comment is hidden until the game ends.
    Sealed,
    /// Not drawn until [`Api::publish_comment`], since the platform may refuse to post it.
    Pending { id: RemarkId, table: TableId, language: Language, text: String, at: Option<Square> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplyTarget {
    Board,
    /// A message newer than the last saved board, while a new board is being posted.
    PerhapsBoard,
    Other,
}

impl Api {
    /// Saves a `/comment` on the running game, before it is posted. `at` is a square or a move.
    pub async fn comment(&self, text: String, at: Option<String>) -> Result<Comment> {
        self.write(Needs::Write, move |tx, actor| {
            let table = actor.running_table(tx.db)?;
            require_free_to_comment(tx, &table, actor)?;
            let (view, text) = (table.history().view(), tidy_remark(&text)?);
            let at = match at {
                Some(at) => Some(
                    typed::square(view, &at, table.is_flipped_as_seen(actor.sees_turned))
                        .ok_or(CrowdRefusal::NoSuchSquare(at))?,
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

    /// Draws a pending comment, once it has been posted in the channel.
    pub async fn publish_comment(&self, id: RemarkId) -> Result<()> {
        self.write(Needs::Write, move |tx, actor| {
            let Some(table) = tx.table_of_remark(id)? else { return Ok(()) };
            tx.db.set_visibility(id, Visibility::Shown)?;
            tx.show_in_crowd(&table, actor.id())
        })
        .await
    }

    /// Deletes a pending comment that could not be posted.
    pub async fn discard_comment(&self, id: RemarkId) -> Result<()> {
        self.write(Needs::Write, move |tx, _| Ok(tx.db.delete_remark(id)?)).await
    }

    /// Adds a ready-made remark.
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
}

impl App {
    /// The remark that came from this message, if one did, and its server.
    pub async fn remark_from(&self, message: MessageId) -> Result<Option<(RemarkId, ServerId)>> {
        self.read(move |db| {
            let Some(id) = db.remark_from(message)? else { return Ok(None) };
            Ok(db.remark_server(id)?.map(|server| (id, server)))
        })
        .await
    }

    pub async fn reword_remark(self: &Arc<Self>, id: RemarkId, text: String) -> Result<()> {
        self.write(move |tx| tx.reword_remark(id, &text)).await
    }
}

impl Transaction<'_> {
    /// Adds a remark that skips the pending state: it is drawn at once, or sealed if quiet.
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

    /// Removes the remark instead if the new text is refused, or its author is barred.
    fn reword_remark(&self, id: RemarkId, text: &str) -> Result<()> {
        let Some((table, by)) = self.table_of_remark(id)?.zip(self.db.remark_author(id)?) else {
            return Ok(());
        };
        let text = match tidy_remark(text) {
            Ok(text) if !self.db.is_barred(table.place.server, by)? => text,
            _ => return self.remove_remark(&table, id),
        };
        let Some(old) = self.db.remark(id)?.filter(|old| old.text != text) else { return Ok(()) };
        let at = pointed_at(table.history().view_at(old.after), &text);
        self.db.reword_remark(id, &text, at)?;
        if table.is_sealed() {
            // An edit at a quiet table is sealed, even if the first words were not.
            Ok(self.db.set_visibility(id, Visibility::Sealed)?)
        } else {
            self.queue_edit(&table)
        }
    }

    pub fn remark_by_reply(
        &self,
        table: &Table,
        by: Participant,
        message: MessageId,
        text: &str,
    ) -> Result<()> {
        let text = tidy_remark(text)?;
        let at = pointed_at(table.history().view(), &text);
        self.add_remark(table, &NewRemark { by, text, at, message: Some(message) })
    }
}

/// The bot posts a comment itself, which bypasses AutoMod and slow mode, so this checks both.
fn require_free_to_comment(tx: &Transaction, table: &Table, actor: &Actor) -> Result<()> {
    let settings = tx.db.settings(actor.server())?;
    if !settings.allows_comments(actor.has_word_filter) {
        let was_chosen = settings.free_comments.is_some();
        return Err(CrowdRefusal::RepliesOnly { was_chosen }.into());
    }
    let allowed_at = tx.db.commented_at(table.id, actor.id())?.map(|at| at + actor.slow_mode);
    match allowed_at.filter(|&at| at > tx.now && !actor.slow_mode.is_zero()) {
        Some(at) => Err(CrowdRefusal::SlowMode(at).into()),
        None => Ok(()),
    }
}

pub fn require_room_for_remark(db: &Db, table: &Table) -> Result<()> {
    let has_room = db.remark_count(table.id)? < Remark::MAX_PER_GAME;
    if has_room { Ok(()) } else { Err(CrowdRefusal::TooManyRemarks.into()) }
}

pub fn reply_target(db: &Db, table: TableId, reply_to: Option<MessageId>) -> Result<ReplyTarget> {
    let Some(message) = reply_to else { return Ok(ReplyTarget::Other) };
    if db.is_board(table, message)? {
        return Ok(ReplyTarget::Board);
    }
    let delivery = db.board_delivery(table)?;
    let is_newer = delivery.is_some_and(|it| !it.is_current() && it.message < Some(message));
    Ok(if is_newer { ReplyTarget::PerhapsBoard } else { ReplyTarget::Other })
}
