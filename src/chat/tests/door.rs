//! `/play`, the welcome, and the answer to a mention.

use insta::assert_snapshot;

use crate::app::Refusal;
use crate::app::games::GameRefusal;
use crate::chat::press::Press;
use crate::chat::tests::games::checks::{challenges, moves, presses};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, assert_refused, assert_says};
use crate::club::tournaments::{Format, Repeat};
use crate::computer::Level;
use crate::place::Needs;
use crate::platform::{ButtonStyle, Event, Failure};
use crate::rules::Game;
use crate::words::Language;

fn arrive(village: &mut Village) -> String {
    let (server, channel, language) = (GATE.server, GATE.channel, village.language);
    village.hear(Event::Arrived { server, channel, language })
}

fn mention(village: &mut Village, name: &str, text: &str) -> String {
    let message = village.said(name, &format!("@Cunkou {text}"), None);
    village.hear(Event::typed(GATE.server, message, village.language))
}

/// The person's newest message, with its buttons row by row.
fn screen(village: &Village, name: &str) -> String {
    let message = village.last(name);
    let row = |row: &crate::platform::Row| {
        row.buttons().iter().map(|it| format!("[{}]", it.label)).collect::<String>()
    };
    let picture = message.file.iter().filter_map(|file| file.alt.clone());
    [message.text.clone()]
        .into_iter()
        .chain(picture)
        .chain(message.rows.iter().map(row))
        .collect::<Vec<_>>()
        .join("\n")
}

fn press_green(village: &mut Village, name: &str) {
    let shown = village.seen_by(name).pop().unwrap();
    let green = shown.message.buttons().find(|it| it.style == ButtonStyle::Success).unwrap();
    village.press_id(name, &shown, &green.id);
}

fn games_of(village: &Village, name: &str) -> usize {
    let person = person(name).id;
    village.read(move |db| db.running_with(GATE.server, person)).len()
}

#[test]
fn every_screen_on_the_way_to_a_game_in_each_language() {
    let screens = Language::ALL.map(|language| {
        let mut village = Village::new();
        village.language = language;
        arrive(&mut village);
        let (welcome, mut seen) = (village.seen_by("mod").remove(0), vec![screen(&village, "mod")]);
        for id in [
            "run:play",
            "villager::false",
            "villager:jungle:true",
            "friend:dalian",
            "puzzles",
            "call-me:true",
            "set-up",
        ] {
            village.press_id("mod", &welcome, id);
            seen.push(screen(&village, "mod"));
        }
        seen.join("\n\n")
    });
    assert_snapshot!(screens.join("\n\n----\n\n"));
}

#[test]
fn a_newcomer_is_in_a_game_within_three_taps_whoever_else_is_there() {
    let others: [fn(&mut Village); 4] = [
        |_| {},
        |village| _ = village.start_game(""),
        |village| _ = village.press("ann", "Watch"),
        |village| _ = village.say("ann", "/challenge"),
    ];
    for others in others {
        let mut village = Village::new();
        arrive(&mut village);
        others(&mut village);
        village.press("chen", "Play a villager");
        press_green(&mut village, "chen");
        press_green(&mut village, "chen");
        assert_eq!(games_of(&village, "chen"), 1);
        // The buttons are gone, so a second tap starts no second game.
        assert!(village.seen_by("chen").iter().all(|shown| shown.only_for.is_none()));
    }
}

#[test]
fn the_welcome_is_posted_once_and_never_in_a_server_that_is_known() {
    let mut village = Village::new();
    assert_says!(arrive(&mut village), "Pull up a stool");
    village.restart(DAY);
    village.hear(Event::Removed(GATE.server));
    village.hear(Event::Joined(GATE.server));
    assert_eq!(arrive(&mut village), "");
    assert_eq!(arrive(&mut Village::with_game("")), "");
}

#[test]
fn a_welcome_outlasts_an_outage_and_a_refusal_is_not_tried_again() {
    let mut village = Village::new();
    village.platform().failure = Some(Failure::Unavailable("down".to_owned()));
    arrive(&mut village);
    village.platform().failure = None;
    assert_says!(village.restart(60), "Pull up a stool");

    let mut village = Village::new();
    village.platform().failure = Some(Failure::Forbidden);
    arrive(&mut village);
    village.restart(60);
    assert_eq!(village.requests(), 1);
}

#[test]
fn a_mention_that_is_no_move_gets_the_buttons_once_a_minute() {
    let mut village = Village::new();
    assert_says!(mention(&mut village, "chen", "how do I play?"), "Pull up a stool");
    assert!(presses(&village.last("chen")).contains(&Press::FindGame { game: None }));
    village.wait(59);
    assert_eq!(mention(&mut village, "dai", "hello"), "");
    village.wait(1);
    village.say("mod", "/settings language:zh-TW");
    assert_says!(mention(&mut village, "dai", ""), "拉張椅子");
}

#[test]
fn a_mention_that_means_something_at_the_table_gets_no_buttons() {
    let mut village = Village::with_game("");
    let mut said = mention(&mut village, "ann", "c3") + &mention(&mut village, "chen", "d4");
    said += &mention(&mut village, "bo", "draw");
    let remark = village.said("dai", "@Cunkou nice one", Some(village.board().id));
    said += &village.hear(Event::typed(GATE.server, remark, Language::English));
    assert!(!said.contains("stool") && said.contains("offers a draw"), "{said}");
    assert_eq!(moves(&village), "c3");
    assert_says!(mention(&mut village, "bo", "what now?"), "Pull up a stool");
}

#[test]
fn the_servers_game_comes_first_and_the_last_choice_is_marked() {
    let mut village = Village::new();
    village.say("mod", "/settings game:dalian");
    village.say("ann", "/computer game:leapers level:4");
    village.resign("ann");
    village.restart(1);
    village.say("ann", "/play");
    village.press("ann", "Play a villager");
    assert_eq!(
        presses(&village.last("ann"))[0],
        Press::ChooseVillager { game: Some(Game::Dalian), rated: false }
    );
    press_green(&mut village, "ann");
    press_green(&mut village, "ann");
    let is_same = |village: &Village| {
        let table = village.table();
        table.is_running()
            && (table.game(), table.computer_level()) == (Game::Leapers, Level::new(4))
    };
    assert!(is_same(&village));
    village.resign("ann");
    village.say("ann", "/play");
    village.press("ann", "Leaping Animals with Auntie Wang");
    assert!(is_same(&village));
}

#[test]
fn a_past_opponent_is_challenged_by_tapping_unless_they_would_rather_not() {
    let mut village = Village::with_game("");
    village.resign("bo");
    village.say("ann", "/play");
    village.press("ann", "Play a friend");
    village.press("ann", "Beast Battle");
    let offered = village.seen_by("ann").pop().unwrap();
    village.say("bo", "/prefs challenges:false");
    assert_refused(village.press_on("ann", &offered, "Challenge bo"), GameRefusal::OpponentUnknown);
    village.say("bo", "/prefs challenges:true");
    village.press_on("ann", &offered, "Challenge bo");
    let made = challenges(&village).remove(0);
    assert!(made.is_open_to(person("bo").id) && !made.is_open_to(person("chen").id));
    assert_eq!(made.terms.variant.game(), Game::Beasts);
}

#[test]
fn what_the_door_opens_is_seen_only_by_whoever_tapped() {
    let mut village = Village::with_game("");
    village.resign("bo");
    let public = village.seen_by("chen").len();
    for label in [
        "Learn",
        "Today's puzzle",
        "Puzzles",
        "Games now",
        "My past games",
        "My profile",
        "Leaderboard",
        "Preferences",
        "Help",
    ] {
        let door = village.say("ann", "/play");
        let answer = village.press("ann", label);
        assert!(
            answer.starts_with("(private)") && answer != door && !answer.contains("do not know"),
            "{label}: {answer}"
        );
    }
    assert_eq!(village.seen_by("chen").len(), public);
}

#[test]
fn a_manager_sets_up_the_daily_puzzle_and_a_game_night_by_tapping() {
    let mut village = Village::new();
    arrive(&mut village);
    assert_refused(village.press("ann", "Set up"), Refusal::Needs(Needs::Manager));
    village.say("ann", "/play");
    assert!(!presses(&village.last("ann")).contains(&Press::SetUp {}));

    for label in ["Set up", "Asia/Taipei", "Fridays", "Post the daily puzzle"] {
        village.press("mod", label);
    }
    let settings = village.read(|db| db.settings(GATE.server));
    assert_eq!(
        (settings.time_zone.name(), settings.daily.unwrap().channel),
        ("Asia/Taipei", GATE.channel)
    );
    let night = village.read(|db| db.live_tournaments(GATE.channel)).remove(0);
    let schedule = night.schedule.unwrap();
    assert_eq!((night.format, schedule.repeat), (Format::Arena, Some(Repeat::Weekly)));
    assert_eq!(schedule.local.strftime("%a %H:%M").to_string(), "Fri 20:00");
    let panel = village.seen_by("mod").into_iter().rfind(|it| it.only_for.is_some()).unwrap();
    assert!(presses(&panel.message).iter().all(|it| matches!(
        it,
        Press::SetZone { .. } | Press::ServerRules { .. } | Press::EvenTournament { .. }
    )));
    assert_snapshot!(panel.message.text);
}
