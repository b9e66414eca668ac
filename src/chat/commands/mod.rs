//! Each command, declared once. Registration, the console and `/help` all come from here.

pub mod archive;
pub mod challenge;
pub mod clearing;
mod declaration;
mod help;
mod hint;
pub mod learn;
pub mod lists;
mod moderate;
pub mod moves;
pub mod offers;
pub mod panel;
pub mod privacy;
mod profile;
pub mod puzzle;
pub mod review;
mod settings;
pub mod starting;
pub mod suggestions;
pub mod tournament;
pub mod watching;

use std::sync::LazyLock;

use self::declaration::{Choices, Declaration, Group, Kind, Opt, Run, run};
use super::routing::Needs;
use crate::platform::Command;
use crate::table::Offer;
use crate::village::Motion;

const MOST_SEEDS: u64 = 1_000_000_000;
const HIGHEST_ID: u64 = (1 << 53) - 1;

const GAME: Opt = Opt::new("game", Kind::Choice(Choices::Games));
const FIRST: Opt = Opt::new("first", Kind::Choice(Choices::Of(&["me", "them", "random"])));
const CLOCK: Opt = Opt::new("clock", Kind::Suggested);
const RULES: Opt = Opt::new("rules", Kind::Suggested);
const RATED: Opt = Opt::switch("rated");
const THREAD: Opt = Opt::switch("thread");
const LANGUAGE: Opt = Opt::new("language", Kind::Choice(Choices::Of(&["en", "zh-CN", "zh-TW"])));
const OPPONENT: Opt = Opt::new("opponent", Kind::Person);
const LEVEL: Opt = Opt::new("level", Kind::Number { min: 1, max: 6 });
const MOVE: Opt = Opt::new("move", Kind::Suggested).required();
const ID: Opt = Opt::new("id", Kind::Number { min: 1, max: HIGHEST_ID });
const PLAYER: Opt = Opt::new("player", Kind::Person);
const ONLOOKER: Opt = Opt::new("onlooker", Kind::Person).required();

/// A name with a space in it is a subcommand.
#[rustfmt::skip]
static DECLARATIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    use Group::*;
    use Needs::*;
    let declare = |group, name, needs, options: &[Opt], run| Declaration { group, name, needs, options: options.to_vec(), run };
    let view = Opt::new("view", Kind::Choice(Choices::Of(&["picture", "text", "flipped"])));
    let side = Opt::new("side", Kind::Choice(Choices::Of(&["first", "second"]))).required();
    let seeds = Opt::new("seeds", Kind::Number { min: 1, max: MOST_SEEDS });
    let remark = [Opt::new("text", Kind::Text).required(), Opt::new("at", Kind::Text)];
    let grade = Opt::new("grade", Kind::Choice(Choices::Of(&["easy", "medium", "hard"])));
    let format = Opt::new("format", Kind::Choice(Choices::Of(&["round-robin", "knockout"])));
    let server = [
        Opt::new("language", Kind::Choice(Choices::Of(&["auto", "en", "zh-CN", "zh-TW"]))),
        GAME,
        Opt::new("allow", Kind::Channel),
        Opt::new("disallow", Kind::Channel),
        Opt::switch("everywhere"),
        Opt::switch("threads"),
        Opt::switch("predictions"),
        Opt::switch("old-villager"),
    ];
    let prefs = ["pings", "text-board", "high-contrast", "challenges"].map(Opt::switch);
    vec![
        declare(Start, "challenge", Write, &[OPPONENT, GAME, FIRST, CLOCK, RULES, RATED, THREAD, LANGUAGE], run!(challenge::challenge)),
        declare(Start, "computer", Write, &[GAME, LEVEL, FIRST, CLOCK, RULES, THREAD], run!(challenge::computer)),
        declare(Start, "village", Write, &[OPPONENT, GAME, LEVEL, CLOCK, THREAD], run!(challenge::village)),
        declare(Start, "tournament create", Write, &[format, GAME, CLOCK, RULES, RATED], run!(tournament::create)),
        declare(Start, "tournament join", Write, &[], run!(tournament::join, None)),
        declare(Start, "tournament leave", Write, &[], run!(tournament::leave, None)),
        declare(Start, "tournament start", WriteOrModerator, &[], run!(tournament::start, None)),
        declare(Start, "tournament show", Write, &[], run!(tournament::show)),
        declare(Start, "tournament cancel", WriteOrModerator, &[], run!(tournament::cancel)),
        declare(Play, "move", Nothing, &[MOVE], run!(moves::command)),
        declare(Play, "board", Nothing, &[view], run!(moves::board)),
        declare(Play, "hint", Nothing, &[], run!(hint::hint)),
        declare(Play, "undo", Write, &[], run!(offers::decide, None, None, Motion::Ask(Offer::Takeback))),
        declare(Play, "draw", Write, &[], run!(offers::decide, None, None, Motion::Ask(Offer::Draw))),
        declare(Play, "resign", Write, &[], run!(offers::resign)),
        declare(Play, "cancel", WriteOrModerator, &[], run!(clearing::cancel)),
        declare(Play, "quiet", Write, &[], run!(watching::quiet)),
        declare(Watch, "comment", Write, &remark, |ctx| Box::pin(watching::comment(ctx))),
        declare(Watch, "suggest", Write, &[MOVE], run!(watching::suggest)),
        declare(Watch, "predict", Write, &[side, seeds], run!(watching::predict)),
        declare(Watch, "vote", Write, &[MOVE], run!(moves::vote)),
        declare(Watch, "games", Nothing, &[], run!(lists::games)),
        declare(Learn, "learn", Nothing, &[GAME], run!(learn::learn)),
        declare(Learn, "rules", Nothing, &[GAME], run!(help::rules)),
        declare(Learn, "puzzle", Nothing, &[GAME, grade], run!(puzzle::puzzle, None)),
        declare(Learn, "help", Nothing, &[], run!(help::help)),
        declare(Afterwards, "replay", Nothing, &[ID], run!(archive::replay, None)),
        declare(Afterwards, "review", Nothing, &[ID], run!(review::review, None)),
        declare(Afterwards, "export", Nothing, &[ID], run!(archive::export, None)),
        declare(Afterwards, "history", Nothing, &[PLAYER], run!(lists::history)),
        declare(Afterwards, "profile", Nothing, &[PLAYER], run!(profile::profile)),
        declare(Afterwards, "leaderboard", Nothing, &[GAME], run!(profile::leaderboard)),
        declare(Manage, "prefs", Nothing, &prefs, run!(settings::prefs)),
        declare(Manage, "forget-me", Nothing, &[], run!(privacy::ask)),
        declare(Manage, "settings", Manager, &server, run!(settings::settings)),
        declare(Manage, "moderate remove", Moderator, &[Opt::new("remark", Kind::Suggested).required(), ID], run!(moderate::remove)),
        declare(Manage, "moderate bar", Moderator, &[ONLOOKER], run!(moderate::set_barred, true)),
        declare(Manage, "moderate readmit", Moderator, &[ONLOOKER], run!(moderate::set_barred, false)),
    ]
});

/// Every command, as a platform registers it.
pub fn commands() -> Vec<Command> {
    declaration::for_platform(&DECLARATIONS)
}

pub fn find(name: &str) -> Option<(Needs, Run)> {
    let declaration = DECLARATIONS.iter().find(|declaration| declaration.name == name)?;
    Some((declaration.needs, declaration.run))
}
