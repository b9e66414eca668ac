//! `/daily`: today's puzzle, in private. Its public message is in `post.rs`.

pub mod post;

use crate::app::daily::DailyResult;
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::puzzles::solving::{self, PuzzleKind};
use crate::chat::show::{keypad, terms};
use crate::club::daily::Day;
use crate::club::puzzles::Puzzle;
use crate::club::solving::{Progress, PuzzleId};
use crate::platform::{Answer, ButtonStyle, Expiry, Message};
use crate::rich_text::{countdown, lines, small};
use crate::rules::GameState;
use crate::words::{Language, say};

impl PuzzleKind for Day {
    fn id(self) -> PuzzleId {
        PuzzleId::Daily(self)
    }

    fn heading(self, language: Language, puzzle: &Puzzle) -> String {
        post::heading(language, self, puzzle)
    }

    fn press(self, moves: usize, tap: String) -> Press {
        Press::DailyTap { day: self, moves, tap }
    }

    fn add_buttons(self, language: Language, message: Message, puzzle: &Puzzle) -> Message {
        let rules = terms::rules_button(language, puzzle.position.view().variant());
        [post::yesterday_button(language, self), rules]
            .into_iter()
            .fold(message, keypad::add_if_room)
    }

    async fn expiry(self, ctx: &CommandContext) -> Result<Option<Expiry>> {
        Ok(Some(Expiry::At(ctx.bot.app.end_of_day(ctx.actor().server(), self).await?)))
    }

    async fn solved(self, ctx: &CommandContext, _: &GameState) -> Result<Answer> {
        solved(ctx, self, String::new()).await
    }

    /// Opens today's puzzle instead of refusing a day that is over or solved.
    async fn gone(self, ctx: &CommandContext) -> Result<Answer> {
        open(ctx, Some(self)).await
    }
}

pub async fn daily(ctx: &CommandContext, (): ()) -> Result<Answer> {
    open(ctx, None).await
}

/// Shows today's puzzle, and says so if `asked` was another day's.
pub async fn open(ctx: &CommandContext, asked: Option<Day>) -> Result<Answer> {
    let attempt = ctx.api.start_daily().await?;
    let is_late = asked.is_some_and(|day| day != attempt.day);
    let note = if is_late { say!(ctx.language, "daily-over") } else { String::new() };
    match attempt.streak {
        Some(_) => solved(ctx, attempt.day, note).await,
        None => solving::pose(ctx, attempt.day, &attempt.into(), note, None).await,
    }
}

/// Shows the person's result and the server's score.
async fn solved(ctx: &CommandContext, day: Day, note: String) -> Result<Answer> {
    let DailyResult { attempt, score, next_at } = ctx.api.daily_result(day).await?;
    let (language, tries, streak) = (ctx.language, attempt.tries, attempt.streak.unwrap_or(0));
    let (puzzle, state) = Progress::from(attempt).line().ok_or(PuzzleRefusal::Gone)?;
    let text = lines([
        small(&day.heading(language, puzzle)),
        note,
        say!(language, "daily-solved", tries = tries, streak = streak),
        post::score(language, &score),
        small(&say!(language, "daily-next", when = countdown(language, next_at))),
    ]);
    let file = solving::picture(ctx, state.history(), None, |scene| scene).await;
    let more = Press::NextPuzzle { game: puzzle.game() }
        .button(say!(language, "button-more-puzzles"), ButtonStyle::Primary);
    let message = Message::new(text).with_file(file).with_buttons([more]);
    Ok(ctx.privately(message.expiring(Expiry::At(next_at))))
}

/// Shows the solution of a past day's puzzle.
pub async fn answer(ctx: &CommandContext, day: Day) -> Result<Answer> {
    let (answer, today) = (ctx.api.past_answer(day.id()).await?, ctx.api.today().await?);
    let back = Press::Daily { day: today }
        .button(say!(ctx.language, "button-today"), ButtonStyle::Success);
    let message = solving::reveal(ctx, day, &answer, Press::StudyDaily { day }).await?;
    Ok(ctx.privately(message.with_buttons([back])))
}
