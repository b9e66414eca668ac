//! Moves that are typed as they are spoken, and the talk around them.

use insta::assert_snapshot;

use super::checks::moves;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::rules::samples::talk;
use crate::rules::{Game, Variant};

const HUNT: &str = "l6/7/7/7/d2T3/6e/E1W1P1R/1C5/6L w";

#[test]
fn everyday_talk_gets_no_answer_from_either_player_in_any_game_or_phase() {
    let tables = [
        (Game::BaiFang, "5/5/5/5/5 w place 1"),
        (Game::BaiFang, "sSSss/SsSSs/sSsSS/SSssS/sSSsS b lift 1"),
        (Game::BaiFang, "s4/1s1s1/S1S1s/SS3/4s w step 1"),
        (Game::BaiFang, "s4/1s1s1/SS2s/SS3/4s w take 1"),
        (Game::Jungle, HUNT),
        (Game::Xiangning, HUNT),
        (Game::Beasts, HUNT),
        (Game::Leapers, HUNT),
        (Game::Dalian, "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -"),
        (Game::Dalian, "*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p"),
    ];
    for (game, position) in tables {
        let mut village = Village::with_position(Variant::new(game), position);
        let requests = village.requests();
        for text in talk() {
            assert_eq!(village.say("ann", text) + &village.say("bo", text), "", "{text}");
        }
        assert_eq!((village.requests(), village.table().moves_played()), (requests, 0));
    }
}

#[test]
fn a_spoken_move_is_refused_with_its_cause_or_played() {
    let mut village = Village::with_position(Variant::new(Game::Jungle), HUNT);
    let causes =
        ["猫吃象", "lion jumps", "虎跳河"].map(|text| village.say("ann", text) + &village.wait(3));
    assert_snapshot!("spoken_moves_refused", causes.join("\n"));
    assert_eq!(village.say("chen", "鼠吃象"), "");
    assert_says!(village.typing("ann", "/move move:鼠吃象"), "= g3g4");
    village.say("ann", "老鼠吃大象啦");
    assert_eq!(moves(&village), "g3g4");
}
