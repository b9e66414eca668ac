//! Leaping Animals: a smaller herd has an easier formation, so an animal is not always an asset.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{FOLDED, Party, Strategy};
use crate::computer::tuning::{Pruning, Tally, terms};
use crate::rules::animal_board::{AnimalBoard, CAPTURED};
use crate::rules::board::{Action, Board};
use crate::rules::leapers::{Leapers, goals, leap_targets};
use crate::rules::{Bitboard, Side};

pub const PRUNING: Pruning = Pruning { reductions: false, futility: true };

terms! {
    /// By the size of the mover's herd, then the other's.
    HERDS: 8 * 8,
    /// By whether the herd is down to four, then animal.
    ANIMAL: 2 * 8,
    SQUARE: 36,
    /// Each square that an animal can leap to, by animal.
    FREEDOM: 8,
    /// By the size of the herd, then the moves that its formation needs at least.
    FORMATION: 8 * 12,
    /// By turn, then the moves that the formation needs, whatever the herd.
    RACE: 2 * 12,
    /// An enemy under attack: by turn, whether it is guarded, and the size of its herd.
    ATTACKS: 2 * 2 * 8,
}

/// More moves than any formation is worth planning for.
const FAR: u8 = 11;

/// Leaps from square to square on an empty board: by side and slot, origin, target.
static LEAPS: LazyLock<Vec<[u8; 64]>> = LazyLock::new(|| {
    let from_each = |side, slot| (0..64).map(move |from| leaps_from(side, slot, from));
    Side::ALL
        .into_iter()
        .flat_map(|side| (0..8).flat_map(move |slot| from_each(side, slot)))
        .collect()
});

fn leaps_from(side: Side, slot: usize, from: u8) -> [u8; 64] {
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
fn assign(distances: &[&[u8; 64]], goal: Bitboard) -> u8 {
    match distances {
        [] => 0,
        [last] => last[usize::from(goal.lowest() & 63)],
        [first, rest @ ..] => {
            let costs = goal
                .iter()
                .map(|to| first[usize::from(to)] + assign(rest, goal ^ Bitboard::single(to)));
            costs.min().unwrap_or(FAR)
        }
    }
}

/// About how many moves `side` needs for its formation. Exact for up to three animals on an
/// otherwise empty board.
fn formation_distance(animals: &AnimalBoard, side: Side) -> usize {
    let (herd, table) = (animals.occupied_by(side), &LEAPS[side as usize * 512..]);
    let distances: ArrayVec<_, 8> = (animals.squares(side).iter().enumerate())
        .filter(|&(_, &at)| at != CAPTURED)
        .map(|(slot, &at)| &table[slot * 64 + usize::from(at)])
        .collect();
    let nearest = |goal: Bitboard| -> u8 {
        let gap = |leaps: &[u8; 64]| (goal & !herd).iter().map(|to| leaps[usize::from(to)]).min();
        let strays = (herd & !goal).iter().filter_map(|at| {
            gap(&table[usize::from(animals.slot_at(side, at)?) * 64 + usize::from(at)])
        });
        strays.sum()
    };
    let goals = goals(side, distances.len() as u32).iter().copied();
    let moves = match distances.len() {
        0..=3 => goals.map(|goal| assign(&distances, goal)).min(),
        size => {
            // With many animals astray, a formation is too far off to measure.
            goals
                .filter(|&goal| (herd & !goal).has_at_most(if size == 5 { 2 } else { 4 }))
                .map(nearest)
                .min()
        }
    };
    moves.unwrap_or(FAR).min(FAR).into()
}

/// Whether one leap completes `side`'s formation.
#[inline]
fn is_one_leap_away(animals: &AnimalBoard, side: Side) -> bool {
    let herd = animals.occupied_by(side);
    goals(side, herd.count()).iter().filter(|&&goal| (herd & !goal).has_at_most(1)).any(|&goal| {
        let from = (herd & !goal).lowest();
        let slot = animals.squares(side).iter().position(|&at| at == from);
        slot.is_some_and(|slot| {
            leap_targets(side, slot, from, animals.occupied()).intersects(goal & !herd)
        })
    })
}

impl Strategy for Leapers {
    #[inline]
    fn describe(&self, tally: &mut impl Tally) {
        let animals = self.animals();
        let parties = Party::both(self.turn());
        let sizes =
            parties.map(|party| animals.occupied_by(party.side).count().max(1) as usize - 1);
        tally.add(HERDS, sizes[0] * 8 + sizes[1], 1);
        let mut covered = [Bitboard::EMPTY; 2];
        for party @ Party { side, sign, waits } in parties {
            for (slot, &at) in
                animals.squares(side).iter().enumerate().filter(|&(_, &at)| at != CAPTURED)
            {
                let targets = leap_targets(side, slot, at, animals.occupied());
                covered[waits] |= targets;
                tally.add(ANIMAL, usize::from(sizes[waits] < 4) * 8 + slot, sign);
                tally.add(SQUARE, FOLDED[party.own_view(at)].into(), sign);
                tally.add(FREEDOM, slot, sign * targets.count() as i32);
            }
            let distance = formation_distance(animals, side);
            tally.add(FORMATION, sizes[waits] * 12 + distance, sign);
            tally.add(RACE, waits * 12 + distance, sign);
        }
        for Party { side, sign, waits } in parties {
            for at in covered[waits] & animals.occupied_by(!side) {
                let guarded = usize::from(covered[1 - waits].contains(at));
                tally.add(ATTACKS, (waits * 2 + guarded) * 8 + sizes[1 - waits], sign);
            }
        }
    }

    #[inline]
    fn flashpoints(&self) -> Bitboard {
        self.animals().occupied_by(!self.turn())
    }

    #[inline]
    fn urgency(&self, action: Action) -> u8 {
        self.animals()
            .slot_at(!self.turn(), action.to)
            .map_or(0, |victim| 16 - victim + action.source)
    }

    #[inline]
    fn wins_at_once(&self) -> bool {
        is_one_leap_away(self.animals(), self.turn())
    }

    #[inline]
    fn defences(&self) -> Option<Bitboard> {
        is_one_leap_away(self.animals(), !self.turn()).then_some(Bitboard::ALL)
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.animals().occupied().contains(action.to)
    }
}
