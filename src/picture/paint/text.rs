//! Text layout: wraps, shrinks or truncates text to fit a width.

use super::font::{advance, drawable, glyph};
use super::{Canvas, Colour, Point, at};

/// Shown for a name that has no drawable character.
const NAME_PLACEHOLDER: &str = "★ ★ ★";
/// Text is never shrunk below this size, which a phone shows about nine pixels high.
const MIN_SIZE: i32 = 24;
const ELLIPSIS: &str = "...";
/// A line never starts with one of these.
const CLOSING_PUNCTUATION: &str = "，。！？、；：）」』》”’…～,.!?;:)";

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
        line.chars().map(|c| advance(c, self.size)).sum()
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
            cursor.x += advance(c, self.size);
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

    /// Lays out any text in at most `max_lines`: shrunk a little if that makes it fit, else
    /// truncated.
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
            max_width -= advance(c, self.size);
            max_width < 0
        });
        over.map_or(text.len(), |(index, _)| index)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::paint::palette::INK;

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
