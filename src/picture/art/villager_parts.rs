//! The parts of a villager. The head's centre is the origin, and the feet are at y = 68.

use crate::picture::paint::Colour;
use crate::picture::paint::palette::*;

/// A fixed colour, or one that varies by villager.
#[derive(Clone, Copy, PartialEq)]
pub enum PartColour {
    Skin,
    Hair,
    Coat,
    Fixed(Colour),
}

/// A path for `Outline::parse`, and how it is painted.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    /// Filled, with an ink edge.
    Bordered(PartColour, &'static str),
    Filled(PartColour, &'static str),
    Line(PartColour, &'static str),
}

pub type Part = &'static [Layer];

/// Hair or a hat: what hangs behind the head, and what lies over it.
#[derive(Clone, Copy, PartialEq)]
pub struct Headdress {
    pub behind: Part,
    pub over: Part,
}

use Layer::{Bordered, Filled, Line};
use PartColour::{Coat, Fixed, Hair, Skin};

pub const NOTHING: Part = &[];

pub const BODY: Part = &[Bordered(
    Coat,
    "M-11 17 C-23 20 -28 32 -28 43 Q-28 49 -21 49 L-21 55 21 55 21 49 Q28 49 28 43 C28 32 23 20 11 17 Z",
)];
pub const HEAD: Part =
    &[Bordered(Skin, "O23 3 4 5 | O0 0 23 21"), Filled(Fixed(PINK), "O14.5 8.5 4 2.6 |")];

pub const BUTTONS: Part = &[Line(Fixed(PAPER), "M-5 28 L5 28 M-5 35 L5 35 M-5 42 L5 42")];
pub const FLOWERS: Part = &[Filled(
    Fixed(PAPER),
    "O17 29 2.4 2.4 O7 33 2.4 2.4 O22 39 2.4 2.4 O12 50 2.4 2.4 | O0 47 2.4 2.4",
)];
pub const SCARF: Part = &[Bordered(
    Fixed(PAPER),
    "M5 24 L13 24 15 39 7 40 Z M-15 18 L15 18 Q14 28 0 28 Q-14 28 -15 18 Z",
)];
pub const NECKERCHIEF: Part =
    &[Bordered(Fixed(RED), "M-13 18 L13 18 2 29 8 41 0 34 -8 41 -2 29 Z")];
pub const BIB: Part =
    &[Bordered(Fixed(RED), "M-8 20 L8 20 18 38 0 54 -18 38 Z"), Filled(Fixed(YELLOW), "O0 37 5 5")];

pub const HANDS_BEHIND: Part = &[Line(Fixed(INK), "M20 35 L21 49 |")];
pub const LEFT_ARM_UP: Part = &[
    Bordered(Coat, "M-19 24 L-33 16 -43 22 -27 40 Z"),
    Bordered(Skin, "O-39 15 6 6"),
    Line(Fixed(INK), "M20 35 L21 49"),
];
pub const RIGHT_ARM_UP: Part = &[
    Bordered(Coat, "M19 24 L33 16 43 22 27 40 Z"),
    Bordered(Skin, "O39 15 6 6"),
    Line(Fixed(INK), "M-20 35 L-21 49"),
];
pub const HANDS_IN_SLEEVES: Part = &[
    Bordered(Coat, "M-26 38 L26 38 Q29 50 18 50 L-18 50 Q-29 50 -26 38 Z"),
    Line(Fixed(INK), "M0 38 L0 50"),
];
pub const MELON: Part = &[
    Bordered(Fixed(LEAF), "M-18 32 C-16 54 16 54 18 32 Z"),
    Filled(Fixed(RED), "M-14 32 C-12 48 12 48 14 32 Z"),
    Filled(Fixed(INK), "O6 36 1.2 1.8 | O0 39 1.2 1.8"),
    Bordered(Skin, "O18 42 4 4 |"),
];
pub const MUG: Part = &[
    Bordered(Fixed(WHITE), "M-2 32 L14 32 13 49 -1 49 Z"),
    Filled(Fixed(RED), "O6 41 3.4 3.4"),
    Bordered(Skin, "O18 42 4.4 4.4"),
    Line(Fixed(INK), "M-20 35 L-21 49"),
];
pub const FAN: Part = &[
    Bordered(Fixed(STRAW), "M21 42 C4 32 14 12 30 14 C46 18 44 42 21 42 Z"),
    Line(Fixed(WOOD_LIGHT), "M19 22 L21 41 30 19 M21 41 L37 28"),
    Bordered(Skin, "O19 45 4.4 4.4"),
    Line(Fixed(INK), "M-20 35 L-21 49"),
];
pub const ABACUS: Part = &[
    Bordered(Fixed(WOOD_LIGHT), "M-21 29 L21 29 21 49 -21 49 Z"),
    Filled(Fixed(PAPER), "M-18 32 L18 32 18 46 -18 46 Z"),
    Filled(Fixed(RED_DARK), "O4 35 3 2 O13 35 3 2 O4 43 3 2 O13 41 3 2 |"),
    Bordered(Skin, "O23 41 4 4 |"),
];
pub const CARRYING_POLE: Part = &[
    Line(Fixed(INK), "M25 40 L31 23 37 40 |"),
    Bordered(Fixed(WOOD_LIGHT), "M-36 21 L36 21 36 24 -36 24 Z"),
    Bordered(Fixed(ORANGE), "O28 39 4 4 O35 39 4 4 |"),
    Bordered(Fixed(STRAW), "M22 40 L40 40 37 53 25 53 Z |"),
];
pub const PIPE: Part = &[
    Bordered(Fixed(WOOD_LIGHT), "M5 12 L31 23 30 25 4 14 Z"),
    Bordered(Fixed(YELLOW_DARK), "M29 16 L37 16 36 25 30 25 Z"),
    Line(Fixed(CHALK), "M33 11 C28 6 39 3 34 -4"),
];
pub const CANDIED_HAWS: Part = &[
    Line(Fixed(WOOD), "M24 46 L33 4"),
    Bordered(Fixed(RED), "O28 29 4.4 4.4 O30 19 4.4 4.4 O32 9 4.4 4.4"),
    Bordered(Skin, "O25 42 4.4 4.4 O-25 44 4.4 4.4"),
];

pub const EYES: Part = &[Filled(Fixed(INK), "O9 2 2.5 3.1 |")];
pub const MERRY_EYES: Part = &[Line(Fixed(INK), "M5.5 3 Q9 -2 12.5 3 |")];
pub const GLASSES: Part =
    &[Bordered(Fixed(WHITE), "O9.5 2 6 5.6 |"), Filled(Fixed(INK), "O9 2 2.2 2.6 | O0 1 3 1")];
pub const LONG_BROWS: Part = &[
    Line(Fixed(INK), "M6 3 Q9 5 13 3 |"),
    Bordered(Fixed(WHITE), "M4 -5 Q18 -13 24 5 Q15 -4 4 -3 Z |"),
];

pub const SMILE: Part = &[Line(Fixed(INK), "M-4.5 11 Q0 15.5 4.5 11")];
pub const OPEN_MOUTH: Part = &[Filled(Fixed(RED_DARK), "M-6 10 L6 10 C6 20 -6 20 -6 10 Z")];
pub const MOUSTACHE: Part = &[Bordered(Hair, "M0 9.5 Q7 7.5 10 13.5 Q4 13 0 10.5 Z |")];
pub const LONG_BEARD: Part = &[
    Bordered(Fixed(WHITE), "M-13 12 Q0 5 13 12 C14 28 6 36 0 47 C-6 36 -14 28 -13 12 Z"),
    Line(Fixed(INK), "M-3 15 Q0 17 3 15"),
];
pub const SHORT_BEARD: Part = &[
    Bordered(Fixed(CHALK), "M-12 12 Q0 5 12 12 Q10 26 0 30 Q-10 26 -12 12 Z"),
    Line(Fixed(INK), "M-4 14 Q0 17 4 14"),
];

const FRINGE: Layer = Bordered(Hair, "M-23 0 C-28 -32 28 -32 23 0 L19 -8 Q0 -11 -19 -8 Z");
const PARTING: Layer = Bordered(Hair, "M-23 1 C-28 -32 28 -32 23 1 Q8 -5 0 -16 Q-8 -5 -23 1 Z");
const TEMPLES: Layer = Bordered(Hair, "M18 -13 Q26 -9 23 0 Q19 -4 18 -13 Z |");

const fn over(over: Part) -> Headdress {
    Headdress { behind: NOTHING, over }
}

pub const CROP: Headdress = over(&[Bordered(
    Hair,
    "M-23 -1 Q-27 -18 -16 -23 L-15 -28 -7 -25 -2 -30 3 -25 12 -28 13 -23 Q27 -19 23 -1 L18 -11 Q0 -14 -18 -11 Z",
)]);
pub const QUIFF: Headdress =
    over(&[Bordered(Hair, "M-23 0 C-31 -34 30 -34 23 0 Q17 -6 13 -15 Q-2 -5 -19 -8 Z")]);
pub const BOB: Headdress = Headdress {
    behind: &[Bordered(Hair, "M-27 18 C-38 -38 38 -38 27 18 Q0 24 -27 18 Z")],
    over: &[FRINGE],
};
pub const BUN: Headdress = Headdress {
    behind: &[Line(Fixed(RED), "M-15 -33 L15 -26"), Bordered(Hair, "O0 -28 9 8")],
    over: &[PARTING],
};
pub const TWO_BUNS: Headdress = Headdress {
    behind: &[Bordered(Hair, "O21 -22 8 8 |"), Filled(Fixed(RED), "O19 -19 7 6 |")],
    over: &[FRINGE],
};
pub const PLAITS: Headdress = Headdress {
    behind: &[
        Bordered(Hair, "O26 9 5 6 O29 18 5 6 O31 31 3 5 |"),
        Bordered(Fixed(RED), "M24 23 L37 28 36 22 25 29 Z |"),
    ],
    over: &[FRINGE],
};
pub const PERM: Headdress = Headdress {
    behind: &[Bordered(Hair, "O25 5 7 7 O26 -6 8 8 O20 -18 9 9 O8 -24 9 9 |")],
    over: &[
        Filled(Hair, "O19 -11 7 7 O8 -16 8 8 | O0 -19 8 8"),
        Filled(Fixed(YELLOW), "O24 11 2.6 2.6 |"),
    ],
};
pub const STRAW_HAT: Headdress = over(&[
    TEMPLES,
    Bordered(Fixed(STRAW), "M-38 -10 L0 -36 38 -10 Q0 -4 -38 -10 Z"),
    Line(Fixed(WOOD_LIGHT), "M3 -30 L17 -11 | M0 -30 L0 -10"),
]);
pub const CAP: Headdress = over(&[
    TEMPLES,
    Bordered(Fixed(INDIGO), "M-22 -12 C-34 -34 34 -34 22 -12 Z"),
    Bordered(Fixed(DENIM), "M-22 -13 Q0 -18 22 -13 Q0 -4 -22 -13 Z"),
]);
pub const TOWEL: Headdress = over(&[
    Bordered(Fixed(WHITE), "M-24 -4 C-28 -34 28 -34 24 -4 Q0 -14 -24 -4 Z"),
    Line(Fixed(DENIM), "M-21 -12 Q0 -21 21 -12"),
    Bordered(Fixed(WHITE), "M0 -20 Q6 -36 15 -32 Q12 -22 0 -20 Z | O0 -20 4 4"),
]);
pub const HEADSCARF: Headdress = Headdress {
    behind: &[Bordered(Fixed(ROSE), "M20 10 L35 12 29 22 Z O0 -1 27 25")],
    over: &[
        PARTING,
        Bordered(Fixed(ROSE), "M-26 0 C-30 -36 30 -36 26 0 C18 -21 -18 -21 -26 0 Z"),
        Filled(Fixed(PAPER), "O10 -20 1.8 1.8 O20 -14 1.8 1.8 | O0 -22 1.8 1.8"),
    ],
};
pub const FUR_HAT: Headdress = over(&[
    Bordered(Fixed(WOOD_DARK), "M-23 -10 C-25 -37 25 -37 23 -10 Z"),
    Bordered(
        Fixed(WOOD_LIGHT),
        "M20 -13 L28 -13 Q35 8 27 11 Q20 8 20 -13 Z | M-17 -23 L17 -23 19 -9 -19 -9 Z",
    ),
]);
pub const BALD: Headdress = over(&[TEMPLES, Line(Fixed(WOOD_LIGHT), "M-7 -12 Q0 -14 7 -12")]);
pub const TUFT: Headdress =
    over(&[Bordered(Hair, "M-8 -20 Q-3 -24 0 -31 Q4 -24 8 -20 Q9 -11 0 -9 Q-9 -11 -8 -20 Z")]);
pub const TOPKNOT: Headdress = Headdress {
    behind: &[Line(Fixed(YELLOW_DARK), "M-14 -28 L14 -28"), Bordered(Hair, "O0 -28 7 8")],
    over: &[Bordered(Hair, "M-23 -1 C-27 -31 27 -31 23 -1 C18 -21 -18 -21 -23 -1 Z")],
};
