//! A run-length encoded image, which is small to cache and quick to blit.

use std::sync::Arc;

use super::{Colour, Rect, palette};

/// How much of a pixel is covered. Edges use only half coverage, because finer steps compress
/// worse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    None,
    Shadow,
    Half,
    Full,
}

impl Coverage {
    /// `share` runs from 0 to 1.
    pub fn of_share(share: f32) -> Self {
        match share {
            ..0.27 => Self::None,
            ..0.73 => Self::Half,
            _ => Self::Full,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub colour: Colour,
    pub coverage: Coverage,
}

pub struct Sprite {
    pub(super) runs: Box<[Run]>,
}

impl Sprite {
    /// `pixel` gives the colour and coverage at each offset from the top left of `area`.
    pub(super) fn from_fn(
        area: Rect,
        mut pixel: impl FnMut(u32, u32) -> (Colour, Coverage),
    ) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for row in 0..area.height() {
            for column in 0..area.width() {
                let (colour, coverage) = pixel(column as u32, row as u32);
                let (x, y) = ((area.left + column) as i16, (area.top + row) as i16);
                match runs.last_mut() {
                    _ if coverage == Coverage::None => {}
                    Some(run)
                        if (run.x + run.length as i16, run.y, run.colour, run.coverage)
                            == (x, y, colour, coverage) =>
                    {
                        run.length += 1;
                    }
                    _ => runs.push(Run { x, y, length: 1, colour, coverage }),
                }
            }
        }
        Self { runs: runs.into() }
    }

    /// One sprite of several shapes, each in one colour, the lowest first. All lie within `area`.
    pub fn stacked(area: Rect, layers: &[(Arc<Self>, Colour)]) -> Self {
        let mut pixels = vec![(Colour(0), Coverage::None); (area.width() * area.height()) as usize];
        for &(ref shape, colour) in layers {
            for run in &shape.runs {
                let (x, y) = (i32::from(run.x) - area.left, i32::from(run.y) - area.top);
                for pixel in &mut pixels[(y * area.width() + x) as usize..][..run.length.into()] {
                    *pixel = if run.coverage == Coverage::Full || pixel.1 != Coverage::Full {
                        (colour, run.coverage)
                    } else {
                        (Colour(palette::blend_table(colour)[usize::from(pixel.0.0)]), pixel.1)
                    };
                }
            }
        }
        Self::from_fn(area, |x, y| pixels[(y * area.width() as u32 + x) as usize])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.runs)
    }
}
