//! Clocks and timeouts.

use insta::assert_snapshot;

use super::checks::{
    assert_flag_falls, assert_lost, assert_turn, caption, clocks, rating_change, stats,
};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{assert_says, unavailable};
use crate::club::people::stats::PlayerStats;
use crate::platform::Event;
use crate::record::Termination;
use crate::rules::Game;

#[test]
fn a_total_clock_charges_a_turn_and_adds_its_increment_once() {
    let mut village = Village::with_game("clock:10+5");
    village.play("a1 e5 a2 e4 b1 e3");
    village.wait(20);
    village.play("b2");
    village.wait(10);
    assert_snapshot!("board_with_clocks", village.play("c3"));
    assert_eq!(clocks(&village), ["9:50", "10:15"]);
    village.wait(614);
    assert_flag_falls(&mut village, "bo");
    assert_snapshot!("lost_on_time", caption(&village));
}

#[test]
fn a_turns_time_starts_when_its_board_is_posted() {
    let mut village = Village::with_game("clock:10s");
    village.platform().failure = unavailable();
    village.play("c3");
    assert_eq!(village.wait(100), "");
    village.platform().failure = None;
    village.wait(100);
    assert_turn(&village, "bo");
    assert_eq!(village.wait(9), "");
    assert_flag_falls(&mut village, "bo");
}

#[test]
fn a_pick_that_cannot_be_shown_brings_a_fresh_board_and_time_to_use_it() {
    let mut village = Village::with_game("game:jungle clock:10s");
    village.wait(9);
    village.platform().token_failure = unavailable();
    let old = village.board().id;
    village.press("ann", "a3");
    assert!(village.board().id > old);
    assert_eq!(village.wait(9), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn the_wait_for_a_board_in_the_middle_of_a_turn_is_not_charged() {
    let mut village = Village::with_game("clock:10s");
    village.play("a1 e5 a2 e4 b1 e3");
    village.wait(4);
    village.platform().failure = unavailable();
    village.play("b2");
    village.wait(100);
    village.platform().failure = None;
    village.wait(100);
    assert_turn(&village, "ann");
    assert_eq!(village.wait(5), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn no_clock_runs_while_the_board_is_deleted() {
    let mut village = Village::with_game("clock:10s");
    village.wait(7);
    for _ in 0..2 {
        let ids = vec![village.board().id];
        village.platform().messages.retain(|shown| !ids.contains(&shown.id));
        village.hear(Event::Deleted { channel: GATE.channel, ids });
    }
    assert_eq!(village.wait(50), "");
    village.say("bo", "/board");
    assert_eq!(village.wait(2), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn a_takeback_puts_both_clocks_back_as_they_stood() {
    let mut village = Village::with_game("clock:3+2");
    village.wait(10);
    village.play("a1 e5");
    for (seconds, point) in [(20, "a2"), (30, "e4")] {
        village.wait(seconds);
        village.play(point);
    }
    village.restart(0);
    village.say("bo", "/undo");
    village.wait(150);
    village.press("ann", "Agree");
    assert_eq!(clocks(&village), ["2:34", "3:02"]);
    village.say("ann", "/undo");
    village.press("bo", "Agree");
    assert_eq!(clocks(&village), ["2:52", "3:02"]);

    // In the middle of a turn of several moves.
    village.play("a2 e4 b1 e3");
    village.wait(40);
    village.play("b2");
    village.say("ann", "/undo");
    village.press("bo", "Agree");
    assert_eq!(clocks(&village), ["2:56", "3:06"]);
}

#[test]
fn moving_and_undoing_against_the_computer_gains_no_time() {
    let mut village = Village::new();
    village.say("ann", "/computer game:jungle level:1 first:me clock:5+30");
    for is_first in [true, false] {
        village.say("ann", "a3a4");
        assert_eq!(clocks(&village)[0], "5:30");
        village.say("ann", "/undo");
        if is_first {
            village.press("ann", "Take back anyway");
        }
        assert_eq!(clocks(&village)[0], "5:00");
    }
}

#[test]
fn a_game_in_which_one_side_never_moved_counts_for_nobody() {
    let mut village = Village::with_game("rated:true clock:10s");
    village.play("c3");

    assert_snapshot!("never_moved", village.wait(10));
    assert_eq!(rating_change(&village), None);
    assert_eq!(stats(&village, "ann", Game::BaiFang), PlayerStats::default());

    // A turn that passed for being late is no move.
    village.start_game("game:beasts rated:true clock:10s");
    village.wait(10);
    village.play("a9a8");
    village.resign("ann");
    assert_eq!(rating_change(&village), None);

    village.start_game("rated:true");
    village.play("c3 b2");
    village.resign("bo");
    assert_eq!(rating_change(&village), Some(162));
}

#[test]
fn beasts_passes_three_times_and_the_fourth_timeout_loses() {
    let mut village = Village::with_game("game:beasts");
    for reply in ["a9a8", "g9g8", "a7a6"] {
        village.wait(119);
        assert_turn(&village, "ann");
        village.wait(1);
        assert_turn(&village, "bo");
        village.play(reply);
    }
    assert_snapshot!("board_after_timeouts", caption(&village));
    village.wait(119);
    assert_flag_falls(&mut village, "ann");
    assert_says!(village.export("bo", ""), "1. pass", "[Termination \"time\"]");
}

#[test]
fn to_have_left_the_server_at_a_timeout_is_to_resign_beasts() {
    let mut village = Village::with_game("game:beasts clock:10s");
    village.platform().gone.push(person("ann").id);
    village.wait(10);
    assert_lost(&village, "ann", Termination::Resignation);
}

#[test]
fn clocks_are_suggested_to_suit_the_game() {
    let mut village = Village::new();
    assert_says!(village.typing("ann", "/challenge clock:10"), "= 10+0", "= 10m", "= 10+5");
    assert!(!village.typing("ann", "/challenge game:beasts clock:").contains('+'));
    assert_says!(village.typing("ann", "/challenge game:jungle rules:"), "stronger=dog");
}

#[test]
fn only_a_game_too_fast_for_the_silent_minute_pings_its_challenger() {
    assert_eq!(Village::with_game("clock:1m").board().message.pings, [person("ann").id]);
    assert_eq!(Village::with_game("clock:2m").board().message.pings, []);
}

#[test]
fn a_pass_for_being_late_is_announced() {
    assert_snapshot!("passed", Village::with_game("game:beasts clock:10s").wait(10));
}
