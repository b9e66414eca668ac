//! Property tests of position text, move notation and house rules.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::strategies::{SampleGame, games, mangled};
use crate::rules::samples::all_changed;
use crate::rules::{Game, Position, Preset, Variant};
use crate::testing::for_all;

#[test]
fn position_text_house_rules_and_notation_round_trip() {
    for game in Game::ALL {
        for_all(1500, games(game), |SampleGame(state)| {
            let (history, text) = (state.history(), state.position().to_string());
            let variant = Variant::parse(history.game(), &history.variant().to_string()).unwrap();
            assert_eq!(variant, history.variant());
            let read = Position::parse(variant, &text).unwrap();
            assert_eq!(read.to_string(), text);
            assert_eq!(read.view().legal_moves(), history.view().legal_moves());
            for mv in history.legal_moves() {
                assert_eq!(history.game().parse_move(&mv.to_string()), Ok(mv));
            }
        });
    }
}

/// A position text as another Animal Chess program may write it.
fn foreign(text: &str, [jaguar, mouse, red]: [bool; 3], trailing: &str) -> String {
    let (ranks, side) = text.split_once(' ').unwrap();
    let respell = |letter| match letter {
        'p' if jaguar => 'j',
        'P' if jaguar => 'J',
        'r' if mouse => 'm',
        'R' if mouse => 'M',
        _ => letter,
    };
    let ranks: String = ranks.chars().map(respell).collect();
    format!("{ranks} {}{trailing}", if red && side == "w" { "r" } else { side })
}

#[test]
fn another_programs_text_gives_the_same_position() {
    for game in [Game::Jungle, Game::Xiangning, Game::Beasts, Game::Leapers] {
        let inputs = (games(game), any::<[bool; 3]>(), "( - -)?( [0-9]{1,3}){0,2}");
        for_all(200, inputs, |(SampleGame(state), habits, trailing)| {
            let (variant, text) = (state.history().variant(), state.position().to_string());
            let read = Position::parse(variant, &foreign(&text, habits, &trailing));
            assert_eq!(read.unwrap().to_string(), text);
        });
    }
}

#[test]
fn our_own_text_may_have_the_sides_in_each_others_half() {
    let text = "L5T/1D3C1/R1P1W1E/7/7/7/e1w1p1r/1c3d1/t5l w";
    assert_eq!(Position::parse(Variant::new(Game::Jungle), text).unwrap().to_string(), text);
}

#[test]
fn a_mangled_position_is_refused_or_can_be_written_and_played() {
    for game in Game::ALL {
        let (variant, accepted) = (Variant::new(game), Cell::new(0));
        let texts = games(game).prop_map(|SampleGame(state)| state.position().to_string());
        for_all(400, mangled(texts), |bytes| {
            let Ok(position) = Position::parse(variant, &String::from_utf8_lossy(&bytes)) else {
                return;
            };
            accepted.update(|count| count + 1);
            assert_eq!(Position::parse(variant, &position.to_string()), Ok(position));
            for mv in position.view().legal_moves() {
                assert!(position.after(mv).is_ok(), "{mv} in {position}");
            }
        });
        assert!((1..400).contains(&accepted.get()), "{game:?}");
    }
}

#[test]
fn a_move_has_only_one_notation() {
    for game in Game::ALL {
        let accepted = Cell::new(0);
        for_all(500, "([xEeZ象]@?)?([a-hA][0-9]){1,3}|pass|.{0,5}", |text| {
            if let Ok(mv) = game.parse_move(&text) {
                accepted.update(|count| count + 1);
                assert_eq!(mv.to_string(), text);
            }
        });
        assert!((1..500).contains(&accepted.get()), "{game:?}");
    }
}

#[test]
fn house_rules_are_read_in_any_order_and_case() {
    for game in Game::ALL {
        let alternatives = all_changed(game).values();
        let changes = subsequence(alternatives.clone(), 0..=alternatives.len()).prop_shuffle();
        let separators = select(&[" ", ", ", ";", "\n", "，", "、"][..]);
        for_all(100, (changes, separators, any::<bool>()), |(changes, separator, is_upper)| {
            let text: String = changes.iter().map(|value| format!("{value}{separator}")).collect();
            let text = if is_upper { text.to_uppercase() } else { text };
            let variant = Variant::parse(game, &text).unwrap();
            let read = variant.changes(Preset::Default);
            assert!(read.len() == changes.len() && read.iter().all(|it| changes.contains(it)));
        });
    }
}

#[test]
fn mangled_house_rules_are_read_or_refused() {
    let text = "stronger=dog bank-captures=rats tiger-leaps=both";
    let accepted = Cell::new(0);
    for_all(3000, mangled(Just(text.to_owned())), |bytes| {
        if let Ok(variant) = Variant::parse(Game::Jungle, &String::from_utf8_lossy(&bytes)) {
            accepted.update(|count| count + 1);
            assert_eq!(variant.to_string(), "stronger=dog bank-captures=rats");
        }
    });
    assert!((1..3000).contains(&accepted.get()));
}
