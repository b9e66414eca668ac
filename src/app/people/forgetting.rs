//! Forgetting a person. It goes in short steps, so that other tables' moves pass between them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::app::crowd::quiet::in_order;
use crate::app::games::boards::BoardSnapshot;
use crate::app::{App, Result, StoreError, Transaction};
use crate::crowd::{self, Presence, Remark, Sealed};
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::store::Quote;
use crate::words::Language;

/// How many of the person's latest boards are redrawn to take their name off.
const BOARDS_REDRAWN: usize = 20;
/// The work in one step. A table counts as 1, and so do [`REMARKS_AS_ONE`] remarks.
const WORK_IN_A_STEP: usize = 20;
const REMARKS_AS_ONE: usize = 25;

#[derive(Clone, Copy)]
struct Progress {
    server: ServerId,
    person: PersonId,
    tables_done: usize,
    is_done: bool,
}

/// What is left of a message without a forgotten person's words.
pub enum Redacted {
    /// A finished game's last board.
    Board(Box<BoardSnapshot>),
    /// The other people's part of what was read out after a quiet game.
    ReadOut(Language, Vec<Sealed>),
    Nothing,
}

impl App {
    /// Resigns a person's games and tournaments in a server, and removes what is kept of them.
    /// Returns the channels whose messages are to change. Until [`forgotten`](Self::forgotten) is
    /// called, the person is listed by [`being_forgotten`](Self::being_forgotten).
    pub async fn forget(
        self: &Arc<Self>,
        server: ServerId,
        person: PersonId,
    ) -> Result<BTreeSet<ChannelId>> {
        let mut progress = Progress { server, person, tables_done: 0, is_done: false };
        let mut channels = BTreeSet::new();
        while !progress.is_done {
            if self.is_stopping() {
                return Err(StoreError::Closed.into());
            }
            let step = self.write(move |tx| Ok((tx.forget_some(progress)?, tx.notified())));
            let notified;
            (progress, notified) = step.await?;
            channels.extend(notified);
        }
        Ok(channels)
    }

    pub async fn forgotten(self: &Arc<Self>, server: ServerId, person: PersonId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.end_forgetting(server, person)?)).await
    }

    pub async fn being_forgotten(&self) -> Result<Vec<(ServerId, PersonId)>, StoreError> {
        self.store.read(|db| db.forgettings()).await
    }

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
    /// Does one step. Each step checks everything again, since the person may have played since.
    fn forget_some(&self, mut progress: Progress) -> Result<Progress> {
        let Progress { server, person, .. } = progress;
        self.db.begin_forgetting(server, person)?;
        // Withdraw from tournaments first, or a resignation could pair the person again.
        if let Some(mut tournament) = self.db.last_tournament_with(server, person)? {
            self.update_tournament(&mut tournament, |it| _ = it.withdraw(person, self.now))?;
            self.db.forget_entrant(tournament.id, person)?;
            return Ok(progress);
        }
        for mut table in self.db.running_with(server, person)? {
            if let Some(seat) = table.seat_of(person) {
                self.update_table(&mut table, |table| table.resign(seat, self.now))?;
                self.forget_at_table(table.id, table.place.channel, person, true)?;
            }
        }
        let mut work = 0;
        while let Some((table, channel)) = self.db.last_table_with(server, person)? {
            if work >= WORK_IN_A_STEP {
                return Ok(progress);
            }
            work += 1 + self.db.remark_count_of(table, person)? / REMARKS_AS_ONE;
            self.forget_at_table(table, channel, person, progress.tables_done < BOARDS_REDRAWN)?;
            progress.tables_done += 1;
        }
        progress.is_done =
            self.forget_some_days(server, person)? && self.db.forget_some_more(server, person)?;
        Ok(progress)
    }

    fn forget_at_table(
        &self,
        id: TableId,
        channel: ChannelId,
        person: PersonId,
        is_recent: bool,
    ) -> Result<()> {
        let mut quotes = self.db.quotes_of(id, person)?;
        let is_running = self.db.running_header(channel)?.is_some_and(|it| it.id == id);
        let board = self.db.board_delivery(id)?.and_then(|it| it.message);
        if !is_running && self.is_in_a_bubble(id, person)? {
            quotes.extend(board.map(|message| Quote { table: id, channel, message }));
        }
        quotes.into_iter().try_for_each(|quote| self.queue_redaction(quote))?;
        self.db.forget_at_table(id, person)?;
        if (is_running || is_recent)
            && let Some(table) = self.db.table(id)?
        {
            self.schedule_table(&table)?;
            self.queue_edit(&table)?;
            self.db.hurry_edit(id)?;
        }
        Ok(())
    }

    /// Whether the table's board shows the person's words.
    fn is_in_a_bubble(&self, id: TableId, person: PersonId) -> Result<bool> {
        let has_spoken = self.db.remark_count_of(id, person)? > 0;
        let Some(table) = has_spoken.then(|| self.db.table(id)).transpose()?.flatten() else {
            return Ok(false);
        };
        let since = crowd::remarks_shown_since(table.history(), !table.is_running());
        let shown = self.db.latest_remarks(id, since, Presence::LISTED)?;
        Ok(shown.iter().filter_map(Remark::author).any(|author| author == person))
    }
}
