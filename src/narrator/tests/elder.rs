use std::collections::BTreeSet;

use super::*;
use crate::narrator::elder::lines;
use crate::rules::samples::random_game;

/// What he would remark on after the last move, the best first.
fn topics(game: Game, position: &str, moves: &str) -> String {
    let state = play_from(game, position, moves);
    let lines = lines(EN, state.history(), state.history().len() - 1);
    let mut topics: Vec<_> = lines.iter().map(|line| &line.key[6..line.key.len() - 2]).collect();
    topics.dedup();
    topics.join(" ")
}

#[test]
fn he_remarks_only_on_what_the_move_did() {
    use Game::*;
    let rat_and_elephant = "l6/7/7/e6/R6/7/7/7/6L w";
    let ox_and_elephant = "l6/7/7/1e5/R6/7/7/7/6L w";
    for (game, position, moves, expected) in [
        (BaiFang, "5/5/5/5/5 w place 1", "c3", ""),
        (BaiFang, "5/5/5/5/5 w place 1", "a1 e5 a2 e3 b1 c5 b2", "first-square"),
        (BaiFang, "5/5/1S1S1/1SSS1/5 w place 1", "c3", "double-square"),
        (BaiFang, "5/5/SS1SS/1SS2/5 w place 1", "c3", "many-shapes line"),
        (BaiFang, "sSsss/SsSSs/s1sSS/SSssS/sSSsS b place 1", "b3", "full-board"),
        (BaiFang, "sSsss/SsSSs/s1sSS/SSssS/sSSsS b place 1", "b3 xa5", ""),
        (Jungle, START, "a3a4", ""),
        (Jungle, START, "g3g4 a7a8 g4f4", "first-swim"),
        (Jungle, START, "g3g4 a7a8 g4f4 a8a7 f4f5", ""),
        (
            Jungle,
            START,
            "a3a4 a7a6 a4a5 a6a5",
            "rat-takes-elephant great-loss first-capture capture",
        ),
        (Jungle, rat_and_elephant, "a5a6", "rat-takes-elephant great-loss capture"),
        (Jungle, "l6/7/7/7/7/1R5/7/7/7 w", "b4b5", ""),
        (Leapers, ox_and_elephant, "a5b6", "capture"),
        (Jungle, "6t/7/7/7/7/7/1L5/7/6R w", "b3b7", "leap"),
        (Jungle, "6t/7/7/7/7/7/7/2Cw3/6R w", "c2d2", "taken-in-trap capture"),
        (Dalian, "*E*c*d*R/*rTt*l/*W*L*e*C/*D*P*w*p w - -", "b3c3", "trade"),
        (Dalian, CARDS, "a1", ""),
    ] {
        assert_eq!(topics(game, position, moves), expected, "{position}: {moves}");
    }
}

#[test]
fn a_game_has_turned_when_the_side_that_was_behind_leads() {
    let (position, moves) = ("l6/7/c6/d6/w6/T6/7/7/6R w", "a4a5 a9b9 a5a6 b9a9 a6a7");
    assert_eq!(topics(Game::Jungle, position, moves), "turned capture");
    assert_eq!(topics(Game::Jungle, position, "a4a5 a9b9 a5a6"), "capture");
    assert_eq!(topics(Game::Jungle, "l6/7/7/d6/w6/T6/7/7/6R w", "a4a5 a9b9 a5a6"), "capture");
}

#[test]
fn every_line_is_reachable_and_fits_a_bubble() {
    let games =
        Game::ALL.into_iter().flat_map(|game| (0..40).map(move |rng_seed| (game, rng_seed)));
    let mut states: Vec<GameState> =
        games.map(|(game, rng_seed)| random_game(game, rng_seed, 200)).collect();
    states.push(random_game(Game::BaiFang, 0, 25));
    states.push(play_from(Game::BaiFang, "5/1SSS1/1S1S1/1SSS1/5 w place 1", "c3"));
    states.push(play_from(Game::Jungle, "6t/7/7/7/7/7/7/2Ce3/6R w", "c2d2"));
    states.push(play_from(Game::Jungle, "6t/7/1p5/7/7/7/1L5/7/6R w", "b3b7"));
    for l in Language::ALL {
        let mut said = BTreeSet::new();
        for line in states.iter().flat_map(|state| lines(l, state.history(), 0)) {
            let fits = if l == EN { 32 } else { 28 };
            assert!(width(&line.text) <= fits && !line.text.contains('\\'), "{}", line.text);
            said.insert(line.key);
        }
        let written = include_str!("../../../assets/locales/en/narrator/elder.ftl").lines();
        let written = written.filter_map(|line| Some(line.split_once(" = ")?.0));
        assert_eq!(written.filter(|&key| !said.contains(key)).collect::<Vec<_>>(), [""; 0]);
    }
}
