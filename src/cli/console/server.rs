//! The console's one server: its people, its channels, and the bot's messages in them.

use std::collections::{BTreeMap, HashMap};

use super::plain_text;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::ChannelKind;
use crate::platform::{Message, Person};
use crate::rich_text::Span;
use crate::words::Language;

pub const SERVER: ServerId = ServerId(1);
pub const MODERATOR: &str = "mod";
const BOT: &str = "cunkou";
const MAIN: ChannelId = ChannelId(1);
const KEPT_MESSAGES: usize = 1000;

#[derive(Default)]
pub struct Member {
    pub language: Option<Language>,
    pub last_reply: Option<(ChannelId, MessageId)>,
    /// `None` for someone who goes wherever the latest board is.
    channel: Option<ChannelId>,
}

/// Where one of the bot's messages stands.
#[derive(Clone, Copy)]
pub struct Shown {
    pub id: MessageId,
    pub channel: ChannelId,
    pub only_for: Option<PersonId>,
}

pub struct Server {
    pub people: Vec<Person>,
    members: HashMap<PersonId, Member>,
    /// A channel's id is its place here, from 1.
    pub channels: Vec<(String, ChannelKind)>,
    latest_board_channel: ChannelId,
    messages: BTreeMap<MessageId, (Shown, Message)>,
    /// The message whose buttons were printed last. After an edit, that may be an older message.
    last_with_buttons: Option<MessageId>,
    last_id: u64,
}

impl Server {
    pub fn new() -> Self {
        Self {
            people: Vec::new(),
            members: HashMap::new(),
            channels: vec![("village".to_owned(), ChannelKind::Channel)],
            latest_board_channel: MAIN,
            messages: BTreeMap::new(),
            last_with_buttons: None,
            last_id: 0,
        }
    }

    pub fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Adds the person if the name is new.
    pub fn person(&mut self, name: &str) -> Person {
        if let Some(known) = self.people.iter().find(|it| it.name.eq_ignore_ascii_case(name)) {
            return known.clone();
        }
        let id = PersonId(self.people.len() as u64 + 1);
        let person = Person { id, name: name.to_owned(), is_bot: name.eq_ignore_ascii_case(BOT) };
        self.people.push(person.clone());
        person
    }

    pub fn name(&self, person: PersonId) -> Option<&str> {
        self.people.iter().find(|it| it.id == person).map(|it| it.name.as_str())
    }

    pub fn member(&mut self, person: PersonId) -> &mut Member {
        self.members.entry(person).or_default()
    }

    pub fn channel_of(&self, person: PersonId) -> ChannelId {
        self.members
            .get(&person)
            .and_then(|member| member.channel)
            .unwrap_or(self.latest_board_channel)
    }

    pub fn numbered(&self, number: usize) -> Option<ChannelId> {
        (1..=self.channels.len()).contains(&number).then_some(ChannelId(number as u64))
    }

    pub fn title(&self, channel: ChannelId) -> Option<String> {
        let (name, _) = self.channels.get(usize::try_from(channel.0).ok()?.checked_sub(1)?)?;
        Some(format!("#{channel} ({name})"))
    }

    pub fn has_threads(&self) -> bool {
        self.channels.len() > 1
    }

    pub fn channel_kind(&self, channel: ChannelId) -> ChannelKind {
        self.channels[channel.0 as usize - 1].1
    }

    pub fn open_thread(&mut self, parent: ChannelId, name: &str) -> ChannelId {
        self.channels.push((name.to_owned(), ChannelKind::Thread { parent, private: false }));
        ChannelId(self.channels.len() as u64)
    }

    /// Gives the title of the channel.
    pub fn move_person(&mut self, person: PersonId, number: usize) -> Result<String, String> {
        let channel = self.numbered(number);
        let Some(title) = channel.and_then(|channel| self.title(channel)) else {
            let all = (1..).map_while(|number| self.title(ChannelId(number)));
            return Err(format!("The channels are {}.", all.collect::<Vec<_>>().join(", ")));
        };
        self.member(person).channel = channel;
        Ok(title)
    }

    /// Moves people to this channel if the message mentions them, or is the board of their game.
    fn move_people_to(&mut self, channel: ChannelId, message: &Message) {
        if message.table.is_some() {
            self.latest_board_channel = channel;
        }
        for person in self.people.iter().map(|person| person.id) {
            let mut seats = message.table.iter().flat_map(|table| &table.seats);
            let is_playing = seats.any(|seat| seat.person == Some(person));
            if is_playing
                || plain_text::any_span(&message.text, |span| *span == Span::Person(person))
            {
                self.members.entry(person).or_default().channel = Some(channel);
            }
        }
    }

    pub fn add(
        &mut self,
        channel: ChannelId,
        only_for: Option<PersonId>,
        message: &Message,
    ) -> Shown {
        if only_for.is_none() {
            self.move_people_to(channel, message);
        }
        let shown = Shown { id: MessageId(self.new_id()), channel, only_for };
        if !message.rows.is_empty() {
            self.last_with_buttons = Some(shown.id);
        }
        self.messages.insert(shown.id, (shown, message.clone()));
        if self.messages.len() > KEPT_MESSAGES {
            self.messages.pop_first();
        }
        shown
    }

    /// Gives the message as it was.
    pub fn replace(&mut self, id: MessageId, message: &Message) -> Option<(Shown, Message)> {
        let (shown, old) = self.messages.get_mut(&id)?;
        if old.rows != message.rows && !message.rows.is_empty() {
            self.last_with_buttons = Some(id);
        }
        Some((*shown, std::mem::replace(old, message.clone())))
    }

    pub fn remove(&mut self, id: MessageId) -> bool {
        self.messages.remove(&id).is_some()
    }

    /// Newest first.
    pub fn public_in(&self, channel: ChannelId) -> impl Iterator<Item = (MessageId, &Message)> {
        let all = self.messages.values().rev();
        all.filter(move |(shown, _)| shown.channel == channel && shown.only_for.is_none())
            .map(|(shown, message)| (shown.id, message))
    }

    pub fn board_in(&self, channel: ChannelId) -> Option<MessageId> {
        self.public_in(channel).find(|(_, message)| message.table.is_some()).map(|(id, _)| id)
    }

    /// `key` is a button's number in the last message with buttons, or its label in any message.
    /// The person's own channel is searched first.
    pub fn find_button(&self, person: PersonId, key: &str) -> Result<(Shown, String), String> {
        let mut messages: Vec<_> = self.messages.values().rev().collect();
        messages.retain(|(it, message)| {
            it.only_for.is_none_or(|reader| reader == person) && !message.rows.is_empty()
        });
        messages.sort_by_key(|(shown, _)| {
            (shown.channel != self.channel_of(person), Some(shown.id) != self.last_with_buttons)
        });
        let (shown, last) = messages.first().ok_or("There are no buttons to press.")?;

        let (shown, button) = if let Ok(number) = key.parse::<usize>() {
            let button = number.checked_sub(1).and_then(|index| last.buttons().nth(index));
            let range = || format!("The buttons are [1] to [{}].", last.buttons().count());
            (shown, button.ok_or_else(range)?)
        } else {
            let wanted = key.to_lowercase();
            let found = messages.iter().find_map(|(shown, message)| {
                let first = |fits: &dyn Fn(&str) -> bool| {
                    message.buttons().find(|button| fits(&button.label.to_lowercase()))
                };
                let exact = first(&|label| label == wanted);
                let part = || first(&|label| !wanted.is_empty() && label.contains(&wanted));
                Some((shown, exact.or_else(part)?))
            });
            found.ok_or_else(|| format!("No button says \"{key}\"."))?
        };
        if !button.enabled {
            return Err(format!("\"{}\" is greyed out.", button.label));
        }
        Ok((*shown, button.id.clone()))
    }
}
