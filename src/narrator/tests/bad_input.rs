//! The words for a refused position or record.

use std::collections::HashSet;

use crate::narrator::{bad_input, game_name};
use crate::record::{LIMIT_BYTES, REMARK_LIMIT, Record};
use crate::rules::{Game, Position, Variant};
use crate::words::Language;

const DEN: &str = "[FEN \"l6/3E3/7/7/7/7/7/7/7 w\"]";

fn record_refusal(language: Language, text: &str) -> String {
    let variant = (text != "a3a4").then(|| Variant::new(Game::Jungle));
    bad_input::record(language, &Record::parse_pasted(text, variant).map(drop).expect_err(text))
}

/// Each refusal has the `expected` words in English, and a sentence of its own in each Chinese.
fn check(refusals: impl Iterator<Item = (impl Fn(Language) -> String, &'static str)>) {
    let mut seen = HashSet::new();
    for (refusal, expected) in refusals {
        let said = refusal(Language::English);
        assert!(said.contains(expected), "{expected} is not in: {said}");
        for language in Language::ALL {
            let said = refusal(language);
            assert!(!said.contains("bad-") && !said.contains("{$"), "{said}");
            assert_eq!(said.contains('。'), language != Language::English, "{said}");
            assert!(seen.insert(said.clone()), "said twice: {said}");
        }
    }
}

#[test]
fn every_fault_in_a_position_is_named_in_every_language() {
    use Game::*;
    let cases = [
        (BaiFang, "5/5/5/5/5", "four parts: the board, the side to move, the phase"),
        (Jungle, "l6/7/7/7/7/7/7/7/E6", "`w` for red or `b` for yellow"),
        (Dalian, "4/4/4/4 w", "red's hand and green's hand"),
        (Jungle, "l6/7/7/7/7/7/7/7/E6 w KQ", "“KQ” after the side to move"),
        (Jungle, "7/7 w", "has 9 rows"),
        (BaiFang, "5/5/5/4/5 w place 1", "Row 2, counted from the bottom, must have 5"),
        (Jungle, "k6/7/7/7/7/7/7/7/E6 w", "“k” is no piece"),
        (Jungle, "*l6/7/7/7/7/7/7/7/E6 w", "Remove the `*`"),
        (Jungle, "l6/7/7/7/7/7/7/7/E6 <@1>", "“\\<\\@1\\>” does not say who"),
        (BaiFang, "5/5/5/5/5 w jump 1", "“jump” is not a phase"),
        (BaiFang, "5/5/5/5/5 w step 2", "count cannot be “2”"),
        (BaiFang, "sSSss/SsSSs/sssSS/SSssS/sSSsS w place 1", "The board is full"),
        (BaiFang, "5/5/5/5/5 w lift 1", "do not fit a lift"),
        (Jungle, "ll5/7/7/7/7/7/7/7/E6 w", "`L` twice"),
        (Jungle, "jp5/7/7/7/7/7/7/7/E6 w", "both `j` and `p`"),
        (Jungle, "L5T/1D3C1/R1P1W1E/7/7/7/e1w1p1r/1c3d1/t5l r", "may be swapped"),
        (Jungle, "l6/7/7/7/1E5/7/7/7/7 w", "on b5 is in the river"),
        (Jungle, "3l3/7/7/7/7/7/7/7/E6 w", "on d9 is in its own den"),
        (Jungle, "3E3/7/7/7/7/7/7/7/3l3 w", "Both dens"),
        (Dalian, "Ec2/4/4/4 w ELLTTPPWWDDCR -", "Count the `R` cards"),
        (Dalian, "Ec2/4/4/4 w ELLTTPPWWDDCRr -", "`r` is in the other side's hand"),
        (Dalian, "E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -", "the game has begun"),
    ];
    check(cases.into_iter().map(|(game, text, expected)| {
        let error = Position::parse(Variant::new(game), text).expect_err(text);
        (move |language| bad_input::position(language, &error), expected)
    }));
}

#[test]
fn every_fault_in_a_record_is_named_in_every_language() {
    let (large, chatty) = (" ".repeat(LIMIT_BYTES as usize + 1), "{a}".repeat(REMARK_LIMIT + 1));
    let cases = [
        (large.as_str(), "over 8 MiB"),
        (&chatty, "remarks. Take some out"),
        ("a3a4", "Choose one with `game`"),
        ("[Game jungle]", "cannot read a tag"),
        ("[First \"a\"] [First \"b\"]", "`First` tag is there twice"),
        ("[First \"a\"] a3a4 [Round \"1\"]", "Put all the tags first"),
        ("[Game \"jungle\"] a3a4 * [Game \"jungle\"] g3g4 *", "Paste one at a time"),
        ("a3a4 [Game \"jungle\"] a7a6", "moves outside the record"),
        ("[Variant \"**chess**\"]", "“\\*\\*chess\\*\\*”. Name one of Bai Fang, Animal Chess"),
        ("[Rules \"stronger=cat\"]", "`Rules` tag needs mending. That house rule can be"),
        ("[FEN \"7/7 w\"]", "`FEN` tag needs mending. This game's board has 9 rows"),
        ("DEN [Position \"l6/7/7/7/7/7/7/7/E6 w\"]", "different starts"),
        ("[Date \"1/2/26\"]", "Write the year first"),
        ("[Result \"won\"]", "“won” is not a result"),
        ("[Termination \"rain\"]", "the ending “rain”"),
        ("[DealSalt \"a\"]", "both tags, or neither"),
        ("[DealSalt \"a\"] [DealHash \"b\"]", "the record was changed"),
        ("a3a4 {oh", "opens with `{` and never closes"),
        ("a3a4 (g3g4", "opens with `(` and never closes"),
        ("a3a4 g7g6)", "closes no variation"),
        ("1. a3a4 ; bold a7a6 2. a4a5", "the comment “bold a7a6”"),
        ("a3a4 {[%at home]}", "cannot read a note"),
        ("a3a4\n@everyone", "Line 2: I cannot read “\\@everyone” as a move"),
        ("1. a3a4 5. a7a6", "Move 2 is numbered 5"),
        ("c3c4", "Move 1 of the record, “c3c4”, cannot be played. Only the rat swims"),
        ("a3a4 a7a6 a4b4", "add it in a `FEN` or `Position` tag"),
        ("狮跳河", "“狮跳河”, cannot be played. The lion is not beside a river"),
        ("DEN d8d9 a9a8", "ended at move 1, `d8d9`. **Red wins** by entering the den. Remove"),
        ("[FEN \"l2E3/7/7/7/7/7/7/7/7 b\"] a9a8", "already over in the starting position"),
        ("[Game \"beasts\"] pass pass pass pass pass pass pass", "Move 7 is one player's fourth"),
        ("a3a4 * a7a6", "“a7a6” stands after the result"),
        ("[Result \"1-0\"] a3a4 *", "says `1-0`, but the moves end with `*`"),
        ("DEN d8d9 0-1", "given as `0-1`, but by our rules the moves lead to `1-0`"),
        ("DEN [Termination \"time\"] d8d9", "says `time`, but the last move ends"),
        ("[Termination \"rules\"] a3a4", "it is not over"),
        ("[Termination \"agreement\"] 1-0", "`agreement` cannot have the result `1-0`"),
    ];
    check(cases.into_iter().map(|(text, expected)| {
        let text = text.replace("DEN", DEN);
        (move |language| record_refusal(language, &text), expected)
    }));
}

#[test]
fn a_record_may_name_its_game_as_a_refusal_does() {
    for (game, language) in Game::ALL.into_iter().flat_map(|it| Language::ALL.map(|l| (it, l))) {
        let text = format!("[Game \"{}\"]", game_name(language, game));
        assert_eq!(Record::parse(&text).unwrap().0.variant.game(), game);
    }
}
