//! Checks on generated puzzles, shared by the puzzle generator and the tests.

use super::proof::wins_within;
use crate::rules::{GameState, History, Move, Position, Side};

/// The first moves that force a win within `turns`.
pub fn winning_moves(position: Position, turns: u8) -> Vec<Move> {
    let state = GameState::new(position);
    let Some(side) = position.view().to_move() else { return Vec::new() };
    let wins = |next: History| {
        wins_within(next.view(), side, turns - u8::from(next.view().to_move() != Some(side)))
    };
    let moves = state.history().legal_moves().into_iter();
    moves.filter(|&mv| state.history().clone().after(mv).is_some_and(wins)).collect()
}

/// A key that is equal for positions that differ only by mirroring, rotation or swapped colours.
pub fn likeness(position: &Position) -> Vec<Vec<char>> {
    let swaps = position.view().to_move() == Some(Side::Black);
    let squares = |letter: char| match letter.to_digit(10) {
        Some(empty) => vec!['.'; empty as usize],
        None if swaps && letter.is_ascii_uppercase() => vec![letter.to_ascii_lowercase()],
        None if swaps => vec![letter.to_ascii_uppercase()],
        None => vec![letter],
    };
    let text = position.to_string();
    let ranks = text.split(' ').take(1).flat_map(|board| board.split('/'));
    let mut grid: Vec<Vec<char>> = ranks.map(|it| it.chars().flat_map(squares).collect()).collect();
    let mut least = grid.clone();
    // Alternately transposing and reversing visits all eight symmetries.
    for _ in 0..4 {
        grid = (0..grid[0].len()).map(|x| grid.iter().map(|rank| rank[x]).collect()).collect();
        least = least.min(grid.clone());
        grid.reverse();
        least = least.min(grid.clone());
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Variant};

    #[test]
    fn a_mirror_image_is_alike_and_the_other_sides_turn_is_not() {
        let of = |text| likeness(&Position::parse(Variant::new(Game::Jungle), text).unwrap());
        let position = of("l6/7/7/7/7/7/7/7/1C5 w");
        assert_eq!(position, of("6l/7/7/7/7/7/7/7/5C1 w"));
        assert_eq!(position, of("1c5/7/7/7/7/7/7/7/L6 b"));
        assert_ne!(position, of("l6/7/7/7/7/7/7/7/1C5 b"));
    }
}
