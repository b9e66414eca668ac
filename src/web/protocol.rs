//! What the page and the server say on the socket, as JSON. `assets/web/protocol.js` mirrors it.
//!
//! It is no public interface: the page comes from the same binary, and reloads when that changes.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use qrcode::QrCode;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::Error;
use crate::ids::{ChannelId, MessageId, PersonId, SessionId};
use crate::store::web::{Channel, Device, Member, StoredMessage};
use crate::words::Language;

/// The reactions that the page offers.
pub const CHEERS: [&str; 7] = ["👏", "🔥", "😂", "😮", "🤔", "😭", "🍉"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NumberedRequest {
    /// Comes back in [`Update::Done`].
    pub number: u64,
    /// The page shows the running game's turned picture.
    #[serde(default)]
    pub sees_turned: bool,
    pub device_zone: Option<String>,
    #[serde(flatten)]
    pub request: Request,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Asks for a [`Snapshot`] of another channel.
    Open {
        channel: ChannelId,
    },
    Say {
        channel: ChannelId,
        text: String,
        reply_to: Option<MessageId>,
        /// A board in view, other than a table's. If the text is a move, it is played there and not posted.
        board: Option<MessageId>,
    },
    Edit {
        message: MessageId,
        text: String,
    },
    Delete {
        message: MessageId,
    },
    React {
        message: MessageId,
        emoji: String,
    },
    Unreact {
        message: MessageId,
    },
    Command(CommandRequest),
    Press {
        message: MessageId,
        button: String,
    },
    Tap(TapRequest),
    Language {
        language: String,
    },
    Invitation {
        renew: bool,
    },
    RenewHostLink,
    Remove {
        person: PersonId,
    },
    /// Asks for a link that signs this person in on another device.
    SignInLink,
    Devices,
    SignOut {
        device: SessionId,
    },
}

#[derive(Deserialize)]
pub struct CommandRequest {
    pub channel: ChannelId,
    /// With its subcommand after a space.
    pub name: String,
    pub options: BTreeMap<String, String>,
    /// Asks for this option's completions, and runs nothing.
    pub focused: Option<String>,
}

/// A tap on a picture. The numbers are indices into its hotspots.
#[derive(Deserialize)]
pub struct TapRequest {
    pub message: MessageId,
    /// Names the hotspots that the page was showing, since an edit may have changed them.
    pub layout: String,
    /// The piece that was picked up first.
    pub from: Option<usize>,
    pub to: usize,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Update<'a> {
    /// Shows that the socket still works, and keeps countdowns right if either clock is set.
    Heartbeat {
        now: i64,
    },
    /// Some of the messages of the next snapshot. A socket's buffer never shrinks, and a slow page
    /// needs signs of life, so they are sent in parts.
    History {
        messages: Vec<MessageView<'a>>,
    },
    Snapshot(Snapshot<'a>),
    /// A new message, or a new version of one.
    Message {
        message: MessageView<'a>,
    },
    Deleted {
        message: MessageId,
    },
    Channels {
        channels: Vec<ChannelView>,
    },
    Person {
        person: PersonView,
    },
    Left {
        person: PersonId,
    },
    /// A request has had all its answers.
    Done {
        number: u64,
        #[serde(flatten)]
        reply: Reply,
    },
    /// The last update on this socket. Unless it is final, the page opens another.
    Closing {
        reason: String,
        is_final: bool,
    },
}

impl Update<'_> {
    pub fn to_json(&self) -> Utf8Bytes {
        to_json(self).into()
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have no map whose keys are not text")
}

/// With the history before it, all that a page needs. It replaces whatever the page held.
#[derive(Serialize)]
pub struct Snapshot<'a> {
    /// Differs when the page has to be loaded again.
    pub version: &'a str,
    /// The server's time, which countdowns follow.
    pub now: i64,
    pub channel: ChannelId,
    pub channels: Vec<ChannelView>,
    pub people: Vec<PersonView>,
}

#[derive(Default, Serialize)]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The command's option that the refusal is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option: Option<String>,
    /// What the bot says is wrong with that option, as blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub completions: Option<Vec<Choice>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub devices: Option<Vec<DeviceView>>,
}

impl Reply {
    pub fn refusing(error: &Error, language: Language) -> Self {
        let option = error.option().map(str::to_owned);
        Self { refusal: Some(error.report(language)), option, ..Self::default() }
    }
}

#[derive(Serialize)]
pub struct Link {
    address: String,
    /// Its QR code: a line of `#` and spaces for each row.
    code: Option<String>,
}

impl From<String> for Link {
    fn from(address: String) -> Self {
        let code = QrCode::new(&address).ok();
        Self { code: code.map(|it| it.render().dark_color('#').light_color(' ').build()), address }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DeviceView {
    id: SessionId,
    name: Option<String>,
    since: Option<i64>,
    is_this: bool,
}

impl DeviceView {
    pub fn new(Device { id, name, since }: Device, this: Option<SessionId>) -> Self {
        Self { id, name, since: since.map(|it| it.0), is_this: this == Some(id) }
    }
}

#[derive(Serialize)]
pub struct Choice {
    pub value: String,
    pub label: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MessageView<'a> {
    id: MessageId,
    channel: ChannelId,
    at: i64,
    /// `None` for the bot.
    author: Option<PersonId>,
    /// Whose command or press the bot answers.
    asker: Option<PersonId>,
    is_private: bool,
    reply_to: Option<MessageId>,
    body: &'a RawValue,
}

impl<'a> From<&'a StoredMessage> for MessageView<'a> {
    fn from(message: &'a StoredMessage) -> Self {
        let &StoredMessage { id, channel, at, author, is_bot, is_private, reply_to, .. } = message;
        let body = serde_json::from_str(&message.body).unwrap_or(RawValue::NULL);
        Self {
            id,
            channel,
            at: at.0,
            author: author.filter(|_| !is_bot),
            asker: author.filter(|_| is_bot),
            is_private,
            reply_to,
            body,
        }
    }
}

#[derive(Serialize)]
pub struct ChannelView {
    id: ChannelId,
    name: Option<String>,
}

pub fn channel_views(channels: Vec<Channel>) -> Vec<ChannelView> {
    channels.into_iter().map(|Channel { id, name }| ChannelView { id, name }).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PersonView {
    id: PersonId,
    name: String,
    is_host: bool,
    is_here: bool,
}

impl PersonView {
    pub fn new(Member { id, name, is_host, .. }: Member, is_here: bool) -> Self {
        Self { id, name, is_host, is_here }
    }
}
