//! Explains Bai Fang's early placements by the shapes that they start.

use super::{Claim, Contrast, Finding, Play, Role};
use crate::computer::scratch_board::Step;
use crate::rules::baifang::GRID;
use crate::rules::{AnyBoard, Move, Shape, Side};

/// Almost every placement starts one shape, so one is not worth mentioning.
const MIN_SHAPES: usize = 2;
const WORTH: f32 = 0.5;

/// The shapes through the placed stone for which `side` needs one or two more points, all empty.
fn open_shapes(step: &Step, side: Side) -> Vec<Shape> {
    let (Move::Place(at), AnyBoard::BaiFang(board)) = (step.mv, step.after.board()) else {
        return Vec::new();
    };
    let is_open = |shape: &Shape| {
        let lacking = GRID.squares(shape.points() & !board.stones(side)).filter(|&it| it != at);
        shape.squares().any(|square| square == at)
            && (1..=2).contains(&lacking.clone().count())
            && lacking.clone().all(|square| step.after.piece_at(square).is_none())
    };
    board.rules().shapes().filter(|_| board.rules().rewards_placing()).filter(is_open).collect()
}

fn first_move(play: &Play, side: Side) -> Option<(usize, &Step)> {
    play.steps.iter().enumerate().find(|(_, step)| step.side == side)
}

/// Finds a first placement that starts more shapes than the other line's does, and also has a
/// higher total of shapes started and enemy shapes blocked.
pub fn find(&Contrast { role, side, line, other, .. }: &Contrast) -> Option<Finding> {
    let (index, step) = first_move(line, side).filter(|_| role != Role::Prevents)?;
    let counts = |step| [side, !side].map(|side| open_shapes(step, side).len());
    let [begun, spoilt] = counts(step);
    let [others_begun, others_spoilt] = first_move(other, side).map_or([0; 2], |it| counts(it.1));
    let does_more = begun > others_begun && begun + spoilt > others_begun + others_spoilt;
    let claim = Claim::Prospects { at: step.mv.target()?, shapes: open_shapes(step, side) };
    (does_more && begun >= MIN_SHAPES && role != Role::Threatens).then_some(Finding {
        claim,
        len: index + 1,
        worth: WORTH,
    })
}
