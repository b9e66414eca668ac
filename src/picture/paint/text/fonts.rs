//! The bundled fonts: which characters each has, and its glyphs as sprites.

use std::sync::{Arc, OnceLock};

use ab_glyph::{Font as _, FontRef, GlyphId, PxScale};

use crate::picture::paint::palette::INK;
use crate::picture::paint::sprite::Coverage;
use crate::picture::paint::sprite_cache::GLYPHS;
use crate::picture::paint::{Rect, Sprite};

macro_rules! files {
    ($($name:literal,)*) => { &[$(include_bytes!(concat!("../../../../assets/fonts/", $name)),)*] };
}

/// The fonts, in fallback order.
static FILES: &[&[u8]] = files![
    "LXGWWenKai-Bold.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansThai-Regular.ttf",
    "NotoSansDevanagari-Regular.ttf",
    "NotoSansCJKhk-Subset.otf",
    "NotoSansSymbols-Regular.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "NotoSansMath-Regular.ttf",
    "NotoSansArmenian-Regular.ttf",
    "NotoSansBengali-Regular.ttf",
    "NotoSansCanadianAboriginal-Regular.ttf",
    "NotoSansCherokee-Regular.ttf",
    "NotoSansEthiopic-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
    "NotoSansGujarati-Regular.ttf",
    "NotoSansGurmukhi-Regular.ttf",
    "NotoSansJavanese-Regular.ttf",
    "NotoSansKannada-Regular.ttf",
    "NotoSansKhmer-Regular.ttf",
    "NotoSansLao-Regular.ttf",
    "NotoSansMalayalam-Regular.ttf",
    "NotoSansMyanmar-Regular.ttf",
    "NotoSansSinhala-Regular.ttf",
    "NotoSansTamil-Regular.ttf",
    "NotoSansTelugu-Regular.ttf",
    "NotoSansYi-Regular.ttf",
    "NotoSerifTibetan-Regular.ttf",
];

/// One of the bundled fonts. It is opened when first used, so an idle bot has read none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font(usize);

struct Opened {
    outlines: FontRef<'static>,
    shaper: harfrust::Font,
}

/// The size of an em in pixels. The width is less than the height where text is condensed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Em {
    pub width: i32,
    pub height: i32,
}

impl Font {
    pub const MAIN: Self = Self(0);
    pub const LATIN: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    fn opened(self) -> &'static Opened {
        static OPENED: [OnceLock<Opened>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        OPENED[self.0].get_or_init(|| Opened {
            outlines: FontRef::try_from_slice(FILES[self.0]).expect("a bundled font is valid"),
            shaper: harfrust::Font::new(FILES[self.0], 0).expect("a bundled font is valid"),
        })
    }

    pub fn has(self, c: char) -> bool {
        self.opened().outlines.glyph_id(c) != GlyphId(0)
    }

    pub fn shaper(self) -> &'static harfrust::Font {
        &self.opened().shaper
    }

    /// A glyph's sprite, anchored at the left of its baseline. Strokes are thickened to show in a
    /// small picture, but less in full-width characters, whose strokes are dense.
    pub fn glyph(self, id: u16, em: Em) -> Arc<Sprite> {
        GLYPHS.get_or_draw((self, id, em), |(font, id, em)| {
            let (outlines, id) = (&font.opened().outlines, GlyphId(id));
            let units = f32::from(font.shaper().units_per_em());
            let [x, y] =
                [em.width, em.height].map(|size| size as f32 * outlines.height_unscaled() / units);
            let Some(outline) = outlines.outline_glyph(id.with_scale(PxScale { x, y })) else {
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
            let is_full_width = outlines.h_advance_unscaled(id) > units * 0.9;
            let spread = (em.height as f32 / if is_full_width { 64.0 } else { 34.0 }).min(1.0);
            outline.draw(|x, y, share| {
                let index = y as usize * stride + x as usize;
                coverage[index] += share;
                coverage[index + 1] += share * spread;
                coverage[index + stride] += share * spread * 0.6;
            });
            Sprite::from_fn(area, |x, y| {
                (INK, Coverage::of_share(coverage[y as usize * stride + x as usize]))
            })
        })
    }
}
