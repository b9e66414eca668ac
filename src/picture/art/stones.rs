//! Bai Fang's pieces: lumps of clay and leaves, in many shapes.

use std::sync::Arc;

use super::Dice;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Easel, Outline, Sprite, cached};
use crate::rules::Side;

/// `size` is about its width. Each `number` is a different lump or leaf.
pub fn stone(side: Side, number: u8, size: i32, high_contrast: bool) -> Arc<Sprite> {
    cached((side, number, size, high_contrast), |(side, number, size, high_contrast)| {
        let mut easel = Easel::centred(size * 3 / 2, size * 3 / 2);
        let mut dice = Dice::new(u64::from(number) + 40);
        let draw = if side == Side::White { clay } else { leaf };
        draw(&mut easel, &mut dice, size as f32 / 100.0, high_contrast);
        easel.finish()
    })
}

fn clay(easel: &mut Easel, dice: &mut Dice, scale: f32, high_contrast: bool) {
    let lump =
        dice.blob(42.0, 0.055).stretched(1.04, 0.95).turned(dice.between(-0.5, 0.5)).scaled(scale);
    let shifted = |outline: &Outline, x: f32, y: f32| outline.moved(x * scale, y * scale);
    easel.shadow(&shifted(&lump.scaled(1.04), 5.0, 8.0));
    if high_contrast {
        easel.edged(&lump, BLACK, WHITE, 3.0 * scale.sqrt());
        return;
    }
    easel.edged(&lump, CLAY_DARK, INK, 2.2 * scale.sqrt());
    easel.on(CLAY_DARK, |easel| easel.fill(&shifted(&lump, -5.0, -8.0), CLAY));
    let top = dice.blob(27.0 * scale, 0.13).stretched(1.1, 0.85).turned(-0.5);
    easel.on(CLAY, |easel| easel.fill(&shifted(&top, -8.0, -12.0), CLAY_LIGHT));
    let gleam = dice.blob(7.0 * scale, 0.2).stretched(1.5, 0.7).turned(-0.6);
    easel.on(CLAY_LIGHT, |easel| easel.fill(&shifted(&gleam, -17.0, -22.0), CLAY_BRIGHT));

    // The thumb that pinched it, a crack from drying, and grit.
    let (x, y) = (dice.between(-4.0, 10.0), dice.between(-8.0, 4.0));
    let dent =
        Outline::ellipse((0.0, 0.0), 12.0, 8.5).turned(dice.between(-0.9, 0.5)).scaled(scale);
    easel.fill(&shifted(&dent, x + 1.5, y + 2.5), CLAY_BRIGHT);
    easel.fill(&shifted(&dent, x, y), CLAY);
    let crack = Outline::path("M38 0 L30 3 27 -2 21 1 M30 3 L28 9")
        .turned(dice.between(0.0, 6.3))
        .scaled(scale);
    for ground in [CLAY, CLAY_LIGHT] {
        easel.on(ground, |easel| easel.stroke(&crack, 2.0 * scale, CLAY_DARK));
    }
    for _ in 0..6 {
        let grit = Outline::circle((dice.between(17.0, 30.0), 0.0), dice.between(1.2, 2.2));
        easel.fill(
            &grit.turned(dice.between(0.0, 6.3)).scaled(scale),
            dice.pick(&[CLAY_DARK, CLAY_BRIGHT]),
        );
    }
}

fn leaf(easel: &mut Easel, dice: &mut Dice, scale: f32, high_contrast: bool) {
    const LENGTH: f32 = 98.0;
    const STEPS: u8 = 44;
    let (breadth, bend, belly) =
        (dice.between(27.0, 33.0), dice.between(-9.0, 9.0), dice.between(0.62, 0.9));
    let teeth = dice.pick(&[0.0, 0.0, 0.035]);
    let angle = dice.pick(&[-0.8, -0.8, -2.35, 0.8, 2.35]) + dice.between(-0.3, 0.3);
    // A place on the blade, by how far along the midrib and how far out towards the edge.
    let spot = |along: f32, out: f32| {
        let half = breadth * (along.max(0.0).powf(belly) * std::f32::consts::PI).sin().max(0.0);
        ((along - 0.44) * LENGTH, bend * (1.0 - (2.0 * along - 1.0).powi(2)) + half * out)
    };
    let edge = |out: f32| {
        (0..=STEPS).map(move |step| {
            spot(f32::from(step) / f32::from(STEPS), out * (1.0 + teeth * f32::from(step % 4)))
        })
    };
    let placed = |outline: Outline| outline.turned(angle).scaled(scale);
    let blade = placed(Outline::through(edge(1.0).chain(edge(-1.0).rev())));
    let stalk = placed(Outline::through([spot(0.03, 0.0), spot(-0.06, 0.0), spot(-0.13, 0.0)]));
    let (light, dark, vein, rim) = if high_contrast {
        (WHITE, LEAF_PALE, BLACK, BLACK)
    } else {
        (LEAF_LIGHT, LEAF, LEAF_PALE, LEAF_DARK)
    };

    easel.shadow(&blade.scaled(1.04).moved(4.0 * scale, 7.0 * scale));
    easel.stroke(&stalk, 5.5 * scale, rim);
    easel.edged(&blade, light, rim, if high_contrast { 4.5 } else { 2.6 } * scale.sqrt());
    let shaded = if angle.cos() > 0.0 { 1.0 } else { -1.0 };
    easel.fill(&placed(Outline::through(edge(shaded).chain(edge(0.0).rev()))), dark);
    easel.stroke(&placed(Outline::through(edge(0.0).take(40))), 2.8 * scale, vein);
    for along in [0.12, 0.3, 0.48, 0.64] {
        let pair = Outline::through([
            spot(along + 0.16, 0.72),
            spot(along, 0.0),
            spot(along + 0.16, -0.72),
        ]);
        easel.stroke(&placed(pair), 1.7 * scale, vein);
    }
}
