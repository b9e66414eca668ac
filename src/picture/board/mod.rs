//! Draws a [`Scene`], one layer at a time.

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
use crate::rules::{BySide, Square};

struct Painter<'a> {
    scene: &'a Scene,
    grid: Grid,
    pieces: Pieces,
    /// The squares of the formation that each side needs.
    formation_squares: BySide<Vec<Square>>,
    /// Indices into the crowd's onlookers.
    speakers: Vec<usize>,
}

pub fn draw(scene: &Scene) -> Canvas {
    let view = &scene.view;
    let painter = Painter {
        scene,
        grid: Grid::new(view.game(), scene.display),
        pieces: Pieces::new(view.variant(), scene.display),
        formation_squares: BySide::from_fn(|side| {
            formations::formation_progress(view, side)
                .map(|(squares, _)| squares)
                .unwrap_or_default()
        }),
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
    ];
    for layer in layers {
        layer(&painter, &mut canvas);
    }
    canvas
}
