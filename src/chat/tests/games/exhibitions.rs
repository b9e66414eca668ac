//! Watch: other people's game, or else two villagers'.

use insta::assert_snapshot;

use super::checks::{assert_ended, presses};
use crate::app::games::GameRefusal;
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, assert_refused, assert_says};
use crate::club::people::stats::OnlookerStats;
use crate::computer::Level;
use crate::ids::ChannelId;
use crate::record::Termination;
use crate::rules::{Game, Seat};
use crate::store::Store;

fn watch(village: &mut Village, name: &str, label: &str) -> String {
    village.say(name, "/play");
    village.press(name, label)
}

/// The first seat walks its wolf into the den, while the second shuffles.
fn scripted() -> Village {
    let mut village = Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|history, level, _| {
            assert!([Level::ALL[1], Level::ALL[3]].contains(&level));
            let line = "c3d3 a7a6 d3d4 a6a5 d4d5 a5a4 d5d6 g7g6 d6d7 g6g5 d7d8 g5g4 d8d9";
            vec![history.game().parse_move(line.split(' ').nth(history.len()).unwrap()).unwrap()]
        })
    });
    village.say("mod", "/settings game:jungle");
    village
}

fn see_it_out(village: &mut Village) -> String {
    let mut said = String::new();
    while village.table().is_running() {
        said = village.wait(5);
    }
    said
}

fn stats(village: &Village, name: &str) -> OnlookerStats {
    let (issued, found) = village.read(|db| db.seed_audit());
    assert_eq!(issued, found);
    let person = person(name).id;
    village.read(move |db| db.onlooker_stats(GATE.server, person))
}

#[test]
fn watch_leads_to_other_peoples_game_while_it_is_lively() {
    let mut village = Village::with_game("");
    assert_says!(watch(&mut village, "chen", "Watch"), "ann v bo", &village.board().id.to_string());
    assert!(village.platform().threads.is_empty());
    village.wait(180);
    assert_says!(watch(&mut village, "chen", "Watch"), "They play at the same strength");
    assert!(village.table().is_running() && village.platform().threads.len() == 1);
}

#[test]
fn watch_prefers_two_people_to_one_and_a_villager() {
    let mut village = Village::with_game("");
    village.place.channel = ChannelId(200);
    village.say("dai", "/computer first:me");
    assert_says!(watch(&mut village, "chen", "Watch"), "ann v bo");
}

#[test]
fn two_villagers_play_each_game_at_a_pace_that_can_be_read() {
    for (game, label) in
        [(Game::BaiFang, "Watch"), (Game::Dalian, "Dalian"), (Game::Beasts, "Beast Battle")]
    {
        let mut village = Village::new();
        watch(&mut village, "ann", label);
        let table = village.table();
        assert!(
            table.is_exhibition()
                && table.seats.first != table.seats.second
                && table.game() == game
        );
        let turns = [14, 1, 3, 1, 4].map(|seconds| {
            village.wait(seconds);
            village.table().turns_played()
        });
        assert_eq!(turns, [0, 1, 1, 2, 3]);
        village.restart(1);
        village.wait(5);
        assert_eq!(village.table().turns_played(), 4);
        assert!(
            !presses(&village.board().message).iter().any(|it| matches!(it, Press::Tap { .. }))
        );
    }
}

#[test]
fn the_crowd_talks_and_the_game_counts_for_nobody() {
    let mut village = scripted();
    watch(&mut village, "ann", "Watch");
    village.say("ann", "/move move:c3d3");
    see_it_out(&mut village);
    let table = village.table();
    let remarks = village.read(move |db| db.readable_remarks(&table));
    assert!(remarks.iter().filter(|remark| remark.after < 13).count() >= 2);
    assert_eq!(stats(&village, "ann"), OnlookerStats::default());
    village.press("bo", "Watch another");
    assert!(village.table().is_running());
}

#[test]
fn the_village_matches_ten_seeds_of_a_person_a_day() {
    let mut village = scripted();
    let bet = |village: &mut Village, bets: &[(&str, &str, u64)]| {
        watch(village, "mod", "Watch");
        let said = bets.iter().map(|(name, side, seeds)| {
            village.say(name, &format!("/predict side:{side} seeds:{seeds}"))
        });
        let receipts: Vec<_> = said.map(|it| it.lines().nth(1).unwrap().to_owned()).collect();
        let ending = see_it_out(village);
        let seeds = ending.lines().find(|line| line.contains('🍉')).unwrap().to_owned();
        (
            ["ann", "bo"].map(|name| stats(village, name).seeds),
            format!("{}\n{seeds}", receipts.join("\n")),
        )
    };
    let (purses, lone) = bet(&mut village, &[("ann", "first", 30)]);
    assert_eq!(purses, [Some(110), None]);
    let (purses, spent) = bet(&mut village, &[("ann", "first", 5), ("bo", "second", 14)]);
    assert_eq!(purses, [Some(114), Some(86)]);
    village.wait(DAY);
    assert_eq!(bet(&mut village, &[("ann", "second", 10)]).0, [Some(104), Some(86)]);
    assert_snapshot!(format!("{lone}\n\n{spent}"));
}

#[test]
fn people_get_the_table_at_once_and_the_bets_go_back() {
    let mut village = scripted();
    watch(&mut village, "chen", "Watch");
    village.press("chen", "🍉 10 on");
    village.wait(15);
    assert_says!(village.start_game(""), "The villagers stop", "refunded");
    assert_eq!(village.table().seat_of(person("ann").id), Some(Seat::First));
    village.wait(10);
    assert_eq!((village.table().moves_played(), stats(&village, "chen").seeds), (0, Some(100)));

    village.resign("ann");
    watch(&mut village, "chen", "Watch");
    assert_says!(village.press("chen", "🍉 10 on"), "The village matches 10");
    village.wait(15);
    village.wait(5);
    for name in ["chen", "dai"] {
        assert_refused(village.say(name, "/cancel"), GameRefusal::ExhibitionBacked);
    }
    see_it_out(&mut village);
    watch(&mut village, "chen", "Watch");
    village.say("dai", "/cancel");
    assert_ended(&village, None, Termination::Cancelled);
}

#[test]
fn it_waits_while_the_rate_limit_is_near_and_is_cut_short_after_ten_minutes() {
    let mut village = scripted();
    watch(&mut village, "ann", "Watch");
    village.platform().is_near_limit = true;
    let requests = village.requests();
    (0..20).for_each(|_| _ = village.wait(5));
    assert_eq!((village.table().moves_played(), village.requests()), (1, requests));
    village.platform().is_near_limit = false;
    village.wait(64);
    village.wait(5);
    assert_eq!(village.table().moves_played(), 2);
    village.platform().is_near_limit = true;
    village.wait(430);
    assert!(village.table().is_running());
    village.wait(1);
    assert_ended(&village, None, Termination::Cancelled);
}

#[test]
fn a_server_has_one_at_a_time() {
    let mut village = scripted();
    watch(&mut village, "ann", "Watch");
    village.place.channel = ChannelId(200);
    assert_says!(watch(&mut village, "bo", "Dalian"), "Animal Chess", "one game at a time");
    village.platform().hidden.push(GATE.channel);
    assert_refused(watch(&mut village, "bo", "Watch"), GameRefusal::ExhibitionRunning);
    assert_eq!(village.read(|db| db.running_count()), 1);
}
