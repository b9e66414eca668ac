//! Lists of games, and whole games for a record or a replay.
//!
//! An `id` of `None` means the latest game of the actor's channel.

use super::{Result, Slot};
use crate::app::Api;
use crate::app::crowd::readings;
use crate::computer::Readings;
use crate::crowd::Remark;
use crate::ids::{PersonId, TableId};
use crate::place::Place;
use crate::table::Table;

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

pub struct ArchivedCrowd {
    /// Oldest first. Empty unless the actor is in the game's channel or its thread's parent.
    pub remarks: Vec<Remark>,
    pub has_villagers: bool,
    /// Only those that may be shown, if the game is running.
    pub readings: Readings,
}

impl Api {
    /// The server's running games, newest first.
    pub async fn running_games(&self) -> Result<Seen<TableId>> {
        let mut games = self.read(|db, actor| Ok(db.running_in_server(actor.server())?)).await?;
        games.retain(|&(_, place)| self.actor().may_see(place));
        let channels: Vec<_> = games.iter().map(|(_, place)| place.top_channel()).collect();
        let (visible, is_complete) = self.visible_channels(channels).await;
        let is_seen = |(_, place): &(_, Place)| visible.contains(&place.top_channel());
        Ok(Seen {
            games: games.into_iter().filter(is_seen).map(|(id, _)| id).collect(),
            is_complete,
        })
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
