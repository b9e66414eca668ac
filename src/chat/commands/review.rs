//! `/review`: who stood better, and where the game turned.

use super::archive;
use super::arguments::TableArgs;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show::{self, scene};
use crate::computer::{self, TurningPoint};
use crate::host::Work;
use crate::narrator;
use crate::picture::{self, DisplayOptions, Moment, ReviewSheet, Scene, SuggestedMove};
use crate::platform::{Answer, File, Message};
use crate::rich_text::{escape, lines, quote};
use crate::table::Table;
use crate::village::{Remark, Speaker};
use crate::words::{Language, markdown, say, shorten};

const REMARKS_QUOTED: usize = 2;
const MAX_QUOTE_CHARS: usize = 80;

fn moment(
    language: Language,
    table: &Table,
    point: &TurningPoint,
    display: DisplayOptions,
) -> Moment {
    let (history, better) = (table.history().prefix(point.index), point.better.moves[0]);
    let played = table.history().played()[point.index].mv;
    let suggestions =
        vec![SuggestedMove { mv: better, side: history.view().to_move(), count: None }];
    let caption = say!(
        language,
        "review-caption",
        number = point.index + 1,
        played = played.to_string(),
        better = better.to_string()
    );
    let display = scene::with_bottom(display, table.game(), table.bottom_side());
    let scene =
        scene::without_crowd(language, &history, scene::players(language, table), None, display);
    Moment { index: point.index + 1, scene: Scene { suggestions, ..scene }, caption }
}

fn describe(
    language: Language,
    table: &Table,
    number: usize,
    point: &TurningPoint,
    remarks: &[Remark],
) -> String {
    let (view, played) =
        (table.history().view_at(point.index), &table.history().played()[point.index]);
    let line = say!(
        language,
        "review-point",
        number = number,
        at = point.index + 1,
        name = show::name(language, &table.seats[played.seat]),
        played = narrator::move_label(language, view, played.mv),
        why = show::why::mistake(language, table.history(), point),
    );
    let said_then = |remark: &&Remark| {
        remark.speaker != Speaker::Elder && (point.index..=point.index + 1).contains(&remark.after)
    };
    let quotes = remarks.iter().filter(said_then).take(REMARKS_QUOTED).map(|remark| {
        let name = show::escaped_name(&show::speaker_name(language, &remark.speaker));
        let text = escape(&shorten(&markdown::as_shown(&remark.text), MAX_QUOTE_CHARS));
        quote(&say!(language, "comment-shown", name = name, text = text))
    });
    lines([line].into_iter().chain(quotes))
}

pub async fn review(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Archive)?;
    let (table, is_public) = (ctx.api.game_to_review(args.id).await?, archive::is_public(ctx));
    ctx.defer(!is_public).await;
    let (slot, history) = (ctx.slot_for(&job).await?, table.history().clone());
    let review = slot.compute(move || computer::review(&history, None)).await?;
    let remarks = ctx.api.archived_crowd(&table, slot).await?.remarks;

    let language = if is_public { table.language } else { ctx.language };
    let display = scene::display(language, ctx.display().await.high_contrast);
    let points = &review.turning_points;
    let mut text = vec![archive::title(language, &table)];
    text.extend(
        (1..)
            .zip(points)
            .map(|(number, point)| describe(language, &table, number, point, &remarks)),
    );
    text.extend(points.is_empty().then(|| say!(language, "review-no-turn")));
    let sheet = ReviewSheet {
        title: say!(language, "review-title", game = narrator::game_name(language, table.game())),
        players: scene::players(language, &table),
        moments: points.iter().map(|point| moment(language, &table, point, display)).collect(),
        advantage: review.advantage,
    };
    let file =
        File::ready("review.png".to_owned(), slot.compute(move || picture::review(&sheet)).await?);
    let file = scene::with_alt(file, &say!(language, "review-alt"));
    let message = Message::new(lines(text)).with_file(file);
    Ok(if is_public { Answer::Public(message) } else { Answer::Private(message) })
}
