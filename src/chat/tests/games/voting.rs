//! The village plays.

use insta::assert_snapshot;

use super::checks::{
    assert_ended, assert_lost, assert_plays_next_second, assert_turn, caption, first_seat, moves,
    why_not,
};
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{assert_refused, assert_refused_aloud, assert_says};
use crate::crowd::CrowdRefusal;
use crate::record::{Termination, Verdict};

/// The village is to move against Bo, who may have played e5.
fn village_game() -> Village {
    village_game_with("clock:none")
}

fn village_game_with(options: &str) -> Village {
    let mut village = Village::new();
    village.say("ann", &format!("/village opponent:bo {options}"));
    village.press("bo", "Accept");
    answer(&mut village, "e5");
    village
}

fn answer(village: &mut Village, mv: &str) {
    if !village.table().is_village_turn() {
        village.say("bo", mv);
    }
}

#[test]
fn the_village_is_invited_and_shown_its_votes() {
    assert_snapshot!("village_invitation", Village::new().say("ann", "/village opponent:bo"));
    // Its seat is drawn by lot.
    let mut village =
        std::iter::repeat_with(village_game).find(|it| first_seat(it) == "village").unwrap();
    village.say("ann", "c3");
    village.wait(3);
    assert_snapshot!("board_with_a_vote", caption(&village));
}

#[test]
fn villagers_vote_by_command_by_typing_and_by_touch() {
    let mut village = village_game();
    assert_refused(village.say("bo", "/vote move:a1"), CrowdRefusal::PlayerSuggests);
    assert_snapshot!(village.say("ann", "/vote move:a1"), @"(private) 🗳️ Your vote: Place a1. You can still change it.");
    assert!(village.last("ann").rows.is_empty());
    assert_eq!(village.say("chen", "c3"), "");
    village.press("dai", "c3");
    village.wait(3);
    assert_says!(village.board_words(), "`c3` ×2, `a1` ×1");
    village.say("dai", "b2");
    village.restart(1);
    assert_eq!(village.wait(5), "");
    assert_plays_next_second(&mut village, "a1");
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
    assert_plays_next_second(&mut village, "a3");
    village.say("bo", "e3");
    village.say("ann", "a5");
    village.wait(20);
    village.say("chen", "c1");
    assert!(moves(&village).ends_with("e3 a5"));
}

#[test]
fn resigning_takes_two_thirds_of_the_recent_voters() {
    let mut village = village_game();
    for name in ["ann", "chen", "dai"] {
        village.say(name, "c3");
    }
    village.wait(10);
    assert_refused(village.say("er", "/resign"), CrowdRefusal::NotARecentVoter);
    assert_snapshot!(village.resign("ann"), @"🗳️ ann is for resigning. That makes 1 of the 2 voters needed.");
    village.press("ann", "Agree");
    assert!(village.table().is_running());
    assert_refused(village.press("bo", "Agree"), CrowdRefusal::OpponentVotes);
    village.press("dai", "Agree");
    assert_lost(&village, "village", Termination::Resignation);
}

#[test]
fn a_draw_is_agreed_by_two_thirds() {
    let mut village = village_game();
    village.say("ann", "c3");
    village.say("chen", "c3");
    village.wait(10);
    village.say("bo", "/draw");
    assert_snapshot!(village.press("ann", "Agree"), @"🗳️ ann is for a draw. That makes 1 of the 2 voters needed.");
    village.say("chen", "/draw");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}

#[test]
fn nobody_both_stakes_against_the_village_and_votes() {
    let mut village = village_game();
    let against = if first_seat(&village) == "bo" { "first" } else { "second" };
    village.say("chen", &format!("/predict side:{against}"));
    assert!(village.say("chen", "/vote move:c3").contains("not a vote"));
    village.say("dai", "c3");
    assert_refused(
        village.say("dai", &format!("/predict side:{against}")),
        CrowdRefusal::PlayerPredicts,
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
    let ending = village.table().ending.unwrap();
    assert_ended(&village, ending.verdict, Termination::Rules);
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
    village.wait(5);
    assert!(moves(&village).ends_with("b2"));
    assert_turn(&village, "village");
    assert_eq!(village.wait(19), "");
}

#[test]
fn voters_mistakes_are_answered_sparingly_and_a_bar_never_in_public() {
    let mut village = village_game();
    village.say("mod", "/moderate bar onlooker:chen");
    assert_eq!(village.say("chen", "c3"), "");
    assert_refused_aloud(village.say("ann", "f3"), why_not(&village, "f3"));
    assert_eq!(village.say("dai", "f3"), "");
    village.wait(3);
    assert_refused_aloud(village.say("dai", "f3"), why_not(&village, "f3"));
}

#[test]
fn each_of_the_three_commands_does_what_its_user_can_do_at_the_table() {
    let tally = |village: &Village| {
        let table = village.table();
        village
            .read(move |db| Ok((db.poll(&table)?.ballots.len(), db.suggested_moves(&table)?.len())))
    };
    for command in ["/move move:c3", "/suggest move:c3", "/vote move:c3"] {
        let mut village = Village::with_game("");
        village.say("chen", command);
        assert_eq!((tally(&village), village.table().moves_played()), ((0, 1), 0));
        village.say("ann", command);
        assert_eq!(village.table().moves_played(), usize::from(command.starts_with("/move")));

        let mut village = Village::new();
        village.say("ann", "/village level:1");
        let free = village.table().history().legal_moves()[0];
        village.say("chen", &command.replace("c3", &free.to_string()));
        assert_eq!(tally(&village), (1, 0));
    }
}
