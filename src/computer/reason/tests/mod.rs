mod referee;

use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::referee::{Replay, check};
use super::*;
use crate::computer::search::{Limits, Search};
use crate::computer::{Level, best_line, choose_turn};
use crate::rules::tests::{play, random_game};
use crate::rules::{Animal, Cause, Game, GameState, Position};

const NODES: u64 = 4000;

/// The positions of a game between two low levels under random house rules, each with its move.
fn positions(game: Game, rng_seed: u64) -> Vec<(GameState, Move)> {
    let variant = random_game(game, rng_seed).history().variant();
    let mut state = GameState::new(Position::deal(variant, &mut StdRng::seed_from_u64(rng_seed)));
    let mut positions = Vec::new();
    while state.history().outcome().is_none() && state.history().len() < 120 {
        let level = Level::ALL[state.history().seat_to_move() as usize];
        for mv in choose_turn(state.history(), level, rng_seed) {
            positions.push((state.clone(), mv));
            state.push(mv).unwrap();
        }
    }
    positions
}

/// Compares `played` with the best move, even if it is not much worse.
fn turning_point(history: &History, played: Move, nodes: u64) -> TurningPoint {
    let root_moves = Some(&[played][..]);
    let result = Search { root_moves, ..Search::new(history, Limits::nodes(nodes)) }.run().unwrap();
    let (played, better) = (Line::played_on(history, result, nodes), best_line(history, nodes));
    TurningPoint { index: history.len(), played, better: better.unwrap() }
}

fn explained(game: Game, start: &str, before: &str, played: &str) -> Option<Reason> {
    let state = play(game, "", start, before);
    let point = turning_point(state.history(), game.parse_move(played).unwrap(), 50_000);
    let reason = explain_mistake(state.history(), &point)?;
    let other = if reason.role == Role::Allows { point.better } else { point.played };
    check(&state, &reason, &other.moves);
    Some(reason)
}

/// Runs `check`, and names the case if it fails, which `check`'s own assertions do not.
fn check_case(state: &GameState, reason: &Reason, other: &[Move]) {
    let passes = std::panic::catch_unwind(|| check(state, reason, other)).is_ok();
    assert!(passes, "{reason:?} against {other:?} in {}", state.position());
}

#[test]
fn every_reason_for_a_mistake_comes_true() {
    let mut kinds = HashSet::new();
    for game in Game::ALL {
        let mut checked = 0;
        for (state, mv) in (0..4).flat_map(|rng_seed| positions(game, rng_seed)) {
            let point = turning_point(state.history(), mv, NODES);
            let (played, better) = (&point.played, &point.better);
            for line in [played, better] {
                Replay::new(&state, &line.moves);
                assert!(!line.moves.iter().rev().skip(1).any(|mv| matches!(mv, Move::Flip(_))));
            }
            let loss = better.score.expected_result() - played.score.expected_result();
            if let Some(reason) = explain_mistake(state.history(), &point).filter(|_| loss > 0.1) {
                let (own, other) = match reason.role {
                    Role::Allows => (played, better),
                    _ => (better, played),
                };
                assert_eq!(reason.proof[0], own.moves[0]);
                check_case(&state, &reason, &other.moves);
                kinds.insert(discriminant(&reason.claim));
                checked += 1;
            }
        }
        assert!(checked >= 20, "{checked} in {game:?}");
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn every_reason_for_a_hint_comes_true() {
    let mut roles = HashSet::new();
    for game in Game::ALL {
        let mut checked = 0;
        for (state, _) in (4..7).flat_map(|rng_seed| positions(game, rng_seed)) {
            let best = best_line(state.history(), NODES).unwrap();
            if let Some(reason) = explain_hint(state.history(), &best, NODES / 2) {
                let is_prevented = reason.role == Role::Prevents;
                assert_eq!(reason.proof[0], if is_prevented { Move::Pass } else { best.moves[0] });
                check_case(&state, &reason, if is_prevented { &best.moves } else { &[] });
                roles.insert(discriminant(&reason.role));
                checked += 1;
            }
        }
        assert!(checked >= 20, "{checked} in {game:?}");
    }
    assert_eq!(roles.len(), 4);
}

#[test]
fn an_even_trade_is_no_loss_and_the_same_capture_unanswered_is() {
    let captured = |start| match explained(Game::Jungle, start, "", "a3a4") {
        Some(Reason { role: Role::Allows, claim: Claim::Capture(it), .. }) => Some(it.victim),
        _ => None,
    };
    // The lion on d4 guards a4 by a leap, and from d3 it does not.
    assert_eq!(captured("7/2c1d2/7/7/w6/3L3/W6/2C1D2/7 w"), None);
    assert_eq!(captured("7/2c1d2/7/7/w6/7/W2L3/2C1D2/7 w"), Some(Animal::Wolf));
}

#[test]
fn a_repetition_that_throws_the_game_away_is_named() {
    let (start, cycle) = ("c6/7/7/7/7/7/3L3/3T3/E6 b", "a9a8 a1a2 a8a9 a2a1 ");
    let drawn = explained(Game::Jungle, start, &cycle.repeat(2)[..35], "a2a1");
    assert_eq!(drawn.unwrap().claim, Claim::Draw);
    let lost = explained(Game::Xiangning, "", &"a1a2 a9a8 a2a1 a8a9 ".repeat(3), "a1a2");
    assert!(matches!(lost.unwrap().claim, Claim::Win(Win { cause: Cause::FourthTime, .. })));
}

#[test]
fn a_flip_gets_the_same_reason_whatever_the_deal() {
    let deals =
        ["*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", "*E*r*l*T/*c*e*D*w/*W*t*P*C/*d*L*p*R - - -"];
    let [one, other] = deals.map(|deal| explained(Game::Dalian, deal, "a4 a1", "b4").unwrap());
    assert!(matches!(one.claim, Claim::FlipOdds(FlipOdds { chance: (2, 14), .. })), "{one:?}");
    assert_eq!(one, other);
}
