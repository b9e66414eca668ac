//! A zlib stream (RFC 1950 and 1951) of a picture's rows.

use super::huffman::Code;
use super::{Bits, common};

const SHORTEST: usize = 3;
const LONGEST: usize = 258;
const WINDOW: usize = 32_768;
const END_OF_BLOCK: usize = 256;
/// One past the last real distance symbol. It is written in no bits.
const NO_DISTANCE: usize = 30;
/// Each band of the picture has colours of its own, and so gains from a code of its own.
const BLOCK_TOKENS: usize = 12_000;

/// A byte, or a copy of earlier bytes. Both have one form, so that writing them takes no branch.
struct Token {
    what: Coded,
    distance: Coded,
}

/// A symbol, and the extra bits that follow it.
struct Coded {
    symbol: u16,
    extra: u16,
    width: u8,
}

impl Token {
    fn byte(byte: u8) -> Self {
        Self { what: Coded::bare(byte.into()), distance: Coded::bare(NO_DISTANCE as u16) }
    }

    fn copy(length: usize, distance: usize) -> Self {
        let what =
            if length == LONGEST { Coded::bare(28) } else { Coded::number(length - SHORTEST, 2) };
        Self {
            what: Coded { symbol: END_OF_BLOCK as u16 + 1 + what.symbol, ..what },
            distance: Coded::number(distance - 1, 1),
        }
    }
}

impl Coded {
    fn bare(symbol: u16) -> Self {
        Self { symbol, extra: 0, width: 0 }
    }

    /// Deflate numbers lengths and distances like small floats, with `precision` bits after the first.
    fn number(value: usize, precision: u32) -> Self {
        let value = value as u32;
        let width = (value | 1).ilog2().saturating_sub(precision);
        Self {
            symbol: ((width << precision) + (value >> width)) as u16,
            extra: (value & ((1 << width) - 1)) as u16,
            width: width as u8,
        }
    }
}

/// `stride` is the length of a row.
pub fn deflate(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokens(data, stride);
    let mut bits = Bits::after(&[0x78, 0x01]);
    let blocks = tokens.len().div_ceil(BLOCK_TOKENS).max(1);
    for block in 0..blocks {
        let part = &tokens[tokens.len() * block / blocks..tokens.len() * (block + 1) / blocks];
        put_block(&mut bits, part, block + 1 == blocks);
    }
    let mut bytes = bits.finish();
    bytes.extend(simd_adler32::adler32(&data).to_be_bytes());
    bytes
}

/// An edge mostly goes on from the row above, a little to one side, and a flat patch from the pixel
/// before. So those places are always tried, and only shapes that recur are looked up.
fn tokens(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 10);
    let mut last_seen = vec![0u32; 1 << 13];
    let mut at = 0;
    while let Some(&byte) = data.get(at) {
        let ahead = &data[at..data.len().min(at + LONGEST)];
        let run = 1 + common(&ahead[1..], ahead);
        let (mut length, mut distance) = (0, 0);
        if run < LONGEST
            && let Some(word) = word_at(data, at)
        {
            let seen =
                &mut last_seen[((word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 51) as usize];
            let recurs = at - std::mem::replace(seen, at as u32) as usize;
            for candidate in [stride, stride + 1, stride - 1, stride + 2, stride - 2, recurs] {
                let Some(there) = word_at(data, at.wrapping_sub(candidate)) else { continue };
                let shared = match word ^ there {
                    _ if !(1..=WINDOW).contains(&candidate) => 0,
                    0 => common(ahead, &data[at - candidate..]),
                    difference => difference.trailing_zeros() as usize / 8,
                };
                (length, distance) =
                    if shared > length { (shared, candidate) } else { (length, distance) };
            }
        }
        // A far copy costs more bits than a run, and must earn them.
        if length > run.max(SHORTEST) {
            tokens.push(Token::copy(length, distance));
            at += length;
            continue;
        }
        let fresh = usize::from(at == 0 || data[at - 1] != byte);
        if run < SHORTEST + fresh {
            tokens.push(Token::byte(byte));
            at += 1;
        } else {
            tokens.extend((fresh > 0).then_some(Token::byte(byte)));
            tokens.push(Token::copy(run - fresh, 1));
            at += run;
        }
    }
    tokens
}

fn word_at(data: &[u8], at: usize) -> Option<u128> {
    data.get(at..)?.first_chunk().copied().map(u128::from_le_bytes)
}

fn put_block(bits: &mut Bits, tokens: &[Token], is_last: bool) {
    let (mut symbols, mut distances) = ([0; 286], [0; NO_DISTANCE + 1]);
    for token in tokens {
        symbols[usize::from(token.what.symbol)] += 1;
        distances[usize::from(token.distance.symbol)] += 1;
    }
    (symbols[END_OF_BLOCK], distances[NO_DISTANCE]) = (1, 0);
    let (symbols, distances) = (Code::fitted(&symbols), Code::fitted(&distances));

    const OWN_CODES: u32 = 2;
    for (value, width) in
        [(is_last.into(), 1), (OWN_CODES, 2), (286 - 257, 5), (30 - 1, 5), (19 - 4, 4)]
    {
        bits.put(value, width);
    }
    // The codes' lengths go as plain four-bit numbers: the three ways to repeat one, listed first, are unused.
    (0..19).for_each(|place| bits.put(if place < 3 { 0 } else { 4 }, 3));
    let plain = Code::with_lengths(vec![4; 16]);
    symbols
        .lengths
        .iter()
        .chain(&distances.lengths[..NO_DISTANCE])
        .for_each(|&length| plain.put(bits, length.into(), 0, 0));

    for Token { what, distance } in tokens {
        symbols.put(bits, what.symbol, what.extra, what.width);
        distances.put(bits, distance.symbol, distance.extra, distance.width);
    }
    symbols.put(bits, END_OF_BLOCK as u16, 0, 0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::art::Dice;

    /// The `png` crate's decoder is the judge, checksum included.
    fn check(width: usize, pixels: &[u8]) {
        let rows: Vec<u8> = pixels.chunks(width).flat_map(|row| [&[0], row].concat()).collect();
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32)
            .write_header()
            .unwrap();
        writer.write_chunk(png::chunk::IDAT, &deflate(&rows, width + 1)).unwrap();
        writer.finish().unwrap();
        let mut options = png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let mut decoded = vec![0; pixels.len()];
        let decoder = png::Decoder::new_with_options(std::io::Cursor::new(file), options);
        decoder.read_info().unwrap().next_frame(&mut decoded).unwrap();
        assert!(decoded == pixels, "{} pixels, {width} wide", pixels.len());
    }

    #[test]
    fn any_picture_comes_back_the_same() {
        let mut dice = Dice::new(1);
        for width in [1, 2, 3, 17, 257, 258, 259, 900, 40_000] {
            for (colours, longest_run) in [(1, 1), (2, 4), (5, 600), (256, 1), (256, 12)] {
                let runs = std::iter::repeat_with(|| {
                    vec![dice.below(colours) as u8; 1 + dice.below(longest_run)]
                });
                let pixels: Vec<u8> = runs.flatten().take(width * (80_000 / width)).collect();
                check(width, &pixels);
                check(width, &pixels[..width]);
            }
        }
    }
}
