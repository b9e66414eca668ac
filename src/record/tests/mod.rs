mod evals;
mod foreign;
mod pasted;
mod spellings;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::computer::{Reading, Score};
use crate::rules::Game;
use crate::rules::tests::strategies::{SampleGame, games, joined};
use crate::testing::for_all;

const CLEAN: &str = r#"[Game "baifang"]
[Rules "protect=yes"]
[First "Ann"]
[Second "Bo"]
[Date "2026.12.25"]
[Result "0-1"]
[Termination "resignation"]

1. c3 2. b2 {[%by "Chen"] [%at a1] the corner was better} 3. c2 0-1
"#;

const ONE_FROM_THE_DEN: &str = "[Game \"jungle\"]\n[Position \"l6/7/7/7/7/7/7/3d3/6R b\"]\n";

fn parse(text: &str) -> Record {
    Record::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}")).0
}

fn refusal(text: &str) -> String {
    Record::parse(text).map(|(record, _)| record).expect_err(text).to_string()
}

#[test]
fn the_documented_record_is_read_and_written_to_the_byte() {
    let record = parse(CLEAN);
    let (by, at) = (Some("Chen".into()), Some(Square::new(0, 0)));
    let remark =
        RecordRemark { after: 2, by, figure: None, at, text: "the corner was better".into() };
    assert_eq!(record.remarks, [remark]);
    assert_eq!(record.result, Some(Verdict::Won(Seat::Second)));
    assert_eq!(record.to_string(), CLEAN);
}

#[test]
fn a_record_as_people_save_it_reads_like_a_clean_one() {
    let edits = [
        ("\n", "\r\n"),
        ("\n", "\n\n  "),
        ("]\n[", "] ["),
        ("[Game \"baifang", "\u{feff}[GAME \"BaiFang"),
        ("protect=yes", "Protect=YES"),
        ("resignation", "Resignation"),
        ("1. c3 2. b2", "C3! B2?"),
        ("1. c3 2. b2", "1.c3 2.b2"),
        ("[%at a1]", "[%clk 0:01] [%AT A1]"),
        ("corner was", "corner\nwas"),
        ("\"Ann\"", "“Ann”"),
        ("2026.12.25", "2026-12-25"),
        ("[Date", "[Event \"Club night\"]\n[First \"Ann\"]\n[Date"),
        (" 0-1\n", ""),
        ("[Result \"0-1\"]", ""),
    ];
    let mut saved = edits.map(|(from, to)| CLEAN.replace(from, to)).to_vec();
    saved.push(CLEAN.replace("2. b2", "b2").replace("3. c2", "2. c2"));
    saved.push(format!("[Game night]\nAnn v. Bo {{round 1\n\n{CLEAN}"));
    saved.push(format!("Look:\n```pgn\n{CLEAN}```\nWhat a game {{!"));
    saved.push(format!("```{}```", CLEAN.trim()));
    for text in saved {
        assert_eq!(parse(&text), parse(CLEAN), "{text}");
    }
}

#[test]
fn the_moves_give_a_missing_result_to_the_right_seat() {
    for ending in ["d2d1", "d2d1 *", "d2d1 1-0 {well played}"] {
        let record = parse(&format!("{ONE_FROM_THE_DEN}{ending}"));
        assert_eq!(record.result, Some(Verdict::Won(Seat::First)));
        assert_eq!(record.termination, Some(Termination::Rules));
    }
}

#[test]
fn a_refusal_gives_the_line_and_the_cause() {
    let cases = [
        ("[Game \"baifang\"]", "", "line 2: a record needs a Game tag"),
        ("\"baifang\"", "baifang", "line 1: a tag is a name and a quoted value"),
        ("baifang", "chess\u{1b}", "line 1: there is no game \"chess\\u{1b}\""),
        ("protect=yes", "protect=maybe", "line 2: in the Rules tag"),
        ("\"Ann\"", "\"Ann", "line 3: a tag is"),
        ("[Second", "[First", "line 4: the First tag is given twice"),
        ("2026.12.25", "12.11.10", "line 5: \"12.11.10\" is not a date"),
        ("\"0-1\"", "\"won\"", "line 6: \"won\" is not a result"),
        ("resignation", "boredom", "line 7: \"boredom\" is not a termination"),
        ("resignation", "rules", "line 7: the termination is \"rules\", but the game is not over"),
        ("resignation", "agreement", "line 7: the termination \"agreement\" cannot give"),
        ("\n\n", "\n[Position \"5/5\"]\n", "line 8: in the Position tag"),
        ("3. c2", "\n3. c3", "line 10: move 3, c3, is not legal: c3 is occupied"),
        ("3. c2", "4. c2", "line 9: move 3 is numbered 4"),
        ("2. b2", "", "line 9: move 2 is numbered 3"),
        ("3. c2", "pass", "line 9: \"pass\" is not a move"),
        ("better}", "better", "line 9: the remark that opens here"),
        ("better} 3. c2", "better 3. c2 {good}", "line 9: the remark that opens here"),
        ("[%at a1]", "[%at there]", "line 9: a remark's notes"),
        ("c2 0-1", "c2 1-0", "line 9: the Result tag says 0-1, but the moves end with 1-0"),
        ("c2 0-1", "c2 0-1 d4", "line 9: \"d4\" stands after the result"),
        ("c2 0-1", "c2 0-1\n[Game \"jungle\"]", "line 10: a second game begins"),
        ("3. c2", "\n[Round \"1\"] 3. c2", "line 10: a tag stands after the moves"),
        ("c2 0-1", "c2 0-1\n```\n```\n[Game \"jungle\"]", "line 12: a second game begins"),
        ("[Game", "Title\n1. a1 2. a2\n[Game", "line 2: these moves stand outside"),
    ];
    for (from, to, expected) in cases {
        let found = refusal(&CLEAN.replace(from, to));
        assert!(found.starts_with(expected), "{to}: {found}");
    }
    for (ending, expected) in [
        ("d2d1 0-1", "line 3: the result is given as 0-1, but the moves lead to 1-0"),
        ("d2d1 g1g2", "line 3: move 2, g1g2, is not legal: the game is over"),
        ("[Termination \"time\"] d2d1", "line 3: the termination is \"time\", but the moves end"),
    ] {
        assert!(refusal(&format!("{ONE_FROM_THE_DEN}{ending}")).starts_with(expected), "{ending}");
    }
    assert!(refusal("").starts_with("line 1: a record needs a Game tag"));
}

#[test]
fn a_deal_is_checked_against_its_hash() {
    let deal = "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -";
    // From `printf 'pepper <deal>' | sha256sum`.
    let hash = "0779f2a2f2601c613b9d696f07dd8338ff6e424f9dc848bc84e0b7bbcc8b5aa8";
    let hashed = format!(
        "[Game \"dalian\"]\n[Position \"{deal}\"]\n[DealSalt \"pepper\"]\n[DealHash \"{hash}\"]\nb2"
    );
    assert_eq!(parse(&hashed), parse(&hashed.replace(hash, &hash.to_uppercase())));
    for (from, to) in [("pepper", "salt"), ("*E*c", "*c*E")] {
        assert!(refusal(&hashed.replace(from, to)).starts_with("line 4: the DealHash is not"));
    }
    assert!(refusal(&hashed.replace("DealHash", "Hash")).starts_with("line 3: the deal can be"));
}

#[test]
fn the_limits_are_kept() {
    assert!(refusal(&" ".repeat(LIMIT_BYTES as usize + 1)).contains("larger than the limit"));
    let chatty = format!("[Game \"jungle\"]{}", "{a}".repeat(REMARK_LIMIT));
    assert_eq!(parse(&chatty).remarks.len(), REMARK_LIMIT);
    assert!(Record::parse(&format!("{chatty}{{[%eval 1]}}")).is_ok());
    assert!(refusal(&(chatty + "{a}")).contains("at most"));
}

#[test]
fn line_breaks_in_names_and_remarks_become_spaces() {
    let mut record = parse(CLEAN);
    record.names.first = "Ann\"]\n[Result \"1-0".into();
    record.remarks[0].text = "one\r\0two".into();
    let read = parse(&record.to_string());
    assert_eq!(read.names.first, "Ann\"] [Result \"1-0");
    assert_eq!(read.remarks[0].text, "one  two");
}

/// Text made of characters and strings that have a meaning in a record.
fn awkward_text() -> impl Strategy<Value = String> {
    let parts = "\"|\\|{|}|[|]|[%by \"Bo\"]|[%at a1]|[%eval 1]|```|“|1-0|王";
    joined(parts.split('|').collect(), 5)
}

fn records(game: Game) -> impl Strategy<Value = Record> {
    let square = (0..4_u8, 0..4_u8).prop_map(|(file, rank)| Square::new(file, rank));
    let remark = (any::<Index>(), option::of(awkward_text()), option::of(square), awkward_text());
    let points = prop_oneof![-150..=150, -30_000..=30_000, 28_990..=30_000, -30_000..=-28_990];
    let (evals, names) = (vec((any::<Index>(), points), 0..24), (awkward_text(), awkward_text()));
    let inputs = (games(game), vec(remark, 0..24), evals, names, any::<u64>());
    inputs.prop_map(move |(SampleGame(state), remarks, evals, (first, second), salt)| {
        let history = state.history();
        let result =
            history.outcome().map(|_| history.winner().map_or(Verdict::Drawn, Verdict::Won));
        let mut remarks: Vec<_> = (remarks.into_iter())
            .map(|(after, by, at, text)| RecordRemark {
                after: after.index(history.len() + 1),
                figure: by.as_ref().and_then(|name| Figure::new(name.len() as u8)),
                by,
                at,
                text,
            })
            .collect();
        remarks.sort_by_key(|remark| remark.after);
        let reading = |(after, points): (Index, i32)| {
            let score = Score::from_points(points);
            (after.index(history.len() + 1), Reading { score, best: None, mark: None })
        };
        Record {
            readings: evals.into_iter().map(reading).collect(),
            bottom_seat: (state.history().len() % 2 == 1).then_some(Seat::Second),
            variant: history.variant(),
            start: *state.start(),
            names: BySeat { first, second },
            figures: BySeat {
                first: Figure::new(salt as u8 % 32),
                second: Figure::new(history.len() as u8),
            },
            date: Some(jiff::civil::date(2026, 1, 2)),
            moves: state.moves().collect(),
            remarks,
            result,
            termination: result.map(|_| Termination::Rules),
            salt: game.has_hidden_cards().then(|| format!("{salt:x}")),
            language: Some("zh-TW".into()),
        }
    })
}

#[test]
fn any_record_comes_back_as_it_was_written() {
    for game in Game::ALL {
        for_all(100, records(game), |record| {
            let text = record.to_string();
            assert_eq!(parse(&text), record, "{text}");
            let notes = record
                .remarks
                .iter()
                .map(|r| r.by.iter().len() + r.at.iter().len() + r.figure.iter().len());
            let evals = record.readings.iter().count();
            assert_eq!(text.matches("[%").count(), notes.sum::<usize>() + evals, "{text}");
        });
    }
}

/// The start of a record, with up to two characters replaced.
fn damaged_records(game: Game) -> impl Strategy<Value = String> {
    let noise = select("[]{}\"\\%`\n ();$±.-/09xE@*½王\0".chars().collect::<Vec<_>>());
    let edits = vec((any::<Index>(), noise), 0..=2);
    (records(game), any::<Index>(), edits).prop_map(|(record, end, edits)| {
        let mut text: Vec<char> = record.to_string().chars().take(600).collect();
        text.truncate(end.index(text.len()) + 1);
        for (at, noise) in edits {
            *at.get_mut(&mut text) = noise;
        }
        String::from_iter(text)
    })
}

#[test]
fn a_damaged_record_is_read_soundly_or_refused_at_a_real_line() {
    for game in Game::ALL {
        for_all(500, damaged_records(game), |text| match Record::parse(&text) {
            Ok((record, state)) => assert!(state.moves().eq(record.moves), "{text}"),
            Err(error) => assert!((1..=text.split('\n').count()).contains(&error.line)),
        });
    }
}

#[test]
fn any_kind_of_space_separates_a_tag_or_a_note() {
    let clean = "[Game \"baifang\"]\n1. c3 {[%by \"Chen\"] [%at a1] hm}";
    for space in ["\u{a0}", "\u{3000}"] {
        assert_eq!(
            Record::parse(&clean.replace(' ', space)).unwrap(),
            Record::parse(clean).unwrap()
        );
    }
}

#[test]
fn a_fourth_timeout_is_no_pass() {
    let passes = |count| Record::parse(&format!("[Game \"beasts\"]\n{}", "pass ".repeat(count)));
    assert!(passes(6).is_ok());
    assert!(passes(7).unwrap_err().to_string().contains("move 7 is a player's fourth timeout"));
}
