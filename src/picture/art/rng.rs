//! Repeatable randomness, for textures and faces.

use crate::picture::paint::Outline;

/// SplitMix64. `rand` may change its sequences between versions, which would change people's faces.
pub struct SeededRng(u64);

impl SeededRng {
    pub fn new(rng_seed: u64) -> Self {
        Self(rng_seed)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(4096) as f32 / 4096.0
    }

    /// An uneven round shape centred on the origin.
    pub fn blob(&mut self, radius: f32, roughness: f32) -> Outline {
        let waves = [2.0, 3.0, 4.0, 5.0, 7.0]
            .map(|n: f32| (n, self.between(0.4, 1.0) * 2.0 / n, self.between(0.0, 6.3)));
        let swell = |angle: f32| {
            waves.iter().map(|(n, height, phase)| height * (n * angle + phase).sin()).sum::<f32>()
        };
        Outline::polar(|angle| radius * (1.0 + roughness * swell(angle)))
    }
}
