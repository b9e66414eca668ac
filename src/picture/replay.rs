//! A game as a GIF. Each frame holds only the rectangle that changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::board::{self, layout::PICTURE};
use super::pack::lzw;
use super::paint::palette::{self, CLEAR};
use super::paint::{Area, Canvas};
use super::{Crowd, Scene};

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const BRISK_DELAY: u16 = 40;
const REMARK_DELAY: u16 = 260;
const LAST_DELAY: u16 = 500;

/// Discord takes 10 MiB. The rest is for the last frame, and for the one that crosses the line.
const BUDGET: usize = 8 << 20;
/// Beyond this many scenes a replay is brisk, and its plates do not light up by turns.
const LONG: usize = 300;

/// Holds two pictures at a time, however many scenes there are. When a long game outruns its share of
/// the size limit, the crowd keeps still for a while; only if that is not enough are moves passed over.
/// The iterator's `size_hint` lets it share the limit evenly.
pub fn replay(scenes: impl Iterator<Item = Scene>) -> Vec<u8> {
    let is_long = scenes.size_hint().0 > LONG;
    let mut scenes = scenes.peekable();
    let mut film = Film::new();
    let mut crowd = Crowd::default();
    let mut seen = 0;
    while let Some(mut scene) = scenes.next() {
        seen += 1;
        if scenes.peek().is_none() {
            film.add(&scene, LAST_DELAY);
            break;
        }
        let head_start = BUDGET / 8;
        let allowed = head_start + (BUDGET - head_start) / (seen + scenes.size_hint().0) * seen;
        if film.size() > allowed {
            continue;
        }
        if film.size() > allowed - head_start / 2 {
            scene.crowd = crowd.clone();
        }
        if is_long {
            (scene.to_move, scene.caption) = (None, String::new());
        }
        let delay =
            match bubbles(&scene.crowd).iter().any(|bubble| !bubbles(&crowd).contains(bubble)) {
                true => REMARK_DELAY,
                false if is_long => BRISK_DELAY,
                false => MOVE_DELAY,
            };
        film.add(&scene, delay);
        crowd = scene.crowd;
    }
    film.finish()
}

fn bubbles(crowd: &Crowd) -> Vec<(&str, &str)> {
    let speakers = board::speakers(crowd).into_iter().map(|index| &crowd.onlookers[index]);
    speakers
        .filter_map(|speaker| Some((speaker.name.as_str(), speaker.bubble.as_deref()?)))
        .collect()
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    shown: Option<Canvas>,
}

const IN_MEMORY: &str = "frames are within the screen, and memory takes any write";

impl Film {
    fn new() -> Self {
        let (width, height) = (PICTURE.width() as u16, PICTURE.height() as u16);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette::bytes()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, shown: None }
    }

    fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    fn add(&mut self, scene: &Scene, delay: u16) {
        let next = board::draw(scene);
        let (area, pixels) = match &self.shown {
            Some(shown) => change(shown, &next),
            None => (PICTURE, next.rows(PICTURE).collect::<Vec<_>>().concat()),
        };
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: Cow::Owned(lzw(&pixels)),
            ..Frame::default()
        };
        self.encoder.write_lzw_pre_encoded_frame(&frame).expect(IN_MEMORY);
        self.shown = Some(next);
    }

    fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

/// A rectangle round the changed pixels, with the unchanged ones clear.
fn change(before: &Canvas, after: &Canvas) -> (Area, Vec<u8>) {
    /// Rows are compared this many pixels at a time.
    const STRIP: usize = 32;
    let mut changed: Option<Area> = None;
    for ((old, new), y) in
        before.rows(PICTURE).zip(after.rows(PICTURE)).zip(0..).filter(|((old, new), _)| old != new)
    {
        let differs = |(old, new): (&[u8], &[u8])| old != new;
        let strips = || old.chunks(STRIP).zip(new.chunks(STRIP));
        let left = (strips().position(differs).unwrap_or(0) * STRIP) as i32;
        let right = ((strips().rposition(differs).unwrap_or(0) + 1) * STRIP).min(old.len()) as i32;
        let so_far = changed.unwrap_or(Area { left, top: y, right, bottom: y });
        changed = Some(Area {
            left: left.min(so_far.left),
            right: right.max(so_far.right),
            bottom: y + 1,
            ..so_far
        });
    }
    let area = changed.unwrap_or(Area::new(0, 0, 1, 1));
    let mut pixels = Vec::with_capacity((area.width() * area.height()) as usize);
    for (old, new) in before.rows(area).zip(after.rows(area)) {
        pixels.extend(old.iter().zip(new).map(|(&old, &new)| if old == new { CLEAR } else { new }));
    }
    (area, pixels)
}
