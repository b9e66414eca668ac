//! Bai Fang's position text.

use std::fmt;

use super::{BaiFang, BaiFangRules, GRID, Lift, NEIGHBOURS, Phase};
use crate::rules::board::Action;
use crate::rules::position_text::{self, Layout, PieceLetter};
use crate::rules::{Game, Move, PositionError, Side};

/// The largest count that a text may give. No game reaches it.
const MAX_IN_HAND: u8 = 200;

impl BaiFang {
    pub(in crate::rules) fn parse(rules: BaiFangRules, text: &str) -> Result<Self, PositionError> {
        let fields: Vec<_> = text.split_whitespace().take(7).collect();
        let ([ranks, side, phase, count], steps) = match fields.split_first_chunk() {
            Some((&first, steps)) if steps.is_empty() || steps.len() == 2 && !rules.again => {
                (first, steps)
            }
            _ if rules.again => return Err(PositionError::Fields(Layout::Stones)),
            _ => return Err(PositionError::Fields(Layout::StonesAndSteps)),
        };
        let mut board = Self::start(rules);
        for (point, piece) in position_text::read_ranks(GRID, ranks)? {
            if !piece.face_up()?.letter.eq_ignore_ascii_case(&'s') {
                return Err(PositionError::Letter(piece.letter));
            }
            board.stones[piece.side()].toggle(point);
        }
        board.turn = position_text::read_side(side)?;
        board.phase = [Phase::Place, Phase::Lift, Phase::Step, Phase::Take]
            .into_iter()
            .find(|known| known.id() == phase)
            .ok_or_else(|| PositionError::Phase(phase.to_owned()))?;
        let lifts_one = board.phase == Phase::Lift && rules.lift != Lift::Earned;
        let most = if lifts_one || board.phase == Phase::Step { 1 } else { MAX_IN_HAND };
        board.in_hand = (count.parse().ok())
            .filter(|n| (1..=most).contains(n) && !count.starts_with(['+', '0']))
            .ok_or_else(|| PositionError::Count(count.to_owned()))?;
        for (side, &step) in Side::ALL.into_iter().zip(steps).filter(|(_, step)| **step != "-") {
            let back =
                reversed(step).ok_or_else(|| PositionError::PreviousStep(step.to_owned()))?;
            board.step_back[side] = Some(back);
        }
        match (board.phase, board.turn, board.empty().count()) {
            (Phase::Place, _, 0) => Err(PositionError::PlaceOnFullBoard),
            (Phase::Lift, Side::Black, 0) | (Phase::Lift, Side::White, 1) => Ok(board),
            _ if lifts_one => Err(PositionError::LiftOutOfTurn),
            (Phase::Take, ..) if board.takes_lapse() => Err(PositionError::NothingToTake),
            _ => Ok(board),
        }
    }
}

/// The reverse of a step that is written as `c3c4`.
fn reversed(step: &str) -> Option<Action> {
    let Ok(Move::Step { from, to }) = Game::BaiFang.parse_move(step) else { return None };
    let (from, to) = (GRID.index(from).ok()?, GRID.index(to).ok()?);
    NEIGHBOURS[usize::from(from)].contains(to).then_some(Action { source: to, to: from })
}

impl fmt::Display for BaiFang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        position_text::write_ranks(f, GRID, |point| {
            Some(PieceLetter { letter: self.owner(point)?.cased('s'), face_down: false })
        })?;
        write!(f, " {} {} {}", self.turn.letter(), self.phase.id(), self.in_hand)?;
        if self.rules.again {
            return Ok(());
        }
        Side::ALL.into_iter().try_for_each(|side| match self.step_back[side] {
            Some(back) => write!(f, " {}{}", GRID.square(back.to), GRID.square(back.source)),
            None => f.write_str(" -"),
        })
    }
}
