//! Dresses a face from the wardrobe, and draws the figure.

use std::sync::Arc;

use super::Dice;
use super::wardrobe::*;
use crate::picture::Face;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, Easel, Outline, Point, Sprite, at, cached};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Speaking,
    Delighted,
}

/// Draws a whole figure, with the middle of its head at `head`. At 100 percent it is 80 wide and 106 tall.
pub fn villager(canvas: &mut Canvas, face: Face, mood: Mood, head: Point, percent: i32) {
    if face == Face::Village {
        for (number, x, y) in [(3, -17, -12), (14, 17, -12), (9, 0, 14)] {
            let head = head + at(x * percent / 100, y * percent / 100);
            Outfit::villager(number).draw(canvas, mood, head, percent * 2 / 3);
        }
    } else {
        Outfit::of(face).draw(canvas, mood, head, percent);
    }
}

/// Head and shoulders in a small window.
pub fn portrait(canvas: &mut Canvas, face: Face, mood: Mood, window: Area) {
    canvas.rounded(window, window.width() / 7, SKY);
    let (head, percent) = (window.centre() + at(0, -1), window.width() * 5 / 4);
    canvas.clipped(window, |canvas| villager(canvas, face, mood, head, percent));
}

#[derive(Clone, Copy)]
struct Outfit {
    skin: Colour,
    hair: Colour,
    coat: Colour,
    headdress: Headdress,
    trim: Part,
    eyes: Part,
    whiskers: Part,
    hands: Part,
}

impl Outfit {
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
        let mut dice = Dice::new(number);
        let (headdress, whiskers) = if dice.pick(&[true, false]) {
            (dice.pick(&MAY_GO_WITH_WHISKERS), dice.pick(&[NOTHING, NOTHING, NOTHING, MOUSTACHE]))
        } else {
            (dice.pick(&OTHERS), NOTHING)
        };
        Self {
            skin: dice.pick(&[SKIN, SKIN, SKIN_TAN, SKIN_TAN, SKIN_BROWN]),
            hair: dice.pick(&[INK, INK, INK, WOOD_DARK, WOOD, CHALK_FAINT]),
            coat: dice.pick(&[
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
            trim: dice.pick(&[BUTTONS, BUTTONS, FLOWERS, SCARF]),
            eyes: dice.pick(&[EYES, EYES, EYES, MERRY_EYES, MERRY_EYES, GLASSES]),
            whiskers,
            hands: dice.pick(&[HANDS_BEHIND, HANDS_IN_SLEEVES, MELON, MUG, FAN]),
        }
    }

    fn draw(self, canvas: &mut Canvas, mood: Mood, head: Point, percent: i32) {
        let mouth = if mood == Mood::Calm { SMILE } else { OPEN_MOUTH };
        let Headdress { behind, over } = self.headdress;
        let parts =
            [BODY, self.trim, behind, HEAD, over, self.eyes, mouth, self.whiskers, self.hands];
        let mut paint = |path, pen, colour| canvas.stencil(&mask(path, pen, percent), head, colour);
        for &layer in parts.into_iter().flatten() {
            match layer {
                Layer::Shape(tone, path) => {
                    paint(path, Pen::Edge, INK);
                    paint(path, Pen::Fill, self.colour(tone));
                }
                Layer::Patch(tone, path) => paint(path, Pen::Fill, self.colour(tone)),
                Layer::Line(tone, path) => paint(path, Pen::Line, self.colour(tone)),
            }
        }
    }

    fn colour(self, tone: Tone) -> Colour {
        match tone {
            Tone::Skin => self.skin,
            Tone::Hair => self.hair,
            Tone::Coat => self.coat,
            Tone::Just(colour) => colour,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pen {
    Fill,
    Edge,
    Line,
}

/// Parts are kept as bare shapes and coloured as they are stamped, so no number of people grows the shelf.
fn mask(path: &'static str, pen: Pen, percent: i32) -> Arc<Sprite> {
    cached((path, pen, percent), |(path, pen, percent)| {
        let scale = percent as f32 / 100.0;
        let outline = Outline::path(path).scaled(scale);
        let mut easel = Easel::fitting(&outline, 4);
        match pen {
            Pen::Fill => easel.fill(&outline, INK),
            Pen::Edge => easel.edged(&outline, INK, INK, 1.9 * scale.sqrt()),
            Pen::Line => easel.stroke(&outline, 2.1 * scale, INK),
        }
        easel.finish()
    })
}
