//! A challenge while it waits: the edits of its message, the call for players, and word that it
//! has been taken.

use std::time::Duration;

use super::invitation;
use crate::app::games::waiting::ChallengeState;
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{Edits, PendingNotice, Prompt, SendError, edits};
use crate::chat::show::escaped_name;
use crate::ids::{ChallengeId, ChannelId, TableId};
use crate::narrator;
use crate::platform::{ButtonStyle, Message, Urgency};
use crate::rich_text::{mention, small};
use crate::table::{Challenge, Table};
use crate::words::{Language, say};

const EXPIRY_IS_NEWS_FOR: Duration = Duration::from_mins(5);

impl Bot {
    /// Makes a challenge's message say how it stands.
    pub(in crate::chat) async fn revise_invitation(
        &self,
        channel: ChannelId,
        challenge: ChallengeId,
        language: Language,
        prompts: &[Prompt],
    ) -> Result<Edits, SendError> {
        let (message, is_news) = match self.app.challenge_state(challenge).await? {
            ChallengeState::Waiting(invitation) => (invitation::message(&invitation), false),
            ChallengeState::Expired(it) => {
                (invitation::expired(&it), self.app.now().since(it.expires_at) < EXPIRY_IS_NEWS_FOR)
            }
            ChallengeState::Closed => {
                (Message::new(small(&say!(language, "challenge-closed"))), false)
            }
        };
        let edits =
            edits(prompts, |it| (*it == Press::Accept { challenge }).then(|| message.clone()));
        // Talk has buried the challenge.
        if edits.is_empty() && is_news {
            self.post_with(Urgency::Low, channel, message, &format!("expired {challenge}")).await?;
        }
        Ok(edits)
    }

    /// Pings some of those who have asked for it, under an open challenge.
    pub(in crate::chat) fn call_players(&self, challenge: &Challenge) {
        let (bot, challenge) = (self.clone(), challenge.clone());
        // It is not tried again: a missed call does less harm than a second one.
        self.app.tasks().spawn(async move { _ = bot.call(challenge).await });
    }

    async fn call(&self, challenge: Challenge) -> Result<(), SendError> {
        let (Challenge { id, place, terms, .. }, platform) = (&challenge, &self.shared.platform);
        let willing = self.app.people_to_call(&challenge).await?;
        if willing.is_empty() {
            return Ok(());
        }
        let able = platform.writers(*place, &willing, Urgency::Low).await?;
        self.shared.arrivals.wait_for(place.channel).await;
        let called = self.app.mark_called(*id, able).await?;
        if called.is_empty() {
            return Ok(());
        }
        let language = terms.language;
        let text = say!(
            language,
            "challenge-call",
            people = called.iter().copied().map(mention).collect::<Vec<_>>().join(" "),
            name = escaped_name(&challenge.challenger.name),
            game = narrator::game_name(language, terms.variant.game())
        );
        let stop = Press::CallMe { on: false }
            .button(say!(language, "button-stop-calls"), ButtonStyle::Plain);
        let message = Message::new(text).pinging(called).with_buttons([stop]);
        self.post(place.channel, message, &format!("call {id} {}", challenge.expires_at.0)).await?;
        Ok(())
    }

    /// Pings the maker of a challenge, who may be busy with a villager or looking elsewhere.
    pub(in crate::chat) async fn send_taken(
        &self,
        notice: PendingNotice,
        id: TableId,
    ) -> Result<(), SendError> {
        let mut message = None;
        if let Some(table) = self.app.table(id).await?.filter(Table::is_running)
            && let Some(maker) = table.opened_by
        {
            let wants_ping = self.app.wants_pings(table.place.server, maker).await?;
            let taken = say!(table.language, "challenge-taken", who = mention(maker));
            let started = invitation::game_started_under(taken, &table, notice.channel);
            message = Some(started.pinging(wants_ping.then_some(maker)));
        }
        self.post_notice(notice, message).await?;
        Ok(self.app.notice_done(notice.id).await?)
    }
}
