//! Packs codes into bytes, least significant bit first, as GIF requires.

pub struct BitWriter {
    /// Every write stores eight bytes, to avoid a branch. Only the first `written` are complete.
    bytes: Vec<u8>,
    written: usize,
    /// The bits of the last, incomplete byte.
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    pub fn with_header(header: &[u8]) -> Self {
        Self { bytes: header.to_vec(), written: header.len(), pending: 0, pending_bits: 0 }
    }

    #[inline]
    pub fn write(&mut self, value: u32, width: u32) {
        if self.bytes.len() < self.written + 8 {
            self.bytes.resize(self.written + 4096, 0);
        }
        self.pending |= u64::from(value) << self.pending_bits;
        self.bytes[self.written..][..8].copy_from_slice(&self.pending.to_le_bytes());
        let whole = (self.pending_bits + width) / 8;
        self.written += whole as usize;
        self.pending >>= whole * 8;
        self.pending_bits = (self.pending_bits + width) % 8;
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.written + usize::from(self.pending_bits > 0));
        self.bytes
    }
}
