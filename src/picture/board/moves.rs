//! The last turn, in blue, and the squares that a scene marks.

use std::sync::Arc;

use super::Painter;
use super::layout::BOARD;
use crate::picture::Wish;
use crate::picture::art::{Theme, pieces, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Outline, Point, Sprite, SpriteBuilder, at, cached};
use crate::rules::{Move, Piece, Shape, ShapeKind, Side, Square};

const MAX_WISHES: usize = 5;

impl Painter<'_> {
    /// Drawn under the pieces: the shapes that were made, and where the piece came from and went.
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
                let (start, delta) =
                    (self.grid.centre(from), self.grid.centre(to) - self.grid.centre(from));
                let tail = match self.grid.theme {
                    Theme::Earth => -8,
                    Theme::Print | Theme::Concrete => -20,
                };
                canvas.blit(
                    &signs::arrow(delta, (tail, self.distance_to_rim(delta)), 14, BLUE),
                    start,
                );
            }
        }
    }

    /// The pieces that left the board in the last turn, crossed out where they stood.
    pub(super) fn captures(&self, canvas: &mut Canvas) {
        for played in &self.scene.last {
            let removed = if let Move::Remove(square) = played.mv {
                Some((square, played.piece))
            } else {
                None
            };
            let traded =
                played.mv.origin().filter(|_| played.traded).map(|square| (square, played.piece));
            for (square, piece) in played.taken.or(removed).into_iter().chain(traded) {
                let centre = self.grid.centre(square);
                if let Piece::Stone(side) = piece {
                    self.pieces.draw_ghost(canvas, side, centre, self.grid.variation(square));
                    canvas.blit(&signs::cross(100, RED), centre);
                } else if self.scene.view.piece_at(square).is_none() {
                    self.pieces.draw_small(canvas, piece, centre, 64);
                    canvas.blit(&signs::cross(60, RED), centre + at(26, 22));
                } else {
                    let corner =
                        self.clamp_to_board(self.grid.cell(square).top_left() + at(6, 0), 24);
                    self.pieces.draw_small(canvas, piece, corner, 42);
                    canvas.blit(&signs::cross(42, RED), corner + at(17, -10));
                }
            }
        }
    }

    pub(super) fn marks(&self, canvas: &mut Canvas) {
        for &square in self.scene.marks.iter().filter(|&&square| self.grid.contains(square)) {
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
            wish.mv.origin().into_iter().chain(wish.mv.target()).all(|s| self.grid.contains(s))
        };
        let wishes: Vec<&Wish> =
            self.scene.wishes.iter().filter(on_board).take(MAX_WISHES).collect();
        let mut counts = Vec::new();
        // The most wanted is drawn last, over the others.
        for (index, wish) in wishes.iter().enumerate().rev() {
            let is_drop_there = |other: &&&Wish| {
                matches!(other.mv, Move::Drop { .. }) && other.mv.target() == wish.mv.target()
            };
            let drops_before = wishes[..index].iter().filter(is_drop_there).count();
            let shared = wishes.iter().filter(is_drop_there).count() > 1;
            let label = self.wish(canvas, wish, index == 0, shared.then_some(drops_before));
            counts.extend(label.zip(wish.count));
        }
        for (centre, count) in counts {
            let size = match self.grid.theme {
                Theme::Print => 26,
                Theme::Earth | Theme::Concrete => 32,
            };
            signs::badge(canvas, &signs::short_number(count.into()), centre, size, VIOLET);
        }
    }

    /// Returns where to draw its count. Drops on the same square each take a `quarter` of it.
    fn wish(
        &self,
        canvas: &mut Canvas,
        wish: &Wish,
        is_most_wanted: bool,
        quarter: Option<usize>,
    ) -> Option<Point> {
        let square = wish.mv.target()?;
        let centre = self.grid.centre(square);
        match wish.mv {
            Move::Step { from, .. } => {
                let (start, delta) = (self.grid.centre(from), centre - self.grid.centre(from));
                let tail = self.distance_to_rim(delta) - 8;
                // Between small squares the head must overshoot, or the count would hide it.
                let head = if delta.x.abs().max(delta.y.abs()) < 100 { -16 } else { 4 };
                canvas.blit(
                    &signs::arrow(
                        delta,
                        (tail, head),
                        if is_most_wanted { 18 } else { 11 },
                        VIOLET,
                    ),
                    start,
                );
                let (x, y) = delta.to_f32();
                let share = (tail as f32 + 9.0) / x.hypot(y).max(1.0);
                return Some(start + at((x * share) as i32, (y * share) as i32));
            }
            Move::Place(_) => {
                let side = wish.side.or(self.scene.view.to_move()).unwrap_or(Side::White);
                self.pieces.draw_ghost(canvas, side, centre, self.grid.variation(square));
                self.ring(canvas, square, VIOLET, None);
            }
            Move::Remove(_) => canvas.blit(&signs::cross(100, VIOLET), centre),
            Move::Flip(_) => canvas.blit(&signs::flip_arrow(VIOLET), centre),
            Move::Drop { side, animal, .. } => {
                let anchor = centre
                    + quarter.map_or(at(0, 0), |n| {
                        [at(-38, -27), at(26, -27), at(-38, 27), at(26, 27)][n % 4]
                    });
                self.ring(canvas, square, VIOLET, None);
                self.pieces.draw_small(
                    canvas,
                    Piece::Animal(side, animal),
                    anchor,
                    if quarter.is_some() { 42 } else { 64 },
                );
                return Some(anchor + if quarter.is_some() { at(28, 8) } else { at(38, 28) });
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
        let ring = cached((self.grid.theme, side, colour, fill), |(theme, side, colour, fill)| {
            let rim = pieces::rim(theme, side, 4.5);
            let mut builder = SpriteBuilder::around(&rim, 8);
            builder.stroke(&rim, 11.0, WHITE);
            fill.into_iter().for_each(|fill| builder.fill(&rim, fill));
            builder.stroke(&rim, 6.5, colour);
            builder.build()
        });
        canvas.blit(&ring, self.grid.centre(square));
    }

    fn shape(&self, canvas: &mut Canvas, shape: Shape, width: i32, colour: Colour) {
        let points: Vec<Point> = shape.squares().map(|square| self.grid.centre(square)).collect();
        for (index, &from) in points.iter().enumerate() {
            canvas.disc(from, 40 + width / 2, colour);
            for delta in points[index + 1..].iter().map(|&to| to - from) {
                let adjacent = delta.x.abs().max(delta.y.abs()) == self.grid.pitch.x;
                if adjacent && (shape.kind() != ShapeKind::Square || delta.x == 0 || delta.y == 0) {
                    canvas.blit_tinted(&thick_line(delta, width), from, colour);
                }
            }
        }
    }

    /// The distance from a piece's centre to its rim, in the direction of `delta`.
    fn distance_to_rim(&self, delta: Point) -> i32 {
        let ((x, y), (width, height)) = (delta.to_f32(), self.grid.pitch.to_f32());
        (0.47 * x.hypot(y) / (x.abs() / width).max(y.abs() / height).max(0.01)) as i32
    }

    fn clamp_to_board(&self, point: Point, margin: i32) -> Point {
        let bounds = BOARD.grown(-margin);
        at(point.x.clamp(bounds.left, bounds.right), point.y.clamp(bounds.top, bounds.bottom))
    }
}

fn thick_line(delta: Point, width: i32) -> Arc<Sprite> {
    cached((delta, width), |(delta, width)| {
        let line = Outline::line((0.0, 0.0), delta.to_f32());
        let mut builder = SpriteBuilder::around(&line, width);
        builder.stroke(&line, width as f32, INK);
        builder.build()
    })
}
