//! The search's reading of each position of a game.

use rusqlite::{Row, params};

use crate::computer::{Mark, Reading, Readings, Score};
use crate::ids::TableId;
use crate::rules::{Game, History};
use crate::store::{Db, Result, values};
use crate::table::Table;

impl Db {
    /// Keeps the first reading of a position, since villagers may have spoken of it.
    pub fn insert_readings(&self, table: TableId, readings: &Readings) -> Result<()> {
        readings.iter().try_for_each(|(after, Reading { score, best, mark })| {
            let (best, is_fine) = (best.map(|it| it.to_string()), mark.map(|it| it == Mark::Fine));
            let sql = "INSERT OR IGNORE INTO readings VALUES (?, ?, ?, ?, ?)";
            self.run(sql, params![table, after, score.points(), best, is_fine]).map(drop)
        })
    }

    /// Whether the table's moves begin with those of `history`. It does not replay the game.
    pub fn has_played(&self, table: TableId, history: &History) -> Result<bool> {
        let sql = "SELECT moves FROM tables WHERE id = ?";
        let stored = self.first(sql, [table], |row| row.get::<_, String>(0))?;
        let moves = values::moves_text(history.played().iter().map(|played| played.mv));
        Ok(stored.is_some_and(|it| moves.is_empty() || (it + " ").starts_with(&(moves + " "))))
    }

    /// All of them, including those that a running game must not show.
    pub fn readings(&self, table: &Table) -> Result<Readings> {
        let sql = "SELECT after, score, best, is_fine FROM readings WHERE table_id = ?";
        Ok(self.all(sql, [table.id], |row| reading(row, table.game()))?.into_iter().collect())
    }

    /// The last reading, and how many moves had been played.
    pub fn latest_reading(&self, table: TableId, game: Game) -> Result<Option<(usize, Reading)>> {
        let sql = "SELECT after, score, best, is_fine FROM readings WHERE table_id = ? ORDER BY after DESC";
        self.first(sql, [table], |row| reading(row, game))
    }
}

fn reading(row: &Row, game: Game) -> rusqlite::Result<(usize, Reading)> {
    let (after, score, best, is_fine): (_, _, Option<String>, Option<bool>) = row.try_into()?;
    let best = best.and_then(|text| game.parse_move(&text).ok());
    let mark = is_fine.map(|is_fine| if is_fine { Mark::Fine } else { Mark::Mistake });
    Ok((after, Reading { score: Score::from_points(score), best, mark }))
}
