//! Draws suggested moves in solid violet, and a mistake in dotted black and white.

use super::Painter;
use super::layout::BOARD;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Point, Rect, at};
use crate::picture::{SUGGESTIONS_SHOWN, SuggestedMove};
use crate::rules::{Move, Piece, Side, Square};

impl Painter<'_> {
    pub(super) fn suggestions(&self, canvas: &mut Canvas) {
        let on_board = |suggestion: &&SuggestedMove| {
            suggestion
                .mv
                .origin()
                .into_iter()
                .chain(suggestion.mv.target())
                .all(|s| self.grid.contains(s))
        };
        let suggestions: Vec<&SuggestedMove> =
            self.scene.suggestions.iter().filter(on_board).take(SUGGESTIONS_SHOWN).collect();
        let mut counts = Vec::new();
        // Draw the most popular suggestion last, on top of the others.
        for (index, suggestion) in suggestions.iter().enumerate().rev() {
            let is_drop_there = |other: &&&SuggestedMove| {
                matches!(other.mv, Move::Drop { .. }) && other.mv.target() == suggestion.mv.target()
            };
            let drops_before = suggestions[..index].iter().filter(is_drop_there).count();
            let shared = suggestions.iter().filter(is_drop_there).count() > 1;
            let label =
                self.suggestion(canvas, suggestion, index == 0, shared.then_some(drops_before));
            counts.extend(label.zip(suggestion.count));
        }
        for (centre, count) in counts {
            signs::head_count(canvas, count, centre, VIOLET);
        }
        self.scene.mistake.into_iter().for_each(|mv| self.mistake(canvas, mv));
    }

    fn mistake(&self, canvas: &mut Canvas, mv: Move) {
        let on_board = mv.origin().into_iter().chain(mv.target()).all(|it| self.grid.contains(it));
        let Some(square) = mv.target().filter(|_| on_board) else { return };
        let centre = self.grid.centre(square);
        let is_shared = self.scene.suggestions.iter().any(|it| it.mv.target() == Some(square));
        let mut sign = self.free_corner(square, mv.origin());
        match mv {
            Move::Step { from, .. } => {
                let (start, delta) = (self.grid.centre(from), centre - self.grid.centre(from));
                let rim = self.distance_to_rim(delta);
                canvas.blit(&signs::dotted_arrow(delta, (rim - 22, 22.max(rim - 16))), start);
                if !is_shared && self.scene.view.piece_at(square).is_none() {
                    sign = centre + at(delta.x.signum() * 12, delta.y.signum() * 12);
                }
            }
            Move::Place(_) => {
                let side = self.scene.view.to_move().unwrap_or(Side::White);
                self.pieces.draw_ghost(canvas, side, centre, self.grid.variation(square));
            }
            Move::Drop { side, animal, .. } => {
                // If a suggestion shares the square, move this card opposite the sign.
                let aside = at((centre.x - sign.x) * 2 / 3, (centre.y - sign.y) * 2 / 3);
                let (offset, size) = if is_shared { (aside, 48) } else { (at(0, 0), 64) };
                self.pieces.draw_small(canvas, Piece::Animal(side, animal), centre + offset, size);
            }
            Move::Remove(_) | Move::Flip(_) | Move::Pass => {}
        }
        if mv.origin().is_none() {
            canvas.blit(&signs::corners(self.grid.pitch - at(18, 18)), centre);
        }
        canvas.blit(&signs::thumbs_down(), sign);
    }

    /// The corner of `square` with the fewest pieces round it, away from an arrow `from` elsewhere.
    fn free_corner(&self, square: Square, from: Option<Square>) -> Point {
        let (grid, view) = (self.grid, &self.scene.view);
        // On small squares the offset needs a minimum, so that the sign clears the piece.
        let (x, y) = ((grid.pitch.x * 5 / 12).max(48), (grid.pitch.y * 5 / 12).max(38));
        let corners =
            [at(x, -y), at(-x, -y), at(x, y), at(-x, y)].map(|it| grid.centre(square) + it);
        let crowding = |&corner: &Point| {
            let around = Rect::around(corner, grid.pitch.x * 2, grid.pitch.y * 2);
            let near = view.squares().filter(|&other| around.contains(grid.centre(other)));
            let cost =
                |it| usize::from(view.piece_at(it).is_some()) + usize::from(Some(it) == from);
            (!BOARD.grown(-28).contains(corner), near.map(cost).sum::<usize>())
        };
        corners.into_iter().min_by_key(crowding).unwrap_or(corners[0])
    }

    /// Returns where to draw the count. Drops on the same square each take a `quarter` of it.
    fn suggestion(
        &self,
        canvas: &mut Canvas,
        suggestion: &SuggestedMove,
        is_most_wanted: bool,
        quarter: Option<usize>,
    ) -> Option<Point> {
        let square = suggestion.mv.target()?;
        let centre = self.grid.centre(square);
        match suggestion.mv {
            Move::Step { from, .. } => {
                let (start, delta) = (self.grid.centre(from), centre - self.grid.centre(from));
                let tail = self.distance_to_rim(delta) - 8;
                // On small squares, extend the arrowhead so that the count does not cover it.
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
                let share = ((tail as f32 + 9.0) / x.hypot(y).max(1.0)).max(0.5);
                // Put the count below a horizontal arrow, which it would otherwise cover.
                let below = if delta.y == 0 { at(delta.x.signum() * 14, 30) } else { at(0, 0) };
                return Some(start + at((x * share) as i32, (y * share) as i32) + below);
            }
            Move::Place(_) => {
                let side = self.scene.view.to_move().unwrap_or(Side::White);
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
}
