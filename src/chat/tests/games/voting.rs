//! The village plays.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::rules::Move;

/// The village is to move against Bo, who may have played e5.
fn village_game() -> Village {
    village_game_with("clock:none")
}

fn village_game_with(options: &str) -> Village {
    let mut village = Village::new();
    assert_says!(
        village.say("ann", &format!("/village opponent:bo {options}")),
        "against the whole channel"
    );
    village.press("bo", "Accept");
    answer(&mut village, "e5");
    village
}

fn answer(village: &mut Village, mv: &str) {
    if !village.table().is_village_turn() {
        village.say("bo", mv);
    }
}

fn last_move(village: &Village) -> Option<Move> {
    village.table().state.moves().last()
}

#[test]
fn villagers_vote_by_command_by_typing_and_by_touch() {
    let mut village = village_game();
    assert_says!(village.say("bo", "/vote move:a1"), "(private)", "cannot vote");
    assert_says!(village.say("ann", "/vote move:a1"), "(private)", "Your vote");
    assert_eq!(village.say("chen", "c3"), "");
    village.press("dai", "c3");
    village.wait(3);
    assert_says!(village.board_words(), "`c3` ×2, `a1` ×1 · the vote closes");
    village.say("dai", "b2");
    village.restart(1);
    assert_eq!(village.wait(5), "");
    assert_says!(village.wait(1), "The village placed a1");
}

#[test]
fn a_vote_waits_45_seconds_for_a_recent_voter() {
    let mut village = village_game();
    village.say("ann", "a1");
    village.say("chen", "a1");
    village.wait(10);
    village.say("bo", "e1");
    village.say("ann", "a3");
    assert_eq!(village.wait(44), "");
    assert_says!(village.wait(1), "placed a3");
    village.say("bo", "e3");
    village.say("ann", "a5");
    village.wait(20);
    assert_says!(village.say("chen", "c1"), "placed a5");
}

#[test]
fn resigning_takes_two_thirds_of_the_recent_voters() {
    let mut village = village_game();
    for name in ["ann", "chen", "dai"] {
        village.say(name, "c3");
    }
    village.wait(10);
    assert_says!(village.say("er", "/resign"), "(private)", "voted lately");
    assert_says!(village.resign("ann"), "1 of the 2 voters needed");
    assert_says!(village.press("ann", "Agree"), "1 of the 2 voters needed");
    assert_says!(village.press("bo", "Agree"), "(private)", "cannot vote");
    assert_says!(village.press("dai", "Agree"), "bo wins: The village resigned");
}

#[test]
fn a_draw_is_agreed_by_two_thirds() {
    let mut village = village_game();
    village.say("ann", "c3");
    village.say("chen", "c3");
    village.wait(10);
    village.say("bo", "/draw");
    assert_says!(village.press("ann", "Agree"), "1 of the 2");
    assert_says!(village.say("chen", "/draw"), "A draw, by agreement");
}

#[test]
fn nobody_both_stakes_against_the_village_and_votes() {
    let mut village = village_game();
    let against = if last_move(&village).is_some() { "first" } else { "second" };
    village.say("chen", &format!("/predict side:{against}"));
    assert_says!(village.say("chen", "/vote move:c3"), "(private)", "cannot vote");
    village.say("dai", "c3");
    assert_says!(
        village.say("dai", &format!("/predict side:{against}")),
        "(private)",
        "playing in"
    );
}

#[test]
fn the_village_plays_the_computer_to_the_end_and_an_only_move_plays_itself() {
    let mut village = Village::new();
    village.say("ann", "/village level:1");
    while village.table().is_running() {
        let moves = village.table().history().legal_moves();
        assert!(village.table().is_village_turn() && moves.len() > 1);
        village.say("ann", &moves[village.table().moves_played() % moves.len()].to_string());
        village.wait(10);
    }
    assert_says!(village.board().message.text, "Game 1 ·");
}

#[test]
fn a_village_that_scores_as_its_time_runs_out_has_time_for_the_next_vote() {
    let mut village = village_game_with("clock:20s");
    for (vote, reply) in [("a1", "e1"), ("a2", "e3"), ("b1", "c5")] {
        village.say("ann", vote);
        village.wait(10);
        village.say("bo", reply);
    }
    village.wait(15);
    village.say("ann", "b2");
    assert_says!(village.wait(5), "a square", "The village's turn");
    assert_eq!(village.wait(19), "");
}

#[test]
fn voters_mistakes_are_answered_sparingly_and_a_bar_never_in_public() {
    let mut village = village_game();
    village.say("mod", "/moderate bar onlooker:chen");
    assert_eq!(village.say("chen", "c3"), "");
    assert_says!(village.say("ann", "f3"), "off the board");
    assert_eq!(village.say("dai", "f3"), "");
    village.wait(3);
    assert_says!(village.say("dai", "f3"), "off the board");
}
