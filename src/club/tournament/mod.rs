//! A tournament's life: who joined, who meets whom, and what happens when someone does not come.

mod knockout;
mod round_robin;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::knockout::Tie;
use crate::ids::{ChannelId, PersonId, TableId, TournamentId};
use crate::place::Place;
use crate::record::Verdict;
use crate::rules::{BySeat, Seat};
use crate::table::{Holder, NewGame, Participant, Terms, TimeControl};
use crate::time::Timestamp;

const TIME_TO_BE_READY: Duration = Duration::from_secs(10 * 60);

/// An entrant's place in the draw. The lower is the higher seed.
pub type Seed = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    Knockout,
}

impl Format {
    pub fn size(self) -> RangeInclusive<usize> {
        match self {
            Self::RoundRobin => 3..=8,
            Self::Knockout => 3..=32,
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
    pub stage: Stage,
    pub joining_until: Timestamp,
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub holder: Holder,
    pub withdrawn: bool,
}

/// One game that two entrants are to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: usize,
    pub seeds: BySeat<Seed>,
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
    /// Or they agreed a draw before both had moved.
    NeitherCame,
    /// Cancelled or abandoned, or its thread could not be made.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    Started,
    Ended,
    Full(usize),
    AlreadyJoined,
    NotEntered,
    TooFew(usize),
    NotYourGame,
    NotWaiting,
}

impl Pairing {
    pub fn is_waiting(&self) -> bool {
        self.result.is_none() && self.table.is_none()
    }

    pub fn seat_of(&self, seed: Seed) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.seeds[seat] == seed)
    }

    pub fn winner(&self) -> Option<Seed> {
        match self.result? {
            Score::Played(Verdict::Won(seat)) | Score::Walkover(seat) => Some(self.seeds[seat]),
            Score::Played(Verdict::Drawn) | Score::NeitherCame | Score::Void => None,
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

    pub fn seed_of(&self, person: PersonId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.holder.person_id() == Some(person))
    }

    fn require_joining(&self) -> Result<(), TournamentRefusal> {
        match self.stage {
            Stage::Joining => Ok(()),
            Stage::Playing => Err(TournamentRefusal::Started),
            Stage::Finished | Stage::Cancelled => Err(TournamentRefusal::Ended),
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Joining | Stage::Playing)
    }

    pub fn join(&mut self, player: Participant) -> Result<(), TournamentRefusal> {
        self.require_joining()?;
        if self.seed_of(player.id).is_some() {
            return Err(TournamentRefusal::AlreadyJoined);
        }
        if self.entrants.len() >= *self.format.size().end() {
            return Err(TournamentRefusal::Full(self.entrants.len()));
        }
        self.entrants.push(Entrant { holder: Holder::Person(player), withdrawn: false });
        Ok(())
    }

    /// A game that they are playing goes on; they forfeit all the others.
    pub fn withdraw(&mut self, person: PersonId, now: Timestamp) -> Result<(), TournamentRefusal> {
        let seed = self.seed_of(person).filter(|&seed| !self.entrants[seed].withdrawn);
        let seed = seed.ok_or(TournamentRefusal::NotEntered)?;
        match self.stage {
            Stage::Joining => drop(self.entrants.remove(seed)),
            Stage::Playing => self.entrants[seed].withdrawn = true,
            Stage::Finished | Stage::Cancelled => return Err(TournamentRefusal::Ended),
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
        self.advance(now);
        Ok(())
    }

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

    /// The bot is shut out, so a game whose deadline has come is nobody's forfeit.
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
    ) -> Result<Option<NewGame>, TournamentRefusal> {
        let seed = self.seed_of(person).ok_or(TournamentRefusal::NotYourGame)?;
        let pairing = self.pairings.get_mut(pairing).ok_or(TournamentRefusal::NotWaiting)?;
        let seat = pairing.seat_of(seed).ok_or(TournamentRefusal::NotYourGame)?;
        if !pairing.is_waiting() {
            return Err(TournamentRefusal::NotWaiting);
        }
        pairing.ready[seat] = true;
        let seats = BySeat::from_fn(|seat| self.entrants[pairing.seeds[seat]].holder.clone());
        Ok(pairing.ready[!seat]
            .then(|| NewGame { tournament: Some(self.id), ..NewGame::new(seats, self.terms) }))
    }

    pub fn game_ended(&mut self, table: TableId, score: Score, now: Timestamp) {
        if let Some(pairing) = self.pairings.iter_mut().find(|game| game.table == Some(table)) {
            pairing.result.get_or_insert(score);
        }
        self.advance(now);
    }

    /// A waiting game's thread has gone, which is neither player's fault.
    pub fn thread_gone(&mut self, thread: ChannelId, now: Timestamp) {
        for pairing in &mut self.pairings {
            if pairing.is_waiting() && pairing.thread == Some(thread) {
                pairing.result = Some(Score::Void);
            }
        }
        self.advance(now);
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Joining => Some(self.joining_until),
            _ => self.pairings.iter().filter(|game| game.is_waiting()).map(|p| p.ready_by).min(),
        }
    }

    pub fn fire(&mut self, now: Timestamp) {
        if self.stage == Stage::Joining && now >= self.joining_until {
            self.stage = Stage::Cancelled;
        }
        for pairing in self.pairings.iter_mut().filter(|p| p.is_waiting() && p.ready_by <= now) {
            if pairing.summons != Summons::Made {
                pairing.result = Some(Score::Void);
                continue;
            }
            for seat in Seat::ALL {
                self.entrants[pairing.seeds[seat]].withdrawn |= !pairing.ready[seat];
            }
            pairing.forfeit(pairing.ready);
        }
        self.advance(now);
    }

    /// The bot was out of reach until then, so nobody could press Ready.
    pub fn skip_outage(&mut self, until: Timestamp) {
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_waiting()) {
            pairing.ready_by = pairing.ready_by.max(until + TIME_TO_BE_READY / 2);
        }
    }

    /// The games between two entrants, oldest first.
    pub fn games_between(&self, a: Seed, b: Seed) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |p| p.seat_of(a).is_some() && p.seat_of(b).is_some())
    }

    /// The seats for the next game that two who meet must play, if any.
    fn next_game(&self, seeds: BySeat<Seed>) -> Option<BySeat<Seed>> {
        let games: Vec<&Pairing> = self.games_between(seeds.first, seeds.second).collect();
        let Some(last) = games.last() else { return Some(seeds) };
        let is_first_such = games.iter().filter(|game| game.result == last.result).count() == 1;
        match last.result.filter(|_| is_first_such)? {
            Score::Void => Some(last.seeds),
            Score::Played(Verdict::Drawn) if self.format == Format::Knockout => {
                Some(BySeat { first: last.seeds.second, second: last.seeds.first })
            }
            _ => None,
        }
    }

    fn is_decided(&self, seeds: BySeat<Seed>) -> bool {
        self.next_game(seeds).is_none()
            && self.games_between(seeds.first, seeds.second).all(|game| game.result.is_some())
    }

    /// The meetings that are due and not yet decided, each with its round.
    fn open_meetings(&self) -> Vec<(usize, BySeat<Seed>)> {
        match self.format {
            Format::RoundRobin => self.round_robin_meetings(),
            Format::Knockout => self.knockout_meetings(),
        }
    }

    /// Makes every pairing that is due, and finishes when there is none.
    fn advance(&mut self, now: Timestamp) {
        while self.stage == Stage::Playing {
            for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_waiting()) {
                let there = BySeat::from_fn(|seat| !self.entrants[pairing.seeds[seat]].withdrawn);
                if !(there.first && there.second) {
                    pairing.forfeit(there);
                }
            }
            let meetings = self.open_meetings();
            if meetings.is_empty() {
                self.stage = Stage::Finished;
            }
            let next = |&(round, seeds)| Some((round, self.next_game(seeds)?));
            let Some((round, seeds)) = meetings.iter().find_map(next) else { return };
            self.pairings.push(Pairing {
                round,
                seeds,
                thread: None,
                summons: Summons::Due,
                ready: BySeat::default(),
                ready_by: self.ready_by(now),
                table: None,
                result: None,
            });
        }
    }

    /// One winner, or those who share first place. Empty until the end.
    pub fn winners(&self) -> Vec<Seed> {
        match (self.stage, self.format) {
            (Stage::Finished, Format::RoundRobin) => {
                let first = self.places().into_iter().filter(|&(_, place)| place == 1);
                first.map(|(seed, _)| seed).collect()
            }
            (Stage::Finished, Format::Knockout) => self.champions(),
            _ => Vec::new(),
        }
    }
}
