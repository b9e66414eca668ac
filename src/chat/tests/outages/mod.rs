//! Time in which the bot could not hear a player is given back.

mod missed_messages;
mod system_clock;

use crate::chat::tests::games::checks::{assert_flag_falls, assert_lost, clocks};
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{offline, unavailable};
use crate::ids::ServerId;
use crate::place::ServerScope;
use crate::platform::Event;
use crate::record::Termination;

#[test]
fn nobody_loses_on_time_because_the_bot_was_away() {
    let mut village = Village::with_game("clock:30s");
    village.wait(29);
    assert_eq!(village.restart(3600), "");
    village.wait(29);
    village.hear(offline(ServerScope::All, 0));
    village.wait(100);
    assert_eq!(village.hear(Event::Online(ServerScope::All)), "");
    assert_eq!(village.wait(29), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn an_outage_is_given_back_and_the_time_before_it_is_not() {
    let (mut village, here) = (Village::with_game("clock:10+0"), ServerScope::One(GATE.server));
    village.wait(130);
    village.hear(offline(here.clone(), 30));
    village.wait(1000);
    village.hear(Event::Online(here.clone()));
    village.wait(20);
    village.play("c3");
    assert_eq!(clocks(&village), ["8:00", "10:00"]);

    // A move that is replayed before the outage has ended.
    village.wait(50);
    village.hear(offline(here.clone(), 40));
    village.play("b2");
    assert_eq!(clocks(&village), ["8:00", "9:50"]);
    village.hear(Event::Online(here.clone()));

    village.wait(479);
    village.hear(offline(here.clone(), 0));
    village.wait(5);
    village.hear(Event::Online(here));
    assert_eq!(village.wait(59), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn outages_that_overlap_are_both_given_back() {
    let (mut village, here) = (Village::with_game("clock:10+0"), ServerScope::One(GATE.server));
    let shard = ServerScope::group(|_| true);
    for event in [
        offline(shard.clone(), 0),
        offline(here.clone(), 0),
        Event::Online(shard),
        Event::Online(here),
    ] {
        village.wait(100);
        village.hear(event);
    }
    village.play("c3");
    assert_eq!(clocks(&village)[0], "8:20");
}

#[test]
fn another_servers_outage_stops_no_clock() {
    let mut village = Village::with_game("clock:10s");
    village.hear(offline(ServerScope::One(ServerId(2)), 0));
    village.wait(10);
    assert_lost(&village, "ann", Termination::Time);
}

#[test]
fn recovery_reaches_every_table() {
    let mut village = Village::new();
    for channel in 0..40 {
        village.place.channel.0 = 200 + channel;
        village.start_game("clock:30s");
    }
    village.restart(3600);
    assert_eq!(village.wait(29), "");
    village.wait(1);
    for channel in 0..40 {
        village.place.channel.0 = 200 + channel;
        assert_lost(&village, "ann", Termination::Time);
    }
}

#[test]
fn a_flag_does_not_fall_while_the_platform_takes_no_request() {
    let mut village = Village::with_game("clock:10s");
    village.platform().failure = unavailable();
    village.wait(100);
    village.platform().failure = None;
    let old = village.board().id;
    village.wait(100);
    assert!(village.board().id > old);
    assert_eq!(village.wait(9), "");
    assert_flag_falls(&mut village, "ann");
}

#[test]
fn a_nightly_restart_gives_back_only_the_time_that_it_took() {
    let mut village = Village::with_game("clock:3d");
    for _ in 0..2 {
        village.wait(86_400);
        village.restart(600);
    }
    village.wait(86_399);

    assert_flag_falls(&mut village, "ann");
}

#[test]
fn a_crash_during_an_outage_gives_back_both_and_other_servers_only_the_crash() {
    let mut village = Village::with_game("clock:10+0");
    (village.place.server, village.place.channel.0) = (ServerId(2), 200);
    village.start_game("clock:10+0");
    village.wait(100);
    village.hear(offline(ServerScope::group(|server| server == GATE.server), 0));
    village.wait(200);
    village.restart(1000);
    village.play("c3");
    assert_eq!(clocks(&village)[0], "5:00");
    village.place = GATE;
    village.play("c3");
    assert_eq!(clocks(&village)[0], "8:20");
}

#[test]
fn a_flag_that_cannot_be_checked_leaves_a_minute_and_not_the_whole_turn() {
    let mut village = Village::with_game("clock:1d");
    village.wait(86_399);
    village.platform().failure = unavailable();
    village.wait(1);
    village.platform().failure = None;
    village.wait(100);
    village.wait(59);

    assert_flag_falls(&mut village, "ann");
}
