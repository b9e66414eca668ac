//! Games, through commands, buttons and taps on the picture.

use serde_json::{Value, json};

use crate::harness::{Page, Village, poll_until, start_game};

#[test]
fn each_game_is_played_by_tapping_its_picture() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    for (game, taps, told) in [
        ("baifang", &["c3"][..], "c3"),
        ("jungle", &["a3", "a4"], "a3→a4"),
        ("xiangning", &["a3", "b3"], "a3→b3"),
        ("beasts", &["c3", "d3"], "c3→d3"),
        ("leapers", &["a1", "b3"], "a1→b3"),
        ("dalian", &["b2"], "on b2"),
    ] {
        start_game(&mut ann, &mut bo, json!({ "game": game }));
        let board = ann.board_after(0);
        let table = json!({ "isRunning": true, "players": [ann.id, bo.id], "toMove": ann.id, "hasHints": false, "hasTakebacks": true, "takesStakes": true, "isQuiet": false });
        for (field, value) in table.as_object().unwrap() {
            assert_eq!(&board["body"]["table"][field], value, "{game}: {field}");
        }
        ann.act(Page::taps(&board, taps));
        let board = bo.board_after(1);
        assert!(crate::harness::words(&board).contains(told), "{game}");
        assert_eq!(board["body"]["table"]["toMove"], bo.id);
        ann.command("cancel", json!({}));
    }
}

#[test]
fn a_wrong_tap_is_told_its_reason() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    start_game(&mut ann, &mut bo, json!({ "game": "jungle" }));
    let board = ann.board_after(0);
    bo.act(Page::taps(&board, &["a7"]));
    bo.sees("It is not your turn: Ann is to move");
    ann.act(Page::taps(&board, &["d5"]));
    ann.sees("Tap one of your own pieces first");
    ann.act(Page::taps(&board, &["c3", "c4"]));
    ann.sees("river");

    let forged = json!({ "type": "press", "message": board["id"], "button": "resign:1" });
    let mut outdated = Page::taps(&board, &["a3", "a4"]);
    outdated["layout"] = json!("other");
    for request in [forged, outdated] {
        assert!(ann.refusal(request).contains("changed or been deleted"));
    }
}

#[test]
fn a_quick_second_tap_on_the_picture_before_is_played() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    start_game(&mut ann, &mut bo, json!({ "game": "baifang" }));
    for (played, point) in ["a1", "e5", "a2", "e3", "b1", "c5"].into_iter().enumerate() {
        let mover = if played % 2 == 0 { &mut ann } else { &mut bo };
        let board = mover.board_after(played);
        mover.act(Page::taps(&board, &[point]));
    }
    let board = ann.board_after(6);
    ann.act(Page::taps(&board, &["b2"]));
    ann.board_after(7);
    ann.act(Page::taps(&board, &["d4"]));
    assert_eq!(bo.board_after(8)["id"], board["id"]);
}

#[test]
fn a_flipped_board_is_tapped_where_its_squares_are_drawn() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    start_game(&mut ann, &mut bo, json!({ "game": "jungle" }));
    let upright = ann.board_after(0);
    ann.command("board", json!({ "view": "flipped" }));
    let flipped = ann.messages.values().next_back().unwrap().clone();
    let top_left = |message: &Value| message["body"]["file"]["hotspots"][0].clone();
    assert_eq!(top_left(&upright)["label"], "a9, Yellow lion");
    assert_eq!(top_left(&flipped)["label"], "g1, Red lion");
    assert_eq!(top_left(&flipped)["area"], top_left(&upright)["area"]);
    ann.act(Page::taps(&flipped, &["g1", "g2"]));
    bo.sees("g1→g2");
}

#[test]
fn an_onlookers_tap_suggests_or_points_and_never_moves() {
    let village = Village::open();
    let [mut ann, mut bo, mut chen] = village.people(["Ann", "Bo", "Chen"]);
    start_game(&mut ann, &mut bo, json!({ "game": "jungle" }));
    let board = chen.board_after(0);
    chen.act(Page::taps(&board, &["a3", "a4"]));
    chen.act(Page::taps(&board, &["d5"]));
    ann.sees("The crowd wants a3a4");
    ann.wait_until(|page| {
        page.board().unwrap()["body"]["file"]["alt"].as_str().unwrap().contains("Chen points at d5")
    });
    assert_eq!(ann.board_after(0)["id"], board["id"]);
}

#[test]
fn a_second_game_opens_in_a_thread() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("computer", json!({ "first": "me" }));
    bo.command("computer", json!({ "first": "me", "game": "jungle", "level": "1" }));
    bo.wait_until(|page| page.board().is_some_and(|board| board["channel"] == 2));
    assert!(bo.received.contains("Animal Chess: Bo v Little Bean"));
    // A page at the gate is told of the board too, so that it can show whose turn it is.
    assert_eq!(village.reopen(&bo).board().unwrap()["channel"], 2);
    bo.act(json!({ "type": "open", "channel": 2 }));
    bo.say("a3a4", None);
    bo.board_after(2);
}

#[test]
fn a_page_that_opens_elsewhere_is_told_of_a_recent_ping() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("computer", json!({ "thread": "true" }));
    bo.command("prefs", json!({ "call-me": "true" }));
    ann.command("challenge", json!({}));
    let call = bo.wait_for(|it| it["body"]["pings"] == json!([2]))["id"].as_u64().unwrap();
    for (page, is_told) in [(&mut ann, false), (&mut bo, true)] {
        page.act(json!({ "type": "open", "channel": 2 }));
        assert_eq!(page.messages.contains_key(&call), is_told);
    }
}

#[test]
fn a_call_to_a_tournament_game_stands_when_the_other_player_is_ready() {
    let village = Village::open();
    let mut people = village.people(["Ann", "Bo", "Chen", "Dai"]);
    people[0].command("tournament create", json!({ "format": "knockout" }));
    people.iter_mut().for_each(|page| page.command("tournament join", json!({})));
    let ann = &mut people[0];
    ann.command("tournament start", json!({}));
    let is_her_call = |page: &Page, it: &Value| {
        it["body"]["pings"].as_array().is_some_and(|all| all.contains(&json!(page.id)))
    };
    ann.wait_until(|page| page.messages.values().any(|it| is_her_call(page, it)));
    let call = ann.messages.values().find(|it| is_her_call(ann, it)).unwrap().clone();
    ann.act(json!({ "type": "open", "channel": call["channel"] }));
    ann.press("Ready");
    assert_eq!(ann.sees("✅")["body"]["pings"], call["body"]["pings"]);
}

#[test]
fn options_are_completed_and_checked() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    let command = |name, options| json!({ "type": "command", "channel": 1, "name": name, "options": options });
    for (name, options, refusal) in [
        ("computer", json!({ "game": "chess" }), "does not suit “game”"),
        ("computer", json!({ "level": "7" }), "does not suit “level”"),
        ("challenge", json!({ "opponent": "99" }), "does not suit “opponent”"),
        ("help", json!({ "me": "now" }), "does not suit “me”"),
        ("move", json!({ "move": " " }), "“move” must be filled in"),
        ("tournament", json!({}), "could not read"),
    ] {
        assert!(ann.refusal(command(name, options)).contains(refusal), "{refusal}");
    }
    ann.command("computer", json!({ "first": "me", "game": "jungle" }));
    let mut typing = command("move", json!({ "move": "ele" }));
    typing["focused"] = json!("move");
    assert_eq!(ann.act(typing)["completions"][0]["value"], "a3a2");
}

#[test]
fn a_kill_loses_neither_the_people_nor_the_game_nor_the_talk() {
    let mut village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    start_game(&mut ann, &mut bo, json!({ "game": "baifang" }));
    ann.say("c3", None);
    let board = bo.board_after(1);
    bo.say("let me think", None);
    let (picture, host_link) =
        (bo.fetch(&board).body, crate::harness::key_of(&village.welcome).to_owned());

    village.restart();
    let mut bo = village.reopen(&bo);
    assert!(village.welcome.contains(&host_link));
    assert_eq!(bo.sees("let me think")["author"], bo.id);
    assert_eq!(bo.fetch(&board).body, picture);
    bo.act(Page::taps(&board, &["b2"]));
    bo.board_after(2);
    bo.wait_until(|page| {
        page.messages.values().filter(|it| it["body"]["table"].is_object()).count() == 1
    });

    bo.command("export", json!({}));
    let export = bo.messages.values().next_back().unwrap().clone();
    let record = bo.fetch(&export);
    assert!(
        ["1. c3", "2. b2"].iter().all(|mv| record.text().contains(mv))
            && record.headers["content-disposition"] == "attachment"
    );
}

#[test]
fn no_flag_falls_for_a_time_in_which_the_server_stood_still() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    start_game(&mut ann, &mut bo, json!({ "game": "baifang", "clock": "10s" }));
    let database = rusqlite::Connection::open(village.database()).unwrap();
    let wait_until =
        |sql| poll_until(sql, || database.query_one(sql, [], |row| row.get(0)) == Ok(true));
    wait_until("SELECT running_since NOT NULL FROM tables");
    village.signal("STOP");
    // No time can be handed to a stopped process, so the deadline has to come.
    wait_until("SELECT due < unixepoch() * 1000 FROM deadlines WHERE kind = 'table'");
    village.signal("CONT");
    bo.command("help", json!({}));
    ann.say("c3", None);
    assert_eq!(bo.board_after(1)["body"]["table"]["toMove"], bo.id);
}
