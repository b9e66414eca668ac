//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// A property test that tries the same cases on every run, and writes no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
