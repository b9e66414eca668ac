//! The river games: explains a move by an animal that crosses to the enemy's side.

use super::{Claim, Contrast, Finding, Invasion, Role, captures};
use crate::computer::scratch_board::{ScratchBoard, Step};
use crate::rules::animal_board::{DEN, GRID};
use crate::rules::{Animal, Side, Square};

/// The far bank is this many ranks from the enemy's den.
const BANK_RANKS: u16 = 2;
/// How many steps nearer the den the animal must get than it does in the other line.
const MIN_LEAD: u8 = 2;
const WORTH: f32 = 2.0;

/// The files and ranks between `square` and the den that `side` attacks.
fn offset_to_den(square: Square, side: Side) -> (u16, u16) {
    let (files, ranks) = square.offset_to(GRID.square(DEN[!side].lowest()));
    (files.unsigned_abs(), ranks.unsigned_abs())
}

fn steps_to_den(square: Square, side: Side) -> u8 {
    let (files, ranks) = offset_to_den(square, side);
    (files + ranks) as u8
}

fn square_of(board: &ScratchBoard, side: Side, animal: Animal) -> Option<Square> {
    board.animals(side).find(|&(_, it)| it == animal).map(|(square, _)| square)
}

pub fn find(contrast: &Contrast) -> Option<Finding> {
    let &Contrast { side, start, role, .. } = contrast;
    let (steps, other) = (contrast.line.horizon(), contrast.other.horizon());
    if captures::balance(steps, side) < captures::balance(other, side) {
        return None;
    }
    let (end, leader) = (&steps.last()?.after, steps.iter().find(|step| step.side == side)?.animal);
    let invasion = |(index, step): (usize, &Step)| {
        let (animal, at, turn) = (step.animal?, step.mv.target()?, contrast.turn_of(index));
        let boards = other.iter().map(|step| &step.after).chain([start]);
        let squares = boards.filter_map(|board| square_of(board, side, animal));
        let otherwise = squares.map(|square| steps_to_den(square, side)).min()?;
        let steps_to_den = steps_to_den(at, side);
        let stays = offset_to_den(square_of(end, side, animal)?, side).1 <= BANK_RANKS;
        let is_the_point = step.side == side
            && offset_to_den(at, side).1 <= BANK_RANKS
            && stays
            && steps_to_den > 0
            && steps_to_den + MIN_LEAD <= otherwise
            && turn <= contrast.last_turn()
            // Credit the player's own move only with what the moved animal itself goes on to do.
            && (matches!(role, Role::Allows | Role::Prevents) || leader == Some(animal));
        let claim = Claim::Invasion(Invasion { animal, at, steps_to_den, turn });
        is_the_point.then_some(Finding { claim, len: index + 1, worth: WORTH })
    };
    steps.iter().enumerate().find_map(invasion)
}
