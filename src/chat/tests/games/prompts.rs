//! A question that can no longer be answered loses its buttons.

use crate::chat::tests::harness::HOUR;
use crate::chat::tests::harness::village::Village;

fn has_button(village: &Village, label: &str) -> bool {
    village.seen_by("").iter().any(|it| it.message.buttons().any(|it| it.label.contains(label)))
}

#[test]
fn a_match_offers_only_its_next_game() {
    let mut village = Village::with_game("games:3");
    village.play("c3 b2");
    village.resign("bo");
    let first = village.board().id;
    village.press("ann", "Play game 2 of 3");
    assert!(has_button(&village, "Accept"));
    village.press("bo", "Play game 2 of 3");
    assert!(!has_button(&village, "Play game") && !has_button(&village, "Accept"));
    let first = village.seen_by("").into_iter().find(|it| it.id == first).unwrap().message;
    assert!(first.file.is_some() && first.buttons().any(|it| it.label.contains("Replay")));
}

#[test]
fn a_question_about_resigning_ends_with_the_game() {
    let mut village = Village::with_game("");
    village.play("c3 b2");
    village.say("ann", "resign");
    village.play("c2");
    assert!(has_button(&village, "Yes, resign"));
    village.resign("bo");
    assert!(!has_button(&village, "Yes, resign"));
}

#[test]
fn a_question_to_idle_players_ends_with_a_move_or_with_the_game() {
    let endings: [fn(&mut Village) -> String; 2] = [|it| it.play("c2"), |it| it.wait(HOUR)];
    for end in endings {
        let mut village = Village::with_game("");
        village.play("c3 b2");
        village.wait(HOUR);
        village.say("chen", "/cancel");
        let question = village.seen_by("").pop().unwrap();
        assert!(!question.message.rows.is_empty());
        end(&mut village);
        let after =
            village.seen_by("").into_iter().find(|it| it.id == question.id).unwrap().message;
        assert!(after.rows.is_empty() && !after.text.contains("<t:"), "{}", after.text);
    }
}

#[test]
fn a_villages_motion_ends_with_its_position() {
    let mut village = Village::new();
    village.say("chen", "/village opponent:bo clock:1m");
    village.press("bo", "Accept");
    if !village.table().is_village_turn() {
        village.say("bo", "e5");
    }
    ["ann", "chen", "dai"].into_iter().for_each(|name| _ = village.say(name, "/vote move:a1"));
    village.wait(60);
    village.say("ann", "/draw");
    assert!(has_button(&village, "Agree"));
    village.say("bo", "b2");
    assert!(!has_button(&village, "Agree"));
}
