//! Tournaments that start by themselves, once or again and again.
//!
//! A village begins at 08:00 UTC on Friday 15 January 2027.

use insta::assert_snapshot;
use jiff::civil::{date, time};

use super::{called, news, play_next, tournament};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, HOUR, assert_refused};
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{CalledOff, Stage, StartsError, TournamentRefusal};
use crate::ids::RoleId;
use crate::place::Role;
use crate::platform::{Event, Failure};

fn set_up(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("mod", "/settings time-zone:Europe/London");
    village.say("mod", &format!("/tournament create {options}"));
    join(&mut village, names);
    village
}

fn join(village: &mut Village, names: &[&str]) {
    village.place = GATE;
    names.iter().for_each(|name| _ = village.say(name, "/tournament join"));
}

fn next_start(village: &Village) -> String {
    let next = tournament(village);
    assert_eq!(next.stage, Stage::Joining);
    Zone::default().local(next.joining_until).strftime("%m-%d %H:%M UTC").to_string()
}

fn until_start(village: &Village) -> u64 {
    tournament(village).joining_until.since(village.now()).as_secs()
}

fn is_put_off(village: &Village) -> bool {
    let next = tournament(village);
    next.stage == Stage::Joining && next.schedule.unwrap().starts_at > next.joining_until
}

/// The last thing that someone was told in private.
fn answer_to(village: &Village, name: &str) -> String {
    village.seen_by(name).into_iter().rfind(|it| it.only_for.is_some()).unwrap().message.text
}

#[test]
fn sign_up_stays_open_and_those_who_joined_are_reminded_once() {
    let mut village = set_up("starts:3d ping:7", &["ann", "bo"]);
    village.say("bo", "/prefs pings:false");
    let requests = village.requests();
    village.restart(2 * DAY);
    village.wait(DAY - 901);
    assert_eq!(village.requests(), requests);

    assert_snapshot!("reminder", news(&mut village, |it| it.wait(1)));
    let reminder = village.last("");
    assert_eq!(reminder.pings, [person("ann").id]);
    assert_eq!(reminder.pinged_role, Some(Role::Id(RoleId(7))));
    village.press("chen", "Join");
    assert_eq!(village.restart(899), "");
    village.wait(1);
    assert_eq!(called(&village).len(), 2);
    assert!(village.last("").file.is_some(), "the standings come below the reminder");
}

#[test]
fn with_too_few_it_says_why_it_is_off_and_pings_nobody_unasked() {
    let mut village = set_up("starts:20:00", &[]);
    assert_eq!(village.wait(12 * HOUR - 60), "");
    join(&mut village, &["ann", "bo"]);
    assert_snapshot!("too_few", village.wait(60));
    assert_eq!(village.wait(30 * DAY), "");
}

#[test]
fn a_role_is_pinged_at_once_where_there_is_no_set_time() {
    let mut village = Village::new();
    village.say("mod", "/tournament create ping:everyone");
    let reminder = village.seen_by("").into_iter().find(|it| it.message.pinged_role.is_some());
    assert_snapshot!("open", reminder.unwrap().message.text);
}

#[test]
fn a_weekly_night_keeps_its_hour_through_restarts_and_into_summer_time() {
    let mut village = set_up("minutes:10 starts:2027-02-19 20:00 repeat:weekly", &[]);
    assert_snapshot!("weekly", [answer_to(&village, "mod"), village.last("").text].join("\n\n"));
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
                village.restart(until_start(&village) + 1800);
                assert!(is_put_off(&village));
                village.wait(300);
            }
        }
        play_next(&mut village);
        village.wait(600);
    }
    let trophies = village.read(|db| db.trophies(GATE.server, person("ann").id));
    assert_eq!(trophies.len(), 8);
    assert!(trophies.is_sorted_by(|a, b| a.won_at > b.won_at));
}

#[test]
fn a_changed_zone_moves_an_edition_that_nobody_has_joined() {
    for (zone, start) in
        [("Asia/Shanghai", "01-15 12:00 UTC"), ("Pacific/Auckland", "01-22 07:00 UTC")]
    {
        let mut village = set_up("starts:fri 20:00 repeat:weekly", &[]);
        village.say("mod", &format!("/settings time-zone:{zone}"));
        assert_eq!(next_start(&village), start);
        join(&mut village, &["ann", "bo", "chen"]);
        village.wait(until_start(&village));
        assert_eq!(tournament(&village).stage, Stage::Playing);
    }
}

#[test]
fn a_changed_zone_counts_from_the_next_edition_once_someone_has_joined() {
    let mut village = set_up("starts:周五 20：00 repeat:weekly", &["ann"]);
    village.say("mod", "/settings time-zone:Asia/Shanghai");
    assert_eq!(next_start(&village), "01-15 20:00 UTC");
    village.wait(12 * HOUR);
    assert_eq!(next_start(&village), "01-22 12:00 UTC");
}

#[test]
fn a_series_stops_when_nobody_joins_three_times_running() {
    let mut village = set_up("starts:8:00 repeat:daily", &[]);
    assert_snapshot!("daily", village.last("").text);
    let called_off_in_a_day = |village: &mut Village| {
        let id = tournament(village).id;
        village.wait(DAY);
        assert_eq!(tournament(village).stage, Stage::Joining, "the next edition opens");
        village.read(move |db| db.tournament(id)).unwrap().schedule.unwrap().called_off
    };
    (0..2).for_each(|_| assert_eq!(called_off_in_a_day(&mut village), Some(CalledOff::TooFew)));
    join(&mut village, &["ann"]);
    (0..3).for_each(|_| assert_eq!(called_off_in_a_day(&mut village), Some(CalledOff::TooFew)));
    assert_snapshot!("deserted", news(&mut village, |it| it.wait(DAY)));
    assert_eq!(village.wait(30 * DAY), "");
}

#[test]
fn a_start_missed_by_hours_is_called_off_and_the_series_goes_on() {
    let mut village = set_up("starts:fri 20:00 repeat:weekly", &["ann", "bo", "chen"]);
    assert_snapshot!("missed", news(&mut village, |it| it.restart(22 * DAY)));
    assert_eq!(next_start(&village), "02-12 20:00 UTC");
    assert!(village.platform().threads.is_empty());
}

#[test]
fn it_does_not_start_while_the_platform_is_down() {
    let mut village = set_up("starts:1h", &["ann", "bo", "chen"]);
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.wait(HOUR);
    village.platform().failure = None;
    assert_snapshot!("put_off", news(&mut village, |it| it.wait(299)));
    village.wait(1);
    assert_eq!(tournament(&village).stage, Stage::Playing);
}

#[test]
fn the_next_edition_opens_and_starts_while_the_last_is_still_played() {
    let mut village = set_up("clock:3d starts:8:00 repeat:daily", &["ann", "bo", "chen"]);
    village.wait(DAY);
    village.wait(18 * HOUR);
    assert_eq!(next_start(&village), "01-17 08:00 UTC");
    join(&mut village, &["dai", "er", "fu"]);
    village.wait(6 * HOUR);
    assert_eq!(called(&village).len(), 2);
    village.say("ann", "/tournament leave");
    village.press("ann", "Yes");
    assert_snapshot!("withdrawn", answer_to(&village, "ann"));
    assert_eq!(village.read(|db| db.live_tournaments(GATE.channel)).len(), 2);
    village.hear(Event::ChannelGone(GATE.channel));
    assert_eq!(village.read(|db| db.live_tournaments(GATE.channel)), []);
}

#[test]
fn a_moderator_can_stop_a_series_and_so_does_closing_its_channel_to_games() {
    let mut village = set_up("starts:1h repeat:daily", &[]);
    assert_refused(village.say("ann", "/tournament cancel"), TournamentRefusal::NotTheOrganiser);
    village.say("mod", "/tournament cancel");
    assert_snapshot!("cancelled", village.press("mod", "The whole series"));
    assert_eq!(village.wait(3 * DAY), "");

    village.say("mod", "/tournament create starts:1h repeat:daily");
    village.say("mod", "/settings allow:200");
    assert_snapshot!("not_allowed", news(&mut village, |it| it.wait(HOUR)));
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
fn its_options_are_checked() {
    let mut village = Village::new();
    let past = Zone::default().when(date(2027, 1, 8), time(20, 0, 0, 0));
    for (name, options, refusal) in [
        ("ann", "starts:3d repeat:weekly", TournamentRefusal::ForModerators),
        ("ann", "ping:7", TournamentRefusal::ForModerators),
        ("mod", "ping:13", TournamentRefusal::RoleCannotBePinged),
        ("mod", "repeat:weekly", TournamentRefusal::RepeatNeedsStart),
        ("ann", "starts:soon", TournamentRefusal::Starts(StartsError::Unreadable)),
        ("ann", "starts:90d", TournamentRefusal::Starts(StartsError::OutOfRange)),
        ("ann", "starts:2027-01-08 20:00", TournamentRefusal::Starts(StartsError::Past(past))),
    ] {
        assert_refused(village.say(name, &format!("/tournament create {options}")), refusal);
    }
    village.say("ann", "/tournament create starts:20:00");
    assert_snapshot!("no_zone", answer_to(&village, "ann"));
}

#[test]
fn only_a_moderator_holds_the_channel_for_more_than_a_week() {
    let mut village = Village::new();
    assert_refused(
        village.say("ann", "/tournament create starts:8d"),
        TournamentRefusal::StartTooFar,
    );
    village.say("mod", "/tournament create starts:8d");
    assert_eq!(until_start(&village), 8 * DAY);
    village.say("mod", "/tournament cancel");
    village.press("mod", "Yes");
    village.say("ann", "/tournament create starts:7d");
    assert_eq!(until_start(&village), 7 * DAY);
}

#[test]
fn an_early_start_says_which_edition_it_replaces() {
    let mut village = set_up("format:arena starts:3d repeat:weekly", &["ann", "bo"]);
    village.say("mod", "/tournament start");
    assert_snapshot!("early", answer_to(&village, "mod"));
}
