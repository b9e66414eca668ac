//! A canvas as an indexed PNG.

use zlib_rs::{DeflateConfig, ReturnCode};

use crate::picture::paint::{Canvas, palette};

/// Level 1 makes a board 40% larger. Level 3 saves 8% of its bytes, and adds 40% to its time.
const LEVEL: i32 = 2;
/// PNG's filters subtract neighbouring pixels, which does not help with palette indices.
const NO_FILTER: u8 = 0;

pub fn png(canvas: &Canvas) -> Vec<u8> {
    let area = canvas.area();
    let mut rows = Vec::with_capacity(((area.width() + 1) * area.height()) as usize);
    for row in canvas.rows(area) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    let mut buffer = vec![0; zlib_rs::compress_bound(rows.len())];
    let (compressed, code) = zlib_rs::compress_slice(&mut buffer, &rows, DeflateConfig::new(LEVEL));
    assert_eq!(code, ReturnCode::Ok, "the buffer fits the worst case");

    // The palette and the chunk headers take less than 1 KiB.
    let mut file = Vec::with_capacity(compressed.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, area.width() as u32, area.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::bytes());
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_chunk(png::chunk::IDAT, compressed)?;
        writer.finish()
    });
    written.expect("a canvas is never empty, and writing to a Vec cannot fail");
    file
}
