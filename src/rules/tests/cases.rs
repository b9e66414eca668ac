//! The expected values in `tests/cases`, which come from other programs.

use std::sync::atomic::AtomicBool;

use super::play;
use crate::rules::{Game, GameState, perft};

/// The rows of a table after its heading, with `-` read as nothing.
fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let cell = |cell: &str| if cell == "-" { String::new() } else { cell.to_owned() };
    let row = |line: &str| line.split('\t').map(cell).collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

fn winner_of(state: &GameState) -> String {
    let outcome = state.history().outcome();
    outcome.map_or(String::new(), |end| end.winner.map_or("draw".into(), |s| s.letter().into()))
}

fn count(state: &GameState, depth: u8) -> String {
    perft(state.position(), depth, &AtomicBool::new(false)).unwrap().to_string()
}

#[test]
fn positions_have_their_winner_moves_and_count() {
    for game in Game::ALL {
        for [rules, position, winner, moves, sequences] in rows(game.id()) {
            let state = play(game, &rules, &position, "");
            let mut legal: Vec<_> =
                state.history().legal_moves().iter().map(|m| m.to_string()).collect();
            legal.sort();
            assert_eq!(
                [
                    state.position().to_string(),
                    winner_of(&state),
                    legal.join(" "),
                    count(&state, 3)
                ],
                [position, winner, moves, sequences],
                "{game:?} {rules}"
            );
        }
    }
}

#[test]
fn lines_of_play_end_where_they_should() {
    for [game, rules, start, moves, end, winner] in rows("games") {
        let state = play(Game::from_id(&game).unwrap(), &rules, &start, &moves);
        assert_eq!([state.position().to_string(), winner_of(&state)], [end, winner], "{moves}");
    }
}

#[test]
fn the_beginners_line_wins() {
    let line = include_str!("../../../tests/cases/xiangning-lesson.txt");
    assert_eq!(winner_of(&play(Game::Xiangning, "", "", line)), "w");
}

fn check_move_counts(depths: std::ops::RangeInclusive<u8>) {
    for [game, rules, counts] in rows("move-counts") {
        let start = play(Game::from_id(&game).unwrap(), &rules, "", "");
        for (depth, expected) in (1..).zip(counts.split(' ')).filter(|(n, _)| depths.contains(n)) {
            assert_eq!(count(&start, depth), expected, "{game} {rules} at depth {depth}");
        }
    }
}

#[test]
fn move_counts_from_the_start() {
    check_move_counts(1..=5);
}

#[test]
#[ignore = "counts four thousand million sequences"]
fn deepest_move_counts_from_the_start() {
    check_move_counts(6..=7);
}
