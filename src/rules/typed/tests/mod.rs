mod spoken;

use std::cell::Cell;

use proptest::collection::vec;

use super::*;
use crate::rules::samples::play_from;
use crate::rules::tests::strategies::{SampleGame, games, joined};
use crate::rules::{Animal, Position, Variant};
use crate::testing::for_all;

const EMPTY: &str = "5/5/5/5/5 w place 1";
const STEPPING: &str = "sS1ss/SsSSs/s1sSS/SSssS/sSSsS b step 1";
const START: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";
const CARDS: &str = "*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p";

/// The parsed moves in notation, or `chat`, or the `Debug` form of the error.
fn reading(state: &GameState, typed: &str) -> String {
    match read(state, typed) {
        Reading::Chat => "chat".into(),
        Reading::Moves(moves) => moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        Reading::Refused(misread) => format!("{:?}", misread.reason),
    }
}

/// Each case has inputs separated by `|`, and the expected moves or the start of the error.
fn check(game: Game, position: &str, cases: &[(&str, &str)]) {
    let state = play_from(game, position, "");
    for (spellings, expected) in cases {
        for typed in spellings.split('|') {
            let found = reading(&state, typed);
            let is_refused = matches!(read(&state, typed), Reading::Refused(_));
            let agrees = if is_refused { found.starts_with(expected) } else { found == *expected };
            assert!(agrees, "{typed:?} is {found}, not {expected}");
        }
    }
}

/// The narrator's tests check the wording of each refusal.
#[test]
fn every_listed_case_is_read_as_listed() {
    for row in include_str!("../../../../tests/cases/typed-moves.tsv").lines().skip(1) {
        let [game, position, typed, means] = *row.split('\t').collect::<Vec<_>>() else {
            panic!("{row}")
        };
        let state = play_from(Game::from_id(game).unwrap(), position, "");
        if means.starts_with("refused:") {
            assert!(matches!(read(&state, typed), Reading::Refused(_)), "{row}");
        } else {
            assert_eq!(reading(&state, typed), means, "{row}");
        }
    }
}

#[test]
fn a_point_is_read_from_any_keyboard() {
    let cases = [
        ("Ｅ５|e五|E 五|5e|5,E|（ｅ，５）|[e5]|【e5】|Е5|e-5|e5.|e5！|__e5__|\"e5\"|“e5”", "e5"),
        (
            "\u{200b}e5|e⑤|```e5```|put e5|play e5|Place on E5|move e5|下e5|下在e5|放在 e5|落子e5",
            "e5",
        ),
        ("а1|Α1|擺a1", "a1"),
        ("В2", "b2"),
        ("c0|a9|g1|place f6", "OffBoard"),
        ("xc3|c3 to c4|c3→c4|c3-c4|c3 up", "Illegal(MustPlace"),
        ("a1 b1|a1, b1|a1 and b1", "TooMany"),
    ];
    check(Game::BaiFang, EMPTY, &cases);
}

#[test]
fn talk_is_never_a_move() {
    let talk = "| |!|c3?|c3？|~~c3~~|> c3|to c3|on c3|not c3|c3 lol|c3 😀|c3 and|g2g|b12|4k|2nd|3rd\
        |1 cup|2 cats|we 3|toe 3|take 5|go|up|back|left|x|i7|mp3|ps5|gr8|h2o|1-0|3.14|a1 sauce|c3po\
        |<@123>|cup|cat|dog?|大象|上|好的|c3不错|吃饭|下次|一|下一个|lion at b3";
    for game in Game::ALL {
        let start = Position::start(Variant::new(game)).to_string();
        check(game, &start, &[(talk, "chat")]);
    }
    check(
        Game::BaiFang,
        EMPTY,
        &[("rat up|rat takes elephant|鼠吃象|虎跳|dog c3|pc3|flip c3|5g", "chat")],
    );
}

#[test]
fn a_message_past_the_length_limit_is_talk() {
    let state = play_from(Game::BaiFang, EMPTY, "");
    assert_eq!(reading(&state, &format!("{:LENGTH_LIMIT$}", "c3")), "c3");
    assert_eq!(reading(&state, &format!("{:LENGTH_LIMIT$} ", "c3")), "chat");
}

#[test]
fn a_turn_is_read_left_to_right_in_its_phases() {
    let two =
        [("c3c4|c3,c4|c3、c4|3c 4c|c3 then c4|放c3再放c4", "c3 c4"), ("c3 c3", "Illegal(Occ")];
    check(Game::BaiFang, "5/5/SS3/SSs2/ss3 w place 2", &two);
    let scoring = [("c2 e5|c2e5", "c2 e5"), ("c2 e5 a1", "TooMany")];
    check(Game::BaiFang, "5/1s1s1/1SS2/1S1s1/5 w place 1", &scoring);
    check(Game::BaiFang, "sSsss/SsSSs/s1sSS/SSssS/sSSsS b place 1", &[("b3 a5", "b3 xa5")]);
    let taking = [
        ("c3b3xd4|c3b3d4|c3 left x d4|c3 to b3, take d4|c3到b3吃d4|c3左 吃掉d4", "c3b3 xd4"),
        ("c3b3", "c3b3"),
        ("c3b3 d4 b4|c3c4 d4", "TooMany"),
    ];
    check(Game::BaiFang, "s4/1s1s1/S1S1s/SS3/4s w step 1", &taking);
}

#[test]
fn a_step_is_read_in_every_spelling() {
    let cases = [
        ("a3–b3|a3 => b3|a3>b3|a3➡️b3|from a3 to b3|从a3走到b3|從a3移到b3|a3至b3|a3tob3", "a3b3"),
        ("a3→|a3 ➡️|a3向右|a3往右走|move a3 right|3a 3b|(a,3) (b,3)", "a3b3"),
        ("b4 down|b4下|b4 forward|b4进|b4↓", "b4b3"),
        ("a3", "WhereTo"),
        ("a4", "Unreachable"),
        ("a3 left", "Edge"),
        ("b3", "Ambiguous"),
        ("xb5|place b3", "Illegal(MustStep"),
    ];
    check(Game::BaiFang, STEPPING, &cases);
}

#[test]
fn animals_are_named_in_every_language() {
    let cases = [
        (
            "a4|E a4|e up|Ea3-a4|elephant to a4|move elephant forward|大象前進|象走a4|象进a4|🐘⬆️",
            "a3a4",
        ),
        ("mouse up|耗子向上|🐭 g4|Rg4|ratup", "g3g4"),
        ("貓退|猫后退|cat back|Cb1", "b2b1"),
        ("a2|d3", "Ambiguous"),
        ("La3a4", "NotThere"),
        ("fox up|犀b3", "NotInGame"),
        ("elephant left", "Edge"),
        ("elephant a3", "WhereTo"),
        ("wolf up", "Illegal(CannotSwim"),
        ("a3xa4", "NothingToTake"),
        ("a3a10|h3", "OffBoard"),
        ("a3a4 g3g4", "TooMany"),
        ("pass", "chat"),
    ];
    check(Game::Jungle, START, &cases);
    let cases = [
        ("虎右|tiger takes g5|d5xg5|Txg5|虎吃g5|take g5|老虎跳到g5", "d5g5"),
        ("tiger left", "Illegal(LeapBlocked"),
        ("lion up", "NotOnBoard"),
    ];
    check(Game::Jungle, "l6/7/7/7/dr1T2c/7/7/7/7 w", &cases);
    let cases = [("犀牛进|🦏 up|Cb3", "b2b3"), ("ox up|牛左", "g3f4"), ("wolf up", "Ambiguous")];
    check(Game::Leapers, START, &cases);
}

#[test]
fn cards_are_flipped_moved_and_dropped() {
    let cases = [
        ("翻開a1|turn a1|A1", "a1"),
        ("cat b4|貓放b4|放猫在b4|put cat on b4|🐱@b4|Ｃ＠ｂ４", "C@b4"),
        ("dog down|狗c2|c3 c2|move to c2", "c3c2"),
        ("drop b3|@b3", "Ambiguous"),
        ("c3", "Illegal(FaceUp"),
        ("b3", "Illegal(Empty"),
        ("flip a1 b1", "TooMany"),
    ];
    check(Game::Dalian, CARDS, &cases);
    let twins = [("dog b3|dog c2", "Ambiguous"), ("move dog b3", "c3b3"), ("D@b3", "D@b3")];
    check(Game::Dalian, "*E1w*T/*r1D*l/*W*t1*C/*e*L*R*p w DC p", &twins);
}

#[test]
fn no_reading_tells_one_deal_from_another() {
    let positions = [CARDS, "*l1w*r/*T1D*E/*p*L1*d/*C*t*W*R w EC p"];
    let [one, other] = positions.map(|position| play_from(Game::Dalian, position, ""));
    let squares = || one.history().view().squares();
    for name in ["", "elephant", "lion", "tiger", "rat", "dog", "flip", "flip lion", "drop lion"] {
        for (from, to) in squares().flat_map(|from| squares().map(move |to| (from, to))) {
            for typed in [format!("{name} {from}{to}"), format!("{name} {to}, {name} {from} up")] {
                assert_eq!(read(&one, &typed), read(&other, &typed), "{typed}");
            }
        }
    }
}

#[test]
fn notation_always_means_its_own_move() {
    for game in Game::ALL {
        for_all(150, games(game), |SampleGame(state)| {
            for mv in state.history().legal_moves() {
                assert_eq!(read(&state, &mv.to_string()), Reading::Moves(vec![mv]));
            }
        });
    }
}

#[test]
fn remarks_point_at_squares() {
    let view = Position::start(Variant::new(Game::Jungle)).view();
    let name = |square: Option<Square>| square.map_or("-".into(), |square| square.to_string());
    for (remark, expected) in [
        ("c3 looks good, or d4", "c3"),
        ("why not A3A4?", "a4"),
        ("try a3 -> b3", "b3"),
        ("a3 to b3 is better", "b3"),
        ("我看ｃ三不错", "c3"),
        ("c3一定好", "c3"),
        ("应该a3到a4", "a4"),
        ("not h3 but Eb3", "b3"),
        ("a 3 minute game in 3d on mp3, c3po, https://example.org/c3", "-"),
    ] {
        assert_eq!(name(pointed_at(&view, remark)), expected, "{remark}");
    }
    let cases = [("C 3", "c3"), ("a7 a1", "a1"), ("象进", "a4"), ("h3", "-"), ("c3 please", "-")];
    for (at, expected) in cases {
        assert_eq!(name(square(&view, at, false)), expected, "{at}");
    }
}

#[test]
fn any_text_gives_a_playable_turn_or_none() {
    let parts: Vec<&str> =
        "a1|b2|c3|d4|b3|a3|g9|c|e|x|3|0|999| | |-|>|→|@|,|to|up|back|take|flip|drop\
        |lion|rat|象|下|吃|三|ｂ|🐘|\u{fe0f}|\0|İ|ﷺ|then|on|跳|河|上岸|把|用|的|吧|我|1.|2|格|天元|m|j|swims|the|with|兑|dog"
            .split('|')
            .collect();
    let played = Cell::new(0);
    for game in Game::ALL {
        let texts = vec(joined(parts.clone(), 6), 1..=40);
        for_all(400, (games(game), texts), |(SampleGame(state), texts)| {
            for text in texts {
                let view = state.history().view();
                for named in
                    [square(view, &text, false), pointed_at(view, &text)].into_iter().flatten()
                {
                    assert!(view.squares().any(|square| square == named), "{text}");
                }
                let Reading::Moves(moves) = read(&state, &text) else { continue };
                let mut after = state.clone();
                for mv in moves {
                    assert_eq!(
                        after.history().seat_to_move(),
                        state.history().seat_to_move(),
                        "{text}"
                    );
                    after.push(mv).unwrap();
                    played.update(|count| count + 1);
                }
            }
        });
    }
    let played = played.get();
    assert!(played > 100, "only {played} moves were read");
}
