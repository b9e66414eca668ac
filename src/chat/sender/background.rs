//! What waits when the rate limit is near: editing a board to show its crowd, taking the buttons off
//! a lapsed offer, taking out a forgotten person's words, the daily puzzle, and deleting old messages.

use super::{SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::press::Press;
use crate::chat::show::notices;
use crate::host::{NextBackground, Quote, Redacted};
use crate::ids::{ChannelId, MessageId, TableId};
use crate::platform::{Failure, Urgency};

impl Bot {
    pub(super) async fn send_next_background(&self, channel: ChannelId) -> Result<Step, SendError> {
        match self.host.next_background(channel).await? {
            Some(NextBackground::Edit) => self.redraw_crowd(channel).await?,
            Some(NextBackground::Delete(message)) => self.delete(channel, message).await?,
            Some(NextBackground::Lapse(id, table)) => {
                match self.close_offers(channel, table).await {
                    Err(SendError::Platform(failure)) if is_final(&failure) => {}
                    closed => closed?,
                }
                self.host.background_done(id).await?;
            }
            Some(NextBackground::Redact(id, quote)) => {
                self.redact(quote).await?;
                self.host.background_done(id).await?;
            }
            Some(NextBackground::Daily(post)) => self.send_daily(post).await?,
            Some(NextBackground::NotBefore(at)) => return Ok(Step::NotBefore(at)),
            None => return Ok(Step::Idle),
        }
        Ok(Step::Sent)
    }

    async fn redraw_crowd(&self, channel: ChannelId) -> Result<(), SendError> {
        let live = self.live_board(channel);
        let _editing = live.begin_edit().await.ok_or(Failure::Busy)?;
        let Some((delivery, snapshot)) = self.host.pending_edit(channel).await? else {
            return Ok(());
        };
        let mut was_gone = false;
        if let Some(id) = delivery.message {
            match self.edit_board(&live, id, &snapshot, Urgency::Low).await {
                Err(Failure::MessageGone) => was_gone = true,
                Err(Failure::Rejected(why)) => {
                    tracing::warn!("An edit in channel {channel} was refused: {why}");
                }
                Err(failure) if !is_final(&failure) => return Err(failure.into()),
                _ => {}
            }
        }
        Ok(self.host.edit_done(channel, delivery, was_gone).await?)
    }

    /// An offer is the answer to a command, whose id the bot is not told. So it is looked for.
    async fn close_offers(&self, channel: ChannelId, table: TableId) -> Result<(), SendError> {
        // The offer's message, or the answer to a press on it, may still be on its way.
        self.shared.arrivals.wait_for(channel).await;
        let recent = self.shared.platform.recent(channel, Urgency::Low).await?;
        let Some(table) = self.host.table_with_offers(table).await? else { return Ok(()) };
        let lapsed = |id: &String| match Press::parse(id)? {
            Press::Agree { table: id, revision, offer } if id == table.id => {
                (!table.offer_stands(offer, revision)).then_some(offer)
            }
            _ => None,
        };
        for posted in recent {
            if let Some(offer) = posted.buttons.iter().find_map(lapsed) {
                let message = notices::offer_closed(table.language, offer);
                self.shared.platform.edit(channel, posted.id, &message, Urgency::Low).await?;
            }
        }
        Ok(())
    }

    /// A message that cannot be edited, as in an archived thread, is deleted.
    async fn redact(&self, quote: Quote) -> Result<(), SendError> {
        let Quote { channel, message: id, .. } = quote;
        let rest = match self.host.redacted(quote).await? {
            Redacted::Board(snapshot) => self.board_message(&snapshot, None),
            Redacted::ReadOut(language, sealed) => notices::reveal(language, &sealed),
            Redacted::Nothing => return self.delete(channel, id).await,
        };
        match self.shared.platform.edit(channel, id, &rest, Urgency::Low).await {
            Ok(()) | Err(Failure::MessageGone) => Ok(()),
            Err(failure) if is_final(&failure) => self.delete(channel, id).await,
            Err(failure) => Err(failure.into()),
        }
    }

    async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), SendError> {
        match self.shared.platform.delete(channel, message).await {
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            _ => Ok(self.host.delete_done(channel, message).await?),
        }
    }
}
