//! Challenges, moves, offers and endings.

pub(super) mod checks;
mod clocks;
mod computer;
mod exhibitions;
mod matches;
mod prompts;
mod results;
mod set_positions;
mod six_games;
mod slow_games;
mod touch;
mod typed_acts;
mod typed_moves;
mod voting;
mod waiting;

use std::time::Duration;

use insta::assert_snapshot;

use self::checks::{
    answer_to, assert_ended, assert_lost, assert_turn, busy, caption, challenges, file_name, moves,
    now_shown, open_offers, their_turn, why_not,
};
use crate::app::Refusal;
use crate::app::games::GameRefusal;
use crate::chat::error::Error;
use crate::chat::tests::harness::village::{Village, person};
use crate::chat::tests::harness::{assert_refused, assert_refused_aloud, assert_says};
use crate::place::{ChannelKind, Needs, Permission};
use crate::platform::{ButtonStyle, Event};
use crate::record::{Termination, Verdict};
use crate::rules::{Game, NoTakeback, Variant};
use crate::table::{Asked, Offer, TableRefusal};
use crate::words::Language;

#[test]
fn two_friends_begin_a_game() {
    let mut village = Village::new();
    assert_snapshot!("invitation", village.say("ann", "/challenge opponent:bo first:me"));
    let invitation = village.last("bo");
    assert_eq!(invitation.pings, [person("bo").id]);
    assert_eq!(invitation.buttons().next().unwrap().style, ButtonStyle::Success);
    assert_refused(village.press("ann", "Accept"), TableRefusal::OwnChallenge);
    assert_refused(village.press("chen", "Accept"), TableRefusal::NotYourChallenge);
    assert_snapshot!("game_begins", village.press("bo", "Accept"));
    assert_snapshot!("board_after_a_move", village.say("ann", "c3"));
    assert_refused_aloud(village.say("bo", "c3"), why_not(&village, "c3"));
    assert_refused_aloud(village.say("ann", "d4"), their_turn("bo"));
    assert_eq!(file_name(&village), "baifang-1.png");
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
    village.say("bo", "/move move:b2");
    assert_snapshot!(answer_to(&village, "bo"), @"Played `b2`.");
    village.press("ann", "d4");
    let history = Box::new(village.table().history().clone());
    assert_refused(
        village.say("bo", "/move move:hello"),
        Refusal::NotAMove { text: "hello".to_owned(), history },
    );
    village.say("chen", "/move move:a1");
    assert_eq!(moves(&village), "c3 b2 d4");
}

#[test]
fn a_stale_button_and_a_repeated_message_do_no_harm() {
    let mut village = Village::with_game("");
    let first_board = village.board();
    let said = village.said("ann", "c3", None);
    village.hear(Event::Message(said.clone()));
    village.say("bo", "b2");
    assert_refused(village.press_on("ann", &first_board, "a1"), TableRefusal::Stale);
    village.restart(1);
    assert_eq!(village.hear(Event::Message(said)), "");
    assert_eq!(village.table().moves_played(), 2);
}

#[test]
fn old_boards_refusals_and_nudges_are_tidied_away() {
    let mut village = Village::with_game("");
    village.play("c3 c3 c3");
    assert_eq!(village.wait(59), "");
    assert_snapshot!(village.wait(1), @"<@12949>, it is your move.");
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
    let open = village.seen_by("bo").pop().unwrap();
    assert_refused(village.press("bo", "Withdraw"), GameRefusal::ChallengeIsOpen);
    assert_snapshot!(village.say("ann", "/cancel"), @"ann withdrew the challenge.");
    assert_refused(village.press_on("bo", &open, "Accept"), GameRefusal::ChallengeGone);
    village.say("ann", "/challenge");
    let open = village.seen_by("bo").pop().unwrap();
    village.wait(600);
    assert_refused_aloud(village.press_on("bo", &open, "Accept"), TableRefusal::ChallengeExpired);
    assert!(village.boards().is_empty());
}

#[test]
fn a_bad_challenge_names_its_cause() {
    let mut village = Village::new();
    let bad_rule = Variant::parse(Game::BaiFang, "lift=up").unwrap_err();
    for (options, cause) in [
        ("opponent:ann", GameRefusal::SelfChallenge.into()),
        ("opponent:bot", GameRefusal::BotOpponent.into()),
        ("clock:soon", Error::BadClock("soon".to_owned())),
        ("clock:5s", Error::ClockOutOfRange),
        ("game:beasts clock:10+5", TableRefusal::NeedsTurnClock.into()),
        ("rules:lift=up", Error::BadHouseRules(Game::BaiFang, bad_rule)),
        ("rules:protect=yes rated:true", GameRefusal::RatedRules.into()),
    ] {
        assert_refused(village.say("ann", &format!("/challenge {options}")), cause);
    }
    assert_refused(village.say("mute", "/challenge"), Refusal::Needs(Needs::Write));
    village.missing = vec![Permission::AttachFiles, Permission::CreateThreads];
    assert_refused(
        village.say("ann", "/challenge"),
        Refusal::BotLacksPermissions(vec![Permission::AttachFiles]),
    );
}

#[test]
fn someone_who_may_not_write_can_change_nothing_that_others_see() {
    let mut village = Village::with_game("");
    let commands = "challenge|computer|village|tournament create|tournament join|tournament leave\
        |tournament start|tournament show|tournament cancel|move move:c3|undo|draw|resign|cancel\
        |quiet|comment text:hi|suggest move:c3|predict side:first|vote move:c3";
    for command in commands.split('|') {
        assert_refused(village.say("mute", &format!("/{command}")), Refusal::Needs(Needs::Write));
    }
    let presses = "accept:1 decline:1 rematch:1 practise:jungle tap:1:0:c3 insist:1:0:c3 resign:1 \
        second:1:0:resign agree:1:0:draw refuse:1:0:draw clear:1 keep:1 watch:1:0 cry:1:0: \
        suggest:1 back:1:first join:1 leave:1 begin:1 ready:1:0";
    for id in presses.split(' ') {
        assert_refused(
            village.press_id("mute", &village.board(), id),
            Refusal::Needs(Needs::Write),
        );
    }
    for command in ["remove remark:hi", "bar onlooker:bo", "readmit onlooker:bo"] {
        assert_refused(
            village.say("ann", &format!("/moderate {command}")),
            Refusal::Needs(Needs::Moderator),
        );
    }
    assert_refused(village.say("ann", "/settings threads:true"), Refusal::Needs(Needs::Manager));
}

#[test]
fn a_busy_table_sends_the_next_game_to_a_thread_or_links_the_running_one() {
    let mut village = Village::with_game("");
    village.start_game("game:jungle");
    assert_snapshot!("game_in_a_thread", answer_to(&village, ""));
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    village.say("ann", "a3a4");
    assert_turn(&village, "bo");

    assert_refused(village.start_game(""), busy(&village, false));
    village.resign("ann");
    village.press("bo", "Accept");
    assert_turn(&village, "ann");
}

#[test]
fn an_idle_table_is_cleared_only_after_its_players_are_asked() {
    let mut village = Village::new();
    village.place.kind = ChannelKind::Threadless;
    village.start_game("");
    assert_refused(village.say("chen", "/cancel"), TableRefusal::NotIdle(Duration::from_mins(30)));
    village.wait(1800);
    assert_refused(village.say("chen", "/computer"), busy(&village, true));
    village.press("chen", "Ask for the table");
    let mut asked: Vec<_> = village.seen_by("chen").into_iter().rev().take(2).collect();
    asked.sort_by_key(|it| it.only_for);
    assert_snapshot!(
        "asking_for_the_table",
        format!("{}\n{}", asked[0].message.text, asked[1].message.text)
    );
    assert_refused(village.press("chen", "Still playing"), TableRefusal::NotAPlayer);
    village.press("bo", "Still playing");
    assert_eq!(village.wait(1800), "");
    village.say("chen", "/cancel");
    village.wait(120);
    assert_ended(&village, None, Termination::Abandoned);
}

#[test]
fn a_game_idle_for_seven_days_ends_with_no_result() {
    let mut village = Village::with_game("");
    village.wait(7 * 86_400 - 1);
    assert!(village.table().is_running());
    assert_snapshot!("abandoned", village.wait(1));
    assert_ended(&village, None, Termination::Abandoned);
    assert_says!(village.export("ann", ""), "[Result \"*\"]", "[Termination \"abandoned\"]");
}

#[test]
fn a_game_is_cancelled_before_both_have_moved_or_by_a_moderator() {
    let mut village = Village::with_game("");
    village.play("c3");
    village.say("bo", "/cancel");
    assert_snapshot!(answer_to(&village, ""), @"**bo** called the game off.");
    assert_snapshot!("cancelled", caption(&village));
    assert_ended(&village, None, Termination::Cancelled);
    village.start_game("");
    village.play("c3 b2");
    assert_refused(village.say("bo", "/cancel"), TableRefusal::TooLateToCancel);
    village.say("mod", "/cancel");
    village.press("mod", "Yes");
    assert_ended(&village, None, Termination::Cancelled);
}

#[test]
fn a_draw_needs_consent_and_is_not_asked_twice() {
    let mut village = Village::with_game("");
    assert_snapshot!(village.say("ann", "/draw"), @"<@12949>: ann offers a draw. The offer stands until you move.");
    assert_refused(village.press("ann", "Agree"), TableRefusal::OwnOffer);
    assert_refused(village.press("chen", "Agree"), TableRefusal::NotAPlayer);
    village.press("bo", "Decline");
    assert_eq!(village.table().offers.first.draw, Asked::Declined);
    assert_refused(village.say("ann", "/draw"), TableRefusal::AlreadyAsked(Offer::Draw));
    village.play("c3");
    village.say("ann", "/draw");
    let offer = village.seen_by("bo").pop().unwrap();
    village.play("b2");
    assert_refused(village.press_on("bo", &offer, "Agree"), TableRefusal::NothingToAnswer);
    village.say("ann", "/draw");
    village.restart(5);
    village.press("bo", "Agree");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}

#[test]
fn a_takeback_goes_to_the_start_of_the_askers_last_turn() {
    let mut village = Village::with_game("");
    assert_refused(
        village.say("ann", "/undo"),
        TableRefusal::NoTakeback(NoTakeback::NothingPlayed),
    );
    village.play("a1 e5 a2 e4 b1 e3 b2 c3 d1");
    village.say("ann", "/undo");
    village.press("bo", "Agree");
    assert_turn(&village, "ann");
    assert_eq!(file_name(&village), "baifang-6.png");
}

#[test]
fn resigning_is_confirmed_and_a_rematch_swaps_the_seats() {
    let mut village = Village::with_game("game:jungle rules:stronger=dog");
    village.play("a3a4 a7a6");
    assert_refused(village.say("chen", "/resign"), TableRefusal::NotAPlayer);
    village.resign("ann");
    assert_snapshot!(answer_to(&village, "ann"), @"The game is resigned.");
    assert_snapshot!("resigned", caption(&village));
    assert_lost(&village, "ann", Termination::Resignation);
    assert_refused(village.press("chen", "Rematch"), TableRefusal::NotAPlayer);
    assert_snapshot!("rematch_invitation", village.press("ann", "Rematch"));
    village.press("bo", "Rematch");
    assert_turn(&village, "bo");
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
    assert_refused(village.say("bo", "/move move:c3"), their_turn("ann"));
    village.place.channel.0 += 1;
    village.say("mod", "/settings language:zh-TW");
    assert_says!(village.say("ann", "/challenge"), "誰來");
    village.say("ann", "/challenge language:en");
    assert_eq!(challenges(&village)[0].terms.language, Language::English);
}

#[test]
fn a_draw_offer_stands_until_the_other_player_moves() {
    let mut village = Village::with_game("");
    village.say("ann", "/draw");
    let offer = village.seen_by("").pop().unwrap();
    assert_snapshot!("board_with_an_offer", village.play("c3"));
    village.restart(0);
    assert_refused(village.say("ann", "/draw"), TableRefusal::AlreadyAsked(Offer::Draw));
    village.press("bo", "Agree");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
    assert_snapshot!(now_shown(&village, &offer).text, @"**bo** agreed to a draw with **ann**.");
    assert_snapshot!("draw_agreed", caption(&village));
}

#[test]
fn a_lapsed_offer_loses_its_buttons_and_they_answer_no_later_one() {
    let mut village = Village::with_game("");
    village.play("c3");
    village.say("ann", "/undo");
    village.say("bo", "/draw");
    let offers = open_offers(&village);
    village.play("b2");
    assert_eq!(open_offers(&village).iter().map(|it| it.id).collect::<Vec<_>>(), [offers[1].id]);
    village.play("d4");
    assert!(open_offers(&village).is_empty());
    let closed = offers.iter().map(|offer| now_shown(&village, offer).text);
    assert_snapshot!("lapsed_offers", closed.collect::<Vec<_>>().join("\n"));

    village.say("bo", "/draw");
    for label in ["Agree", "Decline"] {
        assert_refused(village.press_on("ann", &offers[1], label), TableRefusal::NothingToAnswer);
    }
    village.press("ann", "Agree");
    assert_ended(&village, Some(Verdict::Drawn), Termination::Agreement);
}
