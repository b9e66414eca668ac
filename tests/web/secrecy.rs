//! What must never reach another person's socket. Each test reads every byte that came on it.

use serde_json::json;

use crate::harness::{Page, Village, start_game};

/// Returns once everything committed so far has arrived, live and in a new snapshot.
fn catch_up(page: &mut Page) {
    page.act(json!({ "type": "open", "channel": 1 }));
}

#[test]
fn a_private_answer_and_its_picture_are_for_one_person() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    bo.command("learn", json!({ "game": "baifang" }));
    let lesson = bo.sees("Tap the centre");
    assert_eq!(bo.fetch(&lesson).status, 200);

    // Not even the host can fetch, press, tap or delete it.
    assert_eq!(ann.fetch(&lesson).status, 404);
    let delete = json!({ "type": "delete", "message": lesson["id"] });
    for request in [bo.button("c3").unwrap(), Page::taps(&lesson, &["c3"]), delete.clone()] {
        assert!(ann.refusal(request).contains("changed or been deleted"));
    }
    bo.act(Page::taps(&lesson, &["c3"]));
    assert_eq!(village.reopen(&bo).sees("placing")["id"], lesson["id"]);
    bo.act(delete);
    ann.say("done", None);
    catch_up(&mut ann);
    assert!(!ann.received.contains(&lesson["id"].to_string()) && !ann.received.contains("lesson"));
}

#[test]
fn a_sealed_remark_waits_for_the_end_however_it_was_made() {
    let village = Village::open();
    let [mut ann, mut bo, mut chen] = village.people(["Ann", "Bo", "Chen"]);
    start_game(&mut ann, &mut bo, json!({ "game": "jungle" }));
    let board = chen.board_after(0);
    let early = chen.say("an open remark", board["id"].as_u64());
    let (talk, hers) = (chen.say("open talk", None), ann.say("good luck", None));
    ann.command("quiet", json!({}));

    let reply = chen.say("secret-reply", board["id"].as_u64());
    assert_eq!(chen.messages[&reply]["isPrivate"], true);
    chen.act(json!({ "type": "edit", "message": early, "text": "secret-edit" }));
    chen.command("comment", json!({ "text": "secret-comment" }));
    chen.act(Page::taps(&board, &["g3", "g4"]));
    chen.say("secret-talk", None);
    chen.say("secret-answer", Some(hers));
    chen.say("g3g4", None);
    chen.act(json!({ "type": "edit", "message": talk, "text": "secret-reworded" }));
    bo.say("ordinary talk", None);
    // Too long for a remark, so it could never be read out.
    chen.refusal(json!({ "type": "say", "channel": 1, "text": "secret".repeat(100), "replyTo": board["id"] }));
    chen.sees("500");
    // A player's move is no remark, even as a reply.
    ann.say("a3a4", board["id"].as_u64());
    ann.board_after(1);
    ann.command("export", json!({}));
    let export = ann.messages.values().next_back().unwrap().clone();
    assert!(!ann.fetch(&export).text().contains("secret"));
    let complete = json!({ "type": "command", "channel": 1, "name": "moderate remove", "options": {}, "focused": "remark" });
    ann.act(complete);

    for page in [&mut ann, &mut bo] {
        page.sees("ordinary talk");
        page.sees("a3a4");
        catch_up(page);
        assert!(!page.received.contains("secret") && !page.received.contains("g3g4"));
    }
    bo.command("resign", json!({}));
    bo.press("Yes, resign");
    for route in ["reply", "edit", "comment", "talk", "answer", "reworded"] {
        ann.sees(&format!("secret-{route}"));
    }
    ann.sees("suggested g3g4");
}

#[test]
fn a_remark_from_the_game_before_is_no_way_to_the_players() {
    let village = Village::open();
    let [mut ann, mut bo, mut chen] = village.people(["Ann", "Bo", "Chen"]);
    start_game(&mut ann, &mut bo, json!({ "game": "jungle", "rated": "true" }));
    let old = chen.say("first words", None);
    bo.command("resign", json!({}));
    bo.press("Yes, resign");
    ann.sees("first words");
    start_game(&mut ann, &mut bo, json!({ "game": "baifang", "rated": "true" }));

    chen.act(json!({ "type": "edit", "message": old, "text": "secret-edit" }));
    chen.command("study", json!({ "game": "baifang" }));
    chen.press("Show the channel");
    chen.sees("This table is quiet");
    ann.command("export", json!({ "id": "1" }));
    let export = ann.messages.values().next_back().unwrap().clone();
    assert!(!ann.fetch(&export).text().contains("secret") && !ann.received.contains("secret"));
}

#[test]
fn two_deals_look_the_same_until_a_card_is_turned() {
    let first_board = || {
        let village = Village::open();
        let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
        start_game(&mut ann, &mut bo, json!({ "game": "dalian" }));
        let board = bo.board_after(0);
        let (picture, seen) = (bo.fetch(&board).body, bo.received.clone());
        bo.command("resign", json!({}));
        bo.press("Yes, resign");
        bo.sees("Bo resigned");
        bo.press("The deal");
        let ending = bo.sees("The deal was");
        let deal =
            crate::harness::words(&ending).split_once("The deal was ").unwrap().1[..35].to_owned();
        assert!(deal.starts_with('*') && !seen.contains(&deal[..8]), "{deal}");
        let file = &board["body"]["file"];
        (
            deal,
            (
                picture,
                file["hotspots"].clone(),
                file["alt"].clone(),
                file["layout"].clone(),
                board["body"]["rows"].clone(),
            ),
        )
    };
    let ((one_deal, one), (other_deal, other)) = (first_board(), first_board());
    assert_ne!(one_deal, other_deal);
    assert!(one == other);
}
