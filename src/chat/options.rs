//! Reading an interaction: its options, and the table that it is about.

use super::refusal::{Refusal, Result, refuse};
use crate::computer::Level;
use crate::ids::{ChannelId, TableId};
use crate::narrator;
use crate::platform::{Interaction, InteractionKind, Permission, Person, Value};
use crate::rules::{Game, Variant};
use crate::store::Db;
use crate::table::{Player, Table, TimeControl, TimeControlError};
use crate::words::{Language, escape, shorten};

/// How much of someone's mistyped text a refusal quotes.
const QUOTED: usize = 40;

pub fn quote(text: &str) -> String {
    escape(&shorten(text, QUOTED))
}

impl Interaction {
    pub(super) fn player(&self) -> Player {
        Player::from(&self.person)
    }

    fn option(&self, name: &str) -> Option<&Value> {
        let (InteractionKind::Command(invocation)
        | InteractionKind::Autocomplete { invocation, .. }) = &self.act
        else {
            return None;
        };
        invocation.options.iter().find(|(option, _)| option == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.option(name)? { Some(text.trim()) } else { None }
    }

    pub(super) fn number(&self, name: &str) -> Option<u64> {
        if let Value::Number(number) = self.option(name)? { Some(*number) } else { None }
    }

    pub(super) fn switch(&self, name: &str) -> Option<bool> {
        if let Value::Switch(on) = self.option(name)? { Some(*on) } else { None }
    }

    pub(super) fn named(&self, name: &str) -> Option<&Person> {
        if let Value::Person(person) = self.option(name)? { Some(person) } else { None }
    }

    pub(super) fn channel(&self, name: &str) -> Option<ChannelId> {
        if let Value::Channel(channel) = self.option(name)? { Some(*channel) } else { None }
    }

    /// An option with a fixed set of values.
    pub(super) fn choice<T>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let read = |text| {
            read(text).ok_or_else(|| refuse!("no-choice", option = name, value = quote(text)))
        };
        self.text(name).map(read).transpose()
    }

    pub(super) fn chosen_language(&self) -> Result<Option<Language>> {
        self.choice("language", Language::from_id)
    }

    /// The game that was named, or else the server's usual one.
    pub(super) fn game(&self, db: &Db) -> Result<Game> {
        match self.choice("game", Game::from_id)? {
            Some(game) => Ok(game),
            None => Ok(db.settings(self.place.server)?.game),
        }
    }

    /// The game that was named, or else the one at this table, or else the server's usual one.
    pub(super) fn game_at_hand(&self, db: &Db) -> Result<Variant> {
        let named = self.choice("game", Game::from_id)?;
        let here = db.running_table(self.place.channel)?.map(|table| table.history().variant());
        let here = here.filter(|variant| named.is_none_or(|game| game == variant.game()));
        Ok(here.unwrap_or(Variant::new(self.game(db)?)))
    }

    pub(super) fn variant(&self, db: &Db) -> Result<Variant> {
        let game = self.game(db)?;
        // A client may send a suggestion's label for its value, and that explains in brackets.
        let parts = self.text("rules").unwrap_or_default().split_inclusive([')', '）']);
        let rules: Vec<&str> = parts.filter_map(|part| part.split(['(', '（']).next()).collect();
        Variant::parse(game, &rules.join(" ")).map_err(|error| {
            Refusal::new(move |language| narrator::rule_error(language, game, &error))
        })
    }

    pub(super) fn control(&self) -> Result<Option<TimeControl>> {
        let read = |text: &str| {
            // A client may send a suggestion's label for its value.
            text.split('·').next().unwrap_or(text).parse().map_err(|error| match error {
                TimeControlError::Unreadable => refuse!("no-clock", text = quote(text)),
                TimeControlError::OutOfRange => refuse!("no-clock-range"),
            })
        };
        self.text("clock").map(read).transpose()
    }

    pub(super) fn level(&self) -> Result<Option<Level>> {
        let read = |number| {
            u8::try_from(number).ok().and_then(Level::new).ok_or_else(|| refuse!("no-level"))
        };
        self.number("level").map(read).transpose()
    }

    /// The permissions that the bot lacks for a game in this very place.
    pub(super) fn lacks(&self) -> Vec<Permission> {
        let in_thread = self.place.kind.parent().is_some();
        let is_needed = |permission: &Permission| match permission {
            Permission::CreateThreads => false,
            Permission::SendInThreads => in_thread,
            Permission::SendMessages => !in_thread,
            _ => true,
        };
        self.missing.iter().copied().filter(is_needed).collect()
    }

    /// The game being played here.
    pub(super) fn running_table(&self, db: &Db) -> Result<Table> {
        db.running_table(self.place.channel)?.ok_or_else(|| refuse!("no-game-here"))
    }

    /// The game that a button in this channel belongs to.
    pub(super) fn table_here(&self, db: &Db, id: TableId) -> Result<Table> {
        let table = db.table(id)?.filter(|table| table.place.channel == self.place.channel);
        table.ok_or_else(|| refuse!("no-game-over"))
    }

    /// The game of the button that was pressed, or for a command the one being played here.
    pub(super) fn table_at_hand(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        id.map_or_else(|| self.running_table(db), |id| self.table_here(db, id))
    }

    /// The game with that id if it may be seen from here, or else this channel's current or last.
    pub(super) fn played_table(&self, db: &Db, id: Option<TableId>) -> Result<Table> {
        let Some(id) = id.or(self.number("id").map(TableId)) else {
            return db.latest_table(self.place.channel)?.ok_or_else(|| refuse!("no-game-yet"));
        };
        let may_be_seen = |table: &Table| {
            table.place.server == self.place.server
                && (!table.place.kind.is_private() || table.place.channel == self.place.channel)
        };
        db.table(id)?
            .filter(may_be_seen)
            .ok_or_else(|| refuse!("no-such-game", id = id.to_string()))
    }

    /// A game's remarks are shown only in its own channel, or its thread's parent.
    pub(super) fn may_hear(&self, table: &Table) -> bool {
        let here = self.place.channel;
        table.place.channel == here || table.place.kind.parent() == Some(here)
    }
}
