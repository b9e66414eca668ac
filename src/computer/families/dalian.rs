//! Dalian: a card's worth depends on what could still take it, and a flip is a gamble.

use super::{Party, Strategy};
use crate::computer::tuning::{Pruning, Tally, terms};
use crate::rules::board::{Action, Board};
use crate::rules::dalian::{Card, DROP, Dalian, FLIP, GRID, NEIGHBOURS};
use crate::rules::{Animal, Bitboard, Side};

/// No rule has been shown to help here.
pub const PRUNING: Pruning = Pruning { reductions: false, futility: false };

terms! {
    TURN: 1,
    /// By animal.
    ON_BOARD: 8,
    IN_HAND: 8,
    /// Each half of a card that is expected to lie face down, by animal.
    HIDDEN: 8,
    /// Each half of a card anywhere, by the enemy cards that could take or trade it (up to 7).
    HUNTERS: 8,
    /// In a corner, on an edge, in the middle.
    SQUARE: 3,
    /// A card under attack, by its owner's turn, then animal.
    ATTACKED: 2 * 8,
    /// By the empty squares beside a card.
    ROOM: 5,
    /// Each face-down card beside a card, by animal.
    BESIDE_HIDDEN: 8,
}

const CORNERS: Bitboard = GRID.bitboard("a1 d1 a4 d4");
const MIDDLE: Bitboard = GRID.bitboard("b2 c2 b3 c3");

/// The size of a set of at most four squares.
#[inline]
fn few(set: Bitboard) -> usize {
    set.iter().count()
}

impl Strategy for Dalian {
    #[inline]
    fn describe(&self, tally: &mut impl Tally) {
        tally.add(TURN, 0, 1);
        let parties = Party::both(self.turn());
        let mut halves = [[0; 8]; 2];
        for Party { side, sign, waits } in parties {
            for (kind, animal) in Animal::ALL.into_iter().enumerate() {
                let held = i32::from(self.in_hand(side, animal));
                let hidden = i32::from(self.hidden_weight(Card { side, animal }));
                tally.add(IN_HAND, kind, sign * held);
                tally.add(HIDDEN, kind, sign * hidden);
                halves[waits][kind] = 2 * held + hidden;
                for at in self.cards(side, animal) {
                    halves[waits][kind] += 2;
                    let beside = NEIGHBOURS[usize::from(at)];
                    let class =
                        usize::from(!CORNERS.contains(at)) + usize::from(MIDDLE.contains(at));
                    tally.add(ON_BOARD, kind, sign);
                    tally.add(SQUARE, class, sign);
                    tally.add(ROOM, few(beside & self.empty()), sign);
                    tally.add(BESIDE_HIDDEN, kind, sign * few(beside & self.face_down()) as i32);
                    let near = Self::attacks(animal, at) & self.face_up(!side);
                    if !near.is_empty() {
                        for victim in (near & self.capturable_by(animal))
                            .iter()
                            .filter_map(|to| self.animal_at(to))
                        {
                            tally.add(ATTACKED, (1 - waits) * 8 + victim as usize, -sign);
                        }
                    }
                }
            }
        }
        for Party { sign, waits, .. } in parties {
            let (ours, theirs) = (halves[waits], halves[1 - waits]);
            let mut hunters = 0;
            for kind in 0..8 {
                hunters += theirs[kind];
                let hunters = match Animal::ALL[kind] {
                    Animal::Elephant => hunters + theirs[Animal::Rat as usize],
                    Animal::Rat => hunters - theirs[Animal::Elephant as usize],
                    _ => hunters,
                };
                tally.add(HUNTERS, (hunters as usize / 2).min(7), sign * ours[kind]);
            }
        }
    }

    #[inline]
    fn flashpoints(&self) -> Bitboard {
        self.face_up(!self.turn())
    }

    #[inline]
    fn urgency(&self, action: Action) -> u8 {
        if !self.flashpoints().contains(action.to) {
            return 0;
        }
        self.animal_at(action.to).map_or(0, |victim| 8 - victim as u8)
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        action.source < DROP && !self.empty().contains(action.to)
    }

    #[inline]
    fn is_gamble(&self, action: Action) -> bool {
        action.source == FLIP
    }

    fn chances(&self, action: Action) -> impl Iterator<Item = (Self, i32)> {
        let cards =
            Side::ALL.into_iter().flat_map(|side| Animal::ALL.map(|animal| Card { side, animal }));
        cards.filter(|&card| self.hidden_weight(card) > 0).map(move |card| {
            let mut next = *self;
            next.flip(action.to, card);
            (next, self.hidden_weight(card).into())
        })
    }
}
