//! What was said at one move of a study, a message's worth at a time.

use crate::app::studies::StudyBoard;
use crate::chat::archive::replay;
use crate::chat::show;
use crate::club::studies::Subject;
use crate::crowd::Remark;
use crate::platform::TEXT_LIMIT;
use crate::rich_text::{self, lines, quote};
use crate::words::{Language, markdown, say, shorten};

/// More would push the board off a phone's screen.
const REMARKS_ON_A_PAGE: usize = 3;
/// Left free, since a platform's markup may be longer than ours.
const SPARE_CHARS: usize = 200;

pub struct Page {
    /// From 0.
    pub number: usize,
    pub count: usize,
    /// Each with its line of text.
    remarks: Vec<(Remark, String)>,
}

impl Page {
    /// `beside` is the rest of the message's text. A `number` past the last page gives the first.
    pub fn new(language: Language, board: &StudyBoard, number: usize, beside: &[&str]) -> Self {
        let length = |text: &str| text.chars().count() + 1;
        let room =
            (TEXT_LIMIT - SPARE_CHARS).saturating_sub(beside.iter().copied().map(length).sum());
        let mut pages: Vec<Vec<(Remark, String)>> = Vec::new();
        for remark in said_here(language, board) {
            let text = line(language, &remark, room);
            let has_room = |page: &&mut Vec<(Remark, String)>| {
                let used: usize = page.iter().map(|(_, text)| length(text)).sum();
                page.len() < REMARKS_ON_A_PAGE && used + length(&text) <= room
            };
            match pages.last_mut().filter(has_room) {
                Some(page) => page.push((remark, text)),
                None => pages.push(vec![(remark, text)]),
            }
        }
        let (count, number) = (pages.len(), if number < pages.len() { number } else { 0 });
        Self { number, count, remarks: pages.into_iter().nth(number).unwrap_or_default() }
    }

    pub fn text(&self) -> String {
        lines(self.remarks.iter().map(|(_, text)| text.clone()))
    }

    /// For the picture's bubbles.
    pub fn speakers(&self) -> Vec<Remark> {
        self.remarks.iter().map(|(remark, _)| remark.clone()).collect()
    }
}

fn said_here(language: Language, board: &StudyBoard) -> Vec<Remark> {
    match &board.study.subject {
        Subject::Record(recorded) if !board.cursor.is_on_side_line => {
            let here = recorded.0.remarks.iter().filter(|it| it.after == board.cursor.moves);
            here.map(|remark| replay::recorded_remark(language, remark)).collect()
        }
        _ => board.remarks.clone(),
    }
}

/// One remark's line. It is shortened before markup, since a later cut could expose a spoiler.
fn line(language: Language, remark: &Remark, room: usize) -> String {
    let name = show::escaped_name(&show::speaker_name(language, &remark.speaker));
    let with = |text: String| quote(&say!(language, "comment-shown", name = &name, text = text));
    let whole = with(rich_text::remark(&remark.text));
    if whole.chars().count() < room {
        return whole;
    }
    // Escaping at most doubles it.
    let most = room.saturating_sub(with(String::new()).chars().count()) / 2;
    with(rich_text::escape(&shorten(&markdown::as_shown(&remark.text), most)))
}
