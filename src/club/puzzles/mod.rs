//! Puzzles mined from the computer's games. Most are forced wins with a single first move.

pub mod attempt;
pub mod placing;

use std::sync::LazyLock;

use crate::computer::proof::wins_within;
use crate::rules::{Game, GameState, History, Move, Position, Seat, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Win,
    /// To place as many stones as one turn of Bai Fang allows.
    Place,
}

/// A run of a game's puzzles, in which a person's place is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleSet {
    pub goal: Goal,
    pub grade: Grade,
}

impl PuzzleSet {
    /// Its name in the database.
    pub fn id(self) -> String {
        match self.goal {
            Goal::Win => self.grade.id().to_owned(),
            Goal::Place => format!("placing-{}", self.grade.id()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move, and so has the first seat.
    pub position: Position,
    pub grade: Grade,
    /// The solver wins within this many turns, and cannot force it in fewer.
    pub turns: u8,
    /// If set, the solver has to place this many stones in their turn, instead of winning.
    pub stones: Option<u8>,
}

impl Puzzle {
    pub fn goal(&self) -> Goal {
        if self.stones.is_some() { Goal::Place } else { Goal::Win }
    }

    pub fn set(&self) -> PuzzleSet {
        PuzzleSet { goal: self.goal(), grade: self.grade }
    }

    pub fn game(&self) -> Game {
        self.position.view().game()
    }

    /// How many turns the solver has after this line, counting one that is under way.
    pub fn turns_left(&self, line: &History) -> u8 {
        let ends_solvers_turn =
            |&at: &usize| line.seat_at(at) == Seat::First && line.seat_at(at + 1) == Seat::Second;
        usize::from(self.turns).saturating_sub((0..line.len()).filter(ends_solvers_turn).count())
            as u8
    }

    /// Whether its picture is turned round, so that the solver plays from the bottom.
    pub fn is_flipped(&self) -> bool {
        let view = self.position.view();
        view.to_move().is_some_and(|solver| view.game().is_flipped_for(solver))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal can no longer be reached in the turns that are left.
    Wrong,
    /// The goal is reached, or the defender's every reply loses it at once.
    Solved,
    /// The defender's reply, which is empty while the solver's turn goes on.
    Continue(Vec<Move>),
}

/// A game's puzzles, in the order of their sets. Some games have none.
pub fn of(game: Game) -> &'static [Puzzle] {
    macro_rules! listed_in {
        ($game:expr, $file:literal, $placing:expr) => {{
            static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
                let rows = include_str!(concat!("../../../assets/puzzles/", $file)).lines();
                let wins = rows.filter_map(|row| read($game, row));
                wins.chain($placing.lines().filter_map(placing::read)).collect()
            });
            &PUZZLES
        }};
    }
    match game {
        Game::BaiFang => listed_in!(
            Game::BaiFang,
            "baifang.tsv",
            include_str!("../../../assets/puzzles/baifang-placing.tsv")
        ),
        Game::Jungle => listed_in!(Game::Jungle, "jungle.tsv", ""),
        Game::Leapers => listed_in!(Game::Leapers, "leapers.tsv", ""),
        Game::Xiangning | Game::Beasts | Game::Dalian => &[],
    }
}

/// A row is the number of turns, a tab and the position.
pub(super) fn read(game: Game, row: &str) -> Option<Puzzle> {
    let (turns, position) = row.split_once('\t')?;
    let turns = turns.parse().ok()?;
    let grade = match turns {
        ..=2 => Grade::Easy,
        3 => Grade::Medium,
        _ => Grade::Hard,
    };
    Some(Puzzle {
        position: Position::parse(Variant::new(game), position).ok()?,
        grade,
        turns,
        stones: None,
    })
}

/// Judges a line from the puzzle's position that ends in a move of the solver's. Any move that
/// still forces the win in time is right.
pub fn judge(puzzle: &Puzzle, line: &History) -> Judgement {
    if let Some(stones) = puzzle.stones {
        return placing::judge(stones, line);
    }
    let Some(solver) = puzzle.position.view().to_move() else { return Judgement::Wrong };
    let turns_left = puzzle.turns_left(line);
    if !wins_within(line.view(), solver, turns_left) {
        return Judgement::Wrong;
    }
    let mut now = line.clone();
    while let Some(next) = best_defence(&now, solver, turns_left) {
        now = next;
    }
    match now.outcome() {
        Some(_) => Judgement::Solved,
        None => {
            Judgement::Continue(now.played()[line.len()..].iter().map(|played| played.mv).collect())
        }
    }
}

/// The whole line to the goal. A win is the quickest against the longest defence. This searches.
pub fn solution(puzzle: &Puzzle) -> Vec<Move> {
    if puzzle.goal() == Goal::Place {
        return placing::solution(puzzle.position);
    }
    let Some(solver) = puzzle.position.view().to_move() else { return Vec::new() };
    let next = |line: &History| {
        let turns_left = puzzle.turns_left(line);
        best_defence(line, solver, turns_left).or_else(|| quickest_win(line, solver, turns_left))
    };
    let lines =
        std::iter::successors(Some(GameState::new(puzzle.position).history().clone()), next);
    lines.filter_map(|line| Some(line.played().last()?.mv)).collect()
}

/// The line after the solver's move that wins in the fewest turns.
fn quickest_win(line: &History, solver: Side, turns_left: u8) -> Option<History> {
    let moves = || line.legal_moves().into_iter().filter_map(|mv| line.clone().after(mv));
    (1..=turns_left).find_map(|turns| {
        moves().find(|next| {
            let has_ended_turn = next.view().to_move() != Some(solver);
            wins_within(next.view(), solver, turns - u8::from(has_ended_turn))
        })
    })
}

/// The line after the move that holds out longest, if it is the defender's move.
fn best_defence(line: &History, solver: Side, turns_left: u8) -> Option<History> {
    if line.view().to_move() == Some(solver) {
        return None;
    }
    let replies = line.legal_moves().into_iter().filter_map(|mv| line.clone().after(mv));
    replies.max_by_key(|next| {
        let survived =
            (0..turns_left).take_while(|&turns| !wins_within(next.view(), solver, turns));
        // Of equally long defences, prefer a capture, which looks more natural.
        (survived.count(), next.played().last().is_some_and(|played| played.taken.is_some()))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const GAMES: [Game; 3] = [Game::BaiFang, Game::Jungle, Game::Leapers];

    fn wins(game: Game) -> &'static [Puzzle] {
        &of(game)[..of(game).partition_point(|puzzle| puzzle.goal() == Goal::Win)]
    }

    /// Each move that is not wrong, as the line after it and its judgement.
    fn right_moves(puzzle: &Puzzle, line: &History) -> Vec<(History, Judgement)> {
        let lines = line.legal_moves().into_iter().map(|mv| line.clone().after(mv).unwrap());
        let judged = lines.map(|line| (judge(puzzle, &line), line));
        judged
            .filter(|(judged, _)| *judged != Judgement::Wrong)
            .map(|(judged, line)| (line, judged))
            .collect()
    }

    #[test]
    fn each_game_has_a_hundred_different_puzzles_of_every_grade_in_order() {
        for game in GAMES {
            let puzzles = of(game);
            let positions: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position).collect();
            assert!(puzzles.len() >= 100 && positions.len() == puzzles.len(), "{game:?}");
            assert!(puzzles.is_sorted_by_key(Puzzle::set));
            assert_eq!(wins(game).chunk_by(|one, next| one.grade == next.grade).count(), 3);
        }
    }

    #[test]
    fn every_puzzle_is_a_forced_win_with_one_first_move() {
        for puzzle in GAMES.into_iter().flat_map(wins) {
            let (view, text) = (puzzle.position.view(), puzzle.position.to_string());
            assert!(!wins_within(&view, view.to_move().unwrap(), puzzle.turns - 1), "{text}");
            assert_eq!(
                right_moves(puzzle, GameState::new(puzzle.position).history()).len(),
                1,
                "{text}"
            );
        }
    }

    #[test]
    fn a_solution_ends_in_the_solvers_win_and_has_a_reason() {
        for puzzle in GAMES.into_iter().flat_map(|game| wins(game).iter().step_by(3)) {
            let (start, moves) =
                (GameState::new(puzzle.position).history().clone(), solution(puzzle));
            let end = moves.iter().copied().try_fold(start.clone(), History::after).unwrap();
            assert_eq!(end.winner(), Some(Seat::First), "{}", puzzle.position);
            assert!(puzzle.turns_left(&end) <= 1, "{}", puzzle.position);
            let reason = crate::computer::explain_win(&start, moves).unwrap().reason;
            assert_eq!(reason.unwrap().proof.len(), end.len(), "{}", puzzle.position);
        }
    }

    #[test]
    fn every_right_move_leads_to_the_solution() {
        let mut had_a_choice = false;
        for puzzle in GAMES.into_iter().flat_map(|game| wins(game).iter().step_by(9)) {
            let mut open = vec![GameState::new(puzzle.position).history().clone()];
            while let Some(line) = open.pop() {
                let right = right_moves(puzzle, &line);
                assert!(
                    !right.is_empty() && line.seat_to_move() == Seat::First,
                    "{}",
                    puzzle.position
                );
                had_a_choice |= right.len() > 1;
                for (line, judgement) in right.into_iter().take(2) {
                    if let Judgement::Continue(reply) = judgement {
                        open.push(reply.into_iter().try_fold(line, History::after).unwrap());
                    }
                }
            }
        }
        assert!(had_a_choice);
    }
}
