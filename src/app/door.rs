//! The way in: the welcome, what `/play` offers, and finding a game to watch.

use std::sync::Arc;
use std::time::Duration;

use super::games::GameRefusal;
use super::games::challenges::{ChallengeOutcome, NewChallenge, Opponent};
use super::{Api, App, Result};
use crate::club::people::stats::PlayerStats;
use crate::club::settings::Settings;
use crate::club::tournaments::Tournament;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::place::Needs;
use crate::rules::typed::TypedMoves;
use crate::rules::{Game, Seat};
pub use crate::store::LastChoice;
use crate::store::Notice;
use crate::table::{Participant, Table};
use crate::words::Language;

/// A game with no move for this long is not worth being led to.
const LIVELY_FOR: Duration = Duration::from_mins(3);
/// Loading a game replays its moves.
const MOST_LOADED: usize = 10;

pub enum Watching {
    /// A game that was already running, and its board if that is up.
    Found(Table, Option<MessageId>),
    /// An exhibition that has just begun.
    Started(Table),
}

impl App {
    /// Queues the welcome, unless the bot has known this server before.
    pub async fn welcome(
        self: &Arc<Self>,
        server: ServerId,
        channel: ChannelId,
        language: Language,
    ) -> Result<()> {
        self.write(move |tx| {
            if tx.db.has_server(server)? {
                return Ok(());
            }
            tx.db.add_server(server)?;
            tx.queue_notice(channel, Notice::Welcome(language))
        })
        .await
    }

    /// The language in which to answer a mention: the server's, or else the `writer`'s.
    /// `None` if the text is a move in the channel's game, since an onlooker's gets no answer.
    pub async fn language_for_mention(
        &self,
        server: ServerId,
        channel: ChannelId,
        text: String,
        writer: Language,
    ) -> Result<Option<Language>> {
        self.read(move |db| {
            let moves =
                db.running_header(channel)?.and_then(|it| TypedMoves::parse(it.game, &text));
            Ok(moves.is_none().then_some(db.settings(server)?.language.unwrap_or(writer)))
        })
        .await
    }
}

impl Api {
    pub async fn last_choice(&self) -> Result<LastChoice> {
        self.read(|db, actor| Ok(db.last_choice(actor.server(), actor.id())?)).await
    }

    pub async fn own_stats(&self, game: Game) -> Result<PlayerStats> {
        self.read(move |db, it| {
            Ok(db.player_stats(it.server(), it.id(), game)?.unwrap_or_default())
        })
        .await
    }

    /// The latest first.
    pub async fn recent_opponents(&self) -> Result<Vec<Participant>> {
        self.read(|db, actor| Ok(db.recent_opponents(actor.server(), actor.id())?)).await
    }

    /// Challenges one of the [`recent_opponents`](Self::recent_opponents), or with `None` anyone.
    pub async fn invite(&self, game: Game, guest: Option<PersonId>) -> Result<ChallengeOutcome> {
        let opponent = match guest {
            None => Opponent::Anyone,
            Some(id) => {
                let known = self.recent_opponents().await?.into_iter().find(|it| it.id == id);
                Opponent::Person(known.ok_or(GameRefusal::OpponentUnknown)?)
            }
        };
        self.challenge(NewChallenge::new(opponent, self.settings().await?.variant(game))).await
    }

    /// Finds other people's game to watch, or else has two villagers play one.
    pub async fn watch(&self, game: Option<Game>) -> Result<Watching> {
        let since = self.app.now() - LIVELY_FOR;
        let lively = self.read(move |db, it| Ok(db.lively_in_server(it.server(), since)?)).await?;
        let (is_seen, _) = self.sees(lively.iter().map(|&(_, place)| place).collect()).await;
        let seen = lively.into_iter().filter(|&(_, place)| is_seen(place)).map(|(id, _)| id);
        let tables = self.tables(seen.take(MOST_LOADED).collect()).await?;

        let (person, here) = (self.actor().id(), self.actor().place.channel);
        let computers =
            |it: &Table| Seat::ALL.iter().filter(|&&seat| it.seats[seat].level().is_some()).count();
        let is_wanted = |table: &Table| game.is_none_or(|game| game == table.game());
        // A running exhibition will do even if it is of another game, since there can be no second.
        let best = (tables.into_iter())
            .filter(|it| it.seat_of(person).is_none() && (is_wanted(it) || it.is_exhibition()))
            .min_by_key(|it| (!is_wanted(it), computers(it), it.place.channel != here));
        let Some(table) = best else {
            return self.start_exhibition(game).await.map(Watching::Started);
        };
        let channel = table.place.channel;
        Ok(Watching::Found(table, self.read(move |db, _| Ok(db.running_board(channel)?)).await?))
    }

    /// The server's settings, and this channel's tournament if it has one.
    pub async fn server_set_up(&self) -> Result<(Settings, Option<Tournament>)> {
        self.require(Needs::Manager)?;
        self.read(|db, actor| {
            let tournament = db
                .live_tournaments(actor.place.channel)?
                .into_iter()
                .min_by_key(|it| it.repeat().is_none());
            Ok((db.settings(actor.server())?, tournament))
        })
        .await
    }
}
