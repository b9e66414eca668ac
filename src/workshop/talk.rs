//! Measures how much the villagers say and how much they repeat, or prints it to be read.

use std::collections::BTreeSet;
use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::arena::parse_game;
use crate::commentary::{Event, Villager, Watched, Weight};
use crate::computer::{Level, Readings, choose_turn};
use crate::narrator::villagers::samples::Sample;
use crate::narrator::{self, story, villagers};
use crate::rules::{BySeat, Game, GameState, Position, Variant};
use crate::words::Language;

const GAMES_IN_A_ROW: u64 = 5;
/// A game that gets this long is agreed drawn.
const MAX_MOVES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game)]
    games: Vec<Game>,
    /// How many runs of five games of each kind.
    #[arg(long, default_value_t = 10)]
    runs: u64,
    /// Print one game of each kind, with all that is said, in this language.
    #[arg(long, value_name = "LANGUAGE", value_parser = |id: &str| Language::from_locale(id).ok_or("try en, zh-CN or zh-TW"))]
    read: Option<Language>,
    #[arg(long, default_value_t = 0)]
    rng_seed: u64,
}

pub fn run(args: Args) -> ExitCode {
    for &game in if args.games.is_empty() { &Game::ALL[..] } else { &args.games } {
        match args.read {
            Some(language) => print(language, game, args.rng_seed),
            None => measure(game, &args),
        }
    }
    ExitCode::SUCCESS
}

/// Levels 2 to 4 stand in for people. In every other game the second is shown as a villager.
fn play(game: Game, rng_seed: u64) -> Sample {
    let levels = [rng_seed % 3, rng_seed / 3 % 3].map(|it| Level::ALL[1 + it as usize]);
    let deal = Position::deal(Variant::new(game), &mut StdRng::seed_from_u64(rng_seed));
    let mut state = GameState::new(deal);
    while state.history().outcome().is_none() && state.history().len() < MAX_MOVES {
        let level = levels[state.history().seat_to_move() as usize];
        for mv in choose_turn(state.history(), level, rng_seed) {
            assert_eq!(state.push(mv), Ok(()));
        }
    }
    let opponent = Villager::of_level(Level::ALL[rng_seed as usize / 2 % 6]);
    let (history, opponent) = (state.history().clone(), opponent.filter(|_| rng_seed % 2 == 1));
    Sample {
        readings: Readings::of(&history, 0, None),
        ending: Sample::ending(&history),
        history,
        villagers: BySeat { first: None, second: opponent },
    }
}

/// A line is heard again if its wording was used earlier in the run, even about another animal.
fn measure(game: Game, args: &Args) {
    let (mut moves, mut lines, mut big, mut again) = (0, 0, 0, 0);
    let (mut worst, mut fewest) = (0.0_f64, usize::MAX);
    for run in 0..args.runs {
        let mut heard: Vec<String> = Vec::new();
        for number in 0..GAMES_IN_A_ROW {
            let rng_seed = args.rng_seed + run * GAMES_IN_A_ROW + number;
            let sample = play(game, rng_seed);
            let boards = sample.boards(Language::English, &heard, rng_seed);
            let is_big =
                |events: &[_]| events.iter().any(|it: &Event| it.topic.weight() == Weight::Big);
            big += boards
                .iter()
                .filter(|it| is_big(&it.events))
                .map(|it| it.lines.len())
                .sum::<usize>();
            let said: Vec<_> = boards.into_iter().flat_map(|board| board.lines).collect();
            fewest = fewest.min(said.iter().map(|line| line.by).collect::<BTreeSet<_>>().len());
            moves += sample.history.len();
            heard.extend(said.into_iter().map(|line| line.key));
        }
        let repeats = heard.len() - heard.iter().collect::<BTreeSet<_>>().len();
        worst = worst.max(repeats as f64 / heard.len() as f64);
        (lines, again) = (lines + heard.len(), again + repeats);
    }
    let percent = |part: usize| 100 * part / lines.max(1);
    println!(
        "{}: {} moves a game; a line in {:.1} moves, {}% of them at big moments; at least {fewest} speakers; \
         {}% heard again in five games, at worst {:.0}%",
        game.id(),
        moves as u64 / (args.runs * GAMES_IN_A_ROW).max(1),
        moves as f64 / lines as f64,
        percent(big),
        percent(again),
        100.0 * worst,
    );
}

fn print(language: Language, game: Game, rng_seed: u64) {
    let sample = play(game, rng_seed);
    let names = narrator::side_names(language, &sample.history);
    let opponent = sample
        .villagers
        .second
        .map(|it| format!(", {}: {}", names.second, villagers::name(language, it)));
    println!("\n{}{}", narrator::game_name(language, game), opponent.unwrap_or_default());
    for board in sample.boards(language, &[], rng_seed) {
        let history = sample.history.prefix(board.moves);
        let readings = &sample.readings.public(&history);
        let rope =
            Watched { history: &history, readings, ending: None, ..sample.finished() }.advantage();
        let turn = narrator::last_turn(language, &history, &names[history.last_turn()[0].seat]);
        println!("{:3} {:+.1} {turn}", board.moves, rope.unwrap_or_default());
        for line in board.lines {
            println!("            {}: {}", villagers::name(language, line.by), line.text);
        }
    }
    println!("{}", narrator::result(language, &sample.history, sample.ending, &names));
    println!("{}", story::whole_game(language, sample.finished(), &names));
}
