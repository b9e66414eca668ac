//! One interaction, from its arrival to its answer.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::arrivals::{Arrival, Wait};
use super::bot::Bot;
use super::error::Result;
use super::privacy_url::PrivacyUrl;
use super::show::{self, scene};
use crate::app::{Actor, Api, Job, Slot};
use crate::chat::options::HouseRulesText;
use crate::ids::{PersonId, TableId};
use crate::picture::{DisplayOptions, Player};
use crate::platform::{
    Answer, Failure, Interaction, InteractionKind, Message, Platform, Responder,
};
use crate::rules::{Game, Variant};
use crate::sync::lock;
use crate::table::{Holder, Participant, Table};
use crate::time::Timestamp;
use crate::words::{Language, say};

/// How long a command waits to see whether the platform refuses its posts.
const POST_PATIENCE: Duration = Duration::from_secs(10);
/// The assumed delay of an interaction that arrived too late to be answered.
const LATE_BY: Duration = Duration::from_secs(5);

/// What every command and button handler is given.
pub struct CommandContext {
    /// The app, called as the person who is asking.
    pub api: Api,
    pub kind: InteractionKind,
    /// The language of the person who is asking. What the channel sees is in the table's.
    pub language: Language,
    /// As in [`Interaction`].
    pub device_zone: Option<String>,
    pub(super) bot: Bot,
    pub(super) responder: Arc<dyn Responder>,
    arrived_at: Timestamp,
    arrival: Mutex<Option<Arrival>>,
    /// Kept until the answer has been sent, since its file is in memory until then.
    slot: OnceLock<Slot>,
    has_explained: AtomicBool,
    /// Whose words, and from which table, the public answer repeats.
    quoted: Mutex<Option<(TableId, BTreeSet<PersonId>)>>,
}

impl CommandContext {
    /// `wait` is how long a timeout in its channel waits for this interaction.
    pub fn new(
        bot: Bot,
        interaction: Interaction,
        responder: Arc<dyn Responder>,
        wait: Wait,
    ) -> Self {
        let Interaction {
            id,
            place,
            person,
            rights,
            language,
            missing_permissions,
            slow_mode,
            has_word_filter,
            sees_turned,
            device_zone,
            kind,
        } = interaction;
        let (person, bot_lacks) = (Participant::from(&person), missing_permissions);
        let actor = Actor {
            person,
            place,
            rights,
            language,
            bot_lacks,
            slow_mode,
            has_word_filter,
            sees_turned,
        };

        Self {
            api: Api::new(bot.app.clone(), actor, id),
            kind,
            language,
            device_zone,
            responder,
            arrived_at: bot.app.now(),
            arrival: Mutex::new(Some(bot.shared.arrivals.add(place.channel, wait))),
            slot: OnceLock::new(),
            has_explained: false.into(),
            quoted: None.into(),
            bot,
        }
    }

    /// Every answer, refusal, failure and panic of every command ends here.
    pub async fn finish(self, result: Result<Option<Answer>>) {
        let may_have_queued_posts = result.is_ok() && self.api.has_written();
        let answer = match result {
            Ok(answer) => answer,
            Err(_) if self.is_autocomplete() => Some(Answer::Completions(Vec::new())),
            Err(error) => error
                .report(self.language)
                .map(|it| Answer::Private(Message { bad_option: error.option(), ..it })),
        };
        let is_public = match &answer {
            Some(Answer::Update(_)) => !self.is_private_press(),
            answer => matches!(answer, Some(Answer::Public(_))),
        };
        if let Some(answer) = answer {
            self.answer_or_apologise(answer).await;
        }
        if self.responder.was_answered_elsewhere() {
            let _ = self.api.withdraw_new_game().await;
            return;
        }
        if self.responder.was_too_late() {
            self.stop_clock(self.arrived_at - LATE_BY).await;
        }
        self.release_clock();
        if may_have_queued_posts && let Some(why) = self.why_posts_fail(POST_PATIENCE).await {
            let why = if is_public { Answer::Public(why) } else { Answer::Private(why) };
            let _ = self.answer(why).await;
        }
    }

    async fn answer_or_apologise(&self, answer: Answer) {
        let apology = match self.answer(answer).await {
            Err(Failure::Blocked) => say!(self.language, "no-answer-blocked"),
            Err(Failure::Rejected(_)) => say!(self.language, "no-answer-refused"),
            _ => return,
        };
        let _ = self.answer(Answer::Private(Message::new(apology))).await;
    }

    /// Waits for the channel's posts. If the platform refused one, returns an explanation, once.
    /// Says nothing if a permission is known to be missing: the command reports that itself.
    pub async fn why_posts_fail(&self, patience: Duration) -> Option<Message> {
        // Release first: a game's first board waits for unfinished interactions, like this one.
        self.release_clock();
        let place = self.actor().place;
        let is_refused = self.actor().bot_lacks_for_boards().is_empty()
            && self.bot.shared.senders.is_refused(place.channel, patience).await
            && !self.has_explained.swap(true, Ordering::SeqCst);
        let invitation = || self.platform().invitation();
        is_refused.then(|| show::posts_refused(self.language, place.kind, invitation()))
    }

    pub fn is_autocomplete(&self) -> bool {
        matches!(self.kind, InteractionKind::Autocomplete { .. })
    }

    pub fn actor(&self) -> &Actor {
        self.api.actor()
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.bot.shared.platform
    }

    pub fn now(&self) -> Timestamp {
        self.bot.app.now()
    }

    pub async fn answer(&self, answer: Answer) -> Result<(), Failure> {
        let answered = self.responder.answer(&answer).await;
        if let Err(failure) = &answered
            && *failure != Failure::Blocked
            && !self.responder.was_answered_elsewhere()
        {
            let channel = self.actor().place.channel;
            tracing::warn!("An answer in channel {channel} failed: {failure}");
            self.stop_clock_after(failure).await;
        }
        // With no reply from the platform, the answer may have arrived all the same.
        if matches!(
            (&answer, &answered),
            (Answer::Public(_), Ok(()) | Err(Failure::Unavailable(_)))
        ) && let Err(failure) = self.store_quote().await
        {
            tracing::warn!("An answer that quotes someone cannot be found again: {failure}");
        }
        answered
    }

    async fn store_quote(&self) -> Result<(), Failure> {
        let quoted = lock(&self.quoted).take().filter(|(_, people)| !people.is_empty());
        let Some((table, people)) = quoted else { return Ok(()) };
        Ok(self.api.quoted_in(table, self.responder.public_answer().await?, people).await?)
    }

    /// Notes that the next answer quotes these people, so that `/forget-me` can remove it.
    pub fn will_quote(&self, table: TableId, people: impl IntoIterator<Item = PersonId>) {
        *lock(&self.quoted) = Some((table, people.into_iter().collect()));
    }

    /// A player whose tap got no answer is not charged for the wait.
    pub(super) async fn stop_clock_after(&self, failure: &Failure) {
        if matches!(failure, Failure::Unavailable(_)) {
            self.stop_clock(self.arrived_at).await;
        }
    }

    async fn stop_clock(&self, since: Timestamp) {
        // Once the clock is released, this interaction is not a move, so it stops no clock.
        if lock(&self.arrival).is_some() && !self.is_autocomplete() {
            let _ = self.api.answer_was_lost(since).await;
        }
    }

    /// Stops timeouts in this channel from waiting for this interaction.
    pub fn release_clock(&self) {
        lock(&self.arrival).take();
    }

    /// Tells the platform that the answer will take a moment. No timeout waits for it.
    pub async fn defer(&self, private: bool) {
        self.release_clock();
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

    /// A command shows its answer to the channel, and a button only to whoever pressed it.
    pub fn answers_publicly(&self) -> bool {
        matches!(self.kind, InteractionKind::Command(_)) && self.actor().rights.write
    }

    pub fn publicly(&self, message: Message) -> Answer {
        if self.answers_publicly() { Answer::Public(message) } else { Answer::Private(message) }
    }

    /// Deletes the private message whose button was pressed, so that it is not pressed again.
    pub async fn dismiss(&self) {
        if self.is_private_press() {
            // What was pressed has been done, and must be told even if this fails.
            let _ = self.answer(Answer::Dismiss).await;
        }
    }

    /// Waits for this job's turn to compute. No timeout waits for it.
    pub async fn slot_for(&self, job: &Job) -> Result<&Slot> {
        self.release_clock();
        let slot = job.slot().await?;
        Ok(self.slot.get_or_init(|| slot))
    }

    pub fn privacy_url(&self) -> Option<&PrivacyUrl> {
        self.bot.shared.privacy_url.as_ref()
    }

    /// This person's picture options. Never fails, since it may follow a committed change.
    pub async fn display(&self) -> DisplayOptions {
        scene::display(self.language, self.api.prefs().await.is_ok_and(|prefs| prefs.high_contrast))
    }

    /// Like [`display`](Self::display), with the running game turned as this person sees it.
    pub async fn display_at(&self, table: &Table) -> DisplayOptions {
        let display = self.display().await;
        if self.actor().sees_turned { scene::turned(display, table.game()) } else { display }
    }

    /// This person as a picture shows them. Like [`display`](Self::display), it never fails.
    pub async fn portrait(&self) -> Player {
        let figure = self.api.prefs().await.ok().and_then(|prefs| prefs.figure);
        let person = Participant { figure, ..self.actor().person.clone() };
        scene::player(self.language, &Holder::Person(person))
    }

    /// The game with the rules that were given, or else with the server's own.
    pub async fn variant(&self, game: Game, given: Option<&HouseRulesText>) -> Result<Variant> {
        match given {
            Some(rules) => rules.variant(game),
            None => Ok(self.api.settings().await?.variant(game)),
        }
    }

    /// The game that was named, or else the server's default.
    pub async fn game_or_default(&self, named: Option<Game>) -> Result<Game> {
        match named {
            Some(game) => Ok(game),
            None => Ok(self.api.settings().await?.game),
        }
    }
}
