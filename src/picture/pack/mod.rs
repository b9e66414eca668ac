//! The two compressors. Both write standard streams inside the `png` and `gif` crates' files, and
//! both exist because they know that their input is flat-coloured art: at the speed that a board
//! allows, general ones make it a fifth larger, and spend most of a replay on unchanged pixels.

mod deflate;
mod huffman;
mod lzw;

pub use deflate::deflate;
pub use lzw::lzw;

/// Bits packed from the low end of each byte, as both formats want them.
struct Bits {
    /// Eight bytes are stored at every step, and only the whole ones are counted in `written`.
    bytes: Vec<u8>,
    written: usize,
    waiting: u64,
    count: u32,
}

impl Bits {
    fn after(header: &[u8]) -> Self {
        Self { bytes: header.to_vec(), written: header.len(), waiting: 0, count: 0 }
    }

    #[inline]
    fn put(&mut self, value: u32, width: u32) {
        if self.bytes.len() < self.written + 8 {
            self.bytes.resize(self.written + 4096, 0);
        }
        self.waiting |= u64::from(value) << self.count;
        self.bytes[self.written..][..8].copy_from_slice(&self.waiting.to_le_bytes());
        let whole = (self.count + width) / 8;
        self.written += whole as usize;
        self.waiting >>= whole * 8;
        self.count = (self.count + width) % 8;
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.written + usize::from(self.count > 0));
        self.bytes
    }
}

/// How many bytes the two have in common at their starts.
#[inline]
fn common(one: &[u8], other: &[u8]) -> usize {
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
