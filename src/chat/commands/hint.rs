//! `/hint`, for games against the computer.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::scene;
use crate::computer::{self, Hint, HintReason};
use crate::host::Work;
use crate::narrator::{self, Tap};
use crate::picture::{Scene, SuggestedMove};
use crate::platform::{Answer, ButtonStyle, Message};
use crate::table::TableRefusal;
use crate::words::{Language, say};

fn reason(language: Language, why: HintReason) -> String {
    match why {
        HintReason::WinsIn(turns) => say!(language, "hint-wins", turns = turns),
        HintReason::Only => say!(language, "hint-only"),
        HintReason::StopsWin => say!(language, "hint-stops-win"),
        HintReason::HoldsOut => say!(language, "hint-holds-out"),
        HintReason::Scores => say!(language, "hint-scores"),
        HintReason::Takes => say!(language, "hint-takes"),
        HintReason::ThreatensWin => say!(language, "hint-threatens-win"),
        HintReason::Saves => say!(language, "hint-saves"),
        HintReason::Blocks => say!(language, "hint-blocks"),
        HintReason::Attacks => say!(language, "hint-attacks"),
        HintReason::Best => say!(language, "hint-best"),
    }
}

pub async fn hint(ctx: &CommandContext, (): ()) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Hint)?;
    let (table, display) = (ctx.api.take_hint().await?, ctx.display().await);
    ctx.defer(true).await;
    let (language, history) = (ctx.language, table.history().clone());
    let Hint { mv, why } = ctx
        .slot_for(&job)
        .await?
        .compute(move || computer::hint(&history))
        .await?
        .ok_or(TableRefusal::Over)?;

    let history = table.history();
    let text = say!(
        language,
        "hint",
        mv = narrator::move_label(language, history.view(), mv),
        why = reason(language, why)
    );
    let suggestions = vec![SuggestedMove { mv, side: history.view().to_move(), count: None }];
    let mut file = scene::lazy_png(
        language,
        "hint.png".to_owned(),
        history,
        Scene { suggestions, ..scene::of_table(language, &table, display) },
        Taps::at_table(&table, None),
    );
    file.as_text = None;
    let play =
        Press::Tap { table: table.id, revision: table.revision, tap: Tap::Move(mv).to_string() };
    let play =
        play.button(say!(language, "button-play-this", mv = mv.to_string()), ButtonStyle::Primary);
    Ok(Answer::Private(Message::new(text).with_file(file).with_buttons([play])))
}
