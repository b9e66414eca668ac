//! The reason for a mistake or a hint, in words.

use crate::computer::{ScratchBoard, Step, TurningPoint};
use crate::narrator;
use crate::rules::{Game, History, Move, Piece};
use crate::words::{Language, list, say};

const MAX_TURNS: usize = 6;

/// Why the move at `point` was a mistake, and the better move. `history` is the whole game.
pub fn mistake(language: Language, history: &History, point: &TurningPoint) -> String {
    let before = history.prefix(point.index);
    let better = point.better.moves.first();
    let better = better.map(|&mv| narrator::move_label(language, before.view(), mv));
    say!(
        language,
        "why-unknown",
        line = line(language, &before, &point.played.moves),
        better = better.unwrap_or_default()
    )
}

/// The first turns of `moves`, played from the end of `history`.
pub fn line(language: Language, history: &History, moves: &[Move]) -> String {
    let (game, steps) = (history.game(), ScratchBoard::new(history.view()).play_all(moves));
    let turns = steps.chunk_by(|one, next| one.side == next.side).map(|turn| {
        let moves = list::commas(language, turn.iter().map(|it| step(language, game, it)));
        format!("{} {moves}", narrator::side_emoji(game, turn[0].side))
    });
    let mut turns: Vec<String> = turns.collect();
    if turns.len() > MAX_TURNS {
        turns.splice(MAX_TURNS.., ["…".to_owned()]);
    }
    turns.join(" ")
}

fn step(language: Language, game: Game, step: &Step) -> String {
    let name = |animal| say!(language, &format!("animal-{}", game.species(animal).id()));
    let text = match step.animal {
        Some(animal) => format!("{} {}", name(animal), step.mv),
        None => step.mv.to_string(),
    };
    match step.taken.and_then(Piece::animal) {
        Some(victim) => format!("{text} ×{}", name(victim)),
        None => text,
    }
}
