//! Games between two computer players, for the other tools.

use std::fmt;

use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::computer::{Level, choose_turn};
use crate::rules::{Game, GameState, History, Move, Position, Seat, Variant};

/// Gives one or more moves for the seat to move, from a history and an `rng_seed`.
pub type Player<'a> = &'a dyn Fn(&History, u64) -> Vec<Move>;

pub fn parse_game(id: &str) -> Result<Game, String> {
    Game::from_id(id).ok_or_else(|| format!("the games are {}", Game::ALL.map(Game::id).join(", ")))
}

pub fn progress_bar(label: String, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(steps)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}

pub fn random_move(history: &History, rng_seed: u64) -> Vec<Move> {
    let mut rng =
        StdRng::seed_from_u64(rng_seed.wrapping_mul(1009).wrapping_add(history.len() as u64));
    history.legal_moves().choose(&mut rng).copied().into_iter().collect()
}

/// A random deal and `moves` random moves, both decided by `rng_seed`.
pub fn opening(variant: Variant, moves: usize, rng_seed: u64) -> GameState {
    let mut state = GameState::new(Position::deal(variant, &mut StdRng::seed_from_u64(rng_seed)));
    play_until(&mut state, moves, |history| random_move(history, rng_seed));
    state
}

/// An opening continued for up to 49 moves by level 1, whose blunders supply the uneven
/// positions that equal players seldom reach.
pub fn unbalanced_opening(variant: Variant, rng_seed: u64) -> GameState {
    let mut state = opening(variant, 2 + rng_seed as usize % 9, rng_seed);
    let length = (rng_seed as usize % 8).pow(2);
    play_until(&mut state, length, |history| choose_turn(history, Level::ALL[0], rng_seed));
    state
}

/// Plays until the game is over or has `length` moves.
pub fn play_until(
    state: &mut GameState,
    length: usize,
    mut choose: impl FnMut(&History) -> Vec<Move>,
) {
    while state.history().outcome().is_none() && state.history().len() < length {
        let moves = choose(state.history());
        assert!(!moves.is_empty(), "no move was chosen in {}", state.position());
        for mv in moves {
            assert_eq!(state.push(mv), Ok(()), "{mv} was chosen in {}", state.position());
        }
    }
}

/// The results of a match, for its first player.
#[derive(Clone, Copy, Default)]
pub struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Results {
    /// Counts a finished game for whoever had `seat`.
    pub fn add(&mut self, history: &History, seat: Seat) {
        match history.winner() {
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

impl fmt::Display for Results {
    /// The score with its standard error, then the games.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = *self;
        let games = f64::from(wins + draws + losses).max(1.0);
        let mean = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - mean * mean;
        let error = (variance / games).sqrt();
        write!(f, "{:.1}% ± {:.1} (+{wins} ={draws} -{losses})", mean * 100.0, error * 100.0)
    }
}

/// Plays each of `games / 2` openings twice, with the seats swapped.
pub fn play_match(
    games: u64,
    start: &dyn Fn(u64) -> GameState,
    rng_seed: u64,
    players: [Player; 2],
    bar: &ProgressBar,
) -> Results {
    let mut results = Results::default();
    for round in 0..games {
        let (rng_seed, seat) = (rng_seed.wrapping_add(round / 2), Seat::ALL[round as usize % 2]);
        let mut state = start(rng_seed);
        play_until(&mut state, usize::MAX, |history| {
            players[usize::from(history.seat_to_move() != seat)](history, rng_seed)
        });
        results.add(state.history(), seat);
        bar.inc(1);
    }
    results
}
