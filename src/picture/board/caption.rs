//! The area between the name plates: the caption, and a bar for melon seed bets or the advantage.

use super::Painter;
use super::layout::PICTURE;
use super::plates::PLATE;
use crate::picture::art::{Theme, signs};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Align, Canvas, Outline, Rect, SpriteBuilder, TextStyle, at, cached};
use crate::rules::{BySeat, Seat, Side};

const MIDDLE: Rect =
    Rect { left: PLATE.right + 16, right: PICTURE.right - PLATE.right - 16, ..PLATE };
const BAR: Rect = Rect {
    left: MIDDLE.left - 9,
    top: MIDDLE.bottom - 33,
    right: MIDDLE.right + 9,
    bottom: MIDDLE.bottom + 2,
};

impl Painter<'_> {
    pub(super) fn caption_and_bar(&self, canvas: &mut Canvas) {
        let stakes =
            self.scene.crowd.staked_seeds.filter(|stakes| stakes.first > 0 || stakes.second > 0);
        let above_bar = Rect { bottom: MIDDLE.bottom - 38, top: MIDDLE.top - 4, ..MIDDLE };
        let has_bar = stakes.is_some() || self.scene.advantage.is_some();
        self.caption(canvas, if has_bar { above_bar } else { MIDDLE.grown(-2) });
        if let Some(advantage) = self.scene.advantage {
            self.advantage_bar(canvas, advantage);
        } else if let Some(stakes) = stakes {
            self.stakes_bar(canvas, stakes);
        }
    }

    /// The caption, with an arrowhead towards the player to move or the winner.
    fn caption(&self, canvas: &mut Canvas, area: Rect) {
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
            return;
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
    }

    /// Draws the bar with `share` of it in the first seat's colour. Returns the x of the split.
    fn split_bar(&self, canvas: &mut Canvas, share: f64) -> i32 {
        let inner = BAR.grown(-2);
        let split = inner.left + (f64::from(inner.width()) * share) as i32;
        canvas.rounded_rect(BAR, 17, PAPER);
        for (seat, part) in [
            (Seat::First, Rect { right: split, ..inner }),
            (Seat::Second, Rect { left: split, ..inner }),
        ] {
            let colour = match (self.side(seat), self.grid.theme) {
                (Some(Side::White), Theme::Earth) => CLAY_BRIGHT,
                (Some(Side::White), Theme::Print | Theme::Concrete) => RED_PALE,
                (Some(Side::Black), Theme::Print) => YELLOW,
                (Some(Side::Black), Theme::Earth | Theme::Concrete) => LEAF_LIGHT,
                (None, _) => [BLUE_PALE, STRAW][seat as usize],
            };
            canvas.clipped(part, |canvas| canvas.rounded_rect(inner, 15, colour));
        }
        canvas.fill(
            Rect::new(split - 1, inner.top, 2, inner.height()).intersection(Rect {
                left: inner.left + 12,
                right: inner.right - 12,
                ..inner
            }),
            WHITE,
        );
        split
    }

    /// A dark knob marks the split, so that it shows in greyscale. Notches mark an even game.
    fn advantage_bar(&self, canvas: &mut Canvas, advantage: f32) {
        let split = self.split_bar(canvas, f64::from(advantage + 1.0) / 2.0);
        for top in [BAR.top, BAR.bottom - 9] {
            canvas.fill(Rect::new(BAR.centre().x - 2, top, 4, 9), INK);
        }
        let knob = at(split.clamp(BAR.left + 12, BAR.right - 12), BAR.centre().y);
        canvas.panel(Rect::around(knob, 18, BAR.height() + 6), 8, INK, WHITE, 3);
    }

    /// Draws the melon seeds bet on each seat, at that seat's end of the bar.
    fn stakes_bar(&self, canvas: &mut Canvas, stakes: BySeat<u64>) {
        let share = stakes.first as f64 / (stakes.first as f64 + stakes.second as f64);
        let split = self.split_bar(canvas, share);
        let (style, y) = (TextStyle::new(27, INK), BAR.centre().y);
        style.aligned(Align::Left).draw(
            canvas,
            &signs::short_number(stakes.first),
            at(BAR.left + 12, y),
        );
        style.aligned(Align::Right).draw(
            canvas,
            &signs::short_number(stakes.second),
            at(BAR.right - 12, y),
        );
        for x in [-9, 9] {
            canvas.blit(&signs::seed(), at(split.clamp(BAR.left + 96, BAR.right - 96) + x, y));
        }
    }
}
