//! Reviews and hints, and the reasons that they give.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::platform::TEXT_LIMIT;
use crate::rules::{Game, Variant};

/// Ann and Bo play `moves` from `position`, and Ann resigns if that does not end the game.
fn finished(game: Game, position: &str, moves: &str) -> Village {
    let mut village = Village::with_position(Variant::new(game), position);
    village.play(moves);
    if village.table().ending.is_none() {
        village.resign("ann");
    }
    village
}

fn hint_in(game: Game, position: &str) -> String {
    let mut village = Village::new();
    village.say("ann", &format!("/computer game:{} first:me position:{position}", game.id()));
    village.say("ann", "/hint")
}

#[test]
fn a_review_shows_the_blunder_and_what_was_said_of_it() {
    let mut village = Village::with_game("game:jungle");
    village.play("g3g4 g7g6 g1g2 g6g5");
    village.say("chen", "/comment text:mind the rat");
    assert_says!(village.say("ann", "/review"), "(private)", "until the game ends");
    village.play("g4g5");
    village.resign("bo");
    assert_says!(
        village.say("ann", "/review"),
        "Move 4, by bo: 🐘 Elephant g6→g5. This lets Red take the elephant on g5 with the rat on g4.",
        "🟡 elephant g6→g5 🔴 rat g4→g5 takes the elephant",
        "mind the rat"
    );
    assert!(village.last("chen").file.unwrap().make().starts_with(b"\x89PNG"));
}

#[test]
fn a_review_leads_with_the_askers_own_mistakes() {
    // Ann misses a slow way to win the elephant, and Bo then gives it away at once.
    let mut village = Village::with_game("game:jungle");
    village.play("g3g4 g7g6 g1g2 g6g5");
    village.resign("ann");
    assert_says!(
        village.say("ann", "/review"),
        "1. Move 3, by ann: 🦁 Lion g1→g2. This misses a chance to win the elephant in 4 moves",
        "2. Move 4, by bo"
    );
    let anns = village.last("ann").file.unwrap().make();
    assert_says!(village.say("bo", "/review"), "1. Move 4, by bo", "3. Move 3, by ann");
    assert!(village.last("bo").file.unwrap().make() != anns);
}

#[test]
fn a_review_names_the_trap_that_was_left_open() {
    let mut village = finished(Game::Jungle, "7/2d1w2/7/7/7/L5T/3c3/2D4/7 w", "c2b2");
    assert_says!(
        village.say("ann", "/review"),
        "This lets Yellow force a win within 2 turns by bringing the cat into the den.",
        "Nothing then guards the trap on d2."
    );
}

#[test]
fn a_review_names_the_shapes_that_were_allowed() {
    let mut village = finished(Game::BaiFang, "sss2/s1sS1/2S2/1S1S1/4S w place 1", "e2");
    assert_says!(village.say("ann", "/review"), "This lets Leaves make a double square on b4");
}

#[test]
fn a_review_words_a_flip_as_a_chance_even_if_it_was_lucky() {
    let deal = "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -";
    let mut village = finished(Game::Dalian, deal, "a4 a1 b4");
    assert_says!(
        village.say("ann", "/review"),
        "take the elephant on a4, if the wrong card turns up. The chance of that is 2 in 14."
    );
}

#[test]
fn a_review_with_long_names_and_remarks_keeps_every_reason_within_one_message() {
    let [ann, bo, chen] = ["a", "b", "c"].map(|letter| format!("{}{letter}", "_*".repeat(15)));
    let mut village = Village::new();
    village.say(&ann, "/challenge game:jungle first:me");
    village.press(&bo, "Accept");
    for mv in "g3g4 g7g6 g1g2 g6g5 a1a2 a9a8 a2a1".split(' ') {
        village.play(mv);
        for onlooker in [&chen, &chen.replace('c', "d")] {
            village.skip(30);
            village.say(onlooker, &format!("/comment text:{}", "[a]|".repeat(30)));
        }
    }
    village.resign(&ann);
    let said = village.say(&ann, "/review");
    assert_eq!(said.matches("Better: ").count(), 3, "{said}");
    // Whole quotations give way, and the text is not cut.
    assert!((1..6).contains(&said.matches("💬").count()), "{said}");
    assert!(village.last(&ann).text.chars().count() < TEXT_LIMIT);
}

#[test]
fn a_hint_names_what_it_wins_or_saves() {
    assert_says!(
        hint_in(Game::Jungle, "l6/2d1w2/7/7/7/t6/L6/2D1W2/6T w"),
        "Lion a3×a4: you can take the tiger on a4 with the lion on a3."
    );
    assert_says!(
        hint_in(Game::Jungle, "l5t/7/7/7/7/7/7/2Dc3/1L4T w"),
        "Dog c2×d2: it meets Yellow's threat to win by bringing the cat into the den",
        "The threat: 🟡 cat d2→d1",
        "With best play: 🔴 dog c2→d2"
    );
    assert_says!(
        hint_in(Game::BaiFang, "sss2/5/5/2SS1/2S1S w step 1"),
        "e1→d1: you can win by leaving the other side fewer than 3 stones.",
        "e1→d1 for a square, takes "
    );
}

#[test]
fn a_hint_admits_a_lost_game_and_a_move_with_no_simple_reason() {
    assert_says!(
        hint_in(Game::Jungle, "7/7/7/7/7/7/R2l3/7/7 w"),
        "Yellow can force a win within 2 turns",
        "whatever you do"
    );
    assert_says!(
        hint_in(Game::Jungle, "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w"),
        "I find no simple reason",
        "I expect: 🔴 "
    );
}

#[test]
fn a_hint_is_private_and_only_against_the_computer() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "/hint"), "(private) Hints are only");
    village.say("ann", "/cancel");
    village.say("ann", "/computer level:1 first:me");
    assert_says!(village.say("chen", "/hint"), "(private) Only the two players");
    assert_says!(village.say("ann", "/hint"), "(private) 💡");
    assert_says!(village.press("ann", "Play "), "ann placed");
}
