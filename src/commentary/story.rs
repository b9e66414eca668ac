//! The course of a game, from its readings: who led, where that changed, and what mattered.

use std::cmp::Reverse;

use super::Watched;
use super::events::{self, Weight};
use crate::computer::{Lead, Mark};
use crate::rules::{Played, Seat};

/// A smaller rise in the expected result is not called a turn.
const LEAST_TURN: f32 = 0.1;
/// A gain counts as following from a move if it comes within this many turns, of either side.
const TURNS_TO_GAIN: usize = 8;
/// A shorter game has no story.
const LEAST_READINGS: usize = 5;

/// A change in who leads, or by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub kind: SwingKind,
    /// The seat that it favours.
    pub towards: Seat,
    /// It came with `history.played()[index]`.
    pub index: usize,
    /// The index of the move that is named for it. A lead may have begun before it became clear.
    pub cause: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwingKind {
    /// The other seat was winning, and gave that up with one mistake.
    Thrown,
    LeadChanges,
    /// The other seat was winning, and is no longer clearly ahead.
    Reprieve,
    /// The first clear lead of the game, or the same seat's again after the game was level.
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
    let (mut previous, mut was_level, mut ahead_since) = (None, true, None);
    for (after, advantage) in game.course() {
        let (ahead, lead) = Lead::of(advantage);
        // After a reading that was skipped, it is not known which move made a change.
        let before = previous.replace((after, ahead, lead)).filter(|it| it.0 + 1 == after);
        if before.is_none_or(|(_, seat, lead)| seat != ahead || lead == Lead::Even) {
            ahead_since = before.map(|(index, ..)| index);
        }
        let clear = Some(ahead).filter(|_| lead >= Lead::Clear);
        let slipped = winning.take_if(|&mut seat| clear != Some(seat));
        let is_thrown = |seat| {
            before.is_some_and(|(_, ahead, lead)| (ahead, lead) == (seat, Lead::Winning))
                && game.readings.get(after).is_some_and(|it| it.mark == Some(Mark::Mistake))
        };
        let swing =
            |kind, towards| before.map(|(index, ..)| Swing { kind, towards, index, cause: index });
        let new_lead = |kind, seat| Some(Swing { cause: ahead_since?, ..swing(kind, seat)? });
        swings.extend(match (slipped, clear) {
            (Some(seat), _) if is_thrown(seat) => swing(SwingKind::Thrown, !seat),
            (_, Some(seat)) if leader == Some(!seat) => new_lead(SwingKind::LeadChanges, seat),
            (Some(seat), _) => swing(SwingKind::Reprieve, !seat),
            (_, Some(seat)) if was_level => new_lead(SwingKind::TakesLead, seat),
            (_, Some(seat)) if lead == Lead::Winning && winning.is_none() => {
                swing(SwingKind::Decisive, seat)
            }
            _ => None,
        });
        leader = clear.or(leader);
        was_level = clear.is_none() && (was_level || lead == Lead::Even);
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
    /// This seat was the last to be clearly ahead, after this many moves, and did not win.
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

/// The seat's expected result after each move of `course`, and after the move that ended the game.
fn curve(
    game: Watched,
    course: impl Iterator<Item = (usize, f32)>,
    seat: Seat,
) -> Vec<(usize, f32)> {
    let for_seat = |first: f32| if seat == Seat::First { first } else { -first };
    let result =
        game.history.winner().map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 });
    let end = game.history.outcome().map(|_| (game.history.len(), result));
    course.map(|(after, advantage)| (after, for_seat(advantage))).chain(end).collect()
}

/// After how many moves the seat last had at least this lead.
pub fn last_lead(game: Watched, seat: Seat, least: Lead) -> Option<usize> {
    let leads = |&(_, advantage): &(usize, f32)| advantage >= least.least();
    curve(game, game.course(), seat).into_iter().rfind(leads).map(|(after, _)| after)
}

/// The move that raised the seat's chances most, along a part of its curve.
fn turn(game: Watched, towards: Seat, curve: &[(usize, f32)]) -> Option<Turn> {
    let rises = curve.array_windows().filter_map(|&[(index, before), (after, now)]| {
        (after == index + 1).then_some((index, now - before))
    });
    let (index, _) = rises
        .filter(|&(_, rise)| rise >= LEAST_TURN)
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
    let end = (0..TURNS_TO_GAIN).fold(index, |at, _| game.turn_end(at));
    let played = game.history.played();
    let gain = (index..end).find(|&at| played[at].seat == towards && gains(&played[at]));
    Some(Turn { towards, index, gain })
}

/// The move that gave the seat the lead that it never gave back, or else that most widened it.
fn decisive_turn(game: Watched, seat: Seat) -> Option<Turn> {
    let all = game.readings.iter().map(|(after, it)| (after, it.advantage(Seat::First)));
    let curve = curve(game, all, seat);
    let level = curve.iter().rposition(|&(_, it)| it < Lead::Slight.least());
    let leading = &curve[level.unwrap_or(0)..];
    let clear = leading.iter().position(|&(_, it)| it >= Lead::Clear.least());
    clear.and_then(|at| turn(game, seat, &leading[..=at])).or_else(|| turn(game, seat, leading))
}

impl Story {
    /// `None` for a game that was hardly played, or too little of which was read.
    pub fn of(game: Watched) -> Option<Self> {
        let (moves, read) = (game.history.len(), game.readings.iter().count());
        let (last, advantage) = curve(game, game.course(), Seat::First).pop()?;
        if read < LEAST_READINGS.max(moves * 3 / 4) || last < game.last_public(moves) {
            return None;
        }
        let (ahead, lead) = Lead::of(advantage);
        let has_won = game.winner() == Some(ahead);
        if lead >= if has_won { Lead::Slight } else { Lead::Clear } {
            let course = match last_lead(game, !ahead, Lead::Clear) {
                _ if !has_won => Course::Unfinished(ahead),
                Some(after) => Course::FromBehind(ahead, after),
                None => Course::NeverBehind(ahead),
            };
            return Some(Self { course, turn: decisive_turn(game, ahead) });
        }
        let leads = Seat::ALL.map(|seat| Some((last_lead(game, seat, Lead::Clear)?, seat)));
        let slipped = leads.into_iter().flatten().max();
        Some(match slipped.filter(|&(_, seat)| game.winner() != Some(seat)) {
            Some((after, seat)) => {
                let since = curve(game, game.course().filter(|it| it.0 >= after), !seat);
                Self { course: Course::LeadSlipped(seat, after), turn: turn(game, !seat, &since) }
            }
            None => Self { course: Course::Open, turn: None },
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
