//! What is kept of each person in a server.

pub mod forgetting;

use jiff::civil::Date;
use rusqlite::{Row, params};

use crate::club::people::rating::{Rating, RatingChange};
use crate::club::people::stats::{Ladder, OnlookerStats, PlayerStats, Results};
use crate::ids::{PersonId, ServerId, TableId};
use crate::rules::Game;
use crate::store::{Db, Result};
use crate::table::{Participant, Table};

pub const BEST_PLAYERS: &str = "
    SELECT player_stats.*, name FROM player_stats JOIN people USING (server, person)
    WHERE server = ? AND game = ? AND (club_wins + club_draws + club_losses > 0 OR rating IS NOT NULL)
    ORDER BY rating DESC, club_wins DESC, club_draws DESC, club_losses LIMIT ?";
pub const BEST_OF_WEEK: &str = "
    SELECT player_stats.*, name FROM player_stats JOIN people USING (server, person)
    WHERE server = ? AND game = ? AND monday = ?
    ORDER BY week_wins DESC, week_draws DESC, week_losses LIMIT ?";
pub const BEST_ONLOOKERS: &str = "
    SELECT * FROM people WHERE server = ? AND games_watched > 0
    ORDER BY seeds DESC, calls DESC LIMIT ?";
pub const RATING_GRAPH: &str = "
    SELECT before, after FROM rating_changes WHERE server = ? AND person = ? AND game = ?
    ORDER BY number DESC LIMIT ?";

fn player_stats(row: &Row) -> rusqlite::Result<PlayerStats> {
    let rating = |value| -> rusqlite::Result<Rating> {
        Ok(Rating {
            value,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
            rated_at: row.get("rated_at")?,
        })
    };
    let results = |[wins, draws, losses]: [&str; 3]| -> rusqlite::Result<Results> {
        Ok(Results { wins: row.get(wins)?, draws: row.get(draws)?, losses: row.get(losses)? })
    };
    Ok(PlayerStats {
        all: results(["wins", "draws", "losses"])?,
        against_people: results(["club_wins", "club_draws", "club_losses"])?,
        week: results(["week_wins", "week_draws", "week_losses"])?,
        monday: row.get::<_, Option<String>>("monday")?.and_then(|date| date.parse().ok()),
        ladder: Ladder(row.get("ladder")?),
        rating: row.get::<_, Option<f64>>("rating")?.map(rating).transpose()?,
    })
}

fn onlooker_stats(row: &Row) -> rusqlite::Result<OnlookerStats> {
    Ok(OnlookerStats {
        seeds: row.get("seeds")?,
        games: row.get("games_watched")?,
        calls: row.get("calls")?,
        predictions_won: row.get("predictions_won")?,
        predictions_lost: row.get("predictions_lost")?,
    })
}

impl Db {
    /// Makes the person's row, or brings their name up to date.
    pub fn upsert_person(&self, server: ServerId, person: &Participant) -> Result<()> {
        self.add_server(server)?;
        let sql = "INSERT INTO people (server, person, name) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3";
        self.run(sql, params![server, person.id, person.name]).map(drop)
    }

    /// `None` for someone who has never finished that game.
    pub fn player_stats(
        &self,
        server: ServerId,
        person: PersonId,
        game: Game,
    ) -> Result<Option<PlayerStats>> {
        let sql = "SELECT * FROM player_stats WHERE server = ? AND person = ? AND game = ?";
        self.first(sql, params![server, person, game], player_stats)
    }

    pub fn save_player_stats(
        &self,
        server: ServerId,
        person: PersonId,
        game: Game,
        stats: PlayerStats,
    ) -> Result<()> {
        let PlayerStats { all, against_people, week, monday, rating, ladder } = stats;
        self.run(
            "REPLACE INTO player_stats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                server,
                person,
                game,
                all.wins,
                all.draws,
                all.losses,
                rating.map(|rating| rating.value),
                rating.map(|rating| rating.deviation),
                rating.map(|rating| rating.volatility),
                rating.map(|rating| rating.rated_at),
                ladder.0,
                against_people.wins,
                against_people.draws,
                against_people.losses,
                monday.map(|date| date.to_string()),
                week.wins,
                week.draws,
                week.losses,
            ],
        )
        .map(drop)
    }

    pub fn add_rating_change(
        &self,
        table: &Table,
        person: PersonId,
        change: RatingChange,
    ) -> Result<()> {
        let RatingChange { before, after, provisional } = change;
        self.run(
            "INSERT INTO rating_changes
             SELECT ?1, ?2, ?3, coalesce(max(number), 0) + 1, ?4, ?5, ?6, ?7
             FROM rating_changes WHERE server = ?1 AND person = ?2 AND game = ?3",
            params![table.place.server, person, table.game(), table.id, before, after, provisional],
        )
        .map(drop)
    }

    pub fn rating_change(&self, table: TableId, person: PersonId) -> Result<Option<RatingChange>> {
        let sql = "SELECT before, after, provisional FROM rating_changes
                   WHERE table_id = ? AND person = ?";
        self.first(sql, params![table, person], |row| {
            let (before, after, provisional) = row.try_into()?;
            Ok(RatingChange { before, after, provisional })
        })
    }

    /// A rating before and after each of the latest `games`, oldest first.
    pub fn rating_graph(
        &self,
        server: ServerId,
        person: PersonId,
        game: Game,
        games: usize,
    ) -> Result<Vec<i32>> {
        let changes: Vec<(i32, i32)> =
            self.all(RATING_GRAPH, params![server, person, game, games], |row| row.try_into())?;
        let first = changes.last().map(|&(before, _)| before);
        Ok(first.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect())
    }

    pub fn onlooker_stats(&self, server: ServerId, person: PersonId) -> Result<OnlookerStats> {
        let sql = "SELECT * FROM people WHERE server = ? AND person = ?";
        Ok(self.first(sql, params![server, person], onlooker_stats)?.unwrap_or_default())
    }

    pub fn best_players(
        &self,
        server: ServerId,
        game: Game,
        most: usize,
    ) -> Result<Vec<(String, PlayerStats)>> {
        self.all(BEST_PLAYERS, params![server, game, most], |row| {
            Ok((row.get("name")?, player_stats(row)?))
        })
    }

    pub fn best_of_week(
        &self,
        server: ServerId,
        game: Game,
        monday: Date,
        most: usize,
    ) -> Result<Vec<(String, PlayerStats)>> {
        self.all(BEST_OF_WEEK, params![server, game, monday.to_string(), most], |row| {
            Ok((row.get("name")?, player_stats(row)?))
        })
    }

    pub fn best_onlookers(
        &self,
        server: ServerId,
        most: usize,
    ) -> Result<Vec<(String, OnlookerStats)>> {
        self.all(BEST_ONLOOKERS, params![server, most], |row| {
            Ok((row.get("name")?, onlooker_stats(row)?))
        })
    }
}
