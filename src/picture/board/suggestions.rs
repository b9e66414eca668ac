//! Suggested moves, in violet: hints, and the moves that onlookers want.

use super::Painter;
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
