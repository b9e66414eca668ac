//! What `/play` offers first: a person's last choice and recent opponents.

use rusqlite::params;

use super::{Db, Result, values};
use crate::computer::Level;
use crate::ids::{PersonId, ServerId};
use crate::rules::Game;
use crate::table::Participant;

/// How many of a person's latest games are searched for opponents.
const RECENT_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastChoice {
    pub game: Option<Game>,
    pub level: Option<Level>,
}

impl Db {
    pub fn last_choice(&self, server: ServerId, person: PersonId) -> Result<LastChoice> {
        let sql = "SELECT last_game, last_level FROM people WHERE server = ? AND person = ?";
        let last = self.first(sql, params![server, person], |row| {
            Ok(LastChoice { game: row.get(0)?, level: row.get(1)? })
        });
        Ok(last?.unwrap_or_default())
    }

    /// With no `level`, the last one is kept if it was for the same game.
    pub fn save_last_choice(
        &self,
        server: ServerId,
        person: &Participant,
        game: Game,
        level: Option<Level>,
    ) -> Result<()> {
        self.upsert_person(server, person)?;
        let sql = "UPDATE people SET last_game = ?1, last_level = ifnull(?2, iif(last_game = ?1, last_level, NULL))
                   WHERE server = ?3 AND person = ?4";
        self.run(sql, params![game, level, server, person.id]).map(drop)
    }

    /// Those who take challenges, the latest first, with the names that they had then.
    pub fn recent_opponents(&self, server: ServerId, person: PersonId) -> Result<Vec<Participant>> {
        let sql = "SELECT other.person, other.name, max(other.table_id) AS latest
                   FROM (SELECT table_id FROM seats WHERE server = ?1 AND person = ?2
                         ORDER BY table_id DESC LIMIT ?3)
                   JOIN seats AS other USING (table_id) LEFT JOIN people USING (server, person)
                   WHERE other.person != ?2 AND challenges IS NOT 0
                   GROUP BY other.person ORDER BY latest DESC";
        self.all(sql, params![server, person, RECENT_GAMES], values::participant)
    }
}
