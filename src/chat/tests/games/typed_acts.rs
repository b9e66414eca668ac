//! A whole message that is the word for an act.

use insta::assert_snapshot;

use super::checks::{
    answer_to, assert_ended, assert_lost, busy, challenges, moves, open_offers, why_not,
    with_button,
};
use crate::app::games::GameRefusal;
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{Village, person};
use crate::chat::tests::harness::{assert_refused, assert_refused_aloud, assert_says};
use crate::platform::Event;
use crate::record::{Termination, Verdict};
use crate::rules::{Game, NoTakeback, Seat};
use crate::table::{Asked, Offer, TableRefusal};
use crate::words::{Language, say};

fn asks_to_resign(village: &Village) -> bool {
    !with_button(village, |press| matches!(press, Press::ResignAs { .. })).is_empty()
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
    assert_snapshot!(village.say("bo", "认输了"), @"bo: Resign this game?");
    for (name, label) in [("ann", "Yes, resign"), ("chen", "Yes, resign"), ("ann", "Play on")] {
        assert_refused(village.press(name, label), GameRefusal::NotYourQuestion);
    }
    assert_snapshot!(village.press("bo", "Play on"), @"bo plays on.");
    assert!(village.table().is_running() && !asks_to_resign(&village));

    assert_eq!(village.say("bo", "resign"), "");
    village.wait(3);
    village.say("bo", "Resign!");
    village.restart(1);
    village.press("bo", "Yes, resign");
    assert_lost(&village, "bo", Termination::Resignation);
}

#[test]
fn a_wrong_move_does_not_hold_back_the_question() {
    let mut village = Village::with_game("");
    assert_refused_aloud(village.say("ann", "f3"), why_not(&village, "f3"));
    village.say("ann", "resign");
    assert!(asks_to_resign(&village));
}

#[test]
fn a_draw_is_offered_declined_and_agreed() {
    let mut village = Village::with_game("");
    village.say("ann", "求和");
    assert!(village.table().is_offered(Seat::Second, Offer::Draw));
    assert_eq!(village.say("ann", "同意"), "");
    assert_snapshot!(village.say("bo", "拒絕"), @"bo declined the draw. Play on!");
    assert_eq!(village.table().offers.first.draw, Asked::Declined);
    assert!(open_offers(&village).is_empty());
    village.play("c3 b2");
    village.say("ann", "draw");
    village.say("bo", "同意。");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}

#[test]
fn a_word_and_a_button_answer_each_other() {
    let mut village = Village::with_game("");
    village.play("c3 b2");
    assert_snapshot!(village.say("bo", "悔棋"), @"<@1679137>: bo asks to take back their last turn.");
    village.press("ann", "Agree");
    assert_eq!(village.table().moves_played(), 1);
    village.say("ann", "/undo");
    village.say("bo", "accept");
    assert_snapshot!(answer_to(&village, ""), @"**bo** let **ann** take their turn back.");
    assert_eq!(village.table().moves_played(), 0);
}

#[test]
fn the_computer_answers_at_once() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    village.say("ann", "c3");
    village.say("ann", "undo");
    village.press("ann", "Take back anyway");
    assert_eq!(moves(&village), "");
    village.say("ann", "draw");
    assert_eq!(village.table().offers.first.draw, Asked::Declined);
}

#[test]
fn a_refused_act_is_answered_as_sparingly_as_a_wrong_move() {
    let mut village = Village::with_game("");
    village.say("ann", "draw");
    assert_refused_aloud(village.say("ann", "draw"), TableRefusal::AlreadyAsked(Offer::Draw));
    assert_eq!(village.say("ann", "undo") + &village.say("ann", "f3"), "");
    village.wait(3);
    assert_refused_aloud(
        village.say("ann", "undo"),
        TableRefusal::NoTakeback(NoTakeback::NothingPlayed),
    );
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
    assert_says!(village.say("bo", "decline"), "bo");
    assert_eq!(challenges(&village), []);
    assert!(with_button(&village, |it| matches!(it, Press::Accept { .. })).is_empty());

    village.say("ann", "/challenge opponent:bo");
    village.wait(600);
    assert_eq!(village.say("bo", "accept"), "");

    village.say("ann", "/challenge opponent:bo");
    village.say("ann", "/challenge opponent:bo game:jungle");
    village.say("bo", "應戰！");
    assert_eq!(village.table().game(), Game::Jungle);
}

#[test]
fn a_challenge_at_a_busy_table_opens_a_thread_or_is_refused() {
    let mut village = Village::with_game("");
    village.say("chen", "/challenge opponent:dai");
    village.platform().refuses_threads = true;
    assert_refused_aloud(village.say("dai", "accept"), busy(&village, false));
    village.platform().refuses_threads = false;
    village.say("dai", "accept");
    let [thread] = village.platform().threads[..] else { panic!("not one thread") };
    village.enter_thread(thread);
    assert!(village.table().seat_of(person("dai").id).is_some());
}

#[test]
fn an_answer_that_fits_two_requests_does_nothing() {
    let mut village = Village::with_game("");
    village.say("ann", "draw");
    village.say("chen", "/challenge opponent:bo");
    assert_refused_aloud(village.say("bo", "accept"), GameRefusal::SeveralToAnswer);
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
    village.press("bo", "Agree");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}

#[test]
fn in_a_reply_to_the_board_a_players_word_acts_and_an_onlookers_is_a_remark() {
    let mut village = Village::with_game("");
    village.reply("chen", "resign");
    village.wait(3);
    assert_says!(village.board_words(), "chen", "resign");
    village.say("bo", "/quiet");
    village.reply("ann", "draw");
    assert_eq!(open_offers(&village).len(), 1);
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
    assert_snapshot!(village.say("ann", "认输"), @"ann: Move that the village resigns? It takes two thirds of the recent voters.");
    assert_refused(village.press("bo", "Yes, resign"), GameRefusal::NotYourQuestion);
    village.press("ann", "Yes, resign");
    assert!(village.table().is_running());
    village.press("dai", "Agree");
    assert_lost(&village, "village", Termination::Resignation);
}

#[test]
fn voters_answer_an_offer_with_its_own_word() {
    let mut village = village_game();
    village.say("bo", "draw");
    assert_eq!(village.say("ann", "同意"), "");
    village.say("ann", "求和");
    assert_eq!(with_button(&village, |it| matches!(it, Press::SupportMotion { .. })).len(), 1);
    assert_eq!(village.say("ann", "求和"), "");
    village.say("chen", "求和");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}
