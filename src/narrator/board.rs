//! The board as text: a grid of letters, and alt text for the picture.

use std::fmt::Write;

use super::names::{animal_name, formation_name, game_name, ranks, side_label, side_name};
use super::task::caption;
use crate::rules::{AnyBoard, History, Move, Piece, Side, Square, Terrain, View};
use crate::words::{Language, list, say};

/// A code block and its legend. The block is ASCII: nothing else lines up on every phone.
pub fn text_board(l: Language, view: &View, flipped: bool) -> String {
    let game = view.game();
    let (files, ranks) = game.size();
    let files = || (0..files).map(move |file| if flipped { files - 1 - file } else { file });
    let letters: String = files().map(|file| format!("  {}", char::from(b'a' + file))).collect();
    let mut text = format!("```\n {letters}\n");
    for rank in (0..ranks).map(|row| if flipped { row } else { ranks - 1 - row }) {
        let symbols = files().map(|file| format!("  {}", symbol(view, Square::new(file, rank))));
        _ = writeln!(text, "{}{}", rank + 1, symbols.collect::<String>());
    }
    let lines: Vec<String> =
        legend(l, view).into_iter().chain(hands_and_formations(l, view)).collect();
    format!("{text} {letters}\n```\n{}", lines.join("\n"))
}

fn symbol(view: &View, square: Square) -> char {
    match (view.piece_at(square), view.terrain(square)) {
        (Some(Piece::Stone(Side::White)), _) => 'O',
        (Some(Piece::Stone(Side::Black)), _) => 'X',
        (Some(Piece::Animal(Side::White, animal)), _) => animal.letter(),
        (Some(Piece::Animal(Side::Black, animal)), _) => animal.letter().to_ascii_lowercase(),
        (Some(Piece::FaceDown), _) => '?',
        (None, Terrain::Land) => '.',
        (None, Terrain::River) => '~',
        (None, Terrain::Trap(_)) => '#',
        (None, Terrain::Den(_)) => '@',
    }
}

fn legend(l: Language, view: &View) -> Vec<String> {
    let game = view.game();
    let [white, black] = Side::ALL.map(|side| side_label(l, game, side));
    let symbols = match view.board() {
        AnyBoard::BaiFang(_) => {
            return vec![say!(l, "legend-stones", white = white, black = black)];
        }
        AnyBoard::River(_) | AnyBoard::Leapers(_) => say!(l, "legend-terrain"),
        AnyBoard::Dalian(_) => say!(l, "legend-cards"),
    };
    let letters = view
        .variant()
        .animals_by_rank()
        .map(|a| format!("`{}` {}", a.letter(), animal_name(l, game, a)));
    vec![say!(l, "legend-sides", white = white, black = black), letters.join(" · "), symbols]
}

/// What the grid cannot show: each side's hand, or the formation that it needs.
fn hands_and_formations(l: Language, view: &View) -> impl Iterator<Item = String> {
    let game = view.game();
    Side::ALL.into_iter().filter_map(move |side| {
        let (name, hand) = (side_name(l, game, side), view.hand(side));
        if let Some(formation) = view.formation(side) {
            let formation = formation_name(l, formation.kind);
            return Some(say!(l, "alt-formation", side = name, formation = formation));
        }
        let cards = list::commas(l, hand.iter().map(|&animal| animal_name(l, game, animal)));
        (!hand.is_empty()).then(|| say!(l, "alt-hand", side = name, cards = cards))
    })
}

/// The whole position in plain sentences, enough to play from. `ending` says how the game ended,
/// if it has: the moves do not show a resignation.
pub fn alt_text(l: Language, history: &History, flipped: bool, ending: Option<&str>) -> String {
    let (view, game) = (history.view(), history.game());
    let last = game.last_square().to_string();
    let key = if flipped { "alt-board-flipped" } else { "alt-board" };
    let mut sentences = vec![say!(l, key, game = game_name(l, game), last = last)];
    let caption_names_mover = match view.board() {
        AnyBoard::BaiFang(_) => false,
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => true,
    };
    sentences.push(match (ending, view.to_move()) {
        (Some(state), _) => say!(l, "alt-state", state = state),
        (None, Some(mover)) if !caption_names_mover && history.outcome().is_none() => {
            say!(l, "alt-turn", side = side_name(l, game, mover), task = caption(l, history))
        }
        _ => say!(l, "alt-state", state = caption(l, history)),
    });
    if !history.is_empty() {
        let word = |mv: Move| if mv == Move::Pass { say!(l, "label-pass") } else { mv.to_string() };
        let moves = list::commas(l, history.last_turn().iter().map(|played| word(played.mv)));
        sentences.push(say!(l, "alt-last", moves = moves));
    }

    let mut squares: Vec<Square> = view.squares().collect();
    squares.sort();
    let listed = |key: &str, side: String, items: Vec<String>| {
        (!items.is_empty()).then(|| say!(l, key, side = side, items = list::commas(l, items)))
    };
    for side in Side::ALL {
        let pieces = squares.iter().filter_map(|&at| match view.piece_at(at)? {
            piece if piece.side() != Some(side) => None,
            Piece::Animal(_, animal) => Some(format!("{} {at}", animal_name(l, game, animal))),
            _ => Some(at.to_string()),
        });
        sentences.extend(listed("alt-pieces", side_name(l, game, side), pieces.collect()));
    }
    match view.board() {
        AnyBoard::BaiFang(_) | AnyBoard::Dalian(_) => {
            for (key, piece) in [("alt-face-down", Some(Piece::FaceDown)), ("alt-empty", None)] {
                let found = squares.iter().filter(|&&at| view.piece_at(at) == piece);
                sentences.extend(listed(
                    key,
                    String::new(),
                    found.map(Square::to_string).collect(),
                ));
            }
        }
        AnyBoard::River(_) | AnyBoard::Leapers(_) => sentences.push(say!(l, "alt-terrain")),
    }
    sentences.extend(hands_and_formations(l, view));
    let ranks = ranks(l, view.variant());
    sentences.extend((!ranks.is_empty()).then(|| say!(l, "alt-ranks", ranks = ranks)));
    list::sentences(l, sentences)
}
