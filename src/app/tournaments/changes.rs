//! The one way to change a tournament, and all that follows from a change.

use std::collections::BTreeSet;

use crate::app::{Asker, Result, Transaction};
use crate::club::tournaments::{
    EntrantId, Format, News, Pairing, Score, Stage, Summons, Tournament, TournamentRefusal,
};
use crate::ids::ChannelId;
use crate::store::{Deadline, Notice};
use crate::table::{Ending, Table};

impl Transaction<'_> {
    /// The one way to make or change a tournament: saves it, with everything that follows.
    pub fn try_update_tournament<T>(
        &self,
        tournament: &mut Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<T, TournamentRefusal>,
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
        self.tell_players(before, tournament)?;
        self.close_lapsed_calls(before, tournament)?;
        match next {
            Some(mut next) => self.update_tournament(&mut next, |_| {}),
            None if is_next_due => {
                self.queue_notice(channel, Notice::Tournament(id, News::SeriesStopped))
            }
            None => Ok(()),
        }
    }

    /// `None` if the series stops instead.
    fn next_edition(&self, last: &mut Tournament) -> Result<Option<Tournament>> {
        let settings = self.db.settings(last.place.server)?;
        let mut next = last.hand_on(self.db.next_tournament_id()?, &settings.time_zone, self.now);
        next.iter_mut().for_each(|next| next.follow(&settings));
        Ok(next.filter(|next| settings.allows(next.place)))
    }

    /// Queues the notices that a change needs, and gives out the trophies at the end.
    fn announce(&self, before: &Tournament, tournament: &Tournament) -> Result<()> {
        let (id, channel) = (tournament.id, tournament.place.channel);
        for (number, (old, new)) in before.pairings.iter().zip(&tournament.pairings).enumerate() {
            if let Some(thread) = forfeited_in(tournament.format, old, new) {
                self.queue_notice(thread, Notice::Tournament(id, News::Forfeit(number)))?;
            }
        }
        match (before.stage, tournament.stage, tournament.schedule) {
            (Stage::Joining, Stage::Joining, Some(new))
                if new.reminded && before.schedule != Some(new) =>
            {
                self.queue_notice(channel, Notice::Tournament(id, News::Reminder(new.starts_at)))
            }
            // Repost at the start, since the sign-up message may be a week old.
            (Stage::Joining, Stage::Playing, Some(_)) => self.repost_tournament(tournament),
            (Stage::Joining, Stage::Cancelled, Some(new)) if new.called_off.is_some() => {
                self.queue_notice(channel, Notice::Tournament(id, News::CalledOff))
            }
            (Stage::Playing, Stage::Finished, _) => {
                self.db.award_trophies(tournament, self.now)?;
                self.queue_notice(channel, Notice::Tournament(id, News::Over))
            }
            _ => Ok(()),
        }
    }

    /// Tells players of a rest or of their place, where they are likely to be looking.
    fn tell_players(&self, before: &Tournament, tournament: &Tournament) -> Result<()> {
        let tell = |entrants: Vec<EntrantId>, news| {
            let channels =
                BTreeSet::from_iter(entrants.into_iter().map(|it| tournament.channel_of(it)));
            let notice = Notice::Tournament(tournament.id, news);
            channels.into_iter().try_for_each(|channel| self.queue_notice(channel, notice))
        };
        if let Some(round) = tournament.round().filter(|&round| Some(round) > before.round()) {
            tell(tournament.resting(), News::Rest(round))?;
        }
        let told = before.final_places();
        let placed = tournament.final_places().into_iter().map(|(entrant, _)| entrant);
        tell(
            placed.filter(|entrant| told.iter().all(|it| it.0 != *entrant)).collect(),
            News::Places,
        )
    }

    /// Has the buttons taken off any reminder, call or pause that this change has put in the past.
    fn close_lapsed_calls(&self, before: &Tournament, tournament: &Tournament) -> Result<()> {
        let mut channels = BTreeSet::new();
        let may_have_reminder = before.schedule.map_or(before.ping.is_some(), |it| it.reminded);
        let start = before.announced_start();
        if may_have_reminder && before.is_waiting_for(start) && !tournament.is_waiting_for(start) {
            channels.insert(tournament.place.channel);
        }
        let has_ended =
            tournament.format == Format::Arena && before.is_live() && !tournament.is_live();
        for (old, new) in before.pairings.iter().zip(&tournament.pairings) {
            let has_lapsed =
                old.is_waiting() && new.summons == Summons::Made && new.result.is_some();
            // A call may be posted after its game is off.
            let came_late = !old.is_waiting() && old.summons != new.summons;
            let paused_someone =
                matches!(new.result, Some(Score::Walkover(_) | Score::NeitherCame));
            channels.extend(
                new.thread.filter(|_| has_lapsed || came_late || (has_ended && paused_someone)),
            );
        }
        channels
            .into_iter()
            .try_for_each(|it| self.revise_prompts(it, Asker::Tournament(tournament.id)))
    }

    pub fn save_quietly(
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

    /// Counts a finished game, if it belongs to a tournament.
    pub fn score_tournament_game(&self, table: &Table, ending: Ending) -> Result<()> {
        let tournament = table.tournament.map(|id| self.db.tournament(id)).transpose()?;
        let Some(mut tournament) = tournament.flatten() else { return Ok(()) };
        let score = tournament.score(table, ending);
        self.update_tournament(&mut tournament, |it| it.game_ended(table.id, score, self.now))
    }

    /// Cancels the live tournaments of a deleted channel.
    pub fn cancel_tournaments_in(&self, channel: ChannelId) -> Result<()> {
        let mut live = self.db.live_tournaments(channel)?.into_iter();
        live.try_for_each(|mut tournament| {
            self.try_update_tournament(&mut tournament, |it| {
                it.stop_series();
                it.cancel()
            })
        })
    }

    /// Takes a deleted thread out of its tournament's pairings.
    pub fn release_tournament_thread(&self, thread: ChannelId) -> Result<()> {
        let Some(mut tournament) = self.db.tournament_in_thread(thread)? else { return Ok(()) };
        self.update_tournament(&mut tournament, |it| it.thread_gone(thread, self.now))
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

/// The thread to notify, if its game has just been forfeited or has stopped counting.
fn forfeited_in(format: Format, old: &Pairing, new: &Pairing) -> Option<ChannelId> {
    let was_called = old.is_waiting() && old.summons == Summons::Made;
    let is_news = match new.result.filter(|_| old.result.is_none())? {
        Score::Played(_) => false,
        Score::Unfinished | Score::QuickDraw => true,
        // An arena also pauses the loser, who must be told.
        Score::Walkover(_) => was_called || format == Format::Arena,
        Score::NeitherCame | Score::Void => was_called,
    };
    new.thread.filter(|_| is_news)
}
