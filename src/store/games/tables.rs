//! Games, running and finished.

use std::collections::BTreeSet;
use std::time::Duration;

use rusqlite::{Params, Row, params};

use crate::ids::{ChannelId, MessageId, PersonId, ServerId, TableId};
use crate::place::Place;
use crate::rules::{BySeat, Game, GameState, Seat};
use crate::store::{Db, Result, values};
use crate::table::{Clock, Ending, Holder, MatchScore, Offers, Table};
use crate::time::{Timestamp, millis};
use crate::words::Language;

pub const FINISHED_GAMES: &str = "
    SELECT tables.* FROM seats JOIN tables ON tables.id = seats.table_id
    JOIN seats AS other ON other.table_id = tables.id AND other.seat != seats.seat
    WHERE seats.server = ?1 AND seats.person = ?2 AND termination IS NOT NULL
      AND (channel_kind != 'private-thread' OR channel = ?3)
      AND (?6 IN (?2, other.person) OR instr(?7, ' ' || coalesce(parent, channel) || ' '))
    ORDER BY seats.table_id DESC LIMIT ?4 OFFSET ?5";

/// What is known of a table without replaying its moves.
#[derive(Clone, Copy, Debug)]
pub struct TableHeader {
    pub id: TableId,
    pub server: ServerId,
    pub game: Game,
    pub language: Language,
    pub quiet: bool,
}

impl Db {
    fn tables(&self, sql: &str, params: impl Params) -> Result<Vec<Table>> {
        let mut tables = self.all(sql, params, table)?;
        #[cfg(test)]
        self.tables_loaded.update(|count| count + tables.len());
        for table in &mut tables {
            let seats = "SELECT seats.*, figure FROM seats LEFT JOIN people USING (server, person)
                         WHERE table_id = ?";
            self.all(seats, [table.id], |row| {
                let seat: Seat = row.get("seat")?;
                table.seats[seat] = values::holder_with_figure(row)?;
                table.clock.left[seat] = Duration::from_millis(row.get("time_left")?);
                table.clock.timeouts[seat] = row.get("timeouts")?;
                table.offers[seat] = Offers {
                    draw: row.get("draw")?,
                    takeback: row.get("takeback")?,
                    draw_since: row.get("draw_since")?,
                };
                Ok(())
            })?;
        }
        Ok(tables)
    }

    pub fn table(&self, id: TableId) -> Result<Option<Table>> {
        Ok(self.tables("SELECT * FROM tables WHERE id = ?", [id])?.pop())
    }

    pub fn running_table(&self, channel: ChannelId) -> Result<Option<Table>> {
        let sql = "SELECT * FROM tables WHERE channel = ? AND termination IS NULL";
        Ok(self.tables(sql, [channel])?.pop())
    }

    pub fn running_header(&self, channel: ChannelId) -> Result<Option<TableHeader>> {
        let sql = "SELECT id, server, game, language, quiet FROM tables
                   WHERE channel = ? AND termination IS NULL";
        self.first(sql, [channel], |row| {
            let (id, server, game, language, quiet) = row.try_into()?;
            Ok(TableHeader { id, server, game, language, quiet })
        })
    }

    pub fn holders(&self, table: TableId) -> Result<BySeat<Holder>> {
        let mut holders = BySeat::from_fn(|_| Holder::Unnamed);
        self.all("SELECT * FROM seats WHERE table_id = ?", [table], |row| {
            holders[row.get::<_, Seat>("seat")?] = values::holder(row)?;
            Ok(())
        })?;
        Ok(holders)
    }

    /// The channel's current game, or else its last.
    pub fn latest_table(&self, channel: ChannelId) -> Result<Option<Table>> {
        let sql = "SELECT * FROM tables WHERE channel = ? ORDER BY id DESC LIMIT 1";
        Ok(self.tables(sql, [channel])?.pop())
    }

    /// The last of the rematches that have followed a game, if any has.
    pub fn last_rematch(&self, id: TableId) -> Result<Option<Table>> {
        let sql = "WITH RECURSIVE later (id) AS (
                       SELECT id FROM tables WHERE rematch_of = ?
                       UNION SELECT tables.id FROM later JOIN tables ON rematch_of = later.id)
                   SELECT * FROM tables WHERE id = (SELECT max(id) FROM later)";
        Ok(self.tables(sql, [id])?.pop())
    }

    pub fn has_rematch(&self, id: TableId) -> Result<bool> {
        self.exists("SELECT 1 FROM tables WHERE rematch_of = ?", [id])
    }

    /// The games running in a channel and in its threads.
    pub fn running_under(&self, channel: ChannelId) -> Result<Vec<Table>> {
        let sql = "SELECT * FROM tables WHERE parent = ? AND termination IS NULL";
        Ok(self.tables(sql, [channel])?.into_iter().chain(self.running_table(channel)?).collect())
    }

    /// Newest first.
    pub fn running_in_server(&self, server: ServerId) -> Result<Vec<(TableId, Place)>> {
        let sql =
            "SELECT id, server, channel, channel_kind, parent FROM tables INDEXED BY running_in_server
                   WHERE server = ? AND termination IS NULL ORDER BY id DESC";
        self.all(sql, [server], |row| Ok((row.get("id")?, values::place(row)?)))
    }

    /// The running games with a move after `since`, the most recently active first.
    pub fn lively_in_server(
        &self,
        server: ServerId,
        since: Timestamp,
    ) -> Result<Vec<(TableId, Place)>> {
        let sql =
            "SELECT id, server, channel, channel_kind, parent FROM tables INDEXED BY running_in_server
                   WHERE server = ? AND termination IS NULL AND active_at > ? ORDER BY active_at DESC";
        self.all(sql, params![server, since], |row| Ok((row.get("id")?, values::place(row)?)))
    }

    /// Whether two villagers are playing each other somewhere in the server.
    pub fn has_exhibition(&self, server: ServerId) -> Result<bool> {
        let sql = "SELECT 1 FROM tables INDEXED BY running_in_server
                   WHERE server = ? AND termination IS NULL AND NOT EXISTS (
                       SELECT 1 FROM seats WHERE table_id = id AND holder != 'computer')";
        self.exists(sql, [server])
    }

    pub fn running_with(&self, server: ServerId, person: PersonId) -> Result<Vec<Table>> {
        // Start from the running games, since a person has a seat for every game ever played.
        let sql = "SELECT tables.* FROM tables INDEXED BY running_in_server
                   CROSS JOIN seats ON seats.table_id = tables.id
                   WHERE tables.server = ? AND person = ? AND termination IS NULL";
        self.tables(sql, params![server, person])
    }

    pub fn running_watched_by(&self, server: ServerId, person: PersonId) -> Result<Vec<Table>> {
        let sql = "SELECT tables.* FROM onlookers JOIN tables ON tables.id = onlookers.table_id
                   WHERE onlookers.server = ? AND person = ? AND termination IS NULL";
        self.tables(sql, params![server, person])
    }

    /// Every running game, the most recently active first.
    pub fn running_places(&self) -> Result<Vec<(TableId, Place)>> {
        let sql =
            "SELECT id, server, channel, channel_kind, parent FROM tables INDEXED BY running_in_server
                   WHERE termination IS NULL ORDER BY active_at DESC";
        self.all(sql, [], |row| Ok((row.get("id")?, values::place(row)?)))
    }

    pub fn running_count(&self) -> Result<u64> {
        let sql =
            "SELECT count(*) FROM tables INDEXED BY running_in_channel WHERE termination IS NULL";
        Ok(self.value(sql, [])?.unwrap_or(0))
    }

    /// A person's finished games that `reader` may be shown at `place`, newest first: those in the
    /// `visible` channels and their threads, and the reader's own.
    pub fn finished_games(
        &self,
        person: PersonId,
        reader: PersonId,
        place: Place,
        visible: &BTreeSet<ChannelId>,
        skip: usize,
        take: usize,
    ) -> Result<Vec<Table>> {
        let visible: String = visible.iter().map(|channel| format!(" {channel} ")).collect();
        let Place { server, channel, .. } = place;
        self.tables(FINISHED_GAMES, params![server, person, channel, take, skip, reader, visible])
    }

    /// A thread counts as its parent.
    pub fn channels_played_in(&self, server: ServerId, person: PersonId) -> Result<Vec<ChannelId>> {
        let sql =
            "SELECT DISTINCT coalesce(parent, channel) FROM seats JOIN tables ON id = table_id
                   WHERE seats.server = ? AND person = ?";
        self.column(sql, params![server, person])
    }

    pub fn next_table_id(&self) -> Result<TableId> {
        self.next_id("tables").map(TableId)
    }

    pub fn insert_table(&self, table: &Table) -> Result<()> {
        let Place { server, channel, kind } = table.place;
        self.add_server(server)?;
        self.run(
            "INSERT INTO tables (id, server, channel, channel_kind, parent, opened_by, game, rules, clock,
                                 rated, language, tournament, start, salt, started_at, bottom_seat,
                                 rematch_of, match_games, first_half_points, second_half_points)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                table.id,
                server,
                channel,
                values::channel_kind_name(kind),
                kind.parent(),
                table.opened_by,
                table.game(),
                values::rules_text(table.history().variant()),
                table.clock.control,
                table.rated,
                table.language,
                table.tournament,
                table.state.start().to_string(),
                table.salt,
                table.started_at,
                table.bottom_seat,
                table.rematch_of,
                table.score_before.games,
                table.score_before.half_points.first,
                table.score_before.half_points.second,
            ],
        )?;
        for seat in Seat::ALL {
            let holder = &table.seats[seat];
            self.run(
                "INSERT INTO seats (table_id, seat, server, holder, person, name, level)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    table.id,
                    seat,
                    server,
                    values::holder_name(holder),
                    holder.person_id(),
                    values::person_name(holder),
                    holder.level(),
                ],
            )?;
        }
        self.run(
            "INSERT INTO board_deliveries (table_id, channel) VALUES (?, ?)",
            params![table.id, channel],
        )?;
        self.save_table(table)
    }

    pub fn set_table_language(&self, table: TableId, language: Language) -> Result<()> {
        self.run("UPDATE tables SET language = ? WHERE id = ?", params![language, table]).map(drop)
    }

    pub fn save_table(&self, table: &Table) -> Result<()> {
        self.run(
            "UPDATE tables SET moves = ?, furthest = ?, revision = ?, quiet = ?, running_since = ?,
                               active_at = ?, nudge_at = ?, nudged = ?, clear_at = ?,
                               time_spent = ?, earlier_times = ?, warned = ?, aided = ?,
                               is_restored = ?
             WHERE id = ?",
            params![
                values::moves_text(table.state.moves()),
                table.furthest,
                table.revision,
                table.quiet,
                table.clock.running_since,
                table.active_at,
                table.nudge_at,
                table.nudged,
                table.clear_at,
                millis(table.clock.spent),
                values::times_text(&table.clock.earlier),
                table.clock.warned,
                table.aided,
                table.is_restored,
                table.id,
            ],
        )?;
        // A separate statement, since any that sets `termination` rewrites three indexes.
        if let Some(Ending { verdict, termination }) = table.ending {
            let sql = "UPDATE tables SET result = ?, termination = ? WHERE id = ?";
            self.run(sql, params![verdict, termination, table.id])?;
        }
        for seat in Seat::ALL {
            let Offers { draw, takeback, draw_since } = table.offers[seat];
            let (left, timeouts) = (millis(table.clock.left[seat]), table.clock.timeouts[seat]);
            self.run(
                "UPDATE seats SET time_left = ?, timeouts = ?, draw = ?, takeback = ?, draw_since = ?
                 WHERE table_id = ? AND seat = ?",
                params![left, timeouts, draw, takeback, draw_since, table.id, seat],
            )?;
        }
        Ok(())
    }

    /// The last message that was dealt with under the running game's position.
    pub fn last_heard(&self, channel: ChannelId) -> Result<Option<MessageId>> {
        let sql = "SELECT last_heard FROM tables WHERE channel = ? AND termination IS NULL";
        self.value(sql, [channel])
    }

    /// Records the last handled message. Does nothing until the position's board is posted.
    pub fn mark_heard(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        let sql = "UPDATE tables SET last_heard = ?2
                   WHERE channel = ?1 AND termination IS NULL AND last_heard < ?2";
        self.run(sql, params![channel, message]).map(drop)
    }

    /// Starts counting missed messages from this board, unless the position already has one.
    pub fn begin_hearing(&self, table: TableId, board: MessageId) -> Result<()> {
        let sql = "UPDATE tables SET last_heard = ? WHERE id = ? AND last_heard IS NULL";
        self.run(sql, params![board, table]).map(drop)
    }

    /// Runs when the position changes, so that messages typed under the old board are not played.
    pub fn stop_hearing(&self, table: TableId) -> Result<()> {
        self.run("UPDATE tables SET last_heard = NULL WHERE id = ?", [table]).map(drop)
    }
}

/// Reads the score from a row of `tables` or `challenges`.
pub fn match_score(row: &Row) -> rusqlite::Result<MatchScore> {
    let half_points =
        BySeat { first: row.get("first_half_points")?, second: row.get("second_half_points")? };
    Ok(MatchScore { games: row.get("match_games")?, half_points })
}

/// Replays the stored moves. The seats are filled in afterwards.
fn table(row: &Row) -> rusqlite::Result<Table> {
    let terms = values::terms(row)?;
    let start = values::position(terms.variant, row.get_ref("start")?.as_str()?)?;
    let mut state = GameState::new(start);
    for mv in values::moves(row, terms.variant.game())? {
        state.push(mv).map_err(|_| values::damaged("line of play"))?;
    }
    let verdict = row.get("result")?;
    let termination: Option<_> = row.get("termination")?;
    Ok(Table {
        id: row.get("id")?,
        place: values::place(row)?,
        language: terms.language,
        opened_by: row.get("opened_by")?,
        seats: BySeat::from_fn(|_| Holder::Unnamed),
        state,
        salt: row.get("salt")?,
        rated: terms.rated,
        bottom_seat: row.get("bottom_seat")?,
        tournament: row.get("tournament")?,
        rematch_of: row.get("rematch_of")?,
        score_before: match_score(row)?,
        aided: row.get("aided")?,
        clock: Clock {
            warned: row.get("warned")?,
            spent: Duration::from_millis(row.get("time_spent")?),
            running_since: row.get("running_since")?,
            earlier: values::times(row.get_ref("earlier_times")?.as_str()?)?,
            ..Clock::new(terms.control)
        },
        revision: row.get("revision")?,
        furthest: row.get("furthest")?,
        offers: BySeat::default(),
        quiet: row.get("quiet")?,
        is_restored: row.get("is_restored")?,
        ending: termination.map(|termination| Ending { verdict, termination }),
        started_at: row.get("started_at")?,
        active_at: row.get("active_at")?,
        nudge_at: row.get("nudge_at")?,
        nudged: row.get("nudged")?,
        clear_at: row.get("clear_at")?,
    })
}
