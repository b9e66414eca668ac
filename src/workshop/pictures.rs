//! Measures the cost of boards and replays, and draws the pictures in the docs.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;

use super::new_words::NewWords;
use crate::computer::Reading;
use crate::picture::{self, DiagramLabel, DisplayOptions, Scene, SuggestedMove, samples};
use crate::rules::{Game, History, MAX_MOVES, Seat, Side, Variant};

#[derive(clap::Args)]
pub struct Args {
    /// Write the docs' pictures to this folder, and measure nothing.
    #[arg(long, value_name = "FOLDER")]
    docs: Option<PathBuf>,
    /// Write boards with names and bubbles in every script to this folder, and measure nothing.
    #[arg(long, value_name = "FOLDER", conflicts_with = "docs")]
    scripts: Option<PathBuf>,
    /// How many times each thing is timed. The least time counts.
    #[arg(long, default_value_t = 5)]
    runs: u32,
}

type Remark = fn(&mut NewWords) -> String;

const CROWD: usize = 50;
const MOVES: usize = 60;

pub fn run(args: Args) -> ExitCode {
    let (written, folder) = match (args.docs, args.scripts) {
        (Some(folder), _) => (write_docs_pictures(&folder), folder),
        (_, Some(folder)) => (write_every_script(&folder), folder),
        (None, None) => {
            measure(args.runs);
            return ExitCode::SUCCESS;
        }
    };
    if let Err(error) = written {
        eprintln!("Cannot write to {}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

struct Cost {
    time: Duration,
    bytes: usize,
}

impl Cost {
    fn of(runs: u32, mut make: impl FnMut() -> Vec<u8>) -> Self {
        let mut once = || {
            let start = ThreadTime::now();
            Self { bytes: make().len(), time: start.elapsed() }
        };
        (1..runs).fold(once(), |best, _| std::cmp::min_by_key(best, once(), |cost| cost.time))
    }

    fn mean(costs: &[Self]) -> Self {
        Self {
            time: costs.iter().map(|cost| cost.time).sum::<Duration>() / costs.len() as u32,
            bytes: costs.iter().map(|cost| cost.bytes).sum::<usize>() / costs.len(),
        }
    }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} ms, {:.0} KB", self.time.as_secs_f64() * 1e3, self.bytes as f64 / 1e3)
    }
}

fn measure(runs: u32) {
    println!(
        "CPU time. Boards are those of a {MOVES}-move game, with {CROWD} onlookers, a rope, two fingers and three suggestions.\n"
    );
    println!(
        "| game | first board | mean board | slowest, largest | replay | replay with a crowd |"
    );
    println!("|---|---|---|---|---|---|");
    for game in Game::ALL {
        let history = game_of_length(game, MOVES);
        let scenes: Vec<Scene> = samples::scenes(&history, CROWD)
            .enumerate()
            .map(|(n, scene)| with_suggestions(scene, &history.prefix(n)))
            .collect();
        let first = Cost::of(1, || picture::board(&scenes[0]));
        let boards: Vec<Cost> =
            scenes.iter().map(|scene| Cost::of(runs, || picture::board(scene))).collect();
        let mean = Cost::mean(&boards);
        let worst = Cost {
            time: boards.iter().map(|cost| cost.time).max().unwrap_or_default(),
            bytes: boards.iter().map(|cost| cost.bytes).max().unwrap_or_default(),
        };
        let [quiet, crowded] = [0, CROWD]
            .map(|crowd| Cost::of(runs, || picture::replay(samples::scenes(&history, crowd))));
        println!("| `{}` | {first} | {mean} | {worst} | {quiet} | {crowded} |", game.id());
    }
    measure_villagers(runs);
    measure_words();
    let longest = game_of_length(Game::Xiangning, MAX_MOVES);
    println!(
        "\nA replay of {MAX_MOVES} moves with a crowd: {}",
        Cost::of(1, || picture::replay(samples::scenes(&longest, CROWD)))
    );
}

/// What the villagers add to a game that no person watches.
fn measure_villagers(runs: u32) {
    println!("\n| game | mean board, with nobody | with seven villagers, two bubbles and a rope |");
    println!("|---|---|---|");
    for game in Game::ALL {
        let history = game_of_length(game, MOVES);
        let mean = |scene: fn(&History) -> Scene| {
            let scenes = (0..=MOVES).map(|moves| scene(&history.prefix(moves)));
            let costs = scenes.map(|scene| Cost::of(runs, || picture::board(&scene)));
            Cost::mean(&costs.collect::<Vec<_>>())
        };
        let live = mean(|history| samples::live_scene(history, 0, history.len()));
        println!("| `{}` | {} | {live} |", game.id(), mean(samples::scene));
    }
}

/// Each run has new words, so that no cache has their shapes, glyphs or emoji.
fn measure_words() {
    /// With more, the small emoji would repeat, and be found in the cache.
    const RUNS: u32 = 5;
    println!(
        "\n| two bubbles, never drawn before | first time | after that: mean, slowest | largest |"
    );
    println!("|---|---|---|---|");
    let history = game_of_length(Game::BaiFang, 30);
    let mut scene = with_suggestions(samples::live_scene(&history, CROWD, 0), &history);
    picture::board(&scene);
    let mut words = NewWords::default();
    let remarks: [(&str, Remark); 7] = [
        ("an English sentence", |it| format!("I would have gone the other way, {}", it.latin(5))),
        ("Chinese", |it| it.chinese(80)),
        ("five scripts and emoji", NewWords::mixed),
        ("four large emoji", |it| it.emoji(4).concat()),
        ("full of emoji", |it| it.emoji(80).concat()),
        ("500 stacked marks", |it| it.latin(1) + &it.marks(499)),
        ("250 joined emoji", |it| it.emoji(250).join("\u{200D}")),
    ];
    for (name, remark) in remarks {
        let once = |_| {
            for speaker in &mut scene.crowd.onlookers[..2] {
                speaker.bubble = Some(remark(&mut words));
            }
            Cost::of(1, || picture::board(&scene))
        };
        let costs: Vec<Cost> = (0..=RUNS).map(once).collect();
        let millis = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1e3);
        let later = || costs[1..].iter().map(|cost| cost.time);
        println!(
            "| {name} | {} | {}, {} | {} KB |",
            millis(costs[0].time),
            millis(later().sum::<Duration>() / RUNS),
            millis(later().max().unwrap_or_default()),
            costs.iter().map(|cost| cost.bytes).max().unwrap_or(0) / 1000
        );
    }
}

fn game_of_length(game: Game, moves: usize) -> History {
    let mut histories = (0..).map(|rng_seed| samples::history(game, moves, rng_seed));
    histories.find(|history| history.len() == moves).expect("the range has no end")
}

fn with_suggestions(scene: Scene, history: &History) -> Scene {
    let moves = history.legal_moves().into_iter().step_by(3);
    Scene {
        suggestions: moves
            .zip([9, 4, 1])
            .map(|(mv, count)| SuggestedMove { mv, count: Some(count) })
            .collect(),
        ..scene
    }
}

fn write_docs_pictures(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    for (game, round) in Game::ALL.into_iter().zip(0..) {
        let mut histories = (10 * round as u64..).flat_map(|rng_seed| {
            (14..30).map(move |moves| samples::history(game, moves, rng_seed))
        });
        let history = histories.find(is_worth_showing).expect("the range has no end");
        let mut scene = samples::live_scene(&history, [0, 1, 3][round % 3], round);
        scene.crowd.onlookers[1].points_at = None;
        scene.advantage = Reading::of(&history, None).map(|it| it.advantage(Seat::First));
        std::fs::write(folder.join(format!("{}.png", game.id())), picture::board(&scene))?;
    }
    let [scripts, ..] = samples::in_every_script();
    std::fs::write(folder.join("scripts.png"), picture::board(&scripts))?;
    let in_english = |label: DiagramLabel| label.id().replace('-', " ");
    let leaps =
        picture::rules_diagram(Variant::new(Game::Leapers), DisplayOptions::default(), &in_english);
    std::fs::write(folder.join("leapers-leaps.png"), leaps)
}

fn write_every_script(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    (1..).zip(samples::in_every_script()).try_for_each(|(number, scene)| {
        std::fs::write(folder.join(format!("scripts-{number}.png")), picture::board(&scene))
    })
}

/// An even game in which one thing has just happened.
fn is_worth_showing(history: &History) -> bool {
    let turn = history.last_turn();
    let events: usize =
        turn.iter().map(|played| played.shapes.len() + usize::from(played.taken.is_some())).sum();
    let [white, black] = Side::ALL.map(|side| history.view().count(side));
    events == 1 && white.abs_diff(black) <= 1 && white + black >= 11 && history.outcome().is_none()
}
