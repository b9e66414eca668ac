//! Text layout: wraps, shrinks or truncates text to fit a width.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::palette::INK;
use super::sprite::Coverage;
use super::sprite_cache::GLYPHS;
use super::{Canvas, Colour, Point, Rect, Sprite, at};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/CunkouKai.ttf"))
        .expect("the bundled font is valid")
});

/// Limits on the work that one long text can cause. No picture has room for this many characters.
const MAX_CHARS: usize = 160;
const MAX_INPUT_CHARS: usize = 4000;
/// Shown for a name that has no drawable character.
const NAME_PLACEHOLDER: &str = "★ ★ ★";
/// Text is never shrunk below this size, which a phone shows about nine pixels high.
const MIN_SIZE: i32 = 24;
const ELLIPSIS: &str = "...";
/// A line never starts with one of these.
const CLOSING_PUNCTUATION: &str = "，。！？、；：）」』》”’…～,.!?;:)";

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// `size` is in pixels per em. Text is centred vertically on its anchor.
#[derive(Clone, Copy)]
pub struct TextStyle {
    size: i32,
    colour: Colour,
    align: Align,
}

impl TextStyle {
    pub const fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, align: Align::Centre }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, line: &str) -> i32 {
        line.chars().map(|c| self.advance(c)).sum()
    }

    /// Draws the program's own text, which the font is known to have.
    pub fn draw(self, canvas: &mut Canvas, line: &str, anchor: Point) {
        let mut cursor = anchor + at(0, self.size * 36 / 100);
        cursor.x -= match self.align {
            Align::Left => 0,
            Align::Centre => self.width(line) / 2,
            Align::Right => self.width(line),
        };
        for c in line.chars() {
            canvas.blit_tinted(&glyph(c, self.size), cursor, self.colour);
            cursor.x += self.advance(c);
        }
    }

    /// Draws any text on one line no wider than `max_width`.
    pub fn draw_fitted(self, canvas: &mut Canvas, text: &str, anchor: Point, max_width: i32) {
        self.fit(text, max_width, 1).draw(canvas, anchor);
    }

    /// Like [`Self::fit`], but never empty.
    pub fn fit_name(self, name: &str, max_width: i32, max_lines: usize) -> TextBlock {
        let block = self.fit(name, max_width, max_lines);
        if block.is_empty() { self.fit(NAME_PLACEHOLDER, max_width, 1) } else { block }
    }

    /// Lays out any text in at most `max_lines`: shrunk a little if that makes it fit, else truncated.
    pub fn fit(self, text: &str, max_width: i32, max_lines: usize) -> TextBlock {
        let text = drawable(text);
        let sizes = [100, 92, 84, 77].map(|percent| Self {
            size: (self.size * percent / 100).max(MIN_SIZE.min(self.size)),
            ..self
        });
        let lay_out =
            |style: Self, width| TextBlock { style, lines: style.wrap(&text, width, max_lines) };
        // Lines of similar length read better than a full line and a stray word.
        let balanced_width = |style: Self| style.width(&text) / max_lines as i32 + style.size;
        let keeps_words = |block: &TextBlock| !text.contains(' ') || block.lines.join(" ") == text;
        let one_line = sizes[..2]
            .iter()
            .filter(|style| style.width(&text) <= max_width)
            .map(|&style| lay_out(style, max_width));
        let balanced = sizes.into_iter().flat_map(|style| {
            Some(lay_out(style, balanced_width(style).min(max_width)))
                .filter(keeps_words)
                .into_iter()
                .chain([lay_out(style, max_width)])
        });
        one_line.chain(balanced).find(|block| block.width() <= max_width).unwrap_or_else(|| {
            let mut block = lay_out(sizes[3], max_width);
            if let Some(last) = block.lines.last_mut() {
                let end = block.style.fitting_len(last, max_width - block.style.width(ELLIPSIS));
                *last = format!("{}{ELLIPSIS}", last[..end].trim_end());
            }
            block
        })
    }

    /// The last line takes all that is left, however long.
    fn wrap(self, mut text: &str, max_width: i32, max_lines: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let limit = if lines.len() + 1 < max_lines {
                self.fitting_len(text, max_width)
            } else {
                text.len()
            };
            let end =
                if limit == text.len() { limit } else { last_break(text, limit).unwrap_or(limit) };
            lines.push(text[..end].trim_end().to_owned());
            text = text[end..].trim_start();
        }
        lines
    }

    /// How many bytes of `text` fit in `max_width`.
    fn fitting_len(self, text: &str, mut max_width: i32) -> usize {
        let over = text.char_indices().find(|&(_, c)| {
            max_width -= self.advance(c);
            max_width < 0
        });
        over.map_or(text.len(), |(index, _)| index)
    }

    fn advance(self, c: char) -> i32 {
        (FONT.h_advance_unscaled(FONT.glyph_id(c)) * self.size as f32 / units_per_em()).round()
            as i32
    }
}

/// Text that has been laid out in lines.
pub struct TextBlock {
    style: TextStyle,
    lines: Vec<String>,
}

impl TextBlock {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn width(&self) -> i32 {
        self.lines.iter().map(|line| self.style.width(line)).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.line_height() * self.lines.len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, anchor: Point) {
        let first = (self.line_height() - self.height()) / 2;
        for (line, row) in self.lines.iter().zip(0..) {
            self.style.draw(canvas, line, anchor + at(0, first + row * self.line_height()));
        }
    }

    fn line_height(&self) -> i32 {
        self.style.size * 9 / 8
    }
}

/// The last index up to `limit` where a line may end: at a space, or beside a Chinese character.
fn last_break(text: &str, limit: usize) -> Option<usize> {
    let wide = |c: char| c >= '\u{3000}';
    let pairs =
        text.chars().zip(text.char_indices().skip(1)).take_while(|&(_, (index, _))| index <= limit);
    let breaks = pairs.filter(|&(before, (_, after))| {
        after == ' ' || (wide(before) || wide(after)) && !CLOSING_PUNCTUATION.contains(after)
    });
    breaks.last().map(|(_, (index, _))| index)
}

fn units_per_em() -> f32 {
    FONT.units_per_em().unwrap_or(1000.0)
}

/// Anchored at the left of its baseline. Strokes are thickened so that they show in a small picture.
fn glyph(c: char, size: i32) -> Arc<Sprite> {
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

    #[test]
    fn breaks_lines_at_spaces_and_between_characters_but_not_before_a_comma() {
        let lines = |text, max_width| TextStyle::new(30, INK).fit(text, max_width, 2).lines;
        assert_eq!(lines("take the corner", 150), ["take the", "corner"]);
        assert_eq!(lines("先占中间，再说", 125), ["先占中", "间，再说"]);
    }

    #[test]
    fn long_text_is_cut_to_its_room() {
        for text in ["W".repeat(5000), "很长".repeat(900), "a b ".repeat(400), "，".repeat(99)] {
            for (max_width, max_lines) in [(60, 1), (100, 2), (310, 2), (310, 3)] {
                let block = TextStyle::new(30, INK).fit(&text, max_width, max_lines);
                assert!(block.width() <= max_width && block.lines.len() == max_lines);
                assert!(block.lines[max_lines - 1].ends_with(ELLIPSIS));
            }
        }
    }
}
