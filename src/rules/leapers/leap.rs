//! How each animal leaps, and what blocks it.

use crate::rules::animal_board::GRID;
use crate::rules::{Animal, Bitboard, Side};

/// Each animal's leaps as (sideways, forward). Each leap is also mirrored left to right.
const OFFSETS: [&[(i8, i8)]; 8] = [
    &[(2, 2), (2, -3), (3, -2)],
    &[(2, 3), (3, 2), (2, -2)],
    &[(1, 2), (2, 1), (1, -3), (3, -1)],
    &[(1, 3), (3, 1), (1, -2), (2, -1)],
    &[(2, 1), (2, -1), (1, 3), (1, -3)],
    &[(3, 1), (3, -1), (1, 2), (1, -2)],
    &[(0, 1), (1, -1)],
    &[(1, 1), (0, -1)],
];

/// One way to move, in files to the right and ranks up from the animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub offset: (i8, i8),
    /// The square that must be empty for the leap, like the horse's leg in xiangqi.
    pub leg: Option<(i8, i8)>,
}

impl Leap {
    const fn new(side: Side, (sideways, forward): (i8, i8), mirror: i8) -> Self {
        let right = sideways * mirror;
        let up = if matches!(side, Side::White) { forward } else { -forward };
        let leg = match (right.abs(), up.abs()) {
            (0..=1, 0..=1) => None,
            (1, _) => Some((0, up.signum())),
            (_, 1) => Some((right.signum(), 0)),
            _ => Some((right.signum(), up.signum())),
        };
        Self { offset: (right, up), leg }
    }
}

/// Every leap of one side's animal.
pub fn leaps(side: Side, animal: Animal) -> impl Iterator<Item = Leap> {
    OFFSETS[animal as usize].iter().flat_map(move |&offset| {
        let mirrors: &[i8] = if offset.0 == 0 { &[1] } else { &[1, -1] };
        mirrors.iter().map(move |&mirror| Leap::new(side, offset, mirror))
    })
}

/// An animal's leaps from one square, in at most four groups that each share a blocking square.
#[derive(Clone, Copy)]
struct LeapGroups {
    legs: [u8; 4],
    targets: [Bitboard; 4],
}

/// Marks a leap that cannot be blocked: this index is off the board, so it is never occupied.
const NO_LEG: u8 = 63;

impl LeapGroups {
    const NONE: Self = Self { legs: [NO_LEG; 4], targets: [Bitboard::EMPTY; 4] };

    const fn new(side: Side, slot: usize, from: u8) -> Self {
        let mut groups = Self::NONE;
        let mut n = 0;
        while n < OFFSETS[slot].len() * 2 {
            let leap = Leap::new(side, OFFSETS[slot][n / 2], [1, -1][n % 2]);
            let target = GRID.offset(from, leap.offset);
            if !target.is_empty() {
                let leg = match leap.leg {
                    Some(leg) => GRID.offset(from, leg).lowest(),
                    None => NO_LEG,
                };
                let mut group = 0;
                while !groups.targets[group].is_empty() && groups.legs[group] != leg {
                    group += 1;
                }
                groups.legs[group] = leg;
                groups.targets[group] = groups.targets[group].union(target);
            }
            n += 1;
        }
        groups
    }
}

static LEAP_GROUPS: [[[LeapGroups; 64]; 8]; 2] = {
    let mut table = [[[LeapGroups::NONE; 64]; 8]; 2];
    let mut entry = 0;
    while entry < 2 * 8 * 63 {
        let (side, slot, from) = (entry / (8 * 63), entry / 63 % 8, entry % 63);
        table[side][slot][from] = LeapGroups::new(Side::ALL[side], slot, from as u8);
        entry += 1;
    }
    table
};

/// Where the animal in `slot` can land from `from`, including on its own pieces.
#[inline]
pub fn leap_targets(side: Side, slot: usize, from: u8, occupied: Bitboard) -> Bitboard {
    let groups = &LEAP_GROUPS[side as usize][slot][usize::from(from & 63)];
    // A branchless mask: all ones if the blocking square is empty, and zero if it is occupied.
    let unblocked = |group: usize| {
        Bitboard::from_bits((occupied.bits() >> groups.legs[group] & 1).wrapping_sub(1))
    };
    (0..4).fold(Bitboard::EMPTY, |all, group| all | groups.targets[group] & unblocked(group))
}
