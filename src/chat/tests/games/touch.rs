//! A game by touch: it stays in one message, and costs no requests.

use std::sync::Mutex;

use insta::assert_snapshot;

use super::checks::{assert_ended, assert_lost, assert_turn, file_name, their_turn, why_not};
use crate::app::games::computer::ChooseTurn;
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{assert_refused, assert_refused_aloud, assert_says};
use crate::platform::{Failure, InteractionKind};
use crate::record::{Record, Termination, Verdict};
use crate::rules::{Game, Seat, Variant};
use crate::store::Store;
use crate::sync::lock;
use crate::table::{Asked, TableRefusal};

fn labels(village: &Village) -> Vec<String> {
    village.board().message.buttons().map(|button| button.label.clone()).collect()
}

fn with_search(search: ChooseTurn) -> Village {
    Village::set_up(Store::in_memory().unwrap(), |setup| setup.with_search(search))
}

/// A game against the easiest level, whose board stands at the foot of the channel.
fn against_the_computer(village: &mut Village, options: &str) {
    village.say("ann", &format!("/computer level:1 {options}"));
    village.say("ann", "/board");
}

fn at_the_foot(options: &str) -> Village {
    let mut village = Village::with_game(options);
    village.say("ann", "/board");
    village
}

#[test]
fn tapped_moves_stay_in_one_message_and_cost_no_request() {
    let mut village = at_the_foot("game:jungle clock:30s");
    let (board, seen, requests) =
        (village.board().id, village.seen_by("bo").len(), village.requests());
    for (name, piece, to) in [("ann", "a3", "a4"), ("bo", "a7", "a6"), ("ann", "a4", "a5")] {
        village.press(name, piece);
        village.wait(20);
        assert_says!(village.press(name, to), &format!("{piece}→{to}"));
    }
    village.press("chen", "Join the crowd");
    village.press("chen", "Nice");
    assert_says!(village.board_words(), "chen");
    assert_eq!((village.board().id, village.seen_by("bo").len()), (board, seen));
    assert_eq!((village.requests(), file_name(&village)), (requests, "jungle-3.png".to_owned()));

    // The clock ran from the edit, and the end is a new message.
    village.wait(30);
    assert_lost(&village, "bo", Termination::Time);
    assert!(village.boards().len() == 1 && village.board().id > board);
}

#[test]
fn a_board_with_anything_below_it_is_posted_anew() {
    let mut village = at_the_foot("game:baifang");
    let outdate: [fn(&mut Village) -> String; 4] = [
        |village| village.say("chen", "hello"),
        |village| village.wait(61),
        |village| village.say("chen", "/comment text:hm"),
        |village| village.restart(1),
    ];
    for (outdate, (name, point)) in
        outdate.into_iter().zip([("ann", "a1"), ("bo", "c2"), ("ann", "e3"), ("bo", "b5")])
    {
        let board = village.board().id;
        outdate(&mut village);
        village.press(name, point);
        assert!(village.boards().len() == 1 && village.board().id > board, "{point}");
    }
    // The nudge has gone too.
    assert!(village.seen_by("bo").iter().all(|it| it.message.pings.is_empty()));
}

#[test]
fn a_command_a_vote_and_a_timeout_edit_the_board_too() {
    let mut village = at_the_foot("game:beasts clock:20s");
    let board = village.board().id;
    village.say("ann", "/move move:a3a4");
    village.wait(20);
    assert_eq!((village.board().id, file_name(&village)), (board, "beasts-2.png".to_owned()));

    let mut village = Village::new();
    village.say("ann", "/village level:1 game:baifang");
    village.say("ann", "/board");
    let (board, before) = (village.board().id, village.table().moves_played());
    village.say("dai", &format!("/vote move:{}", village.table().history().legal_moves()[0]));
    village.wait(10);
    assert_eq!(
        (village.board().id, file_name(&village)),
        (board, format!("baifang-{}.png", before + 2))
    );
}

#[test]
fn after_a_failed_update_the_channel_ends_on_the_current_board_once() {
    for (failure, stays) in [
        (Failure::Rejected("late".to_owned()), true),
        (Failure::Unavailable("lost".to_owned()), false),
    ] {
        let mut village = at_the_foot("game:baifang clock:10s");
        let board = village.board().id;
        village.platform().token_failure = Some(failure);
        village.press("ann", "c3");
        assert_eq!((village.boards().len(), file_name(&village)), (1, "baifang-1.png".to_owned()));
        assert_eq!(village.board().id == board, stays);
        assert!(village.table().clock.running_since.is_some());
    }
}

#[test]
fn no_move_follows_an_edit_that_may_still_land() {
    let mut village = at_the_foot("game:baifang");
    village.press("ann", "c3");
    let board = village.board().id;
    village.platform().token_failure = Some(Failure::Unavailable("slow".to_owned()));
    village.say("chen", "/suggest move:a1");
    village.press("bo", "b2");
    assert!(village.boards().len() == 1 && village.board().id > board);
}

#[test]
fn an_old_token_is_not_used() {
    let mut village = at_the_foot("game:baifang");
    village.say("bo", "/prefs pings:false");
    village.press("ann", "c3");
    village.wait(900);
    let requests = village.requests();
    village.say("chen", "/suggest move:a1");
    assert_eq!(village.requests(), requests + 1);
}

#[test]
fn a_pick_marks_the_board_itself_and_only_a_player_can_make_one() {
    let mut village = Village::with_game("game:jungle");
    let (keys, picture) = (labels(&village), village.board().message.file.unwrap().make());
    assert_snapshot!("onlooker_picks", village.press("chen", "a3"));
    assert_refused(village.press_on("bo", &village.board(), "a3"), their_turn("ann"));
    assert_eq!(labels(&village), keys);

    village.press("ann", "a3");
    let picked = labels(&village);
    assert!(
        picked.contains(&"⬆️ a4".to_owned())
            && village.board().message.file.unwrap().make() != picture
    );
    village.press_on("chen", &village.board(), "Back");
    village.press_on("chen", &village.board(), "a4");
    village.say("chen", "/suggest move:g3g4");
    assert_eq!((labels(&village), village.table().moves_played()), (picked, 0));
    assert_eq!(village.board().message.rows.len(), 3);
    village.press("ann", "Back");
    assert_eq!(labels(&village), keys);

    // A board that a newer message has replaced is left alone.
    let old = village.board();
    village.say("ann", "/board");
    assert_says!(village.press_on("ann", &old, "a3"), "(private) ");
    assert_eq!(labels(&village), keys);
}

#[test]
fn a_stone_is_stepped_in_two_taps() {
    let mut village =
        Village::with_position(Variant::new(Game::BaiFang), "s3s/5/2S2/S3s/S3S w step 1");
    assert_snapshot!("stone_picked", village.press("ann", "c3"));
    assert_says!(village.press("ann", "c4"), "c3→c4");
    assert_eq!(village.seen_by("ann").len(), 1);
}

#[test]
fn a_quick_second_tap_is_played_and_a_doubled_one_is_not() {
    let mut village = at_the_foot("game:baifang");
    village.play("a1 e5 a2 e3 b1 c5");
    let board = village.board();
    village.press_on("ann", &board, "b2");
    assert_turn(&village, "ann");
    assert_eq!(village.press_on("ann", &board, "b2"), "");
    village.press_on("ann", &board, "d4");
    assert_eq!(village.press_on("ann", &board, "d4"), "");
    assert_refused(village.press_on("ann", &board, "d2"), TableRefusal::Stale);
    assert_refused(village.press_on("bo", &board, "d2"), TableRefusal::Stale);
    assert_eq!(village.table().moves_played(), 8);
}

#[test]
fn the_computers_reply_shares_a_board_with_the_move() {
    let mut village = with_search(|history, _, _| vec![history.game().parse_move("a7a6").unwrap()]);
    against_the_computer(&mut village, "game:jungle first:me");
    village.say("chen", "/suggest move:a3a4");
    village.press("ann", "a3");
    let (board, requests) = (village.board().id, village.requests());
    assert_snapshot!("move_and_reply", village.press("ann", "a4"));
    assert_eq!((village.board().id, village.requests()), (board, requests));
}

#[test]
fn thinking_shows_during_a_slow_search_and_in_the_same_message() {
    static SEARCH: Mutex<()> = Mutex::new(());
    let mut village = with_search(|history, _, _| {
        drop(lock(&SEARCH));
        history.legal_moves()[..1].to_vec()
    });
    let held = lock(&SEARCH);
    against_the_computer(&mut village, "game:baifang first:me");
    let board = village.board();
    let id = board.message.buttons().next().unwrap().id.clone();
    village.begin(
        "ann",
        InteractionKind::Press { id, message: board.id, private: false },
        Some(board.id),
    );
    village.tick_until(|village| village.table().moves_played() == 1);
    village.skip(1);
    village.tick_until(|village| file_name(village) == "baifang-1.png");
    assert_turn(&village, "computer");
    drop(held);
    village.wait_until_idle();
    assert_turn(&village, "ann");
    assert_eq!(village.board().id, board.id);
}

#[test]
fn alone_with_the_computer_one_plays_from_the_bottom() {
    let mut village = with_search(|history, _, _| {
        vec![history.game().parse_move(["g1g2", "g2g1"][history.len() / 2 % 2]).unwrap()]
    });
    against_the_computer(&mut village, "game:jungle first:them");
    assert_snapshot!(
        "seen_from_the_second_seat",
        village.board().message.file.unwrap().alt.unwrap()
    );
    village.press("ann", "g7");
    assert!(
        labels(&village).contains(&"⬆️ g6".to_owned())
            && labels(&village).contains(&"➡️ f7".to_owned())
    );
    assert_says!(village.typing("ann", "/move move:lion left"), "= a9b9");
    assert_says!(village.say("ann", "elephant up"), "g7→g6");
    assert_says!(village.say("ann", "tiger right"), "g9→f9");
    assert_says!(village.say("ann", "狮进"), "a9→a8");
    village.say("ann", "/board view:flipped");
    assert_snapshot!("flipped_back", village.last("ann").file.unwrap().alt.unwrap());
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!(record.bottom_seat, Some(Seat::Second));

    assert!(!Village::with_game("game:jungle").table().is_flipped());
}

#[test]
fn a_players_options_are_one_tap_away_in_every_game() {
    for game in Game::ALL {
        let mut village = Village::new();
        against_the_computer(&mut village, &format!("game:{} first:them", game.id()));
        village.press_on("ann", &village.board(), "☰");
        let panel = village.seen_by("ann").pop().unwrap();
        village.press_on("ann", &panel, "Hint");
        village.press("ann", "Hint anyway");
        assert!(village.table().aided);
        // She has no move to take back yet.
        assert!(panel.message.buttons().all(|button| !button.label.contains("Take back")));
        village.press_on("ann", &panel, "Offer a draw");
        assert_eq!(village.table().offers.second.draw, Asked::Declined);
        village.press_on("ann", &panel, "Resign");
        village.press("ann", "Yes, resign");
        assert_lost(&village, "ann", Termination::Resignation);
        against_the_computer(&mut village, "first:me");
        assert_refused(village.press_on("ann", &panel, "Offer a draw"), TableRefusal::Over);
    }
}

#[test]
fn a_players_wrong_moves_get_one_reply_in_three_seconds() {
    let mut village = Village::with_game("game:jungle");
    assert_refused_aloud(village.say("ann", "c3c4"), why_not(&village, "c3c4"));
    assert_eq!(village.say("ann", "e3e4"), "");
    assert_refused_aloud(village.say("bo", "a7a6"), their_turn("ann"));
    village.wait(3);
    assert_refused_aloud(village.say("ann", "e3e4"), why_not(&village, "e3e4"));
}

#[test]
fn a_position_that_would_draw_if_repeated_again_is_pointed_out() {
    let warns_after = |village: &mut Village, moves| {
        village.play(moves);
        let table = village.table();
        table.history().is_last_safe_position() || table.history().drawing_moves().next().is_some()
    };
    let mut village = Village::with_game("game:jungle");
    assert!(!warns_after(&mut village, "a3a4 a7a6 a4a3"));
    assert_snapshot!("second_time", village.play("a6a7"));
    assert!(!warns_after(&mut village, "g3g4"));
    // Another way back to the start.
    assert_snapshot!("would_draw", village.play("g7g6 g4g3"));
    village.play("g6g7");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Rules);
    assert!(!warns_after(&mut Village::with_game("game:xiangning"), "a3a4 a7a6 a4a3 a6a7"));
}

#[test]
fn options_are_within_reach_at_the_first_move_of_bai_fang_in_a_thread() {
    let mut village = Village::with_game("thread:true");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    assert_eq!(village.seen_by("ann").pop().unwrap().id, village.board().id);
    village.press("ann", "Options");
    village.press("ann", "Resign");
    village.press("ann", "Yes, resign");
    assert!(!village.table().is_running());
}
