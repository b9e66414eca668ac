//! Tests of free-form moves in records.

use super::*;
use crate::rules::Played;

fn moves(text: &str) -> String {
    parse(text).moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_spelling_that_the_table_takes_is_read_in_a_record() {
    for row in include_str!("../../../tests/cases/typed-moves.tsv").lines().skip(1) {
        let [game, position, typed, means] = *row.split('\t').collect::<Vec<_>>() else {
            panic!("{row}")
        };
        let text = format!("[Game \"{game}\"] [Position \"{position}\"]\n{typed} *");
        match means {
            // In a record these are two turns.
            "refused: only one stone to place" => assert_eq!(moves(&text), typed),
            _ if means == "chat" || means.starts_with("refused") => {
                assert!(Record::parse(&text).is_err(), "{row}");
            }
            _ => assert_eq!(moves(&text), means, "{row}"),
        }
    }
}

#[test]
fn moves_of_several_words_need_no_numbers_between_them() {
    for spelt in [
        "a3 a4 a7 a6 a4 a5",
        "a3 - a4 a7 → a6 a4 to a5",
        "a4 a6 a5",
        "elephant up rat down one square elephant up a5",
        "象 进 1 鼠 进 一 我走 象 a5",
        "1. Ea3 a4! (Rg4) rat forward {hm} 2. 🐘 ↑",
    ] {
        assert_eq!(moves(&format!("[Game \"jungle\"] {spelt}")), "a3a4 a7a6 a4a5", "{spelt}");
    }
}

#[test]
fn left_and_right_are_as_the_picture_showed_them() {
    assert_eq!(moves("[Game \"jungle\"] 猫左"), "b2a2");
    assert_eq!(moves("[Game \"jungle\"] [Bottom \"second\"] 猫左 象进"), "b2c2 g7g6");
}

#[test]
fn a_spelt_move_that_cannot_be_played_is_told_why() {
    for (spelt, expected) in [
        ("b3", "move 1, \"b3\", cannot be played: it could be b2b3 or a3b3 or c3b3"),
        ("c3 c4", "move 1, \"c3 c4\", cannot be played: only the rat swims"),
        ("a3a4 fox up", "move 2, \"fox up\", cannot be played: this game has no fox"),
        ("a3a4 nice", "\"nice\" is not a move"),
    ] {
        let found = refusal(&format!("[Game \"jungle\"] {spelt}"));
        assert!(found.contains(expected), "{found}");
    }
}

fn respelt(game: Game, played: &Played, style: u8) -> String {
    let (Move::Step { from, to }, animal) = (played.mv, played.piece.animal()) else {
        return played.mv.to_string().to_uppercase();
    };
    match (style, animal) {
        (0, Some(animal)) => format!("{}{from}-{to}", animal.letter()),
        (1, Some(animal)) => format!("{} from {from} to {to}", game.species(animal).id()),
        (2, Some(animal)) if game != Game::Dalian => format!("{}{to}", animal.letter()),
        (3, _) => format!("{from}到{to}"),
        _ => format!("{from} {to}"),
    }
}

#[test]
fn any_game_comes_back_from_mixed_spellings() {
    for game in Game::ALL {
        let inputs = (games(game), vec(0..5_u8, 11), any::<bool>());
        for_all(15, inputs, |(SampleGame(mut state), styles, is_numbered)| {
            state.truncate(120);
            let (variant, start) = (state.history().variant(), state.start());
            let mut text =
                format!("[Game \"{}\"] [Rules \"{variant}\"] [Position \"{start}\"]", game.id());
            for ((number, played), &style) in
                (1..).zip(state.history().played()).zip(styles.iter().cycle())
            {
                let number = if is_numbered { format!("{number}.") } else { String::new() };
                text += &format!(" {number}{}", respelt(game, played, style));
            }
            let read = Record::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(read.1, state, "{text}");
        });
    }
}
