//! What a release stored opens, whole, in every later one. The files are never rewritten.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::ids::ChannelId;
use crate::record::{Record, Verdict};
use crate::rules::Seat;
use crate::store::{self, Store};

fn released(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").join(file)
}

fn go_to(village: &mut Village, channel: u64) {
    village.place = GATE;
    village.place.channel = ChannelId(channel);
}

/// A little of everything that is kept.
fn fill(village: &mut Village) {
    village.say("mod", "/settings game:jungle");
    village.say("mod", "/moderate bar onlooker:er");
    village.say("bo", "/prefs pings:false");
    village.say("fu", "/puzzle grade:hard");
    village.start_game("game:dalian rated:true");
    village.play("b2 c3");
    village.say("chen", "/comment text:好棋 {really} at:b2");
    village.resign("bo");
    village.start_game("game:baifang rules:protect=yes clock:10+5");
    village.play("c3 b2");
    village.say("chen", "/predict side:second seeds:30");
    village.say("chen", "/suggest move:d4");
    village.reply("dai", "try a1");
    village.say("ann", "/draw");
    go_to(village, 101);
    village.say("ann", "/village level:1 game:baifang");
    let vote = village.table().history().legal_moves()[0];
    village.say("dai", &vote.to_string());
    go_to(village, 102);
    village.say("ann", "/tournament create format:knockout");
    for name in ["ann", "bo", "chen"] {
        village.say(name, "/tournament join");
    }
    village.say("ann", "/tournament start");
    village.say("dai", "/challenge opponent:fu");
    fill_with_format_3(village);
    fill_with_format_4(village);
    fill_with_format_5(village);
}

fn fill_with_format_5(village: &mut Village) {
    go_to(village, 105);
    village.say("mod", "/settings comments:free");
    village.say("lan", "/challenge opponent:mei first:me");
    village.press("mei", "Accept");
    village.say("lan", "/quiet");
    village.reply("ning", "marmalade");
    village.resign("mei");
}

fn fill_with_format_4(village: &mut Village) {
    go_to(village, 104);
    village.say("jia", "/challenge opponent:kai clock:1d position:7/7/3L3/7/7/7/c6/7/7 b");
    village.say("jia", "/study record:a3a4 a7a6 a4a5 {Mind the rat} a6a5");
    village.press("jia", "🐭 g3");
    village.press("jia", "g4");
    go_to(village, 100);
    village.say("jia", "/study id:1");
}

fn fill_with_format_3(village: &mut Village) {
    go_to(village, 103);
    village.say("mod", "/settings daily:103 time-zone:Asia/Shanghai");
    village.say("mod", "/tournament create format:arena starts:sat 20:00 repeat:weekly ping:7");
    village.say("gao", "/tournament join");
    village.solve_daily("gao");
    village.say("gao", "/prefs figure:11");
    village.say("gao", "/challenge opponent:hua first:me games:3 clock:1d");
    village.press("hua", "Accept");
    village.resign("hua");
    village.press("gao", "Play game 2");
    village.press("hua", "Accept");
    village.react_to("ivy", village.board().id, "🔥");
}

#[test]
#[ignore = "writes the files for a new format, into the folder that CUNKOU_RELEASE names"]
fn write_the_files_of_a_release() {
    let Some(release) = std::env::var_os("CUNKOU_RELEASE") else { return };
    let (scratch, folder) = (tempfile::tempdir().unwrap(), released(release.to_str().unwrap()));
    let path = scratch.path().join("cunkou.db");
    let mut village = Village::on(Store::open(&path).unwrap());
    fill(&mut village);
    std::fs::create_dir_all(&folder).unwrap();
    store::backup(&path, &folder.join("cunkou.sqlite")).unwrap();
    village.place = GATE;
    std::fs::write(folder.join("1.pgn"), village.export("ann", "id:1")).unwrap();
}

#[test]
fn the_database_of_each_format_opens_whole() {
    ["1", "2", "3", "4", "5"].into_iter().for_each(opens_whole);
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
    assert_says!(village.say("gao", "/tournament show"), "Every Saturday at 20:00", "gao");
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
    assert_says!(village.say("ann", "/leaderboard game:dalian"), "1. ann 1662", "2. bo");

    // Its one finished game, which Ann won, becomes one against the computer.
    let (mut village, _scratch) = open("1", |path| {
        let change = "UPDATE seats SET holder = 'computer', person = NULL, name = NULL, level = 1
                      WHERE table_id = 1 AND name = 'bo'";
        assert_eq!(rusqlite::Connection::open(path).unwrap().execute(change, []).unwrap(), 1);
    });
    assert_says!(village.say("ann", "/leaderboard game:dalian"), "Nobody has finished a game");
    village.say("ann", "/profile");
    assert_says!(village.last("ann").file.unwrap().alt.unwrap(), "1 won");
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
