//! The pieces on the board and in the hands, and the formations that they must make.

use super::Painter;
use super::layout::Grid;
use crate::picture::art::{Setting, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, Point, at};
use crate::rules::{Animal, FormationKind, Piece, Side, Square, View};

/// The squares to mark for the formation that `side` needs, and how many of one set it holds. Of the
/// many lines of five, only the one that it is nearest to is marked.
pub fn goal(view: &View, side: Side) -> Option<(Vec<Square>, usize)> {
    let formation = view.formation(side)?;
    let own: Vec<Square> = view
        .squares()
        .filter(|&square| view.piece_at(square).and_then(Piece::side) == Some(side))
        .collect();
    let held = |set: &[Square]| set.iter().filter(|square| own.contains(square)).count();
    let gap = |square: &Square| {
        own.iter().map(|own| own.offset_to(*square)).map(|(x, y)| x.abs() + y.abs()).min()
    };
    let nearest = formation
        .candidates()
        .max_by_key(|set| (held(set), -set.iter().filter_map(gap).sum::<i16>()))?;
    let held = held(&nearest);
    Some((
        if formation.kind == FormationKind::Line {
            nearest
        } else {
            formation.candidates().flatten().collect()
        },
        held,
    ))
}

pub fn flag_colour(side: Side) -> Colour {
    if side == Side::White { RED } else { YELLOW }
}

/// Each side's flag has its own corner, as both may need one square.
fn flag_corner(grid: Grid, square: Square, side: Side) -> Point {
    let cell = grid.cell(square);
    at(cell.left + 11, if side == Side::White { cell.top + 14 } else { cell.bottom - 16 })
}

impl Painter<'_> {
    pub(super) fn formations(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            for &square in &self.goals[side] {
                let (cell, shared) =
                    (self.grid.cell(square).grown(-1), self.goals[!side].contains(&square));
                let half = if side == Side::White { 0 } else { cell.height() / 2 };
                let part = if shared {
                    Area::new(cell.left, cell.top + half, cell.width(), cell.height() / 2)
                } else {
                    cell
                };
                let frame = [
                    Area { bottom: cell.top + 6, ..cell },
                    Area { top: cell.bottom - 6, ..cell },
                    Area { right: cell.left + 6, ..cell },
                    Area { left: cell.right - 6, ..cell },
                ];
                frame
                    .into_iter()
                    .for_each(|edge| canvas.fill(edge.within(part), flag_colour(side)));
            }
        }
    }

    /// Over the pieces, so that a square that is stood on still shows who needs it.
    pub(super) fn flags(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            for &square in &self.goals[side] {
                let corner = flag_corner(self.grid, square, side);
                if self.scene.view.piece_at(square).is_some() {
                    canvas.stamp(&signs::flag(55, flag_colour(side)), corner);
                } else {
                    let inward = if side == Side::White {
                        at(12, 17)
                    } else {
                        at(self.grid.pitch.x - 34, -17)
                    };
                    canvas.stamp(&signs::flag(85, flag_colour(side)), corner + inward);
                }
            }
        }
    }

    pub(super) fn pieces(&self, canvas: &mut Canvas) {
        let view = &self.scene.view;
        for square in view.squares() {
            if let Some(piece) = view.piece_at(square) {
                self.pieces.draw(canvas, piece, self.grid.centre(square), self.grid.number(square));
            }
        }
        if self.grid.setting == Setting::Concrete {
            Side::ALL.into_iter().for_each(|side| self.hand(canvas, side));
        }
    }

    fn hand(&self, canvas: &mut Canvas, side: Side) {
        let (area, hand) = (self.grid.hand(side), self.scene.view.hand(side));
        let mut centre = at(area.left + 26, area.centre().y);
        self.pieces.emblem(canvas, side, centre, 36);
        centre.x -= 12;
        for animal in Animal::ALL {
            let count = hand.iter().filter(|&&held| held == animal).count();
            if count > 0 {
                centre.x += 77;
                self.pieces.held(canvas, side, animal, centre);
            }
            if count > 1 {
                signs::badge(canvas, &format!("×{count}"), centre + at(-14, 24), 22, INK);
            }
        }
    }
}
