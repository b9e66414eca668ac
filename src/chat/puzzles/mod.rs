//! `/puzzle`: a game's puzzles in order, to solve in private.

pub mod solving;

use self::solving::{PuzzleKind, picture, pose, reveal};
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{arguments, choices};
use crate::chat::press::Press;
use crate::chat::show::{self, keypad};
use crate::club::puzzles::attempt::Attempt;
use crate::club::puzzles::{Goal, Grade, Puzzle};
use crate::club::solving::PuzzleId;
use crate::narrator;
use crate::platform::{Answer, Button, ButtonStyle, Message, Row};
use crate::rules::{Game, GameState};
use crate::words::{Language, say};

arguments!(PuzzleArgs { "game" => game: Option<Game>, "grade" => grade: Option<Grade>, "goal" => goal: Option<Goal> });

choices!(Goal { "win" => Goal::Win, "placing" => Goal::Place });

choices!(Grade { "easy" => Grade::Easy, "medium" => Grade::Medium, "hard" => Grade::Hard });

/// One of a game's numbered puzzles.
#[derive(Clone, Copy)]
pub struct Practice {
    pub game: Game,
    pub number: usize,
}

impl PuzzleKind for Practice {
    fn id(self) -> PuzzleId {
        PuzzleId::Practice { game: self.game, number: self.number }
    }

    fn heading(self, language: Language, puzzle: &Puzzle) -> String {
        let (game, grade) = (narrator::game_name(language, self.game), puzzle.grade.id());
        let key = if puzzle.goal() == Goal::Place { "placing-heading" } else { "puzzle-heading" };
        say!(language, key, game = game, number = self.number + 1, grade = grade)
    }

    fn press(self, moves: usize, tap: String) -> Press {
        Press::Puzzle { game: self.game, number: self.number, moves, tap }
    }

    fn add_buttons(self, language: Language, message: Message, _: &Puzzle) -> Message {
        let answer = Press::ShowAnswer { game: self.game, number: self.number };
        let answer = answer.button(say!(language, "button-show-answer"), ButtonStyle::Plain);
        let buttons = [(answer, "❓"), (choose_button(language), "🧩")];
        buttons.into_iter().fold(message, |message, (button, sign)| {
            let key = Button { label: sign.to_owned(), ..button.clone() };
            keypad::add_row_or_key(message, vec![button], Some(key))
        })
    }

    async fn solved(self, ctx: &CommandContext, state: &GameState) -> Result<Answer> {
        let file = picture(ctx, state.history(), None, |scene| scene).await;
        // The solve has been saved, so this must not fail.
        let was_shown = ctx.api.was_answer_shown(self.game, self.number).await.unwrap_or(false);
        let text =
            say!(ctx.language, if was_shown { "puzzle-solved-shown" } else { "puzzle-solved" });
        Ok(ctx.privately(
            Message::new(text).with_file(file).with_buttons(next_buttons(ctx.language, self.game)),
        ))
    }

    async fn gone(self, _: &CommandContext) -> Result<Answer> {
        Err(PuzzleRefusal::Gone.into())
    }
}

pub async fn puzzle(ctx: &CommandContext, args: PuzzleArgs) -> Result<Answer> {
    open(ctx, args.game, args.goal, args.grade).await
}

pub async fn open(
    ctx: &CommandContext,
    game: Option<Game>,
    goal: Option<Goal>,
    grade: Option<Grade>,
) -> Result<Answer> {
    let attempt = ctx.api.start_puzzle(game, goal, grade).await?;
    let kind = Practice { game: attempt.game, number: attempt.number };
    pose(ctx, kind, &attempt.into(), String::new(), None).await
}

/// A row for each game and one for placing, with a button for each grade.
pub fn choose(ctx: &CommandContext) -> Answer {
    let language = ctx.language;
    let row = |name: String, press: &dyn Fn(Grade) -> Press| {
        let button = |grade: Grade| {
            let hardness = say!(language, &format!("choice-{}", grade.id()));
            press(grade).button(format!("{name} · {hardness}"), ButtonStyle::Plain)
        };
        Row::Buttons(Grade::ALL.map(button).into())
    };
    let wins = Attempt::games().map(|game| {
        row(narrator::game_name(language, game), &|grade| Press::OpenGrade { game, grade })
    });
    let placing = row(say!(language, "placing-puzzles"), &|grade| Press::OpenPlacing { grade });
    let rows = wins.chain([placing]).collect();
    ctx.privately(Message { rows, ..Message::new(say!(language, "puzzle-which")) })
}

pub async fn give_up(ctx: &CommandContext, game: Game, number: usize) -> Result<Answer> {
    let answer = ctx.api.give_up_puzzle(game, number).await?;
    let message =
        reveal(ctx, Practice { game, number }, &answer, Press::StudyAnswer { game, number })
            .await?;
    Ok(ctx.privately(message.with_buttons(next_buttons(ctx.language, game))))
}

fn next_buttons(language: Language, game: Game) -> [Button; 2] {
    let next = Press::NextPuzzle { game }
        .button(say!(language, "button-next-puzzle"), ButtonStyle::Success);
    [next, choose_button(language)]
}

fn choose_button(language: Language) -> Button {
    Press::ChoosePuzzle {}.button(say!(language, "button-other-puzzles"), ButtonStyle::Plain)
}

pub fn refusal(language: Language, refusal: &PuzzleRefusal) -> String {
    match refusal {
        &PuzzleRefusal::NoneForThisGame(goal) => {
            let games = Attempt::games_with(goal).map(|game| narrator::game_name(language, game));
            let key = if goal == Goal::Place { "no-placing-puzzles" } else { "no-puzzles" };
            say!(language, key, games = show::list(language, games, Game::ALL.len()))
        }
        PuzzleRefusal::StillOpen => say!(language, "no-puzzle-still-open"),
        PuzzleRefusal::Gone => say!(language, "no-puzzle-gone"),
    }
}
