//! An invitation to play, and the table that comes of it.

use std::time::Duration;

use rand::{CryptoRng, Rng};

use super::{Clock, Holder, MatchScore, Participant, Table, TableRefusal, TimeControl};
use crate::ids::{ChallengeId, PersonId, Revision, TableId, TournamentId};
use crate::place::{ChannelKind, Place};
use crate::rules::{BySeat, GameState, Position, Seat, Variant};
use crate::time::Timestamp;
use crate::words::Language;

/// The time for a move in a game that must have one, unless the challenge names another.
const DEFAULT_TURN: Duration = Duration::from_secs(120);
/// After this long with no taker, the maker of an open challenge is offered a villager.
const VILLAGER_OFFERED_AFTER: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    pub control: TimeControl,
    pub rated: bool,
    pub language: Language,
}

impl Terms {
    pub fn new(
        variant: Variant,
        control: Option<TimeControl>,
        rated: bool,
        language: Language,
    ) -> Result<Self, TableRefusal> {
        let control = match (variant.game().passes_on_timeout(), control) {
            (true, None) => TimeControl::PerTurn(DEFAULT_TURN),
            (true, Some(TimeControl::None | TimeControl::Total { .. })) => {
                return Err(TableRefusal::NeedsTurnClock);
            }
            (_, control) => control.unwrap_or(TimeControl::None),
        };
        Ok(Self { variant, control, rated, language })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub challenger: Participant,
    /// The challenger speaks for the whole channel, which takes their seat.
    pub for_village: bool,
    /// `None` lets anyone accept.
    pub guest: Option<Holder>,
    pub terms: Terms,
    /// `None` is the usual start.
    pub start: Option<Position>,
    /// The challenger's seat. `None` leaves it to chance.
    pub seat: Option<Seat>,
    pub wants_thread: bool,
    pub rematch_of: Option<TableId>,
    /// The match's score before this game.
    pub score: MatchScore,
    pub expires_at: Timestamp,
}

impl Challenge {
    /// How long a challenge stays open.
    pub fn life(terms: Terms) -> Duration {
        Duration::from_secs(if terms.control.slow_turn().is_some() { 3 * 86_400 } else { 10 * 60 })
    }

    /// The even game, if this begins a match that could be played that way and is not.
    pub fn even_game(&self) -> Option<Variant> {
        let begins_match = self.score.games.is_some() && self.rematch_of.is_none();
        self.terms.variant.evened().filter(|_| begins_match && self.start.is_none())
    }

    /// Whether it waits for a person other than its maker, and so has a message of its own.
    pub fn is_posted(&self) -> bool {
        self.guest
            .as_ref()
            .is_none_or(|it| it.person_id().is_some_and(|id| id != self.challenger.id))
    }

    /// When its maker is offered a villager. `None` unless it is their own and open to anyone,
    /// in a channel where whoever accepts it later can still be given a thread.
    pub fn offers_villager_at(&self) -> Option<Timestamp> {
        let made_at = self.expires_at - Self::life(self.terms);
        let has_threads = self.place.kind == ChannelKind::Channel;
        (self.guest.is_none() && !self.for_village && has_threads)
            .then_some(made_at + VILLAGER_OFFERED_AFTER)
    }

    pub fn offers_villager(&self, now: Timestamp) -> bool {
        self.offers_villager_at().is_some_and(|at| at <= now)
    }

    /// When its message next changes by itself. `None` once it has expired.
    pub fn next_change(&self, now: Timestamp) -> Option<Timestamp> {
        self.offers_villager_at().into_iter().chain([self.expires_at]).find(|&at| at > now)
    }

    pub fn is_open_to(&self, person: PersonId) -> bool {
        let is_invited = self.guest.as_ref().is_none_or(|guest| guest.person_id() == Some(person));
        is_invited && person != self.challenger.id
    }

    /// The game that starts when `person` accepts.
    pub fn accept(
        &self,
        person: &Participant,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<NewGame, TableRefusal> {
        if now >= self.expires_at {
            return Err(TableRefusal::ChallengeExpired);
        }
        let invited = self.guest.as_ref().map(|guest| guest.person_id() == Some(person.id));
        // Someone who challenges for the village may name themselves as its opponent.
        if person.id == self.challenger.id && !(self.for_village && invited == Some(true)) {
            return Err(TableRefusal::OwnChallenge);
        }
        if invited == Some(false) {
            return Err(TableRefusal::NotYourChallenge);
        }
        Ok(self.against(Holder::Person(person.clone()), rng))
    }

    /// Who takes the seat opposite the guest.
    pub fn challenging_side(&self) -> Holder {
        if self.for_village { Holder::Village } else { Holder::Person(self.challenger.clone()) }
    }

    pub fn against(&self, guest: Holder, rng: &mut impl Rng) -> NewGame {
        let challenger = self.challenging_side();
        let seats = match self.seat.unwrap_or_else(|| Seat::ALL[rng.random_range(0..2)]) {
            Seat::First => BySeat { first: challenger, second: guest },
            Seat::Second => BySeat { first: guest, second: challenger },
        };
        let Self { terms, start, rematch_of, score, .. } = *self;
        NewGame {
            start,
            opened_by: Some(self.challenger.id),
            rematch_of,
            score,
            ..NewGame::new(seats, terms)
        }
    }

    pub fn involves(&self, person: PersonId) -> bool {
        self.challenger.id == person
            || self.guest.as_ref().and_then(Holder::person_id) == Some(person)
    }
}

/// A game that is agreed, and lacks only a table.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub seats: BySeat<Holder>,
    pub terms: Terms,
    /// `None` is the usual start. Any cards that are face down are shuffled.
    pub start: Option<Position>,
    pub opened_by: Option<PersonId>,
    pub tournament: Option<TournamentId>,
    pub rematch_of: Option<TableId>,
    pub score: MatchScore,
}

impl NewGame {
    pub fn new(seats: BySeat<Holder>, terms: Terms) -> Self {
        Self {
            seats,
            terms,
            start: None,
            opened_by: None,
            tournament: None,
            rematch_of: None,
            score: MatchScore::default(),
        }
    }

    pub fn at(self, id: TableId, place: Place, now: Timestamp, rng: &mut impl CryptoRng) -> Table {
        let Terms { variant, control, rated, language } = self.terms;
        let is_alone = |&seat: &Seat| {
            self.seats[seat].person_id().is_some() && self.seats[!seat].level().is_some()
        };
        Table {
            bottom_seat: Seat::ALL.into_iter().find(is_alone),
            id,
            place,
            language,
            opened_by: self.opened_by,
            seats: self.seats,
            state: GameState::new(self.start.unwrap_or(Position::start(variant)).shuffled(rng)),
            salt: variant
                .game()
                .has_hidden_cards()
                .then(|| format!("{:032x}", rng.random::<u128>())),
            rated,
            tournament: self.tournament,
            rematch_of: self.rematch_of,
            score_before: self.score,
            aided: false,
            clock: Clock::new(control),
            revision: Revision(0),
            furthest: 0,
            offers: BySeat::default(),
            quiet: rated,
            is_restored: false,
            ending: None,
            started_at: now,
            active_at: now,
            nudge_at: None,
            nudged: false,
            clear_at: None,
        }
    }
}
