//! What a server and a person have chosen.

use crate::ids::ChannelId;
use crate::platform::Place;
use crate::rules::Game;
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` gives each table its challenger's language.
    pub language: Option<Language>,
    pub game: Game,
    /// Where games may start. Empty allows every channel.
    pub channels: Vec<ChannelId>,
    pub threads: bool,
    pub predictions: bool,
    pub elder: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            game: Game::default(),
            channels: Vec::new(),
            threads: false,
            predictions: true,
            elder: true,
        }
    }
}

impl Settings {
    pub const MOST_CHANNELS: usize = 50;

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
}

impl Default for Prefs {
    fn default() -> Self {
        Self { pings: true, text_board: false, high_contrast: false, challenges: true }
    }
}
