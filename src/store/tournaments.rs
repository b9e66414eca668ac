//! Tournaments, and the one message that shows each.

use rusqlite::{Row, params};

use super::{Db, Result, values};
use crate::club::tournament::{Entrant, Pairing, Tournament};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId, TournamentId};
use crate::place::Place;
use crate::rules::BySeat;

/// The one message that shows a tournament, when it has to be brought up to date.
#[derive(Clone, Copy, Debug)]
pub struct TournamentPost {
    pub tournament: TournamentId,
    pub version: u64,
    pub message: Option<MessageId>,
    /// How many times it has been posted anew.
    pub posts: u64,
}

fn pairing(row: &Row) -> rusqlite::Result<Pairing> {
    Ok(Pairing {
        round: row.get("round")?,
        seeds: BySeat { first: row.get("first")?, second: row.get("second")? },
        thread: row.get("thread")?,
        summons: row.get("call")?,
        ready: BySeat { first: row.get("first_ready")?, second: row.get("second_ready")? },
        ready_by: row.get("ready_by")?,
        table: row.get("table_id")?,
        result: row.get("result")?,
    })
}

impl Db {
    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let entrants = "SELECT entrants.*, figure FROM entrants JOIN tournaments ON id = tournament
                        LEFT JOIN people USING (server, person) WHERE tournament = ? ORDER BY seed";
        let entrants = self.all(entrants, [id], |row| {
            Ok(Entrant {
                holder: values::holder_with_figure(row)?,
                withdrawn: row.get("withdrawn")?,
            })
        })?;
        let pairings =
            self.all("SELECT * FROM pairings WHERE tournament = ? ORDER BY number", [id], pairing)?;
        self.first("SELECT * FROM tournaments WHERE id = ?", [id], |row| {
            Ok(Tournament {
                id,
                place: values::place(row)?,
                organiser: row.get("organiser")?,
                format: row.get("format")?,
                terms: values::terms(row)?,
                stage: row.get("stage")?,
                joining_until: row.get("joining_until")?,
                entrants,
                pairings,
            })
        })
    }

    fn tournaments(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Tournament>> {
        let ids = self.column(sql, params)?;
        ids.into_iter().filter_map(|id| self.tournament(id).transpose()).collect()
    }

    /// The channel's current tournament, or else its last.
    pub fn latest_tournament(&self, channel: ChannelId) -> Result<Option<Tournament>> {
        let sql = "SELECT id FROM tournaments WHERE channel = ? ORDER BY id DESC LIMIT 1";
        Ok(self.tournaments(sql, [channel])?.pop())
    }

    /// The tournament that has an unfinished game in this thread.
    pub fn tournament_in_thread(&self, thread: ChannelId) -> Result<Option<Tournament>> {
        let sql = "SELECT tournament FROM pairings WHERE thread = ? AND result IS NULL";
        Ok(self.tournaments(sql, [thread])?.pop())
    }

    pub fn playing_tournaments(&self) -> Result<Vec<(TournamentId, ServerId)>> {
        self.all("SELECT id, server FROM tournaments WHERE stage = 'playing'", [], |row| {
            row.try_into()
        })
    }

    pub fn tournaments_with(&self, server: ServerId, person: PersonId) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments JOIN entrants ON entrants.tournament = tournaments.id
                   WHERE server = ? AND person = ?";
        self.tournaments(sql, params![server, person])
    }

    pub fn next_tournament_id(&self) -> Result<TournamentId> {
        self.next_id("tournaments").map(TournamentId)
    }

    pub fn save_tournament(&self, tournament: &Tournament) -> Result<()> {
        let Tournament { id, terms, .. } = *tournament;
        let Place { server, channel, kind } = tournament.place;
        self.add_server(server)?;
        self.run(
            "INSERT INTO tournaments (id, server, channel, room, parent, organiser, format, game,
                                      rules, clock, rated, language, stage, joining_until)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET stage = excluded.stage, version = version + 1",
            params![
                id,
                server,
                channel,
                values::channel_kind_name(kind),
                kind.parent(),
                tournament.organiser,
                tournament.format,
                terms.variant.game(),
                values::rules_text(terms.variant),
                terms.control,
                terms.rated,
                terms.language,
                tournament.stage,
                tournament.joining_until,
            ],
        )?;
        self.run("DELETE FROM entrants WHERE tournament = ?", [id])?;
        for (seed, Entrant { holder, withdrawn }) in tournament.entrants.iter().enumerate() {
            let (kind, name) = (values::holder_name(holder), values::person_name(holder));
            self.run(
                "INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, seed, kind, holder.person_id(), name, holder.level(), withdrawn],
            )?;
        }
        for (number, game) in tournament.pairings.iter().enumerate() {
            self.run(
                "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    number,
                    game.round,
                    game.seeds.first,
                    game.seeds.second,
                    game.thread,
                    game.summons,
                    game.ready.first,
                    game.ready.second,
                    game.ready_by,
                    game.table,
                    game.result,
                ],
            )?;
        }
        Ok(())
    }

    pub fn pending_tournament_post(&self, channel: ChannelId) -> Result<Option<TournamentPost>> {
        let sql = "SELECT id, version, message, posts FROM tournaments
                   WHERE channel = ? AND shown < version ORDER BY id";
        self.first(sql, [channel], |row| {
            let (tournament, version, message, posts) = row.try_into()?;
            Ok(TournamentPost { tournament, version, message, posts })
        })
    }

    /// Confirms that the channel has `post`'s version, in `message`.
    pub fn tournament_post_shown(
        &self,
        post: TournamentPost,
        message: Option<MessageId>,
    ) -> Result<()> {
        let sql =
            "UPDATE tournaments SET shown = ?, message = iif(posts = ?, ?, NULL) WHERE id = ?";
        self.run(sql, params![post.version, post.posts, message, post.tournament]).map(drop)
    }

    /// Queues a new message for a tournament. Returns the one that it had.
    pub fn queue_new_tournament_post(&self, id: TournamentId) -> Result<Option<MessageId>> {
        let old = self.value("SELECT message FROM tournaments WHERE id = ?", [id])?;
        let sql = "UPDATE tournaments SET message = NULL, posts = posts + 1, version = version + 1
                   WHERE id = ?";
        self.run(sql, [id])?;
        Ok(old)
    }
}
