//! One interaction, from its arrival to its answer.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::error::Result;
use super::show::scene;
use super::{Bot, routing};
use crate::host::{self, Actor, Api, Priority};
use crate::picture::DisplayOptions;
use crate::platform::{
    Answer, Failure, Interaction, InteractionKind, Message, Platform, Responder,
};
use crate::rules::Game;
use crate::table::Participant;
use crate::time::Timestamp;
use crate::words::{Language, say};

/// What every command and button handler is given.
pub struct CommandContext {
    /// The host's acts and queries, for the person who is asking.
    pub api: Api,
    pub kind: InteractionKind,
    /// The language of the person who is asking. What the channel sees is in the table's.
    pub language: Language,
    pub(super) bot: Bot,
    pub(super) responder: Arc<dyn Responder>,
}

impl CommandContext {
    pub fn new(bot: Bot, interaction: Interaction, responder: Arc<dyn Responder>) -> Self {
        let Interaction { id, place, person, rights, language, missing_permissions, kind } =
            interaction;
        let person = Participant::from(&person);
        let actor = Actor { person, place, rights, language, bot_lacks: missing_permissions };
        Self { api: Api::new(bot.host.clone(), actor, id), kind, language, bot, responder }
    }

    /// Every answer, refusal, failure and panic of every command ends here.
    pub async fn run(self) {
        let result = AssertUnwindSafe(routing::route(&self)).catch_unwind().await;
        let answer = match result.unwrap_or(Err(host::Error::Panicked.into())) {
            Ok(Some(answer)) => answer,
            Ok(None) => return,
            Err(_) if matches!(self.kind, InteractionKind::Autocomplete { .. }) => {
                Answer::Completions(Vec::new())
            }
            Err(error) => match error.report(self.language) {
                Some(message) => Answer::Private(message),
                None => return,
            },
        };
        let apology = match self.answer(answer).await {
            Err(Failure::Blocked) => say!(self.language, "no-answer-blocked"),
            Err(Failure::Rejected(_)) => say!(self.language, "no-answer-refused"),
            _ => return,
        };
        let _ = self.answer(Answer::Private(Message::new(apology))).await;
    }

    pub fn actor(&self) -> &Actor {
        self.api.actor()
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.bot.shared.platform
    }

    pub fn now(&self) -> Timestamp {
        self.bot.host.now()
    }

    pub async fn answer(&self, answer: Answer) -> Result<(), Failure> {
        self.responder.answer(&answer).await.inspect_err(|failure| {
            if *failure != Failure::Blocked {
                let channel = self.actor().place.channel;
                tracing::warn!("An answer in channel {channel} failed: {failure}");
            }
        })
    }

    /// Says that the answer will take a moment.
    pub async fn defer(&self, private: bool) {
        // If this fails so will the answer, which is logged.
        let _ = self.responder.defer(private).await;
    }

    /// Whether the button that was pressed is in a message that only this person sees.
    pub fn is_private_press(&self) -> bool {
        matches!(self.kind, InteractionKind::Press { private: true, .. })
    }

    /// A private answer. It replaces the private message whose button was pressed, if one was.
    pub fn privately(&self, message: Message) -> Answer {
        if self.is_private_press() { Answer::Update(message) } else { Answer::Private(message) }
    }

    pub async fn compute<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        Ok(self.bot.host.compute(priority, work).await?)
    }

    /// How this person wants pictures drawn. It never fails, since it may follow a committed act.
    pub async fn display(&self) -> DisplayOptions {
        scene::display(self.language, self.api.prefs().await.is_ok_and(|prefs| prefs.high_contrast))
    }

    /// The game that was named, or else the server's default.
    pub async fn game_or_default(&self, named: Option<Game>) -> Result<Game> {
        match named {
            Some(game) => Ok(game),
            None => Ok(self.api.settings().await?.game),
        }
    }
}
