//! The onlookers' commands: `/comment`, `/suggest` and `/predict`; and a player's `/quiet`.

use super::moves;
use crate::chat::context::CommandContext;
use crate::chat::options::quote;
use crate::chat::refusal::{Refusal, Result, refuse};
use crate::chat::show;
use crate::host::Transaction;
use crate::ids::TableId;
use crate::narrator;
use crate::platform::{Answer, Failure, Interaction, Message};
use crate::rules::{Move, Seat, typed};
use crate::store::NewRemark;
use crate::table::{Denied, Table};
use crate::village::{self, Visibility, tidy_remark};
use crate::words::{escape, say};

/// The remark is drawn only once the channel has it, since the server's moderation may block it.
pub async fn comment(ctx: &CommandContext) -> Result<Option<Answer>> {
    let kept = ctx.write(|tx, asked| {
        let table = asked.running_table(tx.db)?;
        let (view, text) =
            (table.history().view(), tidy_remark(asked.text("text").unwrap_or_default())?);
        let at = match asked.text("at") {
            Some(at) => Some(
                typed::square(view, at)
                    .ok_or_else(|| refuse!("no-such-square", text = quote(at)))?,
            ),
            None => typed::pointed_at(view, &text),
        };
        let pointing = at.map(|at| format!(" 👉 `{at}`")).unwrap_or_default();
        let shown = say!(
            table.language,
            "comment-shown",
            name = show::safe(&asked.person.name),
            text = escape(&text)
        );
        let (id, visibility) =
            tx.remark(&table, &NewRemark { by: asked.player(), text, at, message: None }, false)?;
        Ok((id, visibility, shown + &pointing))
    });
    let (id, visibility, text) = kept.await?;
    if visibility == Visibility::Sealed {
        return Ok(Some(Answer::Private(Message::new(say!(ctx.language, "comment-sealed")))));
    }
    match ctx.answer(Answer::Public(Message::new(text))).await {
        // With no answer it most likely arrived, and a remark is not to be lost.
        Ok(()) | Err(Failure::Unavailable(_)) => ctx
            .write(move |tx, asked| Ok(tx.publish_remark(id, asked.person.id)?))
            .await
            .map(|()| None),
        Err(failure) => {
            ctx.write(move |tx, _| Ok(tx.db.delete_remark(id)?)).await?;
            Err(if failure == Failure::Blocked {
                refuse!("no-remark-blocked")
            } else {
                refuse!("no-remark-lost")
            })
        }
    }
}

/// Returns what the onlooker is told.
pub fn make_suggestion(
    tx: &Transaction,
    asked: &Interaction,
    table: &Table,
    mv: Move,
) -> Result<String> {
    let view = *table.history().view();
    tx.suggest(table, &asked.player(), mv).map_err(|error| Refusal::in_position(error, view))?;
    let key = match (table.quiet, table.is_village_turn()) {
        (true, _) => "suggest-sealed",
        (false, true) => "suggest-not-a-vote",
        (false, false) => "suggest-done",
    };
    Ok(say!(asked.language, key, mv = narrator::move_label(asked.language, &view, mv)))
}

pub async fn suggest(ctx: &CommandContext) -> Result<Answer> {
    let text = ctx.write(|tx, asked| {
        let table = asked.running_table(tx.db)?;
        if table.seat_of(asked.person.id).is_some() {
            return Err(village::Denied::PlayerSuggests.into());
        }
        let mv =
            moves::only_one(&moves::read(&table.state, asked.text("move").unwrap_or_default())?)?;
        make_suggestion(tx, asked, &table, mv)
    });
    Ok(Answer::Private(Message::new(text.await?)))
}

pub async fn predict(ctx: &CommandContext) -> Result<Answer> {
    let seat = ctx.choice("side", |text| match text {
        "first" => Some(Seat::First),
        "second" => Some(Seat::Second),
        _ => None,
    });
    back(ctx, None, seat?.ok_or_else(|| refuse!("no-unknown"))?).await
}

pub async fn back(ctx: &CommandContext, id: Option<TableId>, seat: Seat) -> Result<Answer> {
    let text = ctx.write(move |tx, asked| {
        let table = asked.table_at_hand(tx.db, id)?;
        let (stake, purse) = tx.predict(&table, &asked.player(), seat, asked.number("seeds"))?;
        let name = show::name(asked.language, &table.seats[seat]);
        Ok(say!(asked.language, "predict-done", name = name, stake = stake, purse = purse))
    });
    Ok(ctx.privately(Message::new(text.await?)))
}

pub async fn quiet(ctx: &CommandContext) -> Result<Answer> {
    let text = ctx.write(|tx, asked| {
        let mut table = asked.running_table(tx.db)?;
        table.seat_of(asked.person.id).ok_or(Denied::NotAPlayer)?;
        tx.change(&mut table, Table::make_quiet)?;
        tx.redraw(&table)?;
        Ok(say!(table.language, "quiet-begun", name = show::safe(&asked.person.name)))
    });
    Ok(Answer::Public(Message::new(text.await?)))
}
