//! Who sits at a table.

use crate::computer::Level;
use crate::ids::PersonId;
use crate::platform::Person;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PersonId,
    pub name: String,
}

impl From<&Person> for Player {
    fn from(person: &Person) -> Self {
        Self { id: person.id, name: person.name.clone() }
    }
}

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
