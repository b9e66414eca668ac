//! `/cancel`: withdrawing a challenge, calling off a game, and clearing an idle table.

use crate::chat::refusal::{Outcome, refuse};
use crate::chat::show;
use crate::chat::visit::Visit;
use crate::host::Desk;
use crate::ids::TableId;
use crate::platform::{Answer, Interaction, Message};
use crate::record::Termination;
use crate::store::Notice;
use crate::table::{Denied, Table};
use crate::words::say;

pub async fn cancel(visit: &Visit) -> Outcome<Answer> {
    visit
        .write(|desk, asked| {
            let (person, name) = (asked.person.id, show::safe(&asked.person.name));
            let open = desk.db.open_challenges(asked.place.channel, desk.now)?;
            if let Some(challenge) = open.iter().find(|challenge| challenge.challenger.id == person)
            {
                desk.db.delete_challenge(challenge.id)?;
                let text = say!(challenge.terms.language, "challenge-withdrawn", name = name);
                return Ok(Answer::Public(Message::new(text)));
            }
            let mut table = desk
                .db
                .running_table(asked.place.channel)?
                .ok_or_else(|| refuse!("no-nothing-to-cancel"))?;
            let is_theirs = table.seat_of(person).is_some() || table.opened_by == Some(person);
            if asked.rights.moderate {
                desk.change(&mut table, |table| table.call_off(Termination::Cancelled, desk.now))?;
            } else if is_theirs && !(table.is_idle(desk.now) && table.may_cancel().is_err()) {
                desk.change(&mut table, |table| table.cancel(desk.now))?;
            } else {
                return ask_for_table(desk, asked, &table);
            }
            Ok(Answer::Public(Message::new(say!(table.language, "cancel-done", name = name))))
        })
        .await
}

/// The players are asked by a notice, so that their time to answer starts only once they are.
fn ask_for_table(desk: &Desk, asked: &Interaction, table: &Table) -> Outcome<Answer> {
    table.clearing_time(desk.now)?;
    desk.db.add_notice(table.place.channel, Notice::Clear(table.id))?;
    desk.tell(table.place.channel);
    Ok(Answer::Private(Message::new(say!(asked.language, "clear-asking"))))
}

pub async fn clear(visit: &Visit, id: TableId) -> Outcome<Answer> {
    visit
        .write(move |desk, asked| ask_for_table(desk, asked, &asked.table_here(desk.db, id)?))
        .await
}

pub async fn keep(visit: &Visit, id: TableId) -> Outcome<Answer> {
    let text = visit.write(move |desk, asked| {
        let mut table = asked.table_here(desk.db, id)?;
        if table.seat_of(asked.person.id).is_none() && !desk.db.has_voted(id, asked.person.id)? {
            return Err(Denied::NotAPlayer.into());
        }
        desk.change(&mut table, |table| table.keep(desk.now))?;
        Ok(say!(table.language, "clear-kept", name = show::safe(&asked.person.name)))
    });
    Ok(Answer::Update(Message::new(text.await?)))
}
