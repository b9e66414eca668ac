//! The village skyline along the top of a picture, and the bunting for a win.

use std::sync::Arc;

use super::SeededRng;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Outline, Rect, Sprite, SpriteBuilder, TextStyle, at, cached};

/// The y coordinate at which the skyline ends and the ground begins.
pub const HORIZON: i32 = 112;

/// Sky, hills, houses, the gate and its old tree, as wide as the canvas.
pub fn village(canvas: &mut Canvas) {
    let width = canvas.area().width();
    let skyline = cached(width, |width| {
        let mut builder = SpriteBuilder::new(Rect::new(-width / 2, 0, width, HORIZON));
        builder.fill_rect(Rect::new(-width / 2, 0, width, HORIZON), SKY);
        builder.fill_rect(Rect::new(-width / 2, 50, width, HORIZON), HAZE);
        builder.fill(&Outline::parse("O-600 52 260 16 O-200 54 240 22 O250 52 300 18"), HAZE);
        builder.fill(&Outline::parse("O365 34 21 21"), YELLOW_PALE);
        builder
            .fill(&Outline::parse("O178 21 26 8 O192 14 15 9 O-150 20 24 7 O-160 14 13 7"), WHITE);
        let far = "M-460 112 L-460 60 Q-400 20 -330 58 Q-230 70 -170 40 Q-130 22 -70 62 Q40 80 110 42 Q150 22 200 52 Q290 20 350 54 Q400 66 460 44 L460 112 Z";
        builder.fill(&Outline::parse(far), HILL);
        builder
            .fill(&Outline::parse("O-420 116 170 44 O-20 122 190 40 O400 118 180 42"), HILL_NEAR);
        for (x, width, top) in [
            (-400.0, 96.0, 60.0),
            (-165.0, 104.0, 56.0),
            (292.0, 112.0, 48.0),
            (178.0, 110.0, 60.0),
        ] {
            house(&mut builder, x, width, top);
        }
        tree(&mut builder, -282.0, 1.0);
        tree(&mut builder, 412.0, 0.56);
        gate(&mut builder);
        builder.build()
    });
    canvas.blit(&skyline, at(width / 2, 0));
    TextStyle::new(28, YELLOW).draw(canvas, "村口", at(width / 2, 54));
}

fn roof(builder: &mut SpriteBuilder, x: f32, width: f32, top: f32) {
    let half = width / 2.0;
    let (ridge, eave) = (half - 10.0, half + 14.0);
    let path = format!(
        "M0 0 L{ridge} 0 {} -4 Q{half} 14 {eave} 11 Q{} 21 {half} 21 L0 21 Z |",
        ridge + 4.0,
        eave - 2.0
    );
    builder.fill_bordered(&Outline::parse(&path).moved(x, top), SLATE, INK, 1.5);
    for tile in -(ridge as i32) / 11..=ridge as i32 / 11 {
        builder.fill_rect(Rect::new(x as i32 + tile * 11 - 1, top as i32 + 5, 2, 15), CONCRETE);
    }
}

fn house(builder: &mut SpriteBuilder, x: f32, width: f32, top: f32) {
    let (middle, left, eaves) = (x as i32, (x - width / 2.0) as i32, top as i32 + 20);
    builder.fill_rect(Rect::new(left - 1, eaves, width as i32 + 2, 60), FADED);
    builder.fill_rect(Rect::new(left, eaves, width as i32, 60), PAPER);
    builder.fill_rect(Rect::new(left, eaves, width as i32, 7), PAPER_EDGE);
    builder.fill_rect(Rect::new(left, HORIZON - 6, width as i32, 6), CHALK_FAINT);
    builder.fill_rect(Rect::new(middle - 14, 88, 28, 19), RED);
    builder.fill_rect(Rect::new(middle - 9, 88, 18, 24), WOOD);
    for side in [-33, 33] {
        builder.fill_rect(Rect::around(at(middle + side, 95), 16, 14), WOOD);
        for pane in [at(-3, -3), at(3, -3), at(-3, 3), at(3, 3)] {
            builder.fill_rect(Rect::around(at(middle + side, 95) + pane, 4, 4), YELLOW_PALE);
        }
    }
    roof(builder, x, width, top);
}

fn tree(builder: &mut SpriteBuilder, x: f32, scale: f32) {
    let placed = |outline: Outline| outline.scaled(scale).moved(x, HORIZON as f32);
    let trunk = "M-17 2 Q-5 -20 -11 -42 L-34 -66 -26 -70 -2 -52 20 -74 28 -68 10 -42 Q6 -18 20 2 Z";
    builder.fill_bordered(&placed(Outline::parse(trunk)), WOOD, INK, 1.5);
    let mut rng = SeededRng::new(5);
    let boughs = [(-58.0, -72.0), (56.0, -74.0), (-26.0, -94.0), (26.0, -96.0), (0.0, -76.0)];
    for (x, y) in boughs {
        let bough = rng.blob(27.0, 0.1).stretched(1.3, 0.8);
        builder.fill_bordered(&placed(bough.moved(x, y)), GRASS_DARK, LEAF_DARK, 1.5);
        builder.masked_to(GRASS_DARK, |builder| {
            builder.fill(&placed(bough.moved(x - 4.0, y - 7.0)), LEAF)
        });
        builder.fill(&placed(bough.scaled(0.4).moved(x - 9.0, y - 8.0)), LEAF_LIGHT);
    }
}

fn gate(builder: &mut SpriteBuilder) {
    builder.fill_bordered(
        &Outline::parse("M50 30 L60 30 60 112 50 112 Z | M-92 62 L92 62 92 68 -92 68 Z"),
        RED,
        INK,
        1.5,
    );
    builder.fill_bordered(
        &Outline::parse("M46 102 L64 102 64 114 46 114 Z |"),
        CHALK_FAINT,
        INK,
        1.5,
    );
    builder.stroke(&Outline::parse("M82 68 L82 100 |"), 2.0, YELLOW_DARK);
    builder.fill_bordered(&Outline::parse("O82 83 10 8 |"), RED, RED_DARK, 1.5);
    builder.stroke(&Outline::parse("M78 75 L86 75 M78 91 L86 91 |"), 2.5, YELLOW);
    builder.fill_bordered(&Outline::rect(-40.0, 37.0, 80.0, 35.0), WOOD_DARK, YELLOW_DARK, 2.0);
    roof(builder, 0.0, 150.0, 12.0);
}

/// Ribbons of paper flags for a finished game, `width` wide from the anchor.
pub fn bunting(width: i32) -> Arc<Sprite> {
    cached(width, |width| {
        let mut builder = SpriteBuilder::new(Rect::new(0, 0, width, 56));
        let sag = |x: f32| 22.0 * (x / width as f32 * std::f32::consts::TAU).sin().abs() - 2.0;
        let knots = || (0..=width / 30).map(|knot| knot as f32 * 30.0);
        for (x, colour) in knots().zip([RED, YELLOW, WATER, WHITE, LEAF_LIGHT].into_iter().cycle())
        {
            let (left, right) = ((x + 3.0, sag(x + 3.0)), (x + 27.0, sag(x + 27.0)));
            builder.fill_bordered(
                &Outline::polyline([left, right, (x + 15.0, sag(x + 15.0) + 26.0), left]),
                colour,
                INK,
                1.2,
            );
        }
        builder.stroke(&Outline::polyline(knots().map(|x| (x, sag(x)))), 2.0, INK);
        builder.build()
    })
}
