//! Reviews and hints, and the reasons that they give.

use insta::assert_snapshot;

use crate::app::advice::AdviceRefusal;
use crate::chat::tests::harness::assert_refused;
use crate::chat::tests::harness::village::Village;
use crate::computer::{Reading, Score};
use crate::platform::TEXT_LIMIT;
use crate::rules::{Game, Variant};
use crate::table::TableRefusal;
use crate::words::Language;

/// Ann and Bo play `moves` from `position`, and Ann resigns if that does not end the game.
fn finished(game: Game, position: &str, moves: &str) -> Village {
    let mut village = Village::with_position(Variant::new(game), position);
    village.play(moves);
    if village.table().ending.is_none() {
        village.resign("ann");
    }
    village
}

fn hint_in(game: Game, position: &str) -> String {
    let mut village = Village::new();
    village.say("ann", &format!("/computer game:{} first:me position:{position}", game.id()));
    let answer = village.say("ann", "/hint");
    // A game from the usual start is on the ladder, so its first hint is confirmed.
    if village.table().aided { answer } else { village.press("ann", "anyway") }
}

/// The move number of each point in a review, which comes after the point's own number.
fn moves_reviewed(review: &str) -> Vec<usize> {
    let points = review.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let second_number =
        |line: &str| line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).nth(1);
    points.filter_map(second_number).collect()
}

#[test]
fn a_review_shows_the_blunder_and_what_was_said_of_it() {
    let mut village = Village::with_game("game:jungle");
    village.play("g3g4 g7g6 g1g2 g6g5");
    village.say("chen", "/comment text:mind the rat");
    assert_refused(village.say("ann", "/review"), AdviceRefusal::ReviewRunning);
    village.play("g4g5");
    village.resign("bo");
    assert_snapshot!(village.say("ann", "/review"));
    assert!(village.last("chen").file.unwrap().make().starts_with(b"\x89PNG"));
}

#[test]
fn a_review_leads_with_the_askers_own_mistakes() {
    // Ann misses a slow way to win the elephant, and Bo then gives it away at once.
    let mut village = Village::with_game("game:jungle");
    village.play("g3g4 g7g6 g1g2 g6g5");
    village.resign("ann");
    assert_eq!(moves_reviewed(&village.say("ann", "/review")), [3, 4, 2]);
    let anns = village.last("ann").file.unwrap().make();
    assert_eq!(moves_reviewed(&village.say("bo", "/review")), [4, 2, 3]);
    assert!(village.last("bo").file.unwrap().make() != anns);
}

#[test]
fn a_review_names_a_slow_slide_in_the_readings_that_were_stored() {
    let reviews = Language::ALL.map(|language| {
        let mut village = Village::with_game("game:jungle");
        let id = village.table().id;
        let reading =
            |points| Reading { score: Score::from_points(points), best: None, mark: None };
        let points = [300, 300, 300, 230, 230, 160, 160, 90, 90, 20, 20, -50, -50];
        let readings = points.map(reading).into_iter().enumerate().collect();
        village.write(move |db| db.insert_readings(id, &readings));
        village.play("a1a2 g9g8 g1g2 a9a8 b2b3 f8f7 f2f3 b8b7 c3d3 e7d7 a2b2 g8f8");
        village.resign("ann");
        village.language = language;
        village.press("ann", "Review")
    });
    assert_snapshot!(reviews.join("\n\n"));
}

#[test]
fn a_review_names_the_trap_that_was_left_open() {
    let mut village = finished(Game::Jungle, "7/2d1w2/7/7/7/L5T/3c3/2D4/7 w", "c2b2");
    assert_snapshot!(village.say("ann", "/review"));
}

#[test]
fn a_review_names_the_shapes_that_were_allowed() {
    let mut village = finished(Game::BaiFang, "sss2/s1sS1/2S2/1S1S1/4S w place 1", "e2");
    assert_snapshot!(village.say("ann", "/review"));
}

#[test]
fn a_review_words_a_flip_as_a_chance_even_if_it_was_lucky() {
    let deal = "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -";
    let mut village = finished(Game::Dalian, deal, "a4 a1 b4");
    assert_snapshot!(village.say("ann", "/review"));
}

#[test]
fn a_review_with_long_names_and_remarks_keeps_every_reason_within_one_message() {
    let [ann, bo, chen] = ["a", "b", "c"].map(|letter| format!("{}{letter}", "_*".repeat(15)));
    let mut village = Village::new();
    village.say(&ann, "/challenge game:jungle first:me");
    village.press(&bo, "Accept");
    for mv in "g3g4 g7g6 g1g2 g6g5 a1a2 a9a8 a2a1".split(' ') {
        village.play(mv);
        for onlooker in [&chen, &chen.replace('c', "d")] {
            village.skip(30);
            village.say(onlooker, &format!("/comment text:{}", "[a]|".repeat(30)));
        }
    }
    village.resign(&ann);
    let said = village.say(&ann, "/review");
    assert_eq!(
        said.matches(&format!("{}: ", Language::English.say("review-better", None))).count(),
        3,
        "{said}"
    );
    // Whole quotations give way, and the text is not cut.
    assert!((1..6).contains(&said.matches("💬").count()), "{said}");
    assert!(village.last(&ann).text.chars().count() < TEXT_LIMIT);
}

#[test]
fn a_hint_names_what_it_wins_or_saves() {
    assert_snapshot!("wins_a_piece", hint_in(Game::Jungle, "l6/2d1w2/7/7/7/t6/L6/2D1W2/6T w"));
    assert_snapshot!("meets_a_threat", hint_in(Game::Jungle, "l5t/7/7/7/7/7/7/2Dc3/1L4T w"));
    assert_snapshot!("wins_the_game", hint_in(Game::BaiFang, "sss2/5/5/2SS1/2S1S w step 1"));
}

#[test]
fn a_hint_admits_a_lost_game_and_a_move_with_no_simple_reason() {
    assert_snapshot!("lost_game", hint_in(Game::Jungle, "7/7/7/7/7/7/R2l3/7/7 w"));
    assert_snapshot!(
        "no_simple_reason",
        hint_in(Game::Jungle, "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w")
    );
}

#[test]
fn a_hint_is_private_and_only_against_the_computer() {
    let mut village = Village::with_game("");
    assert_refused(village.say("ann", "/hint"), AdviceRefusal::HintAgainstPerson);
    village.say("ann", "/cancel");
    village.say("ann", "/computer level:1 first:me");
    assert_refused(village.say("chen", "/hint"), TableRefusal::NotAPlayer);
    village.say("ann", "/hint");
    assert!(village.press("ann", "Hint anyway").starts_with("(private) 💡"));
    village.press("ann", "Play ");
    assert_eq!(village.table().moves_played(), 2);
}
