//! A study board's words: where it stands, and what the computer makes of that.

use super::{Mode, Opinion, ending};
use crate::chat::show::{self, escaped_name, scene, terms, why};
use crate::club::study::Subject;
use crate::computer::{ForcedDraw, Line, TurningPoint, forced_draw};
use crate::host::{Reserved, StudyBoard};
use crate::narrator::{self, Keypad};
use crate::picture::Player;
use crate::record::Termination;
use crate::rich_text::{lines, small};
use crate::rules::{BySeat, History};
use crate::table::Ending;
use crate::words::{Language, list, say};

/// The expected results from which a side is winning, clearly better, and a little better.
const LEADS: [(f32, &str); 3] =
    [(0.75, "study-winning"), (0.35, "study-clearly-better"), (0.15, "study-better")];

pub fn above_remarks(
    language: Language,
    board: &StudyBoard,
    opinion: &Opinion,
    players: &BySeat<Player>,
) -> String {
    let history = board.history();
    // Nobody played a side line's moves, so they are told of the sides.
    let names = match board.cursor.is_on_side_line {
        true => scene::side_names(language, history),
        false => names(players),
    };
    let last_turn = last_turn(language, history, &names);
    let result = match ending(board) {
        Some(ending) => result(language, history, ending, &names),
        None if history.outcome().is_some() => turn(language, history, &names),
        None => String::new(),
    };
    let advice = match opinion {
        Opinion::Best(line) => {
            lines([standing(language, history, line, &names), best_line(language, board, line)])
        }
        Opinion::Mistake(point) => mistake(language, board, point, &names),
        Opinion::Withheld(Reserved::OwnGame) => say!(language, "study-withheld-game"),
        Opinion::Withheld(Reserved::Daily) => say!(language, "study-withheld-daily"),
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
    if let Some(complaint) = &mode.complaint {
        return format!("❌ {complaint}");
    } else if mode.wants_keys {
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
    // Dalian's first flip gives out the sides, so it cannot be told of a side.
    let gave_sides = history.view_at(history.len() - 1).to_move().is_none();
    let side = &scene::side_names(language, history)[seat];
    let is_side = || [side, &escaped_name(side)].contains(&&names[seat]);
    let name =
        if gave_sides && is_side() { &show::seat_name(language, seat) } else { &names[seat] };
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
        (false, _, 0) => {
            turn(language, board.history(), &scene::side_names(language, board.history()))
        }
        (false, 0, _) => say!(language, "study-at-start", moves = length),
        (false, ..) => say!(language, "study-at-move", number = moves, moves = length),
    }
}

fn result(language: Language, history: &History, ending: Ending, names: &BySeat<String>) -> String {
    if ending.termination != Termination::Rules || history.outcome().is_some() {
        return show::ending::result(language, history, ending, names);
    }
    // A record may give a result and not say how it came about.
    match ending.winner() {
        Some(seat) => say!(language, "study-recorded-win", name = names[seat].as_str()),
        None => say!(language, "study-recorded-draw"),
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

/// Who must do what, or how the rules have ended the game.
pub fn turn(language: Language, history: &History, names: &BySeat<String>) -> String {
    if history.outcome().is_some() {
        return format!("🏁 {}", narrator::outcome(language, history, names));
    }
    let (name, task) = (names[history.seat_to_move()].as_str(), narrator::task(language, history));
    say!(language, "study-turn", name = name, task = task)
}

/// Who stands better, if the best line is played.
fn standing(language: Language, history: &History, line: &Line, names: &BySeat<String>) -> String {
    let (mover, expected) = (history.seat_to_move(), line.score.expected_result());
    let name = names[if expected > 0.0 { mover } else { !mover }].as_str();
    if let Some(moves) = line.score.forced_in() {
        return say!(language, "study-forced", name = name, moves = moves.unsigned_abs());
    }
    if let Some(ForcedDraw { by, moves }) = forced_draw(history, line) {
        return match by.map(|seat| names[seat].as_str()) {
            Some(name) => say!(language, "study-forced-draw", name = name, moves = moves),
            None => say!(language, "study-drawn", moves = moves),
        };
    }
    let lead = LEADS.into_iter().find(|&(least, _)| expected.abs() >= least);
    say!(language, lead.map_or("study-even", |(_, key)| key), name = name)
}

fn best_line(language: Language, board: &StudyBoard, line: &Line) -> String {
    say!(language, "study-best-line", line = why::line(language, board.history(), &line.moves))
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
    let reason = why::mistake(language, game, point);
    lines([standing(language, history, &point.better, names), heading, reason])
}
