//! The bot's messages as Discord's request bodies.

use serde_json::{Value, json};
use serenity::all::{
    self as api, CreateActionRow, CreateAllowedMentions, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::markup;
use crate::place::Role;
use crate::platform::{
    ALT_LIMIT, Button, ButtonStyle, Completion, ENTRY_LIMIT, LABEL_LIMIT, LIST_LIMIT, Message,
    Post, Row, TEXT_LIMIT,
};
use crate::words::shorten;

const PROMPT_LIMIT: usize = 150;
const PING_LIMIT: usize = 100;

/// A whole message. Sets every field, so that an edit replaces all of the old message.
pub fn message(message: &Message) -> Value {
    let pings = message.pings.iter().take(PING_LIMIT).map(|person| person.0);
    let mut pings: Vec<u64> = pings.filter(|id| *id != 0).collect();
    pings.sort_unstable();
    pings.dedup();
    let allowed = CreateAllowedMentions::new().users(pings).replied_user(false);
    let allowed = match message.pinged_role {
        Some(Role::Everyone) => allowed.everyone(true),
        Some(Role::Id(role)) => allowed.roles([role.0]),
        None => allowed,
    };
    let attachments = message.file.iter().map(|file| {
        let alt = file.alt.as_deref().map(|alt| shorten(alt, ALT_LIMIT));
        json!({ "id": 0, "filename": file.name, "description": alt })
    });
    json!({
        "content": markup::render_within(&message.text, TEXT_LIMIT),
        "allowed_mentions": allowed,
        "attachments": attachments.collect::<Value>(),
        "components": message.rows.iter().enumerate().map(row).collect::<Vec<_>>(),
        "flags": MessageFlags::SUPPRESS_EMBEDS,
    })
}

/// An edit of an interaction's message. Omits `flags`, so that a private message stays private.
pub fn update(update: &Message) -> Value {
    let mut body = message(update);
    body.as_object_mut().map(|fields| fields.remove("flags"));
    body
}

/// A new message that answers an interaction.
pub fn answer(answer: &Message, private: bool) -> Value {
    let mut body = message(answer);
    if private {
        body["flags"] = json!(MessageFlags::SUPPRESS_EMBEDS | MessageFlags::EPHEMERAL);
    }
    body
}

pub fn post(post: &Post) -> Value {
    let mut body = message(&post.message);
    body["nonce"] = json!(post.nonce);
    body["enforce_nonce"] = json!(true);
    if let Some(id) = post.reply_to {
        body["message_reference"] =
            json!({ "message_id": id.to_string(), "fail_if_not_exists": false });
    }
    body
}

pub fn completions(completions: &[Completion]) -> Value {
    // Drop values that are too long, because truncating one would change its meaning.
    let choices = completions
        .iter()
        .filter(|completion| (1..=ENTRY_LIMIT).contains(&completion.value.chars().count()))
        .take(LIST_LIMIT)
        .map(|Completion { label, value }| json!({ "name": shorten(label, ENTRY_LIMIT), "value": value }));
    json!({ "choices": choices.collect::<Value>() })
}

fn row((index, row): (usize, &Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { prompt, entries } => {
            let entry = |entry: &Button| {
                CreateSelectMenuOption::new(shorten(&entry.label, ENTRY_LIMIT), &entry.id)
            };
            let options = entries.iter().map(entry).collect();
            let kind = CreateSelectMenuKind::String { options };
            let menu = CreateSelectMenu::new(format!("menu{index}"), kind)
                .placeholder(shorten(prompt, PROMPT_LIMIT))
                .disabled(entries.iter().all(|entry| !entry.enabled));
            CreateActionRow::SelectMenu(menu)
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        ButtonStyle::Plain => api::ButtonStyle::Secondary,
        ButtonStyle::Primary => api::ButtonStyle::Primary,
        ButtonStyle::Success => api::ButtonStyle::Success,
        ButtonStyle::Danger => api::ButtonStyle::Danger,
    };
    let label = shorten(&button.label, LABEL_LIMIT);
    CreateButton::new(&button.id).label(label).style(style).disabled(!button.enabled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PersonId;

    #[test]
    fn a_message_pings_only_whom_it_lists_and_shows_no_preview() {
        let body = message(&Message::new("@everyone <@7> <@8>").pinging([PersonId(7); 2]));
        assert_eq!(body["allowed_mentions"]["parse"], json!([]));
        assert_eq!(body["allowed_mentions"]["users"], json!(["7"]));
        assert_eq!(body["flags"], 4);
        assert_eq!(answer(&Message::new("a"), true)["flags"], 68);
    }

    #[test]
    fn a_spoiler_that_crosses_the_limit_is_left_out() {
        let start = "棋".repeat(TEXT_LIMIT - 9);
        let body = message(&Message::new(format!("{start}||a secret||")));
        assert_eq!(body["content"], start + " …");
    }
}
