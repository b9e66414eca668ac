//! What follows from a change to a tournament.

use super::{Result, Transaction};
use crate::club::tournament::{Call, Denied, Pairing, Score, Stage, Tournament};
use crate::ids::{ChannelId, PersonId};
use crate::platform::{ChannelKind, Place};
use crate::record::Termination;
use crate::store::{Deadline, Notice};
use crate::table::Table;

impl Transaction<'_> {
    /// The one way to change a tournament, or to make one.
    pub fn change_tournament<T>(
        &self,
        tournament: &mut Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<T, Denied>,
    ) -> Result<T> {
        let before = tournament.clone();
        let value = change(tournament)?;
        let (id, channel) = (tournament.id, tournament.place.channel);
        self.db.save_tournament(tournament)?;
        self.schedule(Deadline::Tournament(id), tournament.deadline())?;
        self.notify(channel);
        for (number, (was, is)) in before.pairings.iter().zip(&tournament.pairings).enumerate() {
            if let Some(thread) = forfeited_in(was, is) {
                self.db.add_notice(thread, Notice::Forfeit(id, number))?;
                self.notify(thread);
            }
        }
        if before.stage == Stage::Playing && tournament.stage == Stage::Finished {
            self.db.add_notice(channel, Notice::TournamentOver(id))?;
        }
        Ok(value)
    }

    /// Returns the game, if the other player was ready too.
    pub fn ready(
        &self,
        tournament: &mut Tournament,
        number: usize,
        person: PersonId,
    ) -> Result<Option<Table>> {
        let new_game = self.change_tournament(tournament, |event| event.ready(number, person))?;
        let (Some(new_game), Some(thread)) = (new_game, tournament.pairings[number].thread) else {
            return Ok(None);
        };
        let Place { server, channel: parent, .. } = tournament.place;
        let kind = ChannelKind::Thread { parent, private: false };
        if let Some(mut squatter) = self.db.running_table(thread)? {
            self.change(&mut squatter, |table| table.call_off(Termination::Cancelled, self.now))?;
        }
        let table = self.open(new_game, Place { server, channel: thread, kind })?;
        self.change_tournament(tournament, |tournament| {
            tournament.pairings[number].table = Some(table.id);
            Ok(())
        })?;
        Ok(Some(table))
    }
}

/// The thread in which two were waiting, if their game has just been settled without play.
fn forfeited_in(was: &Pairing, is: &Pairing) -> Option<ChannelId> {
    let unplayed = matches!(is.result, Some(Score::Walkover(_) | Score::NeitherCame | Score::Void));
    is.thread.filter(|_| was.is_waiting() && was.call == Call::Made && unplayed)
}
