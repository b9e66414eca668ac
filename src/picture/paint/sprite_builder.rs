//! Draws a sprite with `imageproc` at two or four times its size, then downsamples it to
//! anti-alias.

use image::{GrayImage, Luma, RgbaImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_polygon_mut};
use imageproc::point::Point as Vertex;

use super::outline::PointF;
use super::palette::{self, INK, NearestColours, TRANSPARENT};
use super::sprite::Coverage;
use super::{Colour, Outline, Rect, Sprite, at};

/// A reserved index: this pixel darkens whatever the sprite is blitted onto.
const SHADOW: u8 = TRANSPARENT - 1;

pub struct SpriteBuilder {
    area: Rect,
    /// Samples per pixel, in each direction.
    scale: u32,
    target: MaskedImage,
}

/// Palette indices. With a `mask`, only pixels of that colour can be drawn over.
struct MaskedImage {
    indices: GrayImage,
    mask: Option<Colour>,
}

impl imageproc::drawing::Canvas for MaskedImage {
    type Pixel = Luma<u8>;

    fn dimensions(&self) -> (u32, u32) {
        self.indices.dimensions()
    }

    fn get_pixel(&self, x: u32, y: u32) -> Luma<u8> {
        *self.indices.get_pixel(x, y)
    }

    fn draw_pixel(&mut self, x: u32, y: u32, index: Luma<u8>) {
        let pixel = self.indices.get_pixel_mut(x, y);
        if self.mask.is_none_or(|colour| colour.0 == pixel[0]) {
            *pixel = index;
        }
    }
}

impl SpriteBuilder {
    /// `area` bounds the sprite, relative to its anchor: the point at which it will be blitted.
    pub fn new(area: Rect) -> Self {
        let scale = if area.width() * area.height() > 60_000 { 2 } else { 4 };
        let indices = GrayImage::from_pixel(
            area.width() as u32 * scale,
            area.height() as u32 * scale,
            Luma([TRANSPARENT]),
        );
        Self { area, scale, target: MaskedImage { indices, mask: None } }
    }

    pub fn centred(width: i32, height: i32) -> Self {
        Self::new(Rect::around(at(0, 0), width, height))
    }

    /// Just large enough for `outline` and a margin.
    pub fn around(outline: &Outline, margin: i32) -> Self {
        let points = || outline.polylines.iter().flatten().map(|&(x, y)| at(x as i32, y as i32));
        let (xs, ys) = (|| points().map(|point| point.x), || points().map(|point| point.y));
        let [left, top, right, bottom] =
            [xs().min(), ys().min(), xs().max(), ys().max()].map(|end| end.unwrap_or(0));
        Self::new(Rect { left, top, right, bottom }.grown(margin + 2))
    }

    pub fn fill_rect(&mut self, area: Rect, colour: Colour) {
        let corner = self.vertex(area.top_left().to_f32());
        let rect = imageproc::rect::Rect::at(corner.x, corner.y)
            .of_size(area.width() as u32 * self.scale, area.height() as u32 * self.scale);
        draw_filled_rect_mut(&mut self.target, rect, Luma([colour.0]));
    }

    pub fn fill(&mut self, outline: &Outline, colour: Colour) {
        for polyline in &outline.polylines {
            self.polygon(polyline, colour);
        }
    }

    pub fn stroke(&mut self, outline: &Outline, width: f32, colour: Colour) {
        let half = width / 2.0 - 0.5 / self.scale as f32;
        for polyline in &outline.polylines {
            for pair in polyline.windows(2) {
                let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
                let length = (x1 - x0).hypot(y1 - y0).max(f32::EPSILON);
                let (x, y) = ((y0 - y1) / length * half, (x1 - x0) / length * half);
                self.polygon(
                    &[(x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)],
                    colour,
                );
            }
            for &joint in polyline {
                let (centre, radius) = (self.vertex(joint), (half * self.scale as f32) as i32);
                draw_filled_circle_mut(
                    &mut self.target,
                    (centre.x, centre.y),
                    radius,
                    Luma([colour.0]),
                );
            }
        }
    }

    /// Filled, with a border of `width` outside it.
    pub fn fill_bordered(&mut self, outline: &Outline, fill: Colour, edge: Colour, width: f32) {
        self.stroke(outline, width * 2.0, edge);
        self.fill(outline, fill);
    }

    /// Darkens what lies under the sprite. It overwrites earlier drawing, so call it first.
    pub fn shadow(&mut self, outline: &Outline) {
        self.fill(outline, Colour(SHADOW));
    }

    /// Lets `draw` change only the pixels that are now `colour`.
    pub fn masked_to(&mut self, colour: Colour, draw: impl FnOnce(&mut Self)) {
        self.target.mask = Some(colour);
        draw(self);
        self.target.mask = None;
    }

    /// Stretches an image over the whole sprite.
    pub fn draw_image(&mut self, image: &RgbaImage) {
        let (width, height) = self.target.indices.dimensions();
        let mut colours = NearestColours::default();
        for (x, y, index) in self.target.indices.enumerate_pixels_mut() {
            let [red, green, blue, alpha] =
                image.get_pixel(x * image.width() / width, y * image.height() / height).0;
            if alpha > 127 {
                *index = Luma([colours.nearest([red, green, blue]).0]);
            }
        }
    }

    /// Downsamples: each pixel gets its most common sample's colour, or an even blend of the top
    /// two. That looks about as smooth as a true average, and needs far fewer colours.
    pub fn build(self) -> Sprite {
        let (scale, stride) = (self.scale as usize, self.target.indices.width() as usize);
        let indices = self.target.indices.as_raw();
        Sprite::from_fn(self.area, |x, y| {
            let corner = (y as usize * stride + x as usize) * scale;
            let samples =
                || (0..scale).flat_map(|row| &indices[corner + row * stride..][..scale]).copied();
            let count_of = |index| (samples().filter(|&other| other == index).count(), index);
            let (mut main, mut runner_up) = (indices[corner], None);
            if samples().any(|index| index != main) {
                let (most, index) = samples().map(count_of).max().unwrap_or_default();
                let second = samples().filter(|&other| other != index).map(count_of).max();
                (main, runner_up) =
                    (index, second.filter(|&(count, _)| count * 3 > most).map(|(_, index)| index));
            }
            match runner_up
                .map_or((main, main), |runner_up| (main.min(runner_up), main.max(runner_up)))
            {
                (TRANSPARENT, _) => (INK, Coverage::None),
                (SHADOW, _) => (INK, Coverage::Shadow),
                (one, SHADOW | TRANSPARENT) => (Colour(one), Coverage::Half),
                (one, other) if palette::are_close(Colour(one), Colour(other)) => {
                    (Colour(main), Coverage::Full)
                }
                (one, other) => {
                    (Colour(palette::blend_table(Colour(one))[usize::from(other)]), Coverage::Full)
                }
            }
        })
    }

    fn polygon(&mut self, points: &[PointF], colour: Colour) {
        let mut vertices: Vec<Vertex<i32>> =
            points.iter().map(|&point| self.vertex(point)).collect();
        vertices.dedup();
        // imageproc wants the polygon left open.
        if vertices.first() == vertices.last() {
            vertices.pop();
        }
        if vertices.len() > 1 {
            draw_polygon_mut(&mut self.target, &vertices, Luma([colour.0]));
        }
    }

    fn vertex(&self, (x, y): PointF) -> Vertex<i32> {
        let scaled =
            |value: f32, edge: i32| ((value - edge as f32) * self.scale as f32).floor() as i32;
        Vertex::new(scaled(x, self.area.left), scaled(y, self.area.top))
    }
}
