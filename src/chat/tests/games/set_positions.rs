//! Games that start from a position.

use insta::assert_snapshot;

use super::checks::{assert_lost, assert_turn, first_seat, stats};
use crate::app::games::GameRefusal;
use crate::chat::error::Error;
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::club::people::stats::PlayerStats;
use crate::ids::{ChannelId, TableId};
use crate::record::Termination;
use crate::rules::{Game, GameState, Position, Variant};
use crate::store::Store;

/// Red gives up the lion, and Yellow moves first.
const HANDICAP: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T6 b";

#[test]
fn the_guest_sees_the_position_and_whoever_is_first_has_the_side_to_move() {
    let mut village = Village::new();
    let asked = village.say("ann", &format!("/challenge opponent:bo first:me position:{HANDICAP}"));
    assert_snapshot!("invitation", asked);
    assert_snapshot!("invitation_alt", village.last("bo").file.unwrap().alt.unwrap());
    village.restart(10);
    assert_snapshot!("game_begins", village.press("bo", "Accept"));
    village.say("ann", "a7a6");
    assert_turn(&village, "bo");
    assert_says!(village.export("bo", ""), &format!("[Position \"{HANDICAP}\"]"));
}

#[test]
fn a_rematch_is_from_the_same_position_with_the_seats_swapped() {
    let mut village = Village::with_game(&format!("position:{HANDICAP}"));
    village.play("a7a6 a3a4");
    village.resign("ann");
    village.press("ann", "Rematch");
    village.press("bo", "Accept");
    assert_eq!(village.table().state.start().to_string(), HANDICAP);
    assert_eq!(first_seat(&village), "bo");
}

#[test]
fn one_handicap_can_be_given_to_two_people_at_once() {
    let mut village = Village::with_game(&format!("position:{HANDICAP}"));
    village.place.channel = ChannelId(101);
    village.say("ann", &format!("/challenge opponent:chen position:{HANDICAP}"));
    village.press("chen", "Accept");
    assert_eq!(village.table().state.start().to_string(), HANDICAP);
}

#[test]
fn a_win_from_a_position_counts_for_nothing() {
    let mut village = Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|history, _, _| history.legal_moves()[..1].to_vec())
    });
    village.say("ann", "/computer level:6 first:me position:7/7/3L3/7/7/7/c6/7/7 w");
    village.play("d7d8 d8d9");
    assert_lost(&village, "computer", Termination::Rules);
    assert_eq!(village.table().beaten_level(), None);
    assert_snapshot!("uncounted_in_history", village.say("ann", "/history"));
    assert_eq!(stats(&village, "ann", Game::Jungle), PlayerStats::default());
}

#[test]
fn a_win_in_one_is_a_win_but_pays_no_seeds() {
    let mut village = Village::with_game("position:7/3L3/7/7/7/7/c6/7/7 w");
    village.say("chen", "/predict side:first");
    village.say("dai", "/predict side:second");
    assert_snapshot!("won_in_one", village.play("d8d9"));
    assert_lost(&village, "bo", Termination::Rules);
    assert!(village.read(|db| db.stakes(TableId(1))).iter().all(|it| it.payout == Some(it.seeds)));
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
    let parse = |game, text| Position::parse(Variant::new(game), text);
    let finished = "3L3/7/7/7/7/7/c6/7/7 b";
    for command in ["/challenge", "/computer"] {
        let mut start = |options: &str| village.say("ann", &format!("{command} {options}"));
        for (named, game, text) in [
            ("", Game::Jungle, "7/7/7/1E5/7/7/c6/7/7 w"),
            ("game:baifang ", Game::BaiFang, HANDICAP),
            ("", Game::Jungle, "l5t/1d3c1/r1p1w1e w"),
            ("", Game::BaiFang, "5/5/5/5 w place 1"),
        ] {
            let cause = Error::BadPosition(game, parse(game, text).unwrap_err());
            assert_refused(start(&format!("{named}position:{text}")), cause);
        }
        let end = GameState::new(parse(Game::Jungle, finished).unwrap()).history().clone();
        assert_refused(
            start(&format!("position:{finished}")),
            GameRefusal::PositionFinished(Box::new(end)),
        );
        assert_refused(
            start("game:dalian position:*E*c*w*T/*r*P*D*l/*W*t*e*C/dL*R*p w - -"),
            Error::PositionShowsCards,
        );
    }
    let rated = village.say("ann", &format!("/challenge rated:true position:{HANDICAP}"));
    assert_refused(rated, GameRefusal::RatedPosition);
}
