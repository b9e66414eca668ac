//! Resolves a phrase to a move in a position.
//!
//! If the intended move is clear but illegal, that move is returned, so that the refusal can name
//! the rule that it breaks.

use super::MisreadReason;
use super::heading::{Direction, Heading};
use super::lexemes::TypedSquare;
use super::phrase::{Phrase, Target};
use super::vocabulary::Verb;
use crate::rules::{
    Animal, AnyBoard, Illegal, Move, Phase, Piece, Side, Species, Square, Terrain, View,
};

pub fn resolve_phrase(view: &View, phrase: Phrase) -> Result<Move, MisreadReason> {
    let animal = phrase.animal.map(|species| in_game(view, species)).transpose()?;
    let from = phrase.from.map(|square| on_board(view, square)).transpose()?;
    let to = match phrase.target {
        Target::Named(square) | Target::To(square) => on_board(view, square)?,
        Target::Toward(heading) => return toward(view, &origins(view, animal, from)?, heading),
        Target::AnyStep => return any_step(view, &origins(view, animal, from)?),
    };
    let verb = phrase.verb;
    let (takes_by_moving, drops_cards) = match view.board() {
        AnyBoard::BaiFang(_) => (false, false),
        AnyBoard::River(_) | AnyBoard::Leapers(_) => (true, false),
        AnyBoard::Dalian(_) => (true, true),
    };
    if verb == Some(Verb::Take) && takes_by_moving && view.piece_at(to).is_none() {
        return Err(MisreadReason::NothingToTake(to));
    }
    match (from, animal) {
        (None, _) if verb == Some(Verb::Flip) => Ok(Move::Flip(to)),
        (None, _) if verb == Some(Verb::Place) && drops_cards => drop_on(view, animal, to),
        (None, None) => lone_square(view, verb, to),
        (None, Some(animal)) => animal_to(view, verb, animal, to),
        (Some(from), _) => origins(view, animal, Some(from)).map(|_| Move::Step { from, to }),
    }
}

pub fn on_board(view: &View, square: TypedSquare) -> Result<Square, MisreadReason> {
    square.on_board(view.game()).ok_or(MisreadReason::OffBoard(square))
}

pub fn in_game(view: &View, species: Species) -> Result<Animal, MisreadReason> {
    let is_it = |&animal: &Animal| view.game().species(animal) == species;
    Animal::ALL.into_iter().find(is_it).ok_or(MisreadReason::NotInGame(species))
}

pub fn mover(view: &View) -> Result<Side, MisreadReason> {
    Ok(view.to_move().ok_or(Illegal::FlipFirst)?)
}

/// The squares from which the named piece may move. A Dalian side can have two of one animal.
pub fn origins(
    view: &View,
    animal: Option<Animal>,
    from: Option<Square>,
) -> Result<Vec<Square>, MisreadReason> {
    match (animal, from) {
        (None, from) => Ok(from.into_iter().collect()),
        (Some(animal), Some(from)) => match view.piece_at(from) {
            Some(Piece::Animal(_, other)) if other != animal => {
                Err(MisreadReason::NotThere(animal, from))
            }
            _ => Ok(vec![from]),
        },
        (Some(animal), None) => {
            let piece = Some(Piece::Animal(mover(view)?, animal));
            let squares: Vec<_> = view.squares().filter(|&at| view.piece_at(at) == piece).collect();
            if squares.is_empty() { Err(MisreadReason::NotOnBoard(animal)) } else { Ok(squares) }
        }
    }
}

/// The only legal move in `moves`. `None` if none is legal, and an error if several are.
pub fn only_legal(
    view: &View,
    moves: impl IntoIterator<Item = Move>,
) -> Result<Option<Move>, MisreadReason> {
    let legal: Vec<Move> = moves.into_iter().filter(|&mv| view.check(mv).is_ok()).collect();
    if legal.len() > 1 { Err(MisreadReason::Ambiguous(legal)) } else { Ok(legal.first().copied()) }
}

/// The move that a square means when the message names no piece or starting square.
fn lone_square(view: &View, verb: Option<Verb>, at: Square) -> Result<Move, MisreadReason> {
    match view.board() {
        AnyBoard::BaiFang(board) => match (verb, board.phase()) {
            (Some(Verb::Place), _) => Ok(Move::Place(at)),
            (Some(Verb::Take), _) | (_, Phase::Lift | Phase::Take) => Ok(Move::Remove(at)),
            (_, Phase::Place) => Ok(Move::Place(at)),
            (_, Phase::Step) => step_to(view, at),
        },
        AnyBoard::River(_) | AnyBoard::Leapers(_) => step_to(view, at),
        // A bare square is always a flip, so that a mistyped flip cannot move a card.
        AnyBoard::Dalian(_) if matches!(verb, None | Some(Verb::Play)) => Ok(Move::Flip(at)),
        AnyBoard::Dalian(_) => step_to(view, at),
    }
}

/// The step of the only piece that can go to `to`.
fn step_to(view: &View, to: Square) -> Result<Move, MisreadReason> {
    match view.piece_at(to) {
        Some(Piece::FaceDown) => Err(Illegal::FaceDown(to).into()),
        piece if piece.and_then(Piece::side) == view.to_move() => Err(MisreadReason::WhereTo(to)),
        _ => {
            let steps = view.squares().map(|from| Move::Step { from, to });
            only_legal(view, steps)?.ok_or(MisreadReason::Unreachable(to))
        }
    }
}

fn animal_to(
    view: &View,
    verb: Option<Verb>,
    animal: Animal,
    to: Square,
) -> Result<Move, MisreadReason> {
    let side = mover(view)?;
    let may_drop = matches!(verb, None | Some(Verb::Play)) && view.hand(side).contains(&animal);
    let drop = may_drop.then_some(Move::Drop { side, animal, to });
    let mut squares = match origins(view, Some(animal), None) {
        Ok(squares) if squares.contains(&to) => return Err(MisreadReason::WhereTo(to)),
        Ok(squares) => squares,
        Err(missing) => return drop.ok_or(missing),
    };
    squares.sort_by_key(|from| from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()));
    let steps = squares.iter().map(|&from| Move::Step { from, to });
    Ok(only_legal(view, steps.chain(drop))?.unwrap_or(Move::Step { from: squares[0], to }))
}

fn drop_on(view: &View, animal: Option<Animal>, to: Square) -> Result<Move, MisreadReason> {
    let side = mover(view)?;
    let mut cards = animal.map_or_else(|| view.hand(side), |animal| vec![animal]);
    cards.dedup();
    let drops = || cards.iter().map(|&animal| Move::Drop { side, animal, to });
    only_legal(view, drops())?.or(drops().next()).ok_or(MisreadReason::EmptyHand)
}

/// The piece's only legal step. If it has none, returns the step forward, to get a specific error.
fn any_step(view: &View, origins: &[Square]) -> Result<Move, MisreadReason> {
    let starts_there = |mv: &Move| mv.origin().is_some_and(|from| origins.contains(&from));
    match only_legal(view, view.legal_moves().into_iter().filter(starts_there))? {
        Some(mv) => Ok(mv),
        None => toward(view, origins, Heading { direction: Direction::Forward, distance: None }),
    }
}

fn toward(view: &View, origins: &[Square], heading: Heading) -> Result<Move, MisreadReason> {
    let side = mover(view)?;
    // "One step" may also mean one leap of any length.
    let loosely = Heading { distance: heading.distance.filter(|&squares| squares > 1), ..heading };
    for heading in [heading, loosely] {
        let fits = |mv: &Move| {
            let Move::Step { from, to } = *mv else { return false };
            origins.contains(&from) && heading.fits(side, from, to)
        };
        if let Some(mv) = only_legal(view, view.legal_moves().into_iter().filter(fits))? {
            return Ok(mv);
        }
    }
    let from = *origins.first().ok_or(Illegal::StaysPut)?;
    let (right, up) = heading.direction.offset(side);
    let next = |at: &Square| {
        let (files, ranks) = view.game().size();
        let file = at.file().checked_add_signed(right).filter(|&file| file < files)?;
        let rank = at.rank().checked_add_signed(up).filter(|&rank| rank < ranks)?;
        Some(Square::new(file, rank))
    };
    let animal = view.animal_at(from);
    let leaps_rivers = match view.board() {
        AnyBoard::River(_) => matches!(animal, Some(Animal::Lion | Animal::Tiger)),
        AnyBoard::BaiFang(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => false,
    };
    std::iter::successors(next(&from), next)
        .find(|&at| match loosely.distance {
            Some(_) => loosely.fits(side, from, at),
            None => !(leaps_rivers && view.terrain(at) == Terrain::River),
        })
        .map(|to| Move::Step { from, to })
        .ok_or(MisreadReason::Edge(from))
}
