//! The parts and colours of each [`Face`].

use super::SeededRng;
use super::villager_parts::*;
use crate::figure::Figure;
use crate::picture::Face;
use crate::picture::paint::Colour;
use crate::picture::paint::palette::*;

#[derive(Clone, Copy)]
pub struct Appearance {
    pub skin: Colour,
    pub hair: Colour,
    pub coat: Colour,
    pub headdress: Headdress,
    pub trim: Part,
    pub eyes: Part,
    pub whiskers: Part,
    pub hands: Part,
}

const fn look(
    [skin, hair, coat]: [Colour; 3],
    headdress: Headdress,
    [eyes, whiskers, trim, hands]: [Part; 4],
) -> Appearance {
    Appearance { skin, hair, coat, headdress, trim, eyes, whiskers, hands }
}

const SKIN_DARK: Colour = WOOD_LIGHT;
const GREY: Colour = CHALK_FAINT;

/// The selectable figures, in order of number. The message `figure-N` describes each.
pub const FIGURES: [Appearance; Figure::COUNT as usize] = [
    look([SKIN, INK, RED], BOB, [EYES, NOTHING, BUTTONS, MELON]),
    look([SKIN_TAN, INK, DENIM], CROP, [EYES, NOTHING, BUTTONS, HANDS_BEHIND]),
    look([SKIN, INK, PINK], TWO_BUNS, [MERRY_EYES, NOTHING, FLOWERS, CANDIED_HAWS]),
    look([SKIN_BROWN, INK, ORANGE], QUIFF, [EYES, NOTHING, SCARF, MUG]),
    look([SKIN_TAN, WOOD_DARK, TEAL], PLAITS, [EYES, NOTHING, BUTTONS, HANDS_IN_SLEEVES]),
    look([SKIN_TAN, INK, INDIGO], STRAW_HAT, [MERRY_EYES, MOUSTACHE, BUTTONS, MELON]),
    look([SKIN_DARK, INK, YELLOW], PERM, [EYES, NOTHING, BUTTONS, FAN]),
    look([SKIN, WOOD, GREEN_DARK], CAP, [GLASSES, NOTHING, SCARF, MUG]),
    look([SKIN_TAN, INK, PLUM], BUN, [EYES, NOTHING, FLOWERS, FAN]),
    look([SKIN, INK, YELLOW_DARK], FUR_HAT, [EYES, NOTHING, SCARF, HANDS_IN_SLEEVES]),
    look([SKIN_BROWN, INK, WATER], HEADSCARF, [EYES, NOTHING, BUTTONS, MUG]),
    look([SKIN_DARK, INK, RED], CROP, [EYES, NOTHING, SCARF, MELON]),
    look([SKIN, STRAW, WATER], PLAITS, [MERRY_EYES, NOTHING, SCARF, MELON]),
    look([SKIN, INK, PLUM], QUIFF, [GLASSES, NOTHING, BUTTONS, FAN]),
    look([SKIN_BROWN, INK, LEAF], BOB, [GLASSES, NOTHING, FLOWERS, HANDS_BEHIND]),
    look([SKIN, CLAY_LIGHT, TEAL], CROP, [MERRY_EYES, MOUSTACHE, BUTTONS, MUG]),
    look([SKIN_DARK, INK, ROSE], TWO_BUNS, [EYES, NOTHING, BUTTONS, HANDS_IN_SLEEVES]),
    look([SKIN, INK, PINK], STRAW_HAT, [EYES, NOTHING, FLOWERS, FAN]),
    look([SKIN, GREY, INDIGO], BUN, [GLASSES, NOTHING, FLOWERS, HANDS_IN_SLEEVES]),
    look([SKIN_TAN, GREY, WOOD], BALD, [EYES, MOUSTACHE, BUTTONS, FAN]),
    look([SKIN_TAN, WHITE, RED], PERM, [MERRY_EYES, NOTHING, SCARF, MUG]),
    look([SKIN_BROWN, GREY, PLUM], CAP, [EYES, SHORT_BEARD, BUTTONS, HANDS_BEHIND]),
    look([SKIN, VIOLET, SLATE], BOB, [MERRY_EYES, NOTHING, SCARF, CANDIED_HAWS]),
    look([SKIN_DARK, INK, GREEN_DARK], BALD, [GLASSES, NOTHING, BUTTONS, MUG]),
];

impl Appearance {
    pub fn of(face: Face) -> Self {
        match face {
            Face::Chosen(figure) => FIGURES[usize::from(figure.number() - 1)],
            Face::Villager(number) => Self::at_random(number),
            Face::Level(..=1) => look([SKIN, INK, SKIN], TUFT, [EYES, NOTHING, BIB, CANDIED_HAWS]),
            Face::Level(2) => {
                look([SKIN, INK, WHITE], PLAITS, [EYES, NOTHING, NECKERCHIEF, HANDS_BEHIND])
            }
            Face::Level(3) => {
                look([SKIN_TAN, INK, TEAL], STRAW_HAT, [EYES, NOTHING, NOTHING, CARRYING_POLE])
            }
            Face::Level(4) => {
                look([SKIN, CLAY_DARK, ROSE], PERM, [MERRY_EYES, NOTHING, FLOWERS, FAN])
            }
            Face::Level(5) => look([SKIN, INK, DENIM], CAP, [GLASSES, NOTHING, NOTHING, ABACUS]),
            Face::Level(_) => look(
                [SKIN_TAN, WHITE, PLUM],
                TOPKNOT,
                [LONG_BROWS, LONG_BEARD, NOTHING, HANDS_IN_SLEEVES],
            ),
            Face::Elder | Face::Village => {
                look([SKIN_TAN, WHITE, SLATE], TOWEL, [MERRY_EYES, SHORT_BEARD, NOTHING, PIPE])
            }
        }
    }

    /// The look of someone who chose no figure. Avoids parts that suggest a sex or an age.
    fn at_random(rng_seed: u64) -> Self {
        const COATS: [Colour; 10] =
            [INDIGO, DENIM, RED, TEAL, ORANGE, PLUM, PINK, GREEN_DARK, YELLOW_DARK, WATER];
        let mut rng = SeededRng::new(rng_seed);
        let look = Self {
            skin: rng.pick(&[SKIN, SKIN, SKIN_TAN, SKIN_TAN, SKIN_BROWN]),
            hair: rng.pick(&[INK, INK, WOOD_DARK, WOOD]),
            coat: rng.pick(&COATS),
            headdress: rng.pick(&[CROP, QUIFF, BOB, STRAW_HAT, CAP, FUR_HAT]),
            trim: rng.pick(&[BUTTONS, BUTTONS, FLOWERS, SCARF]),
            eyes: rng.pick(&[EYES, EYES, EYES, MERRY_EYES, MERRY_EYES, GLASSES]),
            whiskers: NOTHING,
            hands: rng.pick(&[HANDS_BEHIND, HANDS_IN_SLEEVES, MELON, MUG, FAN]),
        };
        if look.is_dressed_like_a_computer() { Self { coat: ORANGE, ..look } } else { look }
    }

    fn is_dressed_like_a_computer(self) -> bool {
        let mut computers = (1..=6).map(Face::Level).chain([Face::Elder]).map(Self::of);
        computers.any(|other| (other.coat, other.headdress) == (self.coat, self.headdress))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_person_has_the_hair_and_coat_of_a_computer() {
        for face in Figure::all().map(Face::Chosen).chain((0..500).map(Face::Villager)) {
            assert!(!Appearance::of(face).is_dressed_like_a_computer(), "{face:?}");
        }
    }

    /// In China a green hat marks a cuckold.
    #[test]
    fn nobody_has_anything_green_on_their_head() {
        const GREENS: [Colour; 9] =
            [LEAF, LEAF_LIGHT, LEAF_DARK, GRASS, GRASS_LIGHT, GRASS_DARK, GREEN, GREEN_DARK, TEAL];
        let faces = (Figure::all().map(Face::Chosen))
            .chain((1..=6).map(Face::Level))
            .chain((0..500).map(Face::Villager))
            .chain([Face::Elder]);
        for face in faces {
            let look = Appearance::of(face);
            for layer in [look.headdress.behind, look.headdress.over].concat() {
                let (Layer::Bordered(part, _) | Layer::Filled(part, _) | Layer::Line(part, _)) =
                    layer;
                assert!(!GREENS.contains(&look.colour(part)), "{face:?}");
            }
        }
    }
}
