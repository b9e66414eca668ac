//! The one way in which a prompt that can no longer be answered loses its buttons and countdown.
//!
//! The ids of such messages are not stored, since most are answers to commands. So the bot looks
//! through the channel's latest messages, and knows each by its buttons.

use crate::app::Asker;
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{Prompt, SendError, is_final};
use crate::ids::{ChannelId, NoticeId};
use crate::platform::{Posted, Urgency};

impl Bot {
    pub(super) async fn revise_prompts(
        &self,
        channel: ChannelId,
        notice: NoticeId,
        asker: Asker,
    ) -> Result<(), SendError> {
        // A prompt, or the answer to a press on it, may still be on its way.
        self.shared.arrivals.wait_for(channel).await;
        let prompt = |Posted { id, buttons }| Prompt {
            id,
            presses: buttons.iter().filter_map(|id| Press::parse(id)).collect(),
        };
        let recent = self.shared.platform.recent(channel, Urgency::Low).await?;
        let prompts = Vec::from_iter(recent.into_iter().map(prompt));
        let edits = match asker {
            Asker::Challenge(id, language) => {
                self.revise_invitation(channel, id, language, &prompts).await?
            }
            Asker::Table(id) => self.revise_table_prompts(id, &prompts).await?,
            Asker::Tournament(id) => {
                self.revise_tournament_prompts(channel, notice, id, &prompts).await?
            }
        };
        for (id, message) in edits {
            match self.shared.platform.edit(channel, id, &message, Urgency::Low).await {
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                _ => {}
            }
        }
        Ok(())
    }
}
