//! Canvases as PNG and GIF files.

mod gif;
mod png;

pub use self::gif::GifWriter;
pub use self::png::png;
