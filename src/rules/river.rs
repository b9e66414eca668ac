//! The river games: Animal Chess, Xiangning and Beast Battle share this move generator.

use super::animal_board::{AnimalBoard, DEN, GRID, TRAPS, WATER};
use super::board::{Action, Board};
use super::grid::{DIRECTIONS, step_error};
use super::{Animal, Bitboard, Cause, Illegal, Move, Outcome, PositionError, Side};

pub static NEIGHBOURS: [Bitboard; 64] = GRID.orthogonals(1);

pub const ELEPHANT: usize = Animal::Elephant as usize;
const LION: usize = Animal::Lion as usize;
const TIGER: usize = Animal::Tiger as usize;
pub const RAT: usize = Animal::Rat as usize;

/// A leap over a river. Both sets are empty if the square has no such leap.
#[derive(Clone, Copy)]
struct RiverLeap {
    water: Bitboard,
    landing: Bitboard,
}

/// For each square: the leap along its file, then those along its rank.
static RIVER_LEAPS: [[RiverLeap; 3]; 64] = {
    let mut table = [[RiverLeap { water: Bitboard::EMPTY, landing: Bitboard::EMPTY }; 3]; 64];
    let mut entry = 0;
    while entry < 63 * 4 {
        let (from, direction) = ((entry / 4) as u8, entry % 4);
        let (right, up) = DIRECTIONS[direction];
        let (mut water, mut distance) = (Bitboard::EMPTY, 1);
        while GRID.offset(from, (right * distance, up * distance)).intersects(WATER) {
            water = water.union(GRID.offset(from, (right * distance, up * distance)));
            distance += 1;
        }
        if !water.is_empty() && !WATER.contains(from) {
            let landing = GRID.offset(from, (right * distance, up * distance));
            table[from as usize][[0, 1, 0, 2][direction]] = RiverLeap { water, landing };
        }
        entry += 1;
    }
    table
};

/// The house rules of the river games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RiverRules {
    /// Whether the dog outranks the wolf.
    pub dog_stronger: bool,
    pub elephant_takes_rat: bool,
    pub trapped_attacks: bool,
    /// Whether a rat takes a rat across a bank.
    pub bank_captures: bool,
    pub tiger_leaps_sideways: bool,
}

impl RiverRules {
    pub const JUNGLE: Self = Self {
        dog_stronger: false,
        elephant_takes_rat: false,
        trapped_attacks: true,
        bank_captures: false,
        tiger_leaps_sideways: true,
    };
    pub const BEASTS: Self = Self { dog_stronger: true, trapped_attacks: false, ..Self::JUNGLE };
    pub const XIANGNING: Self = Self { elephant_takes_rat: true, ..Self::BEASTS };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct River {
    animals: AnimalBoard,
    rules: RiverRules,
}

impl River {
    pub(super) fn start(rules: RiverRules) -> Self {
        Self { animals: AnimalBoard::start(rules.dog_stronger), rules }
    }

    pub(super) fn parse(rules: RiverRules, text: &str) -> Result<Self, PositionError> {
        let animals = AnimalBoard::parse(rules.dog_stronger, text)?;
        // Other programs may put red at the top. Text in exactly our own format is trusted.
        if animals.looks_swapped() && !text.split_whitespace().eq(animals.to_string().split(' ')) {
            return Err(PositionError::SidesSwapped);
        }
        for side in Side::ALL {
            let land_animals =
                animals.occupied_by(side) & !Bitboard::single(animals.squares(side)[RAT]);
            if let Some(square) = GRID.squares(land_animals & WATER).next() {
                return Err(PositionError::InWater(square));
            }
            if let Some(square) = GRID.squares(animals.occupied_by(side) & DEN[side]).next() {
                return Err(PositionError::InOwnDen(square));
            }
        }
        if (DEN.white | DEN.black).is_subset_of(animals.occupied()) {
            return Err(PositionError::BothDens);
        }
        Ok(Self { animals, rules })
    }

    #[inline]
    pub fn animals(&self) -> &AnimalBoard {
        &self.animals
    }

    #[inline]
    fn river_leaps(&self, slot: usize, from: u8) -> &'static [RiverLeap] {
        let all = &RIVER_LEAPS[usize::from(from & 63)];
        match slot {
            LION => all,
            TIGER if self.rules.tiger_leaps_sideways => all,
            TIGER => &all[..1],
            _ => &[],
        }
    }

    /// Checks each rule in turn, to report which one is broken. It shares no logic with
    /// [`Board::targets`], so that tests can compare the two.
    pub(super) fn check(&self, mv: Move) -> Result<Action, Illegal> {
        let Move::Step { from, to } = mv else { return Err(Illegal::NotInThisGame(mv)) };
        let action = self.animals.action(from, to)?;
        let (origin, target) = (self.animals.origin(action), Bitboard::single(action.to));
        let animal = self.animals.animal(action.source);
        if !NEIGHBOURS[usize::from(origin)].contains(action.to) {
            let leads_there = |leap: &&RiverLeap| leap.landing == target;
            RIVER_LEAPS[usize::from(origin)]
                .iter()
                .find(leads_there)
                .ok_or(step_error(from, to))?;
            let allowed = self.river_leaps(action.source.into(), origin).iter().find(leads_there);
            let leap = allowed.ok_or(match animal {
                Animal::Tiger => Illegal::LeapsLengthwise,
                _ => Illegal::CannotLeap(animal),
            })?;
            if let Some(rat) = GRID.squares(leap.water & self.animals.occupied()).next() {
                return Err(Illegal::LeapBlocked { rat });
            }
        }
        if WATER.contains(action.to) && animal != Animal::Rat {
            return Err(Illegal::CannotSwim(animal));
        }
        if target == DEN[self.turn()] {
            return Err(Illegal::OwnDen);
        }
        if self.animals.occupied_by(self.turn()).contains(action.to) {
            return Err(Illegal::OwnPiece(to));
        }
        match self.animals.slot_at(!self.turn(), action.to) {
            Some(victim) => self.check_capture(action, victim).map(|()| action),
            None => Ok(action),
        }
    }

    fn check_capture(&self, action: Action, victim: u8) -> Result<(), Illegal> {
        let (from, to) = (self.animals.origin(action), action.to);
        let (attacker, defender) =
            (self.animals.animal(action.source), self.animals.animal(victim));
        let crosses_bank = WATER.contains(from) != WATER.contains(to);
        if crosses_bank && !(self.rules.bank_captures && defender == Animal::Rat) {
            return Err(Illegal::AcrossBank { attacker, defender });
        }
        if TRAPS[!self.turn()].contains(from) && !self.rules.trapped_attacks {
            return Err(Illegal::Trapped(attacker));
        }
        match (attacker, defender) {
            _ if TRAPS[self.turn()].contains(to) => Ok(()),
            (Animal::Rat, Animal::Elephant) => Ok(()),
            (Animal::Elephant, Animal::Rat) if !self.rules.elephant_takes_rat => {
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
        self.animals.turn()
    }

    #[inline(always)]
    fn targets(&self, mut visit: impl FnMut(u8, Bitboard)) {
        let (us, them) = (self.turn(), !self.turn());
        let (ours, theirs) = (self.animals.squares(us), self.animals.squares(them));
        let occupied = self.animals.occupied();
        let open = !(occupied | DEN[us]);
        let trapped = self.animals.occupied_by(them) & TRAPS[us];
        let no_capture_from =
            if self.rules.trapped_attacks { Bitboard::EMPTY } else { TRAPS[them] };
        let their_rat = Bitboard::single(theirs[RAT]);

        // Slots are visited strongest first. Each visit removes the equal enemy from `weaker`.
        let mut weaker = self.animals.occupied_by(them);
        let mut visit_land_animal = |slot: usize, spared: Bitboard| {
            let from = ours[slot];
            let prey = if no_capture_from.contains(from) {
                Bitboard::EMPTY
            } else {
                weaker & !spared | trapped
            };
            let mut reach = NEIGHBOURS[usize::from(from & 63)] & !WATER;
            for leap in self.river_leaps(slot, from) {
                reach |=
                    if leap.water.intersects(occupied) { Bitboard::EMPTY } else { leap.landing };
            }
            visit(slot as u8, reach & (open | prey));
            weaker &= !Bitboard::single(theirs[slot]);
        };
        visit_land_animal(
            ELEPHANT,
            if self.rules.elephant_takes_rat { Bitboard::EMPTY } else { their_rat },
        );
        visit_land_animal(LION, Bitboard::EMPTY);
        visit_land_animal(TIGER, Bitboard::EMPTY);
        for slot in TIGER + 1..RAT {
            visit_land_animal(slot, Bitboard::EMPTY);
        }

        // The rat cannot capture between land and water, unless a house rule allows it.
        let rat = Bitboard::single(ours[RAT]);
        let own_terrain = if rat.intersects(WATER) { WATER } else { !WATER };
        let across = if self.rules.bank_captures { their_rat } else { Bitboard::EMPTY };
        let prey =
            (their_rat | Bitboard::single(theirs[ELEPHANT]) | trapped) & own_terrain | across;
        let prey = if rat.intersects(no_capture_from) { Bitboard::EMPTY } else { prey };
        visit(RAT as u8, NEIGHBOURS[usize::from(ours[RAT] & 63)] & (open | prey));
    }

    #[inline]
    fn apply(&mut self, action: Action) {
        self.animals.apply(action);
    }

    #[inline]
    fn with_turn_passed(&self) -> Self {
        Self { animals: self.animals.with_turn_passed(), ..*self }
    }

    #[inline]
    fn immediate_outcome(&self) -> Option<Outcome> {
        match self.animals.occupied() & (DEN.white | DEN.black) {
            Bitboard::EMPTY => self.animals.no_pieces_outcome(),
            den if den == DEN.black => Some(Outcome::won(Side::White, Cause::Den)),
            _ => Some(Outcome::won(Side::Black, Cause::Den)),
        }
    }

    fn no_move_outcome(&self) -> Outcome {
        Outcome::won(!self.turn(), Cause::NoMove)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.animals.key()
    }

    fn decode(&self, action: Action) -> Move {
        self.animals.decode(action)
    }
}
