//! Ratings and the leaderboard.

mod forgetting;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;

#[test]
fn a_rated_game_is_quiet_has_no_takebacks_and_changes_the_ratings() {
    let mut village = Village::with_game("rated:true");
    village.play("c3");
    assert_says!(village.say("ann", "/undo"), "(private) A rated game has no takebacks");
    assert_says!(village.say("chen", "/comment text:hm"), "sealed");
    village.play("b2");
    assert_says!(village.resign("bo"), "ann: 1500 → 1662? (+162, provisional)", "bo: 1500 → 1338?");
    village.start_game("");
    village.play("c3 b2");
    assert!(!village.resign("ann").contains('→'));
    assert_says!(
        village.say("chen", "/leaderboard"),
        "1. ann 1662? · 1 won, 0 drawn, 1 lost",
        "1. chen"
    );
    village.say("chen", "/profile player:ann");
    let card = village.last("chen").file.unwrap();
    assert!(
        card.alt.as_ref().unwrap().contains("Bai Fang: 1662?")
            && card.make().starts_with(b"\x89PNG")
    );
}
