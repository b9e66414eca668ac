//! A server that its owner set up once, and then left alone.

use insta::assert_snapshot;
use jiff::civil::{Weekday, date};

use super::{play_next, tournament};
use crate::chat::tests::daily::streak_after_solving;
use crate::chat::tests::harness::HOUR;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::club::daily::Day;
use crate::club::settings::zone::Zone;
use crate::club::tournaments::Stage;

/// London's clocks go forward on 28 March.
#[test]
fn eight_weeks_of_daily_puzzles_and_game_nights_run_by_themselves() {
    let (zone, first) = (Zone::from_name("Europe/London").unwrap(), Day::from(date(2027, 3, 1)));
    let mut village = Village::new();
    village.wait(first.morning(&zone).since(village.now()).as_secs());
    village.say("mod", "/settings daily:100 time-zone:Europe/London");
    village.say("mod", "/tournament create format:arena starts:fri 20:00 repeat:weekly ping:7");

    let (mut reminders, mut lost_day) = (0, None);
    while zone.local(village.now()).date() < date(2027, 4, 26) {
        village.place = GATE;
        let now = zone.local(village.now());
        let seconds = match (now.date() == date(2027, 3, 16), now.hour(), now.minute()) {
            // The bot is down from one evening until the morning of the day after the next.
            (true, 22, _) => {
                lost_day = Some(Day::from(now.date()).next());
                33 * HOUR
            }
            (_, 19, 0) => 2700,
            (_, 19, _) => 900,
            _ => HOUR,
        };
        let is_restart =
            seconds > HOUR || (now.day() % 3 == 0 && [7, 15, 20].contains(&now.hour()));
        let posts = village.daily_posts().len();
        let said = if is_restart { village.restart(seconds) } else { village.wait(seconds) };
        village.platform().nonces.clear();

        let now = zone.local(village.now());
        assert_eq!(village.daily_posts().len() > posts, now.hour() == 8, "{now}");
        let is_friday = now.weekday() == Weekday::Friday;
        assert_eq!(said.contains("<@&7>"), is_friday && now.minute() == 45, "{now}: {said}");
        reminders += usize::from(said.contains("<@&7>"));
        assert_eq!(
            tournament(&village).stage == Stage::Playing,
            is_friday && now.hour() == 20,
            "{now}"
        );
        match (is_friday, now.hour()) {
            (_, 12) => _ = streak_after_solving(&mut village, "ann"),
            (true, 18) => ["ann", "bo"]
                .into_iter()
                .for_each(|name| drop(village.say(name, "/tournament join"))),
            (true, 20) => drop(play_next(&mut village)),
            _ => {}
        }
    }

    let days = (first.0..first.0 + 56).map(Day).filter(|&day| Some(day) != lost_day);
    assert!(village.daily_posts().into_iter().map(|(day, _)| day).eq(days));
    assert_eq!(reminders, 8);
    village.say("ann", "/profile");
    assert_snapshot!("profile", village.last("ann").file.unwrap().alt.unwrap());
    assert_snapshot!("leaderboard", village.say("bo", "/leaderboard"));
}
