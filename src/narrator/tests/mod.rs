mod bad_input;

mod keypad;
mod lessons;
mod sentences;

use crate::rules::samples::play_from;
use crate::rules::tests::play;
use crate::rules::{BySeat, Game, GameState};
use crate::words::Language;

const EN: Language = Language::English;
const START: &str = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";
const CARDS: &str = "*E1w*T/*r1D*l/*W*t1*C/*d*L*R*p w EC p";

fn names() -> BySeat<String> {
    BySeat { first: "Ann".into(), second: "Bo".into() }
}

/// Every position of the rules' own cases, which hold far odder ones than random play finds.
fn listed_positions() -> impl Iterator<Item = GameState> {
    let tables = [
        (Game::BaiFang, include_str!("../../../tests/cases/baifang.tsv")),
        (Game::Jungle, include_str!("../../../tests/cases/jungle.tsv")),
        (Game::Xiangning, include_str!("../../../tests/cases/xiangning.tsv")),
        (Game::Leapers, include_str!("../../../tests/cases/leapers.tsv")),
        (Game::Dalian, include_str!("../../../tests/cases/dalian.tsv")),
    ];
    tables.into_iter().flat_map(|(game, table)| {
        let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
        rows.map(move |row| play(game, row[0].trim_start_matches('-'), row[1], ""))
    })
}

/// The width of a text, in Latin letters.
fn width(text: &str) -> usize {
    let shown = text.chars().filter(|&c| c != '\u{fe0f}');
    shown.map(|c| if c.is_ascii() || c == '·' { 1 } else { 2 }).sum()
}
