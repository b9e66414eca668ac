//! `/comment`.

use crate::app::crowd::remarks::Comment;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::arguments;
use crate::chat::show;
use crate::crowd::CrowdRefusal;
use crate::platform::{Answer, Failure, Message};
use crate::rich_text::remark;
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
        // With no reply the post most likely arrived, so keep the remark.
        Ok(()) | Err(Failure::Unavailable(_)) => {
            ctx.api.publish_comment(id).await?;
            Ok(None)
        }
        Err(failure) => {
            ctx.api.discard_comment(id).await?;
            Err(if failure == Failure::Blocked {
                CrowdRefusal::RemarkBlocked.into()
            } else {
                CrowdRefusal::RemarkLost.into()
            })
        }
    }
}
