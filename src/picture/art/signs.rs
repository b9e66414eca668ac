//! Icons, arrows and badges, drawn over a board or a name plate.

use std::f32::consts::PI;
use std::sync::Arc;

use crate::picture::paint::palette::*;
use crate::picture::paint::{
    Align, Canvas, Colour, Outline, Point, Rect, Sprite, SpriteBuilder, TextStyle, at, cached,
};

/// A path, scaled by `percent`, filled and bordered.
fn icon(path: &'static str, percent: i32, fill: Colour, edge: Colour) -> Arc<Sprite> {
    cached((path, percent, fill, edge), |(path, percent, fill, edge)| {
        let outline = Outline::parse(path).scaled(percent as f32 / 100.0);
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, fill, edge, 2.2);
        builder.build()
    })
}

pub fn cross(percent: i32, colour: Colour) -> Arc<Sprite> {
    icon(
        "M0 -8 L17 -25 25 -17 8 0 25 17 17 25 0 8 -17 25 -25 17 -8 0 -25 -17 -17 -25 Z",
        percent,
        colour,
        WHITE,
    )
}

pub fn crown(percent: i32) -> Arc<Sprite> {
    icon(
        "M-19 12 L-24 -10 -10 0 0 -16 10 0 24 -10 19 12 Z O24 -11 3.5 3.5 | O0 -17 3.5 3.5",
        percent,
        YELLOW,
        INK,
    )
}

pub fn cup() -> Arc<Sprite> {
    icon(
        "M0 -20 L15 -20 15 -15 24 -15 Q24 0 11 2 Q8 7 3 8 L3 14 12 17 12 21 0 21 Z |",
        100,
        YELLOW,
        INK,
    )
}

pub fn flag(percent: i32, colour: Colour) -> Arc<Sprite> {
    icon("M-12 22 L-12 -22 20 -9 -10 4 -10 22 Z", percent, colour, INK)
}

/// A melon seed, the currency that onlookers bet.
pub fn seed() -> Arc<Sprite> {
    cached((), |()| {
        let mut builder = SpriteBuilder::centred(32, 32);
        builder.fill_bordered(
            &Outline::parse("M0 -14 C13 2 9 13 0 13 C-9 13 -13 2 0 -14 Z").rotated(0.5),
            INK,
            PAPER,
            1.6,
        );
        builder.stroke(&Outline::parse("M1 -5 Q5 3 3 9 |").rotated(0.5), 1.5, PAPER);
        builder.build()
    })
}

/// An arrow from the anchor to the offset `delta`, shortened by `gaps` pixels at tail and head.
pub fn arrow(delta: Point, gaps: (i32, i32), width: i32, colour: Colour) -> Arc<Sprite> {
    cached((delta, gaps, width, colour), |(delta, gaps, width, colour)| {
        let (x, y) = delta.to_f32();
        let (tail, tip, half) = (gaps.0 as f32, x.hypot(y) - gaps.1 as f32, width as f32 / 2.0);
        let (neck, barb) = (tip - half * 2.0 - 11.0, half * 1.5 + 9.0);
        let upper = [(tail, -half * 0.7), (neck, -half), (neck - 2.0, -barb)];
        let lower = upper.map(|(x, y)| (x, -y)).into_iter().rev();
        let outline =
            Outline::polyline(upper.into_iter().chain([(tip, 0.0)]).chain(lower).chain([upper[0]]));
        let outline = outline.rotated(y.atan2(x));
        let mut builder = SpriteBuilder::around(&outline, 4);
        builder.fill_bordered(&outline, colour, WHITE, 2.6);
        builder.build()
    })
}

/// Like [`arrow`], but dotted and with an open head. Marks a mistake.
pub fn dotted_arrow(delta: Point, gaps: (i32, i32)) -> Arc<Sprite> {
    cached((delta, gaps), |(delta, gaps)| {
        let (x, y) = delta.to_f32();
        let (tail, tip) = (gaps.0 as f32, x.hypot(y) - gaps.1 as f32);
        let head = Outline::polyline([(tip - 19.0, -19.0), (tip, 0.0), (tip - 19.0, 19.0)]);
        let dots = (1..).map(|n| tip - 6.0 - 18.0 * n as f32).take_while(|&along| along >= tail);
        let dots = dots.map(|along| Outline::line((along, 0.0), (along + 1.0, 0.0)));
        warning_strokes(&dots.fold(head, Outline::with).rotated(y.atan2(x)))
    })
}

/// The four corners of a frame. Marks the square of a mistake.
pub fn corners(size: Point) -> Arc<Sprite> {
    cached(size, |size| {
        let (x, y) = (size.x as f32 / 2.0, size.y as f32 / 2.0);
        let corner = Outline::polyline([(x - 22.0, y), (x, y), (x, y - 22.0)]);
        let others = [(-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, y)| corner.stretched(x, y));
        warning_strokes(&others.into_iter().fold(corner, Outline::with))
    })
}

/// White on black, which is visible on any background and in greyscale.
fn warning_strokes(outline: &Outline) -> Sprite {
    let mut builder = SpriteBuilder::around(outline, 12);
    builder.stroke(outline, 16.0, BLACK);
    builder.stroke(outline, 8.0, WHITE);
    builder.build()
}

/// A thumb turned down, on a red disc. Marks a mistake.
pub fn thumbs_down() -> Arc<Sprite> {
    cached((), |()| {
        let mut builder = SpriteBuilder::centred(72, 72);
        builder.fill_bordered(&Outline::circle((0.0, 0.0), 30.0), RED_DARK, WHITE, 3.0);
        let hand = "M-9 -16 L10 -16 Q15 -16 16 -11 L20 1 Q21 8 14 8 L4 8 L6 16 Q6 24 0 23 L-9 6 Z";
        builder.fill(&Outline::parse(hand), WHITE);
        builder.fill(&Outline::parse("M-20 -16 L-12 -16 -12 6 -20 6 Z"), WHITE);
        builder.build()
    })
}

/// A round arrow: turn this card over.
pub fn flip_arrow(colour: Colour) -> Arc<Sprite> {
    cached(colour, |colour| {
        let arc = Outline::polyline(
            (0..=24u8)
                .map(|step| 0.9 + f32::from(step) * 0.19)
                .map(|a| (19.0 * a.cos(), 19.0 * a.sin())),
        );
        let mut builder = SpriteBuilder::centred(76, 76);
        builder.fill_bordered(&Outline::circle((0.0, 0.0), 33.0), colour, WHITE, 3.0);
        builder.stroke(&arc, 7.0, WHITE);
        builder.fill(&Outline::parse("M3 -6 L23 -22 25 0 Z"), WHITE);
        builder.build()
    })
}

/// A pointing finger with its tip at the anchor. It comes from the direction `from`: (±1, ±1).
pub fn finger(from: Point, percent: i32, sleeve: Colour) -> Arc<Sprite> {
    cached((from, percent, sleeve), |(from, percent, sleeve)| {
        let placed = |path| {
            let outline = Outline::parse(path).scaled(percent as f32 / 100.0).rotated(PI / 4.0);
            outline.stretched(from.x as f32, from.y as f32)
        };
        let hand = placed(
            "M4 -4.5 L24 -4.5 Q22 -15 29 -14 Q36 -11 43 -5 L43 13 Q34 20 25 17 Q20 15 22 11 Q17 8 21 4.5 L4 4.5 Q-4 0 4 -4.5 Z",
        );
        let cuff = placed("M42 -9 L54 -10 54 18 42 17 Z");
        let mut builder = SpriteBuilder::around(&hand.clone().with(cuff.clone()), 6);
        builder.stroke(&hand.clone().with(cuff.clone()), 8.0, WHITE);
        builder.fill_bordered(&hand, SKIN, INK, 2.0);
        builder.stroke(&placed("M21 4.5 L29 4.5 M22 11 L29 11"), 1.6, INK);
        builder.fill_bordered(&cuff, sleeve, INK, 2.0);
        builder.build()
    })
}

/// A short number on a round label.
pub fn badge(canvas: &mut Canvas, text: &str, centre: Point, size: i32, colour: Colour) {
    let style = TextStyle::new(size, WHITE);
    let height = size * 5 / 4 + 2;
    canvas.panel(
        Rect::around(centre, height.max(style.width(text) + 16), height),
        height / 2,
        colour,
        WHITE,
        2,
    );
    style.draw(canvas, text, centre);
}

/// Draws a number of people. Up to three are drawn as icons, because a small number beside a move
/// would be misread as its ranking.
pub fn head_count(canvas: &mut Canvas, count: u32, centre: Point, colour: Colour) {
    const MOST_FIGURES: u32 = 3;
    const PITCH: i32 = 21;
    let (figures, times) = match count {
        ..=MOST_FIGURES => (count as i32, String::new()),
        _ => (1, format!("×{}", short_number(count.into()))),
    };
    let style = TextStyle::new(28, WHITE).aligned(Align::Left);
    let width = figures * PITCH + style.width(&times);
    canvas.panel(Rect::around(centre, width + 16, 40), 16, colour, WHITE, 2);
    let figure = cached((), |()| {
        let mut builder = SpriteBuilder::centred(PITCH + 1, 32);
        builder.fill(&Outline::circle((0.0, -7.0), 6.0), WHITE);
        builder.fill(&Outline::parse("M-9 13 C-9 -3 9 -3 9 13 Z"), WHITE);
        builder.build()
    });
    let left = centre - at(width / 2, 0);
    for place in 0..figures {
        canvas.blit(&figure, left + at(place * PITCH + PITCH / 2, 0));
    }
    style.draw(canvas, &times, left + at(figures * PITCH, 0));
}

/// Abbreviates a number to at most four characters.
pub fn short_number(number: u64) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", (number / 1_000_000).min(999)),
    }
}
