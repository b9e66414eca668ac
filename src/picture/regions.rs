//! Where the squares and the cards in hand lie in a board picture.

use super::DisplayOptions;
use super::board::layout::{BOARD, FINGER, Grid, PICTURE};
use super::board::{cards_in_hand, sides_with_hands};
use super::paint::Rect;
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
        let region = |(animal, _, card)| (Region::Card(side, animal), round_card(card, grid));
        regions.extend(cards.map(region));
    }
    regions.sort_by_key(|(_, rect)| (rect.top, rect.left));
    regions.into_iter().map(|(region, rect)| (region, in_fractions(rect))).collect()
}

/// The board with its coordinates and hands, in the same fractions.
pub fn board_area() -> [f32; 4] {
    in_fractions(BOARD)
}

/// A card is too low for a finger, so its region reaches from the squares outwards.
fn round_card(card: Rect, grid: Grid) -> Rect {
    let is_below = card.top > grid.area.top;
    let top = if is_below { grid.area.bottom } else { grid.area.top - FINGER };
    Rect::new(card.left, top, card.width(), FINGER)
}

fn in_fractions(rect: Rect) -> [f32; 4] {
    let across = |pixels: i32| pixels as f32 / PICTURE.width() as f32;
    let down = |pixels: i32| pixels as f32 / PICTURE.height() as f32;
    [across(rect.left), down(rect.top), across(rect.width()), down(rect.height())]
}
