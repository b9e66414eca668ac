//! Pictures that are not a board: reviews, profiles, standings, brackets and the rules' diagrams.

mod bracket;
mod diagrams;
mod graph;
mod profile;
mod review;
mod standings;
mod values;

pub use bracket::bracket;
pub use diagrams::rules_diagram;
pub use profile::profile;
pub use review::review;
pub use standings::standings;
pub use values::*;

use super::paint::palette::*;
use super::paint::{Align, Area, Canvas, Type, at};

/// The height of a notice's roof and title.
const HEADING: i32 = 112;

/// The village notice board: a sheet of paper under a tiled roof and a red banner.
fn notice(width: i32, height: i32, title: &str, subtitle: &str) -> Canvas {
    let mut canvas = Canvas::new(width, height, WOOD);
    canvas.rounded(canvas.area().grown(-10), 10, PAPER_SHADE);
    canvas.fill(Area::new(0, 0, width, HEADING - 8), RED_DARK);
    canvas.fill(Area::new(0, 30, width, HEADING - 42), RED);
    for x in (width % 36 / 2 - 18..width + 18).step_by(36) {
        canvas.panel(Area::new(x - 19, -20, 38, 52), 19, CONCRETE_DARK, INK, 2);
    }
    for x in (width % 36 / 2 - 36..width + 18).step_by(36) {
        canvas.panel(Area::new(x - 19, -20, 38, 36), 17, SLATE, INK, 2);
    }
    let aside = Type::new(32, YELLOW_PALE).aligned(Align::Right).fit(subtitle, width * 2 / 5, 1);
    aside.draw(&mut canvas, at(width - 28, 68));
    Type::new(44, WHITE).aligned(Align::Left).draw_within(
        &mut canvas,
        title,
        at(28, 67),
        width - aside.width() - 80,
    );
    canvas
}

fn card(canvas: &mut Canvas, area: Area) {
    canvas.rounded(area.moved(0, 4), 14, PAPER_EDGE);
    canvas.panel(area, 14, PAPER, PAPER_EDGE, 2);
}
