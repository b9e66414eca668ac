//! Working through a game's puzzles, and trying a move in any puzzle.

use super::move_text::read_moves;
use super::{Actor, Result, hooks};
use crate::app::{Api, Transaction};
use crate::club::puzzles::attempt::Attempt;
use crate::club::puzzles::{self, Goal, Grade, PuzzleSet};
use crate::club::solving::{Progress, PuzzleId, Tried};
use crate::computer::{self, Hint};
use crate::place::Needs;
use crate::rules::{Game, GameState, Move};
use crate::store::Db;

#[derive(Debug)]
pub enum PuzzleRefusal {
    NoneForThisGame(Goal),
    /// The puzzle has been solved, given up or replaced since it was shown.
    Gone,
    /// Its day is over, but those who opened it may still finish it.
    StillOpen,
}

pub enum Solution {
    /// The whole winning line, with its reason.
    Win(Box<Hint>),
    /// The stones to place, in order.
    Chain(Vec<Move>),
}

impl Solution {
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::Win(hint) => &hint.line.moves,
            Self::Chain(moves) => moves,
        }
    }
}

impl Api {
    /// Opens the actor's current puzzle in this channel, from its start. With no `game`, uses
    /// the server's default, or if that has no puzzles the first game that has.
    pub async fn start_puzzle(
        &self,
        game: Option<Game>,
        goal: Option<Goal>,
        grade: Option<Grade>,
    ) -> Result<Attempt> {
        self.write(Needs::Nothing, move |tx, actor| {
            let wanted = goal.unwrap_or(Goal::Win);
            let games = || Attempt::games_with(wanted);
            let game = match game {
                Some(game) => games().find(|&it| it == game),
                None => {
                    let default = tx.db.settings(actor.server())?.game;
                    games().find(|&it| it == default).or(games().next())
                }
            };
            let game = game.ok_or(PuzzleRefusal::NoneForThisGame(wanted))?;
            let current = tx.db.attempt(actor.server(), actor.id(), game)?;
            let mut current = current.unwrap_or(Attempt::new(game, 0));
            let was = current.set();
            let goal = goal.unwrap_or(was.goal);
            let grade = grade.unwrap_or(if goal == was.goal { was.grade } else { Grade::Easy });
            if (PuzzleSet { goal, grade }) != was {
                current = tx.change_set(actor, &current, PuzzleSet { goal, grade })?;
            }
            let channel = Some(actor.place.channel);
            let attempt = Attempt { moves: Vec::new(), channel, ..current };
            tx.on_puzzle_opened(actor)?;
            tx.db.save_attempt(actor.server(), &actor.person, &attempt)?;
            Ok(attempt)
        })
        .await
    }

    /// The puzzle that the actor has open here, unless they are playing a game here.
    pub async fn active_puzzle(&self) -> Result<Option<Progress>> {
        let now = self.app.now();
        self.read(move |db, actor| match db.running_header(actor.place.channel)? {
            Some(game) if db.holders(game.id)?.seat_of(actor.id()).is_some() => Ok(None),
            game => hooks::open_puzzle(db, actor, now, game.is_some()),
        })
        .await
    }

    /// The actor's progress in this puzzle, if it is still theirs to solve.
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Progress> {
        let now = self.app.now();
        self.read(move |db, actor| hooks::progress_in(db, actor, id, now)).await
    }

    /// Judges moves, and saves what came of them. Returns the progress as it now stands.
    pub async fn try_puzzle(
        &self,
        mut progress: Progress,
        moves: Vec<Move>,
    ) -> Result<(Progress, Tried)> {
        let judged = progress.clone();
        let tried = self.judge(move || judged.judge(&moves)).await?;
        let tried = tried.ok_or(PuzzleRefusal::Gone)?;
        self.write(Needs::Nothing, move |tx, actor| {
            if hooks::progress_in(tx.db, actor, progress.id, tx.now)? != progress {
                return Err(PuzzleRefusal::Gone.into());
            }
            tx.on_puzzle_tried(actor, progress.id, &tried)?;
            if let Tried::Right(state) = &tried {
                progress.moves = state.moves().collect();
            }
            Ok((progress, tried))
        })
        .await
    }

    pub async fn try_puzzle_by_text(
        &self,
        progress: Progress,
        text: &str,
    ) -> Result<(Progress, Tried)> {
        let (puzzle, state) = progress.line().ok_or(PuzzleRefusal::Gone)?;
        self.try_puzzle(progress, read_moves(&state, text, puzzle.is_flipped())?).await
    }

    /// Moves on to the next puzzle, and returns the answer to this one.
    pub async fn give_up_puzzle(&self, game: Game, number: usize) -> Result<Solution> {
        let answer = self.solution(PuzzleId::Practice { game, number }).await?;
        self.write(Needs::Nothing, move |tx, actor| {
            let attempt = current_attempt(tx.db, actor, game, number)?;
            tx.db.add_shown_answer(actor.server(), actor.id(), &attempt)?;
            tx.db.save_attempt(actor.server(), &actor.person, &tx.next_puzzle(actor, &attempt)?)?;
            Ok(answer)
        })
        .await
    }

    pub async fn was_answer_shown(&self, game: Game, number: usize) -> Result<bool> {
        let puzzle = Attempt::new(game, number);
        self.read(move |db, it| Ok(db.was_answer_shown(it.server(), it.id(), &puzzle)?)).await
    }

    /// The answer to a puzzle that the actor has given up, or to an earlier day's.
    pub async fn past_answer(&self, id: PuzzleId) -> Result<Solution> {
        let is_past = match id {
            PuzzleId::Practice { game, number } => self.was_answer_shown(game, number).await?,
            PuzzleId::Daily(day) => day < self.today().await?,
        };
        let now = self.app.now();
        if self.read(move |db, actor| hooks::is_in_extra_time(db, actor, id, now)).await? {
            return Err(PuzzleRefusal::StillOpen.into());
        }
        if is_past { self.solution(id).await } else { Err(PuzzleRefusal::Gone.into()) }
    }

    async fn solution(&self, id: PuzzleId) -> Result<Solution> {
        let puzzle = id.puzzle().ok_or(PuzzleRefusal::Gone)?;
        let solve = move || {
            let (start, moves) = (GameState::new(puzzle.position), puzzles::solution(puzzle));
            match puzzle.goal() {
                Goal::Win => computer::explain_win(start.history(), moves)
                    .map(|it| Solution::Win(Box::new(it))),
                Goal::Place => Some(Solution::Chain(moves)),
            }
        };
        Ok(self.judge(solve).await?.ok_or(PuzzleRefusal::Gone)?)
    }
}

impl Transaction<'_> {
    pub fn save_try(&self, actor: &Actor, game: Game, number: usize, tried: &Tried) -> Result<()> {
        let (server, attempt) = (actor.server(), current_attempt(self.db, actor, game, number)?);
        let attempt = match tried {
            Tried::Illegal(..) | Tried::Wrong(..) => return Ok(()),
            Tried::Right(state) => Attempt { moves: state.moves().collect(), ..attempt },
            Tried::Solved(_) => {
                let (id, today) =
                    (PuzzleId::Practice { game, number }, self.db.today(server, self.now)?);
                if !self.db.was_answer_shown(server, actor.id(), &attempt)? {
                    self.db.add_solve(server, actor.id(), id, today)?;
                }
                self.next_puzzle(actor, &attempt)?
            }
        };
        Ok(self.db.save_attempt(server, &actor.person, &attempt)?)
    }

    /// After a set's last puzzle comes the next set, and the finished one starts again.
    fn next_puzzle(&self, actor: &Actor, done: &Attempt) -> Result<Attempt> {
        let next = done.next();
        if next.set() == done.set() {
            return Ok(next);
        }
        self.change_set(actor, &Attempt::first_of(done.game, done.set()), next.set())
    }

    /// Keeps `left` as the place in its set, and returns the place in `set`.
    fn change_set(&self, actor: &Actor, left: &Attempt, set: PuzzleSet) -> Result<Attempt> {
        self.db.save_puzzle_place(actor.server(), &actor.person, left)?;
        let place = self.db.puzzle_place(actor.server(), actor.id(), left.game, set)?;
        Ok(place.map_or(Attempt::first_of(left.game, set), |it| Attempt::new(left.game, it)))
    }
}

pub(super) fn current_attempt(
    db: &Db,
    actor: &Actor,
    game: Game,
    number: usize,
) -> Result<Attempt> {
    let attempt = db.attempt(actor.server(), actor.id(), game)?;
    Ok(attempt.filter(|attempt| attempt.number == number).ok_or(PuzzleRefusal::Gone)?)
}
