//! Which feature sends each item of a channel's outbox.

use crate::app::games::boards::BoardDelivery;
use crate::app::{NextBackground, NextPost, Notice};
use crate::chat::bot::Bot;
use crate::chat::sender::{Lane, PendingNotice, SendError, Step, is_final};
use crate::ids::ChannelId;
use crate::platform::Failure;

impl Bot {
    /// Sends the lane's next item.
    pub(in crate::chat) async fn step(
        &self,
        channel: ChannelId,
        lane: Lane,
    ) -> Result<Step, SendError> {
        let step = match lane {
            Lane::Boards => self.send_next_post(channel).await,
            Lane::Background => self.send_next_background(channel).await,
            Lane::Tournaments => self.send_next_tournament_step(channel).await,
        };
        if let Err(SendError::Platform(Failure::ChannelGone)) = step {
            self.channel_deleted(channel).await?;
            return Ok(Step::Idle);
        }
        step
    }

    async fn send_next_post(&self, channel: ChannelId) -> Result<Step, SendError> {
        let mut next = self.app.next_post(channel).await?;
        // A first board waits for the answer that starts the game, which may yet cancel it.
        if let Some(NextPost::Board(BoardDelivery { boards_posted: 0, .. }, snapshot)) = &next {
            self.shared.arrivals.wait_for(snapshot.table.place.top_channel()).await;
            self.shared.arrivals.wait_for(channel).await;
            next = self.app.next_post(channel).await?;
        }
        match next {
            Some(NextPost::Board(delivery, snapshot)) => {
                self.send_board(channel, delivery, *snapshot).await?;
            }
            Some(NextPost::NotBefore(at)) => return Ok(Step::NotBefore(at)),
            Some(NextPost::Notice(id, notice)) => {
                self.send_notice(PendingNotice { channel, id, notice }).await?
            }
            None => {
                self.shared.senders.mark_confirmed(channel);
                return Ok(Step::Idle);
            }
        }
        Ok(Step::Sent)
    }

    async fn send_notice(&self, pending: PendingNotice) -> Result<(), SendError> {
        match pending.notice {
            Notice::Nudge(table, revision) => self.send_nudge(pending, table, revision).await,
            Notice::Clear(table) => self.ask_idle_players(pending, table).await,
            Notice::ChallengeTaken(table) => self.send_taken(pending, table).await,
            Notice::Welcome(language) => self.send_welcome(pending, language).await,
            Notice::Reveal(table, messages) => self.send_reveal(pending, table, messages).await,
            Notice::Tournament(tournament, news) => self.send_news(pending, tournament, news).await,
        }
    }

    async fn send_next_background(&self, channel: ChannelId) -> Result<Step, SendError> {
        match self.app.next_background(channel).await? {
            Some(NextBackground::Edit) => self.redraw_crowd(channel).await?,
            Some(NextBackground::Delete(message)) => self.delete(channel, message).await?,
            Some(NextBackground::RevisePrompts(id, asker)) => {
                unless_refused(self.revise_prompts(channel, id, asker).await)?;
                self.app.notice_done(id).await?;
            }
            Some(NextBackground::Redact(id, quote)) => {
                self.redact(quote).await?;
                self.app.notice_done(id).await?;
            }
            Some(NextBackground::Daily(post)) => self.send_daily(post).await?,
            Some(NextBackground::NotBefore(at)) => return Ok(Step::NotBefore(at)),
            None => return Ok(Step::Idle),
        }
        Ok(Step::Sent)
    }
}

/// Passes over a failure that a retry would meet again.
fn unless_refused(sent: Result<(), SendError>) -> Result<(), SendError> {
    match sent {
        Err(SendError::Platform(failure)) if is_final(&failure) => Ok(()),
        sent => sent,
    }
}
