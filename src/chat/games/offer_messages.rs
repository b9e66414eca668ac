//! Resigning, draws and takebacks, in words and buttons.

use crate::app::games::offers::{Decided, Decision};
use crate::chat::press::Press;
use crate::chat::show::{self, escaped_name};
use crate::crowd::Motion;
use crate::platform::{Button, ButtonStyle, Expiry, Message, Pin};
use crate::rich_text::{mention, small};
use crate::table::{Offer, Participant, Reply, Table};
use crate::words::{Language, say};

pub fn private_resign_question(language: Language, asker: &Participant, table: &Table) -> Message {
    let (yes, no) = (Press::Resign { table: table.id }, Press::Dismiss {});
    Message::new(resign_question(language, asker, table))
        .with_buttons(resign_buttons(language, yes, no))
        .expiring(Expiry::EndOfGame(table.id))
}

/// The buttons carry the asker's id, so that the opponent cannot resign by pressing one.
pub fn public_resign_question(asker: &Participant, table: &Table) -> Message {
    let (language, id, person) = (table.language, table.id, asker.id);
    let (name, question) = (escaped_name(&asker.name), resign_question(language, asker, table));
    let (yes, no) = (Press::ResignAs { table: id, person }, Press::PlayOn { table: id, person });
    Message::new(say!(language, "typed-question", name = name, question = question))
        .with_buttons(resign_buttons(language, yes, no))
}

fn resign_question(language: Language, asker: &Participant, table: &Table) -> String {
    let is_player = table.seat_of(asker.id).is_some();
    say!(language, if is_player { "resign-confirm" } else { "resign-confirm-village" })
}

fn resign_buttons(language: Language, yes: Press, no: Press) -> [Button; 2] {
    [
        yes.button(say!(language, "button-resign"), ButtonStyle::Success),
        no.button(say!(language, "button-play-on"), ButtonStyle::Plain),
    ]
}

/// The offer's name in the catalogue's keys and selectors.
fn offer_key(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::Takeback => "takeback",
    }
}

fn pin_label(language: Language, what: &str) -> String {
    say!(language, &format!("pin-{what}"))
}

/// In the table's language, except that a resignation is confirmed in the `reader`'s.
pub fn decision(
    reader: Language,
    actor: &Participant,
    Decision { table, decided }: &Decision,
) -> Message {
    let (language, id, revision) = (table.language, table.id, table.revision);
    let names = show::names(language, table);
    let agree = |press: Press| press.button(say!(language, "button-agree"), ButtonStyle::Success);
    match *decided {
        Decided::Resigned => Message::new(say!(reader, "resign-done")),
        Decided::Offered { seat, offer, other_wants_pings } => {
            let other = table.seats[!seat].person_id();
            let who = other.map_or(names[!seat].clone(), mention);
            let key = format!("offer-{}", offer_key(offer));
            let refuse = Press::DeclineOffer { table: id, revision, offer }
                .button(say!(language, "button-decline"), ButtonStyle::Plain);
            let agree = agree(Press::Agree { table: id, revision, offer });
            let pin = Pin::new(
                if offer == Offer::Draw { "🤝" } else { "↩️" },
                pin_label(language, offer_key(offer)),
            );
            let text = say!(language, &key, name = &names[seat], other = who);
            // An offer to the village waits for nobody in other channels.
            Message {
                expiry: other.is_none().then_some(Expiry::EndOfGame(id)),
                ..Message::new(text)
            }
            .pinging(other.filter(|_| other_wants_pings))
            .with_buttons([agree].into_iter().chain(other.map(|_| refuse)))
            .pinned(pin.waiting_for(other))
        }
        Decided::Answered { seat, offer, reply } => {
            let reply = if reply == Reply::Agree { "agreed" } else { "declined" };
            let key = format!("offer-{}-{reply}", offer_key(offer));
            Message::new(say!(language, &key, name = &names[seat], other = &names[!seat]))
        }
        Decided::Backed { motion, by, needed } => {
            let what = match motion {
                Motion::Resign => "resign",
                Motion::Ask(offer) | Motion::Agree(offer) => offer_key(offer),
            };
            let name = escaped_name(&actor.name);
            let text =
                say!(language, "motion-backed", name = name, what = what, by = by, needed = needed);
            Message::new(text)
                .with_buttons([agree(Press::SupportMotion { table: id, revision, motion })])
                .pinned(Pin::new("🗳️", pin_label(language, what)))
                .expiring(show::next_move(table))
        }
    }
}

/// Takes the place of an offer that has lapsed, or was answered by a command.
pub fn offer_closed(language: Language, offer: Offer) -> Message {
    Message::new(small(&match offer {
        Offer::Draw => say!(language, "offer-draw-closed"),
        Offer::Takeback => say!(language, "offer-takeback-closed"),
    }))
}
