//! Games with an hour or more for a turn.

use insta::assert_snapshot;

use super::checks::{assert_lost, assert_plays_next_second, assert_turn, moves};
use crate::chat::tests::harness::village::{Village, person};
use crate::chat::tests::harness::{DAY, HOUR};
use crate::record::Termination;

/// Lets time pass. Of all reminders, only a warning counts down to the end of the turn.
fn warns_within(village: &mut Village, seconds: u64) -> bool {
    let end = village.table().runs_out_at().unwrap().seconds();
    village.wait(seconds).contains(&format!("<t:{end}:R>"))
}

#[test]
fn a_slow_challenge_waits_three_days_and_any_other_ten_minutes() {
    for (clock, life) in [("1h", 3 * DAY), ("1d", 3 * DAY), ("59m", 600), ("90+0", 600)] {
        for (waited, starts) in [(life - 1, true), (life, false)] {
            let mut village = Village::new();
            village.say("ann", &format!("/challenge opponent:bo clock:{clock}"));
            let challenge = village.seen_by("bo").pop().unwrap();
            village.wait(waited);
            village.press_on("bo", &challenge, "Accept");
            assert_eq!(!village.boards().is_empty(), starts, "{clock}");
        }
    }
}

#[test]
fn a_player_is_warned_once_when_a_tenth_of_the_turn_is_left() {
    let mut village = Village::with_game("clock:10h");
    assert!(!warns_within(&mut village, 60));
    assert_eq!(village.last("ann").pings, [person("ann").id]);
    assert_eq!(village.wait(9 * HOUR - 61), "");
    assert_snapshot!(village.wait(1), @"⏳ <@1679137>, it is still your move, and your time runs out <t:1800036000:R>.");
    assert_eq!(village.last("ann").pings, [person("ann").id]);
    assert_eq!(village.wait(HOUR - 1), "");

    village.play("c3");
    assert!(!warns_within(&mut village, 60));
    assert!(warns_within(&mut village, 9 * HOUR - 60));
    village.wait(HOUR);
    assert_lost(&village, "bo", Termination::Time);
}

#[test]
fn the_warning_follows_the_clock_after_a_restart_and_respects_the_preference() {
    let mut village = Village::with_game("clock:10h");
    village.wait(8 * HOUR);
    village.restart(60);
    assert_eq!(village.wait(HOUR - 1), "");
    assert!(warns_within(&mut village, 1));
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
    assert!(warns_within(&mut village, 9 * HOUR));
    village.play("b2");
    assert!(!warns_within(&mut village, HOUR - 1));

    let mut village = Village::with_game("clock:50m");
    assert!(!warns_within(&mut village, 50 * 60 - 1));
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
    village.wait(HOUR - 1);
    assert_plays_next_second(&mut village, "c3");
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
    village.wait(12 * HOUR);
    assert!(moves(&village).ends_with("b2"));
    assert_turn(&village, "village");
    village.say("ann", "d4");
    village.wait(6 * HOUR - 1);
    assert_plays_next_second(&mut village, "d4");
    assert_turn(&village, "bo");
}

#[test]
fn a_village_that_scores_at_the_last_minute_has_a_day_for_the_next_vote() {
    let mut village = slow_village();
    for (vote, reply) in [("a1", "e1"), ("a2", "e3"), ("b1", "c5")] {
        village.say("ann", vote);
        village.wait(12 * HOUR);
        village.say("bo", reply);
    }
    assert_snapshot!(village.wait(DAY - 60), @"⏳ Nobody has voted yet, and the village's time runs out <t:1800216000:R>.");
    assert_eq!(village.last("").pings, []);
    village.say("ann", "b2");
    village.wait(30);
    assert!(moves(&village).ends_with("b2"));
    assert!(warns_within(&mut village, DAY - 1));
    assert!(village.table().is_village_turn());
}

#[test]
fn the_last_call_neither_interrupts_nor_closes_a_vote() {
    let mut village = slow_village();
    village.wait(21 * HOUR);
    village.say("ann", "a1");
    assert!(!warns_within(&mut village, 90 * 60 - 1));
    assert_plays_next_second(&mut village, "a1");
}

#[test]
fn one_voter_cannot_resign_a_slow_game_for_the_village() {
    let mut village = slow_village();
    for name in ["ann", "chen"] {
        assert!(village.table().is_running());
        village.say(name, "a1");
        village.resign(name);
    }
    assert_lost(&village, "village", Termination::Resignation);
}
