//! Measures how many real mistakes, and how many hints, get a reason.

use std::collections::BTreeMap;
use std::process::ExitCode;

use super::arena::{self, parse_game};
use crate::computer::reason::{Claim, Reason, explain_mistake};
use crate::computer::{self, Level, Readings};
use crate::rules::board::mix_hash;
use crate::rules::{Game, GameState, History, Seat, Variant};

/// Level 1 may wander for hundreds of moves.
const MAX_GAME_MOVES: usize = 200;
const HINTS_PER_GAME: u64 = 3;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game, default_values = ["baifang", "jungle", "leapers", "dalian"])]
    games: Vec<Game>,
    /// How many mistakes, and how many hints, in each game.
    #[arg(long, default_value_t = 200)]
    sample: usize,
    #[arg(long, default_value_t = 1)]
    rng_seed: u64,
}

/// Consecutive values of `rng_seed` go through every pairing of levels 1 to 3.
fn low_level_game(game: Game, rng_seed: u64) -> GameState {
    let mut state = arena::opening(Variant::new(game), 0, rng_seed);
    let levels = [rng_seed % 3, rng_seed / 3 % 3].map(|index| Level::ALL[index as usize]);
    arena::play_until(&mut state, MAX_GAME_MOVES, |history| {
        computer::choose_turn(history, levels[history.seat_to_move() as usize], rng_seed)
    });
    state
}

/// For the turning points of a review that one of the players asks for.
fn of_mistakes(history: &History, rng_seed: u64) -> Vec<Option<Reason>> {
    let (readings, learner) = (Readings::of(history, 0, None), Seat::ALL[rng_seed as usize % 2]);
    let review = computer::review(history, &readings, Some(learner));
    review.turning_points.iter().map(|point| explain_mistake(history, point)).collect()
}

/// Random positions of the game in which there is a choice.
fn positions(history: &History, rng_seed: u64) -> impl Iterator<Item = History> {
    let lengths = (0..HINTS_PER_GAME).map(move |n| mix_hash(rng_seed, n) as usize % history.len());
    lengths.map(|len| history.prefix(len)).filter(|it| it.legal_moves().len() > 1)
}

fn of_hints(history: &History, rng_seed: u64) -> Vec<Option<Reason>> {
    positions(history, rng_seed)
        .filter_map(|it| computer::hint(&it))
        .map(|hint| hint.reason)
        .collect()
}

fn kind(claim: &Claim) -> &'static str {
    match claim {
        Claim::Win(_) => "win",
        Claim::Draw => "draw",
        Claim::Capture(_) => "capture",
        Claim::Shapes(_) => "shapes made",
        Claim::Prospects { .. } => "shapes begun",
        Claim::Invasion(_) => "river crossed",
        Claim::FlipOdds(_) => "odds of a flip",
    }
}

pub fn run(args: Args) -> ExitCode {
    type Sampler = fn(&History, u64) -> Vec<Option<Reason>>;
    for &game in &args.games {
        for (name, sampler) in [("mistakes", of_mistakes as Sampler), ("hints", of_hints)] {
            let label = format!("{}: {name}", game.id());
            let bar = arena::progress_bar(label.clone(), args.sample as u64);
            let rng_seeds = (0..).map(|round| args.rng_seed.wrapping_add(round));
            let reasons = rng_seeds
                .flat_map(|rng_seed| sampler(low_level_game(game, rng_seed).history(), rng_seed));
            let mut kinds = BTreeMap::<_, usize>::new();
            for reason in bar.wrap_iter(reasons.take(args.sample)).flatten() {
                *kinds.entry(kind(&reason.claim)).or_default() += 1;
            }
            bar.finish_and_clear();
            let explained: usize = kinds.values().sum();
            let percent = 100.0 * explained as f64 / args.sample.max(1) as f64;
            println!("{label}: {explained} of {}, {percent:.1}%, {kinds:?}", args.sample);
        }
    }
    ExitCode::SUCCESS
}
