//! "What's going on?": a running game in three sentences, in private.

use super::panel;
use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::show;
use crate::commentary::Watched;
use crate::ids::TableId;
use crate::narrator::story;
use crate::platform::Answer;
use crate::rich_text::lines;

pub async fn explain(ctx: &CommandContext, id: TableId) -> Result<Answer> {
    let table = ctx.api.table_to_watch(id).await?;
    let readings = ctx.api.shown_readings(table.clone()).await?;
    let (game, names) = (Watched::of_table(&table, &readings), show::names(ctx.language, &table));
    let text = lines(story::so_far(ctx.language, game, table.hides_readings(), &names));
    panel::show(ctx, &table, text, None).await
}
