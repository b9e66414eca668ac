//! `/leaderboard`: the best players of one game, and the best solvers and onlookers.

use super::results_line;
use crate::app::people::profiles::Leaderboard;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::GameArgs;
use crate::chat::show;
use crate::club::people::rating::Rating;
use crate::narrator;
use crate::platform::{Answer, Message};
use crate::rich_text::{lines, small};
use crate::words::{Language, list, say, shorten};

/// So that all the lists fit in one message.
const MAX_NAME_CHARS: usize = 16;

pub async fn leaderboard(ctx: &CommandContext, args: GameArgs) -> Result<Answer> {
    let (language, game) = (ctx.language, ctx.game_or_default(args.game).await?);
    let leaders = ctx.api.leaderboard(game).await?;
    let text = lines([
        say!(language, "leaders-players", game = narrator::game_name(language, game)),
        players(language, &leaders),
        say!(language, "leaders-solvers"),
        solvers(language, &leaders),
        say!(language, "leaders-onlookers"),
        onlookers(language, &leaders),
    ]);
    Ok(ctx.publicly(Message::new(text)))
}

fn players(language: Language, leaders: &Leaderboard) -> String {
    let no_computer = say!(language, "leaders-no-computer");
    let Some(all_time) =
        ranking(&leaders.players, |it| results_line(language, it.against_people, it.rating))
    else {
        return lines([say!(language, "leaders-no-players"), small(&no_computer)]);
    };
    let week = ranking(&leaders.this_week, |it| results_line(language, it.week, None));
    let is_provisional =
        leaders.players.iter().any(|(_, it)| it.rating.is_some_and(Rating::is_provisional));
    lines([
        say!(language, "leaders-week"),
        week.unwrap_or_else(|| say!(language, "leaders-no-week")),
        say!(language, "leaders-all-time"),
        all_time,
        if is_provisional { small(&say!(language, "leaders-provisional")) } else { String::new() },
        small(&no_computer),
    ])
}

fn solvers(language: Language, leaders: &Leaderboard) -> String {
    if leaders.solvers.is_empty() {
        return say!(language, "leaders-no-solvers");
    }
    let line = |key, rows: &[(String, u32)]| {
        let counts = rows.iter().map(|(name, solved)| format!("{} {solved}", short_name(name)));
        (!rows.is_empty()).then(|| say!(language, key, names = list::commas(language, counts)))
    };
    let week = line("leaders-solvers-week", &leaders.solvers_this_week);
    lines(week.into_iter().chain(line("leaders-solvers-all-time", &leaders.solvers)))
}

fn onlookers(language: Language, leaders: &Leaderboard) -> String {
    let ranked = ranking(&leaders.onlookers, |stats| {
        let key = if stats.seeds.is_some() { "leader-onlooker" } else { "leader-caller" };
        say!(language, key, seeds = stats.seeds.unwrap_or(0), calls = stats.calls)
    });
    ranked.unwrap_or_else(|| say!(language, "leaders-no-onlookers"))
}

/// Numbered lines of a name and its figures. `None` if there are none.
fn ranking<T>(rows: &[(String, T)], figures: impl Fn(&T) -> String) -> Option<String> {
    let line = |(place, (name, stats)): (u32, &(String, T))| {
        format!("{place}. {} {}", short_name(name), figures(stats))
    };
    (!rows.is_empty()).then(|| lines((1..).zip(rows).map(line)))
}

fn short_name(name: &str) -> String {
    show::bold_name(&shorten(name, MAX_NAME_CHARS))
}
