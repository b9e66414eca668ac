//! Records that are pasted into a chat.

use super::*;
use crate::rules::tests::strategies::mangled;

fn pasted(text: &str) -> Result<Record, RecordError> {
    Record::parse_pasted(text, Some(Variant::new(Game::Jungle))).map(|(record, _)| record)
}

#[test]
fn a_paste_needs_no_tags_and_no_line_breaks() {
    for text in [
        "a3a4 a7a6 a4a5",
        "`a3a4 a7a6 a4a5`",
        "```pgn 1. a3a4 a7a6 2. a4a5 ```",
        "Look (please: ```\n1. a3a4 a7a6\n2. a4a5 *\n``` what now?",
        "Our game: ```pgn [Event \"?\"] [Variant \"Jungle\"]  1. a3a4 a7a6 2. a4a5 * ``` thanks!",
        "[Game \"jungle\"] % exported [Round \"1\"] 1. a3a4 a7a6 % hm 2. a4a5",
        "1. a3a4 a7a6 % hm (1... g7g6 ; worse 2. g3g4) 2. a4a5",
    ] {
        assert_eq!(pasted(text).expect(text), parse("[Game \"jungle\"] a3a4 a7a6 a4a5"), "{text}");
    }
}

#[test]
fn tags_win_over_the_given_game_and_rules() {
    let given = Variant::parse(Game::Jungle, "stronger=dog").unwrap();
    let variant = |text| Record::parse_pasted(text, Some(given)).unwrap().0.variant;
    assert_eq!([variant("a3a4"), variant("[Game \"jungle\"]")], [given, given]);
    assert_eq!(variant("[Rules \"stronger=wolf\"]"), Variant::new(Game::Jungle));
    assert_eq!(variant("[Variant \"Bai Fang\"] c3"), Variant::new(Game::BaiFang));
    assert!(matches!(Record::parse_pasted("a3a4", None).unwrap_err().kind, ErrorKind::NoGame));
}

#[test]
fn a_comment_on_one_line_ends_at_the_next_number_or_is_refused() {
    let record = pasted("1. a3a4 a7a6 ; both go up the left bank 2. a4a5 ; enough 1-0").unwrap();
    let remarks: Vec<_> = record.remarks.iter().map(|it| (it.after, it.text.as_str())).collect();
    assert_eq!(remarks, [(2, "both go up the left bank"), (3, "enough")]);
    assert_eq!(record.result, Some(Verdict::Won(Seat::First)));
    for text in [
        "1. a3a4 ; bold a7a6 2. a4a5",
        "1. 象进一 ; 好棋 鼠进一 2. 象进一",
        "a3a4 ; bold rat down",
        "a3a4;a7a6;a4a5",
        "[Game \"jungle\"] % note a3a4",
    ] {
        assert!(
            matches!(pasted(text).unwrap_err().kind, ErrorKind::CommentHidesMoves(_)),
            "{text}"
        );
    }
    assert_eq!(pasted("a3a4 ; or g3g4\na7a6").unwrap().moves.len(), 2);
}

#[test]
fn no_second_game_and_no_outside_move_is_dropped() {
    for between in [" * ", " ", " 1-0 ``` and ``` ", " *\n\n"] {
        let error = pasted(&["[Game \"jungle\"] 1. a3a4"; 2].join(between)).unwrap_err();
        assert!(matches!(error.kind, ErrorKind::SeveralGames), "{between}");
    }
    for text in ["first 象进一 ```a7a6```", "```a3a4 *``` and then a7a6"] {
        assert!(matches!(pasted(text).unwrap_err().kind, ErrorKind::StrayMoves), "{text}");
    }
}

#[test]
fn any_record_comes_back_from_one_fenced_line() {
    for game in Game::ALL {
        for_all(40, records(game), |record| {
            let text = format!("```pgn {}```", record.to_string().replace('\n', " "));
            assert_eq!(Record::parse_pasted(&text, None).unwrap().0, record, "{text}");
        });
    }
}

#[test]
fn any_jumble_is_read_soundly_or_refused_at_a_real_line() {
    let parts = "[Game \"jungle\"]|[FEN \"|[%|[|]|{|}|(|)|（|(c,|;|%|$|```|\n| | |1.|2…|*|a3a4 |鼠进一 |up|\\";
    let jumble = joined(parts.split('|').collect(), 12).prop_map(|text| text + "   ");
    for_all(5000, mangled(jumble), |bytes| {
        let text = String::from_utf8_lossy(&bytes);
        let paste = Record::parse_pasted(&text, Some(Variant::new(Game::Jungle)));
        for read in Record::parse_all(&text).chain([paste]) {
            match read {
                Ok((record, state)) => assert!(state.moves().eq(record.moves), "{text}"),
                Err(error) => assert!((1..=text.split('\n').count()).contains(&error.line)),
            }
        }
    });
}

/// Matters because a study stores a pasted record in its rewritten form.
#[test]
fn whatever_is_read_from_a_paste_can_be_written_and_read_again() {
    let parts = "[Termination \"time\"]|[Termination \"agreement\"]|[Termination \"normal\"]|\
        [Termination \"death\"]|[Termination \"cancelled\"]|[Result \"1-0\"]|[White \"a\tb\"]|\
        [FEN \"l6/3E3/7/7/7/7/7/7/7 b\"]|[Language \"]\"]| a3a4 | a9a8 d8d9 |{[%x] \\} }|; [%by | 0-1| *";
    let read = std::cell::Cell::new(0);
    for_all(5000, joined(parts.split('|').collect(), 5), |text| {
        if let Ok(record) = pasted(&text) {
            assert_eq!(Record::parse(&record.to_string()).expect(&text).0.moves, record.moves);
            read.update(|count| count + 1);
        }
    });
    assert!(read.get() > 500);
}
