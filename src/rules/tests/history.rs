//! Outcomes that depend on earlier moves, what a move did, seats and takebacks.

use super::play;
use crate::rules::{
    Animal, Cause, Game, GameState, Illegal, MAX_MOVES, Move, NoTakeback, Outcome, Piece, Position,
    Seat, ShapeKind, Side, Square, Variant,
};

const SHUFFLE: &str = "a1a2 a9a8 a2a1 a8a9 ";
const CARDS: &str = "E2c/4/4/*R2*r w LLTTPP wwddce";

/// Plays to the end without making progress, repeating a position or moving the piece on `resting`.
fn wander(mut state: GameState, resting: Option<Square>) -> GameState {
    let mut seen = std::collections::HashSet::from([state.history().view().key()]);
    let mut choice = 0;
    while state.history().outcome().is_none() {
        let (len, moves) = (state.history().len(), state.history().legal_moves());
        choice = (choice * 31 + 17) % 1009;
        let found = moves.iter().cycle().skip(choice).take(moves.len()).any(|&mv| {
            state.truncate(len);
            state.push(mv).unwrap();
            let history = state.history();
            history.moves_without_progress() > 0
                && mv.origin().is_some_and(|from| Some(from) != resting)
                && history.outcome().is_none_or(|outcome| outcome.winner.is_none())
                && seen.insert(history.view().key())
        });
        assert!(found, "a dead end at {}", state.position());
    }
    state
}

#[test]
fn the_third_occurrence_draws() {
    for (game, start, cycle) in [
        (Game::Jungle, "", SHUFFLE),
        (Game::Leapers, "7/3w3/7/7/7/7/7/3W3/7 w", "d2f3 d8b7 f3d2 b7d8 "),
        (Game::BaiFang, "s1s1s/5/5/5/S1S1S w step 1", "a1a2 a5a4 a2a1 a4a5 "),
        (Game::Dalian, CARDS, "a4a3 d4d3 a3a4 d3d4 "),
    ] {
        let mut state = play(game, "", start, &cycle.repeat(2));
        assert_eq!(state.history().outcome(), Some(Outcome::drawn(Cause::Repetition)), "{game:?}");
        assert_eq!(state.push(state.history().played()[0].mv), Err(Illegal::GameOver));
        state.truncate(7);
        assert_eq!(state.history().outcome(), None);
    }
}

#[test]
fn the_fourth_time_is_legal_and_loses() {
    for game in [Game::Xiangning, Game::Beasts] {
        let detour = "g1g2 g9g8 g2g1 g8g9 ";
        let mut state = play(game, "", "", &[SHUFFLE, detour, SHUFFLE, SHUFFLE].concat());
        let again = game.parse_move("a1a2").unwrap();
        assert_eq!(state.history().times_played(again), 3);
        assert_eq!(state.history().times_played(game.parse_move("g1g2").unwrap()), 1);
        state.push(again).unwrap();
        assert_eq!(state.history().outcome(), Some(Outcome::won(Side::Black, Cause::FourthTime)));
    }
    let jungle = play(Game::Jungle, "", "", SHUFFLE);
    assert_eq!(jungle.history().times_played(jungle.history().played()[0].mv), 0);
}

#[test]
fn games_without_progress_are_drawn() {
    for (game, start, moves, cause) in [
        (Game::BaiFang, "s1s1s/5/5/5/S1S1S w step 1", 100, Cause::NoProgress),
        (Game::Dalian, "E2c/4/4/L2w w ELTTPPWDDCRR -", 100, Cause::NoProgress),
        (Game::Jungle, "", 200, Cause::NoProgress),
        (Game::Leapers, "", 200, Cause::NoProgress),
        (Game::Xiangning, "", MAX_MOVES, Cause::MoveLimit),
    ] {
        let state = wander(play(game, "", start, ""), None);
        assert_eq!(state.history().len(), moves, "{game:?}");
        assert_eq!(state.history().outcome(), Some(Outcome::drawn(cause)));
    }
}

#[test]
fn a_win_outranks_a_draw_on_the_same_move() {
    // Black's tiger waits beside the den while everyone else wanders.
    let start = play(Game::Jungle, "", "lw3pe/dc5/7/7/7/7/7/WD5/ELt2TP w", "");
    let mut state = wander(start, "c1".parse().ok());
    state.truncate(199);
    state.push(Game::Jungle.parse_move("c1d1").unwrap()).unwrap();
    assert_eq!(state.history().moves_without_progress(), 200);
    assert_eq!(state.history().outcome(), Some(Outcome::won(Side::Black, Cause::Den)));
}

#[test]
fn only_beast_battle_takes_a_pass() {
    let beasts = play(Game::Beasts, "", "", "pass");
    assert_eq!(beasts.position().to_string(), beasts.start().to_string().replace(" w", " b"));
    assert_eq!(beasts.history().check(Move::Pass), Err(Illegal::NotInThisGame(Move::Pass)));
    assert!(play(Game::Jungle, "", "", "").push(Move::Pass).is_err());
}

#[test]
fn each_ending_names_its_cause() {
    use {Cause::*, Side::*};
    for (game, rules, start, moves, winner, cause) in [
        (Game::BaiFang, "", "sss2/5/5/SS3/S1S2 w step 1", "c1b1 xa5", White, TooFewStones),
        (Game::BaiFang, "", "2Sss/1Ssss/2SSS/5/5 b step 1", "", Black, Smothered),
        (Game::BaiFang, "blocked=blocked-loses", "2Sss/1Ssss/2SSS/5/5 b step 1", "", White, NoMove),
        (Game::BaiFang, "", "2Sss/3Ss/4S/5/5 b step 1", "", White, NoMove),
        (Game::Jungle, "", "l6/3R3/7/7/7/7/7/7/7 w", "d8d9", White, Den),
        (Game::Jungle, "", "c6/L6/7/7/7/7/7/7/7 w", "a8a9", White, NoPieces),
        (Game::Jungle, "", "c1T4/L6/7/7/7/7/7/7/7 w", "c9b9", White, NoMove),
        (Game::Leapers, "", "7/7/7/7/r6/C6/7/7/3l3 w", "a4a5", Black, Formation),
        (Game::Dalian, "", "Ec2/4/4/4 w ELLTTPPWWDDCRR -", "a4b4", White, NoPieces),
    ] {
        let outcome = play(game, rules, start, moves).history().outcome();
        assert_eq!(outcome, Some(Outcome::won(winner, cause)), "{start}");
    }
}

#[test]
fn a_move_tells_what_it_did() {
    let last = |game, start, mv| play(game, "", start, mv).history().played()[0].clone();
    let scored = last(Game::BaiFang, "5/5/5/SS3/S1SSS w place 1", "b1");
    let kinds: Vec<_> = scored.shapes.iter().map(|shape| shape.kind()).collect();
    assert_eq!(kinds, [ShapeKind::Square, ShapeKind::Line]);

    let leap = last(Game::Jungle, "r6/7/1t5/7/7/7/1L5/7/7 w", "b3b7");
    let tiger = Piece::Animal(Side::Black, Animal::Tiger);
    assert!(leap.leapt && !leap.traded);
    assert_eq!(leap.taken, Some(("b7".parse().unwrap(), tiger)));

    let trade = play(Game::Dalian, "", "P1p1/4/4/*R2*r w EELLTT wwddcc", "a4c4");
    assert!(trade.history().played()[0].traded && trade.history().played()[0].leapt);
    assert_eq!(trade.position().to_string(), "4/4/4/*R2*r b EELLTTPP wwddcc");
}

#[test]
fn the_first_flip_gives_out_the_colours() {
    assert_eq!(play(Game::Dalian, "", "", "").history().seats(), None);
    let green_first = play(Game::Dalian, "", "", "a1");
    let history = green_first.history();
    assert_eq!(history.seats().unwrap().black, Seat::First);
    assert_eq!((history.played()[0].side, history.seat_to_move()), (Side::Black, Seat::Second));
}

#[test]
fn a_takeback_goes_to_the_start_of_the_askers_last_turn() {
    let back = |game, start, moves, seat| play(game, "", start, moves).history().takeback(seat);
    let square = "a1 e5 a2 e4 b1 e3 b2 c3 d1";
    assert_eq!(back(Game::BaiFang, "", square, Seat::First), Ok(6));
    assert_eq!(back(Game::BaiFang, "", square, Seat::Second), Ok(8));
    assert_eq!(back(Game::Jungle, "", "a3a4", Seat::Second), Err(NoTakeback::NothingPlayed));
    assert_eq!(back(Game::Dalian, CARDS, "a4a3 a1", Seat::First), Err(NoTakeback::AcrossFlip));
    assert_eq!(back(Game::Dalian, CARDS, "a1 d4d3", Seat::Second), Ok(1));

    let nearly_full = "sSSss/SsSSs/s1sSS/SSssS/sSSsS b place 1";
    assert_eq!(back(Game::BaiFang, nearly_full, "b3", Seat::First), Err(NoTakeback::BoardWasFull));
    assert_eq!(back(Game::BaiFang, nearly_full, "b3 xa5", Seat::First), Ok(1));
}

#[test]
fn only_animals_that_were_taken_in_the_game_are_listed() {
    let start = Position::parse(Variant::new(Game::Jungle), "l6/7/7/e6/R6/7/7/7/6L w").unwrap();
    let mut state = GameState::new(start);
    state.push(Game::Jungle.parse_move("a5a6").unwrap()).unwrap();
    let taken = state.history().animals_taken();
    assert_eq!((taken.white, taken.black), (vec![Animal::Elephant], vec![]));
}
