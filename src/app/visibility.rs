//! Which games a person may see from where they are.
//! Every list of games, and everything that takes a game's number, asks here.

use std::collections::BTreeSet;

use super::{Refusal, Result};
use crate::app::{Actor, Api};
use crate::ids::{ChannelId, TableId};
use crate::place::Place;
use crate::store::Db;
use crate::table::Table;

impl Api {
    /// The game with this id, or else this channel's latest, if the actor may see it.
    /// Its players always may, even if its channel is deleted or closed to them.
    pub async fn game_by_number(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.look_up(move |db, actor| actor.table_or_latest(db, id)).await?;
        if table.seat_of(self.actor().id()).is_some() {
            return Ok(table);
        }
        let channel = table.place.top_channel();
        match self.visible_channels([channel]).await {
            (visible, _) if visible.contains(&channel) => Ok(table),
            (_, true) => Err(Refusal::NoSuchGame(table.id).into()),
            (_, false) => Err(Refusal::VisibilityUnknown.into()),
        }
    }

    /// A test of which of these places the actor can see, and whether the platform answered.
    pub(super) async fn sees(&self, places: Vec<Place>) -> (impl Fn(Place) -> bool + '_, bool) {
        let channels: Vec<_> = places
            .into_iter()
            .filter(|&it| self.actor().may_see(it))
            .map(Place::top_channel)
            .collect();
        let (visible, is_complete) = self.visible_channels(channels).await;
        (
            move |place| self.actor().may_see(place) && visible.contains(&place.top_channel()),
            is_complete,
        )
    }

    /// The actor's channel plus the `channels` they can see, and whether the platform answered.
    pub(super) async fn visible_channels(
        &self,
        channels: impl IntoIterator<Item = ChannelId>,
    ) -> (BTreeSet<ChannelId>, bool) {
        let (actor, here) = (self.actor(), self.actor().place.top_channel());
        let others: BTreeSet<_> = channels.into_iter().filter(|&it| it != here).collect();
        let others = Vec::from_iter(others);
        let visible = match others.is_empty() {
            true => Some(others),
            false => self.app.frontend.visible(actor.server(), actor.id(), &others).await,
        };
        let is_complete = visible.is_some();
        (visible.into_iter().flatten().chain([here]).collect(), is_complete)
    }
}

impl Actor {
    /// A game in a private thread is seen only from there.
    pub(super) fn may_see(&self, place: Place) -> bool {
        place.server == self.server()
            && (!place.kind.is_private() || place.channel == self.place.channel)
    }

    /// A game's remarks are shown only in its own channel, or its thread's parent.
    pub(super) fn may_read_remarks(&self, table: &Table) -> bool {
        let here = self.place.channel;
        table.place.channel == here || table.place.kind.parent() == Some(here)
    }

    /// Refuses an onlooker at a quiet table, since a posted position could show the players a move.
    pub(super) fn require_free_to_show_position(&self, db: &Db) -> Result<()> {
        match db.running_header(self.place.channel)?.filter(|table| table.quiet) {
            Some(table) if db.holders(table.id)?.seat_of(self.id()).is_none() => {
                Err(Refusal::PositionAtQuietTable.into())
            }
            _ => Ok(()),
        }
    }
}
