//! Lines that end the game.

use super::{Claim, Contrast, Finding, Pace, Play, Role, Win};
use crate::computer::proof;
use crate::computer::scratch_board::{Step, turns};
use crate::rules::{Cause, FormationKind, Move, Side, Square};

/// The end of the game outweighs any gain.
const FORCED_WORTH: f32 = 1000.0;
const EXPECTED_WORTH: f32 = 20.0;
/// The longest Bai Fang win, in moves, that the exhaustive prover is run on.
const MAX_PROVED_MOVES: u32 = 8;

pub fn find(contrast: &Contrast) -> Option<Finding> {
    by_repetition(contrast).or_else(|| win(contrast))
}

fn by_repetition(&Contrast { history, role, line, .. }: &Contrast) -> Option<Finding> {
    let mv = line.steps.first().filter(|_| role == Role::Allows)?.mv;
    let claim = if history.loses_by_repetition(mv) {
        let (cause, pace) = (Cause::FourthTime, Pace::AtOnce);
        Claim::Win(Win { cause, pace, animal: None, open_trap: None, formation: None })
    } else {
        history.drawing_moves().find(|&drawing| drawing == mv).map(|_| Claim::Draw)?
    };
    Some(Finding { claim, len: 1, worth: FORCED_WORTH })
}

/// The number of moves in which the search found a forced win for `side`.
fn forced_moves(play: &Play, side: Side) -> Option<u32> {
    let moves = play.score.forced_in()?;
    ((moves > 0) == (play.steps.first()?.side == side)).then_some(moves.unsigned_abs())
}

fn ends_in_win(play: &Play, side: Side) -> Option<Cause> {
    let outcome = play.steps.last()?.after.outcome()?;
    (outcome.winner == Some(side)).then_some(outcome.cause)
}

fn win(contrast: &Contrast) -> Option<Finding> {
    let &Contrast { side, line, other, .. } = contrast;
    let (cause, steps) = (ends_in_win(line, side)?, &line.steps);
    let forced = forced_moves(line, side);
    // Skip a win that the other line has too. A forced win counts against a slower one that is not.
    let is_better = forced.is_some() && steps.len() < other.steps.len();
    if forced_moves(other, side).is_some()
        || !is_better && ends_in_win(other, side).is_some()
        || steps.iter().any(Step::is_flip)
    {
        return None;
    }
    let is_unopposed = steps[1..].iter().all(|step| step.side == side || step.mv == Move::Pass);
    let turns_taken = contrast.turn_of(steps.len() - 1);
    let pace = match forced {
        _ if is_unopposed => Pace::AtOnce,
        Some(moves) => match turns_to_win(contrast, moves) {
            most if usize::from(most) == turns_taken => Pace::Forced(most),
            _ => Pace::ForcedSometime,
        },
        None => Pace::Expected,
    };
    let is_far = turns_taken > contrast.last_turn();
    if is_far && (pace == Pace::Expected || contrast.is_threat()) {
        return None;
    }
    let last = steps.last()?;
    let win = Win {
        cause,
        pace,
        animal: last.animal.filter(|_| cause == Cause::Den),
        open_trap: open_trap(steps).filter(|_| cause == Cause::Den),
        formation: formation(last, side).filter(|_| cause == Cause::Formation),
    };
    let worth = if pace == Pace::Expected { EXPECTED_WORTH } else { FORCED_WORTH };
    Some(Finding { claim: Claim::Win(win), len: steps.len(), worth })
}

/// Converts a win in `moves` moves to an upper bound on the winner's turns. A Bai Fang turn can
/// hold several moves, so for short wins the prover looks for a lower count.
fn turns_to_win(contrast: &Contrast, moves: u32) -> u8 {
    let &Contrast { history, side, line, .. } = contrast;
    let first = &line.steps[0];
    let most = ((moves + u32::from(first.side == side)) / 2).max(1) as u8;
    let proved = || {
        turns(&line.steps).find(|turn| turn.len() > 1 && moves <= MAX_PROVED_MOVES)?;
        line.steps.iter().all(|step| step.mv != Move::Pass).then_some(())?;
        let next = history.clone().after(first.mv)?;
        let used = u8::from(first.side == side && first.after.turn() != side);
        (1..most.min(3)).find(|turns| proof::wins_within(next.view(), side, turns - used))
    };
    proved().unwrap_or(most)
}

/// The trap from which the last move enters the den, if the loser could not take there.
fn open_trap(steps: &[Step]) -> Option<Square> {
    let [.., before, reply, last] = steps else { return None };
    let trap = last.mv.origin().filter(|&trap| before.mv.target() == Some(trap))?;
    let is_guarded = before.after.moves().iter().any(|mv| mv.target() == Some(trap));
    (reply.mv != Move::Pass && !is_guarded).then_some(trap)
}

fn formation(last: &Step, side: Side) -> Option<FormationKind> {
    use FormationKind::*;
    let kinds = [Den, BothDens, Traps, TrapsAndDen, Line, River, BackRank, StartingSquares];
    kinds.get(last.after.animals(side).count().checked_sub(1)?).copied()
}
