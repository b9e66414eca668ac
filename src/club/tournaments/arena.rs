//! The arena format: for a set time people come and go, and whoever is free is paired.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use super::{EntrantId, Pairing, Score, Stage, Summons, Tournament};
use crate::ids::ChannelId;
use crate::record::Verdict;
use crate::rules::{BySeat, Seat};
use crate::time::Timestamp;

/// Two who have just met wait this long, for each game between them, for another opponent.
/// With no wait, an even field would keep its first pairs all night.
const WAIT_BEFORE_REPEAT: Duration = Duration::from_secs(60);
/// Someone who declines a game sits out this long, since each summons pings an opponent.
const WAIT_AFTER_DECLINING: Duration = Duration::from_secs(60);
/// No game is called this close to the end, or in the last tenth if that is less.
const TOO_LATE_TO_CALL: Duration = Duration::from_mins(2);

/// One entrant's line in the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// From 1. Those who are level in points and wins share it.
    pub place: usize,
    pub half_points: u32,
    pub wins: u32,
}

/// What pairing needs to know of one entrant's games.
#[derive(Clone, Copy, Default)]
struct PairingHistory {
    is_busy: bool,
    /// Games in the first seat minus games in the second.
    firsts_ahead: i32,
    /// The number of the last pairing that they sat down to, and their seat in it.
    last_game: Option<(usize, Seat)>,
    /// Whom they played in their last game, and in the one before.
    opponents: [Option<EntrantId>; 2],
}

enum Next {
    Pair(BySeat<EntrantId>),
    /// The only two who are free have just played each other, or one of them is sitting out.
    NotBefore(Timestamp),
}

impl Pairing {
    /// What the seat scored, in half points. `None` for a game that does not count, or not yet.
    pub fn half_points(&self, seat: Seat) -> Option<u32> {
        match self.result? {
            Score::Played(Verdict::Won(winner)) | Score::Walkover(winner) => {
                Some(if winner == seat { 2 } else { 0 })
            }
            Score::Played(Verdict::Drawn) => Some(1),
            Score::NeitherCame | Score::Void | Score::Unfinished | Score::QuickDraw => None,
        }
    }
}

impl Tournament {
    /// Best first: by points, and then by wins.
    pub fn arena_standings(&self) -> Vec<Standing> {
        let mut rows: Vec<_> = (0..self.entrants.len())
            .map(|entrant| Standing { entrant, ..Standing::default() })
            .collect();
        for game in &self.pairings {
            for seat in Seat::ALL {
                let (row, scored) = (&mut rows[game.players[seat]], game.half_points(seat));
                row.half_points += scored.unwrap_or(0);
                row.wins += u32::from(scored == Some(2));
            }
        }
        let merit = |row: &Standing| Reverse((row.half_points, row.wins));
        rows.sort_by_key(merit);
        let place = |row: &Standing| 1 + rows.partition_point(|other| merit(other) < merit(row));
        rows.iter().map(|row| Standing { place: place(row), ..*row }).collect()
    }

    /// Whether it is an arena whose time is up, though its deadline may not yet have fired.
    pub(super) fn is_time_up(&self, now: Timestamp) -> bool {
        self.ends_at.is_some_and(|end| end <= now)
    }

    pub(super) fn end_arena_if_due(&mut self, now: Timestamp) {
        if self.stage == Stage::Playing && self.is_time_up(now) {
            self.stage = Stage::Finished;
            for game in self.pairings.iter_mut().filter(|game| game.result.is_none()) {
                game.result = Some(if game.is_waiting() { Score::Void } else { Score::Unfinished });
            }
        }
    }

    pub(super) fn advance_arena(&mut self, now: Timestamp) {
        self.end_arena_if_due(now);
        if self.stage != Stage::Playing {
            return;
        }
        for game in self.pairings.iter_mut().filter(|game| game.is_waiting()) {
            let has_left = |&seat: &Seat| self.entrants[game.players[seat]].withdrawn;
            let Some(seat) = Seat::ALL.into_iter().find(has_left) else { continue };
            self.entrants[game.players[seat]].free_since = now + WAIT_AFTER_DECLINING;
            // The next summons comes at once, so leaving forfeits only if the opponent is ready.
            game.result =
                Some(if game.ready[!seat] { Score::Walkover(!seat) } else { Score::Void });
        }
        if !self.may_call_at(now) {
            // A pairing that fell due in an outage would otherwise stay due to the end.
            if self.next_pairing_at().is_some() {
                self.entrants.iter_mut().for_each(|entrant| entrant.free_since = now);
            }
            return;
        }
        while let Some(Next::Pair(players)) = self.next_in_arena(now) {
            let thread = self.free_thread(players);
            self.pairings.push(Pairing { thread, ..Pairing::new(0, players, self.ready_by(now)) });
        }
    }

    fn may_call_at(&self, at: Timestamp) -> bool {
        let margin = TOO_LATE_TO_CALL.min(self.length.unwrap_or_default() / 10);
        self.ends_at.is_some_and(|end| at < end - margin)
    }

    /// When the next pairing is due, if two entrants are free but must still wait.
    pub(super) fn next_pairing_at(&self) -> Option<Timestamp> {
        match self.next_in_arena(Timestamp::default())? {
            Next::NotBefore(at) => self.may_call_at(at).then_some(at),
            Next::Pair(_) => None,
        }
    }

    /// Frees the players of a game that has ended. One who lost it unplayed is paused.
    pub(super) fn after_arena_game(&mut self, number: usize, now: Timestamp) {
        let game = &self.pairings[number];
        for seat in Seat::ALL {
            let entrant = &mut self.entrants[game.players[seat]];
            entrant.free_since = now;
            entrant.withdrawn |= game.result == Some(Score::Walkover(!seat));
        }
    }

    /// The entrants who are not paused and have no game.
    pub fn unpaired(&self) -> impl Iterator<Item = EntrantId> {
        let histories = self.histories();
        (0..histories.len()).filter(move |&entrant| {
            !self.entrants[entrant].withdrawn && !histories[entrant].is_busy
        })
    }

    fn histories(&self) -> Vec<PairingHistory> {
        let mut histories = vec![PairingHistory::default(); self.entrants.len()];
        for (number, game) in self.pairings.iter().enumerate() {
            for seat in Seat::ALL {
                let history = &mut histories[game.players[seat]];
                history.is_busy |= game.result.is_none();
                if game.table.is_some() {
                    history.firsts_ahead += if seat == Seat::First { 1 } else { -1 };
                    history.last_game = Some((number, seat));
                    history.opponents = [Some(game.players[!seat]), history.opponents[0]];
                }
            }
        }
        histories
    }

    /// Whoever has waited longest comes first, unless there is nobody whom they may play now.
    fn next_in_arena(&self, now: Timestamp) -> Option<Next> {
        let (histories, mut free) = (self.histories(), Vec::from_iter(self.unpaired()));
        free.sort_by_key(|&entrant| self.entrants[entrant].free_since);
        let mut earliest = None;
        for (at, &one) in free.iter().enumerate() {
            match self.next_for(one, &free[at + 1..], &histories, now) {
                Some(Next::NotBefore(at)) => earliest = Some(at.min(earliest.unwrap_or(at))),
                Some(pair) => return Some(pair),
                None => {}
            }
        }
        earliest.map(Next::NotBefore)
    }

    /// Pairs `one` with whichever of `others`, who have waited less, they have met least.
    fn next_for(
        &self,
        one: EntrantId,
        others: &[EntrantId],
        histories: &[PairingHistory],
        now: Timestamp,
    ) -> Option<Next> {
        let since = |entrant: EntrantId| self.entrants[entrant].free_since;
        let has_choice = self.entrants.iter().filter(|it| !it.withdrawn).count() > 2;
        let met_twice_running = |a: EntrantId, b| histories[a].opponents == [Some(b); 2];
        let may_meet = |&other: &EntrantId| {
            !(has_choice && (met_twice_running(one, other) || met_twice_running(other, one)))
        };
        let mut met = vec![0_u32; histories.len()];
        for game in self.pairings.iter().filter(|game| game.table.is_some()) {
            if let Some(seat) = game.seat_of(one) {
                met[game.players[!seat]] += 1;
            }
        }
        let last = |entrant: EntrantId| histories[entrant].last_game.map(|(number, _)| number);
        let just_met = |entrant: EntrantId| last(one).is_some() && last(one) == last(entrant);
        let seats_clash = |entrant: EntrantId| {
            (histories[one].firsts_ahead + histories[entrant].firsts_ahead).abs()
        };
        let not_before = |entrant: EntrantId| {
            let repeats = if just_met(entrant) && has_choice { met[entrant] } else { 0 };
            now.max(since(entrant) + WAIT_BEFORE_REPEAT * repeats)
        };
        let other = others.iter().copied().filter(may_meet).min_by_key(|&entrant| {
            (
                not_before(entrant),
                just_met(entrant),
                met[entrant],
                seats_clash(entrant),
                since(entrant),
            )
        })?;
        if not_before(other) > now {
            return Some(Next::NotBefore(not_before(other)));
        }
        let claim = |entrant: EntrantId| {
            let PairingHistory { firsts_ahead, last_game, .. } = histories[entrant];
            (firsts_ahead, last_game.is_some_and(|(_, seat)| seat == Seat::First))
        };
        let (first, second) = if claim(other) < claim(one) { (other, one) } else { (one, other) };
        Some(Next::Pair(BySeat { first, second }))
    }

    /// An idle thread that the bot can post in, preferring one that either player last used.
    fn free_thread(&self, players: BySeat<EntrantId>) -> Option<ChannelId> {
        let mut seen = HashSet::new();
        let newest_first = self.pairings.iter().rev();
        let last_in_each =
            newest_first.filter(|game| game.thread.is_some_and(|it| seen.insert(it)));
        last_in_each
            .filter(|game| game.result.is_some() && game.summons != Summons::Refused)
            .min_by_key(|game| {
                game.seat_of(players.first).or(game.seat_of(players.second)).is_none()
            })?
            .thread
    }

    pub fn thread_count(&self) -> usize {
        self.pairings.iter().filter_map(|game| game.thread).collect::<HashSet<_>>().len()
    }
}
