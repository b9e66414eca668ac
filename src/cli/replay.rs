//! `cunkou replay`: checks a record, and draws it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use crate::chat::Replay;
use crate::record::{self, Record, Verdict};
use crate::text_file;

pub fn run(file: &Path, frames: Option<&Path>, gif: Option<&Path>) -> ExitCode {
    report(replay(file, frames, gif))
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

fn replay(file: &Path, frames: Option<&Path>, gif: Option<&Path>) -> Result<(), String> {
    let text = text_file::read(file, record::LIMIT_BYTES);
    let text = text.map_err(|error| format!("{}: {error}", file.display()))?;
    let (record, state) =
        Record::parse(&text).map_err(|error| format!("{}: {error}", file.display()))?;
    let (animation, moves) = (Replay::of_record(&record, state.history()), record.moves.len());
    if let Some(folder) = frames {
        fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        for played in moves.min(1)..=moves {
            let (name, png) = animation.posted_board(played);
            write(&folder.join(name), &png)?;
        }
    }
    if let Some(path) = gif {
        write(path, &animation.gif())?;
    }
    let deal = if record.salt.is_some() { ", and the deal matches its hash" } else { "" };
    let (game, remarks) = (record.variant.game().id(), record.remarks.len());
    let summary = format!("{game}: every move is legal{deal} (moves: {moves}, remarks: {remarks})");
    // A reader that has gone, such as `head`, is no fault of the record's.
    let _ = writeln!(
        std::io::stdout(),
        "{summary}\n{}\n{}",
        state.position(),
        Verdict::notation(record.result)
    );
    Ok(())
}
