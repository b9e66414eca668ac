//! Discord's limits on request bodies, and the bot's own rules for them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::rest::Upload;
use super::world::items;

const FILE_LIMIT: usize = 10 << 20;
const NAME_LIMIT: usize = 32;
const LOCALES: [&str; 2] = ["zh-CN", "zh-TW"];

pub type Checked<T = ()> = Result<T, String>;

pub fn ensure(holds: bool, why: &str) -> Checked {
    if holds { Ok(()) } else { Err(why.to_owned()) }
}

pub fn text<'a>(value: &'a Value, length: RangeInclusive<usize>, what: &str) -> Checked<&'a str> {
    let text = value.as_str().unwrap_or_default();
    let fits =
        length.contains(&text.chars().count()) && length.contains(&text.trim().chars().count());
    if fits { Ok(text) } else { Err(format!("{what} must have {length:?} characters: {value}")) }
}

fn count(array: &Value, size: RangeInclusive<usize>, what: &str) -> Checked {
    let count = items(array).count();
    if size.contains(&count) { Ok(()) } else { Err(format!("{count} {what}, not {size:?}")) }
}

fn unique<'a>(seen: &mut HashSet<&'a str>, value: &'a Value, limit: usize, what: &str) -> Checked {
    ensure(seen.insert(text(value, 1..=limit, what)?), &format!("{what} is used twice: {value}"))
}

pub fn message(body: &Value, uploads: &[Upload]) -> Checked {
    text(&body["content"], 0..=2000, "the text")?;
    let mentions = &body["allowed_mentions"];
    ensure(mentions.is_object(), "with no allowed_mentions, everything pings")?;
    count(&mentions["parse"], 0..=0, "kinds of mention that all ping")?;
    count(&mentions["roles"], 0..=100, "roles pinged")?;
    for role in items(&mentions["roles"]) {
        let tag = format!("<@&{}>", text(role, 1..=20, "a role's id")?);
        let is_mentioned = body["content"].as_str().is_some_and(|text| text.contains(&tag));
        ensure(is_mentioned, "a role is allowed that the text does not mention")?;
    }
    count(&mentions["users"], 0..=100, "people pinged")?;
    ensure(mentions["replied_user"] != true, "a reply that pings")?;
    count(&body["embeds"], 0..=0, "embeds, which the flag would hide")?;

    count(&body["attachments"], uploads.len()..=uploads.len().min(10), "attachments listed")?;
    for (listed, upload) in items(&body["attachments"]).zip(uploads) {
        let field = format!("files[{}]", listed["id"].to_string().trim_matches('"'));
        ensure(upload.field == field && listed["filename"] == upload.name, "an unlisted file")?;
        ensure((1..=FILE_LIMIT).contains(&upload.bytes.len()), "a file is empty or over 10 MiB")?;
        let is_png = upload.name.ends_with(".png");
        ensure(!is_png || upload.bytes.starts_with(b"\x89PNG"), "a .png that is none")?;
        text(&listed["description"], usize::from(is_png)..=1024, "a picture's alt text")?;
    }
    components(&body["components"])
}

fn components(rows: &Value) -> Checked {
    count(rows, 0..=5, "rows")?;
    let mut ids = HashSet::new();
    for row in items(rows) {
        ensure(row["type"] == 1, "a component outside a row")?;
        count(&row["components"], 1..=5, "components in a row")?;
        for control in items(&row["components"]) {
            unique(&mut ids, &control["custom_id"], 100, "a custom_id")?;
            if control["type"] == 2 {
                text(&control["label"], 1..=80, "a button's label")?;
                continue;
            }
            ensure(control["type"] == 3, "neither a button nor a menu")?;
            count(&row["components"], 1..=1, "components in a menu's row")?;
            count(&control["options"], 1..=25, "menu entries")?;
            text(&control["placeholder"], 0..=150, "a menu's prompt")?;
            let mut values = HashSet::new();
            for entry in items(&control["options"]) {
                text(&entry["label"], 1..=100, "an entry's label")?;
                unique(&mut values, &entry["value"], 100, "an entry's value")?;
            }
        }
    }
    Ok(())
}

/// The choices of an option that `is_number` are whole numbers, and all others are text.
pub fn choices(choices: &Value, is_number: bool) -> Checked {
    count(choices, 0..=25, "choices")?;
    for choice in items(choices) {
        text(&choice["name"], 1..=100, "a choice's name")?;
        match is_number {
            true => ensure(choice["value"].is_i64(), "a number's choice is no number")?,
            false => text(&choice["value"], 1..=100, "a choice's value").map(drop)?,
        }
    }
    Ok(())
}

pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == 4
}

pub fn commands(commands: &Value) -> Checked {
    count(commands, 1..=100, "commands")?;
    let commands = &items(commands).filter(|command| !is_entry_point(command)).cloned().collect();
    for command in items(commands) {
        ensure(command["contexts"] == serde_json::json!([0]), "a command offered outside servers")?;
    }
    for size in sizes(commands)? {
        ensure(size <= 8000, "a command of over 8,000 characters")?;
    }
    Ok(())
}

/// Checks commands or options that stand side by side, and gives each one's size in characters.
fn sizes(declarations: &Value) -> Checked<Vec<usize>> {
    names(declarations)?;
    let size = |it| {
        let it: &Value = it;
        let name = it["name"].as_str().unwrap_or_default();
        count(&it["options"], 0..=25, "options")?;
        let optional = items(&it["options"]).map(|option| option["required"] != true);
        ensure(optional.is_sorted(), &format!("in {name}, a required option comes late"))?;
        let subcommands: HashSet<_> = items(&it["options"]).map(|it| it["type"] == 1).collect();
        ensure(subcommands.len() < 2, &format!("{name} has both subcommands and options"))?;
        choices(&it["choices"], it["type"] == 4)?;
        ensure(
            it["autocomplete"] != true || items(&it["choices"]).count() == 0,
            "choices with autocomplete",
        )?;

        let mut size = longest(it, "name")? + longest(it, "description")?;
        for choice in items(&it["choices"]) {
            size += longest(choice, "name")? + choice["value"].to_string().len();
        }
        Ok(size + sizes(&it["options"])?.iter().sum::<usize>())
    };
    items(declarations).map(size).collect()
}

/// In each locale a name must differ from its neighbours' names there, and from their default ones.
fn names(declarations: &Value) -> Checked {
    let mut defaults = HashSet::new();
    for it in items(declarations) {
        name(&it["name"])?;
        unique(&mut defaults, &it["name"], NAME_LIMIT, "a name")?;
    }
    for locale in LOCALES {
        let mut taken = defaults.clone();
        for it in items(declarations) {
            let translated = &it["name_localizations"][locale];
            name(translated)?;
            if *translated != it["name"] {
                unique(&mut taken, translated, NAME_LIMIT, &format!("a name in {locale}"))?;
            }
        }
    }
    Ok(())
}

fn name(name: &Value) -> Checked {
    let name = text(name, 1..=NAME_LIMIT, "a name")?;
    let is_allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    ensure(name.chars().all(is_allowed), &format!("a name that cannot be typed: {name}"))
}

/// The length of a field in its longest language. The bot has three.
fn longest(declaration: &Value, field: &str) -> Checked<usize> {
    let translations = &declaration[format!("{field}_localizations")];
    let texts = LOCALES.iter().map(|locale| &translations[locale]).chain([&declaration[field]]);
    let what = format!("the {field} of {}", declaration["name"]);
    texts
        .map(|it| text(it, 1..=100, &what))
        .try_fold(0, |most, it| Ok(it?.chars().count().max(most)))
}

#[test]
fn a_translated_name_is_held_to_the_rules_for_names() {
    let check = |second: &str| {
        let named = |name, chinese| serde_json::json!({ "name": name, "name_localizations": { "zh-CN": name, "zh-TW": chinese } });
        names(&Value::from(vec![named("game", "棋種"), named("clock", second)]))
    };
    assert_eq!(check("時限"), Ok(()));
    for second in ["棋種", "game", "時 限", "時限！", "Clock", "", &"限".repeat(33)] {
        assert!(check(second).is_err(), "{second}");
    }
}
