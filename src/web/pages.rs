//! The HTML pages: the village, the forms that lead into it, and a refusal.

use axum::response::Html;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::commands::Commands;
use super::error::{Error, Refusal};
use super::protocol::CHEERS;
use super::{Village, assets, limits};
use crate::store::web::Member;
use crate::words::{Language, say};

pub fn village(village: &Village, member: &Member) -> Html<String> {
    let language = member.language;
    let setup = json!({
        "version": village.version,
        "me": member.id,
        "isHost": member.is_host,
        "language": language.id(),
        "words": words(language),
        "commands": village.commands.for_page(language, member.is_host),
        "gateNames": Language::ALL.map(|it| say!(it, "ui-gate")),
        "cheers": CHEERS,
        "requestBytes": limits::REQUEST_BYTES,
        "tooLong": Error::from(Refusal::TooLong { most: limits::TEXT_CHARS }).report(language),
        "isShared": village.address.is_shared(),
    });
    fill(assets::VILLAGE_PAGE, language, &[("setup", &setup.to_string())])
}

fn words(language: Language) -> Value {
    language.keys("ui-").map(|key| (key, say!(language, key, name = "{name}"))).collect()
}

/// `name` and `refusal` are empty on the first try.
pub fn join(language: Language, name: &str, refusal: &str) -> Html<String> {
    let most = limits::NAME_CHARS.to_string();
    fill(
        &at_door(assets::JOIN_PAGE),
        language,
        &[("name", name), ("refusal", refusal), ("most", &most)],
    )
}

/// Asks before a link for another device is used up. `other` is who is signed in here now.
pub fn sign_in(member: &Member, key: &str, other: Option<&Member>) -> Html<String> {
    let language = member.language;
    let warning = other.map(|it| say!(language, "web-sign-in-replaces", name = &it.name));
    let values = [
        ("key", key),
        ("greeting", &say!(language, "web-sign-in-greeting", name = &member.name)),
        ("button", &say!(language, "web-sign-in-button", name = &member.name)),
        ("warning", &warning.unwrap_or_default()),
    ];
    fill(&at_door(assets::SIGN_IN_PAGE), language, &values)
}

/// Someone who `is_locked_out` can paste a link, since an app on the home screen has no address bar.
pub fn refusal(language: Language, refusal: &str, is_locked_out: bool) -> Html<String> {
    let hidden = if is_locked_out { "" } else { "hidden" };
    fill(&at_door(assets::REFUSAL_PAGE), language, &[("refusal", refusal), ("hidden", hidden)])
}

fn at_door(content: &str) -> String {
    assets::DOOR_PAGE.replace("<!-- content -->", content)
}

/// Changes whenever a page that is already open has to be loaded again.
pub fn version(commands: &Commands) -> String {
    let mut hash = Sha256::new();
    hash.update(assets::VILLAGE_PAGE);
    assets::PUBLIC.iter().chain(assets::PRIVATE).for_each(|(_, bytes)| hash.update(bytes));
    for language in Language::ALL {
        hash.update(commands.for_page(language, true).to_string());
        hash.update(words(language).to_string());
    }
    format!("{:.16x}", hash.finalize())
}

/// Replaces each `{{key}}` by its value, or else by the catalogue's words. All are escaped.
fn fill(template: &str, language: Language, values: &[(&str, &str)]) -> Html<String> {
    let mut parts = template.split("{{");
    let mut html = parts.next().unwrap_or_default().to_owned();
    for (key, rest) in parts.filter_map(|part| part.split_once("}}")) {
        let text = match values.iter().find(|&&(name, _)| name == key) {
            Some(&(_, value)) => value.to_owned(),
            None if key == "language" => language.id().to_owned(),
            None => say!(language, key),
        };
        html += &escape(&text);
        html += rest;
    }
    Html(html)
}

fn escape(text: &str) -> String {
    let marks = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&#34;"), ("'", "&#39;")];
    marks.iter().fold(text.to_owned(), |text, (mark, entity)| text.replace(mark, entity))
}
