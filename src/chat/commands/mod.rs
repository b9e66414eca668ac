//! Each command, declared once. Registration, the console and `/help` all come from here.

pub mod archive;
mod arguments;
pub mod autocomplete;
mod board;
pub mod cancel;
pub mod challenge;
pub mod daily;
mod declaration;
pub mod help;
mod hint;
mod leaderboard;
pub mod learn;
pub mod lists;
mod moderate;
pub mod moves;
pub mod offers;
pub mod onlookers;
pub mod panel;
mod position_text;
pub mod prefs;
pub mod privacy;
mod profile;
pub mod puzzle;
pub mod review;
pub mod settings;
pub mod study;
mod study_input;
pub mod tournament;

use std::sync::LazyLock;

pub use self::declaration::Group;
use self::declaration::{Declaration, declare};
use crate::platform::{Audience, Command};

static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    use Audience::*;
    use Group::*;
    vec![
        declare(Start, "challenge", challenge::challenge),
        declare(Start, "computer", challenge::computer),
        declare(Start, "village", challenge::village),
        declare(Start, "tournament create", tournament::create),
        declare(Start, "tournament join", tournament::join_here),
        declare(Start, "tournament leave", tournament::leave_here),
        declare(Start, "tournament start", tournament::start_here),
        declare(Start, "tournament show", tournament::show),
        declare(Start, "tournament cancel", tournament::cancel),
        declare(Play, "move", moves::play),
        declare(Play, "board", board::board),
        declare(Play, "hint", hint::hint),
        declare(Play, "undo", offers::undo),
        declare(Play, "draw", offers::draw),
        declare(Play, "resign", offers::resign),
        declare(Play, "cancel", cancel::cancel),
        declare(Play, "quiet", onlookers::quiet),
        declare(Watch, "comment", onlookers::comment),
        declare(Watch, "suggest", onlookers::suggest),
        declare(Watch, "predict", onlookers::predict),
        declare(Watch, "vote", moves::vote),
        declare(Watch, "games", lists::games),
        declare(Learn, "learn", learn::learn),
        declare(Learn, "rules", help::rules),
        declare(Learn, "puzzle", puzzle::puzzle),
        declare(Learn, "daily", daily::daily),
        declare(Learn, "help", help::help),
        declare(Afterwards, "replay", archive::replay),
        declare(Afterwards, "review", review::review),
        declare(Afterwards, "study", study::study),
        declare(Afterwards, "export", archive::export),
        declare(Afterwards, "history", lists::history),
        declare(Afterwards, "profile", profile::profile),
        declare(Afterwards, "leaderboard", leaderboard::leaderboard),
        declare(Manage, "prefs", prefs::prefs),
        declare(Manage, "forget-me", privacy::forget_me),
        declare(Manage, "settings", settings::settings).offered_to(Managers),
        declare(Manage, "moderate remove", moderate::remove).offered_to(Moderators),
        declare(Manage, "moderate bar", moderate::bar).offered_to(Moderators),
        declare(Manage, "moderate readmit", moderate::readmit).offered_to(Moderators),
    ]
});

/// Every command, as a platform registers it.
pub fn commands() -> Vec<Command> {
    declaration::for_platform(&DECLARATIONS)
}

pub fn find(name: &str) -> Option<&'static Declaration> {
    DECLARATIONS.iter().find(|declaration| declaration.name == name)
}
