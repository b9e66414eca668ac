//! A canvas as an indexed PNG.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateFlush};

use crate::picture::paint::{Canvas, palette};

/// Level 1 makes a board 40% larger. Level 3 saves 8% of its bytes, and adds 40% to its time.
const LEVEL: i32 = 2;
/// PNG's filters subtract neighbouring pixels, which does not help with palette indices.
const NO_FILTER: u8 = 0;
const WINDOW_BITS: u8 = 15;
/// Rows are compressed this many bytes at a time. A copy of the whole canvas would be slower, and
/// leave holes in the heap.
const BAND_BYTES: usize = 32 << 10;

thread_local! {
    /// Kept between pictures, since its large tables would leave holes in the heap too.
    static DEFLATE: RefCell<Deflate> = RefCell::new(Deflate::new(LEVEL, true, WINDOW_BITS));
}

pub fn png(canvas: &Canvas) -> Vec<u8> {
    let area = canvas.area();
    let compressed = DEFLATE.with_borrow_mut(|deflate| compressed(canvas, deflate));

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

fn compressed(canvas: &Canvas, deflate: &mut Deflate) -> Vec<u8> {
    deflate.reset();
    let (mut band, mut output, mut all) = (Vec::new(), vec![0; BAND_BYTES], Vec::new());
    let mut rows = canvas.rows(canvas.area()).peekable();
    while let Some(row) = rows.next() {
        band.push(NO_FILTER);
        band.extend_from_slice(row);
        let flush = match rows.peek() {
            None => DeflateFlush::Finish,
            Some(_) if band.len() >= BAND_BYTES => DeflateFlush::NoFlush,
            Some(_) => continue,
        };
        // A full output means that there may be more to come.
        let mut written = output.len();
        while written == output.len() {
            let (read, before) = (deflate.total_in(), deflate.total_out());
            deflate.compress(&band, &mut output, flush).expect("the stream is sound");
            band.drain(..(deflate.total_in() - read) as usize);
            written = (deflate.total_out() - before) as usize;
            all.extend_from_slice(&output[..written]);
        }
    }
    all
}
