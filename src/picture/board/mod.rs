//! Draws a [`Scene`], one layer at a time.

mod caption;
mod crowd;
mod formations;
mod ground;
pub mod layout;
mod moves;
mod plates;
mod pointers;
mod position;
mod printed;
mod speech;
mod suggestions;
mod textures;

pub use crowd::speakers;
pub use ground::grid_lines;
pub use position::{cards_in_hand, sides_with_hands};

use self::layout::Grid;
use super::Scene;
use super::art::pieces::Pieces;
use super::paint::Canvas;
use crate::rules::BySide;

struct Painter<'a> {
    scene: &'a Scene,
    grid: Grid,
    pieces: Pieces,
    formations: BySide<Option<formations::Progress>>,
    /// Indices into the crowd's onlookers.
    speakers: Vec<usize>,
}

pub fn draw(scene: &Scene) -> Canvas {
    let view = &scene.view;
    let painter = Painter {
        scene,
        grid: Grid::new(view.game(), scene.display),
        pieces: Pieces::new(view.variant(), scene.display),
        formations: BySide::from_fn(|side| formations::progress(view, side)),
        speakers: speakers(&scene.crowd),
    };
    let mut canvas = ground::empty_board(view, painter.grid, scene.display);
    let layers = [
        Painter::celebration,
        Painter::formations,
        Painter::last_turn,
        Painter::finger_trails,
        Painter::marks,
        Painter::pieces,
        Painter::flags,
        Painter::captures,
        Painter::crowd,
        Painter::fingers,
        Painter::suggestions,
        Painter::plates,
        Painter::caption_and_bar,
    ];
    for layer in layers {
        layer(&painter, &mut canvas);
    }
    canvas
}
