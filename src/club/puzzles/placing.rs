//! Bai Fang's placing puzzles: place so many stones in one turn.

use super::{Grade, Judgement, Puzzle};
use crate::computer::chains::{best_placements, most_stones};
use crate::rules::{Game, GameState, History, Move, Position, Variant};

/// A row is the number of stones, a tab and the position.
pub(super) fn read(row: &str) -> Option<Puzzle> {
    let (stones, position) = row.split_once('\t')?;
    let position = Position::parse(Variant::new(Game::BaiFang), position).ok()?;
    let stones = stones.parse().ok()?;
    Some(Puzzle { position, grade: grade(stones), turns: 1, stones: Some(stones) })
}

pub fn grade(stones: u8) -> Grade {
    match stones {
        ..=5 => Grade::Easy,
        6..=7 => Grade::Medium,
        _ => Grade::Hard,
    }
}

/// Any stone is right after which all `stones` can still be placed.
pub(super) fn judge(stones: u8, line: &History) -> Judgement {
    let left = usize::from(stones).saturating_sub(line.len());
    let possible = line.view_at(0).to_move().map_or(0, |solver| most_stones(line.view(), solver));
    match left {
        0 => Judgement::Solved,
        _ if usize::from(possible) < left => Judgement::Wrong,
        _ => Judgement::Continue(Vec::new()),
    }
}

/// A longest turn, in which stones that score come as early as they can.
pub fn solution(position: Position) -> Vec<Move> {
    let start = GameState::new(position).history().clone();
    let next = |line: &History| {
        let is_solvers_turn = line.view().to_move() == position.view().to_move();
        let moves = best_placements(line.view()).into_iter().filter(|_| is_solvers_turn);
        let lines = moves.filter_map(|mv| line.clone().after(mv));
        lines.min_by_key(|line| line.played().last().is_none_or(|it| it.shapes.is_empty()))
    };
    let lines = std::iter::successors(Some(start), next);
    lines.filter_map(|line| Some(line.played().last()?.mv)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::puzzles::{self, Goal};

    fn all() -> impl Iterator<Item = (&'static Puzzle, u8)> {
        puzzles::of(Game::BaiFang).iter().filter_map(|puzzle| Some((puzzle, puzzle.stones?)))
    }

    /// Tries every order of stones by the rules alone, so that it shares nothing with the search.
    fn longest(line: &History) -> usize {
        if line.seat_to_move() != line.seat_at(0) {
            return line.len();
        }
        let lines = line.legal_moves().into_iter().map(|mv| line.clone().after(mv).unwrap());
        lines.map(|line| longest(&line)).max().unwrap()
    }

    #[test]
    fn forty_of_each_grade_come_after_the_forced_wins() {
        let (wins, placing) = puzzles::of(Game::BaiFang).split_at(120);
        assert!(wins.iter().all(|puzzle| puzzle.goal() == Goal::Win));
        let grades: Vec<_> = placing.iter().map(|puzzle| (puzzle.goal(), puzzle.grade)).collect();
        assert_eq!(grades, Grade::ALL.map(|grade| [(Goal::Place, grade); 40]).concat());
    }

    #[test]
    fn each_asks_for_the_most_stones_and_at_most_two_first_stones_reach_that() {
        for (puzzle, stones) in all() {
            let (view, text) = (puzzle.position.view(), puzzle.position.to_string());
            assert_eq!(most_stones(&view, view.to_move().unwrap()), stones, "{text}");
            assert!((1..=2).contains(&best_placements(&view).len()), "{text}");
            assert!(view.legal_moves().len() > usize::from(stones) + 1, "{text}");
        }
        for (puzzle, stones) in all().filter(|&(_, stones)| stones <= 5) {
            assert_eq!(longest(GameState::new(puzzle.position).history()), usize::from(stones));
        }
    }

    #[test]
    fn a_solution_is_right_at_every_stone_and_solved_at_the_last() {
        for (puzzle, stones) in all() {
            let mut line = GameState::new(puzzle.position).history().clone();
            let mut judged = Vec::new();
            for mv in puzzles::solution(puzzle) {
                line = line.after(mv).unwrap();
                judged.push(puzzles::judge(puzzle, &line));
            }
            let mut expected = vec![Judgement::Continue(Vec::new()); usize::from(stones) - 1];
            expected.push(Judgement::Solved);
            assert_eq!(judged, expected, "{}", puzzle.position);
        }
    }
}
