//! `/daily`: the day's puzzle, which is then played as one of `/puzzle` is.

use super::puzzle;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::show;
use crate::club::attempt::{Progress, PuzzleId};
use crate::club::daily::Day;
use crate::host::{DailyResult, Refusal};
use crate::platform::{Answer, ButtonStyle, Message};
use crate::rich_text::{countdown, lines, small};
use crate::words::say;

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
        None => puzzle::pose(ctx, &attempt.into(), note, None).await,
    }
}

/// The person's result, and everyone's.
pub async fn solved(ctx: &CommandContext, day: Day, note: String) -> Result<Answer> {
    let DailyResult { attempt, score, next_at } = ctx.api.daily_result(day).await?;
    let (language, tries, streak) = (ctx.language, attempt.tries, attempt.streak.unwrap_or(0));
    let (puzzle, state) = Progress::from(attempt).line().ok_or(Refusal::PuzzleGone)?;
    let text = lines([
        small(&show::puzzle::heading(language, PuzzleId::Daily(day), puzzle)),
        note,
        say!(language, "daily-solved", tries = tries, streak = streak),
        show::daily::score(language, &score),
        small(&say!(language, "daily-next", when = countdown(language, next_at))),
    ]);
    let file = puzzle::picture(ctx, state.history(), None, |scene| scene).await;
    let more = Press::NextPuzzle { game: puzzle.game() }
        .button(say!(language, "button-more-puzzles"), ButtonStyle::Primary);
    Ok(ctx.privately(Message::new(text).with_file(file).with_buttons([more])))
}

/// The answer to a day that is over.
pub async fn answer(ctx: &CommandContext, day: Day) -> Result<Answer> {
    let (language, today) = (ctx.language, ctx.api.today().await?);
    if day >= today {
        return Err(Error::Unknown);
    }
    let progress = Progress { id: PuzzleId::Daily(day), moves: Vec::new() };
    let back =
        Press::Daily { day: today }.button(say!(language, "button-today"), ButtonStyle::Success);
    Ok(ctx.privately(puzzle::reveal(ctx, &progress, day.answer()).await?.with_buttons([back])))
}
