//! Ordinary messages in a channel with a game: typed moves, and replies to a board.

use super::moves::confirmation;
use crate::app;
use crate::app::games::moves::MoveOutcome;
use crate::app::games::typed_messages::{ChatMessage, TableMessage};
use crate::chat::bot::Bot;
use crate::chat::error::Error;
use crate::chat::replies::Occasion;
use crate::chat::sender::{BOARD_WAIT, BOARD_WAITS};
use crate::platform::{Failure, IncomingMessage, Message, Sealing, Urgency};
use crate::rules::typed::ActWord;
use crate::table::Participant;
use crate::words::{Language, say};

impl Bot {
    /// A move that is played gets no reply: the commit queues a board, which the sender posts.
    /// False if the message meant nothing at a table.
    pub(in crate::chat) async fn process_message(
        &self,
        incoming: IncomingMessage,
    ) -> app::Result<bool> {
        let (id, channel, author) = (incoming.id, incoming.channel, incoming.person.id);
        // Mark the word as handled, or after a restart an old "accept" could answer a new offer.
        if ActWord::parse(&incoming.text).is_some() {
            self.app.heard(channel, id).await?;
        }
        if let Some(act) = self.act_in(&incoming).await? {
            return self.process_act(act).await.map(|()| true);
        }
        let Some(message) = self.classify(incoming.into()).await? else {
            return Ok(false);
        };
        let TableMessage { server, language, is_from_player, .. } = message;
        self.app.set_in_server(server, true).await?;
        if !message.has_moves() {
            // A remark's failure is not answered, since the answer could not be private.
            let is_remark = message.replies_to_board();
            let _ = self.remark(message).await;
            return Ok(is_remark);
        }
        let result = self.app.apply_message(message).await;
        self.unpause_sender(channel);
        let may_reply =
            || self.may_reply(channel, Occasion::Mistake(is_from_player.then_some(author)));
        let reply = match result {
            // A player always gets the confirmation, since they cannot play the move without it.
            Ok(Some((table, MoveOutcome::WouldLose(mv)))) if is_from_player || may_reply() => {
                Some((confirmation(language, &table, mv), Urgency::High))
            }
            Ok(_) => None,
            Err(error) => Error::App(error)
                .report(language)
                .filter(|_| may_reply())
                .map(|it| (it, Urgency::Low)),
        };
        if let Some((message, urgency)) = reply {
            self.reply(channel, id, message, urgency);
            self.app.heard(channel, id).await?;
        }
        Ok(true)
    }

    /// Saves a remark that the platform hid because [`sealing`](Self::sealing) told it to.
    pub(in crate::chat) async fn process_sealed(
        &self,
        message: IncomingMessage,
    ) -> app::Result<()> {
        let Some(remark) = self.classify(hidden(message)).await? else { return Ok(()) };
        self.remark(remark).await
    }

    /// Tells a player that the bot could not read their message, so they know it was no move.
    /// False if it is not a player's.
    pub(in crate::chat) async fn explain_unreadable(
        &self,
        message: IncomingMessage,
    ) -> app::Result<bool> {
        let IncomingMessage { id, channel, person, .. } = message;
        let language = self.app.language_of_player(channel, person.id).await?;
        let mistake = Occasion::Mistake(Some(person.id));
        if let Some(language) = language.filter(|_| self.may_reply(channel, mistake)) {
            self.reply(channel, id, Message::new(say!(language, "no-role-mention")), Urgency::Low);
        }
        Ok(language.is_some())
    }

    /// Checks the remark first, since turning its mentions into names may cost requests.
    async fn remark(&self, mut remark: TableMessage) -> app::Result<()> {
        if remark.replies_to_board() {
            self.app.check_remark(remark.clone()).await?;
            let text = &mut remark.message.text;
            *text = self.shared.platform.without_tags(remark.server, text).await;
            self.app.apply_message(remark).await?;
        }
        Ok(())
    }

    /// Says what would become of a message, for a platform that can hide it or answer it privately.
    /// `language` is the author's.
    pub async fn sealing(
        &self,
        message: IncomingMessage,
        language: Language,
    ) -> Result<Sealing, Failure> {
        if self.act_in(&message).await?.is_some() {
            return Ok(Sealing::Open);
        }
        let classified = self.classify(hidden(message)).await?;
        let Some(remark) = classified.filter(|it| it.replies_to_board() && !it.has_moves()) else {
            return Ok(Sealing::Open);
        };
        let is_sealed = remark.is_sealed();
        match self.app.check_remark(remark).await {
            Ok(()) => Ok(if is_sealed { Sealing::Sealed } else { Sealing::Open }),
            Err(refused @ app::Error::Refused(_)) => {
                let why = Error::App(refused).report(language).unwrap_or_default().into();
                Ok(if is_sealed { Sealing::Refused(why) } else { Sealing::NotDrawn(why) })
            }
            Err(error) => Err(error.into()),
        }
    }

    /// A quick reply to a board can arrive before the board's id is saved, so it waits a little.
    async fn classify(&self, message: ChatMessage) -> app::Result<Option<TableMessage>> {
        for _ in 0..BOARD_WAITS {
            let is_posting = self.shared.senders.is_posting(message.channel);
            match self.app.classify_message(message.clone()).await? {
                Some(found) if is_posting && found.might_reply_to_unconfirmed_board() => {}
                classified => return Ok(classified),
            }
            tokio::time::sleep(BOARD_WAIT).await;
        }
        self.app.classify_message(message).await
    }
}

impl From<IncomingMessage> for ChatMessage {
    fn from(
        IncomingMessage { id, channel, person, text, reply_to, sees_turned }: IncomingMessage,
    ) -> Self {
        Self {
            id,
            channel,
            author: Participant::from(&person),
            text,
            reply_to,
            can_be_hidden: false,
            sees_turned,
        }
    }
}

fn hidden(message: IncomingMessage) -> ChatMessage {
    ChatMessage { can_be_hidden: true, ..message.into() }
}
