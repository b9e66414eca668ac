//! `/forget-me`.

use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Result, refuse};
use crate::ids::PersonId;
use crate::platform::{Answer, Message, Style};
use crate::words::say;

pub async fn ask(ctx: &CommandContext) -> Result<Answer> {
    let language = ctx.language;
    Ok(Answer::Private(
        Message::new(say!(language, "forget-confirm")).with_buttons([
            Press::Forget { person: ctx.person.id }
                .button(say!(language, "button-forget"), Style::Success),
            Press::Dismiss {}.button(say!(language, "button-never-mind"), Style::Plain),
        ]),
    ))
}

pub async fn forget(ctx: &CommandContext, person: PersonId) -> Result<Answer> {
    if person != ctx.person.id {
        return Err(refuse!("no-unknown"));
    }
    ctx.write(move |tx, asked| Ok(tx.forget(asked.place.server, person)?)).await?;
    Ok(ctx.privately(Message::new(say!(ctx.language, "forget-done"))))
}
