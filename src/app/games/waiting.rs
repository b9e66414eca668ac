//! A challenge while it waits: keeping its message true, and calling people to take it.

use std::sync::Arc;
use std::time::Duration;

use super::challenges::Invitation;
use crate::app::{App, Asker, Result, Transaction};
use crate::ids::{ChallengeId, PersonId, ServerId};
use crate::store::Deadline;
use crate::table::Challenge;

const BETWEEN_CALLS: Duration = Duration::from_hours(6);
const MOST_CALLED: usize = 5;
/// Each of these costs a request, to learn whether they may play in the channel.
const MOST_CONSIDERED: usize = 2 * MOST_CALLED;

/// Where a challenge was answered or withdrawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answered {
    /// By a button on its own message, which the answer replaces.
    OnItsMessage,
    /// By something else that its channel sees.
    InItsChannel,
    /// In private.
    FromList,
}

pub enum ChallengeState {
    Waiting(Box<Invitation>),
    Expired(Box<Challenge>),
    /// Answered or withdrawn.
    Closed,
}

impl App {
    pub async fn challenge_state(&self, id: ChallengeId) -> Result<ChallengeState> {
        let now = self.now();
        self.read(move |db| {
            let Some(challenge) = db.challenge(id)? else { return Ok(ChallengeState::Closed) };
            if challenge.expires_at <= now {
                return Ok(ChallengeState::Expired(Box::new(challenge)));
            }
            let game = challenge.terms.variant.game();
            let stats = db.player_stats(challenge.place.server, challenge.challenger.id, game)?;
            let level = stats.unwrap_or_default().well_matched_level(game);
            Ok(ChallengeState::Waiting(Box::new(Invitation {
                meanwhile: challenge.offers_villager(now).then_some(level),
                guest_wants_pings: false,
                may_have_newcomer: true,
                challenge,
            })))
        })
        .await
    }

    /// Some of those who may be called to this challenge, if they can reach its channel.
    pub async fn people_to_call(&self, challenge: &Challenge) -> Result<Vec<PersonId>> {
        // Who is in a private thread is unknown, and a mention would add them to it.
        if challenge.guest.is_some() || challenge.place.kind.is_private() {
            return Ok(Vec::new());
        }
        let (server, maker) = (challenge.place.server, challenge.challenger.id);
        let since = self.now() - BETWEEN_CALLS;
        self.read(move |db| Ok(db.people_to_call(server, maker, since, MOST_CONSIDERED)?)).await
    }

    /// Those of `people` who are to be pinged now. None are if the challenge has been closed.
    pub async fn mark_called(
        self: &Arc<Self>,
        id: ChallengeId,
        people: Vec<PersonId>,
    ) -> Result<Vec<PersonId>> {
        self.write(move |tx| {
            let mut called = Vec::new();
            let Some(challenge) = tx.db.challenge(id)? else { return Ok(called) };
            let (server, since) = (challenge.place.server, tx.now - BETWEEN_CALLS);
            for person in people {
                if called.len() < MOST_CALLED && tx.db.mark_called(server, person, since, tx.now)? {
                    called.push(person);
                }
            }
            Ok(called)
        })
        .await
    }

    /// Whether the person wants pings.
    pub async fn wants_pings(&self, server: ServerId, person: PersonId) -> Result<bool> {
        self.read(move |db| Ok(db.prefs(server, person)?.pings)).await
    }
}

impl Transaction<'_> {
    pub fn schedule_challenge(&self, challenge: &Challenge) -> Result<()> {
        self.schedule(Deadline::Challenge(challenge.id), challenge.next_change(self.now))
    }

    pub fn fire_challenge(&self, id: ChallengeId) -> Result<()> {
        let Some(challenge) = self.db.challenge(id)? else { return Ok(()) };
        self.queue_challenge_edit(&challenge)?;
        self.schedule_challenge(&challenge)
    }

    /// Deletes a challenge, and sees that its message loses its buttons.
    pub fn close_challenge(&self, challenge: &Challenge, how: Answered) -> Result<()> {
        self.db.delete_challenge(challenge.id)?;
        self.schedule(Deadline::Challenge(challenge.id), None)?;
        // The edit that offers a villager may be on its way, and land on top of the answer.
        let may_be_stale = how != Answered::OnItsMessage || challenge.offers_villager(self.now);
        if challenge.is_posted() && may_be_stale {
            self.queue_challenge_edit(challenge)
        } else {
            Ok(())
        }
    }

    fn queue_challenge_edit(&self, challenge: &Challenge) -> Result<()> {
        let asker = Asker::Challenge(challenge.id, challenge.terms.language);
        self.revise_prompts(challenge.place.channel, asker)
    }
}
