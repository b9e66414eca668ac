//! The host's refusals, in words that name the cause and the way forward.

use super::{escaped_name, excerpt, list, name, scene, terms};
use crate::chat::press::Press;
use crate::club::attempt::Attempt;
use crate::club::settings::{self, Settings};
use crate::club::tournament::{self, StartsError};
use crate::host::{Refusal, Reserved};
use crate::place::ChannelKind;
use crate::platform::{ButtonStyle, Message};
use crate::rich_text::{channel_link, countdown, date_and_time, lines, message_link, url};
use crate::rules::{Game, NoTakeback};
use crate::table::{self, Offer};
use crate::village::{self, RateLimit, Remark, seeds};
use crate::words::{Language, say};
use crate::{narrator, place};

const CHANNELS_LISTED: usize = 10;

pub fn message(language: Language, refusal: &Refusal) -> Message {
    let message = Message::new(text(language, refusal));
    match *refusal {
        Refusal::TableBusy { table, is_idle: true, .. } => {
            let label = say!(language, "button-clear");
            message
                .with_buttons([Press::RequestTable { table }.button(label, ButtonStyle::Primary)])
        }
        _ => message,
    }
}

/// The platform forbids the bot's posts, although it seems to have every permission.
pub fn posts_refused(language: Language, kind: ChannelKind, invitation: Option<String>) -> Message {
    let thread = kind.parent().map(|_| say!(language, "no-access-thread"));
    let server = invitation.map(|link| say!(language, "no-access-server", link = url(&link)));
    let causes = thread.into_iter().chain(server);
    let (top, then) = (say!(language, "no-access"), say!(language, "no-access-then"));
    Message::new(lines([top].into_iter().chain(causes).chain([then])))
}

fn text(language: Language, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Table(refusal) => table_refusal(language, refusal),
        Village(refusal) => village_refusal(language, *refusal),
        Tournament(refusal) => tournament_refusal(language, *refusal),
        Settings(refusal) => settings_refusal(language, *refusal),

        Needs(place::Needs::Moderator) => say!(language, "no-not-a-moderator"),
        Needs(place::Needs::Manager) => say!(language, "no-not-a-manager"),
        Needs(_) => say!(language, "no-voice"),
        NeedsWriteInThread => say!(language, "no-voice-in-thread"),
        NoGameHere => say!(language, "no-game-here"),
        NoGameYet => say!(language, "no-game-yet"),
        NoSuchGame(id) => say!(language, "no-such-game", id = id.to_string()),
        SightUnknown => say!(language, "no-sight-unknown"),

        ChannelNotAllowed(allowed) => {
            let channels =
                list(language, allowed.iter().copied().map(channel_link), CHANNELS_LISTED);
            say!(language, "no-channel-not-allowed", channels = channels)
        }
        BotLacksPermissions(missing) => {
            say!(language, "no-permission", missing = terms::permissions(language, missing))
        }
        TableBusy { place, board, .. } => {
            let link = board.map(|board| message_link(place.server, place.channel, board));
            say!(language, "no-table-busy", link = link.unwrap_or(channel_link(place.channel)))
        }
        ThreadReserved => say!(language, "no-thread-reserved"),

        BotOpponent => say!(language, "no-bot-opponent"),
        SelfChallenge => say!(language, "no-self-challenge"),
        TooManyChallenges { most } => say!(language, "no-many-challenges", most = most),
        ChallengesTurnedOff(guest) => {
            say!(language, "no-challenges-wanted", name = escaped_name(&guest.name))
        }
        ChallengeGone => say!(language, "no-challenge-gone"),
        PositionAtQuietTable => say!(language, "no-position-quiet"),
        RatedPosition => say!(language, "no-rated-position"),
        PositionFinished(history) => {
            let outcome =
                narrator::outcome(language, history, &scene::side_names(language, history));
            say!(language, "no-position-finished", outcome = outcome)
        }
        ChallengeIsOpen => say!(language, "no-decline-open"),
        RematchOpponentGone => say!(language, "no-rematch-gone"),
        RematchAlreadyOffered => say!(language, "no-rematch-asked"),
        RematchAlreadyRunning => say!(language, "no-rematch-running"),
        NothingToCancel => say!(language, "no-nothing-to-cancel"),
        SeveralToAnswer => say!(language, "typed-several-to-answer"),

        TheirTurn(mover) => say!(language, "no-their-turn", name = name(language, mover)),
        NotAMove { text, history } => {
            let example = narrator::example(language, history);
            say!(language, "no-not-a-move", text = excerpt(text), example = example)
        }
        Misread(view, misread) => narrator::misread(language, view, misread),
        Illegal(view, illegal) => narrator::illegal(language, view, illegal),
        OneMoveOnly => say!(language, "no-one-move-only"),
        NoSuchSquare(text) => say!(language, "no-such-square", text = excerpt(text)),
        HintAgainstPerson => say!(language, "no-hint-against-people"),

        ExportHidden => say!(language, "no-export-hidden"),
        ReviewRunning => say!(language, "no-review-running"),
        ReviewEmpty => say!(language, "no-review-empty"),
        StudyRunning => say!(language, "no-study-running"),
        StudyGone => say!(language, "no-study-gone"),
        NoAdvice(Reserved::OwnGame) => say!(language, "study-withheld-game"),
        NoAdvice(Reserved::Daily) => say!(language, "study-withheld-daily"),
        OneJobAtATime => say!(language, "no-one-job"),
        TooManyJobs => say!(language, "no-many-jobs"),
        ModerateElsewhere => say!(language, "no-moderate-elsewhere"),
        NoPuzzles => {
            let games = Attempt::games().map(|game| narrator::game_name(language, game));
            say!(language, "no-puzzles", games = list(language, games, Game::ALL.len()))
        }
        PuzzleGone => say!(language, "no-puzzle-gone"),

        NoTournamentHere => say!(language, "no-tournament-here"),
        NotTheOrganiser => say!(language, "no-not-the-organiser"),
        TournamentNeedsThreads => say!(language, "no-tournament-needs-threads"),
        TournamentNeedsClock => say!(language, "no-tournament-needs-clock"),
        TournamentAlreadyRunning => say!(language, "no-tournament-running"),
    }
}

fn settings_refusal(language: Language, refusal: settings::SettingsRefusal) -> String {
    match refusal {
        settings::SettingsRefusal::NoChannelLeft => say!(language, "no-channels-listed"),
        settings::SettingsRefusal::TooManyChannels => {
            say!(language, "no-many-channels", most = Settings::MAX_CHANNELS)
        }
    }
}

fn table_refusal(language: Language, refusal: &table::TableRefusal) -> String {
    use table::TableRefusal::*;
    match refusal {
        Over => say!(language, "no-game-over"),
        Stale | Illegal(_) => say!(language, "no-stale"),
        NotAPlayer => say!(language, "no-not-a-player"),
        NotYourTurn => say!(language, "no-not-your-turn"),
        AlreadyAsked(Offer::Draw) => say!(language, "no-draw-again"),
        AlreadyAsked(Offer::Takeback) => say!(language, "no-takeback-again"),
        NothingToAnswer => say!(language, "no-offer-gone"),
        OwnOffer => say!(language, "no-own-offer"),
        RatedTakeback => say!(language, "no-rated-takeback"),
        NoTakeback(self::NoTakeback::NothingPlayed) => say!(language, "no-nothing-to-undo"),
        NoTakeback(self::NoTakeback::AcrossFlip) => say!(language, "no-undo-flip"),
        NoTakeback(self::NoTakeback::BoardWasFull) => say!(language, "no-undo-full-board"),
        TooLateToCancel => say!(language, "no-too-late-to-cancel"),
        TournamentCancel => say!(language, "no-tournament-cancel"),
        AlreadyQuiet => say!(language, "no-already-quiet"),
        VillageNeverQuiet => say!(language, "no-quiet-village"),
        NeedsResult => say!(language, "no-clear-rated"),
        NotIdle(idle) => say!(language, "no-not-idle", minutes = idle.as_secs() / 60),
        AlreadyClearing => say!(language, "no-already-clearing"),
        ChallengeExpired => say!(language, "challenge-expired"),
        OwnChallenge => say!(language, "no-own-challenge"),
        NotYourChallenge => say!(language, "no-not-your-challenge"),
        RatedNeedsDefaults => say!(language, "no-rated-rules"),
        NeedsTurnClock => say!(language, "no-needs-turn-clock"),
    }
}

fn village_refusal(language: Language, refusal: village::VillageRefusal) -> String {
    use village::VillageRefusal::*;
    match refusal {
        Barred => say!(language, "no-barred"),
        TooFast => say!(language, "no-too-fast", most = RateLimit::ACTS_A_MINUTE),
        SlowMode(until) => say!(language, "no-slow-mode", when = countdown(language, until)),
        RepliesOnly { was_chosen: true } => say!(language, "no-replies-only"),
        RepliesOnly { was_chosen: false } => say!(language, "no-comment-filtered"),
        EmptyRemark => say!(language, "no-empty-remark"),
        LongRemark => say!(language, "no-long-remark", most = Remark::MAX_CHARS),
        TooManyRemarks => say!(language, "no-too-many-remarks", most = Remark::MAX_PER_GAME),
        PlayerSuggests => say!(language, "no-player-suggests"),
        PlayerPredicts => say!(language, "no-player-predicts"),
        PredictionsOff => say!(language, "no-predictions-off"),
        PredictionsClosed => {
            say!(language, "no-predictions-closed", last = seeds::CLOSES_AFTER_MOVE)
        }
        OtherSideBacked => say!(language, "no-other-side"),
        TooFewSeeds { have } => say!(language, "no-too-few-seeds", have = have),
        NoVillageGame => say!(language, "no-village-game"),
        OpponentVotes => say!(language, "no-opponent-votes"),
        NotVillageTurn => say!(language, "no-not-village-turn"),
        StakedAgainstVillage => say!(language, "no-staked-against"),
        NotARecentVoter => say!(language, "no-not-a-voter"),
    }
}

fn tournament_refusal(language: Language, refusal: tournament::TournamentRefusal) -> String {
    use tournament::TournamentRefusal::*;
    match refusal {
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
        RepeatNeedsStart => say!(language, "no-repeat-needs-start"),
        ForModerators => say!(language, "no-night-for-moderators"),
        StartTooFar => say!(language, "no-starts-too-far"),
        RoleCannotBePinged => say!(language, "no-role-ping"),
        MinutesNeedArena => say!(language, "no-minutes-need-arena"),
        ClockOutlastsArena => say!(language, "no-arena-clock"),
    }
}
