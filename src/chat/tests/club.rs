//! Lessons, ratings, history, settings and privacy.

use super::assert_says;
use super::village::{GATE, Village};
use crate::chat::commands;
use crate::club::lessons;
use crate::narrator::{Pick, Tap};
use crate::place::ServerScope;
use crate::platform::{Command, Event, Localized, OptionKind};
use crate::record::Record;
use crate::rules::{Game, Move};

/// Presses the keys for a move, going through its piece where it must.
pub fn touch(village: &mut Village, mv: Move) -> String {
    let through = match mv {
        Move::Drop { animal, .. } => vec![Pick::Card(animal), Pick::Hand],
        _ => mv.origin().map(Pick::Square).into_iter().collect(),
    };
    let wanted: Vec<Tap> =
        [Tap::Move(mv)].into_iter().chain(through.into_iter().map(Tap::Pick)).collect();
    loop {
        let shown = village.seen_by("chen").pop().unwrap();
        let key = |tap: &Tap| {
            shown.message.buttons().find(|button| button.id.ends_with(&format!(":{tap}")))
        };
        let (tap, button) = wanted.iter().find_map(|tap| Some((tap, key(tap)?))).unwrap();
        let said = village.press_id("chen", &shown, &button.id);
        if matches!(tap, Tap::Move(_)) {
            return said;
        }
    }
}

#[test]
fn every_lesson_is_played_by_touch_without_disturbing_the_table() {
    for game in Game::ALL {
        let mut village = Village::with_game("");
        village.say("chen", &format!("/learn game:{}", game.id()));
        for step in lessons::of(game) {
            if village.last("chen").buttons().any(|button| button.label == "Next") {
                village.press("chen", "Next");
            }
            assert!(!touch(&mut village, step.solution().unwrap()).contains('❌'));
        }
        assert_eq!((village.seen_by("ann").len(), village.seen_by("chen").len()), (2, 3));
        assert_says!(
            village.press("chen", "Play Little Bean"),
            "chen v Little Bean",
            "Their table is in"
        );
    }
}

#[test]
fn a_wrong_try_gets_its_reason_and_another_try() {
    let mut village = Village::new();
    village.say("chen", "/learn game:jungle");
    let step = &lessons::of(Game::Jungle)[0];
    let wrong = step.position.view().legal_moves().into_iter().find(|&mv| step.judge(mv).is_err());
    assert_says!(touch(&mut village, wrong.unwrap()), "❌", "step 1 of");
}

#[test]
fn a_challenge_offers_the_lesson_only_to_newcomers() {
    let mut village = Village::new();
    let offers_lesson = |village: &mut Village, game| {
        village.say("ann", &format!("/challenge opponent:bo game:{game}"));
        village.last("bo").buttons().any(|button| button.label.contains("Learn"))
    };
    assert!(offers_lesson(&mut village, "jungle"));
    village.press("bo", "Accept");
    village.play_until(2);
    village.resign("bo");
    assert!(!offers_lesson(&mut village, "jungle") && offers_lesson(&mut village, "dalian"));
}

#[test]
fn a_rated_game_is_quiet_has_no_takebacks_and_changes_the_ratings() {
    let mut village = Village::with_game("rated:true");
    village.play("c3");
    assert_says!(village.say("ann", "/undo"), "(private) A rated game has no takebacks");
    assert_says!(village.say("chen", "/comment text:hm"), "sealed");
    village.play("b2");
    assert_says!(village.resign("bo"), "ann: 1500 → 1662? (+162, provisional)", "bo: 1500 → 1338?");
    village.start_game("");
    village.play("c3 b2");
    assert!(!village.resign("ann").contains('→'));
    assert_says!(
        village.say("chen", "/leaderboard"),
        "1. ann 1662? · 1 won, 0 drawn, 1 lost",
        "1. chen"
    );
    village.say("chen", "/profile player:ann");
    let card = village.last("chen").file.unwrap();
    assert!(
        card.alt.as_ref().unwrap().contains("Bai Fang: 1662?")
            && card.make().starts_with(b"\x89PNG")
    );
}

#[test]
fn history_pages_through_games() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/history"), "no finished games");
    for _ in 0..5 {
        village.start_game("");
        village.play("c3 b2");
        village.resign("bo");
    }
    assert_says!(village.say("chen", "/history player:bo"), "Lost · #5", "#2");
    assert_says!(village.press("chen", "Older"), "#1 Bai Fang");
    village.press("chen", "Replay #1");
    assert!(village.last("chen").file.unwrap().make().starts_with(b"GIF89a"));
}

#[test]
fn a_servers_settings_take_effect() {
    let mut village = Village::new();
    assert_says!(village.say("ann", "/settings game:jungle"), "(private)", "Manage Server");
    village.say("mod", "/settings game:jungle allow:5 threads:true predictions:false");
    assert_says!(village.say("ann", "/challenge"), "(private)", "played in <#5>");
    assert_says!(village.say("mod", "/settings disallow:5"), "no channel for games");
    village.say("mod", "/settings everywhere:true");
    assert_says!(village.start_game(""), "Animal Chess", "Their table is in");
    let thread = village.platform().threads[0];
    village.enter_thread(thread);
    assert_says!(village.say("chen", "/predict side:first"), "switched off");
}

#[test]
fn a_persons_preferences_take_effect() {
    let mut village = Village::with_game("");
    let usual = village.board().message.file.unwrap().make();
    village.say("ann", "/prefs pings:false text-board:true high-contrast:true challenges:false");
    let board = village.board().message;
    assert!(board.text.contains("```") && board.file.unwrap().make() != usual);
    assert_eq!(village.wait(60), "");
    assert_says!(
        village.say("chen", "/challenge opponent:ann"),
        "(private) ann has turned challenges off"
    );
}

#[test]
fn a_forgotten_person_leaves_no_name_and_their_opponents_games_stay_whole() {
    let mut village = Village::with_game("rated:true");
    village.play("c3 b2");
    village.resign("ann");
    village.say("chen", "/challenge opponent:ann first:me");
    village.press("ann", "Accept");
    village.say("bo", "/comment text:my words");
    village.say("bo", "/predict side:first");
    assert_says!(village.say("bo", "/forget-me"), "(private) This removes");
    village.press("bo", "Yes, forget me");
    let (record, _) = Record::parse(&village.export("ann", "id:1")).unwrap();
    assert_eq!((record.names.second.as_str(), record.moves.len()), ("Someone", 2));
    village.wait(3);
    let left =
        [village.export("ann", ""), village.board_words(), village.say("ann", "/leaderboard")]
            .concat();
    assert!(
        !left.contains("my words") && !left.contains("bo ") && left.contains("ann 1338?"),
        "{left}"
    );
}

#[test]
fn a_servers_data_goes_thirty_days_after_a_removal() {
    let has_data = |events: &[Event], days: u64| {
        let mut village = Village::with_game("");
        village.say("chen", "/predict side:first");
        events.iter().for_each(|event| drop(village.hear(event.clone())));
        village.platform().removed_from.insert(GATE.server);
        village.wait(days * 86_400);
        village
            .read(|db| Ok(db.has_server(GATE.server)? || db.latest_table(GATE.channel)?.is_some()))
    };
    let (removed, joined) = (Event::Removed(GATE.server), Event::Joined(GATE.server));
    let login = |connection: u8, servers| {
        let scope = ServerScope::group(move |server| (server == GATE.server) == (connection == 0));
        Event::Servers { scope, servers }
    };
    assert!(has_data(std::slice::from_ref(&removed), 29));
    assert!(!has_data(std::slice::from_ref(&removed), 30));
    assert!(has_data(&[removed, joined], 31));
    assert!(!has_data(&[login(0, vec![])], 30));
    assert!(has_data(&[login(0, vec![GATE.server]), login(1, vec![])], 31));
}

#[test]
fn every_command_and_option_is_described_in_three_languages_within_discords_sizes() {
    fn size(words: &Localized) -> usize {
        let lengths = [&words.english, &words.simplified, &words.traditional]
            .map(|text| text.chars().count());
        assert!(lengths.iter().all(|length| (1..=100).contains(length)), "{words:?}");
        lengths.into_iter().max().unwrap()
    }
    fn whole(command: &Command) -> usize {
        assert!(!command.about.simplified.is_ascii() && !command.about.traditional.is_ascii());
        assert!(command.options.is_sorted_by_key(|option| !option.required));
        let options = command.options.iter().map(|option| {
            let choices =
                if let OptionKind::Choice(choices) = &option.kind { &choices[..] } else { &[] };
            assert!(!option.about.simplified.is_ascii() && !option.about.traditional.is_ascii());
            option.name.len()
                + size(&option.about)
                + choices.iter().map(|(value, label)| value.len() + size(label)).sum::<usize>()
        });
        command.name.len()
            + size(&command.about)
            + options.chain(command.subcommands.iter().map(whole)).sum::<usize>()
    }
    assert!(commands().iter().all(|command| whole(command) <= 8000));
}

#[test]
fn a_deleted_channel_leaves_the_allowed_ones_unless_it_is_the_last() {
    let mut village = Village::new();
    village.say("mod", "/settings allow:5");
    village.say("mod", "/settings allow:6");
    [5, 6].into_iter().for_each(|id| {
        _ = village.hear(crate::platform::Event::ChannelGone(crate::ids::ChannelId(id)))
    });
    let said = village.say("mod", "/settings");
    assert!(!said.contains("<#5>") && said.contains("<#6>"), "{said}");
}
