//! The old villager, who remarks on what has happened and never on what might.

use super::names::{animal_name, side_name};
use crate::rules::{
    Animal, BySeat, Family, History, Move, Phase, Piece, Played, ShapeKind, Side, Square, Terrain,
    View,
};
use crate::words::{Language, say};

/// How many ways he has of saying each thing.
const WORDINGS: usize = 3;
/// The widest name that fits a bubble with its sentence, in Latin letters.
const NAME_WIDTH: usize = 8;
/// How many pieces behind a side must have been, for its lead to be a turn of the game.
const COMEBACK: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ElderLine {
    /// The same for the same wording, whatever animal or name it holds.
    pub key: String,
    /// Plain, and short enough for a bubble.
    pub text: String,
    pub at: Option<Square>,
}

/// What he may remark on, the most remarkable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Happening {
    RatTakesElephant,
    Turned,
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
    GreatLoss,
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

impl Happening {
    fn id(self) -> &'static str {
        match self {
            Self::RatTakesElephant => "rat-takes-elephant",
            Self::Turned => "turned",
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
            Self::GreatLoss => "great-loss",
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

/// Every true line about the moves from index `since` on, the best first.
pub fn lines(
    l: Language,
    history: &History,
    since: usize,
    names: &BySeat<String>,
) -> Vec<ElderLine> {
    let mut seen: Vec<(Happening, usize)> = (since..history.len())
        .flat_map(|index| happenings(history, index).map(move |happening| (happening, index)))
        .collect();
    seen.sort_by_key(|&(happening, index)| (happening, std::cmp::Reverse(index)));
    seen.dedup_by_key(|&mut (happening, _)| happening);

    let game = history.game();
    let called = |piece: Piece| piece.animal().map(|animal| animal_name(l, game, animal));
    let line = |happening: Happening, index: usize, wording: usize| {
        let played = &history.played()[index];
        let key = format!("elder-{}-{}", happening.id(), wording % WORDINGS + 1);
        let name = Some(names[played.seat].clone()).filter(|name| fits_a_bubble(name));
        let text = say!(
            l,
            &key,
            name = name.unwrap_or_else(|| side_name(l, game, played.side)),
            animal = called(played.piece).unwrap_or_default(),
            victim = played.taken.and_then(|(_, piece)| called(piece)).unwrap_or_default(),
        );
        let is_local = !matches!(happening, Happening::Turned | Happening::FullBoard);
        ElderLine { key, text, at: played.mv.target().filter(|_| is_local) }
    };
    // The wording that comes first varies, so that he does not open every game alike.
    let wordings = |(happening, index)| (0..WORDINGS).map(move |n| (happening, index, index + n));
    seen.into_iter().flat_map(wordings).map(|(what, index, n)| line(what, index, n)).collect()
}

/// A name with any sign in it may have been escaped for Markdown, which a picture would show.
fn fits_a_bubble(name: &str) -> bool {
    let width: usize = name.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
    (1..=NAME_WIDTH).contains(&width) && name.chars().all(|c| c.is_alphanumeric() || c == ' ')
}

fn happenings(history: &History, index: usize) -> impl Iterator<Item = Happening> {
    let of_game = match history.view().family() {
        Family::BaiFang(_) => with_stones(history, index),
        Family::River(_) => {
            [with_animals(history, index), with_ranks(history, index), with_rivers(history, index)]
                .concat()
        }
        // No animal outranks another, and rivers and traps do nothing.
        Family::Leapers(_) => with_animals(history, index),
        Family::Dalian(_) => {
            [with_animals(history, index), with_ranks(history, index), with_cards(history, index)]
                .concat()
        }
    };
    let turned = (has_turned(history, index), Happening::Turned);
    of_game.into_iter().chain([turned]).filter_map(|(is_so, happening)| is_so.then_some(happening))
}

/// Whether the move at `index` is the first of the game to pass a test.
fn is_first(history: &History, index: usize, test: impl Fn(&Played) -> bool) -> bool {
    test(&history.played()[index]) && !history.played()[..index].iter().any(test)
}

fn with_stones(history: &History, index: usize) -> Vec<(bool, Happening)> {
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
        (squares > 2, Happening::ManySquares),
        (squares == 2, Happening::DoubleSquare),
        (played.shapes.len() > squares.max(1), Happening::ManyShapes),
        (made(ShapeKind::FiveDiagonal), Happening::FiveDiagonal),
        (made(ShapeKind::Line), Happening::Line),
        (made(ShapeKind::FourDiagonal), Happening::FourDiagonal),
        (made(ShapeKind::ThreeDiagonal), Happening::ThreeDiagonal),
        (index + 1 == history.len() && is_full(history.view()), Happening::FullBoard),
        (placed_in_a_row == 4, Happening::LongTurn),
        (is_take && !took_before, Happening::FirstCapture),
        (is_first(history, index, |p| count(p, ShapeKind::Square) > 0), Happening::FirstSquare),
    ]
}

/// The animal that a move took, unless it was a trade.
fn victim(played: &Played) -> Option<Animal> {
    played.taken.and_then(|(_, piece)| piece.animal()).filter(|_| !played.traded)
}

fn with_animals(history: &History, index: usize) -> Vec<(bool, Happening)> {
    let takes = victim(&history.played()[index]).is_some();
    vec![
        (takes && is_first(history, index, |p| p.taken.is_some()), Happening::FirstCapture),
        (takes, Happening::Capture),
    ]
}

fn with_ranks(history: &History, index: usize) -> Vec<(bool, Happening)> {
    let played = &history.played()[index];
    let (attacker, victim) = (played.piece.animal(), victim(played));
    let is_upset = (attacker, victim) == (Some(Animal::Rat), Some(Animal::Elephant));
    vec![
        (is_upset, Happening::RatTakesElephant),
        (matches!(victim, Some(Animal::Elephant | Animal::Lion)), Happening::GreatLoss),
    ]
}

fn with_rivers(history: &History, index: usize) -> Vec<(bool, Happening)> {
    let played = &history.played()[index];
    let takes = victim(played).is_some();
    let lands_on =
        |p: &Played, terrain| p.mv.target().is_some_and(|to| history.view().terrain(to) == terrain);
    vec![
        (played.leapt && takes, Happening::LeapAndTake),
        (played.leapt && !takes, Happening::Leap),
        (takes && lands_on(played, Terrain::Trap(played.side)), Happening::TakenInTrap),
        (is_first(history, index, |p| lands_on(p, Terrain::River)), Happening::FirstSwim),
    ]
}

fn with_cards(history: &History, index: usize) -> Vec<(bool, Happening)> {
    let (played, after) = (&history.played()[index], history.view_at(index + 1));
    let is_all_up = after.squares().all(|at| after.piece_at(at) != Some(Piece::FaceDown));
    vec![
        (played.leapt, Happening::Flight),
        (played.traded, Happening::Trade),
        (matches!(played.mv, Move::Flip(_)) && is_all_up, Happening::LastFlip),
        (is_first(history, index, |p| matches!(p.mv, Move::Drop { .. })), Happening::FirstDrop),
    ]
}

/// Whether this capture gave the lead in pieces to a side that was well behind, and still has it.
fn has_turned(history: &History, index: usize) -> bool {
    let played = &history.played()[index];
    if played.taken.is_none() {
        return false;
    }
    let pieces = |side: Side, moves: usize| match history.view().family() {
        Family::BaiFang(_) | Family::River(_) => history.view_at(moves).count(side) as i32,
        // Having more animals is no lead, since fewer make an easier formation.
        Family::Leapers(_) => 0,
        // Both colours began with eight, face up or not, so what counts is the cards won.
        Family::Dalian(_) => {
            let won = |p: &&Played| p.side == side && p.taken.is_some();
            history.played()[..moves].iter().filter(won).count() as i32
        }
    };
    let lead = |moves: usize| pieces(played.side, moves) - pieces(!played.side, moves);
    let mut behind = (0..=index).rev().map(lead).take_while(|&lead| lead <= 0);
    lead(index + 1) > 0 && lead(history.len()) > 0 && behind.any(|lead| lead <= -COMEBACK)
}
