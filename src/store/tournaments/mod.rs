//! Tournaments, and the one message that shows each.

mod trophies;

use std::time::Duration;

use rusqlite::{Row, params};

use super::{Db, Result, values};
use crate::club::tournaments::{Entrant, News, Pairing, Schedule, Tournament};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId, TournamentId};
use crate::place::Place;
use crate::rules::BySeat;
use crate::time::Timestamp;

/// A pending post or edit of a tournament's message.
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
        players: BySeat { first: row.get("first")?, second: row.get("second")? },
        thread: row.get("thread")?,
        summons: row.get("summons")?,
        ready: BySeat { first: row.get("first_ready")?, second: row.get("second_ready")? },
        ready_by: row.get("ready_by")?,
        table: row.get("table_id")?,
        result: row.get("result")?,
    })
}

fn schedule(row: &Row) -> rusqlite::Result<Schedule> {
    Ok(Schedule {
        local: row.get_ref("local")?.as_str()?.parse().map_err(|_| values::damaged("time"))?,
        starts_at: row.get("starts_at")?,
        reminded: row.get("reminded")?,
        repeat: row.get("repeat")?,
        empty_in_a_row: row.get("empty_in_a_row")?,
        called_off: row.get("called_off")?,
    })
}

/// The `kind` and `detail` of its row in `notices`.
pub(super) fn news_columns(news: News) -> (&'static str, u64) {
    match news {
        News::Forfeit(pairing) => ("forfeit", pairing as u64),
        News::Over => ("tournament-over", 0),
        News::Places => ("places", 0),
        News::Rest(round) => ("rest", round as u64),
        News::Reminder(at) => ("reminder", at.0.cast_unsigned()),
        News::CalledOff => ("called-off", 0),
        News::SeriesStopped => ("series-stopped", 0),
    }
}

pub(super) fn news(kind: &str, detail: u64) -> News {
    match kind {
        "forfeit" => News::Forfeit(detail as usize),
        "reminder" => News::Reminder(Timestamp(detail.cast_signed())),
        "places" => News::Places,
        "rest" => News::Rest(detail as usize),
        "called-off" => News::CalledOff,
        "series-stopped" => News::SeriesStopped,
        _ => News::Over,
    }
}

/// The items of `new` that are missing or different in `old`, each with its index.
fn changed<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> {
    new.iter().enumerate().filter(|&(index, item)| old.get(index) != Some(item))
}

impl Db {
    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let entrants = "SELECT entrants.*, figure FROM entrants JOIN tournaments ON id = tournament
                        LEFT JOIN people USING (server, person) WHERE tournament = ? ORDER BY entrant";
        let entrants = self.all(entrants, [id], |row| {
            Ok(Entrant {
                holder: values::holder_with_figure(row)?,
                withdrawn: row.get("withdrawn")?,
                free_since: row.get("free_since")?,
            })
        })?;
        let pairings =
            self.all("SELECT * FROM pairings WHERE tournament = ? ORDER BY number", [id], pairing)?;
        let schedule =
            self.first("SELECT * FROM schedules WHERE tournament = ?", [id], schedule)?;
        self.first("SELECT * FROM tournaments WHERE id = ?", [id], |row| {
            let minutes: Option<u64> = row.get("minutes")?;
            Ok(Tournament {
                id,
                place: values::place(row)?,
                organiser: row.get("organiser")?,
                format: row.get("format")?,
                terms: values::terms(row)?,
                stage: row.get("stage")?,
                joining_until: row.get("joining_until")?,
                schedule,
                follows_server: row.get("follows_server")?,
                stays_even: row.get("stays_even")?,
                ping: row.get("ping")?,
                length: minutes.map(Duration::from_mins),
                ends_at: row.get("ends_at")?,
                entrants,
                pairings,
            })
        })
    }

    fn tournaments(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Tournament>> {
        let ids = self.column(sql, params)?;
        ids.into_iter().filter_map(|id| self.tournament(id).transpose()).collect()
    }

    /// The channel's newest tournament, live or not.
    pub fn latest_tournament(&self, channel: ChannelId) -> Result<Option<Tournament>> {
        let sql = "SELECT id FROM tournaments WHERE channel = ? ORDER BY id DESC LIMIT 1";
        Ok(self.tournaments(sql, [channel])?.pop())
    }

    /// Newest first. There are several where editions of a series overlap each other, or a one-off.
    pub fn live_tournaments(&self, channel: ChannelId) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments WHERE channel = ? AND stage IN ('joining', 'playing')
                   ORDER BY id DESC";
        self.tournaments(sql, [channel])
    }

    pub fn joining_tournaments(&self, server: ServerId) -> Result<Vec<Tournament>> {
        self.tournaments(
            "SELECT id FROM tournaments WHERE server = ? AND stage = 'joining'",
            [server],
        )
    }

    pub fn all_live_tournaments(&self) -> Result<Vec<Tournament>> {
        self.tournaments("SELECT id FROM tournaments WHERE stage IN ('joining', 'playing')", [])
    }

    /// The tournaments that were called off automatically, though their start is after `time`.
    pub fn called_off_ahead_of(&self, time: Timestamp) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM tournaments JOIN schedules ON tournament = id
                   WHERE called_off IS NOT NULL AND joining_until > ? ORDER BY id";
        self.tournaments(sql, [time])
    }

    /// The tournament with an unfinished game in this thread, or an arena that may reuse it.
    pub fn tournament_in_thread(&self, thread: ChannelId) -> Result<Option<Tournament>> {
        let sql = "SELECT id FROM pairings JOIN tournaments ON id = tournament
                   WHERE thread = ? AND (result IS NULL OR format = 'arena' AND stage = 'playing')
                   LIMIT 1";
        Ok(self.tournaments(sql, [thread])?.pop())
    }

    /// The tournaments that an outage affects: those being played, or with a scheduled start.
    pub fn tournaments_with_timers(&self) -> Result<Vec<(TournamentId, ServerId)>> {
        let sql = "SELECT id, server FROM tournaments WHERE stage = 'playing'
                   OR stage = 'joining' AND id IN (SELECT tournament FROM schedules)";
        self.all(sql, [], |row| row.try_into())
    }

    /// The newest tournament that the person has entered.
    pub fn last_tournament_with(
        &self,
        server: ServerId,
        person: PersonId,
    ) -> Result<Option<Tournament>> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament
                   WHERE server = ? AND person = ? ORDER BY tournament DESC LIMIT 1";
        Ok(self.tournaments(sql, params![server, person])?.pop())
    }

    pub fn next_tournament_id(&self) -> Result<TournamentId> {
        self.next_id("tournaments").map(TournamentId)
    }

    /// Writes only the entrants and games that differ from `stored`, since an arena has hundreds.
    pub fn save_tournament(&self, stored: &Tournament, tournament: &Tournament) -> Result<()> {
        let Tournament { id, terms, .. } = *tournament;
        let Place { server, channel, kind } = tournament.place;
        self.add_server(server)?;
        self.run(
            "INSERT INTO tournaments (id, server, channel, channel_kind, parent, organiser, format, game,
                                      rules, clock, rated, language, stage, joining_until, ping,
                                      minutes, ends_at, follows_server, stays_even)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE
             SET stage = excluded.stage, joining_until = excluded.joining_until,
                 rules = excluded.rules, stays_even = excluded.stays_even,
                 ends_at = excluded.ends_at, version = version + ?",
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
                tournament.ping,
                tournament.length.map(|length| length.as_secs() / 60),
                tournament.ends_at,
                tournament.follows_server,
                tournament.stays_even,
                !tournament.looks_like(stored),
            ],
        )?;
        if let Some(schedule) = tournament.schedule {
            let Schedule { local, starts_at, reminded, repeat, empty_in_a_row, called_off } =
                schedule;
            self.run(
                "REPLACE INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    local.to_string(),
                    starts_at,
                    reminded,
                    repeat,
                    empty_in_a_row,
                    called_off
                ],
            )?;
        }
        let sql = "DELETE FROM entrants WHERE tournament = ? AND entrant >= ?";
        self.run(sql, params![id, tournament.entrants.len()])?;
        for (number, entrant) in changed(&stored.entrants, &tournament.entrants) {
            let Entrant { holder, withdrawn, free_since } = entrant;
            let (kind, name) = (values::holder_name(holder), values::person_name(holder));
            self.run(
                "REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    number,
                    kind,
                    holder.person_id(),
                    name,
                    holder.level(),
                    withdrawn,
                    free_since
                ],
            )?;
        }
        for (number, game) in changed(&stored.pairings, &tournament.pairings) {
            self.run(
                "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    number,
                    game.round,
                    game.players.first,
                    game.players.second,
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

    pub fn queue_tournament_edit(&self, id: TournamentId) -> Result<()> {
        self.run("UPDATE tournaments SET version = version + 1 WHERE id = ?", [id]).map(drop)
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
