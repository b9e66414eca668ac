//! The calendar follows the system clock, and a game's clock does not.
//!
//! A village begins at 08:00 UTC on Friday 15 January 2027.

use std::time::Duration;

use crate::chat::tests::games::checks::assert_flag_falls;
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, HOUR, assert_refused_aloud, assert_says};
use crate::club::daily::Day;
use crate::club::settings::zone::Zone;
use crate::club::tournaments::{Stage, Tournament};
use crate::table::TableRefusal;

const YEAR: u64 = 365 * DAY;

fn tournament(village: &Village) -> Tournament {
    village.read(|db| db.latest_tournament(GATE.channel)).unwrap()
}

fn is_posted(village: &Village, day: Day) -> bool {
    village.read(move |db| db.daily_post(GATE.server, day)).is_some_and(|it| it.message.is_some())
}

fn next_start(village: &Village) -> String {
    let next = tournament(village);
    assert_eq!(next.stage, Stage::Joining);
    Zone::default().local(next.deadline().unwrap()).strftime("%F %R").to_string()
}

#[test]
fn a_start_keeps_its_time_when_the_clock_is_put_right() {
    let mut village = Village::new();
    village.say("mod", "/tournament create format:arena starts:08:18");
    village.say("ann", "/tournament join");
    village.say("bo", "/tournament join");
    let countdown = format!("<t:{}:R>", village.now().seconds() + 18 * 60);
    assert_says!(village.wait(200), &countdown);
    village.set_clock_back(8 * HOUR);
    assert_eq!(village.wait(8 * HOUR - 21), "");
    assert_says!(village.wait(1), &countdown);
    village.wait(899);
    assert_eq!(tournament(&village).stage, Stage::Joining);
    village.wait(1);
    assert_eq!(tournament(&village).stage, Stage::Playing);
}

#[test]
fn after_a_year_ahead_the_daily_post_and_a_series_are_due_at_their_next_real_time() {
    let corrections: [fn(&mut Village) -> String; 2] =
        [|it| it.set_clock_back(YEAR), |it| it.restart_earlier(YEAR.cast_signed())];
    for correct in corrections {
        let mut village = Village::posting_daily();
        let tomorrow = village.now() + Duration::from_secs(DAY);
        let saturday = village.read(move |db| db.today(GATE.server, tomorrow));
        village.solve_daily("ann");
        village.say("mod", "/tournament create format:arena starts:sat 20:00 repeat:weekly");
        village.restart(YEAR);
        assert_eq!(next_start(&village), "2028-01-15 19:45");
        village.solve_daily("ann");
        correct(&mut village);
        assert_eq!(next_start(&village), "2027-01-16 19:45");
        village.wait(DAY - 1);
        assert!(!is_posted(&village, saturday));
        village.wait(1);
        assert!(is_posted(&village, saturday));

        // The year that never was excuses no day.
        village.wait(DAY);
        village.solve_daily("ann");
        let (now, ann) = (village.now(), person("ann").id);
        let streak =
            village.read(move |db| db.streak(GATE.server, ann, db.today(GATE.server, now)?));
        assert_eq!(streak, 1);
    }
}

#[test]
fn an_edition_that_began_at_the_wrong_time_is_followed_by_the_real_one() {
    let mut village = Village::new();
    village.say("mod", "/tournament create format:arena starts:09:00 repeat:weekly");
    village.say("ann", "/tournament join");
    village.say("bo", "/tournament join");
    village.wait(HOUR);
    village.set_clock_back(8 * HOUR);
    village.wait(HOUR - 1);
    assert_eq!(tournament(&village).stage, Stage::Playing);
    village.wait(1);
    assert_eq!(next_start(&village), "2027-01-15 08:45");
}

#[test]
fn a_small_step_leaves_a_series_that_was_set_weeks_ahead() {
    let mut village = Village::new();
    village.say("mod", "/tournament create format:arena starts:2027-02-06 20:00 repeat:weekly");
    village.set_clock_back(HOUR);
    assert_eq!(next_start(&village), "2027-02-06 19:45");
}

#[test]
fn a_clock_and_a_challenge_keep_the_time_that_they_had() {
    let mut village = Village::with_game("clock:10+0");
    village.say("chen", "/challenge");
    let challenge = village.seen_by("dai").pop().unwrap();
    village.wait(100);
    village.set_clock_back(YEAR);
    assert_says!(village.board_words(), &format!("<t:{}:R>", village.now().seconds() + 500));
    village.wait(499);

    assert_flag_falls(&mut village, "ann");
    assert!(
        village
            .seen_by("dai")
            .iter()
            .any(|it| it.id == challenge.id && it.message.text.contains("expired"))
    );
    assert_refused_aloud(
        village.press_on("dai", &challenge, "Accept"),
        TableRefusal::ChallengeExpired,
    );
}

#[test]
fn a_start_that_only_seemed_missed_comes_back_with_those_who_had_joined() {
    for repeat in ["", " repeat:weekly"] {
        let mut village = Village::new();
        village.say("mod", &format!("/tournament create format:arena starts:10:18{repeat}"));
        village.say("ann", "/tournament join");
        village.say("bo", "/tournament join");
        village.restart(8 * HOUR);
        village.set_clock_back(8 * HOUR);
        assert_eq!(next_start(&village), "2027-01-15 10:03");
        village.wait(2 * HOUR + 18 * 60);
        assert_eq!(tournament(&village).stage, Stage::Playing);
    }
}
