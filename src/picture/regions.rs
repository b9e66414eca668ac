//! Where the squares and the cards in hand lie in a board picture.

use super::DisplayOptions;
use super::board::layout::{Grid, PICTURE};
use super::board::{cards_in_hand, sides_with_hands};
use crate::rules::{Animal, Side, Square, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Square(Square),
    Card(Side, Animal),
}

/// Each region in reading order, with its left, top, width and height as fractions of the picture.
pub fn regions(view: &View, display: DisplayOptions) -> Vec<(Region, [f32; 4])> {
    let grid = Grid::new(view.game(), display);
    let mut regions: Vec<_> =
        view.squares().map(|at| (Region::Square(at), grid.cell(at))).collect();
    for &side in sides_with_hands(view) {
        let cards = cards_in_hand(view, grid, side);
        regions.extend(cards.map(|(animal, _, rect)| (Region::Card(side, animal), rect)));
    }
    regions.sort_by_key(|(_, rect)| (rect.top, rect.left));
    let across = |pixels: i32| pixels as f32 / PICTURE.width() as f32;
    let down = |pixels: i32| pixels as f32 / PICTURE.height() as f32;
    let scaled = regions.into_iter().map(|(region, rect)| {
        (region, [across(rect.left), down(rect.top), across(rect.width()), down(rect.height())])
    });
    scaled.collect()
}
