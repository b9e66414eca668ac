//! `/export` and `/replay`.

use jiff::tz::TimeZone;

use super::arguments::TableArgs;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show::replay::Replay;
use crate::chat::show::{self, scene};
use crate::host::{ArchivedGame, Priority};
use crate::narrator;
use crate::platform::{Answer, File, InteractionKind, Message};
use crate::record::{Record, RecordRemark};
use crate::rules::{BySeat, Side};
use crate::table::Table;
use crate::village::Remark;
use crate::words::{Language, say};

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

/// A command shows its answer to the channel, and a button only to whoever pressed it.
pub fn is_public(ctx: &CommandContext) -> bool {
    matches!(ctx.kind, InteractionKind::Command(_)) && ctx.actor().rights.write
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
        bottom_seat: table.bottom_seat.filter(|_| table.bottom_side() != Side::White),
        salt: table.salt.clone(),
        language: (language != Language::default()).then(|| language.id().to_owned()),
    }
}

pub async fn export(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    let ArchivedGame { table, remarks, .. } = ctx.api.game_to_export(args.id).await?;
    let record = record(&table, remarks);
    let file = File::new(format!("{}.pgn", table.id), move || record.to_string().into_bytes());
    Ok(Answer::Private(Message::new(title(ctx.language, &table)).with_file(file)))
}

pub async fn replay(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    let ArchivedGame { table, remarks, has_elder } = ctx.api.game_to_replay(args.id).await?;
    let replay = Replay::of_table(&table, remarks, has_elder, ctx.display().await.high_contrast);
    let is_public = is_public(ctx);
    ctx.defer(!is_public).await;
    let gif = ctx.compute(Priority::Background, move || replay.gif()).await?;
    let language = if is_public { table.language } else { ctx.language };
    let alt = say!(
        language,
        "replay-alt",
        game = narrator::game_name(language, table.game()),
        moves = table.moves_played()
    );
    let file = scene::sheet(format!("{}.gif", table.id), &alt, move || gif.clone());
    let message = Message::new(title(language, &table)).with_file(file);
    Ok(if is_public { Answer::Public(message) } else { Answer::Private(message) })
}
