//! The last turn, in blue, and the squares that a scene marks.

use std::sync::Arc;

use super::layout::BOARD;
use super::{Painter, sides_with_hands};
use crate::picture::art::{Theme, pieces, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Outline, Point, Sprite, SpriteBuilder, at, cached};
use crate::rules::{Move, Piece, Shape, ShapeKind, Side, Square};

impl Painter<'_> {
    /// Drawn under the pieces: the shapes that were made, and where the piece came from and went.
    pub(super) fn last_turn(&self, canvas: &mut Canvas) {
        let shapes: Vec<Shape> =
            self.scene.last.iter().flat_map(|played| played.shapes.iter().copied()).collect();
        for (width, colour) in
            [(30, if self.scene.display.high_contrast { BLACK } else { RED }), (20, YELLOW)]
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
                    let (corner, outward) = self.capture_badge(square, played.mv.origin());
                    self.pieces.draw_small(canvas, piece, corner, 68);
                    canvas
                        .blit(&signs::cross(72, RED), corner + at(outward.x * 28, outward.y * 26));
                }
            }
        }
    }

    /// Where a taken piece is drawn when its taker stands on `square`, and its direction from there.
    pub(super) fn capture_badge(&self, square: Square, from: Option<Square>) -> (Point, Point) {
        let outward = self.freest_corner(square, from);
        let reach = at(self.grid.pitch.x / 2 + 6, self.grid.pitch.y / 2 + 12);
        let corner = self.grid.centre(square) + at(outward.x * reach.x, outward.y * reach.y);
        (self.clamp_to_board(corner, 46), outward)
    }

    /// The corner of a square, as (±1, ±1), where a badge least covers other pieces, the
    /// coordinates and the arrow from the square `from`.
    fn freest_corner(&self, square: Square, from: Option<Square>) -> Point {
        let (grid, view) = (self.grid, &self.scene.view);
        let centre = grid.centre(square);
        let cost = |(x, y): (i32, i32)| {
            let there = centre + at(x * grid.pitch.x, y * grid.pitch.y);
            match view.squares().find(|&other| grid.centre(other) == there) {
                Some(other) if view.piece_at(other).is_some() => 3,
                Some(_) => 0,
                // A badge beyond this edge would completely cover a card in a hand.
                None if y != 0 && !sides_with_hands(view).is_empty() => 6,
                None => 2,
            }
        };
        let arrow = from.map_or(at(0, 0), |from| grid.centre(from) - centre);
        let crowding = |&Point { x, y }: &Point| {
            let neighbours: i32 = [(x, 0), (0, y), (x, y)].map(cost).iter().sum();
            neighbours + (arrow.x * x).signum().max(0) + (arrow.y * y).signum().max(0)
        };
        let corners = [at(-1, -1), at(1, -1), at(-1, 1), at(1, 1)];
        corners.into_iter().min_by_key(crowding).unwrap_or(corners[0])
    }

    pub(super) fn marks(&self, canvas: &mut Canvas) {
        let marks = self.scene.marks.iter().copied().chain(self.scene.view.opening_points());
        for square in marks.filter(|&square| self.grid.contains(square)) {
            if self.scene.view.piece_at(square).is_some() {
                self.ring(canvas, square, VIOLET, Some(VIOLET_PALE));
            } else {
                let radius = self.grid.pitch.y / 7 + 5;
                canvas.disc(self.grid.centre(square), radius + 4, WHITE);
                canvas.disc(self.grid.centre(square), radius, VIOLET);
            }
        }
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
    pub(super) fn distance_to_rim(&self, delta: Point) -> i32 {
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
