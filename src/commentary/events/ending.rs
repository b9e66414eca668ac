//! How a game ended, and how the villagers take it.

use super::{Event, Topic};
use crate::commentary::{Watched, story};
use crate::computer::Lead;
use crate::record::Termination;
use crate::rules::{Cause, Seat};
use crate::table::Ending;

/// How the game ended. It has at least one move.
pub fn cause(game: Watched, ending: Ending) -> Event {
    let (history, index) = (game.history, game.history.len() - 1);
    let Some(winner) = ending.winner() else {
        let topic = if ending.verdict.is_some() { Topic::Drawn } else { Topic::CalledOff };
        return Event::new(topic, game.side(Seat::First), index);
    };
    let topic = match (history.outcome().map(|it| it.cause), ending.termination) {
        (Some(Cause::Smothered), _) => Topic::Smothered,
        (Some(Cause::Den), _) => Topic::WonDen,
        (Some(_), _) if story::last_lead(game, !winner, Lead::Winning).is_some() => Topic::Comeback,
        (Some(Cause::Formation), _) => Topic::WonFormation,
        (Some(Cause::TooFewStones), _) => Topic::WonStones,
        (Some(Cause::NoPieces), _) => Topic::WonPieces,
        (None, Termination::Resignation) => Topic::WonResigned,
        (None, Termination::Time) => Topic::WonTime,
        _ => Topic::Won,
    };
    let animal = history.played()[index].piece.animal();
    Event { animal, ..Event::new(topic, game.side(winner), index) }
}

/// The last word of whoever cared most. `tipped` is the seat that Pedlar Liu last backed.
/// `None` for a game with no result.
pub fn last_word(game: Watched, ending: Ending, tipped: Option<Seat>) -> Option<Event> {
    ending.verdict?;
    let (winner, favourite) = (ending.winner(), game.favourite());
    let felt_by = |seat, [wins, lost, draws]: [Topic; 3]| {
        (winner.map_or(draws, |winner| if winner == seat { wins } else { lost }), seat)
    };
    // Of two villagers, the loser has more to say.
    let (topic, seat) = match game.villager_seats().min_by_key(|&seat| Some(seat) == winner) {
        Some(seat) => felt_by(seat, [Topic::OwnWins, Topic::OwnLost, Topic::OwnDraws]),
        None if winner == Some(favourite) && tipped == Some(!favourite) => {
            (Topic::TipWasWrong, favourite)
        }
        None => felt_by(favourite, [Topic::FanWins, Topic::FanLost, Topic::FanDraws]),
    };
    Some(Event::new(topic, game.side(seat), game.history.len() - 1))
}
