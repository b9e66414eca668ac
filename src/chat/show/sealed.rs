//! Reading out what was sealed at a quiet table.

use super::{bold, lines, speaker_name};
use crate::host::Transaction;
use crate::ids::TableId;
use crate::platform::{Message, TEXT_LIMIT};
use crate::store::{self, Db};
use crate::table::Table;
use crate::village::{Remark, Suggestion, Visibility};
use crate::words::{escape, say};

const MOST_LINES: usize = 40;
/// Leaves room for the heading.
const MOST_CHARACTERS: usize = TEXT_LIMIT - 100;

#[derive(Debug)]
enum Words {
    Remark(Remark),
    Suggestion(Suggestion),
}

/// The earliest of a finished table's sealed words: as many as one message holds.
pub struct Sealed {
    table: Table,
    words: Vec<Words>,
}

impl Words {
    fn after(&self) -> usize {
        match self {
            Self::Remark(remark) => remark.after,
            Self::Suggestion(suggestion) => suggestion.after,
        }
    }

    fn line(&self, table: &Table) -> String {
        let (language, after) = (table.language, self.after());
        match self {
            Self::Remark(Remark { speaker, text, .. }) => {
                let name = bold(&speaker_name(language, speaker));
                say!(language, "reveal-remark", after = after, name = name, text = escape(text))
            }
            Self::Suggestion(Suggestion { by, mv, called, .. }) => {
                let key = if *called { "reveal-call" } else { "reveal-suggestion" };
                say!(language, key, after = after, name = bold(&by.name), mv = mv.to_string())
            }
        }
    }
}

impl Sealed {
    /// `None` once all has been read out.
    pub fn load(db: &Db, id: TableId) -> store::Result<Option<Self>> {
        let Some(table) = db.table(id)? else { return Ok(None) };
        let remarks = db.sealed_remarks(id, MOST_LINES)?.into_iter().map(Words::Remark);
        let suggestions =
            db.sealed_suggestions(&table, MOST_LINES)?.into_iter().map(Words::Suggestion);
        let mut words: Vec<Words> = remarks.chain(suggestions).collect();
        words.sort_by_key(Words::after);
        let mut characters = 0;
        let fits = |words: &&Words| {
            characters += words.line(&table).chars().count() + 1;
            characters <= MOST_CHARACTERS
        };
        let fitting = words.iter().take(MOST_LINES).take_while(fits).count();
        words.truncate(fitting.max(1));
        Ok((!words.is_empty()).then_some(Self { table, words }))
    }

    pub fn message(&self) -> Message {
        let heading = say!(self.table.language, "reveal-heading");
        Message::new(lines(
            [heading].into_iter().chain(self.words.iter().map(|words| words.line(&self.table))),
        ))
    }

    pub fn pointer_to_the_rest(&self) -> Message {
        Message::new(say!(self.table.language, "reveal-rest", id = self.table.id.to_string()))
    }

    /// Tells this message from every other.
    pub fn identity(&self) -> String {
        format!("{:?}", self.words)
    }

    /// Keeps the first half. False if there is only one line.
    pub fn halve(&mut self) -> bool {
        let half = self.words.len() / 2;
        self.words.truncate(half.max(1));
        half > 0
    }

    /// These words have been read out, or else blocked by the server's moderation.
    pub fn settle(&self, tx: &Transaction, blocked: bool) -> store::Result<()> {
        self.words.iter().try_for_each(|words| match words {
            Words::Remark(remark) if blocked => tx.db.delete_remark(remark.id),
            Words::Remark(remark) => tx.db.set_visibility(remark.id, Visibility::Shown),
            Words::Suggestion(suggestion) => tx.db.unseal_suggestion(self.table.id, suggestion),
        })?;
        tx.redraw(&self.table)
    }
}
