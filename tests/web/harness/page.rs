//! One open page: its socket, and the messages that it would show.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Client, PATIENCE, Response};

pub struct Page {
    pub client: Client,
    pub socket: WebSocket<TcpStream>,
    pub id: u64,
    pub channel: u64,
    pub messages: BTreeMap<u64, Value>,
    /// Every byte that has come on the socket.
    pub received: String,
    pub snapshots: usize,
    /// Why the server closed the socket.
    pub closed: Option<String>,
    history: BTreeMap<u64, Value>,
    last_number: u64,
}

/// A message's text, without its formatting.
pub fn words(message: &Value) -> String {
    fn text(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(parts) => parts.iter().map(text).collect(),
            Value::Object(_) => {
                ["blocks", "spans", "bold", "code"].map(|key| text(&value[key])).concat()
            }
            _ => String::new(),
        }
    }
    message["body"]["said"].as_str().map_or_else(|| text(&message["body"]), str::to_owned)
}

impl Page {
    pub fn open(mut client: Client) -> Self {
        let html = client.get("/");
        let me = html.text().split_once("&#34;me&#34;:").unwrap().1;
        let mut page = Self {
            id: me.split(',').next().unwrap().parse().unwrap(),
            socket: client.socket().unwrap(),
            client,
            channel: 1,
            messages: BTreeMap::new(),
            received: String::new(),
            snapshots: 0,
            closed: None,
            history: BTreeMap::new(),
            last_number: 0,
        };
        page.wait_until(|page| page.snapshots > 0 || page.closed.is_some());
        page
    }

    /// Takes in the next update.
    pub fn receive(&mut self) -> Value {
        let text = loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                break text;
            }
        };
        self.received += &text;
        let update: Value = serde_json::from_str(&text).unwrap();
        let entry = |message: &Value| (message["id"].as_u64().unwrap(), message.clone());
        match update["type"].as_str().unwrap() {
            "history" => {
                self.history.extend(update["messages"].as_array().unwrap().iter().map(entry))
            }
            "snapshot" => {
                self.messages = std::mem::take(&mut self.history);
                self.channel = update["channel"].as_u64().unwrap();
                self.snapshots += 1;
            }
            "message" => self.messages.extend([entry(&update["message"])]),
            "deleted" => _ = self.messages.remove(&update["message"].as_u64().unwrap()),
            "closing" => self.closed = update["reason"].as_str().map(str::to_owned),
            _ => {}
        }
        update
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "it never came. The page shows {:#?}", self.talk());
            self.receive();
        }
    }

    /// Sends a request without waiting for its reply.
    pub fn send(&mut self, mut request: Value) -> u64 {
        self.last_number += 1;
        request["number"] = self.last_number.into();
        self.socket.send(request.to_string().into()).unwrap();
        self.last_number
    }

    pub fn reply_to(&mut self, number: u64) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|update| update["number"] == number).unwrap()
    }

    pub fn ask(&mut self, request: Value) -> Value {
        let number = self.send(request);
        self.reply_to(number)
    }

    #[track_caller]
    pub fn act(&mut self, request: Value) -> Value {
        let reply = self.ask(request);
        assert!(reply["refusal"].is_null(), "{reply}");
        reply
    }

    #[track_caller]
    pub fn refusal(&mut self, request: Value) -> String {
        self.ask(request)["refusal"].as_str().expect("a refusal").to_owned()
    }

    /// Gives the message's id.
    #[track_caller]
    pub fn say(&mut self, text: &str, reply_to: Option<u64>) -> u64 {
        self.act(
            json!({ "type": "say", "channel": self.channel, "text": text, "replyTo": reply_to }),
        );
        *self.messages.iter().rfind(|(_, it)| it["author"] == self.id).unwrap().0
    }

    #[track_caller]
    pub fn command(&mut self, name: &str, options: Value) {
        self.act(
            json!({ "type": "command", "channel": self.channel, "name": name, "options": options }),
        );
    }

    pub fn invitation(&mut self, renew: bool) -> String {
        self.act(json!({ "type": "invitation", "renew": renew }))["link"]["address"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// The request that presses the newest button whose label holds this, in this channel if it has one.
    pub fn button(&self, label: &str) -> Option<Value> {
        let here = self.messages.values().filter(|it| it["channel"] == self.channel);
        self.messages.values().chain(here).rev().find_map(|message| {
            let rows = message["body"]["rows"].as_array()?.iter();
            let mut buttons = rows.flat_map(|row| row["buttons"].as_array().unwrap());
            let button =
                buttons.find(|button| button["label"].as_str().unwrap().contains(label))?;
            Some(json!({ "type": "press", "message": message["id"], "button": button["id"] }))
        })
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.wait_until(|page| page.button(label).is_some());
        self.act(self.button(label).unwrap());
    }

    pub fn talk(&self) -> Vec<String> {
        self.messages.values().map(words).collect()
    }

    /// Waits for a message that says this.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> Value {
        self.wait_for(|it| words(it).contains(text))
    }

    /// Waits for such a message, and gives the newest.
    #[track_caller]
    pub fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let find = |page: &Self| page.messages.values().rfind(|it| is_it(it)).cloned();
        self.wait_until(|page| find(page).is_some());
        find(self).unwrap()
    }

    /// The newest board of a table.
    pub fn board(&self) -> Option<&Value> {
        self.messages.values().rfind(|message| message["body"]["table"].is_object())
    }

    /// Waits for the board after this many moves.
    #[track_caller]
    pub fn board_after(&mut self, moves: usize) -> Value {
        let ending = format!("-{moves}.png");
        let is_it =
            |board: &Value| board["body"]["file"]["name"].as_str().unwrap().ends_with(&ending);
        self.wait_until(|page| page.board().is_some_and(is_it));
        self.board().unwrap().clone()
    }

    pub fn fetch(&mut self, message: &Value) -> Response {
        let file = &message["body"]["file"];
        self.client.get(&format!("/files/{}/{}", file["id"], file["name"].as_str().unwrap()))
    }

    /// The request for a tap, or for two. Each hotspot is named by the start of its label.
    pub fn taps(message: &Value, spots: &[&str]) -> Value {
        let index = |name: &&str| {
            hotspots(message).iter().position(|it| it["label"].as_str().unwrap().starts_with(name))
        };
        let mut indices = spots.iter().map(|name| index(name).unwrap()).rev();
        let (to, from) = (indices.next().unwrap(), indices.next());
        tap(message, from, to)
    }
}

pub fn hotspots(message: &Value) -> &[Value] {
    message["body"]["file"]["hotspots"].as_array().unwrap()
}

pub fn tap(message: &Value, from: Option<usize>, to: usize) -> Value {
    let layout = &message["body"]["file"]["layout"];
    json!({ "type": "tap", "message": message["id"], "layout": layout, "from": from, "to": to })
}
