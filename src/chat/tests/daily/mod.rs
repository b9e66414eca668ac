//! The daily puzzle: solving it, its message and streaks. A village starts on a Friday at 08:00 UTC.

mod midnight;
mod post;

use insta::assert_snapshot;
use jiff::civil::date;

use super::lessons::rules_of;
use crate::app::puzzles::PuzzleRefusal;
use crate::chat::daily::post::score;
use crate::chat::press::Press;
use crate::chat::tests::harness::fake_platform::{BLOCKED_WORD, Shown};
use crate::chat::tests::harness::village::{GATE, Village, person};
use crate::chat::tests::harness::{DAY, HOUR, assert_refused, assert_says};
use crate::club::daily::streak::PuzzleStats;
use crate::club::daily::{DailyAttempt, DailyScore, Day};
use crate::club::puzzles;
use crate::club::puzzles::attempt::Attempt;
use crate::club::solving::{Progress, PuzzleId, Tried};
use crate::ids::PersonId;
use crate::place::ServerScope;
use crate::platform::Event;
use crate::rules::{Game, Move};
use crate::table::Participant;
use crate::time::Timestamp;
use crate::words::Language;

pub const FRIDAY: Day = Day(25);

/// The solver's moves, to the end.
fn solution(id: PuzzleId) -> Vec<Move> {
    let (mut progress, mut own) = (Progress { id, moves: Vec::new() }, Vec::new());
    let line = puzzles::solution(id.puzzle().unwrap());
    loop {
        own.push(line[progress.moves.len()]);
        let Some(Tried::Right(state)) = progress.judge(&own[own.len() - 1..]) else { return own };
        progress.moves = state.moves().collect();
    }
}

fn wrong_move(day: Day) -> Move {
    let moves = day.puzzle().position.view().legal_moves();
    moves.into_iter().find(|&mv| mv != day.answer()).unwrap()
}

fn first_key(village: &Village, name: &str) -> Press {
    Press::parse(&village.last(name).buttons().next().unwrap().id).unwrap()
}

/// The day whose puzzle someone has before them.
fn posed_day(village: &Village, name: &str) -> Day {
    let Press::DailyTap { day, .. } = first_key(village, name) else {
        panic!("no puzzle for {name}")
    };
    day
}

fn attempt(village: &Village, name: &str, day: Day) -> DailyAttempt {
    let person = person(name).id;
    village.read(move |db| db.daily_attempt(GATE.server, person, day))
}

pub fn streak_after_solving(village: &mut Village, name: &str) -> u32 {
    village.solve_daily(name);
    let now = village.now();
    attempt(village, name, village.read(move |db| db.today(GATE.server, now))).streak.unwrap()
}

impl Village {
    pub fn posting_daily() -> Self {
        let mut village = Self::new();
        village.say("mod", "/settings daily:100");
        village
    }

    /// The daily posts that stand, in every channel.
    pub fn daily_posts(&self) -> Vec<(Day, Shown)> {
        let post = |shown: &Shown| match Press::parse(&shown.message.buttons().next()?.id)? {
            Press::Daily { day } if shown.only_for.is_none() => Some((day, shown.clone())),
            _ => None,
        };
        self.platform().messages.iter().filter_map(post).collect()
    }

    fn score(&self) -> String {
        self.daily_posts().pop().unwrap().1.message.text
    }

    fn type_solution(&mut self, name: &str, id: PuzzleId) -> String {
        let said = solution(id).into_iter().map(|mv| self.say(name, &format!("/move move:{mv}")));
        said.collect::<Vec<_>>().pop().unwrap()
    }

    pub fn solve_daily(&mut self, name: &str) -> String {
        self.say(name, "/daily");
        self.type_solution(name, PuzzleId::Daily(posed_day(self, name)))
    }

    fn puzzle_stats(&self, name: &str, today: Day) -> PuzzleStats {
        let person = person(name).id;
        self.read(move |db| db.puzzle_stats(GATE.server, person, today))
    }
}

#[test]
fn everyone_gets_the_same_puzzle_in_private_with_no_setting() {
    let mut village = Village::new();
    let posed = village.say("ann", "/daily");
    assert_snapshot!("posed", posed);
    assert_eq!(village.say("mute", "/daily"), posed);
    village.say("ann", &format!("/move move:{}", wrong_move(FRIDAY)));
    assert_eq!(attempt(&village, "ann", FRIDAY).tries, 2);
    // An illegal move costs no try.
    assert!(village.say("ann", "/move move:a1a9").starts_with("(private)"));
    let solved = village.solve_daily("ann");
    assert_snapshot!("solved", solved);
    assert_eq!(village.say("ann", "/daily"), solved);
    village.press("ann", "More puzzles");
    assert!(matches!(first_key(&village, "ann"), Press::Puzzle { number: 0, .. }));
    assert_eq!(village.wait(3 * DAY), "");
    assert!(village.seen_by("bo").is_empty());
}

#[test]
fn the_post_keeps_the_score_without_the_answer_and_the_next_gives_it() {
    let mut village = Village::posting_daily();
    assert_snapshot!("first_post", village.score());
    assert_eq!(village.press("bo", "Rules"), rules_of(FRIDAY.puzzle().position.view().variant()));
    village.press("bo", "Solve");
    assert_eq!(posed_day(&village, "bo"), FRIDAY);
    village.say("bo", &format!("/move move:{}", wrong_move(FRIDAY)));
    village.solve_daily("bo");
    assert_says!(village.score(), "✅ bo");

    let requests = village.requests();
    for name in ["ann", "chen", "dai"] {
        village.wait(1);
        village.solve_daily(name);
    }
    village.wait(15);
    assert_eq!(village.requests(), requests + 1);
    assert_snapshot!("post_with_solvers", village.score());
    let (from, to) = FRIDAY.answer().origin().zip(FRIDAY.answer().target()).unwrap();
    let gives_answer =
        |text: String| text.contains(&from.to_string()) && text.contains(&to.to_string());
    assert!(!gives_answer(village.score()));
    let post = village.daily_posts().remove(0).1;
    assert_refused(village.press_id("eli", &post, "daily-answer:25"), PuzzleRefusal::Gone);

    village.wait(DAY);
    assert!(gives_answer(village.score()));
    assert!(gives_answer(village.press("eli", "Yesterday's answer")));
    village.solve_daily("ann");
    assert_snapshot!("next_post", village.score());
    assert!(village.daily_posts().iter().all(|(_, post)| post.message.pings.is_empty()));
}

#[test]
fn it_is_solved_by_tapping_the_picture_across_a_restart() {
    let mut village = Village::new();
    village.say("ann", "/daily");
    for mv in solution(PuzzleId::Daily(FRIDAY)) {
        village.restart(1);
        let shown = village.seen_by("ann").pop().unwrap();
        let spots = shown.message.file.as_ref().unwrap().hotspots();
        let mut presses = spots.iter().flat_map(|spot| &spot.destinations).map(|it| &it.press);
        let press = presses.find(|id| id.ends_with(&format!(":{mv}"))).unwrap();
        village.press_id("ann", &shown, press);
    }
    let solved = attempt(&village, "ann", FRIDAY);
    assert_eq!((solved.tries, solved.streak), (1, Some(1)));
}

#[test]
fn yesterdays_buttons_and_a_move_after_midnight_give_todays_puzzle() {
    let mut village = Village::posting_daily();
    ["ann", "bo"].into_iter().for_each(|name| _ = village.say(name, "/daily"));
    let (post, keys) = (village.daily_posts().remove(0).1, village.seen_by("bo").pop().unwrap());
    village.wait(17 * HOUR);
    let key = keys.message.buttons().next().unwrap().id.clone();
    let said = [
        village.say("ann", &format!("/move move:{}", FRIDAY.answer())),
        village.press_id("bo", &keys, &key),
        village.press_on("chen", &post, "Solve"),
    ];
    assert_snapshot!("day_over", said[0]);
    assert_eq!([&said[1], &said[2]], [&said[0]; 2]);
    assert_eq!(streak_after_solving(&mut village, "ann"), 1);
    assert_eq!(attempt(&village, "ann", FRIDAY.next()).tries, 1);
    village.wait(7 * HOUR);
    assert_eq!(village.daily_posts().pop().unwrap().0, FRIDAY.next());
    assert_says!(village.score(), "✅ ann");
}

#[test]
fn an_unsolved_puzzle_does_not_take_a_villagers_vote() {
    let mut village = Village::new();
    village.say("ann", "/daily");
    village.wait(17 * HOUR);
    village.say("chen", "/village opponent:bo clock:1d");
    village.press("bo", "Accept");
    if !village.table().is_village_turn() {
        village.say("bo", "e5");
    }
    for point in ["a1", "b2"] {
        village.say("ann", &format!("/move move:{point}"));
        let table = village.table();
        assert_eq!(village.read(move |db| db.poll(&table)).leader().unwrap().to_string(), point);
        village.say("ann", "/daily");
        village.say("ann", "c3");
    }
    assert_eq!(streak_after_solving(&mut village, "ann"), 1);
}

#[test]
fn move_answers_the_puzzle_that_was_opened_last_and_both_kinds_are_counted() {
    let mut village = Village::new();
    village.say("ann", "/daily");
    for _ in 0..2 {
        let first = Attempt::new(Game::Jungle, 0);
        let (ann, id) = (Participant::from(&person("ann")), Progress::from(first.clone()).id);
        village.write(move |db| db.save_attempt(GATE.server, &ann, &first));
        village.say("ann", "/puzzle game:jungle");
        village.type_solution("ann", id);
        assert_eq!(village.puzzle_stats("ann", FRIDAY).solved, 1);
    }
    village.say("ann", "/puzzle");
    village.solve_daily("ann");
    village.wait(DAY);
    ["ann", "bo"].into_iter().for_each(|name| _ = village.solve_daily(name));
    let stats = |streak| PuzzleStats { solved: 3, streak, best_streak: 2 };
    assert_eq!(village.puzzle_stats("ann", Day(27)), stats(2));
    assert_eq!(village.puzzle_stats("ann", Day(28)), stats(0));
    let best = |since| village.read(move |db| db.best_solvers(GATE.server, since, 9));
    assert_eq!(best(None), [("ann".to_owned(), 3), ("bo".to_owned(), 1)]);
    assert!(best(Some(date(2027, 1, 16))).iter().map(|it| it.1).eq([1, 1]));
}

#[test]
fn a_missed_day_breaks_a_streak_though_the_bot_restarted_in_it() {
    let mut village = Village::new();
    village.solve_daily("ann");
    village.wait(DAY);
    village.restart(600);
    village.wait(DAY);
    assert_eq!(streak_after_solving(&mut village, "ann"), 1);
}

#[test]
fn no_kind_of_absence_breaks_a_streak() {
    fn cut_off(village: &mut Village, scope: ServerScope) {
        village.hear(Event::Offline { scope: scope.clone(), silent_for: Default::default() });
        village.wait(DAY);
        village.hear(Event::Online(scope));
    }
    let absences: [fn(&mut Village); 6] = [
        |village| _ = village.restart(DAY),
        |village| _ = village.restart(5 * DAY),
        |village| cut_off(village, ServerScope::All),
        |village| cut_off(village, ServerScope::One(GATE.server)),
        |village| cut_off(village, ServerScope::group(|server| server == GATE.server)),
        |village| {
            village.hear(Event::Removed(GATE.server));
            village.wait(DAY);
            village.hear(Event::Joined(GATE.server));
        },
    ];
    for absence in absences {
        let mut village = Village::new();
        village.solve_daily("ann");
        // From half an hour into Saturday.
        village.wait(16 * HOUR + 1800);
        absence(&mut village);
        village.restart(1);
        assert_eq!(streak_after_solving(&mut village, "ann"), 2);
    }
}

#[test]
fn a_missed_day_is_excused_only_if_the_bot_was_up_for_under_an_hour_of_it() {
    for (up, streak) in [(HOUR - 2, 2), (HOUR, 1), (14 * HOUR, 1)] {
        let mut village = Village::new();
        village.solve_daily("ann");
        // The computer is off from Friday morning to Sunday morning, but for two spells on Saturday.
        village.restart(17 * HOUR);
        village.wait(up / 2);
        village.restart(HOUR);
        village.wait(up / 2);
        village.restart(30 * HOUR - up);
        assert_eq!(streak_after_solving(&mut village, "ann"), streak, "up for {up} s");
    }
}

#[test]
fn another_servers_outage_excuses_nothing() {
    let mut village = Village::new();
    village.solve_daily("ann");
    let scope = ServerScope::group(|server| server != GATE.server);
    village.hear(Event::Offline { scope, silent_for: Default::default() });
    village.wait(2 * DAY);
    assert_eq!(streak_after_solving(&mut village, "ann"), 1);
}

#[test]
fn thousands_of_long_names_fit_in_every_language() {
    for language in Language::ALL {
        let mut village = Village::new();
        village.language = language;
        village.write(|db| {
            let attempt =
                DailyAttempt { tries: 100, streak: Some(1000), ..DailyAttempt::new(FRIDAY) };
            (1..=3000).try_for_each(|id| {
                let solver = Participant::new(PersonId(id), "*_".repeat(16));
                let yesterdays = DailyAttempt { day: FRIDAY.previous(), ..attempt.clone() };
                db.save_daily_attempt(GATE.server, &solver, &yesterdays, Timestamp(0))?;
                db.save_daily_attempt(GATE.server, &solver, &attempt, Timestamp(0))
            })
        });
        village.say("mod", "/settings daily:100");
        assert_says!(village.score(), "3000", "2985", "\n-# ");
    }
}

#[test]
fn a_blocked_name_leaves_the_count() {
    let mut village = Village::posting_daily();
    village.solve_daily(BLOCKED_WORD);
    let unnamed = DailyScore { solved_by: 1, best: Vec::new() };
    assert_says!(village.score(), &score(Language::English, &unnamed));
}

#[test]
fn forgetting_takes_a_name_off_every_post_and_erasure_leaves_nothing() {
    let mut village = Village::posting_daily();
    for _ in 0..3 {
        ["ann", "bo"].into_iter().for_each(|name| _ = village.solve_daily(name));
        village.wait(DAY);
    }
    let naming = |village: &Village, name| {
        village.daily_posts().iter().filter(|it| it.1.message.text.contains(name)).count()
    };
    assert_eq!(naming(&village, "✅ ann"), 3);
    village.say("ann", "/forget-me");
    let question = village.seen_by("ann").pop().unwrap();
    village.press_id("ann", &question, &question.message.buttons().next().unwrap().id);
    village.wait(15);
    assert_eq!((naming(&village, "✅ ann"), naming(&village, "✅ bo")), (0, 3));
    assert_eq!(village.puzzle_stats("ann", Day(28)), PuzzleStats::default());

    village.platform().removed_from.insert(GATE.server);
    village.hear(Event::Removed(GATE.server));
    assert_eq!(village.wait(DAY) + &village.wait(30 * DAY), "");
    assert_eq!(village.puzzle_stats("bo", Day(28)), PuzzleStats::default());
    assert!(village.read(|db| db.daily_post(GATE.server, FRIDAY)).is_none());
}
