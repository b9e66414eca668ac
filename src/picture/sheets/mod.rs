//! Pictures that are not a board: reviews, profiles, standings, brackets, diagrams and choices.

mod advantage;
mod bracket;
mod choices;
mod data;
mod diagrams;
mod figures;
mod graph;
mod profile;
mod review;
mod standings;

pub use bracket::bracket;
pub use choices::{CHOICES_IN_A_ROW, choice_area, choices};
pub use data::*;
pub use diagrams::{DiagramLabel, rules_diagram};
pub use figures::figures;
pub use profile::profile;
pub use review::review;
pub use standings::{RECENT_GAMES, STANDINGS_ROWS, arena_standings, standings};

use super::paint::palette::*;
use super::paint::{Align, Canvas, Rect, TextStyle, at};

/// The height of a notice board's roof and title.
const HEADER_HEIGHT: i32 = 112;

/// The village notice board: a sheet of paper under a tiled roof and a red banner.
fn notice_board(width: i32, height: i32, title: &str, subtitle: &str) -> Canvas {
    let mut canvas = Canvas::new(width, height, WOOD);
    canvas.rounded_rect(canvas.area().grown(-10), 10, PAPER_SHADE);
    canvas.fill(Rect::new(0, 0, width, HEADER_HEIGHT - 8), RED_DARK);
    canvas.fill(Rect::new(0, 30, width, HEADER_HEIGHT - 42), RED);
    for x in (width % 36 / 2 - 18..width + 18).step_by(36) {
        canvas.panel(Rect::new(x - 19, -20, 38, 52), 19, CONCRETE_DARK, INK, 2);
    }
    for x in (width % 36 / 2 - 36..width + 18).step_by(36) {
        canvas.panel(Rect::new(x - 19, -20, 38, 36), 17, SLATE, INK, 2);
    }
    let subtitle =
        TextStyle::new(32, YELLOW_PALE).aligned(Align::Right).fit(subtitle, width * 2 / 5, 1);
    subtitle.draw(&mut canvas, at(width - 28, 68));
    TextStyle::new(44, WHITE).aligned(Align::Left).draw_fitted(
        &mut canvas,
        title,
        at(28, 67),
        width - subtitle.width() - 80,
    );
    canvas
}

fn paper_panel(canvas: &mut Canvas, area: Rect) {
    canvas.rounded_rect(area.moved(0, 4), 14, PAPER_EDGE);
    canvas.panel(area, 14, PAPER, PAPER_EDGE, 2);
}
