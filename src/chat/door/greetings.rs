//! The two public ways to the door: the welcome, and the answer to a mention.

use super::{buttons, set_up};
use crate::app;
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::replies::Occasion;
use crate::chat::sender::{PendingNotice, SendError};
use crate::platform::{ButtonStyle, Mention, Message, Urgency};
use crate::words::{Language, say};

impl Bot {
    pub(in crate::chat) async fn send_welcome(
        &self,
        notice: PendingNotice,
        language: Language,
    ) -> Result<(), SendError> {
        let more =
            [Press::run_button(language, "play", ButtonStyle::Plain), set_up::button(language)];
        let message = Message::new(say!(language, "welcome"))
            .with_buttons(buttons(language))
            .with_buttons(more);
        self.post_notice(notice, Some(message)).await?;
        Ok(self.app.notice_done(notice.id).await?)
    }

    /// Answers a mention that meant nothing at a table.
    pub(in crate::chat) async fn answer_mention(&self, mention: Mention) -> app::Result<()> {
        let Mention { server, message, language } = mention;
        let language =
            self.app.language_for_mention(server, message.channel, message.text, language).await?;
        if let Some(language) =
            language.filter(|_| self.may_reply(message.channel, Occasion::Mention))
        {
            let reply = Message::new(say!(language, "mention-answer"))
                .with_buttons(buttons(language))
                .with_buttons([Press::run_button(language, "play", ButtonStyle::Plain)]);
            self.reply(message.channel, message.id, reply, Urgency::Low);
        }
        Ok(())
    }
}
