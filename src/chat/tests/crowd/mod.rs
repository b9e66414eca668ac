//! Remarks, suggestions, quiet and moderation.

mod bubbles;
mod predictions;
mod readings;
mod villagers;

use insta::assert_snapshot;

use crate::app::Refusal;
use crate::chat::tests::harness::fake_platform::BLOCKED_WORD;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::crowd::{CrowdRefusal, Remark};
use crate::narrator;
use crate::place::Needs;
use crate::platform::Event;
use crate::record::Record;
use crate::rules::Game;
use crate::table::TableRefusal;
use crate::words::Language;

/// What a running game's picture shows of the crowd, from its alt text.
fn drawn(village: &Village) -> String {
    let (table, alt) = (village.table(), village.board().message.file.unwrap().alt.unwrap());
    let board = narrator::alt_text(table.language, table.history(), table.is_flipped(), None);
    alt.strip_prefix(&board).unwrap().trim().to_owned()
}

/// The onlookers' remarks that may be read, oldest first.
fn remarks(village: &Village) -> Vec<Remark> {
    let table = village.table();
    let all = village.read(move |db| db.readable_remarks(&table));
    all.into_iter().filter(|remark| remark.author().is_some()).collect()
}

fn kept(village: &Village) -> Vec<String> {
    remarks(village).into_iter().map(|remark| remark.text).collect()
}

/// The square that the last remark points at.
fn pointed_at(village: &Village) -> String {
    remarks(village).pop().unwrap().at.unwrap().to_string()
}

fn line_with(sign: char, board: &str) -> &str {
    board.lines().find(|line| line.contains(sign)).unwrap()
}

#[test]
fn a_comment_shows_in_the_channel_on_the_board_and_in_the_record() {
    let mut village = Village::with_game("");
    village.play("c3 b2");
    assert_snapshot!(village.say("chen", "/comment text:the corner was better at:a1"), @"💬 chen: the corner was better 👉 `a1`");
    assert_says!(drawn(&village), "chen", "a1");
    village.play("c2");
    assert_says!(drawn(&village), "chen", "a1");
    assert_says!(
        village.export("bo", "").replace('\n', " "),
        r#"2. b2 {[%by "chen"] [%at a1] the corner was better} 3. c2"#
    );
    village.play("d4 e5");
    assert!(!village.board_words().contains("chen"));
    assert_refused(
        village.say("chen", "/comment text:here at:z9"),
        CrowdRefusal::NoSuchSquare("z9".to_owned()),
    );
}

#[test]
fn names_and_remarks_stay_text() {
    let mut village = Village::with_game("");
    let trick = r#"} 1-0 {[%by "x"] @everyone [a](https://b.c) \"#;
    village.say("<@1> **x**", &format!("/comment text:{trick}"));
    let shown = village.last("ann");
    assert!(shown.pings.is_empty());
    for live in ["@everyone", "<@1>", "https://", "**x**", "[a]("] {
        assert!(!shown.text.contains(live), "{}", shown.text);
    }
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!((record.remarks[0].text.as_str(), record.result), (trick, None));
}

#[test]
fn a_blocked_remark_is_neither_drawn_nor_kept() {
    let mut village = Village::with_game("");
    assert_refused(
        village.say("chen", &format!("/comment text:{BLOCKED_WORD}")),
        CrowdRefusal::RemarkBlocked,
    );
    village.play("c3");
    assert!(!village.board_words().contains("chen") && !village.export("ann", "").contains("chen"));
}

#[test]
fn a_reply_to_the_board_is_a_remark_that_follows_its_message() {
    let mut village = Village::with_game("");
    let channel = GATE.channel;
    village.say("chen", "just chatting about c3");
    let id = village.reply("chen", "try d4!");
    assert_says!(drawn(&village), "chen", "try d4!");
    assert_eq!(pointed_at(&village), "d4");
    village.hear(Event::Edited { channel, id, text: "no, b2".to_owned() });
    village.wait(3);
    assert_says!(drawn(&village), "chen", "no, b2");
    assert_eq!(pointed_at(&village), "b2");
    let record = village.export("ann", "");
    assert!(record.contains("no, b2") && !record.contains("d4") && !record.contains("chatting"));
    village.hear(Event::Deleted { channel, ids: vec![id] });
    village.wait(3);
    assert!(
        !village.board_words().contains("no, b2") && !village.export("ann", "").contains("chen")
    );
}

#[test]
fn an_onlookers_tap_opens_the_panel_for_that_point() {
    let mut village = Village::with_game("");
    assert_snapshot!("panel", village.press("chen", "c3"));
    assert_eq!(village.table().moves_played(), 0);
    village.press("chen", "好棋");
    assert_says!(drawn(&village), "chen", "c3", "好棋");
    let board = village.board();
    village.press_on("chen", &board, "d4");
    assert_snapshot!("suggested", village.press("chen", "Suggest d4"));
    village.press_on("chen", &board, "d4");
    assert_snapshot!("predicted", village.press("chen", "10 on bo"));
}

#[test]
fn suggestions_are_counted_and_their_callers_credited() {
    let mut village = Village::with_game("game:jungle");
    let refused = village.say("chen", "/suggest move:c3c4");
    let view = *village.table().history().view();
    let illegal =
        village.table().history().check(Game::Jungle.parse_move("c3c4").unwrap()).unwrap_err();
    assert_refused(refused, Refusal::Illegal(Box::new(view), illegal));
    assert_refused(village.say("bo", "/suggest move:a3a4"), CrowdRefusal::PlayerSuggests);
    for (name, mv) in [("chen", "g3g4"), ("dai", "g3g4"), ("chen", "elephant up"), ("er", "象进")]
    {
        village.say(name, &format!("/suggest move:{mv}"));
    }
    village.wait(3);
    assert_says!(village.board_words(), "`a3a4` ×2, `g3g4` ×1");
    assert_snapshot!(line_with('👏', &village.play("a3a4")), @"👏 chen, er called it!");
    village.say("er", "/suggest move:a7a6");
    village.play("a7a6");
    assert_snapshot!(line_with('👏', &village.resign("ann")), @"👏 Sharpest eye: er, with 2 moves called.");
}

#[test]
fn a_burst_of_sixty_costs_few_requests_and_all_is_kept() {
    let mut village = Village::with_game("");
    let before = village.platform().requests;
    for number in 0..60 {
        village.begin_command(&format!("o{number}"), &format!("/comment text:remark {number}"));
    }
    village.wait_until_idle();
    village.wait(3);
    assert!(village.platform().requests - before <= 2);
    let kept = kept(&village);
    assert_eq!(kept.len(), 60);
    assert_says!(drawn(&village), &kept[59]);
}

#[test]
fn a_quiet_table_seals_everything_until_the_end() {
    let mut village = Village::with_game("");
    let early = village.reply("dai", "good luck");
    assert_refused(village.say("chen", "/quiet"), TableRefusal::NotAPlayer);
    let asked = village.say("ann", "/quiet");
    let commented = village.say("chen", "/comment text:secret one");
    village.say("chen", &format!("/comment text:secret {BLOCKED_WORD}"));
    let suggested = village.say("chen", "/suggest move:c3");
    assert_snapshot!("sealed", [asked, commented, suggested].join("\n"));
    village.reply("dai", "secret two");
    village.hear(Event::Edited {
        channel: GATE.channel,
        id: early,
        text: "secret three".to_owned(),
    });
    village.wait(3);
    let shown = [
        village.board_words(),
        village.play("c3"),
        village.board_words(),
        village.export("ann", ""),
    ];
    let shown = shown.concat() + &village.typing("mod", "/moderate remove remark:");
    assert!(!["secret", "chen", "`c3`"].iter().any(|leak| shown.contains(leak)), "{shown}");

    village.resign("bo");
    let texts = village.seen_by("").into_iter().map(|shown| shown.message.text);
    let read_out: Vec<_> = texts.filter(|text| text.contains("secret")).collect();
    assert_snapshot!("read_out", read_out.join("\n\n"));
    let (record, _) = Record::parse(&village.export("ann", "")).unwrap();
    assert_eq!(record.remarks.iter().filter(|it| it.text.contains("secret")).count(), 3);
}

#[test]
fn a_moderator_removes_a_remark_and_bars_an_onlooker() {
    let mut village = Village::with_game("");
    village.say("chen", "/comment text:rude words");
    village.say("chen", "/comment text:kind words");
    assert_refused(
        village.say("ann", "/moderate remove remark:rude"),
        Refusal::Needs(Needs::Moderator),
    );
    assert_refused(
        village.say("mod", "/moderate remove remark:words"),
        CrowdRefusal::WhichRemark { text: "words".to_owned(), matches: 2 },
    );
    assert_says!(village.typing("mod", "/moderate remove remark:rude"), "chen: rude words = #1");
    village.say("mod", "/moderate remove remark:#1");
    assert!(!village.export("ann", "").contains("rude"));
    village.say("mod", "/moderate bar onlooker:chen");
    assert_refused(village.say("chen", "/suggest move:c3"), CrowdRefusal::Barred);
    village.reply("chen", "let me in");
    assert!(!village.export("ann", "").contains("let me in"));
    village.say("mod", "/moderate readmit onlooker:chen");
    village.say("chen", "/comment text:sorry");
    assert_eq!(kept(&village).pop().unwrap(), "sorry");
}

#[test]
fn past_a_limit_comes_a_private_refusal() {
    let mut village = Village::with_game("");
    village.say("chen", &format!("/comment text:{}", "*".repeat(500)));
    assert_refused(
        village.say("chen", &format!("/comment text:{}", "棋".repeat(501))),
        CrowdRefusal::LongRemark,
    );
    (1..30).for_each(|_| _ = village.say("chen", "/comment text:more"));
    assert_refused(village.say("chen", "/comment text:more"), CrowdRefusal::TooFast);
    village.wait(60);
    village.say("chen", "/comment text:more");
    assert_eq!(kept(&village).len(), 31);
}

#[test]
fn a_flood_of_sealed_words_is_read_out_in_ten_messages_and_kept_whole() {
    let mut village = Village::with_game("rated:true");
    for number in 0..60 {
        village.say(&format!("o{number}"), &format!("/comment text:{}", "棋".repeat(500)));
    }
    village.say("mod", "/moderate bar onlooker:o0");
    let ending = village.resign("bo");
    assert_eq!(
        village.seen_by("").iter().filter(|it| it.message.text.contains("棋棋")).count(),
        10
    );
    assert!(ending.contains("/export id:1") && !ending.contains("o0:"));
    assert_eq!(Record::parse(&village.export("ann", "")).unwrap().0.remarks.len(), 59);
}

#[test]
fn where_automod_is_on_comments_are_off_until_the_owner_chooses() {
    let mut village = Village::with_game("");
    village.has_word_filter = true;
    let filtered = village.say("mod", "/settings threads:true");
    assert_refused(
        village.say("chen", "/comment text:rude"),
        CrowdRefusal::RepliesOnly { was_chosen: false },
    );
    village.reply("chen", "polite");
    assert!(!village.export("ann", "").contains("rude"));
    assert_says!(village.board_words(), "polite");
    let free = village.say("mod", "/settings comments:free");
    assert_says!(filtered, &Language::English.say("choice-replies", None));
    assert_says!(free, &Language::English.say("choice-free", None));
    village.say("chen", "/comment text:rude");
    assert_eq!(kept(&village), ["polite", "rude"]);
}

#[test]
fn a_villages_opponent_cannot_ask_for_quiet() {
    let mut village = Village::new();
    village.say("ann", "/village opponent:bo");
    village.press("bo", "Accept");
    assert_refused(village.say("bo", "/quiet"), TableRefusal::VillageNeverQuiet);
    assert!(!village.table().quiet);
}
