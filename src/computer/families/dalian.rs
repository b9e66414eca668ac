//! Dalian's evaluation: a card's worth depends on what could still take it.

use super::{Heuristics, Perspective};
use crate::computer::tuning::{Pruning, TermSink, terms};
use crate::rules::board::{Action, Board};
use crate::rules::dalian::{Card, DROP, Dalian, FLIP, GRID, NEIGHBOURS};
use crate::rules::{Animal, Bitboard, Side};

/// No pruning rule has been tested in Dalian.
pub const PRUNING: Pruning = Pruning { reductions: false, futility: false };

terms! {
    TURN: 1,
    /// Each face-up card, by animal.
    ON_BOARD: 8,
    IN_HAND: 8,
    /// Each expected face-down card, counted in halves, by animal.
    HIDDEN: 8,
    /// Each card, counted in halves, by how many enemy cards could take or trade it (up to 7).
    HUNTERS: 8,
    /// A card's square: corner, edge or middle.
    SQUARE: 3,
    /// A card under attack, by whether its owner is to move, then by animal.
    ATTACKED: 2 * 8,
    /// By the empty squares beside a card.
    ROOM: 5,
    /// Each face-down card beside a card, by animal.
    BESIDE_HIDDEN: 8,
}

const CORNERS: Bitboard = GRID.bitboard("a1 d1 a4 d4");
const MIDDLE: Bitboard = GRID.bitboard("b2 c2 b3 c3");

/// [`Bitboard::count`] for at most four squares, as a short loop.
#[inline]
fn count_small(set: Bitboard) -> usize {
    set.iter().count()
}

impl Heuristics for Dalian {
    #[inline]
    fn count_terms(&self, sink: &mut impl TermSink) {
        sink.add(TURN, 0, 1);
        let perspectives = Perspective::both(self.turn());
        // Counted in halves, since a face-down card may be either colour.
        let mut half_cards = [[0; 8]; 2];
        for Perspective { side, sign, turn_index } in perspectives {
            for (kind, animal) in Animal::ALL.into_iter().enumerate() {
                let held = i32::from(self.in_hand(side, animal));
                let hidden = i32::from(self.hidden_weight(Card { side, animal }));
                sink.add(IN_HAND, kind, sign * held);
                sink.add(HIDDEN, kind, sign * hidden);
                half_cards[turn_index][kind] = 2 * held + hidden;
                for at in self.cards(side, animal) {
                    half_cards[turn_index][kind] += 2;
                    let beside = NEIGHBOURS[usize::from(at)];
                    let class =
                        usize::from(!CORNERS.contains(at)) + usize::from(MIDDLE.contains(at));
                    sink.add(ON_BOARD, kind, sign);
                    sink.add(SQUARE, class, sign);
                    sink.add(ROOM, count_small(beside & self.empty()), sign);
                    sink.add(
                        BESIDE_HIDDEN,
                        kind,
                        sign * count_small(beside & self.face_down()) as i32,
                    );
                    let near = Self::attacks(animal, at) & self.face_up(!side);
                    if !near.is_empty() {
                        for victim in (near & self.capturable_by(animal))
                            .iter()
                            .filter_map(|to| self.animal_at(to))
                        {
                            sink.add(ATTACKED, (1 - turn_index) * 8 + victim as usize, -sign);
                        }
                    }
                }
            }
        }
        for Perspective { sign, turn_index, .. } in perspectives {
            let (ours, theirs) = (half_cards[turn_index], half_cards[1 - turn_index]);
            let mut hunters = 0;
            for kind in 0..8 {
                hunters += theirs[kind];
                let hunters = match Animal::ALL[kind] {
                    Animal::Elephant => hunters + theirs[Animal::Rat as usize],
                    Animal::Rat => hunters - theirs[Animal::Elephant as usize],
                    _ => hunters,
                };
                sink.add(HUNTERS, (hunters as usize / 2).min(7), sign * ours[kind]);
            }
        }
    }

    #[inline]
    fn forcing_squares(&self) -> Bitboard {
        self.face_up(!self.turn())
    }

    #[inline]
    fn forcing_priority(&self, action: Action) -> u8 {
        if !self.forcing_squares().contains(action.to) {
            return 0;
        }
        self.animal_at(action.to).map_or(0, |victim| 8 - victim as u8)
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        action.source < DROP && !self.empty().contains(action.to)
    }

    #[inline]
    fn is_chance_move(&self, action: Action) -> bool {
        action.source == FLIP
    }

    fn chance_outcomes(&self, action: Action) -> impl Iterator<Item = (Self, i32)> {
        let cards =
            Side::ALL.into_iter().flat_map(|side| Animal::ALL.map(|animal| Card { side, animal }));
        cards.filter(|&card| self.hidden_weight(card) > 0).map(move |card| {
            let mut next = *self;
            next.flip(action.to, card);
            (next, self.hidden_weight(card).into())
        })
    }
}
