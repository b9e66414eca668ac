//! The six levels. Each is a number of nodes and a kind of mistake, so it plays the same on any
//! machine.

use super::search::{Flaws, Limits, MAX_DEPTH, Request};
use crate::rules::board::mix_hash;
use crate::rules::{Game, History, Move};

/// Levels 1 to 5: depth, nodes, percentage of replies overlooked, and evaluation noise.
type LowerLevels = [(u8, u64, u8, u16); 5];

const ANIMAL_LEVELS: LowerLevels = [
    (1, 100, 0, 800),
    (2, 400, 45, 350),
    (4, 1_500, 20, 180),
    (8, 8_000, 0, 100),
    (MAX_DEPTH, 40_000, 0, 40),
];

/// A short search already plays Bai Fang nearly as well as a long one, so its levels need more
/// mistakes to differ.
const BAI_FANG_LEVELS: LowerLevels = [
    (1, 100, 0, 1600),
    (1, 200, 60, 900),
    (2, 400, 45, 600),
    (3, 800, 30, 350),
    (4, 3_000, 12, 200),
];

/// From 1, the toddler, to 6, the old master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const STRONGEST: Self = Self(6);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// How far it looks for one move.
    pub fn limits(self, game: Game) -> Limits {
        let Habits { depth, nodes, .. } = self.habits(game);
        Limits { depth, nodes, time: None }
    }

    pub fn flaws(self, game: Game) -> Flaws {
        let Habits { overlooks, misjudges, .. } = self.habits(game);
        Flaws { impulsive: self.0 == 1, overlooks, misjudges }
    }

    fn habits(self, game: Game) -> Habits {
        // The master's budget takes about the same time in every game.
        let (lower_levels, master_nodes) = match game {
            Game::BaiFang => (BAI_FANG_LEVELS, 500_000),
            Game::Jungle | Game::Xiangning | Game::Beasts => (ANIMAL_LEVELS, 1_000_000),
            Game::Leapers | Game::Dalian => (ANIMAL_LEVELS, 500_000),
        };
        // His noise is only enough to vary his games.
        let master = (MAX_DEPTH, master_nodes, 0, 2);
        let (depth, nodes, overlooks, misjudges) =
            lower_levels.get(usize::from(self.0) - 1).copied().unwrap_or(master);
        Habits { depth, nodes, overlooks, misjudges }
    }
}

/// A level's [`Limits`] and [`Flaws`] in one game.
struct Habits {
    depth: u8,
    nodes: u64,
    overlooks: u8,
    misjudges: u16,
}

/// The moves of the whole turn, which is empty only when the game is over.
pub fn turn(history: &History, level: Level, seed: u64) -> Vec<Move> {
    let seat = history.seat_to_move();
    let mut limits = level.limits(history.game());
    let mut moves = Vec::new();
    let mut ahead = Some(history.clone());
    while let Some(now) = ahead.filter(|now| now.seat_to_move() == seat) {
        let mv = match now.legal_moves()[..] {
            [only] => Some(only),
            _ => {
                let seed = mix_hash(seed, now.len() as u64);
                let request =
                    Request { flaws: level.flaws(now.game()), seed, ..Request::new(&now, limits) };
                request.run().map(|finding| finding.best)
            }
        };
        moves.extend(mv);
        ahead = mv.and_then(|mv| now.after(mv));
        // However many moves a turn has, they add up to a bounded wait.
        limits.nodes = (limits.nodes / 2).max(level.limits(history.game()).nodes / 16);
    }
    moves
}
