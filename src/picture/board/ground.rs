//! The ground and the empty board: earth, a printed sheet or concrete.

use std::f32::consts::TAU;

use super::layout::{BOARD, Grid, PICTURE};
use super::printed;
use crate::picture::Look;
use crate::picture::art::scenery::{self, HORIZON};
use crate::picture::art::{Dice, Setting};
use crate::picture::paint::palette::*;
use crate::picture::paint::{Area, Canvas, Colour, Easel, Outline, Point, Type, at, cached};
use crate::rules::{Side, Square, View};

const GROUND: Area = Area { top: HORIZON, ..PICTURE };

pub fn draw(canvas: &mut Canvas, view: &View, grid: Grid, look: Look) {
    scenery::village(canvas);
    if look.high_contrast {
        canvas.fill(GROUND, SLATE);
        canvas.rounded(BOARD, 12, WHITE);
    } else {
        // The ground looks the same from both sides, so one sprite serves both.
        let ground = cached(grid.unflipped(), |grid| {
            let (mut easel, mut dice) = (Easel::new(GROUND), Dice::new(11));
            match grid.setting {
                Setting::Earth => earth(&mut easel, &mut dice, grid),
                Setting::Print => grass(&mut easel, &mut dice),
                Setting::Concrete => concrete(&mut easel, &mut dice, grid),
            }
            easel.finish()
        });
        canvas.stamp(&ground, at(0, 0));
    }
    match (grid.setting, look.high_contrast) {
        (Setting::Print, _) => printed::draw(canvas, view, grid, look),
        (Setting::Earth, true) => {
            rule(canvas, grid.area.grown(-grid.pitch.x / 2), grid.pitch, 6, BLACK)
        }
        (Setting::Concrete, true) => {
            rule(canvas, grid.area, grid.pitch, 4, BLACK);
            Side::ALL
                .into_iter()
                .for_each(|side| canvas.panel(grid.hand(side), 8, WHITE, BLACK, 2));
        }
        // These lines are part of the ground sprite.
        (Setting::Earth | Setting::Concrete, false) => {}
    }
    coordinates(canvas, grid, look);
}

/// Straight lines round and across `area`.
pub fn rule(canvas: &mut Canvas, area: Area, pitch: Point, width: i32, colour: Colour) {
    let ruled = area.moved(-width / 2, -width / 2);
    for x in (ruled.left..=ruled.right).step_by(pitch.x as usize) {
        canvas.fill(Area::new(x, ruled.top, width, ruled.height() + width), colour);
    }
    for y in (ruled.top..=ruled.bottom).step_by(pitch.y as usize) {
        canvas.fill(Area::new(ruled.left, y, ruled.width() + width, width), colour);
    }
}

fn coordinates(canvas: &mut Canvas, grid: Grid, look: Look) {
    let (size, colour, left, below) = match grid.setting {
        Setting::Earth => (44, WOOD_DARK, 15, 12),
        Setting::Print => (34, PAPER, 18, 13),
        Setting::Concrete => (40, CHALK, 25, 20),
    };
    let letters = Type::new(size, if look.high_contrast { BLACK } else { colour });
    for rank in 0..grid.ranks as u8 {
        let y = grid.centre(Square::new(0, rank)).y;
        letters.draw(canvas, &(rank + 1).to_string(), at(grid.area.left - left, y));
    }
    for file in 0..grid.files as u8 {
        let x = grid.centre(Square::new(file, 0)).x;
        letters.draw(canvas, &char::from(b'a' + file).to_string(), at(x, grid.area.bottom + below));
    }
}

fn anywhere(dice: &mut Dice, area: Area) -> (f32, f32) {
    (
        dice.between(area.left as f32, area.right as f32),
        dice.between(area.top as f32, area.bottom as f32),
    )
}

/// Broad patches and a few specks read as texture and still compress well, as grain would not.
fn patches(easel: &mut Easel, dice: &mut Dice, count: usize, radius: f32, colour: Colour) {
    for _ in 0..count {
        let ((x, y), radius) = (anywhere(dice, GROUND), dice.between(radius * 0.4, radius));
        easel.fill(&dice.blob(radius, 0.2).stretched(1.5, 0.6).moved(x, y), colour);
    }
}

/// `count` places beside the board.
fn verges(dice: &mut Dice, count: usize) -> Vec<(f32, f32)> {
    let strips = [Area::new(6, HORIZON + 24, 88, 690), Area::new(806, HORIZON + 24, 88, 690)];
    strips.iter().cycle().take(count).map(|&strip| anywhere(dice, strip)).collect()
}

fn tufts(easel: &mut Easel, dice: &mut Dice, count: usize, colour: Colour) {
    let tuft = Outline::path("M0 0 Q3 -9 11 -14 Q6 -7 5 0 Z | M-2 0 Q-2 -12 2 -20 Q2 -9 3 0 Z");
    for (x, y) in verges(dice, count) {
        easel.fill(&tuft.scaled(dice.between(0.7, 1.2)).moved(x, y), colour);
    }
}

/// A line as a hand draws it: overshooting at both ends, and never quite straight.
fn freehand(dice: &mut Dice, from: Point, to: Point, overshoot: f32) -> Vec<(f32, f32)> {
    let ((x, y), (dx, dy)) = (from.exact(), (to - from).exact());
    let (length, phase) = (dx.hypot(dy), dice.between(0.0, TAU));
    let (start, end) =
        (-dice.between(0.4, 1.0) * overshoot, length + dice.between(0.4, 1.0) * overshoot);
    let steps = (length / 12.0) as u8 + 2;
    let spots = (0..=steps)
        .map(|step| start + (end - start) * f32::from(step) / f32::from(steps))
        .map(|along| {
            let aside =
                1.9 * (along / 70.0 + phase).sin() + 0.7 * (along / 23.0 + phase * 3.0).sin();
            (x + (dx * along - dy * aside) / length, y + (dy * along + dx * aside) / length)
        });
    spots.collect()
}

fn freehand_grid(
    dice: &mut Dice,
    area: Area,
    pitch: Point,
    overshoot: f32,
) -> Vec<Vec<(f32, f32)>> {
    let down = (area.left..=area.right)
        .step_by(pitch.x as usize)
        .map(|x| (at(x, area.top), at(x, area.bottom)));
    let across = (area.top..=area.bottom)
        .step_by(pitch.y as usize)
        .map(|y| (at(area.left, y), at(area.right, y)));
    down.chain(across).map(|(from, to)| freehand(dice, from, to, overshoot)).collect()
}

fn earth(easel: &mut Easel, dice: &mut Dice, grid: Grid) {
    easel.block(GROUND, EARTH);
    patches(easel, dice, 44, 60.0, EARTH_LIGHT);
    patches(easel, dice, 260, 3.2, EARTH_DARK);
    easel.block(Area::new(0, HORIZON, PICTURE.width(), 3), EARTH_DARK);

    // The patch that someone swept with a sleeve.
    let (x, y) = BOARD.centre().exact();
    let swept = Outline::polar(|angle| {
        let squarish = (angle.cos().abs().powi(14) + angle.sin().abs().powi(14)).powf(-1.0 / 14.0);
        squarish * (349.0 + 3.0 * (angle * 9.0).sin() + 2.0 * (angle * 14.0 + 1.0).sin())
    });
    easel.fill(&swept.moved(x + 2.0, y + 5.0), EARTH_DARK);
    easel.fill(&swept.moved(x, y), DUST);
    easel.on(DUST, |easel| {
        patches(easel, dice, 130, 2.8, EARTH);
        patches(easel, dice, 60, 2.8, DUST_BRIGHT);
        patches(easel, dice, 22, 70.0, DUST_LIGHT);
        patches(easel, dice, 16, 50.0, DUST_DARK);
    });

    let lines = freehand_grid(dice, grid.area.grown(-grid.pitch.x / 2), grid.pitch, 30.0);
    for (shift, width, colour) in
        [(2.5, 9.0, DUST_BRIGHT), (0.0, 8.5, WOOD_LIGHT), (-1.5, 4.5, GROOVE)]
    {
        for line in &lines {
            for (pair, step) in line.windows(2).zip(1..) {
                let pressure = (step.min(line.len() - step) as f32 / 3.0).min(1.0);
                easel.stroke(
                    &Outline::line(pair[0], pair[1]).moved(shift, shift),
                    width * pressure,
                    colour,
                );
            }
        }
    }
    for &(x, y) in lines.iter().flatten().step_by(6) {
        let crumb =
            dice.blob(2.2, 0.2).moved(x + dice.between(-11.0, 11.0), y + dice.between(-11.0, 11.0));
        easel.fill(&crumb, dice.pick(&[EARTH_DARK, WOOD_LIGHT]));
    }
    for (x, y) in verges(dice, 12) {
        let pebble = dice.blob(5.5, 0.15).stretched(1.3, 0.9);
        easel.fill(&pebble.moved(x + 1.5, y + 2.5), WOOD_LIGHT);
        easel.fill(&pebble.moved(x, y), PAPER_EDGE);
    }
    tufts(easel, dice, 14, GRASS_DARK);
}

fn grass(easel: &mut Easel, dice: &mut Dice) {
    easel.block(GROUND, GRASS);
    patches(easel, dice, 50, 60.0, GRASS_LIGHT);
    easel.block(Area::new(0, HORIZON, PICTURE.width(), 3), GRASS_DARK);
    tufts(easel, dice, 30, GRASS_DARK);
    for (x, y) in verges(dice, 10) {
        easel.fill(&Outline::path("O0 -4 3 3 O4 -1 3 3 O2.5 3.5 3 3 |").moved(x, y), PAPER);
        easel.fill(&Outline::circle((x, y), 2.2), YELLOW);
    }
}

fn concrete(easel: &mut Easel, dice: &mut Dice, grid: Grid) {
    easel.block(GROUND, CONCRETE);
    patches(easel, dice, 40, 80.0, CONCRETE_LIGHT);
    patches(easel, dice, 300, 2.4, CONCRETE_DARK);
    patches(easel, dice, 90, 1.8, CHALK_FAINT);
    easel.block(Area::new(0, HORIZON, PICTURE.width(), 4), CONCRETE_DARK);
    let cracks = "M0 420 L34 432 48 424 70 452 98 460 M48 424 L60 402 M900 690 L868 672 850 684 826 660 806 664 M850 684 L846 712";
    easel.stroke(&Outline::path(cracks), 2.2, SLATE);
    tufts(easel, dice, 4, GRASS);

    for line in freehand_grid(dice, grid.area, grid.pitch, 12.0) {
        easel.stroke(&Outline::through(line), 5.5, CHALK);
    }
    for hand in Side::ALL.map(|side| grid.hand(side)) {
        for line in freehand_grid(dice, hand, at(hand.width(), hand.height()), 5.0) {
            easel.stroke(&Outline::through(line), 3.0, CHALK_FAINT);
        }
    }
    // Chalk skips over the pits in the concrete.
    easel.on(CHALK, |easel| {
        for _ in 0..9000 {
            let (x, y) = anywhere(dice, BOARD);
            easel.block(
                Area::new(x as i32, y as i32, dice.pick(&[2, 3, 4]), 2),
                dice.pick(&[CONCRETE, CHALK_FAINT]),
            );
        }
    });
}
