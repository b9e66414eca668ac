//! Bai Fang's pieces: lumps of clay and leaves, in many shapes.

use std::sync::Arc;

use super::SeededRng;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Outline, Sprite, SpriteBuilder, cached};
use crate::rules::Side;

/// `size` is roughly its width. Each `variation` is a different lump or leaf.
pub fn stone(side: Side, variation: u8, size: i32, high_contrast: bool) -> Arc<Sprite> {
    cached((side, variation, size, high_contrast), |(side, variation, size, high_contrast)| {
        let mut builder = SpriteBuilder::centred(size * 3 / 2, size * 3 / 2);
        let mut rng = SeededRng::new(u64::from(variation) + 40);
        let draw = if side == Side::White { clay } else { leaf };
        draw(&mut builder, &mut rng, size as f32 / 100.0, high_contrast);
        builder.build()
    })
}

fn clay(builder: &mut SpriteBuilder, rng: &mut SeededRng, scale: f32, high_contrast: bool) {
    let lump =
        rng.blob(42.0, 0.055).stretched(1.04, 0.95).rotated(rng.between(-0.5, 0.5)).scaled(scale);
    let shifted = |outline: &Outline, x: f32, y: f32| outline.moved(x * scale, y * scale);
    builder.shadow(&shifted(&lump.scaled(1.04), 5.0, 8.0));
    if high_contrast {
        builder.fill_bordered(&lump, BLACK, WHITE, 3.0 * scale.sqrt());
        return;
    }
    builder.fill_bordered(&lump, CLAY_DARK, INK, 2.2 * scale.sqrt());
    builder.masked_to(CLAY_DARK, |builder| builder.fill(&shifted(&lump, -5.0, -8.0), CLAY));
    let top = rng.blob(27.0 * scale, 0.13).stretched(1.1, 0.85).rotated(-0.5);
    builder.masked_to(CLAY, |builder| builder.fill(&shifted(&top, -8.0, -12.0), CLAY_LIGHT));
    let gleam = rng.blob(7.0 * scale, 0.2).stretched(1.5, 0.7).rotated(-0.6);
    builder
        .masked_to(CLAY_LIGHT, |builder| builder.fill(&shifted(&gleam, -17.0, -22.0), CLAY_BRIGHT));

    // A thumb dent, a crack and specks of grit.
    let (x, y) = (rng.between(-4.0, 10.0), rng.between(-8.0, 4.0));
    let dent =
        Outline::ellipse((0.0, 0.0), 12.0, 8.5).rotated(rng.between(-0.9, 0.5)).scaled(scale);
    builder.fill(&shifted(&dent, x + 1.5, y + 2.5), CLAY_BRIGHT);
    builder.fill(&shifted(&dent, x, y), CLAY);
    let crack = Outline::parse("M38 0 L30 3 27 -2 21 1 M30 3 L28 9")
        .rotated(rng.between(0.0, 6.3))
        .scaled(scale);
    for under in [CLAY, CLAY_LIGHT] {
        builder.masked_to(under, |builder| builder.stroke(&crack, 2.0 * scale, CLAY_DARK));
    }
    for _ in 0..6 {
        let grit = Outline::circle((rng.between(17.0, 30.0), 0.0), rng.between(1.2, 2.2));
        builder.fill(
            &grit.rotated(rng.between(0.0, 6.3)).scaled(scale),
            rng.pick(&[CLAY_DARK, CLAY_BRIGHT]),
        );
    }
}

fn leaf(builder: &mut SpriteBuilder, rng: &mut SeededRng, scale: f32, high_contrast: bool) {
    const LENGTH: f32 = 98.0;
    const STEPS: u8 = 44;
    let (breadth, bend, belly) =
        (rng.between(27.0, 33.0), rng.between(-9.0, 9.0), rng.between(0.62, 0.9));
    let teeth = rng.pick(&[0.0, 0.0, 0.035]);
    let angle = rng.pick(&[-0.8, -0.8, -2.35, 0.8, 2.35]) + rng.between(-0.3, 0.3);
    // A point on the leaf: `along` the midrib from 0 to 1, and `out` to either edge from -1 to 1.
    let point = |along: f32, out: f32| {
        let half = breadth * (along.max(0.0).powf(belly) * std::f32::consts::PI).sin().max(0.0);
        ((along - 0.44) * LENGTH, bend * (1.0 - (2.0 * along - 1.0).powi(2)) + half * out)
    };
    let edge = |out: f32| {
        (0..=STEPS).map(move |step| {
            point(f32::from(step) / f32::from(STEPS), out * (1.0 + teeth * f32::from(step % 4)))
        })
    };
    let placed = |outline: Outline| outline.rotated(angle).scaled(scale);
    let blade = placed(Outline::polyline(edge(1.0).chain(edge(-1.0).rev())));
    let stalk = placed(Outline::polyline([point(0.03, 0.0), point(-0.06, 0.0), point(-0.13, 0.0)]));
    let (light, dark, vein, rim) = if high_contrast {
        (WHITE, LEAF_PALE, BLACK, BLACK)
    } else {
        (LEAF_LIGHT, LEAF, LEAF_PALE, LEAF_DARK)
    };

    builder.shadow(&blade.scaled(1.04).moved(4.0 * scale, 7.0 * scale));
    builder.stroke(&stalk, 5.5 * scale, rim);
    builder.fill_bordered(&blade, light, rim, if high_contrast { 4.5 } else { 2.6 } * scale.sqrt());
    let shaded = if angle.cos() > 0.0 { 1.0 } else { -1.0 };
    builder.fill(&placed(Outline::polyline(edge(shaded).chain(edge(0.0).rev()))), dark);
    builder.stroke(&placed(Outline::polyline(edge(0.0).take(40))), 2.8 * scale, vein);
    for along in [0.12, 0.3, 0.48, 0.64] {
        let pair = Outline::polyline([
            point(along + 0.16, 0.72),
            point(along, 0.0),
            point(along + 0.16, -0.72),
        ]);
        builder.stroke(&placed(pair), 1.7 * scale, vein);
    }
}
