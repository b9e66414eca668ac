//! Shapes a text once, for every size: its glyphs, their direction, and where a line may end.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use icu_segmenter::options::LineBreakOptions;
use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::emoji::Emoji;
use super::fallback::{Graphemes, Part, Picture, Source};
use super::fonts::Font;

/// Thai and its neighbours have no spaces, so their words are found in a dictionary.
static LINE_BREAKS: LazyLock<LineSegmenterBorrowed> =
    LazyLock::new(|| LineSegmenter::new_dictionary(LineBreakOptions::default()));

/// Caches shaped text, because the same labels, names and remarks appear on many boards.
static SHAPED: LazyLock<Cache<String, Arc<ShapedText>, ByteWeighter>> =
    LazyLock::new(|| Cache::with_weighter(500, 1 << 19, ByteWeighter));

/// Text converted to glyphs. Lengths are in ems.
pub struct ShapedText {
    /// In the order of reading.
    pub clusters: Vec<Cluster>,
    /// The text's overall direction, as a bidi level.
    pub level: Level,
    /// Whether the input was too long, and was truncated.
    pub is_cut: bool,
}

/// One grapheme. If several form a ligature, the first one holds the glyph.
#[derive(Clone)]
pub struct Cluster {
    pub source: Source,
    pub glyphs: Vec<Glyph>,
    pub advance: f32,
    pub level: Level,
    pub is_struck: bool,
    pub is_space: bool,
    pub may_start_line: bool,
}

/// A glyph, offset right from its cluster's left edge and up from the baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub id: u16,
    pub x: f32,
    pub y: f32,
}

impl ShapedText {
    pub fn of(text: &str) -> Arc<Self> {
        SHAPED.get(text).unwrap_or_else(|| {
            let shaped = Arc::new(Self::shape(&Graphemes::of(text)));
            SHAPED.insert(text.to_owned(), Arc::clone(&shaped));
            shaped
        })
    }

    fn shape(graphemes: &Graphemes) -> Self {
        let bidi = ParagraphBidiInfo::new(&graphemes.text, None);
        let breaks: Vec<usize> = LINE_BREAKS.segment_str(&graphemes.text).collect();
        let cluster = |(index, &Part { start, source, is_struck }): (usize, &Part)| Cluster {
            source,
            glyphs: Vec::new(),
            advance: match source {
                Source::Font(_) => 0.0,
                Source::Picture(picture) => picture.advance(),
            },
            level: bidi.levels[start],
            is_struck,
            is_space: graphemes.part(index) == " ",
            may_start_line: breaks.binary_search(&start).is_ok(),
        };
        let mut clusters: Vec<Cluster> = graphemes.parts.iter().enumerate().map(cluster).collect();
        let mut start = 0;
        for run in clusters.chunk_by_mut(|a, b| (a.source, a.level) == (b.source, b.level)) {
            if let Source::Font(font) = run[0].source {
                shape_run(font, run, (start..).map(|index| graphemes.part(index)));
            }
            start += run.len();
        }
        Self { clusters, level: bidi.paragraph_level, is_cut: graphemes.is_cut }
    }

    pub fn width(&self, clusters: Range<usize>) -> f32 {
        self.clusters[clusters].iter().map(|cluster| cluster.advance).sum()
    }

    /// The first emoji, if there is nothing but emoji.
    pub fn only_emoji(&self) -> Option<Emoji> {
        let mut found = self.clusters.iter().filter(|it| !it.is_space).map(|it| match it.source {
            Source::Picture(Picture::Emoji(emoji)) => Some(emoji),
            _ => None,
        });
        found.next()?.filter(|_| found.all(|emoji| emoji.is_some()))
    }
}

/// Shapes a run of clusters with one font and direction. `texts` yields each cluster's text.
fn shape_run<'a>(font: Font, run: &mut [Cluster], texts: impl Iterator<Item = &'a str>) {
    let mut buffer = Buffer::new();
    for (index, text) in (0..run.len() as u32).zip(texts) {
        text.chars().for_each(|c| buffer.push(c.into(), index));
    }
    let is_rtl = run[0].level.is_rtl();
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    if harfrust::shape(&ShaperFont::new(font.shaper()), &mut buffer, ShapeOptions::new()).is_err() {
        for cluster in run {
            cluster.source = Source::Picture(Picture::Missing);
            cluster.advance = Picture::Missing.advance();
        }
        return;
    }
    let ems = |units: i32| units as f32 / f32::from(font.shaper().units_per_em());
    // The glyphs come from left to right, whichever way the text is read.
    for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let cluster = &mut run[info.cluster as usize];
        let (x, y) = (cluster.advance + ems(position.x_offset), ems(position.y_offset));
        cluster.glyphs.push(Glyph { id: info.glyph_id as u16, x, y });
        cluster.advance += ems(position.x_advance);
    }
}

impl Picture {
    fn advance(self) -> f32 {
        match self {
            Self::Emoji(_) => 1.16,
            Self::Bar => 0.6,
            Self::Missing => 0.85,
        }
    }
}

#[derive(Clone)]
struct ByteWeighter;

impl Weighter<String, Arc<ShapedText>> for ByteWeighter {
    fn weight(&self, text: &String, shaped: &Arc<ShapedText>) -> u64 {
        /// Estimated sizes in bytes, including allocator overhead.
        const ENTRY: usize = 160;
        const CLUSTER: usize = size_of::<Cluster>() + 64;
        (ENTRY + text.len() + shaped.clusters.len() * CLUSTER) as u64
    }
}
