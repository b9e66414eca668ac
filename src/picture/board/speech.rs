//! Speech bubbles, large and small, and the emoji that onlookers hold up.

use super::layout::BOARD;
use crate::picture::BUBBLES;
use crate::picture::art::signs;
use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Canvas, Colour, Outline, Point, Rect, SpriteBuilder, TextBlock, TextStyle, at, cached,
    only_emoji,
};

/// A speaker's name tag, bubble and sleeve share a colour.
pub const SPEAKER_COLOURS: [Colour; BUBBLES] = [ROSE, TEAL];
/// Font sizes for a remark that is only emoji. If neither fits, the normal text size is used.
const LARGE_EMOJI_SIZES: [i32; 2] = [66, 46];
/// Font sizes for words, each with the most lines that fit above the board.
const TEXT_STEPS: [(i32, usize); 6] = [(36, 2), (34, 2), (32, 2), (30, 2), (30, 3), (28, 3)];
/// The width of the text in a bubble that is alone, and in one of two equal bubbles.
const ALONE_WIDTH: i32 = 560;
const PAIRED_WIDTH: i32 = 304;

/// Whether `text` is drawn uncut, whatever the other bubble holds.
#[cfg(test)]
pub fn fits_bubble(text: &str) -> bool {
    !lay_out(text, PAIRED_WIDTH).is_cut()
}

/// Draws the speakers' remarks over the board, the first at the left.
pub fn bubbles(canvas: &mut Canvas, remarks: &[&str]) {
    for (speaker_index, block) in lay_out_all(remarks).iter().enumerate() {
        bubble(canvas, block, speaker_index);
    }
}

/// Of two remarks, the longer may use the width that the shorter leaves.
fn lay_out_all(remarks: &[&str]) -> Vec<TextBlock> {
    let width = if remarks.len() == 1 { ALONE_WIDTH } else { PAIRED_WIDTH };
    let mut blocks: Vec<TextBlock> = remarks.iter().map(|text| lay_out(text, width)).collect();
    if let [first, second] = &blocks[..] {
        let need = |block: &TextBlock| (block.is_cut(), -block.size(), block.width());
        let (longer, shorter) = if need(first) > need(second) { (0, second) } else { (1, first) };
        let room = 2 * PAIRED_WIDTH - text_width(shorter);
        if blocks[longer].size() < TEXT_STEPS[0].0 {
            blocks[longer] = lay_out(remarks[longer], room);
        }
    }
    blocks
}

fn lay_out(text: &str, max_width: i32) -> TextBlock {
    let large = only_emoji(text).and_then(|_| {
        let fit = |size| TextStyle::new(size, INK).fit(text, max_width, 1);
        LARGE_EMOJI_SIZES.into_iter().map(fit).find(|block| !block.is_cut())
    });
    let words = |text| TextStyle::fit_in_steps(text, INK, max_width, TEXT_STEPS);
    let block = large.unwrap_or_else(|| words(text));
    if block.is_empty() { words("...") } else { block }
}

fn text_width(block: &TextBlock) -> i32 {
    block.width().max(40)
}

/// A bubble beside the speaker at the top left (0) or the top right (1).
fn bubble(canvas: &mut Canvas, block: &TextBlock, speaker_index: usize) {
    let (width, colour) = (text_width(block) + 30, SPEAKER_COLOURS[speaker_index]);
    let (edge, inward) =
        if speaker_index == 0 { (BOARD.left + 7, 1) } else { (BOARD.right - 7, -1) };
    let height = (block.height() + 24).min(114);
    let area = Rect::around(at(edge + inward * width / 2, 57), width, height);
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

/// A small bubble, for a player or when both large ones are taken. Shows the emoji of an emoji-only
/// remark, or else dots. `side` is 1 for right of the speaker's mouth, and -1 for left.
pub fn small_bubble(canvas: &mut Canvas, text: &str, centre: Point, side: i32, edge: Colour) {
    let shape = cached((side, edge), |(side, edge)| {
        let outline =
            Outline::parse("O0 0 20 17 M-14 9 L-17 23 -3 14 Z").stretched(side as f32, 1.0);
        let mut builder = SpriteBuilder::around(&outline, 5);
        builder.fill_bordered(&outline, WHITE, edge, if edge == INK { 2.2 } else { 4.0 });
        builder.build()
    });
    canvas.blit(&shape, centre);
    match only_emoji(text) {
        Some(emoji) => canvas.blit(&emoji.sprite(28), centre),
        None => [-10, 0, 10].into_iter().for_each(|x| canvas.disc(centre + at(x, 0), 4, edge)),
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

#[cfg(test)]
mod tests {
    use super::*;

    const LONG_LINES: [&str; 4] = [
        "Why would anyone swim with an elephant??",
        "Whom women welcome, wise men won't mow!!",
        "老鼠钻进象鼻子，大象再大也没有办法！",
        "一二三四五六七八九，十一二三四五六。",
    ];

    #[test]
    fn two_long_lines_are_uncut_and_do_not_overlap() {
        for first in LONG_LINES {
            assert!(fits_bubble(first), "{first}");
            for second in LONG_LINES {
                let blocks = lay_out_all(&[first, second]);
                assert!(blocks.iter().all(|block| !block.is_cut() && block.size() >= 28));
                assert!(blocks.iter().map(text_width).sum::<i32>() <= 2 * PAIRED_WIDTH);
            }
        }
        assert!(!fits_bubble(&LONG_LINES[0].repeat(2)));
    }

    #[test]
    fn a_short_question_leaves_its_answer_the_largest_size() {
        for answer in LONG_LINES {
            let blocks = lay_out_all(&["Why?", answer]);
            assert!(blocks.iter().all(|block| block.size() == TEXT_STEPS[0].0), "{answer}");
        }
    }
}
