//! A game as its onlookers may see it.

use super::Villager;
use super::story::{self, Swing, SwingKind};
use crate::computer::{Lead, Readings};
use crate::rules::{BySeat, History, Move, Seat, Side};
use crate::table::{Ending, Table};

/// From the usual start, nobody is said to lead before this many moves. The first move is itself an
/// advantage in Bai Fang, with nothing on the board to show for it.
const OPENING_MOVES: usize = 4;

/// A third swing within this many moves is no longer news.
const SEESAW_MOVES: usize = 4;

#[derive(Clone, Copy)]
pub struct Watched<'a> {
    pub history: &'a History,
    /// Only those that may be shown.
    pub readings: &'a Readings,
    pub ending: Option<Ending>,
    /// The villager in each seat that the computer plays.
    pub villagers: BySeat<Option<Villager>>,
}

/// The readings that anyone may see.
pub fn shown_readings(table: &Table, readings: Readings) -> Readings {
    match table.ending {
        Some(_) => readings,
        None if table.hides_readings() => Readings::default(),
        None => readings.public(table.history()),
    }
}

impl<'a> Watched<'a> {
    /// `readings` come from [`shown_readings`].
    pub fn of_table(table: &'a Table, readings: &'a Readings) -> Self {
        let villagers = BySeat::from_fn(|seat| Villager::of_level(table.seats[seat].level()?));
        Self { history: table.history(), readings, ending: table.ending, villagers }
    }

    pub fn winner(self) -> Option<Seat> {
        self.ending?.winner()
    }

    pub fn side(self, seat: Seat) -> Side {
        self.history.side_or_white(Some(seat))
    }

    pub fn is_playing(self, villager: Villager) -> bool {
        Seat::ALL.into_iter().any(|seat| self.villagers[seat] == Some(villager))
    }

    pub fn villager_seats(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.villagers[seat].is_some())
    }

    /// Whether the seat is a villager's who plays people, and so shares a board with their turn.
    pub fn replies_at_once(self, seat: Seat) -> bool {
        self.villagers[seat].is_some() && self.villagers[!seat].is_none()
    }

    /// The villager who plays this side.
    pub fn villager_of(self, side: Side) -> Option<Villager> {
        self.villagers[self.villager_seats().find(|&seat| self.side(seat) == side)?]
    }

    /// Whom Auntie Wang backs: people against a villager, or else as the first move takes her fancy.
    pub fn favourite(self) -> Seat {
        let first = self.history.played().first().and_then(|played| played.mv.target());
        let fancy = first.map_or(0, |at| usize::from(at.file() + at.rank()) % 2);
        Seat::ALL.into_iter().find(|&seat| self.replies_at_once(!seat)).unwrap_or(Seat::ALL[fancy])
    }

    /// The first seat's expected result after each move that was read, once it can be called.
    pub fn course(self) -> impl DoubleEndedIterator<Item = (usize, f32)> {
        let from = if self.history.view_at(0).is_usual_start() { OPENING_MOVES } else { 0 };
        let called = self.readings.iter().filter(move |&(after, _)| after >= from);
        called.map(|(after, reading)| (after, reading.advantage(Seat::First)))
    }

    /// Who led after this many moves, and how far.
    pub fn lead_after(self, moves: usize) -> Option<(Seat, Lead)> {
        self.course().rfind(|&(after, _)| after == moves).map(|(_, advantage)| Lead::of(advantage))
    }

    /// What the rope shows: the first seat's expected result, from -1 to 1. `None` if there is no
    /// reading to show.
    pub fn advantage(self) -> Option<f32> {
        // A record has no reading of the start, and must draw the same boards.
        self.readings.iter().find(|&(after, _)| after > 0)?;
        Some(match (self.ending.and_then(|ending| ending.verdict), self.winner()) {
            (_, Some(Seat::First)) => 1.0,
            (_, Some(Seat::Second)) => -1.0,
            (Some(_), None) => 0.0,
            (None, None) => self.course().next_back().map_or(0.0, |(_, advantage)| advantage),
        })
    }

    /// The index of the first move that the board tells of.
    pub fn board_start(self) -> usize {
        let turns = self.history.played().chunk_by(|one, next| one.seat == next.seat).rev();
        let last = self.history.played().last();
        let count = 1 + usize::from(last.is_some_and(|it| self.replies_at_once(it.seat)));
        self.history.len() - turns.take(count).map(<[_]>::len).sum::<usize>()
    }

    /// How many moves had been played on the board that ended the turn of the move at `index`.
    pub fn board_after(self, index: usize) -> usize {
        let end = self.turn_end(index);
        let next = self.history.played().get(end);
        if next.is_some_and(|it| self.replies_at_once(it.seat)) { self.turn_end(end) } else { end }
    }

    /// The index just after the turn of the move at `index`.
    pub fn turn_end(self, index: usize) -> usize {
        let mut turns = self.history.played()[index..].chunk_by(|one, next| one.seat == next.seat);
        index + turns.next().map_or(0, <[_]>::len)
    }

    /// The last position whose reading was public after `moves` moves, by its number of moves.
    /// Verdicts on the moves from that index on were still to come.
    pub fn last_public(self, moves: usize) -> usize {
        Readings::last_public(&self.history.prefix(moves)).unwrap_or(0)
    }

    /// The latest swing that became public after `since` moves, unless it has been undone already.
    pub fn new_swing(self, since: usize) -> Option<Swing> {
        let mut swings = story::swings(self);
        let swing = swings.pop().filter(|it| it.index >= self.last_public(since))?;
        // When both sides keep missing one move, the lead changes hands at every turn.
        if swings.iter().rev().nth(1).is_some_and(|it| it.index + SEESAW_MOVES > swing.index) {
            return None;
        }
        let (ahead, lead) = Lead::of(self.course().next_back()?.1);
        let is_of_a_lead = !matches!(swing.kind, SwingKind::Thrown | SwingKind::Reprieve);
        (!is_of_a_lead || (ahead == swing.towards && lead > Lead::Even)).then_some(swing)
    }

    /// Whether the side to move could play this.
    pub fn is_playable(self, mv: Move) -> bool {
        self.history.check(mv).is_ok()
    }
}
