//! Games with an hour or more for a turn.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{Village, person};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

#[test]
fn a_slow_challenge_waits_three_days_and_any_other_ten_minutes() {
    for (clock, life) in [("1h", 3 * DAY), ("1d", 3 * DAY), ("59m", 600), ("90+0", 600)] {
        for (waited, answer) in [(life - 1, "The game is on"), (life, "expired")] {
            let mut village = Village::new();
            village.say("ann", &format!("/challenge opponent:bo clock:{clock}"));
            village.wait(waited);
            assert_says!(village.press("bo", "Accept"), answer);
        }
    }
}

#[test]
fn a_player_is_warned_once_when_a_tenth_of_the_turn_is_left() {
    let mut village = Village::with_game("clock:10h");
    assert_says!(village.wait(60), "it is your move");
    assert_eq!(village.wait(9 * HOUR - 61), "");
    assert_says!(village.wait(1), "your time runs out");
    assert_eq!(village.last("ann").pings, [person("ann").id]);
    assert_eq!(village.wait(HOUR - 1), "");

    village.play("c3");
    assert!(!village.wait(60).contains("runs out"));
    assert_says!(village.wait(9 * HOUR - 60), "your time runs out");
    assert_says!(village.wait(HOUR), "ann wins");
}

#[test]
fn the_warning_follows_the_clock_after_a_restart_and_respects_the_preference() {
    let mut village = Village::with_game("clock:10h");
    village.wait(8 * HOUR);
    village.restart(60);
    assert_eq!(village.wait(HOUR - 1), "");
    assert_says!(village.wait(1), "your time runs out");
    village.wait(120);
    assert_eq!(village.restart(60) + &village.wait(HOUR - 121), "");

    village.say("bo", "/prefs pings:false");
    village.play("c3");
    assert_eq!(village.wait(10 * HOUR - 1), "");
}

#[test]
fn a_turn_of_several_moves_has_one_warning_and_a_quick_game_none() {
    let mut village = Village::with_game("clock:10h");
    village.play("a1 e1 a2 e3 b1 c5");
    assert_says!(village.wait(9 * HOUR), "your time runs out");
    village.play("b2");
    assert!(!village.wait(HOUR - 1).contains("runs out"));

    let mut village = Village::with_game("clock:50m");
    assert!(!village.wait(50 * 60 - 1).contains("runs out"));
}

/// The village is to move, with a day for each turn.
fn slow_village() -> Village {
    let mut village = Village::new();
    village.say("ann", "/village opponent:bo clock:1d");
    village.press("bo", "Accept");
    if !village.table().is_village_turn() {
        village.say("bo", "e5");
    }
    village
}

#[test]
fn a_slow_vote_stays_open_for_half_of_the_time_that_is_left() {
    let mut village = slow_village();
    village.say("ann", "a1");
    village.wait(11 * HOUR);
    village.say("chen", "c3");
    village.say("dai", "c3");
    assert!(!village.wait(HOUR - 1).contains("placed"));
    assert_says!(village.wait(1), "The village placed c3");
}

#[test]
fn a_villages_turn_of_several_moves_fits_in_its_day() {
    let mut village = slow_village();
    for (vote, reply) in [("a1", "e1"), ("a2", "e3"), ("b1", "c5")] {
        village.say("ann", vote);
        village.wait(12 * HOUR);
        village.say("bo", reply);
    }
    village.say("ann", "b2");
    assert_says!(village.wait(12 * HOUR), "a square", "The village's turn");
    village.say("ann", "d4");
    assert!(!village.wait(6 * HOUR - 1).contains("placed"));
    assert_says!(village.wait(1), "bo, your turn");
}

#[test]
fn a_village_that_scores_at_the_last_minute_has_a_day_for_the_next_vote() {
    let mut village = slow_village();
    for (vote, reply) in [("a1", "e1"), ("a2", "e3"), ("b1", "c5")] {
        village.say("ann", vote);
        village.wait(12 * HOUR);
        village.say("bo", reply);
    }
    assert_says!(village.wait(DAY - 60), "Nobody has voted yet");
    assert_eq!(village.last("").pings, []);
    village.say("ann", "b2");
    assert_says!(village.wait(30), "a square");
    assert_says!(village.wait(DAY - 1), "Nobody has voted yet");
    assert!(village.table().is_village_turn());
}

#[test]
fn the_last_call_neither_interrupts_nor_closes_a_vote() {
    let mut village = slow_village();
    village.wait(21 * HOUR);
    village.say("ann", "a1");
    let said = village.wait(90 * 60 - 1);
    assert!(!said.contains("Nobody") && !said.contains("placed"), "{said}");
    assert_says!(village.wait(1), "The village placed a1");
}

#[test]
fn one_voter_cannot_resign_a_slow_game_for_the_village() {
    let mut village = slow_village();
    for name in ["ann", "chen"] {
        assert!(village.table().is_running());
        village.say(name, "a1");
        village.resign(name);
    }
    assert!(!village.table().is_running());
}
