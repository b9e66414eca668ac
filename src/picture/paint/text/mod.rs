//! Text in any script, wrapped, shrunk or cut to fit a width.
//!
//! `fallback` chooses each grapheme's font, `shaping` its glyphs, `lines` where to break, and
//! `block` draws.

mod block;
mod emoji;
mod fallback;
mod fonts;
mod lines;
mod shaping;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use self::block::TextBlock;
use self::emoji::Emoji;
use self::fonts::Em;
use self::lines::Breaks;
use self::shaping::ShapedText;
use super::{Canvas, Colour, Point};

/// Shown for a name that has no visible character.
const NAME_PLACEHOLDER: &str = "?";
/// Text is never shrunk below this size, which a phone shows about nine pixels high.
const MIN_SIZE: i32 = 24;
/// The font sizes to try, and then the condensed widths to try for a name, in percent.
const SIZES: [i32; 4] = [100, 92, 84, 77];
const NAME_WIDTHS: [i32; 4] = [90, 80, 72, 64];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Text is centred vertically on its anchor.
#[derive(Clone, Copy)]
pub struct TextStyle {
    em: Em,
    colour: Colour,
    align: Align,
}

/// The first emoji of a text that has nothing else in it.
pub fn only_emoji(text: &str) -> Option<Emoji> {
    ShapedText::of(text).only_emoji()
}

impl TextStyle {
    /// `size` is in pixels per em.
    pub const fn new(size: i32, colour: Colour) -> Self {
        Self { em: Em { width: size, height: size }, colour, align: Align::Centre }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn width(self, line: &str) -> i32 {
        self.line_width(&ShapedText::of(line).clusters)
    }

    /// Draws the program's own text, which is known to fit.
    pub fn draw(self, canvas: &mut Canvas, line: &str, anchor: Point) {
        self.draw_line(canvas, &ShapedText::of(line).clusters, anchor);
    }

    /// Draws any text on one line no wider than `max_width`.
    pub fn draw_fitted(self, canvas: &mut Canvas, text: &str, anchor: Point, max_width: i32) {
        self.fit(text, max_width, 1).draw(canvas, anchor);
    }

    /// Lays out any text in at most `max_lines`: shrunk a little if that makes it fit, else cut.
    pub fn fit(self, text: &str, max_width: i32, max_lines: usize) -> TextBlock {
        fit(&ShapedText::of(text), &self.shrinking().map(|style| (style, max_lines)), max_width)
    }

    /// Lays out any text in the first of `steps` that holds it, or else cut in the last. A step is
    /// a font size and its most lines.
    pub fn fit_in_steps<const N: usize>(
        text: &str,
        colour: Colour,
        max_width: i32,
        steps: [(i32, usize); N],
    ) -> TextBlock {
        let steps = steps.map(|(size, max_lines)| (Self::new(size, colour), max_lines));
        fit(&ShapedText::of(text), &steps, max_width)
    }

    /// Like [`Self::fit`], but condensed before it is cut, and never empty.
    pub fn fit_name(self, name: &str, max_width: i32, max_lines: usize) -> TextBlock {
        let name = Some(ShapedText::of(name)).filter(|name| !name.clusters.is_empty());
        let shrinking @ [.., Self { em, .. }] = self.shrinking();
        let condensed = NAME_WIDTHS
            .map(|percent| Self { em: Em { width: em.width * percent / 100, ..em }, ..self });
        let name = name.unwrap_or_else(|| ShapedText::of(NAME_PLACEHOLDER));
        let steps = [shrinking, condensed].map(|styles| styles.map(|style| (style, max_lines)));
        fit(&name, steps.as_flattened(), max_width)
    }

    fn shrinking(self) -> [Self; SIZES.len()] {
        SIZES.map(|percent| {
            let size = (self.em.height * percent / 100).max(MIN_SIZE.min(self.em.height));
            Self { em: Em { width: size, height: size }, ..self }
        })
    }
}

/// The first layout that fits, trying each style with its most lines, from largest to smallest.
/// Breaks a word only if no style keeps it whole.
fn fit(text: &ShapedText, steps: &[(TextStyle, usize)], max_width: i32) -> TextBlock {
    let room = |style: TextStyle| max_width as f32 / style.em.width as f32;
    // Lines of similar length read better than a full line and a stray word.
    let balanced = |max_lines| text.width(0..text.clusters.len()) / max_lines as f32 + 1.0;
    let wrapped =
        |style, width, max_lines, breaks| (style, lines::wrap(text, width, max_lines, breaks));
    let one_line =
        steps.iter().take(2).map(|&(style, _)| wrapped(style, room(style), 1, Breaks::Anywhere));
    let several = [Breaks::BetweenWords, Breaks::Anywhere].into_iter().flat_map(|breaks| {
        steps.iter().flat_map(move |&(style, max_lines)| {
            [balanced(max_lines).min(room(style)), room(style)]
                .map(|width| wrapped(style, width, max_lines, breaks))
        })
    });
    let fits = |(style, lines): &(TextStyle, Vec<Range<usize>>)| {
        !text.is_cut && lines.iter().all(|line| text.width(line.clone()) <= room(*style))
    };
    let whole = |line: Range<usize>| text.clusters[line].to_vec();
    if let Some((style, lines)) = one_line.chain(several).find(fits) {
        return TextBlock { style, lines: lines.into_iter().map(whole).collect(), is_cut: false };
    }
    let (style, max_lines) = steps[steps.len() - 1];
    let mut lines = lines::wrap(text, room(style), max_lines, Breaks::Anywhere);
    // A single grapheme can be wider than a line. Truncate the text at that line.
    let too_wide = lines.iter().position(|line| text.width(line.clone()) > room(style));
    lines.truncate(too_wide.map_or(max_lines, |index| index + 1));
    let last = lines.pop().map(|line| lines::cut_short(text, line, room(style)));
    TextBlock { style, lines: lines.into_iter().map(whole).chain(last).collect(), is_cut: true }
}
