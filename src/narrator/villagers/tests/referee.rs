//! Holds each topic's claim against the game itself, by other means than found the event.

use crate::commentary::{Event, Topic};
use crate::computer::{Mark, ScratchBoard};
use crate::narrator::villagers::samples::Sample;
use crate::record::{Termination, Verdict};
use crate::rules::baifang::{EndsAt, Lift, Placing};
use crate::rules::{
    Animal, Cause, Game, History, Move, Phase, Piece, RuleValue, Seat, Shape, ShapeKind, Side,
    Square, Terrain, Variant, View,
};

/// `history` is the game as far as the board on which the event came up.
pub fn holds(sample: &Sample, history: &History, event: &Event) -> bool {
    let claim = Claim { sample, history, event, seat: history.seats().unwrap()[event.side] };
    let verdicts = [claim.of_stones(), claim.of_animals(), claim.of_standing(), claim.of_ending()];
    matches!(verdicts.into_iter().flatten().collect::<Vec<_>>()[..], [true])
}

struct Claim<'a> {
    sample: &'a Sample,
    history: &'a History,
    event: &'a Event,
    seat: Seat,
}

fn stones(view: &View, side: Side) -> usize {
    view.squares().filter(|&at| view.side_at(at) == Some(side)).count()
}

/// Whether the animal on `at` could be taken, were it the enemy's move.
fn is_attacked(view: &View, at: Square) -> bool {
    let board = ScratchBoard::new(view);
    let is_enemys_move = view.to_move() != view.side_at(at);
    let board = if is_enemys_move { board } else { board.step(Move::Pass).unwrap().after };
    board.moves().iter().any(|mv| mv.target() == Some(at))
}

impl Claim<'_> {
    fn views(&self) -> (&View, &View) {
        (self.history.view_at(self.event.index), self.history.view_at(self.event.index + 1))
    }

    fn of_stones(&self) -> Option<bool> {
        let (Event { side, index, count, theirs, .. }, (before, after)) =
            (*self.event, self.views());
        let (mv, now) = (self.history.played()[index].mv, self.history.view());
        let has =
            |view: &View, shape: &Shape| shape.squares().all(|at| view.side_at(at) == Some(side));
        let Variant::BaiFang(rules) = self.history.variant() else { return None };
        let is_border = |shape: &&Shape| {
            let along =
                |line: fn(Square) -> u8| shape.squares().all(|at| line(at).is_multiple_of(4));
            along(Square::file) || along(Square::rank)
        };
        let shapes = || Shape::ALL.iter().filter(|it| rules.border || !is_border(it));
        let made: Vec<_> = shapes().filter(|it| has(after, it) && !has(before, it)).collect();
        let worth = |kind| count == usize::from(rules.worths.of(kind));
        let takes = after.phase().is_some_and(|it| it.0 == Phase::Take);
        let is_safe = |at| {
            let is_theirs =
                |shape: &&Shape| shape.squares().all(|it| after.side_at(it) == Some(!side));
            shapes().filter(is_theirs).any(|shape| shape.squares().any(|it| it == at))
        };
        let of_kind = |kind| made.iter().filter(|shape| shape.kind() == kind).count();
        let placed = |moves: usize| {
            let start = self.history.view_at(index + 1 - moves);
            stones(after, side) == stones(start, side) + moves
                && stones(after, !side) == stones(start, !side)
        };
        let (phase, at) = (before.phase().map(|it| it.0), mv.target().map(|at| at.to_string()));
        Some(match self.event.topic {
            Topic::LongChain => {
                count >= 5 && placed(count) && (count > index || !placed(count + 1))
            }
            Topic::Chain => placed(4),
            Topic::ManySquares => count >= 3 && of_kind(ShapeKind::Square) == count,
            Topic::DoubleSquare => of_kind(ShapeKind::Square) == 2,
            Topic::ManyShapes => count >= 2 && made.len() == count,
            Topic::FiveDiagonal => {
                of_kind(ShapeKind::FiveDiagonal) > 0 && worth(ShapeKind::FiveDiagonal)
            }
            Topic::Line => of_kind(ShapeKind::Line) > 0 && worth(ShapeKind::Line),
            Topic::FourDiagonal => of_kind(ShapeKind::FourDiagonal) > 0,
            Topic::ThreeDiagonal => of_kind(ShapeKind::ThreeDiagonal) > 0,
            Topic::Square => made.len() == 1 && of_kind(ShapeKind::Square) == 1,
            Topic::ExtraStone => placed(1) && !made.is_empty() && after.to_move() == Some(side),
            Topic::ShapeSaved => {
                placed(1)
                    && !made.is_empty()
                    && (rules.placing, rules.lift) == (Placing::Nothing, Lift::Earned)
            }
            Topic::StepBack => {
                let mut own = self.history.played()[..index].iter().filter(|it| it.side == side);
                let previous = own.rfind(|it| it.mv.origin().is_some())?.mv;
                let is_back = (previous.origin(), previous.target()) == (mv.target(), mv.origin());
                is_back && !made.is_empty() && !takes
            }
            Topic::TakesLapse => {
                let was_due = !made.is_empty() || before.phase().is_some_and(|it| it.1 > 1);
                let mut theirs = after.squares().filter(|&at| after.side_at(at) == Some(!side));
                was_due && !takes && theirs.all(is_safe)
            }
            Topic::Block => shapes().any(|shape| {
                let mut gaps = shape.squares().filter(|&at| before.side_at(at) != Some(!side));
                placed(1) && gaps.next() == mv.target() && gaps.next().is_none()
            }),
            Topic::FullBoard => {
                (stones(now, side), stones(now, !side)) == (count, theirs)
                    && count + theirs == 25
                    && count > theirs
            }
            Topic::Lift => phase == Some(Phase::Lift),
            Topic::Mill => made
                .iter()
                .any(|it| (0..index).any(|earlier| has(self.history.view_at(earlier), it))),
            Topic::StepScores => phase == Some(Phase::Step) && !made.is_empty() && takes,
            Topic::StoneTaken => {
                stones(after, !side) + 1 == stones(before, !side) && stones(now, !side) == theirs
            }
            Topic::Centre => placed(1) && at? == "c3",
            Topic::Corner => placed(1) && ["a1", "a5", "e1", "e5"].contains(&at?.as_str()),
            Topic::StonePlaced => placed(1),
            Topic::StoneStepped => phase == Some(Phase::Step) && !takes,
            _ => return None,
        })
    }

    fn of_animals(&self) -> Option<bool> {
        let (Event { side, index, animal, victim, theirs, .. }, (before, after)) =
            (*self.event, self.views());
        let (history, game, now) = (self.history, self.history.game(), self.history.view());
        let mv = history.played()[index].mv;
        let (to, piece) = (mv.target()?, |side, it: Option<_>| Some(Piece::Animal(side, it?)));
        let from = mv.origin().unwrap_or(to);
        let moved = before.piece_at(from) == piece(side, animal)
            && after.piece_at(to) == piece(side, animal);
        let takes = moved && victim.is_some() && before.piece_at(to) == piece(!side, victim);
        let (is_quiet, (right, up)) = (moved && before.piece_at(to).is_none(), from.offset_to(to));
        let (is_far, forward) =
            (right.abs().max(up.abs()) > 1, if side == Side::White { up } else { -up });
        let is_wet = |at| now.terrain(at) == Terrain::River;
        let has_rivers = ![Game::Leapers, Game::Dalian].contains(&game);
        let rank = |it: Option<Animal>| history.variant().rank(it?);
        let total = |view: &View| stones(view, side) + stones(view, !side);
        let flips = |side| {
            before.piece_at(to) == Some(Piece::FaceDown)
                && after.piece_at(to) == piece(side, animal)
        };
        Some(match self.event.topic {
            Topic::RatTakesElephant => {
                takes && game != Game::Leapers && (rank(animal), rank(victim)) == (Some(1), Some(8))
            }
            Topic::GreatEscape | Topic::Escape => {
                is_quiet && is_attacked(before, from) && !is_attacked(after, to)
            }
            Topic::LeapAndTake => takes && has_rivers && is_far,
            Topic::Flight => game == Game::Dalian && animal == Some(Animal::Leopard) && is_far,
            Topic::TakenInTrap => takes && has_rivers && now.terrain(to) == Terrain::Trap(side),
            Topic::StrongTaken => takes && rank(victim) >= Some(7),
            Topic::Trade => {
                animal == victim && after.hand(side).len() == before.hand(side).len() + 2
            }
            Topic::Revenge => takes && history.view_at(index - 1).side_at(to) == Some(side),
            Topic::FirstCapture => {
                takes
                    && (0..index)
                        .all(|it| total(history.view_at(it)) <= total(history.view_at(it + 1)))
            }
            Topic::EqualTaken => takes && has_rivers && animal == victim,
            Topic::Outranks => takes && has_rivers && rank(animal) > rank(victim),
            Topic::NoRanks => takes && game == Game::Leapers,
            Topic::NewFormation => {
                before.formation(!side) != after.formation(!side) && stones(now, !side) == theirs
            }
            Topic::CardWon => takes && after.hand(side).contains(&victim?),
            Topic::Capture => takes,
            Topic::Leap => is_quiet && has_rivers && is_far,
            Topic::Swim => has_rivers && animal == Some(Animal::Rat) && !is_wet(from) && is_wet(to),
            Topic::Lands => {
                has_rivers && animal == Some(Animal::Rat) && is_wet(from) && !is_wet(to)
            }
            Topic::TakesPlace => {
                moved && now.formation(side)?.candidates().all(|set| set.contains(&to))
            }
            Topic::LastFlip => before.has_face_down_card() && !after.has_face_down_card(),
            Topic::FlipsOwn => flips(side),
            Topic::FlipsOther => flips(!side),
            Topic::Drop => {
                after.piece_at(to) == piece(side, animal)
                    && after.hand(side).len() + 1 == before.hand(side).len()
            }
            Topic::Returns => {
                is_quiet && history.view_at(index - 2).piece_at(to) == piece(side, animal)
            }
            Topic::Retreat => is_quiet && game != Game::Dalian && forward < 0,
            Topic::Advance => is_quiet && game != Game::Dalian && forward > 0,
            Topic::LeapsAbout => moved && game == Game::Leapers && is_far,
            Topic::AnimalMoved => is_quiet,
            _ => return None,
        })
    }

    fn is_playing(&self) -> bool {
        self.sample.villagers[self.seat].is_some()
    }

    fn is_favourite(&self) -> bool {
        self.sample.finished().favourite() == self.seat
    }

    fn of_standing(&self) -> Option<bool> {
        let (Event { side, index, count, theirs, .. }, history) = (*self.event, self.history);
        let (now, played) = (history.view(), &history.played()[index]);
        // Only what was read before the opponent of the side to move began its last turn.
        let is_opponents = |&at: &usize| history.seat_at(at) != history.seat_to_move();
        let turn =
            (0..history.len()).rev().skip_while(|at| !is_opponents(at)).take_while(is_opponents);
        let public = turn.last();
        let reading = |after| self.sample.readings.get(after).filter(|_| Some(after) <= public);
        let read = |after| reading(after).map_or(f32::NAN, |it| it.advantage(self.seat));
        let (was, is, latest) = (read(index), read(index + 1), public.map_or(f32::NAN, read));
        let opening = if history.view_at(0).is_usual_start() { 4 } else { 0 };
        let last_lead = (opening..=index).rev().map(read).find(|it| it.abs() >= 0.35);
        let mut lead_since = (index + 1..).map(read).take_while(|&it| it >= 0.15);
        let went_ahead = was < 0.15 && lead_since.any(|it| it >= 0.35) && latest >= 0.15;
        let never_led =
            |sign: f32| !(opening..history.len()).any(|after| sign * read(after) >= 0.35);
        let mark = reading(index + 1).and_then(|it| it.mark).filter(|_| played.side == side);
        let gained =
            |side| played.side == side && (played.taken.is_some() || !played.shapes.is_empty());
        let face_down = now.squares().filter(|&at| now.piece_at(at) == Some(Piece::FaceDown));
        Some(match self.event.topic {
            Topic::GoalStones => {
                index == 0 && history.variant().has(RuleValue::EndsAt(EndsAt::Two))
            }
            Topic::GoalEveryStone => {
                index == 0 && history.variant().has(RuleValue::EndsAt(EndsAt::Zero))
            }
            Topic::GoalDen => {
                [Game::Jungle, Game::Xiangning, Game::Beasts].contains(&history.game())
            }
            Topic::GoalFormation => history.game() == Game::Leapers,
            Topic::GoalCards => history.game() == Game::Dalian,
            Topic::Thrown => was >= 0.75 && is < 0.35 && mark == Some(Mark::Mistake),
            Topic::LeadChanges => went_ahead && last_lead.is_some_and(|it| it < 0.0),
            Topic::Reprieve => {
                is > -0.35
                    && (0..=index)
                        .rev()
                        .map(read)
                        .take_while(|&it| it <= -0.35)
                        .any(|it| it <= -0.75)
            }
            Topic::TakesLead => went_ahead,
            Topic::Decisive => is >= 0.75 && was < 0.75,
            Topic::Fine => mark == Some(Mark::Fine),
            Topic::Mistake => mark == Some(Mark::Mistake),
            Topic::Tip => latest <= -0.35,
            Topic::FanBehind => latest <= -0.35 && self.is_favourite(),
            Topic::OwnBehind => latest <= -0.35 && self.is_playing(),
            Topic::OwnAhead => latest >= 0.35 && self.is_playing(),
            Topic::Winning => latest >= 0.75 && never_led(-1.0),
            Topic::Leading => latest >= 0.35 && never_led(-1.0),
            Topic::Level => latest.abs() < 0.15 && never_led(1.0) && never_led(-1.0),
            Topic::FanGains => gained(side) && self.is_favourite(),
            Topic::FanLoses => gained(!side) && self.is_favourite(),
            Topic::OwnGains => gained(side) && self.is_playing(),
            Topic::OwnLoses => gained(!side) && self.is_playing(),
            Topic::Fan => self.is_favourite(),
            Topic::CountMore => {
                (stones(now, side), stones(now, !side)) == (count, theirs) && count > theirs
            }
            Topic::CountLevel => stones(now, side) == count && stones(now, !side) == count,
            Topic::CountHand => now.hand(side).len() == count && count >= 2,
            Topic::CountFaceDown => face_down.count() == count && count >= 2,
            Topic::CountMoves => index + 1 == history.len(),
            Topic::Idle => true,
            _ => return None,
        })
    }

    fn of_ending(&self) -> Option<bool> {
        let (ending, now, side) = (self.sample.ending, self.history.view(), self.event.side);
        let (won, lost) = (ending.winner() == Some(self.seat), ending.winner() == Some(!self.seat));
        let (drew, cause) =
            (ending.verdict == Some(Verdict::Drawn), self.history.outcome().map(|it| it.cause));
        let is_in_den =
            |at| now.terrain(at) == Terrain::Den(!side) && now.animal_at(at) == self.event.animal;
        let holds = match self.event.topic {
            Topic::Smothered => {
                won && cause == Some(Cause::Smothered) && now.to_move() == Some(side)
            }
            Topic::Comeback => {
                won && self.sample.readings.iter().any(|(_, it)| it.advantage(self.seat) <= -0.75)
            }
            Topic::WonDen => won && now.squares().any(is_in_den),
            Topic::WonFormation => won && cause == Some(Cause::Formation),
            Topic::WonStones => won && stones(now, !side) < 3,
            Topic::WonPieces => won && stones(now, !side) == 0,
            Topic::WonResigned => won && ending.termination == Termination::Resignation,
            Topic::WonTime => won && ending.termination == Termination::Time,
            Topic::Won | Topic::TipWasWrong => won,
            Topic::Drawn => drew,
            Topic::CalledOff => ending.verdict.is_none(),
            Topic::FanWins => won && self.is_favourite(),
            Topic::FanLost => lost && self.is_favourite(),
            Topic::FanDraws => drew && self.is_favourite(),
            Topic::OwnWins => won && self.is_playing(),
            Topic::OwnLost => lost && self.is_playing(),
            Topic::OwnDraws => drew && self.is_playing(),
            _ => return None,
        };
        Some(holds && self.history.len() == self.sample.history.len())
    }
}
