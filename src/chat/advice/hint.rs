//! `/hint`, for games against the computer.

use crate::app::Work;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{self, scene};
use crate::computer;
use crate::ids::TableId;
use crate::narrator::{Tap, advice};
use crate::picture::{Scene, SuggestedMove};
use crate::platform::{Answer, ButtonStyle, Message};
use crate::table::TableRefusal;
use crate::words::say;

pub async fn hint(ctx: &CommandContext, (): ()) -> Result<Answer> {
    give(ctx, None).await
}

/// `confirmed_at` is the table at which the person has agreed to lose the rung.
pub async fn give(ctx: &CommandContext, confirmed_at: Option<TableId>) -> Result<Answer> {
    let job = ctx.api.claim_job(Work::Hint)?;
    let table = ctx.api.take_hint(confirmed_at).await?;
    let display = ctx.display_at(&table).await;
    ctx.defer(true).await;
    let (language, history) = (ctx.language, table.history().clone());
    let hint = ctx
        .slot_for(&job)
        .await?
        .compute(move || computer::hint(&history))
        .await?
        .ok_or(TableRefusal::Over)?;

    let history = table.history();
    let (mv, text) = (hint.mv, advice::hint(language, history, &hint));
    let suggestions = vec![SuggestedMove { mv, count: None }];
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
    let message = Message::new(text).with_file(file).with_buttons([play]);
    Ok(Answer::Private(message.expiring(show::next_move(&table))))
}
