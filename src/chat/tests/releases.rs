//! What a release stored opens, whole, in every later one. The files are never rewritten.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::ids::{ChannelId, StudyId};
use crate::record::{Record, Verdict};
use crate::rules::Seat;
use crate::store::Store;

fn released(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(file)
}

fn go_to(village: &mut Village, channel: u64) {
    village.place = GATE;
    village.place.channel = ChannelId(channel);
}

#[test]
fn the_database_of_each_format_opens_whole() {
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"].into_iter().for_each(opens_whole);
}

#[test]
fn what_format_3_added_opens_whole() {
    let (mut village, _scratch) = open("3", |_| {});
    go_to(&mut village, 103);
    assert_says!(village.say("mod", "/settings"), "Asia/Shanghai", "<#103>");
    assert_says!(village.say("gao", "/prefs"), "headscarf");
    assert_says!(village.say("gao", "/daily"), "You solved it");
    village.say("gao", "/board");
    assert_says!(village.board_words(), "Game 2 of 3: gao 1–0 hua", "ivy 🔥");
    assert_says!(village.say("gao", "/tournament show"), "every Saturday at 20:00", "gao");
}

#[test]
fn what_format_4_added_opens_whole() {
    let (mut village, _scratch) = open("4", |_| {});
    village.say("jia", "/help");
    let any_message = village.seen_by("jia").pop().unwrap();
    let mut press = |id| village.press_id("jia", &any_message, id);
    assert_says!(press("study-go:1:1+:"), "Your line, move 1", "g4");
    assert_says!(press("study-go:1:2:"), "Move 3 turned the game");
    assert_says!(press("study-go:1:2:next"), "Mind the rat");
    assert_says!(press("study-go:2:0:next"), "Dalian", "Move 1 of 2", "ann");
    go_to(&mut village, 104);
    assert_says!(village.say("kai", "accept"), "From a set position, with Yellow to move first");
}

#[test]
fn what_format_5_added_opens_whole() {
    let (mut village, _scratch) = open("5", |_| {});
    village.has_word_filter = true;
    assert_says!(village.say("mod", "/settings"), "Free comments");
    let table = village.read(|db| db.latest_table(ChannelId(105))).unwrap().id;
    assert_eq!(village.read(move |db| db.quotes_of(table, person("ning").id)).len(), 1);
}

#[test]
fn what_format_7_added_opens_whole() {
    let (mut village, _scratch) = open("7", |_| {});
    go_to(&mut village, 106);
    village.say("lan", "/board");
    assert_says!(village.board_words(), "The rope shows lan", "says:");
    assert_says!(village.resign("mei"), "It turned on move 6");
}

#[test]
fn what_format_8_added_opens_whole() {
    let (mut village, _scratch) = open("8", |_| {});
    assert_says!(village.say("fu", "/prefs"), "Call me for games: on");
    assert_says!(village.say("fu", "/puzzle game:jungle grade:hard"), "puzzle 82");
    village.say("hua", "/play");
    assert!(
        village
            .last("hua")
            .buttons()
            .any(|it| it.label.ends_with("Leaping Animals with Pedlar Liu"))
    );
    go_to(&mut village, 107);
    let exhibition = village.table();
    assert!(exhibition.is_exhibition());
    assert_eq!(village.read(move |db| db.stakes(exhibition.id))[0].matched, 10);
    village.wait(15);
    assert_eq!(village.table().moves_played(), 1);
}

#[test]
fn a_challenge_from_before_an_upgrade_says_when_it_expires() {
    let (mut village, _scratch) = open("4", |_| {});
    assert_says!(village.wait(600), "challenge at Animal Chess has expired");
}

#[test]
fn an_upgrade_keeps_old_mas_words_and_whether_he_was_sent_home() {
    let (mut village, _scratch) = open("4", |path| {
        let sql = "UPDATE servers SET elder = 0;
                   INSERT INTO remarks (table_id, after, elder_line, text, visibility)
                   VALUES (1, 2, 'elder-flip', 'Well I never', 'shown')";
        change(path, sql);
    });
    let record = village.export("ann", "id:1").replace('\n', " ");
    assert_says!(record, r#"{[%by "Old Ma"] Well I never}"#);
    assert_says!(village.say("mod", "/settings"), "The villagers: off");
}

#[test]
fn an_upgrade_keeps_comments_off_and_takes_free_for_the_default() {
    for (stored, has_word_filter, shown) in
        [(1, true, "Only replies"), (1, false, "Free comments"), (0, false, "Only replies")]
    {
        let (mut village, _scratch) =
            open("4", |path| change(path, &format!("UPDATE servers SET free_comments = {stored}")));
        village.has_word_filter = has_word_filter;
        assert_says!(village.say("mod", "/settings"), shown);
    }
}

#[test]
fn an_upgrade_unseals_a_village_and_stops_the_clearing_of_a_rated_game() {
    let (mut village, _scratch) = open("4", |path| {
        let sql = "PRAGMA journal_mode = WAL;
                   UPDATE tables SET quiet = 1 WHERE channel = 101;
                   UPDATE tables SET rated = 1, clear_at = 1, clock = 'none' WHERE id = 2";
        change(path, sql);
    });
    village.wait(3600);
    assert!(village.table().is_running() && !village.table().is_restored);
    go_to(&mut village, 101);
    assert!(!village.table().quiet);
}

fn change(database: &Path, sql: &str) {
    rusqlite::Connection::open(database).unwrap().execute_batch(sql).unwrap();
}

/// Format 1 counted them among a person's results, with nothing to tell them apart.
#[test]
fn an_upgrade_takes_earlier_games_against_the_computer_off_the_leaderboard() {
    let (mut village, _scratch) = open("1", |_| {});
    assert_says!(village.say("ann", "/leaderboard game:dalian"), "1. ann 1662? · 1 won", "2. bo");

    // Its one finished game, which Ann won, becomes one against the computer.
    let (mut village, _scratch) = open("1", |path| {
        let change = "UPDATE seats SET holder = 'computer', person = NULL, name = NULL, level = 1
                      WHERE table_id = 1 AND name = 'bo'";
        assert_eq!(rusqlite::Connection::open(path).unwrap().execute(change, []).unwrap(), 1);
    });
    assert_says!(village.say("ann", "/leaderboard game:dalian"), "ann 1662?\n");
    village.say("ann", "/profile");
    assert_says!(village.last("ann").file.unwrap().alt.unwrap(), "1 won");
}

#[test]
fn what_format_9_added_opens_whole() {
    let (village, _scratch) = open("9", |_| {});
    let study = village.read(|db| db.study(GATE.server, person("kai").id, StudyId(3)));
    assert!(study.unwrap().is_flipped);
}

#[test]
fn a_second_round_of_bai_fang_puzzles_goes_on_where_it_was() {
    let (mut village, _scratch) = open("9", |path| {
        let change = "UPDATE attempts SET game = 'baifang', number = 125 WHERE person = ?";
        let db = rusqlite::Connection::open(path).unwrap();
        assert_eq!(db.execute(change, [person("fu").id]).unwrap(), 1);
    });
    assert_says!(village.say("fu", "/puzzle game:baifang"), "Bai Fang puzzle 6 · easy");
}

#[test]
fn what_format_10_added_opens_whole() {
    let (mut village, _scratch) = open("10", |_| {});
    assert_says!(village.say("mod", "/settings"), "Bai Fang: Wuhu 五虎 · even game");
    assert_says!(village.say("mei", "/puzzle goal:placing grade:hard"), "puzzle 202 · placing");
    go_to(&mut village, 110);
    village.say("lan", "/board");
    assert_eq!(village.table().state.position().to_string(), "5/5/2s2/5/1S3 w place 1 - -");
    go_to(&mut village, 103);
    village.say("mod", "/settings rules:stronger=dog");
    assert_says!(village.say("gao", "/tournament show"), "dog outranks wolf");
}

/// A village on a copy of that format's database, which `change` is given first.
fn open(format: &str, change: impl FnOnce(&Path)) -> (Village, TempDir) {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("cunkou.db");
    std::fs::copy(released(format).join("cunkou.sqlite"), &path).unwrap();
    change(&path);
    let village = Village::on(Store::open(&path).unwrap());
    village.platform().last_id = 10_000;
    (village, scratch)
}

fn opens_whole(format: &str) {
    let (mut village, _scratch) = open(format, |_| {});

    let record = std::fs::read_to_string(released(format).join("1.pgn")).unwrap();
    assert_eq!(
        Record::parse(&village.export("ann", "id:1")).unwrap(),
        Record::parse(&record).unwrap()
    );
    assert_says!(village.say("ann", "/leaderboard game:dalian"), "ann 1662?");
    assert_says!(village.say("mod", "/settings"), "Default game: Animal Chess");
    assert_says!(village.say("bo", "/prefs"), "Pings: off");
    assert_says!(village.say("er", "/comment text:hi"), "barred");
    assert_says!(village.say("fu", "/puzzle"), "Animal Chess puzzle");
    assert_says!(village.say("ann", "/board view:text"), "ann 10:05", "`d4` ×1", "30 on bo");
    assert_says!(
        village.say("bo", "/draw"),
        "A draw, by agreement",
        "All 30 melon seeds are refunded"
    );
    assert_says!(village.export("ann", ""), "protect=yes", "[%at a1] try a1");
    assert_says!(village.wait(10), "The village placed");
    assert_eq!(village.table().bottom_seat, None);
    go_to(&mut village, 102);
    assert_says!(village.say("ann", "/tournament show"), "knockout", "Being played now");
    assert_says!(village.say("dai", "/cancel"), "dai withdrew the challenge");
}

#[test]
fn the_record_of_format_1_opens_whole() {
    let (record, _) =
        Record::parse(&std::fs::read_to_string(released("1/1.pgn")).unwrap()).unwrap();
    assert_eq!((record.moves.len(), record.result), (2, Some(Verdict::Won(Seat::First))));
    assert_eq!(record.remarks[0].text, "好棋 {really}");
    assert!(record.salt.is_some());
}
