//! Study boards: what each is of, its turning points, and the moves tried on it.

use rusqlite::{Row, params};

use super::{Db, Result, values};
use crate::club::studies::{SideLine, Study, Subject};
use crate::computer::{Line, Score, TurningPoint};
use crate::ids::{PersonId, ServerId, StudyId};
use crate::record::Record;
use crate::rules::Game;
use crate::table::Participant;
use crate::time::Timestamp;

/// How many studies are kept for each person. Older ones are deleted.
const STUDIES_KEPT: usize = 10;

fn turning_point(row: &Row, game: Game) -> rusqlite::Result<TurningPoint> {
    let line = |moves, score| {
        let score = Score::from_points(row.get(score)?);
        Ok::<_, rusqlite::Error>(Line { moves: values::moves_in(row, moves, game)?, score })
    };
    Ok(TurningPoint {
        index: row.get("after")?,
        played: line("played", "played_score")?,
        better: line("better", "better_score")?,
    })
}

/// `None` if the record does not parse. It was pasted, so that does not count as damage.
fn recorded(text: &str) -> Option<Subject> {
    Record::parse(text).ok().map(|(record, state)| Subject::record(record, state))
}

impl Db {
    pub fn insert_study(
        &self,
        server: ServerId,
        person: &Participant,
        subject: &Subject,
        turning_points: &[TurningPoint],
        now: Timestamp,
    ) -> Result<StudyId> {
        let (table, record) = match subject {
            Subject::Table(table) => (Some(table.id), None),
            Subject::Record(recorded) => (None, Some(recorded.0.to_string())),
        };
        self.upsert_person(server, person)?;
        self.run(
            "INSERT INTO studies (server, person, opened_at, game, table_id, record)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![server, person.id, now, subject.state().history().game(), table, record],
        )?;
        let id = StudyId(self.inserted_id());
        for TurningPoint { index, played, better } in turning_points {
            let moves = |line: &Line| values::moves_text(line.moves.iter().copied());
            self.run(
                "INSERT INTO turning_points VALUES (?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    index,
                    moves(played),
                    played.score.points(),
                    moves(better),
                    better.score.points()
                ],
            )?;
        }
        self.run(
            "DELETE FROM studies WHERE id IN (
                 SELECT id FROM studies WHERE server = ? AND person = ?
                 ORDER BY id DESC LIMIT -1 OFFSET ?)",
            params![server, person.id, STUDIES_KEPT],
        )?;
        Ok(id)
    }

    /// `None` too if it is someone else's.
    pub fn study(&self, server: ServerId, person: PersonId, id: StudyId) -> Result<Option<Study>> {
        let sql = "SELECT * FROM studies WHERE id = ? AND server = ? AND person = ?";
        let found = self.first(sql, params![id, server, person], |row| {
            let game = row.get("game")?;
            let side_line = SideLine { fork: row.get("fork")?, moves: values::moves(row, game)? };
            let record = row.get_ref("record")?.as_str_or_null()?.and_then(recorded);
            Ok((
                game,
                row.get::<_, Option<_>>("table_id")?,
                record,
                side_line,
                row.get("is_flipped")?,
            ))
        })?;
        let Some((game, table, record, side_line, is_flipped)) = found else { return Ok(None) };
        let table = table.map(|table| self.table(table)).transpose()?.flatten();
        let subject = record.or(table.map(|table| Subject::Table(Box::new(table))));
        let sql = "SELECT * FROM turning_points WHERE study = ? ORDER BY after";
        let turning_points = self.all(sql, [id], |row| turning_point(row, game))?;
        Ok(subject.map(|subject| Study { subject, side_line, is_flipped, turning_points }))
    }

    pub fn save_side_line(&self, id: StudyId, line: &SideLine) -> Result<()> {
        let moves = values::moves_text(line.moves.iter().copied());
        let sql = "UPDATE studies SET fork = ?, moves = ? WHERE id = ?";
        self.run(sql, params![line.fork, moves, id]).map(drop)
    }

    pub fn flip_study(&self, id: StudyId) -> Result<()> {
        self.run("UPDATE studies SET is_flipped = NOT is_flipped WHERE id = ?", [id]).map(drop)
    }

    pub fn delete_studies_opened_before(&self, time: Timestamp) -> Result<()> {
        self.run("DELETE FROM studies WHERE opened_at < ?", [time]).map(drop)
    }
}
