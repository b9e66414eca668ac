//! What a tap on the picture means, and what each part of the picture is called.

use super::names::{animal_name, side_name};
use super::tap::{Pick, Tap};
use crate::rules::{Animal, Move, Phase, Piece, Side, Square, Terrain, View};
use crate::words::{Language, list, say};

/// Whether the mover can pick up what stands on this square.
fn is_movable(view: &View, at: Square) -> bool {
    let steps = view.phase().is_none_or(|(phase, _)| phase == Phase::Step);
    let owner = view.side_at(at);
    steps && owner.is_some() && owner == view.to_move()
}

/// One tap on a square. `pick` is what the picture already shows as picked.
pub fn tap_on(view: &View, pick: Option<Pick>, at: Square) -> Tap {
    let picked_move = pick.and_then(|pick| move_to(view, pick, at));
    let own_move = match (view.phase(), view.piece_at(at)) {
        (Some((Phase::Place, _)), _) => Some(Move::Place(at)),
        (Some((Phase::Lift | Phase::Take, _)), _) => Some(Move::Remove(at)),
        (_, Some(Piece::FaceDown)) => Some(Move::Flip(at)),
        _ => None,
    };
    picked_move.or(own_move).map_or(Tap::Pick(Pick::Square(at)), Tap::Move)
}

/// The move, legal or not, that sends a picked piece or card to a square.
/// `None` where the pick is not the mover's, or the square holds another piece to pick.
pub fn move_to(view: &View, pick: Pick, to: Square) -> Option<Move> {
    let side = view.to_move().filter(|_| !is_movable(view, to))?;
    let mut hand = view.hand(side);
    hand.dedup();
    match (pick, &hand[..]) {
        (Pick::Square(from), _) => is_movable(view, from).then_some(Move::Step { from, to }),
        (Pick::Card(animal), _) | (Pick::Hand, &[animal]) => {
            hand.contains(&animal).then_some(Move::Drop { side, animal, to })
        }
        (Pick::Hand, _) => None,
    }
}

/// As plain text: "d2, Red wolf, Red trap".
pub fn square_label(l: Language, view: &View, at: Square) -> String {
    let side = |side| side_name(l, view.game(), side);
    let piece = view.piece_at(at).map(|piece| match piece {
        Piece::Stone(owner) => side(owner),
        Piece::Animal(owner, animal) => {
            say!(l, "spot-animal", side = side(owner), animal = animal_name(l, view.game(), animal))
        }
        Piece::FaceDown => say!(l, "spot-face-down"),
    });
    let ground = match view.terrain(at) {
        Terrain::Land => piece.is_none().then(|| say!(l, "spot-empty")),
        Terrain::River => Some(say!(l, "spot-river")),
        Terrain::Trap(owner) => Some(say!(l, "spot-trap", side = side(owner))),
        Terrain::Den(owner) => Some(say!(l, "spot-den", side = side(owner))),
    };
    list::commas(l, [at.to_string()].into_iter().chain(piece).chain(ground))
}

/// As plain text.
pub fn card_label(l: Language, view: &View, side: Side, animal: Animal) -> String {
    let game = view.game();
    say!(l, "spot-card", side = side_name(l, game, side), animal = animal_name(l, game, animal))
}
