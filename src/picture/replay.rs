//! A game as a GIF.

use super::board::{self, layout::PICTURE};
use super::encode::GifWriter;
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
    let mut gif = GifWriter::new(PICTURE);
    let mut crowd = Crowd::default();
    let mut seen = 0;
    while let Some(mut scene) = scenes.next() {
        seen += 1;
        if scenes.peek().is_none() {
            gif.add_frame(board::draw(&scene), LAST_DELAY);
            break;
        }
        let head_start = BUDGET / 8;
        let allowed = head_start + (BUDGET - head_start) / (seen + scenes.size_hint().0) * seen;
        if gif.bytes_written() > allowed {
            continue;
        }
        if gif.bytes_written() > allowed - head_start / 2 {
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
        gif.add_frame(board::draw(&scene), delay);
        crowd = scene.crowd;
    }
    gif.finish()
}

fn bubbles(crowd: &Crowd) -> Vec<(&str, &str)> {
    let speakers = board::speakers(crowd).into_iter().map(|index| &crowd.onlookers[index]);
    speakers
        .filter_map(|speaker| Some((speaker.name.as_str(), speaker.bubble.as_deref()?)))
        .collect()
}
