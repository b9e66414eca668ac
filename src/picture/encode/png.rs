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
    let compress_into = |capacity| {
        let mut buffer = vec![0; capacity];
        let (compressed, code) =
            zlib_rs::compress_slice(&mut buffer, data, DeflateConfig::new(LEVEL));
        let length = compressed.len();
        buffer.truncate(length);
        (code == ReturnCode::Ok).then_some(buffer)
    };
    // A board shrinks to a tenth, and zeroing a buffer for the worst case shows in a profile.
    let compressed = compress_into(data.len() / 6)
        .or_else(|| compress_into(zlib_rs::compress_bound(data.len())));
    compressed.expect("the buffer fits the worst case")
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    #[test]
    fn noise_that_does_not_compress_is_kept_whole() {
        let noise: Vec<u8> =
            rand::rngs::StdRng::seed_from_u64(1).random_iter().take(50_000).collect();
        let mut buffer = vec![0; noise.len()];
        let (inflated, _) =
            zlib_rs::decompress_slice(&mut buffer, &super::zlib(&noise), Default::default());
        assert!(*inflated == noise);
    }
}
