//! The river games: rank matters, and so does the race to the den.

use super::{FOLDED, Party, Strategy};
use crate::computer::tuning::{Pruning, Tally, terms};
use crate::rules::animal_board::{CAPTURED, GRID, TRAPS, WATER};
use crate::rules::board::{Action, Board};
use crate::rules::river::{NEIGHBOURS, River};
use crate::rules::{Animal, Bitboard};

pub const PRUNING: Pruning = Pruning { reductions: false, futility: true };

terms! {
    TURN: 1,
    ANIMAL: 8,
    /// By animal, then square.
    SQUARE: 8 * 36,
    /// By how many enemies could take the animal (up to 3), then its distance from their den.
    ADVANCE: 4 * 12,
    /// An animal beside one that it outranks, by turn.
    PRESSES: 2,
    /// By the distance from the rat to the enemy's elephant.
    RAT_HUNTS: 8,
    /// By turn, then how much nearer the enemy's den the foremost animal is than any defender.
    RACE: 2 * 12,
    /// By attackers near the enemy's den (up to 3), then its guards (up to 3).
    SIEGE: 4 * 4,
}

const ELEPHANT: usize = Animal::Elephant as usize;
const RAT: usize = Animal::Rat as usize;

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

/// How one herd stands towards the two dens.
struct Front {
    foremost: u8,
    hindmost: u8,
    attackers: usize,
    guards: usize,
}

#[inline(always)]
fn describe_herd(board: &River, party: Party, tally: &mut impl Tally) -> Front {
    let animals = board.animals();
    let (ours, theirs) = (animals.squares(party.side), animals.squares(!party.side));
    let mut front = Front { foremost: 11, hindmost: 11, attackers: 0, guards: 0 };
    let mut weaker = animals.occupied_by(!party.side) & !WATER;
    let mut betters = 0;
    for slot in 0..8 {
        betters += usize::from(theirs[slot] != CAPTURED);
        weaker &= !Bitboard::single(theirs[slot]);
        if ours[slot] == CAPTURED {
            continue;
        }
        let square = party.own_view(ours[slot]);
        let (to_theirs, to_ours) = TO_DENS[square];
        tally.add(ANIMAL, slot, party.sign);
        tally.add(SQUARE, slot * 36 + usize::from(FOLDED[square]), party.sign);
        tally.add(ADVANCE, betters.min(3) * 12 + usize::from(to_theirs), party.sign);
        let presses = NEIGHBOURS[usize::from(ours[slot] & 63)].intersects(weaker);
        tally.add(PRESSES, party.waits, party.sign * i32::from(presses));
        front.foremost = front.foremost.min(to_theirs);
        front.hindmost = front.hindmost.min(to_ours);
        front.attackers += usize::from(to_theirs <= 4);
        front.guards += usize::from(to_ours <= 3);
    }
    if ours[RAT] != CAPTURED && theirs[ELEPHANT] != CAPTURED {
        tally.add(RAT_HUNTS, distance(ours[RAT], theirs[ELEPHANT]).min(8) - 1, party.sign);
    }
    front
}

impl Strategy for River {
    #[inline]
    fn describe(&self, tally: &mut impl Tally) {
        tally.add(TURN, 0, 1);
        let parties = Party::both(self.turn());
        let fronts =
            [describe_herd(self, parties[0], tally), describe_herd(self, parties[1], tally)];
        for party in parties {
            let (ours, theirs) = (&fronts[party.waits], &fronts[1 - party.waits]);
            let lead = (theirs.hindmost + 7).saturating_sub(ours.foremost).min(11);
            tally.add(RACE, party.waits * 12 + usize::from(lead), party.sign);
            tally.add(SIEGE, ours.attackers.min(3) * 4 + theirs.guards.min(3), party.sign);
        }
    }

    #[inline]
    fn flashpoints(&self) -> Bitboard {
        self.animals().occupied_by(!self.turn()) | TRAPS[!self.turn()]
    }

    #[inline]
    fn urgency(&self, action: Action) -> u8 {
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
    fn wins_at_once(&self) -> bool {
        self.animals().occupied_by(self.turn()).intersects(TRAPS[!self.turn()])
    }

    #[inline]
    fn defences(&self) -> Option<Bitboard> {
        Some(self.animals().occupied_by(!self.turn()) & TRAPS[self.turn()])
            .filter(|set| !set.is_empty())
    }

    #[inline]
    fn is_progress(&self, action: Action) -> bool {
        self.animals().occupied().contains(action.to)
    }
}
