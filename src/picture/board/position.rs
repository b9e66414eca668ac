//! The pieces on the board and in the hands, and the formations that they must make.

use super::Painter;

use crate::picture::art::{Setting, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, at};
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

/// The sides of `cell` that it shares with none of `cells`, as lines `inset` within it.
fn rails(cell: Area, cells: &[Area], inset: i32) -> impl Iterator<Item = Area> {
    let is_open =
        |x: i32, y: i32| !cells.contains(&cell.moved(x * cell.width(), y * cell.height()));
    let open = [is_open(-1, 0), is_open(1, 0), is_open(0, -1), is_open(0, 1)];
    let [left, right, top, bottom] = open.map(|open| if open { inset } else { 0 });
    let field = Area {
        left: cell.left + left,
        right: cell.right - right,
        top: cell.top + top,
        bottom: cell.bottom - bottom,
    };
    let sides = [
        Area { right: field.left, ..field },
        Area { left: field.right, ..field },
        Area { bottom: field.top, ..field },
        Area { top: field.bottom, ..field },
    ];
    sides.into_iter().zip(open).filter_map(|(side, open)| open.then_some(side))
}

impl Painter<'_> {
    /// A fence in each side's colour round the squares that it needs. Where both need one, the second runs inside.
    pub(super) fn formations(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            let cells: Vec<Area> =
                self.goals[side].iter().map(|&square| self.grid.cell(square)).collect();
            let is_inside = side == Side::Black
                && self.goals.black.iter().any(|square| self.goals.white.contains(square));
            let rails: Vec<Area> = cells
                .iter()
                .flat_map(|&cell| rails(cell, &cells, if is_inside { 7 } else { 0 }))
                .collect();
            for (half_width, colour) in [(4, INK), (3, flag_colour(side))] {
                rails.iter().for_each(|rail| canvas.fill(rail.grown(half_width), colour));
            }
        }
    }

    /// Over the pieces, so that a square that is stood on still shows who needs it.
    pub(super) fn flags(&self, canvas: &mut Canvas) {
        for side in Side::ALL {
            for &square in &self.goals[side] {
                let (cell, is_white) = (self.grid.cell(square), side == Side::White);
                let (percent, spot) =
                    match (self.scene.view.piece_at(square), self.goals[!side].contains(&square)) {
                        (Some(_), _) => (
                            55,
                            at(
                                cell.left + 11,
                                if is_white { cell.top + 14 } else { cell.bottom - 16 },
                            ),
                        ),
                        (None, true) => {
                            (62, cell.centre() + at(if is_white { -14 } else { 12 }, 0))
                        }
                        (None, false) => (85, cell.centre() + at(-2, 0)),
                    };
                canvas.stamp(&signs::flag(percent, flag_colour(side)), spot);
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
        match self.grid.setting {
            Setting::Concrete => Side::ALL.into_iter().for_each(|side| self.hand(canvas, side)),
            Setting::Earth | Setting::Print => {}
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
