//! The pieces on the board and in the players' hands.

use super::Painter;
use super::layout::Grid;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Rect, at};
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
        let area = self.grid.hand(side);
        self.pieces.draw_side_icon(canvas, side, at(area.left + 26, area.centre().y), 36);
        for (animal, count, card) in cards_in_hand(&self.scene.view, self.grid, side) {
            self.pieces.draw_in_hand(canvas, side, animal, card.centre());
            if count > 1 {
                signs::badge(canvas, &format!("×{count}"), card.centre() + at(-14, 24), 22, INK);
            }
        }
    }
}

/// Each kind of card that a side holds, how many of it, and where it lies.
pub fn cards_in_hand(
    view: &View,
    grid: Grid,
    side: Side,
) -> impl Iterator<Item = (Animal, usize, Rect)> {
    const PITCH: i32 = 77;
    let (area, hand) = (grid.hand(side), view.hand(side));
    let count = |animal| (animal, hand.iter().filter(|&&held| held == animal).count());
    let held = Animal::ALL.map(count).into_iter().filter(|&(_, count)| count > 0);
    held.zip(1..).map(move |((animal, count), place)| {
        let centre = at(area.left + 14 + place * PITCH, area.centre().y);
        (animal, count, Rect::around(centre, PITCH, area.height()))
    })
}

/// The sides that have a hand of cards: both in Dalian, and otherwise none.
pub fn sides_with_hands(view: &View) -> &'static [Side] {
    match view.board() {
        AnyBoard::Dalian(_) => &Side::ALL,
        AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => &[],
    }
}
