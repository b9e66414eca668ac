//! Games that start from a position.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::ids::ChannelId;
use crate::rules::{Game, Seat};

/// Red gives up the lion, and Yellow moves first.
const HANDICAP: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T6 b";

#[test]
fn the_guest_sees_the_position_and_whoever_is_first_has_the_side_to_move() {
    let mut village = Village::new();
    let asked = village.say("ann", &format!("/challenge opponent:bo first:me position:{HANDICAP}"));
    assert_says!(asked, "Animal Chess", "From a set position, with Yellow to move first");
    assert_says!(village.last("bo").file.unwrap().alt.unwrap(), "Yellow to move");
    village.restart(10);
    assert_says!(village.press("bo", "Accept"), "From a set position");
    assert_says!(village.say("ann", "a7a6"), "rat");
    assert_says!(village.export("bo", ""), &format!("[Position \"{HANDICAP}\"]"));
}

#[test]
fn a_rematch_is_from_the_same_position_with_the_seats_swapped() {
    let mut village = Village::with_game(&format!("position:{HANDICAP}"));
    village.play("a7a6 a3a4");
    village.resign("ann");
    village.press("ann", "Rematch");
    village.press("bo", "Accept");
    let table = village.table();
    assert_eq!(table.state.start().to_string(), HANDICAP);
    assert_eq!(table.seats[Seat::First].participant().unwrap().name, "bo");
}

#[test]
fn one_handicap_can_be_given_to_two_people_at_once() {
    let mut village = Village::with_game(&format!("position:{HANDICAP}"));
    village.place.channel = ChannelId(101);
    village.say("ann", &format!("/challenge opponent:chen position:{HANDICAP}"));
    assert_says!(village.press("chen", "Accept"), "From a set position");
}

#[test]
fn a_win_from_a_position_counts_for_nothing() {
    let mut village = Village::new();
    village.say("ann", "/computer level:6 first:me position:7/7/3L3/7/7/7/c6/7/7 w");
    let said = village.play("d7d8 d8d9");
    assert!(said.contains("🏆") && !said.contains("ladder"), "{said}");
    assert_says!(village.say("ann", "/history"), "Won", "not counted");
    assert_says!(village.say("ann", "/profile"), "No games");
}

#[test]
fn a_win_in_one_is_a_win_but_pays_no_seeds() {
    let mut village = Village::with_game("position:7/3L3/7/7/7/7/c6/7/7 w");
    village.say("chen", "/predict side:first");
    village.say("dai", "/predict side:second");
    let said = village.play("d8d9");
    assert_says!(&said, "🏆", "refunded");
    assert!(!said.contains("never moved"));
}

#[test]
fn the_game_is_told_from_the_board_unless_it_is_named() {
    for (options, game) in [
        ("position:S4/5/2s2/5/5 w place 1", Game::BaiFang),
        (&format!("position:`{HANDICAP} - - 0 1`"), Game::Jungle),
        (&format!("game:beasts position:{HANDICAP}"), Game::Beasts),
    ] {
        assert_eq!(Village::with_game(options).table().game(), game);
    }
}

#[test]
fn a_bad_or_finished_position_is_refused_with_its_cause() {
    let mut village = Village::new();
    for command in ["/challenge", "/computer"] {
        let mut check = |options: &str, cause: &str| {
            assert_says!(village.say("ann", &format!("{command} {options}")), "(private)", cause);
        };
        check("position:7/7/7/1E5/7/7/c6/7/7 w", "b6");
        check(&format!("game:baifang position:{HANDICAP}"), "`5/5/5/5/5 w place 1`");
        check("position:l5t/1d3c1/r1p1w1e w", "9 rows");
        check("position:5/5/5/5 w place 1", "5 rows");
        check("position:3L3/7/7/7/7/7/c6/7/7 b", "already over in that position. Red");
        check("game:dalian position:*E*c*w*T/*r*P*D*l/*W*t*e*C/dL*R*p w - -", "face-down cards");
    }
    let rated = village.say("ann", &format!("/challenge rated:true position:{HANDICAP}"));
    assert_says!(rated, "(private)", "Leave out `position` or `rated`");
}
