//! The one palette of every picture, and how its colours blend.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{LazyLock, OnceLock};

/// An index into the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub(super) u8);

macro_rules! named {
    ($($name:ident = $rgb:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name,)* }
        $(pub const $name: Colour = Colour(Index::$name as u8);)*
        const NAMED: &[u32] = &[$($rgb,)*];
    };
}

named! {
    INK = 0x2e2018, BLACK = 0x000000, WHITE = 0xffffff,
    PAPER = 0xfff8e6, PAPER_SHADE = 0xf1e2bf, PAPER_EDGE = 0xd8c398, FADED = 0x7d6a54,
    WOOD = 0x6a4529, WOOD_DARK = 0x4b301e, WOOD_LIGHT = 0x9c6b3c, STRAW = 0xe9c46e,
    EARTH = 0xc99a5e, EARTH_LIGHT = 0xd1a468, EARTH_DARK = 0xb4854c, GROOVE = 0x7a5129,
    DUST = 0xe6c48b, DUST_LIGHT = 0xebcc97, DUST_DARK = 0xe0bb7f, DUST_BRIGHT = 0xf8e3b8,
    CLAY = 0x9a4428, CLAY_LIGHT = 0xbb623b, CLAY_DARK = 0x6f2d1b, CLAY_BRIGHT = 0xd68b5e,
    LEAF = 0x5aa63c, LEAF_LIGHT = 0x8ccb52, LEAF_DARK = 0x27602c, LEAF_PALE = 0xd6efa2,
    GRASS = 0x6f9f55, GRASS_LIGHT = 0x79a95c, GRASS_DARK = 0x4f8243,
    MEADOW = 0xd3e8a4, MEADOW_DARK = 0xc3de90,
    WATER = 0x49aee3, WATER_DARK = 0x2b86c4, WATER_LIGHT = 0xb4e4f8,
    CONCRETE = 0x74787c, CONCRETE_LIGHT = 0x7b7f83, CONCRETE_DARK = 0x62666b, SLATE = 0x454b55,
    CHALK = 0xf1f1ea, CHALK_FAINT = 0xb4b7b6, BRICK = 0xb5634a,
    SKY = 0xc4e6f0, HAZE = 0xe4f2ea, HILL = 0xa3cbbb, HILL_NEAR = 0x86b898,
    RED = 0xd3302a, RED_DARK = 0x8c1616, RED_PALE = 0xf9b4a4,
    YELLOW = 0xffd23c, YELLOW_DARK = 0xc98a12, YELLOW_PALE = 0xffee9e,
    GREEN = 0x7fd58a, GREEN_DARK = 0x1f7f4a,
    BLUE = 0x1463e0, BLUE_PALE = 0xa8cdfb, INDIGO = 0x2f4a86, DENIM = 0x5578b8,
    VIOLET = 0x8a2be0, VIOLET_PALE = 0xddc0f8, ROSE = 0xd92b78, TEAL = 0x007f86,
    ORANGE = 0xee8632, PLUM = 0x86558f, PINK = 0xf291a6,
    SKIN = 0xffdcb8, SKIN_TAN = 0xefbd8c, SKIN_BROWN = 0xcf9562,
}

/// The index of a pixel that is not drawn or, in a GIF frame, not changed.
pub const TRANSPARENT: u8 = 255;

type Rgb = [u8; 3];

static COLOURS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let mut colours: Vec<Rgb> =
        NAMED.iter().map(|rgb| [(rgb >> 16) as u8, (rgb >> 8) as u8, *rgb as u8]).collect();
    let animals = image::load_from_memory(include_bytes!("../../../assets/art/colours.png"));
    let animals = animals.expect("the bundled colours are a PNG").into_rgb8();
    let mut blends = Vec::new();
    for &colour in &colours {
        blends.extend([
            mix(colours[usize::from(INK.0)], colour),
            mix(colours[usize::from(PAPER.0)], colour),
            shade(colour),
        ]);
    }
    colours.extend(animals.pixels().map(|pixel| pixel.0));
    // Fill the remaining slots with edge and shadow blends, the farthest from the palette first.
    let gap = |blend| colours.iter().map(|&colour| distance(colour, blend)).min().unwrap_or(0);
    let mut gaps: Vec<(u32, Rgb)> = blends.into_iter().map(|blend| (gap(blend), blend)).collect();
    while colours.len() < usize::from(TRANSPARENT) - 1
        && let Some(&(_, worst)) = gaps.iter().max()
    {
        colours.push(worst);
        gaps.iter_mut().for_each(|(gap, blend)| *gap = distance(*blend, worst).min(*gap));
    }
    colours
});

/// The RGB bytes of all 256 indices, as PNG and GIF store them.
pub fn bytes() -> Vec<u8> {
    let mut bytes = COLOURS.concat();
    bytes.resize(256 * 3, 0);
    bytes
}

pub(super) fn rgb(colour: Colour) -> Rgb {
    COLOURS[usize::from(colour.0)]
}

/// Whether an edge between two colours is too faint to need smoothing.
pub(super) fn are_close(one: Colour, other: Colour) -> bool {
    distance(rgb(one), rgb(other)) < 16_000
}

/// What each index becomes when half covered by a colour.
pub(super) fn blend_table(over: Colour) -> &'static [u8; 256] {
    static TABLES: [OnceLock<[u8; 256]>; 256] = [const { OnceLock::new() }; 256];
    TABLES[usize::from(over.0)].get_or_init(|| table(|under| mix(rgb(over), under)))
}

/// What each index becomes in shadow.
pub(super) static SHADOW_TABLE: LazyLock<[u8; 256]> = LazyLock::new(|| table(shade));

fn table(change: impl Fn(Rgb) -> Rgb) -> [u8; 256] {
    std::array::from_fn(|index| COLOURS.get(index).map_or(0, |&colour| nearest(change(colour)).0))
}

/// Memoises the nearest palette colour while one image is converted.
#[derive(Default)]
pub(super) struct NearestColours(HashMap<Rgb, Colour>);

impl NearestColours {
    pub fn nearest(&mut self, rgb: Rgb) -> Colour {
        *self.0.entry(rgb).or_insert_with(|| nearest(rgb))
    }
}

/// The nearest palette colour to the top five bits of each channel. Results are cached.
pub(super) fn roughly_nearest(rgb: Rgb) -> Colour {
    /// One more than the colour's index, or 0 where it is not yet known.
    static KNOWN: [AtomicU8; 1 << 15] = [const { AtomicU8::new(0) }; 1 << 15];
    let known = &KNOWN[rgb.iter().fold(0, |index, channel| index << 5 | usize::from(channel >> 3))];
    known.load(Ordering::Relaxed).checked_sub(1).map(Colour).unwrap_or_else(|| {
        let colour = nearest(rgb.map(|channel| channel & 0xf8 | channel >> 5));
        known.store(colour.0 + 1, Ordering::Relaxed);
        colour
    })
}

fn nearest(rgb: Rgb) -> Colour {
    // With the index in the low byte, a plain `min` finds the nearest colour, and gets vectorised.
    let ranked = COLOURS.iter().zip(0..).map(|(&colour, index)| distance(colour, rgb) << 8 | index);
    Colour(ranked.min().unwrap_or(0) as u8)
}

fn mix(one: Rgb, other: Rgb) -> Rgb {
    std::array::from_fn(|i| one[i].midpoint(other[i]))
}

/// Darker and a little warmer.
fn shade([red, green, blue]: Rgb) -> Rgb {
    [red - red / 5, green - green / 4 + green / 50, blue - blue / 4 - blue / 20]
}

/// Weights hue above brightness, so that a shadow keeps the hue of what it falls on.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let [red, green, blue] = std::array::from_fn(|i| i32::from(a[i]) - i32::from(b[i]));
    (red * red + 2 * green * green + blue * blue + 2 * (red - green).pow(2) + (blue - green).pow(2))
        as u32
}
