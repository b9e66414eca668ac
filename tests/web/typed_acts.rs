//! The words for acts, typed on a page.

use serde_json::json;

use crate::harness::Village;

#[test]
fn a_players_word_acts_in_the_open_at_a_quiet_table() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("challenge", json!({ "opponent": bo.id.to_string(), "first": "me" }));
    bo.say("accept", None);
    bo.board_after(0);
    bo.command("quiet", json!({}));
    let board = ann.board_after(0)["id"].as_u64();
    ann.say("认输", board);
    bo.sees("认输");
    bo.press("Yes, resign");
    bo.sees("for someone else");
    ann.press("Yes, resign");
    bo.sees("Bo wins");
}
