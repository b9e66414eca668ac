//! `/predict`, and the buttons that back a player.

use super::player_choice::{offered_names, seat_named};
use crate::app::Refusal;
use crate::app::crowd::predictions::Prediction;
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::options::{Argument, PlayerText, arguments, number};
use crate::chat::press::Press;
use crate::chat::show;
use crate::crowd::seeds;
use crate::ids::TableId;
use crate::platform::{Answer, Button, ButtonStyle, Message, Value};
use crate::rich_text::lines;
use crate::rules::Seat;
use crate::table::Table;
use crate::words::{Language, say, shorten};

arguments!(PredictArgs { "side" => player: PlayerText, "seeds" => seeds: Option<Seeds> });

pub struct Seeds(pub u64);

number!(Seeds, 1, 1_000_000_000, Seeds);

pub async fn predict(ctx: &CommandContext, args: PredictArgs) -> Result<Answer> {
    let PredictArgs { player: PlayerText(typed), seeds } = args;
    let table = ctx.api.running_table().await?.ok_or(Refusal::NoGameHere)?;
    let (seat, seeds) = if let Some(seat) = seat_named(&table, &typed) {
        (seat, seeds)
    } else if let Some((name, stake)) = name_and_stake(&typed).filter(|_| seeds.is_none())
        && let Some(seat) = seat_named(&table, name)
    {
        (seat, Some(Seeds::parse("seeds", Some(&Value::Number(stake)))?))
    } else {
        return Err(Error::BadPlayer { typed, players: offered_names(ctx.language, &table) });
    };
    back(ctx, Some(table.id), seat, seeds.map(|Seeds(seeds)| seeds)).await
}

/// A name may hold spaces, so a typed `/predict Ann 20` gives all of its words to `side`.
fn name_and_stake(typed: &str) -> Option<(&str, u64)> {
    let (name, stake) = typed.rsplit_once(char::is_whitespace)?;
    Some((name, stake.parse().ok()?))
}

pub async fn back(
    ctx: &CommandContext,
    table: Option<TableId>,
    seat: Seat,
    seeds: Option<u64>,
) -> Result<Answer> {
    let Prediction { backed, stake, seeds_left, matched } =
        ctx.api.predict(table, seat, seeds).await?;
    let name = show::name(ctx.language, &backed);
    let text = say!(ctx.language, "predict-done", name = name, stake = stake, purse = seeds_left);
    let matched = matched.map(|seeds| {
        say!(ctx.language, "predict-matched", seeds = seeds, most = seeds::MATCHED_A_DAY)
    });
    Ok(ctx.privately(Message::new(lines([text].into_iter().chain(matched)))))
}

pub fn back_button(language: Language, table: &Table, seat: Seat) -> Button {
    let name = shorten(&show::plain_name(language, &table.seats[seat]), show::NAME_ON_A_BUTTON);
    let label = say!(language, "button-back", name = name, seeds = seeds::DEFAULT_STAKE);
    Press::Predict { table: table.id, seat }.button(label, ButtonStyle::Plain)
}
