//! A game by touch: it stays in one message, and costs no requests.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::computer::Level;
use crate::platform::{Failure, InteractionKind};
use crate::record::Record;
use crate::rules::{Game, History, Move, Seat, Variant};
use crate::store::Store;

fn labels(village: &Village) -> Vec<String> {
    village.board().message.buttons().map(|button| button.label.clone()).collect()
}

fn file_name(village: &Village) -> String {
    village.board().message.file.unwrap().name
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
        assert_says!(village.press(name, piece), "Where should the");
        village.wait(20);
        assert_says!(village.press(name, to), &format!("{piece}→{to}"));
    }
    village.press("chen", "Join the crowd");
    village.press("chen", "Nice");
    assert_says!(village.board_words(), "chen says");
    assert_eq!((village.board().id, village.seen_by("bo").len()), (board, seen));
    assert_eq!((village.requests(), file_name(&village)), (requests, "jungle-3.png".to_owned()));

    // The clock ran from the edit, and the end is a new message.
    assert_says!(village.wait(30), "bo ran out of time");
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
    assert!(!village.seen_by("bo").iter().any(|it| it.message.text.contains("it is your move")));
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
    assert_says!(village.press("chen", "a3"), "(private)", "suggestion");
    assert_says!(village.press_on("bo", &village.board(), "a3"), "not your turn");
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
    assert_says!(village.press("ann", "c3"), "Where should the stone on c3 go?");
    assert_says!(village.press("ann", "c4"), "c3→c4");
    assert_eq!(village.seen_by("ann").len(), 1);
}

#[test]
fn a_quick_second_tap_is_played_and_a_doubled_one_is_not() {
    let mut village = at_the_foot("game:baifang");
    village.play("a1 e5 a2 e3 b1 c5");
    let board = village.board();
    assert_says!(village.press_on("ann", &board, "b2"), "square");
    assert_eq!(village.press_on("ann", &board, "b2"), "");
    village.press_on("ann", &board, "d4");
    assert_eq!(village.press_on("ann", &board, "d4"), "");
    assert_says!(village.press_on("ann", &board, "d2"), "moved on");
    assert_says!(village.press_on("bo", &board, "d2"), "moved on");
    assert_eq!(village.table().moves_played(), 8);
}

#[test]
fn the_computers_reply_shares_a_board_with_the_move() {
    let mut village = Village::new();
    against_the_computer(&mut village, "game:jungle first:me");
    village.say("chen", "/suggest move:a3a4");
    village.press("ann", "a3");
    let (board, requests) = (village.board().id, village.requests());
    let shown = village.press("ann", "a4");
    assert_says!(shown.clone(), "ann moved the elephant a3→a4.\nLittle Bean ", "chen called it");
    assert!(!shown.contains("thinking") && shown.matches("your turn").count() == 1);
    assert_eq!((village.board().id, village.requests()), (board, requests));
}

#[test]
fn thinking_shows_only_after_a_second() {
    static IS_DONE: AtomicBool = AtomicBool::new(false);
    fn slow(history: &History, _: Level, _: u64) -> Vec<Move> {
        while !IS_DONE.load(Ordering::SeqCst) {
            std::thread::sleep(Duration::from_millis(1));
        }
        history.legal_moves()[..1].to_vec()
    }
    let mut village = Village::set_up(Store::in_memory().unwrap(), |setup| setup.with_search(slow));
    against_the_computer(&mut village, "game:baifang first:me");
    let board = village.board();
    let id = board.message.buttons().next().unwrap().id.clone();
    village.begin(
        "ann",
        InteractionKind::Press { id, message: board.id, private: false },
        Some(board.id),
    );
    village.tick_until(|village| village.table().moves_played() == 1);
    village.tick(1000);
    assert_eq!(file_name(&village), "baifang-0.png");
    village.skip(1);
    village.tick_until(|village| village.board_words().contains("is thinking"));
    IS_DONE.store(true, Ordering::SeqCst);
    assert_says!(village.wait_until_idle(), "ann placed a5", "ann, your turn");
    assert_eq!(village.board().id, board.id);
}

#[test]
fn alone_with_the_computer_one_plays_from_the_bottom() {
    let mut village = Village::new();
    against_the_computer(&mut village, "game:jungle first:them");
    assert_says!(village.board_words(), "from a1 at the top right");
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
    assert_says!(village.last("ann").file.unwrap().alt.unwrap(), "from a1 at the bottom left");
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!(record.bottom_seat, Some(Seat::Second));

    assert_says!(Village::with_game("game:jungle").board_words(), "from a1 at the bottom left");
}

#[test]
fn a_players_options_are_one_tap_away_in_every_game() {
    for game in Game::ALL {
        let mut village = Village::new();
        against_the_computer(&mut village, &format!("game:{} first:them", game.id()));
        village.press_on("ann", &village.board(), "☰");
        let panel = village.seen_by("ann").pop().unwrap();
        assert_says!(village.press_on("ann", &panel, "Hint"), "💡");
        assert_says!(village.press_on("ann", &panel, "Take back"), "no move to take back");
        assert!(!village.press_on("ann", &panel, "Offer a draw").is_empty());
        if village.table().is_running() {
            village.press_on("ann", &panel, "Resign");
            assert_says!(village.press("ann", "Yes, resign"), "ann resigned");
        }
        against_the_computer(&mut village, "first:me");
        assert_says!(village.press_on("ann", &panel, "Offer a draw"), "That game is over");
    }
}

#[test]
fn a_players_wrong_moves_get_one_reply_in_three_seconds() {
    let mut village = Village::with_game("game:jungle");
    assert_says!(village.say("ann", "c3c4"), "river");
    assert_eq!(village.say("ann", "e3e4"), "");
    assert_says!(village.say("bo", "a7a6"), "not your turn");
    village.wait(3);
    assert_says!(village.say("ann", "e3e4"), "river");
}

#[test]
fn a_position_that_would_draw_if_repeated_again_is_pointed_out() {
    let mut village = Village::with_game("game:jungle");
    assert!(!village.play("a3a4 a7a6 a4a3").contains("twice"));
    assert_says!(village.play("a6a7"), "has now come up twice");
    assert!(!village.play("g3g4").contains("⚠️"));
    // Another way back to the start.
    assert_says!(village.play("g7g6 g4g3"), "`g6g7` would be the third time");
    assert_says!(village.play("g6g7"), "draw");
    assert!(!Village::with_game("game:xiangning").play("a3a4 a7a6 a4a3 a6a7").contains("twice"));
}
