//! The faces, arms and legs that show a mood or a stance. They fit the parts in `villager_parts`.

use super::villager_parts::Layer::{Bordered, Filled, Line};
use super::villager_parts::Part;
use super::villager_parts::PartColour::{Coat, Fixed, Skin};
use crate::picture::paint::palette::*;

pub const STANDING_LEGS: Part =
    &[Bordered(Fixed(SLATE), "M3 52 L15 52 14 64 4 64 Z |"), Filled(Fixed(INK), "O10 66 9 4 |")];
pub const BRACED_LEGS: Part = &[
    Bordered(Fixed(SLATE), "M4 52 L17 52 22 63 12 64 Z M-17 52 L-4 52 -7 62 -17 62 Z"),
    Filled(Fixed(INK), "O21 66 10 4.5 O-9 63 10 4.5"),
];
pub const CROSSED_LEGS: Part = &[
    Bordered(Fixed(SLATE), "M0 47 L24 43 C40 41 40 57 24 57 L0 57 Z |"),
    Filled(Fixed(INK), "O8 54 9 4 |"),
];

/// The hands hold a rope that runs to the right at y = 49.
pub const PULLING_ARMS: Part = &[
    Bordered(Coat, "M12 20 Q22 18 50 42 L43 52 10 35 Z"),
    Bordered(Skin, "O50 49 6.5 6.5"),
    Bordered(Coat, "M-12 27 Q-6 20 3 26 L33 43 29 54 -6 41 Q-16 35 -12 27 Z"),
    Bordered(Skin, "O35 49 6.5 6.5"),
];
pub const BOTH_ARMS_UP: Part = &[
    Bordered(Coat, "M15 24 Q33 14 37 -13 L50 -10 Q48 26 25 39 Z |"),
    Bordered(Skin, "O44 -19 8 8 |"),
    Bordered(Fixed(YELLOW), "M35 -44 L37 -38 43 -36 37 -34 35 -28 33 -34 27 -36 33 -38 Z |"),
];
pub const HANDS_ON_CHEEKS: Part = &[
    Bordered(Coat, "M17 22 L28 20 Q37 42 27 44 Q17 44 17 22 Z |"),
    Bordered(Skin, "O22 15 6 9 |"),
];
pub const HANDS_OVER_EYES: Part = &[
    Bordered(Coat, "M16 11 L24 1 45 17 Q50 28 39 31 L25 33 22 24 29 22 Z |"),
    Bordered(Skin, "M2 -8 Q10 -13 20 -5 Q27 3 20 9 Q10 12 2 6 Q0 -1 2 -8 Z |"),
    Line(Fixed(INK), "M2 -3.5 L11 -2 M2 1.5 L10 3 |"),
];

pub const WIDE_EYES: Part =
    &[Bordered(Fixed(WHITE), "O9.5 -1 6.5 7.5 |"), Filled(Fixed(INK), "O9.5 -1 2.4 2.4 |")];
pub const SAD_EYES: Part = &[Line(Fixed(INK), "M5 2 Q9 6 14 4 |")];
pub const WORRIED_BROWS: Part = &[Line(Fixed(INK), "M4 -7 Q8 -3.5 15 -2.5 |")];

pub const ROUND_MOUTH: Part = &[Bordered(Fixed(RED_DARK), "O0 16 5 7")];
pub const GRIN: Part = &[
    Bordered(Fixed(RED_DARK), "M-9 9.5 L9 9.5 C8 21 -8 21 -9 9.5 Z"),
    Filled(Fixed(WHITE), "M-8 9.5 L8 9.5 7 12.5 -7 12.5 Z"),
];
pub const FROWN: Part = &[Filled(Fixed(INK), "M-8 17 C-6 7 6 7 8 17 Q0 12.5 -8 17 Z")];

pub const EXCLAMATION: Part = &[
    Bordered(Fixed(WHITE), "O39 -19 13 21"),
    Filled(Fixed(RED_DARK), "M33.5 -34 L44.5 -34 41.5 -14 36.5 -14 Z O39 -7 4 4"),
];
pub const SWEAT: Part =
    &[Bordered(Fixed(WATER_LIGHT), "M27 -27 C38 -12 34 -5 27 -5 C20 -5 17 -12 27 -27 Z")];
pub const TEARS: Part = &[Filled(Fixed(WATER_DARK), "M10 6 L15 6 17 20 Q14 24 11 20 Z |")];
