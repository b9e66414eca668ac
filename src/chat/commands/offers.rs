//! `/resign`, `/draw` and `/undo`, and the buttons that answer them.

use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show;
use crate::computer;
use crate::host::{Decided, Priority};
use crate::ids::{Revision, TableId};
use crate::platform::{Answer, Interaction, Message, Style};
use crate::store::Db;
use crate::table::{Denied, Offer, Reply, Table};
use crate::village::{self, Motion};
use crate::words::say;

pub async fn resign(ctx: &CommandContext) -> Result<Answer> {
    let table = ctx.write(|tx, asked| {
        let table = asked.running_table(tx.db)?;
        tx.seat_for(&table, asked.person.id)?;
        Ok(table)
    });
    let (table, language) = (table.await?, ctx.language);
    let key = if table.seat_of(ctx.person.id).is_some() {
        "resign-confirm"
    } else {
        "resign-confirm-village"
    };
    Ok(Answer::Private(Message::new(say!(language, key)).with_buttons([
        Press::Resign { table: table.id }.button(say!(language, "button-resign"), Style::Success),
        Press::Dismiss {}.button(say!(language, "button-play-on"), Style::Plain),
    ])))
}

/// What the computer at this table would say to a draw, and the revision that it looked at.
async fn computer_view(
    ctx: &CommandContext,
    id: Option<TableId>,
) -> Result<Option<(Reply, Revision)>> {
    let table = ctx.read(move |db, asked| asked.table_at_hand(db, id)).await?;
    let Some(seat) = table.seat_of(ctx.person.id).or(table.village_seat()) else {
        return Ok(None);
    };
    let Some(level) = table.seats[!seat].level() else { return Ok(None) };
    table.may_ask(seat, Offer::Draw)?;
    let history = table.history().clone();
    let accepts =
        ctx.compute(Priority::Move, move || computer::accepts_draw(&history, !seat, level)).await?;
    Ok(Some((if accepts { Reply::Agree } else { Reply::Decline }, table.revision)))
}

pub async fn decide(
    ctx: &CommandContext,
    id: Option<TableId>,
    revision: Option<Revision>,
    motion: Motion,
) -> Result<Answer> {
    let view =
        if motion == Motion::Ask(Offer::Draw) { computer_view(ctx, id).await? } else { None };
    let decided = ctx.write(move |tx, asked| {
        let mut table = asked.table_at_hand(tx.db, id)?;
        tx.seat_for(&table, asked.person.id)?;
        if revision.is_some_and(|revision| revision != table.revision) {
            return Err(Denied::NothingToAnswer.into());
        }
        let fresh = view.filter(|&(_, seen)| seen == table.revision);
        let reply = fresh.map_or(Reply::Decline, |(reply, _)| reply);
        let decided = tx.decide(&mut table, asked.person.id, motion, reply)?;
        Ok((decided, word(tx.db, asked, &table, decided)?))
    });
    let (decided, message) = decided.await?;
    let is_pressed = id.is_some();
    Ok(match decided {
        Decided::Resigned if ctx.is_private() => Answer::Update(message),
        // The offer's own message stays until the village has made up its mind.
        Decided::Backed { motion: Motion::Agree(_), .. } => Answer::Public(message),
        _ if is_pressed && !ctx.is_private() => Answer::Update(message),
        _ => Answer::Public(message),
    })
}

/// The button under a villager's motion, which must never speak for the village's opponent.
pub async fn second(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    motion: Motion,
) -> Result<Answer> {
    let table = ctx.read(move |db, asked| asked.table_here(db, id)).await?;
    if table.seat_of(ctx.person.id).is_some() {
        return Err(village::Denied::OpponentVotes.into());
    }
    decide(ctx, Some(id), Some(revision), motion).await
}

fn word(db: &Db, asked: &Interaction, table: &Table, decided: Decided) -> Result<Message> {
    let (language, id, revision) = (table.language, table.id, table.revision);
    let names = show::names(language, table);
    let kind = |offer| if offer == Offer::Draw { "draw" } else { "takeback" };
    Ok(match decided {
        Decided::Resigned => Message::new(say!(asked.language, "resign-done")),
        Decided::Asked(seat, offer) => {
            let other = table.seats[!seat].person();
            let wants_pings =
                other.map(|person| db.prefs(table.place.server, person)).transpose()?;
            let who = other.map_or(names[!seat].clone(), show::mention);
            let text = say!(
                language,
                &format!("offer-{}", kind(offer)),
                name = names[seat].as_str(),
                other = who
            );
            let agree = Press::Agree { table: id, revision, offer }
                .button(say!(language, "button-agree"), Style::Success);
            let refuse = Press::Refuse { table: id, revision, offer }
                .button(say!(language, "button-decline"), Style::Plain);
            Message::new(text)
                .pinging(other.filter(|_| wants_pings.is_some_and(|prefs| prefs.pings)))
                .with_buttons([agree].into_iter().chain(other.map(|_| refuse)))
        }
        Decided::Answered(seat, offer, reply) => {
            let key = format!(
                "offer-{}-{}",
                kind(offer),
                if reply == Reply::Agree { "agreed" } else { "declined" }
            );
            Message::new(say!(
                language,
                &key,
                name = names[seat].as_str(),
                other = names[!seat].as_str()
            ))
        }
        Decided::Backed { motion, by, needed } => {
            let what = match motion {
                Motion::Resign => "resign",
                Motion::Ask(offer) | Motion::Agree(offer) => kind(offer),
            };
            let press = Press::Second { table: id, revision, motion };
            let name = show::safe(&asked.person.name);
            Message::new(say!(
                language,
                "motion-backed",
                name = name,
                what = what,
                by = by,
                needed = needed
            ))
            .with_buttons([press.button(say!(language, "button-agree"), Style::Success)])
        }
    })
}

pub async fn decline(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    offer: Offer,
) -> Result<Answer> {
    let message = ctx.write(move |tx, asked| {
        let mut table = asked.table_here(tx.db, id)?;
        let seat = table.seat_of(asked.person.id).ok_or(Denied::NotAPlayer)?;
        table.require_revision(revision).map_err(|_| refuse!("no-offer-gone"))?;
        tx.change(&mut table, |table| table.answer(seat, offer, Reply::Decline, tx.now))?;
        word(tx.db, asked, &table, Decided::Answered(seat, offer, Reply::Decline))
    });
    Ok(Answer::Update(message.await?))
}
