//! Pixels: sprites are drawn once with a [`SpriteBuilder`], cached, and blitted onto a [`Canvas`].

mod canvas;
mod geometry;
mod outline;
pub mod palette;
mod sprite;
mod sprite_builder;
mod sprite_cache;
mod text;

pub use canvas::Canvas;
pub use geometry::{Point, Rect, at};
pub use outline::Outline;
pub use palette::Colour;
pub use sprite::Sprite;
pub use sprite_builder::SpriteBuilder;
pub use sprite_cache::cached;
#[cfg(test)]
pub use sprite_cache::without_cache;
pub use text::{Align, TextBlock, TextStyle, only_emoji};
