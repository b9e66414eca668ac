//! The app as one person uses it, for one interaction.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{App, Error, Refusal, Result, Transaction};
use crate::club::settings::{Prefs, Settings};
use crate::ids::{PersonId, ServerId, TableId};
use crate::place::{ChannelKind, Needs, Permission, Place, Rights};
use crate::store::Db;
use crate::table::Participant;
use crate::words::Language;

/// Who makes a request, where, and with what rights.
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
    /// This person sees the running game from the other side than the channel does.
    pub sees_turned: bool,
}

/// The app as one person calls it. Each feature adds its own methods.
pub struct Api {
    pub(super) app: Arc<App>,
    actor: Arc<Actor>,
    event_id: u64,
    has_written: AtomicBool,
    /// The game that this interaction has started.
    pub(super) new_game: OnceLock<TableId>,
}

impl Api {
    /// `event_id` identifies the interaction, and stays the same if it is delivered twice.
    pub fn new(app: Arc<App>, actor: Actor, event_id: u64) -> Self {
        let (has_written, new_game) = Default::default();
        Self { app, actor: Arc::new(actor), event_id, has_written, new_game }
    }

    /// The same interaction, as if it came from another place in which the actor may write.
    /// The bot's permissions there are unknown, and are taken to be enough.
    pub(super) fn at(&self, place: Place) -> Self {
        // The copy saves the event's id, so a later write here must not take it for a repeat.
        self.has_written.store(true, Ordering::SeqCst);
        let rights = Rights { write: true, moderate: false, manage_server: false };
        let actor = Actor { place, rights, bot_lacks: Vec::new(), ..self.actor().clone() };
        Self::new(self.app.clone(), actor, self.event_id)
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

    pub async fn settings(&self) -> Result<Settings> {
        self.read(|db, actor| Ok(db.settings(actor.server())?)).await
    }

    pub async fn prefs(&self) -> Result<Prefs> {
        self.read(|db, actor| Ok(db.prefs(actor.server(), actor.id())?)).await
    }

    /// Checks the actor's rights, and runs `work` as one transaction.
    /// The first write also saves the event's id, so a repeated event is ignored.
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
        self.app.write(once).await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db, &Actor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let actor = self.actor.clone();
        self.app.read(move |db| work(db, &actor)).await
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

    pub(super) fn can_open_thread(&self) -> bool {
        self.place.kind == ChannelKind::Channel && self.bot_lacks_for_threads().is_empty()
    }

    /// The permissions that the bot lacks for playing in a new thread.
    pub(super) fn bot_lacks_for_threads(&self) -> Vec<Permission> {
        let needed = [Permission::CreateThreads, Permission::SendInThreads];
        needed.into_iter().filter(|permission| self.bot_lacks.contains(permission)).collect()
    }
}
