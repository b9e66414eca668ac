//! The bot's own messages that repeat people's words, and taking a forgotten person's out of them.

use std::collections::BTreeSet;

use super::notices::in_order;
use crate::host::{Api, BoardSnapshot, Host, Result, Transaction};
use crate::ids::{MessageId, PersonId, TableId};
use crate::store::Quote;
use crate::village::Sealed;
use crate::words::Language;

/// What is left of a message without a forgotten person's words.
pub enum Redacted {
    /// A finished game's last board.
    Board(Box<BoardSnapshot>),
    /// The other people's part of what was read out after a quiet game.
    ReadOut(Language, Vec<Sealed>),
    Nothing,
}

impl Api {
    /// The answer to the actor, which their channel can see, repeats what these people said.
    pub async fn quoted_in(
        &self,
        table: TableId,
        message: MessageId,
        people: BTreeSet<PersonId>,
    ) -> Result<()> {
        let quote = Quote { table, channel: self.actor().place.channel, message };
        self.host.write(move |tx| tx.add_quote(quote, people)).await
    }
}

impl Host {
    pub async fn redacted(&self, quote: Quote) -> Result<Redacted> {
        self.read(move |db| {
            let Some(table) = db.table(quote.table)? else { return Ok(Redacted::Nothing) };
            if db.board_delivery(table.id)?.is_some_and(|it| it.message == Some(quote.message)) {
                return Ok(Redacted::Board(Box::new(BoardSnapshot::load(db, table)?)));
            }
            let remarks = db.remarks_read_out(table.id, quote.message)?;
            let rest = in_order(remarks, db.suggestions_read_out(&table, quote.message)?);
            Ok(if rest.is_empty() {
                Redacted::Nothing
            } else {
                Redacted::ReadOut(table.language, rest)
            })
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn add_quote(&self, quote: Quote, people: BTreeSet<PersonId>) -> Result<()> {
        for person in people {
            if !self.db.add_quote(quote, person)? {
                self.queue_redaction(quote)?;
            }
        }
        Ok(())
    }

    pub fn queue_redaction(&self, quote: Quote) -> Result<()> {
        self.notify(quote.channel);
        Ok(self.db.add_redaction(quote)?)
    }
}
