//! The six levels. Each is a number of nodes and a kind of mistake, so it plays the same on any
//! machine.

use super::search::{Flaws, Limits, MAX_DEPTH, Request};
use crate::rules::board::stir;
use crate::rules::{Game, Move, Story};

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
        let (depth, nodes) = match self.0 {
            1 => (1, 100),
            2 => (2, 400),
            3 => (4, 1_500),
            4 => (8, 8_000),
            5 => (MAX_DEPTH, 40_000),
            _ => (MAX_DEPTH, master_nodes(game)),
        };
        Limits { depth, nodes, time: None }
    }

    pub fn flaws(self) -> Flaws {
        let (overlooks, misjudges) = match self.0 {
            1 => (0, 800),
            2 => (45, 350),
            3 => (20, 180),
            4 => (0, 100),
            5 => (0, 40),
            // Only enough to vary its games.
            _ => (0, 2),
        };
        Flaws { impulsive: self.0 == 1, overlooks, misjudges }
    }
}

/// About the same time in every game, whose nodes differ in cost.
fn master_nodes(game: Game) -> u64 {
    match game {
        Game::Jungle | Game::Xiangning | Game::Beasts => 1_000_000,
        Game::BaiFang | Game::Leapers | Game::Dalian => 500_000,
    }
}

/// The moves of the whole turn, which is empty only when the game is over.
pub fn turn(story: &Story, level: Level, seed: u64) -> Vec<Move> {
    let seat = story.seat_to_move();
    let mut limits = level.limits(story.game());
    let mut moves = Vec::new();
    let mut ahead = Some(story.clone());
    while let Some(now) = ahead.filter(|now| now.seat_to_move() == seat) {
        let mv = match now.legal_moves()[..] {
            [only] => Some(only),
            _ => {
                let seed = stir(seed, now.len() as u64);
                let request = Request { flaws: level.flaws(), seed, ..Request::new(&now, limits) };
                request.run().map(|finding| finding.best)
            }
        };
        moves.extend(mv);
        ahead = mv.and_then(|mv| now.continued(mv));
        // However many moves a turn has, they add up to a bounded wait.
        limits.nodes = (limits.nodes / 2).max(level.limits(story.game()).nodes / 16);
    }
    moves
}
