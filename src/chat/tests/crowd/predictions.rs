//! Melon seeds.

use insta::assert_snapshot;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::line_with;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{assert_refused, assert_says};
use crate::crowd::CrowdRefusal;
use crate::rules::Seat;
use crate::words::Language;

/// Each stake at the table, the smallest first, and what came back.
fn stakes(village: &Village) -> Vec<(u64, Option<u64>)> {
    let table = village.table().id;
    let mut stakes = village.read(move |db| db.stakes(table));
    stakes.sort_by_key(|it| it.seeds);
    stakes.iter().map(|it| (it.seeds, it.payout)).collect()
}

#[test]
fn winners_share_the_pot() {
    let mut village = Village::with_game("");
    assert_refused(village.say("ann", "/predict side:first"), CrowdRefusal::PlayerPredicts);
    assert_refused(
        village.say("chen", "/predict side:first seeds:101"),
        CrowdRefusal::TooFewSeeds { have: 100 },
    );
    village.say("chen", "/predict side:first seeds:30");
    assert_refused(village.say("chen", "/predict side:second"), CrowdRefusal::OtherSideBacked);
    village.say("dai", "/predict side:second seeds:100");
    village.play_until(9);
    village.say("er", "/predict side:first");
    village.play_until(10);
    assert_snapshot!(line_with('🍉', &village.board_words()), @"-# 🍉 Melon seeds: 40 on ann, 100 on bo");
    assert_refused(village.say("fu", "/predict side:first"), CrowdRefusal::PredictionsClosed);
    village.play_until(20);
    assert_snapshot!(line_with('🍉', &village.resign("bo")), @"🍉 The pot of 140 melon seeds goes to chen 105, er 35.");
    assert_eq!(stakes(&village), [(10, Some(35)), (30, Some(105)), (100, Some(0))]);
    let (best, stats) = village.read(|db| db.best_onlookers(GATE.server, 1)).remove(0);
    assert_eq!((best.as_str(), stats.seeds), ("chen", Some(175)));

    village.start_game("");
    village.say("dai", "/predict side:first");
    assert_eq!(village.read(|db| db.onlooker_stats(GATE.server, person("dai").id)).seeds, Some(0));
    assert_snapshot!("refunded", line_with('🍉', &village.resign("bo")));
    assert_eq!(stakes(&village), [(10, Some(10))]);
}

/// The seat on which someone has seeds, and how many.
fn stake_of(village: &Village, name: &str) -> Option<(Seat, u64)> {
    let (table, id) = (village.table().id, person(name).id);
    village.read(move |db| db.stake_of(table, id)).map(|stake| (stake.seat, stake.seeds))
}

#[test]
fn the_players_are_offered_by_name() {
    let mut village = Village::with_game("");
    let offered = ["", "B", "second", "chen"].map(|typed| {
        format!("{typed}: {}", village.typing("chen", &format!("/predict side:{typed}")))
    });
    assert_snapshot!(offered.join("\n"));
}

#[test]
fn a_player_is_backed_by_name_or_by_seat_in_any_language() {
    let mut village = Village::with_game("");
    for (number, (typed, seat, seeds)) in (0..).zip([
        ("bo", Seat::Second, 10),
        ("@ANN", Seat::First, 10),
        ("bo 25", Seat::Second, 25),
        ("first 20", Seat::First, 20),
        ("The second player", Seat::Second, 10),
        ("先手", Seat::First, 10),
        ("后手", Seat::Second, 10),
        ("後手", Seat::Second, 10),
    ]) {
        let name = format!("onlooker{number}");
        village.say(&name, &format!("/predict side:{typed}"));
        assert_eq!(stake_of(&village, &name), Some((seat, seeds)), "{typed}");
    }
}

#[test]
fn any_other_name_is_refused_with_the_players_names() {
    let mut village = Village::with_game("");
    let refusals = Language::ALL.map(|language| {
        village.language = language;
        village.say("chen", "/predict side:dai")
    });
    assert_snapshot!(refusals.join("\n"));
    for typed in ["b", "bo 0", "bo 5 seeds:7"] {
        village.say("chen", &format!("/predict side:{typed}"));
        assert_eq!(stake_of(&village, "chen"), None, "{typed}");
    }
}

#[test]
fn a_name_that_would_mislead_is_offered_with_its_seat() {
    for (first, second) in [("second", "bo"), ("Bo", "bO")] {
        let mut village = Village::new();
        village.say(first, "/challenge first:me");
        village.press(second, "Accept");
        assert_says!(village.typing("chen", "/predict side:"), &format!("{first} · First"));
        village.say("chen", &format!("/predict side:{first} · First"));
        assert_eq!(stake_of(&village, "chen"), Some((Seat::First, 10)));
    }
}

#[test]
fn a_takeback_does_not_reopen_predictions() {
    let mut village = Village::with_game("");
    village.play("a1 e5 a3 e3 a5 e1 c1 c5 c3 b2");
    village.say("bo", "/undo");
    village.press("ann", "Agree");
    assert_refused(village.say("chen", "/predict side:first"), CrowdRefusal::PredictionsClosed);
}

#[test]
fn no_sequence_of_acts_and_crashes_makes_or_loses_a_seed() {
    let mut paid_games = 0;
    for rng_seed in 0..6 {
        let (mut rng, mut village) = (StdRng::seed_from_u64(rng_seed), Village::with_game(""));
        for _ in 0..150 {
            let name = *["chen", "dai", "er", "ann", "bo"].choose(&mut rng).unwrap();
            let table = village.table();
            let act = rng.random_range(0..20);
            match act {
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
                    village.resign("bo");
                    paid_games += usize::from(
                        stakes(&village).iter().any(|&(seeds, back)| back > Some(seeds)),
                    );
                }
                _ => drop((village.say("ann", "/draw"), village.say("bo", "/draw"))),
            }
            if rng.random_ratio(1, 5) {
                // A command that was only begun is either lost, or answered just before the crash.
                if table.is_running() && act <= 11 && rng.random() {
                    village.tick_until(|village| !village.platform().transcript.is_empty());
                }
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
    assert_refused(
        village.say("chen", "/predict side:first"),
        CrowdRefusal::TooFewSeeds { have: 0 },
    );
}
