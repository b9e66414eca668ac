//! Canvases as PNG and GIF files.

mod bit_writer;
mod gif;
mod lzw;
mod png;

pub use self::gif::GifWriter;
pub use self::png::png;
