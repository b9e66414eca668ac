//! What a channel is owed for a tournament: its one message, and a summons for each game.

use std::sync::Arc;

use crate::app::{App, Result};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{Summons, Tournament};
use crate::ids::{ChannelId, MessageId, PersonId, TournamentId};
pub use crate::store::TournamentPost;
use crate::time::Timestamp;

pub enum NextTournamentStep {
    /// This pairing needs a thread, or the message that summons its players there.
    Summons(Tournament, usize),
    /// The zone is the server's.
    Post(Tournament, TournamentPost, Zone),
}

/// The result of one step in summoning a pairing's players.
#[derive(Clone, Copy)]
pub enum SummonsProgress {
    ThreadOpened(ChannelId),
    Made { ready_by: Timestamp },
    Refused,
}

impl App {
    /// Summonses come first, so that one edit of the post shows all of a round's threads.
    pub async fn next_tournament_step(
        &self,
        channel: ChannelId,
    ) -> Result<Option<NextTournamentStep>> {
        self.read(move |db| {
            for tournament in db.live_tournaments(channel)? {
                if let Some(pairing) = tournament.next_to_summon() {
                    return Ok(Some(NextTournamentStep::Summons(tournament, pairing)));
                }
            }
            let Some(post) = db.pending_tournament_post(channel)? else { return Ok(None) };
            let Some(tournament) = db.tournament(post.tournament)? else { return Ok(None) };
            let zone = db.settings(tournament.place.server)?.time_zone;
            Ok(Some(NextTournamentStep::Post(tournament, post, zone)))
        })
        .await
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        self.read(move |db| Ok(db.tournament(id)?)).await
    }

    /// Those who have joined, and have not turned pings off.
    pub async fn entrants_to_ping(&self, tournament: &Tournament) -> Result<Vec<PersonId>> {
        let server = tournament.place.server;
        let entrants =
            Vec::from_iter(tournament.entrants.iter().filter_map(|it| it.holder.person_id()));
        self.read(move |db| {
            let mut people = Vec::new();
            for person in entrants {
                people.extend(db.prefs(server, person)?.pings.then_some(person));
            }
            Ok(people)
        })
        .await
    }

    pub async fn summons_progressed(
        self: &Arc<Self>,
        id: TournamentId,
        pairing: usize,
        progress: SummonsProgress,
    ) -> Result<()> {
        self.write(move |tx| {
            let Some(mut tournament) = tx.db.tournament(id)? else { return Ok(()) };
            tx.update_tournament(&mut tournament, |it| match progress {
                SummonsProgress::ThreadOpened(thread) => it.pairings[pairing].thread = Some(thread),
                SummonsProgress::Made { ready_by } => it.summon(pairing, ready_by),
                SummonsProgress::Refused => it.pairings[pairing].summons = Summons::Refused,
            })
        })
        .await
    }

    /// Records that this version of the post is in `message`, or gives up on it.
    pub async fn tournament_post_done(
        self: &Arc<Self>,
        post: TournamentPost,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.tournament_post_shown(post, message)?)).await
    }

    /// Someone deleted the tournament's post, so a new one is queued.
    pub async fn tournament_post_deleted(self: &Arc<Self>, id: TournamentId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.queue_new_tournament_post(id).map(drop)?)).await
    }
}
