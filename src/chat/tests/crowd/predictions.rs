//! Melon seeds.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;

#[test]
fn winners_share_the_pot() {
    let mut village = Village::with_game("");
    assert_says!(village.say("ann", "/predict side:first"), "(private)", "playing in");
    assert_says!(village.say("chen", "/predict side:first seeds:101"), "(private)", "only 100");
    village.say("chen", "/predict side:first seeds:30");
    assert_says!(village.say("chen", "/predict side:second"), "(private)", "other side");
    village.say("dai", "/predict side:second seeds:100");
    village.play_until(9);
    village.say("er", "/predict side:first");
    village.play_until(10);
    assert_says!(village.board_words(), "40 on ann, 100 on bo");
    assert_says!(village.say("fu", "/predict side:first"), "(private) Predictions closed");
    village.play_until(20);
    assert_says!(village.resign("bo"), "140 melon seeds goes to chen 105, er 35");
    assert_says!(village.say("ann", "/leaderboard"), "1. chen 175 seeds");

    village.start_game("");
    assert_says!(village.say("dai", "/predict side:first"), "10 melon seeds on ann, and 0 left");
    assert_says!(village.resign("bo"), "All 10 melon seeds are refunded");
}

#[test]
fn a_takeback_does_not_reopen_predictions() {
    let mut village = Village::with_game("");
    village.play("a1 e5 a3 e3 a5 e1 c1 c5 c3 b2");
    village.say("bo", "/undo");
    village.press("ann", "Agree");
    assert_says!(village.say("chen", "/predict side:first"), "Predictions closed");
}

#[test]
fn no_sequence_of_acts_and_crashes_makes_or_loses_a_seed() {
    let mut paid_games = 0;
    for rng_seed in 0..6 {
        let (mut rng, mut village) = (StdRng::seed_from_u64(rng_seed), Village::with_game(""));
        for _ in 0..150 {
            let name = *["chen", "dai", "er", "ann", "bo"].choose(&mut rng).unwrap();
            let table = village.table();
            match rng.random_range(0..20) {
                _ if !table.is_running() => drop(village.start_game("")),
                0..=10 => {
                    let (side, seeds) =
                        (["first", "second"].choose(&mut rng).unwrap(), rng.random_range(1..70));
                    village.begin_command(name, &format!("/predict side:{side} seeds:{seeds}"));
                }
                11 => village.begin_command("mod", "/cancel"),
                12 => {
                    drop((village.say(name, "/forget-me"), village.press(name, "Yes, forget me")))
                }
                13 => drop(village.resign("ann")),
                14..=16 => {
                    village.play_until(20);
                    paid_games += usize::from(village.resign("bo").contains("goes to"));
                }
                _ => drop((village.say("ann", "/draw"), village.say("bo", "/draw"))),
            }
            if rng.random_ratio(1, 5) {
                village.tick(rng.random_range(0..20));
                village.restart(1);
            }
            village.wait_until_idle();
            let (issued, found) = village.read(|db| db.seed_audit());
            assert_eq!(issued, found, "rng_seed {rng_seed}");
        }
    }
    assert!(paid_games > 5);
}

#[test]
fn seeds_that_are_staked_elsewhere_earn_no_top_up() {
    let mut village = Village::with_game("");
    village.say("chen", "/predict side:first seeds:100");
    village.place.channel.0 += 1;
    village.start_game("");
    assert_says!(village.say("chen", "/predict side:first"), "only 0 melon seeds");
}
