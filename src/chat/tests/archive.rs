//! Lists of games, records and replays.

use insta::assert_snapshot;
use rand::prelude::*;
use rand::rngs::StdRng;

use crate::chat::Replay;
use crate::chat::tests::games::checks::assert_ended;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::computer::{Reading, Score};
use crate::ids::ChannelId;
use crate::record::{Record, Termination};
use crate::rules::Game;

#[test]
fn history_pages_through_games() {
    let mut village = Village::new();
    assert_snapshot!(village.say("ann", "/history"), @"(private) <@1679137> has no finished games to show here.");
    for _ in 0..6 {
        village.start_game("");
        village.play("c3 b2");
        village.resign("bo");
    }
    assert_snapshot!("first_page", village.say("chen", "/history player:bo"));
    assert_says!(village.press("chen", "Older"), "#1");
    assert_says!(village.press("chen", "#1"), "#1 Bai Fang: ann v bo", "ann wins");
    assert!(!village.press("chen", "Back").contains("#2"));
    village.press("chen", "#1");
    village.press("chen", "Replay");
    assert!(village.last("chen").file.unwrap().make().starts_with(b"GIF89a"));
}

#[test]
fn a_random_game_of_each_exports_a_record_that_replays_to_the_same_end() {
    for (rng_seed, game) in (0..).zip(Game::ALL.repeat(2)) {
        let mut rng = StdRng::seed_from_u64(rng_seed);
        let mut village = Village::with_game(&format!("game:{}", game.id()));
        while let Some(&mv) = village.table().history().legal_moves().choose(&mut rng) {
            let before = village.table();
            village.play(&mv.to_string());
            if before.history().loses_by_repetition(mv) {
                village.press(
                    &before.mover().unwrap().participant().unwrap().name,
                    "Play it and lose",
                );
            }
        }
        let (table, text) = (village.table(), village.export("chen", ""));
        let (record, state) = Record::parse(&text).unwrap();
        assert_eq!(state, table.state);
        assert!(record.result.is_some());
        assert_ended(&village, record.result, Termination::Rules);
        assert_eq!(village.boards().len(), 1);
    }
}

#[test]
fn a_record_has_evals_only_once_the_game_is_over() {
    let mut village = Village::with_game("");
    let id = village.table().id;
    let reading = |points| Reading { score: Score::from_points(points), best: None, mark: None };
    let readings = [(1, reading(125)), (2, reading(-29_997))].into_iter().collect();
    village.write(move |db| db.insert_readings(id, &readings));
    village.play("c3 b2 c2 a1 e5");
    village.say("chen", "/comment text:[%eval 9]");
    assert!(!village.export("ann", "").contains("[%eval"));
    village.resign("bo");
    let text = village.export("ann", "");
    assert_says!(text.as_str(), "1. c3 {[%eval 1.25]}", "{[%eval #-3]}");
    assert!(!text.contains("[%eval 9"), "{text}");
    village.say("ann", &format!("/study record:{}", text.replace('\n', " ")));
    assert_says!(village.press("ann", "⏭"), "ann placed e5");
}

#[test]
fn a_record_draws_the_very_boards_that_were_posted() {
    let mut village = Village::with_game("");
    let mut posted = Vec::new();
    for mv in ["a1", "e5", "a2", "e4", "b1", "e3", "b2", "c3", "d1"] {
        village.play(mv);
        posted.push(village.board().message.file.unwrap());
        if mv == "a1" {
            village.say("chen", "/comment text:the corner? at:a1");
        }
    }
    village.play("c1");
    village.resign("ann");
    posted.push(village.board().message.file.unwrap());
    let (record, state) = Record::parse(&village.export("ann", "")).unwrap();
    let film = Replay::of_record(&record, state.history());
    for (moves, file) in (1..).zip(posted) {
        assert!(film.posted_board(moves) == (file.name.clone(), file.make()), "{}", file.name);
    }
}

#[test]
fn the_list_of_games_leads_with_the_askers_own_and_the_most_urgent() {
    let mut village = Village::new();
    for (channel, challenger, options) in [
        (101, "ann", "opponent:bo first:them clock:1h"),
        (102, "ann", "opponent:bo first:me clock:3d"),
        (103, "ann", "opponent:bo first:me clock:1d"),
        (104, "chen", "opponent:bo first:me"),
    ] {
        village.place.channel = ChannelId(channel);
        village.say(challenger, &format!("/challenge {options}"));
        village.press("bo", "Accept");
    }
    village.place = GATE;
    assert_snapshot!("games_of_a_player", village.say("ann", "/games"));
    assert_snapshot!("games_of_an_onlooker", village.say("dai", "/games"));
}
