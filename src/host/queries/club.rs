//! Profiles and leaderboards.

use crate::club::stats::{OnlookerStats, PlayerStats};
use crate::figure::Figure;
use crate::host::{Api, Result};
use crate::ids::PersonId;
use crate::rules::Game;

const GAMES_IN_THE_GRAPH: usize = 60;
const LEADERS: usize = 10;
const LEADERS_OF_THE_WEEK: usize = 5;

pub struct Profile {
    /// The games that the person has ever finished.
    pub games: Vec<GameProfile>,
    pub onlooker: OnlookerStats,
    pub figure: Option<Figure>,
}

pub struct GameProfile {
    pub game: Game,
    pub stats: PlayerStats,
    /// The latest ratings, oldest first.
    pub ratings: Vec<i32>,
}

/// Names and their statistics, best first.
pub struct Leaderboard {
    pub players: Vec<(String, PlayerStats)>,
    pub this_week: Vec<(String, PlayerStats)>,
    pub onlookers: Vec<(String, OnlookerStats)>,
}

impl Api {
    pub async fn profile(&self, person: PersonId) -> Result<Profile> {
        self.look_up(move |db, actor| {
            let mut games = Vec::new();
            for game in Game::ALL {
                let Some(stats) = db.player_stats(actor.server(), person, game)? else { continue };
                let ratings = db.rating_graph(actor.server(), person, game, GAMES_IN_THE_GRAPH)?;
                games.push(GameProfile { game, stats, ratings });
            }
            let onlooker = db.onlooker_stats(actor.server(), person)?;
            Ok(Profile { games, onlooker, figure: db.prefs(actor.server(), person)?.figure })
        })
        .await
    }

    pub async fn leaderboard(&self, game: Game) -> Result<Leaderboard> {
        let now = self.host.now();
        self.look_up(move |db, actor| {
            let server = actor.server();
            let monday = db.settings(server)?.time_zone.monday(now);
            Ok(Leaderboard {
                players: db.best_players(server, game, LEADERS)?,
                this_week: db.best_of_week(server, game, monday, LEADERS_OF_THE_WEEK)?,
                onlookers: db.best_onlookers(server, LEADERS)?,
            })
        })
        .await
    }
}
