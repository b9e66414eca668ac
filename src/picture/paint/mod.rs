//! Pixels: sprites are drawn once on an [`Easel`], kept on a shelf, and stamped on a [`Canvas`].

mod canvas;
mod easel;
mod geometry;
mod outline;
pub mod palette;
mod sprite;
mod sprite_cache;
pub mod text;

pub use canvas::Canvas;
pub use easel::Easel;
pub use geometry::{Area, Point, at};
pub use outline::Outline;
pub use palette::Colour;
pub use sprite::Sprite;
pub use sprite_cache::cached;
#[cfg(test)]
pub use sprite_cache::without_cache;
pub use text::{Align, Type};
