//! Measures move generation, search depth, and how long the computer keeps a person waiting.

use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::arena::{self, parse_game};
use crate::computer::search::{Limits, Search};
use crate::computer::{self, Level, Readings};
use crate::rules::{Game, GameState, Position, Variant, perft};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game, default_values = ["baifang", "jungle", "leapers", "dalian"])]
    games: Vec<Game>,
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

pub fn run(args: Args) -> ExitCode {
    for game in args.games {
        println!("{}", game.id());
        let start = GameState::new(Position::start(Variant::new(game)));
        let (count, seconds) =
            timed(|| perft(start.position(), 6, &AtomicBool::new(false)).unwrap_or(0));
        println!("  perft 6: {count}, {:.0} million a second", count as f64 / seconds / 1e6);

        let second = Limits { time: Some(Duration::from_secs(1)), ..Limits::NONE };
        if let Some(found) = Search::new(start.history(), second).run() {
            println!(
                "  one second: depth {}, {:.1} million nodes",
                found.depth,
                found.nodes as f64 / 1e6
            );
        }

        let (mut state, mut times) = (start, Vec::new());
        arena::play_until(&mut state, 60, |history| {
            let (moves, seconds) = timed(|| computer::choose_turn(history, Level::STRONGEST, 1));
            times.push(seconds);
            moves
        });
        times.sort_by(f64::total_cmp);
        let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("  level 6, {} turns: median {median:.2} s, longest {longest:.2} s", times.len());

        let (_, seconds) = timed(|| computer::review(state.history(), &Readings::default(), None));
        println!("  review of those {} moves: {seconds:.1} s", state.history().len());
        let (_, seconds) = timed(|| {
            for _ in 0..1000 {
                let mut again = GameState::new(*state.start());
                std::hint::black_box(state.moves().try_for_each(|mv| again.push(mv))).ok();
            }
        });
        println!("  replaying them: {:.0} ns a move", seconds * 1e6 / state.history().len() as f64);
    }
    ExitCode::SUCCESS
}
