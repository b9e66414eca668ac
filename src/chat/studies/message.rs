//! A study board as a message: its words, its picture and its buttons.

use super::{buttons, remarks, text};
use crate::app::advice::Reserved;
use crate::app::studies::StudyBoard;
use crate::chat::archive::replay::recorded_player;
use crate::chat::crowd::onlookers;
use crate::chat::press::Press;
use crate::chat::show::hotspots::Taps;
use crate::chat::show::{bold_name, scene, terms};
use crate::club::studies::Subject;
use crate::computer::{Line, TurningPoint};
use crate::crowd::CrowdSnapshot;
use crate::ids::PersonId;
use crate::narrator::{self, Pick};
use crate::picture::{DisplayOptions, Player, Scene, SuggestedMove};
use crate::platform::{ButtonStyle, ID_LIMIT, Message};
use crate::rich_text::{lines, small};
use crate::rules::{BySeat, Seat};
use crate::table::{Ending, Participant};
use crate::words::{Language, say};

#[derive(Clone, Copy)]
pub struct Viewer {
    pub language: Language,
    pub person: PersonId,
    pub display: DisplayOptions,
}

/// What the computer has to say of a position.
pub enum Opinion {
    Best(Line),
    /// The game's next move was a turning point.
    Mistake(TurningPoint),
    GameOver,
    Withheld(Reserved),
}

impl Opinion {
    pub(in crate::chat) fn best(&self) -> Option<&Line> {
        match self {
            Self::Best(line) => Some(line),
            Self::Mistake(point) => Some(&point.better),
            Self::GameOver | Self::Withheld(_) => None,
        }
    }
}

/// What the viewer is in the middle of. The default is looking at the position.
#[derive(Default)]
pub struct Mode {
    /// They are choosing a move to try.
    pub wants_keys: bool,
    pub pick: Option<Pick>,
    pub remarks_page: usize,
    /// Why the move that they tried is not legal.
    pub complaint: Option<String>,
}

pub fn message(viewer: Viewer, board: &StudyBoard, opinion: &Opinion, mode: &Mode) -> Message {
    let (language, history) = (viewer.language, board.history());
    let plain =
        plain_scene(language, board, viewer.person, players(language, board), viewer.display);
    let pad = narrator::keypad(language, history.view(), mode.pick, plain.display.flipped);

    // A complaint comes first, since a phone may show only a few lines.
    let complaint = mode.complaint.iter().map(|complaint| format!("❌ {complaint}"));
    let above =
        lines(complaint.chain([text::above_remarks(language, board, opinion, &plain.players)]));
    let below = text::below_remarks(language, board, &plain.players, mode, &pad);
    let remarks = remarks::Page::new(language, board, mode.remarks_page, &[&above, &below]);

    let best = opinion.best();
    let suggestion = best.and_then(|line| line.moves.first()).filter(|_| mode.pick.is_none());
    let mistake = match opinion {
        Opinion::Mistake(point) if mode.pick.is_none() => point.played.moves.first().copied(),
        _ => None,
    };
    let snapshot = CrowdSnapshot { remarks: remarks.speakers(), ..CrowdSnapshot::default() };
    let scene = Scene {
        // Hide the previous move's mark, which would be confused with the mistake's.
        last: if mistake.is_some() { Vec::new() } else { plain.last },
        marks: pad.marks.clone(),
        suggestions: Vec::from_iter(suggestion.map(|&mv| SuggestedMove { mv, count: None })),
        mistake,
        advantage: best.map(|line| match history.seat_to_move() {
            Seat::First => line.score.expected_result(),
            Seat::Second => -line.score.expected_result(),
        }),
        crowd: onlookers::of(language, &snapshot),
        ..plain
    };
    let taps = Taps::new(mode.pick, buttons::tap(board));
    let taps = history.outcome().is_none().then_some(taps);
    let file = scene::lazy_png(language, "study.png".to_owned(), history, scene, taps);
    let message = Message::new(lines([above, remarks.text(), below])).with_file(file);
    buttons::add(language, message, board, opinion, mode, &pad, &remarks)
}

/// The position alone, with no advice, so that the channel can look for the move.
pub fn for_channel(language: Language, board: &StudyBoard, by: &Participant) -> Message {
    let (subject, history) = (&board.study.subject, board.history());
    // A pasted record's names are anybody's words, which the bot does not post.
    let players = match subject {
        Subject::Table(table) => scene::players(language, table),
        Subject::Record(_) => scene::side_players(language, history),
    };
    let display = scene::display(language, false);
    let scene = plain_scene(language, board, by.id, players, display);
    let heading = say!(
        language,
        "study-shown",
        name = bold_name(&by.name),
        game = narrator::game_name(language, history.game())
    );
    // The position text would give away the face-down cards.
    let position =
        (!history.view().has_face_down_card()).then(|| board.state.position().to_string());
    let text = lines([
        heading,
        terms::house_rules(language, history.variant()),
        narrator::turn_or_outcome(language, history, &narrator::side_names(language, history)),
        small(&text::origin(language, board)),
        position.as_ref().map(|text| small(&format!("`{text}`"))).unwrap_or_default(),
    ]);
    let open =
        position.map(|position| Press::StudyPosition { variant: history.variant(), position });
    let open = open.filter(|press| press.to_string().len() <= ID_LIMIT);
    Message::new(text)
        .with_file(scene::lazy_png(language, "position.png".to_owned(), history, scene, None))
        .with_buttons(open.map(|it| it.button(say!(language, "button-study"), ButtonStyle::Plain)))
}

/// Where a record gives no name, the side's stands for it.
fn players(language: Language, board: &StudyBoard) -> BySeat<Player> {
    let record = match &board.study.subject {
        Subject::Table(table) => return scene::players(language, table),
        Subject::Record(recorded) => &recorded.0,
    };
    let sides = scene::side_players(language, board.history());
    BySeat::from_fn(|seat| match record.names[seat].as_str() {
        "" => sides[seat].clone(),
        name => recorded_player(language, name, record.figures[seat]),
    })
}

/// How the game ended, if the cursor is at that end.
pub fn ending(board: &StudyBoard) -> Option<Ending> {
    let ending = match &board.study.subject {
        Subject::Table(table) => table.ending,
        Subject::Record(recorded) => Ending::of_record(&recorded.0),
    };
    ending.filter(|_| {
        !board.cursor.is_on_side_line && board.cursor.moves == board.study.game_length()
    })
}

/// A player sees the game from their own side, unless they have turned it round.
pub fn display(board: &StudyBoard, person: PersonId, display: DisplayOptions) -> DisplayOptions {
    let (subject, history) = (&board.study.subject, board.history());
    let bottom = subject.seat_of(person).or(match subject {
        Subject::Table(table) => table.bottom_seat,
        Subject::Record(recorded) => recorded.0.bottom_seat,
    });
    let display = DisplayOptions { flipped: board.study.is_flipped, ..display };
    scene::with_bottom(display, history.game(), history.side_or_white(bottom))
}

fn plain_scene(
    language: Language,
    board: &StudyBoard,
    person: PersonId,
    players: BySeat<Player>,
    options: DisplayOptions,
) -> Scene {
    let display = display(board, person, options);
    scene::without_crowd(language, board.history(), players, ending(board), display)
}
