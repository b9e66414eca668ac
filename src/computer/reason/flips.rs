//! Dalian: what a flip risks and may gain, counted over the cards that nobody has seen.

use super::{Claim, Contrast, Finding, FlipOdds, Play, Role, captures};
use crate::computer::scratch_board::ScratchBoard;
use crate::rules::dalian::Card;
use crate::rules::{Animal, AnyBoard, Move, Side, Square};

/// Discounts an attack by the player who flips, because the opponent moves next and may escape.
const ATTACK_SHARE: f32 = 0.5;

/// A card that the flip may reveal, and a capture between that card and a face-up neighbour.
struct Meeting {
    weight: u32,
    neighbour: Square,
    value: i32,
}

/// For the flip that starts `play`: the highest expected gain for `side` through any one
/// neighbouring card, and its odds.
fn odds(start: &ScratchBoard, play: &Play, side: Side) -> Option<(f32, FlipOdds)> {
    let (AnyBoard::Dalian(board), Move::Flip(at)) = (start.board(), play.steps.first()?.mv) else {
        return None;
    };
    let of_side = |side| Animal::ALL.map(|animal| Card { side, animal });
    let cards = Side::ALL.into_iter().flat_map(of_side);
    let (mut meetings, mut total) = (Vec::new(), 0);
    for card in cards.filter(|&card| board.hidden_weight(card) > 0) {
        let (weight, flipped) = (board.hidden_weight(card).into(), start.with_flipped(at, card)?);
        total += weight;
        let touches = |mv: Move| mv.origin() == Some(at) || mv.target() == Some(at);
        let mut captures = flipped.captures();
        if side == start.turn() {
            // An attack is no gain where the enemy can strike first.
            let is_safe = !captures.iter().any(|capture| touches(capture.mv));
            let attacks = flipped.step(Move::Pass).filter(|_| is_safe);
            captures = attacks.map(|idle| idle.after.captures()).unwrap_or_default();
        }
        for capture in captures.iter().filter(|capture| touches(capture.mv)) {
            let neighbour =
                capture.mv.origin().filter(|&from| from != at).or(capture.mv.target())?;
            let value = captures::value(start, capture.taken?.animal()?);
            meetings.push(Meeting { weight, neighbour, value });
        }
    }
    let share = if side == start.turn() { ATTACK_SHARE } else { 1.0 };
    let through = |square: Square| {
        let meetings = meetings.iter().filter(|meeting| meeting.neighbour == square);
        let weight: u32 = meetings.clone().map(|meeting| meeting.weight).sum();
        let gain: i32 = meetings.map(|meeting| meeting.weight as i32 * meeting.value).sum();
        let piece = start.piece_at(square)?;
        // Weights count half cards.
        let halves = if weight.is_multiple_of(2) { 2 } else { 1 };
        let odds = FlipOdds {
            neighbour: (square, piece.animal()?),
            is_taker: piece.side() == Some(side),
            chance: (weight / halves, total / halves),
        };
        Some((share * gain as f32 / total as f32, odds))
    };
    let all = meetings.iter().filter_map(|meeting| through(meeting.neighbour));
    all.max_by(|(one, _), (other, _)| one.total_cmp(other))
}

pub fn find(contrast: &Contrast) -> Option<Finding> {
    let &Contrast { start, role, side, line, other, .. } = contrast;
    let expected = |play, side| odds(start, play, side).map_or(0.0, |(gain, _)| gain);
    let (gain, flip) = odds(start, line, side)?;
    let worth = match role {
        Role::Allows => gain - expected(other, side),
        Role::Misses | Role::Achieves => gain - expected(other, side) - expected(line, !side),
        Role::Prevents | Role::Threatens | Role::Delays => return None,
    };
    // Require over a third of the gain to remain, or the two moves are too alike to compare.
    (worth > gain / 3.0).then_some(Finding { claim: Claim::FlipOdds(flip), len: 1, worth })
}
