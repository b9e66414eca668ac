//! Replies, edits and deletions.

use serde_json::json;

use crate::harness::{Page, Village};

fn board_says(page: &Page, text: &str) -> bool {
    page.board().unwrap()["body"]["file"]["alt"].as_str().unwrap().contains(text)
}

#[test]
fn a_reply_to_the_board_is_drawn_and_follows_its_edits() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("computer", json!({ "first": "me" }));
    let board = bo.board_after(0)["id"].as_u64();
    let id = bo.say("**try** <person:1>", board);
    assert_eq!(ann.sees("try")["body"]["said"], "**try** <person:1>");
    ann.wait_until(|page| board_says(page, "Bo says: try <person:1>"));
    bo.act(json!({ "type": "edit", "message": id, "text": "never mind" }));
    assert_eq!(ann.sees("never mind")["body"]["isEdited"], true);
    ann.wait_until(|page| board_says(page, "never mind"));
    bo.act(json!({ "type": "delete", "message": id }));
    ann.wait_until(|page| !page.messages.contains_key(&id) && !board_says(page, "never mind"));
}

#[test]
fn a_reaction_is_one_of_the_pages_emoji_and_is_drawn() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("computer", json!({ "first": "me" }));
    let board = bo.board_after(0)["id"].clone();
    let react = |emoji| json!({ "type": "react", "message": board, "emoji": emoji });
    assert!(!bo.refusal(react("any words")).is_empty());
    bo.act(react("🔥"));
    ann.wait_until(|page| board_says(page, "Cheering: Bo 🔥."));
}

#[test]
fn only_a_host_deletes_anothers_words_and_nobody_edits_them() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    let (hers, his) = (ann.say("mine", None), bo.say("his", None));
    bo.command("computer", json!({ "first": "me" }));
    let (answer, board) =
        (bo.sees("The game is on")["id"].as_u64().unwrap(), bo.board_after(0)["id"].clone());
    for id in [hers, answer] {
        assert_eq!(
            bo.refusal(json!({ "type": "delete", "message": id })),
            "That is not your message."
        );
        assert_eq!(
            bo.refusal(json!({ "type": "edit", "message": id, "text": "x" })),
            "That is not your message."
        );
    }
    assert_eq!(
        ann.refusal(json!({ "type": "edit", "message": his, "text": "x" })),
        "That is not your message."
    );
    ann.act(json!({ "type": "delete", "message": his }));
    ann.act(json!({ "type": "delete", "message": board }));
    // The bot puts a running game's board back.
    bo.wait_until(|page| {
        !page.messages.contains_key(&his) && page.board().is_some_and(|it| it["id"] != board)
    });
}

#[test]
fn a_person_is_answered_in_the_language_that_they_chose() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    ann.act(json!({ "type": "language", "language": "zh-TW" }));
    ann.command("board", json!({}));
    ann.sees("還沒");
    assert!(ann.client.get("/").text().contains("從六位電腦村民裡挑一位"));
}
