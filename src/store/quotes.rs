//! The bot's own messages that repeat what someone said, so that the words can be taken out again.

use rusqlite::params;

use crate::ids::{ChannelId, MessageId, NoticeId, PersonId, TableId};
use crate::store::{Db, Result};

/// A message that repeats words from a table.
#[derive(Clone, Copy, Debug)]
pub struct Quote {
    pub table: TableId,
    pub channel: ChannelId,
    pub message: MessageId,
}

impl Db {
    /// False if the person has been forgotten since the message was written.
    pub fn add_quote(&self, quote: Quote, person: PersonId) -> Result<bool> {
        let sql = "REPLACE INTO quotes
                   SELECT table_id, person, ?3, ?4 FROM onlookers WHERE table_id = ?1 AND person = ?2";
        Ok(self.run(sql, params![quote.table, person, quote.channel, quote.message])? > 0)
    }

    pub fn quotes_of(&self, table: TableId, person: PersonId) -> Result<Vec<Quote>> {
        let sql = "SELECT channel, message FROM quotes WHERE table_id = ? AND person = ?";
        self.all(sql, params![table, person], |row| {
            Ok(Quote { table, channel: row.get(0)?, message: row.get(1)? })
        })
    }

    /// Queues taking a forgotten person's words out of the message.
    pub fn add_redaction(&self, quote: Quote) -> Result<()> {
        let sql = "INSERT INTO notices (channel, kind, subject, detail) VALUES (?, 'redact', ?, ?)";
        self.run(sql, params![quote.channel, quote.table, quote.message]).map(drop)
    }

    pub fn next_redaction(&self, channel: ChannelId) -> Result<Option<(NoticeId, Quote)>> {
        let sql = "SELECT id, subject, detail FROM notices WHERE channel = ? AND kind = 'redact'";
        self.first(sql, [channel], |row| {
            Ok((row.get(0)?, Quote { table: row.get(1)?, channel, message: row.get(2)? }))
        })
    }
}
