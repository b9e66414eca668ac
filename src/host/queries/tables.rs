//! Finding tables, and what the actor may do at one.

use super::{BoardSnapshot, TableHeader};
use crate::host::acts::{require_backer, role};
use crate::host::{Actor, Api, Error, Result};
use crate::ids::{MessageId, Revision, TableId};
use crate::place::Needs;
use crate::rules::Seat;
use crate::store::Db;
use crate::table::{Table, TableRefusal};

impl Api {
    /// The game that is running in the actor's channel.
    pub async fn running_table(&self) -> Result<Option<Table>> {
        self.read(|db, actor| Ok(db.running_table(actor.place.channel)?)).await
    }

    /// The channel's running game, or else its last.
    pub async fn latest_table(&self) -> Result<Table> {
        self.read(|db, actor| actor.table_or_latest(db, None)).await
    }

    /// The game that the actor is about to act in, if it is running here. Its moves are not replayed.
    pub async fn running_header(&self, id: TableId) -> Result<TableHeader> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| {
            let header = db.running_header(actor.place.channel)?;
            Ok(header.filter(|header| header.id == id).ok_or(TableRefusal::Over)?)
        })
        .await
    }

    /// The game whose crowd the actor wants to join, if it is running here.
    pub async fn table_to_watch(&self, id: TableId) -> Result<Table> {
        self.require(Needs::Write)?;
        let table = self.read(move |db, actor| actor.table_here(db, id)).await?;
        table.require_running()?;
        Ok(table)
    }

    /// The table at which the actor is choosing a piece. A player may do so only on their turn.
    pub async fn table_to_pick_at(&self, id: TableId, revision: Revision) -> Result<Table> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| table_to_pick_at(db, actor, id, revision)).await
    }

    /// The same table's board, if the actor is its player and no newer message than `pressed` shows it.
    pub async fn board_to_pick_on(
        &self,
        id: TableId,
        revision: Revision,
        pressed: MessageId,
    ) -> Result<Option<BoardSnapshot>> {
        self.require(Needs::Write)?;
        self.read(move |db, actor| {
            let table = table_to_pick_at(db, actor, id, revision)?;
            let is_newest = db.running_board(table.place.channel)? <= Some(pressed);
            let may_pick = is_newest && table.seat_of(actor.id()).is_some();
            may_pick.then(|| BoardSnapshot::load(db, table)).transpose()
        })
        .await
    }

    /// The seats on which the actor may stake seeds now.
    pub async fn seats_to_back(&self, table: &Table) -> Result<Vec<Seat>> {
        let table = table.clone();
        self.read(move |db, actor| {
            let allowed = |seat| match require_backer(db, &table, actor.id(), seat) {
                Ok(_) => Some(Ok(seat)),
                Err(Error::Refused(_)) => None,
                Err(error) => Some(Err(error)),
            };
            Seat::ALL.into_iter().filter_map(allowed).collect()
        })
        .await
    }

    /// The actor's own running games, wherever in the server they are.
    pub async fn own_games(&self) -> Result<Vec<Table>> {
        self.look_up(|db, actor| Ok(db.running_with(actor.server(), actor.id())?)).await
    }

    /// Those of these games that may be seen from here.
    pub async fn tables(&self, ids: Vec<TableId>) -> Result<Vec<Table>> {
        self.look_up(move |db, actor| {
            let tables = ids.into_iter().filter_map(|id| db.table(id).transpose());
            let tables = tables.collect::<Result<Vec<_>, _>>()?;
            Ok(tables.into_iter().filter(|table| actor.may_see(table.place)).collect())
        })
        .await
    }
}

fn table_to_pick_at(db: &Db, actor: &Actor, id: TableId, revision: Revision) -> Result<Table> {
    let table = actor.table_here(db, id)?;
    table.require_revision(revision)?;
    if table.seat_of(actor.id()).is_some() {
        role(db, &table, actor.id())?;
    }
    Ok(table)
}
