use image::imageops::{self, FilterType};

use super::{ONE_OF_EACH_THEME, count_in, differences, rendered};
use crate::picture::board::layout::{BOARD, PICTURE};
use crate::picture::paint::Rect;
use crate::picture::samples::{history, live_scene, scene};
use crate::picture::*;
use crate::rules::{BySeat, Game, Seat};

/// The rope, without the players who hold it.
const ROPE: Rect = Rect { left: 140, top: 938, right: 760, bottom: PICTURE.bottom };
const FACES: [Rect; 2] = [Rect::new(30, 880, 52, 50), Rect::new(818, 880, 52, 50)];

fn leading(scene: &Scene, advantage: f32) -> Scene {
    Scene { advantage: Some(advantage), ..scene.clone() }
}

/// How far right of the middle the rope's marks reach, in a grey picture 350 pixels high.
fn pull_on_a_phone(scene: &Scene) -> i32 {
    let small = |scene: &Scene| {
        imageops::resize(&imageops::grayscale(&rendered(scene)), 315, 350, FilterType::Triangle)
    };
    let (with, without) = (small(scene), small(&Scene { advantage: None, ..scene.clone() }));
    // These rows lie just below the rope itself.
    let is_marked =
        |&x: &u32| (343..347).any(|y| with[(x, y)][0].abs_diff(without[(x, y)][0]) > 40);
    let marked = (ROPE.left as u32 * 35 / 100..ROPE.right as u32 * 35 / 100).filter(is_marked);
    marked.map(|x| x as i32 - 157).max_by_key(|x| x.abs()).unwrap()
}

#[test]
fn the_cup_is_pulled_towards_the_leader_as_far_as_the_lead_also_in_grey() {
    for (game, high_contrast) in
        ONE_OF_EACH_THEME.map(|game| (game, false)).into_iter().chain([(Game::Jungle, true)])
    {
        let mut plain = scene(&history(game, 4, 1));
        plain.display.high_contrast = high_contrast;
        let pulls = [1.0, 0.4, 0.0, -0.4, -1.0].map(|it| pull_on_a_phone(&leading(&plain, it)));
        assert!(
            matches!(pulls, [..-90, -60..-35, -15..=15, 35..60, 90..158]),
            "{game:?} {pulls:?}"
        );
    }
}

#[test]
fn the_cup_goes_to_the_winner_whatever_the_position() {
    let plain = scene(&history(Game::Jungle, 4, 1));
    let resigned = Scene { winner: Some(Seat::Second), to_move: None, ..leading(&plain, 0.8) };
    assert!(pull_on_a_phone(&resigned) > 90);
}

#[test]
fn a_players_face_shows_an_even_game_a_lead_a_deficit_and_a_loss() {
    let plain = leading(&scene(&history(Game::Jungle, 4, 1)), 0.0);
    for (face, sign, other) in [(FACES[0], 1.0, Seat::Second), (FACES[1], -1.0, Seat::First)] {
        let lost = Scene { winner: Some(other), ..plain.clone() };
        let moods =
            [plain.clone(), leading(&plain, 0.5 * sign), leading(&plain, -0.5 * sign), lost];
        let moods = moods.each_ref().map(rendered);
        for (index, one) in moods.iter().enumerate() {
            assert!(
                moods[..index].iter().all(|other| count_in(&differences(one, other), face) > 100)
            );
        }
        assert_eq!(count_in(&differences(&moods[0], &rendered(&leading(&plain, 0.1))), face), 0);
    }
}

#[test]
fn the_rope_and_the_villagers_change_no_pixel_of_the_board() {
    for game in Game::ALL {
        let history = history(game, 12, 2);
        let empty = rendered(&scene(&history));
        for round in 0..5 {
            let changed = differences(&empty, &rendered(&live_scene(&history, 0, round)));
            assert_eq!(count_in(&changed, BOARD), 0, "{game:?} {round}");
        }
    }
}

#[test]
fn the_stakes_are_shown_whole_beside_any_rope() {
    let plain = scene(&history(Game::BaiFang, 4, 1));
    let digits = |scene: &Scene| {
        let staked = |first| {
            let crowd =
                Crowd { staked_seeds: Some(BySeat { first, second: 45 }), ..Crowd::default() };
            rendered(&Scene { crowd, ..scene.clone() })
        };
        differences(&staked(120), &staked(987))
    };
    let without_rope = digits(&plain);
    assert!(without_rope.len() > 200);
    for advantage in [0.0, 0.25, 1.0] {
        assert_eq!(digits(&leading(&plain, advantage)), without_rope);
    }
}

#[test]
fn the_moves_number_is_shown_unless_it_would_cover_the_caption() {
    let plain = scene(&history(Game::BaiFang, 4, 1));
    let shows = |caption: &str, seeds| {
        let staked_seeds = Some(BySeat { first: seeds, second: 0 });
        let crowd = Crowd { staked_seeds, ..Crowd::default() };
        let scene = Scene { caption: caption.into(), crowd, ..plain.clone() };
        rendered(&scene) != rendered(&Scene { move_label: String::new(), ..scene.clone() })
    };
    assert!(shows("Won by resignation", 0) && shows("Your move", 10));
    assert!(!shows("Won by resignation", 10));
}
