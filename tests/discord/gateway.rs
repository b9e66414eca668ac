//! Staying on the gateway: heartbeats, a login that is slow, and one that must change.

use std::time::Duration;

use crate::harness::{Table, Village};
use crate::stand_in::{Cut, SERVER};

const CLOCK_START: &str = "SELECT coalesce(running_since, 0) FROM tables WHERE id = 1";

/// A game whose clock runs, and when that clock started.
fn timed_game<'a>(village: &'a Village, clock: &str) -> (Table<'a>, i64) {
    let table = Table::open(village, village.channel(), "baifang", &format!(" clock:{clock}"));
    village.wait_until(CLOCK_START);
    (table, village.query(CLOCK_START))
}

#[test]
fn the_only_early_heartbeat_is_the_one_before_a_flag() {
    let village = Village::new();
    village.world().heartbeat_interval = Duration::from_secs(3600);
    let _bot = village.start();
    let (table, _) = timed_game(&village, "10s");
    village.post(table.channel, "the flag", |it| it.text.contains("ann ran out of time"));
    assert_eq!(village.world().heartbeats, 1);
}

#[test]
fn while_heartbeats_are_answered_a_login_is_waited_for_and_no_flag_falls() {
    let village = Village::new();
    let mut bot = village.start_with_metrics();
    let (mut table, _) = timed_game(&village, "10s");
    let mut world = village.world();
    world.heartbeat_interval = Duration::from_secs(1);
    world.hold_logins();
    world.cut_gateway(Cut::Invalidate);
    drop(world);
    bot.wait_for_log("waits for Discord to complete its login", 1);
    village.discord.wait("33 heartbeats", |world| (world.heartbeats >= 33).then_some(()));
    assert_eq!(bot.get("/healthz").0, 503);

    village.world().complete_logins();
    assert!(table.play("ann", "c3").text.contains("your turn"));
    let world = village.world();
    assert_eq!((world.logins_left, world.gateway_paths.len()), (998, 2));
}

#[test]
fn when_the_content_intent_is_withdrawn_the_game_goes_on_without_it() {
    let village = Village::new();
    let mut bot = village.start();
    let (mut table, began) = timed_game(&village, "1d");
    village.world().withdraw_content_intent();
    bot.wait_for_log("so the bot logs in without it", 1);
    bot.wait_for_log("Connected to Discord", 2);
    village.wait_until(&format!("SELECT ({CLOCK_START}) > {began}"));
    assert!(table.play("ann", "@cunkou c3").text.contains("mention"));
    assert_eq!(village.world().logins_left, 998);
}

#[test]
fn a_bot_that_outgrows_its_shards_takes_on_as_many_as_discord_advises() {
    let village = Village::new();
    let mut bot = village.start_with_metrics();
    let (mut table, began) = timed_game(&village, "1d");
    let mut world = village.world();
    world.servers.extend((1..=2500).map(|number| SERVER + (number << 22)));
    world.cut_gateway(Cut::Close(4011));
    drop(world);
    bot.wait_for_log("Connected to Discord (shards 0-2/3)", 1);
    village.wait_until(&format!("SELECT ({CLOCK_START}) > {began}"));
    table.play("ann", "c3");
    assert_eq!((bot.get("/healthz").0, village.world().logins_left), (200, 996));
}

#[test]
fn a_new_total_of_shards_leaves_no_old_outage_behind() {
    let village = Village::new();
    let mut bot = village.start();
    let (table, _) = timed_game(&village, "10s");
    village.world().lose_server(SERVER, true);
    // Discord's advice is still one shard.
    village.world().cut_gateway(Cut::Close(4011));
    bot.wait_for_log("Connected to Discord (shards 0-1/2)", 1);
    village.ring_after(Duration::from_secs(120));
    village.post(table.channel, "the flag", |it| it.text.contains("ann ran out of time"));
}
