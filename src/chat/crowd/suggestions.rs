//! `/suggest`.

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::MoveArgs;
use crate::narrator;
use crate::platform::{Answer, Message};
use crate::rules::Move;
use crate::table::Table;
use crate::words::{Language, say};

pub async fn suggest(ctx: &CommandContext, args: MoveArgs) -> Result<Answer> {
    let (table, mv) = ctx.api.suggest_by_text(args.text.0).await?;
    Ok(Answer::Private(suggested(ctx.language, &table, mv)))
}

pub fn suggested(language: Language, table: &Table, mv: Move) -> Message {
    let key = match (table.quiet, table.is_village_turn()) {
        (true, _) => "suggest-sealed",
        (false, true) => "suggest-not-a-vote",
        (false, false) => "suggest-done",
    };
    Message::new(say!(
        language,
        key,
        mv = narrator::move_label(language, table.history().view(), mv)
    ))
}
