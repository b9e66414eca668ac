//! Which handler each button goes to.

use super::run;
use crate::chat::advice::{hint, review};
use crate::chat::archive::{self, history};
use crate::chat::context::CommandContext;
use crate::chat::crowd::{explanation, panel, predictions};
use crate::chat::door::{opponents, set_up, watching};
use crate::chat::error::Result;
use crate::chat::games::{cancelling, challenges, deal, moves, offers};
use crate::chat::lessons::{self, rules};
use crate::chat::people::forgetting;
use crate::chat::press::Press;
use crate::chat::puzzles::{self, solving};
use crate::chat::settings::{self, prefs};
use crate::chat::tournaments::{self, leaving};
use crate::chat::{daily, help, studies};
use crate::club::puzzles::Goal;
use crate::club::solving::PuzzleId;
use crate::crowd::Motion;
use crate::platform::{Answer, Invocation};

pub async fn route_press(ctx: &CommandContext, press: Press) -> Result<Option<Answer>> {
    use Press::*;
    let answer = match press {
        Run { command } => {
            return run(ctx, &Invocation { name: command, options: Vec::new() }).await;
        }
        ChooseFriend { game } => opponents::choose_friend(ctx, game).await,
        Invite { game, guest } => opponents::invite(ctx, game, guest).await,
        ChooseVillager { game, rated } => opponents::choose_villager(ctx, game, rated).await,
        PlayVillager { variant, level, rated } => {
            opponents::play_villager(ctx, variant, level, rated).await
        }
        FindGame { game } => watching::watch(ctx, game).await,
        CallMe { on } => prefs::set_calls(ctx, on).await,
        SetUp {} => set_up::show(ctx).await,
        SetZone { zone } => set_up::set_zone(ctx, &zone).await,
        StartDaily {} => set_up::start_daily(ctx).await,
        StartNight { weekday } => set_up::start_night(ctx, weekday).await,
        ServerRules { game } => settings::rules::show(ctx, game).await,
        SetPreset { game, preset } => settings::rules::set_preset(ctx, game, preset).await,
        SetEven { game, on } => settings::rules::set_even(ctx, game, on).await,
        AskRule { game, key } => settings::rules::ask(ctx, game, key.as_deref()).await,
        AnswerRule { game, key, value } => settings::rules::answer(ctx, game, &key, &value).await,
        EvenChallenge { challenge } => challenges::make_even(ctx, challenge).await,
        EvenTournament { tournament } => tournaments::make_even(ctx, tournament).await,
        Accept { challenge } => challenges::accept(ctx, challenge).await,
        AcceptListed { challenge } => challenges::accept_listed(ctx, challenge).await,
        DeclineChallenge { challenge } => challenges::decline(ctx, challenge).await,
        Rematch { table } => challenges::rematch(ctx, table).await,
        Climb { table } => challenges::climb(ctx, table).await,
        Practise { game } => challenges::practise(ctx, game).await,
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
        HintAnyway { table } => hint::give(ctx, Some(table)).await,
        UndoAnyway { table, revision } => offers::undo_anyway(ctx, table, revision).await,
        Agree { table, revision, offer } => {
            offers::decide(ctx, Some(table), Some(revision), Motion::Agree(offer)).await
        }
        DeclineOffer { table, revision, offer } => {
            offers::decline(ctx, table, revision, offer).await
        }
        CallOff { table } => cancelling::call_off(ctx, table).await,
        RequestTable { table } => cancelling::ask_for_table(ctx, table).await,
        StillPlaying { table } => cancelling::keep_table(ctx, table).await,
        Watch { table, .. } | Options { table } => panel::open(ctx, table).await,
        OptionsHere {} => panel::open_here(ctx).await,
        Cry { table, cry, at } => panel::cry(ctx, table, cry, at).await,
        Suggest { table } => panel::choose_move(ctx, table).await,
        Predict { table, seat } => predictions::back(ctx, Some(table), seat, None).await,
        Replay { table } => archive::replay(ctx, table.into()).await,
        Highlights { table } => archive::highlights(ctx, table).await,
        Explain { table } => explanation::explain(ctx, table).await,
        Deal { table } => deal::show(ctx, table).await,
        Review { table } => review::review(ctx, table.into()).await,
        Export { table } => archive::export(ctx, table.into()).await,
        Study { table, moves } => studies::of_table(ctx, table, moves).await,
        StudyPosition { variant, position } => studies::of_position(ctx, variant, &position).await,
        StudyAnswer { game, number } => {
            studies::of_answer(ctx, PuzzleId::Practice { game, number }).await
        }
        StudyDaily { day } => studies::of_answer(ctx, PuzzleId::Daily(day)).await,
        StudyGo { study, from, step } => studies::go(ctx, study, from, step).await,
        StudyTap { study, at, tap } | StudyBest { study, at, mv: tap } => {
            studies::tap(ctx, study, at, &tap).await
        }
        StudyRemarks { study, at, page } => studies::remarks(ctx, study, at, page).await,
        StudyFlip { study, at } => studies::flip(ctx, study, at).await,
        StudyPlay { study, at } => studies::play(ctx, study, at).await,
        StudyShare { study, at } => studies::share(ctx, study, at).await,
        History { person, page } => history::page(ctx, person, page).await,
        PastGame { table, person, page } => history::game(ctx, table, person, page).await,
        Learn { game, step, tap } => lessons::step(ctx, game, step, 0, tap).await,
        Retry { game, step, misses, tap } => lessons::step(ctx, game, step, misses, tap).await,
        Rules { variant } => Ok(rules::explain(ctx, variant).await),
        ChooseRules {} => rules::choose_rules(ctx).await,
        Help { group } => Ok(help::page(ctx, group)),
        Puzzle { game, number, moves, tap } => {
            solving::tap(ctx, puzzles::Practice { game, number }, moves, &tap).await
        }
        ShowAnswer { game, number } => puzzles::give_up(ctx, game, number).await,
        NextPuzzle { game } => puzzles::open(ctx, Some(game), None, None).await,
        ChoosePuzzle {} => Ok(puzzles::choose(ctx)),
        OpenGrade { game, grade } => {
            puzzles::open(ctx, Some(game), Some(Goal::Win), Some(grade)).await
        }
        OpenPlacing { grade } => puzzles::open(ctx, None, Some(Goal::Place), Some(grade)).await,
        Daily { day } => daily::open(ctx, Some(day)).await,
        DailyTap { day, moves, tap } => solving::tap(ctx, day, moves, &tap).await,
        DailyAnswer { day } => daily::answer(ctx, day).await,
        StopDaily {} => settings::stop_daily(ctx).await,
        RepostDaily {} => settings::repost_daily(ctx).await,
        Join { tournament } | JoinInTime { tournament, .. } | Rejoin { tournament, .. } => {
            tournaments::join(ctx, Some(tournament)).await
        }
        Leave { tournament } => leaving::leave(ctx, tournament).await,
        Withdraw { tournament } => leaving::withdraw(ctx, tournament).await,
        CancelTournament { tournament, ends_series } => {
            leaving::cancel(ctx, tournament, ends_series).await
        }
        Begin { tournament } => tournaments::start(ctx, Some(tournament)).await,
        Ready { tournament, pairing } => tournaments::ready(ctx, tournament, pairing).await,
        Figures {} => prefs::show_figures(ctx).await,
        ChooseFigure { figure } => prefs::choose_figure(ctx, figure).await,
        Forget { person } => forgetting::forget(ctx, person).await,
        Dismiss {} => Ok(Answer::Dismiss),
    };
    answer.map(Some)
}
