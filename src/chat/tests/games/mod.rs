//! Challenges, moves, offers and endings.

mod clocks;
mod computer;
mod matches;
mod results;
mod set_positions;
mod six_games;
mod slow_games;
mod touch;
mod typed_acts;
mod typed_moves;
mod voting;

use insta::assert_snapshot;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{Village, person};
use crate::place::{ChannelKind, Permission};
use crate::platform::{ButtonStyle, Event};
use crate::words::Language;

#[test]
fn two_friends_begin_a_game() {
    let mut village = Village::new();
    assert_says!(
        village.say("ann", "/challenge opponent:bo first:me"),
        "ann challenges you to Bai Fang"
    );
    let invitation = village.last("bo");
    assert_eq!(invitation.pings, [person("bo").id]);
    assert_eq!(invitation.buttons().next().unwrap().style, ButtonStyle::Success);
    assert_says!(village.press("ann", "Accept"), "(private)", "your own challenge");
    assert_says!(village.press("chen", "Accept"), "(private)", "for someone else");
    assert_says!(village.press("bo", "Accept"), "The game is on!", "ann, your turn: place");
    assert_says!(village.say("ann", "c3"), "ann placed c3", "bo, your turn");
    assert_says!(village.say("bo", "c3"), "c3 is taken");
    assert_snapshot!(village.say("ann", "d4"), @"It is not your turn: bo is to move.");
    assert_eq!(village.board().message.file.unwrap().name, "baifang-1.png");
}

#[test]
fn ordinary_talk_and_an_onlookers_move_get_no_answer() {
    let mut village = Village::with_game("");
    for (name, text) in
        [("ann", "gg"), ("ann", "c3 looks good to me"), ("chen", "c3"), ("chen", "f9")]
    {
        assert_eq!(village.say(name, text), "");
    }
    assert_eq!(village.table().moves_played(), 0);
}

#[test]
fn a_move_is_typed_commanded_or_tapped() {
    let mut village = Village::with_game("");
    village.say("ann", "Ｃ３");
    assert_says!(village.typing("bo", "/move move:b"), "= b2");
    assert_says!(village.say("bo", "/move move:b2"), "(private) Played `b2`");
    assert_says!(village.press("ann", "d4"), "ann placed d4");
    assert_says!(village.say("bo", "/move move:hello"), "(private) I cannot read");
    assert_says!(village.say("chen", "/move move:a1"), "(private) Only the two players");
    assert_eq!(village.table().moves_played(), 3);
}

#[test]
fn a_stale_button_and_a_repeated_message_do_no_harm() {
    let mut village = Village::with_game("");
    let first_board = village.board();
    let said = village.said("ann", "c3", None);
    village.hear(Event::Message(said.clone()));
    village.say("bo", "b2");
    assert_says!(village.press_on("ann", &first_board, "a1"), "(private) The game has moved on");
    village.restart(1);
    assert_eq!(village.hear(Event::Message(said)), "");
    assert_eq!(village.table().moves_played(), 2);
}

#[test]
fn old_boards_refusals_and_nudges_are_tidied_away() {
    let mut village = Village::with_game("");
    village.play("c3 c3 c3");
    assert_eq!(village.wait(59), "");
    assert_says!(village.wait(1), "it is your move");
    assert_eq!(village.last("bo").pings, [person("bo").id]);
    village.say("chen", "/board");
    assert_eq!(village.wait(600), "");
    village.play("b2");
    let left: Vec<_> = village.seen_by("dai").into_iter().map(|shown| shown.message).collect();
    assert_eq!(left.len(), 2, "{left:#?}");
    assert!(left[1].pings.is_empty());
}

#[test]
fn a_challenge_is_declined_withdrawn_or_expires() {
    let mut village = Village::new();
    village.say("ann", "/challenge opponent:bo");
    assert_snapshot!(village.press("bo", "Decline"), @"bo declined the challenge.");
    village.say("ann", "/challenge");
    assert_says!(village.press("bo", "Decline"), "(private)", "open to anyone");
    assert_snapshot!(village.say("ann", "/cancel"), @"ann withdrew the challenge.");
    assert_says!(village.press("bo", "Accept"), "(private)", "withdrawn");
    village.say("ann", "/challenge");
    village.wait(600);
    assert_says!(village.press("bo", "Accept"), "expired");
    assert!(village.boards().is_empty());
}

#[test]
fn a_bad_challenge_names_its_cause() {
    let mut village = Village::new();
    for (options, cause) in [
        ("opponent:ann", "cannot challenge yourself"),
        ("opponent:bot", "/computer"),
        ("clock:soon", "“soon”"),
        ("clock:5s", "`10s`"),
        ("game:beasts clock:10+5", "time for each move"),
        ("rules:lift=up", "lift"),
        ("rules:protect=yes rated:true", "default rules"),
    ] {
        assert_says!(village.say("ann", &format!("/challenge {options}")), "(private)", cause);
    }
    assert_says!(village.say("mute", "/challenge"), "(private)", "right to write");
    village.missing = vec![Permission::AttachFiles, Permission::CreateThreads];
    assert_says!(village.say("ann", "/challenge"), "(private)", "permission: Attach Files.");
}

#[test]
fn someone_who_may_not_write_can_change_nothing_that_others_see() {
    let mut village = Village::with_game("");
    let commands = "challenge|computer|village|tournament create|tournament join|tournament leave\
        |tournament start|tournament show|tournament cancel|move move:c3|undo|draw|resign|cancel\
        |quiet|comment text:hi|suggest move:c3|predict side:first|vote move:c3";
    for command in commands.split('|') {
        assert_says!(village.say("mute", &format!("/{command}")), "(private)", "right to write");
    }
    let presses = "accept:1 decline:1 rematch:1 practise:jungle tap:1:0:c3 insist:1:0:c3 resign:1 \
        second:1:0:resign agree:1:0:draw refuse:1:0:draw clear:1 keep:1 watch:1:0 cry:1:0: \
        suggest:1 back:1:first join:1 leave:1 begin:1 ready:1:0";
    for id in presses.split(' ') {
        assert_says!(village.press_id("mute", &village.board(), id), "(private)", "right to write");
    }
    for command in ["remove remark:hi", "bar onlooker:bo", "readmit onlooker:bo"] {
        assert_says!(village.say("ann", &format!("/moderate {command}")), "for moderators");
    }
    assert_says!(village.say("ann", "/settings threads:true"), "Manage Server");
}

#[test]
fn a_busy_table_sends_the_next_game_to_a_thread_or_links_the_running_one() {
    let mut village = Village::with_game("");
    assert_says!(village.start_game("game:jungle"), "Their table is in <#");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    assert_says!(village.say("ann", "a3a4"), "bo, your turn");
    let link = format!("/channels/1/{thread}/{}", village.board().id);
    assert_says!(village.start_game(""), "(private) A game is already running", &link);
    village.resign("ann");
    assert_says!(village.press("bo", "Accept"), "The game is on!");
}

#[test]
fn an_idle_table_is_cleared_only_after_its_players_are_asked() {
    let mut village = Village::new();
    village.place.kind = ChannelKind::Threadless;
    village.start_game("");
    assert_says!(village.say("chen", "/cancel"), "(private)", "idle for 30 minutes");
    village.wait(1800);
    assert_says!(village.say("chen", "/computer"), "already running");
    assert_says!(village.press("chen", "Ask for the table"), "Someone would like this table");
    assert_says!(village.press("chen", "Still playing"), "(private)");
    village.press("bo", "Still playing");
    assert_eq!(village.wait(1800), "");
    village.say("chen", "/cancel");
    assert_says!(village.wait(120), "No result");
}

#[test]
fn a_game_idle_for_seven_days_ends_with_no_result() {
    let mut village = Village::with_game("");
    village.wait(7 * 86_400 - 1);
    assert_says!(village.wait(1), "No result: the game was left idle");
    assert_says!(village.export("ann", ""), "[Result \"*\"]", "[Termination \"abandoned\"]");
}

#[test]
fn a_game_is_cancelled_before_both_have_moved_or_by_a_moderator() {
    let mut village = Village::with_game("");
    village.play("c3");
    assert_says!(village.say("bo", "/cancel"), "bo called the game off");
    village.start_game("");
    village.play("c3 b2");
    assert_says!(village.say("bo", "/cancel"), "(private) This game has gone too far");
    village.say("mod", "/cancel");
    assert_says!(village.press("mod", "Yes"), "No result: the game was called off");
}

#[test]
fn a_draw_needs_consent_and_is_not_asked_twice() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "/draw"), "ann offers a draw");
    assert_says!(village.press("ann", "Agree"), "(private)", "your own offer");
    assert_says!(village.press("chen", "Agree"), "(private) Only the two players");
    assert_says!(village.press("bo", "Decline"), "bo declined the draw");
    assert_says!(village.say("ann", "/draw"), "(private)", "after the next move");
    village.play("c3");
    village.say("ann", "/draw");
    let offer = village.seen_by("bo").pop().unwrap();
    village.play("b2");
    assert_says!(village.press_on("bo", &offer, "Agree"), "(private)", "no longer stands");
    village.say("ann", "/draw");
    village.restart(5);
    assert_says!(village.press("bo", "Agree"), "A draw, by agreement");
}

#[test]
fn a_takeback_goes_to_the_start_of_the_askers_last_turn() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "/undo"), "(private)", "no move to take back");
    village.play("a1 e5 a2 e4 b1 e3 b2 c3 d1");
    village.say("ann", "/undo");
    assert_says!(village.press("bo", "Agree"), "ann, your turn");
    assert_eq!(village.board().message.file.unwrap().name, "baifang-6.png");
}

#[test]
fn resigning_is_confirmed_and_a_rematch_swaps_the_seats() {
    let mut village = Village::with_game("game:jungle rules:stronger=dog");
    village.play("a3a4 a7a6");
    assert_says!(village.say("chen", "/resign"), "(private) Only the two players");
    assert_says!(village.resign("ann"), "bo wins: ann resigned.");
    assert_says!(village.press("chen", "Rematch"), "(private) Only the two players");
    assert_says!(village.press("ann", "Rematch"), "ann wants a rematch");
    assert_says!(village.press("bo", "Rematch"), "bo, your turn");
    assert_eq!(village.table().history().variant().to_string(), "stronger=dog");
}

#[test]
fn the_board_is_posted_again_or_shown_in_private() {
    let mut village = Village::with_game("game:jungle");
    let before = village.board();
    village.say("chen", "/board");
    assert!(village.boards().len() == 1 && village.board().id > before.id);
    assert_says!(village.say("chen", "/board view:text"), "(private)", "```");
    village.say("chen", "/board view:flipped");
    assert_ne!(village.last("chen").file.unwrap().make(), before.message.file.unwrap().make());
}

#[test]
fn a_table_speaks_its_own_language_and_private_answers_the_readers() {
    let mut village = Village::new();
    village.language = Language::Simplified;
    village.say("ann", "/challenge first:me");
    village.language = Language::English;
    assert_says!(village.press("bo", "应战"), "轮到 ann");
    assert_says!(village.say("bo", "/move move:c3"), "(private) It is not your turn");
    village.place.channel.0 += 1;
    village.say("mod", "/settings language:zh-TW");
    assert_says!(village.say("ann", "/challenge"), "誰來");
    assert_says!(village.say("ann", "/challenge language:en"), "Who will play?");
}

#[test]
fn a_draw_offer_stands_until_the_other_player_moves() {
    let mut village = Village::with_game("");
    village.say("ann", "/draw");
    assert_says!(village.play("c3"), "ann offers a draw: `/draw` agrees");
    village.restart(0);
    assert_says!(village.say("ann", "/draw"), "(private) You have already offered");
    assert_says!(village.press("bo", "Agree"), "A draw, by agreement");
    assert!(village.seen_by("").iter().any(|it| it.message.text.contains("agreed to a draw")));
}

#[test]
fn a_lapsed_offer_loses_its_buttons_and_they_answer_no_later_one() {
    let mut village = Village::with_game("");
    let open_offers = |village: &Village| {
        let mut seen = village.seen_by("");
        seen.retain(|it| it.message.buttons().any(|button| button.label == "Agree"));
        seen
    };
    village.play("c3");
    village.say("ann", "/undo");
    village.say("bo", "/draw");
    let offers = open_offers(&village);
    village.play("b2");
    assert_eq!(open_offers(&village).iter().map(|it| it.id).collect::<Vec<_>>(), [offers[1].id]);
    village.play("d4");
    assert!(open_offers(&village).is_empty());
    assert!(village.seen_by("").iter().any(|it| it.message.text.contains("no longer open")));

    village.say("bo", "/draw");
    for label in ["Agree", "Decline"] {
        assert_says!(village.press_on("ann", &offers[1], label), "(private)");
    }
    assert_says!(village.press("ann", "Agree"), "A draw, by agreement");
}
