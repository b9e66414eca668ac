//! The seven villagers as onlookers, and a lead for them to follow.

use super::{crowd, scene};
use crate::figure::Reaction;
use crate::picture::{BUBBLES, Crowd, Face, Onlooker, Scene};
use crate::rules::History;

/// Each villager's name in English and in Chinese.
pub const VILLAGERS: [(Face, [&str; 2]); 7] = [
    (Face::Level(1), ["Little Bean", "小豆豆"]),
    (Face::Elder, ["Old Ma", "马大爷"]),
    (Face::Level(3), ["Pedlar Liu", "刘货郎"]),
    (Face::Level(4), ["Auntie Wang", "王大婶"]),
    (Face::Level(5), ["Accountant Zhao", "赵会计"]),
    (Face::Level(2), ["Schoolgirl Mei", "小梅"]),
    (Face::Level(6), ["Master Li", "李老棋王"]),
];
/// A question and its answer, in English and in Chinese.
const LINES: [[&str; BUBBLES]; 2] = [
    ["Why is everybody looking at that one?", "Watch a little longer, and you will see."],
    ["大家怎么都盯着那儿看呀？", "别着急，再看两步，你就全都明白了。"],
];
const REACTIONS: [Reaction; 5] =
    [Reaction::Calm, Reaction::Calm, Reaction::Cheer, Reaction::Gasp, Reaction::CoverEyes];

/// All seven, silent and calm.
pub fn villagers(in_chinese: bool) -> Vec<Onlooker> {
    let onlooker = |(face, names): (Face, [&str; 2])| Onlooker {
        name: names[usize::from(in_chinese)].into(),
        face,
        bubble: None,
        cheer: None,
        points_at: None,
        reaction: Reaction::Calm,
    };
    VILLAGERS.map(onlooker).into()
}

/// A board of a live game: a rope, some people, and the villagers, who take the bubbles that the
/// people leave. Each `round` brings other reactions and another lead, and odd ones are in Chinese.
pub fn live_scene(history: &History, people: usize, round: usize) -> Scene {
    let mut villagers = villagers(round % 2 == 1);
    for (villager, turn) in villagers.iter_mut().zip(round..).skip(BUBBLES) {
        villager.reaction = REACTIONS[turn % REACTIONS.len()];
    }
    for (villager, line) in villagers.iter_mut().zip(LINES[round % 2]).skip(people) {
        villager.bubble = Some(line.into());
    }
    let mut crowd = if people > 0 { crowd(history, people, round) } else { Crowd::default() };
    crowd.onlookers.extend(villagers);
    let advantage = Some((round as f32 * 0.9 + 0.6).sin() * 0.85);
    Scene { crowd, advantage, ..scene(history) }
}
