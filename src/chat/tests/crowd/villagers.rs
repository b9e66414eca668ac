//! What the villagers say, and when their words are drawn.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use super::drawn;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::computer::{Mark, Reading, Score};
use crate::record::Record;
use crate::rules::{Game, Variant};

const RAT_TAKES_ELEPHANT: &str = "g3g4 g7g6 g4f4 g6g5 f4g4 a7a6 g4g5";
/// Yellow's elephant can chase Red's lion down the middle.
const LION_AT_RISK: &str = "6l/7/7/3e3/3L3/7/7/7/E6 w";

/// The keys of the lines so far, each with how many moves had been played.
fn said(village: &Village) -> Vec<(String, usize)> {
    let table = village.table();
    village.read(move |db| db.talk(&table)).said
}

fn has_just_said(village: &Village, topic: &str) -> bool {
    let (prefix, moves) = (format!("talk-{topic}-"), village.table().moves_played());
    said(village).iter().any(|(key, after)| key.starts_with(&prefix) && *after == moves)
}

#[test]
fn a_big_moment_is_spoken_of_in_the_picture_for_one_board_and_costs_no_request() {
    let mut requests = Vec::new();
    for has_villagers in [true, false] {
        let mut village = Village::new();
        village.say("mod", &format!("/settings old-villager:{has_villagers}"));
        village.start_game("game:jungle");
        village.play(RAT_TAKES_ELEPHANT);
        assert_eq!(has_just_said(&village, "rat-takes-elephant"), has_villagers);
        assert_eq!(drawn(&village).contains("says:"), has_villagers);
        assert_eq!(said(&village).is_empty(), !has_villagers);
        let words = village.board_words();
        village.play("a6a7");
        assert!(
            !has_villagers
                || words.split("says:").last() != village.board_words().split("says:").last()
        );
        village.wait(10);
        requests.push(village.requests());
    }
    assert_eq!(requests[0], requests[1]);
}

#[test]
fn when_people_have_both_bubbles_a_big_moment_is_written_above_the_picture() {
    let mut village = Village::with_game("game:jungle");
    let (before, last) = RAT_TAKES_ELEPHANT.rsplit_once(' ').unwrap();
    village.play(before);
    village.reply("chen", "look");
    village.reply("dai", "at that");
    assert_snapshot!("with_no_bubble", village.play(last));
}

#[test]
fn they_say_less_as_people_join_in() {
    let lines = |people_every: usize| {
        let mut village = Village::with_game("game:xiangning");
        for moves in 1..=48 {
            village.play_until(moves);
            if moves % people_every == 0 {
                village.reply("chen", "hm");
            }
        }
        said(&village).len()
    };
    let counts = [100, 16, 4].map(lines);
    assert!(counts[0] > counts[1] && counts[1] > counts[2], "{counts:?}");
}

#[test]
fn at_a_quiet_table_they_speak_only_at_the_end() {
    let mut village = Village::with_game("game:jungle rated:true");
    village.play(RAT_TAKES_ELEPHANT);
    assert_eq!((said(&village), drawn(&village)), (Vec::new(), String::new()));
    village.resign("bo");
    assert!(has_just_said(&village, "won-resigned"));
}

#[test]
fn the_closing_board_drops_every_earlier_bubble() {
    let mut village = Village::with_game("game:jungle");
    let (before, last) = RAT_TAKES_ELEPHANT.rsplit_once(' ').unwrap();
    village.play(before);
    village.reply("chen", "mind the elephant");
    village.play(last);
    village.resign("bo");
    let alt = village.board().message.file.unwrap().alt.unwrap();
    assert_snapshot!("closing_bubbles", alt.split_once("rat 1.").unwrap().1);
}

#[test]
fn a_villager_who_plays_has_the_last_word_and_is_named_in_the_record() {
    for (position, mv, topic) in [
        ("6t/3L3/7/7/7/7/7/7/7 w", "d8d9", "own-lost"),
        ("7/7/7/7/7/7/7/3l3/R6 w", "a1a2", "own-wins"),
    ] {
        let mut village = Village::new();
        village.say("ann", &format!("/computer game:jungle level:6 first:me position:{position}"));
        village.say("ann", mv);
        assert!(has_just_said(&village, topic), "{:?}", said(&village));
        assert_says!(village.board_words(), "Master Li says:");
        let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
        assert_eq!(record.remarks.last().unwrap().by.as_deref(), Some("Master Li"));
    }
}

#[test]
fn they_answer_a_suggestion_that_was_played() {
    let mut village = Village::with_game("");
    village.play("c3 a1");
    village.say("chen", "/suggest move:c2");
    village.play("c2");
    assert!(has_just_said(&village, "called"), "{:?}", said(&village));
}

#[test]
fn they_praise_advice_that_was_ignored_only_once_it_can_no_longer_be_followed() {
    for (reply, is_praised) in [("d5d4", true), ("g9g8", false)] {
        let mut village = Village::with_position(Variant::new(Game::Jungle), LION_AT_RISK);
        let (id, best) = (village.table().id, Game::Jungle.parse_move("d4d3").ok());
        let reading = |points, mark| Reading { score: Score::from_points(points), best, mark };
        let planted = [reading(0, None), reading(-400, Some(Mark::Mistake))];
        village.write(move |db| db.insert_readings(id, &(2..).zip(planted).collect()));
        village.play("d5d4 d6d5");
        village.say("chen", "/suggest move:d4d3");
        village.play("a1a2");
        assert!(!has_just_said(&village, "advice-ignored"));
        village.play(reply);
        assert_eq!(has_just_said(&village, "advice-ignored"), is_praised, "{:?}", said(&village));
    }
}

#[test]
fn a_takeback_takes_back_what_was_said_of_the_move() {
    let mut village = Village::with_game("game:jungle");
    village.play(RAT_TAKES_ELEPHANT);
    village.say("ann", "/undo");
    village.say("bo", "accept");
    assert!(said(&village).iter().all(|&(_, after)| after <= 6));
    assert!(!drawn(&village).contains("lephant"));
}

#[test]
fn the_next_game_in_a_server_has_other_lines() {
    let mut village = Village::new();
    let mut keys = BTreeSet::new();
    for _ in 0..3 {
        village.start_game("game:jungle");
        village.play(RAT_TAKES_ELEPHANT);
        assert!(said(&village).into_iter().all(|(key, _)| keys.insert(key)));
        village.resign("bo");
    }
}

#[test]
fn a_missed_win_that_is_still_there_is_not_pointed_out_and_a_win_from_a_trap_is_no_escape() {
    let mut village =
        Village::with_position(Variant::new(Game::Jungle), "t6/2lW3/7/7/7/7/7/7/6C w");
    village.play("g1g2 a9a8");
    assert!(!has_just_said(&village, "thrown") && !has_just_said(&village, "mistake"));
    village.play("d8d9");
    assert!(has_just_said(&village, "won-den"), "{:?}", said(&village));
}
