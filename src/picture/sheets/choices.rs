//! Six games or six villagers to choose from, laid out as their buttons are.

use super::{Choice, Emblem, HEADER_HEIGHT, notice_board, paper_panel};
use crate::picture::art::pieces::{Pieces, mascot};
use crate::picture::art::signs;
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::encode::png;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Point, Rect, TextStyle, at};
use crate::picture::{DisplayOptions, Face};
use crate::rules::{Piece, Variant};

pub const CHOICES_IN_A_ROW: usize = 2;
const COLUMNS: i32 = CHOICES_IN_A_ROW as i32;
const CELL: Point = at(504, 270);
const MARGIN: i32 = 16;
const SIZE: Point = at(COLUMNS * CELL.x + 2 * MARGIN, HEADER_HEIGHT + 3 * CELL.y + MARGIN);
const EMBLEM_SIZE: i32 = 160;

pub fn choices(title: &str, choices: &[Choice; 6]) -> Vec<u8> {
    let mut canvas = notice_board(SIZE.x, SIZE.y, title, "");
    for (place, choice) in choices.iter().enumerate() {
        card(&mut canvas, choice, cell(place).grown(-6));
    }
    png(&canvas)
}

/// A card's left, top, width and height, in fractions of the picture.
pub fn choice_area(place: usize) -> [f32; 4] {
    let Rect { left, top, .. } = cell(place);
    [(left, SIZE.x), (top, SIZE.y), (CELL.x, SIZE.x), (CELL.y, SIZE.y)]
        .map(|(part, whole)| part as f32 / whole as f32)
}

fn cell(place: usize) -> Rect {
    let (column, row) = (place as i32 % COLUMNS, place as i32 / COLUMNS);
    Rect::new(MARGIN + column * CELL.x, HEADER_HEIGHT + row * CELL.y, CELL.x, CELL.y)
}

fn card(canvas: &mut Canvas, choice: &Choice, area: Rect) {
    if choice.is_marked {
        canvas.panel(area.grown(2), 16, YELLOW_PALE, RED, 6);
    } else {
        paper_panel(canvas, area);
    }
    let left = |size, colour| TextStyle::new(size, colour).aligned(Align::Left);
    left(44, INK).draw_fitted(
        canvas,
        &choice.name,
        area.top_left() + at(18, 42),
        area.width() - 36,
    );
    let window = Rect::new(area.left + 18, area.top + 80, EMBLEM_SIZE, EMBLEM_SIZE);
    emblem(canvas, choice.emblem, window);
    let (x, width) = (window.right + 16, area.right - window.right - 28);
    left(36, INK).fit(&choice.line, width, 2).draw(canvas, at(x, window.top + 50));
    left(34, RED_DARK).draw_fitted(canvas, &choice.note, at(x, window.bottom - 22), width);
}

fn emblem(canvas: &mut Canvas, emblem: Emblem, window: Rect) {
    match emblem {
        Emblem::Game(game) => {
            let pieces = Pieces::new(Variant::new(game), DisplayOptions::default());
            match mascot(game) {
                // One stone alone would not look like a game.
                Piece::Stone(side) => {
                    canvas.rounded_rect(window, 18, DUST);
                    for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                        let stone = Piece::Stone(if x == y { !side } else { side });
                        pieces.draw_small(canvas, stone, window.centre() + at(38 * x, 38 * y), 68);
                    }
                }
                piece => pieces.draw_small(canvas, piece, window.centre(), EMBLEM_SIZE),
            }
        }
        Emblem::Villager { level, is_beaten } => {
            portrait(canvas, Face::Level(level), Mood::Calm, window);
            if is_beaten {
                canvas.blit(&signs::cup(), at(window.right - 22, window.bottom - 26));
            }
        }
    }
}
