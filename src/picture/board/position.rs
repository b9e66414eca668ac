//! The pieces on the board and in the players' hands.

use super::Painter;
use super::layout::{FINGER, Grid};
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
    const LEFT_OF_CARDS: i32 = 53;
    let (area, hand) = (grid.hand(side), view.hand(side));
    let count = |animal| (animal, hand.iter().filter(|&&held| held == animal).count());
    let held = Animal::ALL.map(count).into_iter().filter(|&(_, count)| count > 0);
    // As far apart as there is room for, so that a finger can tell them apart.
    let kinds = held.clone().count().max(1) as i32;
    let pitch = ((area.width() - LEFT_OF_CARDS - 9) / kinds).min(FINGER);
    held.zip(0..).map(move |((animal, count), place)| {
        let left = area.left + LEFT_OF_CARDS + place * pitch;
        (animal, count, Rect::new(left, area.top, pitch, area.height()))
    })
}

/// The sides that have a hand of cards: both in Dalian, and otherwise none.
pub fn sides_with_hands(view: &View) -> &'static [Side] {
    match view.board() {
        AnyBoard::Dalian(_) => &Side::ALL,
        AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => &[],
    }
}
