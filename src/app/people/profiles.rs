//! Profiles and leaderboards.

use crate::app::{Api, Result};
use crate::club::daily::streak::PuzzleStats;
use crate::club::people::stats::{OnlookerStats, PlayerStats};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::Trophy;
use crate::figure::Figure;
use crate::ids::PersonId;
use crate::rules::Game;

const GAMES_IN_THE_GRAPH: usize = 60;
const LEADERS: usize = 10;
const FEW_LEADERS: usize = 5;

pub struct Profile {
    /// The games that the person has ever finished.
    pub games: Vec<GameProfile>,
    pub onlooker: OnlookerStats,
    pub puzzles: PuzzleStats,
    /// Newest first.
    pub trophies: Vec<Trophy>,
    pub time_zone: Zone,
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
    /// With how many puzzles each has solved.
    pub solvers: Vec<(String, u32)>,
    pub solvers_this_week: Vec<(String, u32)>,
    pub onlookers: Vec<(String, OnlookerStats)>,
}

impl Api {
    pub async fn profile(&self, person: PersonId) -> Result<Profile> {
        let now = self.app.now();
        self.look_up(move |db, actor| {
            let (server, mut games) = (actor.server(), Vec::new());
            for game in Game::ALL {
                let Some(stats) = db.player_stats(server, person, game)? else { continue };
                let ratings = db.rating_graph(server, person, game, GAMES_IN_THE_GRAPH)?;
                games.push(GameProfile { game, stats, ratings });
            }
            Ok(Profile {
                games,
                onlooker: db.onlooker_stats(server, person)?,
                puzzles: db.puzzle_stats(server, person, db.today(server, now)?)?,
                trophies: db.trophies(server, person)?,
                time_zone: db.settings(server)?.time_zone,
                figure: db.prefs(server, person)?.figure,
            })
        })
        .await
    }

    pub async fn leaderboard(&self, game: Game) -> Result<Leaderboard> {
        let now = self.app.now();
        self.look_up(move |db, actor| {
            let server = actor.server();
            let monday = db.settings(server)?.time_zone.monday(now);
            Ok(Leaderboard {
                players: db.best_players(server, game, LEADERS)?,
                this_week: db.best_of_week(server, game, monday, FEW_LEADERS)?,
                solvers: db.best_solvers(server, None, FEW_LEADERS)?,
                solvers_this_week: db.best_solvers(server, Some(monday), FEW_LEADERS)?,
                onlookers: db.best_onlookers(server, LEADERS)?,
            })
        })
        .await
    }
}
