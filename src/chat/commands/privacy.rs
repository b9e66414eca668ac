//! `/forget-me`.

use crate::chat::context::CommandContext;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::ids::PersonId;
use crate::platform::{Answer, ButtonStyle, Message};
use crate::words::say;

pub async fn forget_me(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.language;
    Ok(Answer::Private(
        Message::new(say!(language, "forget-confirm")).with_buttons([
            Press::Forget { person: ctx.actor().id() }
                .button(say!(language, "button-forget"), ButtonStyle::Success),
            Press::Dismiss {}.button(say!(language, "button-never-mind"), ButtonStyle::Plain),
        ]),
    ))
}

pub async fn forget(ctx: &CommandContext, person: PersonId) -> Result<Answer> {
    if person != ctx.actor().id() {
        return Err(Error::Unknown);
    }
    ctx.release_clock();
    ctx.bot.forget(ctx.actor().server(), person).await.map_err(|_| Error::NotAllForgotten)?;
    Ok(ctx.privately(Message::new(say!(ctx.language, "forget-done"))))
}
