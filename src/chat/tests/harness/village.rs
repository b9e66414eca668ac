//! The people in a test, and what they can do.

use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use tokio::runtime::Runtime;

use super::fake_platform::{FakePlatform, FakeResponder, Rendered, Shown, State};
use crate::app::{Actor, Api, Job, Setup, Work};
use crate::chat::{Bot, commands};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::{ChannelKind, Permission, Place, Rights, ServerScope};
use crate::platform::{
    Event, IncomingMessage, Interaction, InteractionKind, Invocation, OptionKind, Person, Value,
};
use crate::rules::{BySeat, GameState, Position, Variant};
use crate::store::{self, Db, Store};
use crate::sync::lock;
use crate::table::{Holder, NewGame, Participant, Table, Terms};
use crate::time::{TimeSource, Timestamp};
use crate::words::Language;

pub const GATE: Place =
    Place { server: ServerId(1), channel: ChannelId(100), kind: ChannelKind::Channel };

/// `mod` is a moderator and manager, and `mute` may not write.
pub struct Village {
    runtime: Runtime,
    bot: Bot,
    store: Store,
    time: TimeSource,
    platform: FakePlatform,
    /// Where, and in what language, people act.
    pub place: Place,
    pub language: Language,
    pub missing: Vec<Permission>,
    pub has_word_filter: bool,
}

pub fn person(name: &str) -> Person {
    let id = name.bytes().fold(0_u64, |id, byte| (id * 131 + u64::from(byte)) % (1 << 48));
    Person { id: PersonId(id), name: name.to_owned(), is_bot: name == "bot" }
}

/// `name option:value option:some words`. Role 13 cannot be pinged.
fn invocation(text: &str) -> Invocation {
    let mut words = text.split(' ').peekable();
    let mut name = words.next().unwrap().to_owned();
    let mut command = commands().into_iter().find(|command| command.name == name).unwrap();
    if let Some(sub) = words.next_if(|_| !command.subcommands.is_empty()) {
        command = command.subcommands.into_iter().find(|command| command.name == sub).unwrap();
        name = format!("{name} {sub}");
    }
    let option = |word: &str| {
        command.options.iter().find(|option| word.starts_with(&format!("{}:", option.name)))
    };
    let mut options = Vec::new();
    while let Some(word) = words.next() {
        let declared = option(word).unwrap_or_else(|| panic!("/{name} has no option {word}"));
        let mut text = word[declared.name.len() + 1..].to_owned();
        while let Some(more) = words.next_if(|word| option(word).is_none()) {
            text = format!("{text} {more}");
        }
        let value = match declared.kind {
            OptionKind::Number { .. } | OptionKind::NamedNumber(_) => {
                Value::Number(text.parse().unwrap())
            }
            OptionKind::Switch => Value::Switch(text.parse().unwrap()),
            OptionKind::Person => Value::Person(person(&text)),
            OptionKind::Channel { .. } => Value::Channel(text.parse().unwrap()),
            OptionKind::Role => {
                Value::Role { role: text.parse().unwrap(), can_be_pinged: text != "13" }
            }
            _ => Value::Text(text),
        };
        options.push((declared.name.to_owned(), value));
    }
    Invocation { name, options }
}

impl Village {
    pub fn new() -> Self {
        Self::on(Store::in_memory().unwrap())
    }

    pub fn on(store: Store) -> Self {
        Self::set_up(store, |setup| setup)
    }

    pub fn set_up(store: Store, adjust: impl FnOnce(Setup) -> Setup) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let (platform, time) =
            (FakePlatform::default(), TimeSource::stopped_at(Timestamp(1_800_000_000_000)));
        let setup = adjust(Setup::new(store.clone(), time.clone()));
        let bot = runtime.block_on(Bot::start(setup, Arc::new(platform.clone()), None)).unwrap();
        let mut village = Self {
            runtime,
            bot,
            store,
            time,
            platform,
            place: GATE,
            language: Language::English,
            missing: Vec::new(),
            has_word_filter: false,
        };
        village.hear(Event::Online(ServerScope::All));
        village
    }

    /// Ann has the first seat and Bo the second. `options` are those of `/challenge`.
    pub fn with_game(options: &str) -> Self {
        let mut village = Self::new();
        village.start_game(options);
        village
    }

    pub fn start_game(&mut self, options: &str) -> String {
        self.say("ann", format!("/challenge opponent:bo first:me {options}").trim());
        self.press("bo", "Accept")
    }

    /// A game of Ann's and Bo's that starts from `position`, which may be a known Dalian deal.
    pub fn with_position(variant: Variant, position: &str) -> Self {
        let mut village = Self::new();
        let position = Position::parse(variant, position).unwrap();
        let seats = BySeat { first: "ann", second: "bo" }
            .map(|name| Holder::Person(Participant::from(&person(name))));
        let terms = Terms::new(variant, None, false, Language::English).unwrap();
        let now = village.now();
        let open = move |db: &Db| {
            let table =
                NewGame::new(seats, terms).at(db.next_table_id()?, GATE, now, &mut rand::rng());
            db.insert_table(&Table { state: GameState::new(position), ..table })
        };
        village.write(open);
        village.runtime.block_on(async { village.bot.wake_sender(GATE.channel) });
        village.wait_until_idle();
        village
    }

    pub fn platform(&self) -> MutexGuard<'_, State> {
        lock(&self.platform.0)
    }

    pub fn now(&self) -> Timestamp {
        self.time.now()
    }

    /// How many would have counted against a rate limit.
    pub fn requests(&self) -> usize {
        self.platform().requests
    }

    /// Lets the bot finish, and returns what it said.
    pub fn wait_until_idle(&mut self) -> String {
        self.runtime.block_on(self.bot.wait_until_idle());
        std::mem::take(&mut self.platform().transcript).join("\n")
    }

    pub fn hear(&mut self, event: Event) -> String {
        self.runtime.block_on(async { self.bot.handle_event(event) });
        self.wait_until_idle()
    }

    pub fn said(&self, name: &str, text: &str, reply_to: Option<MessageId>) -> IncomingMessage {
        let channel = self.place.channel;
        let id = MessageId(self.platform().next_id());
        self.platform().newest.insert(channel, id);
        let said = IncomingMessage {
            id,
            channel,
            person: person(name),
            text: text.to_owned(),
            reply_to,
            sees_turned: false,
        };
        self.platform().written.push(said.clone());
        said
    }

    /// Begins an interaction, and does not wait for it.
    pub fn begin(&mut self, name: &str, kind: InteractionKind, pressed: Option<MessageId>) {
        let (place, person) = (self.place, person(name));
        let asker = FakeResponder {
            platform: self.platform.clone(),
            channel: place.channel,
            person: person.id,
            pressed,
            public_answer: None.into(),
        };
        let rights =
            Rights { write: name != "mute", moderate: name == "mod", manage_server: name == "mod" };
        let (id, language, missing) =
            (self.platform().next_id(), self.language, self.missing.clone());
        let _in_runtime = self.runtime.enter();
        self.bot.handle_interaction(
            Interaction {
                id,
                place,
                person,
                rights,
                language,
                missing_permissions: missing,
                slow_mode: Duration::ZERO,
                device_zone: None,
                sees_turned: false,
                has_word_filter: self.has_word_filter,
                kind,
            },
            Arc::new(asker),
        );
    }

    /// Keeps a job of this person's under way, until the result is dropped.
    pub fn hold_job(&self, name: &str, work: Work) -> Job {
        let actor = Actor {
            person: Participant::from(&person(name)),
            place: self.place,
            rights: Rights { write: true, moderate: false, manage_server: false },
            language: self.language,
            bot_lacks: Vec::new(),
            slow_mode: Duration::ZERO,
            sees_turned: false,
            has_word_filter: false,
        };
        Api::new(self.bot.app.clone(), actor, 0).claim_job(work).unwrap()
    }

    pub fn begin_command(&mut self, name: &str, command: &str) {
        self.begin(
            name,
            InteractionKind::Command(invocation(command.trim_start_matches('/'))),
            None,
        );
    }

    /// Types a message or a slash command.
    pub fn say(&mut self, name: &str, text: &str) -> String {
        if !text.starts_with('/') {
            return self.hear(Event::Message(self.said(name, text, None)));
        }
        self.begin_command(name, text);
        self.wait_until_idle()
    }

    /// The suggestions for the last option of `command`.
    pub fn typing(&mut self, name: &str, command: &str) -> String {
        let invocation = invocation(&command[1..]);
        let focused = invocation.options.last().unwrap().0.clone();
        self.begin(name, InteractionKind::Autocomplete { invocation, focused }, None);
        self.wait_until_idle()
    }

    pub fn reply(&mut self, name: &str, text: &str) -> MessageId {
        let said = self.said(name, text, Some(self.board().id));
        self.hear(Event::Message(said.clone()));
        said.id
    }

    /// The messages that someone sees here, oldest first.
    pub fn seen_by(&self, name: &str) -> Vec<Shown> {
        let is_seen = |shown: &&Shown| {
            shown.channel == self.place.channel
                && shown.only_for.is_none_or(|id| id == person(name).id)
        };
        self.platform().messages.iter().filter(is_seen).cloned().collect()
    }

    pub fn last(&self, name: &str) -> Rendered {
        self.seen_by(name).pop().unwrap().message
    }

    /// Presses the newest button whose label holds `label`.
    pub fn press(&mut self, name: &str, label: &str) -> String {
        let has_it =
            |shown: &Shown| shown.message.buttons().any(|button| button.label.contains(label));
        let shown = self
            .seen_by(name)
            .into_iter()
            .rfind(has_it)
            .unwrap_or_else(|| panic!("no {label} button"));
        self.press_on(name, &shown, label)
    }

    pub fn press_on(&mut self, name: &str, shown: &Shown, label: &str) -> String {
        let button = shown.message.buttons().find(|button| button.label.contains(label)).unwrap();
        self.press_id(name, shown, &button.id)
    }

    pub fn press_id(&mut self, name: &str, shown: &Shown, id: &str) -> String {
        self.begin(
            name,
            InteractionKind::Press {
                id: id.to_owned(),
                message: shown.id,
                private: shown.only_for.is_some(),
            },
            Some(shown.id),
        );
        self.wait_until_idle()
    }

    pub fn wait(&mut self, seconds: u64) -> String {
        self.skip(seconds);
        self.wait_until_idle()
    }

    /// Lets time pass, and does not wait for the bot.
    pub fn skip(&self, seconds: u64) {
        self.time.skip(Duration::from_secs(seconds));
    }

    /// The system clock is set back while the bot runs.
    pub fn set_clock_back(&mut self, seconds: u64) -> String {
        self.runtime.block_on(self.bot.app.set_back(Duration::from_secs(seconds)));
        self.wait_until_idle()
    }

    /// The bot crashes, and starts again after `seconds`.
    pub fn restart(&mut self, seconds: u64) -> String {
        self.restart_after(|village| village.skip(seconds))
    }

    /// The bot crashes, and starts again with the system clock `seconds` earlier.
    pub fn restart_earlier(&mut self, seconds: i64) -> String {
        self.restart_after(|village| village.time.shift(-1000 * seconds))
    }

    /// The bot stops, and starts again on another database.
    pub fn restart_on(&mut self, store: Store) -> String {
        self.restart_after(|village| village.store = store)
    }

    fn restart_after(&mut self, meanwhile: impl FnOnce(&mut Self)) -> String {
        self.bot.app.stop();
        // Dropping the runtime ends every task where it stands, as a crash would.
        self.runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        meanwhile(self);
        self.platform().newest.clear();
        let setup = Setup::new(self.store.clone(), self.time.clone());
        self.bot = self
            .runtime
            .block_on(Bot::start(setup, Arc::new(self.platform.clone()), None))
            .unwrap();
        self.hear(Event::Online(ServerScope::All))
    }

    pub fn tick_until(&self, is_so: impl Fn(&Self) -> bool) {
        let came = (0..30_000).any(|_| {
            self.runtime.block_on(async { tokio::time::sleep(Duration::from_millis(1)).await });
            is_so(self)
        });
        assert!(came);
    }

    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> store::Result<T> + Send + 'static,
    ) -> T {
        self.runtime.block_on(self.store.read(work)).unwrap()
    }

    pub fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> store::Result<T> + Send + 'static,
    ) -> T {
        self.runtime.block_on(self.store.write(work)).unwrap()
    }

    pub fn table(&self) -> Table {
        let channel = self.place.channel;
        self.read(move |db| db.latest_table(channel)).unwrap()
    }

    pub fn boards(&self) -> Vec<Shown> {
        let is_board =
            |shown: &Shown| shown.message.file.as_ref().is_some_and(|file| file.name.contains('-'));
        self.seen_by("").into_iter().filter(is_board).collect()
    }

    pub fn board(&self) -> Shown {
        self.boards().pop().unwrap()
    }

    /// The current board's text and alt text.
    pub fn board_words(&self) -> String {
        let Rendered { text, file, .. } = self.board().message;
        format!("{}\n{}", text.replace("**", ""), file.unwrap().alt.unwrap())
    }

    /// Each move is typed by whoever is to move.
    pub fn play(&mut self, moves: &str) -> String {
        let said = moves.split_whitespace().map(|mv| {
            let name = self.table().mover().unwrap().participant().unwrap().name.clone();
            self.say(&name, mv)
        });
        said.last().unwrap_or_default()
    }

    /// Plays on with the last legal move, which keeps clear of repetition for a while.
    pub fn play_until(&mut self, length: usize) {
        while self.table().moves_played() < length {
            let moves = self.table().history().legal_moves();
            self.play(&moves[(7 * self.table().moves_played()) % moves.len()].to_string());
        }
    }

    pub fn export(&mut self, name: &str, options: &str) -> String {
        self.say(name, format!("/export {options}").trim());
        String::from_utf8(self.last(name).file.unwrap().make()).unwrap()
    }

    pub fn resign(&mut self, name: &str) -> String {
        self.say(name, "/resign");
        self.press(name, "Yes, resign")
    }

    pub fn enter_thread(&mut self, channel: ChannelId) {
        self.place = Place {
            channel,
            kind: ChannelKind::Thread { parent: GATE.channel, private: false },
            ..GATE
        };
    }
}
