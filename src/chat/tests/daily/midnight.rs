//! The hour after midnight, in which a puzzle that was opened can be finished.

use insta::assert_snapshot;

use super::{FRIDAY, attempt, posed_day, streak_after_solving};
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::tests::harness::village::Village;
use crate::chat::tests::harness::{DAY, HOUR, assert_refused, assert_says};
use crate::club::solving::PuzzleId;

/// Ann opened Friday's puzzle at 23:57, and it is now 00:02.
fn just_after_midnight() -> Village {
    let mut village = Village::posting_daily();
    village.wait(16 * HOUR - 180);
    village.say("ann", "/daily");
    village.wait(300);
    village
}

#[test]
fn it_counts_for_its_own_day_and_only_for_whoever_had_opened_it() {
    let mut village = just_after_midnight();
    assert_snapshot!(
        "solved_after_midnight",
        village.type_solution("ann", PuzzleId::Daily(FRIDAY))
    );
    assert_says!(village.score(), "✅ ann");
    village.press("ann", "Today's puzzle");
    assert_eq!(posed_day(&village, "ann"), FRIDAY.next());
    assert_eq!(streak_after_solving(&mut village, "ann"), 2);
    village.press("bo", "Solve");
    assert_eq!(posed_day(&village, "bo"), FRIDAY.next());
}

#[test]
fn it_comes_back_until_one_oclock() {
    let mut village = just_after_midnight();
    village.wait(HOUR - 121);
    assert_snapshot!("extra_time", village.say("ann", "/daily"));
    assert_eq!(posed_day(&village, "ann"), FRIDAY);
    village.wait(1);
    village.say("ann", &format!("/move move:{}", FRIDAY.answer()));
    assert_eq!(posed_day(&village, "ann"), FRIDAY.next());
}

#[test]
fn its_answer_waits_and_the_two_days_may_be_solved_in_either_order() {
    let mut village = just_after_midnight();
    village.say("ann", "/daily");
    village.press("ann", "Today's puzzle");
    village.say("bo", "/daily");
    for name in ["ann", "bo"] {
        assert_refused(village.press(name, "Yesterday's answer"), PuzzleRefusal::StillOpen);
    }
    village.type_solution("ann", PuzzleId::Daily(FRIDAY.next()));
    village.solve_daily("ann");
    let streaks = [FRIDAY, FRIDAY.next()].map(|day| attempt(&village, "ann", day).streak);
    assert_eq!(streaks, [Some(1), Some(2)]);
    village.wait(DAY);
    assert_eq!(streak_after_solving(&mut village, "ann"), 3);
}
