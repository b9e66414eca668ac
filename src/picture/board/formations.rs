//! The formations that the sides must make in Leaping Animals.

use super::Painter;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Rect, at};
use crate::rules::{FormationKind, Side, Square, View};

/// How near a side is to the formation that it needs.
pub struct Progress {
    /// The squares to mark. For a line of five, only the nearest of the 92 possible lines.
    pub squares: Vec<Square>,
    /// How many squares of the nearest formation the side occupies.
    pub held: usize,
}

pub fn progress(view: &View, side: Side) -> Option<Progress> {
    let formation = view.formation(side)?;
    let own: Vec<Square> =
        view.squares().filter(|&square| view.side_at(square) == Some(side)).collect();
    let held = |set: &[Square]| set.iter().filter(|square| own.contains(square)).count();
    let gap = |square: &Square| {
        own.iter().map(|own| own.offset_to(*square)).map(|(x, y)| x.abs() + y.abs()).min()
    };
    let nearest = formation
        .candidates()
        .max_by_key(|set| (held(set), -set.iter().filter_map(gap).sum::<i16>()))?;
    let held = held(&nearest);
    let is_line = formation.kind == FormationKind::Line;
    let squares = if is_line { nearest } else { formation.candidates().flatten().collect() };
    Some(Progress { squares, held })
}

pub fn flag_colour(side: Side) -> Colour {
    if side == Side::White { RED } else { YELLOW }
}

/// The edges of `cell` that border none of `cells`, moved `inset` pixels inwards.
fn border_lines(cell: Rect, cells: &[Rect], inset: i32) -> impl Iterator<Item = Rect> {
    let is_open =
        |x: i32, y: i32| !cells.contains(&cell.moved(x * cell.width(), y * cell.height()));
    let open = [is_open(-1, 0), is_open(1, 0), is_open(0, -1), is_open(0, 1)];
    let [left, right, top, bottom] = open.map(|open| if open { inset } else { 0 });
    let field = Rect {
        left: cell.left + left,
        right: cell.right - right,
        top: cell.top + top,
        bottom: cell.bottom - bottom,
    };
    let sides = [
        Rect { right: field.left, ..field },
        Rect { left: field.right, ..field },
        Rect { bottom: field.top, ..field },
        Rect { top: field.bottom, ..field },
    ];
    sides.into_iter().zip(open).filter_map(|(side, open)| open.then_some(side))
}

impl Painter<'_> {
    fn formation_squares(&self, side: Side) -> &[Square] {
        self.formations[side].as_ref().map_or(&[], |progress| &progress.squares)
    }

    /// Draws a border around the squares that each side needs, with Black's inset if they overlap.
    /// Skips squares that the enemy occupies, where the border would look like the piece's colour.
    pub(super) fn formations(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            let cells: Vec<Rect> =
                self.formation_squares(side).iter().map(|&square| self.grid.cell(square)).collect();
            let is_inside = side == Side::Black
                && self
                    .formation_squares(Side::Black)
                    .iter()
                    .any(|square| self.formation_squares(Side::White).contains(square));
            let inset = if is_inside { 7 } else { 0 };
            let border_lines: Vec<Rect> = self
                .formation_squares(side)
                .iter()
                .filter(|&&at| self.scene.view.side_at(at) != Some(!side))
                .flat_map(|&at| border_lines(self.grid.cell(at), &cells, inset))
                .collect();
            for (half_width, colour) in [(4, INK), (3, flag_colour(side))] {
                border_lines.iter().for_each(|line| canvas.fill(line.grown(half_width), colour));
            }
        }
    }

    /// Draws flags on the needed squares, over the pieces so that occupied squares show them too.
    pub(super) fn flags(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            for &square in self.formation_squares(side) {
                let (cell, is_white) = (self.grid.cell(square), side == Side::White);
                let (percent, anchor) = match (
                    self.scene.view.piece_at(square),
                    self.formation_squares(!side).contains(&square),
                ) {
                    (Some(_), _) => (
                        55,
                        at(cell.left + 11, if is_white { cell.top + 14 } else { cell.bottom - 16 }),
                    ),
                    (None, true) => (62, cell.centre() + at(if is_white { -14 } else { 12 }, 0)),
                    (None, false) => (85, cell.centre() + at(-2, 0)),
                };
                canvas.blit(&signs::flag(percent, flag_colour(side)), anchor);
            }
        }
    }
}
