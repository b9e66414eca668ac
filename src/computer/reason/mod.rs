//! Explains mistakes and hints, by finding what happens in one line of play and not in another.

mod captures;
mod claim;
mod ending;
mod flips;
mod invasion;
mod prospects;
mod shapes;
#[cfg(test)]
mod tests;

pub use self::claim::*;
use super::line::LINE_TURNS;
use super::scratch_board::{ScratchBoard, Step, turns};
use super::{Line, Score, TurningPoint};
use crate::rules::{AnyBoard, History, Move, Side};

/// How many of a side's turns ahead a claim may look. A threat has a shorter limit.
const LAST_TURN: usize = 5;
const LAST_TURN_OF_THREAT: usize = 3;
/// The opponent may answer a threat, so even a threat to win is worth no more than this.
const MAX_THREAT_WORTH: f32 = 3.0;

/// A line, with the effect of each move worked out.
struct Play {
    steps: Vec<Step>,
    /// The score for the side that moves first.
    score: Score,
}

impl Play {
    fn new(start: &ScratchBoard, line: &Line) -> Self {
        let mut steps = start.steps(&line.moves);
        // A line ends at a flip, so add the captures that are available whatever the card is.
        if let Some(flip) = steps.last().filter(|step| step.is_flip()) {
            steps.extend(captures::exchange(&flip.after));
        }
        Self { steps, score: line.score }
    }

    /// The first turns, and any exchange that is still going on after them.
    fn horizon(&self) -> &[Step] {
        let len: usize = turns(&self.steps).take(LINE_TURNS).map(<[Step]>::len).sum();
        let exchange = self.steps[len..].iter().take_while(|step| step.gains()).count();
        &self.steps[..len + exchange]
    }
}

/// Two lines to compare, to find what `side` gains in `line` but not in `other`.
#[derive(Clone, Copy)]
struct Contrast<'a> {
    history: &'a History,
    start: &'a ScratchBoard,
    role: Role,
    side: Side,
    line: &'a Play,
    other: &'a Play,
}

/// A claim found by comparing two lines.
struct Finding {
    claim: Claim,
    /// How many moves of the line prove it.
    len: usize,
    /// The claim's rough value, on a scale where a lion is 10.
    worth: f32,
}

impl Contrast<'_> {
    /// Which of the side's turns contains the move at `index`, counting from 1.
    fn turn_of(&self, index: usize) -> usize {
        turns(&self.line.steps[..=index]).filter(|turn| turn[0].side == self.side).count()
    }

    fn is_threat(&self) -> bool {
        matches!(self.role, Role::Prevents | Role::Threatens)
    }

    fn last_turn(&self) -> usize {
        if self.is_threat() { LAST_TURN_OF_THREAT } else { LAST_TURN }
    }

    /// Each reason with its weight. Earlier events weigh more.
    fn reasons(self) -> impl Iterator<Item = (f32, Reason)> {
        let of_family = match self.start.board() {
            AnyBoard::BaiFang(_) => [shapes::find(&self), prospects::find(&self)],
            AnyBoard::River(_) => [captures::find(&self), invasion::find(&self)],
            AnyBoard::Leapers(_) => [captures::find(&self), None],
            AnyBoard::Dalian(_) => [captures::find(&self), flips::find(&self)],
        };
        let findings = of_family.into_iter().chain([ending::find(&self)]).flatten();
        findings.map(move |Finding { claim, len, worth }| {
            let (Self { role, side, .. }, steps) = (self, &self.line.steps[..len]);
            let worth = if role == Role::Threatens { worth.min(MAX_THREAT_WORTH) } else { worth };
            let proof = steps.iter().map(|step| step.mv).collect();
            (worth / (2 + turns(steps).count()) as f32, Reason { role, side, claim, proof })
        })
    }
}

fn weightiest(reasons: impl Iterator<Item = (f32, Reason)>) -> Option<Reason> {
    reasons.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, reason)| reason)
}

/// `history` is the whole game. `None` if no nameable difference between the two lines is found.
pub fn explain_mistake(history: &History, point: &TurningPoint) -> Option<Reason> {
    let history = &history.prefix(point.index);
    let (start, side) = (&ScratchBoard::new(history.view()), history.view().to_move()?);
    let (played, better) = (&Play::new(start, &point.played), &Play::new(start, &point.better));
    let misses = Contrast { history, start, role: Role::Misses, side, line: better, other: played };
    let allows =
        Contrast { role: Role::Allows, side: !side, line: played, other: better, ..misses };
    weightiest(misses.reasons().chain(allows.reasons()))
}

/// Explains the first move of `best` by comparing it with passing. Each search gets `nodes` nodes.
pub(super) fn explain_hint(history: &History, best: &Line, nodes: u64) -> Option<Reason> {
    let (start, side) = (&ScratchBoard::new(history.view()), history.view().to_move()?);
    let (line, first) = (&Play::new(start, best), *best.moves.first()?);
    let nothing = &Play { steps: Vec::new(), score: Score::from_points(0) };
    let alone = Contrast { history, start, role: Role::Achieves, side, line, other: nothing };
    if let Some(moves) = best.score.forced_in() {
        let delays = Contrast { role: Role::Delays, side: !side, ..alone };
        let reasons = if moves > 0 { alone.reasons() } else { delays.reasons() };
        return weightiest(reasons.filter(|(_, reason)| matches!(reason.claim, Claim::Win(_))));
    }
    // A gain on this turn is a reason even if the player could also have made it later.
    let this_turn = turns(&line.steps).next()?.len();
    let is_now = |reason: &Reason| match &reason.claim {
        Claim::Capture(capture) => capture.turn == 1,
        _ => reason.proof.len() <= this_turn,
    };
    let mut reasons: Vec<_> = alone.reasons().filter(|(_, reason)| is_now(reason)).collect();
    let gains_now = line.steps[0].gains();
    let is_plain = gains_now && !reasons.is_empty();
    let after = |moves: &[Move]| Some(Play::new(start, &Line::after(history, moves, nodes)?));
    if let Some(idle) = &after(&[Move::Pass]) {
        reasons.extend(Contrast { other: idle, ..alone }.reasons().filter(|_| !is_plain));
        let prevents =
            Contrast { role: Role::Prevents, side: !side, line: idle, other: line, ..alone };
        // A flip prevents nothing for certain. Only preventing a loss outranks a gain now.
        reasons.extend(prevents.reasons().filter(|(_, reason)| {
            !line.steps[0].is_flip() && (!is_plain || matches!(reason.claim, Claim::Win(_)))
        }));
    }
    if this_turn == 1
        && !gains_now
        && !line.steps[0].is_flip()
        && let Some((line, other)) = after(&[first, Move::Pass]).zip(after(&[Move::Pass; 2]))
    {
        let threatens = Contrast { role: Role::Threatens, line: &line, other: &other, ..alone };
        reasons.extend(threatens.reasons());
    }
    weightiest(reasons.into_iter())
}
