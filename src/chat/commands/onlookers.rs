//! The onlookers' commands: `/comment`, `/suggest` and `/predict`; and a player's `/quiet`.

use super::arguments::{MoveArgs, Seeds, arguments};
use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::show::{self, moves};
use crate::host::{Comment, Prediction};
use crate::ids::TableId;
use crate::platform::{Answer, Failure, Message};
use crate::rich_text::remark;
use crate::rules::Seat;
use crate::words::say;

arguments!(CommentArgs { "text" => text: String, "at" => at: Option<String> });

/// The remark is drawn only once the channel has it, since the platform may refuse it.
pub async fn comment(ctx: &CommandContext, args: CommentArgs) -> Result<Option<Answer>> {
    let text = ctx.platform().without_tags(ctx.actor().server(), &args.text).await;
    let Comment::Pending { id, table, language, text, at } = ctx.api.comment(text, args.at).await?
    else {
        return Ok(Some(Answer::Private(Message::new(say!(ctx.language, "comment-sealed")))));
    };
    let name = show::escaped_name(&ctx.actor().person.name);
    let pointing = at.map(|at| format!(" 👉 `{at}`")).unwrap_or_default();
    let text = say!(language, "comment-shown", name = name, text = remark(&text)) + &pointing;
    ctx.will_quote(table, [ctx.actor().id()]);
    match ctx.answer(Answer::Public(Message::new(text))).await {
        // With no answer it most likely arrived, and a remark is not to be lost.
        Ok(()) | Err(Failure::Unavailable(_)) => {
            ctx.api.publish_comment(id).await?;
            Ok(None)
        }
        Err(failure) => {
            ctx.api.discard_comment(id).await?;
            Err(if failure == Failure::Blocked { Error::RemarkBlocked } else { Error::RemarkLost })
        }
    }
}

pub async fn suggest(ctx: &CommandContext, args: MoveArgs) -> Result<Answer> {
    let (table, mv) = ctx.api.suggest_by_text(args.text.0).await?;
    Ok(Answer::Private(moves::suggested(ctx.language, &table, mv)))
}

arguments!(PredictArgs { "side" => seat: Seat, "seeds" => seeds: Option<Seeds> });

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

pub async fn quiet(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.api.ask_for_quiet().await?;
    let name = show::escaped_name(&ctx.actor().person.name);
    Ok(Answer::Public(Message::new(say!(language, "quiet-begun", name = name))))
}
