use proptest::prelude::*;

use super::*;
use crate::rules::samples::random_game;
use crate::rules::{Game, Variant};
use crate::testing::for_all;

fn state(game: Game, moves: &str) -> GameState {
    let mut state = GameState::new(Position::start(Variant::new(game)));
    moves.split_whitespace().for_each(|mv| state.push(game.parse_move(mv).unwrap()).unwrap());
    state
}

fn study_of(state: GameState) -> Study {
    let Subject::Record(mut recorded) = Subject::position(*state.start()) else { unreachable!() };
    recorded.1 = state;
    let subject = Subject::Record(recorded);
    Study { subject, side_line: SideLine::default(), is_flipped: false, turning_points: Vec::new() }
}

/// Each action is a step's id or a move. Gives the cursor after each.
fn walk(moves: &str, actions: &str) -> String {
    let (mut study, mut at) = (study_of(state(Game::BaiFang, moves)), Cursor::default());
    let act = |action: &str| {
        at = match Step::ALL.into_iter().find(|step| step.id() == action) {
            Some(step) => study.step(at, step),
            None => study.try_move(at, Game::BaiFang.parse_move(action).unwrap()).unwrap(),
        };
        at.to_string()
    };
    actions.split(' ').map(act).collect::<Vec<_>>().join(" ")
}

#[test]
fn steps_stop_at_both_ends() {
    assert_eq!(walk("c3 b2", "previous next next next first last"), "0 1 2 2 0 2");
}

#[test]
fn the_games_own_move_stays_in_the_game_and_another_leaves_it() {
    assert_eq!(walk("c3 b2 d4", "c3 a1 a2 previous last"), "1 2+ 3+ 2+ 3+");
    assert_eq!(walk("c3 b2 d4", "c3 a1 previous next last"), "1 2+ 1 2 3");
}

#[test]
fn a_side_line_is_kept_until_another_move_replaces_it() {
    assert_eq!(walk("c3", "a1 a2 a3 first a1 last"), "1+ 2+ 3+ 0 1+ 3+");
    assert_eq!(walk("c3", "a1 a2 a3 previous previous e5 last"), "1+ 2+ 3+ 2+ 1+ 2+ 2+");
}

#[test]
fn a_position_steps_on_into_the_moves_that_were_tried() {
    assert_eq!(walk("", "a1 a2 first next first last"), "1+ 2+ 0 1+ 0 2+");
}

#[test]
fn any_cursor_gives_a_position_and_a_tried_move_is_played_on_that_one() {
    let games = proptest::sample::select(Game::ALL.to_vec());
    let tries = proptest::collection::vec((0..40_usize, any::<bool>(), any::<usize>()), 1..12);
    for_all(200, (games, any::<u64>(), 0..30_usize, tries), |(game, rng_seed, length, tries)| {
        let mut study = study_of(random_game(game, rng_seed, length));
        for (moves, is_on_side_line, choice) in tries {
            let at = Cursor { moves, is_on_side_line };
            assert_eq!(at.to_string().parse(), Ok(at));
            let mut expected = study.state_at(at);
            assert_eq!(expected.history().len(), study.clamp(at).moves);
            let legal = expected.history().legal_moves();
            let Some(&mv) = legal.get(choice % legal.len().max(1)) else { continue };
            expected.push(mv).unwrap();
            let next = study.try_move(at, mv).unwrap();
            assert_eq!(study.state_at(next), expected);
        }
    });
}
