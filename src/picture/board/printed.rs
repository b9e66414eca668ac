//! The printed sheet of the 7×9 games, with its rivers, traps and dens.

use std::sync::Arc;

use super::ground::grid_lines;
use super::layout::{BOARD, Grid};
use crate::picture::DisplayOptions;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Outline, Rect, Sprite, SpriteBuilder, TextStyle, at, cached};
use crate::rules::animal_board::{GRID, RIVERS};
use crate::rules::{Side, Square, Terrain, View};

pub fn draw(canvas: &mut Canvas, view: &View, grid: Grid, display: DisplayOptions) {
    let high_contrast = display.high_contrast;
    if !high_contrast {
        canvas.rounded_rect(BOARD.moved(4, 5), 12, GRASS_DARK);
        canvas.panel(BOARD, 12, LEAF_DARK, PAPER, 3);
        for square in view.squares() {
            canvas.fill(
                grid.cell(square),
                if (square.file() + square.rank()) % 2 == 0 { MEADOW } else { MEADOW_DARK },
            );
        }
    }
    for square in view.squares() {
        let centre = grid.centre(square);
        match view.terrain(square) {
            Terrain::Trap(_) => {
                canvas.fill(grid.cell(square), if high_contrast { WHITE } else { DUST });
                canvas.blit(&trap(high_contrast), centre);
                TextStyle::new(26, PAPER).draw(canvas, "陷", centre);
            }
            Terrain::Den(side) => {
                canvas.fill(grid.cell(square), if side == Side::White { RED } else { YELLOW });
                canvas.blit(&den(), centre);
                TextStyle::new(30, PAPER).draw(canvas, "穴", centre + at(0, 11));
            }
            Terrain::Land if !high_contrast && grid.variation(square) % 5 == 3 => {
                canvas.blit(&sprig(), centre + at(22, 20))
            }
            Terrain::Land | Terrain::River => {}
        }
    }
    grid_lines(canvas, grid.area, grid.pitch, 2, if high_contrast { BLACK } else { GRASS });
    for squares in RIVERS {
        let squares: Vec<Square> = GRID.squares(squares).collect();
        let centre = grid.centre(squares[0]).midpoint(grid.centre(squares[squares.len() - 1]));
        canvas.blit(
            &river(Rect::around(at(0, 0), grid.pitch.x * 2, grid.pitch.y * 3), high_contrast),
            centre,
        );
    }
}

fn river(area: Rect, high_contrast: bool) -> Arc<Sprite> {
    cached((area, high_contrast), |(area, high_contrast)| {
        let (width, height) = (area.width() as f32, area.height() as f32);
        let (bank, deep, water, foam) = if high_contrast {
            (BLACK, BLUE_PALE, BLUE_PALE, INDIGO)
        } else {
            (STRAW, WATER_DARK, WATER, WATER_LIGHT)
        };
        let mut builder = SpriteBuilder::new(area.grown(1));
        builder.fill_rect(area.grown(1), bank);
        let bed = Outline::rounded_rect(width - 6.0, height - 6.0, 16.0);
        builder.fill(&bed, deep);
        builder.masked_to(deep, |builder| builder.fill(&bed.moved(4.0, 7.0), water));
        let lines = if high_contrast { BLACK } else { WATER_DARK };
        builder.fill_rect(Rect::around(at(0, 0), 2, area.height() - 6), lines);
        for y in [-area.height() / 6, area.height() / 6] {
            builder.fill_rect(Rect::around(at(0, y), area.width() - 6, 2), lines);
        }
        let wave = Outline::parse("M-20 0 Q-13 6 -7 -2 Q0 6 7 -2 Q13 6 20 0");
        for (x, y) in [
            (-54, -84),
            (-38, -60),
            (38, -78),
            (-48, 14),
            (36, -12),
            (54, 12),
            (-52, 62),
            (-36, 86),
            (42, 58),
        ] {
            builder.stroke(&wave.moved(x as f32, y as f32), 3.0, foam);
        }
        if !high_contrast {
            builder.fill_bordered(
                &Outline::parse("M62 88 L76 83 C70 72 44 78 46 89 C48 100 78 100 78 89 Z"),
                LEAF,
                LEAF_DARK,
                1.2,
            );
            builder.fill_bordered(
                &Outline::parse("M0 0 Q-6 -8 0 -15 Q6 -8 0 0 Z M0 0 Q2 -9 11 -9 Q10 0 0 0 Z |")
                    .moved(58.0, 86.0),
                PINK,
                WHITE,
                1.0,
            );
        }
        builder.build()
    })
}

/// A pit, ringed with stakes.
fn trap(high_contrast: bool) -> Arc<Sprite> {
    cached(high_contrast, |high_contrast| {
        let (lip, wall, stakes, floor) = if high_contrast {
            (BLACK, SLATE, WHITE, BLACK)
        } else {
            (EARTH, WOOD_LIGHT, DUST_BRIGHT, GROOVE)
        };
        let mut builder = SpriteBuilder::centred(92, 72);
        builder.fill_bordered(&Outline::ellipse((0.0, 0.0), 37.0, 27.0), wall, lip, 4.0);
        builder.masked_to(wall, |builder| {
            for angle in (0..12u8).map(|stake| f32::from(stake) * std::f32::consts::TAU / 12.0) {
                builder.fill(
                    &Outline::parse("M-4.5 -29 L0 -19 4.5 -29 Z")
                        .rotated(angle)
                        .stretched(1.34, 0.98),
                    stakes,
                );
            }
            builder.fill(&Outline::ellipse((0.0, 1.0), 23.0, 18.0), floor);
        });
        builder.build()
    })
}

/// A cave in the rocks.
fn den() -> Arc<Sprite> {
    cached((), |()| {
        let mut builder = SpriteBuilder::centred(92, 72);
        let rocks =
            Outline::parse("M-40 32 L-38 2 -29 -6 -24 -22 -6 -31 14 -28 28 -16 31 -3 39 5 40 32 Z");
        builder.fill_bordered(&rocks, CHALK_FAINT, INK, 2.0);
        builder.masked_to(CHALK_FAINT, |builder| {
            builder.fill(&Outline::parse("M8 -32 L6 -10 20 34 44 34 44 -32 Z"), CONCRETE)
        });
        builder.stroke(
            &Outline::parse("M-29 -6 L-21 -2 M-6 -31 L-9 -20 M31 -3 L23 1 M-38 16 L-28 18"),
            1.6,
            INK,
        );
        builder.fill(&Outline::parse("M-23 32 C-28 -30 28 -30 23 32 Z"), INK);
        builder.build()
    })
}

fn sprig() -> Arc<Sprite> {
    cached((), |()| {
        let mut builder = SpriteBuilder::centred(28, 28);
        builder.stroke(&Outline::parse("M3 6 Q4 0 9 -3 | M0 6 L0 -7"), 2.2, LEAF_LIGHT);
        builder.build()
    })
}
