//! GIF's LZW, which crosses a run of unchanged pixels in one step.

use super::{Bits, common};
use crate::picture::paint::palette::CLEAR;

const RESET: u16 = 256;
const END: u16 = 257;
const CODES: u16 = 4096;
const SLOTS: usize = 1 << 14;

struct Dictionary {
    /// Open addressing. An entry is a code, the byte that follows it, and the code of the two together.
    entries: Vec<u32>,
    /// The codes of one, two, three... clear pixels.
    clear_runs: Vec<u16>,
    next: u16,
}

impl Dictionary {
    fn new() -> Self {
        Self { entries: vec![0; SLOTS], clear_runs: vec![CLEAR.into()], next: END + 1 }
    }

    /// The code for `code` and then `byte`. If there is none it is made, for next time.
    fn extend(&mut self, code: u16, byte: u8) -> Option<u16> {
        let key = u32::from(code) << 8 | u32::from(byte);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 18) as usize;
        while self.entries[slot] != 0 {
            if self.entries[slot] >> 12 == key {
                return Some(self.entries[slot] as u16 % CODES);
            }
            slot = (slot + 1) % SLOTS;
        }
        self.entries[slot] = key << 12 | u32::from(self.next);
        if byte == CLEAR && self.clear_runs.last() == Some(&code) {
            self.clear_runs.push(self.next);
        }
        None
    }

    fn code_width(&self) -> u32 {
        (self.next - 1).ilog2() + 1
    }
}

/// A frame's data, starting with the code size of a 256-colour palette.
pub fn lzw(mut pixels: &[u8]) -> Vec<u8> {
    let (mut bits, mut dictionary) = (Bits::after(&[8]), Dictionary::new());
    bits.put(RESET.into(), dictionary.code_width());
    while let Some(&first) = pixels.first() {
        let (mut code, mut length) = (first.into(), 1);
        if first == CLEAR {
            length +=
                common(&pixels[1..], &pixels[..pixels.len().min(dictionary.clear_runs.len() - 1)]);
            code = dictionary.clear_runs[length - 1];
        }
        while let Some(longer) = pixels.get(length).and_then(|&byte| dictionary.extend(code, byte))
        {
            (code, length) = (longer, length + 1);
        }
        pixels = &pixels[length..];
        bits.put(code.into(), dictionary.code_width());
        dictionary.next += 1;
        if dictionary.next == CODES {
            bits.put(RESET.into(), dictionary.code_width());
            dictionary = Dictionary::new();
        }
    }
    bits.put(END.into(), dictionary.code_width());
    bits.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::art::Dice;

    /// The `gif` crate's own LZW decoder is the judge. It insists on the end code.
    fn check(pixels: &[u8]) {
        let decoded =
            weezl::decode::Decoder::new(weezl::BitOrder::Lsb, 8).decode(&lzw(pixels)[1..]);
        assert!(decoded.unwrap() == pixels, "{} pixels", pixels.len());
    }

    #[test]
    fn any_frame_comes_back_the_same() {
        let mut dice = Dice::new(2);
        for (colours, longest_run) in [(1, 1), (2, 3), (3, 2000), (256, 1), (256, 30)] {
            let runs = std::iter::repeat_with(|| {
                vec![CLEAR - dice.below(colours) as u8; 1 + dice.below(longest_run)]
            });
            let pixels: Vec<u8> = runs.flatten().take(300_000).collect();
            check(&pixels);
            // These end the data just where the codes grow a bit, and where they run out.
            (1..9).chain(250..262).chain(3830..3990).for_each(|length| check(&pixels[..length]));
        }
    }
}
