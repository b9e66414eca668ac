//! Opening the daily puzzle, and what a try at it changes.

use crate::club::attempt::{PuzzleId, Tried};
use crate::club::daily::{DailyAttempt, DailyScore, Day};
use crate::host::{Actor, Api, Result, Transaction};
use crate::place::Needs;
use crate::store::{DailyPost, Db};
use crate::time::Timestamp;

/// How a day's puzzle stands, for one person.
pub struct DailyResult {
    pub attempt: DailyAttempt,
    pub score: DailyScore,
    pub next_at: Timestamp,
}

impl Api {
    /// The day whose puzzle can be solved in this server.
    pub async fn today(&self) -> Result<Day> {
        let now = self.host.now();
        self.read(move |db, actor| Ok(db.today(actor.server(), now)?)).await
    }

    /// Opens today's puzzle in this channel, where the actor left it, unless they have solved it.
    pub async fn start_daily(&self) -> Result<DailyAttempt> {
        self.write(Needs::Nothing, |tx, actor| {
            let (server, today) = (actor.server(), tx.db.today(actor.server(), tx.now)?);
            let mut attempt = tx.db.daily_attempt(server, actor.id(), today)?;
            if attempt.streak.is_none() {
                attempt.channel = Some(actor.place.channel);
                tx.db.close_puzzles(server, actor.id())?;
                tx.db.save_daily_attempt(server, &actor.person, &attempt, tx.now)?;
            }
            Ok(attempt)
        })
        .await
    }

    pub async fn daily_result(&self, day: Day) -> Result<DailyResult> {
        self.read(move |db, actor| {
            let server = actor.server();
            Ok(DailyResult {
                attempt: db.daily_attempt(server, actor.id(), day)?,
                score: db.daily_score(server, day)?,
                next_at: day.next().start(&db.settings(server)?.time_zone),
            })
        })
        .await
    }

    pub async fn todays_post(&self) -> Result<Option<DailyPost>> {
        let today = self.today().await?;
        self.read(move |db, actor| Ok(db.daily_post(actor.server(), today)?)).await
    }
}

/// `None` once the day is over, or the actor has solved its puzzle.
pub(super) fn unsolved_daily(
    db: &Db,
    actor: &Actor,
    day: Day,
    now: Timestamp,
) -> Result<Option<DailyAttempt>> {
    if day != db.today(actor.server(), now)? {
        return Ok(None);
    }
    Ok(Some(db.daily_attempt(actor.server(), actor.id(), day)?).filter(|it| it.streak.is_none()))
}

impl Transaction<'_> {
    pub(super) fn save_daily_try(&self, actor: &Actor, day: Day, tried: &Tried) -> Result<()> {
        let server = actor.server();
        let mut attempt = self.db.daily_attempt(server, actor.id(), day)?;
        match tried {
            Tried::Illegal(..) => return Ok(()),
            Tried::Wrong(..) => attempt.tries += 1,
            Tried::Right(state) => attempt.moves = state.moves().collect(),
            Tried::Solved(state) => {
                self.store_absences()?;
                attempt.streak = Some(self.db.streak(server, actor.id(), day)? + 1);
                (attempt.moves, attempt.channel) = (state.moves().collect(), None);
            }
        }
        self.db.save_daily_attempt(server, &actor.person, &attempt, self.now)?;
        if attempt.streak.is_some() {
            self.db.add_solve(server, actor.id(), PuzzleId::Daily(day), day)?;
            self.queue_daily_edit(server, day)?;
        }
        Ok(())
    }
}
