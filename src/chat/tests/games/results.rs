//! Nobody escapes a result.

use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{DAY, assert_says};
use crate::record::{Record, Termination, Verdict};
use crate::rules::Seat;
use crate::store::{self, Store};
use crate::table::Ending;

fn ending(village: &Village) -> Option<(Option<Verdict>, Termination)> {
    village.table().ending.map(|Ending { verdict, termination }| (verdict, termination))
}

fn first_seat(village: &Village) -> String {
    village.table().seats[Seat::First].participant().unwrap().name.clone()
}

#[test]
fn an_idle_rated_game_cannot_be_cleared_and_is_lost_by_whoever_is_to_move() {
    let mut village = Village::new();
    assert_says!(village.start_game("rated:true"), "does not move for 7 days loses");
    village.play("c3 b2");
    village.wait(31 * 60);
    assert_says!(village.say("ann", "/cancel"), "gone too far");
    assert_says!(village.say("chen", "/cancel"), "This game is rated");
    village.say("chen", "/challenge opponent:dai");
    assert_says!(village.press("dai", "Accept"), "Their table is in");
    village.platform().refuses_threads = true;
    village.say("chen", "/challenge opponent:er");
    village.press("er", "Accept");
    assert_eq!(village.last("er").buttons().count(), 0);

    village.wait(7 * DAY - 31 * 60 - 1);
    assert_eq!(ending(&village), None);
    assert_says!(village.wait(1), "bo wins: ann left the game", "+162");
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!(record.result, Some(Verdict::Won(Seat::Second)));
    assert_eq!(record.termination, Some(Termination::Abandoned));
}

#[test]
fn a_rated_game_can_be_cleared_until_both_have_moved_and_the_old_button_then_buys_no_time() {
    let mut village = Village::with_game("rated:true");
    village.play("c3");
    village.wait(31 * 60);
    assert_says!(village.say("chen", "/cancel"), "I am asking the players");
    village.play("b2");
    village.wait(6 * DAY);
    village.press("ann", "Still playing");
    assert_says!(village.wait(DAY), "bo wins");
}

#[test]
fn a_week_without_the_bot_loses_no_rated_game() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    village.restart(8 * DAY);
    village.wait(6 * DAY);
    assert_eq!(ending(&village), None);
}

#[test]
fn a_moderator_is_a_player_in_their_own_game() {
    let mut village = Village::new();
    village.say("mod", "/challenge opponent:bo first:me rated:true");
    village.press("bo", "Accept");
    village.play("c3 b2");
    assert_says!(village.say("mod", "/cancel"), "gone too far");
    assert_says!(village.press_id("mod", &village.board(), "call-off:1"), "gone too far");
    assert_eq!(ending(&village), None);
}

#[test]
fn a_moderator_is_asked_before_calling_off_other_peoples_game() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    assert_says!(village.say("mod", "/cancel"), "(private) Call off #1");
    let question = village.seen_by("mod").pop().unwrap();
    assert_says!(village.press_on("ann", &question, "Yes"), "for moderators");
    assert_eq!(ending(&village), None);
    assert_says!(village.press_on("mod", &question, "Yes"), "mod called the game off");
    assert_eq!(ending(&village), Some((None, Termination::Cancelled)));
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
    assert_eq!(ending(&village), None);
    assert_says!(village.resign("ann"), "+162");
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
    let history = village.say("ann", "/history");
    assert_says!(&history, "Not played · #3", "Not played · #2", "Won · #1");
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

        assert_says!(village.restart_on(Store::open(&copy).unwrap()), "restored from a backup");
        assert_eq!(village.table().moves_played(), 2);
        let kept = village.seen_by("").into_iter().find(|it| it.id == last_board.id).unwrap();
        assert_eq!(kept.message.text, last_board.message.text);
        if moves_on {
            assert!(!village.play("a1").contains("restored"));
        }
        village.restart(10);
        village.wait(120);
        let expected = match moves_on {
            true => (Some(Verdict::Won(Seat::First)), Termination::Time),
            false => (None, Termination::Abandoned),
        };
        assert_eq!(ending(&village), Some(expected));
    }
}
