//! Text that has been laid out in lines, and how it is drawn.

use unicode_bidi::{BidiInfo, Level};

use super::fallback::{Picture, Source};
use super::fonts::Em;
use super::shaping::Cluster;
use super::{Align, TextStyle};
use crate::picture::paint::palette::CONCRETE;
use crate::picture::paint::{Canvas, Colour, Point, Rect, at};

/// How far tall letters and their marks may reach out of a block, to the side and up or down.
const OVERHANG: Point = at(3, 8);

pub struct TextBlock {
    pub(super) style: TextStyle,
    /// Each line's clusters, in reading order.
    pub(super) lines: Vec<Vec<Cluster>>,
    pub(super) is_cut: bool,
}

impl TextBlock {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether the text was truncated with an ellipsis.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// The font size that the text was fitted at.
    pub fn size(&self) -> i32 {
        self.style.em.height
    }

    pub fn width(&self) -> i32 {
        self.lines.iter().map(|line| self.style.line_width(line)).max().unwrap_or(0)
    }

    pub fn height(&self) -> i32 {
        self.line_height() * self.lines.len() as i32
    }

    pub fn draw(&self, canvas: &mut Canvas, anchor: Point) {
        let (width, height) = (self.width(), self.height());
        let room = Rect::new(
            self.style.left(anchor, width) - OVERHANG.x,
            anchor.y - height / 2 - OVERHANG.y,
            width + 2 * OVERHANG.x,
            height + 2 * OVERHANG.y,
        );
        let first = (self.line_height() - height) / 2;
        canvas.clipped(room, |canvas| {
            for (line, row) in self.lines.iter().zip(0..) {
                self.style.draw_line(
                    canvas,
                    line,
                    anchor + at(0, first + row * self.line_height()),
                );
            }
        });
    }

    fn line_height(&self) -> i32 {
        self.style.em.height * 9 / 8
    }
}

impl TextStyle {
    pub(super) fn line_width(self, line: &[Cluster]) -> i32 {
        pixels(line.iter().map(|cluster| cluster.advance).sum(), self.em.width)
    }

    fn left(self, anchor: Point, width: i32) -> i32 {
        match self.align {
            Align::Left => anchor.x,
            Align::Centre => anchor.x - width / 2,
            Align::Right => anchor.x - width,
        }
    }

    pub(super) fn draw_line(self, canvas: &mut Canvas, line: &[Cluster], anchor: Point) {
        let Self { em, colour, .. } = self;
        let left = self.left(anchor, self.line_width(line));
        let (x_of, baseline) =
            (|ems| left + pixels(ems, em.width), anchor.y + em.height * 36 / 100);
        let levels: Vec<Level> = line.iter().map(|cluster| cluster.level).collect();
        let mut cursor = 0.0;
        for cluster in BidiInfo::reorder_visual(&levels).into_iter().map(|index| &line[index]) {
            let (left, right) = (x_of(cursor), x_of(cursor + cluster.advance));
            let cell = Rect { left, right, ..Rect::around(anchor, 0, em.height * 7 / 8) };
            match cluster.source {
                Source::Font(font) => {
                    for glyph in &cluster.glyphs {
                        let origin =
                            at(x_of(cursor + glyph.x), baseline - pixels(glyph.y, em.height));
                        canvas.blit_tinted(&font.glyph(glyph.id, em), origin, colour);
                    }
                }
                Source::Picture(picture) => draw_picture(canvas, picture, cell, em, colour),
            }
            if cluster.is_struck {
                canvas.fill(Rect { top: anchor.y + 1, bottom: anchor.y + 4, ..cell }, colour);
            }
            cursor += cluster.advance;
        }
    }
}

fn draw_picture(canvas: &mut Canvas, picture: Picture, cell: Rect, em: Em, colour: Colour) {
    match picture {
        Picture::Emoji(emoji) => canvas.blit(&emoji.sprite(em.width * 11 / 10), cell.centre()),
        Picture::Bar => canvas.fill(cell, CONCRETE),
        Picture::Missing => {
            let frame = cell.grown(-2);
            for edge in [
                Rect { bottom: frame.top + 2, ..frame },
                Rect { top: frame.bottom - 2, ..frame },
                Rect { right: frame.left + 2, ..frame },
                Rect { left: frame.right - 2, ..frame },
            ] {
                canvas.fill(edge, colour);
            }
            TextStyle::new(em.width * 2 / 3, colour).draw(canvas, "?", frame.centre());
        }
    }
}

fn pixels(ems: f32, size: i32) -> i32 {
    (ems * size as f32).round() as i32
}
