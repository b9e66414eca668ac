//! What people have solved: their attempts at puzzles, their streaks and their totals.

use jiff::civil::Date;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Row, params};

use super::{Db, Result, values};
use crate::club::attempt::{Attempt, PuzzleId};
use crate::club::daily::{DailyAttempt, DailyScore, Day, Solver};
use crate::club::streak::{PuzzleStats, Streak};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::rules::Game;
use crate::table::Participant;
use crate::time::Timestamp;

pub(super) const BEST_OF_A_DAY: &str = "
    SELECT name, tries, streak FROM daily_attempts JOIN people USING (server, person)
    WHERE server = ? AND day = ? AND streak IS NOT NULL ORDER BY tries, solved_at LIMIT ?";
pub(super) const BEST_SOLVERS: &str = "
    SELECT name, puzzles_solved FROM people WHERE server = ? AND puzzles_solved > 0
    ORDER BY puzzles_solved DESC LIMIT ?";
const BEST_SOLVERS_SINCE: &str = "
    SELECT name, count(*) FROM solves INDEXED BY solves_by_day CROSS JOIN people USING (server, person)
    WHERE server = ? AND day >= ? GROUP BY person ORDER BY 2 DESC, person LIMIT ?";

impl ToSql for Day {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        i32::column_result(value).map(Self)
    }
}

fn daily_attempt(row: &Row) -> rusqlite::Result<DailyAttempt> {
    let day: Day = row.get("day")?;
    Ok(DailyAttempt {
        day,
        moves: values::moves(row, day.puzzle().game())?,
        tries: row.get("tries")?,
        channel: row.get("channel")?,
        streak: row.get("streak")?,
    })
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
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

    /// A person has one puzzle open at a time.
    pub fn save_attempt(
        &self,
        server: ServerId,
        person: &Participant,
        attempt: &Attempt,
    ) -> Result<()> {
        self.upsert_person(server, person)?;
        self.close_practice_puzzles(server, person.id)?;
        let moves = values::moves_text(attempt.moves.iter().copied());
        self.run(
            "REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?)",
            params![server, person.id, attempt.game, attempt.number, moves, attempt.channel],
        )
        .map(drop)
    }

    /// A new one if they have not begun.
    pub fn daily_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        day: Day,
    ) -> Result<DailyAttempt> {
        let sql = "SELECT * FROM daily_attempts WHERE server = ? AND person = ? AND day = ?";
        let attempt = self.first(sql, params![server, person, day], daily_attempt)?;
        Ok(attempt.unwrap_or(DailyAttempt::new(day)))
    }

    /// The one that they have open in a channel, unless it is from before that day.
    pub fn open_daily_attempt(
        &self,
        server: ServerId,
        person: PersonId,
        channel: ChannelId,
        since: Day,
    ) -> Result<Option<DailyAttempt>> {
        let sql = "SELECT * FROM daily_attempts
                   WHERE server = ? AND person = ? AND day >= ? AND channel = ?";
        self.first(sql, params![server, person, since, channel], daily_attempt)
    }

    /// A person has one puzzle open at a time, of either kind.
    pub fn close_puzzles(&self, server: ServerId, person: PersonId) -> Result<()> {
        self.close_practice_puzzles(server, person)?;
        self.close_daily_puzzle(server, person)
    }

    fn close_practice_puzzles(&self, server: ServerId, person: PersonId) -> Result<()> {
        let sql = "UPDATE attempts SET channel = NULL WHERE server = ? AND person = ?";
        self.run(sql, params![server, person]).map(drop)
    }

    pub fn close_daily_puzzle(&self, server: ServerId, person: PersonId) -> Result<()> {
        let sql = "UPDATE daily_attempts SET channel = NULL
                   WHERE server = ? AND person = ? AND channel IS NOT NULL";
        self.run(sql, params![server, person]).map(drop)
    }

    /// One that has been solved stays as it is.
    pub fn save_daily_attempt(
        &self,
        server: ServerId,
        person: &Participant,
        attempt: &DailyAttempt,
        now: Timestamp,
    ) -> Result<()> {
        let DailyAttempt { day, moves, tries, channel, streak } = attempt;
        let (moves, solved_at) = (values::moves_text(moves.iter().copied()), streak.map(|_| now));
        self.upsert_person(server, person)?;
        let sql = "INSERT INTO daily_attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                   ON CONFLICT DO UPDATE
                   SET moves = ?4, tries = ?5, channel = ?6, streak = ?7, solved_at = ?8
                   WHERE streak IS NULL";
        self.run(sql, params![server, person.id, day, moves, tries, channel, streak, solved_at])
            .map(drop)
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

    /// The streak that they can still add to.
    pub fn streak(&self, server: ServerId, person: PersonId, today: Day) -> Result<u32> {
        let sql = "SELECT streak, day FROM daily_attempts
                   WHERE server = ? AND person = ? AND day <= ? AND streak IS NOT NULL
                   ORDER BY day DESC";
        let last = self.first(sql, params![server, person, today], |row| {
            Ok(Streak { length: row.get(0)?, last_day: row.get(1)? })
        })?;
        let Some(streak) = last else { return Ok(0) };
        let zone = self.settings(server)?.time_zone;
        let absences = self.absences_after(server, streak.last_day.next().start(&zone))?;
        Ok(streak.length_on(today, &zone, &absences))
    }

    pub fn daily_score(&self, server: ServerId, day: Day) -> Result<DailyScore> {
        let sql = "SELECT count(*) FROM daily_attempts
                   WHERE server = ? AND day = ? AND streak IS NOT NULL";
        let solved_by = self.value(sql, params![server, day])?.unwrap_or(0);
        let best =
            self.all(BEST_OF_A_DAY, params![server, day, DailyScore::MOST_NAMED], |row| {
                let (name, tries, streak) = row.try_into()?;
                Ok(Solver { name, tries, streak })
            })?;
        Ok(DailyScore { solved_by, best })
    }

    pub fn puzzle_stats(
        &self,
        server: ServerId,
        person: PersonId,
        today: Day,
    ) -> Result<PuzzleStats> {
        let number = |sql| self.value(sql, params![server, person]).map(Option::unwrap_or_default);
        Ok(PuzzleStats {
            solved: number("SELECT puzzles_solved FROM people WHERE server = ? AND person = ?")?,
            streak: self.streak(server, person, today)?,
            best_streak: number(
                "SELECT max(streak) FROM daily_attempts WHERE server = ? AND person = ?",
            )?,
        })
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
