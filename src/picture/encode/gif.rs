//! Canvases as the frames of a GIF. Each frame holds only the rectangle that changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::buffer::LARGE_FILE_CAPACITY;
use crate::picture::paint::palette::{self, TRANSPARENT};
use crate::picture::paint::{Canvas, Rect};

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    previous: Option<Canvas>,
}

const INFALLIBLE: &str = "frames are within the screen, and writing to a Vec cannot fail";

impl GifWriter {
    pub fn new(screen: Rect) -> Self {
        let (width, height) = (screen.width() as u16, screen.height() as u16);
        let file = Vec::with_capacity(LARGE_FILE_CAPACITY);
        let mut encoder = Encoder::new(file, width, height, &palette::bytes()).expect(INFALLIBLE);
        encoder.set_repeat(Repeat::Infinite).expect(INFALLIBLE);
        Self { encoder, previous: None }
    }

    pub fn bytes_written(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// `next` must be the size of the screen. `delay` is in hundredths of a second.
    pub fn add_frame(&mut self, next: Canvas, delay: u16) {
        let (area, pixels) = match &self.previous {
            Some(previous) => difference(previous, &next),
            None => (next.area(), next.rows(next.area()).collect::<Vec<_>>().concat()),
        };
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: Cow::Owned(pixels),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(INFALLIBLE);
        self.previous = Some(next);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(INFALLIBLE)
    }
}

/// A rectangle round the changed pixels, with the unchanged ones transparent.
fn difference(before: &Canvas, after: &Canvas) -> (Rect, Vec<u8>) {
    /// Rows are compared this many pixels at a time.
    const STRIP: usize = 32;
    let screen = after.area();
    let mut changed: Option<Rect> = None;
    for ((old, new), y) in
        before.rows(screen).zip(after.rows(screen)).zip(0..).filter(|((old, new), _)| old != new)
    {
        let differs = |(old, new): (&[u8], &[u8])| old != new;
        let strips = || old.chunks(STRIP).zip(new.chunks(STRIP));
        let left = (strips().position(differs).unwrap_or(0) * STRIP) as i32;
        let right = ((strips().rposition(differs).unwrap_or(0) + 1) * STRIP).min(old.len()) as i32;
        let so_far = changed.unwrap_or(Rect { left, top: y, right, bottom: y });
        changed = Some(Rect {
            left: left.min(so_far.left),
            right: right.max(so_far.right),
            bottom: y + 1,
            ..so_far
        });
    }
    let area = changed.unwrap_or(Rect::new(0, 0, 1, 1));
    let mut pixels = Vec::with_capacity((area.width() * area.height()) as usize);
    for (old, new) in before.rows(area).zip(after.rows(area)) {
        pixels.extend(
            old.iter().zip(new).map(|(&old, &new)| if old == new { TRANSPARENT } else { new }),
        );
    }
    (area, pixels)
}
