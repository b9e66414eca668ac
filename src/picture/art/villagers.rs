//! Chooses the parts and colours for a [`Face`], and draws the figure.

use std::sync::Arc;

use super::SeededRng;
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
}

/// Draws a whole figure, with the middle of its head at `head`. At 100 percent it is 80 wide and
/// 106 tall.
pub fn villager(canvas: &mut Canvas, face: Face, mood: Mood, head: Point, percent: i32) {
    if face == Face::Village {
        for (number, x, y) in [(3, -17, -12), (14, 17, -12), (9, 0, 14)] {
            let head = head + at(x * percent / 100, y * percent / 100);
            Appearance::villager(number).draw(canvas, mood, head, percent * 2 / 3);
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

#[derive(Clone, Copy)]
struct Appearance {
    skin: Colour,
    hair: Colour,
    coat: Colour,
    headdress: Headdress,
    trim: Part,
    eyes: Part,
    whiskers: Part,
    hands: Part,
}

impl Appearance {
    const PLAIN: Self = Self {
        skin: SKIN,
        hair: INK,
        coat: INDIGO,
        headdress: CROP,
        trim: NOTHING,
        eyes: EYES,
        whiskers: NOTHING,
        hands: HANDS_BEHIND,
    };

    fn of(face: Face) -> Self {
        let (plain, old) = (Self::PLAIN, Self { hair: WHITE, skin: SKIN_TAN, ..Self::PLAIN });
        match face {
            Face::Villager(number) => Self::villager(number),
            Face::Level(..=1) => {
                Self { coat: SKIN, headdress: TUFT, trim: BIB, hands: CANDIED_HAWS, ..plain }
            }
            Face::Level(2) => Self { coat: WHITE, headdress: PLAITS, trim: NECKERCHIEF, ..plain },
            Face::Level(3) => Self {
                skin: SKIN_TAN,
                coat: TEAL,
                headdress: STRAW_HAT,
                hands: CARRYING_POLE,
                ..plain
            },
            Face::Level(4) => Self {
                hair: CLAY_DARK,
                coat: ROSE,
                headdress: PERM,
                trim: FLOWERS,
                eyes: MERRY_EYES,
                hands: FAN,
                ..plain
            },
            Face::Level(5) => {
                Self { coat: DENIM, headdress: CAP, eyes: GLASSES, hands: ABACUS, ..plain }
            }
            Face::Level(_) => Self {
                coat: PLUM,
                headdress: TOPKNOT,
                eyes: LONG_BROWS,
                whiskers: LONG_BEARD,
                hands: HANDS_IN_SLEEVES,
                ..old
            },
            Face::Elder | Face::Village => Self {
                coat: SLATE,
                headdress: TOWEL,
                eyes: MERRY_EYES,
                whiskers: SHORT_BEARD,
                hands: PIPE,
                ..old
            },
        }
    }

    fn villager(number: u64) -> Self {
        const MAY_GO_WITH_WHISKERS: [Headdress; 6] = [CROP, QUIFF, STRAW_HAT, CAP, FUR_HAT, BALD];
        const OTHERS: [Headdress; 6] = [BOB, BUN, TWO_BUNS, PLAITS, PERM, HEADSCARF];
        let mut rng = SeededRng::new(number);
        let (headdress, whiskers) = if rng.pick(&[true, false]) {
            (rng.pick(&MAY_GO_WITH_WHISKERS), rng.pick(&[NOTHING, NOTHING, NOTHING, MOUSTACHE]))
        } else {
            (rng.pick(&OTHERS), NOTHING)
        };
        Self {
            skin: rng.pick(&[SKIN, SKIN, SKIN_TAN, SKIN_TAN, SKIN_BROWN]),
            hair: rng.pick(&[INK, INK, INK, WOOD_DARK, WOOD, CHALK_FAINT]),
            coat: rng.pick(&[
                INDIGO,
                DENIM,
                RED,
                TEAL,
                ORANGE,
                PLUM,
                PINK,
                GREEN_DARK,
                YELLOW_DARK,
                WATER,
            ]),
            headdress,
            trim: rng.pick(&[BUTTONS, BUTTONS, FLOWERS, SCARF]),
            eyes: rng.pick(&[EYES, EYES, EYES, MERRY_EYES, MERRY_EYES, GLASSES]),
            whiskers,
            hands: rng.pick(&[HANDS_BEHIND, HANDS_IN_SLEEVES, MELON, MUG, FAN]),
        }
    }

    fn draw(self, canvas: &mut Canvas, mood: Mood, head: Point, percent: i32) {
        let mouth = if mood == Mood::Calm { SMILE } else { OPEN_MOUTH };
        let Headdress { behind, over } = self.headdress;
        let parts =
            [BODY, self.trim, behind, HEAD, over, self.eyes, mouth, self.whiskers, self.hands];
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

    fn colour(self, colour: PartColour) -> Colour {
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
