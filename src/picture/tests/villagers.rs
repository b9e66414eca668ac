use std::collections::HashSet;

use image::{Pixel, RgbImage};

use super::{count_in, differences, rendered};
use crate::figure::Reaction;
use crate::picture::board::layout::{BOARD, Grid, PICTURE};
use crate::picture::paint::{Point, Rect};
use crate::picture::samples::{crowd, history, scene, villagers};
use crate::picture::*;
use crate::rules::{Game, Move, Seat};

fn quiet() -> Scene {
    scene(&history(Game::Jungle, 2, 1))
}

fn watched(scene: &Scene, onlookers: &[Onlooker]) -> RgbImage {
    let crowd = Crowd { onlookers: onlookers.into(), ..scene.crowd.clone() };
    rendered(&Scene { crowd, ..scene.clone() })
}

fn people(count: usize) -> Vec<Onlooker> {
    let people = crowd(&history(Game::Jungle, 2, 1), count, 0).onlookers.into_iter();
    people.map(|person| Onlooker { bubble: None, points_at: None, ..person }).collect()
}

/// The middle of the name in each place beside the board. Even ones are on the left.
fn name_area(slot: i32) -> Rect {
    Rect::new(if slot % 2 == 0 { 32 } else { 828 }, 248 + slot / 2 * 136, 40, 10)
}

/// The places whose names differ between two pictures.
fn changed_places(one: &RgbImage, other: &RgbImage) -> Vec<i32> {
    let changed = differences(one, other);
    (0..10).filter(|&slot| count_in(&changed, name_area(slot)) > 50).collect()
}

fn saying(villager: &Onlooker, text: &str) -> Onlooker {
    Onlooker { bubble: Some(text.into()), ..villager.clone() }
}

#[test]
fn villagers_fill_the_places_that_people_leave_and_are_never_counted() {
    for (count, others) in [(0, 0), (3, 0), (4, 0), (9, 0), (10, 0), (11, 0), (5, 2), (9, 2)] {
        let mut scene = Scene { advantage: Some(0.9), ..quiet() };
        let empty = rendered(&scene);
        scene.crowd.others = others;
        let alone = watched(&scene, &people(count));
        let mixed = watched(&scene, &[people(count), villagers(false)].concat());
        let (taken, filled) = (changed_places(&empty, &alone), changed_places(&alone, &mixed));
        assert_eq!(taken.len(), (count + usize::from(others > 0)).min(10));
        assert!(filled.iter().all(|slot| !taken.contains(slot)), "{count} people");
        assert_eq!(filled.len(), (10 - taken.len()).min(7), "{count} people");
        assert_eq!(alone == mixed, taken.len() == 10);
    }
}

#[test]
fn a_villagers_name_is_pale_and_a_persons_is_dark() {
    for (game, high_contrast) in [(Game::BaiFang, false), (Game::Dalian, true)] {
        let mut scene = scene(&history(game, 2, 1));
        scene.display.high_contrast = high_contrast;
        let greys = |onlookers: &[Onlooker]| {
            let picture = watched(&scene, onlookers);
            let grey = |slot| {
                let area = name_area(slot);
                let pixels = (area.left..area.right)
                    .flat_map(|x| (area.top..area.bottom).map(move |y| (x as u32, y as u32)));
                pixels.map(|at| u32::from(picture[at].to_luma()[0])).sum::<u32>() / 400
            };
            changed_places(&rendered(&scene), &picture).into_iter().map(grey).collect::<Vec<_>>()
        };
        let (villagers, people) = (greys(&villagers(false)), greys(&people(10)));
        assert!(villagers.iter().min() > people.iter().max(), "{villagers:?} {people:?}");
    }
}

#[test]
fn villagers_drift_to_the_leader_as_the_lead_grows() {
    let on_the_left = |advantage| {
        let scene = Scene { advantage: Some(advantage), ..quiet() };
        let places = changed_places(&rendered(&scene), &watched(&scene, &villagers(true)));
        assert_eq!(places.len(), 7);
        places.iter().filter(|&slot| slot % 2 == 0).count()
    };
    assert_eq!([0.9, 0.3, 0.0, -0.3, -0.9].map(on_the_left), [5, 4, 4, 3, 2]);
}

#[test]
fn the_others_stay_put_when_a_villager_speaks() {
    let scene = Scene { advantage: Some(-0.6), ..quiet() };
    let silent = watched(&scene, &villagers(false));
    for speaker in 0..7 {
        let mut onlookers = villagers(false);
        onlookers.rotate_left(speaker);
        onlookers[0].bubble = Some("Look!".into());
        assert_eq!(changed_places(&silent, &watched(&scene, &onlookers)).len(), 1);
    }
}

#[test]
fn each_reaction_changes_much_of_every_villager_even_after_a_win() {
    let won = Scene { winner: Some(Seat::First), to_move: None, ..quiet() };
    for villager in villagers(false) {
        let reactions = [Reaction::Calm, Reaction::Gasp, Reaction::Cheer, Reaction::CoverEyes];
        let pictures =
            reactions.map(|reaction| watched(&won, &[Onlooker { reaction, ..villager.clone() }]));
        for (index, one) in pictures.iter().enumerate() {
            for other in &pictures[..index] {
                assert!(differences(one, other).len() > 1200, "{}", villager.name);
            }
        }
    }
}

#[test]
fn a_villager_who_plays_speaks_from_their_plate_and_takes_no_place() {
    let [bean, elder, pedlar, ..] = &villagers(false)[..] else { unreachable!() };
    let mut playing = quiet();
    playing.players.second = Player { name: pedlar.name.clone(), face: pedlar.face };
    let silent = rendered(&playing);
    assert!(watched(&playing, std::slice::from_ref(pedlar)) == silent);

    let plates = [0, 450].map(|left| Rect::new(left, BOARD.bottom + 14, 450, 100));
    let speaking = watched(&playing, &[saying(pedlar, "Ha!")]);
    let changed = differences(&silent, &speaking);
    assert!(count_in(&changed, plates[0]) == 0 && count_in(&changed, plates[1]) > 500);
    assert_eq!(changed_places(&silent, &speaking), [0; 0]);
    let corner = Rect::new(0, 0, BOARD.left, BOARD.top);
    let as_onlooker = watched(&quiet(), &[saying(pedlar, "Ha!")]);
    assert!(count_in(&differences(&speaking, &as_onlooker), corner) > 3000);

    let two = [saying(bean, "Why?"), saying(elder, "Look.")];
    let three = [&two[..], &[saying(pedlar, "Ha!")]].concat();
    let changed = differences(&watched(&playing, &two), &watched(&playing, &three));
    assert!(!changed.is_empty());
    assert_eq!(count_in(&changed, Rect { top: BOARD.bottom, ..PICTURE }), changed.len());
}

#[test]
fn a_finger_leaves_the_last_moves_arrow_and_capture_in_sight() {
    const BLUE: [u8; 3] = [0x14, 0x63, 0xe0];
    let mut captures = 0;
    for game in [Game::Jungle, Game::Leapers] {
        let (history, grid) = (history(game, 40, 3), Grid::new(game, DisplayOptions::default()));
        for (index, played) in history.played().iter().enumerate() {
            let Move::Step { from, to } = played.mv else { continue };
            if played.taken.is_none() && index > 3 {
                continue;
            }
            captures += usize::from(played.taken.is_some());
            let after = scene(&history.prefix(index + 1));
            let marked = rendered(&after);
            let marks =
                differences(&marked, &rendered(&Scene { last: Vec::new(), ..after.clone() }));
            // The ring round the piece is left out: a finger has to cross it.
            let is_blue = |at: &&Point| marked[(at.x as u32, at.y as u32)].0 == BLUE;
            let arrow: HashSet<_> = marks
                .iter()
                .filter(is_blue)
                .filter(|&&at| !grid.cell(to).grown(8).contains(at))
                .collect();
            for square in [from, to] {
                let speaker =
                    Onlooker { points_at: Some(square), ..saying(&villagers(false)[1], "Here") };
                let changed = differences(&marked, &watched(&after, &[speaker]));
                let hidden =
                    |mark: &dyn Fn(&Point) -> bool| changed.iter().filter(|at| mark(at)).count();
                assert!(
                    hidden(&|at| arrow.contains(at)) * 20 <= arrow.len(),
                    "{game:?} {} {square}",
                    played.mv
                );
                let all: HashSet<_> = marks.iter().collect();
                assert!(
                    hidden(&|at| all.contains(at)) * 5 <= all.len(),
                    "{game:?} {} {square}",
                    played.mv
                );
            }
        }
    }
    assert!(captures >= 2);
}
