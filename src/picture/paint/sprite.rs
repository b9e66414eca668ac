//! A ready picture, held as runs of one colour: small to keep and quick to stamp.

use image::RgbaImage;

use super::palette::{Matcher, SOLID};
use super::{Area, Colour, Point, at};

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub colour: Colour,
    /// In quarters, from 1 to [`SOLID`].
    pub cover: u8,
}

pub struct Sprite {
    pub(super) runs: Box<[Run]>,
}

impl Sprite {
    /// `pixel` gives the colour and cover at each offset from the corner of `area`.
    pub(super) fn trace(area: Area, mut pixel: impl FnMut(u32, u32) -> (Colour, u8)) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for row in 0..area.height() {
            for column in 0..area.width() {
                let (colour, cover) = pixel(column as u32, row as u32);
                let (x, y) = ((area.left + column) as i16, (area.top + row) as i16);
                match runs.last_mut() {
                    _ if cover == 0 => {}
                    Some(run)
                        if (run.x + run.length as i16, run.y, run.colour, run.cover)
                            == (x, y, colour, cover) =>
                    {
                        run.length += 1;
                    }
                    _ => runs.push(Run { x, y, length: 1, colour, cover }),
                }
            }
        }
        Self { runs: runs.into() }
    }

    /// The image in the palette's colours, anchored at its centre.
    pub fn from_image(image: &RgbaImage) -> Self {
        let mut matcher = Matcher::default();
        let centre: Point = at(0, 0);
        Self::trace(Area::around(centre, image.width() as i32, image.height() as i32), |x, y| {
            let [red, green, blue, alpha] = image.get_pixel(x, y).0;
            (matcher.nearest([red, green, blue]), quarters(f32::from(alpha) / 255.0))
        })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.runs)
    }
}

pub(super) fn quarters(cover: f32) -> u8 {
    ((cover * f32::from(SOLID) + 0.5) as u8).min(SOLID)
}
