//! `/board`: the board again for the channel, or in private as text or turned round.

pub mod caption;
pub mod editing;
pub mod ending;
pub mod message;
pub mod posting;
pub mod pressed;
pub mod score;
pub mod status;

use std::time::Duration;

use crate::chat::context::CommandContext;
use crate::chat::error::Result;
use crate::chat::options::{arguments, choices};
use crate::chat::show;
use crate::narrator;
use crate::picture::DisplayOptions;
use crate::platform::{Answer, Message};
use crate::rich_text::lines;
use crate::words::say;

/// How long `/board` waits for its post. A later refusal is reported in a second answer.
const POST_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardView {
    Picture,
    Text,
    Flipped,
}

choices!(BoardView {
    "picture" => BoardView::Picture,
    "text" => BoardView::Text,
    "flipped" => BoardView::Flipped,
});

arguments!(BoardArgs { "view" => view: Option<BoardView> });

pub async fn board(ctx: &CommandContext, args: BoardArgs) -> Result<Answer> {
    let (language, view) = (ctx.language, args.view.unwrap_or(BoardView::Picture));
    let table = ctx.api.latest_table().await?;
    if view == BoardView::Picture && ctx.api.may_repost_board(&table) {
        ctx.want_new_board_message();
        ctx.api.repost_board(table).await?;
        let refused = ctx.why_posts_fail(POST_PATIENCE).await;
        return Ok(Answer::Private(refused.unwrap_or(Message::new(say!(language, "board-again")))));
    }
    let snapshot = ctx.api.board_snapshot(table).await?;
    let text = caption::text(language, &snapshot, ctx.now(), ctx.platform());
    Ok(Answer::Private(if view == BoardView::Text {
        let text_board = narrator::text_board(
            language,
            snapshot.table.history().view(),
            snapshot.table.is_flipped_as_seen(ctx.actor().sees_turned),
        );
        Message::new(lines([text_board, text]))
    } else {
        let display = DisplayOptions { flipped: view == BoardView::Flipped, ..ctx.display().await };
        let message = Message {
            table: Some(status::of(&snapshot, ctx.now())),
            expiry: snapshot.table.is_running().then(|| show::next_move(&snapshot.table)),
            ..Message::new(text)
        };
        message.with_file(message::picture(language, &snapshot, display))
    }))
}
