//! `/forget-me`.

use crate::chat::press::Press;
use crate::chat::refusal::{Outcome, refuse};
use crate::chat::visit::Visit;
use crate::ids::PersonId;
use crate::platform::{Answer, Message, Style};
use crate::words::say;

pub async fn ask(visit: &Visit) -> Outcome<Answer> {
    let language = visit.language;
    Ok(Answer::Private(
        Message::new(say!(language, "forget-confirm")).with_buttons([
            Press::Forget { person: visit.person.id }
                .button(say!(language, "button-forget"), Style::Success),
            Press::Dismiss {}.button(say!(language, "button-never-mind"), Style::Plain),
        ]),
    ))
}

pub async fn forget(visit: &Visit, person: PersonId) -> Outcome<Answer> {
    if person != visit.person.id {
        return Err(refuse!("no-unknown"));
    }
    visit.write(move |desk, asked| Ok(desk.forget(asked.place.server, person)?)).await?;
    Ok(visit.privately(Message::new(say!(visit.language, "forget-done"))))
}
