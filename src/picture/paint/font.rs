//! The bundled font: which characters it has, their widths and their glyphs.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::palette::INK;
use super::sprite::Coverage;
use super::sprite_cache::GLYPHS;
use super::{Rect, Sprite};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/CunkouKai.ttf"))
        .expect("the bundled font is valid")
});

/// Limits on the work that one long text can cause. No picture has room for this many characters.
const MAX_CHARS: usize = 160;
const MAX_INPUT_CHARS: usize = 4000;

/// The characters of `text` that the font has, on one line. Styled letters become plain ones.
pub fn drawable(text: &str) -> String {
    let known = |c: &char| FONT.glyph_id(*c) != GlyphId(0) && !is_combining_mark(*c);
    let mut filtered = String::new();
    for c in text.chars().take(MAX_INPUT_CHARS).nfc() {
        match c {
            _ if c.is_whitespace() => filtered.push(' '),
            _ if known(&c) => filtered.push(c),
            _ => filtered.extend(c.nfkd().filter(known)),
        }
    }
    filtered
        .split_whitespace()
        .flat_map(|word| [" ", word])
        .skip(1)
        .flat_map(str::chars)
        .take(MAX_CHARS)
        .collect()
}

/// How far `c` moves the cursor, in pixels.
pub fn advance(c: char, size: i32) -> i32 {
    (FONT.h_advance_unscaled(FONT.glyph_id(c)) * size as f32 / units_per_em()).round() as i32
}

fn units_per_em() -> f32 {
    FONT.units_per_em().unwrap_or(1000.0)
}

/// Anchored at the left of its baseline. Strokes are thickened so that they show in a small
/// picture.
pub fn glyph(c: char, size: i32) -> Arc<Sprite> {
    GLYPHS.get_or_draw((c, size), |(c, size)| {
        let scale = PxScale::from(size as f32 * FONT.height_unscaled() / units_per_em());
        let Some(outline) = FONT.outline_glyph(FONT.glyph_id(c).with_scale(scale)) else {
            return Sprite::from_fn(Rect::new(0, 0, 0, 0), |_, _| (INK, Coverage::None));
        };
        let bounds = outline.px_bounds();
        let area = Rect::new(
            bounds.min.x as i32,
            bounds.min.y as i32,
            bounds.width() as i32 + 1,
            bounds.height() as i32 + 1,
        );
        let stride = area.width() as usize;
        let mut coverage = vec![0.0; stride * area.height() as usize];
        let spread = (size as f32 / if c.is_ascii() { 34.0 } else { 64.0 }).min(1.0);
        outline.draw(|x, y, share| {
            let index = y as usize * stride + x as usize;
            coverage[index] += share;
            coverage[index + 1] += share * spread;
            coverage[index + stride] += share * spread * 0.6;
        });
        Sprite::from_fn(area, |x, y| match coverage[y as usize * stride + x as usize] {
            ..0.27 => (INK, Coverage::None),
            ..0.73 => (INK, Coverage::Half),
            _ => (INK, Coverage::Full),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_only_what_the_font_can_draw() {
        for (text, expected) in [
            ("Ann 王大爷 陳", "Ann 王大爷 陳"),
            ("  two\n\tlines ", "two lines"),
            ("Jose\u{301}", "José"),
            ("q\u{336}\u{35c}\u{489}x", "qx"),
            ("𝓐𝓷𝓷", "Ann"),
            ("🐘 go 👨‍👩‍👧 on", "go on"),
            ("\u{202e}abc\u{200b}\0", "abc"),
            ("مرحبا שלום", ""),
        ] {
            assert_eq!(drawable(text), expected);
        }
    }
}
