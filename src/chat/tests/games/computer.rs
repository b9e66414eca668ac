//! Games against the computer.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::rules::Move;
use crate::store::Store;

#[test]
fn the_computer_starts_at_once_allows_a_takeback_and_goes_on_after_a_restart() {
    let mut village = Village::new();
    assert_says!(
        village.say("ann", "/computer game:jungle level:1 first:them"),
        "Little Bean",
        "ann, your turn"
    );
    village.say("ann", "a7a6");
    assert_says!(village.say("ann", "/undo"), "Little Bean let ann take their turn back");
    assert_eq!(village.table().moves_played(), 1);
    village.begin_command("ann", "/move move:g7g6");
    while village.table().moves_played() == 1 {
        village.tick(1);
    }
    village.restart(60);
    assert_eq!(village.board().message.file.unwrap().name, "jungle-3.png");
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
    village.say("ann", "/computer level:1 first:them");
    assert_says!(village.wait(1), "is thinking");
    assert_eq!(village.table().moves_played(), 0);
    assert_says!(village.wait(1), "Little Bean placed c3", "ann, your turn");
}

#[test]
fn the_game_goes_on_even_if_every_search_fails() {
    let panics = |_: &_, _, _| panic!("every search fails");
    let is_illegal = |_: &_, _, _| vec![Move::Pass];
    for search in [panics, is_illegal] {
        let store = Store::in_memory().unwrap();
        let mut village = Village::set_up(store, |setup| setup.with_search(search));
        village.say("ann", "/computer level:1 first:them");
        assert_says!(village.wait(2), "is thinking");
        assert_eq!(village.wait(2), "");
        assert_says!(village.wait(2), "Little Bean placed", "ann, your turn");
    }
}

#[test]
fn the_computer_answers_a_draw_offer_at_once() {
    let mut village = Village::new();
    village.say("ann", "/computer level:3 first:me");
    assert_says!(village.say("ann", "/draw"), "Pedlar Liu declined the draw");
}
