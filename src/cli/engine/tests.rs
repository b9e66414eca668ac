use std::io::Cursor;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{MAX_LINE_BYTES, serve};
use crate::rules::tests::random_game;
use crate::rules::{Game, Variant};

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

fn mangle(text: &str, rng: &mut StdRng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(0..bytes.len());
        let noise = *b"/ *-=0129aewbxSsELRrp@\0\xe8\xff".choose(rng).unwrap();
        match rng.random_range(0..4) {
            0 => bytes.insert(at, noise),
            1 => bytes[at] = noise,
            2 => bytes.swap(at, at / 2),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

#[test]
fn mangled_input_never_stops_the_engine() {
    let mut rng = StdRng::seed_from_u64(1);
    for game in Game::ALL {
        let mut input = Vec::new();
        for seed in 0..300 {
            let mut state = random_game(game, seed);
            state.truncate(rng.random_range(0..=state.history().len()));
            let mv: String =
                state.history().legal_moves().iter().take(1).map(|mv| mv.to_string()).collect();
            let other = ["query moves", "setoption name Level value 3", "go depth 1 nodes 9"];
            for line in
                [&format!("position fen {} moves {mv}", state.position()), other[seed as usize % 3]]
            {
                input.extend(mangle(line, &mut rng));
                input.push(b'\n');
            }
            input.extend(b"go perft 2\ngo nodes 200\n");
        }
        let lines = run_script(game, input);
        assert_eq!(lines.iter().filter(|line| line.starts_with("nodes ")).count(), 300);
        assert!(lines.last().unwrap().starts_with("bestmove "));
    }
}

#[test]
fn mangled_house_rules_are_read_or_refused() {
    let mut rng = StdRng::seed_from_u64(2);
    let text = "stronger=dog bank-captures=rats tiger-leaps=both";
    let read =
        |_| Variant::parse(Game::Jungle, &String::from_utf8_lossy(&mangle(text, &mut rng))).ok();
    let accepted: Vec<_> = (0..3000).filter_map(read).collect();
    assert!((1..3000).contains(&accepted.len()));
    assert!(
        accepted.iter().all(|variant| variant.to_string() == "stronger=dog bank-captures=rats")
    );
}
