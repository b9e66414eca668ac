//! Made-up sheets.

use super::{NAMES, history, scene};
use crate::picture::art::SeededRng;
use crate::picture::*;
use crate::rules::{BySeat, Game, Seat};

fn player(number: usize) -> Player {
    Player { name: NAMES[number % NAMES.len()].into(), face: Face::Villager(number as u64 + 100) }
}

fn random_walk(rng_seed: u64, start: f32, step: f32, length: usize) -> Vec<f32> {
    let mut rng = SeededRng::new(rng_seed);
    std::iter::successors(Some(start), |value| Some(value + rng.between(-step, step)))
        .take(length)
        .collect()
}

pub fn review(turning_points: usize) -> ReviewSheet {
    let history = history(Game::Jungle, 60, 3);
    let turning_points: Vec<usize> = [31, 14, 48].into_iter().take(turning_points).collect();
    let moment = |&index: &usize| {
        let before = history.prefix(index - 1);
        let (played, better) = (history.played()[index - 1].mv, before.legal_moves()[0]);
        let suggestions = vec![SuggestedMove { mv: better, count: None }];
        Moment {
            scene: Scene { suggestions, mistake: Some(played), last: Vec::new(), ..scene(&before) },
            heading: format!("Move {index}"),
            played: ("Played".into(), played.to_string()),
            better: ("Better".into(), better.to_string()),
        }
    };
    ReviewSheet {
        title: "Game 12: Animal Chess".into(),
        players: scene(&history).players,
        advantage: random_walk(4, 0.0, 0.25, 61),
        slide: Some(36..46),
        accuracy: BySeat { first: Some(87), second: Some(64) },
        accuracy_label: "Accuracy".into(),
        moves_label: "Move".into(),
        moment: turning_points.first().map(moment),
        turning_points,
    }
}

pub fn profile(games: usize) -> ProfileCard {
    let rating = |(game, number): (Game, u32)| GameRating {
        game,
        name: game.id().into(),
        rating: Some(1420 + 37 * number as i32),
        provisional: number == 1,
        history: random_walk(number.into(), 1500.0, 20.0, 2 + 9 * number as usize),
        tally: Tally { wins: 9 * number, draws: number, losses: 4 * number + 1 },
        ladder: std::array::from_fn(|rung| rung < number as usize),
    };
    let figures =
        [("Melon seeds", "1,240"), ("Moves called", "37"), ("Predictions won", "12 / 19")];
    ProfileCard {
        player: player(1),
        trophies: Vec::new(),
        subtitle: "86 games played".into(),
        games: Game::ALL.into_iter().zip(0..).take(games).map(rating).collect(),
        tally_labels: Tally { wins: "W".into(), draws: "D".into(), losses: "L".into() },
        unrated_label: "Unrated".into(),
        ladder_label: "Villagers beaten unaided".into(),
        stats: figures
            .map(|(label, value)| LabelledStat { label: label.into(), value: value.into() })
            .into(),
    }
}

pub fn standings(players: usize) -> Standings {
    let meeting = |one: usize, other: usize| match one + other {
        3 => Meeting::Drawn,
        9 => Meeting::Playing,
        11.. => Meeting::NotPlayed,
        _ if one < other => Meeting::Won,
        _ => Meeting::Lost,
    };
    let row = |place| StandingsRow {
        place: place as u32 + 1,
        player: player(place),
        meetings: (0..players).map(|other| meeting(place, other)).collect(),
        points: format!("{}½", players - place - 1),
        champion: place == 0,
    };
    let rows = (0..players).map(row).collect();
    Standings {
        title: "Harvest Cup".into(),
        subtitle: "Bai Fang · 10+5".into(),
        points_label: "Points".into(),
        rows,
    }
}

/// A knockout with its first `decided` rounds played.
pub fn bracket(players: usize, decided: usize) -> Bracket {
    let pairings = players.next_power_of_two() / 2;
    let slot = |number| {
        if number < players { BracketSlot::Taken(player(number)) } else { BracketSlot::Bye }
    };
    let mut slots: Vec<BracketSlot> =
        (0..pairings).flat_map(|number| [slot(number), slot(pairings + number)]).collect();
    let mut rounds: Vec<Vec<Pairing>> = Vec::new();
    while slots.len() > 1 {
        let play = |(place, pair): (usize, &[BracketSlot])| {
            let is_upset = place % 3 == 1 && !matches!(pair[1], BracketSlot::Bye);
            let winner = if is_upset { Seat::Second } else { Seat::First };
            let winner = (rounds.len() < decided).then_some(winner);
            let slots = BySeat { first: pair[0].clone(), second: pair[1].clone() };
            let through = winner.map_or(BracketSlot::Undecided, |seat| slots[seat].clone());
            (Pairing { slots, won: BySeat::from_fn(|seat| winner.map(|it| it == seat)) }, through)
        };
        let round;
        (round, slots) = slots.chunks(2).enumerate().map(play).unzip();
        rounds.push(round);
    }
    Bracket {
        title: "Harvest Cup".into(),
        subtitle: "Bai Fang · 10+5".into(),
        bye_label: "bye".into(),
        rounds,
    }
}
