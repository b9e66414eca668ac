//! Where sprites are drawn: with `imageproc`, several times too large, then shrunk for smooth edges.

use image::{GrayImage, Luma, RgbaImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_polygon_mut};
use imageproc::point::Point as Vertex;
use imageproc::rect::Rect;

use super::outline::Spot;
use super::palette::{self, CLEAR, INK, Matcher};
use super::sprite::Cover;
use super::{Area, Colour, Outline, Sprite, at};

/// Stands on the easel for a shadow on whatever the sprite is stamped on.
const SHADOW: u8 = CLEAR - 1;

pub struct Easel {
    area: Area,
    zoom: u32,
    sheet: Sheet,
}

/// Palette indices, under a stencil.
struct Sheet {
    indices: GrayImage,
    only_on: Option<Colour>,
}

impl imageproc::drawing::Canvas for Sheet {
    type Pixel = Luma<u8>;

    fn dimensions(&self) -> (u32, u32) {
        self.indices.dimensions()
    }

    fn get_pixel(&self, x: u32, y: u32) -> Luma<u8> {
        *self.indices.get_pixel(x, y)
    }

    fn draw_pixel(&mut self, x: u32, y: u32, index: Luma<u8>) {
        let pixel = self.indices.get_pixel_mut(x, y);
        if self.only_on.is_none_or(|colour| colour.0 == pixel[0]) {
            *pixel = index;
        }
    }
}

impl Easel {
    /// `area` is what the sprite may cover, measured from the point where it will be stamped.
    pub fn new(area: Area) -> Self {
        let zoom = if area.width() * area.height() > 60_000 { 2 } else { 4 };
        let indices = GrayImage::from_pixel(
            area.width() as u32 * zoom,
            area.height() as u32 * zoom,
            Luma([CLEAR]),
        );
        Self { area, zoom, sheet: Sheet { indices, only_on: None } }
    }

    pub fn centred(width: i32, height: i32) -> Self {
        Self::new(Area::around(at(0, 0), width, height))
    }

    /// Just large enough for `outline` and a margin.
    pub fn fitting(outline: &Outline, margin: i32) -> Self {
        let spots = || outline.chains.iter().flatten().map(|&(x, y)| at(x as i32, y as i32));
        let (xs, ys) = (|| spots().map(|spot| spot.x), || spots().map(|spot| spot.y));
        let [left, top, right, bottom] =
            [xs().min(), ys().min(), xs().max(), ys().max()].map(|end| end.unwrap_or(0));
        Self::new(Area { left, top, right, bottom }.grown(margin + 2))
    }

    pub fn block(&mut self, area: Area, colour: Colour) {
        let corner = self.vertex(area.corner().exact());
        let rect = Rect::at(corner.x, corner.y)
            .of_size(area.width() as u32 * self.zoom, area.height() as u32 * self.zoom);
        draw_filled_rect_mut(&mut self.sheet, rect, Luma([colour.0]));
    }

    pub fn fill(&mut self, outline: &Outline, colour: Colour) {
        for chain in &outline.chains {
            self.polygon(chain, colour);
        }
    }

    pub fn stroke(&mut self, outline: &Outline, width: f32, colour: Colour) {
        let half = width / 2.0 - 0.5 / self.zoom as f32;
        for chain in &outline.chains {
            for pair in chain.windows(2) {
                let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
                let length = (x1 - x0).hypot(y1 - y0).max(f32::EPSILON);
                let (x, y) = ((y0 - y1) / length * half, (x1 - x0) / length * half);
                self.polygon(
                    &[(x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)],
                    colour,
                );
            }
            for &joint in chain {
                let (centre, radius) = (self.vertex(joint), (half * self.zoom as f32) as i32);
                draw_filled_circle_mut(
                    &mut self.sheet,
                    (centre.x, centre.y),
                    radius,
                    Luma([colour.0]),
                );
            }
        }
    }

    /// Filled, with an edge outside it.
    pub fn edged(&mut self, outline: &Outline, fill: Colour, edge: Colour, width: f32) {
        self.stroke(outline, width * 2.0, edge);
        self.fill(outline, fill);
    }

    /// Darkens what the sprite will be stamped on. It replaces what is on the easel, so it comes first.
    pub fn shadow(&mut self, outline: &Outline) {
        self.fill(outline, Colour(SHADOW));
    }

    /// Draws only where `colour` lies.
    pub fn on(&mut self, colour: Colour, draw: impl FnOnce(&mut Self)) {
        self.sheet.only_on = Some(colour);
        draw(self);
        self.sheet.only_on = None;
    }

    /// Lays an image over the whole easel.
    pub fn image(&mut self, image: &RgbaImage) {
        let (width, height) = self.sheet.indices.dimensions();
        let mut matcher = Matcher::default();
        for (x, y, index) in self.sheet.indices.enumerate_pixels_mut() {
            let [red, green, blue, alpha] =
                image.get_pixel(x * image.width() / width, y * image.height() / height).0;
            if alpha > 127 {
                *index = Luma([matcher.nearest([red, green, blue]).0]);
            }
        }
    }

    /// A pixel takes the commonest colour under it, or an even blend of the two commonest. That is
    /// as smooth to the eye as a true average, in far fewer colours.
    pub fn finish(self) -> Sprite {
        let (zoom, stride) = (self.zoom as usize, self.sheet.indices.width() as usize);
        let indices = self.sheet.indices.as_raw();
        Sprite::trace(self.area, |x, y| {
            let corner = (y as usize * stride + x as usize) * zoom;
            let samples =
                || (0..zoom).flat_map(|row| &indices[corner + row * stride..][..zoom]).copied();
            let tally = |index| (samples().filter(|&other| other == index).count(), index);
            let (mut main, mut rival) = (indices[corner], None);
            if samples().any(|index| index != main) {
                let (most, index) = samples().map(tally).max().unwrap_or_default();
                let second = samples().filter(|&other| other != index).map(tally).max();
                (main, rival) =
                    (index, second.filter(|&(count, _)| count * 3 > most).map(|(_, index)| index));
            }
            match rival.map_or((main, main), |rival| (main.min(rival), main.max(rival))) {
                (CLEAR, _) => (INK, Cover::None),
                (SHADOW, _) => (INK, Cover::Shadow),
                (one, SHADOW | CLEAR) => (Colour(one), Cover::Half),
                (one, other) if palette::are_close(Colour(one), Colour(other)) => {
                    (Colour(main), Cover::Full)
                }
                (one, other) => {
                    (Colour(palette::halves(Colour(one))[usize::from(other)]), Cover::Full)
                }
            }
        })
    }

    fn polygon(&mut self, spots: &[Spot], colour: Colour) {
        let mut vertices: Vec<Vertex<i32>> = spots.iter().map(|&spot| self.vertex(spot)).collect();
        vertices.dedup();
        // imageproc wants the polygon left open.
        if vertices.first() == vertices.last() {
            vertices.pop();
        }
        if vertices.len() > 1 {
            draw_polygon_mut(&mut self.sheet, &vertices, Luma([colour.0]));
        }
    }

    fn vertex(&self, (x, y): Spot) -> Vertex<i32> {
        let zoomed =
            |value: f32, edge: i32| ((value - edge as f32) * self.zoom as f32).floor() as i32;
        Vertex::new(zoomed(x, self.area.left), zoomed(y, self.area.top))
    }
}
