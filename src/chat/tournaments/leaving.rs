//! Leaving and cancelling a tournament. What cannot be undone is asked first.

use super::messages::full_name;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::escaped_name;
use crate::club::tournaments::{Format, Stage, Tournament};
use crate::ids::TournamentId;
use crate::platform::{Answer, Button, ButtonStyle, Message};
use crate::rich_text::{bold, lines};
use crate::words::{Language, say};

/// As many as fit in one message, with a row each and a row for "Never mind".
const MOST_OFFERED: usize = 4;

/// Asks about each tournament, with a row of buttons for it. Several are numbered.
fn question(
    language: Language,
    tournaments: &[Tournament],
    ask: impl Fn(&Tournament) -> (&'static str, Vec<(Press, &'static str)>),
) -> Answer {
    let (mut text, mut rows) = (Vec::new(), Vec::<Vec<Button>>::new());
    for (index, tournament) in tournaments.iter().take(MOST_OFFERED).enumerate() {
        let number = if tournaments.len() > 1 { format!("#{} ", index + 1) } else { String::new() };
        let (key, answers) = ask(tournament);
        text.extend([
            bold(&format!("{number}{}", full_name(language, tournament))),
            say!(language, key),
        ]);
        let button = |(press, key): (Press, &str)| {
            press.button(format!("{number}{}", say!(language, key)), ButtonStyle::Success)
        };
        rows.push(answers.into_iter().map(button).collect());
    }
    rows.push(vec![
        Press::Dismiss {}.button(say!(language, "button-never-mind"), ButtonStyle::Plain),
    ]);
    Answer::Private(rows.into_iter().fold(Message::new(lines(text)), Message::with_buttons))
}

fn ask_to_leave(language: Language, tournaments: &[Tournament]) -> Answer {
    question(language, tournaments, |it| {
        let key = match (it.stage, it.format) {
            (Stage::Joining, _) => "tournament-ask-leave",
            (_, Format::Arena) => "arena-ask-pause",
            _ => "tournament-ask-withdraw",
        };
        (key, vec![(Press::Withdraw { tournament: it.id }, "button-yes-leave")])
    })
}

pub async fn leave_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    Ok(ask_to_leave(ctx.language, &ctx.api.tournaments_to_leave().await?))
}

/// The button under a sign-up or an arena, where Join undoes it.
pub async fn leave(ctx: &CommandContext, id: TournamentId) -> Result<Answer> {
    let tournament = ctx.api.leave_tournament(id, false).await?;
    Ok(if tournament.takes_entrants() {
        left(ctx, &tournament)
    } else {
        ask_to_leave(ctx.language, &[tournament])
    })
}

pub async fn withdraw(ctx: &CommandContext, id: TournamentId) -> Result<Answer> {
    Ok(left(ctx, &ctx.api.leave_tournament(id, true).await?))
}

fn left(ctx: &CommandContext, tournament: &Tournament) -> Answer {
    let key = match (tournament.stage, tournament.format) {
        (Stage::Joining, _) => "tournament-left",
        (_, Format::Arena) => "arena-paused",
        _ => "tournament-withdrawn",
    };
    ctx.privately(Message::new(say!(ctx.language, key)))
}

pub async fn cancel_here(ctx: &CommandContext, (): ()) -> Result<Answer> {
    Ok(question(ctx.language, &ctx.api.tournaments_to_cancel().await?, |it| {
        let cancel = |ends_series| Press::CancelTournament { tournament: it.id, ends_series };
        if it.repeat().is_some() {
            let answers =
                [(cancel(false), "button-cancel-edition"), (cancel(true), "button-cancel-series")];
            ("night-ask-cancel", answers.into())
        } else {
            ("tournament-ask-cancel", vec![(cancel(false), "button-call-off")])
        }
    }))
}

pub async fn cancel(ctx: &CommandContext, id: TournamentId, ends_series: bool) -> Result<Answer> {
    let tournament = ctx.api.cancel_tournament(id, ends_series).await?;
    ctx.dismiss().await;
    let key = match tournament.repeat() {
        None => "tournament-called-off",
        Some(_) if ends_series => "night-cancelled",
        Some(_) => "night-skipped",
    };
    let (language, name) = (tournament.terms.language, escaped_name(&ctx.actor().person.name));
    let text = [bold(&full_name(language, &tournament)), say!(language, key, name = name)];
    Ok(Answer::Public(Message::new(lines(text))))
}
