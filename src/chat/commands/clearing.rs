//! `/cancel`: withdrawing a challenge, calling off a game, and clearing an idle table.

use crate::chat::context::CommandContext;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show;
use crate::host::Transaction;
use crate::ids::TableId;
use crate::platform::{Answer, Interaction, Message};
use crate::record::Termination;
use crate::store::Notice;
use crate::table::{Denied, Table};
use crate::words::say;

pub async fn cancel(ctx: &CommandContext) -> Result<Answer> {
    ctx.write(|tx, asked| {
        let (person, name) = (asked.person.id, show::safe(&asked.person.name));
        let open = tx.db.open_challenges(asked.place.channel, tx.now)?;
        if let Some(challenge) = open.iter().find(|challenge| challenge.challenger.id == person) {
            tx.db.delete_challenge(challenge.id)?;
            let text = say!(challenge.terms.language, "challenge-withdrawn", name = name);
            return Ok(Answer::Public(Message::new(text)));
        }
        let mut table = tx
            .db
            .running_table(asked.place.channel)?
            .ok_or_else(|| refuse!("no-nothing-to-cancel"))?;
        let is_theirs = table.seat_of(person).is_some() || table.opened_by == Some(person);
        if asked.rights.moderate {
            tx.change(&mut table, |table| table.call_off(Termination::Cancelled, tx.now))?;
        } else if is_theirs && !(table.is_idle(tx.now) && table.may_cancel().is_err()) {
            tx.change(&mut table, |table| table.cancel(tx.now))?;
        } else {
            return ask_for_table(tx, asked, &table);
        }
        Ok(Answer::Public(Message::new(say!(table.language, "cancel-done", name = name))))
    })
    .await
}

/// The players are asked by a notice, so that their time to answer starts only once they are.
fn ask_for_table(tx: &Transaction, asked: &Interaction, table: &Table) -> Result<Answer> {
    table.clearing_time(tx.now)?;
    tx.db.add_notice(table.place.channel, Notice::Clear(table.id))?;
    tx.notify(table.place.channel);
    Ok(Answer::Private(Message::new(say!(asked.language, "clear-asking"))))
}

pub async fn clear(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    ctx.write(move |tx, asked| ask_for_table(tx, asked, &asked.table_here(tx.db, id)?)).await
}

pub async fn keep(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let text = ctx.write(move |tx, asked| {
        let mut table = asked.table_here(tx.db, id)?;
        if table.seat_of(asked.person.id).is_none() && !tx.db.has_voted(id, asked.person.id)? {
            return Err(Denied::NotAPlayer.into());
        }
        tx.change(&mut table, |table| table.keep(tx.now))?;
        Ok(say!(table.language, "clear-kept", name = show::safe(&asked.person.name)))
    });
    Ok(Answer::Update(Message::new(text.await?)))
}
