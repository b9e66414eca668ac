//! Each command, declared once. Registration, the console and `/help` all come from here.

pub mod archive;
mod arguments;
pub mod autocomplete;
mod board;
pub mod cancel;
pub mod challenge;
mod declaration;
mod help;
mod hint;
pub mod learn;
pub mod lists;
mod moderate;
pub mod moves;
pub mod offers;
pub mod onlookers;
pub mod panel;
pub mod privacy;
mod profile;
pub mod puzzle;
pub mod review;
mod settings;
pub mod tournament;

use std::sync::LazyLock;

use self::declaration::{Declaration, Group, declare};
use super::routing::Needs;
use crate::platform::Command;

static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    use Group::*;
    use Needs::*;
    vec![
        declare(Start, "challenge", Write, challenge::challenge),
        declare(Start, "computer", Write, challenge::computer),
        declare(Start, "village", Write, challenge::village),
        declare(Start, "tournament create", Write, tournament::create),
        declare(Start, "tournament join", Write, tournament::join_here),
        declare(Start, "tournament leave", Write, tournament::leave_here),
        declare(Start, "tournament start", WriteOrModerator, tournament::start_here),
        declare(Start, "tournament show", Write, tournament::show),
        declare(Start, "tournament cancel", WriteOrModerator, tournament::cancel),
        // It may answer a private puzzle, so the host checks the right to write.
        declare(Play, "move", Nothing, moves::play),
        declare(Play, "board", Nothing, board::board),
        declare(Play, "hint", Nothing, hint::hint),
        declare(Play, "undo", Write, offers::undo),
        declare(Play, "draw", Write, offers::draw),
        declare(Play, "resign", Write, offers::resign),
        declare(Play, "cancel", WriteOrModerator, cancel::cancel),
        declare(Play, "quiet", Write, onlookers::quiet),
        declare(Watch, "comment", Write, onlookers::comment),
        declare(Watch, "suggest", Write, onlookers::suggest),
        declare(Watch, "predict", Write, onlookers::predict),
        declare(Watch, "vote", Write, moves::vote),
        declare(Watch, "games", Nothing, lists::games),
        declare(Learn, "learn", Nothing, learn::learn),
        declare(Learn, "rules", Nothing, help::rules),
        declare(Learn, "puzzle", Nothing, puzzle::puzzle),
        declare(Learn, "help", Nothing, help::help),
        declare(Afterwards, "replay", Nothing, archive::replay),
        declare(Afterwards, "review", Nothing, review::review),
        declare(Afterwards, "export", Nothing, archive::export),
        declare(Afterwards, "history", Nothing, lists::history),
        declare(Afterwards, "profile", Nothing, profile::profile),
        declare(Afterwards, "leaderboard", Nothing, profile::leaderboard),
        declare(Manage, "prefs", Nothing, settings::prefs),
        declare(Manage, "forget-me", Nothing, privacy::forget_me),
        declare(Manage, "settings", Manager, settings::settings),
        declare(Manage, "moderate remove", Moderator, moderate::remove),
        declare(Manage, "moderate bar", Moderator, moderate::bar),
        declare(Manage, "moderate readmit", Moderator, moderate::readmit),
    ]
});

/// Every command, as a platform registers it.
pub fn commands() -> Vec<Command> {
    declaration::for_platform(&DECLARATIONS)
}

pub fn find(name: &str) -> Option<&'static Declaration> {
    DECLARATIONS.iter().find(|declaration| declaration.name == name)
}
