//! Draws a [`Face`] as a whole figure, or as a portrait.

use std::sync::Arc;

use super::appearance::{Appearance, FIGURES};
use super::poses::*;
use super::villager_parts::*;
use crate::picture::Face;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, Sprite, SpriteBuilder, at, cached,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Speaking,
    Delighted,
    /// With the arm on this side raised: -1 for the left of the picture, and 1 for the right.
    Cheering(i32),
    /// With both arms up.
    Jubilant,
    Gasping,
    CoveringEyes,
    Pleased,
    Worried,
    Glum,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Standing,
    /// Cross-legged, on a seat 57 below the middle of the head.
    Seated,
    /// Holding a rope 49 below the middle of the head, and leaning back by `lean` degrees.
    /// `towards` is -1 if the rope runs to the left, and 1 if to the right.
    Pulling {
        towards: i32,
        lean: i32,
    },
}

/// Draws a whole figure, with the middle of its head at `head`. At 100 percent it is 80 wide and
/// 106 tall.
pub fn villager(canvas: &mut Canvas, face: Face, mood: Mood, head: Point, percent: i32) {
    posed(canvas, face, mood, Stance::Standing, head, percent);
}

/// Like [`villager`], in any stance.
pub fn posed(
    canvas: &mut Canvas,
    face: Face,
    mood: Mood,
    stance: Stance,
    head: Point,
    percent: i32,
) {
    if face == Face::Village {
        // Only the one in front takes the stance.
        let behind = Stance::Standing;
        for (index, x, y, stance) in
            [(5, -17, -12, behind), (8, 17, -12, behind), (3, 0, 15, stance)]
        {
            let head = head + at(x * percent / 100, y * percent / 100);
            FIGURES[index].draw(canvas, mood, stance, head, percent * 2 / 3);
        }
    } else {
        Appearance::of(face).draw(canvas, mood, stance, head, percent);
    }
}

/// One of the seven villagers, seated. They are on nearly every board, so each is cached whole.
pub fn seated(face: Face, mood: Mood, percent: i32) -> Arc<Sprite> {
    cached((face, mood, percent), |(face, mood, percent)| {
        let layers = Appearance::of(face).layers(mood, Stance::Seated, percent);
        Sprite::stacked(Rect::around(at(0, 0), 2 * percent, 2 * percent), &layers)
    })
}

/// Head and shoulders in a small window.
pub fn portrait(canvas: &mut Canvas, face: Face, mood: Mood, window: Rect) {
    canvas.rounded_rect(window, window.width() / 7, SKY);
    let (head, percent) = (window.centre() + at(0, -1), window.width() * 5 / 4);
    canvas.clipped(window, |canvas| villager(canvas, face, mood, head, percent));
}

impl Appearance {
    fn draw(self, canvas: &mut Canvas, mood: Mood, stance: Stance, head: Point, percent: i32) {
        for (shape, colour) in self.layers(mood, stance, percent) {
            canvas.blit_tinted(&shape, head, colour);
        }
    }

    /// The figure's shapes and their colours, the lowest first.
    fn layers(self, mood: Mood, stance: Stance, percent: i32) -> Vec<(Arc<Sprite>, Colour)> {
        let upright = Transform { percent, is_mirrored: false, degrees: 0 };
        let (body, arms, transform) = match stance {
            Stance::Standing => ([STANDING_LEGS, BODY, self.trim], self.arms(mood), upright),
            Stance::Seated => ([BODY, self.trim, CROSSED_LEGS], self.arms(mood), upright),
            Stance::Pulling { towards, lean } => (
                [BRACED_LEGS, BODY, self.trim],
                PULLING_ARMS,
                Transform { percent, is_mirrored: towards < 0, degrees: -lean },
            ),
        };
        let Headdress { behind, over } = self.headdress;
        let mut layers = Vec::new();
        self.add(&mut layers, &body, transform);
        self.add(&mut layers, &[behind, HEAD, over], upright);
        self.add(&mut layers, &self.expression(mood), upright);
        self.add(&mut layers, &[arms], Transform { degrees: 0, ..transform });
        layers
    }

    fn arms(self, mood: Mood) -> Part {
        match mood {
            Mood::Cheering(..0) => LEFT_ARM_UP,
            Mood::Cheering(_) => RIGHT_ARM_UP,
            Mood::Jubilant => BOTH_ARMS_UP,
            Mood::Gasping => HANDS_ON_CHEEKS,
            Mood::CoveringEyes => HANDS_OVER_EYES,
            _ => self.hands,
        }
    }

    /// A strong mood's mouth is drawn over a beard, which would hide it.
    fn expression(self, mood: Mood) -> [Part; 5] {
        let Self { eyes, whiskers, .. } = self;
        let or_glasses = |other| if eyes == GLASSES { GLASSES } else { other };
        match mood {
            Mood::Calm => [eyes, SMILE, whiskers, NOTHING, NOTHING],
            Mood::Speaking | Mood::Delighted | Mood::Cheering(_) => {
                [eyes, OPEN_MOUTH, whiskers, NOTHING, NOTHING]
            }
            Mood::Jubilant | Mood::Pleased => {
                [or_glasses(MERRY_EYES), whiskers, GRIN, NOTHING, NOTHING]
            }
            Mood::Gasping => [WIDE_EYES, whiskers, ROUND_MOUTH, EXCLAMATION, NOTHING],
            Mood::CoveringEyes => [whiskers, FROWN, SWEAT, NOTHING, NOTHING],
            Mood::Worried => [or_glasses(EYES), WORRIED_BROWS, whiskers, FROWN, SWEAT],
            Mood::Glum => [or_glasses(SAD_EYES), WORRIED_BROWS, whiskers, FROWN, TEARS],
        }
    }

    fn add(self, layers: &mut Vec<(Arc<Sprite>, Colour)>, parts: &[Part], transform: Transform) {
        let mut paint = |path, kind, colour| layers.push((mask(path, kind, transform), colour));
        for &layer in parts.iter().copied().flatten() {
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

/// A part is scaled, turned clockwise about the middle of the head, and then mirrored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Transform {
    percent: i32,
    degrees: i32,
    is_mirrored: bool,
}

/// Parts are cached as colourless masks and tinted when blitted, so more people need no more cache.
fn mask(path: &'static str, kind: MaskKind, transform: Transform) -> Arc<Sprite> {
    cached((path, kind, transform), |(path, kind, Transform { percent, degrees, is_mirrored })| {
        let scale = percent as f32 / 100.0;
        let outline = Outline::parse(path).rotated((degrees as f32).to_radians());
        let outline = outline.stretched(if is_mirrored { -scale } else { scale }, scale);
        let mut builder = SpriteBuilder::around(&outline, 4);
        match kind {
            MaskKind::Fill => builder.fill(&outline, INK),
            MaskKind::Edge => builder.fill_bordered(&outline, INK, INK, 1.9 * scale.sqrt()),
            MaskKind::Line => builder.stroke(&outline, 2.1 * scale, INK),
        }
        builder.build()
    })
}
