//! The six levels. Each is a node budget and a handicap, so it plays the same on any machine.

use super::search::{Handicap, Limits, MAX_DEPTH, Search};
use crate::rules::board::mix_hash;
use crate::rules::{Game, History, Move};

/// A level's [`Limits`] and [`Handicap`] in one game.
#[derive(Clone, Copy)]
struct LevelSettings {
    depth: u8,
    nodes: u64,
    overlook_percent: u8,
    noise: u16,
}

impl LevelSettings {
    const fn new(depth: u8, nodes: u64, overlook_percent: u8, noise: u16) -> Self {
        Self { depth, nodes, overlook_percent, noise }
    }
}

/// Levels 1 to 5 in every game but Bai Fang.
const ANIMAL_LEVELS: [LevelSettings; 5] = [
    LevelSettings::new(1, 100, 0, 800),
    LevelSettings::new(2, 400, 45, 350),
    LevelSettings::new(4, 1_500, 20, 180),
    LevelSettings::new(8, 8_000, 0, 100),
    LevelSettings::new(MAX_DEPTH, 40_000, 0, 40),
];

/// A short search already plays Bai Fang nearly as well as a long one, so its levels need more
/// mistakes to differ.
const BAI_FANG_LEVELS: [LevelSettings; 5] = [
    LevelSettings::new(1, 100, 0, 1600),
    LevelSettings::new(1, 200, 60, 900),
    LevelSettings::new(2, 400, 45, 600),
    LevelSettings::new(3, 800, 30, 350),
    LevelSettings::new(4, 3_000, 12, 200),
];

/// The computer's strength, from 1 (the toddler) to 6 (the old master).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const STRONGEST: Self = Self(6);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.number() + 1)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The search limits for one move.
    pub fn limits(self, game: Game) -> Limits {
        let LevelSettings { depth, nodes, .. } = self.settings(game);
        Limits { depth, nodes, time: None }
    }

    pub fn handicap(self, game: Game) -> Handicap {
        let LevelSettings { overlook_percent, noise, .. } = self.settings(game);
        Handicap { skips_quiescence: self.0 == 1, overlook_percent, noise }
    }

    fn settings(self, game: Game) -> LevelSettings {
        // Level 6's budget takes about the same time in every game.
        let (lower_levels, top_nodes) = match game {
            Game::BaiFang => (BAI_FANG_LEVELS, 500_000),
            Game::Jungle | Game::Xiangning | Game::Beasts => (ANIMAL_LEVELS, 1_000_000),
            Game::Leapers | Game::Dalian => (ANIMAL_LEVELS, 500_000),
        };
        // Level 6 has just enough noise to vary its games.
        let top_level = LevelSettings::new(MAX_DEPTH, top_nodes, 0, 2);
        lower_levels.get(usize::from(self.0) - 1).copied().unwrap_or(top_level)
    }
}

/// Chooses the moves of a whole turn. The list is empty only when the game is over.
pub fn choose_turn(history: &History, level: Level, rng_seed: u64) -> Vec<Move> {
    let seat = history.seat_to_move();
    let mut limits = level.limits(history.game());
    let mut moves = Vec::new();
    let mut next = Some(history.clone());
    while let Some(now) = next.filter(|now| now.seat_to_move() == seat) {
        let mv = match now.legal_moves()[..] {
            [only] => Some(only),
            _ => {
                let rng_seed = mix_hash(rng_seed, now.len() as u64);
                let search = Search {
                    handicap: level.handicap(now.game()),
                    rng_seed,
                    ..Search::new(&now, limits)
                };
                search.run().map(|result| result.best)
            }
        };
        moves.extend(mv);
        next = mv.and_then(|mv| now.after(mv));
        // Later moves of a turn get fewer nodes, to limit the wait for a long turn.
        limits.nodes = (limits.nodes / 2).max(level.limits(history.game()).nodes / 16);
    }
    moves
}
