//! Explains a move by the animals or cards that it wins.

use super::{Capture, Claim, Contrast, Finding, Role};
use crate::computer::scratch_board::{ScratchBoard, Step};
use crate::rules::{Animal, AnyBoard, Piece, Side};

/// The most captures in a row that are followed after a flip.
const MAX_EXCHANGE: usize = 4;

/// Rough values, which only decide who gains by an exchange.
pub fn value(board: &ScratchBoard, animal: Animal) -> i32 {
    let values = match board.board() {
        AnyBoard::BaiFang(_) | AnyBoard::River(_) => [10, 10, 8, 5, 4, 4, 3, 4],
        // The elephant's and the lion's long leaps reach few squares, so they are worth little.
        AnyBoard::Leapers(_) => [4, 4, 7, 7, 7, 7, 3, 3],
        AnyBoard::Dalian(_) => [20, 7, 5, 5, 4, 3, 3, 7],
    };
    values[animal as usize]
}

fn victim(step: &Step) -> Option<Animal> {
    step.taken.and_then(Piece::animal)
}

fn taken_by(steps: &[Step], side: Side) -> Vec<Animal> {
    steps.iter().filter(|step| step.side == side).filter_map(victim).collect()
}

/// The value that `side` captures in `steps`, minus the value that it loses.
pub fn balance(steps: &[Step], side: Side) -> i32 {
    let signed = |step: &Step| {
        Some(value(&step.after, victim(step)?) * if step.side == side { 1 } else { -1 })
    };
    steps.iter().filter_map(signed).sum()
}

/// How many more of one animal `side` takes than it loses.
fn surplus(steps: &[Step], side: Side, animal: Animal) -> i32 {
    let captures = steps.iter().filter(|step| victim(step) == Some(animal));
    captures.map(|step| if step.side == side { 1 } else { -1 }).sum()
}

/// The best sequence of captures from `board`, if either side may stop. Empty if none gains.
pub fn exchange(board: &ScratchBoard) -> Vec<Step> {
    best_captures(board, MAX_EXCHANGE)
}

fn best_captures(board: &ScratchBoard, depth: usize) -> Vec<Step> {
    let mut best = Vec::new();
    for first in if depth == 0 { Vec::new() } else { board.captures() } {
        let mut steps = best_captures(&first.after, depth - 1);
        steps.insert(0, first);
        if balance(&steps, board.turn()) > balance(&best, board.turn()) {
            best = steps;
        }
    }
    best
}

/// Finds the first exchange that leaves the side ahead for good, by an animal that it does not win
/// in the other line.
pub fn find(contrast: &Contrast) -> Option<Finding> {
    let (side, steps, other) = (contrast.side, contrast.line.horizon(), contrast.other.horizon());
    let gain = balance(steps, side) - balance(other, side);
    // Stop at the side's own flip: the revealed card may give the enemy a better move.
    let certain = steps.iter().take_while(|step| step.side != side || !step.is_flip()).count();
    let is_settled = |&len: &usize| steps.get(len).is_none_or(|next| next.taken.is_none());
    let stays_ahead = |len: usize| {
        (len..=steps.len()).filter(is_settled).all(|len| balance(&steps[..len], side) > 0)
    };
    // An animal does not count as won if the side soon loses one of the same kind.
    let is_final = |len: usize| {
        let is_kept = |&it: &Animal| surplus(&steps[..len], side, it) <= surplus(steps, side, it);
        taken_by(&steps[..len], side).iter().all(is_kept)
    };
    // A hint gets no credit for a capture that another animal makes much later.
    let is_related = |index: usize| {
        !matches!(contrast.role, Role::Achieves | Role::Threatens)
            || contrast.turn_of(index) <= 2
            || steps[index].animal == steps[0].animal
    };
    let is_prize = |len: usize, animal| {
        let kept = surplus(&steps[..len], side, animal).min(surplus(steps, side, animal));
        kept > surplus(other, side, animal).max(0)
    };
    (1..=certain)
        .filter(is_settled)
        .filter(|&len| gain > 0 && stays_ahead(len) && is_final(len))
        .find_map(|len| {
            let (won, lost) = (taken_by(&steps[..len], side), taken_by(&steps[..len], !side));
            let prizes = (0..len).rev().filter(|&index| steps[index].side == side);
            let (index, victim) = prizes
                .filter(|&index| {
                    contrast.turn_of(index) <= contrast.last_turn() && is_related(index)
                })
                .filter_map(|index| Some((index, victim(&steps[index])?)))
                .filter(|&(_, victim)| is_prize(len, victim))
                .max_by_key(|&(_, victim)| value(contrast.start, victim))?;
            let step = &steps[index];
            let capture = Capture {
                taker: step.animal?,
                from: step.mv.origin()?,
                victim,
                at: step.mv.target()?,
                is_trade: step.traded,
                turn: contrast.turn_of(index),
                won,
                lost,
                is_even_otherwise: Side::ALL
                    .iter()
                    .all(|&it| taken_by(other, it).contains(&victim)),
            };
            let worth = gain.min(balance(&steps[..len], side)) as f32;
            Some(Finding { claim: Claim::Capture(capture), len, worth })
        })
}
