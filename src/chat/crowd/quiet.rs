//! `/quiet`, and reading out what was sealed when the game has ended.

use crate::chat::bot::Bot;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::sender::{PendingNotice, SendError};
use crate::chat::show::{self, bold_name, speaker_name};
use crate::crowd::{Remark, Sealed, Suggestion};
use crate::ids::{ChannelId, MessageId, TableId};
use crate::platform::{Answer, Failure, Message, TEXT_LIMIT};
use crate::rich_text::{lines, remark};
use crate::words::{Language, say};

/// Leaves room for the heading.
const MAX_REVEALED_CHARACTERS: usize = TEXT_LIMIT - 100;
/// Sealed items beyond this many messages appear only in the record and the replay.
const MAX_REVEAL_MESSAGES: usize = 10;

impl Bot {
    /// Reads out one more message of what was sealed. `messages` have been read out so far.
    pub(in crate::chat) async fn send_reveal(
        &self,
        notice: PendingNotice,
        table: TableId,
        messages: usize,
    ) -> Result<(), SendError> {
        match self.app.still_sealed(table).await? {
            Some((language, mut sealed)) if messages < MAX_REVEAL_MESSAGES => {
                let message =
                    self.post_reveal(notice.channel, language, table, &mut sealed).await?;
                Ok(self.app.revealed(notice.id, table, messages, sealed, message).await?)
            }
            rest => {
                let text =
                    rest.map(|(language, _)| say!(language, "reveal-rest", id = table.to_string()));
                self.post_notice(notice, text.map(Message::new)).await?;
                Ok(self.app.notice_done(notice.id).await?)
            }
        }
    }

    /// Posts as many of `sealed` as fit in one message, and truncates `sealed` to those.
    /// Returns `None` if the server's moderation blocked the first item.
    async fn post_reveal(
        &self,
        channel: ChannelId,
        language: Language,
        table: TableId,
        sealed: &mut Vec<Sealed>,
    ) -> Result<Option<MessageId>, Failure> {
        sealed.truncate(fitting_in_reveal(language, sealed));
        loop {
            let message = reveal(language, sealed);
            match self.post(channel, message, &post_key(table, sealed)).await {
                Ok(id) => return Ok(Some(id)),
                // Halving finds the one line that is blocked.
                Err(Failure::Blocked) if sealed.len() > 1 => sealed.truncate(sealed.len() / 2),
                Err(Failure::Blocked) => return Ok(None),
                Err(failure) => return Err(failure),
            }
        }
    }
}

pub async fn quiet(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let language = ctx.api.ask_for_quiet().await?;
    let name = show::escaped_name(&ctx.actor().person.name);
    Ok(Answer::Public(Message::new(say!(language, "quiet-begun", name = name))))
}

/// The same for the same words, even if a name has changed since the last try.
fn post_key(table: TableId, sealed: &[Sealed]) -> String {
    let item = |item: &Sealed| match item {
        Sealed::Remark(remark) => format!("{} {}", remark.id, remark.text),
        Sealed::Suggestion(it) => format!("{} by {}", it.revision, it.by.id),
    };
    format!("reveal {table} {:?}", Vec::from_iter(sealed.iter().map(item)))
}

/// Reads out what was sealed at a quiet table.
pub fn reveal(language: Language, sealed: &[Sealed]) -> Message {
    let revealed = sealed.iter().map(|item| revealed_line(language, item));
    Message::new(lines([say!(language, "reveal-heading")].into_iter().chain(revealed)))
}

/// How many of these fit into one [`reveal`]. At least one.
fn fitting_in_reveal(language: Language, sealed: &[Sealed]) -> usize {
    let mut characters = 0;
    let fits = |item: &&Sealed| {
        characters += revealed_line(language, item).chars().count() + 1;
        characters <= MAX_REVEALED_CHARACTERS
    };
    sealed.iter().take_while(fits).count().max(1)
}

fn revealed_line(language: Language, sealed: &Sealed) -> String {
    let after = sealed.after();
    match sealed {
        Sealed::Remark(Remark { speaker, text, .. }) => {
            let name = bold_name(&speaker_name(language, speaker));
            say!(language, "reveal-remark", after = after, name = name, text = remark(text))
        }
        Sealed::Suggestion(Suggestion { by, mv, called, .. }) => {
            let key = if *called { "reveal-call" } else { "reveal-suggestion" };
            say!(language, key, after = after, name = bold_name(&by.name), mv = mv.to_string())
        }
    }
}
