//! The wording of every refusal, once. Other tests name a refusal by its type.
//!
//! After a change of wording, run these with `INSTA_UPDATE=always` and read the difference.

use std::fmt::Debug;
use std::time::Duration;

use insta::assert_snapshot;

use super::harness::village::{GATE, person};
use super::harness::words_for;
use crate::app::Refusal;
use crate::app::advice::{AdviceRefusal, Reserved};
use crate::app::archive::ArchiveRefusal;
use crate::app::games::GameRefusal;
use crate::app::puzzles::PuzzleRefusal;
use crate::app::studies::StudyRefusal;
use crate::chat::error::Error;
use crate::club::puzzles::Goal;
use crate::club::settings::SettingsRefusal;
use crate::club::tournaments::{StartsError, TournamentRefusal};
use crate::crowd::CrowdRefusal;
use crate::ids::{ChannelId, MessageId, TableId};
use crate::place::{Needs, Permission};
use crate::platform::Row;
use crate::rules::{Game, GameState, History, NoTakeback, Position, Variant};
use crate::table::{Holder, Offer, Participant, TableRefusal};
use crate::time::Timestamp;
use crate::words::Language;

const NOON: Timestamp = Timestamp(1_800_014_400_000);

fn history(position: &str) -> Box<History> {
    let position = Position::parse(Variant::new(Game::BaiFang), position).unwrap();
    Box::new(GameState::new(position).history().clone())
}

/// A line for each refusal, with its name and its English words. Both Chinese must have their own.
fn worded<R: Into<Error> + Debug>(refusals: impl IntoIterator<Item = R>) -> String {
    let line = |refusal: R| {
        let name: String =
            format!("{refusal:?}").chars().take_while(|c| c.is_alphabetic()).collect();
        let error = refusal.into();
        let texts = Language::ALL.map(|language| error.report(language).unwrap().text);
        assert!(texts[0] != texts[1] && texts[0] != texts[2], "{name}");
        format!("{name}: {}\n", words_for(error))
    };
    refusals.into_iter().map(line).collect()
}

#[test]
fn of_an_option() {
    assert_snapshot!(worded([
        Error::Unknown,
        Error::BadChoice { option: "game", value: "go".to_owned() },
        Error::BadClock("soon".to_owned()),
        Error::ClockOutOfRange,
        Error::BadLevel,
        Error::BadFigure,
        Error::BadZone { typed: "Mars".to_owned(), menu: Row::Buttons(Vec::new()) },
        Error::PositionShowsCards,
    ]));
}

#[test]
fn of_the_core() {
    let refusals = [
        Refusal::NeedsWriteInThread,
        Refusal::OneJobAtATime,
        Refusal::TooManyJobs,
        Refusal::NoGameHere,
        Refusal::NoGameYet,
        Refusal::VisibilityUnknown,
        Refusal::PositionAtQuietTable,
        Refusal::OneMoveOnly,
        Refusal::Needs(Needs::Write),
        Refusal::Needs(Needs::Moderator),
        Refusal::Needs(Needs::Manager),
        Refusal::ChannelNotAllowed(vec![ChannelId(7), ChannelId(8)]),
        Refusal::BotLacksPermissions(vec![Permission::AttachFiles, Permission::SendInThreads]),
        Refusal::NoSuchGame(TableId(7)),
        Refusal::NotAMove { text: "*hi*".to_owned(), history: history("5/5/5/5/5 w place 1") },
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_a_table() {
    let refusals = [
        TableRefusal::Over,
        TableRefusal::Stale,
        TableRefusal::NotAPlayer,
        TableRefusal::NotYourTurn,
        TableRefusal::NothingToAnswer,
        TableRefusal::OwnOffer,
        TableRefusal::RatedTakeback,
        TableRefusal::TooLateToCancel,
        TableRefusal::TournamentCancel,
        TableRefusal::AlreadyQuiet,
        TableRefusal::VillageNeverQuiet,
        TableRefusal::NeedsResult,
        TableRefusal::AlreadyClearing,
        TableRefusal::ChallengeExpired,
        TableRefusal::OwnChallenge,
        TableRefusal::NotYourChallenge,
        TableRefusal::NeedsTurnClock,
        TableRefusal::AlreadyAsked(Offer::Draw),
        TableRefusal::AlreadyAsked(Offer::Takeback),
        TableRefusal::NoTakeback(NoTakeback::NothingPlayed),
        TableRefusal::NoTakeback(NoTakeback::AcrossFlip),
        TableRefusal::NoTakeback(NoTakeback::BoardWasFull),
        TableRefusal::NotIdle(Duration::from_mins(30)),
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_the_crowd() {
    let refusals = [
        CrowdRefusal::Barred,
        CrowdRefusal::TooFast,
        CrowdRefusal::EmptyRemark,
        CrowdRefusal::LongRemark,
        CrowdRefusal::TooManyRemarks,
        CrowdRefusal::RemarkBlocked,
        CrowdRefusal::RemarkLost,
        CrowdRefusal::ModerateElsewhere,
        CrowdRefusal::PlayerSuggests,
        CrowdRefusal::PlayerPredicts,
        CrowdRefusal::PredictionsOff,
        CrowdRefusal::PredictionsClosed,
        CrowdRefusal::OtherSideBacked,
        CrowdRefusal::OpponentVotes,
        CrowdRefusal::NotVillageTurn,
        CrowdRefusal::StakedAgainstVillage,
        CrowdRefusal::NotARecentVoter,
        CrowdRefusal::SlowMode(NOON),
        CrowdRefusal::RepliesOnly { was_chosen: true },
        CrowdRefusal::RepliesOnly { was_chosen: false },
        CrowdRefusal::NoSuchSquare("z9".to_owned()),
        CrowdRefusal::WhichRemark { text: "ox".to_owned(), matches: 0 },
        CrowdRefusal::WhichRemark { text: "ox".to_owned(), matches: 2 },
        CrowdRefusal::TooFewSeeds { have: 3 },
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_games() {
    let bo = Participant::from(&person("bo"));
    let refusals = [
        GameRefusal::ThreadReserved,
        GameRefusal::BotOpponent,
        GameRefusal::SelfChallenge,
        GameRefusal::AlreadyPlayingHere,
        GameRefusal::OpponentAndLevel,
        GameRefusal::ChallengeGone,
        GameRefusal::OpponentUnknown,
        GameRefusal::CannotWriteThere(ChannelId(7)),
        GameRefusal::ExhibitionRunning,
        GameRefusal::ExhibitionBacked,
        GameRefusal::RatedSeat,
        GameRefusal::RatedPosition,
        GameRefusal::RatedRules,
        GameRefusal::NotTheChallenger,
        GameRefusal::ChallengeIsOpen,
        GameRefusal::RematchOpponentGone,
        GameRefusal::RematchAlreadyOffered,
        GameRefusal::RematchAlreadyRunning,
        GameRefusal::NothingToCancel,
        GameRefusal::SeveralToAnswer,
        GameRefusal::NotYourQuestion,
        GameRefusal::TableBusy {
            table: TableId(7),
            place: GATE,
            board: Some(MessageId(9)),
            is_idle: true,
        },
        GameRefusal::TooManyChallenges { most: 5 },
        GameRefusal::ChallengesTurnedOff(bo.clone()),
        GameRefusal::PositionFinished(history("SSS2/5/5/5/ss3 b step 1")),
        GameRefusal::TheirTurn(Holder::Person(bo)),
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_puzzles() {
    let refusals = [
        PuzzleRefusal::NoneForThisGame(Goal::Win),
        PuzzleRefusal::NoneForThisGame(Goal::Place),
        PuzzleRefusal::Gone,
        PuzzleRefusal::StillOpen,
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_the_archive() {
    let refusals = [ArchiveRefusal::HiddenCards];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_advice() {
    let refusals = [
        AdviceRefusal::HintAgainstPerson,
        AdviceRefusal::HintRated,
        AdviceRefusal::ReviewRunning,
        AdviceRefusal::ReviewEmpty,
        AdviceRefusal::Withheld(Reserved::OwnGame),
        AdviceRefusal::Withheld(Reserved::Daily),
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_studies() {
    let refusals = [StudyRefusal::GameRunning, StudyRefusal::Gone, StudyRefusal::SeveralSubjects];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_tournaments() {
    let refusals = [
        TournamentRefusal::NoneHere,
        TournamentRefusal::AlreadyRunning,
        TournamentRefusal::NeedsThreads,
        TournamentRefusal::NeedsClock,
        TournamentRefusal::NotTheOrganiser,
        TournamentRefusal::Started,
        TournamentRefusal::Ended,
        TournamentRefusal::AlreadyJoined,
        TournamentRefusal::NotEntered,
        TournamentRefusal::NotYourGame,
        TournamentRefusal::NotWaiting,
        TournamentRefusal::RepeatNeedsStart,
        TournamentRefusal::ForModerators,
        TournamentRefusal::StartTooFar,
        TournamentRefusal::RoleCannotBePinged,
        TournamentRefusal::MinutesNeedArena,
        TournamentRefusal::ClockOutlastsArena,
        TournamentRefusal::Full(8),
        TournamentRefusal::TooFew(3),
        TournamentRefusal::Starts(StartsError::Unreadable),
        TournamentRefusal::Starts(StartsError::OutOfRange),
        TournamentRefusal::Starts(StartsError::Past(NOON)),
    ];
    assert_snapshot!(worded(refusals));
}

#[test]
fn of_settings() {
    let refusals = [
        SettingsRefusal::NoChannelLeft,
        SettingsRefusal::TooManyChannels,
        SettingsRefusal::CannotPostIn(ChannelId(7)),
    ];
    assert_snapshot!(worded(refusals));
}
