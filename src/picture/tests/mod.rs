//! Pictures are tested as a viewer gets them: encoded, then decoded.

mod boards;
mod replays;
mod rope;
mod sheets;
mod villagers;

use image::RgbImage;

use super::paint::{Point, Rect, at};
use super::{Scene, board};
use crate::rules::Game;

const ONE_OF_EACH_THEME: [Game; 3] = [Game::BaiFang, Game::Jungle, Game::Dalian];

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn rendered(scene: &Scene) -> RgbImage {
    decoded(&board(scene))
}

fn differences(one: &RgbImage, other: &RgbImage) -> Vec<Point> {
    assert_eq!(one.dimensions(), other.dimensions());
    let pixels = one.enumerate_pixels().zip(other.pixels());
    pixels
        .filter(|((_, _, one), other)| one != other)
        .map(|((x, y, _), _)| at(x as i32, y as i32))
        .collect()
}

fn count_in(points: &[Point], area: Rect) -> usize {
    points.iter().filter(|&&point| area.contains(point)).count()
}
