//! Plays each level against the one below it, and level 1 against random moves.

use std::process::ExitCode;

use super::arena::{self, parse_game};
use crate::computer::{self, Level};
use crate::rules::{Game, Story};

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
    seed: u64,
}

pub fn run(args: Args) -> ExitCode {
    let player = |number: u8| {
        move |story: &Story, seed| match Level::new(number) {
            Some(level) => computer::turn(story, level, seed),
            None => arena::random_move(story, seed),
        }
    };
    for &game in &args.games {
        for &level in &args.levels {
            let rounds =
                if level == Level::STRONGEST.number() { args.top_rounds } else { args.rounds };
            let below =
                if level == 1 { "random moves".to_owned() } else { (level - 1).to_string() };
            let label = format!("{}: level {level} against {below}", game.id());
            let bar = arena::progress_bar(label.clone(), rounds);
            let results = arena::play_match(
                game,
                rounds,
                args.seed,
                [&player(level), &player(level - 1)],
                &bar,
            );
            bar.finish_and_clear();
            println!("{label}: {results}");
        }
    }
    ExitCode::SUCCESS
}
