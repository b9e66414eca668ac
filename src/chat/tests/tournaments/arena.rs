//! An arena, from its first pairing to its trophy.

use insta::assert_snapshot;

use super::{called, enter, names, news, play_next, tournament, without_ids};
use crate::app::games::GameRefusal;
use crate::chat::tests::harness::assert_refused;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::club::tournaments::{Format, Score, TournamentRefusal};
use crate::platform::Event;
use crate::rules::Game;

fn arena(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("ann", format!("/tournament create format:arena {options}").trim());
    names.iter().for_each(|name| _ = village.press(name, "Join"));
    village.press("ann", "Start");
    village
}

fn trophies(village: &Village, name: &str) -> Vec<(Format, Game)> {
    let id = person(name).id;
    let trophies = village.read(move |db| db.trophies(GATE.server, id));
    trophies.into_iter().map(|trophy| (trophy.format, trophy.game)).collect()
}

fn paused(village: &Village) -> Vec<String> {
    let event = tournament(village);
    names(&event, (0..event.entrants.len()).filter(|&it| event.entrants[it].withdrawn))
}

/// The words of the message that holds the standings, with its picture's.
fn overview(village: &mut Village) -> String {
    village.place = GATE;
    let mut messages = village.seen_by("").into_iter().map(|shown| shown.message);
    let message = messages.rfind(|message| message.file.is_some()).unwrap();
    format!("{:?} {:?}", message.text, message.file.unwrap().alt)
}

#[test]
fn people_come_and_go_in_one_thread_and_the_winner_gets_a_trophy() {
    let mut village = arena("minutes:30", &["ann", "bo"]);
    assert_snapshot!("being_played", without_ids(&village.last("").text));
    village.press("chen", "Join");
    assert_eq!(play_next(&mut village), ["ann", "bo"]);
    assert!(village.last("").pings.contains(&person("chen").id));
    assert_snapshot!("call", without_ids(&village.last("").text));

    assert_snapshot!("paused", news(&mut village, |it| it.press("chen", "Pause")));
    assert_eq!(play_next(&mut village), ["ann", "bo"]);
    village.restart(1000);
    enter(&mut village).iter().for_each(|name| drop(village.press(name, "Ready")));
    assert_snapshot!("ended", news(&mut village, |it| it.restart(800)));
    village.play("c3 b2");
    village.resign("ann");
    assert_eq!(tournament(&village).arena_standings()[1].half_points, 0);
    assert_eq!(village.platform().threads.len(), 1);

    assert_eq!(trophies(&village, "ann"), [(Format::Arena, Game::default())]);
    assert_eq!(trophies(&village, "bo"), []);
    village.say("ann", "/forget-me");
    let question = village.seen_by("ann").pop().unwrap();
    village.press_id("ann", &question, &question.message.buttons().next().unwrap().id);
    assert_eq!(trophies(&village, "ann"), []);
    assert!(!overview(&mut village).contains("ann"));
}

#[test]
fn someone_who_does_not_come_is_paused_until_they_join_again() {
    let mut village = arena("", &["ann", "bo"]);
    enter(&mut village);
    village.press("ann", "Ready");
    assert_snapshot!("forfeit", village.wait(120));
    assert_eq!(paused(&village), ["bo"]);
    assert_eq!(village.wait(600), "");
    assert_refused(village.say("ann", "/computer"), GameRefusal::ThreadReserved);
    village.press("bo", "Join");
    assert_eq!(called(&village), ["ann", "bo"]);

    ["ann", "bo"].iter().for_each(|name| drop(village.press(name, "Ready")));
    village.wait(300);
    assert!(matches!(tournament(&village).pairings[1].result, Some(Score::Walkover(_))));
    assert_eq!(paused(&village).len(), 1);
    assert_eq!(tournament(&village).pairings.len(), 2);
}

#[test]
fn pausing_neither_dodges_someone_who_is_ready_nor_calls_them_again_at_once() {
    let mut village = arena("", &["ann", "bo"]);
    enter(&mut village);
    let requests = village.requests();
    village.press("ann", "Ready");
    assert_eq!(village.requests(), requests, "the standings are not sent again");
    village.press("bo", "Pause");
    let event = tournament(&village);
    assert_eq!(names(&event, event.pairings[0].winner()), ["ann"]);
    village.press("bo", "Join");
    assert!(called(&village).is_empty());
    assert_eq!(village.wait(59), "");
    village.wait(1);
    assert_eq!(called(&village), ["ann", "bo"]);
    village.press("bo", "Pause");
    village.place = GATE;
    assert_snapshot!("waiting", village.last("").text);
}

#[test]
fn two_who_have_just_met_wait_a_minute_for_other_opponents() {
    let mut village = arena("", &["ann", "bo", "chen", "dai"]);
    let first = play_next(&mut village);
    assert_eq!(tournament(&village).pairings.len(), 2);
    village.wait(59);
    let second = play_next(&mut village);
    assert!(![&first, &second].contains(&&play_next(&mut village)));
    village.wait(60);
    assert_eq!(called(&village).len(), 4);
    assert_eq!(village.platform().threads.len(), 2);
}

#[test]
fn a_deleted_thread_is_not_used_again() {
    let mut village = arena("", &["ann", "bo"]);
    enter(&mut village).iter().for_each(|name| drop(village.press(name, "Ready")));
    let deleted = village.place.channel;
    village.hear(Event::ChannelGone(deleted));
    play_next(&mut village);
    assert_ne!(village.place.channel, deleted);
}

#[test]
fn an_arena_in_which_nobody_plays_has_no_winner() {
    let mut village = arena("minutes:10", &["ann", "bo"]);
    assert_snapshot!("neither_came", village.wait(120));
    assert_eq!(paused(&village), ["ann", "bo"]);
    assert_snapshot!("no_winner", village.wait(480));
    assert_refused(village.say("chen", "/tournament join"), TournamentRefusal::Ended);
}

#[test]
fn sixty_four_are_reminded_and_ranked_in_one_message_each() {
    let mut village = Village::new();
    village.say("mod", "/tournament create format:arena starts:1h ping:7");
    let names: Vec<_> = (10..74).map(|number| format!("villager{number} of the east")).collect();
    names.iter().for_each(|name| drop(village.press(name, "Join")));
    assert_refused(village.press("ann", "Join"), TournamentRefusal::Full(64));
    village.wait(2700);
    assert_eq!(village.last("").text.matches("<@").count(), 65);
    village.wait(900);
    (0..6).for_each(|_| drop(play_next(&mut village)));
    village.place = GATE;
    let card = village.last("");
    assert_eq!(card.text.matches("villager").count(), 64 - 8);
    assert_eq!(card.file.unwrap().alt.unwrap().matches("villager").count(), 8);
}

#[test]
fn its_options_are_checked_and_its_clock_is_quick() {
    let mut village = Village::new();
    let mut create = |options| village.say("ann", &format!("/tournament create {options}"));
    assert_refused(create("format:knockout minutes:30"), TournamentRefusal::MinutesNeedArena);
    assert_refused(create("format:arena clock:1d"), TournamentRefusal::ClockOutlastsArena);
    create("minutes:45");
    assert_eq!(tournament(&village).format, Format::Arena);
    assert_snapshot!("sign_up", village.last("").text);
    assert_eq!(tournament(&village).terms.control.to_string(), "5+3");
}
