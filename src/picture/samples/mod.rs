//! Made-up games and crowds, for tests, benchmarks and the pictures in the docs.

mod scripts;
#[cfg(test)]
mod sheets;
mod villagers;

pub use scripts::in_every_script;
#[cfg(test)]
pub use sheets::*;
pub use villagers::*;

use super::art::SeededRng;
use super::{Crowd, DisplayOptions, Face, Onlooker, Player, Scene};
use crate::figure::Figure;
use crate::rules::{BySeat, Game, GameState, History, Move, Position, Variant};

const NAMES: [&str; 12] = [
    "Chen",
    "王大爷",
    "Mei",
    "小虎",
    "Old Liu",
    "二丫",
    "Sam",
    "李婶",
    "Noor",
    "阿福",
    "Kit",
    "铁蛋",
];
const REMARKS: [&str; 7] = [
    "Watch that corner!",
    "哎呀，这步走得妙啊",
    "I would have gone the other way round",
    "别急，先看看左边再说",
    "Now it gets interesting",
    "这盘棋还有得下呢",
    "Take it, take it!",
];

fn figure(index: usize) -> Face {
    Figure::all().nth(index).map_or(Face::Villager(index as u64), Face::Chosen)
}

/// A random game of up to `moves` moves. It prefers captures and advances, and avoids ending.
pub fn history(game: Game, moves: usize, rng_seed: u64) -> History {
    let (mut state, mut rng) =
        (GameState::new(Position::start(Variant::new(game))), SeededRng::new(rng_seed));
    for length in 0..moves {
        let legal = state.history().legal_moves();
        let score = |&mv: &Move| {
            state.push(mv).ok()?;
            let (goes_on, played) =
                (state.history().outcome().is_none(), state.history().played().last()?.clone());
            state.truncate(length);
            let advances = matches!(mv, Move::Step { from, to } if from.rank().abs_diff(4) > to.rank().abs_diff(4));
            let gain = played.shapes.len() + usize::from(played.taken.is_some());
            Some((goes_on, gain * 60 + usize::from(advances) * 25 + rng.below(100)))
        };
        let Some(mv) = legal.into_iter().max_by_key(score) else { break };
        state.push(mv).expect("it is a legal move");
    }
    state.history().clone()
}

/// The board after all of `history`, with nobody watching.
pub fn scene(history: &History) -> Scene {
    let player = |name: &str, index| Player { name: name.into(), face: figure(index) };
    Scene {
        view: *history.view(),
        last: history.last_turn().to_vec(),
        taken: history.animals_taken(),
        players: BySeat { first: player("Ann", 12), second: player("Bo", 13) },
        seats: history.seats(),
        to_move: history.outcome().is_none().then(|| history.seat_to_move()),
        winner: history.winner(),
        caption: if history.outcome().is_none() { "Your move" } else { "Game over" }.into(),
        move_label: format!("Move {}", history.len()),
        marks: Vec::new(),
        suggestions: Vec::new(),
        mistake: None,
        advantage: None,
        crowd: Crowd::default(),
        display: DisplayOptions::default(),
    }
}

/// `size` onlookers, of whom the first two speak and point. Each `round` brings a new speaker.
pub fn crowd(history: &History, size: usize, round: usize) -> Crowd {
    let moves = history.legal_moves();
    let onlooker = |place: usize| {
        let turn = round + size - place;
        let speaks = place < 2;
        Onlooker {
            name: NAMES[turn % size % NAMES.len()].into(),
            face: figure(turn % size),
            bubble: speaks.then(|| REMARKS[turn % REMARKS.len()].into()),
            cheer: None,
            reaction: Default::default(),
            points_at: moves
                .get(turn * 7 % moves.len().max(1))
                .filter(|_| speaks)
                .and_then(|mv| mv.target()),
        }
    };
    Crowd {
        onlookers: (0..size).map(onlooker).collect(),
        others: 0,
        staked_seeds: Some(BySeat { first: 120, second: 45 }),
    }
}

/// Every board of `history`. With a crowd there are villagers and a rope, and someone new speaks at
/// every third move.
pub fn scenes(history: &History, crowd_size: usize) -> impl Iterator<Item = Scene> {
    (0..history.len() + 1).map(move |moves| {
        let plain = scene(&history.prefix(moves));
        if crowd_size == 0 {
            return plain;
        }
        let Scene { crowd, advantage, .. } =
            live_scene(&history.prefix(moves / 3 * 3), crowd_size, moves / 3);
        Scene { crowd, advantage, ..plain }
    })
}
