//! The study board.

use insta::assert_snapshot;

use crate::app::advice::{AdviceRefusal, Reserved};
use crate::app::studies::StudyRefusal;
use crate::app::{Refusal, Work};
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{assert_refused, assert_says, words_for};
use crate::club::daily::Day;
use crate::crowd::CrowdRefusal;
use crate::ids::{ChannelId, TableId};
use crate::narrator;
use crate::place::Needs;
use crate::rules::GameState;
use crate::rules::samples::random_game;
use crate::rules::{Game, Seat};
use crate::words::Language;

/// Red's lion wins by `d7d8` and `d8d9`.
const LION_AT_THE_DOOR: &str = "7/7/3L3/7/7/7/c6/7/7 w";

/// With her second move Ann walks the elephant up to the rat.
fn lost_elephant() -> Village {
    let mut village = Village::with_game("game:jungle");
    village.play("a3a4 a7a6 a4a5");
    village.reply("chen", "mind the ||rat||");
    village.play("a6a5");
    village.resign("ann");
    village
}

fn labels(village: &Village, name: &str) -> Vec<String> {
    let last = village.last(name);
    last.buttons().filter(|button| button.enabled).map(|button| button.label.clone()).collect()
}

fn has_button(village: &Village, name: &str, label: &str) -> bool {
    labels(village, name).iter().any(|it| it.contains(label))
}

fn presses(village: &Village, name: &str) -> Vec<Press> {
    village.last(name).buttons().filter_map(|button| Press::parse(&button.id)).collect()
}

/// How many moves someone's study stands after, with `+` on a side line.
fn at(village: &Village, name: &str) -> String {
    let Press::StudyGo { from, .. } = presses(village, name)[0] else { panic!("no study") };
    from.to_string()
}

fn has_advice(village: &Village, name: &str) -> bool {
    presses(village, name).iter().any(|press| matches!(press, Press::StudyBest { .. }))
}

/// Taps the picture: one square, or a piece and where it goes.
fn touch(village: &mut Village, name: &str, mv: &str) -> String {
    let shown = village.seen_by(name).pop().unwrap();
    let spots = shown.message.file.as_ref().unwrap().hotspots();
    let spot = spots.iter().find(|spot| spot.label.starts_with(&mv[..2])).unwrap();
    let mut destinations = spot.destinations.iter().map(|it| &it.press);
    let id = destinations.find(|id| id.ends_with(mv)).or(spot.press.as_ref()).unwrap();
    village.press_id(name, &shown, id)
}

#[test]
fn a_finished_game_is_stepped_through_in_one_private_message() {
    let mut village = lost_elephant();
    let opened = village.press("ann", "Study");
    assert!(!has_button(&village, "ann", "◀️"));
    let messages = village.seen_by("ann").len();
    let steps = ["▶️", "⏭️", "◀️"].map(|step| village.press("ann", step));
    assert_snapshot!(format!("{opened}\n\n{}", steps.join("\n\n")));
    assert_says!(village.last("ann").file.unwrap().alt.unwrap(), "chen", "mind the █");
    assert_eq!(village.press("ann", "⏮️"), opened);
    assert_eq!(village.seen_by("ann").len(), messages);
}

#[test]
fn a_turning_point_says_why_and_offers_the_better_move() {
    let mut village = lost_elephant();
    village.say("ann", "/study");
    let said = village.press("ann", "⚠️ 3");
    assert_snapshot!("turning_point", said);
    assert_snapshot!("better_move", village.press("ann", "💡"));
    assert_eq!(village.press("ann", "Back to the game"), said);
}

#[test]
fn other_moves_are_tried_by_key_or_on_the_picture_and_go_on_after_a_restart() {
    let mut village = lost_elephant();
    village.say("chen", "/study id:1");
    village.press("chen", "🐭 g3");
    village.press("chen", "g4");
    assert_eq!(at(&village, "chen"), "1+");
    village.restart(60);
    assert_snapshot!("side_line", touch(&mut village, "chen", "g7g6"));
    assert_says!(touch(&mut village, "chen", "a3b4"), "❌");
    assert_eq!(at(&village, "chen"), "2+");
    village.press("chen", "◀️");
    assert_eq!(at(&village, "chen"), "1+");
    village.press("chen", "Back to the game");
    assert_eq!(at(&village, "chen"), "0");
    assert_eq!(village.table().moves_played(), 4);
}

#[test]
fn it_is_reached_from_the_history_and_the_review_which_stay() {
    let mut village = lost_elephant();
    village.say("ann", "/history");
    village.press("ann", "#1");
    let list = village.seen_by("ann").pop().unwrap();
    let opened = village.press("ann", "Study");
    assert_eq!(at(&village, "ann"), "0");
    assert_eq!(village.press_on("ann", &list, "Study"), opened);
    assert!(village.seen_by("ann").iter().any(|it| it.message.text == list.message.text));
    village.say("ann", "/review");
    assert!(village.press("chen", "Study move 3").starts_with("(private)"));
    assert_eq!(at(&village, "chen"), "2");
}

#[test]
fn a_position_says_when_its_result_is_forced() {
    let mut village = Village::new();
    let said = village.say("ann", &format!("/study position:{LION_AT_THE_DOOR}"));
    let steps = ["💡 d7d8", "💡", "💡 d8d9"].map(|step| village.press("ann", step));
    assert_snapshot!(format!("{said}\n\n{}", steps.join("\n\n")));

    assert!(!has_button(&village, "ann", "Play from here"));
    assert_eq!(village.press("ann", "Back to the position"), said);
}

#[test]
fn a_position_is_read_with_whatever_it_was_copied_with() {
    let mut village = Village::new();
    let plain = village.say("ann", &format!("/study position:{LION_AT_THE_DOOR}"));
    for text in [
        format!("[FEN \"{LION_AT_THE_DOOR}\"]"),
        format!("FEN: {LION_AT_THE_DOOR}"),
        format!("position fen {LION_AT_THE_DOOR}"),
        format!("`{LION_AT_THE_DOOR}`"),
        LION_AT_THE_DOOR.replace('/', " / "),
    ] {
        assert_eq!(village.say("ann", &format!("/study position:{text}")), plain);
    }
}

#[test]
fn a_draw_that_can_be_forced_is_not_called_an_even_game() {
    let mut village = Village::new();
    let moves = "a1a2 a9a8 a2a3 a8a9 a3a2 a9a8 a2a3 a8a9";
    village.say("ann", &format!("/study record:[FEN \"l5t/7/7/7/7/7/7/7/C6 w\"] {moves}"));
    assert_snapshot!(["⏭️", "💡 a3a2"].map(|step| village.press("ann", step)).join("\n\n"));
}

#[test]
fn a_pasted_record_is_studied_with_its_names_and_remarks() {
    let mut village = lost_elephant();
    let record = village.export("ann", "").replace('\n', " ");
    let played = ["Study", "⏭️", "◀️"].map(|label| village.press("dai", label).replace("#1 ", ""));
    village.place.server.0 += 1;
    village.place.channel = ChannelId(200);
    // It reads just as the game does where it was played, but for its number.
    assert_eq!(village.say("dai", &format!("/study record:{record}")), played[0]);
    assert_eq!(village.press("dai", "⏭️"), played[1]);
    assert_eq!(village.press("dai", "◀️"), played[2]);
    let shown = village.press("dai", "Show the channel");
    assert!(!shown.contains("ann") && !shown.contains("chen"), "{shown}");

    village.say("dai", "/study record:1. a3a4 a7a6 1-0");
    assert_snapshot!("bare_record", village.press("dai", "⏭️"));
}

#[test]
fn an_odd_record_opens_and_is_never_taken_for_damage() {
    let mut village = Village::new();
    let deal = *random_game(Game::Dalian, 0, 0).start();
    let hash = crate::record::deal_hash("a\tb", &deal);
    for record in [
        "[Game \"jungle\"] [Termination \"time\"] 1. a3a4".to_owned(),
        format!(
            "[Game \"dalian\"] [Position \"{deal}\"] [DealSalt \"a\tb\"] [DealHash \"{hash}\"] a1"
        ),
        LION_AT_THE_DOOR.to_owned(),
    ] {
        village.say("ann", &format!("/study record:{record}"));
        assert_eq!(at(&village, "ann"), "0");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let mut village = Village::new();
    let mut study = |options: &str| village.say("ann", &format!("/study {options}"));
    assert_refused(study("id:9"), Refusal::NoSuchGame(TableId(9)));
    assert_refused(study("id:1 game:jungle"), StudyRefusal::SeveralSubjects);
    assert_refused(study("position:5/5/5/5/5 w place 1 record:c3"), StudyRefusal::SeveralSubjects);
    let causes = [
        "position:hello",
        "game:baifang record:c3 c3",
        "record:a3a4 g7g6 a4a5 g6g4",
        "record:象进一 鼠进一 象进三",
        "record:[FEN \"7/7/7/1E5/7/7/c6/7/7 w\"]",
        "game:dalian record:b2 b3",
        &format!("record:{}", "1 ".repeat(2900)),
        "position:l5t/7/7/7/7/7/7/T5L w",
        "record:l5t/7/7/7/7/7/7/7/T5L",
        "record:https://example.org/study/a/b",
        "game:jungle rules:protect=yes",
    ]
    .map(|options| format!("> {options:.50}\n{}", study(options)));
    assert_snapshot!(causes.join("\n\n"));
}

#[test]
fn with_nothing_to_study_it_opens_the_start() {
    let mut village = Village::new();
    assert_snapshot!("start", village.say("mute", "/study"));
    village.press("mute", "Try a move");
    let tried = village.press("mute", "c3");
    assert_eq!(at(&village, "mute"), "1+");
    assert_says!(&tried, "c3");
    village.press("mute", "Try a move");
    assert_eq!(village.press("mute", "↩"), tried);
    assert_refused(village.press("mute", "Show the channel"), Refusal::Needs(Needs::Write));
    assert_refused(village.press("mute", "Play from here"), Refusal::Needs(Needs::Write));
}

#[test]
fn play_from_here_keeps_the_askers_side() {
    let mut village = lost_elephant();
    village.say("bo", "/study");
    village.press("bo", "⚠️ 3");
    village.press("bo", "Play from here");
    let table = village.table();
    assert_eq!(table.state.start().to_string(), "l5t/1d3c1/2p1w1e/r6/7/E6/2W1P1R/1C3D1/T5L w");
    assert!(table.seats[Seat::First].level().is_some() && table.moves_played() == 1);
}

#[test]
fn the_channel_is_shown_the_position_without_advice_and_can_study_it() {
    let mut village = lost_elephant();
    village.say("chen", "/study");
    village.press("chen", "⚠️ 3");
    let shown = village.press("chen", "Show the channel");
    assert_snapshot!("shown", shown);
    assert!(!shown.contains("(private)") && !shown.contains('💡'));
    assert!(village.press("dai", "Study").starts_with("(private)") && has_advice(&village, "dai"));

    village.press("chen", "⏮️");
    assert_snapshot!("start_shown", village.press("chen", "Show the channel"));

    village.say("mod", "/moderate bar onlooker:dai");
    assert_refused(village.press("dai", "Show the channel"), CrowdRefusal::Barred);
}

fn no_advice(why: Reserved) -> String {
    words_for(AdviceRefusal::Withheld(why))
}

#[test]
fn a_running_game_is_refused_and_its_players_get_no_advice_on_its_position() {
    let mut village = lost_elephant();
    village.say("ann", "/study");
    village.press("ann", "▶️");
    let before = village.seen_by("ann").pop().unwrap();
    village.start_game("game:jungle");
    village.play("a3a4 a7a6");
    assert_refused(village.say("chen", "/study"), StudyRefusal::GameRunning);

    let study = format!("/study position:{}", village.table().state.position());
    village.place.channel = ChannelId(101);
    assert_refused(village.say("chen", "/study id:2"), StudyRefusal::GameRunning);
    assert_says!(village.say("ann", &study), &no_advice(Reserved::OwnGame));
    assert!(!has_advice(&village, "ann"));
    village.say("chen", &study);
    assert!(has_advice(&village, "chen"));
    village.say("ann", &study.replace(" w", " b"));
    assert!(has_advice(&village, "ann"));

    // A study that was open before the game began steps onto it, and off it again.
    village.place = GATE;
    let said = village.press_on("ann", &before, "▶️");
    assert!(said.contains(&no_advice(Reserved::OwnGame)) && !said.contains("a4→a5"), "{said}");
    let stepped = village.seen_by("ann").into_iter().find(|it| it.id == before.id).unwrap();
    assert!(!village.press_on("ann", &stepped, "▶️").contains(&no_advice(Reserved::OwnGame)));

    village.resign("bo");
    village.say("ann", &study);
    assert!(has_advice(&village, "ann"));
}

#[test]
fn a_game_against_the_computer_that_stands_there_too_gets_no_hint_and_takes_every_move() {
    let handicap = "position:l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T6 w";
    let mut village = Village::new();
    village.say("ann", &format!("/computer game:jungle level:1 first:me clock:2m {handicap}"));
    village.place.channel = ChannelId(101);
    village.start_game(handicap);
    village.place = GATE;
    assert_refused(village.say("ann", "/hint"), AdviceRefusal::Withheld(Reserved::OwnGame));
    assert!(!village.table().aided);
    for moves in [2, 4] {
        village.play(&village.table().history().legal_moves()[0].to_string());
        assert_eq!(village.table().moves_played(), moves);
    }
    village.say("ann", "/hint");
    assert!(has_button(&village, "ann", "Play"));
}

#[test]
fn copying_a_game_move_for_move_earns_no_hint() {
    let mut village = Village::with_game("");
    village.place.channel = ChannelId(101);
    village.say("ann", "/computer level:1 first:me");
    village.play("c3");
    let copied: Vec<_> = village.table().state.moves().map(|mv| mv.to_string()).collect();
    village.place = GATE;
    village.play(&copied.join(" "));
    village.place.channel = ChannelId(101);
    assert_refused(village.say("ann", "/hint"), AdviceRefusal::Withheld(Reserved::OwnGame));
}

#[test]
fn whoever_votes_against_a_person_is_playing_too() {
    let mut village = Village::new();
    village.say("ann", "/village opponent:bo game:jungle");
    village.press("bo", "Accept");
    if !village.table().is_village_turn() {
        village.play("a3a4");
    }
    let (table, study) = (village.table(), "/study position:");
    let study = format!("{study}{}", table.state.position());
    village.say("chen", &table.history().legal_moves()[0].to_string());
    assert_says!(village.say("chen", &study), &no_advice(Reserved::OwnGame));
    village.say("dai", &study);
    assert!(has_advice(&village, "dai"));
}

#[test]
fn todays_puzzle_gets_no_advice_until_it_is_solved() {
    let mut village = Village::new();
    let now = village.now();
    let today: Day = village.read(move |db| db.today(GATE.server, now));
    let options =
        |day: Day| format!("game:{} position:{}", day.puzzle().game().id(), day.puzzle().position);
    assert_says!(
        village.say("ann", &format!("/study {}", options(today))),
        &no_advice(Reserved::Daily)
    );
    village.say("ann", &format!("/computer first:me {}", options(today)));
    assert_refused(village.say("ann", "/hint"), AdviceRefusal::Withheld(Reserved::Daily));
    village.say("ann", "/cancel");
    village.say("ann", &format!("/study {}", options(today.previous())));
    assert!(has_advice(&village, "ann"));
    village.solve_daily("ann");
    village.say("ann", &format!("/study {}", options(today)));
    assert!(has_advice(&village, "ann"));
}

#[test]
fn dalian_is_judged_from_the_cards_that_are_face_up() {
    let said = |ranks: &str| {
        let mut village = Village::new();
        let said = village.say("ann", &format!("/study position:{ranks} w - -"));
        (said, labels(&village, "ann"), village.press("ann", "Show the channel"))
    };
    let one = said("*E*c*w*T/*r*P*D*l/*W*t*e*C/dL*R*p");
    assert!(one.1.iter().any(|label| label.contains('💡')));
    assert_eq!(one, said("*p*R*C*e/*t*W*l*D/*P*r*T*w/dL*c*E"));
}

#[test]
fn dalians_first_flip_is_told_of_a_seat_since_it_has_no_side_yet() {
    let mut village = Village::new();
    village.say("ann", "/study game:dalian");
    village.press("ann", "Try a move");
    assert_says!(village.press("ann", "b2"), &narrator::seat_name(Language::English, Seat::First));
}

#[test]
fn dalian_is_played_on_with_the_face_down_cards_shuffled_again() {
    let mut village = Village::with_game("game:dalian");
    village.play("a1 d4");
    village.resign("bo");
    let old = *village.table().state.position();
    village.say("ann", "/study");
    village.press("ann", "⏭️");
    let said = village.press("ann", "Play from here");
    // The terms begin with the side to move, which follows the deal.
    let terms = said.lines().find(|line| line.contains('♟')).unwrap();
    assert_snapshot!(terms.rsplit(". ").next().unwrap(), @"The face-down cards have been shuffled again.");
    let table = village.table();
    village.press("ann", "Options");
    assert_says!(
        village.press("ann", "The deal"),
        &crate::record::deal_hash(table.salt.as_ref().unwrap(), table.state.start())
    );
    let new = *village.table().state.start();
    assert!(old.view().squares().all(|at| old.view().piece_at(at) == new.view().piece_at(at)));
    assert_ne!(old.to_string(), new.to_string());
    village.resign("ann");
    assert!(crate::record::Record::parse(&village.export("ann", "")).is_ok());
}

#[test]
fn every_remark_at_a_move_can_be_read_in_its_own_channel_and_none_elsewhere() {
    let mut village = Village::with_game("");
    village.play("c3");
    let remark = |number: usize| format!("remark{number} {}", "_*".repeat(number * 30));
    (0..8).for_each(|number| _ = village.reply(&format!("p{number}"), &remark(number)));
    village.resign("bo");
    village.say("ann", "/study");
    let mut said = village.press("ann", "▶️");
    (0..8).for_each(|_| said += &village.press("ann", "💬"));
    (0..8).for_each(|number| assert_says!(&said, &format!("remark{number}")));

    village.place.channel = ChannelId(101);
    village.say("ann", "/study id:1");
    assert!(!village.press("ann", "▶️").contains("remark"));
}

#[test]
fn a_study_is_put_away_by_newer_ones_by_age_and_by_being_forgotten() {
    let endings: [fn(&mut Village); 3] = [
        |village| (0..10).for_each(|_| _ = village.say("ann", "/study game:jungle")),
        |village| _ = village.wait(31 * 86_400),
        |village| {
            village.say("ann", "/forget-me");
            village.press("ann", "Yes");
        },
    ];
    for end in endings {
        let mut village = Village::new();
        village.say("ann", "/study record:c3 b2");
        let study = village.seen_by("ann").pop().unwrap();
        assert_refused(village.press_on("bo", &study, "▶️"), StudyRefusal::Gone);
        village.press_on("ann", &study, "▶️");
        assert_eq!(at(&village, "ann"), "1");
        end(&mut village);
        assert_refused(village.press_on("ann", &study, "▶️"), StudyRefusal::Gone);
    }
}

#[test]
fn a_step_does_not_wait_for_the_askers_replay() {
    let mut village = lost_elephant();
    village.say("ann", "/study");
    let _replay = village.hold_job("ann", Work::Archive);
    village.press("ann", "▶️");
    assert_eq!(at(&village, "ann"), "1");
    assert_refused(village.say("ann", "/replay"), Refusal::OneJobAtATime);
}

/// The command that opens a game's present position, under its house rules.
fn study_of(state: &GameState) -> String {
    let (variant, position) = (state.history().variant(), state.position());
    format!("/study game:{} rules:default {variant} position:{position}", variant.game().id())
}

/// The fake platform checks each message against Discord's limits.
#[test]
fn any_button_of_any_game_gives_a_board_in_every_language() {
    for (rng_seed, game) in (0..).zip(Game::ALL) {
        let mut village = Village::new();
        village.language = Language::ALL[rng_seed as usize % 3];
        village.say("ann", &study_of(&random_game(game, rng_seed, 34)));
        for turn in 0..25 {
            let shown = village.seen_by("ann").pop().unwrap();
            let stays =
                |id: &&String| !id.starts_with("study-play") && !id.starts_with("study-share");
            let ids = shown.message.buttons().filter(|it| it.enabled).map(|it| &it.id);
            let ids: Vec<&String> = ids.filter(stays).collect();
            let said = village.press_id("ann", &shown, ids[(turn * turn + 3) % ids.len()]);
            assert_says!(said, "📖");
        }
    }
}

#[test]
fn a_flip_stays_from_step_to_step() {
    let mut village = lost_elephant();
    let top_left =
        |village: &Village| village.last("ann").file.unwrap().hotspots()[0].label[..2].to_owned();
    village.say("ann", "/study");
    for (label, corner) in [("▶️", "a9"), ("Flip", "g1"), ("▶️", "g1"), ("Flip", "a9")] {
        village.press("ann", label);
        assert_eq!(top_left(&village), corner, "{label}");
    }
}

#[test]
fn trying_a_move_always_has_a_way_back_and_every_move() {
    for (game, length) in Game::ALL.into_iter().flat_map(|game| [0, 7, 30, 45].map(|it| (game, it)))
    {
        let (mut village, state) = (Village::new(), random_game(game, 3, length));
        village.say("ann", &study_of(&state));
        if has_button(&village, "ann", "Try a move") {
            village.press("ann", "Try a move");
        }
        // Once with nothing picked, and once with a piece if the first key picks one.
        for _ in 0..2 {
            let presses = presses(&village, "ann");
            assert!(
                presses.iter().any(|it| matches!(it, Press::StudyGo { .. })),
                "{game:?} {length}"
            );
            let key = presses.iter().find(|it| matches!(it, Press::StudyTap { .. }));
            let Some((key, shown)) = key.zip(village.seen_by("ann").pop()) else { break };
            village.press_id("ann", &shown, &key.to_string());
        }
    }
    let mut village = Village::new();
    village.say("ann", "/study game:baifang");
    village.press("ann", "Try a move");
    assert_eq!(labels(&village, "ann").len(), 25 + 1);
}
