//! Lists of games, and whole games for a record or a replay.
//!
//! An `id` of `None` means the latest game of the actor's channel.

use super::{Result, Slot};
use crate::app::Api;
use crate::app::crowd::readings;
use crate::computer::Readings;
use crate::crowd::Remark;
use crate::ids::{PersonId, TableId};
use crate::table::{Challenge, Table};

#[derive(Debug)]
pub enum ArchiveRefusal {
    /// A running game's record would show its face-down cards.
    HiddenCards,
}

/// Some games, without those that the actor may not see.
pub struct Seen<T> {
    pub games: Vec<T>,
    /// False if the platform did not say who sees what. Only this channel's games are then listed.
    pub is_complete: bool,
}

/// What the actor can see going on, newest first.
pub struct GoingOn {
    pub games: Vec<TableId>,
    pub challenges: Vec<Challenge>,
    /// As in [`Seen`].
    pub is_complete: bool,
}

pub struct ArchivedCrowd {
    /// Oldest first. Empty unless the actor is in the game's channel or its thread's parent.
    pub remarks: Vec<Remark>,
    pub has_villagers: bool,
    /// Only those that may be shown, if the game is running.
    pub readings: Readings,
}

impl Api {
    /// The server's running games, and the challenges that the actor has made or may accept.
    pub async fn going_on(&self) -> Result<GoingOn> {
        let now = self.app.now();
        let all = self.read(move |db, actor| {
            let server = actor.server();
            Ok((db.running_in_server(server)?, db.open_challenges_in_server(server, now)?))
        });
        let ((games, mut challenges), person) = (all.await?, self.actor().id());
        challenges.retain(|it| it.is_posted() && (it.is_open_to(person) || it.involves(person)));
        let places =
            games.iter().map(|&(_, place)| place).chain(challenges.iter().map(|it| it.place));
        let (is_seen, is_complete) = self.sees(places.collect()).await;
        challenges.retain(|challenge| is_seen(challenge.place));
        let games =
            games.into_iter().filter(|&(_, place)| is_seen(place)).map(|(id, _)| id).collect();
        Ok(GoingOn { games, challenges, is_complete })
    }

    /// A person's finished games, newest first.
    pub async fn finished_games(
        &self,
        person: PersonId,
        skip: usize,
        take: usize,
    ) -> Result<Seen<Table>> {
        let mut channels = Vec::new();
        if person != self.actor().id() {
            let played_in =
                self.look_up(move |db, it| Ok(db.channels_played_in(it.server(), person)?));
            channels = played_in.await?;
        }
        let (visible, is_complete) = self.visible_channels(channels).await;
        let games = self.look_up(move |db, actor| {
            Ok(db.finished_games(person, actor.id(), actor.place, &visible, skip, take)?)
        });
        Ok(Seen { games: games.await?, is_complete })
    }

    /// The actor's own running games, wherever in the server they are.
    pub async fn own_games(&self) -> Result<Vec<Table>> {
        self.look_up(|db, actor| Ok(db.running_with(actor.server(), actor.id())?)).await
    }

    /// Loads these games, leaving out any that the actor may not see from this channel.
    pub async fn tables(&self, ids: Vec<TableId>) -> Result<Vec<Table>> {
        self.look_up(move |db, actor| {
            let tables = ids.into_iter().filter_map(|id| db.table(id).transpose());
            let tables = tables.collect::<Result<Vec<_>, _>>()?;
            Ok(tables.into_iter().filter(|table| actor.may_see(table.place)).collect())
        })
        .await
    }

    pub async fn game_to_export(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.game_by_number(id).await?;
        if table.is_running() && table.game().has_hidden_cards() {
            return Err(ArchiveRefusal::HiddenCards.into());
        }
        Ok(table)
    }

    /// The remarks may be megabytes, so the caller must hold a job's [`Slot`].
    pub async fn archived_crowd(&self, table: &Table, _: &Slot) -> Result<ArchivedCrowd> {
        let (table, actor) = (table.clone(), self.actor().clone());
        self.app
            .read_slowly(move |db| {
                let may_read = actor.may_read_remarks(&table);
                let mut remarks = if may_read { db.readable_remarks(&table)? } else { Vec::new() };
                // The game may have gone on while the job waited.
                remarks.retain(|remark| remark.after <= table.moves_played());
                let readings = readings::shown(db, &table)?;
                Ok(ArchivedCrowd {
                    remarks,
                    has_villagers: db.settings(actor.server())?.villagers,
                    readings,
                })
            })
            .await
    }
}
