//! What a server and a person have chosen.

pub mod zone;
mod zone_search;

use crate::club::settings::zone::Zone;
use crate::figure::Figure;
use crate::ids::ChannelId;
use crate::place::Place;
use crate::rules::{Game, Preset, RuleValue, Variant};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` gives each table its challenger's language.
    pub language: Option<Language>,
    pub game: Game,
    /// The server's own rules, for the games in which they are not the default.
    pub rules: Vec<Variant>,
    /// Where games may start. Empty allows every channel.
    pub channels: Vec<ChannelId>,
    pub threads: bool,
    pub predictions: bool,
    pub villagers: bool,
    /// Whether `/comment` works. `None` until a server manager chooses.
    pub free_comments: Option<bool>,
    pub time_zone: Zone,
    pub daily: Option<DailyChannel>,
}

/// Where the daily puzzle is posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyChannel {
    pub channel: ChannelId,
    /// The language of whoever chose the channel. Used if the server has none.
    pub language: Language,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            game: Game::default(),
            rules: Vec::new(),
            channels: Vec::new(),
            threads: false,
            predictions: true,
            villagers: true,
            free_comments: None,
            time_zone: Zone::default(),
            daily: None,
        }
    }
}

/// A `None` leaves that setting as it is.
#[derive(Default)]
pub struct SettingsChange {
    pub language: Option<Option<Language>>,
    pub game: Option<Game>,
    pub rules: Option<RulesChange>,
    pub allow: Option<ChannelId>,
    pub disallow: Option<ChannelId>,
    /// Whether games may start in every channel.
    pub everywhere: Option<bool>,
    pub threads: Option<bool>,
    pub predictions: Option<bool>,
    pub villagers: Option<bool>,
    pub free_comments: Option<bool>,
    pub time_zone: Option<Zone>,
    pub daily: Option<Option<DailyChannel>>,
}

#[derive(Clone, Copy)]
pub enum RulesChange {
    /// Replaces all of one game's rules.
    All(Variant),
    /// Replaces all but the choice of the even game.
    Preset(Game, Preset),
    One(Game, RuleValue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsRefusal {
    /// An empty list allows every channel, which is the opposite of what was asked.
    NoChannelLeft,
    TooManyChannels,
    /// The platform does not let the bot into the channel that was named.
    CannotPostIn(ChannelId),
}

impl Settings {
    pub const MAX_CHANNELS: usize = 50;

    pub fn changed(self, change: SettingsChange) -> Result<Self, SettingsRefusal> {
        let rules = change.rules.map_or(self.rules.clone(), |change| self.changed_rules(change));
        let mut channels = if change.everywhere == Some(true) { Vec::new() } else { self.channels };
        channels.extend(change.allow.filter(|channel| !channels.contains(channel)));
        channels.retain(|&channel| Some(channel) != change.disallow);
        if channels.is_empty() && (change.everywhere == Some(false) || change.disallow.is_some()) {
            return Err(SettingsRefusal::NoChannelLeft);
        }
        if channels.len() > Self::MAX_CHANNELS {
            return Err(SettingsRefusal::TooManyChannels);
        }
        Ok(Self {
            language: change.language.unwrap_or(self.language),
            game: change.game.unwrap_or(self.game),
            rules,
            channels,
            threads: change.threads.unwrap_or(self.threads),
            predictions: change.predictions.unwrap_or(self.predictions),
            villagers: change.villagers.unwrap_or(self.villagers),
            free_comments: change.free_comments.or(self.free_comments),
            time_zone: change.time_zone.unwrap_or(self.time_zone),
            daily: change.daily.unwrap_or(self.daily),
        })
    }

    fn changed_rules(&self, change: RulesChange) -> Vec<Variant> {
        let new = match change {
            RulesChange::All(variant) => variant,
            RulesChange::Preset(game, preset) if self.variant(game).has(RuleValue::EVEN_GAME) => {
                preset.variant(game).with(RuleValue::EVEN_GAME)
            }
            RulesChange::Preset(game, preset) => preset.variant(game),
            RulesChange::One(game, value) => self.variant(game).with(value),
        };
        let variant = |game| if game == new.game() { new } else { self.variant(game) };
        Game::ALL.into_iter().map(variant).filter(|variant| !variant.is_default()).collect()
    }

    /// The game as it is played here when no rules are given.
    pub fn variant(&self, game: Game) -> Variant {
        self.rules.iter().copied().find(|it| it.game() == game).unwrap_or(Variant::new(game))
    }

    /// The default rules and the server's own can be rated. So can the even game under either,
    /// since it only narrows the first move.
    pub fn can_rate(&self, variant: Variant) -> bool {
        let usual = [Variant::new(variant.game()), self.variant(variant.game())];
        usual.into_iter().any(|it| it == variant || it.evened() == Some(variant))
    }

    /// Whether `/comment` works. Off by default with a word filter, which it would bypass.
    pub fn allows_comments(&self, has_word_filter: bool) -> bool {
        self.free_comments.unwrap_or(!has_word_filter)
    }

    /// A thread is allowed where its parent is.
    pub fn allows(&self, place: Place) -> bool {
        let here = |&channel| channel == place.channel || Some(channel) == place.kind.parent();
        self.channels.is_empty() || self.channels.iter().any(here)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefs {
    pub pings: bool,
    pub text_board: bool,
    pub high_contrast: bool,
    pub challenges: bool,
    /// They want a ping when someone makes an open challenge.
    pub call_me: bool,
    /// With `None`, the person's look is derived from their name.
    pub figure: Option<Figure>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            pings: true,
            text_board: false,
            high_contrast: false,
            challenges: true,
            call_me: false,
            figure: None,
        }
    }
}

/// A `None` leaves that preference as it is.
#[derive(Default)]
pub struct PrefsChange {
    pub pings: Option<bool>,
    pub text_board: Option<bool>,
    pub high_contrast: Option<bool>,
    pub challenges: Option<bool>,
    pub call_me: Option<bool>,
    pub figure: Option<Option<Figure>>,
}

impl Prefs {
    pub fn changed(self, change: PrefsChange) -> Self {
        Self {
            pings: change.pings.unwrap_or(self.pings),
            text_board: change.text_board.unwrap_or(self.text_board),
            high_contrast: change.high_contrast.unwrap_or(self.high_contrast),
            challenges: change.challenges.unwrap_or(self.challenges),
            call_me: change.call_me.unwrap_or(self.call_me),
            figure: change.figure.unwrap_or(self.figure),
        }
    }
}
