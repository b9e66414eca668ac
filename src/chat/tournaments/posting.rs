//! Posting a tournament's one message and its notices, and a thread and a summons for each game.

use std::time::Duration;

use super::{messages, news, schedule};
use crate::app::tournaments::outbox::{NextTournamentStep, SummonsProgress, TournamentPost};
use crate::chat::bot::Bot;
use crate::chat::sender::{PendingNotice, SendError, Step, is_final};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{News, Tournament};
use crate::ids::{ChannelId, MessageId, TournamentId};
use crate::platform::{Failure, Message, Urgency};

/// How long a summons waits for its thread's pending posts.
const WAIT_FOR_THREAD: Duration = Duration::from_secs(2);

impl Bot {
    pub(in crate::chat) async fn send_next_tournament_step(
        &self,
        channel: ChannelId,
    ) -> Result<Step, SendError> {
        match self.app.next_tournament_step(channel).await? {
            Some(NextTournamentStep::Summons(tournament, pairing)) => {
                self.summon_players(&tournament, pairing).await?;
            }
            Some(NextTournamentStep::Post(tournament, post, zone)) => {
                self.send_overview(&tournament, post, &zone).await?;
            }
            None => return Ok(Step::Idle),
        }
        Ok(Step::Sent)
    }

    pub(in crate::chat) async fn send_news(
        &self,
        notice: PendingNotice,
        id: TournamentId,
        news: News,
    ) -> Result<(), SendError> {
        if let Some(tournament) = self.app.tournament(id).await? {
            let message = match news {
                News::Forfeit(pairing) => news::forfeit(&tournament, pairing),
                News::Over => Some(news::finished(&tournament)),
                News::Places => news::places(&tournament, notice.channel),
                News::Rest(round) => news::rest(&tournament, round, notice.channel),
                News::Reminder(at) if tournament.is_waiting_for(at) => {
                    schedule::reminder(&tournament, self.app.entrants_to_ping(&tournament).await?)
                }
                News::Reminder(_) => None,
                News::CalledOff => schedule::called_off(&tournament),
                News::SeriesStopped => Some(schedule::series_stopped(&tournament)),
            };
            self.post_notice(notice, message).await?;
        }
        Ok(self.app.notice_done(notice.id).await?)
    }

    /// Opens the pairing's thread or, if it has one, posts the summons there.
    async fn summon_players(
        &self,
        tournament: &Tournament,
        pairing: usize,
    ) -> Result<(), SendError> {
        let progress = match tournament.pairings[pairing].thread {
            None => {
                let (name, title) =
                    (messages::thread_name(tournament, pairing), messages::title(tournament));
                let players = tournament.pairings[pairing].players;
                let players =
                    [players.first, players.second].map(|entrant| &tournament.entrants[entrant]);
                let people = players.iter().filter_map(|it| it.holder.person_id()).collect();
                let channel = tournament.place.channel;
                let thread = self.shared.open_thread(channel, &name, &title, people).await;
                thread.map(SummonsProgress::ThreadOpened)
            }
            Some(thread) => {
                // An arena reuses threads, so let the last game's final board be posted first.
                self.shared.senders.wait_for_posts(thread, WAIT_FOR_THREAD).await;
                let ready_by = tournament.ready_by(self.app.now());
                let summons = messages::summons(tournament, pairing, ready_by, None);
                let key = &format!("call {} {pairing}", tournament.id);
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
        Ok(self.app.summons_progressed(tournament.id, pairing, progress).await?)
    }

    async fn send_overview(
        &self,
        tournament: &Tournament,
        post: TournamentPost,
        zone: &Zone,
    ) -> Result<(), SendError> {
        let message = messages::overview(tournament, zone);
        let sent = match self.post_or_edit(tournament, post, message.clone()).await {
            Err(Failure::Blocked) => {
                let text = Message::new(messages::title(tournament)).text;
                self.post_or_edit(tournament, post, Message { text, ..message }).await
            }
            sent => sent,
        };
        match sent {
            Err(Failure::MessageGone) if tournament.is_live() => {
                Ok(self.app.tournament_post_deleted(tournament.id).await?)
            }
            Err(failure) if !is_final(&failure) => Err(failure.into()),
            sent => Ok(self.app.tournament_post_done(post, sent.ok().or(post.message)).await?),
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
            let key = &format!(
                "tournament {} {} {}",
                tournament.id, post.posts, tournament.joining_until.0
            );
            return self.post(channel, message, key).await;
        };
        self.shared.platform.edit(channel, id, &message, Urgency::High).await.map(|()| id)
    }
}
