//! `/predict`, and the buttons that back a player.

use crate::app::crowd::predictions::Prediction;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{arguments, number};
use crate::chat::show;
use crate::ids::TableId;
use crate::platform::{Answer, Message};
use crate::rules::Seat;
use crate::words::say;

arguments!(PredictArgs { "side" => seat: Seat, "seeds" => seeds: Option<Seeds> });

pub struct Seeds(pub u64);

number!(Seeds, 1, 1_000_000_000, Seeds);

pub async fn predict(ctx: &CommandContext, args: PredictArgs) -> Result<Answer> {
    back(ctx, None, args.seat, args.seeds.map(|Seeds(seeds)| seeds)).await
}

pub async fn back(
    ctx: &CommandContext,
    table: Option<TableId>,
    seat: Seat,
    seeds: Option<u64>,
) -> Result<Answer> {
    let Prediction { backed, stake, seeds_left } = ctx.api.predict(table, seat, seeds).await?;
    let name = show::name(ctx.language, &backed);
    let text = say!(ctx.language, "predict-done", name = name, stake = stake, purse = seeds_left);
    Ok(ctx.privately(Message::new(text)))
}
