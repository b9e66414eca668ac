use std::collections::{HashMap, HashSet};

use super::*;
use crate::club::lessons::{self, Miss};
use crate::narrator::{self, Keypad, KeypadButton, Pick, Tap, keypad};
use crate::platform::{ButtonStyle, LIST_LIMIT, ROW_LIMIT};
use crate::rules::samples::random_games;
use crate::rules::{Animal, Move, Square, View};

fn buttons(keypad: &Keypad) -> impl Iterator<Item = &KeypadButton> {
    keypad.rows.iter().flatten()
}

fn checked_keypad(l: Language, view: &View, pick: Option<Pick>) -> Keypad {
    let keypad = keypad(l, view, pick, false);
    let has_room =
        keypad.rows.len() < ROW_LIMIT || keypad.rows[ROW_LIMIT - 1].len() + 2 <= ROW_LIMIT;
    assert!(keypad.rows.len() <= ROW_LIMIT, "{keypad:?}");
    assert!(has_room || pick.is_some() || buttons(&keypad).count() == 25, "{keypad:?}");
    let has_way_back = buttons(&keypad).any(|button| button.tap == Tap::Back);
    assert_eq!(has_way_back, pick.is_some() && !view.legal_moves().is_empty(), "{keypad:?}");
    for row in &keypad.rows {
        let is_word = |button: &&KeypadButton| button.tap == Tap::Back && row.len() < ROW_LIMIT;
        let widths = row.iter().filter(|it| !is_word(it)).map(|button| width(&button.label));
        let widest = widths.max().unwrap_or(0);
        let fits = matches!((row.len(), widest), (5, ..=2) | (2..=4, ..=5) | (1, ..=12));
        assert!(fits, "{row:?}");
    }
    let mut ids = HashSet::new();
    for button in buttons(&keypad) {
        let id = button.tap.to_string();
        assert_eq!(Tap::parse(view.game(), &id), Some(button.tap));
        assert!(!id.contains(':') && ids.insert(id), "{keypad:?}");
        assert!(button.style != ButtonStyle::Success && !button.label.is_empty());
    }
    keypad
}

/// The fewest taps that play each move on offer.
fn taps_needed(l: Language, view: &View) -> HashMap<Move, usize> {
    let (mut needed, mut seen) = (HashMap::new(), HashSet::new());
    let mut picks = vec![None];
    for taps in 1..=3 {
        for pick in std::mem::take(&mut picks) {
            for button in buttons(&checked_keypad(l, view, pick)) {
                match button.tap {
                    Tap::Move(mv) => _ = needed.entry(mv).or_insert(taps),
                    Tap::Pick(next) => picks.extend(seen.insert(next).then_some(Some(next))),
                    Tap::Back => {}
                }
            }
        }
    }
    needed
}

#[test]
fn every_legal_move_is_two_taps_away_within_the_limits() {
    let most_steps = play_from(Game::BaiFang, "S1S1s/1S1S1/S1S1S/1S1S1/s1S1s w step 1", "");
    assert!(most_steps.history().legal_moves().len() > LIST_LIMIT);
    let states = random_games(2, 120).chain(listed_positions()).chain([most_steps]);
    for (state, l) in states.zip(Language::ALL.into_iter().cycle()) {
        let view = state.history().view();
        let needed = taps_needed(l, view);
        for mv in view.legal_moves() {
            let most = if matches!(mv, Move::Drop { .. }) { 3 } else { 2 };
            assert!(
                needed.get(&mv).is_some_and(|&taps| taps <= most),
                "{mv} in {}",
                state.position()
            );
        }
    }
}

#[test]
fn a_picked_key_becomes_the_way_back_in_the_same_place() {
    for state in random_games(1, 60) {
        let view = state.history().view();
        for (index, key) in buttons(&keypad(EN, view, None, false)).enumerate() {
            if let Tap::Pick(pick @ Pick::Square(_)) = key.tap {
                let picked = keypad(EN, view, Some(pick), false);
                assert_eq!(buttons(&picked).nth(index).unwrap().tap, Tap::Back);
            }
        }
    }
}

#[test]
fn a_stale_or_forged_pick_still_gives_a_sound_keypad() {
    for state in random_games(1, 40) {
        let view = state.history().view();
        let squares = view.squares().step_by(3).chain([Square::new(25, 8)]).map(Pick::Square);
        for pick in squares.chain([Pick::Hand, Pick::Card(Animal::Cat)]) {
            let marks = checked_keypad(EN, view, Some(pick)).marks;
            assert!(marks.iter().all(|&mark| view.squares().any(|at| at == mark)));
        }
    }
    for id in ["??", "?X", "?a0", "?象", "pass", "a3a4a5"] {
        assert_eq!(Tap::parse(Game::Beasts, id), None, "{id}");
    }
}

#[test]
fn a_picked_animal_marks_where_it_may_go() {
    let state = play_from(Game::Leapers, START, "");
    let keypad =
        keypad(EN, state.history().view(), Some(Pick::Square("a3".parse().unwrap())), false);
    assert_eq!(format!("{:?}", keypad.marks), "[a3, c5]");
    assert_eq!(keypad.rows[2][0].label, "↗️ c5");
}

#[test]
fn the_drop_key_leads_through_the_hand_to_the_empty_squares() {
    let state = play_from(Game::Dalian, CARDS, "");
    let keypad = |pick| keypad(EN, state.history().view(), pick, false);
    assert_eq!(buttons(&keypad(None)).last().unwrap().tap, Tap::Pick(Pick::Hand));
    let cards: Vec<Tap> = buttons(&keypad(Some(Pick::Hand))).map(|button| button.tap).collect();
    let card = |animal| Tap::Pick(Pick::Card(animal));
    assert_eq!(cards, [card(Animal::Elephant), card(Animal::Cat), Tap::Back]);
    assert_eq!(format!("{:?}", keypad(Some(Pick::Card(Animal::Cat))).marks), "[c2, b3, b4]");
}

#[test]
fn every_lesson_can_be_played_by_touch_in_every_language() {
    for (game, l) in Game::ALL.into_iter().flat_map(|game| Language::ALL.map(|l| (game, l))) {
        for step in lessons::of(game) {
            let tries = taps_needed(l, &step.position.view()).into_keys();
            let misses: Vec<Option<Miss>> = tries.map(|mv| step.judge(mv).err()).collect();
            assert!(misses.contains(&None), "{}", step.key);
            let told = misses.iter().flatten().map(|miss| narrator::lessons::miss(l, step, miss));
            for words in told
                .chain([narrator::lessons::praise(l, step), narrator::lessons::farewell(l, game)])
            {
                assert!(!words.starts_with("lesson-"), "{words}");
            }
            assert_eq!(narrator::lessons::ask(l, step).matches("**").count(), 2, "{}", step.key);
        }
    }
    assert!(
        narrator::lessons::farewell(EN, Game::Xiangning)
            .contains("a careful opponent can stop them")
    );
}

#[test]
fn every_step_to_a_point_has_a_key_however_many_stones_can_move() {
    let state = play_from(Game::BaiFang, "2SSs/SSS1S/S1SSS/sSSS1/sS1SS w step 1", "");
    let pad = keypad(EN, state.history().view(), Some(Pick::Square("d4".parse().unwrap())), false);
    assert_eq!(buttons(&pad).filter(|key| matches!(key.tap, Tap::Move(_))).count(), 4);
}
