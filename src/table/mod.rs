//! One game's life: the challenge, turns, offers, clocks and the result. No I/O.

mod challenge;
mod clock;
mod deadlines;
mod exhibition;
mod late_taps;
mod offers;
mod score;
mod seats;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::challenge::{Challenge, NewGame, Terms};
pub use self::clock::{Clock, TimeControl, TimeControlError};
pub use self::deadlines::Alarm;
pub use self::offers::{Asked, Offer, Offers, Reply};
pub use self::score::MatchScore;
pub use self::seats::{Holder, Participant};
use crate::computer::Level;
use crate::ids::{PersonId, Revision, TableId, TournamentId};
use crate::place::Place;
use crate::record::{Record, Termination, Verdict};
use crate::rules::{
    BySeat, Game, GameState, History, Illegal, Move, NoTakeback, Position, Seat, Side,
};
use crate::time::Timestamp;
use crate::words::Language;

#[derive(Clone)]
pub struct Table {
    pub id: TableId,
    pub place: Place,
    pub language: Language,
    pub opened_by: Option<PersonId>,
    pub seats: BySeat<Holder>,
    pub state: GameState,
    /// Goes into the hash of a dealt game's cards. Secret until the end.
    pub salt: Option<String>,
    pub rated: bool,
    /// The seat of someone who is alone with the computer, and so plays from the bottom.
    pub bottom_seat: Option<Seat>,
    pub tournament: Option<TournamentId>,
    pub rematch_of: Option<TableId>,
    pub score_before: MatchScore,
    /// There has been a hint or a takeback.
    pub aided: bool,
    pub clock: Clock,
    pub revision: Revision,
    /// The greatest number of moves ever played. A takeback does not lower it.
    pub furthest: usize,
    pub offers: BySeat<Offers>,
    /// Onlookers' words are sealed until the end.
    pub quiet: bool,
    /// Loaded from a backup, with no move since. The real game may have gone further, or ended.
    pub is_restored: bool,
    pub ending: Option<Ending>,
    pub started_at: Timestamp,
    /// When the players last moved, or said that they are still playing.
    pub active_at: Timestamp,
    /// When the mover is to be pinged.
    pub nudge_at: Option<Timestamp>,
    /// The mover has been pinged for this position, which happens only once.
    pub nudged: bool,
    /// When the table goes to someone who asked for it, unless a player answers.
    pub clear_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a game with no result.
    pub verdict: Option<Verdict>,
    pub termination: Termination,
}

impl Ending {
    /// A result with no termination is taken to be by the rules.
    pub fn of_record(record: &Record) -> Option<Self> {
        let termination = record.termination.or(record.result.map(|_| Termination::Rules))?;
        Some(Self { verdict: record.result, termination })
    }

    pub fn winner(self) -> Option<Seat> {
        match self.verdict? {
            Verdict::Won(seat) => Some(seat),
            Verdict::Drawn => None,
        }
    }
}

/// Why the table will not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    Over,
    /// The request was meant for an earlier revision.
    Stale,
    NotAPlayer,
    NotYourTurn,
    Illegal(Illegal),
    AlreadyAsked(Offer),
    NothingToAnswer,
    OwnOffer,
    RatedTakeback,
    NoTakeback(NoTakeback),
    TooLateToCancel,
    TournamentCancel,
    AlreadyQuiet,
    /// A village's voters must be able to talk to each other.
    VillageNeverQuiet,
    /// A rated game in which both have moved cannot be cleared.
    NeedsResult,
    /// Only a game with no clock, idle this long, may be cleared.
    NotIdle(Duration),
    AlreadyClearing,
    ChallengeExpired,
    OwnChallenge,
    NotYourChallenge,
    NeedsTurnClock,
}

impl Table {
    pub fn history(&self) -> &History {
        self.state.history()
    }

    pub fn game(&self) -> Game {
        self.history().game()
    }

    pub fn terms(&self) -> Terms {
        let Self { rated, language, .. } = *self;
        Terms { variant: self.history().variant(), control: self.clock.control, rated, language }
    }

    /// The position that the game started from, unless that is the usual one.
    pub fn set_position(&self) -> Option<Position> {
        Some(*self.state.start()).filter(|start| !start.view().is_usual_start())
    }

    pub fn moves_played(&self) -> usize {
        self.history().len()
    }

    /// How many turns have ended.
    pub fn turns_played(&self) -> usize {
        let turns = self.history().played().chunk_by(|one, next| one.seat == next.seat).count();
        turns - usize::from(self.moves_into_turn() > 0)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    /// The seat whose turn it is, while the game runs.
    pub fn turn(&self) -> Option<Seat> {
        self.is_running().then(|| self.history().seat_to_move())
    }

    pub fn mover(&self) -> Option<&Holder> {
        self.turn().map(|seat| &self.seats[seat])
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.seats.seat_of(person)
    }

    pub fn village_seat(&self) -> Option<Seat> {
        self.seats.village_seat()
    }

    /// The side at the bottom of the picture.
    pub fn bottom_side(&self) -> Side {
        self.history().side_or_white(self.bottom_seat)
    }

    /// Whether the picture is turned round, so that up, down, left and right change places.
    pub fn is_flipped(&self) -> bool {
        self.game().is_flipped_for(self.bottom_side())
    }

    /// Like [`is_flipped`](Self::is_flipped), for someone who may see the table from the other
    /// side. In a game with hands only those change places.
    pub fn is_flipped_as_seen(&self, sees_turned: bool) -> bool {
        self.is_flipped() != (sees_turned && !self.game().has_hands())
    }

    /// How many turns the board describes: two where the computer has replied, and otherwise one.
    pub fn turns_on_board(&self) -> usize {
        let last = self.history().played().last();
        let has_computer_moved =
            last.is_some_and(|played| self.seats[played.seat].level().is_some());
        if has_computer_moved && !self.is_exhibition() { 2 } else { 1 }
    }

    pub fn computer_level(&self) -> Option<Level> {
        Seat::ALL.into_iter().find_map(|seat| self.seats[seat].level())
    }

    pub fn has_computer(&self) -> bool {
        self.computer_level().is_some()
    }

    pub fn has_hints(&self) -> bool {
        self.has_computer() && !self.rated && !self.is_exhibition()
    }

    /// The level that this seat's player would have beaten unaided, if they won from here.
    pub fn rung_at_stake(&self, seat: Seat) -> Option<Level> {
        self.level_faced(seat).filter(|_| !self.aided)
    }

    /// The computer's level, if a person in this seat has played it from the usual start.
    fn level_faced(&self, seat: Seat) -> Option<Level> {
        let level = self.seats[seat].person_id().and(self.seats[!seat].level());
        level.filter(|_| self.set_position().is_none())
    }

    /// The level that a person has beaten from the usual start, and their seat.
    pub fn beaten_level(&self) -> Option<(Seat, Level)> {
        let winner = self.ending?.winner()?;
        Some((winner, self.level_faced(winner)?))
    }

    pub fn is_village_turn(&self) -> bool {
        self.mover() == Some(&Holder::Village)
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        Seat::ALL.into_iter().filter_map(|seat| self.seats[seat].person_id())
    }

    pub fn require_running(&self) -> Result<(), TableRefusal> {
        if self.is_running() { Ok(()) } else { Err(TableRefusal::Over) }
    }

    pub fn require_revision(&self, revision: Revision) -> Result<(), TableRefusal> {
        self.require_running()?;
        if self.revision == revision { Ok(()) } else { Err(TableRefusal::Stale) }
    }

    pub fn require_turn(&self, seat: Seat) -> Result<(), TableRefusal> {
        self.require_running()?;
        if self.turn() == Some(seat) { Ok(()) } else { Err(TableRefusal::NotYourTurn) }
    }

    /// Plays all of `moves` for `seat`, or none.
    pub fn play(&mut self, seat: Seat, moves: &[Move], now: Timestamp) -> Result<(), TableRefusal> {
        let before = self.moves_played();
        let played = moves.iter().try_for_each(|&mv| {
            self.require_turn(seat)?;
            // `check` also keeps out a pass, which only the table may play.
            self.history()
                .check(mv)
                .and_then(|()| self.state.push(mv))
                .map_err(TableRefusal::Illegal)
        });
        match played {
            Ok(()) => self.after_moves(seat, now),
            Err(_) => self.state.truncate(before),
        }
        played
    }

    fn after_moves(&mut self, mover: Seat, now: Timestamp) {
        self.furthest = self.furthest.max(self.moves_played());
        self.clock.stop(now);
        if self.history().seat_to_move() != mover {
            self.clock.end_turn(mover);
        } else if self.seats[mover] == Holder::Village {
            // Each move of a turn needs its own vote, so the village gets time for the next.
            self.clock.extend_turn(mover);
        }
        if self.history().outcome().is_some() {
            let verdict = self.history().winner().map_or(Verdict::Drawn, Verdict::Won);
            self.end(Some(verdict), Termination::Rules, now);
        } else {
            let standing = self.offers[mover].after_own_move();
            self.next_revision(now);
            self.offers[mover] = standing;
        }
    }

    pub fn resign(&mut self, seat: Seat, now: Timestamp) -> Result<(), TableRefusal> {
        self.require_running()?;
        self.end(Some(Verdict::Won(!seat)), Termination::Resignation, now);
        Ok(())
    }

    /// Whether each side has made a move of its own. If not, a result counts for nothing.
    pub fn was_played(&self) -> bool {
        let own_moves = || self.history().played().iter().filter(|played| played.mv != Move::Pass);
        Seat::ALL.into_iter().all(|seat| own_moves().any(|played| played.seat == seat))
    }

    /// Whether the game ended before both sides had moved, and not by the rules.
    pub fn is_unplayed(&self) -> bool {
        !self.was_played() && self.ending.is_some_and(|it| it.termination != Termination::Rules)
    }

    /// Whether the game is rated and under way, so that no player can end it with no result.
    pub fn needs_result(&self) -> bool {
        self.rated && self.was_played()
    }

    /// Whether its result goes on profiles and leaderboards.
    pub fn counts(&self) -> bool {
        self.was_played() && self.set_position().is_none()
    }

    /// A player may cancel until both sides have moved.
    pub fn may_cancel(&self) -> Result<(), TableRefusal> {
        self.require_running()?;
        if self.tournament.is_some() {
            return Err(TableRefusal::TournamentCancel);
        }
        // Moves that were taken back count too, or a lost game could be unwound and cancelled.
        let has_moved = |seat| self.history().played().iter().any(|played| played.seat == seat);
        if Seat::ALL.into_iter().all(has_moved) || self.furthest > self.moves_played().max(1) {
            return Err(TableRefusal::TooLateToCancel);
        }
        Ok(())
    }

    pub fn cancel(&mut self, now: Timestamp) -> Result<(), TableRefusal> {
        self.may_cancel()?;
        self.call_off(Termination::Cancelled, now)
    }

    /// Ends the game with no result.
    pub fn call_off(
        &mut self,
        termination: Termination,
        now: Timestamp,
    ) -> Result<(), TableRefusal> {
        self.require_running()?;
        self.end(None, termination, now);
        Ok(())
    }

    /// The seat for which a person may ask for a rematch: their own, or the village's.
    /// At a village's table that is open to its opponent, its voters and whoever opened it.
    pub fn rematch_seat(&self, person: PersonId, has_voted: bool) -> Result<Seat, TableRefusal> {
        let own = self.seat_of(person);
        let took_part = own.is_some() || has_voted || self.opened_by == Some(person);
        self.village_seat().filter(|_| took_part).or(own).ok_or(TableRefusal::NotAPlayer)
    }

    pub fn make_quiet(&mut self) -> Result<(), TableRefusal> {
        self.require_running()?;
        if self.village_seat().is_some() {
            Err(TableRefusal::VillageNeverQuiet)
        } else if std::mem::replace(&mut self.quiet, true) {
            Err(TableRefusal::AlreadyQuiet)
        } else {
            Ok(())
        }
    }

    pub fn is_sealed(&self) -> bool {
        self.quiet && self.is_running()
    }

    /// Whether nothing that the search shows may be told yet.
    pub fn hides_readings(&self) -> bool {
        (self.quiet || self.rated) && self.is_running()
    }

    fn end(&mut self, verdict: Option<Verdict>, termination: Termination, now: Timestamp) {
        self.clock.stop(now);
        self.ending = Some(Ending { verdict, termination });
        self.next_revision(now);
    }

    /// Starts a new revision. Open offers, timers and old buttons lapse.
    fn next_revision(&mut self, now: Timestamp) {
        self.revision = self.revision.next();
        self.offers = BySeat::default();
        self.active_at = now;
        (self.nudge_at, self.nudged) = (None, false);
        self.clear_at = None;
    }
}
