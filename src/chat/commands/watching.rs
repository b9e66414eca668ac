//! The onlookers' commands: `/comment`, `/suggest` and `/predict`; and a player's `/quiet`.

use super::moves;
use crate::chat::options::quote;
use crate::chat::refusal::{Outcome, Refusal, refuse};
use crate::chat::show;
use crate::chat::visit::Visit;
use crate::host::Desk;
use crate::ids::TableId;
use crate::narrator;
use crate::platform::{Answer, Failure, Interaction, Message};
use crate::rules::{Move, Seat, typed};
use crate::store::NewRemark;
use crate::table::{Denied, Table};
use crate::village::{self, Visibility, tidy_remark};
use crate::words::{escape, say};

/// The remark is drawn only once the channel has it, since the server's moderation may block it.
pub async fn comment(visit: &Visit) -> Outcome<Option<Answer>> {
    let kept = visit.write(|desk, asked| {
        let table = asked.running_table(desk.db)?;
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
            desk.remark(&table, &NewRemark { by: asked.player(), text, at, message: None }, false)?;
        Ok((id, visibility, shown + &pointing))
    });
    let (id, visibility, text) = kept.await?;
    if visibility == Visibility::Sealed {
        return Ok(Some(Answer::Private(Message::new(say!(visit.language, "comment-sealed")))));
    }
    match visit.answer(Answer::Public(Message::new(text))).await {
        // With no answer it most likely arrived, and a remark is not to be lost.
        Ok(()) | Err(Failure::Unavailable(_)) => visit
            .write(move |desk, asked| Ok(desk.let_through(id, asked.person.id)?))
            .await
            .map(|()| None),
        Err(failure) => {
            visit.write(move |desk, _| Ok(desk.db.delete_remark(id)?)).await?;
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
    desk: &Desk,
    asked: &Interaction,
    table: &Table,
    mv: Move,
) -> Outcome<String> {
    let view = *table.history().view();
    desk.suggest(table, &asked.player(), mv).map_err(|error| Refusal::in_position(error, view))?;
    let key = match (table.quiet, table.is_village_turn()) {
        (true, _) => "suggest-sealed",
        (false, true) => "suggest-not-a-vote",
        (false, false) => "suggest-done",
    };
    Ok(say!(asked.language, key, mv = narrator::move_label(asked.language, &view, mv)))
}

pub async fn suggest(visit: &Visit) -> Outcome<Answer> {
    let text = visit.write(|desk, asked| {
        let table = asked.running_table(desk.db)?;
        if table.seat_of(asked.person.id).is_some() {
            return Err(village::Denied::PlayerSuggests.into());
        }
        let mv =
            moves::only_one(&moves::read(&table.state, asked.text("move").unwrap_or_default())?)?;
        make_suggestion(desk, asked, &table, mv)
    });
    Ok(Answer::Private(Message::new(text.await?)))
}

pub async fn predict(visit: &Visit) -> Outcome<Answer> {
    let seat = visit.choice("side", |text| match text {
        "first" => Some(Seat::First),
        "second" => Some(Seat::Second),
        _ => None,
    });
    back(visit, None, seat?.ok_or_else(|| refuse!("no-unknown"))?).await
}

pub async fn back(visit: &Visit, id: Option<TableId>, seat: Seat) -> Outcome<Answer> {
    let text = visit.write(move |desk, asked| {
        let table = asked.table_at_hand(desk.db, id)?;
        let (stake, purse) = desk.predict(&table, &asked.player(), seat, asked.number("seeds"))?;
        let name = show::name(asked.language, &table.seats[seat]);
        Ok(say!(asked.language, "predict-done", name = name, stake = stake, purse = purse))
    });
    Ok(visit.privately(Message::new(text.await?)))
}

pub async fn quiet(visit: &Visit) -> Outcome<Answer> {
    let text = visit.write(|desk, asked| {
        let mut table = asked.running_table(desk.db)?;
        table.seat_of(asked.person.id).ok_or(Denied::NotAPlayer)?;
        desk.change(&mut table, Table::hush)?;
        desk.redraw(&table)?;
        Ok(say!(table.language, "quiet-begun", name = show::safe(&asked.person.name)))
    });
    Ok(Answer::Public(Message::new(text.await?)))
}
