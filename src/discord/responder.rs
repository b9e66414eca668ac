//! Answers one interaction, within Discord's deadline, and never in public if it should be private.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::all::{self as api, InteractionType, LightMethod, MessageFlags, Route};
use tokio::sync::{Mutex, Notify};

use super::error::{Error, code};
use super::request::ApiRequest;
use super::with_id::WithId;
use super::{Discord, bodies, payloads};
use crate::ids::MessageId;
use crate::platform::{Answer, Failure, File, Message, Responder};
use crate::sync::lock;

/// Discord's deadline is 3 seconds, including network time in both directions.
const ACKNOWLEDGE_AFTER: Duration = Duration::from_millis(1500);
/// An interaction's token expires after 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// A file of more bytes could miss the deadline, so the interaction is acknowledged first.
const QUICK_UPLOAD: usize = 200_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Command,
    Press,
    Autocomplete,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    /// Discord shows "Thinking…". The next message replaces it, and is private if it was.
    Thinking {
        private: bool,
    },
    /// A button press is acknowledged, and the button's message is the interaction's "original".
    OnPressed,
    Answered,
    Expired,
    /// Another running copy of the bot answered first, so this copy must send nothing.
    Taken,
}

/// Discord's numbers for the kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Completions = 8,
}

pub struct InteractionResponder {
    discord: Arc<Discord>,
    id: api::InteractionId,
    token: String,
    origin: Origin,
    /// Locked during each request, so responses stay in order and only one is the initial one.
    stage: Mutex<Stage>,
    acknowledged: Notify,
    was_too_late: AtomicBool,
    was_taken: AtomicBool,
    /// The id of the latest message that Discord returned. An initial response returns none.
    written: std::sync::Mutex<Option<MessageId>>,
}

impl InteractionResponder {
    pub fn new(discord: Arc<Discord>, to: &payloads::Interaction) -> Arc<Self> {
        let origin = match to.kind {
            InteractionType::Component => Origin::Press,
            InteractionType::Autocomplete => Origin::Autocomplete,
            _ => Origin::Command,
        };
        Arc::new(Self {
            discord,
            id: to.id,
            token: to.token.clone(),
            origin,
            stage: Mutex::new(Stage::Fresh),
            acknowledged: Notify::new(),
            was_too_late: false.into(),
            was_taken: false.into(),
            written: None.into(),
        })
    }

    pub async fn acknowledge_if_late(self: Arc<Self>) {
        if tokio::time::timeout(ACKNOWLEDGE_AFTER, self.acknowledged.notified()).await.is_err()
            && let Err(error) = self.acknowledge(&mut *self.stage.lock().await).await
        {
            tracing::warn!("an interaction could not be acknowledged: {error}");
        }
    }

    /// Sends the least visible initial response, unless one was already sent.
    async fn acknowledge(&self, stage: &mut Stage) -> Result<(), Error> {
        match (*stage, self.origin) {
            (Stage::Fresh, Origin::Command) => self.show_thinking(stage, true).await,
            (Stage::Fresh, Origin::Press) => {
                self.send_callback(
                    stage,
                    Callback::Acknowledge,
                    Value::Null,
                    None,
                    Stage::OnPressed,
                )
                .await
            }
            (Stage::Fresh, Origin::Autocomplete) => {
                let none = bodies::completions(&[]);
                self.send_callback(stage, Callback::Completions, none, None, Stage::Expired).await
            }
            _ => Ok(()),
        }
    }

    async fn show_thinking(&self, stage: &mut Stage, private: bool) -> Result<(), Error> {
        let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        let data = json!({ "flags": flags });
        self.send_callback(stage, Callback::Thinking, data, None, Stage::Thinking { private }).await
    }

    async fn send_callback(
        &self,
        stage: &mut Stage,
        callback: Callback,
        data: Value,
        file: Option<&File>,
        then: Stage,
    ) -> Result<(), Error> {
        let mut body = json!({ "type": callback as u8 });
        if !data.is_null() {
            body["data"] = data;
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        match self.send(ApiRequest::new(LightMethod::Post, route).body(&body).file(file)).await {
            Err(error) if error.code() == Some(code::ALREADY_ANSWERED) => {
                tracing::warn!(
                    "A second copy of the bot is running with this token, and has answered first. \
                     Stop one of them, or press Reset Token on the Bot page of your application."
                );
                *stage = Stage::Taken;
                self.was_taken.store(true, Ordering::SeqCst);
                return Err(error);
            }
            // Discord rejected this response, so another initial response can still be sent.
            Err(error) if error.code().is_some_and(|it| it != code::UNKNOWN_INTERACTION) => {
                return Err(error);
            }
            // The response may have arrived. Send no more, or a private answer could become public.
            Err(error) => {
                *stage = Stage::Expired;
                self.was_too_late.store(error.code().is_some(), Ordering::SeqCst);
                return Err(error);
            }
            Ok(()) => {}
        }
        *stage = then;
        self.acknowledged.notify_one();
        Ok(())
    }

    async fn show(&self, message: &Message, private: bool) -> Result<(), Error> {
        let (file, is_large) = draw(message).await?;
        let stage = &mut *self.stage.lock().await;
        if *stage == Stage::Fresh && is_large {
            self.show_thinking(stage, private).await?;
        }
        let (body, file) = (bodies::answer(message, private), file.as_ref());
        match *stage {
            Stage::Fresh => {
                self.send_callback(stage, Callback::Message, body, file, Stage::Answered).await
            }
            Stage::Thinking { private: promised } if promised == private => {
                self.edit_original(&body, file).await?;
                *stage = Stage::Answered;
                Ok(())
            }
            // Fill in the placeholder first, or the follow-up would inherit its privacy.
            Stage::Thinking { private: promised } => {
                self.edit_original(&bodies::answer(&Message::new("…"), promised), None).await?;
                *stage = Stage::Answered;
                let shown = self.follow_up(&body, file).await;
                // The answer is already sent, so ignore a failure to delete the placeholder.
                let _ = self.delete_original().await;
                shown
            }
            Stage::OnPressed | Stage::Answered => self.follow_up(&body, file).await,
            Stage::Expired => Err(expired()),
            Stage::Taken => Ok(()),
        }
    }

    /// Edits the message whose button was pressed. `false` if this interaction no longer can.
    async fn update(&self, message: &Message, may_repeat: bool) -> Result<bool, Error> {
        let (file, is_large) = draw(message).await?;
        let stage = &mut *self.stage.lock().await;
        if is_large {
            self.acknowledge(stage).await?;
        }
        match *stage {
            Stage::Fresh if self.origin == Origin::Press => {
                let body = bodies::update(message);
                self.send_callback(stage, Callback::Update, body, file.as_ref(), Stage::OnPressed)
                    .await?;
            }
            Stage::OnPressed => {
                let call = self
                    .original(LightMethod::Patch)
                    .body(&bodies::update(message))
                    .file(file.as_ref());
                self.send(if may_repeat { call } else { call.at_most_once() }).await?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Acknowledges, and deletes any placeholder. With `dismiss`, deletes the button's message too.
    async fn close(&self, dismiss: bool) -> Result<(), Error> {
        let stage = &mut *self.stage.lock().await;
        self.acknowledge(stage).await?;
        if matches!(*stage, Stage::Thinking { .. }) || (dismiss && *stage == Stage::OnPressed) {
            self.delete_original().await?;
            *stage = Stage::Answered;
        }
        Ok(())
    }

    fn original(&self, method: LightMethod) -> ApiRequest<'_> {
        let (application_id, token) = (self.discord.application, self.token.as_str());
        ApiRequest::new(method, Route::WebhookOriginalInteractionResponse { application_id, token })
    }

    async fn edit_original(&self, body: &Value, file: Option<&File>) -> Result<(), Error> {
        self.write(self.original(LightMethod::Patch).body(body).file(file)).await
    }

    async fn delete_original(&self) -> Result<(), Error> {
        match self.send(self.original(LightMethod::Delete)).await {
            Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) => Ok(()),
            result => result,
        }
    }

    async fn follow_up(&self, body: &Value, file: Option<&File>) -> Result<(), Error> {
        let (application_id, token) = (self.discord.application, self.token.as_str());
        let route = Route::WebhookFollowupMessages { application_id, token };
        self.write(ApiRequest::new(LightMethod::Post, route).body(body).file(file).at_most_once())
            .await
    }

    /// Sends a request that returns a message, and stores that message's id.
    async fn write(&self, call: ApiRequest<'_>) -> Result<(), Error> {
        let answer = self.discord.rest.send(call.outside_rate_limit()).await?;
        let message = serde_json::from_slice::<WithId<api::MessageId>>(&answer);
        *lock(&self.written) = message.ok().map(|message| MessageId(message.id.get()));
        Ok(())
    }

    async fn send(&self, call: ApiRequest<'_>) -> Result<(), Error> {
        self.discord.rest.send(call.outside_rate_limit()).await.map(drop)
    }
}

#[async_trait]
impl Responder for InteractionResponder {
    async fn defer(&self, private: bool) -> Result<(), Failure> {
        let stage = &mut *self.stage.lock().await;
        if *stage == Stage::Fresh && self.origin != Origin::Autocomplete {
            self.show_thinking(stage, private).await?;
        }
        Ok(())
    }

    async fn answer(&self, answer: &Answer) -> Result<(), Failure> {
        match answer {
            Answer::Completions(list) if self.origin == Origin::Autocomplete => {
                let stage = &mut *self.stage.lock().await;
                if *stage == Stage::Fresh {
                    let list = bodies::completions(list);
                    self.send_callback(stage, Callback::Completions, list, None, Stage::Expired)
                        .await?;
                }
            }
            // An autocomplete request can be answered only with completions.
            _ if self.origin == Origin::Autocomplete => self.close(false).await?,
            Answer::Private(message) => self.show(message, true).await?,
            Answer::Public(message) => self.show(message, false).await?,
            Answer::Update(message) => {
                if !self.update(message, true).await? {
                    self.show(message, true).await?;
                }
            }
            Answer::Dismiss => self.close(true).await?,
            Answer::Silent | Answer::Completions(_) => self.close(false).await?,
        }
        Ok(())
    }

    async fn public_answer(&self) -> Result<MessageId, Failure> {
        let may_have_answered =
            matches!(*self.stage.lock().await, Stage::Answered | Stage::Expired);
        if may_have_answered && lock(&self.written).is_none() {
            self.write(self.original(LightMethod::Get)).await?;
        }
        lock(&self.written).ok_or(Failure::MessageGone)
    }

    fn was_too_late(&self) -> bool {
        self.was_too_late.load(Ordering::SeqCst)
    }

    fn was_answered_elsewhere(&self) -> bool {
        self.was_taken.load(Ordering::SeqCst)
    }

    fn edits_pressed_for(&self) -> Option<Duration> {
        (self.origin == Origin::Press).then_some(TOKEN_LIFE)
    }

    async fn edit_pressed(&self, message: &Message) -> Result<(), Failure> {
        if self.update(message, false).await? { Ok(()) } else { Err(expired().into()) }
    }
}

/// Renders the file before `stage` is locked, so a slow render cannot block the acknowledgement.
async fn draw(message: &Message) -> Result<(Option<File>, bool), Failure> {
    let Some(file) = &message.file else { return Ok((None, false)) };
    let file = file.drawn().await?;
    let is_large = file.size > Some(QUICK_UPLOAD);
    Ok((Some(file), is_large))
}

fn expired() -> Error {
    Failure::Rejected("the interaction has expired".to_owned()).into()
}
