//! `cunkou render`: one board as a PNG.

use std::path::Path;
use std::process::ExitCode;

use crate::chat::Replay;
use crate::rules::{GameState, Position, Variant};

pub fn run(variant: Variant, position: Option<&str>, out: &Path) -> ExitCode {
    super::replay::report(render(variant, position, out))
}

fn render(variant: Variant, position: Option<&str>, out: &Path) -> Result<(), String> {
    let position =
        position.map_or(Ok(Position::start(variant)), |text| Position::parse(variant, text));
    let position = position.map_err(|error| format!("bad --position: {error}"))?;
    let (_, png) = Replay::of_history(GameState::new(position).history()).posted_board(0);
    super::replay::write(out, &png)
}
