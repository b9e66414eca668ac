//! Illegal moves, invalid positions and bad house rules each get their own reason.

use super::play;
use crate::rules::{
    Animal, Game, Illegal, Layout, Position, PositionError, RuleError, Square, Variant,
};

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[track_caller]
fn refuses(game: Game, rules: &str, start: &str, cases: &[(&str, Illegal)]) {
    let state = play(game, rules, start, "");
    for &(mv, why) in cases {
        assert_eq!(
            state.history().check(game.parse_move(mv).unwrap()),
            Err(why),
            "{mv} in {start}"
        );
    }
}

#[test]
fn house_rules_refuse_moves_and_positions_with_their_own_reasons() {
    let read = |rules, text| Position::parse(Variant::parse(Game::BaiFang, rules).unwrap(), text);
    let check = |rules, text, mv| {
        read(rules, text).unwrap().view().check(Game::BaiFang.parse_move(mv).unwrap())
    };
    let (taking, at) = ("s2ss/3ss/5/SS3/SS3 w take 1", "e5".parse().unwrap());
    assert_eq!(check("opening=edge", "5/5/5/5/5 w place 1", "c3"), Err(Illegal::OpenBesideCorner));
    assert_eq!(check("protect=always", taking, "xe5"), Err(Illegal::NeverTaken(at)));
    assert_eq!(check("wugun", "s2ss/3ss/5/SS3/SS3 w lift 7", "xe5"), Err(Illegal::Protected(at)));
    assert_eq!(check("wugun", "3ss/3ss/5/SS3/SS3 w lift 7", "xe5"), Ok(()));
    for (rules, text, error) in [
        ("protect=always", "3ss/3ss/5/SS3/SS3 w take 1", PositionError::NothingToTake),
        ("", "3ss/3ss/5/SS3/SS3 w step 1 - -", PositionError::Fields(Layout::Stones)),
        ("wuhu", "3ss/3ss/5/SS3/SS3 w step 1 -", PositionError::Fields(Layout::StonesAndSteps)),
        ("wuhu", "3ss/3ss/5/SS3/SS3 w step 1 a1c1 -", PositionError::PreviousStep("a1c1".into())),
        ("lift=enemy", "3ss/3ss/5/SS3/SS3 w lift 1", PositionError::LiftOutOfTurn),
    ] {
        assert_eq!(read(rules, text), Err(error), "{text}");
    }
    assert_eq!(read("wuhu", "5/5/5/5/5 w place 1"), read("wuhu", "5/5/5/5/5 w place 1 - -"));
}

#[test]
fn bai_fang_refusals() {
    use Illegal::*;
    let refuses = |rules, start, cases: &[_]| refuses(Game::BaiFang, rules, start, cases);
    let placing = [("c3", Occupied(at("c3"))), ("f3", OffBoard(at("f3"))), ("c3c4", MustPlace)];
    refuses("", "5/5/2S2/5/5 w place 2", &placing);
    let full = "sSSss/SsSSs/sssSS/SSssS/sSSsS b lift 1";
    refuses("", full, &[("xb5", LiftOwn(at("b5"))), ("a1a2", MustLift { own: true })]);
    refuses("lift=enemy", full, &[("xa5", LiftEnemy(at("a5")))]);
    let stepping = [
        ("c4c5", NotYours(at("c4"))),
        ("c2b3", Diagonal),
        ("a5c5", TooFar),
        ("a5a5", StaysPut),
        ("a5a4", Occupied(at("a4"))),
        ("b3", MustStep),
    ];
    refuses("", "sS1ss/SsSSs/s1sSS/SSssS/sSSsS b step 1", &stepping);
    let taking = [
        ("xa1", TakeEnemy(at("a1"))),
        ("xc3", Empty(at("c3"))),
        ("xa5", Protected(at("a5"))),
        ("a2a3", MustTake),
    ];
    refuses("protect=yes", "ss2s/ss3/5/SS3/SS3 w take 2", &taking);
}

#[test]
fn river_refusals() {
    use {Animal::*, Illegal::*};
    let cases = [
        ("b3b7", LeapBlocked { rat: at("b4") }),
        ("b3b4", CannotSwim(Lion)),
        ("e3e7", CannotLeap(Wolf)),
        ("d5g5", LeapsLengthwise),
        ("c1d1", OwnDen),
        ("e3f3", Outranked { attacker: Wolf, defender: Lion }),
        ("d8d7", Trapped(Leopard)),
        ("b4a4", AcrossBank { attacker: Rat, defender: Elephant }),
        ("b4b3", OwnPiece(at("b3"))),
        ("a9a8", ElephantAndRat),
    ];
    let start = "E6/r2P3/3c3/7/3T3/eR5/1L2Wl1/7/2C4 w";
    refuses(Game::Beasts, "tiger-leaps=lengthwise", start, &cases);
}

#[test]
fn leapers_refusals() {
    let cases = [
        ("a3a4", Illegal::OutOfReach { animal: Animal::Elephant, from: at("a3") }),
        ("g1d3", Illegal::LegBlocked { animal: Animal::Lion, leg: at("f2") }),
        ("b2a1", Illegal::OwnPiece(at("a1"))),
    ];
    refuses(Game::Leapers, "", "", &cases);
}

#[test]
fn dalian_refusals() {
    use {Animal::*, Illegal::*};
    refuses(Game::Dalian, "", "", &[("a1a2", FlipFirst)]);
    let cases = [
        ("L@b3", NotInHand(Lion)),
        ("e@b3", WrongColour),
        ("E@c3", Occupied(at("c3"))),
        ("c3d3", FaceDown(at("d3"))),
        ("c3", FaceUp(at("c3"))),
        ("c3c4", Outranked { attacker: Dog, defender: Wolf }),
        ("d1b1", FliesToEmpty),
    ];
    refuses(Game::Dalian, "", "*E1w*T/*r1D*l/*W*t1*C/*d1*RP w EC lp", &cases);
}

#[test]
fn invalid_positions() {
    use PositionError::*;
    for (game, text, error) in [
        (Game::Jungle, "", Fields(Layout::Animals)),
        (Game::Jungle, "l6/7/7/7/7/7/7/7/E6", Fields(Layout::Animals)),
        (Game::BaiFang, "5/5/5/5/5 w place 1 0 1", Fields(Layout::Stones)),
        (Game::Jungle, "l6/7/7/7/7/7/7/7/E6 w KQkq - 0 1", Trailing("KQkq".into())),
        (Game::Jungle, "l6/7/7/7/7/7/7/7/E6 w - - 0 1 2", Trailing("2".into())),
        (Game::Jungle, "m5r/7/7/7/7/7/7/7/E6 w", TwoLetters('m', 'r')),
        (Game::Jungle, "l6/7/7/7/7/7/7/7/JJ5 w", Twins(Animal::Leopard)),
        (Game::Jungle, "L5T/1D3C1/R1P1W1E/7/7/7/e1w1p1r/1c3d1/t5l r", SidesSwapped),
        (Game::BaiFang, "5/5/5/5/5 r place 1", Side("r".into())),
        (Game::Jungle, "7/7 w", Ranks(9)),
        (Game::BaiFang, "5/5/5/5/6 w place 1", Width { rank: 1, files: 5 }),
        (Game::BaiFang, "5/5/5/23/5 w place 1", Width { rank: 2, files: 5 }),
        (Game::BaiFang, "5/5/5/5/4E w place 1", Letter('E')),
        (Game::BaiFang, "5/5/5/5/4*S w place 1", Star),
        (Game::BaiFang, "5/5/5/5/5 - place 1", Side("-".into())),
        (Game::BaiFang, "5/5/5/5/5 w jump 1", Phase("jump".into())),
        (Game::BaiFang, "5/5/5/5/5 w place 0", Count("0".into())),
        (Game::BaiFang, "5/5/5/5/5 w step 2", Count("2".into())),
        (Game::BaiFang, "sSSss/SsSSs/sssSS/SSssS/sSSsS w place 1", PlaceOnFullBoard),
        (Game::BaiFang, "sSSss/SsSSs/sssSS/SSssS/sSSsS w lift 1", LiftOutOfTurn),
        (Game::Leapers, "ll5/7/7/7/7/7/7/7/E6 w", Twins(Animal::Lion)),
        (Game::Jungle, "l6/7/7/7/1E5/7/7/7/7 w", InWater(at("b5"))),
        (Game::Jungle, "3l3/7/7/7/7/7/7/7/E6 w", InOwnDen(at("d9"))),
        (Game::Jungle, "3E3/7/7/7/7/7/7/7/3l3 w", BothDens),
        (Game::Dalian, "Ec2/4/4/4 w ELLTTPPWWDDCR -", NotAPair(Animal::Rat)),
        (Game::Dalian, "Ec2/4/4/4 w ELLTTPPWWDDCRr -", EnemyInHand('r')),
        (Game::Dalian, "E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", NoSideToMove),
    ] {
        assert_eq!(Position::parse(Variant::new(game), text), Err(error), "{text}");
    }
}

#[test]
fn house_rules_are_read_and_written() {
    let read = |text| Variant::parse(Game::Jungle, text);
    let changed = read(" Stronger=DOG  bank-captures=none").unwrap();
    assert_eq!(changed.to_string(), "stronger=dog");
    assert_eq!([Animal::Dog, Animal::Wolf].map(|animal| changed.rank(animal)), [Some(4), Some(3)]);
    assert_eq!(read("stronger"), Err(RuleError::Malformed("stronger".into())));
    assert_eq!(read("lift=own"), Err(RuleError::UnknownKey("lift".into())));
    assert_eq!(
        read("stronger=cat"),
        Err(RuleError::UnknownValue { key: "stronger", value: "cat".into() })
    );
    assert_eq!(read("stronger=dog stronger=dog"), Err(RuleError::Twice("stronger")));
}
