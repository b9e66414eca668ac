//! A message as the page shows it, and the presses that it allows.
//!
//! Both are stored as JSON, so a later version may add to them but must go on reading them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::protocol::{TapRequest, to_json};
use crate::ids::{FileId, PersonId};
use crate::platform::{Area, Button, ButtonStyle, Failure, File, Hotspot, Message, Row, Shortcut};
use crate::rich_text::{self, Block, LineStyle, RichText, Span};
use crate::store::web::Attachment;
use crate::words::markdown::{self, Part};

/// What a message holds, ready to be stored.
#[derive(Default)]
pub struct Content {
    pub body: Value,
    pub presses: Presses,
    pub attachment: Option<Attachment>,
    pub is_running_board: bool,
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
            return self.earlier?.for_tap(tap);
        }
        self.taps
            .into_iter()
            .find(|&(from, to, _)| (from, to) == (tap.from, tap.to))
            .map(|(.., id)| id)
    }
}

impl Content {
    /// What a person wrote. It is shown as it is, unless it has a spoiler to hide.
    pub fn said(text: &str, is_edited: bool) -> Self {
        let mut body = json!({ "said": text, "isEdited": is_edited });
        if markdown::parse(text).iter().any(|part| matches!(part, Part::Spoiler(_))) {
            body["blocks"] = blocks(&RichText::new(rich_text::remark(text)));
        }
        Self { body, ..Self::default() }
    }

    /// An edit adds no pings. This keeps those of the `old` body for people who are still mentioned.
    pub fn keep_pings(&mut self, old: &str) {
        let old: Value = serde_json::from_str(old).unwrap_or_default();
        let text = self.body["blocks"].to_string();
        let is_named = |person: &&Value| text.contains(&json!({ "person": person }).to_string());
        self.body["pings"] =
            old["pings"].as_array().into_iter().flatten().filter(is_named).cloned().collect();
    }

    /// One of the bot's messages. This draws its picture, once for everyone.
    pub async fn of_bot(message: &Message, file_id: FileId) -> Result<Self, Failure> {
        let hotspots = message.file.as_ref().map_or(Vec::new(), File::hotspots);
        let presses = presses(message, &hotspots);
        let (file, attachment) = match &message.file {
            None => (Value::Null, None),
            Some(file) => {
                let bytes = file.bytes().await?;
                let shown = json!({
                    "id": file_id,
                    "name": file.name,
                    "alt": file.alt,
                    "size": imagesize::blob_size(&bytes).ok().map(|it| [it.width, it.height]),
                    "layout": presses.layout,
                    "hotspots": Value::from_iter(hotspots.iter().map(hotspot)),
                });
                (shown, Some(Attachment { id: file_id, name: file.name.clone(), bytes }))
            }
        };
        let table = message.table.as_ref();
        let body = json!({
            "blocks": blocks(&message.text),
            "file": file,
            "rows": Value::from_iter(message.rows.iter().map(row)),
            "pings": message.pings,
            "pingsEveryone": message.pinged_role.is_some(),
            "table": table.map(|it| {
                json!({
                    "isRunning": it.is_running,
                    "players": it.players,
                    "toMove": it.to_move,
                    "hasHints": it.has_hints,
                    "hasTakebacks": it.has_takebacks,
                    "takesStakes": it.takes_stakes,
                    "isQuiet": it.is_quiet,
                })
            }),
        });
        let is_running_board = table.is_some_and(|table| table.is_running);
        let (names, mentions) = (message.names().cloned().collect(), mentions(&message.text));
        Ok(Self { body, presses, attachment, is_running_board, names, mentions })
    }
}

fn mentions(text: &RichText) -> BTreeSet<PersonId> {
    fn within(spans: &[Span]) -> Vec<PersonId> {
        let people = |span: &Span| match span {
            Span::Person(person) => vec![*person],
            Span::Bold(inner) | Span::Spoiler(inner) => within(inner),
            _ => Vec::new(),
        };
        spans.iter().flat_map(people).collect()
    }
    let people = |block: &Block| match block {
        Block::Line(_, spans) => within(spans),
        Block::Code(_) => Vec::new(),
    };
    text.blocks().iter().flat_map(people).collect()
}

fn presses(message: &Message, hotspots: &[Hotspot]) -> Presses {
    let mut taps = Vec::new();
    for (index, hotspot) in hotspots.iter().enumerate() {
        taps.extend(hotspot.press.clone().map(|id| (None, index, id)));
        taps.extend(hotspot.destinations.iter().map(|it| (Some(index), it.to, it.press.clone())));
    }
    let buttons = message.buttons().filter(|button| button.enabled);
    Presses {
        buttons: buttons.map(|button| button.id.clone()).collect(),
        layout: format!("{:.12x}", Sha256::digest(to_json(&taps))),
        taps,
        earlier: None,
    }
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

fn button(Button { id, label, style, enabled, is_square, shortcut, area }: &Button) -> Value {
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

fn blocks(text: &RichText) -> Value {
    let block = |block: &Block| match block {
        Block::Code(lines) => json!({ "style": "code", "spans": [lines.join("\n")] }),
        Block::Line(style, parts) => {
            let style = match style {
                LineStyle::Plain => "plain",
                LineStyle::Title => "title",
                LineStyle::Heading => "heading",
                LineStyle::Quote => "quote",
                LineStyle::Small => "small",
            };
            json!({ "style": style, "spans": spans(parts) })
        }
    };
    text.blocks().iter().map(block).collect()
}

fn spans(parts: &[Span]) -> Value {
    let span = |span: &Span| match span {
        Span::Text(text) => json!(text),
        Span::Literal(mark) => json!(mark),
        Span::Bold(inner) => json!({ "bold": spans(inner) }),
        Span::Spoiler(inner) => json!({ "spoiler": spans(inner) }),
        Span::Code(code) => json!({ "code": code }),
        Span::Person(person) => json!({ "person": person }),
        Span::Role(role) => json!({ "role": role.to_string() }),
        Span::Channel(channel) | Span::Message(_, channel, _) => json!({ "channel": channel }),
        Span::Url(url) => json!({ "url": url }),
        Span::Countdown(language, at) => json!({ "countdown": at.0, "language": language.id() }),
        Span::Date(at) => json!({ "date": at.0 }),
        Span::DateAndTime(at) => json!({ "time": at.0 }),
    };
    parts.iter().map(span).collect()
}
