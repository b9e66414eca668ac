//! How far each person has come through the puzzles, and how many they have solved.

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::{Result, values};
use crate::club::daily::Day;
use crate::club::puzzles::PuzzleSet;
use crate::club::puzzles::attempt::Attempt;
use crate::club::solving::PuzzleId;
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::rules::Game;
use crate::store::Db;
use crate::table::Participant;

pub(super) const BEST_SOLVERS: &str = "
    SELECT name, puzzles_solved FROM people WHERE server = ? AND puzzles_solved > 0
    ORDER BY puzzles_solved DESC LIMIT ?";
const BEST_SOLVERS_SINCE: &str = "
    SELECT name, count(*) FROM solves INDEXED BY solves_by_day CROSS JOIN people USING (server, person)
    WHERE server = ? AND day >= ? GROUP BY person ORDER BY 2 DESC, person LIMIT ?";

pub fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let game = row.get("game")?;
    let (number, channel) = (row.get("number")?, row.get("channel")?);
    Ok(Attempt { game, number, moves: values::moves(row, game)?, channel })
}

impl Db {
    pub fn attempt(
        &self,
        server: ServerId,
        person: PersonId,
        game: Game,
    ) -> Result<Option<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE server = ? AND person = ? AND game = ?";
        self.first(sql, params![server, person, game], attempt)
    }

    pub fn open_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        channel: ChannelId,
    ) -> Result<Option<Attempt>> {
        let sql = "SELECT * FROM attempts WHERE server = ? AND person = ? AND channel = ?";
        self.first(sql, params![server, person, channel], attempt)
    }

    /// Also closes the person's other puzzles, since only one is open at a time.
    pub fn save_attempt(
        &self,
        server: ServerId,
        person: &Participant,
        attempt: &Attempt,
    ) -> Result<()> {
        self.upsert_person(server, person)?;
        self.close_puzzles(server, person.id)?;
        let moves = values::moves_text(attempt.moves.iter().copied());
        self.run(
            "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?)",
            params![server, person.id, attempt.game, attempt.number, moves, attempt.channel],
        )
        .map(drop)
    }

    pub fn close_puzzles(&self, server: ServerId, person: PersonId) -> Result<()> {
        let sql = "UPDATE attempts SET channel = NULL WHERE server = ? AND person = ?";
        self.run(sql, params![server, person]).map(drop)
    }

    /// Where the person left off in a set that they are not on.
    pub fn puzzle_place(
        &self,
        server: ServerId,
        person: PersonId,
        game: Game,
        set: PuzzleSet,
    ) -> Result<Option<usize>> {
        let sql = "SELECT number FROM puzzle_places WHERE server = ? AND person = ? AND game = ? AND grade = ?";
        self.value(sql, params![server, person, game, set.id()])
    }

    pub fn save_puzzle_place(
        &self,
        server: ServerId,
        person: &Participant,
        place: &Attempt,
    ) -> Result<()> {
        self.upsert_person(server, person)?;
        let sql = "REPLACE INTO puzzle_places VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![server, person.id, place.game, place.set().id(), place.number])
            .map(drop)
    }

    pub fn add_shown_answer(&self, server: ServerId, person: PersonId, of: &Attempt) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO shown_answers VALUES (?, ?, ?, ?)";
        self.run(sql, params![server, person, of.game, of.index()]).map(drop)
    }

    pub fn was_answer_shown(
        &self,
        server: ServerId,
        person: PersonId,
        of: &Attempt,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM shown_answers WHERE server = ? AND person = ? AND game = ? AND number = ?";
        self.exists(sql, params![server, person, of.game, of.index()])
    }

    /// Counts a puzzle, unless they have solved it before.
    pub fn add_solve(
        &self,
        server: ServerId,
        person: PersonId,
        puzzle: PuzzleId,
        today: Day,
    ) -> Result<()> {
        let (kind, number) = match puzzle.first_round() {
            PuzzleId::Practice { game, number } => (game.id(), number as i64),
            PuzzleId::Daily(day) => ("daily", day.0.into()),
        };
        let sql = "INSERT OR IGNORE INTO solves VALUES (?, ?, ?, ?, ?)";
        let added = self.run(sql, params![server, person, kind, number, today])?;
        let sql = "UPDATE people SET puzzles_solved = puzzles_solved + ?
                   WHERE server = ? AND person = ?";
        self.run(sql, params![added, server, person]).map(drop)
    }

    /// Names, with how many puzzles each has solved from that date on, or ever.
    pub fn best_solvers(
        &self,
        server: ServerId,
        since: Option<Date>,
        most: usize,
    ) -> Result<Vec<(String, u32)>> {
        match since.map(Day::from) {
            Some(day) => {
                self.all(BEST_SOLVERS_SINCE, params![server, day, most], |it| it.try_into())
            }
            None => self.all(BEST_SOLVERS, params![server, most], |it| it.try_into()),
        }
    }
}
