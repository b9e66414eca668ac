//! `/export` and `/replay`.

use jiff::tz::TimeZone;

use super::moves;
use crate::chat::context::CommandContext;
use crate::chat::refusal::{Result, refuse};
use crate::chat::show::replay::Replay;
use crate::chat::show::{self, scene};
use crate::host::Priority;
use crate::ids::TableId;
use crate::narrator;
use crate::platform::{Answer, File, Interaction, InteractionKind, Message};
use crate::record::{Record, RecordRemark};
use crate::rules::BySeat;
use crate::store::Db;
use crate::table::Table;
use crate::village::Remark;
use crate::words::{Language, say};

/// A game, with those of its remarks that may be shown here.
pub fn with_remarks(
    db: &Db,
    asked: &Interaction,
    id: Option<TableId>,
) -> Result<(Table, Vec<Remark>)> {
    let table = asked.played_table(db, id)?;
    let remarks = if asked.may_hear(&table) { db.readable_remarks(&table)? } else { Vec::new() };
    Ok((table, remarks))
}

pub fn title(language: Language, table: &Table) -> String {
    let (game, names) = (narrator::game_name(language, table.game()), show::names(language, table));
    say!(
        language,
        "game-title",
        id = table.id.to_string(),
        game = game,
        first = names.first,
        second = names.second
    )
}

/// Whether the channel is to see the answer: a command is for showing, a button for looking.
pub fn is_for_all(ctx: &CommandContext) -> bool {
    matches!(ctx.act, InteractionKind::Command(_)) && ctx.rights.write
}

fn record(table: &Table, remarks: Vec<Remark>) -> Record {
    let language = table.language;
    let remark = |Remark { after, speaker, text, at, .. }| RecordRemark {
        after,
        by: Some(show::speaker_name(language, &speaker)),
        at,
        text,
    };
    let started = jiff::Timestamp::from_millisecond(table.started_at.0);
    Record {
        variant: table.history().variant(),
        start: *table.state.start(),
        names: BySeat::from_fn(|seat| show::plain_name(language, &table.seats[seat])),
        date: started.ok().map(|started| TimeZone::UTC.to_datetime(started).date()),
        moves: table.state.moves().collect(),
        remarks: remarks.into_iter().map(remark).collect(),
        result: table.ending.and_then(|ending| ending.verdict),
        termination: table.ending.map(|ending| ending.termination),
        salt: table.salt.clone(),
        language: (language != Language::default()).then(|| language.id().to_owned()),
    }
}

pub async fn export(ctx: &CommandContext, id: Option<TableId>) -> Result<Answer> {
    let (table, remarks) = ctx.read(move |db, asked| with_remarks(db, asked, id)).await?;
    if table.is_running() && table.game().is_dealt() {
        return Err(refuse!("no-export-hidden"));
    }
    let record = record(&table, remarks);
    let file = File::new(format!("{}.pgn", table.id), move || record.to_string().into_bytes());
    Ok(Answer::Private(Message::new(title(ctx.language, &table)).with_file(file)))
}

pub async fn replay(ctx: &CommandContext, id: Option<TableId>) -> Result<Answer> {
    let found = ctx.read(move |db, asked| {
        let (table, remarks) = with_remarks(db, asked, id)?;
        let has_elder = db.settings(asked.place.server)?.elder;
        let film =
            Replay::of_table(&table, remarks, has_elder, moves::look(db, asked)?.high_contrast);
        Ok((table, film))
    });
    let ((table, film), is_for_all) = (found.await?, is_for_all(ctx));
    ctx.defer(!is_for_all).await;
    let gif = ctx.compute(Priority::Background, move || film.gif()).await?;
    let language = if is_for_all { table.language } else { ctx.language };
    let alt = say!(
        language,
        "replay-alt",
        game = narrator::game_name(language, table.game()),
        moves = table.moves_played()
    );
    let file = scene::sheet(format!("{}.gif", table.id), &alt, move || gif.clone());
    let message = Message::new(title(language, &table)).with_file(file);
    Ok(if is_for_all { Answer::Public(message) } else { Answer::Private(message) })
}
