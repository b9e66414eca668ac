//! The host as one person uses it, for one interaction.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{Error, Host, Refusal, Result, Transaction};
use crate::ids::{PersonId, ServerId, TableId};
use crate::place::{Needs, Permission, Place, Rights};
use crate::store::Db;
use crate::table::{Participant, Table, TableRefusal};
use crate::words::Language;

/// Who acts, where, and with what rights.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Participant,
    pub place: Place,
    pub rights: Rights,
    pub language: Language,
    /// The permissions that the bot lacks in this place.
    pub bot_lacks: Vec<Permission>,
    /// How long this person must wait between two messages here.
    pub slow_mode: Duration,
    /// The server filters what people write, but not what the bot repeats for them.
    pub has_word_filter: bool,
}

/// Its methods are a person's acts, in `acts/`, and their queries, in `queries/`.
pub struct Api {
    pub(super) host: Arc<Host>,
    actor: Arc<Actor>,
    event_id: u64,
    has_written: AtomicBool,
    /// The game that this interaction has started.
    pub(super) new_game: OnceLock<TableId>,
}

impl Api {
    /// `event_id` is the same each time that one interaction is delivered.
    pub fn new(host: Arc<Host>, actor: Actor, event_id: u64) -> Self {
        let (has_written, new_game) = Default::default();
        Self { host, actor: Arc::new(actor), event_id, has_written, new_game }
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub(super) fn require(&self, needs: Needs) -> Result<()> {
        let refusal = match (needs, self.actor.place.kind.parent()) {
            _ if self.actor.rights.allow(needs) => return Ok(()),
            (Needs::Write, Some(_)) => Refusal::NeedsWriteInThread,
            _ => Refusal::Needs(needs),
        };
        Err(refusal.into())
    }

    /// Whether the interaction has tried to change anything.
    pub fn has_written(&self) -> bool {
        self.has_written.load(Ordering::SeqCst)
    }

    /// One transaction, for an actor with the rights that it `needs`.
    /// The first write commits the event's id, so an event that arrives again is ignored.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        needs: Needs,
        work: impl FnOnce(&Transaction, &Actor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.require(needs)?;
        let (actor, event_id) = (self.actor.clone(), self.event_id);
        let is_first = !self.has_written.swap(true, Ordering::SeqCst);
        let once = move |tx: &Transaction| {
            if is_first && !tx.db.mark_handled(event_id, tx.now)? {
                return Err(Error::Ignored);
            }
            work(tx, &actor)
        };
        self.host.write(once).await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db, &Actor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let actor = self.actor.clone();
        self.host.read(move |db| work(db, &actor)).await
    }
}

impl Actor {
    pub fn id(&self) -> PersonId {
        self.person.id
    }

    pub fn server(&self) -> ServerId {
        self.place.server
    }

    /// The permissions that the bot lacks for posting a board in this place.
    pub fn bot_lacks_for_boards(&self) -> Vec<Permission> {
        let in_thread = self.place.kind.parent().is_some();
        let is_needed = |permission: &Permission| match permission {
            Permission::CreateThreads => false,
            Permission::SendInThreads => in_thread,
            Permission::SendMessages => !in_thread,
            Permission::ViewChannel | Permission::AttachFiles | Permission::ReadHistory => true,
        };
        self.bot_lacks.iter().copied().filter(is_needed).collect()
    }

    /// The permissions that the bot lacks for playing in a new thread.
    pub(super) fn bot_lacks_for_threads(&self) -> Vec<Permission> {
        let needed = [Permission::CreateThreads, Permission::SendInThreads];
        needed.into_iter().filter(|permission| self.bot_lacks.contains(permission)).collect()
    }

    /// The game that is running in this channel.
    pub(super) fn running_table(&self, db: &Db) -> Result<Table> {
        Ok(db.running_table(self.place.channel)?.ok_or(Refusal::NoGameHere)?)
    }

    /// The game with this id, running or not, if it is in this channel.
    pub(super) fn table_here(&self, db: &Db, id: TableId) -> Result<Table> {
        let table = db.table(id)?.filter(|table| table.place.channel == self.place.channel);
        Ok(table.ok_or(TableRefusal::Over)?)
    }

    /// [`table_here`](Self::table_here), or with no id the [`running_table`](Self::running_table).
    pub(super) fn table_or_running(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        id.map_or_else(|| self.running_table(db), |id| self.table_here(db, id))
    }

    /// The game with this id, or with no id this channel's latest. It may be in a channel that is
    /// hidden from the actor, which [`Api::game_by_number`] checks.
    pub(super) fn table_or_latest(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        let Some(id) = id else {
            return Ok(db.latest_table(self.place.channel)?.ok_or(Refusal::NoGameYet)?);
        };
        let table = db.table(id)?.filter(|table| self.may_see(table.place));
        Ok(table.ok_or(Refusal::NoSuchGame(id))?)
    }

    /// A game in a private thread is seen only from there.
    pub(super) fn may_see(&self, place: Place) -> bool {
        place.server == self.server()
            && (!place.kind.is_private() || place.channel == self.place.channel)
    }

    /// A position that an onlooker posts could show the players a move.
    pub(super) fn require_free_to_show_position(&self, db: &Db) -> Result<()> {
        match db.running_header(self.place.channel)?.filter(|table| table.quiet) {
            Some(table) if db.holders(table.id)?.seat_of(self.id()).is_none() => {
                Err(Refusal::PositionAtQuietTable.into())
            }
            _ => Ok(()),
        }
    }

    /// A game's remarks are shown only in its own channel, or its thread's parent.
    pub(super) fn may_read_remarks(&self, table: &Table) -> bool {
        let here = self.place.channel;
        table.place.channel == here || table.place.kind.parent() == Some(here)
    }
}
