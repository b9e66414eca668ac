//! All that follows from a change to a tournament.

use super::{Result, Transaction};
use crate::club::tournament::{self, Format, Pairing, Score, Stage, Summons, Tournament};
use crate::ids::ChannelId;
use crate::store::{Deadline, Notice};
use crate::time::Timestamp;

impl Transaction<'_> {
    /// The one way to make or change a tournament: saves it, with everything that follows.
    pub fn try_update_tournament<T>(
        &self,
        tournament: &mut Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<T, tournament::TournamentRefusal>,
    ) -> Result<T> {
        let before = tournament.clone();
        let value = change(tournament)?;
        self.save_with_consequences(&before, tournament)?;
        Ok(value)
    }

    fn save_with_consequences(
        &self,
        before: &Tournament,
        tournament: &mut Tournament,
    ) -> Result<()> {
        let (id, channel) = (tournament.id, tournament.place.channel);
        let is_next_due = tournament.is_next_edition_due(self.now);
        let next = if is_next_due { self.next_edition(tournament)? } else { None };
        self.db.save_tournament(before, tournament)?;
        self.schedule(Deadline::Tournament(id), tournament.deadline())?;
        self.notify(channel);
        self.announce(before, tournament)?;
        match next {
            Some(mut next) => self.update_tournament(&mut next, |_| {}),
            None if is_next_due => self.queue_notice(channel, Notice::SeriesStopped(id)),
            None => Ok(()),
        }
    }

    /// `None` if the series stops instead.
    fn next_edition(&self, last: &mut Tournament) -> Result<Option<Tournament>> {
        let settings = self.db.settings(last.place.server)?;
        let next = last.hand_on(self.db.next_tournament_id()?, &settings.time_zone, self.now);
        Ok(next.filter(|next| settings.allows(next.place)))
    }

    /// Queues what a change is to be told with, and gives out the trophies at the end.
    fn announce(&self, before: &Tournament, tournament: &Tournament) -> Result<()> {
        let (id, channel) = (tournament.id, tournament.place.channel);
        for (number, (old, new)) in before.pairings.iter().zip(&tournament.pairings).enumerate() {
            if let Some(thread) = forfeited_in(tournament.format, old, new) {
                self.queue_notice(thread, Notice::Forfeit(id, number))?;
            }
        }
        match (before.stage, tournament.stage, tournament.schedule) {
            (Stage::Joining, Stage::Joining, Some(new))
                if new.reminded && before.schedule != Some(new) =>
            {
                self.queue_notice(channel, Notice::Reminder(id, new.starts_at))
            }
            // Its message may be a week up the channel.
            (Stage::Joining, Stage::Playing, Some(_)) => self.repost_tournament(tournament),
            (Stage::Joining, Stage::Cancelled, Some(new)) if new.called_off.is_some() => {
                self.queue_notice(channel, Notice::CalledOff(id))
            }
            (Stage::Playing, Stage::Finished, _) => {
                self.db.award_trophies(tournament, self.now)?;
                self.queue_notice(channel, Notice::TournamentOver(id))
            }
            _ => Ok(()),
        }
    }

    /// The system clock was set back. Nothing begins or ends by that, so nothing is announced.
    pub fn set_tournaments_back(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        for stored in self.db.all_live_tournaments()? {
            let zone = self.db.settings(stored.place.server)?.time_zone;
            self.save_quietly(&stored, |it| it.set_back(from, to, &zone))?;
        }
        for called_off in self.db.called_off_ahead_of(to)? {
            match self.db.live_tournaments(called_off.place.channel)?.first() {
                None => {
                    self.save_quietly(&called_off, Tournament::reopen)?;
                    self.repost_tournament(&called_off)?;
                }
                // Its series has come back to the same date, so those who had joined are in again.
                Some(next) if next.joining_until == called_off.joining_until => {
                    let people =
                        called_off.entrants.iter().filter_map(|it| it.holder.participant());
                    self.save_quietly(next, |it| {
                        people.for_each(|one| _ = it.join(one.clone(), to))
                    })?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn save_quietly(
        &self,
        stored: &Tournament,
        change: impl FnOnce(&mut Tournament),
    ) -> Result<()> {
        let mut tournament = stored.clone();
        change(&mut tournament);
        self.db.save_tournament(stored, &tournament)?;
        self.notify(tournament.place.channel);
        self.schedule(Deadline::Tournament(tournament.id), tournament.deadline())
    }

    /// Moves the tournament's message to the foot of its channel.
    pub fn repost_tournament(&self, tournament: &Tournament) -> Result<()> {
        let Some(old) = self.db.queue_new_tournament_post(tournament.id)? else { return Ok(()) };
        Ok(self.db.add_due_delete(tournament.place.channel, old)?)
    }

    /// [`try_update_tournament`](Self::try_update_tournament) for a change that cannot be refused.
    pub fn update_tournament(
        &self,
        tournament: &mut Tournament,
        change: impl FnOnce(&mut Tournament),
    ) -> Result<()> {
        self.try_update_tournament(tournament, |tournament| {
            change(tournament);
            Ok(())
        })
    }
}

/// The thread to tell, if its game has just been decided without play, or has stopped counting.
fn forfeited_in(format: Format, old: &Pairing, new: &Pairing) -> Option<ChannelId> {
    let was_called = old.is_waiting() && old.summons == Summons::Made;
    let is_news = match new.result.filter(|_| old.result.is_none())? {
        Score::Played(_) => false,
        Score::Unfinished => true,
        // In an arena it also pauses the loser.
        Score::Walkover(_) => was_called || format == Format::Arena,
        Score::NeitherCame | Score::Void => was_called,
    };
    new.thread.filter(|_| is_news)
}
