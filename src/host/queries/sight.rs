//! Which games a person may see from where they are. Every list, and everything that takes a
//! game's number, asks here.

use std::collections::BTreeSet;

use crate::host::{Api, Refusal, Result};
use crate::ids::{ChannelId, PersonId, TableId};
use crate::place::Place;
use crate::table::Table;

/// Some games, without those that the actor may not see.
pub struct Seen<T> {
    pub games: Vec<T>,
    /// False if the platform did not say who sees what. Only this channel's games are then listed.
    pub is_complete: bool,
}

impl Api {
    /// The game with this number, or with none this channel's latest.
    /// Its players keep a game whose channel has been deleted or closed to them.
    pub async fn game_by_number(&self, id: Option<TableId>) -> Result<Table> {
        let table = self.look_up(move |db, actor| actor.table_or_latest(db, id)).await?;
        if table.seat_of(self.actor().id()).is_some() {
            return Ok(table);
        }
        let channel = table.place.top_channel();
        match self.visible_channels([channel]).await {
            (visible, _) if visible.contains(&channel) => Ok(table),
            (_, true) => Err(Refusal::NoSuchGame(table.id).into()),
            (_, false) => Err(Refusal::SightUnknown.into()),
        }
    }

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

    /// The actor's own channel, with those of these that they can see, and whether the platform
    /// answered.
    async fn visible_channels(
        &self,
        channels: impl IntoIterator<Item = ChannelId>,
    ) -> (BTreeSet<ChannelId>, bool) {
        let (actor, here) = (self.actor(), self.actor().place.top_channel());
        let others: BTreeSet<_> = channels.into_iter().filter(|&it| it != here).collect();
        let others = Vec::from_iter(others);
        let visible = match others.is_empty() {
            true => Some(others),
            false => self.host.frontend.visible(actor.server(), actor.id(), &others).await,
        };
        let is_complete = visible.is_some();
        (visible.into_iter().flatten().chain([here]).collect(), is_complete)
    }
}
