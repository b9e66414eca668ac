//! `/daily`: today's puzzle, in private. Its public message is in `post.rs`.

pub mod post;

use crate::app::daily::DailyResult;
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::puzzles::solving::{self, PuzzleKind};
use crate::chat::show::{keypad, terms};
use crate::club::daily::{Day, EXTRA_TIME};
use crate::club::puzzles::Puzzle;
use crate::club::solving::{Progress, PuzzleId};
use crate::platform::{Answer, Button, ButtonStyle, Expiry, Message, Row};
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
        Ok(Some(Expiry::At(ctx.bot.app.end_of_day(ctx.actor().server(), self).await? + EXTRA_TIME)))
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

/// Shows today's puzzle, or yesterday's in its extra hour. Says so if that is not what was `asked`.
pub async fn open(ctx: &CommandContext, asked: Option<Day>) -> Result<Answer> {
    let (attempt, today) = (ctx.api.start_daily(asked).await?, ctx.api.today().await?);
    let (language, day) = (ctx.language, attempt.day);
    let note = if day < today {
        let end = ctx.bot.app.end_of_day(ctx.actor().server(), day).await? + EXTRA_TIME;
        say!(language, "daily-extra-time", when = countdown(language, end))
    } else if asked.is_some_and(|asked| asked != day) {
        say!(language, "daily-over")
    } else {
        String::new()
    };
    if attempt.streak.is_some() {
        return solved(ctx, day, note).await;
    }
    let mut answer = solving::pose(ctx, day, &attempt.into(), note, None).await?;
    if let Answer::Private(message) | Answer::Update(message) = &mut answer
        && day < today
    {
        // Today's puzzle takes the place of the answer of the day before yesterday.
        let older = post::yesterday_button(language, day);
        let buttons = message.rows.iter_mut().flat_map(Row::buttons_mut);
        buttons.filter(|it| **it == older).for_each(|it| *it = today_button(language, today));
    }
    Ok(answer)
}

fn today_button(language: Language, today: Day) -> Button {
    Press::Daily { day: today }.button(say!(language, "button-today"), ButtonStyle::Success)
}

/// Shows the person's result and the server's score.
async fn solved(ctx: &CommandContext, day: Day, note: String) -> Result<Answer> {
    let DailyResult { attempt, score, next_at } = ctx.api.daily_result(day).await?;
    let (language, tries, streak) = (ctx.language, attempt.tries, attempt.streak.unwrap_or(0));
    let (puzzle, state) = Progress::from(attempt).line().ok_or(PuzzleRefusal::Gone)?;
    let is_over = next_at <= ctx.now();
    let next = say!(language, "daily-next", when = countdown(language, next_at));
    let text = lines([
        small(&day.heading(language, puzzle)),
        note,
        say!(language, "daily-solved", tries = tries, streak = streak),
        post::score(language, &score),
        if is_over { String::new() } else { small(&next) },
    ]);
    let file = solving::picture(ctx, state.history(), None, |scene| scene).await;
    let more = Press::NextPuzzle { game: puzzle.game() }
        .button(say!(language, "button-more-puzzles"), ButtonStyle::Primary);
    let today = is_over.then(|| today_button(language, day.next()));
    let message = Message::new(text).with_file(file).with_buttons(today.into_iter().chain([more]));
    let expiry = if is_over { ctx.now() + EXTRA_TIME } else { next_at };
    Ok(ctx.privately(message.expiring(Expiry::At(expiry))))
}

/// Shows the solution of a past day's puzzle.
pub async fn answer(ctx: &CommandContext, day: Day) -> Result<Answer> {
    let (answer, today) = (ctx.api.past_answer(day.id()).await?, ctx.api.today().await?);
    let back = today_button(ctx.language, today);
    let message = solving::reveal(ctx, day, &answer, Press::StudyDaily { day }).await?;
    Ok(ctx.privately(message.with_buttons([back])))
}
