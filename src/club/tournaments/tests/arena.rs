use std::collections::HashSet;

use super::*;

const END: Timestamp = Timestamp(3_600_000);

/// An arena, with an independent count of each person's expected points and wins.
struct Night {
    arena: Tournament,
    now: Timestamp,
    rng: StdRng,
    tally: [(u32, u32); 70],
    threads: u64,
}

impl Night {
    fn new(entrants: u64, rng_seed: u64) -> Self {
        let (arena, rng) = (started(Format::Arena, entrants), StdRng::seed_from_u64(rng_seed));
        Self { arena, now: START, rng, tally: [(0, 0); 70], threads: 0 }
    }

    fn person(&self, number: usize, seat: Seat) -> PersonId {
        self.arena.entrants[self.arena.pairings[number].players[seat]].holder.person_id().unwrap()
    }

    fn credit(&mut self, number: usize, seat: Seat, half_points: u32) {
        let (points, wins) = &mut self.tally[self.person(number, seat).0 as usize];
        *points += half_points;
        *wins += half_points / 2;
    }

    /// Does what the sender would.
    fn call_players(&mut self) {
        while let Some(number) = self.arena.next_to_summon() {
            self.arena.pairings[number].thread.get_or_insert_with(|| {
                self.threads += 1;
                ChannelId(self.threads)
            });
            self.arena.summon(number, self.arena.ready_by(self.now));
        }
    }

    fn press_ready(&mut self, number: usize, seat: Seat) {
        if let Ok(Some(_)) = self.arena.ready(number, self.person(number, seat), self.now) {
            self.arena.pairings[number].table = Some(TableId(number as u64));
        }
    }

    fn end_game(&mut self, number: usize, score: Score) {
        match score {
            _ if self.now >= END => {}
            Score::Played(Verdict::Won(seat)) | Score::Walkover(seat) => {
                self.credit(number, seat, 2)
            }
            Score::Played(_) => Seat::ALL.into_iter().for_each(|it| self.credit(number, it, 1)),
            _ => {}
        }
        self.arena.game_ended(TableId(number as u64), score, self.now);
    }

    /// Fires each deadline on the way, as the app would.
    fn wait(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.arena.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            for (number, game) in self.arena.pairings.clone().iter().enumerate() {
                let is_late = game.is_waiting() && game.ready_by <= self.now && self.now < END;
                if let Some(seat) = Seat::ALL.into_iter().find(|&it| is_late && game.ready[it]) {
                    self.credit(number, seat, 2);
                }
            }
            self.arena.fire(self.now, &mut self.rng);
            self.call_players();
        }
        self.now = until;
    }

    fn pause(&mut self, person: PersonId) {
        for number in self.open_games() {
            let game = self.arena.pairings[number].clone();
            let is_stood_up = |&seat: &Seat| {
                game.is_waiting() && game.ready[seat] && self.person(number, !seat) == person
            };
            if let Some(seat) = Seat::ALL.into_iter().find(is_stood_up) {
                self.credit(number, seat, 2);
            }
        }
        _ = self.arena.withdraw(person, self.now);
    }

    fn open_games(&self) -> Vec<usize> {
        let numbers = 0..self.arena.pairings.len();
        numbers.filter(|&number| self.arena.pairings[number].result.is_none()).collect()
    }

    fn do_anything(&mut self, crowd: u64) {
        let (person, seat) =
            (self.rng.random_range(0..crowd), Seat::ALL[self.rng.random_range(0..2)]);
        let game = self.open_games().choose(&mut self.rng).copied();
        let (roll, seconds) = (self.rng.random_range(0..40), self.rng.random_range(0..90));
        match (roll, game) {
            (0..=6, _) => {
                _ = self.arena.join(Participant::new(PersonId(person), "p".into()), self.now)
            }
            (7, _) => self.pause(PersonId(person)),
            (8, _) => self.arena.thread_gone(ChannelId(person), self.now),
            (9..=12, _) | (_, None) => self.wait(seconds),
            (_, Some(number)) if self.arena.pairings[number].is_waiting() => {
                self.press_ready(number, seat);
            }
            (13, Some(number)) => self.end_game(number, Score::Void),
            (14, Some(number)) => self.end_game(number, Score::Walkover(seat)),
            (15..=20, Some(number)) => self.end_game(number, Score::Played(Verdict::Drawn)),
            (_, Some(number)) => self.end_game(number, Score::Played(Verdict::Won(seat))),
        }
        self.call_players();
    }

    fn assert_well_paired(&self) {
        let (mut busy, mut threads) = (HashSet::new(), HashSet::new());
        for game in self.open_games().into_iter().map(|number| &self.arena.pairings[number]) {
            assert!(busy.insert(game.players.first) && busy.insert(game.players.second));
            assert!(game.thread.is_none_or(|thread| threads.insert(thread)));
        }
        let is_in = |entrant: &EntrantId| !self.arena.entrants[*entrant].withdrawn;
        let is_free = |entrant: &EntrantId| {
            !busy.contains(entrant) && self.arena.entrants[*entrant].free_since <= self.now
        };
        let present = (0..self.arena.entrants.len()).filter(is_in);
        let free = Vec::from_iter(present.clone().filter(is_free));
        let played =
            |entrant| self.arena.games_of(entrant).rev().filter(|game| game.table.is_some());
        let has_just_met = |a, b| played(a).next().is_some_and(|game| game.seat_of(b).is_some());
        let may_wait =
            |a, b| present.clone().count() > 2 && (has_just_met(a, b) || has_just_met(b, a));
        let is_too_late = self.now >= END - Duration::from_mins(2);
        for (at, &one) in free.iter().enumerate() {
            assert!(
                is_too_late || free[..at].iter().all(|&other| may_wait(one, other)),
                "{free:?} are free"
            );
        }
    }

    fn assert_standings(&self) {
        let tally = |entrant: EntrantId| {
            self.tally[self.arena.entrants[entrant].holder.person_id().unwrap().0 as usize]
        };
        let rows = self.arena.arena_standings();
        assert!(rows.is_sorted_by_key(|row| row.place));
        for row in rows {
            let better = self.tally.iter().filter(|&&other| other > tally(row.entrant)).count();
            assert_eq!(((row.half_points, row.wins), row.place), (tally(row.entrant), better + 1));
            assert_eq!(
                self.arena.winners().contains(&row.entrant),
                better == 0 && row.half_points > 0
            );
        }
    }
}

#[tokio::test]
async fn any_order_of_joins_leaves_results_and_restarts_ends_on_time_with_right_standings() {
    for rng_seed in 0..40 {
        let store = Store::in_memory().unwrap();
        let crowd = [2, 3, 4, 9, 70][rng_seed as usize % 5];
        let mut night = Night::new((crowd - rng_seed % 2).clamp(2, 64), rng_seed);
        let mut stored = unsaved(&night.arena);
        night.call_players();
        while night.arena.is_live() {
            night.assert_well_paired();
            night.do_anything(crowd);
            if night.rng.random_ratio(1, 150) {
                stored = save_and_load(&store, stored, &night.arena).await;
                assert_eq!(stored, night.arena);
                night.now = night.now + Duration::from_secs(night.rng.random_range(0..400));
                night.arena.resume_after(night.now);
                // A game's end may come before the overdue deadline does.
                let running = |&number: &usize| night.arena.pairings[number].table.is_some();
                if let Some(number) = night.open_games().into_iter().find(running) {
                    night.end_game(number, Score::Played(Verdict::Drawn));
                }
                night.call_players();
                night.wait(0);
            }
            assert_eq!(night.arena.is_live(), night.now < END, "random seed {rng_seed}");
        }
        assert_eq!((night.open_games(), night.arena.deadline()), (vec![], None));
        night.assert_standings();
    }
}

#[test]
fn a_steady_field_mixes_with_even_seats_in_few_threads() {
    for entrants in [2, 3, 4, 5, 6, 8, 17, 64] {
        let mut night = Night::new(entrants, entrants);
        while night.arena.is_live() {
            night.call_players();
            for number in night.open_games() {
                Seat::ALL.into_iter().for_each(|seat| night.press_ready(number, seat));
                if night.rng.random_ratio(1, 18) {
                    night.end_game(number, Score::Played(Verdict::Drawn));
                }
            }
            night.call_players();
            night.wait(10);
        }
        assert!(night.threads <= entrants / 2);
        for entrant in 0..entrants as usize {
            let seated = |game: &Pairing| Some((game.seat_of(entrant)?, game.players));
            let games: Vec<_> = night.arena.pairings.iter().filter_map(seated).collect();
            let firsts = games.iter().filter(|(seat, _)| *seat == Seat::First).count();
            assert!((2 * firsts).abs_diff(games.len()) <= 3, "{firsts} of {}", games.len());
            let met: HashSet<_> = games.iter().map(|&(seat, players)| players[!seat]).collect();
            assert!(met.len() >= (entrants as usize - 1).min(games.len()).div_ceil(2));
        }
    }
}

#[test]
fn nobody_meets_one_opponent_three_times_running_unless_the_others_are_paused() {
    for (entrants, rng_seed) in
        [3, 4, 6].into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed)))
    {
        let mut night = Night::new(entrants, rng_seed);
        while night.arena.is_live() {
            night.call_players();
            for number in night.open_games() {
                Seat::ALL.into_iter().for_each(|seat| night.press_ready(number, seat));
                // One player is very slow, which leaves the others with little choice.
                let is_slow = night.arena.pairings[number].seat_of(0).is_some();
                if night.rng.random_ratio(1, if is_slow { 150 } else { 5 }) {
                    night.end_game(number, Score::Played(Verdict::Won(Seat::First)));
                }
            }
            night.call_players();
            night.wait(10);
        }
        for entrant in 0..entrants as usize {
            let opponent = |game: &Pairing| game.players[!game.seat_of(entrant).unwrap()];
            let met = Vec::from_iter(night.arena.games_of(entrant).map(opponent));
            assert!(met.chunk_by(|a, b| a == b).all(|run| run.len() <= 2), "{met:?}");
        }
    }

    let mut night = Night::new(3, 0);
    night.pause(PersonId(0));
    for _ in 0..4 {
        night.call_players();
        let [number] = night.open_games()[..] else {
            panic!("the two who are left are not paired")
        };
        Seat::ALL.into_iter().for_each(|seat| night.press_ready(number, seat));
        night.end_game(number, Score::Played(Verdict::Drawn));
    }
}

#[tokio::test]
async fn saving_writes_only_the_games_that_changed() {
    let (store, mut night) = (Store::in_memory().unwrap(), Night::new(64, 0));
    let before = night.arena.clone();
    night.press_ready(20, Seat::First);
    let written = save_and_load(&store, before, &night.arena).await;
    assert_eq!((written.entrants, &written.pairings[..]), (vec![], &night.arena.pairings[20..21]));
}
