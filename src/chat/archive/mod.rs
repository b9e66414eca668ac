//! The archive: `/export` and `/replay`, with the lists of games in `history` and `lists`.

pub mod history;
pub mod lists;
pub mod replay;

use std::fmt::Write;

use jiff::tz::TimeZone;

use self::replay::Replay;
use crate::app::Work;
use crate::app::archive::{ArchiveRefusal, ArchivedCrowd};
use crate::buffer::LARGE_FILE_CAPACITY;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::TableArgs;
use crate::chat::show::{self, scene, title};
use crate::commentary::Watched;
use crate::computer::Readings;
use crate::crowd::Remark;
use crate::ids::TableId;
use crate::narrator::{self, story};
use crate::platform::{Answer, File, Message};
use crate::record::{Record, RecordRemark};
use crate::rich_text::lines;
use crate::rules::{BySeat, Side};
use crate::table::Table;
use crate::words::{Language, say};

fn record(table: &Table, remarks: Vec<Remark>, readings: Readings) -> Record {
    let language = table.language;
    let remark = |Remark { after, speaker, text, at, .. }| RecordRemark {
        after,
        by: Some(show::speaker_name(language, &speaker)),
        figure: speaker.onlooker().and_then(|onlooker| onlooker.figure),
        at,
        text,
    };
    let started = jiff::Timestamp::from_millisecond(table.started_at.0);
    Record {
        variant: table.history().variant(),
        start: *table.state.start(),
        names: BySeat::from_fn(|seat| show::plain_name(language, &table.seats[seat])),
        figures: BySeat::from_fn(|seat| table.seats[seat].figure()),
        date: started.ok().map(|started| TimeZone::UTC.to_datetime(started).date()),
        moves: table.state.moves().collect(),
        remarks: remarks.into_iter().map(remark).collect(),
        readings: readings.iter().filter(|&(after, _)| after > 0 && !table.is_running()).collect(),
        result: table.ending.and_then(|ending| ending.verdict),
        termination: table.ending.map(|ending| ending.termination),
        bottom_seat: table.bottom_seat.filter(|_| table.bottom_side() != Side::White),
        salt: table.salt.clone(),
        language: (language != Language::default()).then(|| language.id().to_owned()),
    }
}

fn file_of(record: &Record) -> Vec<u8> {
    let mut file = String::with_capacity(LARGE_FILE_CAPACITY);
    write!(file, "{record}").expect("writing to a String cannot fail");
    file.into_bytes()
}

pub async fn export(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Archive)?;
    let table = ctx.api.game_to_export(args.id).await?;
    let slot = ctx.slot_for(&job).await?;
    let ArchivedCrowd { remarks, readings, .. } = ctx.api.archived_crowd(&table, slot).await?;
    let (names, record) = (show::everyone(&table, &remarks), record(&table, remarks, readings));
    let bytes = slot.compute(move || file_of(&record)).await?;
    let mut file = File::ready(format!("{}.pgn", table.id), bytes);
    file.names = names;
    Ok(Answer::Private(Message::new(title(ctx.language, &table)).with_file(file)))
}

pub async fn replay(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    film(ctx, args.id, "replay-alt", Replay::gif).await
}

pub async fn highlights(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    film(ctx, Some(id), "highlights-alt", Replay::highlights).await
}

/// A game as the GIF that `draw` makes of it. `alt` is the key of its description.
async fn film(
    ctx: &CommandContext,
    id: Option<TableId>,
    alt: &str,
    draw: fn(&Replay) -> Vec<u8>,
) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Archive)?;
    let (table, is_public) = (ctx.api.game_by_number(id).await?, ctx.answers_publicly());
    ctx.defer(!is_public).await;
    let slot = ctx.slot_for(&job).await?;
    let crowd = ctx.api.archived_crowd(&table, slot).await?;
    let names = show::everyone(&table, &crowd.remarks);
    ctx.will_quote(table.id, crowd.remarks.iter().filter_map(Remark::author));
    let language = if is_public { table.language } else { ctx.language };
    let game = Watched::of_table(&table, &crowd.readings);
    let story = (!table.is_running())
        .then(|| story::whole_game(language, game, &show::names(language, &table)));
    let replay = Replay::of_table(&table, crowd, ctx.display().await.high_contrast);
    let gif = slot.compute(move || draw(&replay)).await?;
    let alt = say!(
        language,
        alt,
        game = narrator::game_name(language, table.game()),
        moves = table.moves_played()
    );
    let mut file = scene::with_alt(File::ready(format!("{}.gif", table.id), gif), &alt);
    file.names = names;
    let message =
        Message::new(lines([title(language, &table)].into_iter().chain(story))).with_file(file);
    Ok(if is_public { Answer::Public(message) } else { Answer::Private(message) })
}

pub fn refusal(language: Language, refusal: &ArchiveRefusal) -> String {
    match refusal {
        ArchiveRefusal::HiddenCards => say!(language, "no-export-hidden"),
    }
}
