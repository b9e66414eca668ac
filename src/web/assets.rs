//! The files of `assets/web`, compiled in.

use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::GzEncoder;

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../assets/web/", $name)))),*]
    };
}

/// What the page that refuses a stranger needs, and what a phone fetches with no cookie.
pub const PUBLIC: &[(&str, &[u8])] = files![
    "theme.css",
    "door.css",
    "door.js",
    "gate.svg",
    "icon.svg",
    "icon.png",
    "app.webmanifest"
];

pub const PRIVATE: &[(&str, &[u8])] = files![
    "layout.css",
    "messages.css",
    "board.css",
    "commands.css",
    "roof.css",
    "stage.css",
    "answer.js",
    "board.js",
    "cheers.js",
    "clocks.js",
    "command_form.js",
    "command_line.js",
    "composer.js",
    "connection.js",
    "dom.js",
    "keys.js",
    "links.js",
    "main.js",
    "message.js",
    "pins.js",
    "rich_text.js",
    "seats.js",
    "setup.js",
    "sheet.js",
    "shortcuts.js",
    "sidebar.js",
    "sides.js",
    "stage.js",
    "state.js",
    "suggestions.js",
    "talk.js",
    "toast.js",
];

pub const VILLAGE_PAGE: &str = include_str!("../../assets/web/village.html");
/// The frame of the three below.
pub const DOOR_PAGE: &str = include_str!("../../assets/web/door.html");
pub const JOIN_PAGE: &str = include_str!("../../assets/web/join.html");
pub const SIGN_IN_PAGE: &str = include_str!("../../assets/web/sign_in.html");
pub const REFUSAL_PAGE: &str = include_str!("../../assets/web/refusal.html");

pub fn find(files: &[(&str, &'static [u8])], name: &str) -> Option<&'static [u8]> {
    files.iter().find(|(known, _)| *known == name).map(|&(_, bytes)| bytes)
}

/// The village gate, as a square PNG.
pub fn icon() -> &'static [u8] {
    find(PUBLIC, "icon.png").unwrap_or_default()
}

/// The same file in a third of the bytes, for a phone on a slow network.
pub fn gzipped(name: &str) -> Option<&'static [u8]> {
    static FILES: LazyLock<HashMap<&str, Vec<u8>>> = LazyLock::new(|| {
        let compress = |&(name, bytes): &(&'static str, &[u8])| {
            let mut gzipped = Vec::new();
            GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzipped).ok()?;
            Some((name, gzipped))
        };
        PUBLIC.iter().chain(PRIVATE).filter_map(compress).collect()
    });
    FILES.get(name).map(Vec::as_slice)
}

/// `None` for a file that is downloaded and not shown.
pub fn content_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        "gif" => "image/gif",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn the_files_are_sent_in_under_65_kb() {
        let sizes = PUBLIC.iter().chain(PRIVATE).map(|(name, _)| gzipped(name).unwrap().len());
        let files = sizes.sum::<usize>();
        assert!(files + VILLAGE_PAGE.len() < 65_000, "{files}");
    }

    #[test]
    fn the_page_uses_each_of_its_words_and_no_others() {
        let scripts = PRIVATE.iter().filter(|(name, _)| name.ends_with(".js"));
        let scripts = scripts.map(|(_, bytes)| str::from_utf8(bytes).unwrap());
        let texts: Vec<&str> = scripts
            .chain([VILLAGE_PAGE, DOOR_PAGE, JOIN_PAGE, SIGN_IN_PAGE, REFUSAL_PAGE])
            .collect();
        let is_in_key = |c: char| c.is_ascii_lowercase() || c == '-';
        let words = texts.iter().flat_map(|text| text.split(|c| !is_in_key(c)));
        let mut used: Vec<&str> = words.filter(|word| word.starts_with("ui-")).collect();
        let mut known: Vec<&str> = Language::English.keys("ui-").collect();
        used.sort_unstable();
        used.dedup();
        known.sort_unstable();
        assert_eq!(used, known);
    }
}
