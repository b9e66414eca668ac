//! A game as a GIF: every move, or only its highlights.

use super::board::{self, layout::PICTURE};
use super::encode::GifWriter;
use super::{Crowd, Scene};

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const FAST_DELAY: u16 = 40;
const REMARK_DELAY: u16 = 260;
const LAST_DELAY: u16 = 500;

/// The most moments that [`highlights`] shows.
pub const HIGHLIGHTS: usize = 4;
const HIGHLIGHTS_DURATION: u16 = 1200;
/// The board before a moment's move.
const BEFORE_DELAY: u16 = 50;
/// The board after it, unless that would make the whole too long.
const AFTER_DELAY: u16 = 400;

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

/// A loop of at most 12 seconds. Each moment is the board before a move and the board after it.
/// The last is the ending, so of too many moments the earliest are left out.
pub fn highlights(moments: &[(Scene, Scene)]) -> Vec<u8> {
    let moments = &moments[moments.len().saturating_sub(HIGHLIGHTS)..];
    let share = HIGHLIGHTS_DURATION / moments.len().max(1) as u16 - BEFORE_DELAY;
    let mut gif = GifWriter::new(PICTURE);
    for (number, (before, after)) in (1..).zip(moments) {
        let longest = if number == moments.len() { LAST_DELAY } else { AFTER_DELAY };
        gif.add_frame(board::draw(before), BEFORE_DELAY);
        gif.add_frame(board::draw(after), share.min(longest));
    }
    gif.finish()
}

fn bubbles(crowd: &Crowd) -> Vec<(&str, &str)> {
    let speakers = board::speakers(crowd).into_iter().map(|index| &crowd.onlookers[index]);
    speakers
        .filter_map(|speaker| Some((speaker.name.as_str(), speaker.bubble.as_deref()?)))
        .collect()
}
