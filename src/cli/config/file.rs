//! Reads the text of a settings file as people really write it.

use std::char::REPLACEMENT_CHARACTER;
use std::collections::BTreeMap;

use toml::{Spanned, Value};

use super::{Given, Setting};

/// A longer unknown name is more likely a misplaced token than a misspelling.
const NAME_LIMIT: usize = 32;
pub const NOT_UTF8: &str = "this is not UTF-8 text: save the file as UTF-8";

/// Replaces no-break and full-width spaces, which TOML refuses. Those in a quoted value stay.
fn plain_spaces(line: &str) -> String {
    let (name, value) = line.split_at(line.find(['"', '\'']).unwrap_or(line.len()));
    name.replace(char::is_whitespace, " ") + value.trim_end()
}

pub(super) fn read(file: &str, text: &str) -> Result<BTreeMap<Setting, Given>, String> {
    // A code fence is blanked, so that the other lines keep their numbers.
    let unfenced = |line| if str::trim(line).starts_with("```") { "" } else { line };
    let text = text.lines().map(unfenced).map(plain_spaces).collect::<Vec<_>>().join("\n");
    let line_at = |offset: usize| text.bytes().take(offset).filter(|b| *b == b'\n').count() + 1;

    let table: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(&text).map_err(|error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            let advice =
                syntax_advice(text.lines().nth(line - 1).unwrap_or_default(), error.message());
            format!("{file}, line {line}: {advice}.")
        })?;
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut given = BTreeMap::new();
    for (key, value) in entries {
        let (source, value) = (text[value.span()].to_owned(), value.into_inner());
        let at = format!("{file}, line {}:", line_at(key.span().start));
        if [key.get_ref(), value.as_str().unwrap_or_default()]
            .concat()
            .contains(REPLACEMENT_CHARACTER)
        {
            return Err(format!("{at} {NOT_UTF8}."));
        }
        let name = key.get_ref().to_ascii_lowercase().replace('-', "_");
        let Some(setting) = Setting::ALL.into_iter().find(|it| it.key() == name) else {
            return Err(format!("{at} {}", unknown(key.get_ref(), &value)));
        };
        let place = format!("{at} `{name}`");
        let text = match value {
            Value::String(text) => text,
            Value::Integer(total) if setting == Setting::Shards => total.to_string(),
            _ => return Err(format!("{place} must be text in double quotes.")),
        };
        if given.insert(setting, Given { source, ..Given::new(setting, &text, place)? }).is_some() {
            return Err(format!("{at} `{name}` is set twice: keep one."));
        }
    }
    Ok(given)
}

fn unknown(key: &str, value: &Value) -> String {
    let keys = Setting::ALL.map(Setting::key).join(", ");
    if key.len() > NAME_LIMIT || value.is_table() {
        return format!("there are no [sections], and the only settings are {keys}.");
    }
    match Setting::resembling(key) {
        Some(meant) => format!("`{key}` is not a setting: did you mean `{}`?", meant.key()),
        None => format!("`{key}` is not a setting: the settings are {keys}."),
    }
}

fn syntax_advice(line: &str, message: &str) -> &'static str {
    if message.contains("duplicate") {
        "this is set twice: keep one"
    } else if line.contains([REPLACEMENT_CHARACTER, '\0']) {
        NOT_UTF8
    } else if line.contains(['“', '”', '‘', '’', '＝', '＂']) {
        "use plain = and \" signs, not curly or full-width ones"
    } else if line.contains('\\') {
        "put a path with backslashes in single quotes, as in 'C:\\bots\\cunkou.db'"
    } else {
        "write a setting as name = \"value\", with the quotes, and start any other line with #"
    }
}
