//! Why a move was not played, in words that teach the rule.

use super::last_turn::surprise;
use super::moves::moves_from;
use super::names::{animal_name, leap_description, ranks, side_emoji, species_name};
use super::task::stones_left;
use crate::rules::typed::{Misread, MisreadReason};
use crate::rules::{
    Animal, AnyBoard, Game, GameState, History, Illegal, Move, Phase, Position, Side, Square, View,
};
use crate::words::{Language, list, say};

pub fn illegal(l: Language, view: &View, why: &Illegal) -> String {
    let game = view.game();
    // Bai Fang has stones on points, where the others have animals on squares.
    let pieces = match view.board() {
        AnyBoard::BaiFang(_) => "stones",
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => "animals",
    };
    let mover = view.to_move().unwrap_or(Side::White);
    let (own, enemy) = (side_emoji(game, mover), side_emoji(game, !mover));
    let name = |animal: Animal| animal_name(l, game, animal);
    let at = |key: &str, square: Square| {
        say!(l, key, square = square.to_string(), pieces = pieces, own = own, enemy = enemy)
    };
    let about = |key: &str, animal: Animal| say!(l, key, animal = name(animal));
    match *why {
        Illegal::GameOver => say!(l, "illegal-game-over"),
        Illegal::NotInThisGame(Move::Pass) => say!(l, "illegal-pass"),
        Illegal::NotInThisGame(_) => say!(l, "illegal-kind"),
        Illegal::OffBoard(square) => off_board(l, game, square.to_string()),
        Illegal::Empty(square) => match view.board() {
            AnyBoard::BaiFang(board) if matches!(board.phase(), Phase::Lift | Phase::Take) => {
                at("illegal-empty-point", square)
            }
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                at("illegal-empty-origin", square)
            }
            AnyBoard::Dalian(_) => at("illegal-empty-card", square),
        },
        Illegal::NotYours(square) => at("illegal-not-yours", square),
        Illegal::Occupied(square) => at("illegal-occupied", square),
        Illegal::OwnPiece(square) => at("illegal-own-piece", square),
        Illegal::StaysPut => say!(l, "illegal-stays-put"),
        Illegal::Diagonal => say!(l, "illegal-diagonal", pieces = pieces),
        Illegal::TooFar => match view.board() {
            AnyBoard::BaiFang(_) => say!(l, "illegal-too-far-stone"),
            AnyBoard::River(_) | AnyBoard::Leapers(_) => say!(l, "illegal-too-far-animal"),
            AnyBoard::Dalian(_) => say!(l, "illegal-too-far-card"),
        },
        Illegal::MustPlace => say!(l, "illegal-must-place", count = stones_left(view)),
        Illegal::MustLift { own: is_own } => {
            say!(l, "illegal-must-lift", stone = if is_own { own } else { enemy })
        }
        Illegal::MustStep => say!(l, "illegal-must-step"),
        Illegal::MustTake => {
            say!(l, "illegal-must-take", count = stones_left(view), enemy = enemy)
        }
        Illegal::LiftOwn(square) => at("illegal-lift-own", square),
        Illegal::LiftEnemy(square) => at("illegal-lift-enemy", square),
        Illegal::TakeEnemy(square) => at("illegal-take-enemy", square),
        Illegal::Protected(square) => at("illegal-protected", square),
        Illegal::NeverTaken(square) => at("illegal-never-taken", square),
        Illegal::OpenBesideCorner => {
            say!(l, "illegal-opening", points = list::any(l, view.opening_points()))
        }
        Illegal::OwnDen => say!(l, "illegal-own-den"),
        Illegal::CannotSwim(Animal::Lion | Animal::Tiger) => say!(l, "illegal-leaper-swims"),
        Illegal::CannotSwim(animal) => about("illegal-swims", animal),
        Illegal::CannotLeap(animal) => about("illegal-leaps", animal),
        Illegal::LeapsLengthwise => say!(l, "illegal-lengthwise"),
        Illegal::LeapBlocked { rat } => at("illegal-leap-blocked", rat),
        Illegal::AcrossBank { attacker, defender } => {
            say!(l, "illegal-across-bank", attacker = name(attacker), defender = name(defender))
        }
        Illegal::Trapped(animal) => about("illegal-trapped", animal),
        Illegal::Outranked { attacker, defender } => say!(
            l,
            "illegal-outranked",
            attacker = name(attacker),
            defender = name(defender),
            ranks = ranks(l, view.variant()),
        ),
        Illegal::ElephantAndRat => say!(l, "illegal-elephant-and-rat"),
        Illegal::OutOfReach { animal, from } => {
            list::sentences(l, [leap_description(l, game, animal), targets_text(l, view, from)])
        }
        Illegal::LegBlocked { animal, leg } => {
            say!(l, "illegal-leg", animal = name(animal), square = leg.to_string())
        }
        Illegal::FlipFirst => say!(l, "illegal-flip-first"),
        Illegal::FaceDown(square) => at("illegal-face-down", square),
        Illegal::FaceUp(square) => at("illegal-face-up", square),
        Illegal::NotInHand(animal) => not_in_hand(l, view, mover, animal),
        Illegal::WrongColour => say!(l, "illegal-wrong-colour", own = own),
        Illegal::FliesToEmpty => say!(l, "illegal-flies-to-empty"),
    }
}

pub fn misread(l: Language, view: &View, misread: &Misread) -> String {
    let reason =
        misread_reason(l, misread.mid_turn_view.as_deref().unwrap_or(view), &misread.reason);
    let undone =
        misread.mid_turn_view.is_some() || matches!(misread.reason, MisreadReason::TooMany(_));
    // A house rule may be why the turn ended sooner than the writer thought.
    let why = || {
        let MisreadReason::TooMany(moves) = &misread.reason else { return None };
        let start = GameState::new(Position::from_view(*view)?).history().clone();
        surprise(l, &moves.iter().copied().try_fold(start, History::after)?)
    };
    list::sentences(
        l,
        [reason].into_iter().chain(why()).chain(undone.then(|| say!(l, "misread-nothing-played"))),
    )
}

fn misread_reason(l: Language, view: &View, reason: &MisreadReason) -> String {
    let game = view.game();
    let name = |animal: Animal| animal_name(l, game, animal);
    match *reason {
        MisreadReason::Illegal(ref why) => illegal(l, view, why),
        MisreadReason::OffBoard(square) => off_board(l, game, square.to_string()),
        MisreadReason::Edge(from) => say!(l, "misread-edge", square = from.to_string()),
        MisreadReason::Ambiguous(ref moves) => {
            let choices = list::any(l, moves.iter().map(|mv| format!("`{mv}`")));
            say!(l, "misread-ambiguous", count = moves.len(), choices = choices)
        }
        MisreadReason::WhereTo(from) => {
            say!(l, "misread-where-to", reach = targets_text(l, view, from))
        }
        MisreadReason::Unreachable(to) => say!(l, "misread-unreachable", square = to.to_string()),
        MisreadReason::NothingToTake(at) => {
            say!(l, "misread-nothing-to-take", square = at.to_string())
        }
        MisreadReason::NotInGame(species) => say!(
            l,
            "misread-not-in-game",
            animal = species_name(l, species),
            animals = list::all(l, Animal::ALL.map(name)),
        ),
        MisreadReason::NotOnBoard(animal) => match view.board() {
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                say!(l, "misread-gone", animal = name(animal))
            }
            AnyBoard::Dalian(_) => say!(l, "misread-not-face-up", animal = name(animal)),
        },
        MisreadReason::NotThere(animal, at) => {
            let found = view.animal_at(at).map(name).unwrap_or_default();
            say!(
                l,
                "misread-not-there",
                animal = name(animal),
                found = found,
                square = at.to_string()
            )
        }
        MisreadReason::NoVictim(animal) => match view.board() {
            AnyBoard::BaiFang(_) | AnyBoard::River(_) | AnyBoard::Leapers(_) => {
                say!(l, "typed-victim-gone", animal = name(animal))
            }
            AnyBoard::Dalian(_) => say!(l, "typed-victim-not-face-up", animal = name(animal)),
        },
        MisreadReason::NoTaker(victim) => say!(l, "typed-no-taker", animal = name(victim)),
        // This rule's own words already say "cannot take".
        MisreadReason::TooFarToTake { by_rank: Some(why @ Illegal::ElephantAndRat), .. } => {
            illegal(l, view, &why)
        }
        MisreadReason::TooFarToTake { attacker, victim, at, by_rank } => {
            let too_far = say!(
                l,
                "typed-too-far-to-take",
                attacker = name(attacker),
                victim = name(victim),
                square = at.to_string(),
            );
            list::sentences(l, [too_far].into_iter().chain(by_rank.map(|it| illegal(l, view, &it))))
        }
        MisreadReason::NotBesideRiver(animal) => {
            say!(l, "typed-not-beside-river", animal = name(animal))
        }
        MisreadReason::NotInRiver(animal) => say!(l, "typed-not-in-river", animal = name(animal)),
        MisreadReason::NoSuchMove(from) => {
            list::sentences(l, [say!(l, "typed-no-such-move"), targets_text(l, view, from)])
        }
        MisreadReason::EmptyHand => say!(l, "misread-empty-hand"),
        MisreadReason::TooMany(ref moves)
            if moves.iter().all(|mv| matches!(mv, Move::Place(_))) =>
        {
            say!(l, "misread-too-many-stones", count = moves.len())
        }
        MisreadReason::TooMany(ref moves) => {
            let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
            say!(l, "misread-too-many-moves", moves = moves.join(" "))
        }
    }
}

fn off_board(l: Language, game: Game, square: String) -> String {
    let last = game.last_square().to_string();
    say!(l, "illegal-off-board", square = square, last = last)
}

fn not_in_hand(l: Language, view: &View, mover: Side, animal: Animal) -> String {
    let name = |animal| animal_name(l, view.game(), animal);
    let hand = view.hand(mover);
    if hand.is_empty() {
        return say!(l, "misread-empty-hand");
    }
    let hand = list::all(l, hand.into_iter().map(name));
    say!(l, "illegal-not-in-hand", animal = name(animal), hand = hand)
}

/// Where the piece on a square can go now.
fn targets_text(l: Language, view: &View, from: Square) -> String {
    let targets: Vec<Square> = moves_from(view, from).iter().filter_map(|mv| mv.target()).collect();
    if targets.is_empty() {
        return say!(l, "reach-none", square = from.to_string());
    }
    say!(l, "reach-some", square = from.to_string(), targets = list::any(l, targets))
}
