//! `/review`: who stood better, where the game turned, and why.

use crate::app::Work;
use crate::app::archive::ArchivedCrowd;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::TableArgs;
use crate::chat::press::Press;
use crate::chat::show::{self, scene};
use crate::computer::{self, Review, Slide, TurningPoint};
use crate::crowd::Remark;
use crate::narrator::{self, advice, short_label};
use crate::picture::{self, DisplayOptions, Moment, ReviewSheet, Scene, SuggestedMove};
use crate::platform::{Answer, Button, ButtonStyle, File, Message, TEXT_LIMIT};
use crate::rich_text::{bold, escape, lines, quote};
use crate::rules::Seat;
use crate::table::Table;
use crate::words::{Language, list, markdown, say, shorten};

const REMARKS_QUOTED: usize = 2;
const MAX_QUOTE_CHARS: usize = 80;
/// Leaves room for what a platform adds to escape a name.
const MAX_TEXT_CHARS: usize = TEXT_LIMIT - 200;

/// The kinds of line in the message. If it is too long, later kinds are dropped first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Verdict,
    Moves,
    Quote,
}

fn moment(
    language: Language,
    table: &Table,
    point: &TurningPoint,
    display: DisplayOptions,
) -> Moment {
    let history = table.history().prefix(point.index);
    let (played, better) = (table.history().played()[point.index].mv, point.better.moves[0]);
    let suggestions = vec![SuggestedMove { mv: better, count: None }];
    let display = scene::with_bottom(display, table.game(), table.bottom_side());
    let scene =
        scene::without_crowd(language, &history, scene::players(language, table), None, display);
    let label = |key, mv| (say!(language, key), short_label(language, history.view(), mv));
    Moment {
        scene: Scene { suggestions, mistake: Some(played), last: Vec::new(), ..scene },
        heading: say!(language, "review-move", number = point.index + 1),
        played: label("review-played", played),
        better: label("review-better", better),
    }
}

/// The first few onlookers' remarks made just before or after a turning point.
fn quoted_at<'a>(point: &TurningPoint, remarks: &'a [Remark]) -> impl Iterator<Item = &'a Remark> {
    let moves = point.index..=point.index + 1;
    let said_then = move |remark: &&Remark| {
        remark.speaker.onlooker().is_some() && moves.contains(&remark.after)
    };
    remarks.iter().filter(said_then).take(REMARKS_QUOTED)
}

fn describe(
    language: Language,
    table: &Table,
    number: usize,
    point: &TurningPoint,
    remarks: &[Remark],
) -> Vec<(Part, String)> {
    let (view, played) =
        (table.history().view_at(point.index), &table.history().played()[point.index]);
    let why = advice::mistake(language, table.history(), point);
    let (why, moves) = why.split_once('\n').unwrap_or((&why, ""));
    let verdict = say!(
        language,
        "review-point",
        number = number,
        at = point.index + 1,
        name = show::name(language, &table.seats[played.seat]),
        played = narrator::move_label(language, view, played.mv),
        why = why,
    );
    let quotes = quoted_at(point, remarks).map(|remark| {
        let name = show::escaped_name(&show::speaker_name(language, &remark.speaker));
        let text = escape(&shorten(&markdown::as_shown(&remark.text), MAX_QUOTE_CHARS));
        (Part::Quote, quote(&say!(language, "comment-shown", name = name, text = text)))
    });
    [(Part::Verdict, verdict), (Part::Moves, moves.to_owned())].into_iter().chain(quotes).collect()
}

fn accuracies(language: Language, table: &Table, review: &Review) -> Option<String> {
    let of_seat = |seat| {
        let name = show::name(language, &table.seats[seat]);
        Some(format!("{name} {}", bold(&format!("{}%", review.accuracy[seat]?))))
    };
    let both = list::commas(language, Seat::ALL.into_iter().filter_map(of_seat));
    (!both.is_empty()).then(|| list::labelled(language, &say!(language, "review-accuracy"), &both))
}

fn describe_slide(language: Language, table: &Table, advantage: &[f32], slide: Slide) -> String {
    let chance = |after: usize| {
        let own = if slide.seat == Seat::First { advantage[after] } else { -advantage[after] };
        (50.0 + 50.0 * own).round() as u32
    };
    say!(
        language,
        "review-slide",
        name = show::name(language, &table.seats[slide.seat]),
        first = slide.from + 1,
        last = slide.to,
        before = chance(slide.from),
        after = chance(slide.to),
    )
}

/// Leaves out whole lines, from the end, until the rest fit in one message.
fn fitted(mut parts: Vec<(Part, String)>) -> String {
    let length = |(_, text): &(Part, String)| text.encode_utf16().count() + 1;
    while parts.iter().map(length).sum::<usize>() > MAX_TEXT_CHARS
        && let Some(least_needed) = (0..parts.len()).max_by_key(|&index| parts[index].0)
    {
        parts.remove(least_needed);
    }
    lines(parts.into_iter().map(|(_, text)| text))
}

/// A study button for each turning point, since the picture shows only the first.
fn study_buttons(language: Language, table: &Table, points: &[TurningPoint]) -> Vec<Button> {
    let button =
        |moves, label| Press::Study { table: table.id, moves }.button(label, ButtonStyle::Plain);
    let at_point = |point: &TurningPoint| {
        button(point.index, say!(language, "button-study-move", number = point.index + 1))
    };
    match points {
        [] => vec![button(0, say!(language, "button-study"))],
        _ => points.iter().map(at_point).collect(),
    }
}

pub async fn review(ctx: &CommandContext, args: TableArgs) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Archive)?;
    let (table, is_public) = (ctx.api.game_to_review(args.id).await?, ctx.answers_publicly());
    ctx.defer(!is_public).await;
    let (slot, history) = (ctx.slot_for(&job).await?, table.history().clone());
    let learner = table.seat_of(ctx.actor().person.id);
    let ArchivedCrowd { remarks, readings, .. } = ctx.api.archived_crowd(&table, slot).await?;
    let review = slot.compute(move || computer::review(&history, &readings, learner)).await?;

    let language = if is_public { table.language } else { ctx.language };
    let display = scene::display(language, ctx.display().await.high_contrast);
    let points = &review.turning_points;
    let quoted = points.iter().flat_map(|point| quoted_at(point, &remarks));
    ctx.will_quote(table.id, quoted.filter_map(Remark::author));
    let mut text = vec![(Part::Verdict, show::title(language, &table))];
    text.extend(accuracies(language, &table, &review).map(|line| (Part::Verdict, line)));
    for (number, point) in (1..).zip(points) {
        text.extend(describe(language, &table, number, point, &remarks));
    }
    if let Some(slide) = review.slide {
        text.push((Part::Verdict, describe_slide(language, &table, &review.advantage, slide)));
    } else if points.is_empty() {
        text.push((Part::Verdict, say!(language, "review-no-turn")));
    }
    let sheet = ReviewSheet {
        title: say!(language, "review-title", game = narrator::game_name(language, table.game())),
        players: scene::players(language, &table),
        turning_points: points.iter().map(|point| point.index + 1).collect(),
        moment: points.first().map(|point| moment(language, &table, point, display)),
        advantage: review.advantage,
        slide: review.slide.map(|slide| slide.from..slide.to),
        accuracy: review.accuracy,
        accuracy_label: say!(language, "review-accuracy"),
        moves_label: say!(language, "review-moves"),
    };
    let file =
        File::ready("review.png".to_owned(), slot.compute(move || picture::review(&sheet)).await?);
    let alt = if points.is_empty() { "review-graph-alt" } else { "review-alt" };
    let message = Message::new(fitted(text)).with_file(scene::with_alt(file, &say!(language, alt)));
    let message = message.with_buttons(study_buttons(language, &table, points));
    Ok(if is_public { Answer::Public(message) } else { Answer::Private(message) })
}
