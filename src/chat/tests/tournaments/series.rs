//! Tournaments that start by themselves, once or again and again.
//!
//! A village begins at 08:00 UTC on Friday 15 January 2027.

use super::{play_next, tournament};
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::Stage;
use crate::ids::RoleId;
use crate::place::Role;
use crate::platform::{Event, Failure};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

fn set_up(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("mod", "/settings time-zone:Europe/London");
    assert_says!(village.say("mod", &format!("/tournament create {options}")), "Europe/London");
    join(&mut village, names);
    village
}

fn join(village: &mut Village, names: &[&str]) {
    village.place = GATE;
    names.iter().for_each(|name| assert_says!(village.say(name, "/tournament join"), "You are in"));
}

fn next_start(village: &Village) -> String {
    let next = tournament(village);
    assert_eq!(next.stage, Stage::Joining);
    Zone::default().local(next.joining_until).strftime("%m-%d %H:%M UTC").to_string()
}

fn until_start(village: &Village) -> u64 {
    tournament(village).joining_until.since(village.now()).as_secs()
}

#[test]
fn sign_up_stays_open_and_those_who_joined_are_reminded_once() {
    let mut village = set_up("starts:3d ping:7", &["ann", "bo"]);
    village.say("bo", "/prefs pings:false");
    let requests = village.requests();
    village.restart(2 * DAY);
    village.wait(DAY - 901);
    assert_eq!(village.requests(), requests);

    assert_says!(village.wait(1), "It starts <t:1800259200:R>", "<@&7>");
    let reminder = village.last("");
    assert_eq!(reminder.pings, [person("ann").id]);
    assert_eq!(reminder.pinged_role, Some(Role::Id(RoleId(7))));
    village.press("chen", "Join");
    assert_eq!(village.restart(899), "");
    assert_says!(village.wait(1), "round 1", "pressed Ready");
    assert_says!(village.last("").text, "Being played now");
}

#[test]
fn with_too_few_it_says_why_it_is_off_and_pings_nobody_unasked() {
    let mut village = set_up("starts:20:00", &[]);
    assert_eq!(village.wait(12 * HOUR - 60), "");
    join(&mut village, &["ann", "bo"]);
    assert_says!(village.wait(60), "it takes 3 players, and only 2 joined");
    assert_eq!(village.wait(30 * DAY), "");
}

#[test]
fn a_role_is_pinged_at_once_where_there_is_no_set_time() {
    let mut village = Village::new();
    assert_says!(village.say("mod", "/tournament create ping:everyone"), "is open.\n@everyone");
}

#[test]
fn a_weekly_night_keeps_its_hour_through_restarts_and_into_summer_time() {
    let mut village = set_up("minutes:10 starts:2027-02-19 20:00 repeat:weekly", &[]);
    assert_says!(village.last("").text, "Every Friday at 20:00");
    let winter = ["02-19", "02-26", "03-05", "03-12", "03-19", "03-26"].map(|day| (day, 20));
    for (week, (day, hour)) in winter.into_iter().chain([("04-02", 19), ("04-09", 19)]).enumerate()
    {
        assert_eq!(next_start(&village), format!("{day} {hour}:00 UTC"));
        join(&mut village, &["ann", "bo"]);
        village.restart(DAY);
        match week % 3 {
            0 => drop(village.wait(until_start(&village))),
            1 => drop(village.say("mod", "/tournament start")),
            _ => {
                assert_says!(village.restart(until_start(&village) + 1800), "I was offline");
                village.wait(300);
            }
        }
        play_next(&mut village);
        assert_says!(village.wait(600), "ann wins", "Every Friday at 20:00");
    }
    let trophies = village.read(|db| db.trophies(GATE.server, person("ann").id));
    assert_eq!(trophies.len(), 8);
    assert!(trophies.is_sorted_by(|a, b| a.won_at > b.won_at));
}

#[test]
fn a_changed_zone_counts_from_the_next_edition() {
    let mut village = set_up("starts:周五 20：00 repeat:weekly", &[]);
    village.say("mod", "/settings time-zone:Asia/Shanghai");
    assert_eq!(next_start(&village), "01-15 20:00 UTC");
    village.wait(12 * HOUR);
    assert_eq!(next_start(&village), "01-22 12:00 UTC");
}

#[test]
fn a_series_stops_when_nobody_joins_three_times_running() {
    let mut village = set_up("starts:8:00 repeat:daily", &[]);
    (0..2).for_each(|_| assert_says!(village.wait(DAY), "nobody joined", "Every day at 08:00"));
    join(&mut village, &["ann"]);
    (0..3).for_each(|_| assert_says!(village.wait(DAY), "It is off", "Every day at 08:00"));
    assert_says!(village.wait(DAY), "Nobody has joined 3 times running");
    assert_eq!(village.wait(30 * DAY), "");
}

#[test]
fn a_start_missed_by_hours_is_called_off_and_the_series_goes_on() {
    let mut village = set_up("starts:fri 20:00 repeat:weekly", &["ann", "bo", "chen"]);
    assert_says!(village.restart(22 * DAY), "too late to call everyone");
    assert_eq!(next_start(&village), "02-12 20:00 UTC");
    assert!(village.platform().threads.is_empty());
}

#[test]
fn it_does_not_start_while_the_platform_is_down() {
    let mut village = set_up("starts:1h", &["ann", "bo", "chen"]);
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.wait(HOUR);
    village.platform().failure = None;
    assert_says!(village.wait(299), "I was offline");
    assert_says!(village.wait(1), "round 1");
}

#[test]
fn the_next_edition_opens_and_starts_while_the_last_is_still_played() {
    let mut village = set_up("clock:3d starts:8:00 repeat:daily", &["ann", "bo", "chen"]);
    village.wait(DAY);
    assert_says!(village.wait(18 * HOUR), "Nobody has joined yet");
    join(&mut village, &["dai", "er", "fu"]);
    assert_says!(village.wait(6 * HOUR), "round 1");
    assert_says!(village.say("ann", "/tournament leave"), "You have withdrawn");
    assert_eq!(village.read(|db| db.live_tournaments(GATE.channel)).len(), 2);
    village.hear(Event::ChannelGone(GATE.channel));
    assert_eq!(village.read(|db| db.live_tournaments(GATE.channel)), []);
}

#[test]
fn a_moderator_can_stop_a_series_and_so_does_closing_its_channel_to_games() {
    let mut village = set_up("starts:1h repeat:daily", &[]);
    assert_says!(village.say("ann", "/tournament cancel"), "(private) Only the organiser");
    assert_says!(village.say("mod", "/tournament cancel"), "stopped its series");
    assert_eq!(village.wait(3 * DAY), "");

    village.say("mod", "/tournament create starts:1h repeat:daily");
    village.say("mod", "/settings allow:200");
    assert_says!(village.wait(HOUR), "Games may no longer start in this channel");
    assert!(!tournament(&village).is_live());
}

#[test]
fn a_removed_servers_series_is_erased() {
    let mut village = set_up("starts:1h repeat:daily", &["ann"]);
    village.platform().removed_from.insert(GATE.server);
    village.hear(Event::Removed(GATE.server));
    assert_eq!(village.wait(60 * DAY), "");
    assert_eq!(village.read(|db| db.latest_tournament(GATE.channel)), None);
}

#[test]
fn each_refusal_names_the_way_forward() {
    let mut village = Village::new();
    for (name, options, refusal) in [
        ("ann", "starts:3d repeat:weekly", "Only a moderator"),
        ("ann", "ping:7", "Only a moderator"),
        ("mod", "ping:13", "Allow anyone to mention"),
        ("mod", "repeat:weekly", "needs a time"),
        ("ann", "starts:soon", "`fri 20:00`"),
        ("ann", "starts:90d", "to 30 days"),
        ("ann", "starts:2027-01-08 20:00", "has passed"),
    ] {
        assert_says!(
            village.say(name, &format!("/tournament create {options}")),
            "(private)",
            refusal
        );
    }
    assert_says!(village.say("ann", "/tournament create starts:20:00"), "goes by UTC");
}

#[test]
fn only_a_moderator_holds_the_channel_for_more_than_a_week() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/tournament create starts:8d"), "(private) Only a moderator");
    assert_says!(village.say("mod", "/tournament create starts:8d"), "It starts");
    village.say("mod", "/tournament cancel");
    assert_says!(village.say("ann", "/tournament create starts:7d"), "It starts");
}

#[test]
fn an_early_start_says_which_edition_it_replaces() {
    let mut village = set_up("format:arena starts:3d repeat:weekly", &["ann", "bo"]);
    assert_says!(village.say("mod", "/tournament start"), "in place of the one on <t:1800259200");
}
