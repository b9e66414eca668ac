//! The daily puzzle's message in a channel: posting it once, and keeping its score.

use crate::app::daily::post::DailyPost;
use crate::chat::bot::Bot;
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::sender::{SendError, is_final, nonce};
use crate::chat::show::{escaped_name, scene, terms, typed_taps};
use crate::club::daily::{DailyScore, Day, MORNING, Solver};
use crate::club::puzzles::Puzzle;
use crate::ids::{ChannelId, MessageId};
use crate::narrator;
use crate::platform::{Button, ButtonStyle, Expiry, Failure, Message, Pin, Post, Urgency};
use crate::rich_text::{bold, channel_link, lines, message_link, small};
use crate::rules::GameState;
use crate::table::Holder;
use crate::words::{Language, say};

impl Bot {
    pub(in crate::chat) async fn send_daily(&self, post: DailyPost) -> Result<(), SendError> {
        let Some(score) = self.app.daily_score(post).await? else {
            return Ok(self.app.daily_post_done(post, None).await?);
        };
        let expiry = Expiry::At(self.app.end_of_day(post.server, post.day).await?);
        let had_yesterday = self.app.had_daily(post.server, post.day.previous()).await?;
        let message =
            |score| self::message(post.language, post.day, score, had_yesterday).expiring(expiry);
        let sent = match self.post_or_edit_daily(post, message(&score)).await {
            // Moderation may have blocked a name, so retry with only the count.
            Err(Failure::Blocked) => {
                let unnamed = DailyScore { solved_by: score.solved_by, best: Vec::new() };
                self.post_or_edit_daily(post, message(&unnamed)).await
            }
            sent => sent,
        };
        let message = match sent {
            Ok(message) => Some(message),
            Err(failure) if !is_final(&failure) => return Err(failure.into()),
            // Someone deleted the post, so do not post it again.
            Err(Failure::MessageGone) => None,
            Err(failure) => {
                tracing::warn!("The daily puzzle in channel {} failed: {failure}", post.channel);
                post.message
            }
        };
        Ok(self.app.daily_post_done(post, message).await?)
    }

    async fn post_or_edit_daily(
        &self,
        post: DailyPost,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let (platform, DailyPost { channel, day, .. }) = (&self.shared.platform, post);
        let standing = match post.message {
            Some(id) => Some(id),
            None => self.find_daily(post).await?,
        };
        if let Some(id) = standing {
            return platform.edit(channel, id, &message, Urgency::Low).await.map(|()| id);
        }
        let nonce = nonce(channel, &format!("daily {day} {}", post.shown));
        platform
            .post(channel, &Post { message, nonce, reply_to: None, urgency: Urgency::Low })
            .await
    }

    /// Looks for the day's post among recent messages. Runs before every post, since a nonce
    /// lasts only minutes and a restored backup does not know what was posted.
    async fn find_daily(&self, post: DailyPost) -> Result<Option<MessageId>, Failure> {
        match self.find_post(post.channel, Press::Daily { day: post.day }).await {
            Err(failure) if is_final(&failure) => Ok(None),
            found => found,
        }
    }
}

fn message(language: Language, day: Day, score: &DailyScore, had_yesterday: bool) -> Message {
    let (state, yesterday) = (GameState::new(day.puzzle().position), day.previous());
    let history = state.history();
    let answer =
        narrator::move_label(language, &yesterday.puzzle().position.view(), yesterday.answer());
    let yesterdays_game = narrator::game_name(language, yesterday.puzzle().game());
    let text = lines([
        bold(&heading(language, day, day.puzzle())),
        say!(
            language,
            "daily-goal",
            side = narrator::first_side(language, history),
            turns = day.puzzle().turns
        ),
        self::score(language, score),
        if had_yesterday {
            small(&say!(language, "daily-yesterday", game = yesterdays_game, mv = answer))
        } else {
            String::new()
        },
    ]);
    let village = scene::player(language, &Holder::Village);
    let scene = scene::exercise(language, history, village, scene::display(language, false));
    let solve = Press::Daily { day }.button(say!(language, "button-solve"), ButtonStyle::Success);
    let rules = terms::rules_button(language, history.variant());
    let mut file = scene::lazy_png(language, "daily.png".to_owned(), history, scene, None);
    // Someone who types a move while they look at it would give the answer away.
    let typed = Press::DailyTap { day, moves: 0, tap: String::new() };
    file.typing_target = Some(typed_taps::target(history.game(), &typed));
    Message::new(text)
        .with_file(file)
        .with_buttons(
            [solve, rules]
                .into_iter()
                .chain(had_yesterday.then(|| yesterday_button(language, day))),
        )
        .pinned(Pin::new("🌅", say!(language, "pin-daily")))
}

pub fn heading(language: Language, day: Day, puzzle: &Puzzle) -> String {
    let (game, grade) = (narrator::game_name(language, puzzle.game()), puzzle.grade.id());
    let (month, day) = (day.date().month(), day.date().day());
    say!(language, "daily-heading", month = month, day = day, game = game, grade = grade)
}

pub fn yesterday_button(language: Language, today: Day) -> Button {
    Press::DailyAnswer { day: today.previous() }
        .button(say!(language, "button-yesterday"), ButtonStyle::Plain)
}

pub fn score(language: Language, score: &DailyScore) -> String {
    let line = |Solver { name, tries, streak }: &Solver| {
        say!(language, "daily-solver", name = escaped_name(name), tries = *tries, streak = *streak)
    };
    let more = score.solved_by - score.best.len();
    let more =
        (more > 0 && !score.best.is_empty()).then(|| say!(language, "daily-more", more = more));
    let count = say!(language, "daily-solved-by", count = score.solved_by);
    lines([count].into_iter().chain(score.best.iter().map(line)).chain(more))
}

/// Where the daily puzzle goes, and what became of today's. If that is not up, a button posts it.
pub async fn status(ctx: &CommandContext, channel: ChannelId) -> (String, Option<Button>) {
    let (language, time) = (ctx.language, MORNING.strftime("%H:%M").to_string());
    // The settings have been saved, so this must not fail.
    let post = ctx.api.todays_post().await.ok().flatten();
    let today = post.map(|post| match post.message {
        Some(message) => {
            let key = if post.channel == channel { "daily-is-up" } else { "daily-is-elsewhere" };
            say!(language, key, link = message_link(post.server, post.channel, message))
        }
        None if post.shown < post.version => say!(language, "daily-is-coming"),
        None => say!(language, "daily-is-not-up"),
    });
    let place = say!(language, "daily-posted-in", channel = channel_link(channel), time = time);
    let is_missing = post.is_some_and(|it| it.message.is_none() && it.shown == it.version);
    let again =
        Press::RepostDaily {}.button(say!(language, "button-post-again"), ButtonStyle::Primary);
    (lines([place].into_iter().chain(today)), is_missing.then_some(again))
}
