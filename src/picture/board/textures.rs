//! The textured backgrounds: earth and concrete with their hand-drawn grids, and grass.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::layout::{BOARD, GROUND, Grid, PICTURE};
use crate::picture::art::scenery::HORIZON;
use crate::picture::art::{SeededRng, Theme};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Colour, Outline, Point, Rect, Sprite, SpriteBuilder, at, cached};
use crate::rules::Side;

pub fn ground(grid: Grid) -> Arc<Sprite> {
    // The ground looks the same from both sides, so one sprite serves both.
    cached(grid.unflipped(), |grid| {
        let (mut builder, mut rng) = (SpriteBuilder::new(GROUND), SeededRng::new(11));
        match grid.theme {
            Theme::Earth => earth(&mut builder, &mut rng, grid),
            Theme::Print => grass(&mut builder, &mut rng),
            Theme::Concrete => concrete(&mut builder, &mut rng, grid),
        }
        builder.build()
    })
}

fn random_point(rng: &mut SeededRng, area: Rect) -> (f32, f32) {
    (
        rng.between(area.left as f32, area.right as f32),
        rng.between(area.top as f32, area.bottom as f32),
    )
}

/// Scatters blobs. They look like texture and compress well, which per-pixel noise would not.
fn patches(
    builder: &mut SpriteBuilder,
    rng: &mut SeededRng,
    count: usize,
    radius: f32,
    colour: Colour,
) {
    for _ in 0..count {
        let ((x, y), radius) = (random_point(rng, GROUND), rng.between(radius * 0.4, radius));
        builder.fill(&rng.blob(radius, 0.2).stretched(1.5, 0.6).moved(x, y), colour);
    }
}

/// `count` random points in the margins left and right of the board.
fn points_beside_board(rng: &mut SeededRng, count: usize) -> Vec<(f32, f32)> {
    let strips = [Rect::new(6, HORIZON + 24, 88, 690), Rect::new(806, HORIZON + 24, 88, 690)];
    strips.iter().cycle().take(count).map(|&strip| random_point(rng, strip)).collect()
}

fn tufts(builder: &mut SpriteBuilder, rng: &mut SeededRng, count: usize, colour: Colour) {
    let tuft = Outline::parse("M0 0 Q3 -9 11 -14 Q6 -7 5 0 Z | M-2 0 Q-2 -12 2 -20 Q2 -9 3 0 Z");
    for (x, y) in points_beside_board(rng, count) {
        builder.fill(&tuft.scaled(rng.between(0.7, 1.2)).moved(x, y), colour);
    }
}

/// A line as a hand draws it: overshooting at both ends, and never quite straight.
fn freehand(rng: &mut SeededRng, from: Point, to: Point, overshoot: f32) -> Vec<(f32, f32)> {
    let ((x, y), (dx, dy)) = (from.to_f32(), (to - from).to_f32());
    let (length, phase) = (dx.hypot(dy), rng.between(0.0, TAU));
    let (start, end) =
        (-rng.between(0.4, 1.0) * overshoot, length + rng.between(0.4, 1.0) * overshoot);
    let steps = (length / 12.0) as u8 + 2;
    let points = (0..=steps)
        .map(|step| start + (end - start) * f32::from(step) / f32::from(steps))
        .map(|along| {
            let aside =
                1.9 * (along / 70.0 + phase).sin() + 0.7 * (along / 23.0 + phase * 3.0).sin();
            (x + (dx * along - dy * aside) / length, y + (dy * along + dx * aside) / length)
        });
    points.collect()
}

fn freehand_grid(
    rng: &mut SeededRng,
    area: Rect,
    pitch: Point,
    overshoot: f32,
) -> Vec<Vec<(f32, f32)>> {
    let down = (area.left..=area.right)
        .step_by(pitch.x as usize)
        .map(|x| (at(x, area.top), at(x, area.bottom)));
    let across = (area.top..=area.bottom)
        .step_by(pitch.y as usize)
        .map(|y| (at(area.left, y), at(area.right, y)));
    down.chain(across).map(|(from, to)| freehand(rng, from, to, overshoot)).collect()
}

fn earth(builder: &mut SpriteBuilder, rng: &mut SeededRng, grid: Grid) {
    builder.fill_rect(GROUND, EARTH);
    patches(builder, rng, 44, 60.0, EARTH_LIGHT);
    patches(builder, rng, 260, 3.2, EARTH_DARK);
    builder.fill_rect(Rect::new(0, HORIZON, PICTURE.width(), 3), EARTH_DARK);

    // A lighter, swept patch under the grid.
    let (x, y) = BOARD.centre().to_f32();
    let swept = Outline::polar(|angle| {
        let squarish = (angle.cos().abs().powi(14) + angle.sin().abs().powi(14)).powf(-1.0 / 14.0);
        squarish * (349.0 + 3.0 * (angle * 9.0).sin() + 2.0 * (angle * 14.0 + 1.0).sin())
    });
    builder.fill(&swept.moved(x + 2.0, y + 5.0), EARTH_DARK);
    builder.fill(&swept.moved(x, y), DUST);
    builder.masked_to(DUST, |builder| {
        patches(builder, rng, 130, 2.8, EARTH);
        patches(builder, rng, 60, 2.8, DUST_BRIGHT);
        patches(builder, rng, 22, 70.0, DUST_LIGHT);
        patches(builder, rng, 16, 50.0, DUST_DARK);
    });

    let lines = freehand_grid(rng, grid.area.grown(-grid.pitch.x / 2), grid.pitch, 30.0);
    for (shift, width, colour) in
        [(2.5, 9.0, DUST_BRIGHT), (0.0, 8.5, WOOD_LIGHT), (-1.5, 4.5, GROOVE)]
    {
        for line in &lines {
            for (pair, step) in line.windows(2).zip(1..) {
                let pressure = (step.min(line.len() - step) as f32 / 3.0).min(1.0);
                builder.stroke(
                    &Outline::line(pair[0], pair[1]).moved(shift, shift),
                    width * pressure,
                    colour,
                );
            }
        }
    }
    for &(x, y) in lines.iter().flatten().step_by(6) {
        let crumb =
            rng.blob(2.2, 0.2).moved(x + rng.between(-11.0, 11.0), y + rng.between(-11.0, 11.0));
        builder.fill(&crumb, rng.pick(&[EARTH_DARK, WOOD_LIGHT]));
    }
    for (x, y) in points_beside_board(rng, 12) {
        let pebble = rng.blob(5.5, 0.15).stretched(1.3, 0.9);
        builder.fill(&pebble.moved(x + 1.5, y + 2.5), WOOD_LIGHT);
        builder.fill(&pebble.moved(x, y), PAPER_EDGE);
    }
    tufts(builder, rng, 14, GRASS_DARK);
}

fn grass(builder: &mut SpriteBuilder, rng: &mut SeededRng) {
    builder.fill_rect(GROUND, GRASS);
    patches(builder, rng, 50, 60.0, GRASS_LIGHT);
    builder.fill_rect(Rect::new(0, HORIZON, PICTURE.width(), 3), GRASS_DARK);
    tufts(builder, rng, 30, GRASS_DARK);
    for (x, y) in points_beside_board(rng, 10) {
        builder.fill(&Outline::parse("O0 -4 3 3 O4 -1 3 3 O2.5 3.5 3 3 |").moved(x, y), PAPER);
        builder.fill(&Outline::circle((x, y), 2.2), YELLOW);
    }
}

fn concrete(builder: &mut SpriteBuilder, rng: &mut SeededRng, grid: Grid) {
    builder.fill_rect(GROUND, CONCRETE);
    patches(builder, rng, 40, 80.0, CONCRETE_LIGHT);
    patches(builder, rng, 300, 2.4, CONCRETE_DARK);
    patches(builder, rng, 90, 1.8, CHALK_FAINT);
    builder.fill_rect(Rect::new(0, HORIZON, PICTURE.width(), 4), CONCRETE_DARK);
    let cracks = "M0 420 L34 432 48 424 70 452 98 460 M48 424 L60 402 M900 690 L868 672 850 684 826 660 806 664 M850 684 L846 712";
    builder.stroke(&Outline::parse(cracks), 2.2, SLATE);
    tufts(builder, rng, 4, GRASS);

    for line in freehand_grid(rng, grid.area, grid.pitch, 12.0) {
        builder.stroke(&Outline::polyline(line), 5.5, CHALK);
    }
    for hand in Side::ALL.map(|side| grid.hand(side)) {
        for line in freehand_grid(rng, hand, at(hand.width(), hand.height()), 5.0) {
            builder.stroke(&Outline::polyline(line), 3.0, CHALK_FAINT);
        }
    }
    // Speckle the chalk lines, so that they look drawn on a rough surface.
    builder.masked_to(CHALK, |builder| {
        for _ in 0..9000 {
            let (x, y) = random_point(rng, BOARD);
            builder.fill_rect(
                Rect::new(x as i32, y as i32, rng.pick(&[2, 3, 4]), 2),
                rng.pick(&[CONCRETE, CHALK_FAINT]),
            );
        }
    });
}
