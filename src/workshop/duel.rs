//! Tests one change to the search, or other weights, in a match at equal time.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::arena::{self, parse_game};
use crate::computer::search::{Limits, Search};
use crate::computer::tuning::{Tuning, read_weights, terms_of};
use crate::rules::{Game, History, Move, Variant};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Rule {
    Reductions,
    Futility,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game)]
    game: Game,
    /// The first player prunes by this rule, and the second does not.
    #[arg(long, required_unless_present = "weights")]
    rule: Option<Rule>,
    /// The first player uses the weights in this file, and the second the built-in ones.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The house rules to play by, such as wuhu.
    #[arg(long, default_value = "")]
    house_rules: String,
    #[arg(long, default_value_t = 200)]
    rounds: u64,
    /// Milliseconds for each move.
    #[arg(long, default_value_t = 3)]
    millis: u64,
    #[arg(long, default_value_t = 1)]
    rng_seed: u64,
}

fn choose(history: &History, tuning: &Tuning, millis: u64) -> Vec<Move> {
    let limits = Limits { time: Some(Duration::from_millis(millis)), ..Limits::NONE };
    Search { tuning, ..Search::new(history, limits) }
        .run()
        .map(|found| found.best)
        .into_iter()
        .collect()
}

pub fn run(args: Args) -> ExitCode {
    let variant = match Variant::parse(args.game, &args.house_rules) {
        Ok(variant) => variant,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let [mut first, mut second] = [(); 2].map(|()| Tuning::of(args.game).clone());
    for (tuning, prunes) in [(&mut first, true), (&mut second, false)] {
        match args.rule {
            Some(Rule::Reductions) => tuning.pruning.reductions = prunes,
            Some(Rule::Futility) => tuning.pruning.futility = prunes,
            None => {}
        }
    }
    if let Some(path) = &args.weights {
        match std::fs::read_to_string(path) {
            Ok(text) => first.weights = read_weights(terms_of(args.game), &text),
            Err(error) => {
                eprintln!("Cannot read {}: {error}", path.display());
                return ExitCode::FAILURE;
            }
        }
    }
    let change = args.rule.map_or("weights".to_owned(), |rule| format!("{rule:?}"));
    let label = format!("{}: {change}", args.game.id());
    let bar = arena::progress_bar(label.clone(), args.rounds);
    let players: [arena::Player; 2] =
        [&|history, _| choose(history, &first, args.millis), &|history, _| {
            choose(history, &second, args.millis)
        }];
    let start = |rng_seed| arena::unbalanced_opening(variant, rng_seed);
    let results = arena::play_match(args.rounds, &start, args.rng_seed, players, &bar);
    bar.finish_and_clear();
    println!("{label}: {results}");
    ExitCode::SUCCESS
}
