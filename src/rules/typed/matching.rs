//! Finds the move that fits a description, or why none does.

use super::MisreadReason;
use super::description::{Description, Manner};
use super::resolve::{in_game, mover, on_board, only_legal, origins};
use super::vocabulary::Crossing;
use crate::rules::{
    Animal, AnyBoard, Illegal, Move, Piece, RuleValue, Side, Square, Terrain, View,
};

/// Finds the described move. A clear but illegal move is returned, so the error can name the rule.
pub fn resolve_description(view: &View, description: Description) -> Result<Move, MisreadReason> {
    let Description { heading, manner, .. } = description;
    let side = mover(view)?;
    let animal = description.animal.map(|species| in_game(view, species)).transpose()?;
    let victim = description.victim.map(|species| in_game(view, species)).transpose()?;
    let mut from = description.from.map(|square| on_board(view, square)).transpose()?;
    let mut to = description.to.map(|square| on_board(view, square)).transpose()?;
    if victim.is_some() && to.is_none() {
        to = from.take_if(|at| view.piece_at(*at).and_then(Piece::side) == Some(!side));
    }
    let movers = movers(view, side, animal, from)?;
    let targets = targets(view, side, victim, to)?;

    let mut fitting = Vec::new();
    for &(from, animal) in &movers {
        let fits = |&&to: &&Square| {
            heading.is_none_or(|heading| heading.fits(side, from, to))
                && manner.is_none_or(|manner| is_in_manner(view, manner, animal, from, to))
        };
        fitting.extend(targets.iter().filter(fits).map(|&to| Move::Step { from, to }));
    }
    let near_miss = || fitting.iter().copied().find(|&mv| is_within_reach(view, mv));
    if let Some(mv) = only_legal(view, fitting.iter().copied())?.or_else(near_miss) {
        return Ok(mv);
    }
    let is_named = animal.is_some() || from.is_some();
    Err(match (movers.first().filter(|_| is_named), victim) {
        (None, Some(victim)) => MisreadReason::NoTaker(victim),
        (Some(&(_, attacker)), Some(victim)) if heading.is_none() && manner.is_none() => {
            let by_rank = forbidden_by_rank(view, attacker, victim);
            MisreadReason::TooFarToTake { attacker, victim, at: targets[0], by_rank }
        }
        (Some(&(from, animal)), _) => why_not(view, manner, animal, from),
        (None, None) => Illegal::StaysPut.into(),
    })
}

/// The mover's animals that may be meant, with their squares.
fn movers(
    view: &View,
    side: Side,
    animal: Option<Animal>,
    from: Option<Square>,
) -> Result<Vec<(Square, Animal)>, MisreadReason> {
    let own = |at| match view.piece_at(at) {
        Some(Piece::Animal(owner, animal)) if owner == side => Ok((at, animal)),
        Some(Piece::FaceDown) => Err(Illegal::FaceDown(at).into()),
        Some(_) => Err(Illegal::NotYours(at).into()),
        None => Err(Illegal::Empty(at).into()),
    };
    if animal.is_none() && from.is_none() {
        return Ok(view.squares().flat_map(own).collect());
    }
    origins(view, animal, from)?.into_iter().map(own).collect()
}

/// The squares on which the move may end. Never empty.
fn targets(
    view: &View,
    side: Side,
    victim: Option<Animal>,
    to: Option<Square>,
) -> Result<Vec<Square>, MisreadReason> {
    match (victim, to) {
        (None, None) => Ok(view.squares().collect()),
        (None, Some(to)) => Ok(vec![to]),
        (Some(victim), Some(to)) => match view.piece_at(to) {
            Some(Piece::Animal(owner, _)) if owner == side => Err(Illegal::OwnPiece(to).into()),
            Some(Piece::Animal(_, animal)) if animal == victim => Ok(vec![to]),
            Some(Piece::FaceDown) => Err(Illegal::FaceDown(to).into()),
            Some(_) => Err(MisreadReason::NotThere(victim, to)),
            None => Err(MisreadReason::NothingToTake(to)),
        },
        (Some(victim), None) => {
            let piece = Some(Piece::Animal(!side, victim));
            let squares: Vec<_> = view.squares().filter(|&at| view.piece_at(at) == piece).collect();
            if squares.is_empty() { Err(MisreadReason::NoVictim(victim)) } else { Ok(squares) }
        }
    }
}

fn is_in_manner(view: &View, manner: Manner, animal: Animal, from: Square, to: Square) -> bool {
    let is_wet = |at| view.terrain(at) == Terrain::River;
    let passes_water = || {
        let spans = |a: u8, b: u8| a.min(b)..=a.max(b);
        let (files, ranks) = (spans(from.file(), to.file()), spans(from.rank(), to.rank()));
        let is_between = |at: &Square| files.contains(&at.file()) && ranks.contains(&at.rank());
        !is_wet(from) && !is_wet(to) && view.squares().filter(is_between).any(is_wet)
    };
    match (view.board(), manner) {
        // The rat crosses by swimming.
        (AnyBoard::River(_), Manner::River(Crossing::Over)) if animal == Animal::Rat => is_wet(to),
        (AnyBoard::River(_), Manner::Leap) | (_, Manner::River(Crossing::Over)) => passes_water(),
        (_, Manner::River(Crossing::Into)) => is_wet(to),
        (_, Manner::River(Crossing::OutOf)) => is_wet(from) && !is_wet(to),
        (AnyBoard::Dalian(_), Manner::Leap) => {
            matches!(from.offset_to(to), (0, 2 | -2) | (2 | -2, 0))
        }
        (AnyBoard::Leapers(_) | AnyBoard::BaiFang(_), Manner::Leap) => true,
    }
}

/// Whether the piece could cover this distance and direction, ignoring every other rule.
fn is_within_reach(view: &View, mv: Move) -> bool {
    use Illegal::{Diagonal, OutOfReach, StaysPut, TooFar};
    !matches!(view.check(mv), Err(StaysPut | Diagonal | TooFar | OutOfReach { .. }))
}

/// Why the animal on `from` cannot leap or swim as `manner` says.
fn why_not(view: &View, manner: Option<Manner>, animal: Animal, from: Square) -> MisreadReason {
    let is_wet = |at| view.terrain(at) == Terrain::River;
    let is_next = |&at: &Square| matches!(from.offset_to(at), (0, 1 | -1) | (1 | -1, 0));
    let (leaps, swims) = (matches!(animal, Animal::Lion | Animal::Tiger), animal == Animal::Rat);
    match manner {
        Some(Manner::River(Crossing::OutOf)) if !is_wet(from) => MisreadReason::NotInRiver(animal),
        _ if !matches!(view.board(), AnyBoard::River(_)) => MisreadReason::NoSuchMove(from),
        Some(Manner::River(Crossing::Into)) if !swims => Illegal::CannotSwim(animal).into(),
        Some(Manner::Leap) if !leaps => Illegal::CannotLeap(animal).into(),
        Some(Manner::River(Crossing::Over)) if !leaps && !swims => {
            Illegal::CannotLeap(animal).into()
        }
        Some(_) if !view.squares().filter(is_next).any(is_wet) => {
            MisreadReason::NotBesideRiver(animal)
        }
        _ => MisreadReason::NoSuchMove(from),
    }
}

/// Why the animals' ranks forbid this capture, if they do, regardless of position.
fn forbidden_by_rank(view: &View, attacker: Animal, defender: Animal) -> Option<Illegal> {
    let variant = view.variant();
    let is_weaker = variant.rank(attacker)? < variant.rank(defender)?;
    match (attacker, defender) {
        (Animal::Rat, Animal::Elephant) => None,
        (Animal::Elephant, Animal::Rat) if !variant.has(RuleValue::ElephantTakesRat(true)) => {
            Some(Illegal::ElephantAndRat)
        }
        _ => is_weaker.then_some(Illegal::Outranked { attacker, defender }),
    }
}
