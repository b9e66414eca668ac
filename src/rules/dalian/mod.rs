//! Dalian Animal Cards, as the players see it. Only a [`Deal`] knows the face-down cards.

mod deal;

pub(super) use deal::Deal;

use super::bitboard::Bitboard16;
use super::board::{Action, Board, mix_hash};
use super::grid::{Grid, step_error};
use super::{Animal, Bitboard, BySide, Cause, Illegal, Move, Outcome, Piece, Side, Square};

pub const GRID: Grid = Grid { files: 4, ranks: 4 };
pub static NEIGHBOURS: [Bitboard; 64] = GRID.orthogonals(1);
static FLIGHTS: [Bitboard; 64] = GRID.orthogonals(2);

/// Values of [`Action::source`]: a square below `DROP` moves a card, `DROP + animal` drops a card
/// from the hand, and `FLIP` turns a card face up.
pub const DROP: u8 = 16;
pub const FLIP: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub side: Side,
    pub animal: Animal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dalian {
    /// Where the face-up cards lie, by animal and by side.
    animals: [Bitboard16; 8],
    sides: BySide<Bitboard16>,
    face_down: Bitboard16,
    hands: BySide<[u8; 8]>,
    turn: Option<Side>,
    /// For each side, a bit mask of its animals that are still face down. `None` unless the game
    /// began all face down: captured cards change colour, so a later position cannot show this.
    unseen: Option<BySide<u8>>,
}

impl Dalian {
    /// `None` before the first flip.
    pub fn side_to_move(&self) -> Option<Side> {
        self.turn
    }

    #[inline]
    pub fn face_up(&self, side: Side) -> Bitboard {
        self.sides[side].get()
    }

    #[inline]
    pub fn face_down(&self) -> Bitboard {
        self.face_down.get()
    }

    #[inline]
    pub fn cards(&self, side: Side, animal: Animal) -> Bitboard {
        self.face_up(side) & self.animals[animal as usize].get()
    }

    #[inline]
    pub fn empty(&self) -> Bitboard {
        GRID.all() & !(self.face_up(Side::White) | self.face_up(Side::Black) | self.face_down())
    }

    #[inline]
    pub fn in_hand(&self, side: Side, animal: Animal) -> u8 {
        self.hands[side][animal as usize]
    }

    pub(super) fn hand(&self, side: Side) -> impl Iterator<Item = Animal> {
        let copies = move |animal| std::iter::repeat_n(animal, self.in_hand(side, animal).into());
        Animal::ALL.into_iter().flat_map(copies)
    }

    #[inline]
    pub fn animal_at(&self, index: u8) -> Option<Animal> {
        Animal::ALL.into_iter().find(|&animal| self.animals[animal as usize].get().contains(index))
    }

    pub(super) fn piece_at(&self, index: u8) -> Option<Piece> {
        if self.face_down().contains(index) {
            return Some(Piece::FaceDown);
        }
        let side = Side::ALL.into_iter().find(|&side| self.face_up(side).contains(index))?;
        Some(Piece::Animal(side, self.animal_at(index)?))
    }

    /// Twice the expected number of face-down copies of `card`. Doubling keeps it an integer.
    #[inline]
    pub fn hidden_weight(&self, Card { side, animal }: Card) -> u8 {
        let kind = animal as usize;
        match self.unseen {
            Some(unseen) => (unseen[side] >> kind & 1) * 2,
            None => {
                let on_board = self.animals[kind].get().count() as u8;
                2 - on_board - self.hands.white[kind] - self.hands.black[kind]
            }
        }
    }

    /// Turns the face-down card on `index` face up, revealing `card`.
    pub fn flip(&mut self, index: u8, card: Card) {
        self.face_down.toggle(index);
        self.toggle(index, card);
        self.turn = Some(!self.turn.unwrap_or(card.side));
        self.unseen = self.unseen.filter(|_| self.hidden_weight(card) != 0).map(|mut unseen| {
            unseen[card.side] ^= 1 << card.animal as u8;
            unseen
        });
    }

    #[inline]
    fn toggle(&mut self, index: u8, card: Card) {
        self.animals[card.animal as usize].toggle(index);
        self.sides[card.side].toggle(index);
    }

    /// Whether `side` has a card face up or in hand.
    fn has_visible_card(&self, side: Side) -> bool {
        !self.face_up(side).is_empty() || self.hands[side] != [0; 8]
    }

    /// The face-up cards of either side that `animal` is strong enough to take or trade with.
    #[inline]
    pub fn capturable_by(&self, animal: Animal) -> Bitboard {
        let prey = match animal {
            Animal::Elephant => &self.animals[..7],
            Animal::Rat => &[self.animals[0], self.animals[7]],
            _ => &self.animals[animal as usize..],
        };
        prey.iter().fold(Bitboard::EMPTY, |all, set| all | set.get())
    }

    /// The squares that `animal` attacks from `from`.
    #[inline]
    pub fn attacks(animal: Animal, from: u8) -> Bitboard {
        let flights =
            if animal == Animal::Leopard { FLIGHTS[usize::from(from)] } else { Bitboard::EMPTY };
        NEIGHBOURS[usize::from(from)] | flights
    }

    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        match (mv, self.turn) {
            (Move::Place(_) | Move::Remove(_) | Move::Pass, _) => Err(Illegal::NotInThisGame(mv)),
            (Move::Flip(at), _) => match self.piece_at(GRID.index(at)?) {
                Some(Piece::FaceDown) => Ok(Action { source: FLIP, to: GRID.index(at)? }),
                Some(_) => Err(Illegal::FaceUp(at)),
                None => Err(Illegal::Empty(at)),
            },
            (_, None) => Err(Illegal::FlipFirst),
            (Move::Step { from, to }, Some(turn)) => self.check_step(turn, from, to),
            (Move::Drop { side, animal, to }, Some(turn)) => {
                let index = GRID.index(to)?;
                if self.in_hand(turn, animal) == 0 {
                    Err(Illegal::NotInHand(animal))
                } else if side != turn {
                    Err(Illegal::WrongColour)
                } else if self.piece_at(index).is_some() {
                    Err(Illegal::Occupied(to))
                } else {
                    Ok(Action { source: DROP + animal as u8, to: index })
                }
            }
        }
    }

    fn check_step(&self, turn: Side, from: Square, to: Square) -> Result<Action, Illegal> {
        let action = Action { source: GRID.index(from)?, to: GRID.index(to)? };
        let attacker = match self.piece_at(action.source) {
            Some(Piece::Animal(side, animal)) if side == turn => animal,
            Some(Piece::FaceDown) => return Err(Illegal::FaceDown(from)),
            Some(_) => return Err(Illegal::NotYours(from)),
            None => return Err(Illegal::Empty(from)),
        };
        if !Self::attacks(attacker, action.source).contains(action.to) {
            return Err(step_error(from, to));
        }
        let flies = FLIGHTS[usize::from(action.source)].contains(action.to);
        match self.piece_at(action.to) {
            None if flies => Err(Illegal::FliesToEmpty),
            None => Ok(action),
            Some(Piece::Animal(side, defender)) if side != turn => match (attacker, defender) {
                (Animal::Rat, Animal::Elephant) => Ok(action),
                (Animal::Elephant, Animal::Rat) => Err(Illegal::ElephantAndRat),
                _ if attacker > defender => Err(Illegal::Outranked { attacker, defender }),
                _ => Ok(action),
            },
            Some(Piece::FaceDown) => Err(Illegal::FaceDown(to)),
            Some(_) => Err(Illegal::OwnPiece(to)),
        }
    }
}

impl Board for Dalian {
    /// Returns White before the first flip, when no side is to move yet.
    #[inline]
    fn turn(&self) -> Side {
        self.turn.unwrap_or(Side::White)
    }

    #[inline]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        let (us, empty) = (self.turn(), self.empty());
        visit(FLIP, self.face_down());
        for animal in Animal::ALL {
            for from in self.cards(us, animal) {
                let prey =
                    Self::attacks(animal, from) & self.capturable_by(animal) & self.face_up(!us);
                visit(from, NEIGHBOURS[usize::from(from)] & empty | prey);
            }
            if self.in_hand(us, animal) > 0 {
                visit(DROP + animal as u8, empty);
            }
        }
    }

    /// Plays any action except a flip, which needs the hidden card: see [`Dalian::flip`].
    #[inline]
    fn apply(&mut self, Action { source, to }: Action) {
        let side = self.turn();
        self.turn = Some(!side);
        if source >= DROP {
            let animal = Animal::ALL[usize::from(source - DROP)];
            self.hands[side][animal as usize] -= 1;
            return self.toggle(to, Card { side, animal });
        }
        let Some(animal) = self.animal_at(source) else { return };
        self.toggle(source, Card { side, animal });
        if let Some(victim) = self.animal_at(to) {
            self.toggle(to, Card { side: !side, animal: victim });
            self.hands[side][victim as usize] += 1;
            if victim == animal {
                self.hands[side][animal as usize] += 1;
                return;
            }
        }
        self.toggle(to, Card { side, animal });
    }

    fn with_turn_passed(&self) -> Self {
        Self { turn: Some(!self.turn()), ..*self }
    }

    /// Judges by the visible cards only. [`Deal::outcome`] also uses the face-down cards.
    #[inline]
    fn immediate_outcome(&self) -> Option<Outcome> {
        let may_be_hidden =
            |side| self.unseen.map_or(!self.face_down().is_empty(), |unseen| unseen[side] != 0);
        let loser =
            Side::ALL.into_iter().find(|&s| !self.has_visible_card(s) && !may_be_hidden(s))?;
        Some(Outcome::won(!loser, Cause::NoPieces))
    }

    fn no_move_outcome(&self) -> Outcome {
        Outcome::won(!self.turn(), Cause::NoMove)
    }

    #[inline]
    fn key(&self) -> u64 {
        let pack =
            |sets: &[Bitboard16]| sets.iter().fold(0, |word, set| word << 16 | set.get().bits());
        let hands = self.hands.map(u64::from_le_bytes);
        let unseen = self.unseen.map_or(0, |left| u16::from_le_bytes([left.white, left.black]));
        let rest = pack(&[self.sides.white, self.face_down]) << 32
            | u64::from(unseen) << 16
            | self.turn() as u64;
        let hands = hands.white | hands.black << 4;
        [pack(&self.animals[..4]), pack(&self.animals[4..]), rest, hands]
            .into_iter()
            .fold(0, mix_hash)
    }

    fn decode(&self, action: Action) -> Move {
        let to = GRID.square(action.to);
        match action.source {
            FLIP => Move::Flip(to),
            from @ ..DROP => Move::Step { from: GRID.square(from), to },
            card => {
                Move::Drop { side: self.turn(), animal: Animal::ALL[usize::from(card - DROP)], to }
            }
        }
    }
}
