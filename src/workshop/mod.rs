//! Tools for maintainers: tuning, mining and benchmarks. Not a stable interface.

mod arena;
mod daily;
mod duel;
mod ladder;
mod new_words;
mod pictures;
mod placing;
mod puzzles;
mod reasons;
mod speed;
mod talk;
mod tune;
mod villages;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Lay mined puzzles out as the daily ones
    Calendar(daily::Args),
    /// Test a pruning rule or other weights in a match at equal time
    Duel(duel::Args),
    /// Play each of the computer's levels against the one below
    Ladder(ladder::Args),
    /// Mine puzzles from self-play
    Mine(puzzles::Args),
    /// Mine Bai Fang's placing puzzles from self-play
    MinePlacing(placing::Args),
    /// Measure boards and replays, or draw the pictures in the docs
    Pictures(pictures::Args),
    /// Measure how many mistakes and hints get a reason
    Reasons(reasons::Args),
    /// Measure the speed of the rules and the computer
    Speed(speed::Args),
    /// Measure how much the villagers say and repeat, or print whole games with their words
    Talk(talk::Args),
    /// Learn a game's evaluation from self-play
    Tune(tune::Args),
    /// Measure how fair and lively Bai Fang is under each name, and how well the computer plays it
    Villages(villages::Args),
}

pub fn run(tool: Tool) -> ExitCode {
    match tool {
        Tool::Calendar(args) => daily::run(args),
        Tool::Duel(args) => duel::run(args),
        Tool::Ladder(args) => ladder::run(args),
        Tool::Mine(args) => puzzles::run(args),
        Tool::MinePlacing(args) => placing::run(args),
        Tool::Pictures(args) => pictures::run(args),
        Tool::Reasons(args) => reasons::run(args),
        Tool::Speed(args) => speed::run(args),
        Tool::Talk(args) => talk::run(args),
        Tool::Tune(args) => tune::run(args),
        Tool::Villages(args) => villages::run(args),
    }
}
