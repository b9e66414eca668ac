//! Matches, rematches, the ladder and the leaderboard.

use insta::assert_snapshot;

use super::checks::{caption, first_seat, presses, stats};
use crate::app::advice::AdviceRefusal;
use crate::app::games::GameRefusal;
use crate::chat::error::Error;
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{Village, person};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::club::people::stats::Ladder;
use crate::computer::Level;
use crate::record::Verdict;
use crate::rules::{Game, Seat};
use crate::store::Store;
use crate::table::{MatchScore, Offer, TableRefusal};

const WEEK: u64 = 7 * 86_400;

/// Ann's, and then Bo's.
fn half_points(village: &Village) -> [u32; 2] {
    let table = village.table();
    ["ann", "bo"].map(|name| table.score().half_points[table.seat_of(person(name).id).unwrap()])
}

fn lose(village: &mut Village, name: &str) -> String {
    village.play_until(2);
    village.resign(name)
}

/// Both tap the button under the last game.
fn tap_twice(village: &mut Village, label: &str) -> String {
    let closing = village.board();
    village.press_on("ann", &closing, label);
    assert!(!village.table().is_running());
    village.press_on("bo", &closing, label)
}

#[test]
fn a_match_swaps_seats_shows_the_score_and_stops_once_decided() {
    let mut village = Village::new();
    assert_snapshot!(
        "match_invitation",
        village.say("ann", "/challenge opponent:bo first:me games:4")
    );
    village.press("bo", "Accept");
    lose(&mut village, "bo");
    assert_snapshot!("after_a_game_of_a_match", caption(&village));

    tap_twice(&mut village, "Play game 2 of 4");
    assert_snapshot!("next_game_of_a_match", caption(&village));
    assert_eq!(first_seat(&village), "bo");
    village.restart(1);
    village.play_until(2);
    assert_says!(village.board_words(), "1–0");
    village.say("ann", "/draw");
    village.say("bo", "/draw");
    assert_eq!(half_points(&village), [3, 1]);

    assert_snapshot!("next_game_invitation", village.press("bo", "Play game 3 of 4"));
    village.press("ann", "Accept");
    assert_eq!(first_seat(&village), "ann");
    lose(&mut village, "bo");
    assert_snapshot!("match_won", caption(&village));
    assert_eq!(village.table().score().verdict(), Some(Verdict::Won(Seat::First)));
    tap_twice(&mut village, "New match");
    assert_eq!(village.table().score(), MatchScore::new(Some(4)));
    assert_eq!(first_seat(&village), "bo");
}

#[test]
fn a_match_can_be_drawn_and_a_game_with_no_result_is_played_again() {
    let mut village = Village::with_game("games:2");
    village.say("ann", "/cancel");
    assert_eq!(village.table().score(), MatchScore::new(Some(2)));
    tap_twice(&mut village, "Play game 1 of 2");
    assert_eq!(first_seat(&village), "ann");
    lose(&mut village, "ann");
    tap_twice(&mut village, "Play game 2 of 2");
    lose(&mut village, "bo");
    assert_snapshot!("match_drawn", caption(&village));
    assert_eq!(village.table().score().verdict(), Some(Verdict::Drawn));
    assert_refused(
        village.say("ann", "/challenge games:11"),
        Error::BadChoice { option: "games", value: "11".to_owned() },
    );
}

#[test]
fn rematches_keep_the_score_and_an_old_button_cannot_replay_a_lost_game() {
    let mut village = Village::with_game("");
    assert!(!lose(&mut village, "bo").contains("1–0"));
    let first_closing = village.board();
    assert_says!(tap_twice(&mut village, "Rematch"), "1–0");
    assert_refused(
        village.press_on("bo", &first_closing, "Rematch"),
        GameRefusal::RematchAlreadyRunning,
    );
    lose(&mut village, "bo");
    assert_snapshot!("after_a_rematch", caption(&village));
    village.press_on("bo", &first_closing, "Rematch");
    village.press("ann", "Accept");
    assert_eq!(half_points(&village), [4, 0]);
    assert_eq!(first_seat(&village), "ann");
}

/// Its computer only moves the tiger to and fro, whatever its level.
fn village_with_an_idle_computer() -> Village {
    Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|history, _, _| {
            let mv = ["g9g8", "g8g9"][history.len() / 2 % 2];
            vec![history.game().parse_move(mv).unwrap()]
        })
    })
}

/// Ann's wolf is two steps from the computer's den.
fn nearly_won(village: &mut Village, level: u8) {
    village.say("ann", &format!("/computer game:jungle level:{level} first:me"));
    village.play("c3d3 d3d4 d4d5 d5d6 d6d7");
}

#[test]
fn an_unaided_win_is_a_rung_and_offers_the_next() {
    let mut village = village_with_an_idle_computer();
    nearly_won(&mut village, 2);
    assert_snapshot!("rung", village.play("d7d8 d8d9"));
    village.press("bo", "Next: Pedlar Liu");
    let next = village.table();
    assert_eq!((next.game(), next.computer_level()), (Game::Jungle, Some(Level::ALL[2])));
    assert!(next.seat_of(person("bo").id).is_some());
    village.say("bo", "/cancel");
    nearly_won(&mut village, 6);
    assert_snapshot!("top_rung", village.play("d7d8 d8d9"));
    assert!(!presses(&village.board().message).iter().any(|it| matches!(it, Press::Climb { .. })));
    village.say("ann", "/profile");
    assert_snapshot!("profile_with_rungs", village.last("ann").file.unwrap().alt.unwrap());
}

#[test]
fn a_hint_or_a_takeback_keeps_a_win_off_the_ladder() {
    for aid in ["/hint", "/undo"] {
        let mut village = village_with_an_idle_computer();
        nearly_won(&mut village, 1);
        village.play("d7d8");
        assert_snapshot!(format!("asked_before_{}", &aid[1..]), village.say("ann", aid));
        assert!(!village.table().aided && village.table().moves_played() == 12);
        village.press("ann", "anyway");
        village.restart(1);
        let moves = if aid == "/undo" { "d7d8 d8d9" } else { "d8d9" };
        assert_snapshot!("aided_win", village.play(moves));
        let stats = stats(&village, "ann", Game::Jungle);
        assert_eq!((stats.all.wins, stats.ladder), (1, Ladder::default()));
    }
}

#[test]
fn an_aid_is_confirmed_only_while_it_would_cost_a_rung() {
    let mut village = village_with_an_idle_computer();
    nearly_won(&mut village, 1);
    village.say("ann", "undo");
    assert_refused(village.press("bo", "Take back anyway"), TableRefusal::NotAPlayer);
    village.press("ann", "Take back anyway");
    village.say("ann", "/undo");
    assert_eq!(village.table().moves_played(), 6);
    village.resign("ann");

    nearly_won(&mut village, 1);
    village.play("d7d8 d8d9");
    nearly_won(&mut village, 1);
    village.say("ann", "/undo");
    assert_eq!(village.table().moves_played(), 8);
}

/// Ann's rated game against this level, in which she has the first seat.
fn rated_against(village: &mut Village, level: u8) {
    // A fair lot gives her the second seat 40 times running once in a trillion tests.
    for _ in 0..40 {
        village.say("ann", &format!("/computer game:jungle level:{level} rated:true"));
        if village.table().seats.first.person_id().is_some() {
            return;
        }
        village.say("ann", "/cancel");
    }
    panic!("the seats are not by lot");
}

#[test]
fn one_person_alone_gets_a_rating_from_the_villagers_fixed_ones() {
    let gains = [1, 3, 6].map(|level| {
        let mut village = village_with_an_idle_computer();
        rated_against(&mut village, level);
        village.play("c3d3 d3d4 d4d5 d5d6 d6d7 d7d8 d8d9");
        assert_says!(village.say("bo", "/leaderboard game:jungle"), "1. ann");
        let gain = stats(&village, "ann", Game::Jungle).rating.unwrap().points() - 1500;
        if level == 3 {
            village.press("ann", "Next: Auntie Wang");
            assert!(village.table().rated && village.table().is_running());
        }
        gain
    });
    assert_eq!(gains, [1, 175, 702]);
}

#[test]
fn the_next_villager_plays_unrated_if_the_servers_rules_have_changed() {
    let mut village = village_with_an_idle_computer();
    village.say("mod", "/settings rules-for:jungle rules:stronger=dog");
    rated_against(&mut village, 3);
    village.play("c3d3 d3d4 d4d5 d5d6 d6d7 d7d8 d8d9");
    village.say("mod", "/settings rules-for:jungle rules:default");
    village.press("ann", "Next: Auntie Wang");
    assert!(!village.table().rated && village.table().is_running());
}

#[test]
fn a_rated_game_against_a_villager_has_no_choice_of_seat_or_start_and_no_aid() {
    let mut village = village_with_an_idle_computer();
    assert_refused(village.say("ann", "/computer rated:true first:me"), GameRefusal::RatedSeat);
    let from_position = "/computer rated:true game:jungle position:7/7/3L3/7/7/7/c6/7/7 b";
    assert_refused(village.say("ann", from_position), GameRefusal::RatedPosition);
    rated_against(&mut village, 1);
    village.play("c3d3");
    assert_refused(village.say("ann", "/hint"), AdviceRefusal::HintRated);
    assert_refused(village.say("ann", "/undo"), TableRefusal::RatedTakeback);
    village.press("ann", "Options");
    let aids = |press: &Press| {
        matches!(press, Press::Ask { offer: Offer::Takeback, .. })
            || press.to_string() == "run:hint"
    };
    assert!(!presses(&village.last("ann")).iter().any(aids));
}

#[test]
fn the_leaderboard_has_this_week_beside_all_time_and_no_computer_games() {
    let mut village = village_with_an_idle_computer();
    nearly_won(&mut village, 1);
    village.play("d7d8 d8d9");
    assert_snapshot!("leaderboard_empty", village.say("ann", "/leaderboard game:jungle"));

    village.start_game("game:jungle");
    lose(&mut village, "bo");
    assert_snapshot!("leaderboard_first_week", village.say("ann", "/leaderboard game:jungle"));
    village.wait(WEEK);
    assert_snapshot!("leaderboard_new_week", village.say("ann", "/leaderboard game:jungle"));
    village.start_game("game:jungle");
    lose(&mut village, "ann");
    assert_snapshot!("leaderboard_second_week", village.say("ann", "/leaderboard game:jungle"));
}
