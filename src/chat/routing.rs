//! Which code an interaction goes to, and who may ask for it.

use super::commands::{
    self, archive, challenge, clearing, learn, lists, moves, offers, panel, privacy, puzzle,
    review, starting, suggestions, tournament, watching,
};
use super::context::CommandContext;
use super::press::Press;
use super::refusal::{Result, refuse};
use crate::platform::{Answer, Audience, InteractionKind};
use crate::village::Motion;

/// What someone needs in order to use a command or a button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    /// It answers in private, and changes nothing that others see.
    Nothing,
    Write,
    /// A voice, or else a moderator's rights.
    WriteOrModerator,
    Moderator,
    Manager,
}

impl Needs {
    pub fn audience(self) -> Audience {
        match self {
            Self::Nothing | Self::Write | Self::WriteOrModerator => Audience::Everyone,
            Self::Moderator => Audience::Moderators,
            Self::Manager => Audience::Managers,
        }
    }

    fn check(self, ctx: &CommandContext) -> Result<()> {
        let rights = ctx.rights;
        match self {
            Self::Write if !rights.write => Err(refuse!("no-voice")),
            Self::WriteOrModerator if !rights.write && !rights.moderate => Err(refuse!("no-voice")),
            Self::Moderator if !rights.moderate => Err(refuse!("no-not-a-moderator")),
            Self::Manager if !rights.manage_server => Err(refuse!("no-not-a-manager")),
            _ => Ok(()),
        }
    }
}

/// `None` where the answer has already been given.
pub async fn route(ctx: &CommandContext) -> Result<Option<Answer>> {
    match &ctx.act {
        InteractionKind::Autocomplete { focused, .. } => {
            suggestions::suggest(ctx, focused.clone()).await.map(Some)
        }
        InteractionKind::Command(invocation) => {
            let (needs, run) =
                commands::find(&invocation.name).ok_or_else(|| refuse!("no-unknown"))?;
            needs.check(ctx)?;
            run(ctx).await
        }
        InteractionKind::Press { id, .. } => {
            let press = Press::parse(id).ok_or_else(|| refuse!("no-unknown"))?;
            needs(&press).check(ctx)?;
            pressed(ctx, press).await.map(Some)
        }
    }
}

fn needs(press: &Press) -> Needs {
    use Press::*;
    match press {
        Replay { .. } | Review { .. } | Export { .. } | History { .. } => Needs::Nothing,
        Learn { .. } | Puzzle { .. } | ShowAnswer { .. } | NextPuzzle { .. } => Needs::Nothing,
        Forget { .. } | Dismiss {} => Needs::Nothing,
        Begin { .. } => Needs::WriteOrModerator,
        _ => Needs::Write,
    }
}

async fn pressed(ctx: &CommandContext, press: Press) -> Result<Answer> {
    use Press::*;
    match press {
        Accept { challenge } => starting::accept(ctx, challenge).await,
        Decline { challenge } => challenge::decline(ctx, challenge).await,
        Rematch { table } => challenge::rematch(ctx, table).await,
        Practise { game } => challenge::practise(ctx, game).await,
        Tap { table, revision, tap } => moves::tap(ctx, table, revision, tap).await,
        Insist { table, revision, mv } => moves::insist(ctx, table, revision, mv).await,
        Resign { table } => offers::decide(ctx, Some(table), None, Motion::Resign).await,
        Second { table, revision, motion } => offers::second(ctx, table, revision, motion).await,
        Agree { table, revision, offer } => {
            offers::decide(ctx, Some(table), Some(revision), Motion::Agree(offer)).await
        }
        Refuse { table, revision, offer } => offers::decline(ctx, table, revision, offer).await,
        Clear { table } => clearing::clear(ctx, table).await,
        Keep { table } => clearing::keep(ctx, table).await,
        Watch { table, .. } => panel::open(ctx, table).await,
        Cry { table, cry, at } => panel::cry(ctx, table, cry, at).await,
        Suggest { table } => panel::choose_move(ctx, table).await,
        Back { table, seat } => watching::back(ctx, Some(table), seat).await,
        Replay { table } => archive::replay(ctx, Some(table)).await,
        Review { table } => review::review(ctx, Some(table)).await,
        Export { table } => archive::export(ctx, Some(table)).await,
        History { person, page } => lists::history_page(ctx, person, page).await,
        Learn { game, step, tap } => learn::step(ctx, game, step, tap).await,
        Puzzle { game, number, moves, tap } => puzzle::tap(ctx, game, (number, moves), tap).await,
        ShowAnswer { game, number } => puzzle::give_up(ctx, game, number).await,
        NextPuzzle { game } => puzzle::puzzle(ctx, Some(game)).await,
        Join { tournament } => tournament::join(ctx, Some(tournament)).await,
        Leave { tournament } => tournament::leave(ctx, Some(tournament)).await,
        Begin { tournament } => tournament::start(ctx, Some(tournament)).await,
        Ready { tournament, pairing } => tournament::ready(ctx, tournament, pairing).await,
        Forget { person } => privacy::forget(ctx, person).await,
        Dismiss {} => Ok(Answer::Dismiss),
    }
}
