//! A canvas as an indexed PNG.

use libdeflater::{CompressionLvl, Compressor};

use crate::picture::paint::{Canvas, palette};

/// Level 2 saves 3% of a board's bytes and adds 12% to its time.
const LEVEL: i32 = 1;
/// PNG's filters subtract neighbouring pixels, which does not help with palette indices.
const NO_FILTER: u8 = 0;

pub fn png(canvas: &Canvas) -> Vec<u8> {
    let area = canvas.area();
    let mut rows = Vec::with_capacity(((area.width() + 1) * area.height()) as usize);
    for row in canvas.rows(area) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    let compressed = zlib(&rows);

    // The palette and the chunk headers take less than 1 KiB.
    let mut file = Vec::with_capacity(compressed.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, area.width() as u32, area.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::bytes());
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_chunk(png::chunk::IDAT, &compressed)?;
        writer.finish()
    });
    written.expect("a canvas is never empty, and writing to a Vec cannot fail");
    file
}

fn zlib(data: &[u8]) -> Vec<u8> {
    let mut compressor = Compressor::new(CompressionLvl::new(LEVEL).expect("the level is valid"));
    let mut compressed = vec![0; compressor.zlib_compress_bound(data.len())];
    let length =
        compressor.zlib_compress(data, &mut compressed).expect("the buffer fits the worst case");
    compressed.truncate(length);
    compressed
}
