//! The daily puzzle: opening it, and what a try at it changes.

pub mod post;

use crate::app::puzzles::PuzzleRefusal;
use crate::app::{Actor, Api, Result, Transaction};
use crate::club::daily::{DailyAttempt, DailyScore, Day, EXTRA_TIME};
use crate::club::solving::{Progress, PuzzleId, Tried};
use crate::ids::{PersonId, ServerId};
use crate::place::Needs;
use crate::rules::{GameState, View};
use crate::store::Db;
use crate::time::Timestamp;

/// One person's result in a day's puzzle, and the server's score.
pub struct DailyResult {
    pub attempt: DailyAttempt,
    pub score: DailyScore,
    pub next_at: Timestamp,
}

impl Api {
    /// The day whose puzzle can be solved in this server.
    pub async fn today(&self) -> Result<Day> {
        let now = self.app.now();
        self.read(move |db, actor| Ok(db.today(actor.server(), now)?)).await
    }

    /// Opens a puzzle in this channel, where the actor left it, unless they have solved it.
    /// That is yesterday's if they may still finish it and have not `asked` for today's.
    pub async fn start_daily(&self, asked: Option<Day>) -> Result<DailyAttempt> {
        self.write(Needs::Nothing, move |tx, actor| {
            let (server, today) = (actor.server(), tx.db.today(actor.server(), tx.now)?);
            let mut attempt = match in_extra_time(tx.db, actor, tx.now)? {
                Some(attempt) if asked != Some(today) => attempt,
                _ => tx.db.daily_attempt(server, actor.id(), today)?,
            };
            if attempt.streak.is_none() {
                attempt.channel = Some(actor.place.channel);
                tx.on_puzzle_opened(actor)?;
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
}

/// Yesterday, for as long as its puzzle may still be finished.
pub(super) fn day_in_extra_time(db: &Db, server: ServerId, now: Timestamp) -> Result<Option<Day>> {
    let today = db.today(server, now)?;
    let midnight = today.start(&db.settings(server)?.time_zone);
    Ok((midnight..midnight + EXTRA_TIME).contains(&now).then_some(today.previous()))
}

/// Yesterday's puzzle, if the actor opened it and may still finish it.
fn in_extra_time(db: &Db, actor: &Actor, now: Timestamp) -> Result<Option<DailyAttempt>> {
    let Some(day) = day_in_extra_time(db, actor.server(), now)? else { return Ok(None) };
    Ok(db.begun_daily_attempt(actor.server(), actor.id(), day)?.filter(|it| it.streak.is_none()))
}

/// The puzzles that the actor may still solve.
fn solvable(
    db: &Db,
    actor: &Actor,
    now: Timestamp,
) -> Result<impl Iterator<Item = DailyAttempt> + use<>> {
    let todays = db.daily_attempt(actor.server(), actor.id(), db.today(actor.server(), now)?)?;
    Ok(Some(todays)
        .filter(|it| it.streak.is_none())
        .into_iter()
        .chain(in_extra_time(db, actor, now)?))
}

/// The daily puzzle that the actor has open in this channel. If no game runs here, yesterday's
/// counts too, so that a move just after midnight is told that the day is over.
pub(super) fn open_here(
    db: &Db,
    actor: &Actor,
    now: Timestamp,
    has_game: bool,
) -> Result<Option<Progress>> {
    let today = db.today(actor.server(), now)?;
    let open =
        db.open_daily_attempt(actor.server(), actor.id(), actor.place.channel, today.previous())?;
    Ok(match open {
        Some(it) if has_game && it.day < today && in_extra_time(db, actor, now)?.is_none() => None,
        open => open.map(Progress::from),
    })
}

/// Refuses a day that is over, or whose puzzle the actor has solved.
pub(super) fn unsolved(db: &Db, actor: &Actor, day: Day, now: Timestamp) -> Result<DailyAttempt> {
    Ok(solvable(db, actor, now)?.find(|it| it.day == day).ok_or(PuzzleRefusal::Gone)?)
}

/// Whether `view` is the start or the actor's current position in a puzzle that they may still solve.
pub(super) fn is_unsolved_at(db: &Db, actor: &Actor, view: &View, now: Timestamp) -> Result<bool> {
    let stands_there =
        |(_, state): (_, GameState)| [state.start().view(), state.position().view()].contains(view);
    Ok(solvable(db, actor, now)?.any(|it| Progress::from(it).line().is_some_and(stands_there)))
}

impl Transaction<'_> {
    pub fn save_daily_try(&self, actor: &Actor, day: Day, tried: &Tried) -> Result<()> {
        let server = actor.server();
        let mut attempt = self.db.daily_attempt(server, actor.id(), day)?;
        match tried {
            Tried::Illegal(..) => return Ok(()),
            Tried::Wrong(..) => attempt.tries += 1,
            Tried::Right(state) => attempt.moves = state.moves().collect(),
            Tried::Solved(state) => {
                self.report_long_outages()?;
                attempt.streak = Some(self.db.streak(server, actor.id(), day)? + 1);
                (attempt.moves, attempt.channel) = (state.moves().collect(), None);
            }
        }
        self.db.save_daily_attempt(server, &actor.person, &attempt, self.now)?;
        if let Some(streak) = attempt.streak {
            // In the extra hour, the next day's may have been solved first.
            if self.db.set_streak(server, actor.id(), day.next(), streak + 1)? {
                self.queue_daily_edit(server, day.next())?;
            }
            self.db.add_solve(server, actor.id(), PuzzleId::Daily(day), day)?;
            self.queue_daily_edit(server, day)?;
        }
        Ok(())
    }

    /// Erases a batch of a person's daily attempts, and edits their name out of those posts.
    /// True once none is left.
    pub fn forget_some_days(&self, server: ServerId, person: PersonId) -> Result<bool> {
        let days = self.db.forget_some_days(server, person)?;
        for &(day, _) in days.iter().filter(|&&(_, was_solved)| was_solved) {
            self.queue_daily_edit(server, day)?;
            self.db.hurry_daily_edit(server, day)?;
        }
        Ok(days.is_empty())
    }
}
