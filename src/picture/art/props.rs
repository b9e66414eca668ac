//! Objects that stand beside the board where no onlooker does.

use std::sync::Arc;

use crate::picture::paint::palette::*;
use crate::picture::paint::{Outline, Sprite, SpriteBuilder, cached};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Prop {
    Stool,
    Tea,
    Basket,
    Melon,
    Flowers,
}

pub fn prop(prop: Prop) -> Arc<Sprite> {
    cached(prop, |prop| {
        let mut builder = SpriteBuilder::centred(100, 110);
        builder.shadow(&Outline::ellipse((2.0, 27.0), 38.0, 10.0));
        let (shapes, lines): (&[_], &[_]) = match prop {
            Prop::Stool => (
                &[
                    ("M-20 12 L20 12 20 16 -20 16 Z M15 -4 L22 -4 28 28 21 28 Z |", WOOD),
                    ("M-27 -17 L27 -17 33 -2 -33 -2 Z", STRAW),
                    ("M-33 -2 L33 -2 33 4 -33 4 Z", WOOD_LIGHT),
                ],
                &[("M-20 -12 L8 -12 M-6 -7 L22 -7", WOOD_LIGHT)],
            ),
            Prop::Tea => (
                &[
                    ("M6 8 Q18 4 19 -10 L27 -12 Q26 16 8 20 Z O-12 -17 4 4", WHITE),
                    ("O-12 8 24 20", WHITE),
                    ("M-26 -8 Q-12 -19 2 -8 Z", DENIM),
                    ("M16 20 L38 20 Q37 33 27 33 Q17 33 16 20 Z", WHITE),
                ],
                &[
                    ("M-30 -6 C-36 -44 12 -44 6 -6", WOOD),
                    ("M-31 16 Q-12 24 7 16 O-12 6 5 5 M20 25 L34 25", DENIM),
                ],
            ),
            Prop::Basket => (
                &[
                    ("O0 -17 11 10 O16 -8 11 10 | O0 -4 11 10", ORANGE),
                    ("M-33 -3 L33 -3 Q31 29 20 29 L-20 29 Q-31 29 -33 -3 Z", STRAW),
                ],
                &[
                    ("M0 7 L30 7 M0 18 L27 18 M7 -1 L6 28 M20 -1 L17 28 |", WOOD_LIGHT),
                    ("M12 -16 L20 -15 | M-4 -25 L4 -25", LEAF_DARK),
                ],
            ),
            Prop::Melon => (
                &[
                    ("O-6 0 30 26", LEAF),
                    ("M2 16 C4 42 40 40 42 12 Z", LEAF_PALE),
                    ("M7 16 C9 34 35 33 37 13 Z", RED),
                ],
                &[
                    (
                        "M-6 -25 Q-40 0 -14 24 M-6 -25 Q-18 0 -7 25 M-6 -25 Q8 -8 6 11 M-6 -25 Q20 -14 19 9",
                        LEAF_DARK,
                    ),
                    ("O16 21 0.5 1 O23 24 0.5 1 O29 19 0.5 1", INK),
                ],
            ),
            Prop::Flowers => (
                &[
                    ("M0 8 Q8 -16 30 -12 Q24 6 0 8 Z | M-1 6 L-1 -24 1 -24 1 6 Z", LEAF),
                    ("O0 -41 6 6 O9 -34 6 6 O6 -24 6 6 |", PINK),
                    ("O0 -32 3.5 3.5", YELLOW),
                    ("M-16 10 L16 10 12 30 -12 30 Z M-20 4 L20 4 20 11 -20 11 Z", BRICK),
                ],
                &[("M6 1 L21 -8 |", LEAF_DARK), ("M-15 12 L15 12", CLAY_DARK)],
            ),
        };
        for &(path, colour) in shapes {
            builder.fill_bordered(&Outline::parse(path), colour, INK, 1.8);
        }
        for &(path, colour) in lines {
            builder.stroke(&Outline::parse(path), 2.6, colour);
        }
        builder.build()
    })
}
