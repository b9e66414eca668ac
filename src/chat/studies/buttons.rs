//! A study board's buttons. The step buttons never move, so they can be tapped repeatedly.

use super::message::{Mode, Opinion};
use super::remarks::Page;
use crate::app::studies::StudyBoard;
use crate::chat::press::Press;
use crate::chat::show::keypad;
use crate::club::studies::{Cursor, Step};
use crate::narrator::{Keypad, Tap, has_short_keypad};
use crate::platform::{Button, ButtonStyle, Message, ROW_LIMIT, Shortcut};
use crate::words::{Language, say};

/// The rows that step and jump. The keypad goes below them if it fits.
const ROWS_ABOVE_KEYS: usize = 2;

pub fn add(
    language: Language,
    message: Message,
    board: &StudyBoard,
    opinion: &Opinion,
    mode: &Mode,
    pad: &Keypad,
    remarks: &Page,
) -> Message {
    let keys = keypad::rows(pad, tap(board));
    let is_over = board.history().outcome().is_some();
    let last_row = usize::from(mode.pick.is_none());
    let keys_fit =
        has_short_keypad(board.history()) && ROWS_ABOVE_KEYS + keys.len() + last_row <= ROW_LIMIT;
    if mode.wants_keys && !keys_fit && !is_over {
        let back =
            go(board, board.cursor).button(say!(language, "button-go-back"), ButtonStyle::Plain);
        return keypad::add_surely(
            Message { rows: keys, ..message },
            back,
            say!(language, "study-more-keys"),
        );
    }
    let mut message =
        message.with_buttons(steps(board, remarks)).with_buttons(jumps(language, board, opinion));
    if keys_fit && !is_over {
        message.rows.extend(keys);
    } else if !is_over {
        let label = say!(language, "button-try-move");
        let open = tap(board)(Tap::Back.to_string()).button(label, ButtonStyle::Plain);
        message = message.with_buttons([Button { is_square: true, ..open }]);
    }
    if mode.pick.is_some() {
        return message;
    }
    let (study, at) = (board.id, board.cursor);
    let may_show = !matches!(opinion, Opinion::Withheld(_));
    let offered = [
        (may_show && !is_over).then_some((Press::StudyPlay { study, at }, "button-play-from-here")),
        may_show.then_some((Press::StudyShare { study, at }, "button-show-channel")),
        Some((Press::StudyFlip { study, at }, "button-flip")),
    ];
    let button =
        |(press, key): (Press, &str)| press.button(say!(language, key), ButtonStyle::Plain);
    message.with_buttons(offered.into_iter().flatten().map(button))
}

/// The press for a tap on the keypad or on the picture.
pub fn tap(board: &StudyBoard) -> impl Fn(String) -> Press + use<> {
    let (study, at) = (board.id, board.cursor);
    move |tap| Press::StudyTap { study, at, tap }
}

fn go(board: &StudyBoard, to: Cursor) -> Press {
    Press::StudyGo { study: board.id, from: to, step: None }
}

fn steps(board: &StudyBoard, remarks: &Page) -> Vec<Button> {
    let (study, from) = (board.id, board.cursor);
    let button = |step| {
        let (label, shortcut, style) = match step {
            Step::First => ("⏮️", Shortcut::Home, ButtonStyle::Plain),
            Step::Previous => ("◀️", Shortcut::Left, ButtonStyle::Plain),
            Step::Next => ("▶️", Shortcut::Right, ButtonStyle::Primary),
            Step::Last => ("⏭️", Shortcut::End, ButtonStyle::Plain),
        };
        Button {
            enabled: board.study.step(from, step) != from,
            shortcut: Some(shortcut),
            ..Press::StudyGo { study, from, step: Some(step) }.button(label.to_owned(), style)
        }
    };
    let more = Press::StudyRemarks { study, at: from, page: remarks.number + 1 };
    let more = (remarks.count > 1).then(|| more.button("💬".to_owned(), ButtonStyle::Plain));
    Step::ALL.map(button).into_iter().chain(more).collect()
}

/// The computer's move, and the turning points or else the way back from a side line.
fn jumps(language: Language, board: &StudyBoard, opinion: &Opinion) -> Vec<Button> {
    let (study, at) = (&board.study, board.cursor);
    let best = opinion.best().and_then(|line| line.moves.first()).map(|mv| {
        Press::StudyBest { study: board.id, at, mv: mv.to_string() }
            .button(format!("💡 {mv}"), ButtonStyle::Plain)
    });
    let mut buttons = Vec::from_iter(best);
    if at.is_on_side_line {
        let key = if study.game_length() == 0 { "button-to-position" } else { "button-to-game" };
        let back = go(board, Cursor::in_game(study.side_line.fork));
        buttons.push(back.button(say!(language, key), ButtonStyle::Primary));
        return buttons;
    }
    buttons.extend(study.turning_points.iter().map(|point| {
        let to = Cursor::in_game(point.index);
        let label = format!("⚠️ {}", point.index + 1);
        Button { enabled: to != at, ..go(board, to).button(label, ButtonStyle::Plain) }
    }));
    buttons
}
