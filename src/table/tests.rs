use std::cell::Cell;

use proptest::collection::vec;
use proptest::sample::select;

use super::{TimeControl, TimeControlError};
use crate::testing::for_all;

#[test]
fn clocks_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<TimeControl>().map(|control| control.to_string());
    for (text, written) in [
        ("None", "none"),
        (" 10 + 5 ", "10+5"),
        ("１０＋５", "10+5"),
        ("10s", "10s"),
        ("120 sec", "2m"),
        ("2分钟", "2m"),
        ("24H", "1d"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(written));
    }
    for text in ["", "10", "+5", "10++5", "-2m", "1.5m", "2 fortnights"] {
        assert_eq!(read(text), Err(TimeControlError::Unreadable), "{text}");
    }
    for text in ["9s", "0+5", "31d", "99999999999999999999999d", "18446744073709551615d"] {
        assert_eq!(read(text), Err(TimeControlError::OutOfRange), "{text}");
    }
}

#[test]
fn any_text_is_refused_or_is_a_clock_that_reads_back_the_same() {
    let parts = "0|1|9|60|99999999999|+| |s|m|h|d|天|５|½|none|\u{301}";
    let texts = vec(select(parts.split('|').collect::<Vec<_>>()), 0..6);
    let clocks = Cell::new(0);
    for_all(50_000, texts, |parts| {
        let text = parts.concat();
        if let Ok(control) = text.parse::<TimeControl>() {
            assert_eq!(control.to_string().parse(), Ok(control), "{text}");
            clocks.update(|count| count + 1);
        }
    });
    assert!(clocks.get() > 100);
}
