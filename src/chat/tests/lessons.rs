//! Learning a game: its rules and its lesson.

use insta::assert_snapshot;

use crate::chat::press::Press;
use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::fake_platform::as_transcribed;
use crate::chat::tests::harness::village::{Village, person};
use crate::club::lessons;
use crate::computer::Level;
use crate::narrator::{self, Pick, Tap};
use crate::platform::Message;
use crate::rules::{Game, Move, Variant};
use crate::words::Language;

/// The private answer that gives these rules.
pub fn rules_of(variant: Variant) -> String {
    let page = Message::new(narrator::rules_page(Language::English, variant));
    format!("(private) {}", as_transcribed(&page))
}

/// The step that Chen is to try again, and the misses so far.
fn retry(village: &Village) -> (usize, usize) {
    let key = Press::parse(&village.last("chen").buttons().next().unwrap().id);
    let Some(Press::Retry { step, misses, .. }) = key else { panic!("{key:?}") };
    (step, misses)
}

#[test]
fn a_bare_learn_or_rules_offers_the_games() {
    for language in Language::ALL {
        for command in ["/learn", "/rules"] {
            let mut village = Village::new();
            village.language = language;
            for game in Game::ALL {
                village.say("ann", command);
                let offer = village.seen_by("ann").pop().unwrap();
                let (name, keys) = (narrator::game_name(language, game), &offer.message);
                assert_says!(keys.file.as_ref().unwrap().alt.as_ref().unwrap(), &name);
                let key = keys.buttons().find(|button| button.label == name).unwrap();
                assert_says!(village.press_id("ann", &offer, &key.id), &name);
                assert!(village.last("ann").file.unwrap().make().starts_with(b"\x89PNG"));
            }
            assert_eq!(village.seen_by("ann").len(), Game::ALL.len());
        }
    }
}

#[test]
fn a_bare_rules_explains_the_running_game_with_a_way_to_the_others() {
    let mut village = Village::with_game("game:jungle rules:stronger=dog");
    let variant = village.table().history().variant();
    assert_eq!(village.say("chen", "/rules"), rules_of(variant));
    village.press("chen", "Other games");
    assert_eq!(village.last("chen").file.unwrap().name, "choices.png");
    assert_eq!(village.press("chen", "Bai Fang"), rules_of(Variant::new(Game::BaiFang)));
    village.press("chen", "Other games");
    assert_eq!(village.press("chen", "Animal Chess"), rules_of(variant));
    assert_snapshot!("which_game", village.say("chen", "/learn"));
}

#[test]
fn a_diagram_follows_the_readers_language_and_the_house_rules() {
    let diagram = |village: &mut Village, language, game: Game| {
        village.language = language;
        village.say("chen", &format!("/rules game:{}", game.id()));
        village.last("chen").file.unwrap().make()
    };
    let mut village = Village::new();
    for game in Game::ALL {
        let [english, simplified, traditional] =
            Language::ALL.map(|language| diagram(&mut village, language, game));
        assert!(english != simplified && simplified != traditional, "{game:?}");
    }
    let mut changed = Village::with_game("game:jungle rules:stronger=dog");
    let [usual, changed] = [&mut village, &mut changed]
        .map(|village| diagram(village, Language::English, Game::Jungle));
    assert!(usual != changed);
}

#[test]
fn only_changed_house_rules_are_named_and_the_rest_are_one_tap_away() {
    let mut village = Village::new();
    let variant = Variant::parse(Game::Jungle, "stronger=dog").unwrap();
    let changed =
        format!("📜 {}\n", narrator::house_rules(Language::English, variant)).replace("**", "");
    assert_snapshot!(changed.trim_end(), @"📜 dog outranks wolf");
    assert_snapshot!("changed_rules", rules_of(variant));
    for command in ["/challenge", "/tournament create"] {
        assert!(!Village::new().say("ann", &format!("{command} game:jungle")).contains('📜'));
        let offer = village.say("ann", &format!("{command} game:jungle rules:stronger=dog"));
        assert!(offer.contains(&changed) && !offer.contains("tiger"), "{offer}");
        village.restart(1);
        let rules = village.press("bo", "Rules");
        assert_eq!(rules, rules_of(variant));
    }
    assert_says!(village.press("bo", "Accept"), &changed);
    let game_on = village.seen_by("chen").remove(0);
    assert_eq!(village.press_on("chen", &game_on, "Rules"), rules_of(variant));
}

#[test]
fn every_house_rule_fits_in_a_buttons_id() {
    for game in Game::ALL {
        let variant = crate::rules::samples::all_changed(game);
        let id = Press::Rules { variant }.to_string();
        assert!(id.len() <= 100, "{id}");
        assert_eq!(Press::parse(&id), Some(Press::Rules { variant }));
    }
    for id in ["rules:", "rules:jungle,000000", "rules:jungle,lift", "rules:jungle,20000"] {
        assert_eq!(Press::parse(id), None);
    }
}

#[test]
fn bai_fang_begins_with_the_options_that_its_keys_leave_no_room_for() {
    let has_options = |options: &str| {
        let game_on = Village::with_game(options).seen_by("ann").remove(0);
        game_on.message.buttons().any(|button| button.label == "☰ Options")
    };
    assert!(has_options("") && !has_options("thread:true"));
    for game in Game::ALL {
        assert_eq!(has_options(&format!("game:{}", game.id())), game == Game::BaiFang);
    }
    let mut village = Village::with_game("");
    village.press("ann", "Options");
    assert!(village.seen_by("ann").pop().unwrap().only_for.is_some());
}

#[test]
fn a_lesson_nudges_at_the_first_miss_and_tells_at_the_second() {
    let mut village = Village::new();
    let mv = |text| Game::Jungle.parse_move(text).unwrap();
    village.say("chen", "/learn game:jungle");
    let nudge = touch(&mut village, mv("g3g4"));
    assert!(!nudge.contains("a4"), "{nudge}");
    // Neither a restart nor a change of mind loses the count.
    village.restart(1);
    village.press("chen", "a3");
    village.press("chen", "Back");
    let told = touch(&mut village, mv("a3a2"));
    let praise = touch(&mut village, mv("a3a4"));
    assert_snapshot!([nudge, told, praise].join("\n\n"));
    village.press("chen", "Next");
    let step = &lessons::of(Game::Jungle)[1];
    let is_wrong = |&mv: &_| step.judge(mv).is_err();
    let wrong = step.position.view().legal_moves().into_iter().find(is_wrong).unwrap();
    assert!(!touch(&mut village, wrong).contains("d6"));
}

#[test]
fn taps_on_a_lessons_picture_count_misses_too() {
    let mut village = Village::new();
    village.say("chen", "/learn game:baifang");
    let mut misses_after_a_tap = || {
        let shown = village.seen_by("chen").pop().unwrap();
        let corner = shown.message.file.as_ref().unwrap().hotspots().remove(0);
        village.press_id("chen", &shown, &corner.press.unwrap());
        retry(&village).1
    };
    assert_eq!(misses_after_a_tap(), 1);
    assert_eq!(misses_after_a_tap(), 2);
}

#[test]
fn an_english_lesson_never_answers_in_chinese_alone() {
    for step in Game::ALL.into_iter().flat_map(lessons::of) {
        let language = Language::English;
        for text in
            [narrator::lessons::ask(language, step), narrator::lessons::praise(language, step)]
        {
            let is_english = |sentence: &str| sentence.chars().any(|c| c.is_ascii_alphabetic());
            assert!(text.split(". ").all(is_english), "{text}");
        }
    }
}

/// Presses the keys for a move, going through its piece where it must.
fn touch(village: &mut Village, mv: Move) -> String {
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
        village.press("chen", "Play Little Bean");
        let thread = village.platform().threads[0];
        village.enter_thread(thread);
        let table = village.table();
        assert_eq!((table.game(), table.computer_level()), (game, Some(Level::ALL[0])));
        assert!(table.seat_of(person("chen").id).is_some());
    }
}

#[test]
fn a_wrong_try_gets_its_reason_and_another_try() {
    let mut village = Village::new();
    village.say("chen", "/learn game:jungle");
    let step = &lessons::of(Game::Jungle)[0];
    let wrong = step.position.view().legal_moves().into_iter().find(|&mv| step.judge(mv).is_err());
    assert_says!(touch(&mut village, wrong.unwrap()), "❌");
    assert_eq!(retry(&village), (0, 1));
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
