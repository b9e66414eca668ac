//! Properties that must hold in every random game.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{play, random_game};
use crate::rules::{Animal, Game, GameState, MAX_MOVES, Move, Position, Side, Variant, View};

/// Calls `check` on every `stride`th position of some random games of each kind.
fn each_position(games: u64, stride: usize, mut check: impl FnMut(&GameState)) {
    for (game, rng_seed) in
        Game::ALL.into_iter().flat_map(|game| (0..games).map(move |n| (game, n)))
    {
        let mut state = random_game(game, rng_seed);
        for len in (0..=state.history().len()).rev().step_by(stride) {
            state.truncate(len);
            check(&state);
        }
    }
}

fn every_conceivable_move(view: &View) -> Vec<Move> {
    let mut moves = vec![Move::Pass];
    for to in view.squares().chain(["h1".parse().unwrap()]) {
        moves.extend([Move::Place(to), Move::Remove(to), Move::Flip(to)]);
        moves.extend(view.squares().map(|from| Move::Step { from, to }));
        for side in Side::ALL {
            moves.extend(Animal::ALL.map(|animal| Move::Drop { side, animal, to }));
        }
    }
    moves
}

#[test]
fn check_agrees_with_the_move_list() {
    each_position(16, 7, |state| {
        let history = state.history();
        let mut allowed = every_conceivable_move(history.view());
        allowed.retain(|&mv| history.check(mv).is_ok());
        assert_eq!(allowed.len(), history.legal_moves().len(), "{}", state.position());
        assert!(
            history.legal_moves().iter().all(|mv| allowed.contains(mv)),
            "{}",
            state.position()
        );
    });
}

#[test]
fn random_games_end() {
    for game in Game::ALL {
        for rng_seed in 0..100 {
            let state = random_game(game, rng_seed);
            assert!(state.history().outcome().is_some() && state.history().len() <= MAX_MOVES);
        }
    }
}

#[test]
fn truncating_is_the_same_as_never_having_played() {
    each_position(4, 23, |state| {
        let mut again = GameState::new(*state.start());
        state.moves().for_each(|mv| again.push(mv).unwrap());
        assert_eq!(&again, state);
        let half = state.history().len() / 2;
        again.truncate(half);
        assert_eq!(again.history(), &state.history().prefix(half));
    });
}

#[test]
fn deals_differ_but_look_alike() {
    let variant = Variant::new(Game::Dalian);
    let deals: Vec<_> =
        (0..20).map(|n| Position::deal(variant, &mut StdRng::seed_from_u64(n))).collect();
    assert_eq!(deals.iter().map(Position::to_string).collect::<HashSet<_>>().len(), 20);
    assert!(deals.iter().all(|deal| deal.view() == deals[0].view()));
    assert!(deals.iter().all(|deal| format!("{deal:?}") == format!("{:?}", deals[0])));
}

#[test]
fn a_history_does_not_tell_the_colours_of_hidden_cards() {
    let history = |start, moves| play(Game::Dalian, "", start, moves).history().clone();
    assert_eq!(
        history("*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", "a1 b1"),
        history("*E*c*w*T/*r*P*D*l/*W*t*E*C/*d*L*p*R - - -", "a1 b1"),
    );
    assert_eq!(
        history("*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p", ""),
        history("*e1w*t/*R1D*l/*W*t1*C/*L*d*R*p w EC p", ""),
    );
}
