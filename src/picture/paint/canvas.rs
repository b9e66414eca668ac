//! A picture being composed, one palette index to a pixel.

use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::palette::{self, Matcher};
use super::sprite::{Cover, Run};
use super::{Area, Colour, Easel, Outline, Point, Sprite, at, cached};

pub struct Canvas {
    area: Area,
    clip: Area,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        let area = Area::new(0, 0, width, height);
        Self { area, clip: area, pixels: vec![colour.0; (width * height) as usize] }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[u8]> {
        let rows = self.pixels.chunks_exact(self.area.width() as usize).take(area.bottom as usize);
        rows.skip(area.top as usize).map(move |row| &row[area.left as usize..area.right as usize])
    }

    /// Draws nothing outside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        let area = area.within(self.clip);
        for y in area.top..area.bottom {
            self.paint(at(area.left, y), area.width(), colour, Cover::Full);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        self.stencil(&disc(radius), centre, colour);
    }

    pub fn rounded(&mut self, area: Area, radius: i32, colour: Colour) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2).max(1);
        let (inner, corner) = (area.grown(-radius), disc(radius));
        for (x, left) in [(inner.left, area.left), (inner.right, inner.right)] {
            for (y, top) in [(inner.top, area.top), (inner.bottom, inner.bottom)] {
                self.clipped(Area::new(left, top, radius, radius), |canvas| {
                    canvas.stencil(&corner, at(x, y), colour)
                });
            }
        }
        self.fill(Area { top: inner.top, bottom: inner.bottom, ..area }, colour);
        self.fill(Area { top: area.top, bottom: inner.top, ..inner }, colour);
        self.fill(Area { top: inner.bottom, bottom: area.bottom, ..inner }, colour);
    }

    /// A rounded rectangle with an edge inside `area`.
    pub fn panel(&mut self, area: Area, radius: i32, fill: Colour, edge: Colour, width: i32) {
        self.rounded(area, radius, edge);
        self.rounded(area.grown(-width), radius - width, fill);
    }

    pub fn stamp(&mut self, sprite: &Sprite, anchor: Point) {
        self.stamp_as(sprite, anchor, |run| (run.colour, run.cover));
    }

    /// Half seen through.
    pub fn stamp_faint(&mut self, sprite: &Sprite, anchor: Point) {
        self.stamp_as(sprite, anchor, |run| {
            (run.colour, if run.cover == Cover::Full { Cover::Half } else { Cover::None })
        });
    }

    /// The sprite's shape, all in one colour.
    pub fn stencil(&mut self, sprite: &Sprite, anchor: Point, colour: Colour) {
        self.stamp_as(sprite, anchor, |run| (colour, run.cover));
    }

    /// Copies a part of another canvas into `to`, at whatever size that is.
    pub fn copy(&mut self, other: &Self, from: Area, to: Area) {
        let mut image = RgbImage::new(from.width() as u32, from.height() as u32);
        for (pixel, &index) in image.pixels_mut().zip(other.rows(from).flatten()) {
            *pixel = Rgb(palette::rgb(Colour(index)));
        }
        let image =
            imageops::resize(&image, to.width() as u32, to.height() as u32, FilterType::Triangle);
        let mut matcher = Matcher::default();
        let sprite = Sprite::trace(to, |x, y| (matcher.nearest(image[(x, y)].0), Cover::Full));
        self.stamp(&sprite, at(0, 0));
    }

    fn stamp_as(&mut self, sprite: &Sprite, anchor: Point, look: impl Fn(&Run) -> (Colour, Cover)) {
        for run in &sprite.runs {
            let start = anchor + at(run.x.into(), run.y.into());
            let (left, right) = (
                start.x.max(self.clip.left),
                (start.x + i32::from(run.length)).min(self.clip.right),
            );
            if left < right && (self.clip.top..self.clip.bottom).contains(&start.y) {
                let (colour, cover) = look(run);
                self.paint(at(left, start.y), right - left, colour, cover);
            }
        }
    }

    #[inline]
    fn paint(&mut self, start: Point, length: i32, colour: Colour, cover: Cover) {
        let offset = (start.y * self.area.width() + start.x) as usize;
        match (cover, self.pixels.get_mut(offset..offset + length as usize)) {
            (Cover::None, _) | (_, None) => {}
            (Cover::Full, Some([pixel])) => *pixel = colour.0,
            (Cover::Full, Some(pixels)) => pixels.fill(colour.0),
            (Cover::Half | Cover::Shadow, Some(pixels)) => {
                let blend =
                    if cover == Cover::Half { palette::halves(colour) } else { &palette::SHADES };
                pixels.iter_mut().for_each(|pixel| *pixel = blend[usize::from(*pixel)]);
            }
        }
    }
}

fn disc(radius: i32) -> Arc<Sprite> {
    cached(radius, |radius| {
        let mut easel = Easel::centred(radius * 2, radius * 2);
        easel.fill(&Outline::circle((0.0, 0.0), radius as f32 - 0.1), palette::INK);
        easel.finish()
    })
}
