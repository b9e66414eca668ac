//! Draws a [`Face`] as a whole figure, or as a portrait.

use std::sync::Arc;

use super::appearance::{Appearance, FIGURES};
use super::villager_parts::*;
use crate::picture::Face;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, Sprite, SpriteBuilder, at, cached,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Speaking,
    Delighted,
    /// With the arm on this side raised: -1 for the left of the picture, and 1 for the right.
    Cheering(i32),
}

/// Draws a whole figure, with the middle of its head at `head`. At 100 percent it is 80 wide and
/// 106 tall.
pub fn villager(canvas: &mut Canvas, face: Face, mood: Mood, head: Point, percent: i32) {
    if face == Face::Village {
        for (index, x, y) in [(5, -17, -12), (8, 17, -12), (3, 0, 14)] {
            let head = head + at(x * percent / 100, y * percent / 100);
            FIGURES[index].draw(canvas, mood, head, percent * 2 / 3);
        }
    } else {
        Appearance::of(face).draw(canvas, mood, head, percent);
    }
}

/// Head and shoulders in a small window.
pub fn portrait(canvas: &mut Canvas, face: Face, mood: Mood, window: Rect) {
    canvas.rounded_rect(window, window.width() / 7, SKY);
    let (head, percent) = (window.centre() + at(0, -1), window.width() * 5 / 4);
    canvas.clipped(window, |canvas| villager(canvas, face, mood, head, percent));
}

impl Appearance {
    fn draw(self, canvas: &mut Canvas, mood: Mood, head: Point, percent: i32) {
        let mouth = if mood == Mood::Calm { SMILE } else { OPEN_MOUTH };
        let Headdress { behind, over } = self.headdress;
        let hands = match mood {
            Mood::Cheering(..0) => LEFT_ARM_UP,
            Mood::Cheering(_) => RIGHT_ARM_UP,
            Mood::Calm | Mood::Speaking | Mood::Delighted => self.hands,
        };
        let parts = [BODY, self.trim, behind, HEAD, over, self.eyes, mouth, self.whiskers, hands];
        let mut paint =
            |path, kind, colour| canvas.blit_tinted(&mask(path, kind, percent), head, colour);
        for &layer in parts.into_iter().flatten() {
            match layer {
                Layer::Bordered(colour, path) => {
                    paint(path, MaskKind::Edge, INK);
                    paint(path, MaskKind::Fill, self.colour(colour));
                }
                Layer::Filled(colour, path) => paint(path, MaskKind::Fill, self.colour(colour)),
                Layer::Line(colour, path) => paint(path, MaskKind::Line, self.colour(colour)),
            }
        }
    }

    pub(super) fn colour(self, colour: PartColour) -> Colour {
        match colour {
            PartColour::Skin => self.skin,
            PartColour::Hair => self.hair,
            PartColour::Coat => self.coat,
            PartColour::Fixed(colour) => colour,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum MaskKind {
    Fill,
    Edge,
    Line,
}

/// Parts are cached as colourless masks and tinted when blitted, so more people need no more cache.
fn mask(path: &'static str, kind: MaskKind, percent: i32) -> Arc<Sprite> {
    cached((path, kind, percent), |(path, kind, percent)| {
        let scale = percent as f32 / 100.0;
        let outline = Outline::parse(path).scaled(scale);
        let mut builder = SpriteBuilder::around(&outline, 4);
        match kind {
            MaskKind::Fill => builder.fill(&outline, INK),
            MaskKind::Edge => builder.fill_bordered(&outline, INK, INK, 1.9 * scale.sqrt()),
            MaskKind::Line => builder.stroke(&outline, 2.1 * scale, INK),
        }
        builder.build()
    })
}
