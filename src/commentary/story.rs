//! The course of a game, from its readings: who led, where that changed, and what mattered.

use std::cmp::Reverse;

use super::Watched;
use super::events::{self, Weight};
use crate::computer::{Lead, Mark};
use crate::rules::{Played, Seat};

/// A smaller rise in the expected result is not called a turn.
const LEAST_TURN: f32 = 0.1;
/// A gain counts as following from a move if it comes within this many turns, of either side.
const TURNS_TO_GAIN: usize = 6;

/// A change in who leads, or by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub kind: SwingKind,
    /// The seat that it favours.
    pub towards: Seat,
    /// It came with `history.played()[index]`.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwingKind {
    /// The other seat was winning, and gave that up with one mistake.
    Thrown,
    LeadChanges,
    /// The other seat was winning, and is no longer clearly ahead.
    Reprieve,
    /// The first clear lead of the game.
    TakesLead,
    /// The leader is now winning.
    Decisive,
}

impl SwingKind {
    pub fn is_a_surprise(self) -> bool {
        matches!(self, Self::Thrown | Self::LeadChanges | Self::Reprieve)
    }
}

/// Whether a move took a piece or made a shape.
pub fn gains(played: &Played) -> bool {
    played.taken.is_some() || !played.shapes.is_empty()
}

/// Every swing, in order. A lead has to be clear to count, so small wobbles make none.
pub fn swings(game: Watched) -> Vec<Swing> {
    let (mut leader, mut winning, mut swings) = (None, None, Vec::new());
    for (after, reading) in game.readings.iter() {
        let (ahead, lead) = Lead::of(reading.advantage(Seat::First));
        let clear = Some(ahead).filter(|_| lead >= Lead::Clear);
        let slipped = winning.take_if(|&mut seat| clear != Some(seat));
        let is_thrown = |seat| {
            let before = game.readings.get(after - 1).map(|it| Lead::of(it.advantage(Seat::First)));
            before == Some((seat, Lead::Winning)) && reading.mark == Some(Mark::Mistake)
        };
        let swing = match (slipped, clear) {
            (Some(seat), _) if is_thrown(seat) => Some((SwingKind::Thrown, !seat)),
            (_, Some(seat)) if leader == Some(!seat) => Some((SwingKind::LeadChanges, seat)),
            (Some(seat), _) => Some((SwingKind::Reprieve, !seat)),
            (_, Some(seat)) if leader.is_none() => Some((SwingKind::TakesLead, seat)),
            (_, Some(seat)) if lead == Lead::Winning && winning.is_none() => {
                Some((SwingKind::Decisive, seat))
            }
            _ => None,
        };
        // After a reading that was skipped, it is not known which move did it.
        let index = after.checked_sub(1).filter(|&index| game.readings.get(index).is_some());
        swings.extend(swing.zip(index).map(|((kind, towards), index)| Swing {
            kind,
            towards,
            index,
        }));
        leader = clear.or(leader);
        winning = winning.or(clear.filter(|_| lead == Lead::Winning));
    }
    swings
}

/// How a finished game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    pub course: Course,
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The winner's opponent was never clearly ahead.
    NeverBehind(Seat),
    /// The winner's opponent was clearly ahead, for the last time after this many moves.
    FromBehind(Seat, usize),
    /// A draw, in which this seat was the last to be clearly ahead, after this many moves.
    LeadSlipped(Seat, usize),
    /// This seat was clearly ahead when the game stopped, and did not win.
    Unfinished(Seat),
    /// Nobody was clearly ahead when the game stopped.
    Open,
}

/// The move that did most for the side that it favoured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub towards: Seat,
    pub index: usize,
    /// The index of the first capture or shape that the side made from then on, if that was soon.
    pub gain: Option<usize>,
}

/// The seat's expected result after each move that was read, and after the move that ended the game.
fn curve(game: Watched, seat: Seat) -> Vec<(usize, f32)> {
    let result =
        game.history.winner().map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 });
    let end = game.history.outcome().map(|_| (game.history.len(), result));
    game.readings.iter().map(|(after, it)| (after, it.advantage(seat))).chain(end).collect()
}

/// After how many moves the seat last had at least this lead.
pub fn last_lead(game: Watched, seat: Seat, least: Lead) -> Option<usize> {
    let leads = |&(_, advantage): &(usize, f32)| advantage >= least.least();
    curve(game, seat).into_iter().rfind(leads).map(|(after, _)| after)
}

/// The move that raised the seat's chances most, of those from `since` on.
fn turn(game: Watched, towards: Seat, since: usize) -> Option<Turn> {
    let rises = curve(game, towards);
    let rises = rises.array_windows().filter_map(|&[(index, before), (after, now)]| {
        (index >= since && after == index + 1).then_some((index, now - before))
    });
    let (index, _) = rises
        .filter(|&(_, rise)| rise >= LEAST_TURN)
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
    let end = (0..TURNS_TO_GAIN).fold(index, |at, _| game.turn_end(at));
    let played = game.history.played();
    let gain = (index..end).find(|&at| played[at].seat == towards && gains(&played[at]));
    Some(Turn { towards, index, gain })
}

impl Story {
    /// `None` for a game that was not read, or was hardly played.
    pub fn of(game: Watched) -> Option<Self> {
        game.readings.iter().nth(4)?;
        let (last, advantage) = curve(game, Seat::First).pop()?;
        let (ahead, lead) = Lead::of(advantage);
        if lead >= Lead::Clear {
            let trailed = last_lead(game, !ahead, Lead::Clear);
            let course = match trailed {
                _ if game.winner() != Some(ahead) => Course::Unfinished(ahead),
                Some(after) => Course::FromBehind(ahead, after),
                None => Course::NeverBehind(ahead),
            };
            // The lead that decided the game is the one that was never given back.
            let level = curve(game, ahead).into_iter().rfind(|&(_, it)| it < Lead::Slight.least());
            return Some(Self { course, turn: turn(game, ahead, level.map_or(0, |(at, _)| at)) });
        }
        let leads = Seat::ALL.map(|seat| Some((last_lead(game, seat, Lead::Clear)?, seat)));
        let slipped = leads.into_iter().flatten().max().filter(|&(after, _)| after < last);
        Some(Self {
            course: match slipped.filter(|_| game.winner().is_none()) {
                Some((after, seat)) => Course::LeadSlipped(seat, after),
                None => Course::Open,
            },
            turn: slipped.and_then(|(after, seat)| turn(game, !seat, after)),
        })
    }
}

/// A move that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub index: usize,
    /// How many moves had been played on the board that showed what came of it.
    pub shown_after: usize,
    /// The game turned here.
    pub is_turn: bool,
}

/// Up to `most` moments of a finished game before its last board, in order.
pub fn highlights(game: Watched, most: usize) -> Vec<Moment> {
    let len = game.history.len();
    let seen = |index| Moment { index, shown_after: game.board_after(index), is_turn: false };
    // A swing shows once the opponent has replied.
    let read = |index| Moment { index, ..seen(game.turn_end(index).min(len - 1)) };
    let turn = Story::of(game).and_then(|story| story.turn);
    let turn = turn.map(|turn| Moment { is_turn: true, ..read(turn.index) });
    let mut events: Vec<_> =
        (0..len).flat_map(|index| events::of_move(game.history, index)).collect();
    events.sort_by_key(|event| (event.topic, Reverse(event.count)));
    let (big, others): (Vec<_>, Vec<_>) =
        events.into_iter().partition(|it| it.topic.weight() == Weight::Big);
    let surprises = swings(game).into_iter().rev().filter(|swing| swing.kind.is_a_surprise());
    let others = others.into_iter().filter(|it| gains(&game.history.played()[it.index]));
    let (escapes, big): (Vec<_>, Vec<_>) =
        big.into_iter().partition(|it| it.topic == events::Topic::GreatEscape);
    let ranked = (turn.into_iter().chain(big.iter().map(|it| seen(it.index))))
        .chain(surprises.map(|swing| read(swing.index)))
        .chain(others.chain(escapes).map(|it| seen(it.index)));
    let mut moments: Vec<Moment> = Vec::new();
    for moment in ranked.filter(|moment| moment.shown_after < len) {
        let is_apart =
            |it: &Moment| it.shown_after <= moment.index || moment.shown_after <= it.index;
        if moments.len() < most && moments.iter().all(is_apart) {
            moments.push(moment);
        }
    }
    moments.sort_by_key(|moment| moment.index);
    moments
}
