//! `/move`, `/suggest`, `/vote`, and taps on a board. A typed move arrives in `typed_messages.rs`.

use crate::app;
use crate::app::games::moves::{Chosen, MoveOutcome, OnlookerIntent};
use crate::chat::context::CommandContext;
use crate::chat::crowd::{panel, suggestions};
use crate::chat::error::Result;
use crate::chat::options::MoveArgs;
use crate::chat::press::Press;
use crate::chat::show::{self, keypad};
use crate::ids::{Revision, TableId};
use crate::narrator::{self, Tap};
use crate::platform::{Answer, ButtonStyle, InteractionKind, Message};
use crate::rules::Move;
use crate::table::{Table, TableRefusal};
use crate::words::{Language, say};

pub async fn play(ctx: &CommandContext, args: MoveArgs) -> Result<Answer> {
    carry_out(ctx, ctx.api.move_by_text(args.text.0, true)).await
}

/// `/suggest` and `/vote`. They do what `/move` does, except that they never play a player's move.
pub async fn suggest(ctx: &CommandContext, args: MoveArgs) -> Result<Answer> {
    carry_out(ctx, ctx.api.move_by_text(args.text.0, false)).await
}

/// A tap on the board's buttons, or on the private ones that follow from them.
pub async fn tap(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    tap: &str,
) -> Result<Answer> {
    let game = ctx.api.running_header(id).await?.game;
    let pick = match Tap::parse(game, tap).ok_or(TableRefusal::Stale)? {
        Tap::Move(mv) => {
            // The board's buttons are the players', so an onlooker's tap on one only points.
            let intent = if ctx.is_private_press() {
                OnlookerIntent::Suggest
            } else {
                OnlookerIntent::Point
            };
            return tap_move(ctx, id, revision, mv, intent).await;
        }
        Tap::Pick(pick) => Some(pick),
        Tap::Back => None,
    };
    if ctx.pick_on_board(id, revision, pick).await? {
        return Ok(Answer::Silent);
    }
    let table = ctx.api.table_to_pick_at(id, revision).await?;
    let display = ctx.display_at(&table).await;
    Ok(ctx.privately(keypad::picker(ctx.language, &table, ctx.actor().id(), pick, display)))
}

/// A tap on the picture. An onlooker's tap suggests a legal move, or else points at the square.
pub async fn touch(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    tap: &str,
) -> Result<Answer> {
    let table = ctx.api.table_to_watch(id).await?;
    let is_player = table.seat_of(ctx.actor().id()).is_some();
    match Tap::parse(table.game(), tap).ok_or(TableRefusal::Stale)? {
        Tap::Move(mv) if is_player || table.history().check(mv).is_ok() => {
            tap_move(ctx, id, revision, mv, OnlookerIntent::Suggest).await
        }
        _ if is_player => {
            ctx.api.table_to_pick_at(id, revision).await?;
            Ok(Answer::Private(Message::new(say!(ctx.language, "touch-pick-first"))))
        }
        tap => panel::point(ctx, id, tap.square()).await,
    }
}

async fn tap_move(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    mv: Move,
    intent: OnlookerIntent,
) -> Result<Answer> {
    carry_out(ctx, ctx.api.choose_move(id, revision, mv, intent)).await
}

async fn carry_out(
    ctx: &CommandContext,
    act: impl Future<Output = app::Result<(Table, Chosen)>>,
) -> Result<Answer> {
    let has_moved = |(_, chosen): &_| matches!(chosen, Chosen::Moved(MoveOutcome::Played(_)));
    let (table, chosen) = ctx.move_on_board(act, has_moved).await?;
    match chosen {
        Chosen::Moved(outcome) => Ok(answer(ctx, &table, outcome)),
        Chosen::Doubled => Ok(Answer::Silent),
        Chosen::Pointed(mv) => panel::pointing(ctx, &table, mv).await,
        Chosen::Suggested(mv) => {
            let receipt = suggestions::suggested(ctx.language, &table, mv);
            Ok(ctx.privately(receipt.expiring(show::next_move(&table))))
        }
    }
}

/// The button that plays a move although it loses.
pub async fn confirm(
    ctx: &CommandContext,
    id: TableId,
    revision: Revision,
    mv: &str,
) -> Result<Answer> {
    let game = ctx.api.running_header(id).await?.game;
    let mv = game.parse_move(mv).map_err(|_| TableRefusal::Stale)?;
    let (table, outcome) = ctx.api.confirm_move(id, revision, mv).await?;
    Ok(answer(ctx, &table, outcome))
}

/// The private answer to a move. The new board is not posted here, but by the sender.
fn answer(ctx: &CommandContext, table: &Table, outcome: MoveOutcome) -> Answer {
    let (language, lacking) = (ctx.language, ctx.actor().bot_lacks_for_boards());
    let message = match outcome {
        MoveOutcome::WouldLose(mv) => confirmation(language, table, mv),
        MoveOutcome::Voted(mv) => {
            let mv = narrator::move_label(language, table.history().view(), mv);
            Message::new(say!(language, "vote-cast", mv = mv)).expiring(show::next_move(table))
        }
        MoveOutcome::Played(_) if !lacking.is_empty() => {
            let missing = show::permissions(language, &lacking);
            Message::new(say!(language, "move-cannot-show", missing = missing))
        }
        MoveOutcome::Played(played) if matches!(ctx.kind, InteractionKind::Command(_)) => {
            let played: Vec<String> = played.iter().map(Move::to_string).collect();
            Message::new(say!(language, "move-played", moves = played.join(" ")))
        }
        // A tap needs no words: the new board shows the move.
        MoveOutcome::Played(_) if ctx.is_private_press() => return Answer::Dismiss,
        MoveOutcome::Played(_) => return Answer::Silent,
    };
    ctx.privately(message)
}

/// Warns that a move loses by repetition, with a button to play it anyway.
pub fn confirmation(language: Language, table: &Table, mv: Move) -> Message {
    let confirm = Press::Confirm { table: table.id, revision: table.revision, mv: mv.to_string() };
    Message::new(say!(language, "move-would-lose", mv = mv.to_string()))
        .with_buttons([confirm.button(say!(language, "button-insist"), ButtonStyle::Success)])
        .expiring(show::next_move(table))
}
