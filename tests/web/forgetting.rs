//! Of someone who is forgotten or removed, nothing remains on a page or in the database's bytes.

use serde_json::{Value, json};

use crate::harness::{Page, Village, poll_until, start_game};

const NAME: &str = "Zebedee_Longbottom";
const TRACES: [&str; 3] = ["Zebedee", "marmalade", "porridge"];

fn resign(page: &mut Page) {
    page.command("resign", json!({}));
    page.press("Yes, resign");
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Some bytes from the middle of a picture that shows the guest, which no other picture has.
fn piece_of_picture(page: &mut Page, message: &Value) -> Vec<u8> {
    let bytes = page.fetch(message).body;
    bytes[bytes.len() - 600..bytes.len() - 540].to_vec()
}

/// Leaves the guest's name and words in every kind of message. Gives those with their picture.
fn take_part(ann: &mut Page, bo: &mut Page, guest: &mut Page) -> Vec<Value> {
    // They watch a quiet game, which is read out, replayed and exported.
    start_game(ann, bo, json!({ "game": "jungle", "rated": "true" }));
    guest.say("marmalade", None);
    guest.command("predict", json!({ "side": "first" }));
    bo.say("a remark that stays", bo.board().unwrap()["id"].as_u64());
    ann.say("a3a4", None);
    bo.board_after(1);
    bo.say("a7a6", None);
    ann.board_after(2);
    resign(bo);
    ann.sees("marmalade");
    ann.command("replay", json!({}));
    let replay = ann.messages.values().next_back().unwrap().clone();
    ann.command("export", json!({}));
    ann.command("study", json!({}));

    // They play, in a thread too, and are ranked, challenged and entered.
    start_game(ann, guest, json!({ "game": "baifang" }));
    ann.say("c3", None);
    guest.board_after(1);
    guest.say("b2", None);
    ann.board_after(2);
    resign(ann);
    bo.command("leaderboard", json!({}));
    bo.command("profile", json!({ "player": guest.id.to_string() }));
    bo.command("history", json!({ "player": "1" }));
    bo.command("challenge", json!({ "opponent": guest.id.to_string(), "thread": "true" }));
    guest.sees("Bo challenges you");
    guest.press("Accept");
    bo.command("games", json!({}));
    ann.command("challenge", json!({ "opponent": guest.id.to_string() }));
    guest.command("challenge", json!({}));
    ann.command("tournament create", json!({}));
    guest.command("tournament join", json!({}));
    ann.sees("Zebedee_Longbot…");

    // They stand at a game that goes on.
    ann.command("computer", json!({ "first": "me", "game": "jungle" }));
    guest.board_after(0);
    guest.command("comment", json!({ "text": "porridge" }));
    let is_drawn = |page: &Page| page.board().unwrap().to_string().contains("porridge");
    ann.wait_until(is_drawn);
    vec![replay, ann.board().unwrap().clone()]
}

fn check_that_nothing_remains(forget: fn(&mut Page, &mut Page)) {
    let village = Village::open();
    let [mut ann, mut bo, mut guest] = village.people(["Ann", "Bo", NAME]);
    let pictures = take_part(&mut ann, &mut bo, &mut guest);
    let mut traces: Vec<Vec<u8>> = TRACES.map(Vec::from).into();
    traces.extend(pictures.iter().map(|message| piece_of_picture(&mut ann, message)));

    forget(&mut ann, &mut guest);
    guest.wait_until(|page| page.closed.is_some());
    ann.wait_until(|page| page.received.contains(r#""type":"left""#));
    for page in [&ann, &bo] {
        let seen = village.reopen(page).received;
        assert!(!TRACES.iter().any(|it| seen.contains(it)), "{seen}");
        assert!(seen.contains("a remark that stays") && !seen.contains("challenges you"));
    }
    pictures.iter().for_each(|message| assert_eq!(ann.fetch(message).status, 404));
    ann.say("a3a4", None);
    ann.board_after(2);

    // The log is emptied within seconds, with no need of a clean stop.
    let files = [village.database(), village.database().with_extension("db-wal")];
    let has_trace = |bytes: Vec<u8>| traces.iter().any(|trace| has(&bytes, trace));
    poll_until("the files to hold nothing of theirs", || {
        !files.iter().any(|path| has_trace(std::fs::read(path).unwrap()))
    });
}

#[test]
fn after_forget_me() {
    check_that_nothing_remains(|_, guest| {
        guest.command("forget-me", json!({}));
        guest.send(guest.button("forget me").unwrap());
    });
}

#[test]
fn after_being_removed() {
    check_that_nothing_remains(|host, guest| {
        host.act(json!({ "type": "remove", "person": guest.id }));
    });
}

/// That format did not keep whom each message names.
#[test]
fn in_a_village_of_format_4() {
    let (mut village, mut bo) = Village::released(4);
    bo.sees("The game is on");
    let mut host = village.join(&village.welcome, "Chen");
    host.act(json!({ "type": "remove", "person": 1 }));
    bo.sees("Someone resigned");
    assert!(!village.reopen(&bo).received.contains("Ann"));
    assert!(village.stop());
    assert!(!has(&std::fs::read(village.database()).unwrap(), b"\"Ann"));
}
