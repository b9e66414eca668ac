//! The pieces on the board and in the players' hands.

use super::Painter;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, at};
use crate::rules::{Animal, AnyBoard, Side, View};

impl Painter<'_> {
    pub(super) fn pieces(&self, canvas: &mut Canvas) {
        let view = &self.scene.view;
        for square in view.squares() {
            if let Some(piece) = view.piece_at(square) {
                self.pieces.draw(
                    canvas,
                    piece,
                    self.grid.centre(square),
                    self.grid.variation(square),
                );
            }
        }
        for &side in sides_with_hands(&self.scene.view) {
            self.hand(canvas, side);
        }
    }

    fn hand(&self, canvas: &mut Canvas, side: Side) {
        let (area, hand) = (self.grid.hand(side), self.scene.view.hand(side));
        let mut centre = at(area.left + 26, area.centre().y);
        self.pieces.draw_side_icon(canvas, side, centre, 36);
        centre.x -= 12;
        for animal in Animal::ALL {
            let count = hand.iter().filter(|&&held| held == animal).count();
            if count > 0 {
                centre.x += 77;
                self.pieces.draw_in_hand(canvas, side, animal, centre);
            }
            if count > 1 {
                signs::badge(canvas, &format!("×{count}"), centre + at(-14, 24), 22, INK);
            }
        }
    }
}

/// Those who hold cards beside the board.
pub fn sides_with_hands(view: &View) -> &'static [Side] {
    match view.board() {
        AnyBoard::Dalian(_) => &Side::ALL,
        AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => &[],
    }
}
