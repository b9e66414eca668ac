//! The fingers with which speakers point at squares.

use super::Painter;
use super::layout::BOARD;
use super::speech::SPEAKER_COLOURS;
use crate::picture::art::{Theme, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Point, Rect, at};
use crate::rules::{Move, Square};

impl Painter<'_> {
    /// Drawn under the last turn: a ring on the square pointed at, and a dotted line that runs to it
    /// from the speaker along the gaps between the squares.
    pub(super) fn finger_trails(&self, canvas: &mut Canvas) {
        for (speaker_index, square) in self.pointers() {
            let colour = SPEAKER_COLOURS[speaker_index];
            let (cuff, _) = self.finger_position(square, speaker_index);
            let start = at(
                if speaker_index == 0 { BOARD.left - 8 } else { BOARD.right + 8 },
                BOARD.top - 3,
            );
            if !self.scene.last.iter().any(|played| played.mv.target() == Some(square)) {
                self.ring(canvas, square, colour, None);
            }
            let path = [start, at(cuff.x, start.y), cuff];
            for (radius, colour) in [(6, WHITE), (4, colour)] {
                for leg in path.windows(2) {
                    let delta = leg[1] - leg[0];
                    let dots = ((delta.x.abs() + delta.y.abs()) / 14).max(1);
                    for dot in 0..dots {
                        canvas.disc(
                            leg[0] + at(delta.x * dot / dots, delta.y * dot / dots),
                            radius,
                            colour,
                        );
                    }
                }
            }
        }
    }

    pub(super) fn fingers(&self, canvas: &mut Canvas) {
        for (speaker_index, square) in self.pointers() {
            let (cuff, from) = self.finger_position(square, speaker_index);
            let percent = match self.grid.theme {
                Theme::Print => 80,
                Theme::Earth | Theme::Concrete => 115,
            };
            // On an occupied square the finger is pulled back, so that it does not hide the piece.
            let on_piece = self.scene.view.piece_at(square).is_some();
            let length = percent * if on_piece { 19 } else { 30 } / 100;
            let tip = cuff - at(from.x * length, from.y * length);
            canvas.blit(&signs::finger(from, percent, SPEAKER_COLOURS[speaker_index]), tip);
        }
    }

    fn pointers(&self) -> impl Iterator<Item = (usize, Square)> {
        let pointers = self
            .speakers()
            .filter_map(|(speaker_index, speaker)| Some((speaker_index, speaker.points_at?)));
        pointers.filter(|&(_, square)| self.grid.contains(square))
    }

    /// The corner of `square` at which a speaker's finger is drawn, and its direction from the
    /// centre. It is a corner clear of the last turn, with the fewest pieces round it. Ties go to
    /// the speaker's side.
    fn finger_position(&self, square: Square, speaker_index: usize) -> (Point, Point) {
        let (view, grid) = (&self.scene.view, self.grid);
        let near = if speaker_index == 0 { -1 } else { 1 };
        let shared = self.pointers().filter(|&(_, other)| other == square).count() > 1;
        let directions = [at(near, -1), at(near, 1), at(-near, -1), at(-near, 1)]
            .into_iter()
            .take(if shared { 2 } else { 4 });
        let corner_at = |direction: Point| {
            grid.centre(square) + at(direction.x * grid.pitch.x / 2, direction.y * grid.pitch.y / 2)
        };
        let crowding = |&direction: &Point| {
            let around = Rect::around(corner_at(direction), grid.pitch.x * 2, grid.pitch.y * 2);
            let pieces = view.squares().filter(|&other| {
                around.contains(grid.centre(other)) && view.piece_at(other).is_some()
            });
            // Avoid the board's edges: two hold the coordinates, and the others have no space.
            pieces.count() + if grid.area.grown(-8).contains(corner_at(direction)) { 0 } else { 2 }
        };
        let last_turn = self.last_turn_points();
        let cost = |direction: &Point| {
            let hand = Rect::around(corner_at(*direction), 64, 64);
            (last_turn.iter().any(|&point| hand.contains(point)), crowding(direction))
        };
        let direction = directions.min_by_key(cost).unwrap_or(at(near, -1));
        (corner_at(direction), direction)
    }

    /// Points along the last turn's arrows, and the middle of each taken piece's badge.
    fn last_turn_points(&self) -> Vec<Point> {
        const STEPS: i32 = 12;
        let mut points = Vec::new();
        for played in &self.scene.last {
            if let Move::Step { from, to } = played.mv {
                let start = self.grid.centre(from);
                let delta = self.grid.centre(to) - start;
                points.extend(
                    (0..STEPS).map(|n| start + at(delta.x * n / STEPS, delta.y * n / STEPS)),
                );
            }
            if let Some((square, _)) = played.taken
                && self.scene.view.piece_at(square).is_some()
            {
                points.push(self.capture_badge(square, played.mv.origin()).0);
            }
        }
        points
    }
}
