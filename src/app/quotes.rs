//! Remembering which of the bot's messages repeat someone's words, so that they can be taken out.

use std::collections::BTreeSet;

use crate::app::{Api, Result, Transaction};
use crate::ids::{MessageId, PersonId, TableId};
use crate::store::Quote;

impl Api {
    /// Records that a public answer repeats these people's words.
    pub async fn quoted_in(
        &self,
        table: TableId,
        message: MessageId,
        people: BTreeSet<PersonId>,
    ) -> Result<()> {
        let quote = Quote { table, channel: self.actor().place.channel, message };
        self.app.write(move |tx| tx.add_quote(quote, people)).await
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
