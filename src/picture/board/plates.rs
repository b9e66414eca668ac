//! The bottom of a board picture: a plate for each seat, the caption between them, and the crowd's lean.

use super::Painter;
use super::layout::{BOARD, PICTURE};
use super::position::{flag_colour, goal};
use crate::picture::art::villagers::{Mood, portrait};
use crate::picture::art::{Setting, scenery, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Area, Canvas, Colour, Easel, Outline, Point, Type, at, cached};
use crate::rules::{BySeat, Piece, Seat, Side};

const PLATE: Area = Area::new(8, BOARD.bottom + 12, 322, 106);
const MIDDLE: Area =
    Area { left: PLATE.right + 16, right: PICTURE.right - PLATE.right - 16, ..PLATE };

impl Painter<'_> {
    pub(super) fn plates(&self, canvas: &mut Canvas) {
        for seat in Seat::ALL {
            self.plate(canvas, seat);
        }
        let lean = self.scene.crowd.lean.filter(|lean| lean.first > 0 || lean.second > 0);
        self.caption(
            canvas,
            if lean.is_some() {
                Area { bottom: MIDDLE.bottom - 38, top: MIDDLE.top - 4, ..MIDDLE }
            } else {
                MIDDLE.grown(-2)
            },
        );
        if let Some(lean) = lean {
            self.lean(canvas, lean);
        }
    }

    pub(super) fn celebration(&self, canvas: &mut Canvas) {
        if self.scene.winner.is_some() && !self.scene.look.high_contrast {
            canvas.stamp(&scenery::bunting(PICTURE.width()), at(0, 0));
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
        let (fill, edge, letters) =
            match (won, scene.to_move == Some(seat), scene.look.high_contrast) {
                (true, ..) => (YELLOW, RED, INK),
                (_, true, false) => (PAPER, ORANGE, INK),
                (_, true, true) => (WHITE, YELLOW, BLACK),
                (_, false, false) => (WOOD, WOOD_DARK, PAPER),
                (_, false, true) => (BLACK, CONCRETE, WHITE),
            };
        canvas.panel(area, 20, fill, edge, 5);

        let window =
            Area::new(if first { area.left + 9 } else { area.right - 93 }, area.top + 9, 84, 88);
        portrait(
            canvas,
            scene.players[seat].face,
            if won { Mood::Delighted } else { Mood::Calm },
            window,
        );
        if won {
            canvas.stamp(&signs::crown(110), window.centre() + at(0, -40));
        }

        let text = Area::new(
            if first { window.right + 7 } else { area.left + 13 },
            area.top,
            209,
            area.height(),
        );
        let side = self.side(seat);
        let has_second_row = side.is_some_and(|side| {
            self.belongings(canvas, side, at(text.left, text.bottom - 30), letters)
        });
        if let Some(side) = side {
            let spot =
                at(if first { window.left + 12 } else { window.right - 12 }, window.bottom - 12);
            canvas.panel(Area::around(spot, 52, 52), 26, PAPER, edge, 3);
            self.pieces.emblem(canvas, side, spot, 38);
        }
        let pen = at(text.left + 2, if has_second_row { text.top + 31 } else { text.centre().y });
        let letters = Type::new(35, letters).aligned(Align::Left);
        let name = letters.fit_name(
            &scene.players[seat].name,
            text.right - pen.x,
            if has_second_row { 1 } else { 2 },
        );
        name.draw(canvas, pen);
    }

    /// A side's stones, or the animals that it has taken and its way to a formation. False if there is nothing to show.
    fn belongings(&self, canvas: &mut Canvas, side: Side, start: Point, letters: Colour) -> bool {
        let view = &self.scene.view;
        let (row, size, figure) = match self.grid.setting {
            Setting::Concrete => return false,
            Setting::Earth => (
                vec![Piece::Stone(side); view.count(side) as usize],
                22,
                Some(view.count(side).to_string()),
            ),
            Setting::Print => {
                let taken = view.lost(!side).into_iter().map(|animal| Piece::Animal(!side, animal));
                (
                    taken.collect(),
                    42,
                    goal(view, side).map(|(_, held)| format!("{held}/{}", view.count(side))),
                )
            }
        };
        let mut left = start.x;
        if !self.goals[side].is_empty() {
            canvas.stamp(&signs::flag(62, flag_colour(side)), start + at(11, 0));
            left += 26;
        }
        if let Some(figure) = &figure {
            let digits = Type::new(30, letters).aligned(Align::Left);
            digits.draw(canvas, figure, at(left + 2, start.y));
            left += digits.width(figure).max(34) + 8;
        }
        let (max_step, is_heaped) = match self.grid.setting {
            Setting::Earth => (12, true),
            Setting::Print | Setting::Concrete => (size + 1, false),
        };
        let step = ((start.x + 209 - left - size) / (row.len() as i32 - 1).max(1)).min(max_step);
        for (&piece, place) in row.iter().zip(0..row.len() as i32).rev() {
            // Stones are heaped two deep.
            let lift = if is_heaped { place % 2 * 19 - 10 } else { 0 };
            self.pieces.token(
                canvas,
                piece,
                at(left + size / 2 + place * step, start.y - lift),
                size,
            );
        }
        figure.is_some() || !row.is_empty()
    }

    /// A sign that points at the mover, or at the winner.
    fn caption(&self, canvas: &mut Canvas, area: Area) {
        let scene = self.scene;
        let (fill, letters) = match (scene.to_move, scene.look.high_contrast) {
            (None, false) => (RED, WHITE),
            (None, true) => (RED_DARK, WHITE),
            (Some(_), false) => (PAPER, INK),
            (Some(_), true) => (WHITE, BLACK),
        };
        let text = Type::new(if area.height() > 90 { 34 } else { 30 }, letters).fit(
            &scene.caption,
            area.width() - 14,
            2,
        );
        if text.is_empty() {
            return;
        }
        canvas.rounded(area, 16, fill);
        if let Some(seat) = scene.to_move.or(scene.winner) {
            let (x, outward) = if seat == Seat::First { (area.left, -1) } else { (area.right, 1) };
            let point = cached(outward, |outward| {
                let mut easel = Easel::centred(60, 60);
                easel.fill(
                    &Outline::path("M-2 -22 L25 0 -2 22 Z").stretched(outward as f32, 1.0),
                    INK,
                );
                easel.finish()
            });
            canvas.stencil(&point, at(x, area.centre().y), fill);
        }
        text.draw(canvas, area.centre());
    }

    /// A bar that is parted where the stakes are, with each seat's seeds at its own end.
    fn lean(&self, canvas: &mut Canvas, lean: BySeat<u64>) {
        let bar = Area { top: MIDDLE.bottom - 33, ..MIDDLE }.grown(1).moved(0, 1);
        let bar = Area { left: bar.left - 8, right: bar.right + 8, ..bar };
        let inner = bar.grown(-2);
        let share = lean.first as f64 / (lean.first as f64 + lean.second as f64);
        let parting = inner.left + (f64::from(inner.width()) * share) as i32;
        canvas.rounded(bar, 17, PAPER);
        for (seat, part) in [
            (Seat::First, Area { right: parting, ..inner }),
            (Seat::Second, Area { left: parting, ..inner }),
        ] {
            let colour = match (self.side(seat), self.grid.setting) {
                (Some(Side::White), Setting::Earth) => CLAY_BRIGHT,
                (Some(Side::White), Setting::Print | Setting::Concrete) => RED_PALE,
                (Some(Side::Black), Setting::Print) => YELLOW,
                (Some(Side::Black), Setting::Earth | Setting::Concrete) => LEAF_LIGHT,
                (None, _) => [BLUE_PALE, STRAW][seat as usize],
            };
            canvas.clipped(part, |canvas| canvas.rounded(inner, 15, colour));
        }
        canvas.fill(
            Area::new(parting - 1, inner.top, 2, inner.height()).within(Area {
                left: inner.left + 12,
                right: inner.right - 12,
                ..inner
            }),
            WHITE,
        );
        let (digits, y) = (Type::new(27, INK), bar.centre().y);
        digits.aligned(Align::Left).draw(
            canvas,
            &signs::short_number(lean.first),
            at(bar.left + 12, y),
        );
        digits.aligned(Align::Right).draw(
            canvas,
            &signs::short_number(lean.second),
            at(bar.right - 12, y),
        );
        for x in [-9, 9] {
            canvas.stamp(&signs::seed(), at(parting.clamp(bar.left + 96, bar.right - 96) + x, y));
        }
    }
}
