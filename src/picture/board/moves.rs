//! Moves shown on the board: the last turn in blue, and what might come next in violet.

use std::sync::Arc;

use super::Painter;
use super::layout::BOARD;
use crate::picture::Wish;
use crate::picture::art::{Setting, pieces, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Easel, Outline, Point, Sprite, at, cached};
use crate::rules::{Move, Piece, Shape, ShapeKind, Side, Square};

const MOST_WISHES: usize = 5;

impl Painter<'_> {
    /// What lies under the pieces: shapes that were made, and where the mover came from and went.
    pub(super) fn last_turn(&self, canvas: &mut Canvas) {
        let shapes: Vec<Shape> =
            self.scene.last.iter().flat_map(|played| played.shapes.iter().copied()).collect();
        for (width, colour) in
            [(30, if self.scene.look.high_contrast { BLACK } else { RED }), (20, YELLOW)]
        {
            shapes.iter().for_each(|&shape| self.shape(canvas, shape, width, colour));
        }
        for played in &self.scene.last {
            if let Some(square) =
                played.mv.target().filter(|&square| self.scene.view.piece_at(square).is_some())
            {
                let in_shape =
                    shapes.iter().any(|shape| shape.squares().any(|other| other == square));
                self.ring(canvas, square, BLUE, (!in_shape).then_some(BLUE_PALE));
            }
            if let Move::Step { from, to } = played.mv {
                let (start, reach) =
                    (self.grid.centre(from), self.grid.centre(to) - self.grid.centre(from));
                let tail = match self.grid.setting {
                    Setting::Earth => -8,
                    Setting::Print | Setting::Concrete => -20,
                };
                canvas.stamp(&signs::arrow(reach, (tail, self.to_rim(reach)), 14, BLUE), start);
            }
        }
    }

    /// What left the board in the last turn, struck out where it stood.
    pub(super) fn losses(&self, canvas: &mut Canvas) {
        for played in &self.scene.last {
            let lifted = if let Move::Remove(square) = played.mv {
                Some((square, played.piece))
            } else {
                None
            };
            let traded =
                played.mv.origin().filter(|_| played.traded).map(|square| (square, played.piece));
            for (square, piece) in played.taken.or(lifted).into_iter().chain(traded) {
                let centre = self.grid.centre(square);
                if let Piece::Stone(side) = piece {
                    self.pieces.ghost(canvas, side, centre, self.grid.number(square));
                    canvas.stamp(&signs::cross(100, RED), centre);
                } else if self.scene.view.piece_at(square).is_none() {
                    self.pieces.token(canvas, piece, centre, 64);
                    canvas.stamp(&signs::cross(60, RED), centre + at(26, 22));
                } else {
                    let corner = self.on_board(self.grid.cell(square).corner() + at(6, 0), 24);
                    self.pieces.token(canvas, piece, corner, 42);
                    canvas.stamp(&signs::cross(42, RED), corner + at(17, -10));
                }
            }
        }
    }

    pub(super) fn marks(&self, canvas: &mut Canvas) {
        for &square in self.scene.marks.iter().filter(|&&square| self.grid.holds(square)) {
            if self.scene.view.piece_at(square).is_some() {
                self.ring(canvas, square, VIOLET, Some(VIOLET_PALE));
            } else {
                let radius = self.grid.pitch.y / 7 + 5;
                canvas.disc(self.grid.centre(square), radius + 4, WHITE);
                canvas.disc(self.grid.centre(square), radius, VIOLET);
            }
        }
    }

    pub(super) fn wishes(&self, canvas: &mut Canvas) {
        let on_board = |wish: &&Wish| {
            wish.mv.origin().into_iter().chain(wish.mv.target()).all(|s| self.grid.holds(s))
        };
        let wishes: Vec<&Wish> =
            self.scene.wishes.iter().filter(on_board).take(MOST_WISHES).collect();
        let mut counts = Vec::new();
        // The most wanted is drawn last, over the others.
        for (place, wish) in wishes.iter().enumerate().rev() {
            let is_drop_there = |other: &&&Wish| {
                matches!(other.mv, Move::Drop { .. }) && other.mv.target() == wish.mv.target()
            };
            let drops_before = wishes[..place].iter().filter(is_drop_there).count();
            let shared = wishes.iter().filter(is_drop_there).count() > 1;
            let label = self.wish(canvas, wish, place == 0, shared.then_some(drops_before));
            counts.extend(label.zip(wish.count));
        }
        for (centre, count) in counts {
            let size = match self.grid.setting {
                Setting::Print => 26,
                Setting::Earth | Setting::Concrete => 32,
            };
            signs::badge(canvas, &signs::short_number(count.into()), centre, size, VIOLET);
        }
    }

    /// Returns where its count belongs. Drops that share a square take a `quarter` of it each.
    fn wish(
        &self,
        canvas: &mut Canvas,
        wish: &Wish,
        foremost: bool,
        quarter: Option<usize>,
    ) -> Option<Point> {
        let square = wish.mv.target()?;
        let centre = self.grid.centre(square);
        match wish.mv {
            Move::Step { from, .. } => {
                let (start, reach) = (self.grid.centre(from), centre - self.grid.centre(from));
                let tail = self.to_rim(reach) - 8;
                // Between small squares the head must overshoot, or the count would hide it.
                let head = if reach.x.abs().max(reach.y.abs()) < 100 { -16 } else { 4 };
                canvas.stamp(
                    &signs::arrow(reach, (tail, head), if foremost { 18 } else { 11 }, VIOLET),
                    start,
                );
                let (x, y) = reach.exact();
                let share = (tail as f32 + 9.0) / x.hypot(y).max(1.0);
                return Some(start + at((x * share) as i32, (y * share) as i32));
            }
            Move::Place(_) => {
                let side = wish.side.or(self.scene.view.to_move()).unwrap_or(Side::White);
                self.pieces.ghost(canvas, side, centre, self.grid.number(square));
                self.ring(canvas, square, VIOLET, None);
            }
            Move::Remove(_) => canvas.stamp(&signs::cross(100, VIOLET), centre),
            Move::Flip(_) => canvas.stamp(&signs::turn_over(VIOLET), centre),
            Move::Drop { side, animal, .. } => {
                let spot = centre
                    + quarter.map_or(at(0, 0), |n| {
                        [at(-38, -27), at(26, -27), at(-38, 27), at(26, 27)][n % 4]
                    });
                self.ring(canvas, square, VIOLET, None);
                self.pieces.token(
                    canvas,
                    Piece::Animal(side, animal),
                    spot,
                    if quarter.is_some() { 42 } else { 64 },
                );
                return Some(spot + if quarter.is_some() { at(28, 8) } else { at(38, 28) });
            }
            Move::Pass => return None,
        }
        Some(centre + at(38, 34))
    }

    /// A ring that fits the piece on a square.
    pub(super) fn ring(
        &self,
        canvas: &mut Canvas,
        square: Square,
        colour: Colour,
        fill: Option<Colour>,
    ) {
        let side = self
            .scene
            .view
            .piece_at(square)
            .map_or(Side::White, |piece| piece.side().unwrap_or(Side::Black));
        let ring =
            cached((self.grid.setting, side, colour, fill), |(setting, side, colour, fill)| {
                let rim = pieces::rim(setting, side, 4.5);
                let mut easel = Easel::fitting(&rim, 8);
                easel.stroke(&rim, 11.0, WHITE);
                fill.into_iter().for_each(|fill| easel.fill(&rim, fill));
                easel.stroke(&rim, 6.5, colour);
                easel.finish()
            });
        canvas.stamp(&ring, self.grid.centre(square));
    }

    fn shape(&self, canvas: &mut Canvas, shape: Shape, width: i32, colour: Colour) {
        let points: Vec<Point> = shape.squares().map(|square| self.grid.centre(square)).collect();
        for (index, &from) in points.iter().enumerate() {
            canvas.disc(from, 40 + width / 2, colour);
            for reach in points[index + 1..].iter().map(|&to| to - from) {
                let adjacent = reach.x.abs().max(reach.y.abs()) == self.grid.pitch.x;
                if adjacent && (shape.kind() != ShapeKind::Square || reach.x == 0 || reach.y == 0) {
                    canvas.stencil(&band(reach, width), from, colour);
                }
            }
        }
    }

    /// How far it is from the middle of a piece to its rim, in the direction of `reach`.
    fn to_rim(&self, reach: Point) -> i32 {
        let ((x, y), (width, height)) = (reach.exact(), self.grid.pitch.exact());
        (0.47 * x.hypot(y) / (x.abs() / width).max(y.abs() / height).max(0.01)) as i32
    }

    fn on_board(&self, point: Point, margin: i32) -> Point {
        let room = BOARD.grown(-margin);
        at(point.x.clamp(room.left, room.right), point.y.clamp(room.top, room.bottom))
    }
}

fn band(reach: Point, width: i32) -> Arc<Sprite> {
    cached((reach, width), |(reach, width)| {
        let line = Outline::line((0.0, 0.0), reach.exact());
        let mut easel = Easel::fitting(&line, width);
        easel.stroke(&line, width as f32, INK);
        easel.finish()
    })
}
