//! The files of `assets/web`, compiled in.

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/web/", $name)))),*]
    };
}

/// What the page that refuses a stranger needs.
pub const PUBLIC: &[(&str, &str)] = files!["theme.css", "door.css", "gate.svg", "icon.svg"];

pub const PRIVATE: &[(&str, &str)] = files![
    "layout.css",
    "messages.css",
    "board.css",
    "commands.css",
    "board.js",
    "cheers.js",
    "command_form.js",
    "command_line.js",
    "composer.js",
    "connection.js",
    "dom.js",
    "keys.js",
    "main.js",
    "message.js",
    "rich_text.js",
    "setup.js",
    "sheet.js",
    "shortcuts.js",
    "sidebar.js",
    "stage.js",
    "state.js",
    "suggestions.js",
    "talk.js",
    "toast.js",
];

pub const VILLAGE_PAGE: &str = include_str!("../../assets/web/village.html");
pub const JOIN_PAGE: &str = include_str!("../../assets/web/join.html");
pub const REFUSAL_PAGE: &str = include_str!("../../assets/web/refusal.html");

pub fn find(files: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    files.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}

/// `None` for a file that is downloaded and not shown.
pub fn content_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "gif" => "image/gif",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn the_whole_page_is_under_150_kb() {
        let files = PUBLIC.iter().chain(PRIVATE).map(|(_, text)| text.len()).sum::<usize>();
        // The commands and words that are filled in come to about 15 KB.
        assert!(files + VILLAGE_PAGE.len() < 125_000, "{files}");
    }

    #[test]
    fn the_page_uses_each_of_its_words_and_no_others() {
        let scripts = PRIVATE.iter().filter(|(name, _)| name.ends_with(".js")).map(|it| it.1);
        let texts: Vec<&str> = scripts.chain([VILLAGE_PAGE, JOIN_PAGE, REFUSAL_PAGE]).collect();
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
