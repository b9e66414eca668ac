//! Completions as one types an option.

use super::commands::find;
use crate::chat::context::CommandContext;
use crate::chat::crowd::{moderation, player_choice};
use crate::chat::error::{Error, Result};
use crate::chat::options::{Arguments, Completions, GameArgs, Kind, TableArgs, arguments};
use crate::chat::settings::zones;
use crate::chat::show::terms;
use crate::chat::tournaments::schedule;
use crate::narrator;
use crate::platform::{Answer, Completion, Invocation, Value};
use crate::rules::{Game, Variant};
use crate::table::{Terms, TimeControl};
use crate::words::Language;

const COMMON_CLOCKS: [&str; 8] = ["none", "3+2", "10+5", "15+10", "30s", "2m", "1h", "1d"];

arguments!(RulesForArgs { "rules-for" => game: Option<Game> });

/// The other options may be missing or half typed, so only those that matter are parsed.
pub async fn suggest(
    ctx: &CommandContext,
    invocation: &Invocation,
    focused: &str,
) -> Result<Answer> {
    let options = find(&invocation.name).ok_or(Error::Unknown)?.options;
    let kind = options.iter().find(|option| option.name == focused).map(|option| option.kind);
    let Some(Kind::Autocompleted(completions)) = kind else { return Err(Error::Unknown) };
    let typed = match invocation.option(focused) {
        Some(Value::Text(text)) => text.trim(),
        _ => "",
    };
    let game = async || ctx.game_or_default(GameArgs::parse(invocation)?.game).await;
    Ok(Answer::Completions(match completions {
        Completions::Moves => moves(ctx, invocation.name == "move", typed).await?,
        Completions::HouseRules => {
            let named = RulesForArgs::parse(invocation)?.game.or(GameArgs::parse(invocation)?.game);
            let settings = ctx.api.settings().await?;
            let variant = settings.variant(named.unwrap_or(settings.game));
            narrator::rule_completions(ctx.language, variant, typed)
        }
        Completions::Clocks => clocks(ctx.language, game().await?, typed),
        Completions::Zones => zones::completions(ctx, typed),
        Completions::Starts => {
            let zone = ctx.api.settings().await?.time_zone;
            schedule::completions(ctx.language, typed, &zone, ctx.now())
        }
        Completions::Players => match ctx.api.running_table().await? {
            Some(table) => player_choice::completions(ctx.language, &table, typed),
            None => Vec::new(),
        },
        Completions::Remarks => {
            moderation::completions(ctx, TableArgs::parse(invocation)?.id, typed).await?
        }
    }))
}

async fn moves(ctx: &CommandContext, may_be_puzzle: bool, typed: &str) -> Result<Vec<Completion>> {
    let puzzle = if may_be_puzzle { ctx.api.active_puzzle().await? } else { None };
    let state = match puzzle.and_then(|progress| progress.line()) {
        Some((puzzle, state)) => Some((puzzle.is_flipped(), state)),
        None => ctx
            .api
            .running_table()
            .await?
            .map(|table| (table.is_flipped_as_seen(ctx.actor().sees_turned), table.state)),
    };
    let moves = state.map(|(flipped, state)| {
        narrator::move_completions(ctx.language, state.history(), typed, flipped)
    });
    Ok(moves.unwrap_or_default())
}

fn clocks(language: Language, game: Game, typed: &str) -> Vec<Completion> {
    // A bare number may be either kind of clock, so both are offered.
    let own = ["", "+0", "m", "s"].map(|ending| format!("{typed}{ending}"));
    let common = COMMON_CLOCKS.into_iter().filter(|clock| clock.starts_with(typed));
    let mut controls: Vec<TimeControl> = Vec::new();
    for control in own.iter().map(String::as_str).chain(common).filter_map(|it| it.parse().ok()) {
        let suits_game = Terms::new(Variant::new(game), Some(control), false, language).is_ok();
        if suits_game && !controls.contains(&control) {
            controls.push(control);
        }
    }
    let suggest = |control| Completion {
        label: format!("{control} · {}", terms::control(language, control)),
        value: control.to_string(),
    };
    controls.into_iter().map(suggest).collect()
}
