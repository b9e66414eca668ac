//! Cheers: emoji reactions to a board.

use std::sync::Arc;

use super::check_onlooker;
use super::remarks::{ReplyTarget, reply_target};
use crate::app::{App, Result};
use crate::ids::{ChannelId, MessageId, PersonId};
use crate::store::Db;
use crate::table::{Participant, Table};

impl App {
    /// Saves a reaction to a running game's board as a cheer, and ignores any other.
    /// Returns false if the message may be a board whose id has not been saved yet.
    pub async fn cheer(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
        by: Participant,
        emoji: String,
    ) -> Result<bool> {
        let (person, now) = (by.id, self.now());
        // Check with a read first, so that other messages' reactions and floods cause no write.
        let target = self.read(move |db| {
            let Some(header) = db.running_header(channel)? else { return Ok(ReplyTarget::Other) };
            if let Some(table) = table_of_board(db, channel, message)? {
                check_onlooker(db, &table, person, now)?;
            }
            reply_target(db, header.id, Some(message))
        });
        match target.await? {
            ReplyTarget::Board => {}
            ReplyTarget::PerhapsBoard => return Ok(false),
            ReplyTarget::Other => return Ok(true),
        }
        self.write(move |tx| {
            let Some(table) = table_of_board(tx.db, channel, message)? else { return Ok(true) };
            tx.count_onlooker_act(&table, &by)?;
            tx.db.save_cheer(&table, person, &emoji)?;
            tx.show_in_crowd(&table, person).map(|()| true)
        })
        .await
    }

    /// Removes the cheers that match. `None` matches every person, or every emoji.
    pub async fn withdraw_cheers(
        self: &Arc<Self>,
        channel: ChannelId,
        message: MessageId,
        person: Option<PersonId>,
        emoji: Option<String>,
    ) -> Result<()> {
        let found = self.read(move |db| {
            let Some(table) = table_of_board(db, channel, message)? else { return Ok(None) };
            let mut cheering = db.cheering(table.id, emoji.as_deref())?;
            cheering.retain(|&it| person.is_none_or(|person| person == it));
            Ok((!cheering.is_empty()).then_some((table, cheering)))
        });
        let Some((table, cheering)) = found.await? else { return Ok(()) };
        self.write(move |tx| {
            cheering.into_iter().try_for_each(|person| tx.db.delete_cheer(table.id, person))?;
            tx.redraw_crowd(&table)
        })
        .await
    }
}

/// The running table, if the message is one of its latest boards.
fn table_of_board(db: &Db, channel: ChannelId, message: MessageId) -> Result<Option<Table>> {
    match db.running_header(channel)? {
        Some(header) if db.is_board(header.id, message)? => Ok(db.table(header.id)?),
        _ => Ok(None),
    }
}
