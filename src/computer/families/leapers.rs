//! The evaluation of Leaping Animals: fewer animals have an easier formation, so more is not
//! always better.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{FOLDED_SQUARES, Heuristics, Perspective};
use crate::computer::tuning::{Pruning, TermSink, terms};
use crate::rules::animal_board::{AnimalBoard, CAPTURED};
use crate::rules::board::{Action, Board};
use crate::rules::leapers::{Leapers, goals, leap_targets};
use crate::rules::{Bitboard, Side};

pub const PRUNING: Pruning = Pruning { reductions: false, futility: true };

terms! {
    /// By the mover's number of animals, then the opponent's.
    HERDS: 8 * 8,
    /// Each animal, by whether its side has four or fewer left, then by kind.
    ANIMAL: 2 * 8,
    SQUARE: 36,
    /// Each square that an animal can leap to, by animal.
    FREEDOM: 8,
    /// By the number of animals, then the moves needed to complete their formation.
    FORMATION: 8 * 12,
    /// By whose turn it is, then the moves needed to complete the formation.
    RACE: 2 * 12,
    /// An enemy under attack: by turn, whether it is guarded, and its side's number of animals.
    ATTACKS: 2 * 2 * 8,
}

/// The cap on distances, in moves.
const FAR: u8 = 11;

/// The fewest leaps between two squares on an empty board: by side and slot, origin, target.
static LEAP_DISTANCES: LazyLock<Vec<[u8; 64]>> = LazyLock::new(|| {
    let from_each = |side, slot| (0..64).map(move |from| distances_from(side, slot, from));
    Side::ALL
        .into_iter()
        .flat_map(|side| (0..8).flat_map(move |slot| from_each(side, slot)))
        .collect()
});

fn distances_from(side: Side, slot: usize, from: u8) -> [u8; 64] {
    let mut leaps = [FAR; 64];
    let (mut seen, mut frontier) = (Bitboard::EMPTY, Bitboard::single(from));
    for count in 0..FAR {
        frontier.iter().for_each(|to| leaps[usize::from(to)] = count);
        seen |= frontier;
        frontier = frontier
            .iter()
            .fold(Bitboard::EMPTY, |all, at| all | leap_targets(side, slot, at, Bitboard::EMPTY))
            & !seen;
    }
    leaps
}

/// The fewest leaps that put each animal on a square of its own in `goal`.
fn min_assignment(distances: &[&[u8; 64]], goal: Bitboard) -> u8 {
    match distances {
        [] => 0,
        [last] => last[usize::from(goal.lowest() & 63)],
        [first, rest @ ..] => {
            let costs = goal.iter().map(|to| {
                first[usize::from(to)] + min_assignment(rest, goal ^ Bitboard::single(to))
            });
            costs.min().unwrap_or(FAR)
        }
    }
}

/// About how many moves `side` needs for its formation. Exact for up to three animals on an
/// otherwise empty board.
fn formation_distance(animals: &AnimalBoard, side: Side) -> usize {
    let (occupied, table) = (animals.occupied_by(side), &LEAP_DISTANCES[side as usize * 512..]);
    let distances: ArrayVec<_, 8> = (animals.squares(side).iter().enumerate())
        .filter(|&(_, &at)| at != CAPTURED)
        .map(|(slot, &at)| &table[slot * 64 + usize::from(at)])
        .collect();
    let nearest = |goal: Bitboard| -> u8 {
        let gap =
            |leaps: &[u8; 64]| (goal & !occupied).iter().map(|to| leaps[usize::from(to)]).min();
        let misplaced = (occupied & !goal).iter().filter_map(|at| {
            gap(&table[usize::from(animals.slot_at(side, at)?) * 64 + usize::from(at)])
        });
        misplaced.sum()
    };
    let goals = goals(side, distances.len() as u32).iter().copied();
    let moves = match distances.len() {
        0..=3 => goals.map(|goal| min_assignment(&distances, goal)).min(),
        size => {
            // Skip formations with many animals out of place: they count as `FAR`.
            goals
                .filter(|&goal| (occupied & !goal).has_at_most(if size == 5 { 2 } else { 4 }))
                .map(nearest)
                .min()
        }
    };
    moves.unwrap_or(FAR).min(FAR).into()
}

/// Whether one leap completes `side`'s formation.
#[inline]
fn is_one_leap_away(animals: &AnimalBoard, side: Side) -> bool {
    let occupied = animals.occupied_by(side);
    goals(side, occupied.count()).iter().filter(|&&goal| (occupied & !goal).has_at_most(1)).any(
        |&goal| {
            let from = (occupied & !goal).lowest();
            let slot = animals.squares(side).iter().position(|&at| at == from);
            slot.is_some_and(|slot| {
                leap_targets(side, slot, from, animals.occupied()).intersects(goal & !occupied)
            })
        },
    )
}

impl Heuristics for Leapers {
    #[inline]
    fn count_terms(&self, sink: &mut impl TermSink) {
        let animals = self.animals();
        let perspectives = Perspective::both(self.turn());
        let sizes = perspectives
            .map(|perspective| animals.occupied_by(perspective.side).count().max(1) as usize - 1);
        sink.add(HERDS, sizes[0] * 8 + sizes[1], 1);
        let mut covered = [Bitboard::EMPTY; 2];
        for perspective @ Perspective { side, sign, turn_index } in perspectives {
            for (slot, &at) in
                animals.squares(side).iter().enumerate().filter(|&(_, &at)| at != CAPTURED)
            {
                let targets = leap_targets(side, slot, at, animals.occupied());
                covered[turn_index] |= targets;
                sink.add(ANIMAL, usize::from(sizes[turn_index] < 4) * 8 + slot, sign);
                sink.add(SQUARE, FOLDED_SQUARES[perspective.relative_square(at)].into(), sign);
                sink.add(FREEDOM, slot, sign * targets.count() as i32);
            }
            let distance = formation_distance(animals, side);
            sink.add(FORMATION, sizes[turn_index] * 12 + distance, sign);
            sink.add(RACE, turn_index * 12 + distance, sign);
        }
        for Perspective { side, sign, turn_index } in perspectives {
            for at in covered[turn_index] & animals.occupied_by(!side) {
                let guarded = usize::from(covered[1 - turn_index].contains(at));
                sink.add(ATTACKS, (turn_index * 2 + guarded) * 8 + sizes[1 - turn_index], sign);
            }
        }
    }

    #[inline]
    fn forcing_squares(&self) -> Bitboard {
        self.animals().occupied_by(!self.turn())
    }

    #[inline]
    fn forcing_priority(&self, action: Action) -> u8 {
        self.animals()
            .slot_at(!self.turn(), action.to)
            .map_or(0, |victim| 16 - victim + action.source)
    }

    #[inline]
    fn has_win_in_one(&self) -> bool {
        is_one_leap_away(self.animals(), self.turn())
    }

    #[inline]
    fn defence_squares(&self) -> Option<Bitboard> {
        is_one_leap_away(self.animals(), !self.turn()).then_some(Bitboard::ALL)
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.animals().occupied().contains(action.to)
    }
}
