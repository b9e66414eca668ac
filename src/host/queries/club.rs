//! Profiles and leaderboards.

use crate::club::rating::{OnlookerStats, PlayerStats};
use crate::figure::Figure;
use crate::host::{Api, Result};
use crate::ids::PersonId;
use crate::rules::Game;

const GAMES_IN_THE_GRAPH: usize = 60;
const LEADERS: usize = 10;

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
        self.look_up(move |db, actor| {
            let players = db.best_players(actor.server(), game, LEADERS)?;
            Ok(Leaderboard { players, onlookers: db.best_onlookers(actor.server(), LEADERS)? })
        })
        .await
    }
}
