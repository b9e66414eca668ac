//! `/puzzle`: a forced win to find, in private.

use super::moves;
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Refusal, Result, refuse};
use crate::chat::show::{self, keys, scene};
use crate::club::attempt::Attempt;
use crate::club::puzzles::{self, Grade, Judgement, Puzzle};
use crate::host::{Priority, Transaction};
use crate::narrator::{self, Pick, Tap};
use crate::picture::{Scene, Wish};
use crate::platform::{Answer, Interaction, Message, Style};
use crate::rules::{Game, GameState, Illegal, Move, Seat, View};
use crate::store::Db;
use crate::words::say;

const GRADES: [(Grade, &str); 3] =
    [(Grade::Easy, "easy"), (Grade::Medium, "medium"), (Grade::Hard, "hard")];

fn has_puzzles(game: &Game) -> bool {
    !puzzles::of(*game).is_empty()
}

fn gone() -> Refusal {
    refuse!("no-puzzle-gone")
}

/// The puzzle that this person's `/move` answers. A game of theirs at this table comes first.
pub fn takes_moves(db: &Db, asked: &Interaction) -> Result<Option<Attempt>> {
    let (place, person) = (asked.place, asked.person.id);
    let Some(attempt) = db.open_attempt(place.server, person, place.channel)? else {
        return Ok(None);
    };
    let is_playing =
        db.running_table(place.channel)?.is_some_and(|table| table.seat_of(person).is_some());
    Ok((!is_playing).then_some(attempt))
}

pub async fn puzzle(ctx: &CommandContext, game: Option<Game>) -> Result<Answer> {
    let message = ctx.write(move |tx, asked| {
        let game = game.map_or_else(|| asked.game(tx.db), Ok)?;
        let any =
            || Game::ALL.into_iter().find(has_puzzles).filter(|_| asked.text("game").is_none());
        let game = Some(game).filter(has_puzzles).or_else(any).ok_or_else(|| {
            Refusal::new(|language| {
                let games = Game::ALL
                    .into_iter()
                    .filter(has_puzzles)
                    .map(|game| narrator::game_name(language, game));
                say!(
                    language,
                    "no-puzzles",
                    games = show::some_of(language, games, Game::ALL.len())
                )
            })
        })?;
        let reached = tx
            .db
            .attempt(asked.place.server, asked.person.id, game)?
            .unwrap_or(Attempt::first(game));
        let grade = asked.choice("grade", |id| GRADES.into_iter().find(|(_, name)| *name == id))?;
        let reached = grade.map_or(reached.clone(), |(grade, _)| reached.at_grade(grade));
        let attempt = Attempt { moves: Vec::new(), channel: Some(asked.place.channel), ..reached };
        tx.db.save_attempt(asked.place.server, &asked.player(), &attempt)?;
        pose(tx.db, asked, &attempt, String::new(), None)
    });
    Ok(ctx.privately(message.await?))
}

fn pictured(
    db: &Db,
    asked: &Interaction,
    text: String,
    state: &GameState,
    dress: impl FnOnce(Scene) -> Scene,
) -> Result<Message> {
    let scene = scene::exercise(
        asked.language,
        state.history(),
        &asked.person.name,
        moves::look(db, asked)?,
    );
    Ok(Message::new(text).with_file(scene::file(
        asked.language,
        "puzzle.png".to_owned(),
        state.history(),
        dress(scene),
    )))
}

fn pose(
    db: &Db,
    asked: &Interaction,
    attempt: &Attempt,
    before: String,
    pick: Option<Pick>,
) -> Result<Message> {
    let (language, game, number) = (asked.language, attempt.game, attempt.number);
    let (puzzle, state) = attempt.line().ok_or_else(gone)?;
    let (_, grade) =
        GRADES.into_iter().find(|&(grade, _)| grade == puzzle.grade).ok_or_else(gone)?;
    let side = state.history().view().to_move().ok_or_else(gone)?;
    let side = format!(
        "{} {}",
        narrator::side_emoji(game, side),
        narrator::side_name(language, game, side)
    );
    let pad = narrator::pad(language, state.history().view(), pick);
    let text = show::lines([
        show::aside(&say!(
            language,
            "puzzle-heading",
            game = narrator::game_name(language, game),
            number = number + 1,
            grade = grade
        )),
        before,
        say!(
            language,
            "puzzle-goal",
            side = side,
            turns = puzzle.turns,
            task = narrator::task(language, state.history())
        ),
        show::aside(&if pick.is_some() {
            pad.prompt.clone()
        } else {
            say!(language, "puzzle-how")
        }),
    ]);
    let rows =
        keys::rows(&pad, |tap| Press::Puzzle { game, number, moves: attempt.moves.len(), tap });
    let message = Message {
        rows,
        ..pictured(db, asked, text, &state, |scene| Scene { marks: pad.marks, ..scene })?
    };
    let other = match pick {
        Some(_) => Press::Puzzle { game, number, moves: attempt.moves.len(), tap: String::new() }
            .button(say!(language, "button-go-back"), Style::Plain),
        None => Press::ShowAnswer { game, number }
            .button(say!(language, "button-show-answer"), Style::Plain),
    };
    Ok(keys::squeeze_in(message, other))
}

fn pass(
    tx: &Transaction,
    asked: &Interaction,
    attempt: &Attempt,
    message: Message,
) -> Result<Message> {
    tx.db.save_attempt(asked.place.server, &asked.player(), &attempt.next())?;
    let next = Press::NextPuzzle { game: attempt.game }
        .button(say!(asked.language, "button-next-puzzle"), Style::Success);
    Ok(message.with_buttons([next]))
}

/// What came of the moves that someone tried.
enum Tried {
    Illegal(View, Illegal),
    Wrong(View, Move),
    Solved(GameState),
    /// The line so far, which ends in the defender's reply if it has made one.
    Right(GameState),
}

fn judge(puzzle: &Puzzle, mut state: GameState, moves: &[Move]) -> Tried {
    for &mv in moves {
        let view = *state.history().view();
        if let Err(illegal) = state.history().check(mv).and_then(|()| state.push(mv)) {
            return Tried::Illegal(view, illegal);
        }
        match puzzles::judge(puzzle, state.history()) {
            Judgement::Wrong => return Tried::Wrong(view, mv),
            Judgement::Solved => return Tried::Solved(state),
            Judgement::Continue(reply) => reply.into_iter().for_each(|mv| _ = state.push(mv)),
        }
    }
    Tried::Right(state)
}

async fn try_moves(ctx: &CommandContext, attempt: Attempt, moves: Vec<Move>) -> Result<Answer> {
    let (puzzle, state) = attempt.line().ok_or_else(gone)?;
    let tried = ctx.compute(Priority::Move, move || judge(puzzle, state, &moves)).await?;
    let message = ctx.write(move |tx, asked| {
        let (language, db) = (asked.language, tx.db);
        if reached(db, asked, attempt.game, attempt.number)?.moves != attempt.moves {
            return Err(gone());
        }
        let (attempt, words) = match tried {
            Tried::Illegal(view, illegal) => {
                (attempt, format!("❌ {}", narrator::illegal(language, &view, &illegal)))
            }
            Tried::Wrong(view, mv) => (
                attempt,
                say!(language, "puzzle-wrong", mv = narrator::move_label(language, &view, mv)),
            ),
            Tried::Solved(state) => {
                let solved =
                    pictured(db, asked, say!(language, "puzzle-solved"), &state, |scene| scene)?;
                return pass(tx, asked, &attempt, solved);
            }
            Tried::Right(state) => {
                let attempt = Attempt { moves: state.moves().collect(), ..attempt };
                db.save_attempt(asked.place.server, &asked.player(), &attempt)?;
                let replied = state
                    .history()
                    .played()
                    .last()
                    .is_some_and(|played| played.seat == Seat::Second);
                let reply = replied.then(|| {
                    narrator::happened(language, state.history(), &say!(language, "the-elder"))
                });
                (attempt, show::lines([say!(language, "puzzle-right"), reply.unwrap_or_default()]))
            }
        };
        pose(db, asked, &attempt, words, None)
    });
    Ok(ctx.privately(message.await?))
}

pub async fn answer_typed(ctx: &CommandContext, attempt: Attempt) -> Result<Answer> {
    let (_, state) = attempt.line().ok_or_else(gone)?;
    let moves = moves::read(&state, ctx.text("move").unwrap_or_default())?;
    try_moves(ctx, attempt, moves).await
}

fn reached(db: &Db, asked: &Interaction, game: Game, number: usize) -> Result<Attempt> {
    db.attempt(asked.place.server, asked.person.id, game)?
        .filter(|attempt| attempt.number == number)
        .ok_or_else(gone)
}

/// `at` is the puzzle's number and how many moves had been made. An empty tap goes back.
pub async fn tap(
    ctx: &CommandContext,
    game: Game,
    at: (usize, usize),
    tap: String,
) -> Result<Answer> {
    let attempt = ctx.read(move |db, asked| reached(db, asked, game, at.0)).await?;
    let pick = match Tap::parse(game, &tap).filter(|_| attempt.moves.len() == at.1) {
        Some(Tap::Move(mv)) => return try_moves(ctx, attempt, vec![mv]).await,
        Some(Tap::Pick(pick)) => Some(pick),
        None => None,
    };
    let message = ctx.read(move |db, asked| pose(db, asked, &attempt, String::new(), pick));
    Ok(ctx.privately(message.await?))
}

pub async fn give_up(ctx: &CommandContext, game: Game, number: usize) -> Result<Answer> {
    let attempt = ctx.read(move |db, asked| reached(db, asked, game, number)).await?;
    let (puzzle, state) = attempt.line().ok_or_else(gone)?;
    let line = state.clone();
    let is_right = move |&mv: &Move| {
        matches!(judge(puzzle, line.clone(), &[mv]), Tried::Right(_) | Tried::Solved(_))
    };
    let moves = state.history().legal_moves();
    let mv = ctx
        .compute(Priority::Move, move || moves.into_iter().find(is_right))
        .await?
        .ok_or_else(gone)?;
    let message = ctx.write(move |tx, asked| {
        let view = *state.history().view();
        let text = say!(
            asked.language,
            "puzzle-answer",
            mv = narrator::move_label(asked.language, &view, mv)
        );
        let wishes = vec![Wish { mv, side: view.to_move(), count: None }];
        pass(
            tx,
            asked,
            &attempt,
            pictured(tx.db, asked, text, &state, |scene| Scene { wishes, ..scene })?,
        )
    });
    Ok(ctx.privately(message.await?))
}
