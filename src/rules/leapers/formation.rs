//! The formation that wins for each number of animals.

use crate::rules::animal_board::{DEN, GRID, RIVERS, TRAPS};
use crate::rules::{Bitboard, Side, Square};

/// The winning formations, for one animal up to eight, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FormationKind {
    Den,
    BothDens,
    Traps,
    TrapsAndDen,
    Line,
    River,
    BackRank,
    StartingSquares,
}

/// The pattern that all of a side's animals must form to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formation {
    pub kind: FormationKind,
    side: Side,
}

const LINE_DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Every unbroken line of five.
static LINES: [Bitboard; 92] = {
    let mut lines = [Bitboard::EMPTY; 92];
    let (mut found, mut entry) = (0, 0);
    while entry < 63 * 4 {
        let line = GRID.line((entry / 4) as u8, LINE_DIRECTIONS[entry % 4], 5);
        if !line.is_empty() {
            lines[found] = line;
            found += 1;
        }
        entry += 1;
    }
    assert!(found == lines.len());
    lines
};

/// The sets of squares on which `animals` animals of `side` win.
#[inline]
pub fn goals(side: Side, animals: u32) -> &'static [Bitboard] {
    match (animals, side) {
        (1, Side::White) => &[DEN.black],
        (1, Side::Black) => &[DEN.white],
        (2, _) => &const { [DEN.white.union(DEN.black)] },
        (3, Side::White) => &[TRAPS.black],
        (3, Side::Black) => &[TRAPS.white],
        (4, Side::White) => &const { [TRAPS.black.union(DEN.black)] },
        (4, Side::Black) => &const { [TRAPS.white.union(DEN.white)] },
        (5, _) => &LINES,
        (6, _) => &RIVERS,
        (7, Side::White) => &const { [GRID.bitboard("a9 b9 c9 d9 e9 f9 g9")] },
        (7, Side::Black) => &const { [GRID.bitboard("a1 b1 c1 d1 e1 f1 g1")] },
        (8, Side::White) => &const { [GRID.bitboard("a9 g9 b8 f8 a7 c7 e7 g7")] },
        (8, Side::Black) => &const { [GRID.bitboard("a1 g1 b2 f2 a3 c3 e3 g3")] },
        _ => &[],
    }
}

#[inline]
pub(super) fn is_formed(side: Side, occupied: Bitboard) -> bool {
    let animals = occupied.count();
    // Fast check: a line's bits are evenly spaced, so most sets of five skip the scan of `LINES`.
    let spaced = |gap: u32| {
        (occupied >> occupied.lowest()).bits() == (0..5).map(|n| 1 << (n * gap)).sum::<u64>()
    };
    (animals != 5 || [1, 6, 7, 8].into_iter().any(spaced))
        && goals(side, animals).contains(&occupied)
}

impl Formation {
    pub(in crate::rules) fn of(side: Side, animals: u32) -> Option<Self> {
        use FormationKind::*;
        let kinds = [Den, BothDens, Traps, TrapsAndDen, Line, River, BackRank, StartingSquares];
        Some(Self { kind: *kinds.get(animals.checked_sub(1)? as usize)?, side })
    }

    /// Each set of squares that completes the formation: 2 for rivers, 92 for lines, otherwise 1.
    pub fn candidates(self) -> impl Iterator<Item = Vec<Square>> {
        goals(self.side, self.kind as u32 + 1).iter().map(|&set| GRID.squares(set).collect())
    }
}
