//! Proves short forced draws, which the search's score cannot tell apart from an even game.

use super::Line;
use crate::rules::{History, Seat};

/// The proof copies the game's history for each position that it tries, so it must be short.
const MAX_PROVED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedDraw {
    /// The seat that can force at least a draw. `None` if both can.
    pub by: Option<Seat>,
    /// The moves until the draw, counting both sides.
    pub moves: usize,
}

/// The forced draw that `line` ends in, if it is short. `None` in a game with hidden cards.
pub fn forced_draw(history: &History, line: &Line) -> Option<ForcedDraw> {
    let moves = line.moves.len();
    if moves > MAX_PROVED_MOVES {
        return None;
    }
    let end = line.moves.iter().try_fold(history.clone(), |history, &mv| history.after(mv))?;
    end.outcome().filter(|outcome| outcome.winner.is_none())?;
    let by = match Seat::ALL.map(|seat| ends_unbeaten(history, seat, moves)) {
        [true, true] => None,
        [true, false] => Some(Seat::First),
        [false, true] => Some(Seat::Second),
        [false, false] => return None,
    };
    Some(ForcedDraw { by, moves })
}

/// Whether `seat` can force a win or a draw within `moves` moves.
fn ends_unbeaten(history: &History, seat: Seat, moves: usize) -> bool {
    if history.outcome().is_some() {
        return history.winner() != Some(!seat);
    }
    let Some(left) = moves.checked_sub(1) else { return false };
    let holds = |mv| history.clone().after(mv).is_some_and(|next| ends_unbeaten(&next, seat, left));
    let mut legal = history.legal_moves().into_iter();
    if history.seat_to_move() == seat { legal.any(holds) } else { legal.all(holds) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::{Score, best_line};
    use crate::rules::Game;
    use crate::rules::samples::play_from;

    /// Red has a cat against a lion and a tiger.
    const LOST_FOR_RED: &str = "l5t/7/7/7/7/7/7/7/C6 w";

    fn history(moves: &str) -> History {
        play_from(Game::Jungle, LOST_FOR_RED, moves).history().clone()
    }

    fn line(moves: &str) -> Line {
        let moves = moves.split(' ').map(|text| Game::Jungle.parse_move(text).unwrap());
        Line { moves: moves.collect(), score: Score::from_points(0) }
    }

    #[test]
    fn the_side_that_is_behind_can_repeat_a_position_for_the_third_time() {
        let history = history("a1a2 a9a8 a2a3 a8a9 a3a2 a9a8 a2a3 a8a9");
        let found = forced_draw(&history, &best_line(&history, 20_000).unwrap());
        assert_eq!(found, Some(ForcedDraw { by: Some(Seat::First), moves: 1 }));
    }

    #[test]
    fn the_limit_on_moves_without_a_capture_is_neither_sides_doing() {
        // Loops of 8 and 14 squares first repeat a position after 56 turns.
        let round = |squares: &'static str| {
            let squares = squares.split(' ').cycle();
            squares.clone().zip(squares.skip(1)).map(|(from, to)| format!("{from}{to}"))
        };
        let red = round("a1 b1 c1 c2 c3 b3 a3 a2");
        let yellow = round("g9 g8 g7 f7 e7 d7 c7 b7 b8 c8 d8 e8 e9 f9");
        let moves: Vec<_> = red.zip(yellow).flat_map(<[_; 2]>::from).take(197).collect();
        let history = history(&moves.join(" "));
        let found = forced_draw(&history, &best_line(&history, 20_000).unwrap());
        assert_eq!(found, Some(ForcedDraw { by: None, moves: 3 }));
    }

    #[test]
    fn a_draw_that_either_side_can_avoid_is_not_forced() {
        let history = history("a1a2 a9a8 a2a1 a8a9 a1a2");
        assert_eq!(forced_draw(&history, &line("a9a8 a2a1 a8a9")), None);
    }

    #[test]
    fn a_line_that_wins_or_goes_on_is_no_draw() {
        let won = play_from(Game::Jungle, "7/3L3/7/7/7/7/c6/7/7 w", "").history().clone();
        assert_eq!(forced_draw(&won, &line("d8d9")), None);
        assert_eq!(forced_draw(&won, &line("d8d7")), None);
    }
}
