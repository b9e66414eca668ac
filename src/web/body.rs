//! A message as the page shows it, and the presses that it allows.
//!
//! Both are stored as JSON, so a later version may add to them but must go on reading them.

use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::protocol::{TapRequest, to_json};
use super::rich_text;
use crate::chat::Bot;
use crate::ids::{FileId, PersonId};
use crate::platform::{
    Area, Button, ButtonStyle, Expiry, Failure, File, Hotspot, Message, Pin, Row, SeatClock,
    SeatStatus, Shortcut, TableStatus,
};
use crate::store::web::Attachment;
use crate::time::Timestamp;

/// What a message holds, ready to be stored.
#[derive(Default)]
pub struct Content {
    pub body: Value,
    pub presses: Presses,
    pub attachments: Vec<Attachment>,
    pub is_running_board: bool,
    pub pinned_until: Option<Timestamp>,
    /// What a board's thread is to be called.
    pub title: Option<String>,
    /// Whom the bot names in it, by name and by mention.
    pub names: BTreeSet<String>,
    pub mentions: BTreeSet<PersonId>,
}

/// The button ids that may be sent to the bot from one message. They stay on the server.
#[derive(Default, Serialize, Deserialize)]
pub struct Presses {
    pub buttons: Vec<String>,
    layout: String,
    /// The hotspot picked up first, the one tapped, and the id.
    taps: Vec<(Option<usize>, usize, String)>,
    /// Those of the same board from the other side.
    turned: Option<Box<Presses>>,
    typing_target: Option<String>,
    /// The presses of this board before its last move. A quick second tap is made on that old picture.
    earlier: Option<Box<Presses>>,
}

impl Presses {
    pub fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_default()
    }

    pub fn allow_late_taps(&mut self, mut old: Self) {
        let older = old.earlier.take();
        self.earlier = if old.layout == self.layout { older } else { Some(Box::new(old)) };
    }

    pub fn for_button(self, id: &str) -> Option<String> {
        self.buttons.into_iter().find(|it| it == id).or_else(|| self.earlier?.for_button(id))
    }

    pub fn for_tap(self, tap: &TapRequest) -> Option<String> {
        if self.layout != tap.layout {
            return [self.turned, self.earlier].into_iter().find_map(|other| other?.for_tap(tap));
        }
        self.taps
            .into_iter()
            .find(|&(from, to, _)| (from, to) == (tap.from, tap.to))
            .map(|(.., id)| id)
    }

    /// `None` unless the text is a move, and this board takes typed ones.
    pub fn for_text(self, text: &str) -> Option<String> {
        Bot::press_for_text(&self.typing_target?, text)
    }

    fn of_picture(file: &File, hotspots: &[Hotspot]) -> Self {
        let mut taps = Vec::new();
        for (index, hotspot) in hotspots.iter().enumerate() {
            taps.extend(hotspot.press.clone().map(|id| (None, index, id)));
            taps.extend(
                hotspot.destinations.iter().map(|it| (Some(index), it.to, it.press.clone())),
            );
        }
        let layout = format!("{:.12x}", Sha256::digest(to_json(&taps)));
        Self { layout, taps, typing_target: file.typing_target.clone(), ..Self::default() }
    }
}

impl Content {
    pub fn said(text: &str, is_edited: bool) -> Self {
        let body = json!({ "said": text, "isEdited": is_edited, "blocks": rich_text::said(text) });
        Self { body, ..Self::default() }
    }

    /// An edit adds no pings. This keeps those of the `old` body for people who are still mentioned,
    /// unless they were called to something that no longer waits.
    pub fn keep_pings(&mut self, old: &str) {
        let old: Value = serde_json::from_str(old).unwrap_or_default();
        if old["pin"].is_object() && self.body["pin"].is_null() {
            return;
        }
        let text = self.body["blocks"].to_string();
        let is_named = |person: &&Value| text.contains(&json!({ "person": person }).to_string());
        self.body["pings"] =
            old["pings"].as_array().into_iter().flatten().filter(is_named).cloned().collect();
    }

    /// One of the bot's messages. This draws its pictures, once for everyone.
    pub async fn of_bot(message: &Message, new_id: impl Fn() -> FileId) -> Result<Self, Failure> {
        let (file, table) = (message.file.as_ref(), message.table.as_deref());
        let files = file.into_iter().chain(file.and_then(|it| it.turned.as_deref()));
        let mut drawn =
            try_join_all(files.map(|it| DrawnFile::new(it, new_id()))).await?.into_iter();
        let mut content = Self {
            body: body(message),
            is_running_board: table.is_some_and(|table| table.is_running),
            pinned_until: message.pin.as_ref().and_then(|_| pinned_until(message.expiry)),
            title: table.and_then(|table| table.title.clone()),
            names: message.names().cloned().collect(),
            mentions: rich_text::mentions(&message.text),
            ..Self::default()
        };
        if let Some(DrawnFile { shown, presses, attachment }) = drawn.next() {
            (content.body["file"], content.presses) = (shown, presses);
            content.attachments.push(attachment);
        }
        if let Some(DrawnFile { shown, presses, attachment }) = drawn.next() {
            (content.body["turned"], content.presses.turned) = (shown, Some(presses.into()));
            content.attachments.push(attachment);
        }
        let buttons = message.buttons().filter(|button| button.enabled);
        content.presses.buttons = buttons.map(|button| button.id.clone()).collect();
        Ok(content)
    }
}

struct DrawnFile {
    shown: Value,
    presses: Presses,
    attachment: Attachment,
}

impl DrawnFile {
    async fn new(file: &File, id: FileId) -> Result<Self, Failure> {
        let (bytes, hotspots) = (file.bytes().await?, file.hotspots());
        let presses = Presses::of_picture(file, &hotspots);
        let shown = json!({
            "id": id,
            "name": file.name,
            "alt": file.alt,
            "size": imagesize::blob_size(&bytes).ok().map(|it| [it.width, it.height]),
            "boardArea": file.board_area.map(in_percent),
            "layout": presses.layout,
            "hotspots": Value::from_iter(hotspots.iter().map(hotspot)),
        });
        Ok(Self { shown, presses, attachment: Attachment { id, name: file.name.clone(), bytes } })
    }
}

/// A pin that goes with a game is for its own channel, and too young to be pushed out.
fn pinned_until(expiry: Option<Expiry>) -> Option<Timestamp> {
    match expiry {
        None => Some(Timestamp(i64::MAX)),
        Some(Expiry::At(time)) => Some(time),
        Some(Expiry::NextMove { .. } | Expiry::EndOfGame(_)) => None,
    }
}

/// All but its files.
fn body(message: &Message) -> Value {
    let mut body = json!({
        "blocks": rich_text::blocks(&message.text),
        "rows": Value::from_iter(message.rows.iter().map(row)),
        "pings": message.pings,
        "pingsEveryone": message.pinged_role.is_some(),
        "table": message.table.as_deref().map(table),
    });
    if let Some(Pin { emoji, label, people, due_at }) = message.pin.as_deref() {
        let due_at = due_at.map(|it| it.0);
        body["pin"] = json!({ "emoji": emoji, "label": label, "people": people, "dueAt": due_at });
    }
    match message.expiry {
        Some(Expiry::At(time)) => body["expiresAt"] = json!(time.0),
        Some(Expiry::NextMove { table, moves }) => {
            body["position"] = json!({ "table": table, "moves": moves });
        }
        Some(Expiry::EndOfGame(table)) => body["position"] = json!({ "table": table }),
        None => {}
    }
    body
}

fn table(table: &TableStatus) -> Value {
    let mover = table.seats.iter().find(|seat| seat.is_to_move);
    json!({
        "id": table.id,
        "moves": table.moves,
        "isRunning": table.is_running,
        "players": Value::from_iter(table.seats.iter().filter_map(|seat| Some(seat.person?.0))),
        "toMove": mover.and_then(|seat| seat.person),
        "seats": table.seats.each_ref().map(seat),
        "summary": rich_text::blocks(&table.summary),
        "cheers": table.cheers,
        "hasHints": table.has_hints,
        "hasTakebacks": table.has_takebacks,
        "takesStakes": table.takes_stakes,
        "isQuiet": table.is_quiet,
    })
}

fn seat(SeatStatus { name, emoji, person, is_to_move, is_at_top, clock }: &SeatStatus) -> Value {
    let mut seat = json!({ "name": name, "emoji": emoji, "person": person, "isToMove": is_to_move, "isAtTop": is_at_top });
    match clock {
        Some(SeatClock::Stopped(left)) => seat["timeLeft"] = json!(left.as_millis()),
        Some(SeatClock::RunsOutAt(time)) => seat["runsOutAt"] = json!(time.0),
        None => {}
    }
    seat
}

fn in_percent(Area { left, top, width, height }: Area) -> [f64; 4] {
    [left, top, width, height].map(|fraction| (f64::from(fraction) * 10_000.0).round() / 100.0)
}

fn hotspot(hotspot: &Hotspot) -> Value {
    let legal = hotspot.destinations.iter().filter(|it| it.is_legal).map(|it| it.to);
    json!({
        "label": hotspot.label,
        "area": in_percent(hotspot.area),
        "canTap": hotspot.press.is_some(),
        "targets": (!hotspot.destinations.is_empty()).then(|| Value::from_iter(legal)),
    })
}

fn row(row: &Row) -> Value {
    let buttons = Value::from_iter(row.buttons().iter().map(button));
    match row {
        Row::Buttons(_) => json!({ "buttons": buttons }),
        Row::Menu { prompt, .. } => json!({ "buttons": buttons, "prompt": prompt }),
    }
}

fn button(Button { id, label, style, enabled, is_square, shortcut, area, line }: &Button) -> Value {
    let style = match style {
        ButtonStyle::Plain => "plain",
        ButtonStyle::Primary => "primary",
        ButtonStyle::Success => "success",
        ButtonStyle::Danger => "danger",
    };
    let mut button = json!({ "id": id, "label": label, "style": style, "isEnabled": enabled, "isSquare": is_square });
    if let Some(area) = area {
        button["area"] = json!(in_percent(*area));
    }
    if let Some(line) = line {
        button["line"] = json!(line);
    }
    if let Some(shortcut) = shortcut {
        button["key"] = json!(match shortcut {
            Shortcut::Left => "ArrowLeft",
            Shortcut::Right => "ArrowRight",
            Shortcut::Home => "Home",
            Shortcut::End => "End",
        });
    }
    button
}
