//! Draws a [`Scene`], one layer at a time.

mod caption;
mod crowd;
mod formations;
mod ground;
pub mod layout;
mod lead;
mod moves;
mod places;
mod plates;
mod players;
mod pointers;
mod position;
mod printed;
mod rope;
mod speech;
mod stools;
mod suggestions;
mod textures;

pub use crowd::speakers;
pub use ground::grid_lines;
pub use position::{cards_in_hand, sides_with_hands};
#[cfg(test)]
pub use speech::fits_bubble;

use self::layout::Grid;
use self::lead::Lead;
use super::Scene;
use super::art::pieces::Pieces;
use super::paint::Canvas;
use crate::rules::BySide;

struct Painter<'a> {
    scene: &'a Scene,
    grid: Grid,
    pieces: Pieces,
    formations: BySide<Option<formations::Progress>>,
    lead: Lead,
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
        lead: Lead::of(scene),
        speakers: speakers(&scene.crowd),
    };
    let mut canvas = ground::empty_board(view, painter.grid, scene.display);
    let layers = [
        Painter::celebration,
        Painter::formations,
        Painter::finger_trails,
        Painter::last_turn,
        Painter::marks,
        Painter::pieces,
        Painter::flags,
        Painter::crowd,
        Painter::fingers,
        Painter::captures,
        Painter::suggestions,
        Painter::plates,
        Painter::caption_and_stakes,
        Painter::rope,
        Painter::players,
    ];
    for layer in layers {
        layer(&painter, &mut canvas);
    }
    canvas
}
