//! Checks a reason by playing its proof through the rules, with the real cards. Shares no code with
//! the module that finds reasons.

use crate::computer::proof::wins_within;
use crate::computer::reason::*;
use crate::rules::{
    Animal, Cause, Game, GameState, Move, Phase, Piece, Played, Position, Side, Square, Terrain,
};

fn with_fields(state: &GameState, change: impl FnOnce(&mut Vec<String>)) -> GameState {
    let mut fields = state.position().to_string().split(' ').map(str::to_owned).collect();
    change(&mut fields);
    GameState::new(Position::parse(state.history().variant(), &fields.join(" ")).unwrap())
}

/// The same pieces, with the other side to begin a turn.
fn passed(state: &GameState) -> GameState {
    let view = state.history().view();
    with_fields(state, |fields| {
        fields[1] = (!view.to_move().unwrap()).letter().into();
        if let Some((phase, _)) = view.phase() {
            fields[2] = if phase == Phase::Place { "place" } else { "step" }.into();
            fields[3] = "1".into();
        }
    })
}

/// A line, replayed through the rules.
pub struct Replay {
    /// The state before each move, and after the last.
    states: Vec<GameState>,
    /// Each move except passes, with its index in the line and its side's turn number.
    played: Vec<(usize, usize, Played)>,
}

impl Replay {
    pub fn new(start: &GameState, moves: &[Move]) -> Self {
        let mut replay = Self { states: vec![start.clone()], played: Vec::new() };
        let (mut turns, mut last_side) = ([0; 2], None);
        for (index, &mv) in moves.iter().enumerate() {
            let mut state = replay.end().clone();
            let side = state.history().view().to_move().unwrap_or(Side::White);
            turns[side as usize] += usize::from(last_side.replace(side) != Some(side));
            if mv == Move::Pass {
                state = passed(&state);
            } else {
                state.push(mv).unwrap_or_else(|why| panic!("{mv} of {moves:?}: {why}"));
                let played = state.history().played().last().unwrap().clone();
                replay.played.push((index, turns[side as usize], played));
            }
            replay.states.push(state);
        }
        replay
    }

    fn end(&self) -> &GameState {
        self.states.last().unwrap()
    }

    fn by(&self, side: Side) -> impl Iterator<Item = &(usize, usize, Played)> {
        self.played.iter().filter(move |(.., played)| played.side == side)
    }

    fn taken_by(&self, side: Side) -> Vec<Animal> {
        self.by(side).filter_map(|(.., played)| played.taken?.1.animal()).collect()
    }
}

/// `other` is the line in which the claim should not hold.
pub fn check(start: &GameState, reason: &Reason, other: &[Move]) {
    let (side, proof) = (reason.side, &Replay::new(start, &reason.proof));
    let other = &Replay::new(start, &other[..other.len().min(reason.proof.len())]);
    let end = proof.end().history();
    match &reason.claim {
        Claim::Win(win) => {
            check_win(win, reason, proof);
            let is_won = other.end().history().outcome().is_some_and(|it| it.winner == Some(side));
            assert!(!is_won);
        }
        Claim::Draw => assert_eq!(end.outcome().unwrap().cause, Cause::Repetition),
        Claim::Capture(capture) => check_capture(capture, side, proof, other),
        Claim::Shapes(shapes) => check_shapes(shapes, side, proof, other),
        Claim::Prospects { at, shapes } => {
            assert_eq!(proof.by(side).last().unwrap().2.mv, Move::Place(*at));
            assert!(shapes.len() > 1);
            for shape in shapes {
                let pieces: Vec<_> = shape.squares().map(|it| end.view().piece_at(it)).collect();
                assert!(shape.squares().any(|square| square == *at));
                assert!(!pieces.contains(&Some(Piece::Stone(!side))));
                assert!((1..=2).contains(&pieces.iter().filter(|it| it.is_none()).count()));
            }
        }
        Claim::Invasion(Invasion { animal, at, steps_to_den, turn }) => {
            let piece = Some(Piece::Animal(side, *animal));
            let is_den = |&square: &Square| end.view().terrain(square) == Terrain::Den(!side);
            let (files, ranks) = at.offset_to(end.view().squares().find(is_den).unwrap());
            assert_eq!(end.view().piece_at(*at), piece);
            assert!(ranks.abs() <= 2 && files.abs() + ranks.abs() == i16::from(*steps_to_den));
            assert_eq!(proof.by(side).last().unwrap().1, *turn);
            assert_ne!(other.end().history().view().piece_at(*at), piece);
        }
        Claim::FlipOdds(odds) => check_flip(odds, reason, start),
    }
}

fn check_win(win: &Win, reason: &Reason, proof: &Replay) {
    let (side, end) = (reason.side, proof.end().history());
    let (outcome, (_, _, last)) = (end.outcome().unwrap(), proof.played.last().unwrap());
    assert_eq!((outcome.winner, outcome.cause), (Some(side), win.cause));
    assert_eq!(win.animal, last.piece.animal().filter(|_| win.cause == Cause::Den));
    let formation = end.view().formation(side).filter(|_| win.cause == Cause::Formation);
    assert_eq!(win.formation, formation.map(|it| it.kind));
    if let Some(trap) = win.open_trap {
        let defending = proof.states[proof.states.len() - 3].history();
        assert_eq!(defending.view().terrain(trap), Terrain::Trap(!side));
        assert_eq!(defending.view().piece_at(trap), Some(last.piece));
        assert!(defending.legal_moves().iter().all(|mv| mv.target() != Some(trap)));
    }
    match win.pace {
        Pace::AtOnce => assert!(proof.by(!side).all(|&(index, ..)| index == 0)),
        Pace::Forced(turns) => {
            assert!(proof.by(side).all(|&(_, turn, _)| turn <= turns.into()));
            // The exhaustive search starts after the move in question, and after any pass.
            let from = reason.proof.iter().rposition(|&mv| mv == Move::Pass).unwrap_or(0) + 1;
            let view = proof.states[from].history().view();
            let has_moved = proof.by(side).any(|&(index, ..)| index < from);
            let is_mid_turn = from == 1 && view.to_move() == Some(side);
            let left = turns - u8::from(has_moved && !is_mid_turn);
            let is_provable = left <= 2 && end.game() != Game::Dalian;
            assert!(!is_provable || wins_within(view, side, left));
        }
        Pace::ForcedSometime | Pace::Expected => {}
    }
}

fn check_capture(capture: &Capture, side: Side, proof: &Replay, other: &Replay) {
    let Capture { taker, from, victim, at, is_trade, turn, .. } = *capture;
    assert!(proof.by(side).any(|(_, its_turn, played)| {
        (*its_turn, played.mv, played.traded) == (turn, Move::Step { from, to: at }, is_trade)
            && played.piece == Piece::Animal(side, taker)
            && played.taken == Some((at, Piece::Animal(!side, victim)))
    }));
    assert_eq!((&proof.taken_by(side), &proof.taken_by(!side)), (&capture.won, &capture.lost));
    let count = |animals: &[Animal]| animals.iter().filter(|&&it| it == victim).count();
    assert!(count(&capture.won) > count(&capture.lost));
    assert!(capture.is_even_otherwise || count(&other.taken_by(side)) < count(&capture.won));
}

fn check_shapes(shapes: &Shapes, side: Side, proof: &Replay, other: &Replay) {
    let turn: Vec<_> = proof.by(side).filter(|&&(_, turn, _)| turn == shapes.turn).collect();
    let scoring = turn.iter().filter(|(.., played)| !played.shapes.is_empty());
    let made = scoring.map(|(.., played)| (played.mv.target().unwrap(), played.shapes.to_vec()));
    assert_eq!(made.collect::<Vec<_>>(), shapes.made);
    let is_take = |index: usize| {
        proof.states[index].history().view().phase().is_some_and(|it| it.0 == Phase::Take)
    };
    assert_eq!(turn.iter().filter(|&&&(index, ..)| is_take(index)).count(), shapes.takes);
    let by_then = other.by(side).filter(|&&(_, turn, _)| turn <= shapes.turn);
    let otherwise: Vec<_> = by_then.flat_map(|(.., played)| &played.shapes).collect();
    assert!(shapes.made.iter().flat_map(|(_, made)| made).any(|it| !otherwise.contains(&it)));
    for &point in &shapes.fork {
        let unanswered =
            Replay::new(&proof.states[turn[0].0 - 1], &[Move::Pass, Move::Place(point)]);
        assert!(unanswered.by(side).any(|(.., played)| !played.shapes.is_empty()));
    }
}

/// Puts each face-down card in turn under the flip, and counts those for which the claim holds.
fn check_flip(odds: &FlipOdds, reason: &Reason, start: &GameState) {
    let ([flip @ Move::Flip(at)], view) = (&reason.proof[..], start.history().view()) else {
        panic!("it is not one flip");
    };
    let (neighbour, animal) = odds.neighbour;
    let owner = if odds.is_taker { reason.side } else { !reason.side };
    assert_eq!(view.piece_at(neighbour), Some(Piece::Animal(owner, animal)));
    let (from, to) = if odds.is_taker { (neighbour, *at) } else { (*at, neighbour) };

    let mut hidden: Vec<Square> =
        view.squares().filter(|&it| view.piece_at(it) == Some(Piece::FaceDown)).collect();
    hidden.sort_by_key(|square| (std::cmp::Reverse(square.rank()), square.file()));
    let flipped = hidden.iter().position(|square| square == at).unwrap();
    let holds = |&card: &usize| {
        let mut state = with_fields(start, |fields| {
            let letters: Vec<usize> = fields[0].match_indices('*').map(|it| it.0 + 1).collect();
            let mut board = fields[0].clone().into_bytes();
            board.swap(letters[flipped], letters[card]);
            fields[0] = String::from_utf8(board).unwrap();
        });
        state.push(*flip).unwrap();
        if view.to_move() == Some(reason.side) {
            let replies = state.history().legal_moves();
            let is_struck = replies.iter().any(|mv| {
                let takes =
                    mv.target().and_then(|it| state.history().view().piece_at(it)).is_some();
                takes && mv.origin().is_some() && [mv.origin(), mv.target()].contains(&Some(*at))
            });
            if is_struck {
                return false;
            }
            state = passed(&state);
        }
        state.history().check(Move::Step { from, to }).is_ok()
    };
    assert_eq!(odds.chance, ((0..hidden.len()).filter(holds).count() as u32, hidden.len() as u32));
}
