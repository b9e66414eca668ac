//! What the bot sends.

use std::fmt;
use std::sync::Arc;

use super::{Area, Expiry, Failure, Hotspot, Pin, TableStatus};
use crate::ids::{MessageId, PersonId};
use crate::place::Role;
use crate::rich_text::RichText;

/// The most characters in a message's text.
pub const TEXT_LIMIT: usize = 2000;
/// The most entries in a menu or a list of completions.
pub const LIST_LIMIT: usize = 25;
/// The most characters in an entry's label or value.
pub const ENTRY_LIMIT: usize = 100;
/// The most buttons in a row, and the most rows in a message.
pub const ROW_LIMIT: usize = 5;
/// The most characters in a button's id.
pub const ID_LIMIT: usize = 100;
/// The most characters in a button's label.
pub const LABEL_LIMIT: usize = 80;
/// The most characters in a file's alt text.
pub const ALT_LIMIT: usize = 1024;
/// How many of a channel's latest messages are searched for one of the bot's.
pub const RECENT_LIMIT: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: RichText,
    /// The only people whom the text may ping.
    pub pings: Vec<PersonId>,
    /// The only role that it may ping.
    pub pinged_role: Option<Role>,
    pub file: Option<File>,
    pub rows: Vec<Row>,
    /// People's names that its buttons show.
    pub names_on_buttons: Vec<String>,
    /// Set on a table's board, for a platform that can keep it in view.
    pub table: Option<Box<TableStatus>>,
    pub pin: Option<Box<Pin>>,
    pub expiry: Option<Expiry>,
    /// In a command's refusal, the option that is at fault.
    pub bad_option: Option<&'static str>,
}

impl Message {
    /// `markup` is [`RichText`]. A platform with a limit cuts it, as only it knows how long a link is.
    pub fn new(markup: impl AsRef<str>) -> Self {
        Self { text: RichText::new(markup.as_ref().to_owned()), ..Self::default() }
    }

    pub fn pinging(self, people: impl IntoIterator<Item = PersonId>) -> Self {
        Self { pings: people.into_iter().collect(), ..self }
    }

    pub fn with_file(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn pinned(self, pin: Pin) -> Self {
        Self { pin: Some(pin.into()), ..self }
    }

    pub fn expiring(self, expiry: Expiry) -> Self {
        Self { expiry: Some(expiry), ..self }
    }

    /// Adds the buttons on as many new rows as they need.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(ROW_LIMIT).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Every name that it shows, for a platform that must be able to forget a person.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let in_file = self.file.iter().flat_map(|file| &file.names);
        self.text.names().iter().chain(in_file).chain(&self.names_on_buttons)
    }

    /// The buttons and menu entries, in reading order.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(Row::buttons)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    /// Choosing an entry is a press of its `id`. An entry's style is ignored.
    Menu {
        prompt: String,
        entries: Vec<Button>,
    },
}

impl Row {
    pub fn buttons(&self) -> &[Button] {
        let (Self::Buttons(buttons) | Self::Menu { entries: buttons, .. }) = self;
        buttons
    }

    pub fn buttons_mut(&mut self) -> &mut [Button] {
        let (Self::Buttons(buttons) | Self::Menu { entries: buttons, .. }) = self;
        buttons
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: ButtonStyle,
    pub enabled: bool,
    /// It is one of the keys for squares, so it is not needed where the picture can be tapped.
    pub is_square: bool,
    /// The key that presses it, on a platform that hears the keyboard.
    pub shortcut: Option<Shortcut>,
    /// The part of the message's picture that stands for it, where pictures can be tapped.
    pub area: Option<Area>,
    /// The line of the message's text that stands for it, from 0, where lines can be tapped.
    pub line: Option<usize>,
}

impl Button {
    pub fn new(id: impl ToString, label: impl Into<String>, style: ButtonStyle) -> Self {
        let (id, label) = (id.to_string(), label.into());
        let (shortcut, area, line) = (None, None, None);
        Self { id, label, style, enabled: true, is_square: false, shortcut, area, line }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Left,
    Right,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Plain,
    Primary,
    /// Green: the first one in a message accepts, agrees or confirms.
    Success,
    Danger,
}

/// An attachment. Its bytes are made only when it is sent.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    /// The same thing as text, for a platform that shows no pictures.
    pub as_text: Option<RichText>,
    /// People's names that it holds.
    pub names: Vec<String>,
    /// Known only once it is [`ready`](Self::ready).
    pub size: Option<usize>,
    /// In a picture of a board, the part that is left without the crowd and the players.
    pub board_area: Option<Area>,
    /// The same board from the other side.
    pub turned: Option<Arc<File>>,
    /// Set on a board, other than a table's, that takes typed moves. Only the bot can read it.
    pub typing_target: Option<String>,
    make: Arc<dyn Fn() -> Vec<u8> + Send + Sync>,
    hotspots: Option<Arc<dyn Fn() -> Vec<Hotspot> + Send + Sync>>,
}

impl File {
    pub fn new(name: String, make: impl Fn() -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self {
            name,
            alt: None,
            as_text: None,
            names: Vec::new(),
            size: None,
            board_area: None,
            turned: None,
            typing_target: None,
            make: Arc::new(make),
            hotspots: None,
        }
    }

    /// For bytes that have been made already.
    pub fn ready(name: String, mut bytes: Vec<u8>) -> Self {
        bytes.shrink_to_fit();
        Self { size: Some(bytes.len()), ..Self::new(name, move || bytes.clone()) }
    }

    /// They are worked out only for a platform that asks.
    pub fn with_hotspots(self, find: impl Fn() -> Vec<Hotspot> + Send + Sync + 'static) -> Self {
        Self { hotspots: Some(Arc::new(find)), ..self }
    }

    /// In reading order. Empty unless the file is a picture of a board.
    pub fn hotspots(&self) -> Vec<Hotspot> {
        self.hotspots.as_ref().map_or(Vec::new(), |find| find())
    }

    /// Makes the bytes. Drawing blocks, so async code calls [`bytes`](Self::bytes).
    pub fn make(&self) -> Vec<u8> {
        (self.make)()
    }

    /// The same file, [`ready`](Self::ready).
    pub async fn drawn(&self) -> Result<Self, Failure> {
        if self.size.is_some() {
            return Ok(self.clone());
        }
        Ok(Self::ready(self.name.clone(), self.bytes().await?))
    }

    pub async fn bytes(&self) -> Result<Vec<u8>, Failure> {
        let file = self.clone();
        tokio::task::spawn_blocking(move || file.make())
            .await
            .map_err(|_| Failure::Rejected(format!("{} could not be drawn", self.name)))
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("File").field("name", &self.name).field("alt", &self.alt).finish()
    }
}

/// A new message in a channel.
#[derive(Clone, Debug)]
pub struct Post {
    pub message: Message,
    /// At most 25 characters. A repeat with the same nonce gives the first message back.
    pub nonce: String,
    /// The message that this answers, without pinging its author. It may be gone.
    pub reply_to: Option<MessageId>,
    pub urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// Waits for the platform's rate limit.
    High,
    /// Fails with [`Failure::Busy`] when the rate limit is near.
    Low,
}

/// One of the bot's messages, as found in a channel.
#[derive(Clone, Debug)]
pub struct Posted {
    pub id: MessageId,
    /// The ids of its buttons and menu entries.
    pub buttons: Vec<String>,
}

/// An answer to an interaction.
#[derive(Clone, Debug)]
pub enum Answer {
    Private(Message),
    Public(Message),
    /// Replaces the whole message whose button was pressed.
    Update(Message),
    /// Deletes the private message whose button was pressed.
    Dismiss,
    /// Acknowledges a press, and shows nothing.
    Silent,
    Completions(Vec<Completion>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    pub value: String,
}
