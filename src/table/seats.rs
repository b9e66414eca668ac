//! Who sits at a table.

use crate::computer::Level;
use crate::ids::PersonId;
use crate::rules::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PersonId,
    pub name: String,
}

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Person(Player),
    Computer(Level),
    /// The whole channel, by vote.
    Village,
    /// A person who has asked to be forgotten.
    Unnamed,
}

impl Holder {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Person(player) => Some(player),
            Self::Computer(_) | Self::Village | Self::Unnamed => None,
        }
    }

    pub fn person(&self) -> Option<PersonId> {
        self.player().map(|player| player.id)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) | Self::Village | Self::Unnamed => None,
        }
    }
}

impl BySeat<Holder> {
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self[seat].person() == Some(person))
    }

    pub fn village_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self[seat] == Holder::Village)
    }
}
