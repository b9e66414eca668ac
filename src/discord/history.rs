//! Fetches the messages that were sent to a channel during an outage.

use serenity::all::{RoleId, Route, UserId};

use super::error::Error;
use super::events::OwnNames;
use super::payloads::{Message, Server};
use super::request::ApiRequest;
use super::rest::Rest;
use super::{channels, events};
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::place::Place;
use crate::platform::{Event, IncomingMessage, Mention, Urgency};

const PAGE_SIZE: usize = 100;
/// Kept low because each page is a request, and a loss on time may be waiting for the result.
const MAX_PAGES: usize = 5;

/// Returns messages oldest first. Skips edited messages, because their original text is lost.
pub async fn written_after(
    rest: &Rest,
    user: UserId,
    place: Place,
    after: MessageId,
    urgency: Urgency,
) -> Result<Vec<IncomingMessage>, Error> {
    let mut messages = list(rest, place.channel, after, urgency).await?;
    messages.retain(|message| message.edited_timestamp.is_none() && !message.author.bot);
    // Fetch the bot's role here: just after a login, the gateway has not sent it yet.
    let mentions_role = messages.iter().any(|message| !message.mention_roles.is_empty());
    let role = if mentions_role { own_role(rest, user, place.server).await? } else { None };
    let read = |message| match events::message(message, OwnNames { user, role })? {
        Event::Message(message) | Event::Mention(Mention { message, .. }) => Some(message),
        _ => None,
    };
    Ok(messages.iter().filter_map(read).collect())
}

async fn list(
    rest: &Rest,
    channel: ChannelId,
    after: MessageId,
    urgency: Urgency,
) -> Result<Vec<Message>, Error> {
    let mut messages: Vec<Message> = Vec::new();
    for _ in 0..MAX_PAGES {
        let after = messages.last().map_or(after.0, |newest| newest.id.get());
        let request = ApiRequest::get(channels::messages(channel)).urgency(urgency);
        let mut page: Vec<Message> =
            rest.fetch(request.query("after", after).query("limit", PAGE_SIZE)).await?;
        let is_last = page.len() < PAGE_SIZE;
        page.sort_by_key(|message| message.id);
        messages.append(&mut page);
        if is_last {
            break;
        }
    }
    Ok(messages)
}

async fn own_role(rest: &Rest, user: UserId, server: ServerId) -> Result<Option<RoleId>, Error> {
    let route = Route::Guild { guild_id: server.0.into() };
    let server: Server = rest.fetch(ApiRequest::get(route)).await?;
    Ok(server.roles.iter().find(|role| role.belongs_to(user)).map(|role| role.id))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use axum::extract::Query;
    use axum::routing::get;
    use axum::{Json, Router};
    use serde_json::{Value, json};
    use tokio::net::TcpListener;

    use super::*;
    use crate::discord::Settings;
    use crate::place::ChannelKind;

    /// Reads a channel whose messages are numbered from 1, each with these fields changed.
    /// The bot is user 7, and has role 9.
    async fn read(changes: Vec<Value>, after: u64) -> Vec<IncomingMessage> {
        let list = async move |Query(query): Query<HashMap<String, usize>>| {
            let message = |(index, change): (usize, &Value)| {
                let mut message = json!({
                    "id": index + 1, "channel_id": "2", "type": 0, "content": "c3",
                    "author": { "id": "8", "username": "bo" }, "edited_timestamp": null,
                });
                message.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
                message
            };
            let page = changes.iter().enumerate().skip(query["after"]).take(query["limit"]);
            Json(page.rev().map(message).collect::<Value>())
        };
        let server = json!({ "id": "1", "roles": [{ "id": "9", "tags": { "bot_id": "7" } }] });
        let router = Router::new()
            .route("/api/v10/channels/2/messages", get(list))
            .route("/api/v10/guilds/1", get(Json(server)));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let api_url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(async { axum::serve(listener, router).await });

        let settings =
            Settings { token: "a".parse().unwrap(), api_url: Some(api_url), shards: None };
        let place =
            Place { server: ServerId(1), channel: ChannelId(2), kind: ChannelKind::Channel };
        let rest = Rest::new(&settings).unwrap();
        written_after(&rest, 7.into(), place, MessageId(after), Urgency::High).await.unwrap()
    }

    #[tokio::test]
    async fn pages_are_read_oldest_first_up_to_a_limit() {
        for (count, last) in [(10, 10), (250, 250), (900, 510)] {
            let read = read(vec![json!({}); count], 10).await;
            assert!(read.iter().map(|message| message.id.0).eq(11..=last), "{count}");
        }
    }

    #[tokio::test]
    async fn only_what_people_wrote_and_left_unedited_is_read() {
        let changes = vec![
            json!({ "content": "<@7> a1" }),
            json!({ "edited_timestamp": "2020-01-01T00:00:00+00:00" }),
            json!({ "author": { "id": "6", "username": "another", "bot": true } }),
            json!({ "webhook_id": "5" }),
            json!({ "content": "" }),
            json!({ "content": "<@&9> b2", "mention_roles": ["9"] }),
        ];
        let texts: Vec<_> = read(changes, 0).await.into_iter().map(|it| it.text).collect();
        assert_eq!(texts, ["a1", "b2"]);
    }
}
