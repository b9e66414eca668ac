//! Setting the daily post up, and its coming once each morning whatever happens.

use insta::assert_snapshot;
use jiff::civil::date;

use super::{FRIDAY, attempt, first_key, posed_day, streak_after_solving};
use crate::app::Refusal;
use crate::chat::press::Press;
use crate::chat::tests::harness::village::{GATE, Village};
use crate::chat::tests::harness::{DAY, HOUR, assert_refused, assert_says};
use crate::chat::tests::settings::settings;
use crate::club::daily::Day;
use crate::club::settings::zone::Zone;
use crate::club::settings::{DailyChannel, Settings, SettingsRefusal};
use crate::ids::{ChannelId, ServerId};
use crate::place::{Needs, Permission, ServerScope};
use crate::platform::{Event, Failure};
use crate::record::Termination;
use crate::time::Timestamp;
use crate::words::Language;

const START: Timestamp = Timestamp(1_800_000_000_000);

/// Each post's day and channel.
fn posted(village: &Village) -> Vec<(i32, u64)> {
    village.daily_posts().iter().map(|(day, post)| (day.0, post.channel.0)).collect()
}

/// The manager's last answer, with `[post]` for the id in a link to the newest post.
fn settings_shown(village: &Village) -> String {
    let text = village.last("mod").text;
    match village.daily_posts().pop() {
        Some((_, post)) => text.replace(&format!("/100/{}", post.id), "/100/[post]"),
        None => text,
    }
}

/// Its line on what became of today's post.
fn status(village: &Village) -> String {
    settings_shown(village).lines().nth_back(1).unwrap().to_owned()
}

#[test]
fn a_manager_turns_it_on_sees_it_at_once_and_turns_it_off() {
    let mut village = Village::new();
    assert_refused(village.say("ann", "/settings daily:100"), Refusal::Needs(Needs::Manager));
    assert_eq!(village.requests(), 0);
    village.say("mod", "/settings daily:100 time-zone:america/new_york");
    assert_eq!(posted(&village), [(25, 100)]);
    assert_snapshot!("turned_on", settings_shown(&village));
    assert_eq!(village.wait(5 * HOUR) + &village.wait(DAY - 1), "");
    village.wait(1);
    assert_eq!(posted(&village), [(25, 100), (26, 100)]);
    village.press("mod", "Stop the daily post");
    assert_eq!(settings(&village).daily, None);
    village.say("mod", "/settings daily:100");
    village.press("mod", "Stop the daily post");
    village.wait(2 * DAY);
    assert_eq!(posted(&village), [(25, 100), (26, 100)]);
    village.press("ann", "Solve");
    assert_eq!(posed_day(&village, "ann"), Day(28));
}

#[test]
fn zones_are_suggested_and_an_unknown_one_is_refused() {
    let mut village = Village::new();
    for typed in ["shang", "北京", "Beijing"] {
        let suggested = village.typing("mod", &format!("/settings time-zone:{typed}"));
        assert_eq!(suggested, "Asia/Shanghai · 16:00 = Asia/Shanghai");
    }
    assert_says!(village.typing("mod", "/settings time-zone:sao p"), "America/Sao_Paulo");
    assert_eq!(village.typing("mod", "/settings time-zone:").lines().count(), 25);
    for unclear in ["Mars", "EST", "Etc/GMT+8", "UTC+8"] {
        let said = village.say("mod", &format!("/settings daily:100 time-zone:{unclear}"));
        assert_says!(said, "Nothing was changed");
    }
    assert_eq!((posted(&village), settings(&village).time_zone), (vec![], Zone::default()));
    village.press("mod", "Asia/Shanghai · 16:00");
    assert_eq!(settings(&village).time_zone.name(), "Asia/Shanghai");
    village.say("mod", "/settings time-zone:Asia/Taipei · 16:00");
    assert_eq!(settings(&village).time_zone.name(), "Asia/Taipei");
}

#[test]
fn a_new_channel_starts_tomorrow() {
    let mut village = Village::posting_daily();
    village.say("mod", "/settings daily:200");
    assert_snapshot!(status(&village));
    village.solve_daily("ann");
    village.wait(DAY);
    assert_eq!(posted(&village), [(25, 100), (26, 200)]);
    assert_says!(village.daily_posts().remove(0).1.message.text, "ann");
}

#[test]
fn setting_up_in_the_evening_west_of_greenwich_starts_with_that_days_puzzle() {
    let mut village = Village::new();
    // It is 02:00 on Saturday in UTC, and 18:00 on Friday there.
    village.wait(18 * HOUR);
    village.say("mod", "/settings time-zone:America/Los_Angeles daily:100");
    assert_eq!(posted(&village), [(25, 100)]);
    village.wait(14 * HOUR);
    assert_eq!(posted(&village), [(25, 100), (26, 100)]);
}

#[test]
fn a_new_zone_repeats_no_day_and_breaks_no_streak() {
    let mut village = Village::posting_daily();
    village.solve_daily("ann");
    // It is still Thursday there.
    village.say("mod", "/settings time-zone:Pacific/Pago_Pago");
    village.say("ann", "/daily");
    assert!(matches!(first_key(&village, "ann"), Press::NextPuzzle { .. }), "Friday's is solved");
    village.wait(DAY + 2 * HOUR + 1800);
    // Friday evening becomes Sunday.
    village.say("mod", "/settings time-zone:Pacific/Kiritimati");
    assert_eq!(posted(&village), [(25, 100)]);
    assert_eq!(streak_after_solving(&mut village, "ann"), 2);
    assert_eq!(attempt(&village, "ann", Day(27)).streak, Some(2));
    village.wait(8 * HOUR);
    assert_eq!(posted(&village), [(25, 100), (27, 100)]);
}

#[test]
fn a_channel_that_the_bot_cannot_use_is_refused_or_reported() {
    let mut village = Village::new();
    village.missing = vec![Permission::AttachFiles];
    assert_refused(
        village.say("mod", "/settings daily:100"),
        Refusal::BotLacksPermissions(vec![Permission::AttachFiles]),
    );
    village.missing.clear();
    village.platform().failure = Some(Failure::Forbidden);
    assert_refused(
        village.say("mod", "/settings daily:200"),
        SettingsRefusal::CannotPostIn(ChannelId(200)),
    );
    assert_eq!(settings(&village).daily, None);
    village.platform().failure = Some(Failure::Rejected("a forum".to_owned()));
    village.say("mod", "/settings daily:200");
    assert_snapshot!(status(&village));
    village.platform().failure = None;
    village.say("mod", "/settings daily:100");
    assert_says!(status(&village), "[post]");
    assert_eq!(posted(&village), [(25, 100)]);
}

#[test]
fn a_forbidden_channel_is_tried_once_a_day_and_a_deleted_one_never_again() {
    let mut village = Village::posting_daily();
    let mut requests_in_a_day = |failure| {
        village.platform().failure = failure;
        let before = village.requests();
        (0..24).for_each(|_| _ = village.wait(HOUR));
        village.solve_daily("ann");
        village.restart(0);
        village.requests() - before
    };
    assert_eq!(requests_in_a_day(Some(Failure::Forbidden)), 2);
    assert_eq!(requests_in_a_day(None), 3);
    assert_eq!(requests_in_a_day(Some(Failure::ChannelGone)), 1);
    assert_eq!(requests_in_a_day(None), 0);
    assert_eq!(settings(&village).daily, None);
}

#[test]
fn a_deleted_post_stays_deleted() {
    let mut village = Village::posting_daily();
    village.platform().messages.clear();
    let before = village.requests();
    for name in ["ann", "bo"] {
        village.solve_daily(name);
        village.wait(60);
    }
    assert_eq!((village.requests() - before, posted(&village)), (1, Vec::new()));
}

#[test]
fn a_post_whose_answer_was_lost_is_found_after_its_nonce_has_lapsed() {
    let mut village = Village::posting_daily();
    village.platform().loses_answers = true;
    village.wait(DAY);
    village.platform().nonces.clear();
    village.platform().loses_answers = false;
    village.restart(HOUR);
    village.solve_daily("ann");
    village.wait(15);
    assert_eq!(posted(&village), [(25, 100), (26, 100)]);
    assert_says!(village.daily_posts().remove(1).1.message.text, "ann");
}

#[test]
fn after_an_outage_only_todays_is_posted_and_not_before_its_morning() {
    let mut village = Village::posting_daily();
    village.platform().failure = Some(Failure::Busy);
    village.wait(DAY);
    village.platform().failure = None;
    assert_eq!(village.restart(2 * DAY - HOUR), "");
    village.wait(HOUR);
    village.restart(DAY + 5 * HOUR);
    assert_eq!(posted(&village), [(25, 100), (28, 100), (29, 100)]);
}

#[test]
fn eight_weeks_with_restarts_and_summer_time_have_a_post_at_eight_each_day() {
    let mut village = Village::new();
    let (zone, first) = (Zone::from_name("America/New_York").unwrap(), Day::from(date(2027, 2, 1)));
    let mut now = first.start(&zone);
    village.wait(now.since(START).as_secs());
    village.say("mod", "/settings daily:100 time-zone:America/New_York");
    let mut solved = String::new();
    for hour in 0..56 * 24 - 2 {
        let said = if hour % 50 == 49 { village.restart(HOUR) } else { village.wait(HOUR) };
        village.platform().nonces.clear();
        now.0 += 1000 * HOUR as i64;
        let local = zone.local(now);
        assert_eq!(!said.is_empty(), local.hour() == 8 && hour > 24, "{local}");
        if local.hour() == 20 {
            solved = village.solve_daily("ann");
        }
    }
    assert!(posted(&village).into_iter().eq((first.0..first.0 + 56).map(|day| (day, 100))));
    assert_snapshot!("long_streak", solved);
}

#[test]
fn ten_thousand_servers_in_one_zone_hold_up_neither_a_board_nor_a_flag() {
    let mut village = Village::new();
    village.say("mod", "/settings daily:99");
    village.write(|db| {
        (1000..11_000).try_for_each(|id| {
            let daily = Some(DailyChannel { channel: ChannelId(id), language: Language::English });
            db.save_settings(ServerId(id), &Settings { daily, ..Settings::default() })?;
            db.set_morning(ServerId(id), Some(FRIDAY.next().morning(&Zone::default())))
        })
    });
    village.wait(DAY - 9);
    village.start_game("game:jungle clock:10s");
    let saturdays = |village: &Village| posted(village).iter().filter(|post| post.0 == 26).count();
    // Each wait lets one step of five go.
    village.wait(9);
    assert_eq!(saturdays(&village), 5);
    village.wait(2);
    assert_eq!(saturdays(&village), 10);
    assert_eq!(village.table().ending.unwrap().termination, Termination::Time);

    village.platform().is_near_limit = true;
    assert_eq!(village.wait(1), "");
    village.start_game("game:jungle");
    assert!(village.table().is_running());
    assert_eq!(village.boards().len(), 2);
    village.platform().is_near_limit = false;
    (0..2000).for_each(|_| _ = village.wait(1));
    assert_eq!(saturdays(&village), 10_001);
}

#[test]
fn a_server_that_is_out_of_reach_gets_its_post_when_it_is_back() {
    let mut village = Village::posting_daily();
    let scope = ServerScope::One(GATE.server);
    village.hear(Event::Offline { scope: scope.clone(), silent_for: Default::default() });
    assert_eq!(village.wait(DAY), "");
    village.hear(Event::Online(scope));
    assert_eq!(posted(&village), [(25, 100), (26, 100)]);
}

#[test]
fn a_deleted_post_is_owned_up_to_and_comes_back_when_asked_for() {
    for is_heard in [true, false] {
        let mut village = Village::posting_daily();
        village.solve_daily("ann");
        let id = village.daily_posts().remove(0).1.id;
        village.platform().messages.retain(|it| it.id != id);
        if is_heard {
            village.hear(Event::Deleted { channel: GATE.channel, ids: vec![id] });
        }
        village.say("mod", if is_heard { "/settings" } else { "/settings daily:100" });
        assert_says!(status(&village), "is not up");
        village.press("mod", "Post today's again");
        assert_says!(village.score(), "✅ ann");
        village.say("mod", "/settings daily:100");
        assert_says!(status(&village), "[post]");
        assert_eq!(posted(&village), [(25, 100)]);
    }
}

#[test]
fn only_a_post_that_had_a_yesterday_speaks_of_it() {
    let speaks_of_it = |village: &Village| {
        let post = village.daily_posts().pop().unwrap().1.message;
        (post.text.contains("Yesterday"), post.buttons().any(|it| it.label.contains("Yesterday")))
    };
    let mut village = Village::posting_daily();
    assert_eq!(speaks_of_it(&village), (false, false));
    village.wait(DAY);
    village.solve_daily("ann");
    assert_eq!(speaks_of_it(&village), (true, true));
    village.restart(2 * DAY);
    assert_eq!(speaks_of_it(&village), (false, false));
}
