//! The stand-in itself: a test that meets a lenient one would prove nothing.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::stand_in::{SERVER, StandIn, TOKEN, permission};

/// Posts a message, and gives the status of the answer with the violations that it caused.
fn post(change: Value) -> (u16, String) {
    let discord = StandIn::start();
    let channel = discord.world().add_channel(SERVER, None, "games");
    let mut body = json!({
        "content": "hello", "nonce": "1", "enforce_nonce": true, "flags": 4, "allowed_mentions": {},
    });
    body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    let (status, _) =
        request(&discord, &format!("POST /api/v10/channels/{channel}/messages"), &body);
    let violations = std::mem::take(&mut discord.world().violations);
    (status, violations.concat())
}

/// Gives the status and the body of the answer.
fn request(discord: &StandIn, line: &str, body: &Value) -> (u16, Value) {
    let body = body.to_string();
    let mut stream = TcpStream::connect(discord.url().trim_start_matches("http://")).unwrap();
    let request = format!(
        "{line} HTTP/1.1\r\nHost: stand-in\r\nConnection: close\r\n\
         User-Agent: DiscordBot (test, 1)\r\nAuthorization: Bot {TOKEN}\r\n\
         Content-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let body = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
    (response[9..12].parse().unwrap(), body)
}

#[test]
fn a_body_past_any_limit_is_a_violation() {
    let button =
        |id: &str, label: &str| json!({ "type": 2, "style": 2, "custom_id": id, "label": label });
    let row = |buttons: Vec<Value>| json!({ "components": [{ "type": 1, "components": buttons }] });
    assert_eq!(post(row(vec![button("a", &"字".repeat(80))])), (200, String::new()));
    for change in [
        json!({ "content": "a".repeat(2001) }),
        json!({ "content": " " }),
        json!({ "allowed_mentions": null }),
        json!({ "allowed_mentions": { "parse": ["everyone"] } }),
        json!({ "allowed_mentions": { "roles": ["7"] } }),
        json!({ "flags": 0 }),
        json!({ "nonce": "n".repeat(26) }),
        json!({ "enforce_nonce": false }),
        row(vec![button("a", &"字".repeat(81))]),
        row(vec![button(&"a".repeat(101), "a")]),
        row(vec![button("a", "a"), button("a", "b")]),
        row((0..6).map(|id| button(&id.to_string(), "a")).collect()),
    ] {
        let (status, violations) = post(change.clone());
        assert!(status == 400 && !violations.is_empty(), "{change}");
    }
}

#[test]
fn a_body_is_held_against_the_api_description_if_one_is_named() {
    let is_named = std::env::var_os("DISCORD_OPENAPI").is_some_and(|path| !path.is_empty());
    assert_eq!(post(json!({ "tts": "loudly" })).1.contains("tts"), is_named);
}

#[test]
fn a_channels_history_gives_no_more_than_discords() {
    let discord = StandIn::start();
    let channel = discord.world().add_channel(SERVER, None, "games");
    let ids = ["a1", "b2", "@cunkou c3", "d4"]
        .map(|text| discord.world().say_unheard("ann", channel, text, None));
    discord.world().reword(channel, ids[1], "e5");
    let line = format!("GET /api/v10/channels/{channel}/messages?after={}&limit=2", ids[0]);
    let list = || request(&discord, &line, &Value::Null).1;

    let page = list();
    let (mention, edited) = (&page[0], &page[1]);
    assert_eq!((&mention["id"], &page[2]), (&json!(ids[2].to_string()), &Value::Null));
    assert!(edited["content"] == "e5" && edited["edited_timestamp"].is_string());
    assert!(mention.get("member").is_none() && mention.get("guild_id").is_none());

    discord.world().message_content = false;
    assert_eq!((&list()[0]["content"], &list()[1]["content"]), (&mention["content"], &json!("")));
    discord.world().channel(channel).denied = permission::HISTORY;
    assert_eq!(list(), json!([]));
}
