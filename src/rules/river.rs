//! The river games: Animal Chess, Xiangning and Beast Battle differ only in their settings.

use super::board::{Action, Board};
use super::grid::{Bits, DIRECTIONS, bit, misstep};
use super::herds::{DEN, GRID, Herds, TRAPS, WATER};
use super::{Animal, Cause, Illegal, Move, Outcome, PositionError, RuleValue, Side, Variant};

pub static NEIGHBOURS: [u64; 64] = GRID.crosses(1);

const ELEPHANT: usize = Animal::Elephant as usize;
const LION: usize = Animal::Lion as usize;
const TIGER: usize = Animal::Tiger as usize;
const RAT: usize = Animal::Rat as usize;

/// A leap over a river. Both sets are empty where there is none.
#[derive(Clone, Copy)]
struct Crossing {
    water: u64,
    landing: u64,
}

/// For each square: the leap along its file, then those along its rank.
static CROSSINGS: [[Crossing; 3]; 64] = {
    let mut table = [[Crossing { water: 0, landing: 0 }; 3]; 64];
    let mut entry = 0;
    while entry < 63 * 4 {
        let (from, direction) = ((entry / 4) as u8, entry % 4);
        let (right, up) = DIRECTIONS[direction];
        let (mut water, mut distance) = (0, 1);
        while GRID.shifted(from, (right * distance, up * distance)) & WATER != 0 {
            water |= GRID.shifted(from, (right * distance, up * distance));
            distance += 1;
        }
        if water != 0 && bit(from) & WATER == 0 {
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
            let walkers = herds.occupied(side) & !bit(herds.places(side)[RAT]);
            if let Some(square) = GRID.squares(walkers & WATER).next() {
                return Err(PositionError::InWater(square));
            }
            if let Some(square) = GRID.squares(herds.occupied(side) & DEN[side]).next() {
                return Err(PositionError::InOwnDen(square));
            }
        }
        if (DEN.white | DEN.black) & !herds.everyone() == 0 {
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
        let (origin, target) = (self.herds.origin(action), bit(action.to));
        let animal = self.herds.animal(action.source);
        if NEIGHBOURS[usize::from(origin)] & target == 0 {
            let leads_there = |crossing: &&Crossing| crossing.landing == target;
            CROSSINGS[usize::from(origin)].iter().find(leads_there).ok_or(misstep(from, to))?;
            let allowed = self.crossings(action.source.into(), origin).iter().find(leads_there);
            let crossing = allowed.ok_or(match animal {
                Animal::Tiger => Illegal::LeapsLengthwise,
                _ => Illegal::CannotLeap(animal),
            })?;
            if let Some(rat) = Bits(crossing.water & self.herds.everyone()).next() {
                return Err(Illegal::LeapBlocked { rat: GRID.square(rat) });
            }
        }
        if target & WATER != 0 && animal != Animal::Rat {
            return Err(Illegal::CannotSwim(animal));
        }
        if target == DEN[self.turn()] {
            return Err(Illegal::OwnDen);
        }
        if target & self.herds.occupied(self.turn()) != 0 {
            return Err(Illegal::OwnPiece(to));
        }
        match self.herds.slot_at(!self.turn(), action.to) {
            Some(victim) => self.check_capture(action, victim).map(|()| action),
            None => Ok(action),
        }
    }

    fn check_capture(&self, action: Action, victim: u8) -> Result<(), Illegal> {
        let (from, to) = (bit(self.herds.origin(action)), bit(action.to));
        let (attacker, defender) = (self.herds.animal(action.source), self.herds.animal(victim));
        let crosses_bank = (from & WATER == 0) != (to & WATER == 0);
        if crosses_bank && !(self.bank_captures && defender == Animal::Rat) {
            return Err(Illegal::AcrossBank { attacker, defender });
        }
        if from & TRAPS[!self.turn()] != 0 && !self.trapped_attacks {
            return Err(Illegal::Trapped(attacker));
        }
        match (attacker, defender) {
            _ if to & TRAPS[self.turn()] != 0 => Ok(()),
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
    fn targets(&self, mut visit: impl FnMut(u8, u64)) {
        let (us, them) = (self.turn(), !self.turn());
        let (ours, theirs) = (self.herds.places(us), self.herds.places(them));
        let everyone = self.herds.everyone();
        let open = !(everyone | DEN[us]);
        let trapped = self.herds.occupied(them) & TRAPS[us];
        let disarming = if self.trapped_attacks { 0 } else { TRAPS[them] };
        let their_rat = bit(theirs[RAT]);

        // Going down the ranks, each slot's equal drops out of reach of the next.
        let mut weaker = self.herds.occupied(them);
        let mut walk = |slot: usize, spared: u64| {
            let from = ours[slot];
            let prey = if bit(from) & disarming == 0 { weaker & !spared | trapped } else { 0 };
            let mut reach = NEIGHBOURS[usize::from(from & 63)] & !WATER;
            for crossing in self.crossings(slot, from) {
                reach |= if crossing.water & everyone == 0 { crossing.landing } else { 0 };
            }
            visit(slot as u8, reach & (open | prey));
            weaker &= !bit(theirs[slot]);
        };
        walk(ELEPHANT, if self.elephant_takes_rat { 0 } else { their_rat });
        walk(LION, 0);
        walk(TIGER, 0);
        for slot in TIGER + 1..RAT {
            walk(slot, 0);
        }

        let rat = bit(ours[RAT]);
        let element = if rat & WATER == 0 { !WATER } else { WATER };
        let across = if self.bank_captures { their_rat } else { 0 };
        let prey = (their_rat | bit(theirs[ELEPHANT]) | trapped) & element | across;
        let prey = if rat & disarming == 0 { prey } else { 0 };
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
            0 => self.herds.wiped_out(),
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
