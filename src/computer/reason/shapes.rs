//! Explains a Bai Fang move by the shapes that it leads to.

use super::{Claim, Contrast, Finding, Shapes};
use crate::computer::scratch_board::{ScratchBoard, Step, turns};
use crate::rules::baifang::{GRID, Lift};
use crate::rules::{AnyBoard, Move, Side, Square};

const STONE_WORTH: f32 = 4.0;

/// The stones that a move earns, not counting extra stones that the board has no room for.
fn earned(step: &Step) -> i32 {
    let AnyBoard::BaiFang(board) = step.after.board() else { return 0 };
    let worth = i32::from(board.rules().worth(step.shapes.iter().copied()));
    match (step.mv, board.rules().lift) {
        (Move::Place(_), Lift::Own | Lift::Enemy) => worth.min(board.empty().count() as i32),
        _ => worth,
    }
}

fn balance(steps: &[Step], side: Side) -> i32 {
    steps.iter().map(|step| if step.side == side { earned(step) } else { -earned(step) }).sum()
}

/// The empty points on which a placement by `side` would score.
fn scoring_points(board: &ScratchBoard, side: Side) -> Vec<Square> {
    let AnyBoard::BaiFang(board) = board.board() else { return Vec::new() };
    let scores = |&point: &u8| !board.rules().shapes().made(board.stones(side), point).is_empty();
    board.empty().iter().filter(scores).map(|point| GRID.square(point)).collect()
}

/// The scoring points that the defender had to choose between, just before move `index`.
fn fork(contrast: &Contrast, index: usize) -> Vec<Square> {
    let [.., threat, defence] = &contrast.line.steps[..index] else { return Vec::new() };
    let points = scoring_points(&threat.after, contrast.side);
    let is_fork =
        threat.side == contrast.side && points.len() > 1 && matches!(defence.mv, Move::Place(_));
    if is_fork { points } else { Vec::new() }
}

/// Finds the side's best turn that scores more than in the other line, if the side gains overall.
pub fn find(contrast: &Contrast) -> Option<Finding> {
    let (side, steps, other) = (contrast.side, contrast.line.horizon(), contrast.other.horizon());
    let gain = balance(steps, side) - balance(other, side);
    let mut len = 0;
    let findings = turns(steps).filter_map(|moves| {
        let index = len;
        len += moves.len();
        let turn = contrast.turn_of(index);
        // Ignore shapes that the other line makes at most one turn later.
        let theirs = turns(other).filter(|moves| moves[0].side == side).take(turn + 1);
        let made_anyway: Vec<_> = theirs.flatten().flat_map(|step| &step.shapes).collect();
        let is_new = |step: &&Step| step.shapes.iter().any(|shape| !made_anyway.contains(&shape));
        let worth = moves.iter().filter(is_new).map(earned).sum::<i32>().min(gain);
        if moves[0].side != side || worth <= 0 || turn > contrast.last_turn() {
            return None;
        }
        let scoring = moves.iter().filter(|step| !step.shapes.is_empty());
        let made = scoring.filter_map(|step| Some((step.mv.target()?, step.shapes.clone())));
        let scored = moves.iter().skip_while(|step| step.shapes.is_empty());
        let is_stepping = scored.clone().next()?.mv.origin().is_some();
        let takes = if is_stepping { scored.count() - 1 } else { 0 };
        let shapes = Shapes { made: made.collect(), takes, turn, fork: fork(contrast, index) };
        let finding =
            Finding { claim: Claim::Shapes(shapes), len, worth: STONE_WORTH * worth as f32 };
        Some((worth as f32 / turn as f32, finding))
    });
    findings.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, found)| found)
}
