//! `/forget-me`: erasing a person from the games, the bot's messages and what the platform keeps.

use std::time::Duration;

use futures_util::future::join_all;

use crate::app::people::forgetting::Redacted;
use crate::app::{Quote, StoreError};
use crate::chat::bot::Bot;
use crate::chat::context::CommandContext;
use crate::chat::crowd::quiet;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::chat::sender::{SendError, is_final};
use crate::ids::{PersonId, ServerId};
use crate::platform::{Answer, ButtonStyle, Failure, Message, Urgency};
use crate::words::say;

/// How long to wait for the messages that name the person to be rewritten.
const PATIENCE: Duration = Duration::from_secs(5);

impl Bot {
    /// What `/forget-me` does. If it fails part way, the next start finishes it.
    pub async fn forget(&self, server: ServerId, person: PersonId) -> Result<(), Failure> {
        let (senders, channels) = (&self.shared.senders, self.app.forget(server, person).await?);
        // Rewrite the messages first, since the platform may delete any that still name the person.
        let rewritten = channels.into_iter().map(async |channel| {
            self.unpause_sender(channel);
            senders.wait_for_posts(channel, PATIENCE).await;
            senders.wait_for_background(channel, PATIENCE).await;
        });
        join_all(rewritten).await;
        self.shared.platform.forget(server, person).await?;
        // Erase again, since the person may have used the bot during the wait.
        self.app.forget(server, person).await?;
        Ok(self.app.forgotten(server, person).await?)
    }

    pub(in crate::chat) async fn resume_forgetting(&self) -> Result<(), StoreError> {
        for (server, person) in self.app.being_forgotten().await? {
            let bot = self.clone();
            self.app.tasks().spawn(async move {
                if let Err(failure) = bot.forget(server, person).await {
                    tracing::warn!("Forgetting someone goes on at the next start: {failure}");
                }
            });
        }
        Ok(())
    }

    /// Edits a forgotten person's words out of a message, or deletes it if it cannot be edited.
    pub(in crate::chat) async fn redact(&self, quote: Quote) -> Result<(), SendError> {
        let Quote { channel, message: id, .. } = quote;
        let rest = match self.app.redacted(quote).await? {
            Redacted::Board(snapshot) => self.board_message(&snapshot, None),
            Redacted::ReadOut(language, sealed) => quiet::reveal(language, &sealed),
            Redacted::Nothing => return self.delete(channel, id).await,
        };
        match self.shared.platform.edit(channel, id, &rest, Urgency::Low).await {
            Ok(()) | Err(Failure::MessageGone) => Ok(()),
            Err(failure) if is_final(&failure) => self.delete(channel, id).await,
            Err(failure) => Err(failure.into()),
        }
    }
}

pub async fn forget_me(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.language;
    let key =
        if ctx.platform().forgets_members() { "forget-confirm-leaving" } else { "forget-confirm" };
    Ok(Answer::Private(
        Message::new(say!(language, key)).with_buttons([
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
    if ctx.bot.forget(ctx.actor().server(), person).await.is_err() {
        return Ok(Answer::Private(Message::new(say!(ctx.language, "no-not-all-forgotten"))));
    }
    Ok(ctx.privately(Message::new(say!(ctx.language, "forget-done"))))
}
