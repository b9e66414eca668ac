//! The daily puzzle: which it is on each day, and how people have done at it.

pub mod streak;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::{Date, Time, date, time};

use crate::club::puzzles::{self, Puzzle};
use crate::club::settings::zone::Zone;
use crate::ids::ChannelId;
use crate::rules::{Game, Move};
use crate::time::Timestamp;

/// When a server's post is due, in its time zone.
pub const MORNING: Time = time(8, 0, 0, 0);
/// For how long after its day a puzzle that has been opened can still be finished.
pub const EXTRA_TIME: Duration = Duration::from_hours(1);
/// A Monday, and the calendar's first row.
const FIRST_DATE: Date = date(2026, 12, 21);

/// A row for each day, in whole weeks. After the last it starts again.
static CALENDAR: LazyLock<Vec<(Puzzle, Move)>> = LazyLock::new(|| {
    include_str!("../../../assets/puzzles/daily.tsv").lines().filter_map(read).collect()
});

/// A row is the game, the first move and the puzzle, with tabs between.
fn read(row: &str) -> Option<(Puzzle, Move)> {
    let (game, row) = row.split_once('\t')?;
    let (game, (answer, row)) = (Game::from_id(game)?, row.split_once('\t')?);
    Some((puzzles::read(game, row)?, game.parse_move(answer).ok()?))
}

/// A date, as days since the calendar's first. The number is stored and used in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub fn date(self) -> Date {
        FIRST_DATE.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn start(self, zone: &Zone) -> Timestamp {
        zone.when(self.date(), Time::midnight())
    }

    pub fn morning(self, zone: &Zone) -> Timestamp {
        zone.when(self.date(), MORNING)
    }

    pub fn puzzle(self) -> &'static Puzzle {
        &self.row().0
    }

    /// The one first move that wins.
    pub fn answer(self) -> Move {
        self.row().1
    }

    fn row(self) -> &'static (Puzzle, Move) {
        &CALENDAR[self.0.rem_euclid(CALENDAR.len() as i32) as usize]
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date - FIRST_DATE).get_days())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// One person's work at one day's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyAttempt {
    pub day: Day,
    pub moves: Vec<Move>,
    /// One more than their wrong moves.
    pub tries: u32,
    /// Where the puzzle is open, so that `/move` there answers it.
    pub channel: Option<ChannelId>,
    /// The streak that solving this puzzle reached. `None` while it is unsolved.
    pub streak: Option<u32>,
}

impl DailyAttempt {
    pub fn new(day: Day) -> Self {
        Self { day, moves: Vec::new(), tries: 1, channel: None, streak: None }
    }
}

/// Who has solved one day's puzzle in a server.
#[derive(Clone, Debug, Default)]
pub struct DailyScore {
    pub solved_by: usize,
    /// The fewest tries first, and then the earliest.
    pub best: Vec<Solver>,
}

impl DailyScore {
    /// This many fit in a message, however long their names.
    pub const MOST_NAMED: usize = 15;
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub name: String,
    pub tries: u32,
    pub streak: u32,
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::club::puzzles::Grade::{Easy, Hard, Medium};
    use crate::club::puzzles::attempt::Attempt;
    use crate::computer::mining::{likeness, winning_moves};
    use crate::computer::proof::wins_within;

    fn days() -> impl Iterator<Item = Day> {
        (0..CALENDAR.len() as i32).map(Day)
    }

    #[test]
    fn two_years_repeat_no_puzzle_nor_its_mirror_image_nor_one_of_the_others() {
        assert_eq!(
            CALENDAR.len(),
            include_str!("../../../assets/puzzles/daily.tsv").lines().count()
        );
        assert!(CALENDAR.len() > 2 * 366);
        let others = Attempt::games().flat_map(puzzles::of);
        let mut seen: HashSet<_> = others.map(|puzzle| likeness(&puzzle.position)).collect();
        for day in days() {
            assert!(seen.insert(likeness(&day.puzzle().position)), "{}", day.date());
        }
    }

    #[test]
    fn every_week_goes_from_easy_to_hard_through_the_games_and_the_calendar_starts_again() {
        let after_the_last = Day(CALENDAR.len() as i32);
        for day in days().chain([Day(-1), after_the_last]) {
            let weekday = day.date().weekday().to_monday_zero_offset() as usize;
            let grade = [Easy, Easy, Medium, Medium, Medium, Hard, Hard][weekday];
            assert_eq!((day.puzzle().grade, Day::from(day.date())), (grade, day));
            assert_ne!(day.puzzle().game(), day.next().puzzle().game());
        }
        assert_eq!(after_the_last.puzzle(), Day(0).puzzle());
    }

    #[test]
    fn every_answer_is_the_one_move_that_forces_the_win_and_none_is_faster() {
        for day in days() {
            let Puzzle { position, turns, .. } = *day.puzzle();
            let view = position.view();
            assert!(!wins_within(&view, view.to_move().unwrap(), turns - 1), "{position}");
            assert_eq!(winning_moves(position, turns), [day.answer()], "{position}");
        }
    }
}
