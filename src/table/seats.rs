//! Who sits at a table.

use crate::computer::Level;
use crate::figure::Figure;
use crate::ids::PersonId;
use crate::rules::{BySeat, Seat};

/// A person who takes part, as a player or an onlooker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub id: PersonId,
    pub name: String,
    /// Filled in when a seat or a tournament's entrant is loaded, since those are drawn.
    pub figure: Option<Figure>,
}

impl Participant {
    pub fn new(id: PersonId, name: String) -> Self {
        Self { id, name, figure: None }
    }
}

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Person(Participant),
    Computer(Level),
    /// The whole channel, by vote.
    Village,
    /// A person who has asked to be forgotten.
    Unnamed,
}

impl Holder {
    pub fn participant(&self) -> Option<&Participant> {
        match self {
            Self::Person(player) => Some(player),
            Self::Computer(_) | Self::Village | Self::Unnamed => None,
        }
    }

    pub fn person_id(&self) -> Option<PersonId> {
        self.participant().map(|player| player.id)
    }

    pub fn figure(&self) -> Option<Figure> {
        self.participant()?.figure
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
        Seat::ALL.into_iter().find(|&seat| self[seat].person_id() == Some(person))
    }

    pub fn are_both_computer(&self) -> bool {
        self.first.level().and(self.second.level()).is_some()
    }

    pub fn village_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self[seat] == Holder::Village)
    }
}
