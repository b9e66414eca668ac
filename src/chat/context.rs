//! One interaction, from its arrival to its answer.

use std::ops::Deref;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;

use super::refusal::{Refusal, Result, refuse};
use super::{Bot, routing};
use crate::host::{Priority, Transaction};
use crate::platform::{
    Answer, Failure, Interaction, InteractionKind, Message, Responder, TEXT_LIMIT,
};
use crate::store::{self, Db};
use crate::words::{say, shorten};

pub struct CommandContext {
    pub bot: Bot,
    interaction: Arc<Interaction>,
    responder: Arc<dyn Responder>,
    has_written: AtomicBool,
}

impl Deref for CommandContext {
    type Target = Interaction;

    fn deref(&self) -> &Interaction {
        &self.interaction
    }
}

impl CommandContext {
    pub fn new(bot: Bot, interaction: Interaction, responder: Arc<dyn Responder>) -> Self {
        Self { bot, interaction: Arc::new(interaction), responder, has_written: false.into() }
    }

    /// Every refusal, failure and panic of every command ends here.
    pub async fn attend(self) {
        let outcome = AssertUnwindSafe(routing::route(&self)).catch_unwind().await;
        let answer = match outcome.unwrap_or(Err(Refusal::Failed(store::Error::Panicked))) {
            Ok(Some(answer)) => answer,
            Ok(None) => return,
            Err(_) if matches!(self.act, InteractionKind::Autocomplete { .. }) => {
                Answer::Suggestions(Vec::new())
            }
            Err(refusal) => match refusal.message(self.language) {
                Some(message) => Answer::Private(message),
                None => return,
            },
        };
        let excuse = match self.answer(answer).await {
            Err(Failure::Blocked) => say!(self.language, "no-answer-blocked"),
            Err(Failure::Rejected(_)) => say!(self.language, "no-answer-refused"),
            _ => return,
        };
        let _ = self.answer(Answer::Private(Message::new(excuse))).await;
    }

    pub async fn answer(&self, mut answer: Answer) -> Result<(), Failure> {
        if let Answer::Private(message) | Answer::Public(message) | Answer::Update(message) =
            &mut answer
        {
            message.text = shorten(&message.text, TEXT_LIMIT);
        }
        self.responder.answer(&answer).await.inspect_err(|failure| {
            if *failure != Failure::Blocked {
                tracing::warn!("An answer in channel {} failed: {failure}", self.place.channel);
            }
        })
    }

    /// Whether the button that was pressed is in a message that only this person sees.
    pub fn is_private(&self) -> bool {
        matches!(self.act, InteractionKind::Press { private: true, .. })
    }

    /// A private answer, in place of the private message that led to it, if one did.
    pub fn privately(&self, message: Message) -> Answer {
        if self.is_private() { Answer::Update(message) } else { Answer::Private(message) }
    }

    /// Decides and commits. An interaction that was committed before a restart is not again.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction, &Interaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (asked, is_first) =
            (self.interaction.clone(), !self.has_written.swap(true, Ordering::SeqCst));
        let once = move |tx: &Transaction| {
            if is_first && !tx.db.mark_handled(asked.id, tx.now)? {
                return Err(Refusal::Repeat);
            }
            work(tx, &asked)
        };
        self.bot.host.write(once).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db, &Interaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let asked = self.interaction.clone();
        self.bot.host.store.read(move |db| work(db, &asked)).await
    }

    /// Says that the answer will take a moment.
    pub async fn defer(&self, private: bool) {
        // If this fails so will the answer, which is logged.
        let _ = self.responder.defer(private).await;
    }

    pub async fn compute<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.bot.host.pool.run(priority, work).await.ok_or_else(|| refuse!("no-bug"))
    }
}
