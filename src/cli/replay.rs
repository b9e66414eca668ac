//! `cunkou replay`: checks the records in a file, and draws one.

use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs::Encoding;

use super::text_file;
use crate::chat::Replay;
use crate::record::{self, Record, Verdict};
use crate::rules::{GameState, Side};

#[derive(clap::Args)]
pub struct Args {
    /// The record, as /export gives it, or a PGN file of one or more games
    file: PathBuf,
    /// Write the board after each move into this folder
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Write the game as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Which of the file's games to draw and to end with, from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
    /// The file's encoding, such as gb18030, big5 or windows-1252
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    encoding: &'static Encoding,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("no such encoding; try utf-8, gb18030, big5 or windows-1252")
}

pub fn run(args: &Args) -> ExitCode {
    report(replay(args))
}

pub(super) fn report(outcome: Result<(), String>) -> ExitCode {
    outcome.map_or_else(
        |error| {
            eprintln!("cunkou: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
}

fn replay(args: &Args) -> Result<(), String> {
    let file = args.file.display();
    let (text, has_bad_bytes) = text_file::read(&args.file, args.encoding, record::LIMIT_BYTES)
        .map_err(|error| format!("{file}: {error}"))?;
    if has_bad_bytes {
        eprintln!(
            "cunkou: {file}: some bytes did not decode, and are shown as \u{fffd}; name the file's \
             encoding with --encoding, such as gb18030, big5 or windows-1252"
        );
    }
    let (count, pick) = (Record::count(&text), args.pick.map(NonZeroUsize::get));
    if let Some(pick) = pick.filter(|&pick| pick > count) {
        return Err(format!("{file}: there is no game {pick}; the last is game {count}"));
    }
    if count == 1 {
        let (record, state) = Record::parse(&text).map_err(|error| format!("{file}: {error}"))?;
        draw(args, &record, &state)?;
        print_in_full("", &record, &state);
        return Ok(());
    }
    if pick.is_none() && (args.frames.is_some() || args.gif.is_some()) {
        return Err(format!("{file}: it holds {count} games; choose one to draw with --pick N"));
    }

    let label = |number| format!("game {number} of {count}: ");
    let (mut picked, mut bad) = (None, 0);
    for (number, game) in (1..).zip(Record::parse_all(&text)) {
        match game {
            Err(error) => {
                eprintln!("cunkou: {file}: {}{error}", label(number));
                bad += 1;
            }
            Ok(game) if pick == Some(number) => picked = Some((number, game)),
            Ok((record, _)) if pick.is_some() => print(&(label(number) + &summary(&record))),
            Ok((record, state)) => print_in_full(&label(number), &record, &state),
        }
    }
    if let Some((number, (record, state))) = picked {
        draw(args, &record, &state)?;
        print_in_full(&label(number), &record, &state);
    }
    if bad == 0 { Ok(()) } else { Err(format!("{file}: refused {bad} of {count} games")) }
}

fn draw(args: &Args, record: &Record, state: &GameState) -> Result<(), String> {
    let (animation, moves) = (Replay::of_record(record, state.history()), record.moves.len());
    if let Some(folder) = &args.frames {
        fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        for played in moves.min(1)..=moves {
            let (name, png) = animation.posted_board(played);
            write(&folder.join(name), &png)?;
        }
    }
    args.gif.as_ref().map_or(Ok(()), |path| write(path, &animation.gif()))
}

fn summary(record: &Record) -> String {
    let deal = if record.salt.is_some() { ", and the deal matches its hash" } else { "" };
    let (game, moves, remarks) =
        (record.variant.game().id(), record.moves.len(), record.remarks.len());
    format!("{game}: every move is legal{deal} (moves: {moves}, remarks: {remarks})")
}

fn print_in_full(label: &str, record: &Record, state: &GameState) {
    let result = Verdict::notation(record.result);
    // Someone who knows PGN would read this result the other way round.
    if let Some(Verdict::Won(seat)) = record.result
        && record.start.view().to_move() == Some(Side::Black)
    {
        let winner = state.history().side_or_white(Some(seat)).letter();
        eprintln!("cunkou: {label}b moves first, so {result} below means that {winner} won");
    }
    print(&format!("{label}{}\n{}\n{result}", summary(record), state.position()));
}

/// Ignores a closed pipe, as in `cunkou replay FILE | head`.
fn print(lines: &str) {
    let _ = writeln!(std::io::stdout(), "{lines}");
}
