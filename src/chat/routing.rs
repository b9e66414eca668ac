//! Which handler an interaction goes to.

use super::commands::{
    self, archive, autocomplete, cancel, challenge, daily, help, learn, lists, moves, offers,
    onlookers, panel, prefs, privacy, puzzle, review, settings, study, tournament,
};
use super::context::CommandContext;
use super::error::{Error, Result};
use super::press::Press;
use crate::club::attempt::PuzzleId;
use crate::platform::{Answer, InteractionKind, Invocation};
use crate::village::Motion;

/// `None` where the handler has already answered.
pub async fn route(ctx: &CommandContext) -> Result<Option<Answer>> {
    match &ctx.kind {
        InteractionKind::Autocomplete { invocation, focused } => {
            autocomplete::suggest(ctx, invocation, focused).await.map(Some)
        }
        InteractionKind::Command(invocation) => run(ctx, invocation).await,
        InteractionKind::Press { id, .. } => {
            let press = Press::parse(id).ok_or(Error::Unknown)?;
            route_press(ctx, press).await
        }
    }
}

async fn run(ctx: &CommandContext, invocation: &Invocation) -> Result<Option<Answer>> {
    commands::find(&invocation.name).ok_or(Error::Unknown)?.run(ctx, invocation).await
}

async fn route_press(ctx: &CommandContext, press: Press) -> Result<Option<Answer>> {
    use Press::*;
    let answer = match press {
        Run { command } => {
            return run(ctx, &Invocation { name: command, options: Vec::new() }).await;
        }
        Accept { challenge } => challenge::accept(ctx, challenge).await,
        DeclineChallenge { challenge } => challenge::decline(ctx, challenge).await,
        Rematch { table } => challenge::rematch(ctx, table).await,
        Climb { table } => challenge::climb(ctx, table).await,
        Practise { game } => challenge::practise(ctx, game).await,
        Tap { table, revision, tap } => moves::tap(ctx, table, revision, &tap).await,
        Touch { table, revision, tap } => moves::touch(ctx, table, revision, &tap).await,
        Confirm { table, revision, mv } => moves::confirm(ctx, table, revision, &mv).await,
        Resign { table } => offers::decide(ctx, Some(table), None, Motion::Resign).await,
        ResignAs { table, person } => offers::resign_as(ctx, table, person).await,
        PlayOn { table, person } => offers::play_on(ctx, table, person).await,
        SupportMotion { table, revision, motion } => {
            offers::second(ctx, table, revision, motion).await
        }
        Ask { table, offer } => offers::decide(ctx, Some(table), None, Motion::Ask(offer)).await,
        Agree { table, revision, offer } => {
            offers::decide(ctx, Some(table), Some(revision), Motion::Agree(offer)).await
        }
        DeclineOffer { table, revision, offer } => {
            offers::decline(ctx, table, revision, offer).await
        }
        CallOff { table } => cancel::call_off(ctx, table).await,
        RequestTable { table } => cancel::ask_for_table(ctx, table).await,
        StillPlaying { table } => cancel::keep_table(ctx, table).await,
        Watch { table, .. } | Options { table } => panel::open(ctx, table).await,
        Cry { table, cry, at } => panel::cry(ctx, table, cry, at).await,
        Suggest { table } => panel::choose_move(ctx, table).await,
        Predict { table, seat } => onlookers::back(ctx, Some(table), seat, None).await,
        Replay { table } => archive::replay(ctx, table.into()).await,
        Review { table } => review::review(ctx, table.into()).await,
        Export { table } => archive::export(ctx, table.into()).await,
        Study { table, moves } => study::of_table(ctx, table, moves).await,
        StudyPosition { variant, position } => study::of_position(ctx, variant, &position).await,
        StudyGo { study, from, step } => study::go(ctx, study, from, step).await,
        StudyTap { study, at, tap } | StudyBest { study, at, mv: tap } => {
            study::tap(ctx, study, at, &tap).await
        }
        StudyRemarks { study, at, page } => study::remarks(ctx, study, at, page).await,
        StudyPlay { study, at } => study::play(ctx, study, at).await,
        StudyShare { study, at } => study::share(ctx, study, at).await,
        History { person, page } => lists::history_page(ctx, person, page).await,
        Learn { game, step, tap } => learn::step(ctx, game, step, 0, tap).await,
        Retry { game, step, misses, tap } => learn::step(ctx, game, step, misses, tap).await,
        Rules { variant } => Ok(help::explain(ctx, variant).await),
        ChooseRules {} => help::choose_rules(ctx).await,
        Help { group } => Ok(help::page(ctx, group)),
        Puzzle { game, number, moves, tap } => {
            puzzle::tap(ctx, PuzzleId::Practice { game, number }, moves, &tap).await
        }
        ShowAnswer { game, number } => puzzle::give_up(ctx, game, number).await,
        NextPuzzle { game } => puzzle::next(ctx, game).await,
        Daily { day } => daily::open(ctx, Some(day)).await,
        DailyTap { day, moves, tap } => puzzle::tap(ctx, PuzzleId::Daily(day), moves, &tap).await,
        DailyAnswer { day } => daily::answer(ctx, day).await,
        StopDaily {} => settings::stop_daily(ctx).await,
        Join { tournament } => tournament::join(ctx, Some(tournament)).await,
        Leave { tournament } => tournament::leave(ctx, Some(tournament)).await,
        Begin { tournament } => tournament::start(ctx, Some(tournament)).await,
        Ready { tournament, pairing } => tournament::ready(ctx, tournament, pairing).await,
        Figures {} => prefs::show_figures(ctx).await,
        ChooseFigure { figure } => prefs::choose_figure(ctx, figure).await,
        Forget { person } => privacy::forget(ctx, person).await,
        Dismiss {} => Ok(Answer::Dismiss),
    };
    answer.map(Some)
}
