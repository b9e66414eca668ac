//! Nobody escapes a result.

use insta::assert_snapshot;

use super::checks::{assert_ended, assert_lost, busy, first_seat, now_shown, rating_change};
use crate::app::Refusal;
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{DAY, assert_refused, assert_says};
use crate::place::Needs;
use crate::record::{Record, Termination, Verdict};
use crate::rules::Seat;
use crate::store::{self, Store};
use crate::table::TableRefusal;

#[test]
fn an_idle_rated_game_cannot_be_cleared_and_is_lost_by_whoever_is_to_move() {
    let mut village = Village::new();
    assert_snapshot!("rated_game_begins", village.start_game("rated:true"));
    village.play("c3 b2");
    village.wait(31 * 60);
    assert_refused(village.say("ann", "/cancel"), TableRefusal::TooLateToCancel);
    assert_refused(village.say("chen", "/cancel"), TableRefusal::NeedsResult);
    village.say("chen", "/challenge opponent:dai");
    village.press("dai", "Accept");
    assert_eq!(village.platform().threads.len(), 1);
    village.platform().refuses_threads = true;
    village.say("chen", "/challenge opponent:er");
    assert_refused(village.press("er", "Accept"), busy(&village, false));
    assert_eq!(village.last("er").buttons().count(), 0);

    village.wait(7 * DAY - 31 * 60 - 1);
    assert!(village.table().is_running());
    assert_snapshot!("rated_game_abandoned", village.wait(1));
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!(record.result, Some(Verdict::Won(Seat::Second)));
    assert_eq!(record.termination, Some(Termination::Abandoned));
}

#[test]
fn a_rated_game_can_be_cleared_until_both_have_moved_and_the_old_button_then_buys_no_time() {
    let mut village = Village::with_game("rated:true");
    village.play("c3");
    village.wait(31 * 60);
    village.say("chen", "/cancel");
    assert!(village.table().clear_at.is_some());
    let question = village.seen_by("").pop().unwrap();
    village.play("b2");
    village.wait(6 * DAY);
    village.press_on("ann", &question, "Still playing");
    village.wait(DAY);
    assert_lost(&village, "ann", Termination::Abandoned);
}

#[test]
fn a_week_without_the_bot_loses_no_rated_game() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    village.restart(8 * DAY);
    village.wait(6 * DAY);
    assert!(village.table().is_running());
}

#[test]
fn a_moderator_is_a_player_in_their_own_game() {
    let mut village = Village::new();
    village.say("mod", "/challenge opponent:bo first:me rated:true");
    village.press("bo", "Accept");
    village.play("c3 b2");
    assert_refused(village.say("mod", "/cancel"), TableRefusal::TooLateToCancel);
    assert_refused(
        village.press_id("mod", &village.board(), "call-off:1"),
        TableRefusal::TooLateToCancel,
    );
    assert!(village.table().is_running());
}

#[test]
fn a_moderator_is_asked_before_calling_off_other_peoples_game() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    assert_snapshot!(village.say("mod", "/cancel"), @"(private) Call off #1 Bai Fang: ann v bo? It ends with no result, and cannot be taken up again.");
    let question = village.seen_by("mod").pop().unwrap();
    assert_refused(village.press_on("ann", &question, "Yes"), Refusal::Needs(Needs::Moderator));
    assert!(village.table().is_running());
    assert_says!(village.press_on("mod", &question, "Yes"), "mod");
    assert_ended(&village, None, Termination::Cancelled);
}

#[test]
fn cancelling_a_tournament_ends_no_rated_game_that_is_under_way() {
    let mut village = Village::new();
    village.say("ann", "/tournament create format:arena rated:true");
    for name in ["ann", "bo"] {
        village.say(name, "/tournament join");
    }
    village.say("ann", "/tournament start");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    for name in ["ann", "bo"] {
        village.press(name, "Ready");
    }
    village.play("c3 b2");
    village.say("ann", "/tournament cancel");
    assert!(village.table().is_running());
    village.resign("ann");
    assert_eq!(rating_change(&village).map(i32::abs), Some(162));
}

#[test]
fn an_unplayed_game_changes_no_seats_and_is_neither_won_nor_lost() {
    let mut village = Village::with_game("");
    village.play("c3 b2");
    village.resign("bo");
    let rematch = |village: &mut Village| {
        village.press("ann", "Rematch");
        village.press("bo", "Accept");
        first_seat(village)
    };
    assert_eq!(rematch(&mut village), "bo");
    village.say("ann", "/cancel");
    assert_eq!(rematch(&mut village), "bo");
    village.resign("ann");
    assert_eq!(rematch(&mut village), "bo");

    assert_snapshot!("unplayed_in_history", village.say("ann", "/history"));
}

#[test]
fn a_restored_game_says_so_and_has_no_result_unless_someone_moves() {
    for moves_on in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (path, copy) = (folder.path().join("cunkou.db"), folder.path().join("copy.db"));
        let mut village = Village::on(Store::open(&path).unwrap());
        village.start_game("rated:true clock:2m");
        village.play("c3 b2");
        store::backup(&path, &copy).unwrap();
        village.play("d4");
        village.resign("bo");
        let last_board = village.board();

        assert_snapshot!("restored", village.restart_on(Store::open(&copy).unwrap()));
        assert_eq!(village.table().moves_played(), 2);
        assert_eq!(now_shown(&village, &last_board).text, last_board.message.text);
        if moves_on {
            village.play("a1");
        }
        assert_eq!(village.table().is_restored, !moves_on);
        village.restart(10);
        village.wait(120);
        match moves_on {
            true => assert_lost(&village, "bo", Termination::Time),
            false => assert_ended(&village, None, Termination::Abandoned),
        }
    }
}
