//! A platform in memory, which writes down what everyone would see.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;

use crate::discord;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::{Place, Role};
use crate::platform::{
    Answer, Button, Failure, File, IncomingMessage, LIST_LIMIT, Message, Platform, Post, Posted,
    ROW_LIMIT, Responder, Row, TEXT_LIMIT, Urgency,
};
use crate::sync::lock;

/// The platform blocks any public text that holds this.
pub const BLOCKED_WORD: &str = "turnip";

/// A message as Discord would get it, since Discord's limits are the tightest.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub text: String,
    pub pings: Vec<PersonId>,
    pub pinged_role: Option<Role>,
    pub file: Option<File>,
    pub rows: Vec<Row>,
}

impl Rendered {
    fn new(message: &Message) -> Self {
        let Message { text, pings, pinged_role, file, rows, .. } = message.clone();
        Self { text: discord::render(&text), pings, pinged_role, file, rows }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(Row::buttons)
    }
}

/// A message's text as the transcript has it.
pub fn as_transcribed(message: &Message) -> String {
    Rendered::new(message).text.replace("**", "")
}

#[derive(Clone)]
pub struct Shown {
    pub id: MessageId,
    pub channel: ChannelId,
    pub message: Rendered,
    pub only_for: Option<PersonId>,
}

#[derive(Default)]
pub struct State {
    pub last_id: u64,
    /// The bot's messages that still stand, oldest first.
    pub messages: Vec<Shown>,
    /// What was newly said, without edits that leave the buttons as they were.
    pub transcript: Vec<String>,
    /// Those that would count against a rate limit.
    pub requests: usize,
    /// The newest message that everyone saw, in each channel.
    pub newest: HashMap<ChannelId, MessageId>,
    /// The next edit through a press fails so.
    pub token_failure: Option<Failure>,
    pub threads: Vec<ChannelId>,
    pub nonces: HashMap<String, MessageId>,
    /// Every channel request fails so.
    pub failure: Option<Failure>,
    /// Posts are made, but their answers are lost.
    pub loses_answers: bool,
    /// Posts and edits of low urgency are put off.
    pub is_near_limit: bool,
    pub refuses_threads: bool,
    pub removed_from: HashSet<ServerId>,
    pub gone: Vec<PersonId>,
    pub hidden: Vec<ChannelId>,
    /// People who may write in no channel.
    pub shut_out: Vec<PersonId>,
    /// What people have typed, whether or not the bot heard it.
    pub written: Vec<IncomingMessage>,
    /// As in an archived thread, where a message can only be deleted.
    pub refuses_edits: bool,
}

#[derive(Clone, Default)]
pub struct FakePlatform(pub Arc<Mutex<State>>);

fn check(message: &Rendered, is_public: bool) -> Result<(), Failure> {
    let mut ids: Vec<&str> = message.buttons().map(|button| button.id.as_str()).collect();
    let count = ids.len();
    ids.sort_unstable();
    ids.dedup();
    let row_fits = |row: &Row| match row {
        Row::Buttons(buttons) => (1..=ROW_LIMIT).contains(&buttons.len()),
        Row::Menu { entries, .. } => (1..=LIST_LIMIT).contains(&entries.len()),
    };
    let fits = (1..=TEXT_LIMIT).contains(&message.text.chars().count())
        && message.rows.len() <= ROW_LIMIT
        && message.rows.iter().all(row_fits)
        && ids.len() == count
        && ids.iter().all(|id| id.len() <= 100);
    if !fits {
        // A panic here would be caught, and only end the command.
        eprintln!("Discord would refuse {message:#?}");
        std::process::abort();
    }
    if is_public && message.text.contains(BLOCKED_WORD) { Err(Failure::Blocked) } else { Ok(()) }
}

impl State {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn request(&mut self) -> Result<(), Failure> {
        self.requests += 1;
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn note(&mut self, message: &Message, is_private: bool) {
        let text = as_transcribed(message);
        self.transcript.push(if is_private { format!("(private) {text}") } else { text });
    }

    fn show(
        &mut self,
        channel: ChannelId,
        message: &Message,
        only_for: Option<PersonId>,
    ) -> Result<MessageId, Failure> {
        check(&Rendered::new(message), only_for.is_none())?;
        let id = MessageId(self.next_id());
        self.note(message, only_for.is_some());
        if only_for.is_none() {
            self.newest.insert(channel, id);
        }
        self.messages.push(Shown { id, channel, message: Rendered::new(message), only_for });
        Ok(id)
    }

    fn replace(&mut self, id: MessageId, message: &Message) -> Result<bool, Failure> {
        let shown =
            self.messages.iter_mut().find(|shown| shown.id == id).ok_or(Failure::MessageGone)?;
        check(&Rendered::new(message), shown.only_for.is_none())?;
        shown.message = Rendered::new(message);
        Ok(shown.only_for.is_some())
    }

    /// An edit by the bot itself. A board with new keys counts as newly said.
    fn edit(&mut self, id: MessageId, message: &Message) -> Result<(), Failure> {
        let has_same_keys =
            self.messages.iter().any(|it| it.id == id && it.message.rows == message.rows);
        self.replace(id, message)?;
        if message.table.is_some() && !has_same_keys {
            self.note(message, false);
        }
        Ok(())
    }
}

#[async_trait]
impl Platform for FakePlatform {
    async fn post(&self, channel: ChannelId, post: &Post) -> Result<MessageId, Failure> {
        let mut state = lock(&self.0);
        if state.is_near_limit && post.urgency == Urgency::Low {
            return Err(Failure::Busy);
        }
        state.request()?;
        let id = match state.nonces.get(&post.nonce) {
            Some(&id) => id,
            None => state.show(channel, &post.message, None)?,
        };
        state.nonces.insert(post.nonce.clone(), id);
        if state.loses_answers { Err(Failure::Unavailable("lost".to_owned())) } else { Ok(id) }
    }

    async fn is_last(&self, channel: ChannelId, id: MessageId) -> bool {
        lock(&self.0).newest.get(&channel) == Some(&id)
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        message: &Message,
        urgency: Urgency,
    ) -> Result<(), Failure> {
        let mut state = lock(&self.0);
        if state.is_near_limit && urgency == Urgency::Low {
            return Err(Failure::Busy);
        }
        state.request()?;
        if state.refuses_edits { Err(Failure::Forbidden) } else { state.edit(id, message) }
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Failure> {
        let mut state = lock(&self.0);
        state.request()?;
        state.messages.retain(|shown| shown.id != id);
        Ok(())
    }

    async fn recent(&self, channel: ChannelId, _: Urgency) -> Result<Vec<Posted>, Failure> {
        let mut state = lock(&self.0);
        state.request()?;
        let public = state
            .messages
            .iter()
            .rev()
            .filter(|shown| shown.channel == channel && shown.only_for.is_none());
        let posted = |Shown { id, message, .. }: &Shown| Posted {
            id: *id,
            buttons: message.buttons().map(|button| button.id.clone()).collect(),
        };
        Ok(public.map(posted).collect())
    }

    async fn written_after(
        &self,
        place: Place,
        after: MessageId,
        _: Urgency,
    ) -> Result<Vec<IncomingMessage>, Failure> {
        let state = lock(&self.0);
        state.failure.clone().map_or(Ok(()), Err)?;
        let later = state.written.iter().filter(|it| it.channel == place.channel && it.id > after);
        Ok(later.cloned().collect())
    }

    async fn open_thread(&self, _: ChannelId, _: &str) -> Result<ChannelId, Failure> {
        let mut state = lock(&self.0);
        state.request()?;
        if state.refuses_threads {
            return Err(Failure::Forbidden);
        }
        let thread = ChannelId(1000 + state.next_id());
        state.threads.push(thread);
        Ok(thread)
    }

    async fn catch_up(&self, _: Place) -> Result<(), Failure> {
        lock(&self.0).request()
    }

    async fn is_in_server(&self, server: ServerId) -> Result<bool, Failure> {
        let mut state = lock(&self.0);
        state.request().map(|()| !state.removed_from.contains(&server))
    }

    async fn is_member(&self, _: ServerId, person: PersonId) -> Result<bool, Failure> {
        Ok(!lock(&self.0).gone.contains(&person))
    }

    async fn visible(
        &self,
        _: ServerId,
        _: PersonId,
        channels: &[ChannelId],
    ) -> Result<Vec<ChannelId>, Failure> {
        let mut state = lock(&self.0);
        state.request()?;
        Ok(channels.iter().copied().filter(|channel| !state.hidden.contains(channel)).collect())
    }

    async fn writers(
        &self,
        _: Place,
        people: &[PersonId],
        _: Urgency,
    ) -> Result<Vec<PersonId>, Failure> {
        let mut state = lock(&self.0);
        state.request()?;
        Ok(people.iter().copied().filter(|person| !state.shut_out.contains(person)).collect())
    }
}

pub struct FakeResponder {
    pub platform: FakePlatform,
    pub channel: ChannelId,
    pub person: PersonId,
    pub pressed: Option<MessageId>,
    pub public_answer: Mutex<Option<MessageId>>,
}

#[async_trait]
impl Responder for FakeResponder {
    fn edits_pressed_for(&self) -> Option<Duration> {
        Some(Duration::from_secs(900))
    }

    async fn public_answer(&self) -> Result<MessageId, Failure> {
        lock(&self.public_answer).ok_or(Failure::MessageGone)
    }

    async fn edit_pressed(&self, message: &Message) -> Result<(), Failure> {
        let mut state = lock(&self.platform.0);
        state.token_failure.take().map_or(Ok(()), Err)?;
        state.edit(self.pressed.unwrap(), message)
    }

    async fn answer(&self, answer: &Answer) -> Result<(), Failure> {
        let mut state = lock(&self.platform.0);
        match answer {
            Answer::Private(message) => _ = state.show(self.channel, message, Some(self.person))?,
            Answer::Public(message) => {
                *lock(&self.public_answer) = Some(state.show(self.channel, message, None)?);
            }
            Answer::Update(message) => {
                let is_private = state.replace(self.pressed.unwrap(), message)?;
                state.note(message, is_private);
            }
            Answer::Dismiss => state.messages.retain(|shown| Some(shown.id) != self.pressed),
            Answer::Silent => {}
            Answer::Completions(completions) => {
                let lines = completions.iter().map(|one| format!("{} = {}", one.label, one.value));
                state.transcript.extend(lines);
            }
        }
        Ok(())
    }
}
