//! How an error or a refusal is told to the person who asked.

use crate::app::games::GameRefusal;
use crate::app::{self, Refusal, StoreError};
use crate::chat::error::Error;
use crate::chat::show::{self, list};
use crate::chat::{advice, archive, crowd, games, puzzles, settings, studies, tournaments};
use crate::club::tournaments::TournamentRefusal;
use crate::crowd::CrowdRefusal;
use crate::figure::Figure;
use crate::narrator::bad_input::{self, excerpt};
use crate::narrator::{self};
use crate::place;
use crate::platform::Message;
use crate::rich_text::{self, channel_link, lines, small};
use crate::table::TableRefusal;
use crate::words::{Language, say};

const CHANNELS_LISTED: usize = 10;

impl Error {
    /// The command's option whose value was refused, if it was one.
    pub fn option(&self) -> Option<&'static str> {
        Some(match self {
            Self::BadChoice { option, .. } => option,
            Self::BadClock(_) | Self::ClockOutOfRange => "clock",
            Self::BadLevel => "level",
            Self::BadFigure => "figure",
            Self::BadZone { .. } => "time-zone",
            Self::BadPlayer { .. } => "side",
            Self::BadHouseRules(..) => "rules",
            Self::BadPosition(..) | Self::PositionShowsCards => "position",
            Self::BadRecord { .. } => "record",
            Self::App(app::Error::Refused(refusal)) => return refused_option(refusal),
            Self::App(_) | Self::Unknown => return None,
        })
    }

    /// What the person is told, if anything. A database failure is also logged for the host.
    pub fn report(&self, language: Language) -> Option<Message> {
        Some(Message::new(match self {
            Self::App(app::Error::Refused(refused)) => {
                return Some(message(language, refused));
            }
            Self::App(app::Error::Ignored) => return None,
            Self::App(app::Error::Panicked) => say!(language, "no-bug"),
            // The store has already logged the damage.
            Self::App(app::Error::Store(StoreError::Damaged(_))) => say!(language, "no-damaged"),
            Self::App(app::Error::Store(error)) => {
                tracing::warn!(
                    "A command or a move was not saved: {error}. Check the disk's space, and what has the file open."
                );
                say!(language, "no-not-saved")
            }
            Self::Unknown => say!(language, "no-unknown"),
            Self::BadChoice { option, value } => {
                let option = language.option_name(option);
                say!(language, "no-choice", option = option, value = excerpt(value))
            }
            Self::BadClock(text) => say!(language, "no-clock", text = excerpt(text)),
            Self::ClockOutOfRange => say!(language, "no-clock-range"),
            Self::BadLevel => say!(language, "no-level"),
            Self::BadFigure => say!(language, "no-figure", count = Figure::COUNT),
            Self::BadZone { typed, menu } => {
                let text = say!(language, "no-zone", text = excerpt(typed));
                return Some(Message { rows: vec![menu.clone()], ..Message::new(text) });
            }
            Self::BadPlayer { typed, players } => {
                let [first, second] = players.each_ref().map(|name| rich_text::name(name));
                say!(
                    language,
                    "no-such-player",
                    text = excerpt(typed),
                    first = first,
                    second = second
                )
            }
            Self::BadHouseRules(game, error) => {
                narrator::rule_of_other_game(language, *game, error)
                    .unwrap_or_else(|| narrator::rule_error(language, *game, error))
            }
            Self::BadPosition(game, error) => {
                bad_input::position_with_example(language, *game, error)
            }
            Self::PositionShowsCards => say!(language, "no-position-cards"),
            Self::BadRecord { read_as, error } => {
                let game = read_as.map(|game| narrator::game_name(language, game));
                let guess = game.map(|game| small(&say!(language, "no-record-guess", game = game)));
                lines([bad_input::record(language, error)].into_iter().chain(guess))
            }
        }))
    }
}

fn refused_option(refusal: &Refusal) -> Option<&'static str> {
    use Refusal::*;
    Some(match refusal {
        NoSuchGame(_) => "id",
        NotAMove { .. } | Misread(..) | Illegal(..) | OneMoveOnly => "move",
        Crowd(CrowdRefusal::EmptyRemark | CrowdRefusal::LongRemark) => "text",
        Crowd(CrowdRefusal::NoSuchSquare(_)) => "at",
        Crowd(CrowdRefusal::TooFewSeeds { .. }) => "seeds",
        Crowd(CrowdRefusal::WhichRemark { .. }) => "remark",
        Table(TableRefusal::NeedsTurnClock) | Tournament(TournamentRefusal::ClockOutlastsArena) => {
            "clock"
        }
        Game(GameRefusal::RatedRules | GameRefusal::RatedPosition) => "rated",
        Table(TableRefusal::OwnChallenge)
        | Game(GameRefusal::ChallengesTurnedOff(_) | GameRefusal::OpponentAndLevel) => "opponent",
        Game(GameRefusal::PositionFinished(_)) => "position",
        Tournament(TournamentRefusal::Starts(_) | TournamentRefusal::StartTooFar) => "starts",
        Tournament(TournamentRefusal::RepeatNeedsStart) => "repeat",
        Tournament(TournamentRefusal::MinutesNeedArena) => "minutes",
        _ => return None,
    })
}

fn message(language: Language, refusal: &Refusal) -> Message {
    use Refusal::*;
    Message::new(match refusal {
        Needs(place::Needs::Moderator) => say!(language, "no-not-a-moderator"),
        Needs(place::Needs::Manager) => say!(language, "no-not-a-manager"),
        Needs(_) => say!(language, "no-voice"),
        NeedsWriteInThread => say!(language, "no-voice-in-thread"),
        ChannelNotAllowed(allowed) => {
            let channels =
                list(language, allowed.iter().copied().map(channel_link), CHANNELS_LISTED);
            say!(language, "no-channel-not-allowed", channels = channels)
        }
        BotLacksPermissions(missing) => {
            say!(language, "no-permission", missing = show::permissions(language, missing))
        }
        OneJobAtATime => say!(language, "no-one-job"),
        TooManyJobs => say!(language, "no-many-jobs"),

        NoGameHere => say!(language, "no-game-here"),
        NoGameYet => say!(language, "no-game-yet"),
        NoSuchGame(id) => say!(language, "no-such-game", id = id.to_string()),
        VisibilityUnknown => say!(language, "no-sight-unknown"),
        PositionAtQuietTable => say!(language, "no-position-quiet"),

        NotAMove { text, history } => {
            let example = narrator::example(language, history);
            say!(language, "no-not-a-move", text = excerpt(text), example = example)
        }
        Misread(view, misread) => narrator::misread(language, view, misread),
        Illegal(view, illegal) => narrator::illegal(language, view, illegal),
        OneMoveOnly => say!(language, "no-one-move-only"),

        Table(refusal) => games::refusals::at_table(language, refusal),
        Game(refusal) => return games::refusals::message(language, refusal),
        Crowd(refusal) => crowd::refusals::text(language, refusal),
        Puzzle(refusal) => puzzles::refusal(language, refusal),
        Archive(refusal) => archive::refusal(language, refusal),
        Advice(refusal) => advice::refusal(language, refusal),
        Study(refusal) => studies::refusal(language, refusal),
        Tournament(refusal) => tournaments::refusals::text(language, *refusal),
        Settings(refusal) => settings::refusal(language, *refusal),
    })
}
