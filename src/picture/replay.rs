//! A game as a GIF.

use super::board::{self, layout::PICTURE};
use super::encode::GifWriter;
use super::{Crowd, Scene};

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const FAST_DELAY: u16 = 40;
const REMARK_DELAY: u16 = 260;
const LAST_DELAY: u16 = 500;

/// Discord accepts 10 MiB. The margin covers the last frame and the one that passes this limit.
const MAX_BYTES: usize = 8 << 20;
/// With more scenes than this, frames are shorter and do not show whose turn it is.
const LONG_GAME: usize = 300;

/// Holds two pictures in memory at a time. The size limit is spread evenly over the scenes, using
/// the iterator's `size_hint`. When the file nears its allowance so far, the crowd is frozen;
/// when it exceeds it, moves are skipped.
pub fn replay(scenes: impl Iterator<Item = Scene>) -> Vec<u8> {
    let is_long = scenes.size_hint().0 > LONG_GAME;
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
        let initial_allowance = MAX_BYTES / 8;
        let allowed = initial_allowance
            + (MAX_BYTES - initial_allowance) / (seen + scenes.size_hint().0) * seen;
        if gif.bytes_written() > allowed {
            continue;
        }
        if gif.bytes_written() > allowed - initial_allowance / 2 {
            scene.crowd = crowd.clone();
        }
        if is_long {
            (scene.to_move, scene.caption) = (None, String::new());
        }
        let delay =
            match bubbles(&scene.crowd).iter().any(|bubble| !bubbles(&crowd).contains(bubble)) {
                true => REMARK_DELAY,
                false if is_long => FAST_DELAY,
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
