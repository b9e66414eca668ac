//! Canonical Huffman codes, as deflate defines them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Bits;

pub struct Code {
    pub lengths: Vec<u8>,
    words: Vec<u16>,
}

const LONGEST: u8 = 15;

impl Code {
    /// A short code for symbols that occur so many times each.
    pub fn fitted(counts: &[u32]) -> Self {
        let mut counts = counts.to_vec();
        // A complete code needs two symbols.
        counts[..2].iter_mut().for_each(|count| *count = (*count).max(1));
        loop {
            let lengths = depths(&counts);
            if lengths.iter().all(|&length| length <= LONGEST) {
                return Self::with_lengths(lengths);
            }
            counts.iter_mut().for_each(|count| *count = count.div_ceil(2));
        }
    }

    pub fn with_lengths(lengths: Vec<u8>) -> Self {
        let (mut words, mut next) = (vec![0; lengths.len()], 0u32);
        for length in 1..=LONGEST {
            for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == length) {
                words[symbol] = (next as u16).reverse_bits() >> (16 - length);
                next += 1;
            }
            next *= 2;
        }
        Self { lengths, words }
    }

    /// Writes a symbol, and then `width` bits of `extra`.
    #[inline]
    pub fn put(&self, bits: &mut Bits, symbol: u16, extra: u16, width: u8) {
        let (word, length) = (self.words[usize::from(symbol)], self.lengths[usize::from(symbol)]);
        bits.put(u32::from(word) | u32::from(extra) << length, (length + width).into());
    }
}

/// How deep each symbol lies in Huffman's tree. One that never occurs has depth 0.
fn depths(counts: &[u32]) -> Vec<u8> {
    let mut parents: Vec<Option<usize>> = vec![None; counts.len()];
    let mut trees: BinaryHeap<_> =
        counts.iter().copied().zip(0..).filter(|&(count, _)| count > 0).map(Reverse).collect();
    while let (Some(Reverse((light, one))), Some(Reverse((heavy, other)))) =
        (trees.pop(), trees.pop())
    {
        let joined = parents.len();
        (parents[one], parents[other]) = (Some(joined), Some(joined));
        parents.push(None);
        trees.push(Reverse((light + heavy, joined)));
    }
    (0..counts.len())
        .map(|symbol| std::iter::successors(parents[symbol], |&node| parents[node]).count() as u8)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_lopsided_counts_still_give_a_complete_code_within_the_limit() {
        let counts: Vec<u32> = (0..26).map(|power| 1 << power).collect();
        let lengths = Code::fitted(&counts).lengths;
        assert!(lengths.iter().all(|length| (1..=LONGEST).contains(length)));
        assert_eq!(lengths.iter().map(|length| 1 << (LONGEST - length)).sum::<u32>(), 1 << LONGEST);
    }
}
