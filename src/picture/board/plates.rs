//! Each seat's name plate.

use super::Painter;
use super::formations::flag_colour;
use super::layout::{BOARD, PICTURE};
use crate::picture::art::{Theme, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Colour, Point, Rect, TextStyle, at};
use crate::rules::{Piece, Seat, Side};

pub const PLATE: Rect = Rect::new(8, BOARD.bottom + 12, 322, 106);

impl Painter<'_> {
    pub(super) fn plates(&self, canvas: &mut Canvas) {
        for seat in Seat::ALL {
            self.plate(canvas, seat);
        }
    }

    pub(super) fn side(&self, seat: Seat) -> Option<Side> {
        self.scene.seats.map(|seats| seats.side_of(seat))
    }

    fn plate(&self, canvas: &mut Canvas, seat: Seat) {
        let (scene, first) = (self.scene, seat == Seat::First);
        let area =
            if first { PLATE } else { PLATE.moved(PICTURE.right - PLATE.right - PLATE.left, 0) };
        let won = scene.winner == Some(seat);
        let (fill, edge, text_colour) =
            match (won, scene.to_move == Some(seat), scene.display.high_contrast) {
                (true, ..) => (YELLOW, RED, INK),
                (_, true, false) => (PAPER, ORANGE, INK),
                (_, true, true) => (WHITE, YELLOW, BLACK),
                (_, false, false) => (WOOD, WOOD_DARK, PAPER),
                (_, false, true) => (BLACK, CONCRETE, WHITE),
            };
        canvas.panel(area, 20, fill, edge, 5);

        // The player stands before this, so that dark hair shows on a dark plate.
        let window =
            Rect::new(if first { area.left + 9 } else { area.right - 95 }, area.top + 9, 86, 88);
        canvas.rounded_rect(window, 12, SKY);

        let text = Rect::new(
            if first { window.right + 7 } else { area.left + 11 },
            area.top,
            209,
            area.height(),
        );
        let side = self.side(seat);
        let has_second_row = side.is_some_and(|side| {
            self.status_row(canvas, side, at(text.left, text.bottom - 30), text_colour)
        });
        let name_anchor =
            at(text.left + 2, if has_second_row { text.top + 31 } else { text.centre().y });
        let style = TextStyle::new(35, text_colour).aligned(Align::Left);
        let name = style.fit_name(
            &scene.players[seat].name,
            text.right - name_anchor.x,
            if has_second_row { 1 } else { 2 },
        );
        name.draw(canvas, name_anchor);
    }

    /// Draws a side's stones, or its captures and formation progress. False if there are none.
    fn status_row(
        &self,
        canvas: &mut Canvas,
        side: Side,
        start: Point,
        text_colour: Colour,
    ) -> bool {
        let view = &self.scene.view;
        let (row, size, label) = match self.grid.theme {
            Theme::Concrete => return false,
            Theme::Earth => (
                vec![Piece::Stone(side); view.count(side) as usize],
                22,
                Some(view.count(side).to_string()),
            ),
            Theme::Print => {
                let taken =
                    self.scene.taken[side].iter().map(|&animal| Piece::Animal(!side, animal));
                (
                    taken.collect(),
                    48,
                    self.formations[side]
                        .as_ref()
                        .map(|it| format!("{}/{}", it.held, view.count(side))),
                )
            }
        };
        let mut left = start.x;
        if self.formations[side].is_some() {
            canvas.blit(&signs::flag(62, flag_colour(side)), start + at(11, 0));
            left += 26;
        }
        if let Some(label) = &label {
            let style = TextStyle::new(30, text_colour).aligned(Align::Left);
            style.draw(canvas, label, at(left + 2, start.y));
            left += style.width(label).max(34) + 8;
        }
        let (max_step, is_heaped) = match self.grid.theme {
            Theme::Earth => (12, true),
            Theme::Print | Theme::Concrete => (size + 1, false),
        };
        let step = ((start.x + 209 - left - size) / (row.len() as i32 - 1).max(1)).min(max_step);
        for (&piece, index) in row.iter().zip(0..row.len() as i32).rev() {
            // Stones are heaped two deep.
            let lift = if is_heaped { index % 2 * 19 - 10 } else { 0 };
            self.pieces.draw_small(
                canvas,
                piece,
                at(left + size / 2 + index * step, start.y - lift),
                size,
            );
        }
        label.is_some() || !row.is_empty()
    }
}
