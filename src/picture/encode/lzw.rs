//! GIF's LZW compression, with a fast path for runs of transparent pixels.
//!
//! Most of a replay's pixels are transparent. `weezl`, which the `gif` crate uses, looks them up
//! one by one, and a replay then takes three times as long.

use super::bit_writer::BitWriter;
use crate::picture::paint::palette::TRANSPARENT;

const RESET: u16 = 256;
const END: u16 = 257;
const MAX_CODES: u16 = 4096;
const SLOTS: usize = 1 << 14;

struct Dictionary {
    /// A hash table with linear probing. An entry packs a prefix code, a byte, and their joint
    /// code.
    entries: Vec<u32>,
    /// The codes of one, two, three... transparent pixels.
    transparent_runs: Vec<u16>,
    next: u16,
}

impl Dictionary {
    fn new() -> Self {
        Self { entries: vec![0; SLOTS], transparent_runs: vec![TRANSPARENT.into()], next: END + 1 }
    }

    /// The code for `code` followed by `byte`. If there is none, adds it and returns `None`.
    fn find_or_insert(&mut self, code: u16, byte: u8) -> Option<u16> {
        let key = u32::from(code) << 8 | u32::from(byte);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 18) as usize;
        while self.entries[slot] != 0 {
            if self.entries[slot] >> 12 == key {
                return Some(self.entries[slot] as u16 % MAX_CODES);
            }
            slot = (slot + 1) % SLOTS;
        }
        self.entries[slot] = key << 12 | u32::from(self.next);
        if byte == TRANSPARENT && self.transparent_runs.last() == Some(&code) {
            self.transparent_runs.push(self.next);
        }
        None
    }

    fn code_width(&self) -> u32 {
        (self.next - 1).ilog2() + 1
    }
}

/// A frame's data, starting with the code size of a 256-colour palette.
pub fn lzw(mut pixels: &[u8]) -> Vec<u8> {
    let (mut bits, mut dictionary) = (BitWriter::with_header(&[8]), Dictionary::new());
    bits.write(RESET.into(), dictionary.code_width());
    while let Some(&first) = pixels.first() {
        let (mut code, mut length) = (first.into(), 1);
        if first == TRANSPARENT {
            length += common_prefix_len(
                &pixels[1..],
                &pixels[..pixels.len().min(dictionary.transparent_runs.len() - 1)],
            );
            code = dictionary.transparent_runs[length - 1];
        }
        while let Some(longer) =
            pixels.get(length).and_then(|&byte| dictionary.find_or_insert(code, byte))
        {
            (code, length) = (longer, length + 1);
        }
        pixels = &pixels[length..];
        bits.write(code.into(), dictionary.code_width());
        dictionary.next += 1;
        if dictionary.next == MAX_CODES {
            bits.write(RESET.into(), dictionary.code_width());
            dictionary = Dictionary::new();
        }
    }
    bits.write(END.into(), dictionary.code_width());
    bits.finish()
}

/// How many leading bytes are equal.
#[inline]
fn common_prefix_len(one: &[u8], other: &[u8]) -> usize {
    let mut length = 0;
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        match u64::from_le_bytes(*one) ^ u64::from_le_bytes(*other) {
            0 => length += 8,
            difference => return length + difference.trailing_zeros() as usize / 8,
        }
    }
    length
        + one[length..].iter().zip(&other[length..]).take_while(|(one, other)| one == other).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::art::SeededRng;

    /// Decodes with `weezl`, which fails if the end code is missing.
    fn check(pixels: &[u8]) {
        let decoded =
            weezl::decode::Decoder::new(weezl::BitOrder::Lsb, 8).decode(&lzw(pixels)[1..]);
        assert!(decoded.unwrap() == pixels, "{} pixels", pixels.len());
    }

    #[test]
    fn any_frame_comes_back_the_same() {
        let mut rng = SeededRng::new(2);
        for (colours, longest_run) in [(1, 1), (2, 3), (3, 2000), (256, 1), (256, 30)] {
            let runs = std::iter::repeat_with(|| {
                vec![TRANSPARENT - rng.below(colours) as u8; 1 + rng.below(longest_run)]
            });
            let pixels: Vec<u8> = runs.flatten().take(300_000).collect();
            check(&pixels);
            // These lengths end the data where the code width grows, and where the dictionary
            // fills.
            (1..9).chain(250..262).chain(3830..3990).for_each(|length| check(&pixels[..length]));
        }
    }
}
