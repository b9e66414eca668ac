//! `/puzzle`: a game's puzzles in order, each a forced win to find in private.

pub mod solving;

use self::solving::{PuzzleKind, grade_key, picture, pose, reveal};
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{arguments, choices};
use crate::chat::press::Press;
use crate::chat::show::{self, keypad};
use crate::club::puzzles::attempt::Attempt;
use crate::club::puzzles::{Grade, Puzzle};
use crate::club::solving::PuzzleId;
use crate::narrator;
use crate::platform::{Answer, Button, ButtonStyle, Message};
use crate::rules::{Game, GameState};
use crate::words::{Language, say};

arguments!(PuzzleArgs { "game" => game: Option<Game>, "grade" => grade: Option<Grade> });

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
        let (game, grade) = (narrator::game_name(language, self.game), grade_key(puzzle));
        say!(language, "puzzle-heading", game = game, number = self.number + 1, grade = grade)
    }

    fn press(self, moves: usize, tap: String) -> Press {
        Press::Puzzle { game: self.game, number: self.number, moves, tap }
    }

    fn add_buttons(self, language: Language, message: Message, _: &Puzzle) -> Message {
        let answer = Press::ShowAnswer { game: self.game, number: self.number };
        let key = answer.clone().button("❓".to_owned(), ButtonStyle::Plain);
        let button = answer.button(say!(language, "button-show-answer"), ButtonStyle::Plain);
        keypad::add_row_or_key(message, vec![button], Some(key))
    }

    async fn solved(self, ctx: &CommandContext, state: &GameState) -> Result<Answer> {
        let file = picture(ctx, state.history(), None, |scene| scene).await;
        let message = Message::new(say!(ctx.language, "puzzle-solved")).with_file(file);
        Ok(ctx.privately(message.with_buttons([next_button(ctx.language, self.game)])))
    }

    async fn gone(self, _: &CommandContext) -> Result<Answer> {
        Err(PuzzleRefusal::Gone.into())
    }
}

pub async fn puzzle(ctx: &CommandContext, args: PuzzleArgs) -> Result<Answer> {
    let attempt = ctx.api.start_puzzle(args.game, args.grade).await?;
    pose(
        ctx,
        Practice { game: attempt.game, number: attempt.number },
        &attempt.into(),
        String::new(),
        None,
    )
    .await
}

pub async fn next(ctx: &CommandContext, game: Game) -> Result<Answer> {
    puzzle(ctx, PuzzleArgs { game: Some(game), grade: None }).await
}

pub async fn give_up(ctx: &CommandContext, game: Game, number: usize) -> Result<Answer> {
    let (progress, mv) = ctx.api.give_up_puzzle(game, number).await?;
    let message = reveal(ctx, Practice { game, number }, &progress, mv).await?;
    Ok(ctx.privately(message.with_buttons([next_button(ctx.language, game)])))
}

fn next_button(language: Language, game: Game) -> Button {
    Press::NextPuzzle { game }.button(say!(language, "button-next-puzzle"), ButtonStyle::Success)
}

pub fn refusal(language: Language, refusal: &PuzzleRefusal) -> String {
    match refusal {
        PuzzleRefusal::NoneForThisGame => {
            let games = Attempt::games().map(|game| narrator::game_name(language, game));
            say!(language, "no-puzzles", games = show::list(language, games, Game::ALL.len()))
        }
        PuzzleRefusal::Gone => say!(language, "no-puzzle-gone"),
    }
}
