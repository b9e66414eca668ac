//! Moves that could be played. Hints and the moves that onlookers want are solid violet, and a
//! mistake is broken black and white.

use super::Painter;
use super::layout::BOARD;
use crate::picture::SuggestedMove;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Point, at};
use crate::rules::{Move, Piece, Side};

const MAX_SUGGESTIONS: usize = 5;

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
            self.scene.suggestions.iter().filter(on_board).take(MAX_SUGGESTIONS).collect();
        let mut counts = Vec::new();
        // The most wanted is drawn last, over the others.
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
        let (centre, pitch) = (self.grid.centre(square), self.grid.pitch);
        // The question mark goes on a corner of the square, where it hides no piece.
        let mut corner = at(1, -1);
        match mv {
            Move::Step { from, .. } => {
                let (start, delta) = (self.grid.centre(from), centre - self.grid.centre(from));
                let rim = self.distance_to_rim(delta) - 16;
                let gaps =
                    (rim, if self.scene.view.piece_at(square).is_some() { rim } else { -14 });
                canvas.blit(&signs::dotted_arrow(delta, gaps), start);
                corner = at(if delta.x < 0 { -1 } else { 1 }, if delta.y > 0 { 1 } else { -1 });
            }
            Move::Place(_) => {
                let side = self.scene.view.to_move().unwrap_or(Side::White);
                self.pieces.draw_ghost(canvas, side, centre, self.grid.variation(square));
            }
            Move::Drop { side, animal, .. } => {
                let is_shared =
                    self.scene.suggestions.iter().any(|it| it.mv.target() == Some(square));
                let (offset, size) = if is_shared { (at(-42, -32), 48) } else { (at(0, 0), 64) };
                self.pieces.draw_small(canvas, Piece::Animal(side, animal), centre + offset, size);
            }
            Move::Remove(_) | Move::Flip(_) | Move::Pass => {}
        }
        if mv.origin().is_none() {
            canvas.blit(&signs::corners(pitch - at(18, 18)), centre);
        }
        // Half a small square's width is not enough to clear its piece.
        let (x, y) = ((pitch.x * 5 / 12).max(50), (pitch.y * 5 / 12).max(38));
        let sign = centre + at(corner.x * x, corner.y * y);
        let bounds = BOARD.grown(-28);
        let sign = at(sign.x.min(bounds.right), sign.y.max(bounds.top));
        canvas.blit(&signs::query(), sign);
    }

    /// Returns where to draw its count. Drops on the same square each take a `quarter` of it.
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
                let share = ((tail as f32 + 9.0) / x.hypot(y).max(1.0)).max(0.5);
                // A wide count would hide a short level arrow, so it hangs below.
                let below = if delta.y == 0 { at(delta.x.signum() * 14, 30) } else { at(0, 0) };
                return Some(start + at((x * share) as i32, (y * share) as i32) + below);
            }
            Move::Place(_) => {
                let side = suggestion.side.or(self.scene.view.to_move()).unwrap_or(Side::White);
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
