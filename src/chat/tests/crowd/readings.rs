//! The reading of a game: the rope, "What's going on?", the closing story and the highlights.

use insta::assert_snapshot;

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::computer::{Reading, Readings, Score};
use crate::ids::ChannelId;
use crate::words::Language;

/// Yellow's elephant walks up to Red's rat. After move 6 it is lost, and move 7 takes it.
const TO_THE_MISTAKE: &str = "g3g4 g7g6 g4f4 g6g5 f4g4 a7a6";

fn readings(village: &Village) -> Readings {
    let table = village.table();
    village.read(move |db| db.readings(&table))
}

fn read_positions(village: &Village) -> Vec<usize> {
    readings(village).iter().map(|(after, _)| after).collect()
}

fn explanation(village: &mut Village) -> String {
    village.press("chen", "👀");
    village.press("chen", "🤔")
}

#[test]
fn every_position_is_read_against_a_person_or_the_computer() {
    let mut village = Village::with_game("");
    village.play("a1 e5 a2 e3 b1 c5");
    village.say("ann", "b2 c3");
    assert_eq!(read_positions(&village), Vec::from_iter(0..=8));

    let mut village = Village::new();
    village.say("ann", "/computer game:dalian level:1 first:them");
    village.play_until(5);
    assert_eq!(read_positions(&village), Vec::from_iter(0..=5));
}

#[test]
fn a_takeback_forgets_the_readings_of_the_undone_moves() {
    let mut village = Village::with_game("game:jungle");
    village.play(TO_THE_MISTAKE);
    village.say("ann", "/undo");
    village.say("bo", "accept");
    assert_eq!(read_positions(&village), Vec::from_iter(0..=4));
}

#[test]
fn a_mistake_shows_only_when_the_chance_to_punish_it_has_passed() {
    let mut village = Village::with_game("game:jungle");
    village.play(TO_THE_MISTAKE);
    assert!(readings(&village).get(6).unwrap().score.points() > 100);
    assert_says!(village.board_words(), "The rope is level");
    assert_snapshot!("before_the_reply", explanation(&mut village));
    village.play("g4g5");
    assert_says!(village.board_words(), "The rope shows ann");
    assert_snapshot!("after_the_reply", explanation(&mut village));
}

/// Everything that anyone can see of the game.
fn all_that_shows(village: &mut Village) -> (Vec<String>, Vec<u8>, Vec<u8>) {
    let words = vec![village.board_words(), explanation(village), village.export("ann", "")];
    village.say("ann", "/replay");
    let replay = village.last("ann").file.unwrap().make();
    (words, village.board().message.file.unwrap().make(), replay)
}

#[test]
fn readings_that_are_not_yet_public_change_nothing_that_shows() {
    // The second game is rated, so none of its readings is public.
    for (options, hidden_from) in [("game:jungle", 6), ("game:jungle rated:true", 0)] {
        let shown = [-900, 900].map(|points| {
            let mut village = Village::with_game(options);
            let (id, score) = (village.table().id, Score::from_points(points));
            // The first reading of a position is the one that is kept.
            let planted =
                (hidden_from..=6).map(|after| (after, Reading { score, best: None, mark: None }));
            let level = Reading { score: Score::from_points(0), best: None, mark: None };
            let planted: Readings = (0..hidden_from).map(|it| (it, level)).chain(planted).collect();
            village.write(move |db| db.insert_readings(id, &planted));
            village.play(TO_THE_MISTAKE);
            village.say("ann", "/board");
            all_that_shows(&mut village)
        });
        assert!(shown[0] == shown[1], "{:?}\n{:?}", shown[0].0, shown[1].0);
    }
}

#[test]
fn a_quiet_table_says_who_led_only_at_the_end() {
    let mut village = Village::with_game("game:jungle");
    village.play(&format!("{TO_THE_MISTAKE} g4g5"));
    village.say("ann", "/quiet");
    village.wait(3);
    assert!(!village.board_words().contains("rope"));
    assert_snapshot!("when_quiet", explanation(&mut village));
    assert_says!(village.resign("bo"), "It turned on move 6");
}

#[test]
fn the_game_is_explained_and_told_in_each_language() {
    for language in Language::ALL {
        let mut village = Village::new();
        village.language = language;
        village.say("ann", "/challenge opponent:bo first:me game:jungle");
        village.say("bo", "accept");
        village.play(&format!("{TO_THE_MISTAKE} g4g5"));
        let explained = explanation(&mut village);
        village.say("bo", "/resign");
        let question = village.seen_by("bo").pop().unwrap();
        let yes = question.message.buttons().next().unwrap().id.clone();
        village.press_id("bo", &question, &yes);
        let told = village.board().message.text;
        assert_snapshot!(format!("told_in_{}", language.id()), format!("{explained}\n\n{told}"));
    }
}

#[test]
fn highlights_show_the_turning_move_and_the_end_in_twelve_seconds() {
    let mut village = Village::with_game("game:jungle");
    village.play(&format!("{TO_THE_MISTAKE} g4g5 a6a7 a3a4 a9b9"));
    village.resign("bo");
    assert_says!(village.press("chen", "Highlights"), "(private)", "It turned on move 6");
    let gif = village.last("chen").file.unwrap().make();
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    let delays: Vec<u16> = frames.map(|frame| frame.unwrap().delay).collect();
    assert!(delays.len() == 4 && delays.iter().sum::<u16>() <= 1200, "{delays:?}");
}

#[test]
fn nobody_is_said_to_lead_in_the_opening() {
    let mut village = Village::with_game("");
    village.play("c3 a1 c2");
    assert!(readings(&village).get(2).unwrap().score.points() > 150);
    assert_says!(village.board_words(), "The rope is level");
    village.play("e5 b2");
    assert_says!(village.board_words(), "The rope shows ann");
}

#[test]
fn a_game_that_was_mostly_not_read_has_no_story() {
    let mut village = Village::with_game("game:jungle");
    village.play(&format!("{TO_THE_MISTAKE} g4g5 a6a7 a3a4 a9b9"));
    let table = village.table();
    let late: Readings = readings(&village).iter().skip(6).collect();
    village.write(move |db| {
        db.rewind_crowd(table.id, 0)?;
        db.insert_readings(table.id, &late)
    });
    assert!(!village.resign("bo").contains("trouble"));
}

#[test]
fn a_busy_bot_skips_a_reading_and_takes_them_up_again() {
    let mut village = Village::new();
    for channel in 200..=250 {
        village.place.channel = ChannelId(channel);
        village.start_game("");
        village.play("c3");
    }
    assert_eq!(read_positions(&village), [0; 0]);
    village.wait(2);
    village.play("a1");
    assert_eq!(read_positions(&village), [1, 2]);
}
