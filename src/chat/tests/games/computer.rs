//! Games against the computer.

use std::sync::atomic::{AtomicBool, Ordering};

use insta::assert_snapshot;

use super::checks::{assert_turn, file_name, moves};
use crate::chat::tests::harness::village::Village;
use crate::rules::Move;
use crate::store::Store;
use crate::table::Asked;

#[test]
fn the_computer_starts_at_once_and_allows_a_takeback() {
    let mut village = Village::new();
    village.say("ann", "/computer game:jungle level:1 first:them");
    assert_turn(&village, "ann");
    village.say("ann", "a7a6");
    village.say("ann", "/undo");
    village.press("ann", "Take back anyway");
    assert_eq!(village.table().moves_played(), 1);
}

#[test]
fn a_reply_that_was_owed_at_a_crash_is_played_after_it() {
    // No search succeeds until the restart, which brings back the real one.
    let mut village = Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|_, _, _| vec![Move::Pass])
    });
    village.say("ann", "/computer game:jungle level:1 first:me");
    village.say("ann", "/move move:g3g4");
    // The board waits for the reply.
    assert_eq!((moves(&village), file_name(&village)), ("g3g4".into(), "jungle-0.png".into()));
    village.restart(60);
    assert_eq!(file_name(&village), "jungle-2.png");
}

#[test]
fn a_search_that_fails_is_tried_again() {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let mut village = Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|history, _, _| {
            assert!(HAS_FAILED.swap(true, Ordering::SeqCst), "the first search fails");
            vec![history.game().parse_move("c3").unwrap()]
        })
    });
    assert_snapshot!("greeting", village.say("ann", "/computer level:1 first:them"));
    assert!(village.boards().is_empty());
    assert_snapshot!("thinking", village.wait(1));
    assert_eq!(village.table().moves_played(), 0);
    village.wait(1);
    assert_eq!(moves(&village), "c3");
    assert_turn(&village, "ann");
}

#[test]
fn the_game_goes_on_even_if_every_search_fails() {
    let panics = |_: &_, _, _| panic!("every search fails");
    let is_illegal = |_: &_, _, _| vec![Move::Pass];
    for search in [panics, is_illegal] {
        let store = Store::in_memory().unwrap();
        let mut village = Village::set_up(store, |setup| setup.with_search(search));
        village.say("ann", "/computer level:1 first:them");
        village.wait(2);
        assert_turn(&village, "computer");
        assert_eq!(village.wait(2), "");
        village.wait(2);
        assert_turn(&village, "ann");
    }
}

#[test]
fn the_computer_answers_a_draw_offer_at_once() {
    let mut village = Village::new();
    village.say("ann", "/computer level:3 first:me");
    village.say("ann", "/draw");
    assert_eq!(village.table().offers.first.draw, Asked::Declined);
}
