use std::collections::HashSet;

use super::{count_in, decoded, differences, rendered};
use crate::picture::board::layout::PICTURE;
use crate::picture::paint::Rect;
use crate::picture::*;
use crate::rules::{Game, Seat, Variant};

#[test]
fn every_game_has_a_diagram_and_only_equal_rankings_share_one() {
    let diagrams: HashSet<_> = Game::ALL
        .into_iter()
        .map(|game| {
            rules_diagram(Variant::new(game), DisplayOptions::default(), &|label| label.id().into())
        })
        .collect();
    // Dalian ranks the same animals as Animal Chess, in the same order.
    assert_eq!(diagrams.len(), 5);
}

#[test]
fn a_review_takes_any_graph() {
    let plain = ReviewSheet { slide: None, ..samples::review(0) };
    let with = |advantage: Vec<f32>| review(&ReviewSheet { advantage, ..plain.clone() });
    assert!(with(vec![f32::NAN; 3]) == with(vec![0.0; 3]));
    assert!(with(vec![f32::INFINITY, -9.0]) == with(vec![1.0, -1.0]));
    assert!(with(vec![]) == with(vec![0.0]));
    // The first seat's lead lies in the upper half.
    let changed = differences(&decoded(&with(vec![0.0; 1001])), &decoded(&with(vec![0.8; 1001])));
    assert!(changed.len() > 50_000 && changed.iter().all(|point| point.y < 296));
}

#[test]
fn a_review_shades_a_slide_where_it_was_and_shows_each_accuracy() {
    let plain = ReviewSheet { slide: None, ..samples::review(0) };
    let changed = |sheet| differences(&decoded(&review(&plain)), &decoded(&review(&sheet)));
    let [early, late] =
        [2..12, 50..60].map(|it| changed(ReviewSheet { slide: Some(it), ..plain.clone() }));
    assert!(early.len() > 1000 && late.len() > 1000);
    assert!(early.iter().map(|it| it.x).max() < late.iter().map(|it| it.x).min());
    for seat in Seat::ALL {
        let mut sheet = plain.clone();
        sheet.accuracy[seat] = Some(100);
        assert!(!changed(sheet).is_empty());
    }
}

#[test]
fn on_a_phone_a_reviews_board_is_no_smaller_than_a_games() {
    let (width, height) = decoded(&review(&samples::review(3))).dimensions();
    let scale = |width: f32, height: f32| (400.0 / width).min(350.0 / height);
    let in_a_game = scale(PICTURE.width() as f32, PICTURE.height() as f32);
    assert!(scale(width as f32, height as f32) >= in_a_game);
    // The board is drawn at its full size: a mark covers as much of it as in a game.
    let marked = samples::review(1);
    let mut plain = marked.clone();
    plain.moment.as_mut().unwrap().scene.mistake = None;
    let sheets = [&marked, &plain].map(|sheet| decoded(&review(sheet)));
    let boards = [marked, plain].map(|sheet| rendered(&sheet.moment.unwrap().scene));
    let changed = [sheets, boards].map(|[one, other]| differences(&one, &other).len());
    assert!(changed[0] > 1000 && changed[0] == changed[1], "{changed:?}");
}

#[test]
fn a_review_numbers_close_turning_points_without_overlap() {
    let with =
        |turning_points| decoded(&review(&ReviewSheet { turning_points, ..samples::review(1) }));
    let pictures = [1, 2, 3].map(|count| with(vec![30; count]));
    let second: HashSet<_> = differences(&pictures[0], &pictures[1]).into_iter().collect();
    let third = differences(&pictures[1], &pictures[2]);
    assert!(second.len() > 1000 && third.len() > 1000);
    assert!(third.iter().all(|point| !second.contains(point)));
}

#[test]
fn a_profile_marks_a_provisional_rating_in_that_games_card() {
    let established = samples::profile(6);
    let mut provisional = established.clone();
    provisional.games[0].provisional = true;
    let changed = differences(&decoded(&profile(&established)), &decoded(&profile(&provisional)));
    assert!(!changed.is_empty());
    assert_eq!(count_in(&changed, Rect::new(18, 262, 425, 176)), changed.len());
    assert!(
        decoded(&profile(&samples::profile(0))).height() < decoded(&profile(&established)).height()
    );
}

#[test]
fn each_rung_and_trophy_shows_on_a_profile() {
    let mut card = samples::profile(3);
    let mut pictures = HashSet::from([profile(&card)]);
    for rung in 0..6 {
        card.games[0].ladder[rung] = true;
        assert!(pictures.insert(profile(&card)));
    }
    for _ in 0..3 {
        card.trophies.push("Arena".into());
        assert!(pictures.insert(profile(&card)));
    }
}

#[test]
fn each_result_has_its_own_sign_in_one_cell_of_the_standings() {
    for players in [3, 8] {
        let mut table = samples::standings(players);
        let pictures =
            [Meeting::NotPlayed, Meeting::Playing, Meeting::Won, Meeting::Drawn, Meeting::Lost]
                .map(|meeting| {
                    table.rows[players - 1].meetings[0] = meeting;
                    decoded(&standings(&table))
                });
        for pair in pictures.windows(2) {
            let changed = differences(&pair[0], &pair[1]);
            assert_eq!(count_in(&changed, Rect::around(changed[0], 120, 120)), changed.len());
        }
    }
}

#[test]
fn a_bracket_shows_every_entrant_in_a_place_of_their_own() {
    for players in [3, 5, 16, 17, 32] {
        let tree = samples::bracket(players, 0);
        let (whole, mut covered) = (decoded(&bracket(&tree)), HashSet::new());
        for (pairing, seat) in (0..tree.rounds[0].len())
            .step_by(3)
            .flat_map(|pairing| Seat::ALL.map(|seat| (pairing, seat)))
        {
            let mut without = tree.clone();
            without.rounds[0][pairing].slots[seat] = BracketSlot::Undecided;
            let changed = differences(&whole, &decoded(&bracket(&without)));
            assert!(
                changed.len() > 3000 && changed.into_iter().all(|point| covered.insert(point)),
                "{players} players"
            );
        }
    }
}

#[test]
fn rounds_left_out_of_a_bracket_are_undecided() {
    let whole = samples::bracket(6, 0);
    assert!(
        bracket(&Bracket { rounds: whole.rounds[..1].to_vec(), ..whole.clone() })
            == bracket(&whole)
    );
}
