//! The buttons that play a move by touch.
//!
//! Five buttons fit across a phone only if each label is two Latin letters or one emoji wide.
//! Rows with wider labels hold four.
//!
//! After a pick the keys stay in place and the picked key becomes Back, so a double tap
//! never plays a move.

use std::cmp::Reverse;

use super::moves::moves_from;
use super::names::{animal_emoji, animal_name, leap_description, side_emoji};
use super::tap::{Pick, Tap};
use crate::platform::{ButtonStyle, ROW_LIMIT};
use crate::rules::{Animal, AnyBoard, History, Move, Phase, Piece, Side, Square, View};
use crate::words::{Language, list, say};

const WIDE_BUTTONS_IN_A_ROW: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    pub prompt: String,
    pub rows: Vec<KeypadRow>,
    /// What the picture should mark: the picked square, and where it leads.
    pub marks: Vec<Square>,
}

pub type KeypadRow = Vec<KeypadButton>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeypadButton {
    pub tap: Tap,
    pub label: String,
    pub style: ButtonStyle,
}

/// The keypad under a board, or the one that follows a pick.
/// `flipped` is whether the picture is turned round, which its arrows follow.
pub fn keypad(l: Language, view: &View, pick: Option<Pick>, flipped: bool) -> Keypad {
    if view.legal_moves().is_empty() {
        return Keypad { prompt: say!(l, "illegal-game-over"), ..Keypad::default() };
    }
    let mover = view.to_move().unwrap_or(Side::White);
    let is_own = |at| view.side_at(at) == Some(mover);
    match pick {
        None => main_keypad(l, view, mover),
        Some(Pick::Square(at)) if is_own(at) => piece_keypad(l, view, mover, at, flipped),
        Some(Pick::Square(at)) => target_keypad(l, view, mover, at),
        Some(Pick::Hand) => drop_keypad(l, view, mover, None),
        Some(Pick::Card(animal)) => drop_keypad(l, view, mover, Some(animal)),
    }
}

/// The keypad under the board, before anything is picked.
fn main_keypad(l: Language, view: &View, mover: Side) -> Keypad {
    let (prompt, rows) = match view.board() {
        AnyBoard::BaiFang(board) => match board.phase() {
            Phase::Step => (say!(l, "pad-steps"), stone_rows(view)),
            phase => (say!(l, "pad-points"), point_rows(view, phase)),
        },
        AnyBoard::River(_) | AnyBoard::Leapers(_) => {
            (say!(l, "pad-animals"), animal_rows(view, mover))
        }
        AnyBoard::Dalian(_) => (say!(l, "pad-cards"), card_rows(l, view, mover)),
    };
    Keypad { prompt, rows, marks: Vec::new() }
}

/// A button for each square, laid out like the board.
fn grid_rows(view: &View, button: impl Fn(Square) -> KeypadButton) -> Vec<KeypadRow> {
    let (files, ranks) = view.game().size();
    let row = |rank| (0..files).map(|file| button(Square::new(file, rank))).collect();
    (0..ranks).rev().map(row).collect()
}

fn wide_rows(buttons: Vec<KeypadButton>) -> Vec<KeypadRow> {
    buttons.chunks(WIDE_BUTTONS_IN_A_ROW).map(<[_]>::to_vec).collect()
}

/// What stands on a square, as one emoji. A face-down card shows its square's name.
fn key_label(view: &View, square: Square) -> String {
    match view.piece_at(square) {
        Some(Piece::Stone(side)) => side_emoji(view.game(), side).to_owned(),
        Some(Piece::Animal(_, animal)) => animal_emoji(view.game(), animal).to_owned(),
        Some(Piece::FaceDown) => square.to_string(),
        None => "·".to_owned(),
    }
}

/// Bai Fang's points. Those that may be played show their names.
fn point_rows(view: &View, phase: Phase) -> Vec<KeypadRow> {
    grid_rows(view, |at| {
        let (mv, style) = match phase {
            Phase::Place => (Move::Place(at), ButtonStyle::Primary),
            _ => (Move::Remove(at), ButtonStyle::Danger),
        };
        match view.check(mv) {
            Ok(()) => KeypadButton { tap: Tap::Move(mv), label: at.to_string(), style },
            Err(_) => KeypadButton {
                tap: Tap::Move(mv),
                label: key_label(view, at),
                style: ButtonStyle::Plain,
            },
        }
    })
}

/// A button for each stone that can step, in the order in which they are read off the picture.
fn stone_rows(view: &View) -> Vec<KeypadRow> {
    let mut stones: Vec<Square> = view.legal_moves().iter().filter_map(|mv| mv.origin()).collect();
    stones.sort_by_key(|at| (Reverse(at.rank()), at.file()));
    stones.dedup();
    let button = |&at: &Square| KeypadButton {
        tap: Tap::Pick(Pick::Square(at)),
        label: at.to_string(),
        style: ButtonStyle::Plain,
    };
    stones.chunks(ROW_LIMIT).map(|row| row.iter().map(button).collect()).collect()
}

/// A button for each of the mover's animals, always in the same order.
fn animal_rows(view: &View, mover: Side) -> Vec<KeypadRow> {
    let buttons = Animal::ALL.into_iter().filter_map(move |animal| {
        let at =
            view.squares().find(|&at| view.piece_at(at) == Some(Piece::Animal(mover, animal)))?;
        let label = format!("{} {at}", key_label(view, at));
        Some(KeypadButton { tap: Tap::Pick(Pick::Square(at)), label, style: ButtonStyle::Plain })
    });
    wide_rows(buttons.collect())
}

fn card_grid(view: &View) -> Vec<KeypadRow> {
    grid_rows(view, |at| {
        let pick = Tap::Pick(Pick::Square(at));
        let (tap, style) = match view.piece_at(at).map(Piece::side) {
            Some(None) => (Tap::Move(Move::Flip(at)), ButtonStyle::Plain),
            // Red cards keep their colour whoever is to move. Green buttons are kept for "accept".
            Some(Some(Side::White)) => (pick, ButtonStyle::Danger),
            Some(Some(Side::Black)) => (pick, ButtonStyle::Primary),
            None => (pick, ButtonStyle::Plain),
        };
        KeypadButton { tap, label: key_label(view, at), style }
    })
}

fn card_rows(l: Language, view: &View, mover: Side) -> Vec<KeypadRow> {
    let mut rows = card_grid(view);
    if !view.hand(mover).is_empty() {
        let drop = KeypadButton {
            tap: Tap::Pick(Pick::Hand),
            label: say!(l, "pad-drop"),
            style: ButtonStyle::Plain,
        };
        rows.push(vec![drop]);
    }
    rows
}

/// A step's direction, as the picture shows it.
fn arrow(from: Square, to: Square, flipped: bool) -> &'static str {
    let (right, up) = if flipped { to.offset_to(from) } else { from.offset_to(to) };
    let arrows = [["↙️", "⬇️", "↘️"], ["⬅️", "", "➡️"], ["↖️", "⬆️", "↗️"]];
    arrows[(up.signum() + 1) as usize][(right.signum() + 1) as usize]
}

fn move_button(view: &View, mv: Move, label: String) -> KeypadButton {
    let takes = mv.target().is_some_and(|to| view.piece_at(to).is_some());
    KeypadButton {
        tap: Tap::Move(mv),
        label,
        style: if takes { ButtonStyle::Danger } else { ButtonStyle::Primary },
    }
}

fn back_button(l: Language) -> KeypadButton {
    KeypadButton { tap: Tap::Back, label: say!(l, "button-go-back"), style: ButtonStyle::Plain }
}

/// The main keypad plus `moves`: on a new row or, in a grid, each on its `square`.
fn rows_with_pick(
    l: Language,
    view: &View,
    mover: Side,
    picked: Square,
    mut moves: Vec<KeypadButton>,
    square: impl Fn(Move) -> Option<Square>,
) -> Vec<KeypadRow> {
    let (mut rows, is_grid) = match view.board() {
        // The keys of sixteen stones would leave no room for four steps and the way back.
        AnyBoard::BaiFang(_) if view.side_at(picked) != Some(mover) => (Vec::new(), false),
        AnyBoard::BaiFang(_) => (stone_rows(view), false),
        AnyBoard::River(_) | AnyBoard::Leapers(_) => (animal_rows(view, mover), false),
        AnyBoard::Dalian(_) => (card_grid(view), true),
    };
    let mut back = Some(back_button(l));
    for row in &mut rows {
        let is_narrow = row.len() > WIDE_BUTTONS_IN_A_ROW;
        for key in row {
            let at = key.tap.square();
            let is_here = |it: &KeypadButton| matches!(it.tap, Tap::Move(mv) if square(mv) == at);
            if at == Some(picked)
                && let Some(back) = back.take()
            {
                *key =
                    if is_narrow { KeypadButton { label: "↩".to_owned(), ..back } } else { back };
            } else if let Some(index) = moves.iter().position(is_here).filter(|_| is_grid) {
                *key = moves.remove(index);
            }
        }
    }
    // Only drops can overflow, and the Drop key still offers them all.
    moves.truncate(
        ROW_LIMIT.saturating_sub(rows.len()) * WIDE_BUTTONS_IN_A_ROW - usize::from(back.is_some()),
    );
    rows.extend(wide_rows(moves.into_iter().chain(back).collect()));
    rows
}

/// The moves of the piece on `from`.
fn piece_keypad(l: Language, view: &View, mover: Side, from: Square, flipped: bool) -> Keypad {
    let game = view.game();
    let moves = moves_from(view, from);
    let targets = || moves.iter().filter_map(|mv| mv.target());
    let button = |(&mv, to)| move_button(view, mv, format!("{} {to}", arrow(from, to, flipped)));
    let buttons = moves.iter().zip(targets()).map(button).collect();
    let rows = rows_with_pick(l, view, mover, from, buttons, Move::target);
    let explains_leaps = matches!(view.board(), AnyBoard::Leapers(_));
    let animal = view.animal_at(from);
    let name = animal.map_or_else(|| say!(l, "pad-stone"), |animal| animal_name(l, game, animal));
    let key = if moves.is_empty() { "pad-stuck" } else { "pad-where" };
    let question =
        say!(l, key, emoji = key_label(view, from), animal = name, square = from.to_string());
    let leap_description =
        animal.filter(|_| explains_leaps).map(|animal| leap_description(l, game, animal));
    let prompt = list::sentences(l, [question].into_iter().chain(leap_description));
    Keypad { prompt, rows, marks: [from].into_iter().chain(targets()).collect() }
}

/// The moves that end on `to`.
fn target_keypad(l: Language, view: &View, mover: Side, to: Square) -> Keypad {
    let mut moves = view.legal_moves();
    moves.retain(|mv| mv.target() == Some(to));
    let button = |&mv: &Move| {
        let label = match mv {
            Move::Step { from, .. } => format!("{} {from}", key_label(view, from)),
            Move::Drop { animal, .. } => format!("✋{}", animal_emoji(view.game(), animal)),
            _ => to.to_string(),
        };
        move_button(view, mv, label)
    };
    let prompt = if moves.is_empty() { "pad-unreachable" } else { "pad-which" };
    let marked = moves.iter().filter_map(|mv| mv.origin()).chain([to]);
    Keypad {
        prompt: say!(l, prompt, square = to.to_string()),
        rows: rows_with_pick(l, view, mover, to, moves.iter().map(button).collect(), Move::origin),
        marks: marked.filter(|&square| view.squares().any(|at| at == square)).collect(),
    }
}

/// Asks which card to drop, unless that is known, and then where.
fn drop_keypad(l: Language, view: &View, side: Side, chosen: Option<Animal>) -> Keypad {
    let game = view.game();
    let mut cards = view.hand(side);
    cards.dedup();
    if let Some(animal) = chosen.filter(|animal| cards.contains(animal)) {
        cards = vec![animal];
    }
    let [animal] = *cards else {
        let button = |&animal: &Animal| KeypadButton {
            tap: Tap::Pick(Pick::Card(animal)),
            label: animal_emoji(game, animal).to_owned(),
            style: ButtonStyle::Primary,
        };
        let prompt =
            say!(l, if cards.is_empty() { "misread-empty-hand" } else { "pad-which-card" });
        return Keypad {
            prompt,
            rows: wide_rows(cards.iter().map(button).chain([back_button(l)]).collect()),
            marks: Vec::new(),
        };
    };
    let is_empty = |&at: &Square| view.piece_at(at).is_none();
    let mut rows = grid_rows(view, |to| {
        let (label, style) = match view.piece_at(to) {
            None => (to.to_string(), ButtonStyle::Primary),
            Some(Piece::FaceDown) => ("?".to_owned(), ButtonStyle::Plain),
            Some(_) => (key_label(view, to), ButtonStyle::Plain),
        };
        KeypadButton { tap: Tap::Move(Move::Drop { side, animal, to }), label, style }
    });
    rows.push(vec![back_button(l)]);
    let (emoji, name) = (animal_emoji(game, animal), animal_name(l, game, animal));
    let prompt = say!(l, "pad-drop-where", emoji = emoji, animal = name);
    Keypad { prompt, rows, marks: view.squares().filter(is_empty).collect() }
}

/// Whether the keypad has a key for each piece, and not one for each square.
pub fn has_short_keypad(history: &History) -> bool {
    match history.view().board() {
        AnyBoard::BaiFang(board) => board.phase() == Phase::Step,
        AnyBoard::River(_) | AnyBoard::Leapers(_) => true,
        AnyBoard::Dalian(_) => false,
    }
}
