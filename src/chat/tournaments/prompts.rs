//! What takes the place of a tournament's prompts once they can no longer be answered.

use super::{arena, messages, schedule};
use crate::app::tournaments::outbox::SummonsProgress;
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{Edits, Prompt, SendError, edits};
use crate::club::tournaments::{Summons, Tournament};
use crate::ids::{ChannelId, NoticeId, TournamentId};
use crate::platform::Message;
use crate::time::Timestamp;

impl Bot {
    /// Also posts a call again if it has been deleted, with new time to answer it.
    pub(in crate::chat) async fn revise_tournament_prompts(
        &self,
        channel: ChannelId,
        notice: NoticeId,
        id: TournamentId,
        prompts: &[Prompt],
    ) -> Result<Edits, SendError> {
        let Some(tournament) = self.app.tournament(id).await? else { return Ok(Vec::new()) };
        let is_missing = |&pairing: &usize| {
            let (game, ready) =
                (&tournament.pairings[pairing], Press::Ready { tournament: id, pairing });
            (game.thread, game.summons) == (Some(channel), Summons::Made)
                && game.is_waiting()
                && prompts.iter().all(|prompt| !prompt.presses.contains(&ready))
        };
        if let Some(pairing) = (0..tournament.pairings.len()).find(is_missing) {
            self.call_again(channel, notice, id, pairing).await?;
        }
        Ok(edits(prompts, |press| in_place_of(press, &tournament)))
    }

    async fn call_again(
        &self,
        thread: ChannelId,
        notice: NoticeId,
        id: TournamentId,
        pairing: usize,
    ) -> Result<(), SendError> {
        // It may have been posted, or answered, since the thread was read.
        let standing = self.find_post(thread, Press::Ready { tournament: id, pairing }).await?;
        self.shared.arrivals.wait_for(thread).await;
        let is_owed = |it: &Tournament| standing.is_none() && it.pairings[pairing].is_waiting();
        let Some(tournament) = self.app.tournament(id).await?.filter(is_owed) else {
            return Ok(());
        };
        let ready_by = tournament.ready_by(self.app.now());
        let summons = messages::summons(&tournament, pairing, ready_by, None);
        self.post(thread, summons, &format!("call again {notice}")).await?;
        Ok(self.app.summons_progressed(id, pairing, SummonsProgress::Made { ready_by }).await?)
    }
}

fn in_place_of(press: &Press, it: &Tournament) -> Option<Message> {
    match *press {
        Press::Ready { tournament, pairing } if tournament == it.id => {
            let game = it.pairings.get(pairing).filter(|game| game.result.is_some())?;
            Some(messages::summons(it, pairing, game.ready_by, None))
        }
        Press::JoinInTime { tournament, starts_at } if tournament == it.id => {
            (!it.is_waiting_for(Timestamp(starts_at))).then(|| schedule::old_reminder(it))
        }
        Press::Rejoin { tournament, pairing } if tournament == it.id && !it.is_live() => {
            arena::forfeit(it, pairing)
        }
        _ => None,
    }
}
