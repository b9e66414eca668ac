//! Tournaments, through the chat.

mod arena;
mod season;
mod series;
mod small_field;

use insta::assert_snapshot;

use crate::app::Refusal;
use crate::chat::tests::harness::assert_refused;
use crate::chat::tests::harness::fake_platform::Shown;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::club::tournaments::{Score, Stage, Summons, Tournament, TournamentRefusal};
use crate::place::Permission;
use crate::platform::{Event, Failure};
use crate::rules::Seat;
use crate::table::TableRefusal;

fn started(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("ann", &format!("/tournament create {options}"));
    assert_refused(village.press("ann", "Start"), TournamentRefusal::TooFew(3));
    names.iter().for_each(|name| _ = village.press(name, "Join"));
    assert_refused(village.press("bo", "Start"), TournamentRefusal::NotTheOrganiser);
    village.press("ann", "Start");
    village
}

fn tournament(village: &Village) -> Tournament {
    village.read(|db| db.latest_tournament(GATE.channel)).unwrap()
}

fn name(event: &Tournament, entrant: usize) -> String {
    event.entrants[entrant].holder.participant().unwrap().name.clone()
}

/// In the order of the alphabet, since the draw is random.
fn names(event: &Tournament, entrants: impl IntoIterator<Item = usize>) -> Vec<String> {
    let mut names: Vec<_> = entrants.into_iter().map(|entrant| name(event, entrant)).collect();
    names.sort();
    names
}

fn winners(village: &Village) -> Vec<String> {
    let event = tournament(village);
    names(&event, event.winners())
}

/// Those who have been called to a game that has yet to start.
fn called(village: &Village) -> Vec<String> {
    let event = tournament(village);
    let games = event.pairings.iter().filter(|it| it.is_waiting() && it.summons == Summons::Made);
    names(&event, games.flat_map(|game| [game.players.first, game.players.second]))
}

/// The messages that `act` brings, for a snapshot. They are sorted, since each channel posts in its
/// own time, and have no ids of people or threads, which follow the draw.
fn news(village: &mut Village, act: impl FnOnce(&mut Village) -> String) -> String {
    let before = village.platform().last_id;
    act(village);
    let platform = village.platform();
    let new = platform.messages.iter().filter(|shown| shown.id.0 > before);
    let mut texts: Vec<_> = new.map(|shown| without_ids(&shown.message.text)).collect();
    texts.sort();
    texts.join("\n\n")
}

fn without_ids(text: &str) -> String {
    let mut kept = String::new();
    for c in text.chars() {
        if !(c.is_ascii_digit() && (kept.ends_with("<@") || kept.ends_with("<#"))) {
            kept.push(c);
        }
    }
    kept
}

/// Who rests follows the draw.
fn without_resting(village: &Village, text: &str) -> String {
    let event = tournament(village);
    let name = name(&event, event.resting()[0]);
    text.replace(&format!("☕ {name}"), "☕ [name]")
        .replace(&format!("round: {name}"), "round: [name]")
}

fn standings(village: &Village) -> String {
    village.seen_by("").into_iter().rfind(|it| it.message.file.is_some()).unwrap().message.text
}

/// Enters the thread of a game that waits, and returns its players in the order of their names.
/// Er's games come last.
fn next_game(village: &mut Village) -> Option<[String; 2]> {
    let event = tournament(village);
    let waiting = event.pairings.iter().filter(|game| game.is_waiting()).map(|game| {
        let mut names = Seat::ALL.map(|seat| name(&event, game.players[seat]));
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

/// Plays a game of Bai Fang that waits. The name that comes first wins.
fn play_next(village: &mut Village) -> [String; 2] {
    let players = enter(village);
    players.iter().for_each(|name| drop(village.press(name, "Ready")));
    village.play("c3 b2");
    village.resign(&players[1]);
    players
}

#[test]
fn a_sign_up_is_opened_joined_and_started() {
    let mut village = Village::new();
    assert_snapshot!("opened", news(&mut village, |it| it.say("ann", "/tournament create")));
    assert_snapshot!("joined", village.press("ann", "Join"));
    ["bo", "chen"].iter().for_each(|name| drop(village.press(name, "Join")));
    let said = news(&mut village, |it| it.press("ann", "Start"));
    assert_snapshot!("started", without_resting(&village, &said));
    assert_snapshot!("being_played", without_resting(&village, &without_ids(&standings(&village))));
}

#[test]
fn a_round_robin_goes_on_through_a_restart_and_a_no_show() {
    let mut village = started("game:jungle", &["ann", "bo", "chen", "dai", "er"]);
    while let Some(players) = next_game(&mut village) {
        assert_refused(village.press("mod", "Ready"), TournamentRefusal::NotYourGame);
        village.press(&players[0], "Ready");
        if players[1] == "er" {
            // Once Er is out, Ready wins at once.
            if tournament(&village).entrants.iter().all(|it| !it.withdrawn) {
                village.wait(600);
            }
            let mut texts = village.seen_by("").into_iter().map(|it| it.message.text);
            let forfeit = texts.rfind(|it| it.contains("forfeit")).unwrap().replacen(
                &players[0],
                "[winner]",
                1,
            );
            assert_snapshot!("forfeit", forfeit);
        } else {
            village.restart(3600);
            village.press(&players[1], "Ready");
            assert!(village.table().is_running());
            assert_refused(village.say(&players[0], "/cancel"), TableRefusal::TournamentCancel);
            village.resign(&players[1]);
        }
    }
    assert_eq!(winners(&village), ["ann"]);
    village.place = GATE;
    assert_snapshot!("won", village.last("").text);
    let pictures: Vec<_> =
        village.seen_by("").into_iter().filter_map(|shown| shown.message.file).collect();
    assert_eq!(pictures.len(), 1);
    assert_snapshot!("standings", pictures[0].alt.as_ref().unwrap());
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
    village.say(&last[0], "/tournament leave");
    village.press(&last[0], "Yes");
    assert_eq!(winners(&village), [last[1].as_str()]);
}

#[test]
fn cancelling_a_tournament_calls_off_its_games() {
    let mut village = started("rated:true", &["ann", "bo", "chen"]);
    assert_refused(village.say("bo", "/tournament create"), TournamentRefusal::AlreadyRunning);
    next_game(&mut village).unwrap().iter().for_each(|name| drop(village.press(name, "Ready")));
    village.say("ann", "/tournament cancel");
    village.press("ann", "Yes");
    assert_eq!(tournament(&village).stage, Stage::Cancelled);
    assert_eq!(village.table().ending.unwrap().verdict, None);
    let is_answer = |it: &Shown| it.message.file.is_none() && it.message.rows.is_empty();
    let answer = village.seen_by("").into_iter().rfind(is_answer).unwrap();
    assert!(answer.message.text.ends_with("**ann** cancelled the tournament."));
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
    assert!(tournament(&village).pairings[1].is_stuck());
    assert_snapshot!("no_thread", without_resting(&village, &standings(&village)));
    village.platform().refuses_threads = false;
    village.say("bo", "/tournament show");
    let second = tournament(&village).pairings.remove(1);
    assert_eq!((second.round, second.summons), (1, Summons::Made));
}

#[test]
fn a_game_in_which_one_side_never_moved_is_a_forfeit() {
    let mut village = started("format:knockout clock:1m rated:true", &["ann", "bo", "chen"]);
    next_game(&mut village).unwrap().iter().for_each(|name| drop(village.press(name, "Ready")));
    village.play("c3");
    village.wait(60);
    let (table, player) = (village.table().id, village.table().people().next().unwrap());
    assert_eq!(village.read(move |db| db.rating_change(table, player)), None);
    let text = village.board().message.text;
    assert_snapshot!("unplayed", text.lines().nth_back(1).unwrap());
    assert_eq!(tournament(&village).pairings[0].result, Some(Score::Walkover(Seat::First)));
}

#[test]
fn ready_names_the_permission_that_the_player_or_the_bot_lacks() {
    let mut village = started("format:knockout", &["ann", "bo", "chen"]);
    let players = next_game(&mut village).unwrap();
    assert_refused(village.press("mute", "Ready"), Refusal::NeedsWriteInThread);
    village.missing = vec![Permission::AttachFiles];
    village.press(&players[0], "Ready");
    assert_snapshot!("ready_without_permission", village.last("").text);
    let ready = tournament(&village).pairings[0].ready;
    assert!(ready.first || ready.second);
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

#[test]
fn a_call_that_has_lapsed_loses_its_button() {
    let mut village = started("format:round-robin", &["ann", "bo", "chen"]);
    let [player, _] = enter(&mut village);
    let has_button = |village: &Village| {
        village.seen_by(&player).iter().any(|it| it.message.buttons().any(|it| it.label == "Ready"))
    };
    village.press(&player, "Ready");
    assert!(has_button(&village));
    village.wait(3600);
    assert!(!has_button(&village));
}
