//! Compares Bai Fang under the default rules and under each name, also as the even game.

use std::cell::Cell;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::arena::{self, Results};
use crate::computer::{Level, choose_turn};
use crate::rules::{Game, History, Preset, RuleValue, Seat, Variant};

/// Random first stones: enough to make games differ, and too few to decide them.
const OPENING_MOVES: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Games of level 5 against itself, under each set of rules.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// Games of level 6 against level 3, under each set of rules.
    #[arg(long, default_value_t = 100)]
    top_games: u64,
    #[arg(long, default_value_t = 1)]
    rng_seed: u64,
}

pub fn run(args: Args) -> ExitCode {
    for preset in Preset::of(Game::BaiFang) {
        let (name, variant) = (preset.id(), preset.variant(Game::BaiFang));
        if args.games > 0 {
            println!("{name}: {}", fairness(&args, name, variant));
            let even = variant.with(RuleValue::EVEN_GAME);
            println!("{name} even: {}", fairness(&args, name, even));
        }
        if args.top_games > 0 {
            println!("{name}: {}", strength(&args, name, variant));
        }
    }
    ExitCode::SUCCESS
}

fn fairness(args: &Args, name: &str, variant: Variant) -> String {
    let (mut results, mut lengths) = (Results::default(), Vec::new());
    let bar = arena::progress_bar(name.to_owned(), args.games);
    for rng_seed in bar.wrap_iter(args.rng_seed..args.rng_seed + args.games) {
        let mut state = arena::opening(variant, OPENING_MOVES, rng_seed);
        arena::play_until(&mut state, usize::MAX, |it| choose_turn(it, Level::ALL[4], rng_seed));
        results.add(state.history(), Seat::First);
        lengths.push(state.history().len());
    }
    bar.finish_and_clear();
    lengths.sort_unstable();
    let [median, long] = [5, 9].map(|tenths| lengths[lengths.len() * tenths / 10]);
    format!("first seat {results}, median {median} moves, nine in ten within {long}")
}

fn strength(args: &Args, name: &str, variant: Variant) -> String {
    let (thought, turns) = (Cell::new(Duration::ZERO), Cell::new(0));
    let strongest = |history: &History, rng_seed| {
        let began = Instant::now();
        let turn = choose_turn(history, Level::STRONGEST, rng_seed);
        thought.update(|sum| sum + began.elapsed());
        turns.update(|count| count + 1);
        turn
    };
    let third = |history: &History, rng_seed| choose_turn(history, Level::ALL[2], rng_seed);
    let start = |rng_seed| arena::opening(variant, OPENING_MOVES, rng_seed);
    let bar = arena::progress_bar(name.to_owned(), args.top_games);
    let results =
        arena::play_match(args.top_games, &start, args.rng_seed, [&strongest, &third], &bar);
    bar.finish_and_clear();
    format!("level 6 against 3 {results}, {:.0?} a turn", thought.get() / turns.get().max(1))
}
