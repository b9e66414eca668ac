//! `cunkou replay` on files as people and other programs write them.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const AFTER_A7A6: &str = "l5t/1d3c1/2p1w1e/r6/7/E6/2W1P1R/1C3D1/T5L w";
const AFTER_G3G4: &str = "l5t/1d3c1/r1p1w1e/7/7/6R/E1W1P2/1C3D1/T5L b";

struct Run {
    status: Option<i32>,
    lines: Vec<String>,
    errors: String,
    /// Where it ran, and wrote its pictures.
    folder: tempfile::TempDir,
}

impl Run {
    fn ending(&self) -> &[String] {
        &self.lines[self.lines.len() - 2..]
    }
}

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/records").join(name)
}

fn replay(record: &[u8], options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.pgn"), record).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_cunkou"))
        .current_dir(&folder)
        .args(["replay", "game.pgn"])
        .args(options.split_whitespace())
        .output()
        .unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    let errors = String::from_utf8(output.stderr).unwrap();
    Run { status: output.status.code(), lines, errors, folder }
}

fn replay_case(name: &str, options: &str) -> Run {
    replay(&fs::read(case(name)).unwrap(), options)
}

#[test]
fn every_listed_record_ends_in_its_position() {
    let table = fs::read_to_string(case("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), case("").read_dir().unwrap().count());
    for (name, position) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let run = replay_case(name, "");
        assert_eq!(run.status, Some(0), "{name}: {}", run.errors);
        let expected = match name {
            "two-games.pgn" => [AFTER_G3G4, "*"],
            "fen-tag.pgn" => [position, "0-1"],
            "variant-tag.pgn" => [position, "1-0"],
            _ => [position, "*"],
        };
        assert_eq!(run.ending(), expected, "{name}");
        assert_eq!(run.errors.is_empty(), !["gbk.pgn", "latin-1.pgn"].contains(&name), "{name}");
    }
}

#[test]
fn bytes_that_do_not_decode_get_a_line_that_names_the_flag() {
    for (name, encoding) in [("gbk.pgn", "gbk"), ("latin-1.pgn", "latin1")] {
        assert!(replay_case(name, "").errors.contains("--encoding"));
        assert_eq!(replay_case(name, &format!("--encoding {encoding}")).errors, "");
    }
    let big5 = encoding_rs::BIG5.encode("[Variant \"鬥獸棋\"]\r\n1. 象進一 鼠進一 *").0;
    let unread = replay(&big5, "");
    assert!(unread.status == Some(1) && unread.errors.contains("--encoding"), "{}", unread.errors);
    let told = replay(&big5, "--encoding big5");
    assert_eq!(told.errors, "");
    assert_eq!(told.ending(), [AFTER_A7A6, "*"]);
    let unknown = replay(&big5, "--encoding morse");
    assert!(unknown.status == Some(2) && unknown.errors.contains("no such encoding"));
}

#[test]
fn each_game_is_checked_and_one_is_picked_for_the_pictures() {
    let all = replay_case("two-games.pgn", "");
    assert_eq!(all.lines[0], "game 1 of 2: jungle: every move is legal (moves: 2, remarks: 0)");
    assert_eq!([&all.lines[1], &all.lines[4]], [AFTER_A7A6, AFTER_G3G4]);
    for (pick, position, frames) in [(1, AFTER_A7A6, 2), (2, AFTER_G3G4, 1)] {
        let run = replay_case("two-games.pgn", &format!("--pick {pick} --frames out"));
        assert_eq!(run.ending(), [position, "*"]);
        assert_eq!(run.folder.path().join("out").read_dir().unwrap().count(), frames);
    }
    for (options, cause) in [("--gif a.gif", "with --pick N"), ("--pick 3", "there is no game 3")] {
        let run = replay_case("two-games.pgn", options);
        assert!(run.status == Some(1) && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_still_checked() {
    let run = replay(b"[Game \"jungle\"]\nc3c4 *\n\n[Game \"jungle\"]\ng3g4 *\n", "");
    assert_eq!(run.status, Some(1));
    assert!(
        run.errors.contains("game 1 of 2: line 2: move 1, c3c4, is not legal"),
        "{}",
        run.errors
    );
    assert_eq!(run.ending(), [AFTER_G3G4, "*"]);
}

#[test]
fn games_on_one_line_are_read_like_games_on_their_own_lines() {
    let games = ["[Game \"jungle\"] a3a4 a7a6 *", "[Game \"jungle\"] g3g4 *"];
    let run = replay(games.join(" ").as_bytes(), "");
    assert_eq!([&run.lines[1], &run.lines[4]], [AFTER_A7A6, AFTER_G3G4]);
    assert_eq!(run.lines, replay(games.join("\n").as_bytes(), "").lines);
}

#[test]
fn a_result_is_explained_when_black_begins() {
    let run = replay(b"[Variant \"Jungle\"] [FEN \"l6/7/7/7/7/7/7/3d3/6R b\"] 1... d2d1 0-1", "");
    assert_eq!(run.ending()[1], "1-0");
    assert!(run.errors.contains("1-0 below means that b won"), "{}", run.errors);
}
