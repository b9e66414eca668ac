//! Working through a game's puzzles.

use super::moves::read_moves;
use crate::club::attempt::{Attempt, Tried};
use crate::club::puzzles::Grade;
use crate::host::{Actor, Api, Refusal, Result};
use crate::place::Needs;
use crate::rules::{Game, Move};
use crate::store::Db;

impl Api {
    /// Opens the actor's current puzzle in this channel, from its start.
    /// With no `game` it is the server's default, or if that has no puzzles the first that has.
    pub async fn start_puzzle(&self, game: Option<Game>, grade: Option<Grade>) -> Result<Attempt> {
        self.write(Needs::Nothing, move |tx, actor| {
            let game = match game {
                Some(game) => Attempt::games().find(|&it| it == game),
                None => {
                    let default = tx.db.settings(actor.server())?.game;
                    Attempt::games().find(|&it| it == default).or(Attempt::games().next())
                }
            };
            let game = game.ok_or(Refusal::NoPuzzles)?;
            let current = tx.db.attempt(actor.server(), actor.id(), game)?;
            let current = current.unwrap_or(Attempt::first(game));
            let current = grade.map_or(current.clone(), |grade| current.at_grade(grade));
            let channel = Some(actor.place.channel);
            let attempt = Attempt { moves: Vec::new(), channel, ..current };
            tx.db.save_attempt(actor.server(), &actor.person, &attempt)?;
            Ok(attempt)
        })
        .await
    }

    /// The puzzle that the actor has open here, unless they are also playing a game here.
    pub async fn active_puzzle(&self) -> Result<Option<Attempt>> {
        self.read(|db, actor| {
            let channel = actor.place.channel;
            let Some(attempt) = db.open_attempt(actor.server(), actor.id(), channel)? else {
                return Ok(None);
            };
            let holders = db.running_header(channel)?.map(|it| db.holders(it.id)).transpose()?;
            let is_playing = holders.is_some_and(|holders| holders.seat_of(actor.id()).is_some());
            Ok((!is_playing).then_some(attempt))
        })
        .await
    }

    /// The actor's progress in this puzzle, if it is still their current one.
    pub async fn puzzle(&self, game: Game, number: usize) -> Result<Attempt> {
        self.read(move |db, actor| current_attempt(db, actor, game, number)).await
    }

    /// Judges moves, and saves the progress. Returns this puzzle's attempt as it now stands.
    pub async fn try_puzzle(&self, attempt: Attempt, moves: Vec<Move>) -> Result<(Attempt, Tried)> {
        let judged = attempt.clone();
        let tried = self.judge(move || judged.judge(&moves)).await?;
        let tried = tried.ok_or(Refusal::PuzzleGone)?;
        self.write(Needs::Nothing, move |tx, actor| {
            if current_attempt(tx.db, actor, attempt.game, attempt.number)?.moves != attempt.moves {
                return Err(Refusal::PuzzleGone.into());
            }
            let mut attempt = attempt;
            match &tried {
                Tried::Illegal(..) | Tried::Wrong(..) => {}
                Tried::Right(state) => {
                    attempt.moves = state.moves().collect();
                    tx.db.save_attempt(actor.server(), &actor.person, &attempt)?;
                }
                Tried::Solved(_) => {
                    tx.db.save_attempt(actor.server(), &actor.person, &attempt.next())?;
                }
            }
            Ok((attempt, tried))
        })
        .await
    }

    pub async fn try_puzzle_by_text(
        &self,
        attempt: Attempt,
        text: &str,
    ) -> Result<(Attempt, Tried)> {
        let (puzzle, state) = attempt.line().ok_or(Refusal::PuzzleGone)?;
        self.try_puzzle(attempt, read_moves(&state, text, puzzle.is_flipped())?).await
    }

    /// Moves on to the next puzzle. Returns the attempt that was given up, and its right move.
    pub async fn give_up_puzzle(&self, game: Game, number: usize) -> Result<(Attempt, Move)> {
        let attempt = self.puzzle(game, number).await?;
        let judged = attempt.clone();
        let answer = self.judge(move || judged.right_move()).await?;
        let answer = answer.ok_or(Refusal::PuzzleGone)?;
        self.write(Needs::Nothing, move |tx, actor| {
            tx.db.save_attempt(actor.server(), &actor.person, &attempt.next())?;
            Ok((attempt, answer))
        })
        .await
    }
}

fn current_attempt(db: &Db, actor: &Actor, game: Game, number: usize) -> Result<Attempt> {
    let attempt = db.attempt(actor.server(), actor.id(), game)?;
    Ok(attempt.filter(|attempt| attempt.number == number).ok_or(Refusal::PuzzleGone)?)
}
