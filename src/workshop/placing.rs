//! Mines Bai Fang's placing puzzles from whole games between the computer's levels.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use super::arena;
use crate::club::puzzles::Grade;
use crate::club::puzzles::placing::{grade, solution};
use crate::computer::chains::{best_placements, most_stones};
use crate::computer::mining::likeness;
use crate::computer::{Level, choose_turn};
use crate::rules::{Game, GameState, History, Position, Variant};

const FEWEST_STONES: u8 = 4;
const MOST_FIRST_STONES: usize = 2;
/// Points left empty at the end, so that the answer is never just to fill the board.
const SPARE_POINTS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Such as assets/puzzles/baifang-placing.tsv.
    #[arg(long)]
    out: PathBuf,
    /// Puzzles of each grade.
    #[arg(long, default_value_t = 40)]
    each: usize,
    /// Gives up after this many games.
    #[arg(long, default_value_t = 500_000)]
    games: u64,
}

/// How often the answer places a stone that scores nothing, where most points would be wrong.
fn quiet_stones(position: Position) -> usize {
    let mut line = GameState::new(position);
    let is_quiet = |mv| {
        let view = *line.history().view();
        let is_choice = 2 * best_placements(&view).len() <= view.legal_moves().len();
        let scores = line.push(mv).is_ok()
            && line.history().played().last().is_some_and(|it| !it.shapes.is_empty());
        is_choice && !scores
    };
    solution(position).into_iter().map(is_quiet).filter(|&is_quiet| is_quiet).count()
}

/// The number of stones, if the turn that begins after `at` moves makes a puzzle.
fn puzzle(history: &History, at: usize) -> Option<(u8, Position)> {
    let view = history.view_at(at);
    let position = Position::from_view(*view)?;
    let stones = most_stones(view, view.to_move()?);
    let is_puzzle = history.seat_at(at - 1) != history.seat_at(at)
        && stones >= FEWEST_STONES
        && usize::from(stones) + SPARE_POINTS <= view.legal_moves().len()
        && best_placements(view).len() <= MOST_FIRST_STONES;
    // An easy one needs only scoring stones. A harder one must prepare a shape.
    (is_puzzle && (quiet_stones(position) > 0) == (grade(stones) > Grade::Easy))
        .then_some((stones, position))
}

pub fn run(args: Args) -> ExitCode {
    let total = args.each * Grade::ALL.len();
    let bar = arena::progress_bar("placing".to_owned(), total as u64);
    let (mut puzzles, mut seen) = (Vec::<(u8, Position)>::new(), HashSet::new());
    for rng_seed in (0..args.games).take_while(|_| bar.position() < total as u64) {
        let mut state = arena::opening(Variant::new(Game::BaiFang), 2, rng_seed);
        let level = Level::ALL[1 + rng_seed as usize % 3];
        arena::play_until(&mut state, 25, |history| choose_turn(history, level, rng_seed));
        let is_wanted = |&(stones, position): &(u8, Position)| {
            puzzles.iter().filter(|it| grade(it.0) == grade(stones)).count() < args.each
                && seen.insert(likeness(&position))
        };
        // One puzzle from a game, so that no two are the same idea a move apart.
        let found = (1..25).filter_map(|at| puzzle(state.history(), at)).find(is_wanted);
        puzzles.extend(found);
        bar.set_position(puzzles.len() as u64);
    }
    bar.finish_and_clear();
    puzzles.sort_by_key(|puzzle| puzzle.0);
    super::puzzles::write(&args.out, &puzzles, total)
}
