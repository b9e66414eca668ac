//! A ready picture, held as runs of one colour: small to keep and quick to stamp.

use super::{Area, Colour};

/// How much of a pixel is covered. Edges use only halves: finer steps are not seen, and compress worse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cover {
    None,
    Shadow,
    Half,
    Full,
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    pub colour: Colour,
    pub cover: Cover,
}

pub struct Sprite {
    pub(super) runs: Box<[Run]>,
}

impl Sprite {
    /// `pixel` gives the colour and cover at each offset from the corner of `area`.
    pub(super) fn trace(area: Area, mut pixel: impl FnMut(u32, u32) -> (Colour, Cover)) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for row in 0..area.height() {
            for column in 0..area.width() {
                let (colour, cover) = pixel(column as u32, row as u32);
                let (x, y) = ((area.left + column) as i16, (area.top + row) as i16);
                match runs.last_mut() {
                    _ if cover == Cover::None => {}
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

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.runs)
    }
}
