//! Records as other programs write PGN.

use super::*;

const BLACK_BEGINS: &str = "[Game \"jungle\"]\n[FEN \"l6/7/7/7/7/7/7/3d3/6R b - - 0 12\"]\n";

fn jungle(rest: &str) -> Record {
    parse(&format!("[Game \"jungle\"]\n{rest}"))
}

#[test]
fn numbers_glyphs_and_variations_leave_the_moves_alone() {
    for moves in [
        "1.a3a4 1...a7a6 2.a4a5 2...g7g6",
        "1. a3a4 1. ... a7a6 2. a4a5 2… g7g6",
        "1 a3a4 a7a6 2 a4a5 g7g6",
        "1) a3a4, a7a6\n2、a4a5 g7g6",
        "a3a4$1 $14 a7a6!? +- a4a5+ = g7g6?? ± ∞ +/- !",
        "a3a4(g3g4 (c3d3 {a) or :-(}) ; b)\n a7a6)a7a6 （好棋） a4a5 () g7g6",
        "a3a4 {[%clk 0:09:58] [%csl Ga4]} a7a6 [%emt 0:01] a4a5\n% b2b3 {\ng7g6",
    ] {
        assert_eq!(jungle(moves), jungle("a3a4 a7a6 a4a5 g7g6"), "{moves}");
    }
}

#[test]
fn comments_are_remarks_without_other_programs_notes() {
    let text = "; a3a4\n[Game \"jungle\"]\n; by X\n% 1\n[First \"Ann\"]\na3a4 ; up (left {\na7a6";
    assert_eq!(parse(text), jungle("[First \"Ann\"] a3a4 {up (left \\{} a7a6"));
    let remark = &jungle("a3a4 {so [%clk 0:09:58] bold [sic] [%csl Ga4]}").remarks[0];
    assert_eq!(remark.text, "so bold [sic]");
}

#[test]
fn a_fault_in_a_pgn_form_gives_its_line_and_cause() {
    for (rest, expected) in [
        ("a3a4 (g3g4\n(c3d3) a7a6 *", "line 2: the variation that opens here has no closing"),
        ("a3a4 (g3g4\n{oh) a7a6 *", "line 3: the remark that opens here"),
        ("a3a4\na7a6) *", "line 3: this ) closes no variation"),
        ("1. a3a4 a7a6 1... a4a5", "line 2: move 3 is numbered 1"),
        ("1. a3a4 a7a6 3... a4a5 3. g7g6", "line 2: move 4 is numbered 3"),
        ("1. 象进一 -- 2. 象进一", "line 2: \"--\" is not a move"),
        ("a3a4 a7a6 2", "line 2: \"2\" is not a move"),
        ("[FEN \"7/7 w\"]", "line 2: in the FEN tag, the board must have 9 ranks"),
    ] {
        let found = refusal(&format!("[Game \"jungle\"]\n{rest}"));
        assert!(found.starts_with(expected), "{rest}: {found}");
    }
}

#[test]
fn fen_is_the_start_unless_position_disagrees() {
    let own = "[Position \"p6/7/7/7/7/7/7/7/6R w\"]";
    let fen = "[FEN \"j6/7/7/7/7/7/7/7/6M r - - 0 1\"]";
    assert_eq!(jungle(fen), jungle(own));
    assert_eq!(jungle(&format!("{own}{fen}")), jungle(own));
    assert!(refusal(&format!("{BLACK_BEGINS}{own}")).starts_with("line 2: the FEN and Position"));
}

#[test]
fn a_move_that_is_refused_with_no_start_given_may_need_one() {
    // The mirror image of our start, with the rat on a3.
    const LION_ON_A1: &str = "[FEN \"t5l/1c3d1/e1w1p1r/7/7/7/R1P1W1E/1D3C1/L5T w\"]";
    let needs_start = |tags: &str, moves: &str| {
        refusal(&format!("[Game \"jungle\"] {tags} {moves}")).contains("add it in a FEN")
    };
    for moves in ["a3a4 a7a6 a4b4", "Ra3-a4 Ea7-a6 Ra4-b4"] {
        assert_eq!(jungle(&format!("{LION_ON_A1} {moves}")).moves.len(), 3);
        assert!(needs_start("", moves) && needs_start("[FEN \"?\"]", moves), "{moves}");
    }
    assert!(!needs_start(LION_ON_A1, "a3a5") && !needs_start("", "a3a4 hello"));
}

#[test]
fn black_may_begin_in_the_middle_of_a_pair() {
    for moves in ["12... a9a8 13. g1g2 a8a7 14. g2g3", "1... a9a8 2. g1g2 2... a8a7 3. g2g3"] {
        assert_eq!(parse(&format!("{BLACK_BEGINS}{moves}")).moves.len(), 4);
    }
    assert!(refusal(&format!("{BLACK_BEGINS}12... a9a8 14. g1g2")).contains("is numbered 14"));
}

#[test]
fn the_game_is_named_as_other_programs_name_it() {
    let game = |tags: &str| parse(tags).variant.game();
    for name in ["Jungle", "Dou Shou Qi", "doushouqi", "Animal Chess", "jungle-chess", "斗兽棋"]
    {
        assert_eq!(game(&format!("[Variant \"{name}\"]")), Game::Jungle, "{name}");
    }
    assert_eq!(game("[Game \"beasts\"] [Variant \"Jungle\"]"), Game::Beasts);
    assert_eq!(game("[Game \"beasts\"] [Variant \"Standard\"] [Variant \"?\"]"), Game::Beasts);
    assert_eq!(game("[Game \"3\"] [Variant \"Jungle\"]"), Game::Jungle);
    assert!(refusal("[Variant \"Xiangqi\"]").contains("there is no game \"Xiangqi\""));
}

#[test]
fn a_colours_name_goes_to_the_seat_that_has_that_colour() {
    let names = |text: &str| {
        let names = parse(text).names;
        [names.first, names.second]
    };
    let players = "[Red \"Ann\"] [Black \"Bo\"]";
    assert_eq!(names(&format!("[Game \"jungle\"] {players}")), ["Ann", "Bo"]);
    assert_eq!(names(&format!("{BLACK_BEGINS}{players}")), ["Bo", "Ann"]);
    assert_eq!(names(&format!("[Game \"dalian\"] {players} a4")), ["Ann", "Bo"]);
    assert_eq!(names(&format!("[Game \"dalian\"] {players} b4")), ["Bo", "Ann"]);
    assert_eq!(names("[Game \"jungle\"] [First \"Al\"] [White \"Ann\"] [Black \"?\"]"), ["Al", ""]);
}

#[test]
fn a_result_goes_by_colour_only_where_the_players_and_the_start_are_pgns() {
    let result = |text: String| parse(&text).result;
    let [first, second] = Seat::ALL.map(|seat| Some(Verdict::Won(seat)));
    let players = "[White \"Ann\"] [Black \"Bo\"]";
    assert_eq!(result(format!("{BLACK_BEGINS}{players} a9a8 1-0")), second);
    assert_eq!(result(format!("{BLACK_BEGINS} a9a8 1-0")), first);
    assert_eq!(result(format!("{BLACK_BEGINS}{players} [First \"Bo\"] a9a8 1-0")), first);
    assert_eq!(result(format!("{ONE_FROM_THE_DEN}{players} a9a8 1-0")), first);
    for stated in ["1-0", "0-1"] {
        assert_eq!(result(format!("{BLACK_BEGINS}{players} d2d1 {stated}")), first);
    }
    assert!(refusal(&format!("{BLACK_BEGINS}d2d1 1/2-1/2")).contains("the moves lead to 1-0"));
}

#[test]
fn a_dos_end_of_file_mark_is_ignored() {
    assert_eq!(jungle("a3a4 1-0\r\n\u{1a}"), jungle("a3a4 1-0"));
}

#[test]
fn pgns_terminations_and_dates_are_read() {
    for (word, result, termination) in [
        ("Normal", "1-0", Some(Termination::Resignation)),
        ("normal", "1/2-1/2", Some(Termination::Agreement)),
        ("normal", "*", None),
        ("Time forfeit", "0-1", Some(Termination::Time)),
        ("adjudication", "1/2-1/2", Some(Termination::Abandoned)),
        ("Rules infraction", "1-0", Some(Termination::Abandoned)),
        ("unterminated", "*", None),
        ("?", "*", None),
    ] {
        let record = jungle(&format!("[Termination \"{word}\"] a3a4 {result}"));
        assert_eq!((record.termination, Verdict::notation(record.result)), (termination, result));
    }
    let won = parse(&format!("{ONE_FROM_THE_DEN}[Termination \"Normal\"] d2d1"));
    assert_eq!(won.termination, Some(Termination::Rules));
    assert_eq!(jungle("[Date \"2026.??.??\"] [Result \"?\"]"), jungle(""));
    assert_eq!(jungle("[Date \"2026年1月2日\"]").date, Some(jiff::civil::date(2026, 1, 2)));
}

#[test]
fn playing_on_is_told_the_rule_and_the_move() {
    let to_and_fro = "a3a4 a7a6 a4a3 a6a7 ".repeat(4);
    for (game, expected) in [
        (
            "jungle",
            "move 9, a3a4, is not legal: the game is over, since at move 8, a6a7, a position",
        ),
        ("beasts", "since at move 13, a3a4, the same move was played from the same position"),
    ] {
        let found = refusal(&format!("[Game \"{game}\"] {to_and_fro}"));
        assert!(found.contains(expected), "{found}");
    }
    let found = refusal(&format!("{ONE_FROM_THE_DEN}d2d1 rat up"));
    assert!(found.ends_with("at move 1, d2d1, an animal entered the enemy's den, which wins"));
}

#[test]
fn a_bad_game_hides_none_of_the_others() {
    let good = "[Event \"?\"]\n[Game \"jungle\"]\n\n1. a3a4 {see\n[Game \"1\"]\n} *\n";
    for bad in ["a3a5 *", "a3a4 {oh *", "a3a4 (g3g4 *", "a3a4) a7a6", "a3a4 * a7a6", "[Round 1] *"]
    {
        let text = format!("{good}\nRound 2\n[Game \"jungle\"]\n{bad}\n{good}");
        let lines: Vec<_> = Record::parse_all(&text).map(|it| it.err().map(|e| e.line)).collect();
        assert_eq!(lines, [None, Some(10), None], "{bad}");
    }
    let untagged = format!("{good}\n1. 象进一 *\n{good}");
    let error = Record::parse_all(&untagged).find_map(Result::err).unwrap();
    assert!(error.to_string().starts_with("line 8: these moves stand outside"));
}

#[test]
fn any_records_come_back_from_one_file() {
    let any_record = select(&Game::ALL[..]).prop_flat_map(records);
    let between = select(&["", "\n", "\nNext (the final\n", "```\nand\n```pgn\n", "; next\n"][..]);
    for_all(60, (vec(any_record, 1..4), between), |(records, between)| {
        let text = records.iter().map(Record::to_string).collect::<Vec<_>>().join(between);
        assert_eq!(Record::count(&text), records.len());
        assert!(Record::parse_all(&text).map(|game| game.unwrap().0).eq(records));
    });
}

#[test]
fn any_game_comes_back_from_annotated_pgn() {
    let asides = ["", "", "!", " $7", " ±", " (a1 {(} (2... b2))", " {[%clk 1:00]}", " ; so (\n"];
    for game in Game::ALL {
        for_all(
            40,
            (games(game), vec(select(asides.to_vec()), 7)),
            |(SampleGame(state), asides)| {
                let (variant, start) = (state.history().variant(), state.start());
                let mut text = format!(
                    "[Variant \"{}\"] [Rules \"{variant}\"] [FEN \"{start}\"]\n",
                    game.id()
                );
                let mut previous = "";
                for ((played, mv), aside) in state.moves().enumerate().zip(asides.iter().cycle()) {
                    let number = match (played % 2, previous) {
                        (0, _) => format!("{}.", played / 2 + 1),
                        (_, "") => String::new(),
                        _ => format!("{}... ", played / 2 + 1),
                    };
                    text += &format!(" {number}{mv}{aside}");
                    previous = aside;
                }
                assert_eq!(Record::parse(&text).unwrap().1, state);
                assert_eq!(Record::parse_pasted(&text.replace('\n', " "), None).unwrap().1, state);
            },
        );
    }
}
