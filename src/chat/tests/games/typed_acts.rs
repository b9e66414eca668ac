//! A whole message that is the word for an act.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::platform::Event;
use crate::words::{Language, say};

fn has_button(village: &Village, label: &str) -> bool {
    village.seen_by("").iter().any(|it| it.message.buttons().any(|button| button.label == label))
}

/// Bo plays the village, whose recent voters are Ann, Chen and Dai. It is Bo's turn.
fn village_game() -> Village {
    let mut village = Village::new();
    village.say("ann", "/village opponent:bo");
    village.say("bo", "accept");
    if !village.table().is_village_turn() {
        village.say("bo", "a5");
    }
    for name in ["ann", "chen", "dai"] {
        village.say(name, "c3");
    }
    village.wait(10);
    village
}

#[test]
fn resigning_asks_first_and_only_the_asker_can_answer() {
    let mut village = Village::with_game("");
    assert_eq!(village.say("bo", "认输了"), "bo: Resign this game?");
    for (name, label) in [("ann", "Yes, resign"), ("chen", "Yes, resign"), ("ann", "Play on")] {
        assert_says!(village.press(name, label), "(private)", "for someone else");
    }
    assert_eq!(village.press("bo", "Play on"), "bo plays on.");
    assert!(village.table().is_running() && !has_button(&village, "Yes, resign"));

    assert_eq!(village.say("bo", "resign"), "");
    village.wait(3);
    village.say("bo", "Resign!");
    village.restart(1);
    assert_says!(village.press("bo", "Yes, resign"), "ann wins: bo resigned");
}

#[test]
fn a_wrong_move_does_not_hold_back_the_question() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "f3"), "off the board");
    assert_says!(village.say("ann", "resign"), "Resign this game?");
}

#[test]
fn a_draw_is_offered_declined_and_agreed() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "求和"), "ann offers a draw");
    assert_eq!(village.say("ann", "同意"), "");
    assert_says!(village.say("bo", "拒絕"), "bo declined the draw");
    assert!(!has_button(&village, "Agree"));
    village.play("c3 b2");
    village.say("ann", "draw");
    assert_says!(village.say("bo", "同意。"), "bo agreed to a draw", "A draw, by agreement");
}

#[test]
fn a_word_and_a_button_answer_each_other() {
    let mut village = Village::with_game("");
    village.play("c3 b2");
    assert_says!(village.say("bo", "悔棋"), "asks to take back");
    village.press("ann", "Agree");
    assert_eq!(village.table().moves_played(), 1);
    village.say("ann", "/undo");
    assert_says!(village.say("bo", "accept"), "bo let ann take their turn back");
    assert_eq!(village.table().moves_played(), 0);
}

#[test]
fn the_computer_answers_at_once() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    village.say("ann", "c3");
    assert_says!(village.say("ann", "undo"), "take their turn back");
    assert_says!(village.say("ann", "draw"), "the draw");
}

#[test]
fn a_refused_act_is_answered_as_sparingly_as_a_wrong_move() {
    let mut village = Village::with_game("");
    village.say("ann", "draw");
    assert_eq!(village.say("ann", "draw"), say!(Language::English, "no-draw-again"));
    assert_eq!(village.say("ann", "undo") + &village.say("ann", "f3"), "");
    village.wait(3);
    assert_eq!(village.say("ann", "undo"), say!(Language::English, "no-nothing-to-undo"));
}

#[test]
fn from_anyone_else_the_words_are_talk_and_write_nothing() {
    let mut village = Village::new();
    let assert_talk = |village: &mut Village, name, words: &str| {
        for word in words.split(' ') {
            let said = village.said(name, word, None);
            let id = said.id.0;
            assert_eq!(village.hear(Event::Message(said)), "", "{name}: {word}");
            let now = village.table().active_at;
            assert!(village.write(move |db| db.mark_handled(id, now)), "{name}: {word}");
        }
    };
    village.start_game("");
    assert_talk(&mut village, "bo", "accept decline 认输吗 draw? 不同意");
    village.say("ann", "draw");
    village.say("dai", "/challenge");
    assert_talk(&mut village, "chen", "resign draw undo accept decline");
    village.resign("ann");
    assert_talk(&mut village, "bo", "resign draw undo accept decline");
}

#[test]
fn a_challenge_is_answered_by_its_guest_while_it_lasts() {
    let mut village = Village::new();
    village.say("ann", "/challenge opponent:bo");
    assert_eq!(village.say("chen", "应战") + &village.say("ann", "decline"), "");
    assert_eq!(village.say("bo", "decline"), "bo declined the challenge.");
    assert!(!has_button(&village, "Accept"));

    village.say("ann", "/challenge opponent:bo");
    village.wait(600);
    assert_eq!(village.say("bo", "accept"), "");

    village.say("ann", "/challenge opponent:bo");
    village.say("ann", "/challenge opponent:bo game:jungle");
    assert_says!(village.say("bo", "應戰！"), "Animal Chess. The game is on!");
}

#[test]
fn a_challenge_at_a_busy_table_opens_a_thread_or_is_refused() {
    let mut village = Village::with_game("");
    village.say("chen", "/challenge opponent:dai");
    village.platform().refuses_threads = true;
    assert_says!(village.say("dai", "accept"), "/channels/1/100/");
    village.platform().refuses_threads = false;
    assert_says!(village.say("dai", "accept"), "The game is on!");
    assert_eq!(village.platform().threads.len(), 1);
}

#[test]
fn an_answer_that_fits_two_requests_does_nothing() {
    let mut village = Village::with_game("");
    village.say("ann", "draw");
    village.say("chen", "/challenge opponent:bo");
    assert_says!(village.say("bo", "accept"), "More than one");
    assert!(village.table().is_running() && village.platform().threads.is_empty());
}

#[test]
fn a_repeated_event_does_nothing_twice() {
    let mut village = Village::with_game("");
    village.say("ann", "draw");
    let decline = village.said("bo", "decline", None);
    village.hear(Event::Message(decline.clone()));
    village.play("c3 b2");
    village.say("ann", "draw");
    village.restart(1);
    assert_eq!(village.hear(Event::Message(decline)), "");
    assert_says!(village.press("bo", "Agree"), "A draw, by agreement");
}

#[test]
fn in_a_reply_to_the_board_a_players_word_acts_and_an_onlookers_is_a_remark() {
    let mut village = Village::with_game("");
    village.reply("chen", "resign");
    village.wait(3);
    assert_says!(village.board_words(), "chen says: resign");
    village.say("bo", "/quiet");
    village.reply("ann", "draw");
    assert_says!(village.last("bo").text, "offers a draw");
}

#[test]
fn the_table_answers_in_its_own_language() {
    let mut village = Village::new();
    village.say("ann", "/challenge opponent:bo language:zh-TW");
    village.say("bo", "accept");
    assert_says!(village.say("ann", "resign"), &say!(Language::Traditional, "resign-confirm"));
    let yes = say!(Language::Traditional, "button-resign");
    assert_says!(village.press("ann", &yes), &say!(Language::Traditional, "resign-done"));
}

#[test]
fn a_voters_resignation_is_a_motion() {
    let mut village = village_game();
    assert_eq!(village.say("er", "认输"), "");
    assert_says!(village.say("ann", "认输"), "ann: Move that the village resigns?");
    assert_says!(village.press("bo", "Yes, resign"), "for someone else");
    assert_says!(village.press("ann", "Yes, resign"), "1 of the 2 voters needed");
    assert_says!(village.press("dai", "Agree"), "bo wins: The village resigned");
}

#[test]
fn voters_answer_an_offer_with_its_own_word() {
    let mut village = village_game();
    village.say("bo", "draw");
    assert_eq!(village.say("ann", "同意"), "");
    assert_says!(village.say("ann", "求和"), "1 of the 2");
    assert_eq!(village.say("ann", "求和"), "");
    assert_says!(village.say("chen", "求和"), "A draw, by agreement");
}
