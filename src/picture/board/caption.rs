//! The area between the name plates: the caption, and a bar for melon seed bets.

use super::Painter;
use super::layout::PICTURE;
use super::plates::PLATE;
use crate::picture::art::{Theme, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Outline, Rect, SpriteBuilder, TextStyle, at, cached};
use crate::rules::{BySeat, Seat, Side};

const MIDDLE: Rect =
    Rect { left: PLATE.right + 16, right: PICTURE.right - PLATE.right - 16, ..PLATE };
const BAR: Rect = Rect {
    left: MIDDLE.left - 9,
    top: MIDDLE.bottom - 36,
    right: MIDDLE.right + 9,
    bottom: MIDDLE.bottom - 2,
};

impl Painter<'_> {
    pub(super) fn caption_and_stakes(&self, canvas: &mut Canvas) {
        let stakes =
            self.scene.crowd.staked_seeds.filter(|stakes| stakes.first > 0 || stakes.second > 0);
        let above_bar = Rect { bottom: MIDDLE.bottom - 40, ..MIDDLE };
        let text_top =
            self.caption(canvas, if stakes.is_some() { above_bar } else { MIDDLE.grown(-2) });
        if let Some(stakes) = stakes {
            self.stakes_bar(canvas, stakes);
        }
        // A long caption above the stakes needs the label's room.
        if text_top >= MIDDLE.top + 4 {
            self.move_label(canvas);
        }
    }

    /// A small tab on the caption's top edge.
    fn move_label(&self, canvas: &mut Canvas) {
        let text = TextStyle::new(26, WHITE).fit(&self.scene.move_label, MIDDLE.width() - 24, 1);
        if !text.is_empty() {
            let centre = at(MIDDLE.centre().x, MIDDLE.top - 3);
            canvas.rounded_rect(Rect::around(centre, text.width() + 24, 30), 12, INK);
            text.draw(canvas, centre);
        }
    }

    /// The caption, with an arrowhead towards the player to move or the winner. Returns the top of
    /// its text.
    fn caption(&self, canvas: &mut Canvas, area: Rect) -> i32 {
        let scene = self.scene;
        let (fill, text_colour) = match (scene.to_move, scene.display.high_contrast) {
            (None, false) => (RED, WHITE),
            (None, true) => (RED_DARK, WHITE),
            (Some(_), false) => (PAPER, INK),
            (Some(_), true) => (WHITE, BLACK),
        };
        let text = TextStyle::new(if area.height() > 90 { 34 } else { 30 }, text_colour).fit(
            &scene.caption,
            area.width() - 14,
            2,
        );
        if text.is_empty() {
            return area.bottom;
        }
        canvas.rounded_rect(area, 16, fill);
        if let Some(seat) = scene.to_move.or(scene.winner) {
            let (x, outward) = if seat == Seat::First { (area.left, -1) } else { (area.right, 1) };
            let arrowhead = cached(outward, |outward| {
                let mut builder = SpriteBuilder::centred(60, 60);
                builder.fill(
                    &Outline::parse("M-2 -22 L25 0 -2 22 Z").stretched(outward as f32, 1.0),
                    INK,
                );
                builder.build()
            });
            canvas.blit_tinted(&arrowhead, at(x, area.centre().y), fill);
        }
        text.draw(canvas, area.centre());
        area.centre().y - text.height() / 2
    }

    /// Draws the melon seeds bet on each seat, in that seat's half. The halves are equal, so that
    /// the bets are not taken for the lead.
    fn stakes_bar(&self, canvas: &mut Canvas, stakes: BySeat<u64>) {
        let (inner, middle) = (BAR.grown(-2), BAR.centre());
        canvas.rounded_rect(BAR, 17, PAPER);
        for (seat, half) in [
            (Seat::First, Rect { right: middle.x - 26, ..inner }),
            (Seat::Second, Rect { left: middle.x + 26, ..inner }),
        ] {
            let colour = match (self.side(seat), self.grid.theme) {
                (Some(Side::White), Theme::Earth) => CLAY_BRIGHT,
                (Some(Side::White), Theme::Print | Theme::Concrete) => RED_PALE,
                (Some(Side::Black), Theme::Print) => YELLOW,
                (Some(Side::Black), Theme::Earth | Theme::Concrete) => LEAF_LIGHT,
                (None, _) => [BLUE_PALE, STRAW][seat as usize],
            };
            canvas.rounded_rect(half, 15, colour);
            TextStyle::new(27, INK).draw(canvas, &signs::short_number(stakes[seat]), half.centre());
        }
        for x in [-9, 9] {
            canvas.blit(&signs::seed(), middle + at(x, 0));
        }
    }
}
