//! The seven villagers, who watch every game that they are not playing.

use super::events::{self, Weight};
use super::{Watched, story};
use crate::computer::Level;
use crate::figure::Reaction;
use crate::rules::Square;

/// The first six are the computer's levels, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Villager {
    Bean,
    Mei,
    Liu,
    Wang,
    Zhao,
    Li,
    Ma,
}

impl Villager {
    /// In the order in which they keep their stools as people arrive.
    pub const ALL: [Self; 7] =
        [Self::Ma, Self::Wang, Self::Bean, Self::Liu, Self::Zhao, Self::Mei, Self::Li];

    pub fn id(self) -> &'static str {
        ["bean", "mei", "liu", "wang", "zhao", "li", "ma"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|villager| villager.id() == id)
    }

    /// `None` for Old Ma, who only watches.
    pub fn level(self) -> Option<Level> {
        Level::new(self as u8 + 1)
    }

    pub fn of_level(level: Level) -> Option<Self> {
        Self::ALL.into_iter().find(|villager| villager.level() == Some(level))
    }
}

/// Something that a villager says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VillagerLine {
    pub by: Villager,
    /// Identifies the wording, whatever animal it names, so that it is not repeated.
    pub key: String,
    /// Plain, and short enough for a bubble.
    pub text: String,
    pub at: Option<Square>,
}

/// Those who are watching, and how each takes the latest turn.
/// This depends only on what a record keeps, so that a replay looks as the game did.
pub fn audience(game: Watched) -> Vec<(Villager, Reaction)> {
    let since = game.board_start();
    let is_big = (since..game.history.len())
        .flat_map(|index| events::of_move(game.history, index))
        .any(|event| event.topic.weight() == Weight::Big)
        || game.new_swing(since).is_some_and(|swing| swing.kind.is_a_surprise());
    let gainer = game.history.played()[since..].iter().rfind(|it| story::gains(it));
    let (winner, gainer) = (game.winner(), gainer.map(|played| played.seat));
    let reaction = |villager| match (villager, winner.or(gainer)) {
        _ if game.ending.is_some() && winner.is_none() => Reaction::Calm,
        (Villager::Wang, Some(seat)) if seat == game.favourite() => Reaction::Cheer,
        (Villager::Wang, Some(_)) => Reaction::CoverEyes,
        (Villager::Li, _) => Reaction::Calm,
        _ if winner.is_some() => Reaction::Cheer,
        (Villager::Mei, _) if is_big => Reaction::CoverEyes,
        _ if is_big => Reaction::Gasp,
        (Villager::Bean, Some(_)) => Reaction::Gasp,
        _ => Reaction::Calm,
    };
    let watching = Villager::ALL.into_iter().filter(|&villager| !game.is_playing(villager));
    watching.map(|villager| (villager, reaction(villager))).collect()
}
