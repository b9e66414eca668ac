//! A picture being composed, one palette index to a pixel.

use std::cell::Cell;
use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::palette::{self, NearestColours};
use super::sprite::{Coverage, Run};
use super::{Colour, Outline, Point, Rect, Sprite, SpriteBuilder, at, cached};

thread_local! {
    /// The pixels of the last canvas that was dropped. To allocate them anew for every board, between
    /// cached sprites, would leave large holes in the heap.
    static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

pub struct Canvas {
    area: Rect,
    clip: Rect,
    pixels: Vec<u8>,
}

impl Clone for Canvas {
    fn clone(&self) -> Self {
        let mut pixels = SPARE.take();
        pixels.clone_from(&self.pixels);
        Self { pixels, ..*self }
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        SPARE.set(std::mem::take(&mut self.pixels));
    }
}

impl Canvas {
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        let area = Rect::new(0, 0, width, height);
        Self { area, clip: area, pixels: vec![colour.0; (width * height) as usize] }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn rows(&self, area: Rect) -> impl Iterator<Item = &[u8]> {
        let rows = self.pixels.chunks_exact(self.area.width() as usize).take(area.bottom as usize);
        rows.skip(area.top as usize).map(move |row| &row[area.left as usize..area.right as usize])
    }

    /// Runs `draw`, clipped to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.intersection(outer);
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.clip);
        for y in area.top..area.bottom {
            self.fill_span(at(area.left, y), area.width(), colour, Coverage::Full);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        self.blit_tinted(&disc(radius), centre, colour);
    }

    pub fn rounded_rect(&mut self, area: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2).max(1);
        let (inner, corner) = (area.grown(-radius), disc(radius));
        for (x, left) in [(inner.left, area.left), (inner.right, inner.right)] {
            for (y, top) in [(inner.top, area.top), (inner.bottom, inner.bottom)] {
                self.clipped(Rect::new(left, top, radius, radius), |canvas| {
                    canvas.blit_tinted(&corner, at(x, y), colour)
                });
            }
        }
        self.fill(Rect { top: inner.top, bottom: inner.bottom, ..area }, colour);
        self.fill(Rect { top: area.top, bottom: inner.top, ..inner }, colour);
        self.fill(Rect { top: inner.bottom, bottom: area.bottom, ..inner }, colour);
    }

    /// A rounded rectangle with an edge inside `area`.
    pub fn panel(&mut self, area: Rect, radius: i32, fill: Colour, edge: Colour, width: i32) {
        self.rounded_rect(area, radius, edge);
        self.rounded_rect(area.grown(-width), radius - width, fill);
    }

    pub fn blit(&mut self, sprite: &Sprite, anchor: Point) {
        self.blit_with(sprite, anchor, |run| (run.colour, run.coverage));
    }

    /// At half opacity, without the sprite's shadow and soft edges.
    pub fn blit_translucent(&mut self, sprite: &Sprite, anchor: Point) {
        self.blit_with(sprite, anchor, |run| {
            (
                run.colour,
                if run.coverage == Coverage::Full { Coverage::Half } else { Coverage::None },
            )
        });
    }

    /// The sprite's shape, all in one colour.
    pub fn blit_tinted(&mut self, sprite: &Sprite, anchor: Point, colour: Colour) {
        self.blit_with(sprite, anchor, |run| (colour, run.coverage));
    }

    /// Copies the area `from` of another canvas, scaled to fill `to`.
    pub fn copy_scaled(&mut self, other: &Self, from: Rect, to: Rect) {
        let mut image = RgbImage::new(from.width() as u32, from.height() as u32);
        for (pixel, &index) in image.pixels_mut().zip(other.rows(from).flatten()) {
            *pixel = Rgb(palette::rgb(Colour(index)));
        }
        let image =
            imageops::resize(&image, to.width() as u32, to.height() as u32, FilterType::Triangle);
        let mut colours = NearestColours::default();
        let sprite = Sprite::from_fn(to, |x, y| (colours.nearest(image[(x, y)].0), Coverage::Full));
        self.blit(&sprite, at(0, 0));
    }

    fn blit_with(
        &mut self,
        sprite: &Sprite,
        anchor: Point,
        style: impl Fn(&Run) -> (Colour, Coverage),
    ) {
        for run in &sprite.runs {
            let start = anchor + at(run.x.into(), run.y.into());
            let (left, right) = (
                start.x.max(self.clip.left),
                (start.x + i32::from(run.length)).min(self.clip.right),
            );
            if left < right && (self.clip.top..self.clip.bottom).contains(&start.y) {
                let (colour, coverage) = style(run);
                self.fill_span(at(left, start.y), right - left, colour, coverage);
            }
        }
    }

    #[inline]
    fn fill_span(&mut self, start: Point, length: i32, colour: Colour, coverage: Coverage) {
        let offset = (start.y * self.area.width() + start.x) as usize;
        match (coverage, self.pixels.get_mut(offset..offset + length as usize)) {
            (Coverage::None, _) | (_, None) => {}
            (Coverage::Full, Some([pixel])) => *pixel = colour.0,
            (Coverage::Full, Some(pixels)) => pixels.fill(colour.0),
            (Coverage::Half | Coverage::Shadow, Some(pixels)) => {
                let blend = if coverage == Coverage::Half {
                    palette::blend_table(colour)
                } else {
                    &palette::SHADOW_TABLE
                };
                pixels.iter_mut().for_each(|pixel| *pixel = blend[usize::from(*pixel)]);
            }
        }
    }
}

fn disc(radius: i32) -> Arc<Sprite> {
    cached(radius, |radius| {
        let mut builder = SpriteBuilder::centred(radius * 2, radius * 2);
        builder.fill(&Outline::circle((0.0, 0.0), radius as f32 - 0.1), palette::INK);
        builder.build()
    })
}
