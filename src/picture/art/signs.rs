//! Signs laid over a board or a plate.

use std::f32::consts::PI;
use std::sync::Arc;

use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, Easel, Outline, Point, Sprite, Type, cached};

/// A path, filled and edged.
fn emblem(path: &'static str, percent: i32, fill: Colour, edge: Colour) -> Arc<Sprite> {
    cached((path, percent, fill, edge), |(path, percent, fill, edge)| {
        let outline = Outline::path(path).scaled(percent as f32 / 100.0);
        let mut easel = Easel::fitting(&outline, 4);
        easel.edged(&outline, fill, edge, 2.2);
        easel.finish()
    })
}

pub fn cross(percent: i32, colour: Colour) -> Arc<Sprite> {
    emblem(
        "M0 -8 L17 -25 25 -17 8 0 25 17 17 25 0 8 -17 25 -25 17 -8 0 -25 -17 -17 -25 Z",
        percent,
        colour,
        WHITE,
    )
}

pub fn crown(percent: i32) -> Arc<Sprite> {
    emblem(
        "M-19 12 L-24 -10 -10 0 0 -16 10 0 24 -10 19 12 Z O24 -11 3.5 3.5 | O0 -17 3.5 3.5",
        percent,
        YELLOW,
        INK,
    )
}

pub fn flag(percent: i32, colour: Colour) -> Arc<Sprite> {
    emblem("M-12 22 L-12 -22 20 -9 -10 4 -10 22 Z", percent, colour, INK)
}

/// A sunflower seed, as onlookers crack them.
pub fn seed() -> Arc<Sprite> {
    cached((), |()| {
        let mut easel = Easel::centred(32, 32);
        easel.edged(
            &Outline::path("M0 -14 C13 2 9 13 0 13 C-9 13 -13 2 0 -14 Z").turned(0.5),
            INK,
            PAPER,
            1.6,
        );
        easel.stroke(&Outline::path("M1 -5 Q5 3 3 9 |").turned(0.5), 1.5, PAPER);
        easel.finish()
    })
}

/// From the anchor towards `reach`, leaving `spare` pixels clear at its tail and its head.
pub fn arrow(reach: Point, spare: (i32, i32), width: i32, colour: Colour) -> Arc<Sprite> {
    cached((reach, spare, width, colour), |(reach, spare, width, colour)| {
        let (x, y) = reach.exact();
        let (tail, tip, half) = (spare.0 as f32, x.hypot(y) - spare.1 as f32, width as f32 / 2.0);
        let (neck, barb) = (tip - half * 2.0 - 11.0, half * 1.5 + 9.0);
        let upper = [(tail, -half * 0.7), (neck, -half), (neck - 2.0, -barb)];
        let lower = upper.map(|(x, y)| (x, -y)).into_iter().rev();
        let outline =
            Outline::through(upper.into_iter().chain([(tip, 0.0)]).chain(lower).chain([upper[0]]));
        let outline = outline.turned(y.atan2(x));
        let mut easel = Easel::fitting(&outline, 4);
        easel.edged(&outline, colour, WHITE, 2.6);
        easel.finish()
    })
}

/// A round arrow: turn this card over.
pub fn turn_over(colour: Colour) -> Arc<Sprite> {
    cached(colour, |colour| {
        let arc = Outline::through(
            (0..=24u8)
                .map(|step| 0.9 + f32::from(step) * 0.19)
                .map(|a| (19.0 * a.cos(), 19.0 * a.sin())),
        );
        let mut easel = Easel::centred(76, 76);
        easel.edged(&Outline::circle((0.0, 0.0), 33.0), colour, WHITE, 3.0);
        easel.stroke(&arc, 7.0, WHITE);
        easel.fill(&Outline::path("M3 -6 L23 -22 25 0 Z"), WHITE);
        easel.finish()
    })
}

/// A hand with its fingertip at the anchor. It comes from the corner `from`, whose parts are 1 or -1.
pub fn finger(from: Point, percent: i32, sleeve: Colour) -> Arc<Sprite> {
    cached((from, percent, sleeve), |(from, percent, sleeve)| {
        let placed = |path| {
            let outline = Outline::path(path).scaled(percent as f32 / 100.0).turned(PI / 4.0);
            outline.stretched(from.x as f32, from.y as f32)
        };
        let hand = placed(
            "M4 -4.5 L24 -4.5 Q22 -15 29 -14 Q36 -11 43 -5 L43 13 Q34 20 25 17 Q20 15 22 11 Q17 8 21 4.5 L4 4.5 Q-4 0 4 -4.5 Z",
        );
        let cuff = placed("M42 -9 L54 -10 54 18 42 17 Z");
        let mut easel = Easel::fitting(&hand.clone().and(cuff.clone()), 6);
        easel.stroke(&hand.clone().and(cuff.clone()), 8.0, WHITE);
        easel.edged(&hand, SKIN, INK, 2.0);
        easel.stroke(&placed("M21 4.5 L29 4.5 M22 11 L29 11"), 1.6, INK);
        easel.edged(&cuff, sleeve, INK, 2.0);
        easel.finish()
    })
}

/// A short number on a round label.
pub fn badge(canvas: &mut Canvas, text: &str, centre: Point, size: i32, colour: Colour) {
    let digits = Type::new(size, WHITE);
    let height = size * 5 / 4 + 2;
    canvas.panel(
        Area::around(centre, height.max(digits.width(text) + 16), height),
        height / 2,
        colour,
        WHITE,
        2,
    );
    digits.draw(canvas, text, centre);
}

/// At most four characters.
pub fn short_number(number: u64) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", (number / 1_000_000).min(999)),
    }
}
