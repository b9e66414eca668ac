//! The river games: Animal Chess, Xiangning and Beast Battle differ only in their settings.

use super::board::{Action, Board};
use super::grid::{DIRECTIONS, misstep};
use super::herds::{DEN, GRID, Herds, TRAPS, WATER};
use super::{
    Animal, Bitboard, Cause, Illegal, Move, Outcome, PositionError, RuleValue, Side, Variant,
};

pub static NEIGHBOURS: [Bitboard; 64] = GRID.crosses(1);

const ELEPHANT: usize = Animal::Elephant as usize;
const LION: usize = Animal::Lion as usize;
const TIGER: usize = Animal::Tiger as usize;
const RAT: usize = Animal::Rat as usize;

/// A leap over a river. Both sets are empty where there is none.
#[derive(Clone, Copy)]
struct Crossing {
    water: Bitboard,
    landing: Bitboard,
}

/// For each square: the leap along its file, then those along its rank.
static CROSSINGS: [[Crossing; 3]; 64] = {
    let mut table = [[Crossing { water: Bitboard::EMPTY, landing: Bitboard::EMPTY }; 3]; 64];
    let mut entry = 0;
    while entry < 63 * 4 {
        let (from, direction) = ((entry / 4) as u8, entry % 4);
        let (right, up) = DIRECTIONS[direction];
        let (mut water, mut distance) = (Bitboard::EMPTY, 1);
        while GRID.shifted(from, (right * distance, up * distance)).intersects(WATER) {
            water = water.union(GRID.shifted(from, (right * distance, up * distance)));
            distance += 1;
        }
        if !water.is_empty() && !WATER.contains(from) {
            let landing = GRID.shifted(from, (right * distance, up * distance));
            table[from as usize][[0, 1, 0, 2][direction]] = Crossing { water, landing };
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct River {
    herds: Herds,
    elephant_takes_rat: bool,
    trapped_attacks: bool,
    bank_captures: bool,
    tiger_leaps_sideways: bool,
}

impl River {
    fn new(variant: Variant, herds: Herds) -> Self {
        Self {
            herds,
            elephant_takes_rat: variant.has(RuleValue::ElephantTakesRat),
            trapped_attacks: variant.has(RuleValue::TrappedAttacks),
            bank_captures: variant.has(RuleValue::RatsCaptureAcrossBank),
            tiger_leaps_sideways: variant.has(RuleValue::TigerLeapsBothWays),
        }
    }

    pub(super) fn start(variant: Variant) -> Self {
        Self::new(variant, Herds::start(variant.has(RuleValue::DogStronger)))
    }

    pub(super) fn parse(variant: Variant, text: &str) -> Result<Self, PositionError> {
        let herds = Herds::parse(variant.has(RuleValue::DogStronger), text)?;
        for side in Side::ALL {
            let walkers = herds.occupied(side) & !Bitboard::single(herds.places(side)[RAT]);
            if let Some(square) = GRID.squares(walkers & WATER).next() {
                return Err(PositionError::InWater(square));
            }
            if let Some(square) = GRID.squares(herds.occupied(side) & DEN[side]).next() {
                return Err(PositionError::InOwnDen(square));
            }
        }
        if (DEN.white | DEN.black).is_subset_of(herds.everyone()) {
            return Err(PositionError::BothDens);
        }
        Ok(Self::new(variant, herds))
    }

    #[inline]
    pub fn herds(&self) -> &Herds {
        &self.herds
    }

    #[inline]
    fn crossings(&self, slot: usize, from: u8) -> &'static [Crossing] {
        let all = &CROSSINGS[usize::from(from & 63)];
        match slot {
            LION => all,
            TIGER if self.tiger_leaps_sideways => all,
            TIGER => &all[..1],
            _ => &[],
        }
    }

    /// States the rules one by one, apart from [`Board::targets`], which tests hold it against.
    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        let Move::Step { from, to } = mv else { return Err(Illegal::NotInThisGame(mv)) };
        let action = self.herds.action(from, to)?;
        let (origin, target) = (self.herds.origin(action), Bitboard::single(action.to));
        let animal = self.herds.animal(action.source);
        if !NEIGHBOURS[usize::from(origin)].contains(action.to) {
            let leads_there = |crossing: &&Crossing| crossing.landing == target;
            CROSSINGS[usize::from(origin)].iter().find(leads_there).ok_or(misstep(from, to))?;
            let allowed = self.crossings(action.source.into(), origin).iter().find(leads_there);
            let crossing = allowed.ok_or(match animal {
                Animal::Tiger => Illegal::LeapsLengthwise,
                _ => Illegal::CannotLeap(animal),
            })?;
            if let Some(rat) = GRID.squares(crossing.water & self.herds.everyone()).next() {
                return Err(Illegal::LeapBlocked { rat });
            }
        }
        if WATER.contains(action.to) && animal != Animal::Rat {
            return Err(Illegal::CannotSwim(animal));
        }
        if target == DEN[self.turn()] {
            return Err(Illegal::OwnDen);
        }
        if self.herds.occupied(self.turn()).contains(action.to) {
            return Err(Illegal::OwnPiece(to));
        }
        match self.herds.slot_at(!self.turn(), action.to) {
            Some(victim) => self.check_capture(action, victim).map(|()| action),
            None => Ok(action),
        }
    }

    fn check_capture(&self, action: Action, victim: u8) -> Result<(), Illegal> {
        let (from, to) = (self.herds.origin(action), action.to);
        let (attacker, defender) = (self.herds.animal(action.source), self.herds.animal(victim));
        let crosses_bank = WATER.contains(from) != WATER.contains(to);
        if crosses_bank && !(self.bank_captures && defender == Animal::Rat) {
            return Err(Illegal::AcrossBank { attacker, defender });
        }
        if TRAPS[!self.turn()].contains(from) && !self.trapped_attacks {
            return Err(Illegal::Trapped(attacker));
        }
        match (attacker, defender) {
            _ if TRAPS[self.turn()].contains(to) => Ok(()),
            (Animal::Rat, Animal::Elephant) => Ok(()),
            (Animal::Elephant, Animal::Rat) if !self.elephant_takes_rat => {
                Err(Illegal::ElephantAndRat)
            }
            _ if action.source > victim => Err(Illegal::Outranked { attacker, defender }),
            _ => Ok(()),
        }
    }
}

impl Board for River {
    #[inline]
    fn turn(&self) -> Side {
        self.herds.turn()
    }

    #[inline(always)]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        let (us, them) = (self.turn(), !self.turn());
        let (ours, theirs) = (self.herds.places(us), self.herds.places(them));
        let everyone = self.herds.everyone();
        let open = !(everyone | DEN[us]);
        let trapped = self.herds.occupied(them) & TRAPS[us];
        let disarming = if self.trapped_attacks { Bitboard::EMPTY } else { TRAPS[them] };
        let their_rat = Bitboard::single(theirs[RAT]);

        // Going down the ranks, each slot's equal drops out of reach of the next.
        let mut weaker = self.herds.occupied(them);
        let mut walk = |slot: usize, spared: Bitboard| {
            let from = ours[slot];
            let prey =
                if disarming.contains(from) { Bitboard::EMPTY } else { weaker & !spared | trapped };
            let mut reach = NEIGHBOURS[usize::from(from & 63)] & !WATER;
            for crossing in self.crossings(slot, from) {
                reach |= if crossing.water.intersects(everyone) {
                    Bitboard::EMPTY
                } else {
                    crossing.landing
                };
            }
            visit(slot as u8, reach & (open | prey));
            weaker &= !Bitboard::single(theirs[slot]);
        };
        walk(ELEPHANT, if self.elephant_takes_rat { Bitboard::EMPTY } else { their_rat });
        walk(LION, Bitboard::EMPTY);
        walk(TIGER, Bitboard::EMPTY);
        for slot in TIGER + 1..RAT {
            walk(slot, Bitboard::EMPTY);
        }

        let rat = Bitboard::single(ours[RAT]);
        let element = if rat.intersects(WATER) { WATER } else { !WATER };
        let across = if self.bank_captures { their_rat } else { Bitboard::EMPTY };
        let prey = (their_rat | Bitboard::single(theirs[ELEPHANT]) | trapped) & element | across;
        let prey = if rat.intersects(disarming) { Bitboard::EMPTY } else { prey };
        visit(RAT as u8, NEIGHBOURS[usize::from(ours[RAT] & 63)] & (open | prey));
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.herds.apply(action);
    }

    #[inline]
    fn passed(&self) -> Self {
        Self { herds: self.herds.passed(), ..*self }
    }

    #[inline]
    fn decided(&self) -> Option<Outcome> {
        match self.herds.everyone() & (DEN.white | DEN.black) {
            Bitboard::EMPTY => self.herds.wiped_out(),
            den if den == DEN.black => Some(Outcome::won(Side::White, Cause::Den)),
            _ => Some(Outcome::won(Side::Black, Cause::Den)),
        }
    }

    fn stuck(&self) -> Outcome {
        Outcome::won(!self.turn(), Cause::NoMove)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.herds.key()
    }

    fn to_move(&self, action: Action) -> Move {
        self.herds.to_move(action)
    }
}
