use image::{Rgb, RgbImage};

use super::rendered;
use crate::picture::samples::{history, scenes};
use crate::picture::{Face, HIGHLIGHTS, Scene, highlights, replay};
use crate::rules::Game;

/// Calls `on_frame` with the whole screen after each frame.
fn decode_frames(gif: &[u8], mut on_frame: impl FnMut(&RgbImage, &gif::Frame)) {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(u32::from(frame.top)..) {
            for (&index, x) in row
                .iter()
                .zip(u32::from(frame.left)..)
                .filter(|&(&index, _)| Some(index) != frame.transparent)
            {
                screen.put_pixel(x, y, Rgb(palette[usize::from(index)]));
            }
        }
        on_frame(&screen, frame);
    }
}

#[test]
fn each_frame_is_the_board_after_its_move() {
    for game in [Game::BaiFang, Game::Leapers, Game::Dalian] {
        let history = history(game, 8, 1);
        let mut expected = scenes(&history, 5);
        decode_frames(&replay(scenes(&history, 5)), |screen, _| {
            assert!(*screen == rendered(&expected.next().unwrap()), "{game:?}")
        });
        assert!(expected.next().is_none());
    }
}

#[test]
fn new_remarks_and_the_end_are_held_longer() {
    let mut delays = Vec::new();
    decode_frames(&replay(scenes(&history(Game::Jungle, 5, 1), 5)), |_, frame| {
        delays.push(frame.delay)
    });
    assert_eq!(delays, [260, 90, 90, 260, 90, 500]);
}

#[test]
fn a_frame_holds_only_what_changed() {
    let first = scenes(&history(Game::Jungle, 0, 1), 0).next().unwrap();
    let recaptioned = Scene { caption: "Think".into(), ..first.clone() };
    let mut areas = Vec::new();
    decode_frames(&replay([first.clone(), first, recaptioned].into_iter()), |_, frame| {
        areas.push(frame.buffer.len())
    });
    assert!(matches!(areas[..], [900_000, 1, 2..10_000]), "{areas:?}");
}

#[test]
fn the_longest_game_with_a_crowd_that_never_repeats_fits_in_ten_mebibytes() {
    let boards: Vec<Scene> = scenes(&history(Game::Jungle, 30, 1), 12).collect();
    let scene = |moves: usize| {
        let mut scene = boards[moves % boards.len()].clone();
        for (onlooker, number) in scene.crowd.onlookers.iter_mut().zip(moves as u64 * 12..) {
            onlooker.face = Face::Villager(number);
        }
        scene
    };
    let gif = replay((0..1001).map(scene));
    assert!(gif.len() < 10 << 20, "{} bytes", gif.len());
    let (mut frames, last) = (0, rendered(&scene(1000)));
    decode_frames(&gif, |screen, frame| {
        frames += 1;
        assert_eq!(frame.delay == 500, *screen == last);
    });
    assert_eq!(frames, 1001, "no move is passed over");
}

#[test]
fn highlights_show_each_moment_before_and_after_and_end_within_twelve_seconds() {
    let boards: Vec<Scene> = scenes(&history(Game::Jungle, 9, 1), 2).collect();
    let all: Vec<_> = boards.chunks(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
    for count in 1..=HIGHLIGHTS + 1 {
        let gif = highlights(&all[..count]);
        let mut expected = boards[count.saturating_sub(HIGHLIGHTS) * 2..count * 2].iter();
        let mut delays = Vec::new();
        decode_frames(&gif, |screen, frame| {
            assert!(*screen == rendered(expected.next().unwrap()));
            delays.push(frame.delay);
        });
        assert!(expected.next().is_none());
        assert!(delays.iter().sum::<u16>() <= 1200, "{delays:?}");
        assert!(delays.chunks(2).all(|pair| matches!(pair, [40..=100, 250..=500])), "{delays:?}");
        assert_eq!(gif::Decoder::new(&gif[..]).unwrap().repeat(), gif::Repeat::Infinite);
    }
}
