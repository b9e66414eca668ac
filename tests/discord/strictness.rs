//! The stand-in itself: a test that meets a lenient one would prove nothing.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::stand_in::{SERVER, StandIn, TOKEN};

/// Posts a message, and gives the status of the answer with the violations that it caused.
fn post(change: Value) -> (u16, String) {
    let discord = StandIn::start();
    let channel = discord.world().add_channel(SERVER, None, "games");
    let mut body = json!({
        "content": "hello", "nonce": "1", "enforce_nonce": true, "flags": 4, "allowed_mentions": {},
    });
    body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    let body = body.to_string();

    let mut stream = TcpStream::connect(discord.url().trim_start_matches("http://")).unwrap();
    let request = format!(
        "POST /api/v10/channels/{channel}/messages HTTP/1.1\r\nHost: stand-in\r\nConnection: close\r\n\
         User-Agent: DiscordBot (test, 1)\r\nAuthorization: Bot {TOKEN}\r\n\
         Content-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let violations = std::mem::take(&mut discord.world().violations);
    (response[9..12].parse().unwrap(), violations.concat())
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
