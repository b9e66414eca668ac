//! The elder's remarks. They are only about moves already played, so they never give advice.

use super::names::{piece_name, side_name};
use crate::crowd::ElderLine;
use crate::rules::{
    Animal, AnyBoard, History, Move, Phase, Piece, Played, ShapeKind, Side, Terrain, View,
};
use crate::words::{Language, say};

/// How many ways he has of saying each thing.
const WORDINGS: usize = 3;
/// How many pieces behind a side must have been, for its lead to count as a comeback.
const COMEBACK_DEFICIT: i32 = 2;

/// What he may remark on, the most remarkable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    RatTakesElephant,
    Comeback,
    ManySquares,
    DoubleSquare,
    ManyShapes,
    FiveDiagonal,
    Line,
    LeapAndTake,
    Flight,
    TakenInTrap,
    Trade,
    FullBoard,
    LongTurn,
    StrongAnimalTaken,
    FourDiagonal,
    ThreeDiagonal,
    Leap,
    FirstCapture,
    Capture,
    FirstSquare,
    FirstSwim,
    LastFlip,
    FirstDrop,
}

impl Topic {
    /// Whether this is a "first of the game" topic, which is skipped after a set position.
    fn is_a_first(self) -> bool {
        matches!(self, Self::FirstCapture | Self::FirstSquare | Self::FirstSwim | Self::FirstDrop)
    }

    fn id(self) -> &'static str {
        match self {
            Self::RatTakesElephant => "rat-takes-elephant",
            Self::Comeback => "turned",
            Self::ManySquares => "many-squares",
            Self::DoubleSquare => "double-square",
            Self::ManyShapes => "many-shapes",
            Self::FiveDiagonal => "five-diagonal",
            Self::Line => "line",
            Self::LeapAndTake => "leap-and-take",
            Self::Flight => "flight",
            Self::TakenInTrap => "taken-in-trap",
            Self::Trade => "trade",
            Self::FullBoard => "full-board",
            Self::LongTurn => "long-turn",
            Self::StrongAnimalTaken => "great-loss",
            Self::FourDiagonal => "four-diagonal",
            Self::ThreeDiagonal => "three-diagonal",
            Self::Leap => "leap",
            Self::FirstCapture => "first-capture",
            Self::Capture => "capture",
            Self::FirstSquare => "first-square",
            Self::FirstSwim => "first-swim",
            Self::LastFlip => "last-flip",
            Self::FirstDrop => "first-drop",
        }
    }
}

/// Every line that applies to the moves from index `since` on, the best first.
///
/// He speaks of sides, so that his lines hold no name that someone may want forgotten.
pub fn lines(l: Language, history: &History, since: usize) -> Vec<ElderLine> {
    let mut seen: Vec<(Topic, usize)> = (since..history.len())
        .flat_map(|index| topics(history, index).map(move |topic| (topic, index)))
        .collect();
    seen.sort_by_key(|&(topic, index)| (topic, std::cmp::Reverse(index)));
    seen.dedup_by_key(|&mut (topic, _)| topic);

    let game = history.game();
    let line = |topic: Topic, index: usize, wording: usize| {
        let played = &history.played()[index];
        let key = format!("elder-{}-{}", topic.id(), wording % WORDINGS + 1);
        let text = say!(
            l,
            &key,
            name = side_name(l, game, played.side),
            animal = piece_name(l, game, Some(played.piece)),
            victim = piece_name(l, game, played.taken.map(|(_, piece)| piece)),
        );
        let is_local = !matches!(topic, Topic::Comeback | Topic::FullBoard);
        ElderLine { key, text, at: played.mv.target().filter(|_| is_local) }
    };
    // The wording that comes first varies, so that he does not open every game alike.
    let wordings = |(topic, index)| (0..WORDINGS).map(move |n| (topic, index, index + n));
    seen.into_iter().flat_map(wordings).map(|(topic, index, n)| line(topic, index, n)).collect()
}

fn topics(history: &History, index: usize) -> impl Iterator<Item = Topic> {
    let of_game = match history.view().board() {
        AnyBoard::BaiFang(_) => stone_topics(history, index),
        AnyBoard::River(_) => [
            capture_topics(history, index),
            rank_topics(history, index),
            river_topics(history, index),
        ]
        .concat(),
        // No animal outranks another, and rivers and traps do nothing.
        AnyBoard::Leapers(_) => capture_topics(history, index),
        AnyBoard::Dalian(_) => [
            capture_topics(history, index),
            rank_topics(history, index),
            card_topics(history, index),
        ]
        .concat(),
    };
    let comeback = (is_comeback(history, index), Topic::Comeback);
    let is_whole_game = history.view_at(0).is_usual_start();
    let topics = of_game.into_iter().chain([comeback]);
    topics.filter_map(move |(applies, topic)| {
        (applies && (is_whole_game || !topic.is_a_first())).then_some(topic)
    })
}

/// Whether the move at `index` is the first of the game to pass a test.
fn is_first(history: &History, index: usize, test: impl Fn(&Played) -> bool) -> bool {
    test(&history.played()[index]) && !history.played()[..index].iter().any(test)
}

fn stone_topics(history: &History, index: usize) -> Vec<(bool, Topic)> {
    let played = &history.played()[index];
    let count = |p: &Played, kind| p.shapes.iter().filter(|shape| shape.kind() == kind).count();
    let made = |kind| count(played, kind) > 0;
    let squares = count(played, ShapeKind::Square);
    let is_full = |view: &View| view.squares().all(|at| view.piece_at(at).is_some());
    let is_placing = |p: &&Played| p.seat == played.seat && matches!(p.mv, Move::Place(_));
    let placed_in_a_row = history.played()[..=index].iter().rev().take_while(is_placing).count();
    let is_take = matches!(history.view_at(index).phase(), Some((Phase::Take, _)));
    let took_before =
        (0..index).any(|n| matches!(history.view_at(n).phase(), Some((Phase::Take, _))));
    vec![
        (squares > 2, Topic::ManySquares),
        (squares == 2, Topic::DoubleSquare),
        (played.shapes.len() > squares.max(1), Topic::ManyShapes),
        (made(ShapeKind::FiveDiagonal), Topic::FiveDiagonal),
        (made(ShapeKind::Line), Topic::Line),
        (made(ShapeKind::FourDiagonal), Topic::FourDiagonal),
        (made(ShapeKind::ThreeDiagonal), Topic::ThreeDiagonal),
        (index + 1 == history.len() && is_full(history.view()), Topic::FullBoard),
        (placed_in_a_row == 4, Topic::LongTurn),
        (is_take && !took_before, Topic::FirstCapture),
        (is_first(history, index, |p| count(p, ShapeKind::Square) > 0), Topic::FirstSquare),
    ]
}

/// The animal that a move took, unless it was a trade.
fn victim(played: &Played) -> Option<Animal> {
    played.taken.and_then(|(_, piece)| piece.animal()).filter(|_| !played.traded)
}

fn capture_topics(history: &History, index: usize) -> Vec<(bool, Topic)> {
    let takes = victim(&history.played()[index]).is_some();
    vec![
        (takes && is_first(history, index, |p| p.taken.is_some()), Topic::FirstCapture),
        (takes, Topic::Capture),
    ]
}

fn rank_topics(history: &History, index: usize) -> Vec<(bool, Topic)> {
    let played = &history.played()[index];
    let (attacker, victim) = (played.piece.animal(), victim(played));
    let is_upset = (attacker, victim) == (Some(Animal::Rat), Some(Animal::Elephant));
    vec![
        (is_upset, Topic::RatTakesElephant),
        (matches!(victim, Some(Animal::Elephant | Animal::Lion)), Topic::StrongAnimalTaken),
    ]
}

fn river_topics(history: &History, index: usize) -> Vec<(bool, Topic)> {
    let played = &history.played()[index];
    let takes = victim(played).is_some();
    let lands_on =
        |p: &Played, terrain| p.mv.target().is_some_and(|to| history.view().terrain(to) == terrain);
    vec![
        (played.leapt && takes, Topic::LeapAndTake),
        (played.leapt && !takes, Topic::Leap),
        (takes && lands_on(played, Terrain::Trap(played.side)), Topic::TakenInTrap),
        (is_first(history, index, |p| lands_on(p, Terrain::River)), Topic::FirstSwim),
    ]
}

fn card_topics(history: &History, index: usize) -> Vec<(bool, Topic)> {
    let (played, after) = (&history.played()[index], history.view_at(index + 1));
    let is_all_up = after.squares().all(|at| after.piece_at(at) != Some(Piece::FaceDown));
    vec![
        (played.leapt, Topic::Flight),
        (played.traded, Topic::Trade),
        (matches!(played.mv, Move::Flip(_)) && is_all_up, Topic::LastFlip),
        (is_first(history, index, |p| matches!(p.mv, Move::Drop { .. })), Topic::FirstDrop),
    ]
}

/// Whether this capture gave the lead in pieces to a side that was well behind, and still has it.
fn is_comeback(history: &History, index: usize) -> bool {
    let played = &history.played()[index];
    if played.taken.is_none() {
        return false;
    }
    let pieces = |side: Side, moves: usize| match history.view().board() {
        AnyBoard::BaiFang(_) | AnyBoard::River(_) => history.view_at(moves).count(side) as i32,
        // Having more animals is no lead, since fewer make an easier formation.
        AnyBoard::Leapers(_) => 0,
        AnyBoard::Dalian(_) if !history.view_at(0).is_usual_start() => 0,
        // Both colours began with eight, face up or not, so what counts is the cards won.
        AnyBoard::Dalian(_) => {
            let won = |p: &&Played| p.side == side && p.taken.is_some();
            history.played()[..moves].iter().filter(won).count() as i32
        }
    };
    let lead = |moves: usize| pieces(played.side, moves) - pieces(!played.side, moves);
    let mut behind = (0..=index).rev().map(lead).take_while(|&lead| lead <= 0);
    lead(index + 1) > 0 && lead(history.len()) > 0 && behind.any(|lead| lead <= -COMEBACK_DEFICIT)
}
