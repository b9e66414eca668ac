//! Ratings and the leaderboard.

mod forgetting;

use insta::assert_snapshot;

use crate::chat::tests::harness::assert_refused;
use crate::chat::tests::harness::village::{Village, person};
use crate::club::people::rating::RatingChange;
use crate::table::TableRefusal;

/// What the last game did to Ann's rating and to Bo's.
fn rating_changes(village: &Village) -> [Option<RatingChange>; 2] {
    let table = village.table().id;
    ["ann", "bo"].map(|name| village.read(move |db| db.rating_change(table, person(name).id)))
}

#[test]
fn a_rated_game_is_quiet_has_no_takebacks_and_changes_the_ratings() {
    let mut village = Village::with_game("rated:true");
    village.play("c3");
    assert_refused(village.say("ann", "/undo"), TableRefusal::RatedTakeback);
    assert!(village.table().quiet);
    village.say("chen", "/comment text:hm");
    village.play("b2");
    village.resign("bo");
    let change = |after| Some(RatingChange { before: 1500, after, provisional: true });
    assert_eq!(rating_changes(&village), [change(1662), change(1338)]);
    assert_snapshot!("rated_result", village.board().message.text);
    village.start_game("");
    village.play("c3 b2");
    village.resign("ann");
    assert_eq!(rating_changes(&village), [None, None]);
    assert_snapshot!("leaderboard", village.say("chen", "/leaderboard"));
    village.say("chen", "/profile player:ann");
    let card = village.last("chen").file.unwrap();
    assert!(card.make().starts_with(b"\x89PNG"));
    assert_snapshot!("profile", card.alt.unwrap());
}
