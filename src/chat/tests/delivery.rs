//! What the channel sees when things go wrong.

use insta::assert_snapshot;

use crate::chat::tests::games::checks::{assert_turn, caption};
use crate::chat::tests::harness::fake_platform::BLOCKED_WORD;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::ids::TableId;
use crate::platform::{Event, Failure};
use crate::store::Store;

#[test]
fn a_move_costs_one_post_and_one_deletion() {
    let mut village = Village::with_game("");
    let before = village.platform().requests;
    village.play("c3 b2 d4");
    assert_eq!(village.platform().requests - before, 6);
}

#[test]
fn talk_replays_no_game_and_a_move_loads_its_table_once_for_each_step() {
    let mut village = Village::with_game("");
    let mut loads = |name, text| {
        let before = village.read(|db| Ok(db.tables_loaded.get()));
        village.say(name, text);
        village.read(|db| Ok(db.tables_loaded.get())) - before
    };
    assert_eq!([loads("ann", "good luck"), loads("chen", "hello"), loads("chen", "c3")], [0; 3]);
    // The move, its board, and the start of the next turn.
    assert_eq!([loads("ann", "c3"), loads("bo", "/move move:b2")], [3; 2]);
}

#[test]
fn a_board_whose_answer_was_lost_is_not_posted_twice_even_after_its_nonce_has_lapsed() {
    let mut village = Village::with_game("");
    village.platform().loses_answers = true;
    village.play("c3");
    village.platform().loses_answers = false;
    village.platform().nonces.clear();
    assert_eq!(village.restart(3600), "");
    assert_eq!(village.boards().len(), 1);
    village.press("bo", "b2");
    assert_turn(&village, "ann");
    assert_eq!(village.boards().len(), 1);
}

#[test]
fn after_an_outage_only_the_current_board_is_posted() {
    let mut village = Village::with_game("");
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.play("c3 b2 d4");
    village.platform().failure = None;
    assert_eq!(village.wait(5), caption(&village).replace("**", ""));
    assert_eq!(village.board().message.file.unwrap().name, "baifang-3.png");
}

#[test]
fn a_lost_permission_is_not_retried_until_someone_acts() {
    let mut village = Village::with_game("clock:10s");
    village.platform().failure = Some(Failure::Forbidden);
    village.play("c3");
    let asked = village.platform().requests;
    (0..10).for_each(|_| drop(village.wait(100)));
    assert_eq!(village.platform().requests, asked);
    village.platform().failure = None;
    village.say("bo", "/board");
    assert_turn(&village, "bo");
}

#[test]
fn a_late_vote_is_only_talk() {
    let mut village = Village::new();
    village.say("ann", "/village opponent:bo");
    village.press("bo", "Accept");
    village.platform().failure = Some(Failure::Forbidden);
    if village.table().is_village_turn() {
        village.say("chen", "c3");
        village.wait(10);
    } else {
        village.say("ann", "/board");
    }
    let asked = village.platform().requests;
    village.say("chen", "b2");
    assert_eq!(village.platform().requests, asked);
}

#[test]
fn a_deleted_board_comes_back_once() {
    let mut village = Village::with_game("");
    for boards_after in [1, 0] {
        let id = village.board().id;
        village.platform().messages.retain(|shown| shown.id != id);
        village.hear(Event::Deleted { channel: GATE.channel, ids: vec![id] });
        assert_eq!(village.boards().len(), boards_after);
    }
    village.play("c3");
    assert_turn(&village, "bo");
}

#[test]
fn a_deleted_channel_closes_its_game_and_refunds_its_seeds() {
    let mut village = Village::with_game("");
    village.say("chen", "/predict side:first");
    village.platform().failure = Some(Failure::ChannelGone);
    village.play("c3");
    assert!(!village.table().is_running());
    assert_eq!(village.read(|db| db.stakes(TableId(1)))[0].payout, Some(10));
    assert_eq!(village.read(|db| db.channels_with_pending_posts()), []);
}

#[test]
fn a_blocked_name_does_not_stop_the_game() {
    let mut village = Village::new();
    village.say("ann", "/challenge first:me");
    village.press(BLOCKED_WORD, "Accept");
    assert_snapshot!("board_without_names", village.play("c3"));
}

#[test]
fn a_locked_database_is_owned_up_to_and_costs_nobody_their_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cunkou.db");
    let mut village = Village::on(Store::open(&path).unwrap());
    village.start_game("clock:10s");
    let intruder = rusqlite::Connection::open(&path).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_snapshot!(village.say("ann", "c3"), @"That was not saved: I cannot write to my database just now. Nothing else is lost. Please try again in a moment.");
    intruder.execute_batch("ROLLBACK").unwrap();
    assert_eq!(village.wait(30), "");
    village.say("ann", "c3");
    assert_turn(&village, "bo");
}
