//! The figures that a person can choose from, each with its number.

use super::{HEADER_HEIGHT, notice_board, paper_panel};
use crate::figure::Figure;
use crate::picture::Face;
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, villager};
use crate::picture::encode::png;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Point, Rect, at};

/// Matches the five buttons in a Discord row, so the picture and the buttons line up.
const COLUMNS: i32 = 5;
const CELL: Point = at(172, 166);
const MARGIN: i32 = 20;

/// Draws the figures. The last cell shows `unchosen`, the face used when no figure is chosen.
pub fn figures(title: &str, chosen: Option<Figure>, unchosen: Face) -> Vec<u8> {
    let rows = i32::from(Figure::COUNT) / COLUMNS + 1;
    let (width, height) = (COLUMNS * CELL.x + 2 * MARGIN, HEADER_HEIGHT + rows * CELL.y + MARGIN);
    let mut canvas = notice_board(width, height, title, "");
    for (figure, place) in Figure::all().map(Some).chain([None]).zip(0..) {
        let corner =
            at(MARGIN + place % COLUMNS * CELL.x, HEADER_HEIGHT + place / COLUMNS * CELL.y);
        let card = Rect::new(corner.x, corner.y, CELL.x, CELL.y).grown(-4);
        let (mood, colour) = if figure == chosen {
            canvas.panel(card.grown(2), 16, YELLOW_PALE, RED, 6);
            (Mood::Delighted, RED)
        } else {
            paper_panel(&mut canvas, card);
            (Mood::Calm, WOOD_DARK)
        };
        let face = figure.map_or(unchosen, Face::Chosen);
        villager(&mut canvas, face, mood, card.centre() + at(16, -22), 135);
        let number = figure.map_or("?".to_owned(), |figure| figure.to_string());
        signs::badge(&mut canvas, &number, at(card.left + 34, card.bottom - 32), 34, colour);
    }
    png(&canvas)
}
