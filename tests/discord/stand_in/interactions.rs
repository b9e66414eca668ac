//! The rules for answering an interaction.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::checks::{self, ensure};
use super::objects::EPHEMERAL;
use super::rest::{Call, Outcome, Refusal};
use super::world::{APPLICATION, BOT, Id, Message, World};

const FIRST_RESPONSE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Press = 3,
    Typing = 4,
}

pub struct Interaction {
    pub kind: Kind,
    pub channel: Id,
    pub person: Id,
    pub pressed: Option<Id>,
    pub sent: Instant,
    pub acknowledged: bool,
    /// The message that `@original` means.
    pub original: Option<Id>,
    /// The messages that it has made or changed.
    pub answers: Vec<Id>,
    pub suggestions: Value,
    /// A fault or a lost connection makes a late or repeated response no fault of the bot's.
    pub excused: bool,
    /// Another copy of the bot has answered it.
    pub is_taken: bool,
}

/// An interaction's token is its id, so that the one leads to the other.
pub fn token(id: Id) -> String {
    format!("interaction-token-{id}")
}

fn id_in(token: &str) -> Option<Id> {
    token.strip_prefix("interaction-token-")?.parse().ok()
}

impl World {
    pub(super) fn excuse_interaction(&mut self, token: &str) {
        if let Some(interaction) = id_in(token).and_then(|id| self.interactions.get_mut(&id)) {
            interaction.excused = true;
        }
    }

    pub(super) fn excuse_interactions(&mut self) {
        self.note_unanswered();
        self.interactions.values_mut().for_each(|interaction| interaction.excused = true);
    }

    pub(super) fn note_unanswered(&mut self) {
        for it in self.interactions.values_mut().filter(|it| !it.acknowledged && !it.excused) {
            if it.sent.elapsed() > FIRST_RESPONSE {
                it.excused = true;
                let name = &self.names[&it.person];
                self.violations.push(format!("{name}'s {:?} was never acknowledged", it.kind));
            }
        }
    }

    fn interaction(&mut self, id: Id) -> &mut Interaction {
        self.interactions.get_mut(&id).unwrap()
    }

    pub(super) fn respond(&mut self, call: &Call) -> Outcome {
        let id = call.id(0);
        let unknown = Refusal::new(404, 10062, "Unknown interaction");
        if std::mem::take(&mut self.faults.expire_interaction) {
            self.excuse_interaction(&call.arguments[1]);
            return Err(unknown);
        }
        let Some(it) = self.interactions.get(&id).filter(|_| call.arguments[1] == token(id)) else {
            return Err(unknown.blaming(true));
        };
        if it.acknowledged {
            return Err(Refusal::new(400, 40060, "Already acknowledged").blaming(!it.excused));
        }
        if call.arrived > it.sent + FIRST_RESPONSE {
            return Err(unknown.blaming(!it.excused));
        }
        let (data, pressed) = (&call.body["data"], it.pressed);
        let original = match (call.body["type"].as_u64(), it.kind) {
            (Some(4), Kind::Command | Kind::Press) => {
                let message = self.draft_answer(id, data);
                Some(self.write_answer(id, message, data, call)?)
            }
            (Some(5), Kind::Command | Kind::Press) => {
                let message = Message { is_thinking: true, ..self.draft_answer(id, data) };
                let placeholder = message.id;
                self.store(message);
                Some(placeholder)
            }
            (Some(6), Kind::Press) => pressed,
            (Some(7), Kind::Press) => {
                let message = self.for_edit(id, pressed)?;
                Some(self.write_answer(id, message, data, call)?)
            }
            (Some(8), Kind::Typing) => {
                checks::choices(&data["choices"], false)?;
                self.interaction(id).suggestions = data["choices"].clone();
                None
            }
            (response, kind) => Err(format!("a response of type {response:?} to a {kind:?}"))?,
        };
        let interaction = self.interaction(id);
        (interaction.acknowledged, interaction.original) = (true, original);
        Ok(Value::Null)
    }

    fn draft_answer(&mut self, id: Id, body: &Value) -> Message {
        let Interaction { channel, person, .. } = self.interactions[&id];
        let only_for = is_private(body).then_some(person);
        Message { only_for, is_answer: true, ..self.draft(channel, BOT) }
    }

    fn for_edit(&self, id: Id, message: Option<Id>) -> Result<Message, Refusal> {
        let messages = &self.channels[&self.interactions[&id].channel].messages;
        let message = message.and_then(|id| messages.get(&id)).filter(|it| !it.deleted);
        let message = message.ok_or_else(|| Refusal::new(404, 10008, "Unknown Message"))?;
        Ok(Message { edits: message.edits + 1, ..message.clone() })
    }

    fn write_answer(
        &mut self,
        id: Id,
        mut message: Message,
        body: &Value,
        call: &Call,
    ) -> Result<Id, Refusal> {
        // Discord would not refuse this, but show it to everyone.
        ensure(message.only_for.is_some() || !is_private(body), "a private answer became public")?;
        self.fill(&mut message, body, call)?;
        let written = message.id;
        self.store(message);
        self.interaction(id).answers.push(written);
        Ok(written)
    }

    /// The interaction that a call to a webhook route follows up.
    fn followed(&self, call: &Call) -> Result<Id, Refusal> {
        let id = id_in(&call.arguments[1]).filter(|_| call.id(0) == APPLICATION);
        match id.and_then(|id| Some((id, self.interactions.get(&id)?))) {
            Some((_, it)) if it.sent.elapsed() > TOKEN_LIFE => {
                Err(Refusal::new(401, 50027, "Invalid Webhook Token"))
            }
            Some((_, it)) if it.is_taken => Err("added to another copy's answer".to_owned().into()),
            Some((id, it)) if it.acknowledged && it.kind != Kind::Typing => Ok(id),
            _ => Err(Refusal::new(404, 10015, "Unknown Webhook").blaming(true)),
        }
    }

    pub(super) fn follow_up(&mut self, call: &Call) -> Outcome {
        let id = self.followed(call)?;
        // The first follow-up after "thinking" takes its place, and so its privacy.
        let placeholder = self.for_edit(id, self.interactions[&id].original).ok();
        let placeholder = placeholder.filter(|message| message.is_thinking);
        let message = placeholder.unwrap_or_else(|| self.draft_answer(id, &call.body));
        self.answer_object(id, message, call)
    }

    pub(super) fn show_original(&mut self, call: &Call) -> Outcome {
        let id = self.followed(call)?;
        let Message { id, channel, .. } = self.for_edit(id, self.interactions[&id].original)?;
        Ok(super::objects::message(self, &self.channels[&channel].messages[&id]))
    }

    pub(super) fn edit_original(&mut self, call: &Call) -> Outcome {
        let id = self.followed(call)?;
        let message = self.for_edit(id, self.interactions[&id].original)?;
        self.answer_object(id, message, call)
    }

    fn answer_object(&mut self, id: Id, message: Message, call: &Call) -> Outcome {
        let channel = message.channel;
        let written = self.write_answer(id, message, &call.body, call)?;
        Ok(super::objects::message(self, &self.channels[&channel].messages[&written]))
    }

    pub(super) fn delete_original(&mut self, call: &Call) -> Outcome {
        let id = self.followed(call)?;
        let message = self.for_edit(id, self.interactions[&id].original)?;
        self.delete_message(message.channel, message.id);
        Ok(Value::Null)
    }
}

fn is_private(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
}
