//! The bottom of a board picture: each seat's name plate, the caption, and the seeds staked.

use super::Painter;
use super::formations::{flag_colour, formation_progress};
use super::layout::{BOARD, PICTURE};
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::art::{Theme, scenery, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Align, Canvas, Colour, Outline, Point, Rect, SpriteBuilder, TextStyle, at, cached,
};
use crate::rules::{BySeat, Piece, Seat, Side};

const PLATE: Rect = Rect::new(8, BOARD.bottom + 12, 322, 106);
const MIDDLE: Rect =
    Rect { left: PLATE.right + 16, right: PICTURE.right - PLATE.right - 16, ..PLATE };

impl Painter<'_> {
    pub(super) fn plates(&self, canvas: &mut Canvas) {
        for seat in Seat::ALL {
            self.plate(canvas, seat);
        }
        let stakes =
            self.scene.crowd.staked_seeds.filter(|stakes| stakes.first > 0 || stakes.second > 0);
        self.caption(
            canvas,
            if stakes.is_some() {
                Rect { bottom: MIDDLE.bottom - 38, top: MIDDLE.top - 4, ..MIDDLE }
            } else {
                MIDDLE.grown(-2)
            },
        );
        if let Some(stakes) = stakes {
            self.stakes_bar(canvas, stakes);
        }
    }

    pub(super) fn celebration(&self, canvas: &mut Canvas) {
        if self.scene.winner.is_some() && !self.scene.display.high_contrast {
            canvas.blit(&scenery::bunting(PICTURE.width()), at(0, 0));
        }
    }

    fn side(&self, seat: Seat) -> Option<Side> {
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

        let portrait_area =
            Rect::new(if first { area.left + 9 } else { area.right - 93 }, area.top + 9, 84, 88);
        portrait(
            canvas,
            scene.players[seat].face,
            if won { Mood::Delighted } else { Mood::Calm },
            portrait_area,
        );
        if won {
            canvas.blit(&signs::crown(110), portrait_area.centre() + at(0, -40));
        }

        let text = Rect::new(
            if first { portrait_area.right + 7 } else { area.left + 13 },
            area.top,
            209,
            area.height(),
        );
        let side = self.side(seat);
        let has_second_row = side.is_some_and(|side| {
            self.status_row(canvas, side, at(text.left, text.bottom - 30), text_colour)
        });
        if let Some(side) = side {
            let icon_centre = at(
                if first { portrait_area.left + 12 } else { portrait_area.right - 12 },
                portrait_area.bottom - 12,
            );
            canvas.panel(Rect::around(icon_centre, 52, 52), 26, PAPER, edge, 3);
            self.pieces.draw_side_icon(canvas, side, icon_centre, 38);
        }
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

    /// A side's stones, or its captures and formation progress. Returns whether anything was drawn.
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
                let taken = view.lost(!side).into_iter().map(|animal| Piece::Animal(!side, animal));
                (
                    taken.collect(),
                    48,
                    formation_progress(view, side)
                        .map(|(_, held)| format!("{held}/{}", view.count(side))),
                )
            }
        };
        let mut left = start.x;
        if !self.formation_squares[side].is_empty() {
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

    /// The caption, with an arrowhead towards the player to move or the winner.
    fn caption(&self, canvas: &mut Canvas, area: Rect) {
        let scene = self.scene;
        let (fill, text_colour) = match (scene.to_move, scene.display.high_contrast) {
            (None, false) => (RED, WHITE),
            (None, true) => (RED_DARK, WHITE),
            (Some(_), false) => (PAPER, INK),
            (Some(_), true) => (WHITE, BLACK),
        };
        let text = TextStyle::new(if area.height() > 90 { 34 } else { 30 }, text_colour).fit(
            &scene.caption,
            area.width() - 14,
            2,
        );
        if text.is_empty() {
            return;
        }
        canvas.rounded_rect(area, 16, fill);
        if let Some(seat) = scene.to_move.or(scene.winner) {
            let (x, outward) = if seat == Seat::First { (area.left, -1) } else { (area.right, 1) };
            let arrowhead = cached(outward, |outward| {
                let mut builder = SpriteBuilder::centred(60, 60);
                builder.fill(
                    &Outline::parse("M-2 -22 L25 0 -2 22 Z").stretched(outward as f32, 1.0),
                    INK,
                );
                builder.build()
            });
            canvas.blit_tinted(&arrowhead, at(x, area.centre().y), fill);
        }
        text.draw(canvas, area.centre());
    }

    /// A bar split in proportion to the stakes, with each seat's total at its own end.
    fn stakes_bar(&self, canvas: &mut Canvas, stakes: BySeat<u64>) {
        let bar = Rect { top: MIDDLE.bottom - 33, ..MIDDLE }.grown(1).moved(0, 1);
        let bar = Rect { left: bar.left - 8, right: bar.right + 8, ..bar };
        let inner = bar.grown(-2);
        let share = stakes.first as f64 / (stakes.first as f64 + stakes.second as f64);
        let split = inner.left + (f64::from(inner.width()) * share) as i32;
        canvas.rounded_rect(bar, 17, PAPER);
        for (seat, part) in [
            (Seat::First, Rect { right: split, ..inner }),
            (Seat::Second, Rect { left: split, ..inner }),
        ] {
            let colour = match (self.side(seat), self.grid.theme) {
                (Some(Side::White), Theme::Earth) => CLAY_BRIGHT,
                (Some(Side::White), Theme::Print | Theme::Concrete) => RED_PALE,
                (Some(Side::Black), Theme::Print) => YELLOW,
                (Some(Side::Black), Theme::Earth | Theme::Concrete) => LEAF_LIGHT,
                (None, _) => [BLUE_PALE, STRAW][seat as usize],
            };
            canvas.clipped(part, |canvas| canvas.rounded_rect(inner, 15, colour));
        }
        canvas.fill(
            Rect::new(split - 1, inner.top, 2, inner.height()).intersection(Rect {
                left: inner.left + 12,
                right: inner.right - 12,
                ..inner
            }),
            WHITE,
        );
        let (style, y) = (TextStyle::new(27, INK), bar.centre().y);
        style.aligned(Align::Left).draw(
            canvas,
            &signs::short_number(stakes.first),
            at(bar.left + 12, y),
        );
        style.aligned(Align::Right).draw(
            canvas,
            &signs::short_number(stakes.second),
            at(bar.right - 12, y),
        );
        for x in [-9, 9] {
            canvas.blit(&signs::seed(), at(split.clamp(bar.left + 96, bar.right - 96) + x, y));
        }
    }
}
