//! Each of the six games, through the chat.

use insta::assert_snapshot;

use super::checks::{assert_lost, assert_turn, caption, moves, their_turn};
use crate::app::archive::ArchiveRefusal;
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::record::{self, Termination};
use crate::rules::{Game, NoTakeback, Variant};
use crate::table::TableRefusal;

#[test]
fn an_animal_moves_in_two_taps_and_shows_where_it_may_go() {
    let mut village = Village::with_game("game:leapers");
    assert_refused(village.press("bo", "a3"), their_turn("ann"));
    village.press("ann", "a3");
    assert_snapshot!("animal_picked", caption(&village));
    village.press("ann", "c5");
    assert_eq!(moves(&village), "a3c5");
    assert_turn(&village, "bo");
    assert!(village.seen_by("ann").iter().all(|shown| shown.only_for.is_none()));
}

#[test]
fn the_third_repetition_is_warned_of_and_the_fourth_must_be_confirmed() {
    let mut village = Village::with_game("game:xiangning");
    let cycle = "a9a8 a2a1 a8a9";
    village.play(&format!("a1a2 {cycle} a1a2"));
    assert!(village.table().history().last_safe_repeat().is_none());
    assert_snapshot!("third_repetition", village.play(&format!("{cycle} a1a2")));
    assert_snapshot!(village.play(&format!("{cycle} a1a2")), @"⚠️ That would be the fourth `a1a2` from this position, which loses the game. Choose another move, or confirm.");
    assert_eq!(village.table().moves_played(), 12);
    assert_refused(village.press("bo", "Play it and lose"), their_turn("ann"));
    village.press("ann", "Play it and lose");
    assert_lost(&village, "ann", Termination::Rules);
}

#[test]
fn the_deal_is_sealed_at_the_start_and_shown_at_the_end() {
    let mut village = Village::with_game("game:dalian");
    let table = village.table();
    let (salt, deal) = (table.salt.unwrap(), *table.state.start());
    let hash = record::deal_hash(&salt, &deal);
    village.play("b2");
    let sealed = village.press("chen", "The deal");
    assert!(sealed.contains(&hash) && !sealed.contains(&salt) && !sealed.contains('*'), "{sealed}");
    assert_refused(village.say("ann", "/undo"), TableRefusal::NoTakeback(NoTakeback::AcrossFlip));
    assert_refused(village.say("ann", "/export"), ArchiveRefusal::HiddenCards);
    assert!(!village.resign("bo").contains(&salt));
    let closing = village.board();
    assert_says!(village.press_on("chen", &closing, "The deal"), &hash, &salt, &deal.to_string());
}

#[test]
fn two_deals_that_look_alike_give_the_same_bytes() {
    let all_that_is_shown = |deal| {
        let mut village = Village::with_position(Variant::new(Game::Dalian), deal);
        village.play("b2 c2");
        let mut shown = vec![village.typing("ann", "/move move:").into_bytes()];
        for text in [
            "a1a2",
            "b2b1",
            "b2a2",
            "E@a1",
            "elephant up",
            "rat b3",
            "象进",
            "/export",
            "/board view:text",
            "/board view:flipped",
            "/replay",
            "/review",
            "/hint",
        ] {
            shown.push(village.say("ann", text).into_bytes());
        }
        shown.push(village.say("chen", "/suggest move:b2b3").into_bytes());
        for seen in village.seen_by("ann") {
            shown.push(format!("{:?}", seen.message).into_bytes());
            shown.extend(seen.message.file.map(|file| file.make()));
        }
        shown
    };
    let one = all_that_is_shown("*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -");
    let other = all_that_is_shown("*p*R*L*d/*C*l*P*D/*r*t*e*W/*T*w*c*E - - -");
    assert!(one == other);
}

#[test]
fn a_move_may_be_said_as_people_say_it() {
    for text in ["象进一", "象往上走一格", "我走a3a4", "move the elephant up", "my elephant up one"]
    {
        let mut village = Village::with_game("game:jungle");
        village.say("ann", text);
        assert_eq!(moves(&village), "a3a4", "{text}");
    }
    let mut village = Village::with_game("game:jungle");
    for text in ["the elephant", "the a4", "one up", "我的象"] {
        assert_eq!(village.say("ann", text), "");
    }
}

#[test]
fn a_suggestions_label_does_for_its_value() {
    let rules = "rules:stronger=dog (dog outranks wolf) bank-captures=rats, tiger-leaps=lengthwise";
    let table = Village::with_game(&format!(
        "game:jungle clock:10+5 · 10 min each, plus 5 s a turn {rules}"
    ))
    .table();
    assert_eq!(table.clock.control.to_string(), "10+5");
    assert_eq!(
        table.history().variant().to_string(),
        "stronger=dog bank-captures=rats tiger-leaps=lengthwise"
    );
}
