//! Type: any text is reduced to what the font can draw, then fitted to its room.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::palette::INK;
use super::sprite::Cover;
use super::sprite_cache::GLYPHS;
use super::{Area, Canvas, Colour, Point, Sprite, at};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/CunkouKai.ttf"))
        .expect("the bundled font is sound")
});

/// More characters than any room holds, and more marks than any letter bears.
const MOST_KEPT: usize = 160;
const MOST_READ: usize = 4000;
/// Stands in for a name of which nothing can be drawn.
const NAMELESS: &str = "★ ★ ★";
/// Fitting never makes type smaller than this, which a phone shows about nine pixels high.
const SMALLEST: i32 = 24;
const ELLIPSIS: &str = "...";
/// A line never starts with one of these.
const CLOSERS: &str = "，。！？、；：）」』》”’…～,.!?;:)";

/// What can be drawn of `text`, on one line. Ornate letters become plain ones.
pub fn drawable(text: &str) -> String {
    let known = |c: &char| FONT.glyph_id(*c) != GlyphId(0) && !is_combining_mark(*c);
    let mut kept = String::new();
    for c in text.chars().take(MOST_READ).nfc() {
        match c {
            _ if c.is_whitespace() => kept.push(' '),
            _ if known(&c) => kept.push(c),
            _ => kept.extend(c.nfkd().filter(known)),
        }
    }
    kept.split_whitespace()
        .flat_map(|word| [" ", word])
        .skip(1)
        .flat_map(str::chars)
        .take(MOST_KEPT)
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A size of type, in pixels to the em, with its colour. Text is placed by the middle of its height.
#[derive(Clone, Copy)]
pub struct Type {
    size: i32,
    colour: Colour,
    align: Align,
}

impl Type {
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
        let mut pen = anchor + at(0, self.size * 36 / 100);
        pen.x -= match self.align {
            Align::Left => 0,
            Align::Centre => self.width(line) / 2,
            Align::Right => self.width(line),
        };
        for c in line.chars() {
            canvas.stencil(&glyph(c, self.size), pen, self.colour);
            pen.x += self.advance(c);
        }
    }

    /// Draws any text on one line no wider than `room`.
    pub fn draw_within(self, canvas: &mut Canvas, text: &str, anchor: Point, room: i32) {
        self.fit(text, room, 1).draw(canvas, anchor);
    }

    /// Like [`Self::fit`], but never empty.
    pub fn fit_name(self, name: &str, room: i32, most_lines: usize) -> Block {
        let block = self.fit(name, room, most_lines);
        if block.is_empty() { self.fit(NAMELESS, room, 1) } else { block }
    }

    /// Sets any text in at most `most_lines`: a little smaller if that makes it fit, else cut short.
    pub fn fit(self, text: &str, room: i32, most_lines: usize) -> Block {
        let text = drawable(text);
        let sizes = [100, 92, 84, 77].map(|percent| Self {
            size: (self.size * percent / 100).max(SMALLEST.min(self.size)),
            ..self
        });
        let set = |style: Self, width| Block { style, lines: style.wrap(&text, width, most_lines) };
        // Lines of like length read better than a full one and a stray word.
        let even = |style: Self| style.width(&text) / most_lines as i32 + style.size;
        let keeps_words = |block: &Block| !text.contains(' ') || block.lines.join(" ") == text;
        let one_line = sizes[..2]
            .iter()
            .filter(|style| style.width(&text) <= room)
            .map(|&style| set(style, room));
        let balanced = sizes.into_iter().flat_map(|style| {
            Some(set(style, even(style).min(room)))
                .filter(keeps_words)
                .into_iter()
                .chain([set(style, room)])
        });
        one_line.chain(balanced).find(|block| block.width() <= room).unwrap_or_else(|| {
            let mut block = set(sizes[3], room);
            if let Some(last) = block.lines.last_mut() {
                let kept = block.style.fitting(last, room - block.style.width(ELLIPSIS));
                *last = format!("{}{ELLIPSIS}", last[..kept].trim_end());
            }
            block
        })
    }

    /// The last line takes all that is left, however long.
    fn wrap(self, mut text: &str, room: i32, most_lines: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let most =
                if lines.len() + 1 < most_lines { self.fitting(text, room) } else { text.len() };
            let end =
                if most == text.len() { most } else { last_break(text, most).unwrap_or(most) };
            lines.push(text[..end].trim_end().to_owned());
            text = text[end..].trim_start();
        }
        lines
    }

    /// How many bytes of `text` fit in `room`.
    fn fitting(self, text: &str, mut room: i32) -> usize {
        let over = text.char_indices().find(|&(_, c)| {
            room -= self.advance(c);
            room < 0
        });
        over.map_or(text.len(), |(index, _)| index)
    }

    fn advance(self, c: char) -> i32 {
        (FONT.h_advance_unscaled(FONT.glyph_id(c)) * self.size as f32 / em()).round() as i32
    }
}

/// Text that has been fitted.
pub struct Block {
    style: Type,
    lines: Vec<String>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn width(&self) -> i32 {
        self.lines.iter().map(|line| self.style.width(line)).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.leading() * self.lines.len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, anchor: Point) {
        let first = (self.leading() - self.height()) / 2;
        for (line, row) in self.lines.iter().zip(0..) {
            self.style.draw(canvas, line, anchor + at(0, first + row * self.leading()));
        }
    }

    fn leading(&self) -> i32 {
        self.style.size * 9 / 8
    }
}

/// The last place up to `most` where a line may end: at a space, or beside a Chinese character.
fn last_break(text: &str, most: usize) -> Option<usize> {
    let wide = |c: char| c >= '\u{3000}';
    let pairs =
        text.chars().zip(text.char_indices().skip(1)).take_while(|&(_, (index, _))| index <= most);
    let breaks = pairs.filter(|&(before, (_, after))| {
        after == ' ' || (wide(before) || wide(after)) && !CLOSERS.contains(after)
    });
    breaks.last().map(|(_, (index, _))| index)
}

fn em() -> f32 {
    FONT.units_per_em().unwrap_or(1000.0)
}

/// Anchored at the pen. The strokes are thickened, or they would fade when the picture is shown small.
fn glyph(c: char, size: i32) -> Arc<Sprite> {
    GLYPHS.get_or_draw((c, size), |(c, size)| {
        let scale = PxScale::from(size as f32 * FONT.height_unscaled() / em());
        let Some(outline) = FONT.outline_glyph(FONT.glyph_id(c).with_scale(scale)) else {
            return Sprite::trace(Area::new(0, 0, 0, 0), |_, _| (INK, Cover::None));
        };
        let bounds = outline.px_bounds();
        let area = Area::new(
            bounds.min.x as i32,
            bounds.min.y as i32,
            bounds.width() as i32 + 1,
            bounds.height() as i32 + 1,
        );
        let stride = area.width() as usize;
        let mut cover = vec![0.0; stride * area.height() as usize];
        let spread = (size as f32 / if c.is_ascii() { 34.0 } else { 64.0 }).min(1.0);
        outline.draw(|x, y, share| {
            let index = y as usize * stride + x as usize;
            cover[index] += share;
            cover[index + 1] += share * spread;
            cover[index + stride] += share * spread * 0.6;
        });
        Sprite::trace(area, |x, y| match cover[y as usize * stride + x as usize] {
            ..0.27 => (INK, Cover::None),
            ..0.73 => (INK, Cover::Half),
            _ => (INK, Cover::Full),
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
        let lines = |text, room| Type::new(30, INK).fit(text, room, 2).lines;
        assert_eq!(lines("take the corner", 150), ["take the", "corner"]);
        assert_eq!(lines("先占中间，再说", 125), ["先占中", "间，再说"]);
    }

    #[test]
    fn long_text_is_cut_to_its_room() {
        for text in ["W".repeat(5000), "很长".repeat(900), "a b ".repeat(400), "，".repeat(99)] {
            for (room, most_lines) in [(60, 1), (100, 2), (310, 2), (310, 3)] {
                let block = Type::new(30, INK).fit(&text, room, most_lines);
                assert!(block.width() <= room && block.lines.len() == most_lines);
                assert!(block.lines[most_lines - 1].ends_with(ELLIPSIS));
            }
        }
    }
}
