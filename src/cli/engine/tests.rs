use std::io::Cursor;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{MAX_LINE_BYTES, serve};
use crate::rules::tests::strategies::{SampleGame, games, mangled};
use crate::rules::{Game, Variant};
use crate::testing::for_all;

fn run_script(game: Game, input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    serve(Variant::new(game), Cursor::new(input.into()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// Commands and answers are separated by `;`.
#[track_caller]
fn check(game: Game, input: &str, expected: &str) {
    let mut lines = run_script(game, input.replace("; ", "\n"));
    lines.retain(|line| !line.starts_with("info depth"));
    assert_eq!(lines.join("; "), expected);
}

#[test]
fn answers_queries() {
    check(
        Game::Jungle,
        "position fen l6/3R3/7/7/7/7/7/7/7 w; query moves; query p1turn; query result; go perft 1; \
         position fen l6/3R3/7/7/7/7/7/7/7 w moves d8d9; query gameover; query result; query moves; \
         query fen; go depth 3; uginewgame; go perft 2",
        "response d8c8 d8d7 d8d9 d8e8; response true; response none; nodes 4; \
         response true; response p1win; response; response l2R3/7/7/7/7/7/7/7/7 b; \
         info string error the game is over; bestmove none; nodes 576",
    );
    check(
        Game::Dalian,
        "query p1turn; position startpos moves b1; query p1turn",
        "response true; response false",
    );
    check(Game::Beasts, "position startpos moves pass; query p1turn", "response false");
    let repeated = "a1a2 a9a8 a2a1 a8a9 ".repeat(2);
    check(
        Game::Jungle,
        &format!("position startpos moves {repeated}; query result"),
        "response draw",
    );
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    check(
        Game::BaiFang,
        "position startpos moves c3; position startpos moves a1 a1; position fen 5/5 w place 1; \
         position startpos moves pass; go perft 99; setoption name Level value 7; dance; query fen",
        "info string error move 2, a1: a1 is occupied; \
         info string error the board must have 5 ranks; \
         info string error cannot read \"pass\" as a move of this game; \
         info string error perft goes no deeper than 64; \
         info string error expected: setoption name Level value N, with N from 1 to 6; \
         info string error unknown command \"dance\"; \
         response 5/5/2S2/5/5 b place 1",
    );
}

#[test]
fn a_line_has_a_size_limit() {
    let padded = |length: usize| format!("isready{}; isready", " ".repeat(length - 7));
    check(Game::Jungle, &padded(MAX_LINE_BYTES), "readyok; readyok");
    let refused = "info string error a line may have at most 65536 bytes; readyok";
    check(Game::Jungle, &padded(MAX_LINE_BYTES + 1), refused);
}

#[test]
fn stop_and_quit_end_any_count() {
    let stopped = "info string error stopped before the count was complete";
    check(Game::Jungle, "go perft 60; isready; stop", &format!("readyok; {stopped}"));
    check(
        Game::Dalian,
        "go perft 60; query gameover; go perft 60; stop",
        &format!("{stopped}; response false; {stopped}"),
    );
    check(Game::Jungle, "go perft 60; quit; isready", stopped);
}

#[test]
fn the_end_of_input_stops_only_an_endless_search() {
    assert!(run_script(Game::Jungle, "go infinite").last().unwrap().starts_with("bestmove "));
    let lines = run_script(Game::Jungle, "go depth 7");
    assert!(lines[6].starts_with("info depth 7 score cp ") && lines[7].starts_with("bestmove "));
}

#[test]
fn a_forced_result_is_counted_in_moves_of_either_side() {
    for (side, score) in [("w", "score mate 3 "), ("b", "score mate -4 ")] {
        let lines = run_script(
            Game::Jungle,
            format!("position fen 7/7/3R3/7/7/7/l6/7/7 {side}\ngo depth 9"),
        );
        assert!(lines[lines.len() - 2].contains(score), "{lines:?}");
    }
}

#[test]
fn counted_searches_repeat_themselves() {
    for game in Game::ALL {
        for go in ["go nodes 5000", "go depth 3", "setoption name Level value 2\ngo"] {
            let mut lines = run_script(game, format!("uginewgame\n{go}\n").repeat(2));
            lines.retain(|line| line.starts_with("bestmove"));
            assert!(lines.len() == 2 && lines[0] == lines[1], "{lines:?}");
        }
    }
}

/// A mangled `position` line and another mangled command, then a sound count and a sound search.
fn mangled_round(game: Game) -> impl Strategy<Value = Vec<u8>> {
    let positions = games(game).prop_map(|SampleGame(state)| {
        let mv = state.history().legal_moves().first().map(|mv| mv.to_string());
        format!("position fen {} moves {}", state.position(), mv.unwrap_or_default())
    });
    let others = select(&["query moves", "setoption name Level value 3", "go depth 1 nodes 9"][..]);
    (mangled(positions), mangled(others.prop_map(str::to_owned))).prop_map(|(position, other)| {
        [position, other, b"go perft 2\ngo nodes 200\n".to_vec()].join(&b'\n')
    })
}

#[test]
fn mangled_input_never_stops_the_engine() {
    for game in Game::ALL {
        for_all(20, vec(mangled_round(game), 1..=40), |rounds| {
            let lines = run_script(game, rounds.concat());
            assert_eq!(
                lines.iter().filter(|line| line.starts_with("nodes ")).count(),
                rounds.len()
            );
            assert!(lines.last().unwrap().starts_with("bestmove "));
        });
    }
}
