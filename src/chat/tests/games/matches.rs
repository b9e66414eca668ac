//! Matches, rematches, the ladder and the leaderboard.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;
use crate::store::Store;

const WEEK: u64 = 7 * 86_400;

fn first_seat(village: &Village) -> String {
    village.table().seats.first.participant().unwrap().name.clone()
}

fn lose(village: &mut Village, name: &str) -> String {
    village.play_until(2);
    village.resign(name)
}

/// Both tap the button under the last game.
fn tap_twice(village: &mut Village, label: &str) -> String {
    let closing = village.board();
    village.press_on("ann", &closing, label);
    assert!(!village.table().is_running());
    village.press_on("bo", &closing, label)
}

#[test]
fn a_match_swaps_seats_shows_the_score_and_stops_once_decided() {
    let mut village = Village::new();
    assert_says!(
        village.say("ann", "/challenge opponent:bo first:me games:4"),
        "A match of 4 games"
    );
    village.press("bo", "Accept");
    assert_says!(lose(&mut village, "bo"), "After 1 of 4: ann 1–0 bo");

    assert_says!(tap_twice(&mut village, "Play game 2 of 4"), "Game 2 of 4: ann 1–0 bo");
    assert_eq!(first_seat(&village), "bo");
    village.restart(1);
    village.play_until(2);
    assert_says!(village.board_words(), "Game 2 of 4");
    village.say("ann", "/draw");
    assert_says!(village.say("bo", "/draw"), "After 2 of 4: ann 1½–½ bo");

    assert_says!(village.press("bo", "Play game 3 of 4"), "ready for the next game", "ann 1½–½ bo");
    village.press("ann", "Accept");
    assert_eq!(first_seat(&village), "ann");
    assert_says!(lose(&mut village, "bo"), "ann wins the match: ann 2½–½ bo");
    assert_says!(tap_twice(&mut village, "New match"), "A match of 4 games");
    assert_eq!(first_seat(&village), "bo");
}

#[test]
fn a_match_can_be_drawn_and_a_game_with_no_result_is_played_again() {
    let mut village = Village::with_game("games:2");
    assert_says!(village.say("ann", "/cancel"), "After 0 of 2");
    tap_twice(&mut village, "Play game 1 of 2");
    assert_eq!(first_seat(&village), "ann");
    lose(&mut village, "ann");
    tap_twice(&mut village, "Play game 2 of 2");
    assert_says!(lose(&mut village, "bo"), "The match is drawn", "1–1");
    assert_says!(village.say("ann", "/challenge games:11"), "(private)", "11");
}

#[test]
fn rematches_keep_the_score_and_an_old_button_cannot_replay_a_lost_game() {
    let mut village = Village::with_game("");
    assert!(!lose(&mut village, "bo").contains("Score"));
    let first_closing = village.board();
    assert_says!(tap_twice(&mut village, "Rematch"), "Score: ann 1–0 bo");
    assert_says!(village.press_on("bo", &first_closing, "Rematch"), "already being played");
    assert_says!(lose(&mut village, "bo"), "Score: ann 2–0 bo");
    village.press_on("bo", &first_closing, "Rematch");
    assert_says!(village.press("ann", "Accept"), "Score: ann 2–0 bo");
    assert_eq!(first_seat(&village), "ann");
}

/// Its computer only moves the tiger to and fro, whatever its level.
fn village_with_an_idle_computer() -> Village {
    Village::set_up(Store::in_memory().unwrap(), |setup| {
        setup.with_search(|history, _, _| {
            let mv = ["g9g8", "g8g9"][history.len() / 2 % 2];
            vec![history.game().parse_move(mv).unwrap()]
        })
    })
}

/// Ann's wolf is two steps from the computer's den.
fn nearly_won(village: &mut Village, level: u8) {
    village.say("ann", &format!("/computer game:jungle level:{level} first:me"));
    village.play("c3d3 d3d4 d4d5 d5d6 d6d7");
}

#[test]
fn an_unaided_win_is_a_rung_and_offers_the_next() {
    let mut village = village_with_an_idle_computer();
    nearly_won(&mut village, 2);
    assert_says!(village.play("d7d8 d8d9"), "ann beat Schoolgirl Mei unaided. That is rung 2 of 6");
    assert_says!(village.press("bo", "Next: Pedlar Liu"), "bo", "Pedlar Liu", "Animal Chess");
    village.say("bo", "/cancel");
    nearly_won(&mut village, 6);
    assert_says!(village.play("d7d8 d8d9"), "top of the ladder");
    assert!(!village.board().message.buttons().any(|button| button.label.contains("Next")));
    village.say("ann", "/profile");
    assert_says!(
        village.last("ann").file.unwrap().alt.unwrap(),
        "2 won",
        "beaten unaided: Schoolgirl Mei, Master Li"
    );
}

#[test]
fn a_hint_or_a_takeback_keeps_a_win_off_the_ladder() {
    for aid in ["/hint", "/undo"] {
        let mut village = village_with_an_idle_computer();
        nearly_won(&mut village, 1);
        village.play("d7d8");
        village.say("ann", aid);
        village.restart(1);
        let moves = if aid == "/undo" { "d7d8 d8d9" } else { "d8d9" };
        assert_says!(village.play(moves), "Only a win with no hint or takeback");
        village.say("ann", "/profile");
        assert!(!village.last("ann").file.unwrap().alt.unwrap().contains("unaided"));
    }
}

#[test]
fn the_leaderboard_has_this_week_beside_all_time_and_no_computer_games() {
    let mut village = village_with_an_idle_computer();
    nearly_won(&mut village, 1);
    village.play("d7d8 d8d9");
    assert_says!(village.say("ann", "/leaderboard game:jungle"), "Nobody has finished");

    village.start_game("game:jungle");
    lose(&mut village, "bo");
    assert_says!(
        village.say("ann", "/leaderboard game:jungle"),
        "This week\n1. ann 1 won",
        "All time\n1. ann 1 won"
    );
    village.wait(WEEK);
    assert_says!(village.say("ann", "/leaderboard game:jungle"), "No game yet since Monday");
    village.start_game("game:jungle");
    lose(&mut village, "ann");
    assert_says!(
        village.say("ann", "/leaderboard game:jungle"),
        "This week\n1. bo 1 won, 0 drawn, 0 lost\n2. ann 0 won",
        "ann 1 won, 0 drawn, 1 lost"
    );
}
