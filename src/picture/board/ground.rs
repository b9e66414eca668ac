//! The empty board: its background, lines and coordinates.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use super::layout::{BOARD, GROUND, Grid, PICTURE};
use super::position::sides_with_hands;
use super::{printed, textures};
use crate::picture::DisplayOptions;
use crate::picture::art::Theme;
use crate::picture::art::scenery;
use crate::picture::paint::palette::*;
use crate::picture::paint::{Canvas, Colour, Point, Rect, TextStyle, at};
use crate::rules::{Square, View};

/// Each cached board takes 850 KB. Fewer than this many are in common use.
const GROUNDS_CACHED: usize = 8;

/// A copy of the cached empty board, which is slow to draw. Games that share a grid share their
/// terrain too, so the view is not part of the cache key.
pub fn empty_board(view: &View, grid: Grid, display: DisplayOptions) -> Canvas {
    static GROUNDS: LazyLock<Cache<(Grid, bool), Arc<Canvas>>> =
        LazyLock::new(|| Cache::new(GROUNDS_CACHED));
    let key = (grid.without_hands(), display.high_contrast);
    let ground = GROUNDS.get(&key).unwrap_or_else(|| {
        let ground = Arc::new(draw(view, grid, display));
        GROUNDS.insert(key, ground.clone());
        ground
    });
    Canvas::clone(&ground)
}

fn draw(view: &View, grid: Grid, display: DisplayOptions) -> Canvas {
    let mut ground = Canvas::new(PICTURE.width(), PICTURE.height(), INK);
    let canvas = &mut ground;
    scenery::village(canvas);
    if display.high_contrast {
        canvas.fill(GROUND, SLATE);
        canvas.rounded_rect(BOARD, 12, WHITE);
    } else {
        canvas.blit(&textures::ground(grid), at(0, 0));
    }
    match (grid.theme, display.high_contrast) {
        (Theme::Print, _) => printed::draw(canvas, view, grid, display),
        (Theme::Earth, true) => {
            grid_lines(canvas, grid.area.grown(-grid.pitch.x / 2), grid.pitch, 6, BLACK)
        }
        (Theme::Concrete, true) => {
            grid_lines(canvas, grid.area, grid.pitch, 4, BLACK);
        }
        // These lines are part of the ground sprite.
        (Theme::Earth | Theme::Concrete, false) => {}
    }
    if display.high_contrast {
        for &side in sides_with_hands(view) {
            canvas.panel(grid.hand(side), 8, WHITE, BLACK, 2);
        }
    }
    coordinates(canvas, grid, display);
    ground
}

/// Straight lines round and across `area`.
pub fn grid_lines(canvas: &mut Canvas, area: Rect, pitch: Point, width: i32, colour: Colour) {
    let lines = area.moved(-width / 2, -width / 2);
    for x in (lines.left..=lines.right).step_by(pitch.x as usize) {
        canvas.fill(Rect::new(x, lines.top, width, lines.height() + width), colour);
    }
    for y in (lines.top..=lines.bottom).step_by(pitch.y as usize) {
        canvas.fill(Rect::new(lines.left, y, lines.width() + width, width), colour);
    }
}

fn coordinates(canvas: &mut Canvas, grid: Grid, display: DisplayOptions) {
    let (size, colour, left, below) = match grid.theme {
        Theme::Earth => (44, WOOD_DARK, 15, 12),
        Theme::Print => (34, PAPER, 18, 13),
        Theme::Concrete => (40, CHALK, 25, 20),
    };
    let style = TextStyle::new(size, if display.high_contrast { BLACK } else { colour });
    for rank in 0..grid.ranks as u8 {
        let y = grid.centre(Square::new(0, rank)).y;
        style.draw(canvas, &(rank + 1).to_string(), at(grid.area.left - left, y));
    }
    for file in 0..grid.files as u8 {
        let x = grid.centre(Square::new(file, 0)).x;
        style.draw(canvas, &char::from(b'a' + file).to_string(), at(x, grid.area.bottom + below));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Position, Variant};

    #[test]
    fn a_cached_ground_is_the_one_that_would_be_drawn() {
        for options in 0..16 {
            let [flipped, high_contrast, traditional, hands_swapped] =
                [1, 2, 4, 8].map(|bit| options & bit > 0);
            let display = DisplayOptions { flipped, high_contrast, traditional, hands_swapped };
            for game in Game::ALL {
                let (view, grid) =
                    (Position::start(Variant::new(game)).view(), Grid::new(game, display));
                let (cached, drawn) =
                    (empty_board(&view, grid, display), draw(&view, grid, display));
                assert!(cached.rows(PICTURE).eq(drawn.rows(PICTURE)), "{game:?} {display:?}");
            }
        }
    }
}
