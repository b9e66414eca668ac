//! The onlooker's private panel: cheer, groan, suggest and predict with no typing.

use super::moves;
use crate::chat::context::CommandContext;
use crate::chat::press::Press;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show;
use crate::ids::TableId;
use crate::narrator::Tap;
use crate::platform::{Answer, Interaction, Message, Style};
use crate::rules::{Move, Seat, Square};
use crate::store::{Db, NewRemark};
use crate::table::Table;
use crate::village::seeds;
use crate::words::{say, shorten};

/// A button holds its cry's place here, so new ones go at the end.
const CRIES: [&str; 5] = ["cry-good", "cry-bad", "cry-ouch", "cry-hurry", "cry-look"];
const NAME_ON_A_BUTTON: usize = 16;

/// `about` is the move whose button the onlooker tapped, legal or not.
pub fn panel(
    db: &Db,
    asked: &Interaction,
    table: &Table,
    text: String,
    about: Option<Move>,
) -> Result<Message> {
    let (language, id, person) = (asked.language, table.id, asked.person.id);
    let at = about.and_then(Move::target);
    let cry =
        |(cry, key)| Press::Cry { table: id, cry, at }.button(say!(language, key), Style::Plain);
    let sealed =
        if table.quiet { show::aside(&say!(language, "panel-sealed")) } else { String::new() };
    let message = Message::new(show::lines([text, sealed]))
        .with_buttons(CRIES.into_iter().enumerate().map(cry));
    if table.seat_of(person).is_some() {
        return Ok(message);
    }
    let suggest = match about.filter(|&mv| table.history().check(mv).is_ok()) {
        Some(mv) => {
            Press::Tap { table: id, revision: table.revision, tap: Tap::Move(mv).to_string() }
                .button(say!(language, "button-suggest-this", mv = mv.to_string()), Style::Primary)
        }
        None => {
            let key = if table.is_village_turn() { "button-vote" } else { "button-suggest" };
            Press::Suggest { table: id }.button(say!(language, key), Style::Primary)
        }
    };
    let may_predict = seeds::is_open(table)
        && db.settings(table.place.server)?.predictions
        && !db.has_voted(id, person)?;
    let backed = db.stake_of(id, person)?.map(|stake| stake.seat);
    let seats = Seat::ALL
        .into_iter()
        .filter(|&seat| may_predict && backed.is_none_or(|backed| backed == seat));
    let back = |seat| {
        let name = shorten(&show::plain_name(language, &table.seats[seat]), NAME_ON_A_BUTTON);
        Press::Back { table: id, seat }.button(
            say!(language, "button-back", name = name, seeds = seeds::DEFAULT_STAKE),
            Style::Plain,
        )
    };
    Ok(message.with_buttons([suggest].into_iter().chain(seats.map(back))))
}

fn greeting(asked: &Interaction, table: &Table) -> String {
    let (language, names) = (asked.language, show::names(asked.language, table));
    match table.seat_of(asked.person.id) {
        Some(_) => say!(language, "panel-player"),
        None if table.village_seat().is_some() => say!(language, "panel-villager"),
        None => say!(language, "panel-watching", first = names.first, second = names.second),
    }
}

/// What an onlooker gets for tapping one of the players' buttons.
pub fn at_move(db: &Db, asked: &Interaction, table: &Table, mv: Move) -> Result<Message> {
    let pointing =
        mv.target().map(|at| say!(asked.language, "panel-pointing", at = at.to_string()));
    panel(
        db,
        asked,
        table,
        show::lines([greeting(asked, table), pointing.unwrap_or_default()]),
        Some(mv),
    )
}

pub async fn open(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let message = ctx.read(move |db, asked| {
        let table = asked.table_here(db, id)?;
        table.require_running()?;
        panel(db, asked, &table, greeting(asked, &table), None)
    });
    Ok(ctx.privately(message.await?))
}

pub async fn choose_move(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let message = ctx.read(move |db, asked| {
        let table = asked.table_here(db, id)?;
        table.require_running()?;
        moves::picked(db, asked, &table, None)
    });
    Ok(ctx.privately(message.await?))
}

pub async fn cry(
    ctx: &CommandContext,
    id: TableId,
    cry: usize,
    at: Option<Square>,
) -> Result<Answer> {
    let key = *CRIES.get(cry).ok_or_else(|| refuse!("no-unknown"))?;
    let message = ctx.write(move |tx, asked| {
        let table = asked.table_here(tx.db, id)?;
        let at = at.filter(|&at| table.history().view().squares().any(|square| square == at));
        let remark =
            NewRemark { by: asked.player(), text: say!(table.language, key), at, message: None };
        tx.remark(&table, &remark, true)?;
        let text = say!(asked.language, if table.quiet { "comment-sealed" } else { "panel-cried" });
        panel(tx.db, asked, &table, text, None)
    });
    Ok(ctx.privately(message.await?))
}
