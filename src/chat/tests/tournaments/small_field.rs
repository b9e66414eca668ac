//! A club of four, of whom one does not come: results, being told, and prompts that lapse.

use insta::assert_snapshot;

use super::{called, enter, name, news, play_next, started, tournament, winners, without_ids};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, HOUR, assert_refused, assert_says};
use crate::club::tournaments::{Score, Stage, TournamentRefusal};
use crate::ids::TournamentId;
use crate::platform::Event;

const FOUR: [&str; 4] = ["ann", "bo", "chen", "dai"];

fn arena(options: &str, names: &[&str]) -> Village {
    let mut village = Village::new();
    village.say("ann", &format!("/tournament create {options}"));
    names.iter().for_each(|name| _ = village.press(name, "Join"));
    village.press("ann", "Start");
    village
}

fn trophies(village: &Village) -> usize {
    let of = |id| village.read(move |db| db.trophies(GATE.server, id)).len();
    FOUR.map(|name| of(person(name).id)).iter().sum()
}

/// The public messages, in any channel, that have a button with this label.
fn with_button(village: &Village, label: &str) -> usize {
    let platform = village.platform();
    let public = platform.messages.iter().filter(|it| it.only_for.is_none());
    public.filter(|it| it.message.buttons().any(|it| it.label == label)).count()
}

fn bracket_words(village: &Village) -> String {
    let platform = village.platform();
    let mut files = platform.messages.iter().filter_map(|it| it.message.file.as_ref());
    files.rfind(|it| it.name == "bracket.png").unwrap().alt.clone().unwrap()
}

#[test]
fn if_nobody_ever_comes_nobody_wins_or_is_through() {
    for (format, field) in
        [("knockout", 3), ("knockout", 4), ("round-robin", 3), ("round-robin", 4)]
    {
        let mut village = started(&format!("format:{format}"), &FOUR[..field]);
        let said = String::from_iter((0..3).map(|_| village.wait(600)));
        assert_eq!(tournament(&village).stage, Stage::Finished);
        assert_says!(&said, "There is no winner");
        assert!(!said.contains("place") && trophies(&village) == 0, "{said}");
        assert!(format != "knockout" || !bracket_words(&village).contains("Through"));
    }
}

#[test]
fn finalists_who_do_not_come_share_nothing() {
    let mut village = started("format:knockout", &FOUR[..3]);
    let [winner, _] = play_next(&mut village);
    let said = village.wait(600);
    assert_says!(&said, "both are out", "There is no winner");
    assert!(!said.contains("place"), "{said}");
    assert_eq!((winners(&village), trophies(&village)), (vec![], 0));
    assert!(bracket_words(&village).ends_with(&format!("Through round 1: {winner}")));
}

#[test]
fn a_bye_whose_opponent_has_left_wins_by_coming() {
    for comes in [true, false] {
        let mut village = started("format:knockout", &FOUR[..3]);
        let [leaver, _] = play_next(&mut village);
        let bye = name(&tournament(&village), 0);
        enter(&mut village);
        village.press(&leaver, "Ready");
        village.say(&leaver, "/tournament leave");
        village.press(&leaver, "Yes");
        assert_eq!(tournament(&village).stage, Stage::Playing);
        let said = if comes { village.press(&bye, "Ready") } else { village.wait(600) };
        assert_eq!(said.contains("wins by forfeit"), comes, "{said}");
        assert_eq!(winners(&village), Vec::from_iter(comes.then_some(bye)));
        assert_eq!(
            (tournament(&village).stage, with_button(&village, "Ready")),
            (Stage::Finished, 0)
        );
    }
}

#[test]
fn whoever_wins_their_half_wins_if_nobody_comes_to_the_other() {
    let mut village = started("format:knockout", &FOUR);
    let [winner, _] = play_next(&mut village);
    let thread = village.place;
    village.wait(600);
    assert_eq!((winners(&village), trophies(&village)), (vec![winner.clone()], 1));
    village.place = thread;
    assert_says!(village.last("").text, &format!("🥇 **{winner}** wins the tournament!"));
}

#[test]
fn each_player_is_told_their_place_in_the_thread_of_their_last_game() {
    let mut village = started("format:knockout", &FOUR);
    let [_, loser] = play_next(&mut village);
    assert_says!(village.last("").text, &format!("🏁 **{loser}** shares third place."), "<#100>");
    let [_, loser] = play_next(&mut village);
    assert_says!(village.last("").text, &format!("🏁 **{loser}** shares third place."));
    let [_, second] = play_next(&mut village);
    assert_snapshot!("places", village.last("").text.replace(&second, "[second]"));
}

#[test]
fn a_rest_is_announced_for_a_bye_and_for_an_opponent_who_has_gone() {
    let village = started("format:knockout", &FOUR[..3]);
    let bye = name(&tournament(&village), 0);
    let rest = village.seen_by("").into_iter().find(|it| it.message.text.contains('☕')).unwrap();
    assert_snapshot!("rest", rest.message.text.replace(&format!("☕ {bye}"), "☕ [bye]"));
    assert!(
        village.seen_by("").iter().any(|it| it.message.text.contains(&format!("round: {bye}")))
    );

    let mut village = started("format:round-robin", &["ann", "bo", "chen", "er"]);
    play_next(&mut village);
    let [stood_up, _] = enter(&mut village);
    village.press(&stood_up, "Ready");
    let said = village.wait(600);
    let [resting] = tournament(&village).resting()[..] else { panic!("{said}") };
    let resting = name(&tournament(&village), resting);
    assert_says!(&said, &format!("☕ {resting} has no game in round 2"));
    assert!(resting != stood_up && !called(&village).contains(&resting));
}

#[test]
fn an_agreed_draw_scores_in_an_arena_only_from_move_20() {
    let mut village = arena("format:arena", &FOUR[..2]);
    for (moves, half_points) in [(0, 0), (2, 0), (19, 0), (20, 1)] {
        enter(&mut village).iter().for_each(|name| drop(village.press(name, "Ready")));
        village.play_until(moves);
        village.say("ann", "/draw");
        assert_eq!(village.say("bo", "/draw").contains("scores nothing"), half_points == 0);
        assert!(
            tournament(&village).arena_standings().iter().all(|it| it.half_points == half_points)
        );
    }
}

#[test]
fn no_game_is_called_in_an_arenas_last_two_minutes_or_last_tenth() {
    for (minutes, margin) in [(60, 120), (10, 60)] {
        for (left, calls) in [(margin + 1, 2), (margin, 1)] {
            let mut village = arena(&format!("minutes:{minutes} clock:{minutes}+0"), &FOUR[..2]);
            enter(&mut village).iter().for_each(|name| drop(village.press(name, "Ready")));
            village.play("c3 b2");
            village.wait(60 * minutes - left);
            village.resign("bo");
            village.wait(30);
            assert_eq!(tournament(&village).pairings.len(), calls, "{left} s left");
        }
    }
}

#[test]
fn all_who_share_a_place_get_its_medal() {
    let mut village = arena("minutes:10", &FOUR);
    for _ in 0..2 {
        let players = enter(&mut village);
        players.iter().for_each(|name| drop(village.press(name, "Ready")));
        village.play_until(20);
        players.iter().for_each(|name| drop(village.say(name, "/draw")));
    }
    let said = village.wait(600);
    let podium = said.lines().find(|line| line.starts_with('🥇') && line.ends_with('½')).unwrap();
    assert!(FOUR.iter().all(|name| podium.contains(name)), "{podium}");
    assert_eq!((said.matches("shares first place!").count(), trophies(&village)), (4, 4));
}

#[test]
fn leaving_and_cancelling_ask_first() {
    let mut village = started("format:round-robin", &FOUR);
    let before = tournament(&village);
    assert_snapshot!("ask_to_withdraw", village.say("bo", "/tournament leave"));
    assert_snapshot!("ask_to_cancel", village.say("ann", "/tournament cancel"));
    let question = village.seen_by("ann").pop().unwrap();
    village.press("ann", "Never mind");
    // The sign-up's own button may be pressed just after the start.
    assert_says!(village.press_id("chen", &question, "leave:1"), "cannot come back");
    assert_refused(village.press_on("bo", &question, "Yes"), TournamentRefusal::NotTheOrganiser);
    assert_refused(village.say("mod", "/tournament leave"), TournamentRefusal::NotEntered);
    assert_eq!(tournament(&village), before);

    village.press("bo", "Yes, leave");
    assert_refused(village.say("bo", "/tournament leave"), TournamentRefusal::NotEntered);
    village.press_on("ann", &question, "Yes");
    assert_eq!((tournament(&village).stage, with_button(&village, "Ready")), (Stage::Cancelled, 0));
}

#[test]
fn one_edition_of_a_series_can_be_cancelled_alone() {
    let mut village = Village::new();
    village.say("mod", "/tournament create starts:fri 20:00 repeat:weekly");
    let first = tournament(&village).joining_until;
    assert_snapshot!("ask_about_a_series", village.say("mod", "/tournament cancel"));
    assert_says!(village.press("mod", "Only this one"), "The series goes on");
    let next = tournament(&village);
    assert_eq!((next.stage, next.joining_until.since(first).as_secs()), (Stage::Joining, 7 * DAY));
}

#[test]
fn a_one_off_is_held_while_a_series_takes_names() {
    let mut village = Village::new();
    village.say("mod", "/tournament create format:arena starts:3d repeat:weekly");
    village.say("ann", "/tournament join");
    let second_series = village.say("mod", "/tournament create starts:1h repeat:daily");
    assert_refused(second_series, TournamentRefusal::AlreadyRunning);
    assert_says!(
        village.say("ann", "/tournament create format:knockout"),
        "regular tournament starts"
    );
    assert_refused(village.say("bo", "/tournament create"), TournamentRefusal::AlreadyRunning);
    for name in &FOUR[..3] {
        assert_says!(village.say(name, "/tournament join"), "knockout");
    }
    assert_says!(village.say("bo", "/tournament join"), "arena");
    assert_snapshot!("ask_which", village.say("ann", "/tournament leave"));
    assert!(!village.say("ann", "/tournament cancel").contains("arena"));

    village.say("ann", "/tournament start");
    (0..2).for_each(|_| drop(play_next(&mut village)));
    assert_eq!(winners(&village), ["ann"]);
    village.wait(3 * DAY);
    let series = village.read(|db| db.tournament(TournamentId(1))).unwrap();
    assert_eq!((series.stage, series.entrants.len()), (Stage::Playing, 2));
}

#[test]
fn a_reminder_loses_its_button_and_countdown_however_its_start_goes() {
    let endings: [(fn(&mut Village), _); 4] = [
        (|it| drop(it.wait(900)), "It has since started"),
        (|it| drop(it.restart(35 * HOUR)), "It was called off"),
        (|it| drop(it.restart(HOUR)), "Its start has since moved"),
        (
            |it| drop(it.say("mod", "/tournament cancel") + &it.press("mod", "Yes")),
            "It was called off",
        ),
    ];
    for (end, words) in endings {
        let mut village = Village::new();
        village.say("mod", "/tournament create format:arena starts:1h");
        FOUR.iter().for_each(|name| drop(village.press(name, "Join")));
        village.wait(2700);
        let id = village.seen_by("").pop().unwrap().id;
        end(&mut village);
        let reminder = village.seen_by("").into_iter().find(|it| it.id == id).unwrap().message;
        assert_says!(&reminder.text, words);
        assert!(reminder.rows.is_empty() && !reminder.text.contains("<t:"));
    }
}

#[test]
fn nothing_in_an_arena_can_be_pressed_once_it_is_over() {
    let mut village = arena("minutes:10", &FOUR[..3]);
    let [player, _] = enter(&mut village);
    village.press(&player, "Ready");
    village.wait(120);
    assert!(with_button(&village, "Join") == 2 && with_button(&village, "Ready") == 1);
    (0..4).for_each(|_| drop(village.wait(120)));
    assert_eq!(["Join", "Ready", "Pause"].map(|label| with_button(&village, label)), [0; 3]);
    assert!(village.platform().messages.iter().all(|it| !it.message.text.contains(":R>")));
}

#[test]
fn a_deleted_call_comes_back_when_asked_for_with_new_time() {
    let mut village = started("format:knockout", &FOUR);
    let players = enter(&mut village);
    village.press(&players[0], "Ready");
    let call = village.seen_by("").pop().unwrap();
    village.platform().messages.retain(|it| it.id != call.id);
    village.hear(Event::Deleted { channel: call.channel, ids: vec![call.id] });
    village.wait(590);
    for place in [GATE, village.place] {
        village.place = place;
        village.say(&players[1], "/tournament show");
        assert_eq!(with_button(&village, "Ready"), 2);
    }
    village.wait(590);
    village.press(&players[1], "Ready");
    assert!(village.table().is_running());
    assert!(tournament(&village).pairings.iter().any(|it| it.result == Some(Score::NeitherCame)));
}

#[test]
fn after_a_change_of_zone_the_sign_up_tells_this_time_from_the_later_ones() {
    let mut village = Village::new();
    village.say("mod", "/tournament create starts:fri 20:00 repeat:weekly");
    village.press("ann", "Join");
    village.say("mod", "/settings time-zone:Shanghai");
    assert_snapshot!("old_hour", without_ids(&village.last("").text));
    let next = news(&mut village, |it| it.wait(12 * HOUR));
    assert_says!(next, "It is held every Friday at 20:00, server time (`Asia/Shanghai`)");
}

#[test]
fn a_start_is_spelt_out_as_it_is_typed_and_an_unclear_one_is_not_taken() {
    let mut village = Village::new();
    village.say("mod", "/settings time-zone:北京时间");
    let typed = ["", "tonight 8pm", "半小时后", "周六八点", "soon"];
    let offered = typed.map(|it| village.typing("ann", &format!("/tournament create starts:{it}")));
    assert_snapshot!("starts_offered", offered.join("\n\n"));
    assert_snapshot!("starts_unclear", village.say("ann", "/tournament create starts:周六八点"));

    // A client may send the label of a suggestion.
    let label = offered[3].lines().last().unwrap().split(" = ").next().unwrap();
    assert_says!(
        village.say("ann", &format!("/tournament create starts:{label}")),
        "2027-01-16 20:00"
    );
}
