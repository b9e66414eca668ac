//! Each command, declared once. Registration, the console and `/help` all come from here.

use std::sync::LazyLock;

use super::declaration::{self, Declaration, declare};
use crate::chat::advice::{hint, review};
use crate::chat::archive::{self, history, lists};
use crate::chat::context::CommandContext;
use crate::chat::crowd::{moderation, predictions, quiet, remarks};
use crate::chat::error::Result;
use crate::chat::games::{board, cancelling, challenges, moves, offers};
use crate::chat::lessons::{self, rules};
use crate::chat::options::MoveArgs;
use crate::chat::people::{forgetting, leaderboard, profile};
use crate::chat::press::Group;
use crate::chat::puzzles::{self, solving};
use crate::chat::settings::{self, prefs};
use crate::chat::{daily, door, help, studies, tournaments};
use crate::club::solving::PuzzleId;
use crate::platform::{Answer, Audience, Command};

pub static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    use Audience::*;
    use Group::*;
    vec![
        declare(Start, "play", door::play),
        declare(Start, "challenge", challenges::challenge),
        declare(Start, "computer", challenges::computer),
        declare(Start, "village", challenges::village),
        declare(Start, "tournament create", tournaments::create),
        declare(Start, "tournament join", tournaments::join_here),
        declare(Start, "tournament leave", tournaments::leaving::leave_here),
        declare(Start, "tournament start", tournaments::start_here),
        declare(Start, "tournament show", tournaments::show),
        declare(Start, "tournament cancel", tournaments::leaving::cancel_here),
        declare(Play, "move", move_or_solve),
        declare(Play, "board", board::board),
        declare(Play, "hint", hint::hint),
        declare(Play, "undo", offers::undo),
        declare(Play, "draw", offers::draw),
        declare(Play, "resign", offers::resign),
        declare(Play, "cancel", cancelling::cancel),
        declare(Play, "quiet", quiet::quiet),
        declare(Watch, "comment", remarks::comment),
        declare(Watch, "suggest", moves::suggest),
        declare(Watch, "predict", predictions::predict),
        declare(Watch, "vote", moves::suggest),
        declare(Watch, "games", lists::games),
        declare(Learn, "learn", lessons::learn),
        declare(Learn, "rules", rules::rules),
        declare(Learn, "puzzle", puzzles::puzzle),
        declare(Learn, "daily", daily::daily),
        declare(Learn, "help", help::help),
        declare(Afterwards, "replay", archive::replay),
        declare(Afterwards, "review", review::review),
        declare(Afterwards, "study", studies::study),
        declare(Afterwards, "export", archive::export),
        declare(Afterwards, "history", history::history),
        declare(Afterwards, "profile", profile::profile),
        declare(Afterwards, "leaderboard", leaderboard::leaderboard),
        declare(Manage, "prefs", prefs::prefs),
        declare(Manage, "forget-me", forgetting::forget_me),
        declare(Manage, "settings", settings::settings).offered_to(Managers),
        declare(Manage, "moderate remove", moderation::remove).offered_to(Moderators),
        declare(Manage, "moderate bar", moderation::bar).offered_to(Moderators),
        declare(Manage, "moderate readmit", moderation::readmit).offered_to(Moderators),
    ]
});

/// Every command, as a platform registers it.
pub fn commands() -> Vec<Command> {
    declaration::for_platform(&DECLARATIONS)
}

pub fn find(name: &str) -> Option<&'static Declaration> {
    DECLARATIONS.iter().find(|declaration| declaration.name == name)
}

/// `/move` answers the puzzle that the person has open here, if there is one.
async fn move_or_solve(ctx: &CommandContext, args: MoveArgs) -> Result<Answer> {
    let Some(progress) = ctx.api.active_puzzle().await? else {
        return moves::play(ctx, args).await;
    };
    ctx.release_clock();
    match progress.id {
        PuzzleId::Practice { game, number } => {
            solving::answer_by_text(ctx, puzzles::Practice { game, number }, &args.text.0).await
        }
        PuzzleId::Daily(day) => solving::answer_by_text(ctx, day, &args.text.0).await,
    }
}
