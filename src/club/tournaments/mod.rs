//! A tournament's life: who joined, who meets whom, and what happens when someone does not come.

mod arena;
mod knockout;
mod results;
mod round_robin;
mod schedule;
mod starts;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::arena::Standing;
pub use self::knockout::{Slot, Tie};
pub use self::schedule::{CalledOff, Repeat, Schedule};
pub use self::starts::{Starts, StartsError};
use crate::club::settings::Settings;
use crate::ids::{ChannelId, PersonId, TableId, TournamentId};
use crate::place::{Place, Role};
use crate::record::{Termination, Verdict};
use crate::rules::{BySeat, Game, RuleValue, Seat};
use crate::table::{Ending, Holder, NewGame, Participant, Table, Terms, TimeControl};
use crate::time::Timestamp;

const TIME_TO_BE_READY: Duration = Duration::from_secs(10 * 60);
const TIME_TO_BE_READY_IN_ARENA: Duration = Duration::from_secs(2 * 60);

/// An index into a tournament's entrants, which are shuffled at its start.
pub type EntrantId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    Knockout,
    Arena,
}

impl Format {
    pub fn size(self) -> RangeInclusive<usize> {
        match self {
            Self::RoundRobin => 3..=8,
            Self::Knockout => 3..=32,
            Self::Arena => 2..=64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Joining,
    Playing,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub organiser: Option<PersonId>,
    pub format: Format,
    pub terms: Terms,
    /// A series that was given no rules. Until it starts, each edition has the server's.
    pub follows_server: bool,
    /// Its organiser chose the even game, whatever the server's rules become.
    pub stays_even: bool,
    pub stage: Stage,
    /// When sign-up expires or, with a schedule, the announced start.
    pub joining_until: Timestamp,
    /// `None` where the organiser starts it.
    pub schedule: Option<Schedule>,
    /// The role to ping before the start.
    pub ping: Option<Role>,
    /// How long an arena lasts, and once it has started, when it ends.
    pub length: Option<Duration>,
    pub ends_at: Option<Timestamp>,
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub holder: Holder,
    /// In an arena they are only paused, and may join again.
    pub withdrawn: bool,
    /// In an arena, from when they can be paired: on joining, after a game, or after sitting out.
    pub free_since: Timestamp,
}

/// A tournament that someone won, alone or in a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trophy {
    pub format: Format,
    pub game: Game,
    pub won_at: Timestamp,
}

/// One game that two entrants are to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: usize,
    pub players: BySeat<EntrantId>,
    pub thread: Option<ChannelId>,
    pub summons: Summons,
    pub ready: BySeat<bool>,
    pub ready_by: Timestamp,
    pub table: Option<TableId>,
    pub result: Option<Score>,
}

/// Whether two players have been summoned to their thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summons {
    Due,
    Made,
    /// The platform refused the thread or the message.
    /// The game is void at its deadline, unless the summons is tried again.
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Played(Verdict),
    /// This seat won because the other never came or had withdrawn, or one of them never moved.
    Walkover(Seat),
    /// Neither player came, or they agreed a draw before both had moved.
    NeitherCame,
    /// Cancelled or abandoned, or its thread could not be made.
    Void,
    /// Still being played when its arena ended.
    Unfinished,
    /// A draw in an arena that was agreed too early to score.
    QuickDraw,
}

/// Something about a tournament that is told in a message of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The game of the pairing with this number was decided without play.
    Forfeit(usize),
    Over,
    /// Tells those who were last in this thread their final places.
    Places,
    /// Tells those who were last in this channel that they have no game in this round.
    Rest(usize),
    /// The tournament starts at this time or, with no schedule, is open until then.
    Reminder(Timestamp),
    /// The scheduled start was missed, or had too few entrants.
    CalledOff,
    /// This edition was the last, though nobody cancelled the series.
    SeriesStopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    NoneHere,
    AlreadyRunning,
    NeedsThreads,
    NeedsClock,
    NotTheOrganiser,
    Started,
    Ended,
    Full(usize),
    AlreadyJoined,
    NotEntered,
    TooFew(usize),
    NotYourGame,
    NotWaiting,
    Starts(StartsError),
    RepeatNeedsStart,
    /// Only a moderator may set a repeat or a role ping.
    ForModerators,
    /// Only a moderator may hold the channel for longer than a week.
    StartTooFar,
    RoleCannotBePinged,
    MinutesNeedArena,
    ClockOutlastsArena,
}

impl Pairing {
    fn new(round: usize, players: BySeat<EntrantId>, ready_by: Timestamp) -> Self {
        Self {
            round,
            players,
            thread: None,
            summons: Summons::Due,
            ready: BySeat::default(),
            ready_by,
            table: None,
            result: None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.result.is_none() && self.table.is_none()
    }

    /// Whether the game is waiting, and the platform refused its summons.
    pub fn is_stuck(&self) -> bool {
        self.is_waiting() && self.summons == Summons::Refused
    }

    pub fn seat_of(&self, entrant: EntrantId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat] == entrant)
    }

    pub fn winner(&self) -> Option<EntrantId> {
        match self.result? {
            Score::Played(Verdict::Won(seat)) | Score::Walkover(seat) => Some(self.players[seat]),
            Score::Played(Verdict::Drawn)
            | Score::NeitherCame
            | Score::Void
            | Score::Unfinished
            | Score::QuickDraw => None,
        }
    }

    /// Gives an unplayed game to whoever is there.
    fn forfeit(&mut self, there: BySeat<bool>) {
        let winner = Seat::ALL.into_iter().find(|&seat| there[seat]);
        self.result = Some(winner.map_or(Score::NeitherCame, Score::Walkover));
    }
}

impl Tournament {
    pub const TIME_TO_JOIN: Duration = Duration::from_secs(86_400);
    /// In an arena, an agreed draw scores only after this many moves.
    pub const MOVES_BEFORE_A_DRAW: usize = 20;

    pub fn find_entrant(&self, person: PersonId) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.holder.person_id() == Some(person))
    }

    fn require_joining(&self) -> Result<(), TournamentRefusal> {
        match self.stage {
            Stage::Joining => Ok(()),
            Stage::Playing => Err(TournamentRefusal::Started),
            Stage::Finished | Stage::Cancelled => Err(TournamentRefusal::Ended),
        }
    }

    /// When it is to start or, with no schedule, until when it is open. A reminder is for this time.
    pub fn announced_start(&self) -> Timestamp {
        self.schedule.map_or(self.joining_until, |it| it.starts_at)
    }

    /// False once it has started, or its start is no longer `at`.
    pub fn is_waiting_for(&self, at: Timestamp) -> bool {
        self.stage == Stage::Joining && self.schedule.is_none_or(|it| it.starts_at == at)
    }

    /// An arena can be joined until it ends, and again after a pause.
    pub fn takes_entrants(&self) -> bool {
        self.stage == Stage::Joining || (self.format, self.stage) == (Format::Arena, Stage::Playing)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Joining | Stage::Playing)
    }

    /// Whether both give the same overview message, which omits summonses, Ready and reminders.
    pub fn looks_like(&self, other: &Self) -> bool {
        let game = |it: &Pairing| (it.thread, it.result, it.is_stuck());
        let schedule = |it: &Self| it.schedule.map(|it| Schedule { reminded: false, ..it });
        (self.stage, self.terms, &self.entrants, schedule(self))
            == (other.stage, other.terms, &other.entrants, schedule(other))
            && self.pairings.iter().map(game).eq(other.pairings.iter().map(game))
    }

    /// Takes up the server's rules, if it follows them and has not started.
    pub fn follow(&mut self, settings: &Settings) {
        if self.follows_server && self.stage == Stage::Joining {
            let variant = settings.variant(self.terms.variant.game());
            self.terms.variant = variant.evened().filter(|_| self.stays_even).unwrap_or(variant);
        }
    }

    /// Makes it the even game, which only a tournament that has not started can become.
    pub fn make_even(&mut self) -> Result<(), TournamentRefusal> {
        self.require_joining()?;
        self.terms.variant = self.terms.variant.with(RuleValue::EVEN_GAME);
        self.stays_even = true;
        Ok(())
    }

    pub fn join(&mut self, player: Participant, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.end_arena_if_due(now);
        if !self.takes_entrants() {
            self.require_joining()?;
        }
        let entrant = self.find_entrant(player.id);
        let free_since = entrant.map_or(now, |entrant| self.entrants[entrant].free_since.max(now));
        let joined = Entrant { holder: Holder::Person(player), withdrawn: false, free_since };
        match entrant {
            Some(entrant) if self.entrants[entrant].withdrawn => self.entrants[entrant] = joined,
            Some(_) => return Err(TournamentRefusal::AlreadyJoined),
            None if self.entrants.len() >= *self.format.size().end() => {
                return Err(TournamentRefusal::Full(self.entrants.len()));
            }
            None => self.entrants.push(joined),
        }
        self.advance(now);
        Ok(())
    }

    /// The entrant, unless they have withdrawn or the tournament is over.
    pub fn may_withdraw(&self, person: PersonId) -> Result<EntrantId, TournamentRefusal> {
        let entrant =
            self.find_entrant(person).filter(|&entrant| !self.entrants[entrant].withdrawn);
        let entrant = entrant.ok_or(TournamentRefusal::NotEntered)?;
        if self.is_live() { Ok(entrant) } else { Err(TournamentRefusal::Ended) }
    }

    /// The person's running game goes on. Their other games are forfeited, except in an arena.
    pub fn withdraw(&mut self, person: PersonId, now: Timestamp) -> Result<(), TournamentRefusal> {
        let entrant = self.may_withdraw(person)?;
        if self.stage == Stage::Joining {
            self.entrants.remove(entrant);
        } else {
            self.entrants[entrant].withdrawn = true;
        }
        self.advance(now);
        Ok(())
    }

    pub fn start(&mut self, now: Timestamp, rng: &mut impl Rng) -> Result<(), TournamentRefusal> {
        self.require_joining()?;
        let fewest = *self.format.size().start();
        if self.entrants.len() < fewest {
            return Err(TournamentRefusal::TooFew(fewest));
        }
        self.entrants.shuffle(rng);
        self.stage = Stage::Playing;
        self.ends_at = self.length.map(|length| now + length);
        self.entrants.iter_mut().for_each(|entrant| entrant.free_since = now);
        if let Some(schedule) = &mut self.schedule {
            schedule.empty_in_a_row = 0;
        }
        self.advance(now);
        Ok(())
    }

    /// A series goes on with its next edition, unless it is [stopped](Self::stop_series).
    pub fn cancel(&mut self) -> Result<(), TournamentRefusal> {
        if !self.is_live() {
            return Err(TournamentRefusal::Ended);
        }
        self.stage = Stage::Cancelled;
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_waiting()) {
            pairing.result = Some(Score::Void);
        }
        Ok(())
    }

    /// At least one turn's time, so that a slow tournament allows for slow players.
    fn time_to_be_ready(&self) -> Duration {
        match self.terms.control {
            _ if self.format == Format::Arena => TIME_TO_BE_READY_IN_ARENA,
            TimeControl::PerTurn(time) => time.max(TIME_TO_BE_READY),
            TimeControl::None | TimeControl::Total { .. } => TIME_TO_BE_READY,
        }
    }

    /// When two who are summoned now must be ready.
    pub fn ready_by(&self, now: Timestamp) -> Timestamp {
        now + self.time_to_be_ready()
    }

    pub fn summon(&mut self, pairing: usize, ready_by: Timestamp) {
        if let Some(pairing) = self.pairings.get_mut(pairing) {
            pairing.summons = Summons::Made;
            pairing.ready_by = ready_by;
        }
    }

    /// A pairing whose players have yet to be summoned.
    pub fn next_to_summon(&self) -> Option<usize> {
        self.pairings.iter().position(|game| game.is_waiting() && game.summons == Summons::Due)
    }

    /// Marks overdue summonses as refused when the bot is shut out, so that nobody forfeits.
    pub fn refuse_due_summonses(&mut self, now: Timestamp) {
        for pairing in self.pairings.iter_mut().filter(|p| p.is_waiting() && p.ready_by <= now) {
            pairing.summons = Summons::Refused;
        }
    }

    pub fn retry_summonses(&mut self) {
        for pairing in
            self.pairings.iter_mut().filter(|pairing| pairing.summons == Summons::Refused)
        {
            pairing.summons = Summons::Due;
        }
    }

    /// Returns the game to start once both are ready.
    pub fn ready(
        &mut self,
        pairing: usize,
        person: PersonId,
        now: Timestamp,
    ) -> Result<Option<NewGame>, TournamentRefusal> {
        if self.is_time_up(now) {
            return Err(TournamentRefusal::Ended);
        }
        let entrant = self.find_entrant(person).ok_or(TournamentRefusal::NotYourGame)?;
        let game = self.pairings.get(pairing).ok_or(TournamentRefusal::NotWaiting)?;
        let (there, players) = (self.still_in(game), game.players);
        let seat = game.seat_of(entrant).ok_or(TournamentRefusal::NotYourGame)?;
        if !game.is_waiting() || !there[seat] {
            return Err(TournamentRefusal::NotWaiting);
        }
        self.pairings[pairing].ready[seat] = true;
        if !there[!seat] {
            self.advance(now);
            return Ok(None);
        }
        let seats = players.map(|entrant| self.entrants[entrant].holder.clone());
        Ok(self.pairings[pairing].ready[!seat]
            .then(|| NewGame { tournament: Some(self.id), ..NewGame::new(seats, self.terms) }))
    }

    /// What a game that has ended is worth.
    pub fn score(&self, table: &Table, ending: Ending) -> Score {
        let is_quick_draw = self.format == Format::Arena
            && ending.termination == Termination::Agreement
            && table.moves_played() < Self::MOVES_BEFORE_A_DRAW;
        match ending.verdict {
            None => Score::Void,
            Some(_) if is_quick_draw => Score::QuickDraw,
            Some(verdict) if table.was_played() => Score::Played(verdict),
            Some(_) => ending.winner().map_or(Score::NeitherCame, Score::Walkover),
        }
    }

    pub fn game_ended(&mut self, table: TableId, score: Score, now: Timestamp) {
        self.end_arena_if_due(now);
        let is_it = |game: &Pairing| game.table == Some(table) && game.result.is_none();
        if let Some(number) = self.pairings.iter().position(is_it) {
            self.pairings[number].result = Some(score);
            if self.format == Format::Arena {
                self.after_arena_game(number, now);
            }
        }
        self.advance(now);
    }

    /// Voids any waiting game in a deleted thread, so that neither player forfeits.
    pub fn thread_gone(&mut self, thread: ChannelId, now: Timestamp) {
        for pairing in self.pairings.iter_mut().filter(|game| game.thread == Some(thread)) {
            if pairing.is_waiting() {
                pairing.result = Some(Score::Void);
            }
            // Clear the thread, or an arena would reuse it.
            pairing.thread = None;
        }
        self.advance(now);
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Joining => Some(self.schedule.map_or(self.joining_until, |it| it.deadline())),
            Stage::Playing => {
                let waiting = self.pairings.iter().filter(|game| game.is_waiting());
                let pairing = self.ends_at.and_then(|_| self.next_pairing_at());
                let others = [self.ends_at, pairing, self.next_opens_at()].into_iter().flatten();
                waiting.map(|game| game.ready_by).chain(others).min()
            }
            Stage::Finished | Stage::Cancelled => None,
        }
    }

    pub fn fire(&mut self, now: Timestamp, rng: &mut impl Rng) {
        match (self.stage, self.schedule) {
            (Stage::Joining, Some(_)) => self.fire_schedule(now, rng),
            (Stage::Joining, None) if now >= self.joining_until => self.stage = Stage::Cancelled,
            _ => self.end_arena_if_due(now),
        }
        for pairing in self.pairings.iter_mut().filter(|p| p.is_waiting() && p.ready_by <= now) {
            if pairing.summons != Summons::Made {
                pairing.result = Some(Score::Void);
                continue;
            }
            for seat in Seat::ALL {
                self.entrants[pairing.players[seat]].withdrawn |= !pairing.ready[seat];
            }
            pairing.forfeit(pairing.players.map(|entrant| !self.entrants[entrant].withdrawn));
        }
        self.advance(now);
    }

    /// Extends the start and the Ready deadlines past an outage that ended at `until`.
    /// An arena still ends on time.
    pub fn resume_after(&mut self, until: Timestamp) {
        if self.stage == Stage::Joining {
            self.put_off_start(until);
        }
        let grace = self.time_to_be_ready().min(TIME_TO_BE_READY / 2);
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_waiting()) {
            pairing.ready_by = pairing.ready_by.max(until + grace);
        }
    }

    /// The games between two entrants, oldest first.
    pub fn games_between(&self, a: EntrantId, b: EntrantId) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |p| p.seat_of(a).is_some() && p.seat_of(b).is_some())
    }

    /// The seats for the next game that two who meet must play, if any.
    fn next_game(&self, players: BySeat<EntrantId>) -> Option<BySeat<EntrantId>> {
        let games: Vec<&Pairing> = self.games_between(players.first, players.second).collect();
        let Some(last) = games.last() else { return Some(players) };
        let is_first_such = games.iter().filter(|game| game.result == last.result).count() == 1;
        match last.result.filter(|_| is_first_such)? {
            Score::Void => Some(last.players),
            Score::Played(Verdict::Drawn) if self.format == Format::Knockout => {
                Some(BySeat { first: last.players.second, second: last.players.first })
            }
            _ => None,
        }
    }

    fn is_decided(&self, players: BySeat<EntrantId>) -> bool {
        self.next_game(players).is_none()
            && self.games_between(players.first, players.second).all(|game| game.result.is_some())
    }

    /// The meetings that are due and not yet decided, each with its round.
    fn open_meetings(&self) -> Vec<(usize, BySeat<EntrantId>)> {
        match self.format {
            Format::RoundRobin => self.round_robin_meetings(),
            Format::Knockout => self.knockout_meetings(),
            Format::Arena => Vec::new(),
        }
    }

    /// Which of a game's players have not withdrawn.
    pub fn still_in(&self, game: &Pairing) -> BySeat<bool> {
        game.players.map(|entrant| !self.entrants[entrant].withdrawn)
    }

    /// Makes every pairing that is due, and finishes when there is none.
    fn advance(&mut self, now: Timestamp) {
        if self.format == Format::Arena {
            return self.advance_arena(now);
        }
        while self.stage == Stage::Playing {
            for number in 0..self.pairings.len() {
                let (game, there) = (&self.pairings[number], self.still_in(&self.pairings[number]));
                // Someone who has yet to come to any game must press Ready to win by forfeit.
                let is_awaited =
                    |seat| there[seat] && (there[!seat] || !self.has_come(game.players[seat]));
                if game.is_waiting() && !Seat::ALL.into_iter().any(is_awaited) {
                    self.pairings[number].forfeit(there);
                }
            }
            let meetings = self.open_meetings();
            if meetings.is_empty() {
                self.stage = Stage::Finished;
            }
            let next = |&(round, players)| Some((round, self.next_game(players)?));
            let Some((round, players)) = meetings.iter().find_map(next) else { return };
            self.pairings.push(Pairing::new(round, players, self.ready_by(now)));
        }
    }
}
