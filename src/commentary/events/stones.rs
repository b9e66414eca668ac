//! What a move of Bai Fang did.

use super::{Event, Topic, steps_back, that_hold};
use crate::rules::baifang::{NoScore, Placing};
use crate::rules::{AnyBoard, History, Move, Phase, Played, Shape, ShapeKind, Square};

/// How many placements in one turn make a chain.
const CHAIN: usize = 4;

/// `event` has the facts of the move, and any topic.
pub fn events(history: &History, event: Event) -> Vec<Event> {
    let (index, side) = (event.index, event.side);
    let (played, before, after) =
        (&history.played()[index], history.view_at(index), history.view_at(index + 1));
    let (Some(at), AnyBoard::BaiFang(board)) = (played.mv.target(), before.board()) else {
        return Vec::new();
    };
    let (rules, no_score) = (board.rules(), history.no_score(index).map(|(why, _)| why));
    let count = |kind| played.shapes.iter().filter(|shape| shape.kind() == kind).count();
    let (shapes, squares) = (played.shapes.len(), count(ShapeKind::Square));
    let (is_placed, is_step) = (matches!(played.mv, Move::Place(_)), played.mv.origin().is_some());

    let is_placing = |it: &&Played| it.seat == played.seat && matches!(it.mv, Move::Place(_));
    let run = history.played()[..=index].iter().rev().take_while(is_placing).count();
    let goes_on = after.to_move() == Some(side) && matches!(after.phase(), Some((Phase::Place, _)));
    let is_theirs = |square| square == at || before.side_at(square) == Some(!side);
    let spoils =
        |shape: &Shape| shape.squares().any(|it| it == at) && shape.squares().all(is_theirs);
    let is_full = history.view().squares().all(|at| history.view().piece_at(at).is_some());
    let most = if event.count > event.theirs { side } else { !side };

    let about = |topic| Event { topic, ..event };
    let counting = |topic, count| Event { topic, count, ..event };
    let worth = |topic, kind| counting(topic, rules.worths.of(kind).into());
    let is_block = rules.rewards_placing() && rules.shapes().any(|shape| spoils(&shape));
    let has_lapsed = history.takes_lapsed(index) > 0 && history.outcome().is_none();
    that_hold([
        (no_score == Some(NoScore::StepBack), about(Topic::StepBack)),
        (no_score == Some(NoScore::AllProtected) || has_lapsed, about(Topic::TakesLapse)),
        (is_placed && shapes > 0 && rules.placing == Placing::Nothing, about(Topic::ShapeSaved)),
        (run > CHAIN && !goes_on, counting(Topic::LongChain, run)),
        (run == CHAIN, counting(Topic::Chain, run)),
        (squares > 2, counting(Topic::ManySquares, squares)),
        (squares == 2, about(Topic::DoubleSquare)),
        (shapes > squares.max(1), counting(Topic::ManyShapes, shapes)),
        (count(ShapeKind::FiveDiagonal) > 0, worth(Topic::FiveDiagonal, ShapeKind::FiveDiagonal)),
        (count(ShapeKind::Line) > 0, worth(Topic::Line, ShapeKind::Line)),
        (count(ShapeKind::FourDiagonal) > 0, about(Topic::FourDiagonal)),
        (count(ShapeKind::ThreeDiagonal) > 0, about(Topic::ThreeDiagonal)),
        (shapes == 1 && squares == 1, about(Topic::Square)),
        (
            is_placed && shapes > 0 && goes_on && rules.placing == Placing::Extra,
            about(Topic::ExtraStone),
        ),
        (is_placed && shapes == 0 && is_block, about(Topic::Block)),
        (is_full && index + 1 == history.len(), {
            let (count, theirs) = (event.count.max(event.theirs), event.count.min(event.theirs));
            Event { count, theirs, ..Event::new(Topic::FullBoard, most, index) }
        }),
        (matches!(before.phase(), Some((Phase::Lift, _))), about(Topic::Lift)),
        (shapes > 0 && steps_back(history, index) && stood(history, index), about(Topic::Mill)),
        (shapes > 0 && is_step, about(Topic::StepScores)),
        (matches!(before.phase(), Some((Phase::Take, _))), about(Topic::StoneTaken)),
        (is_placed && at == Square::new(2, 2), about(Topic::Centre)),
        (is_placed && at.file() % 4 == 0 && at.rank() % 4 == 0, about(Topic::Corner)),
        (is_placed, about(Topic::StonePlaced)),
        (is_step && shapes == 0, about(Topic::StoneStepped)),
    ])
}

/// Whether a shape that the move at `index` made was also there before its side's previous step.
fn stood(history: &History, index: usize) -> bool {
    let played = &history.played()[index];
    let is_own_step = |it: &Played| it.seat == played.seat && it.mv.origin().is_some();
    history.played()[..index].iter().rposition(is_own_step).is_some_and(|previous| {
        let was_own = |at| history.view_at(previous).side_at(at) == Some(played.side);
        played.shapes.iter().any(|shape| shape.squares().all(was_own))
    })
}
