//! Seeded property tests.

use proptest::prelude::{ProptestConfig, Strategy};
use proptest::test_runner::{RngSeed, TestRunner};

/// Every run tries the same `cases` inputs, and a failure writes no file.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // The default is a multiple of `cases`, which is too few to shrink a long input.
        max_shrink_iters: 2000,
        ..ProptestConfig::default()
    }
}

/// Runs `test` on `cases` seeded inputs. If it panics, this panics with the smallest such input.
///
/// Unlike `proptest!` it can be called in a loop, which gives each game the same number of cases.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, inputs: S, test: impl Fn(S::Value)) {
    let result = TestRunner::new(seeded(cases)).run(&inputs, |input| {
        test(input);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
