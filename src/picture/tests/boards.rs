use std::collections::HashSet;

use rand::SeedableRng;

use super::{ONE_OF_EACH_THEME, count_in, differences, rendered};
use crate::figure::Figure;
use crate::picture::art::Theme;
use crate::picture::board::layout::{BOARD, Grid, PICTURE};
use crate::picture::paint::{Rect, at, without_cache};
use crate::picture::samples::{crowd, history, in_every_script, live_scene, scene};
use crate::picture::*;
use crate::rules::{BySeat, Game, GameState, Move, Position, Seat, Side, Square, Variant};

fn onlooker(number: u64) -> Onlooker {
    let face = Face::Villager(number);
    Onlooker {
        name: "Mei".into(),
        face,
        bubble: None,
        cheer: None,
        points_at: None,
        reaction: Default::default(),
    }
}

fn watched(scene: &Scene, onlookers: Vec<Onlooker>) -> Scene {
    Scene { crowd: Crowd { onlookers, ..Crowd::default() }, ..scene.clone() }
}

fn from_text(game: Game, text: &str) -> Scene {
    scene(GameState::new(Position::parse(Variant::new(game), text).unwrap()).history())
}

#[test]
fn a_scene_gives_the_same_bytes_whatever_was_drawn_between_and_is_within_100_kb() {
    let busy =
        |game| [0, 5, 50].map(|people| live_scene(&history(game, 24, 1), people, people % 2));
    let scenes = Game::ALL.map(busy).concat();
    let first: Vec<_> = scenes.iter().map(board).collect();
    for (scene, bytes) in scenes.iter().zip(&first).rev() {
        assert!(board(scene) == *bytes);
        assert!(bytes.len() <= 100_000, "{} bytes", bytes.len());
    }
}

#[test]
fn a_board_is_the_same_with_and_without_the_sprite_cache() {
    for game in ONE_OF_EACH_THEME {
        let history = history(game, 12, 1);
        for (flipped, high_contrast) in [(false, false), (true, false), (true, true)] {
            let display = DisplayOptions { flipped, high_contrast, ..DisplayOptions::default() };
            let scene = Scene { display, ..live_scene(&history, 3, 0) };
            assert!(board(&scene) == without_cache(|| board(&scene)), "{game:?} {display:?}");
        }
    }
}

#[test]
fn fifty_onlookers_change_no_pixel_of_the_board() {
    assert!(BOARD.width() * 4 >= PICTURE.width() * 3);
    for game in Game::ALL {
        let history = history(game, 12, 2);
        let mut crowd = crowd(&history, 50, 0);
        for (index, onlooker) in crowd.onlookers.iter_mut().enumerate() {
            onlooker.cheer = (index % 3 > 0).then(|| "🔥".into());
            (onlooker.name, onlooker.bubble, onlooker.points_at) =
                ("W".repeat(99), Some("说".repeat(999)), None);
        }
        (crowd.others, crowd.staked_seeds) =
            (u32::MAX, Some(BySeat { first: u64::MAX, second: u64::MAX }));
        let changed = differences(
            &rendered(&scene(&history)),
            &rendered(&Scene { crowd, ..scene(&history) }),
        );
        assert!(changed.len() > 50_000);
        assert_eq!(count_in(&changed, BOARD), 0, "{game:?}");
    }
}

#[test]
fn a_finger_touches_its_square_and_covers_the_middle_of_no_piece() {
    for game in ONE_OF_EACH_THEME {
        let (quiet, grid) =
            (scene(&history(game, 20, 3)), Grid::new(game, DisplayOptions::default()));
        let pointing = |square| {
            rendered(&watched(
                &quiet,
                vec![Onlooker { bubble: Some("Here".into()), points_at: square, ..onlooker(1) }],
            ))
        };
        let before = pointing(None);
        for square in quiet.view.squares().step_by(2) {
            let changed = differences(&before, &pointing(Some(square)));
            assert!(count_in(&changed, grid.cell(square)) > 100, "{game:?} {square}");
            for other in quiet.view.squares().filter(|&other| quiet.view.piece_at(other).is_some())
            {
                let middle =
                    Rect::around(grid.centre(other), grid.pitch.x / 2, grid.pitch.y * 2 / 5);
                assert_eq!(
                    count_in(&changed, middle),
                    0,
                    "{game:?}: pointing at {square} hides {other}"
                );
            }
        }
    }
}

#[test]
fn an_onlooker_keeps_look_and_place_when_the_order_changes() {
    let quiet = scene(&history(Game::BaiFang, 3, 1));
    let (forward, backward) =
        ((0..7).map(onlooker).collect(), (0..7).rev().map(onlooker).collect());
    assert!(board(&watched(&quiet, forward)) == board(&watched(&quiet, backward)));
}

#[test]
fn faces_differ() {
    let faces = (1..=6)
        .map(Face::Level)
        .chain([Face::Village, Face::Elder])
        .chain(Figure::all().map(Face::Chosen))
        .chain((0..12).map(Face::Villager));
    let mut scene = scene(&history(Game::BaiFang, 0, 0));
    let mut pictures = HashSet::new();
    for face in faces {
        scene.players.first.face = face;
        assert!(pictures.insert(board(&scene)), "{face:?}");
    }
}

#[test]
fn different_words_never_give_the_same_picture() {
    let quiet = scene(&history(Game::Jungle, 2, 1));
    let texts = [
        "得救",
        "冇得救",
        "𪚥得救",
        "张",
        "张喆",
        "😂",
        "😂🔥",
        "👍",
        "👍🏽",
        "🇨🇳",
        "🇯🇵",
        "علي",
        "عمر",
        "สมชาย",
        "สมศรี",
        "राम",
        "रमा",
        "ᴀɴɴ",
        "Aleksandra",
        "Aleksandre",
        "欧阳娜娜的小号一二三",
        "欧阳娜娜的小号一二四",
    ];
    let mut pictures = HashSet::new();
    for text in texts {
        let mut seated = quiet.clone();
        seated.players.first.name = text.into();
        let speaking = |name: &str, bubble: &str| {
            let speaker =
                Onlooker { name: name.into(), bubble: Some(bubble.into()), ..onlooker(1) };
            watched(&quiet, vec![speaker])
        };
        for scene in [seated, speaking(text, "Hi"), speaking("Mei", text)] {
            assert!(pictures.insert(board(&scene)), "{text}");
        }
    }
}

#[test]
fn a_remark_of_only_emoji_is_drawn_large() {
    let quiet = scene(&history(Game::Jungle, 2, 1));
    let saying = |text: &str| {
        rendered(&watched(&quiet, vec![Onlooker { bubble: Some(text.into()), ..onlooker(1) }]))
    };
    let area = |one, other| differences(&saying(one), &saying(other)).len();
    assert!(area("🟥", "🟦") > 3 * area("a🟥", "a🟦"));
}

#[test]
fn a_tower_of_marks_or_a_chain_of_emoji_stays_in_its_bubble() {
    let quiet = scene(&history(Game::Jungle, 2, 1));
    let saying = |text: String| {
        rendered(&watched(&quiet, vec![Onlooker { bubble: Some(text), ..onlooker(1) }]))
    };
    let plain = saying("a".into());
    let tower = |letter: char, mark: &str| format!("{letter}{}", mark.repeat(499));
    for (text, room) in [
        (tower('a', "\u{30a}"), Rect::new(112, 26, 70, 62)),
        (tower('a', "\u{324}"), Rect::new(112, 26, 70, 62)),
        (tower('ก', "\u{e49}"), Rect::new(112, 26, 70, 62)),
        ("👨\u{200d}".repeat(250), Rect::new(112, 0, 590, BOARD.top)),
    ] {
        let changed = differences(&plain, &saying(text));
        assert!(!changed.is_empty());
        assert_eq!(count_in(&changed, room), changed.len());
    }
}

#[test]
fn everyone_who_spoke_or_cheered_shows_it() {
    let quiet = scene(&history(Game::BaiFang, 3, 1));
    let crowd = |speakers, cheering| {
        let onlooker = |number| Onlooker {
            bubble: (number < speakers).then(|| "Hi".into()),
            cheer: (number == cheering).then(|| "🔥".into()),
            ..onlooker(number)
        };
        board(&watched(&quiet, (0..20).map(onlooker).collect()))
    };
    // Two have bubbles, nine have slots, and the twelfth is in the group that counts the rest.
    let pictures = (0..=12).map(|speakers| crowd(speakers, 20));
    let pictures = pictures.chain((0..11).map(|cheering| crowd(3, cheering)));
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 24);
}

#[test]
fn a_crowd_in_any_script_is_within_100_kb() {
    for scene in in_every_script() {
        let bytes = board(&scene).len();
        assert!(bytes <= 100_000, "{bytes} bytes");
    }
}

#[test]
fn a_long_name_or_caption_stays_in_its_own_place() {
    let short = scene(&history(Game::Dalian, 4, 1));
    let (mut long_name, mut long_caption) = (short.clone(), short.clone());
    long_name.players.first.name = "W 龘".repeat(9000);
    long_caption.caption = "W".repeat(9000);
    for (long, place) in
        [(long_name, Rect::new(100, 835, 225, 96)), (long_caption, Rect::new(348, 832, 204, 102))]
    {
        let changed = differences(&rendered(&short), &rendered(&long));
        assert!(!changed.is_empty());
        assert_eq!(count_in(&changed, place), changed.len());
    }
}

#[test]
fn two_deals_that_look_alike_give_the_same_bytes() {
    let dealt = |rng_seed| {
        Position::deal(Variant::new(Game::Dalian), &mut rand::rngs::StdRng::seed_from_u64(rng_seed))
    };
    assert_ne!(dealt(1).to_string(), dealt(2).to_string());
    assert!(
        board(&scene(GameState::new(dealt(1)).history()))
            == board(&scene(GameState::new(dealt(2)).history()))
    );
}

#[test]
fn a_piece_is_drawn_on_its_square_from_either_side() {
    let (with, without) = (
        from_text(Game::Jungle, "l6/7/7/7/7/7/1E5/7/6L w"),
        from_text(Game::Jungle, "l6/7/7/7/7/7/7/7/6L w"),
    );
    for (flipped, middle) in [(false, at(279, 602)), (true, at(647, 314))] {
        let display = DisplayOptions { flipped, ..DisplayOptions::default() };
        let changed = differences(
            &rendered(&Scene { display, ..with.clone() }),
            &rendered(&Scene { display, ..without.clone() }),
        );
        assert!(count_in(&changed, BOARD) > 4000);
        assert_eq!(count_in(&changed, Rect::around(middle, 100, 84)), count_in(&changed, BOARD));
    }
}

#[test]
fn swapped_hands_change_places_with_their_regions_and_leave_the_grid_alone() {
    let plain = from_text(Game::Dalian, "*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p");
    let display = DisplayOptions { hands_swapped: true, ..plain.display };
    let changed = differences(&rendered(&plain), &rendered(&Scene { display, ..plain.clone() }));
    let in_hand = |side| count_in(&changed, Grid::new(Game::Dalian, display).hand(side).grown(2));
    assert!(!changed.is_empty());
    assert_eq!(in_hand(Side::White) + in_hand(Side::Black), changed.len());

    let lowest = |display| regions(&plain.view, display).pop().unwrap().0;
    assert!(matches!(lowest(plain.display), Region::Card(Side::White, _)));
    assert!(matches!(lowest(display), Region::Card(Side::Black, _)));
    let both = DisplayOptions { flipped: true, ..display };
    assert!(matches!(lowest(both), Region::Card(Side::White, _)));
}

#[test]
fn every_kind_of_move_shows_as_the_last_turn_as_a_suggestion_and_as_a_mistake() {
    let mut kinds = HashSet::new();
    for game in ONE_OF_EACH_THEME {
        let (history, grid) = (history(game, 40, 3), Grid::new(game, DisplayOptions::default()));
        for (index, played) in history.played().iter().enumerate() {
            if !kinds.insert((
                Theme::of(game),
                std::mem::discriminant(&played.mv),
                played.taken.is_some(),
            )) {
                continue;
            }
            let (before, after) =
                (scene(&history.prefix(index)), scene(&history.prefix(index + 1)));
            let suggested = Scene {
                suggestions: vec![SuggestedMove { mv: played.mv, count: None }],
                ..before.clone()
            };
            let mistaken = Scene { mistake: Some(played.mv), ..before.clone() };
            // The two marks differ in outline, so each covers pixels that the other leaves alone.
            let [better, worse] = [&suggested, &mistaken].map(|marked| {
                HashSet::<_>::from_iter(differences(&rendered(&before), &rendered(marked)))
            });
            assert!(better.symmetric_difference(&worse).count() > 1000, "{game:?} {}", played.mv);
            let unmarked = Scene { last: Vec::new(), ..after.clone() };
            for (plain, marked) in
                [(before.clone(), suggested), (before, mistaken), (unmarked, after)]
            {
                let changed = differences(&rendered(&plain), &rendered(&marked));
                assert!(
                    count_in(&changed, grid.cell(played.mv.target().unwrap())) > 200,
                    "{game:?} {}",
                    played.mv
                );
            }
        }
    }
    assert!(kinds.len() >= 9);
}

#[test]
fn squares_beyond_the_board_are_ignored() {
    let (plain, far) = (scene(&history(Game::Dalian, 2, 1)), Square::new(6, 8));
    let suggestions = vec![
        SuggestedMove { mv: Move::Flip(far), count: Some(1) },
        SuggestedMove { mv: Move::Pass, count: None },
    ];
    let marked =
        Scene { marks: vec![far], suggestions, mistake: Some(Move::Flip(far)), ..plain.clone() };
    assert!(board(&marked) == board(&plain));
}

#[test]
fn the_turn_the_winner_and_each_look_make_a_difference() {
    let plain = scene(&history(Game::Jungle, 0, 0));
    let display = |flipped, high_contrast, traditional| Scene {
        display: DisplayOptions { flipped, high_contrast, traditional, ..plain.display },
        ..plain.clone()
    };
    let state = |to_move, winner| Scene { to_move, winner, ..plain.clone() };
    let scenes = [
        display(false, false, false),
        display(true, false, false),
        display(false, true, false),
        display(false, false, true),
        state(Some(Seat::Second), None),
        state(None, None),
        state(None, Some(Seat::First)),
        state(None, Some(Seat::Second)),
    ];
    assert_eq!(scenes.iter().map(board).collect::<HashSet<_>>().len(), scenes.len());
}

#[test]
fn leapers_mark_the_formation_for_the_number_left() {
    let grid = Grid::new(Game::Leapers, DisplayOptions::default());
    let (one, three) = (
        from_text(Game::Leapers, "7/7/7/e6/7/7/E6/7/7 w"),
        from_text(Game::Leapers, "7/7/7/e6/7/7/E5L/6T/7 w"),
    );
    let changed = differences(&rendered(&one), &rendered(&three));
    let cells =
        one.view.squares().filter(|&square| count_in(&changed, grid.cell(square).grown(-8)) > 0);
    let mut names: Vec<String> = cells.map(|square| square.to_string()).collect();
    names.sort();
    assert_eq!(names, ["c9", "d8", "d9", "e9", "g2", "g3"]);
}
#[test]
fn a_formation_is_not_framed_round_an_enemy_piece() {
    let cell = Grid::new(Game::Leapers, DisplayOptions::default()).cell(Square::new(3, 8));
    let edge = |text| {
        rendered(&from_text(Game::Leapers, text))[(cell.centre().x as u32, cell.top as u32 - 2)]
    };
    // With one animal Red needs the den, and with three the traps.
    let unmarked = edge("7/7/7/e6/7/7/E5L/6T/7 w");
    assert_ne!(edge("7/7/7/e6/7/7/E6/7/7 w"), unmarked);
    assert_eq!(edge("3l3/7/7/7/7/7/E6/7/7 w"), unmarked);
}
