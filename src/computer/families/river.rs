//! The river games' evaluation: material by rank, and the race to the den.

use super::{FOLDED_SQUARES, Heuristics, Perspective};
use crate::computer::tuning::{Pruning, TermSink, terms};
use crate::rules::Bitboard;
use crate::rules::animal_board::{CAPTURED, GRID, TRAPS, WATER};
use crate::rules::board::{Action, Board};
use crate::rules::river::{ELEPHANT, NEIGHBOURS, RAT, River};

pub const PRUNING: Pruning = Pruning { reductions: false, futility: true };

terms! {
    TURN: 1,
    ANIMAL: 8,
    /// By animal, then square.
    SQUARE: 8 * 36,
    /// By how many enemies could take the animal (up to 3), then its distance from the enemy den.
    ADVANCE: 4 * 12,
    /// An animal next to a weaker enemy, by whose turn it is.
    PRESSES: 2,
    /// By the distance from the rat to the enemy's elephant.
    RAT_HUNTS: 8,
    /// By whose turn it is, then how much closer to the enemy den our nearest is than theirs.
    RACE: 2 * 12,
    /// By attackers near the enemy's den (up to 3), then its guards (up to 3).
    SIEGE: 4 * 4,
}

fn distance(one: u8, other: u8) -> usize {
    let (right, up) = GRID.square(one).offset_to(GRID.square(other));
    usize::from(right.unsigned_abs() + up.unsigned_abs())
}

/// Steps to the top den from each square, and to the bottom one.
static TO_DENS: [(u8, u8); 63] = {
    let mut table = [(0, 0); 63];
    let mut index = 0;
    while index < 63 {
        let (across, rank) = ((index as u8 % 7).abs_diff(3), index as u8 / 7);
        table[index] = (across + 8 - rank, across + rank);
        index += 1;
    }
    table
};

/// One side's least distance to each den, and how many of its animals are near each.
struct DenDistances {
    to_enemy_den: u8,
    to_own_den: u8,
    attackers: usize,
    guards: usize,
}

#[inline(always)]
fn count_side_terms(
    board: &River,
    perspective: Perspective,
    sink: &mut impl TermSink,
) -> DenDistances {
    let animals = board.animals();
    let (ours, theirs) = (animals.squares(perspective.side), animals.squares(!perspective.side));
    let mut distances = DenDistances { to_enemy_den: 11, to_own_den: 11, attackers: 0, guards: 0 };
    let mut weaker = animals.occupied_by(!perspective.side) & !WATER;
    let mut stronger_enemies = 0;
    for slot in 0..8 {
        stronger_enemies += usize::from(theirs[slot] != CAPTURED);
        weaker &= !Bitboard::single(theirs[slot]);
        if ours[slot] == CAPTURED {
            continue;
        }
        let square = perspective.relative_square(ours[slot]);
        let (to_theirs, to_ours) = TO_DENS[square];
        sink.add(ANIMAL, slot, perspective.sign);
        sink.add(SQUARE, slot * 36 + usize::from(FOLDED_SQUARES[square]), perspective.sign);
        sink.add(ADVANCE, stronger_enemies.min(3) * 12 + usize::from(to_theirs), perspective.sign);
        let presses = NEIGHBOURS[usize::from(ours[slot] & 63)].intersects(weaker);
        sink.add(PRESSES, perspective.turn_index, perspective.sign * i32::from(presses));
        distances.to_enemy_den = distances.to_enemy_den.min(to_theirs);
        distances.to_own_den = distances.to_own_den.min(to_ours);
        distances.attackers += usize::from(to_theirs <= 4);
        distances.guards += usize::from(to_ours <= 3);
    }
    if ours[RAT] != CAPTURED && theirs[ELEPHANT] != CAPTURED {
        sink.add(RAT_HUNTS, distance(ours[RAT], theirs[ELEPHANT]).min(8) - 1, perspective.sign);
    }
    distances
}

impl Heuristics for River {
    #[inline]
    fn count_terms(&self, sink: &mut impl TermSink) {
        sink.add(TURN, 0, 1);
        let perspectives = Perspective::both(self.turn());
        let distances = [
            count_side_terms(self, perspectives[0], sink),
            count_side_terms(self, perspectives[1], sink),
        ];
        for perspective in perspectives {
            let (ours, theirs) =
                (&distances[perspective.turn_index], &distances[1 - perspective.turn_index]);
            let lead = (theirs.to_own_den + 7).saturating_sub(ours.to_enemy_den).min(11);
            sink.add(RACE, perspective.turn_index * 12 + usize::from(lead), perspective.sign);
            sink.add(SIEGE, ours.attackers.min(3) * 4 + theirs.guards.min(3), perspective.sign);
        }
    }

    #[inline]
    fn forcing_squares(&self) -> Bitboard {
        self.animals().occupied_by(!self.turn()) | TRAPS[!self.turn()]
    }

    #[inline]
    fn forcing_priority(&self, action: Action) -> u8 {
        match self.animals().slot_at(!self.turn(), action.to) {
            Some(victim) => 80 - 8 * victim + action.source,
            None if !TRAPS[!self.turn()].contains(action.to) => 0,
            None => {
                let guards =
                    NEIGHBOURS[usize::from(action.to)] & self.animals().occupied_by(!self.turn());
                if guards.is_empty() { 100 } else { 1 }
            }
        }
    }

    #[inline]
    fn has_win_in_one(&self) -> bool {
        self.animals().occupied_by(self.turn()).intersects(TRAPS[!self.turn()])
    }

    #[inline]
    fn defence_squares(&self) -> Option<Bitboard> {
        Some(self.animals().occupied_by(!self.turn()) & TRAPS[self.turn()])
            .filter(|set| !set.is_empty())
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.animals().occupied().contains(action.to)
    }
}
