//! Speech bubbles, large and small, and the emoji that onlookers hold up.

use super::layout::BOARD;
use crate::picture::BUBBLES;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, SpriteBuilder, TextStyle, at, cached, only_emoji,
};

/// A speaker's name tag, bubble and sleeve share a colour.
pub const SPEAKER_COLOURS: [Colour; BUBBLES] = [ROSE, TEAL];
/// Font sizes for a remark that is only emoji. If neither fits, the normal text size is used.
const LARGE_EMOJI_SIZES: [i32; 2] = [66, 46];

/// A bubble over the board, beside the speaker at the top left (0) or the top right (1).
pub fn bubble(canvas: &mut Canvas, text: &str, speaker_index: usize, max_width: i32) {
    let large = only_emoji(text).and_then(|_| {
        let fit = |size| TextStyle::new(size, INK).fit(text, max_width, 1);
        LARGE_EMOJI_SIZES.into_iter().map(fit).find(|block| !block.is_cut())
    });
    let style = TextStyle::new(34, INK);
    let block = large.unwrap_or_else(|| style.fit(text, max_width, 2));
    let block = if block.is_empty() { style.fit("...", max_width, 1) } else { block };
    let (width, colour) = (block.width().max(40) + 30, SPEAKER_COLOURS[speaker_index]);
    let (edge, inward) =
        if speaker_index == 0 { (BOARD.left + 7, 1) } else { (BOARD.right - 7, -1) };
    let area = Rect::around(at(edge + inward * width / 2, 57), width, block.height() + 24);
    canvas.panel(area, 22, WHITE, colour, 4);
    let tail = cached((inward, colour), |(inward, colour)| {
        let placed = |path| Outline::parse(path).stretched(inward as f32, 1.0);
        let mut builder = SpriteBuilder::centred(60, 40);
        builder.fill(&placed("M3 -14 L-24 0 3 14 Z"), colour);
        builder.fill(&placed("M6 -11 L-14 0 6 11 Z"), WHITE);
        builder.build()
    });
    canvas.blit(&tail, at(edge, 57));
    block.draw(canvas, area.centre());
}

/// A small bubble, used when both large bubbles are taken. Shows the emoji of an emoji-only remark,
/// or else dots. `side` is 1 for right of the speaker's mouth, and -1 for left.
pub fn small_bubble(canvas: &mut Canvas, text: &str, centre: Point, side: i32) {
    let shape = cached(side, |side| {
        let outline =
            Outline::parse("O0 0 20 17 M-14 9 L-17 23 -3 14 Z").stretched(side as f32, 1.0);
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, WHITE, INK, 2.2);
        builder.build()
    });
    canvas.blit(&shape, centre);
    match only_emoji(text) {
        Some(emoji) => canvas.blit(&emoji.sprite(28), centre),
        None => [-10, 0, 10].into_iter().for_each(|x| canvas.disc(centre + at(x, 0), 4, INK)),
    }
}

/// Draws a held-up emoji. A custom server emoji is not bundled, so a flag is drawn instead.
pub fn cheer(canvas: &mut Canvas, emoji: &str, centre: Point) {
    canvas.panel(Rect::around(centre, 52, 52), 14, WHITE, INK, 2);
    match only_emoji(emoji) {
        Some(emoji) => canvas.blit(&emoji.sprite(42), centre),
        None => canvas.blit(&signs::flag(85, RED), centre - at(3, 0)),
    }
}
