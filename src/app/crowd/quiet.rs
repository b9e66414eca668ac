//! A quiet table: sealing the onlookers' words, and reading them out when the game has ended.

use std::sync::Arc;

use crate::app::{Api, App, Result};
use crate::crowd::{Remark, Sealed, Suggestion};
use crate::ids::{MessageId, NoticeId, TableId};
use crate::place::Needs;
use crate::store::{Notice, Quote};
use crate::table::{self, Table};
use crate::words::Language;

/// The most sealed remarks and suggestions that are offered for one message.
const SEALED_AT_ONCE: usize = 40;

impl Api {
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

impl App {
    /// A finished table's language and its oldest sealed items. `None` once all are read out.
    pub async fn still_sealed(&self, id: TableId) -> Result<Option<(Language, Vec<Sealed>)>> {
        self.read(move |db| {
            let Some(table) = db.table(id)? else { return Ok(None) };
            let remarks = db.sealed_remarks(id, SEALED_AT_ONCE)?;
            let mut sealed = in_order(remarks, db.sealed_suggestions(&table, SEALED_AT_ONCE)?);
            sealed.truncate(SEALED_AT_ONCE);
            Ok((!sealed.is_empty()).then_some((table.language, sealed)))
        })
        .await
    }

    /// Unseals the items that a [`Notice::Reveal`] has posted, and queues the next reveal.
    /// `message` is `None` if the server's moderation blocked it: the remark is then deleted.
    pub async fn revealed(
        self: &Arc<Self>,
        id: NoticeId,
        table: TableId,
        messages: usize,
        sealed: Vec<Sealed>,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| {
            tx.db.delete_notice(id)?;
            let Some(table) = tx.db.table(table)? else { return Ok(()) };
            sealed.iter().try_for_each(|item| match (item, message) {
                (Sealed::Remark(remark), None) => tx.db.delete_remark(remark.id),
                (Sealed::Remark(remark), Some(message)) => tx.db.unseal_remark(remark.id, message),
                (Sealed::Suggestion(it), _) => tx.db.unseal_suggestion(table.id, it, message),
            })?;
            if let Some(message) = message {
                let quote = Quote { table: table.id, channel: table.place.channel, message };
                tx.add_quote(quote, sealed.iter().filter_map(Sealed::author).collect())?;
            }
            tx.queue_edit(&table)?;
            tx.queue_notice(table.place.channel, Notice::Reveal(table.id, messages + 1))
        })
        .await
    }
}

pub fn in_order(remarks: Vec<Remark>, suggestions: Vec<Suggestion>) -> Vec<Sealed> {
    let suggestions = suggestions.into_iter().map(Sealed::Suggestion);
    let mut sealed: Vec<_> = remarks.into_iter().map(Sealed::Remark).chain(suggestions).collect();
    sealed.sort_by_key(Sealed::after);
    sealed
}
