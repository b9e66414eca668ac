//! What is typed while the bot cannot hear. `said` writes a message that is not delivered.

use std::time::Duration;

use crate::chat::tests::games::checks::{assert_turn, moves, open_offers};
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::place::ServerScope;
use crate::platform::{Event, Failure};

#[test]
fn moves_and_remarks_that_were_typed_meanwhile_count_in_order() {
    let mut village = Village::with_game("");
    let board = Some(village.board().id);
    for (name, text, reply_to) in [("ann", "c3", None), ("chen", "bold", board), ("bo", "b2", None)]
    {
        village.said(name, text, reply_to);
    }
    village.restart(600);
    assert_eq!(moves(&village), "c3 b2");

    village.hear(Event::Offline { scope: ServerScope::All, silent_for: Duration::ZERO });
    village.said("ann", "d4", None);
    village.wait(5);
    village.hear(Event::Online(ServerScope::All));
    assert_says!(village.export("ann", ""), "bold", "3. d4");
}

#[test]
fn what_was_heard_before_is_not_dealt_with_again() {
    let mut village = Village::with_game("");
    village.play("c3");
    village.reply("chen", "once");
    village.say("bo", "同意");
    village.say("ann", "/draw");
    village.say("bo", "c3");
    // The ids of handled messages are kept only for a while.
    village.wait(3600);
    village.platform().nonces.clear();
    assert_eq!(village.restart(60), "");
    assert!(village.table().is_running());
    assert_eq!(village.export("ann", "").matches("once").count(), 1);
}

#[test]
fn a_move_that_was_made_again_by_touch_is_not_played_as_the_next() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 game:jungle first:me");
    village.hear(Event::Offline { scope: ServerScope::All, silent_for: Duration::ZERO });
    village.said("ann", "a3a4", None);
    village.press("ann", "g3");
    village.press("ann", "g4");
    village.hear(Event::Online(ServerScope::All));
    assert_eq!(village.table().moves_played(), 2);
}

#[test]
fn a_message_that_arrives_first_hides_none_before_it() {
    let mut village = Village::with_game("");
    village.said("ann", "c3", None);
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.restart(600);
    village.reply("chen", "back?");
    village.platform().failure = None;
    village.wait(2);
    assert_eq!(moves(&village), "c3");
}

#[test]
fn a_flag_reads_first() {
    let mut village = Village::with_game("clock:10s");
    village.wait(9);
    village.said("ann", "c3", None);
    village.wait(1);
    assert_turn(&village, "bo");
}

#[test]
fn a_second_try_is_not_played_as_the_next_move() {
    let mut village = Village::with_game("");
    for (name, text) in [("ann", "c3"), ("bo", "b2"), ("ann", "d4")] {
        village.said(name, text, None);
    }
    village.restart(600);
    village.restart(600);
    assert_eq!(moves(&village), "c3 b2");
}

#[test]
fn a_turn_of_several_moves_is_played_whole_and_an_offer_after_it_counts() {
    let mut village = Village::with_game("");
    village.play("a1 e5 a2 e4 b1 e3");
    for text in ["b2", "c3", "draw"] {
        village.said("ann", text, None);
    }
    village.restart(600);
    assert_eq!(open_offers(&village).len(), 1);
    assert_eq!(moves(&village), "a1 e5 a2 e4 b1 e3 b2 c3");
}

#[test]
fn a_server_that_removed_the_bot_is_read_only_when_it_is_back() {
    let mut village = Village::with_game("");
    village.hear(Event::Removed(GATE.server));
    village.said("ann", "c3", None);
    village.restart(600);
    assert_eq!(moves(&village), "");
    village.hear(Event::Joined(GATE.server));
    assert_eq!(moves(&village), "c3");
}
