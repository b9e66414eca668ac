//! Which code an interaction goes to, and who may ask for it.

use super::commands::{
    self, archive, challenge, clearing, learn, lists, moves, offers, panel, privacy, puzzle,
    review, starting, suggestions, tournament, watching,
};
use super::press::Press;
use super::refusal::{Outcome, refuse};
use super::visit::Visit;
use crate::platform::{Act, Answer, Audience};
use crate::village::Motion;

/// What someone needs in order to use a command or a button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    /// It answers in private, and changes nothing that others see.
    Nothing,
    Voice,
    /// A voice, or else a moderator's rights.
    VoiceOrModerator,
    Moderator,
    Manager,
}

impl Needs {
    pub fn audience(self) -> Audience {
        match self {
            Self::Nothing | Self::Voice | Self::VoiceOrModerator => Audience::Everyone,
            Self::Moderator => Audience::Moderators,
            Self::Manager => Audience::Managers,
        }
    }

    fn check(self, visit: &Visit) -> Outcome<()> {
        let rights = visit.rights;
        match self {
            Self::Voice if !rights.write => Err(refuse!("no-voice")),
            Self::VoiceOrModerator if !rights.write && !rights.moderate => Err(refuse!("no-voice")),
            Self::Moderator if !rights.moderate => Err(refuse!("no-not-a-moderator")),
            Self::Manager if !rights.manage_server => Err(refuse!("no-not-a-manager")),
            _ => Ok(()),
        }
    }
}

/// `None` where the answer has already been given.
pub async fn route(visit: &Visit) -> Outcome<Option<Answer>> {
    match &visit.act {
        Act::Typing { focused, .. } => suggestions::suggest(visit, focused.clone()).await.map(Some),
        Act::Command(invocation) => {
            let (needs, run) =
                commands::find(&invocation.name).ok_or_else(|| refuse!("no-unknown"))?;
            needs.check(visit)?;
            run(visit).await
        }
        Act::Press { id, .. } => {
            let press = Press::parse(id).ok_or_else(|| refuse!("no-unknown"))?;
            needs(&press).check(visit)?;
            pressed(visit, press).await.map(Some)
        }
    }
}

fn needs(press: &Press) -> Needs {
    use Press::*;
    match press {
        Replay { .. } | Review { .. } | Export { .. } | History { .. } => Needs::Nothing,
        Learn { .. } | Puzzle { .. } | ShowAnswer { .. } | NextPuzzle { .. } => Needs::Nothing,
        Forget { .. } | Dismiss {} => Needs::Nothing,
        Begin { .. } => Needs::VoiceOrModerator,
        _ => Needs::Voice,
    }
}

async fn pressed(visit: &Visit, press: Press) -> Outcome<Answer> {
    use Press::*;
    match press {
        Accept { challenge } => starting::accept(visit, challenge).await,
        Decline { challenge } => challenge::decline(visit, challenge).await,
        Rematch { table } => challenge::rematch(visit, table).await,
        Practise { game } => challenge::practise(visit, game).await,
        Tap { table, revision, tap } => moves::tap(visit, table, revision, tap).await,
        Insist { table, revision, mv } => moves::insist(visit, table, revision, mv).await,
        Resign { table } => offers::decide(visit, Some(table), None, Motion::Resign).await,
        Second { table, revision, motion } => offers::second(visit, table, revision, motion).await,
        Agree { table, revision, offer } => {
            offers::decide(visit, Some(table), Some(revision), Motion::Agree(offer)).await
        }
        Refuse { table, revision, offer } => offers::decline(visit, table, revision, offer).await,
        Clear { table } => clearing::clear(visit, table).await,
        Keep { table } => clearing::keep(visit, table).await,
        Watch { table, .. } => panel::open(visit, table).await,
        Cry { table, cry, at } => panel::cry(visit, table, cry, at).await,
        Suggest { table } => panel::choose_move(visit, table).await,
        Back { table, seat } => watching::back(visit, Some(table), seat).await,
        Replay { table } => archive::replay(visit, Some(table)).await,
        Review { table } => review::review(visit, Some(table)).await,
        Export { table } => archive::export(visit, Some(table)).await,
        History { person, page } => lists::history_page(visit, person, page).await,
        Learn { game, step, tap } => learn::step(visit, game, step, tap).await,
        Puzzle { game, number, moves, tap } => puzzle::tap(visit, game, (number, moves), tap).await,
        ShowAnswer { game, number } => puzzle::give_up(visit, game, number).await,
        NextPuzzle { game } => puzzle::puzzle(visit, Some(game)).await,
        Join { tournament } => tournament::join(visit, Some(tournament)).await,
        Leave { tournament } => tournament::leave(visit, Some(tournament)).await,
        Begin { tournament } => tournament::start(visit, Some(tournament)).await,
        Ready { tournament, pairing } => tournament::ready(visit, tournament, pairing).await,
        Forget { person } => privacy::forget(visit, person).await,
        Dismiss {} => Ok(Answer::Dismiss),
    }
}
