//! Posting a tournament's one message, and a thread and a call for each of its games.

use std::time::Duration;

use super::{PostKey, SendError, Step, is_final};
use crate::chat::Bot;
use crate::chat::show::tournament as show;
use crate::club::tournament::Tournament;
use crate::host::{NextTournamentStep, SummonsProgress, TournamentPost};
use crate::ids::{ChannelId, MessageId};
use crate::platform::{Failure, Message, Urgency};

/// How long a call waits for what its thread is still to be sent.
const WAIT_FOR_THREAD: Duration = Duration::from_secs(2);

impl Bot {
    pub(super) async fn send_next_tournament_step(
        &self,
        channel: ChannelId,
    ) -> Result<Step, SendError> {
        match self.host.next_tournament_step(channel).await? {
            Some(NextTournamentStep::Summons(tournament, pairing)) => {
                self.summon_players(&tournament, pairing).await?;
            }
            Some(NextTournamentStep::Post(tournament, post)) => {
                self.send_overview(&tournament, post).await?;
            }
            None => return Ok(Step::Idle),
        }
        Ok(Step::Sent)
    }

    /// One step opens the pairing's thread, and the next posts the call there.
    async fn summon_players(
        &self,
        tournament: &Tournament,
        pairing: usize,
    ) -> Result<(), SendError> {
        let progress = match tournament.pairings[pairing].thread {
            None => {
                let (name, title) =
                    (show::thread_name(tournament, pairing), show::title(tournament));
                let seeds = tournament.pairings[pairing].seeds;
                let players = [seeds.first, seeds.second].map(|seed| &tournament.entrants[seed]);
                let people = players.iter().filter_map(|it| it.holder.person_id()).collect();
                let channel = tournament.place.channel;
                let thread = self.shared.open_thread(channel, &name, &title, people).await;
                thread.map(SummonsProgress::ThreadOpened)
            }
            Some(thread) => {
                // In an arena the call belongs below the last game's closing board.
                self.shared.senders.wait_for_posts(thread, WAIT_FOR_THREAD).await;
                let ready_by = tournament.ready_by(self.host.now());
                let summons = show::summons(tournament, pairing, ready_by, None);
                let key = PostKey::Summons { tournament: tournament.id, pairing };
                match self.post(thread, summons, key).await {
                    Err(Failure::ChannelGone) => return Ok(self.channel_deleted(thread).await?),
                    posted => posted.map(|_| SummonsProgress::Made { ready_by }),
                }
            }
        };
        let progress = match progress {
            Err(failure) if is_final(&failure) => SummonsProgress::Refused,
            progress => progress?,
        };
        Ok(self.host.summons_progressed(tournament.id, pairing, progress).await?)
    }

    async fn send_overview(
        &self,
        tournament: &Tournament,
        post: TournamentPost,
    ) -> Result<(), SendError> {
        let message = show::overview(tournament);
        let sent = match self.post_or_edit(tournament, post, message.clone()).await {
            Err(Failure::Blocked) => {
                let text = Message::new(show::title(tournament)).text;
                self.post_or_edit(tournament, post, Message { text, ..message }).await
            }
            sent => sent,
        };
        match sent {
            Err(Failure::MessageGone) if tournament.is_live() => {
                Ok(self.host.tournament_post_deleted(tournament.id).await?)
            }
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            sent => Ok(self.host.tournament_post_done(post, sent.ok().or(post.message)).await?),
        }
    }

    async fn post_or_edit(
        &self,
        tournament: &Tournament,
        post: TournamentPost,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let channel = tournament.place.channel;
        let Some(id) = post.message else {
            let key = PostKey::Tournament { post, joining_until: tournament.joining_until };
            return self.post(channel, message, key).await;
        };
        self.shared.platform.edit(channel, id, &message, Urgency::High).await.map(|()| id)
    }
}
