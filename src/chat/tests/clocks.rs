//! Time is handed in: no test here sleeps.

use super::assert_says;
use super::village::{Village, person};
use crate::platform::{Event, Failure};

#[test]
fn a_total_clock_charges_a_turn_and_adds_its_increment_once() {
    let mut village = Village::with_game("clock:10+5");
    village.play("a1 e5 a2 e4 b1 e3");
    village.wait(20);
    village.play("b2");
    village.wait(10);
    assert_says!(village.play("c3"), "ann 9:50 · bo 10:15", ":R>");
    village.wait(614);
    assert_says!(village.wait(1), "ann wins: bo ran out of time");
}

#[test]
fn a_turns_time_starts_when_its_board_is_posted() {
    let mut village = Village::with_game("clock:10s");
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.play("c3");
    assert_eq!(village.wait(100), "");
    village.platform().failure = None;
    assert_says!(village.wait(100), "bo, your turn");
    assert_eq!(village.wait(9), "");
    assert_says!(village.wait(1), "bo ran out of time");
}

#[test]
fn nobody_loses_on_time_because_the_bot_was_away() {
    let mut village = Village::with_game("clock:30s");
    village.wait(29);
    assert_eq!(village.restart(3600), "");
    village.wait(29);
    village.hear(Event::Offline);
    village.wait(100);
    assert_eq!(village.hear(Event::Online), "");
    assert_eq!(village.wait(29), "");
    assert_says!(village.wait(1), "ann ran out of time");
}

#[test]
fn beasts_passes_three_times_and_the_fourth_timeout_loses() {
    let mut village = Village::with_game("game:beasts");
    for reply in ["a9a8", "g9g8", "a7a6"] {
        village.wait(119);
        assert_says!(village.wait(1), "ann ran out of time, and passes");
        village.play(reply);
    }
    assert_says!(village.board_words(), "Timeouts so far: 3");
    village.wait(119);
    assert_says!(village.wait(1), "bo wins: ann ran out of time");
    assert_says!(village.export("bo", ""), "1. pass", "[Termination \"time\"]");
}

#[test]
fn to_have_left_the_server_at_a_timeout_is_to_resign_beasts() {
    let mut village = Village::with_game("game:beasts clock:10s");
    village.platform().gone.push(person("ann").id);
    assert_says!(village.wait(10), "bo wins: ann resigned");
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
