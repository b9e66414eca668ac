//! Colour emoji. They are Twemoji, which Discord shows too.

use std::sync::Arc;

use image::{Pixel, RgbaImage};
use twemoji_assets::png::PngTwemojiAsset;

use crate::picture::paint::palette::{self, INK};
use crate::picture::paint::sprite::Coverage;
use crate::picture::paint::sprite_cache::GLYPHS;
use crate::picture::paint::{Rect, Sprite, at};

/// The variation selector for emoji style. Twemoji lists only some sequences with it.
const EMOJI_SELECTOR: char = '\u{FE0F}';
/// Twemoji's lookup reads only this many characters, so it would wrongly match a longer text.
const LONGEST_SEQUENCE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Emoji(&'static str);

impl Emoji {
    /// The emoji for `text`, if all of `text` is a single emoji.
    pub fn find(text: &str) -> Option<Self> {
        if text.chars().nth(LONGEST_SEQUENCE).is_some() {
            return None;
        }
        let asset = PngTwemojiAsset::from_emoji(text)
            .or_else(|| PngTwemojiAsset::from_emoji(&text.replace(EMOJI_SELECTOR, "")))?;
        Some(Self(asset.emoji))
    }

    /// `size` pixels square, anchored at its centre.
    pub fn sprite(self, size: i32) -> Arc<Sprite> {
        GLYPHS.get_or_draw((self, size), |(Self(text), size)| {
            let png = PngTwemojiAsset::from_emoji(text).expect("it was found by this text");
            let art = image::load_from_memory(png).expect("Twemoji are PNG").into_rgba8();
            Sprite::from_fn(Rect::around(at(0, 0), size, size), |x, y| {
                match average(&art, size as u32, x, y) {
                    (_, Coverage::None) => (INK, Coverage::None),
                    (rgb, coverage) => (palette::roughly_nearest(rgb), coverage),
                }
            })
        })
    }
}

/// One pixel of `art` scaled to `size`: the average of four samples, weighted by opacity.
fn average(art: &RgbaImage, size: u32, x: u32, y: u32) -> ([u8; 3], Coverage) {
    let sample = |place: u32, quarter: u32| (place * 4 + quarter) * art.width() / (size * 4);
    let (mut sums, mut opacity) = ([0; 3], 0);
    for (across, down) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
        let pixel = art[(sample(x, across), sample(y, down))];
        for (sum, channel) in sums.iter_mut().zip(pixel.to_rgb().0) {
            *sum += u32::from(channel) * u32::from(pixel[3]);
        }
        opacity += u32::from(pixel[3]);
    }
    let colour = sums.map(|sum| (sum / opacity.max(1)) as u8);
    (colour, Coverage::of_share(opacity as f32 / (4.0 * 255.0)))
}
