//! A server's own rules, the even game, and what is said when a house rule surprises.

use insta::assert_snapshot;

use crate::app::games::GameRefusal;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{DAY, assert_refused, assert_says};
use crate::club::tournaments::TournamentRefusal;
use crate::record::Record;
use crate::rules::{Game, Variant};

fn bai_fang(rules: &str) -> Variant {
    Variant::parse(Game::BaiFang, rules).unwrap()
}

fn with_rules(options: &str) -> Village {
    let mut village = Village::new();
    village.say("mod", &format!("/settings {options}"));
    village
}

fn kept(village: &Village, game: Game) -> Variant {
    village.read(|db| db.settings(GATE.server)).variant(game)
}

fn played(village: &Village) -> Variant {
    village.table().history().variant()
}

fn sign_up(village: &mut Village) -> String {
    village.wait(5);
    village.seen_by("bo").remove(0).message.text
}

fn tournament_rules(village: &Village) -> Variant {
    village.read(|db| db.latest_tournament(GATE.channel)).unwrap().terms.variant
}

#[test]
fn every_way_to_start_a_game_uses_the_servers_rules() {
    for steps in [
        "/challenge opponent:bo rated:true|bo Accept",
        "/computer rated:true",
        "/village level:1",
        "/play|ann Play a villager|ann Bai Fang|ann Little Bean",
        "/play|ann Play a friend|ann Bai Fang|ann Ask the channel|bo Accept",
    ] {
        let (mut village, mut steps) = (with_rules("rules:五虎"), steps.split('|'));
        village.restart(1);
        village.say("ann", steps.next().unwrap());
        for (name, label) in steps.filter_map(|step| step.split_once(' ')) {
            village.press(name, label);
        }
        assert_eq!(played(&village), bai_fang("wuhu"));
    }
}

#[test]
fn given_rules_start_from_the_default_and_only_the_usual_ones_are_rated() {
    for (given, rules, is_ratable) in [
        ("default", "", true),
        ("even game", "opening=edge", true),
        ("wuhu even", "wuhu opening=edge", true),
        ("border=no", "border=no", false),
        ("wugun", "wugun", false),
    ] {
        let mut village = with_rules("rules:wuhu");
        if !is_ratable {
            for command in ["computer", "tournament create"] {
                let said = village.say("ann", &format!("/{command} rated:true rules:{given}"));
                assert_refused(said, GameRefusal::RatedRules);
            }
        }
        village.start_game(&format!("rated:{is_ratable} rules:{given}"));
        assert_eq!((played(&village), village.table().rated), (bai_fang(rules), is_ratable));
    }
}

#[test]
fn each_game_keeps_its_own_rules_and_a_slip_changes_nothing() {
    let mut village = with_rules("rules:wugun");
    let said = village.say("mod", "/settings rules-for:jungle rules:狗比狼大");
    assert_says!(said, "Default game: Bai Fang", "Bai Fang: Wugun", "Animal Chess: dog outranks");
    assert_says!(village.say("mod", "/settings threads:true rules:wuhu wugun"), "Choose one name");
    village.say("ann", "/settings rules:default");
    assert_eq!(kept(&village, Game::BaiFang), bai_fang("wugun"));
    assert_says!(village.typing("mod", "/settings rules-for:jungle rules:tig"), "tiger-leaps");
    let offered = village.typing("ann", "/challenge rules:");
    assert_says!(offered.lines().next().unwrap(), "Wugun 五棍 even game");
    assert_says!(village.say("ann", "/rules game:baifang"), "of five 五斜: 5", "Wugun");

    village.say("mod", "/settings rules:default");
    assert!(kept(&village, Game::BaiFang).is_default());
    village.start_game("game:jungle rated:true");
    assert_eq!(played(&village).to_string(), "stronger=dog");
}

#[test]
fn rules_are_set_by_tapping_a_name_and_answering_questions() {
    let mut village = Village::new();
    village.say("mod", "/settings");
    let taps = [
        "Our rules",
        "Even game",
        "Wuhu",
        "Answer questions",
        "Border lines do not count",
        "No more questions",
    ];
    assert_snapshot!(taps.map(|label| village.press("mod", label)).join("\n\n"));
    let chosen = bai_fang("wuhu opening=edge border=no");
    assert_eq!(kept(&village, Game::BaiFang), chosen);

    let panel = village.seen_by("mod").pop().unwrap();
    village.press_id("ann", &panel, "set-preset:baifang:default");
    assert_eq!(kept(&village, Game::BaiFang), chosen);
}

#[test]
fn the_example_of_typed_worths_keeps_every_other_answer() {
    let rules = "wudaofang opening=edge placing=nothing lift=earned";
    let mut village = with_rules(&format!("game:jungle rules-for:baifang rules:{rules}"));
    let panel = village.seen_by("mod").pop().unwrap();
    let said = village.press_id("mod", &panel, "ask-rule:baifang:worth");
    let example = said.split('`').nth(1).unwrap();
    village.say("mod", &example.replace("1-1-1-2-2", "2-1-1-3-3"));
    assert_eq!(kept(&village, Game::BaiFang), bai_fang(&format!("{rules} worth=2-1-1-3-3")));
}

#[test]
fn a_name_or_rule_of_another_game_is_answered_with_that_game() {
    let mut village = with_rules("game:jungle");
    for command in ["/settings rules:五虎", "/challenge rules:border=no", "/computer rules:even"]
    {
        assert_says!(village.say("mod", command), "house rule of Bai Fang", "`rules-for`");
    }
}

#[test]
fn every_question_of_every_game_can_be_answered() {
    for game in Game::ALL {
        let mut village = with_rules(&format!("rules-for:{}", game.id()));
        let panel = village.seen_by("mod").pop().unwrap();
        for rule in game.house_rules().iter().rev() {
            for &value in rule.choices {
                let id = format!("set-rule:{}:{}:{}", game.id(), rule.key(), value.value());
                village.press_id("mod", &panel, &id);
                assert!(kept(&village, game).has(value), "{id}");
            }
        }
        let words =
            if game.house_rules().is_empty() { "has no house rules" } else { "How we play" };
        assert_says!(panel.message.text, words);
    }
}

#[test]
fn a_series_that_was_made_even_stays_so_and_still_follows_the_server() {
    let mut village = Village::new();
    village.say("mod", "/tournament create starts:20:00 repeat:daily");
    village.press("mod", "Even game");
    village.say("mod", "/settings rules:wugun");
    village.restart(DAY);
    assert_eq!(tournament_rules(&village), bai_fang("wugun opening=edge"));
}

#[test]
fn a_series_given_no_rules_follows_the_servers_and_any_other_keeps_its_own() {
    for (options, expected) in [
        ("starts:20:00 repeat:daily", "wugun"),
        ("starts:20:00 repeat:daily rules:wuhu", "wuhu"),
        ("starts:20:00", "wuhu"),
    ] {
        let mut village = with_rules("rules:wuhu");
        village.say("mod", &format!("/tournament create {options}"));
        village.say("mod", "/settings rules:wugun");
        assert_says!(sign_up(&mut village).to_lowercase(), expected);
        village.wait(DAY);
        assert_eq!(tournament_rules(&village), bai_fang(expected));
    }
}

#[test]
fn a_match_is_offered_the_even_game_and_its_first_stone_goes_beside_a_corner() {
    let mut village = Village::new();
    assert!(!village.say("chen", "/challenge opponent:dai").contains("Even game"));
    let offered = village.say("ann", "/challenge opponent:bo games:3 first:me rated:true");
    assert_refused(village.press("bo", "Even game"), GameRefusal::NotTheChallenger);
    let said = [
        offered,
        village.press("ann", "Even game"),
        village.press("bo", "Accept"),
        village.say("ann", "c3"),
    ];
    assert_snapshot!(said.join("\n\n"));
    village.say("ann", "b1");
    village.say("bo", "c3");
    village.resign("bo");
    assert_eq!(
        Record::parse(&village.export("ann", "id:1")).unwrap().0.variant,
        bai_fang("opening=edge")
    );
}

#[test]
fn a_tournaments_sign_up_offers_its_organiser_the_even_game() {
    let mut village = with_rules("rules:wuhu");
    village.say("ann", "/tournament create rated:true");
    let offer =
        village.seen_by("ann").into_iter().find(|it| it.message.text.contains("well ahead"));
    let offer = offer.unwrap();
    assert_refused(
        village.press_id("bo", &offer, "even-tournament:1"),
        TournamentRefusal::NotTheOrganiser,
    );
    assert_says!(village.press_on("ann", &offer, "Even game"), "It is now the even game");
    assert_says!(sign_up(&mut village), "Wuhu 五虎", "even game: the first stone");
    assert!(!sign_up(&mut village).contains("well ahead"));
    assert_eq!(tournament_rules(&village), bai_fang("wuhu opening=edge"));
    assert!(!Village::new().say("ann", "/tournament create game:jungle").contains("Even game"));
}

#[test]
fn lessons_and_puzzles_keep_the_default_rules_and_say_so() {
    for command in ["/learn game:baifang", "/puzzle", "/puzzle goal:placing"] {
        assert!(!Village::new().say("ann", command).contains("default rules"));
        let said = with_rules("rules:wuhu").say("ann", command);
        assert_says!(said, "uses the default rules", "Wuhu");
    }
    assert!(!with_rules("rules:wuhu").say("ann", "/learn game:jungle").contains("default rules"));
}

#[test]
fn a_study_has_the_servers_rules_unless_it_is_of_a_record() {
    let mut village = with_rules("rules:wuhu");
    assert_says!(village.say("ann", "/study position:s1s1s/5/s4/SS3/S1S2 w step 1 b1c1 -"), "Wuhu");
    assert_says!(village.say("ann", "/study game:baifang"), "Wuhu");
    assert!(!village.say("ann", "/study record:c3 b2").contains("Wuhu"));
}

#[test]
fn a_record_spells_a_name_out() {
    let mut village = Village::with_game("rules:五棍");
    village.play("c3 b2");
    village.resign("bo");
    let rules = "worth=1-2-3-4-5 placing=nothing lift=earned protect=always blocked=blocked-loses";
    assert_says!(village.export("ann", "id:1"), rules);
}

#[test]
fn a_rule_that_surprises_is_explained_at_that_moment() {
    const SQUARE: &str = "s1s1s/5/s4/SS3/S1S2 w step 1";
    const PLACING: &str = "s1s1s/5/5/SS3/S4 w place 1";
    for (rules, position, moves, words) in [
        ("again=no", "s1s1s/5/s4/SS3/S1S2 w step 1 b1c1 -", "c1b1", "straight back scores nothing"),
        ("again=no", SQUARE, "c1b1", "made a square"),
        (
            "border=no",
            "SSSS1/5/s1s1s/1s3/5 w place 1",
            "e5",
            "a line, but here the border does not",
        ),
        ("wuhu", "SSsSs/SSsSS/SSSs1/ssSss/ssSss w place 1", "e3 xb4 xe4", "Only one lift for"),
        ("protect=always", "3ss/3ss/5/SS3/S1S2 w step 1", "c1b1", "but takes nothing: every"),
        ("wugun worth=3-1-1-1-1", "s2ss/3ss/5/SS3/S1S2 w step 1", "c1b1 xa5", "2 takes lapse"),
        ("placing=nothing", PLACING, "b1", "a shape gives nothing until stones step"),
        ("wuhu", PLACING, "b1", "no extra stone here, but counts on the full board"),
        (
            "wugun",
            "sssss/sSsSs/SsSsS/sSsSS/SsSS1 w place 1",
            "e1",
            "Shapes earn 10 lifts for 🍃 Leaves",
        ),
        ("ends-at=0", "s4/5/5/SS3/S1S2 w step 1", "c1b1 xa5", "bo has no stone left"),
        ("ends-at=0", "sS3/5/S4/5/5 w step 1", "a3a4", "bo has just 1"),
    ] {
        let mut village = Village::with_position(bai_fang(rules), position);
        assert_says!(village.play(moves), words);
    }
}

#[test]
fn a_take_that_is_typed_after_a_step_back_is_refused_with_the_rule() {
    let position = "s1s1s/5/s4/SS3/S1S2 w step 1 b1c1 -";
    let mut village = Village::with_position(bai_fang("again=no"), position);
    assert_says!(village.say("ann", "c1b1 xa5"), "stepping straight back scores nothing");
}
