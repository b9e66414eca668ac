//! Mines puzzles from games between the lower levels, whose mistakes leave wins to find.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::arena::{self, parse_game};
use crate::computer::mining::winning_moves;
use crate::computer::proof::wins_within;
use crate::computer::search::{Limits, Search};
use crate::computer::{Level, choose_turn};
use crate::rules::{AnyBoard, Game, GameState, Phase, Position, Variant};

const TURNS: [u8; 3] = [2, 3, 4];
/// A quick search that discards most positions before the prover runs.
const FILTER_NODES: u64 = 4_000;
/// A search this long must find no win, however slow, after any other first move.
const UNIQUENESS_NODES: u64 = 60_000;
/// Fewer moves would leave little to choose from.
const MIN_MOVES: usize = 5;
const MAX_GAME_MOVES: usize = 160;
/// Only the end of a game is looked at.
const LAST_MOVES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game)]
    game: Game,
    /// Such as assets/puzzles/jungle.tsv.
    #[arg(long)]
    out: PathBuf,
    /// Puzzles of each grade.
    #[arg(long, default_value_t = 40)]
    each: usize,
    /// Gives up after this many games.
    #[arg(long, default_value_t = 50_000)]
    games: u64,
}

/// The number of turns, if `position` is a puzzle of a length that is `wanted`.
fn puzzle_turns(position: Position, wanted: &[u8]) -> Option<u8> {
    let state = GameState::new(position);
    let history = state.history();
    let (side, mut other_moves) = (history.view().to_move()?, history.legal_moves());
    let can_start_a_puzzle = match history.view().board() {
        AnyBoard::BaiFang(board) => board.phase() == Phase::Step,
        AnyBoard::River(_) | AnyBoard::Leapers(_) => true,
        // The prover does not handle chance.
        AnyBoard::Dalian(_) => false,
    };
    if other_moves.len() < MIN_MOVES || !can_start_a_puzzle {
        return None;
    }
    let found = Search::new(history, Limits::nodes(FILTER_NODES)).run()?;
    found.score.forced_in().filter(|moves| (3..=11).contains(moves))?;
    other_moves.retain(|&mut mv| mv != found.best);
    let no_other_move_wins = |nodes| {
        let search =
            Search { root_moves: Some(&other_moves), ..Search::new(history, Limits::nodes(nodes)) };
        search.run()?.score.forced_in().is_none_or(|moves| moves < 0).then_some(())
    };
    no_other_move_wins(FILTER_NODES)?;
    let turns = (1..=*wanted.last()?).find(|&turns| wins_within(history.view(), side, turns));
    let turns = turns.filter(|turns| wanted.contains(turns))?;
    no_other_move_wins(UNIQUENESS_NODES)?;
    winning_moves(position, turns).iter().all(|&mv| mv == found.best).then_some(turns)
}

/// Where a mined game begins.
fn start(game: Game, rng_seed: u64) -> GameState {
    let special = match game {
        Game::BaiFang => scattered_stones(rng_seed),
        Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers | Game::Dalian => None,
    };
    special.unwrap_or_else(|| arena::opening(Variant::new(game), 6, rng_seed))
}

/// A few scattered stones on each side. A whole game of Bai Fang nearly always ends so one-sidedly
/// that any move wins, which makes no puzzle.
fn scattered_stones(rng_seed: u64) -> Option<GameState> {
    let mut rng = StdRng::seed_from_u64(rng_seed);
    let mut points = [b'.'; 25];
    let (white, black) = (rng.random_range(4..=8), rng.random_range(4..=8));
    points[..white].fill(b'S');
    points[white..][..black].fill(b's');
    points.shuffle(&mut rng);
    let ranks: Vec<_> = points.chunks(5).map(String::from_utf8_lossy).collect();
    let digits = |text: String, run: usize| text.replace(&".".repeat(run), &run.to_string());
    let text = (1..=5).rev().fold(ranks.join("/"), digits) + " w step 1";
    Position::parse(Variant::new(Game::BaiFang), &text).ok().map(GameState::new)
}

pub fn run(args: Args) -> ExitCode {
    let total = args.each * TURNS.len();
    let bar = arena::progress_bar(args.game.id().to_owned(), total as u64);
    let mut puzzles: Vec<(u8, Position)> = Vec::new();
    for rng_seed in 0..args.games {
        let mut wanted = TURNS.to_vec();
        wanted
            .retain(|&turns| puzzles.iter().filter(|puzzle| puzzle.0 == turns).count() < args.each);
        if wanted.is_empty() {
            break;
        }
        let mut state = start(args.game, rng_seed);
        arena::play_until(&mut state, MAX_GAME_MOVES, |history| {
            choose_turn(history, Level::ALL[1 + rng_seed as usize % 2], rng_seed)
        });
        let history = state.history();
        let ending = (history.len().saturating_sub(LAST_MOVES)..history.len())
            .filter(|_| history.winner().is_some());
        // One puzzle from a game, so that no two are the same idea a move apart.
        let puzzle = (ending.filter_map(|at| Position::from_view(*history.view_at(at))))
            .filter(|position| puzzles.iter().all(|known| known.1 != *position))
            .find_map(|position| Some((puzzle_turns(position, &wanted)?, position)));
        puzzles.extend(puzzle);
        bar.set_position(puzzles.len() as u64);
    }
    bar.finish_and_clear();
    puzzles.sort_by_key(|puzzle| puzzle.0);
    write(&args.out, &puzzles, total)
}

/// Writes each puzzle's number of turns or stones and its position, if all `total` were found.
pub(super) fn write(out: &Path, puzzles: &[(u8, Position)], total: usize) -> ExitCode {
    if puzzles.len() < total {
        let runs = puzzles.chunk_by(|one, next| one.0 == next.0).map(|run| (run[0].0, run.len()));
        let found: BTreeMap<_, _> = runs.collect();
        eprintln!("Too few puzzles were found, so nothing is written. By length: {found:?}");
        return ExitCode::FAILURE;
    }
    let rows: String =
        puzzles.iter().map(|(length, position)| format!("{length}\t{position}\n")).collect();
    if let Err(error) = std::fs::write(out, rows) {
        eprintln!("Cannot write {}: {error}", out.display());
        return ExitCode::FAILURE;
    }
    println!("Wrote {total} puzzles to {}.", out.display());
    ExitCode::SUCCESS
}
