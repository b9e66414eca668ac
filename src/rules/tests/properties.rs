//! What holds in every seeded random game.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{play, random_game};
use crate::rules::{Animal, Game, MAX_MOVES, Move, Play, Position, Side, Variant, View};

/// Calls `check` on every `stride`th position of some random games of each kind.
fn each_position(games: u64, stride: usize, mut check: impl FnMut(&Play)) {
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..games).map(move |n| (game, n))) {
        let mut play = random_game(game, seed);
        for len in (0..=play.story().len()).rev().step_by(stride) {
            play.truncate(len);
            check(&play);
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
fn position_text_house_rules_and_notation_round_trip() {
    each_position(10, 3, |play| {
        let (story, text) = (play.story(), play.position().to_string());
        let variant = Variant::parse(story.game(), &story.variant().to_string()).unwrap();
        assert_eq!(variant, story.variant());
        let read = Position::parse(variant, &text).unwrap();
        assert_eq!(read.to_string(), text);
        assert_eq!(read.view().legal_moves(), story.view().legal_moves());
        for mv in story.legal_moves() {
            assert_eq!(story.game().parse_move(&mv.to_string()), Ok(mv));
        }
    });
}

#[test]
fn check_agrees_with_the_move_list() {
    each_position(16, 7, |play| {
        let story = play.story();
        let mut allowed = every_conceivable_move(story.view());
        allowed.retain(|&mv| story.check(mv).is_ok());
        assert_eq!(allowed.len(), story.legal_moves().len(), "{}", play.position());
        assert!(story.legal_moves().iter().all(|mv| allowed.contains(mv)), "{}", play.position());
    });
}

#[test]
fn random_games_end() {
    for game in Game::ALL {
        for seed in 0..100 {
            let play = random_game(game, seed);
            assert!(play.story().outcome().is_some() && play.story().len() <= MAX_MOVES);
        }
    }
}

#[test]
fn truncating_is_the_same_as_never_having_played() {
    each_position(4, 23, |play| {
        let mut again = Play::new(*play.start());
        play.moves().for_each(|mv| again.push(mv).unwrap());
        assert_eq!(&again, play);
        let half = play.story().len() / 2;
        again.truncate(half);
        assert_eq!(again.story(), &play.story().prefix(half));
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
fn a_story_does_not_tell_the_colours_of_hidden_cards() {
    let story = |start, moves| play(Game::Dalian, "", start, moves).story().clone();
    assert_eq!(
        story("*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", "a1 b1"),
        story("*E*c*w*T/*r*P*D*l/*W*t*E*C/*d*L*p*R - - -", "a1 b1"),
    );
    assert_eq!(
        story("*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p", ""),
        story("*e1w*t/*R1D*l/*W*t1*C/*L*d*R*p w EC p", ""),
    );
}
