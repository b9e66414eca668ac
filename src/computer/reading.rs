//! A short search after each move, which tells onlookers how a game stands.

use super::Score;
use super::search::{Limits, Search};
use crate::rules::{History, Move, Seat};

/// About 5 ms in a release build.
const NODES: u64 = 25_000;
/// A move that a search this shallow would choose is too obvious to be called fine.
const OBVIOUS_DEPTH: u8 = 2;
/// How much expected result a mistake loses, and every alternative to a fine move.
const MARGIN: f32 = 0.3;

/// What the search made of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// For the first seat.
    pub score: Score,
    /// The move that the search would play. A record does not keep it.
    pub best: Option<Move>,
    /// About the move that led here. A record does not keep it.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The only good move, and not an obvious one.
    Fine,
    Mistake,
}

impl Reading {
    /// Reads the latest position. `previous` is the reading of the one before.
    /// `None` if the game is over.
    pub fn of(history: &History, previous: Option<Self>) -> Option<Self> {
        let found = Search::new(history, Limits::nodes(NODES)).run()?;
        let score = found.score.for_seat(history.seat_to_move());
        let mark = previous.and_then(|previous| mark(history, previous, score));
        Some(Self { score, best: Some(found.best), mark })
    }

    /// The seat's expected result, from -1 to 1.
    pub fn advantage(self, seat: Seat) -> f32 {
        self.score.for_seat(seat).expected_result()
    }
}

fn mark(history: &History, previous: Reading, score: Score) -> Option<Mark> {
    // What a flip turns up is luck, and nobody chooses a pass.
    let played =
        history.played().last().filter(|it| !matches!(it.mv, Move::Flip(_) | Move::Pass))?;
    let (before, best) = (history.prefix(history.len() - 1), previous.best?);
    let achieved = score.for_seat(played.seat).expected_result();
    let search = Search::new(&before, Limits::nodes(NODES));
    let best_of = |moves: &[Move]| {
        Some(Search { root_moves: Some(moves), ..search }.run()?.score.expected_result())
    };
    if played.mv != best {
        // Search the better move again, in case it loses too and the last search was too short.
        let is_mistake = previous.advantage(played.seat) - achieved >= MARGIN
            && best_of(&[best])? - achieved >= MARGIN;
        return is_mistake.then_some(Mark::Mistake);
    }
    let obvious = Search::new(&before, Limits { depth: OBVIOUS_DEPTH, ..search.limits }).run()?;
    let mut others = before.legal_moves();
    others.retain(|mv| *mv != best);
    let is_fine = obvious.best != best && achieved >= 0.0 && achieved - best_of(&others)? >= MARGIN;
    is_fine.then_some(Mark::Fine)
}

/// A game's readings, by the number of moves played. Any of them may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Readings(Vec<Option<Reading>>);

impl Readings {
    /// Reads the positions from `since` moves on. `known` is the reading of that one, if it has one.
    pub fn of(history: &History, since: usize, known: Option<Reading>) -> Self {
        let mut previous = known;
        let read = |after| {
            previous = Reading::of(&history.prefix(after), previous);
            Some((after, previous?))
        };
        (since + usize::from(known.is_some())..=history.len()).filter_map(read).collect()
    }

    pub fn get(&self, after: usize) -> Option<Reading> {
        self.0.get(after).copied().flatten()
    }

    /// Each reading with the number of moves played, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, Reading)> + Clone {
        self.0.iter().enumerate().filter_map(|(after, reading)| Some((after, (*reading)?)))
    }

    /// Those that cannot help the side to move.
    pub fn public(&self, history: &History) -> Self {
        let count = Self::last_public(history).map_or(0, |after| after + 1);
        Self(self.0.iter().copied().take(count).collect())
    }

    /// How many moves had been played when the opponent of the side to move began its last turn.
    pub fn last_public(history: &History) -> Option<usize> {
        let (played, mover) = (history.played(), history.seat_to_move());
        let last = played.iter().rposition(|it| it.seat != mover)?;
        Some(played[..last].iter().rposition(|it| it.seat == mover).map_or(0, |at| at + 1))
    }
}

impl FromIterator<(usize, Reading)> for Readings {
    fn from_iter<I: IntoIterator<Item = (usize, Reading)>>(readings: I) -> Self {
        let mut all = Vec::new();
        for (after, reading) in readings {
            all.resize(all.len().max(after + 1), None);
            all[after] = Some(reading);
        }
        Self(all)
    }
}
