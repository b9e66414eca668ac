//! Who has which of the places beside the board. Even slots are on the left, from the top down.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::lead::Lead;
use crate::picture::{Face, Onlooker};
use crate::rules::Seat;

pub const SLOTS: usize = 10;

pub type Slots<'a> = [Option<&'a Onlooker>; SLOTS];

/// Each villager's own slot. The first listed is the first to cross over to the leader.
const HOMES: [(Face, usize); 7] = [
    (Face::Level(3), 9),
    (Face::Level(5), 4),
    (Face::Level(1), 3),
    (Face::Level(2), 0),
    (Face::Level(6), 7),
    (Face::Elder, 2),
    (Face::Level(4), 6),
];

/// Hashes each person to a preferred slot, so that people stay put as others come and go.
pub fn place_people(mut people: Vec<&Onlooker>, usable_slots: usize) -> Slots<'_> {
    let number = |onlooker: &Onlooker| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&onlooker.name, onlooker.face))
    };
    people.sort_by_key(|onlooker| number(onlooker));
    let mut slots = [None; SLOTS];
    for onlooker in people {
        let preferred = number(onlooker) as usize % (SLOTS - 1);
        if let Some(free) = (0..usable_slots)
            .map(|step| (preferred + step * 7) % usable_slots)
            .find(|&slot| slots[slot].is_none())
        {
            slots[free] = Some(onlooker);
        }
    }
    slots
}

/// Seats villagers in the free slots: at home, or else near it. Any with no room are left out.
pub fn place_villagers<'a>(
    slots: &mut [Option<&'a Onlooker>],
    villagers: &[&'a Onlooker],
    lead: Lead,
) {
    let mut displaced = Vec::new();
    for (face, home) in HOMES {
        let Some(&villager) = villagers.iter().find(|it| it.face == face) else { continue };
        match slots.get_mut(home) {
            Some(slot @ None) => *slot = Some(villager),
            _ => displaced.push((villager, home)),
        }
    }
    for (villager, home) in displaced {
        let free = nearest_free(slots, home, home % 2);
        if let Some(free) = free.or_else(|| nearest_free(slots, home, 1 - home % 2)) {
            slots[free] = Some(villager);
        }
    }
    drift(slots, lead);
}

/// Moves villagers to the leader's side, until it has a majority that suits the lead or is full.
fn drift(slots: &mut [Option<&Onlooker>], lead: Lead) {
    let Some(leader) = lead.leader() else { return };
    let column = usize::from(leader == Seat::Second);
    let majority = match lead.size() {
        ..0.45 => 1,
        ..0.7 => 3,
        _ => HOMES.len(),
    };
    for (face, _) in HOMES {
        let count = |column| {
            slots
                .iter()
                .skip(column)
                .step_by(2)
                .flatten()
                .filter(|it| it.face.is_computer())
                .count()
        };
        if count(column) >= count(1 - column) + majority {
            return;
        }
        if let Some(from) = slots.iter().position(|slot| slot.is_some_and(|it| it.face == face))
            && from % 2 != column
            && let Some(to) = nearest_free(slots, from, column)
        {
            slots.swap(from, to);
        }
    }
}

/// The free slot nearest to `slot` in a column: 0 for the left, and 1 for the right.
fn nearest_free(slots: &[Option<&Onlooker>], slot: usize, column: usize) -> Option<usize> {
    let free = (column..slots.len()).step_by(2).filter(|&other| slots[other].is_none());
    free.min_by_key(|other| (other / 2).abs_diff(slot / 2))
}
