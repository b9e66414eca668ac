//! Plays each level against the one below it, and level 1 against two players with no strategy.

use std::process::ExitCode;

use super::arena::{self, Player, parse_game};
use crate::computer::search::{Handicap, Limits, Search};
use crate::computer::tuning::{Tuning, terms_of};
use crate::computer::{self, Level};
use crate::rules::board::mix_hash;
use crate::rules::{Game, History, Move, Variant};

/// Enough to make games differ, and too few to decide them.
const OPENING_MOVES: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game, default_values = ["baifang", "jungle", "leapers", "dalian"])]
    games: Vec<Game>,
    /// The levels that play the one below.
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6", value_parser = clap::value_parser!(u8).range(1..=6))]
    levels: Vec<u8>,
    /// Games for each pair.
    #[arg(long, default_value_t = 100)]
    rounds: u64,
    /// Games for the top pair.
    #[arg(long, default_value_t = 40)]
    top_rounds: u64,
    #[arg(long, default_value_t = 1)]
    rng_seed: u64,
}

/// Stands in for a beginner: it sees one reply and its captures, and only counts pieces.
fn piece_counter(history: &History, rng_seed: u64) -> Vec<Move> {
    let mut tuning = Tuning::of(history.game()).clone();
    for term in terms_of(history.game()) {
        let counts_pieces = ["ANIMAL", "POINT", "ON_BOARD", "IN_HAND"].contains(&term.name);
        tuning.weights[term.start..][..term.len].fill(if counts_pieces { 100 } else { 0 });
    }
    let handicap = Handicap { noise: 10, ..Handicap::default() };
    let search = Search::new(history, Limits { depth: 2, ..Limits::NONE });
    let rng_seed = mix_hash(rng_seed, history.len() as u64);
    Search { tuning: &tuning, handicap, rng_seed, ..search }
        .run()
        .map(|found| found.best)
        .into_iter()
        .collect()
}

pub fn run(args: Args) -> ExitCode {
    let player = |level: Level| {
        move |history: &History, rng_seed| computer::choose_turn(history, level, rng_seed)
    };
    for &game in &args.games {
        let start = |rng_seed| arena::opening(Variant::new(game), OPENING_MOVES, rng_seed);
        for level in args.levels.iter().copied().filter_map(Level::new) {
            let rounds = if level == Level::STRONGEST { args.top_rounds } else { args.rounds };
            let against = |name: &str, opponent: Player| {
                let label = format!("{}: level {} against {name}", game.id(), level.number());
                let bar = arena::progress_bar(label.clone(), rounds);
                let results = arena::play_match(
                    rounds,
                    &start,
                    args.rng_seed,
                    [&player(level), opponent],
                    &bar,
                );
                bar.finish_and_clear();
                println!("{label}: {results}");
            };
            if let Some(below) = Level::new(level.number() - 1) {
                against(&below.number().to_string(), &player(below));
            } else {
                against("random moves", &arena::random_move);
                against("a piece counter", &piece_counter);
            }
        }
    }
    ExitCode::SUCCESS
}
