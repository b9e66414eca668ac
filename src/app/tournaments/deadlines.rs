//! A tournament's deadlines: its start, a forfeit, an arena's end.

use crate::app::{Asker, Reach, Result, Transaction};
use crate::club::settings::Settings;
use crate::club::settings::zone::Zone;
use crate::club::tournaments::Tournament;
use crate::ids::{ServerId, TournamentId};
use crate::store::Deadline;
use crate::time::Timestamp;

impl Transaction<'_> {
    pub fn fire_tournament(&self, id: TournamentId) -> Result<()> {
        let Some(Tournament { place, .. }) = self.db.tournament(id)? else { return Ok(()) };
        let (deadline, asked_at) = (Deadline::Tournament(id), self.now);
        if self.is_cut_off(place.server)? {
            return self.postpone(deadline);
        }
        self.check_later(deadline, move |app| async move {
            let reach = app.frontend.catch_up(place).await;
            app.write(move |tx| tx.fire_checked(id, asked_at, reach)).await
        })
    }

    /// `reach` is what the platform said of the tournament's channel at `asked_at`.
    fn fire_checked(&self, id: TournamentId, asked_at: Timestamp, reach: Reach) -> Result<()> {
        let Some(mut tournament) = self.db.tournament(id)? else { return Ok(()) };
        let unheard_until = match reach {
            Reach::Heard | Reach::Denied => self.unheard_until(tournament.place.server),
            Reach::Unknown => Some(self.now),
        };
        self.update_tournament(&mut tournament, |it| {
            it.resume_after(unheard_until.unwrap_or_default());
            if reach == Reach::Denied {
                it.refuse_due_summonses(asked_at);
            }
            it.fire(asked_at, &mut rand::rng());
        })
    }

    /// Moves a tournament's timers past its server's outages, and past `until`.
    pub fn resume_tournament(&self, id: TournamentId, until: Option<Timestamp>) -> Result<()> {
        let Some(mut tournament) = self.db.tournament(id)? else { return Ok(()) };
        let last = self.unheard_until(tournament.place.server).max(until);
        // Nothing is due yet. Skip the write, or a restart would save every scheduled tournament.
        if tournament.is_waiting_for_its_time(self.now) {
            return Ok(());
        }
        self.update_tournament(&mut tournament, |it| it.resume_after(last.unwrap_or_default()))
    }

    pub fn move_series_to_zone(&self, server: ServerId, zone: &Zone) -> Result<()> {
        for waiting in self.db.joining_tournaments(server)? {
            self.save_quietly(&waiting, |it| it.move_to_zone(zone, self.now))?;
            // One that has not moved says so.
            self.db.queue_tournament_edit(waiting.id)?;
            if waiting.schedule.is_some_and(|it| it.reminded) {
                self.revise_prompts(waiting.place.channel, Asker::Tournament(waiting.id))?;
            }
        }
        Ok(())
    }

    pub fn move_series_to_rules(&self, server: ServerId, settings: &Settings) -> Result<()> {
        for mut waiting in self.db.joining_tournaments(server)? {
            self.update_tournament(&mut waiting, |it| it.follow(settings))?;
        }
        Ok(())
    }

    /// Rewinds tournaments after the system clock was set back, without announcing anything.
    pub fn set_tournaments_back(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        for stored in self.db.all_live_tournaments()? {
            let zone = self.db.settings(stored.place.server)?.time_zone;
            self.save_quietly(&stored, |it| it.set_back(from, to, &zone))?;
        }
        for called_off in self.db.called_off_ahead_of(to)? {
            let live = self.db.live_tournaments(called_off.place.channel)?;
            match live.iter().find(|next| next.joining_until == called_off.joining_until) {
                None if live.is_empty() => {
                    self.save_quietly(&called_off, Tournament::reopen)?;
                    self.repost_tournament(&called_off)?;
                }
                // The series is back at this edition's date, so its entrants join again.
                Some(next) => {
                    let people =
                        called_off.entrants.iter().filter_map(|it| it.holder.participant());
                    self.save_quietly(next, |it| {
                        people.for_each(|one| _ = it.join(one.clone(), to))
                    })?;
                }
                None => {}
            }
        }
        Ok(())
    }
}
