//! Why the bot will not do something, in words that name the cause and the way forward.

use crate::club::tournament;
use crate::platform::{Button, Message};
use crate::rules::{NoTakeback, View};
use crate::table::{self, Offer};
use crate::village::{self, RateLimit, Remark, seeds};
use crate::words::{Language, say};
use crate::{host, narrator, store};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

pub enum Refusal {
    /// Worded once it is known who will read it.
    Because(Box<dyn Fn(Language) -> Message + Send + Sync>),
    /// An event that has already had its effect, and its answer.
    Repeat,
    Failed(store::Error),
}

/// A refusal in the words of one message: `refuse!(key, name = value)`.
macro_rules! refuse {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = Clone::clone(&$value);)*
        $crate::chat::refusal::Refusal::new(move |language| {
            $crate::words::say!(language, $key $(, $name = Clone::clone(&$name))*)
        })
    }};
}
pub(crate) use refuse;

impl Refusal {
    pub fn new(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::Because(Box::new(move |language| Message::new(words(language))))
    }

    /// Adds a button that is the way forward.
    pub fn with_button(self, button: impl Fn(Language) -> Button + Send + Sync + 'static) -> Self {
        match self {
            Self::Because(words) => Self::Because(Box::new(move |language| {
                words(language).with_buttons([button(language)])
            })),
            other => other,
        }
    }

    /// Like `From`, but with an illegal move explained in the position that it was tried in.
    pub fn in_position(error: host::Error, view: View) -> Self {
        match error {
            host::Error::Table(table::Denied::Illegal(illegal)) => {
                Self::new(move |language| narrator::illegal(language, &view, &illegal))
            }
            other => other.into(),
        }
    }

    /// `None` where nothing is to be said.
    pub fn message(&self, language: Language) -> Option<Message> {
        match self {
            Self::Because(words) => Some(words(language)),
            Self::Repeat => None,
            Self::Failed(store::Error::Panicked) => Some(Message::new(say!(language, "no-bug"))),
            Self::Failed(error) => {
                tracing::warn!(
                    "An act was not saved: {error}. Check the disk's space, and what has the file open."
                );
                Some(Message::new(say!(language, "no-not-saved")))
            }
        }
    }
}

impl From<store::Error> for Refusal {
    fn from(error: store::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<host::Error> for Refusal {
    fn from(error: host::Error) -> Self {
        match error {
            host::Error::Store(error) => error.into(),
            host::Error::Table(denied) => denied.into(),
            host::Error::Village(denied) => denied.into(),
            host::Error::Tournament(denied) => denied.into(),
        }
    }
}

impl From<table::Denied> for Refusal {
    fn from(denied: table::Denied) -> Self {
        use table::Denied::*;
        match denied {
            Over => refuse!("no-game-over"),
            Stale | Illegal(_) => refuse!("no-stale"),
            NotAPlayer => refuse!("no-not-a-player"),
            NotYourTurn => refuse!("no-not-your-turn"),
            AlreadyAsked(Offer::Draw) => refuse!("no-draw-again"),
            AlreadyAsked(Offer::Takeback) => refuse!("no-takeback-again"),
            NothingToAnswer => refuse!("no-offer-gone"),
            OwnOffer => refuse!("no-own-offer"),
            RatedTakeback => refuse!("no-rated-takeback"),
            NoTakeback(self::NoTakeback::NothingPlayed) => refuse!("no-nothing-to-undo"),
            NoTakeback(self::NoTakeback::AcrossFlip) => refuse!("no-undo-flip"),
            NoTakeback(self::NoTakeback::BoardWasFull) => refuse!("no-undo-full-board"),
            TooLateToCancel => refuse!("no-too-late-to-cancel"),
            TournamentCancel => refuse!("no-tournament-cancel"),
            AlreadyQuiet => refuse!("no-already-quiet"),
            NotIdle(idle) => refuse!("no-not-idle", minutes = idle.as_secs() / 60),
            AlreadyClearing => refuse!("no-already-clearing"),
            ChallengeExpired => refuse!("challenge-expired"),
            OwnChallenge => refuse!("no-own-challenge"),
            NotYourChallenge => refuse!("no-not-your-challenge"),
            RatedNeedsDefaults => refuse!("no-rated-rules"),
            NeedsTurnClock => refuse!("no-needs-turn-clock"),
        }
    }
}

impl From<village::Denied> for Refusal {
    fn from(denied: village::Denied) -> Self {
        use village::Denied::*;
        match denied {
            Barred => refuse!("no-barred"),
            TooFast => refuse!("no-too-fast", most = RateLimit::ACTS_A_MINUTE),
            EmptyRemark => refuse!("no-empty-remark"),
            LongRemark => refuse!("no-long-remark", most = Remark::LONGEST),
            TooManyRemarks => refuse!("no-too-many-remarks", most = Remark::MOST_IN_A_GAME),
            PlayerSuggests => refuse!("no-player-suggests"),
            PlayerPredicts => refuse!("no-player-predicts"),
            PredictionsOff => refuse!("no-predictions-off"),
            PredictionsClosed => refuse!("no-predictions-closed", last = seeds::CLOSES_AFTER_MOVE),
            OtherSideBacked => refuse!("no-other-side"),
            TooFewSeeds { have } => refuse!("no-too-few-seeds", have = have),
            NoStake => refuse!("no-stake"),
            NoVillageGame => refuse!("no-village-game"),
            OpponentVotes => refuse!("no-opponent-votes"),
            NotVillageTurn => refuse!("no-not-village-turn"),
            StakedAgainstVillage => refuse!("no-staked-against"),
            NotARecentVoter => refuse!("no-not-a-voter"),
        }
    }
}

impl From<tournament::Denied> for Refusal {
    fn from(denied: tournament::Denied) -> Self {
        use tournament::Denied::*;
        match denied {
            Started => refuse!("no-tournament-started"),
            Ended => refuse!("no-tournament-ended"),
            Full(most) => refuse!("no-tournament-full", most = most),
            AlreadyJoined => refuse!("no-already-joined"),
            NotEntered => refuse!("no-not-entered"),
            TooFew(fewest) => refuse!("no-too-few-entrants", fewest = fewest),
            NotYourGame => refuse!("no-not-your-game"),
            NotWaiting => refuse!("no-not-waiting"),
        }
    }
}
