//! Why something about a tournament is refused, in words.

use super::schedule::typed;
use crate::club::tournaments::{StartsError, TournamentRefusal};
use crate::rich_text::date_and_time;
use crate::words::list::commas;
use crate::words::{Language, say};

pub fn text(language: Language, refusal: TournamentRefusal) -> String {
    use TournamentRefusal::*;
    match refusal {
        NoneHere => say!(language, "no-tournament-here"),
        AlreadyRunning => say!(language, "no-tournament-running"),
        NeedsThreads => say!(language, "no-tournament-needs-threads"),
        NeedsClock => say!(language, "no-tournament-needs-clock"),
        NotTheOrganiser => say!(language, "no-not-the-organiser"),
        Started => say!(language, "no-tournament-started"),
        Ended => say!(language, "no-tournament-ended"),
        Full(most) => say!(language, "no-tournament-full", most = most),
        AlreadyJoined => say!(language, "no-already-joined"),
        NotEntered => say!(language, "no-not-entered"),
        TooFew(fewest) => say!(language, "no-too-few-entrants", fewest = fewest),
        NotYourGame => say!(language, "no-not-your-game"),
        NotWaiting => say!(language, "no-not-waiting"),
        Starts(StartsError::Unreadable) => say!(language, "no-starts"),
        Starts(StartsError::OutOfRange) => say!(language, "no-starts-range"),
        Starts(StartsError::Past(at)) => say!(language, "no-starts-past", at = date_and_time(at)),
        Starts(StartsError::Unclear(readings)) => {
            let readings = readings.into_iter().flatten().map(|it| format!("`{}`", typed(it)));
            say!(language, "no-starts-unclear", readings = commas(language, readings))
        }
        RepeatNeedsStart => say!(language, "no-repeat-needs-start"),
        ForModerators => say!(language, "no-night-for-moderators"),
        StartTooFar => say!(language, "no-starts-too-far"),
        RoleCannotBePinged => say!(language, "no-role-ping"),
        MinutesNeedArena => say!(language, "no-minutes-need-arena"),
        ClockOutlastsArena => say!(language, "no-arena-clock"),
    }
}
