//! Tournaments, through the chat.

mod arena;
mod season;
mod series;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::club::tournaments::{Score, Tournament};
use crate::place::Permission;
use crate::platform::{Event, Failure};
use crate::rules::Seat;

fn started(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("ann", &format!("/tournament create {options}"));
    assert_says!(village.press("ann", "Start"), "(private)", "at least 3");
    names.iter().for_each(|name| assert_says!(village.press(name, "Join"), "You are in"));
    assert_says!(village.press("bo", "Start"), "(private) Only the organiser");
    village.press("ann", "Start");
    village
}

fn tournament(village: &Village) -> Tournament {
    village.read(|db| db.latest_tournament(GATE.channel)).unwrap()
}

/// Enters the thread of a game that waits, and returns its players in the order of their names.
/// Er's games come last.
fn next_game(village: &mut Village) -> Option<[String; 2]> {
    let event = tournament(village);
    let name = |entrant: usize| event.entrants[entrant].holder.participant().unwrap().name.clone();
    let waiting = event.pairings.iter().filter(|game| game.is_waiting()).map(|game| {
        let mut names = Seat::ALL.map(|seat| name(game.players[seat]));
        names.sort();
        (names, game.thread.unwrap())
    });
    let (names, thread) = waiting.min_by_key(|(names, _)| names[1] == "er")?;
    village.enter_thread(thread);
    Some(names)
}

/// [`next_game`], where there must be one.
fn enter(village: &mut Village) -> [String; 2] {
    next_game(village).unwrap()
}

/// Plays a game of Bai Fang that waits. The name that comes first wins. Returns what was then said.
fn play_next(village: &mut Village) -> ([String; 2], String) {
    let players = enter(village);
    players.iter().for_each(|name| drop(village.press(name, "Ready")));
    village.play("c3 b2");
    let said = village.resign(&players[1]);
    (players, said)
}

#[test]
fn a_round_robin_goes_on_through_a_restart_and_a_no_show() {
    let mut village = started("game:jungle", &["ann", "bo", "chen", "dai", "er"]);
    let mut said = String::new();
    while let Some(players) = next_game(&mut village) {
        assert_says!(village.press("mod", "Ready"), "(private)", "someone else's game");
        village.press(&players[0], "Ready");
        if players[1] == "er" {
            said = village.wait(600);
            assert_says!(&said, "wins by forfeit: er did not come");
        } else {
            village.restart(3600);
            assert_says!(village.press(&players[1], "Ready"), "your turn");
            assert_says!(village.say(&players[0], "/cancel"), "(private) Only a moderator");
            said = village.resign(&players[1]);
        }
    }
    assert_says!(said, "ann wins the tournament!");
    village.place = GATE;
    let pictures: Vec<_> =
        village.seen_by("").into_iter().filter_map(|shown| shown.message.file).collect();
    assert_eq!(pictures.len(), 1);
    assert_says!(
        pictures[0].alt.as_ref().unwrap(),
        "1. ann 4; 2. bo 3; 3. chen 2; 4. dai 1; 5. er 0"
    );
}

#[test]
fn a_knockout_replays_a_cancelled_game_and_one_whose_thread_was_deleted() {
    let mut village = started("format:knockout clock:1m", &["ann", "bo", "chen"]);
    let first = next_game(&mut village).unwrap();
    village.hear(Event::ChannelGone(village.place.channel));
    assert_eq!(next_game(&mut village).unwrap(), first);
    first.iter().for_each(|name| drop(village.press(name, "Ready")));
    village.resign(&first[1]);

    let last = next_game(&mut village).unwrap();
    last.iter().for_each(|name| drop(village.press(name, "Ready")));
    village.say("mod", "/cancel");
    village.press("mod", "Yes");
    assert_eq!(next_game(&mut village).unwrap(), last);
    assert_says!(
        village.say(&last[0], "/tournament leave"),
        &format!("{} wins the tournament", last[1])
    );
}

#[test]
fn cancelling_a_tournament_calls_off_its_games() {
    let mut village = started("rated:true", &["ann", "bo", "chen"]);
    assert_says!(village.say("bo", "/tournament create"), "(private)", "already has a tournament");
    next_game(&mut village).unwrap().iter().for_each(|name| drop(village.press(name, "Ready")));
    assert_says!(
        village.say("ann", "/tournament cancel"),
        "ann cancelled the tournament",
        "No result"
    );
    assert_eq!(next_game(&mut village), None);
    let tournament = village.read(|db| db.tournament(crate::ids::TournamentId(1))).unwrap();
    let players = tournament.pairings[0].players;
    assert_eq!(tournament.half_points_against(players.first, players.second), None, "nobody lost");
}

#[test]
fn a_thread_that_is_refused_is_owned_up_to_and_can_be_tried_again() {
    let mut village = started("format:round-robin", &["ann", "bo", "chen"]);
    village.platform().refuses_threads = true;
    let players = next_game(&mut village).unwrap();
    players.iter().for_each(|name| drop(village.press(name, "Ready")));
    village.resign(&players[0]);
    village.place = GATE;
    assert_says!(village.last("mod").text, "could not open");
    village.platform().refuses_threads = false;
    assert_says!(village.say("bo", "/tournament show"), "round 2", "pressed Ready");
}

#[test]
fn a_game_in_which_one_side_never_moved_is_a_forfeit() {
    let mut village = started("format:knockout clock:1m rated:true", &["ann", "bo", "chen"]);
    next_game(&mut village).unwrap().iter().for_each(|name| drop(village.press(name, "Ready")));
    village.play("c3");
    assert_says!(village.wait(60), "counts for no rating");
    assert_eq!(tournament(&village).pairings[0].result, Some(Score::Walkover(Seat::First)));
}

#[test]
fn ready_names_the_permission_that_the_player_or_the_bot_lacks() {
    let mut village = started("format:knockout", &["ann", "bo", "chen"]);
    let players = next_game(&mut village).unwrap();
    assert_says!(village.press("mute", "Ready"), "(private)", "Send Messages in Threads");
    village.missing = vec![Permission::AttachFiles];
    assert_says!(village.press(&players[0], "Ready"), "You are ready, but", "Attach Files");
}

#[test]
fn nobody_forfeits_for_not_pressing_ready_while_the_platform_is_down() {
    let mut village = started("format:knockout", &["ann", "bo", "chen"]);
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    village.wait(600);
    village.platform().failure = None;
    village.wait(299);
    assert!(tournament(&village).pairings[0].is_waiting());
    village.wait(1);
    assert_eq!(tournament(&village).pairings[0].result, Some(Score::NeitherCame));
}

#[test]
fn a_draw_before_both_have_moved_scores_for_neither() {
    let mut village = started("format:round-robin", &["ann", "bo", "chen"]);
    let players = next_game(&mut village).unwrap();
    players.iter().for_each(|name| drop(village.press(name, "Ready")));
    players.iter().for_each(|name| drop(village.say(name, "/draw")));
    let results = tournament(&village).pairings.into_iter().filter_map(|game| game.result);
    assert_eq!(results.collect::<Vec<_>>(), [Score::NeitherCame]);
}

#[test]
fn a_tournament_that_the_bot_is_shut_out_of_ends_with_no_forfeit() {
    let mut village = started("format:knockout", &["ann", "bo", "chen"]);
    village.platform().failure = Some(Failure::Forbidden);
    (0..4).for_each(|_| drop(village.wait(600)));
    let ended = tournament(&village);
    assert!(!ended.is_live() && ended.pairings.iter().all(|it| it.result == Some(Score::Void)));
}
