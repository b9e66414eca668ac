//! Text for benchmarks, with as few repeated characters as possible, so that caches miss.

use std::collections::HashMap;
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct NewWords {
    /// How many characters have been taken from each block.
    taken: HashMap<char, usize>,
}

impl NewWords {
    fn next(&mut self, block: RangeInclusive<char>, count: usize) -> String {
        let (taken, size) = (self.taken.entry(*block.start()).or_default(), block.clone().count());
        let text = block.cycle().skip(*taken % size).take(count).collect();
        *taken += count;
        text
    }

    pub fn latin(&mut self, count: usize) -> String {
        self.next('a'..='z', count)
    }

    pub fn chinese(&mut self, count: usize) -> String {
        self.next('\u{4E00}'..='\u{9FFF}', count)
    }

    pub fn marks(&mut self, count: usize) -> String {
        self.next('\u{300}'..='\u{33F}', count)
    }

    /// No bubble holds more than 18, so the rest are alike.
    pub fn emoji(&mut self, count: usize) -> Vec<String> {
        let new = self.next('\u{1F32D}'..='\u{1F53D}', count.min(18));
        new.chars().chain(std::iter::repeat('🐘')).take(count).map(String::from).collect()
    }

    pub fn mixed(&mut self) -> String {
        let words = [
            self.next('\u{100}'..='\u{17E}', 3),
            self.emoji(2).concat(),
            self.next('\u{641}'..='\u{64A}', 4),
            self.chinese(3),
            self.next('\u{E01}'..='\u{E2E}', 4),
            self.emoji(1).concat(),
            self.next('\u{915}'..='\u{928}', 3),
        ];
        words.join(" ")
    }
}
