//! What a move of an animal or a card did.

use super::{Topic, steps_back, that_hold};
use crate::computer::ScratchBoard;
use crate::rules::{Animal, AnyBoard, History, Move, Played, Side, Square, Terrain};

pub fn topics(history: &History, index: usize) -> Vec<Topic> {
    let of_family = match history.view().board() {
        AnyBoard::BaiFang(_) => Vec::new(),
        AnyBoard::River(_) => [ranks(history, index), rivers(history, index)].concat(),
        AnyBoard::Leapers(_) => formations(history, index),
        AnyBoard::Dalian(_) => [ranks(history, index), cards(history, index)].concat(),
    };
    [of_family, any_game(history, index)].concat()
}

/// The animal that a move took, unless it was a trade.
fn victim(played: &Played) -> Option<Animal> {
    played.taken.and_then(|(_, piece)| piece.animal()).filter(|_| !played.traded)
}

/// Whether the move took an animal from where it could be taken to where it cannot.
fn escapes(history: &History, index: usize) -> bool {
    let played = &history.played()[index];
    let (Move::Step { from, to }, None) = (played.mv, played.taken) else { return false };
    let attacks = |board: ScratchBoard, at: Square| {
        board.captures().iter().any(|step| step.mv.target() == Some(at))
    };
    let waiting = ScratchBoard::new(history.view_at(index)).step(Move::Pass);
    waiting.is_some_and(|step| attacks(step.after, from))
        && !attacks(ScratchBoard::new(history.view_at(index + 1)), to)
}

fn any_game(history: &History, index: usize) -> Vec<Topic> {
    let (played, earlier) = (&history.played()[index], &history.played()[..index]);
    let takes = victim(played).is_some();
    let is_first =
        history.view_at(0).is_usual_start() && earlier.iter().all(|it| it.taken.is_none());
    let avenges = |last: &Played| last.taken.is_some() && last.mv.target() == played.mv.target();
    let is_quiet = played.mv.origin().is_some() && played.taken.is_none();
    let forward = played.mv.origin().zip(played.mv.target()).map_or(0, |(from, to)| {
        from.offset_to(to).1 * if played.side == Side::White { 1 } else { -1 }
    });
    // A side has no end of its own in Dalian.
    let has_ends = is_quiet && !history.game().has_hidden_cards();
    that_hold([
        (takes && earlier.last().is_some_and(avenges), Topic::Revenge),
        (takes && is_first, Topic::FirstCapture),
        (takes, Topic::Capture),
        (escapes(history, index), Topic::Escape),
        (is_quiet && steps_back(history, index), Topic::Returns),
        (has_ends && forward < 0, Topic::Retreat),
        (has_ends && forward > 0, Topic::Advance),
        (is_quiet, Topic::AnimalMoved),
    ])
}

fn ranks(history: &History, index: usize) -> Vec<Topic> {
    use Animal::*;
    let played = &history.played()[index];
    let (animal, victim) = (played.piece.animal(), victim(played));
    let left = played.mv.origin().map(|from| history.view().terrain(from));
    let is_at_stake = matches!(animal, Some(Elephant | Lion | Tiger))
        || left == Some(Terrain::Trap(!played.side));
    // An animal that is chased escapes at every move, which is news only once.
    let has_escaped =
        |at: usize| history.played()[at].piece == played.piece && escapes(history, at);
    that_hold([
        ((animal, victim) == (Some(Rat), Some(Elephant)), Topic::RatTakesElephant),
        (
            is_at_stake && escapes(history, index) && !(0..index).any(has_escaped),
            Topic::GreatEscape,
        ),
        (matches!(victim, Some(Elephant | Lion)), Topic::StrongTaken),
    ])
}

fn rivers(history: &History, index: usize) -> Vec<Topic> {
    let played = &history.played()[index];
    let [from, to] =
        [played.mv.origin(), played.mv.target()].map(|at| Some(history.view().terrain(at?)));
    let [own, theirs] =
        [played.piece.animal(), victim(played)].map(|it| history.variant().rank(it?));
    let (takes, river) = (theirs.is_some(), Some(Terrain::River));
    let in_trap = to == Some(Terrain::Trap(played.side));
    that_hold([
        (played.leapt && takes, Topic::LeapAndTake),
        (takes && in_trap, Topic::TakenInTrap),
        (takes && own == theirs, Topic::EqualTaken),
        (takes && own > theirs && !in_trap, Topic::Outranks),
        (played.leapt && !takes, Topic::Leap),
        (from != river && to == river, Topic::Swim),
        (from == river && to != river, Topic::Lands),
    ])
}

fn formations(history: &History, index: usize) -> Vec<Topic> {
    let (played, now) = (&history.played()[index], history.view());
    let Move::Step { from, to } = played.mv else { return Vec::new() };
    let takes = played.taken.is_some();
    // With several sets of squares to choose from, no square is certain to be needed.
    let sets: Vec<_> =
        now.formation(played.side).into_iter().flat_map(|it| it.candidates()).take(2).collect();
    let is_in_place =
        matches!(&sets[..], [only] if only.contains(&to)) && now.piece_at(to) == Some(played.piece);
    let (right, up) = from.offset_to(to);
    that_hold([
        (takes, Topic::NoRanks),
        (takes && now.formation(!played.side).is_some(), Topic::NewFormation),
        (is_in_place, Topic::TakesPlace),
        (right.abs().max(up.abs()) > 1, Topic::LeapsAbout),
    ])
}

fn cards(history: &History, index: usize) -> Vec<Topic> {
    let played = &history.played()[index];
    let is_flip = matches!(played.mv, Move::Flip(_));
    let is_own = played.piece.side() == Some(played.side);
    that_hold([
        (played.leapt, Topic::Flight),
        (played.traded, Topic::Trade),
        (victim(played).is_some(), Topic::CardWon),
        (is_flip && !history.view_at(index + 1).has_face_down_card(), Topic::LastFlip),
        (is_flip && is_own, Topic::FlipsOwn),
        (is_flip && !is_own, Topic::FlipsOther),
        (matches!(played.mv, Move::Drop { .. }), Topic::Drop),
    ])
}
