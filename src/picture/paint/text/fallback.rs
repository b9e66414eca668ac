//! Splits text into graphemes, and chooses a font or a picture for each. No visible character is
//! left out.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EmojiPresentation, Ideographic,
};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::emoji::Emoji;
use super::fonts::Font;
use crate::words::markdown::{BAR, LONG_STROKE};

/// Bounds the work that one text can cause. No picture has room for this many characters.
const MAX_CHARS: usize = 200;
const MAX_INPUT_CHARS: usize = 4000;
/// No script stacks more marks on one letter. Further ones are decoration, and are not drawn.
const MAX_STACKED_MARKS: usize = 6;
const JOINER: char = '\u{200D}';
/// Punctuation that the main font draws at full width, which looks wrong outside Chinese text.
const SHARED_PUNCTUATION: &str = "‘’“”…—·";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Font(Font),
    Picture(Picture),
}

/// What is drawn in place of glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Emoji(Emoji),
    Bar,
    /// A box, for a character that no font has.
    Missing,
}

#[derive(Clone, Copy)]
pub struct Part {
    /// The part's byte offset in the text.
    pub start: usize,
    pub source: Source,
    pub is_struck: bool,
}

/// A text on one line, with single spaces, split into drawable parts.
#[derive(Default)]
pub struct Graphemes {
    pub text: String,
    pub parts: Vec<Part>,
    /// Whether the input was too long, and was truncated.
    pub is_cut: bool,
    is_chinese: bool,
}

impl Graphemes {
    pub fn of(written: &str) -> Self {
        let mut stacked = 0;
        let mut kept = written.chars().take(MAX_INPUT_CHARS).filter(|&c| {
            stacked = if is_combining_mark(c) { stacked + 1 } else { 0 };
            stacked <= MAX_STACKED_MARKS
        });
        let text: String = kept.by_ref().take(MAX_CHARS).nfc().collect();
        let mut graphemes = Self {
            is_cut: kept.next().is_some(),
            is_chinese: text.chars().any(is::<Ideographic>),
            ..Self::default()
        };
        for word in text.split_whitespace().filter(|word| word.chars().any(is_visible)) {
            if !graphemes.parts.is_empty() {
                graphemes.add(" ");
            }
            for grapheme in word.graphemes(true) {
                let (first, plain) =
                    (graphemes.parts.len(), grapheme.trim_end_matches(LONG_STROKE));
                graphemes.add(plain);
                graphemes.parts[first..].iter_mut().for_each(|it| it.is_struck = plain != grapheme);
            }
        }
        graphemes
    }

    pub fn part(&self, index: usize) -> &str {
        let end = self.parts.get(index + 1).map_or(self.text.len(), |next| next.start);
        &self.text[self.parts[index].start..end]
    }

    /// Adds a grapheme. If no font or emoji has it, adds its parts, or else its NFKC form.
    fn add(&mut self, grapheme: &str) {
        if !grapheme.chars().any(is_visible) {
            return;
        }
        if let Some(source) = self.source_of(grapheme) {
            return self.push(grapheme, source);
        }
        if grapheme.contains(JOINER) {
            return grapheme.split(JOINER).for_each(|part| self.add(part));
        }
        if grapheme.chars().nth(1).is_some() {
            return grapheme.chars().for_each(|c| self.add(c.encode_utf8(&mut [0; 4])));
        }
        match grapheme.nfkc().collect::<String>() {
            plain if plain == grapheme => self.push(grapheme, Source::Picture(Picture::Missing)),
            plain => self.add(&plain),
        }
    }

    fn push(&mut self, grapheme: &str, source: Source) {
        self.parts.push(Part { start: self.text.len(), source, is_struck: false });
        self.text.push_str(grapheme);
    }

    fn source_of(&self, grapheme: &str) -> Option<Source> {
        if grapheme == BAR {
            return Some(Source::Picture(Picture::Bar));
        }
        // Characters such as © and ↔ are emoji only when a variation selector follows them.
        let is_text = grapheme.chars().all(|c| Font::MAIN.has(c) && !is::<EmojiPresentation>(c));
        if !is_text && let Some(emoji) = Emoji::find(grapheme) {
            return Some(Source::Picture(Picture::Emoji(emoji)));
        }
        // A space keeps the previous font, so that a run of words is shaped together.
        let previous = match self.parts.last() {
            Some(&Part { source: Source::Font(font), .. }) => font,
            _ => Font::MAIN,
        };
        let first = match grapheme {
            " " => previous,
            _ if !self.is_chinese && SHARED_PUNCTUATION.contains(grapheme) => Font::LATIN,
            _ => Font::MAIN,
        };
        let has_all = |font: &Font| grapheme.chars().all(|c| font.has(c) || !is_visible(c));
        [first, previous].into_iter().chain(Font::all()).find(has_all).map(Source::Font)
    }
}

fn is<P: BinaryProperty>(c: char) -> bool {
    P::for_char(c)
}

fn is_visible(c: char) -> bool {
    !c.is_control() && !is::<DefaultIgnorableCodePoint>(c)
}
