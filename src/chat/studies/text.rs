//! A study board's words: where it stands, and what the computer makes of that.

use super::message::{Mode, Opinion, ending};
use crate::app::advice::AdviceRefusal;
use crate::app::studies::StudyBoard;
use crate::chat::advice;
use crate::chat::show::{self, escaped_name, terms};
use crate::club::studies::Subject;
use crate::computer::{Line, TurningPoint};
use crate::narrator::advice::standing;
use crate::narrator::{self, Keypad, result, turn_or_outcome};
use crate::picture::Player;
use crate::rich_text::{lines, small};
use crate::rules::{BySeat, History};
use crate::words::{Language, list, say};

pub fn above_remarks(
    language: Language,
    board: &StudyBoard,
    opinion: &Opinion,
    players: &BySeat<Player>,
) -> String {
    let history = board.history();
    // Nobody played a side line's moves, so name the sides instead of the players.
    let names = match board.cursor.is_on_side_line {
        true => narrator::side_names(language, history),
        false => names(players),
    };
    let last_turn = last_turn(language, history, &names);
    let result = match ending(board) {
        Some(ending) => result(language, history, ending, &names),
        None if history.outcome().is_some() => turn_or_outcome(language, history, &names),
        None => String::new(),
    };
    let advice = match opinion {
        Opinion::Best(line) => {
            lines([standing(language, history, line, &names), best_line(language, board, line)])
        }
        Opinion::Mistake(point) => mistake(language, board, point, &names),
        Opinion::Withheld(why) => advice::refusal(language, &AdviceRefusal::Withheld(*why)),
        Opinion::GameOver => String::new(),
    };
    let place = list::sentences(language, [place(language, board)].into_iter().chain(last_turn));
    lines([small(&title(language, board, players)), place, result, advice])
}

pub fn below_remarks(
    language: Language,
    board: &StudyBoard,
    players: &BySeat<Player>,
    mode: &Mode,
    pad: &Keypad,
) -> String {
    if mode.wants_keys {
        return small(&pad.prompt);
    } else if board.cursor.is_on_side_line || board.study.turning_points.is_empty() {
        let has_advice = board.reserved.is_none() && board.history().outcome().is_none();
        return if has_advice { small(&say!(language, "study-how")) } else { String::new() };
    }
    let (game, names) = (board.study.subject.state().history(), names(players));
    let points = board.study.turning_points.iter().map(|point| {
        let name = names[game.seat_at(point.index)].as_str();
        say!(language, "study-point-listed", number = point.index + 1, name = name)
    });
    small(&say!(language, "study-points", points = list::commas(language, points)))
}

fn last_turn(language: Language, history: &History, names: &BySeat<String>) -> Option<String> {
    let seat = history.played().last()?.seat;
    // Before Dalian's first flip nobody has a side, so name the seat instead.
    let gave_sides = history.view_at(history.len() - 1).to_move().is_none();
    let side = &narrator::side_names(language, history)[seat];
    let is_side = || [side, &escaped_name(side)].contains(&&names[seat]);
    let name =
        if gave_sides && is_side() { &narrator::seat_name(language, seat) } else { &names[seat] };
    Some(narrator::last_turn(language, history, name))
}

fn names(players: &BySeat<Player>) -> BySeat<String> {
    BySeat::from_fn(|seat| escaped_name(&players[seat].name))
}

fn title(language: Language, board: &StudyBoard, players: &BySeat<Player>) -> String {
    let (history, names) = (board.history(), names(players));
    let game = narrator::game_name(language, history.game());
    let title = match &board.study.subject {
        Subject::Table(table) => show::title(language, table),
        Subject::Record(_) if board.study.game_length() == 0 => game,
        Subject::Record(_) => {
            say!(language, "thread-name", game = game, first = names.first, second = names.second)
        }
    };
    format!("📖 {title} {}", terms::house_rules(language, history.variant())).trim_end().to_owned()
}

fn place(language: Language, board: &StudyBoard) -> String {
    let (moves, length) = (board.cursor.moves, board.study.game_length());
    match (board.cursor.is_on_side_line, moves, length) {
        (true, ..) if length == 0 || moves == board.study.side_line.fork + 1 => {
            say!(language, "study-at-tried", number = moves)
        }
        (true, ..) => {
            let fork = board.study.side_line.fork + 1;
            say!(language, "study-at-side-line", number = moves, fork = fork)
        }
        (false, _, 0) if board.history().outcome().is_some() => String::new(),
        (false, _, 0) => turn_or_outcome(
            language,
            board.history(),
            &narrator::side_names(language, board.history()),
        ),
        (false, 0, _) => say!(language, "study-at-start", moves = length),
        (false, ..) => say!(language, "study-at-move", number = moves, moves = length),
    }
}

/// Which game a position comes from. Empty unless it was played here.
pub fn origin(language: Language, board: &StudyBoard) -> String {
    let Some(table) = board.study.subject.table() else { return String::new() };
    let (title, cursor) = (show::title(language, table), board.cursor);
    match cursor.is_on_side_line {
        true => say!(language, "study-from-side-line", title = title),
        false => say!(language, "study-from-game", title = title, number = cursor.moves),
    }
}

fn best_line(language: Language, board: &StudyBoard, line: &Line) -> String {
    say!(
        language,
        "study-best-line",
        line = narrator::advice::line(language, board.history(), &line.moves)
    )
}

fn mistake(
    language: Language,
    board: &StudyBoard,
    point: &TurningPoint,
    names: &BySeat<String>,
) -> String {
    let (game, history) = (board.study.subject.state().history(), board.history());
    let played = &game.played()[point.index];
    let heading = say!(
        language,
        "study-mistake",
        number = point.index + 1,
        name = names[played.seat].as_str(),
        played = narrator::move_label(language, history.view(), played.mv)
    );
    let reason = narrator::advice::mistake(language, game, point);
    lines([standing(language, history, &point.better, names), heading, reason])
}
