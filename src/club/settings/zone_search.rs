//! Finding a time zone from what someone has typed.

use std::collections::HashSet;
use std::time::Duration;

use jiff::tz::Offset;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::zone::Zone;
use crate::time::Timestamp;

/// As many as a list holds. Each has the words that people look for and its name lacks.
const MAIN: [(&str, &str); 25] = [
    ("Pacific/Honolulu", ""),
    ("America/Anchorage", ""),
    ("America/Los_Angeles", "pacific 洛杉矶 洛杉磯"),
    ("America/Denver", ""),
    ("America/Chicago", "central 芝加哥"),
    ("America/New_York", "eastern 纽约 紐約"),
    ("America/Halifax", ""),
    ("America/Sao_Paulo", ""),
    ("UTC", "gmt"),
    ("Europe/London", "britain 伦敦 倫敦"),
    ("Europe/Berlin", "germany 柏林"),
    ("Europe/Athens", ""),
    ("Europe/Moscow", ""),
    ("Asia/Dubai", ""),
    ("Asia/Karachi", ""),
    ("Asia/Kolkata", "india delhi 印度"),
    ("Asia/Bangkok", ""),
    ("Asia/Shanghai", "beijing china 北京 上海 中国 中國"),
    ("Asia/Taipei", "taiwan 台北 臺北 台湾 台灣 臺灣"),
    ("Asia/Hong_Kong", "香港"),
    ("Asia/Singapore", "新加坡"),
    ("Asia/Kuala_Lumpur", "malaysia 吉隆坡 马来西亚 馬來西亞"),
    ("Asia/Tokyo", "japan 东京 東京 日本"),
    ("Australia/Sydney", "悉尼 雪梨"),
    ("Pacific/Auckland", ""),
];
/// The database's other names are old ones, or fixed offsets.
const REGIONS: [&str; 9] = [
    "Africa/",
    "America/",
    "Antarctica/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
];
const HALF_A_YEAR: Duration = Duration::from_hours(183 * 24);

/// `EST`, `MST` and `GMT` have no summer time, and `Etc/GMT+8` is eight hours behind.
fn is_misleading(name: &str) -> bool {
    ["EST", "MST", "GMT"].contains(&name)
        || name.starts_with("Etc/GMT+")
        || name.starts_with("Etc/GMT-")
}

impl Zone {
    /// The main zones, in the order of the time that it is there.
    pub fn main(now: Timestamp) -> Vec<Self> {
        let mut zones = Vec::from_iter(MAIN.iter().filter_map(|(name, _)| Self::from_name(name)));
        zones.sort_by_key(|zone| zone.local(now));
        zones
    }

    /// The one zone that is meant, or else those to choose from, the likeliest first.
    pub fn find(typed: &str, now: Timestamp) -> Result<Self, Vec<Self>> {
        if let Some(zone) = Self::from_name(typed.trim()).filter(|it| !is_misleading(it.name())) {
            return Ok(zone);
        }
        let typed = plain(typed);
        // A piece from the middle is only offered: Spain is not Port of Spain.
        let mut meant = named(|word| word == typed);
        if meant.is_empty() {
            meant = named(|word| word.starts_with(&typed));
        }
        // Some cities have two names, which keep the same time.
        let times = |zone: &Self| [now, now + HALF_A_YEAR].map(|at| zone.local(at));
        match &meant[..] {
            [first, others @ ..]
                if others.iter().all(|it| times(it) == times(first))
                    && by_offset_or_abbreviation(&typed, now).is_empty() =>
            {
                Ok(first.clone())
            }
            _ => Err(without_repeats([Self::suggestions(&typed, now), Self::main(now)].concat())),
        }
    }

    /// The zones that someone may mean. If there is none, the main ones.
    pub fn suggestions(typed: &str, now: Timestamp) -> Vec<Self> {
        let typed = plain(typed);
        let holding_it = named(|word| !typed.is_empty() && word.contains(&typed));
        let found = without_repeats([by_offset_or_abbreviation(&typed, now), holding_it].concat());
        if found.is_empty() { Self::main(now) } else { found }
    }

    fn offset_and_abbreviation(&self, at: Timestamp) -> (Offset, String) {
        let at = jiff::Timestamp::from_millisecond(at.0).unwrap_or_default();
        let info = self.0.to_offset_info(at);
        (info.offset(), info.abbreviation().to_lowercase())
    }
}

/// In small letters, with no accents, and without a last word that only says "time".
fn plain(text: &str) -> String {
    let text: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let text = text.to_lowercase().replace('_', " ").replace('−', "-");
    let endings = [" time", " standard", "时间", "時間", "标准", "標準"];
    endings.iter().fold(text.trim(), |text, it| text.strip_suffix(it).unwrap_or(text)).to_owned()
}

/// Every real zone's name with its aliases, the main ones first.
fn all() -> impl Iterator<Item = (String, &'static str)> {
    let mut others = Vec::from_iter(jiff::tz::db().available().map(|name| name.to_string()));
    others.retain(|name| {
        REGIONS.iter().any(|it| name.starts_with(it)) && MAIN.iter().all(|main| main.0 != name)
    });
    others.sort();
    let main = MAIN.into_iter().map(|(name, aliases)| (name.to_owned(), aliases));
    main.chain(others.into_iter().map(|name| (name, "")))
}

/// The zones whose whole name, city or alias fits.
fn named(fits: impl Fn(&str) -> bool) -> Vec<Zone> {
    let found = all().filter(|(name, aliases)| {
        let name = plain(name);
        let words = [&name, name.rsplit('/').next().unwrap_or_default()].into_iter();
        words.chain(aliases.split_whitespace()).any(&fits)
    });
    found.filter_map(|(name, _)| Zone::from_name(&name)).collect()
}

fn without_repeats(mut zones: Vec<Zone>) -> Vec<Zone> {
    let mut seen = HashSet::new();
    zones.retain(|zone| seen.insert(zone.name().to_owned()));
    zones
}

/// `utc+8` finds the zones that have that offset now, and `est` those that are called so in some season.
fn by_offset_or_abbreviation(typed: &str, now: Timestamp) -> Vec<Zone> {
    let offset = offset(typed);
    if offset.is_none()
        && !((3..=4).contains(&typed.len()) && typed.bytes().all(|it| it.is_ascii_alphabetic()))
    {
        return Vec::new();
    }
    let fits = |zone: &Zone| {
        let [(current, name), (_, other_name)] =
            [now, now + HALF_A_YEAR].map(|at| zone.offset_and_abbreviation(at));
        Some(current) == offset || name == typed || other_name == typed
    };
    all().filter_map(|(name, _)| Zone::from_name(&name)).filter(fits).collect()
}

/// `+8`, `utc-03:30`, `gmt +0800`. People who write `etc/gmt+8` mean ahead too.
fn offset(typed: &str) -> Option<Offset> {
    let text = ["etc/", "utc", "gmt", " ", ":"]
        .iter()
        .fold(typed.to_owned(), |text, it| text.replace(it, ""));
    let number: i32 =
        text.parse().ok().filter(|_| text.starts_with(['+', '-']) && text.len() <= 5)?;
    let (hours, minutes) = if text.len() > 3 { (number / 100, number % 100) } else { (number, 0) };
    Offset::from_seconds(3600 * hours + 60 * minutes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 10 March 2027, at noon in Greenwich.
    const NOW: Timestamp = Timestamp(1_804_680_000_000);

    #[test]
    fn a_name_that_fits_one_zone_is_taken() {
        for (name, texts) in [
            ("Europe/London", "London|europe/london| london time"),
            ("Asia/Shanghai", "北京时间|Beijing|China Standard Time|中國|shangh"),
            ("America/Sao_Paulo", "São Paulo|sao_paulo"),
            ("America/New_York", "new york|Eastern Time"),
            ("Asia/Kolkata", "india"),
            ("Europe/Zurich", "Zürich"),
            ("Asia/Istanbul", "Istanbul"),
            ("US/Pacific", "US/Pacific"),
            ("UTC", "utc"),
        ] {
            for text in texts.split('|') {
                assert_eq!(Zone::find(text, NOW).as_ref().map(Zone::name), Ok(name), "{text}");
            }
        }
    }

    #[test]
    fn an_offset_an_abbreviation_or_a_middle_piece_has_real_zones_offered_and_is_not_taken() {
        for (first, texts) in [
            ("Asia/Shanghai", "UTC+8|GMT +8|+08:00|utc+0800|Etc/GMT+8|ＵＴＣ＋８"),
            ("America/New_York", "EST|edt|UTC-5|UTC−5"),
            ("America/Denver", "MST"),
            ("Asia/Kolkata", "UTC+5:30|IST"),
            ("Europe/London", "BST|GMT"),
            ("America/Port_of_Spain", "Spain"),
            ("Asia/Tokyo", "JST"),
        ] {
            for text in texts.split('|') {
                let offered = Zone::find(text, NOW).unwrap_err();
                assert_eq!(offered[0].name(), first, "{text}");
                assert!(offered.iter().all(|zone| !is_misleading(zone.name())), "{text}");
            }
        }
        let cst = Zone::suggestions("CST", NOW);
        assert!(cst.iter().map(Zone::name).take(3).eq([
            "America/Chicago",
            "Asia/Shanghai",
            "Asia/Taipei"
        ]));
    }

    #[test]
    fn when_nothing_fits_the_main_zones_are_listed_by_their_time() {
        for text in ["", "Mumbai", "UTC+99"] {
            let offered = Zone::find(text, NOW).unwrap_err();
            assert!(offered.len() == MAIN.len() && offered.is_sorted_by_key(|it| it.local(NOW)));
            assert!(offered.iter().any(|zone| zone.clock(NOW) == "17:30"));
        }
    }

    #[test]
    fn a_misleading_zone_that_was_stored_keeps_its_time() {
        assert_eq!(Zone::from_name("Etc/GMT+8").unwrap().clock(NOW), "04:00");
        assert_eq!(Zone::from_name("EST").unwrap().clock(NOW + HALF_A_YEAR), "07:00");
    }
}
