//! Lays mined puzzles out as the daily puzzle's calendar.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::computer::mining::{likeness, winning_moves};
use crate::rules::{Game, Position, Variant};

/// They take turns by the day, so each comes to every weekday.
const GAMES: [Game; 3] = [Game::BaiFang, Game::Jungle, Game::Leapers];
/// From Monday to Sunday.
const TURNS: [u8; 7] = [2, 2, 3, 3, 3, 4, 4];

#[derive(clap::Args)]
pub struct Args {
    /// The folder with what `mine` wrote, as baifang.tsv, jungle.tsv and leapers.tsv.
    mined: PathBuf,
    /// The folder with the puzzles of `/puzzle`, which are left out. daily.tsv is written there.
    #[arg(long, default_value = "assets/puzzles")]
    assets: PathBuf,
    #[arg(long, default_value_t = 105)]
    weeks: usize,
}

fn read(folder: &Path) -> Result<Vec<(u8, Position)>, String> {
    let mut puzzles = Vec::new();
    for game in GAMES {
        let path = folder.join(format!("{}.tsv", game.id()));
        let text = std::fs::read_to_string(&path)
            .map_err(|error| format!("Cannot read {}: {error}", path.display()))?;
        for row in text.lines() {
            let puzzle = row.split_once('\t').and_then(|(turns, position)| {
                Some((turns.parse().ok()?, Position::parse(Variant::new(game), position).ok()?))
            });
            puzzles.push(puzzle.ok_or_else(|| format!("{}: no puzzle in {row}", path.display()))?);
        }
    }
    Ok(puzzles)
}

fn write(args: &Args) -> Result<PathBuf, String> {
    let mut seen: HashSet<_> = read(&args.assets)?.iter().map(|it| likeness(&it.1)).collect();
    let mut unused = read(&args.mined)?;
    unused.retain(|(_, position)| seen.insert(likeness(position)));
    let mut rows = String::new();
    for day in 0..args.weeks * TURNS.len() {
        let (game, turns) = (GAMES[day % GAMES.len()], TURNS[day % TURNS.len()]);
        let id = game.id();
        let next = unused.iter().position(|it| it.0 == turns && it.1.view().game() == game);
        let next = next.ok_or_else(|| format!("Too few {id} puzzles of {turns} turns."))?;
        let (_, position) = unused.remove(next);
        let [answer] = winning_moves(position, turns)[..] else {
            return Err(format!("{position} has no single first move."));
        };
        rows += &format!("{id}\t{answer}\t{turns}\t{position}\n");
    }
    let out = args.assets.join("daily.tsv");
    std::fs::write(&out, rows)
        .map_err(|error| format!("Cannot write {}: {error}", out.display()))?;
    Ok(out)
}

pub fn run(args: Args) -> ExitCode {
    match write(&args) {
        Ok(out) => {
            println!("Wrote {} weeks to {}.", args.weeks, out.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
