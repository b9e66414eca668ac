use jiff::civil::{date, time};

use super::*;
use crate::testing::for_all;

/// At noon on Wednesday 10 March 2027. Readings that are only offered end in a question mark.
fn read_in(zone: &str, text: &str) -> Result<String, StartsError> {
    let zone = Zone::from_name(zone).unwrap();
    let now = zone.when(date(2027, 3, 10), time(12, 0, 0, 0));
    let shown = |local: DateTime| local.strftime("%m-%d %H:%M").to_string();
    match text.parse::<Starts>()?.resolve(&zone, now) {
        Ok((at, local)) => {
            assert!(at > now && zone.local(at) == local);
            Ok(shown(local))
        }
        Err(StartsError::Unclear(readings)) => {
            Ok(Vec::from_iter(readings.into_iter().flatten().map(shown)).join(", ") + "?")
        }
        Err(error) => Err(error),
    }
}

fn read(text: &str) -> Result<String, StartsError> {
    read_in("Asia/Shanghai", text)
}

#[track_caller]
fn check(rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (expected, texts) in rows {
        let misread = texts.split('|').filter(|text| read(text).as_deref() != Ok(expected));
        wrong.extend(misread.map(|text| format!("{text} is {:?}, not {expected}", read(text))));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn waits_are_read_in_three_languages() {
    check(&[
        ("03-10 12:30", "半小时后|半個小時|half an hour|30 min|0.5h|三十分钟以后"),
        ("03-10 13:00", "in an hour|一个钟头"),
        ("03-10 13:30", "1.5 hours|1h30m|1h 30m|1 hour and 30 minutes|90分鐘後|一个小时30分钟"),
        ("03-10 13:30", "一个半小时后|1個半小時|一小时三十分钟"),
        ("03-13 12:00", "3d|in 3 days|３天|三天后|72h|3日后"),
        ("03-17 12:00", "1 week|a week|1w|一周后|一個星期"),
    ]);
}

#[test]
fn days_and_times_are_read_in_three_languages_and_in_either_order() {
    check(&[
        ("03-10 20:00", "20:00|20：00|8pm|8:00 PM|8 p.m.|今晚8点|晚上八點|today at 20:00|每天20点"),
        ("03-10 20:00", "tonight 8pm|8pm tonight|tonight at 8|this evening at 8|今天八点|20"),
        ("03-10 20:05", "晚上八点零五分|20.05"),
        ("03-10 20:30", "8.30pm|今晚8点半"),
        ("03-11 00:00", "今晚十二点|晚上12點|midnight|tonight 12am|0:00|12am|凌晨12点|24:00"),
        ("03-11 01:00", "tonight at 1|今晚1点"),
        ("03-11 09:30", "9:30|明天 09:30|明早九点半|tomorrow 9:30am|上午9点30分|09.30"),
        (
            "03-12 20:00",
            "fri 20:00|Friday, 8pm|8pm friday|this friday 8pm|8pm on Friday|Fridays 8pm",
        ),
        ("03-12 20:00", "friday night at 8|friday at 8 in the evening|every friday at 8pm"),
        (
            "03-12 20:00",
            "12 March 8pm|8pm 12 march|Friday, March 12 8pm|fri 12 march at 8 in the evening",
        ),
        ("03-12 20:00", "March 12 8pm|8pm March 12th|12 Mar 20:00|12th of March 2027, 8pm"),
        ("03-12 20:00", "周五 20:00|週五20：00|每周五晚上八点|星期五二十点|这周五晚上8点|周五20时"),
        ("03-12 20:00", "2027-03-12 20:00|2027-03-12T20:00|2027/3/12 20:00|2027年3月12日 20:00"),
        ("03-12 20:00", "3月12號晚上8點|三月十二日晚八点|12号20点|后天 20:00|本週五 20:00"),
        ("03-13 00:00", "friday midnight|周五晚上12点"),
        ("03-13 12:00", "sat noon|Saturday 12 noon|noon on sat"),
        ("03-14 12:00", "sun 12pm|禮拜天中午12點|周日12:00"),
        ("03-15 20:00", "next monday 8pm|下周一 20:00"),
        ("03-17 12:00", "wed 12:00"),
        ("03-19 20:00", "下周五 20:00|下個禮拜五晚上八點"),
    ]);
}

#[test]
fn a_time_that_was_copied_from_discord_is_the_same_instant_in_any_zone() {
    assert_eq!(read_in("UTC", "<t:1804881600:F>").unwrap(), "03-12 20:00");
    assert_eq!(read("<t:1804881600>").unwrap(), "03-13 04:00");
}

#[test]
fn what_is_unclear_has_its_readings_offered() {
    check(&[
        ("03-12 08:00, 03-12 20:00?", "周五八点|fri 8|friday at 8 o'clock"),
        ("03-10 20:00, 03-11 08:00?", "8|8点"),
        ("03-15 20:00, 03-25 12:00?", "15日"),
        ("03-12 20:00, 03-19 20:00?", "next friday 8pm"),
        ("03-12 20:00?", "fri|March 12|周五|12号|the 12th"),
        ("03-10 20:00?", "tonight|今晚"),
    ]);
}

#[test]
fn just_after_midnight_tonight_may_be_the_night_that_has_begun() {
    let zone = Zone::default();
    let read = |text: &str| {
        text.parse::<Starts>()?.resolve(&zone, zone.when(date(2027, 1, 1), time(0, 10, 0, 0)))
    };
    let [soon, later] = [1, 2].map(|day| date(2027, 1, day).at(1, 0, 0, 0));
    assert_eq!(
        read("tonight 1am"),
        Err(StartsError::Unclear([Some(soon), Some(later), None, None]))
    );
    assert_eq!(read("晚上1点").unwrap().1, soon);
}

#[test]
fn what_is_unreadable_or_out_of_reach_is_refused() {
    for text in
        "|soon|25:00|20:5|20:60|1/8 20:00|2027-02-30 20:00|13am|10+5|tonight 9am|pm".split('|')
    {
        assert_eq!(read(text), Err(StartsError::Unreadable), "{text}");
    }
    for text in ["30s", "31d", "5 weeks", "2028-06-01 20:00"] {
        assert_eq!(read(text), Err(StartsError::OutOfRange), "{text}");
    }
    for text in ["today 11:00", "2027-01-05 20:00", "这周一 20:00", "<t:5>"] {
        assert!(matches!(read(text), Err(StartsError::Past(_))), "{text}");
    }
}

#[test]
fn any_text_is_refused_or_lies_ahead() {
    let texts =
        r"([0-9]{1,4}|[0-9]{19}|:|-|\.| |d|pm|fri|may|t|周|五|十|点|月|晚|今|半|日|\PC){0,8}";
    for_all(3000, texts, |text| drop(read(&text)));
}
