//! A tournament's one message, and a thread for each of its games.

use super::{SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::show::tournament as show;
use crate::club::tournament::{Call, Tournament};
use crate::host::{self, Transaction};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Message, Urgency};
use crate::store::{self, TournamentPost};

impl Bot {
    pub(super) async fn run_tournament(&self, channel: ChannelId) -> Result<Step, SendError> {
        let owed = self.host.store.read(move |db| -> store::Result<_> {
            let card = db.tournament_post_owed(channel)?;
            let shown = card.map(|card| db.tournament(card.tournament)).transpose()?;
            Ok((db.latest_tournament(channel)?, card.zip(shown.flatten())))
        });
        let (latest, card) = owed.await?;
        let uncalled = |event: &Tournament| {
            event.pairings.iter().position(|game| game.is_waiting() && game.call == Call::Due)
        };
        // The message comes last, so that one edit shows all of a round's threads.
        if let Some((number, tournament)) =
            latest.and_then(|event| Some((uncalled(&event)?, event)))
        {
            match self.call_players(&tournament, number).await {
                Err(SendError::Platform(failure)) if is_final(&failure) => {
                    let note =
                        move |event: &mut Tournament| event.pairings[number].call = Call::Refused;
                    self.change_tournament(&tournament, note).await?;
                }
                called => called?,
            }
        } else if let Some((card, tournament)) = card {
            self.show_card(card, &tournament).await?;
        } else {
            return Ok(Step::Idle);
        }
        Ok(Step::Did)
    }

    async fn change_tournament(
        &self,
        tournament: &Tournament,
        change: impl FnOnce(&mut Tournament) + Send + 'static,
    ) -> host::Result<()> {
        let id = tournament.id;
        let work = move |tx: &Transaction| {
            tx.db.tournament(id)?.map_or(Ok(()), |event| tx.update_tournament(event, change))
        };
        self.host.write(work).await
    }

    async fn call_players(&self, tournament: &Tournament, number: usize) -> Result<(), SendError> {
        let (platform, now) = (&self.host.platform, self.host.time.now());
        let Some(thread) = tournament.pairings[number].thread else {
            let channel = tournament.place.channel;
            let thread =
                match platform.open_thread(channel, &show::thread_name(tournament, number)).await {
                    Err(Failure::Blocked) => {
                        platform.open_thread(channel, &show::title(tournament)).await?
                    }
                    thread => thread?,
                };
            let note = move |event: &mut Tournament| event.pairings[number].thread = Some(thread);
            return Ok(self.change_tournament(tournament, note).await?);
        };
        let ready_by = tournament.ready_by(now);
        let call = show::call(tournament, number, ready_by);
        match self.post(thread, call, ("call", tournament.id, number)).await {
            Ok(_) => {
                self.change_tournament(tournament, move |event| event.call(number, ready_by))
                    .await?
            }
            Err(Failure::ChannelGone) => self.channel_gone(thread).await?,
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }

    async fn put_card(
        &self,
        card: TournamentPost,
        tournament: &Tournament,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let channel = tournament.place.channel;
        let what = ("card", card.tournament, card.posts, tournament.joining_until);
        match card.message {
            Some(id) => {
                self.host.platform.edit(channel, id, &message, Urgency::Needed).await.map(|()| id)
            }
            None => self.post(channel, message, what).await,
        }
    }

    async fn show_card(
        &self,
        card: TournamentPost,
        tournament: &Tournament,
    ) -> Result<(), SendError> {
        let message = show::card(tournament);
        let shown = match self.put_card(card, tournament, message.clone()).await {
            Err(Failure::Blocked) => {
                self.put_card(
                    card,
                    tournament,
                    Message { text: show::title(tournament), ..message },
                )
                .await
            }
            shown => shown,
        };
        let is_live = tournament.is_live();
        let note = match shown {
            Err(Failure::MessageGone) if is_live => {
                self.host
                    .write(move |tx| tx.db.want_new_tournament_post(card.tournament).map(drop))
                    .await
            }
            Err(failure) if !is_final(&failure) => return Err(failure.into()),
            shown => {
                self.host
                    .write(move |tx| tx.db.tournament_post_shown(card, shown.ok().or(card.message)))
                    .await
            }
        };
        Ok(note?)
    }
}
