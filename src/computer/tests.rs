use super::proof::wins_within;
use super::reason::{Claim, Pace, Win};
use super::search::{Limits, Search, SearchResult};
use super::tuning::{Tuning, terms_of, write_weights};
use super::{Level, Reading, Readings, Score, accepts_draw, choose_turn, hint, review};
use crate::rules::tests::{play, random_game};
use crate::rules::{Game, GameState, History, Move, Seat};

const GAMES_WITHOUT_CHANCE: [Game; 5] =
    [Game::BaiFang, Game::Jungle, Game::Xiangning, Game::Beasts, Game::Leapers];
const MIDDLING: Level = Level::ALL[3];

fn search(history: &History, nodes: u64) -> SearchResult {
    Search::new(history, Limits::nodes(nodes)).run().unwrap()
}

/// Positions near the ends of random games, where the mover wins in exactly two or three turns.
fn forced_wins(game: Game) -> impl Iterator<Item = (History, u8)> {
    (0..).filter_map(move |rng_seed| {
        let mut state = random_game(game, rng_seed);
        (0..state.history().len()).rev().take(12).find_map(|len| {
            state.truncate(len);
            let history = GameState::new(*state.position()).history().clone();
            let turns = (1..=3)
                .find(|&n| wins_within(history.view(), history.view().to_move().unwrap(), n))?;
            (turns == 2 + rng_seed as u8 % 2).then_some((history, turns))
        })
    })
}

#[test]
fn finds_and_keeps_short_forced_wins() {
    for game in GAMES_WITHOUT_CHANCE {
        for (mut history, _) in forced_wins(game).take(16) {
            // The defender searches too, and each move must bring the end nearer.
            let mut left = i32::MAX;
            while history.outcome().is_none() {
                let found = search(&history, 500_000);
                let moves =
                    found.score.forced_in().unwrap_or_else(|| panic!("{:?}", history.view()));
                assert_eq!(moves > 0, history.seat_to_move() == Seat::First);
                assert!(moves.abs() < left, "{:?}", history.view());
                left = moves.abs();
                history = history.after(found.best).unwrap();
            }
            assert_eq!(history.winner(), Some(Seat::First));
        }
    }
}

#[test]
fn the_exhaustive_search_confirms_each_hinted_win() {
    for game in GAMES_WITHOUT_CHANCE {
        for (history, turns) in forced_wins(game).take(16) {
            let (hint, side) = (hint(&history).unwrap(), history.view().to_move().unwrap());
            let claimed = match hint.reason.as_ref().map(|reason| &reason.claim) {
                Some(Claim::Win(Win { pace: Pace::Forced(turns), .. })) => *turns,
                Some(Claim::Win(Win { pace: Pace::ForcedSometime, .. }))
                    if game == Game::BaiFang =>
                {
                    continue;
                }
                None if history.legal_moves().len() == 1 => continue,
                _ => panic!("{hint:?} in {:?}", history.view()),
            };
            // The search minimises moves, which in Bai Fang may not minimise turns.
            assert!(claimed == turns || game == Game::BaiFang && claimed > turns);
            let next = history.after(hint.mv).unwrap();
            assert!(wins_within(
                next.view(),
                side,
                claimed - u8::from(next.view().to_move() != Some(side))
            ));
        }
    }
}

#[test]
fn every_level_plays_whole_legal_turns() {
    for game in Game::ALL {
        for (rng_seed, level) in (0..40).zip(Level::ALL[..5].iter().cycle()) {
            let mut state = random_game(game, rng_seed);
            assert_eq!(choose_turn(state.history(), *level, rng_seed), []);
            state.truncate(rng_seed as usize * 7 % state.history().len());
            let seat = state.history().seat_to_move();
            for mv in choose_turn(state.history(), *level, rng_seed) {
                assert_eq!(state.history().seat_to_move(), seat);
                state.push(mv).unwrap();
            }
            assert!(state.history().outcome().is_some() || state.history().seat_to_move() != seat);
        }
    }
}

#[test]
fn long_runs_of_moves_stay_within_the_budget() {
    for start in [
        "S1S1S/1S1S1/S1S1S/1S1S1/S1S1S w place 9",
        "S1S1S/SSSSS/5/SSSSS/S1S1S w place 1",
        "sssss/sssss/ss3/SSSS1/SSSS1 w take 10",
    ] {
        let found = search(play(Game::BaiFang, "", start, "").history(), 30_000);
        assert!(found.nodes < 31_000, "{start}: {found:?}");
    }
}

#[test]
fn the_same_visible_cards_give_the_same_move_whatever_the_deal() {
    let deals =
        ["*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", "*p*C*l*T/*r*e*D*w/*W*t*P*c/*d*L*E*R - - -"];
    for (rng_seed, level) in (0..).zip(Level::ALL) {
        let [one, other] = deals.map(|deal| {
            choose_turn(play(Game::Dalian, "", deal, "a1 b1 a2").history(), level, rng_seed)
        });
        assert!(one.len() == 1 && one == other);
    }
}

#[test]
fn the_toddler_overlooks_what_an_older_child_sees() {
    let threatened = play(Game::Jungle, "", "l5t/7/7/7/7/7/7/3c3/1LD3T w", "c1c2 g9g8");
    let saves = |level, rng_seed| {
        choose_turn(threatened.history(), level, rng_seed)[0].to_string() == "c2d2"
    };
    assert!((0..40).all(|rng_seed| saves(MIDDLING, rng_seed)));
    assert!((0..40).any(|rng_seed| !saves(Level::ALL[0], rng_seed)));
}

#[test]
fn knows_each_rule_of_repetition() {
    let cycle = "a1a2 a9a8 a2a1 a8a9 ";
    let thrice = play(Game::Xiangning, "", "", &cycle.repeat(3));
    let fourth = [thrice.history().played()[0].mv];
    let forced =
        Search { root_moves: Some(&fourth), ..Search::new(thrice.history(), Limits::nodes(500)) };
    assert_eq!(forced.run().unwrap().score.forced_in(), Some(-1));
    assert_ne!(search(thrice.history(), 5000).best, fourth[0]);

    // Far behind, Black takes the draw that one more repetition brings.
    let behind = play(Game::Jungle, "", "c6/7/7/7/7/7/3L3/3T3/E6 w", &cycle.repeat(2)[..35]);
    let found = search(behind.history(), 20_000);
    assert_eq!(found.best.to_string(), "a8a9");
    assert!(found.score.expected_result().abs() < 0.1);
}

#[test]
fn smothers_nobody_and_wins_by_being_smothered() {
    let start = "2Sss/2Sss/2S1S/3S1/5 w step 1";
    for (rules, smothers) in [("", false), ("blocked=blocked-loses", true)] {
        let best = search(play(Game::BaiFang, rules, start, "").history(), 20_000).best;
        let after = play(Game::BaiFang, rules, start, &best.to_string());
        assert_eq!(after.history().outcome().is_some(), smothers);
    }
}

#[test]
fn takes_a_draw_when_behind_but_not_when_ahead_or_at_the_start() {
    let uneven = play(Game::Jungle, "", "7/1d3c1/7/7/7/7/E1W1P1R/1C3D1/T5L w", "");
    for level in [Level::ALL[0], Level::STRONGEST] {
        assert!(accepts_draw(uneven.history(), Seat::Second, level));
        assert!(!accepts_draw(uneven.history(), Seat::First, level));
    }
    assert!(!accepts_draw(
        play(Game::Jungle, "", "", "").history(),
        Seat::Second,
        Level::STRONGEST
    ));
}

#[test]
fn a_review_finds_the_blunder() {
    let lost = play(Game::Jungle, "", "l5t/2d1w2/7/7/7/7/7/2Dc3/1L4T w", "g1g2 d2d1");
    let review = review(lost.history(), &Readings::default(), None);
    assert!(review.advantage[0] > -0.9 && review.advantage[1..] == [-1.0, -1.0], "{review:?}");
    let better: Vec<(usize, Move)> =
        review.turning_points.iter().map(|p| (p.index, p.better.moves[0])).collect();
    assert_eq!(better, [(0, Game::Jungle.parse_move("c2d2").unwrap())]);
}

/// Readings with these scores, and no best move.
fn readings(points: impl IntoIterator<Item = (usize, i32)>) -> Readings {
    let reading = |points| Reading { score: Score::from_points(points), best: None, mark: None };
    points.into_iter().map(|(after, points)| (after, reading(points))).collect()
}

#[test]
fn a_review_keeps_the_readings_and_searches_only_the_gaps() {
    let lost = play(Game::Jungle, "", "l5t/2d1w2/7/7/7/7/7/2Dc3/1L4T w", "g1g2 d2d1");
    let review = review(lost.history(), &readings([(0, 123)]), None);
    assert_eq!(review.advantage, [Score::from_points(123).expected_result(), -1.0, -1.0]);
    assert!(review.accuracy.first < Some(10) && review.accuracy.second == Some(100), "{review:?}");
}

#[test]
fn a_flips_luck_changes_no_accuracy_and_makes_no_slide() {
    let deal = "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -";
    let flips = play(Game::Dalian, "", deal, "a4 d1 a1");
    let ending = |points| {
        review(flips.history(), &readings([(0, 0), (1, -70), (2, -150), (3, points)]), None)
    };
    let (lucky, unlucky) = (ending(900), ending(-900));
    assert_eq!(lucky.accuracy, unlucky.accuracy);
    assert_eq!(unlucky.slide, None);
}

#[test]
fn a_pass_and_an_only_move_have_no_accuracy() {
    let passed = play(Game::Beasts, "", "l6/7/7/7/7/7/7/7/6R w", "pass");
    let cornered = play(Game::Jungle, "", "7/7/7/7/7/7/7/l6/C6 w", "a1b1");
    for state in [passed, cornered] {
        let review = review(state.history(), &readings([(0, 500), (1, -500)]), None);
        assert_eq!(review.accuracy.first, None);
    }
}

#[test]
fn the_weight_files_match_the_terms() {
    for (game, text) in [
        (Game::BaiFang, include_str!("../../assets/weights/baifang.txt")),
        (Game::Jungle, include_str!("../../assets/weights/river.txt")),
        (Game::Leapers, include_str!("../../assets/weights/leapers.txt")),
        (Game::Dalian, include_str!("../../assets/weights/dalian.txt")),
    ] {
        let written = write_weights(terms_of(game), &Tuning::of(game).weights);
        assert!(written.split_whitespace().eq(text.split_whitespace()), "{game:?}");
    }
}
