//! A whole game as a run of pictures, from a table or from a record.

use std::collections::HashSet;

use crate::chat::crowd::onlookers;
use crate::chat::show::{level_name, scene};
use crate::computer::Level;
use crate::crowd::{self, CrowdSnapshot, Onlooker, Presence, Remark, Speaker};
use crate::figure::Figure;
use crate::ids::RemarkId;
use crate::narrator::seat_name;
use crate::picture::{self, Face, Player, Scene};
use crate::record::{Record, RecordRemark};
use crate::rules::{BySeat, History, Seat};
use crate::table::{Ending, Table};
use crate::words::{Language, say};

/// The most extra frames that remarks may add, so that a replay stays watchable.
const MAX_REMARK_FRAMES: usize = 200;

pub struct Replay {
    language: Language,
    history: History,
    players: BySeat<Player>,
    ending: Option<Ending>,
    bottom_seat: Option<Seat>,
    /// Oldest first.
    remarks: Vec<Remark>,
    has_elder: bool,
    high_contrast: bool,
}

/// A record has only names, so the computer and the village are recognised by theirs.
pub fn recorded_player(language: Language, name: &str, figure: Option<Figure>) -> Player {
    let face = match Level::ALL.into_iter().find(|&level| level_name(language, level) == name) {
        Some(level) => Face::Level(level.number()),
        None if name == say!(language, "the-village") => Face::Village,
        None => scene::face_of(name, figure),
    };
    Player { name: name.to_owned(), face }
}

pub fn recorded_remark(language: Language, remark: &RecordRemark) -> Remark {
    let speaker = match &remark.by {
        Some(name) if *name == say!(language, "the-elder") => Speaker::Elder,
        name => Speaker::Onlooker(Onlooker {
            id: None,
            name: name.clone().unwrap_or_else(|| say!(language, "unnamed")),
            figure: remark.figure,
        }),
    };
    Remark {
        id: RemarkId(0),
        after: remark.after,
        speaker,
        text: remark.text.clone(),
        at: remark.at,
    }
}

impl Replay {
    pub fn of_table(
        table: &Table,
        remarks: Vec<Remark>,
        has_elder: bool,
        high_contrast: bool,
    ) -> Self {
        let (language, history, ending) = (table.language, table.history().clone(), table.ending);
        let players = scene::players(language, table);
        let bottom_seat = table.bottom_seat;
        Self { language, history, players, ending, bottom_seat, remarks, has_elder, high_contrast }
    }

    pub fn of_history(history: &History) -> Self {
        let language = Language::default();
        Self {
            language,
            history: history.clone(),
            players: BySeat::from_fn(|seat| {
                recorded_player(language, &seat_name(language, seat), None)
            }),
            ending: None,
            bottom_seat: None,
            remarks: Vec::new(),
            has_elder: true,
            high_contrast: false,
        }
    }

    pub fn of_record(record: &Record, history: &History) -> Self {
        let language =
            record.language.as_deref().and_then(Language::from_locale).unwrap_or_default();
        Self {
            language,
            players: BySeat::from_fn(|seat| {
                let name = Some(record.names[seat].clone()).filter(|name| !name.is_empty());
                let name = name.unwrap_or_else(|| seat_name(language, seat));
                recorded_player(language, &name, record.figures[seat])
            }),
            ending: Ending::of_record(record),
            bottom_seat: record.bottom_seat,
            remarks: record.remarks.iter().map(|it| recorded_remark(language, it)).collect(),
            ..Self::of_history(history)
        }
    }

    /// The board after `moves` moves, when the first `said` remarks had been made.
    fn scene(&self, moves: usize, said: usize, ending: Option<Ending>) -> Scene {
        let (language, history) = (self.language, self.history.prefix(moves));
        let since = crowd::present_since(&history);
        let recent = self.remarks[..said].iter().rev().take_while(|remark| remark.after >= since);
        let mut speakers = HashSet::new();
        let latest: Vec<&Remark> =
            recent.filter(|remark| speakers.insert(&remark.speaker)).collect();
        let people = latest.iter().filter_map(|remark| remark.speaker.onlooker());
        let shown_since = crowd::remarks_shown_since(&history);
        let shown = latest.iter().take_while(|remark| remark.after >= shown_since);
        let crowd = CrowdSnapshot {
            presence: Presence {
                total: people.clone().count(),
                people: people.take(Presence::LISTED).cloned().collect(),
            },
            remarks: shown.take(Presence::LISTED).map(|&remark| remark.clone()).collect(),
            has_elder: self.has_elder,
            ..CrowdSnapshot::default()
        };
        let display = scene::display(language, self.high_contrast);
        let display =
            scene::with_bottom(display, history.game(), history.side_or_white(self.bottom_seat));
        onlookers::with_crowd(
            language,
            scene::without_crowd(language, &history, self.players.clone(), ending, display),
            &crowd,
        )
    }

    fn said_by(&self, moves: usize) -> usize {
        self.remarks.partition_point(|remark| remark.after <= moves)
    }

    /// The board's file name and PNG as it was posted: before any person remarked on that move.
    pub fn posted_board(&self, moves: usize) -> (String, Vec<u8>) {
        let earlier = self.remarks.partition_point(|remark| remark.after < moves);
        let with_the_move =
            |remark: &&Remark| remark.after == moves && remark.speaker == Speaker::Elder;
        let said = earlier + self.remarks[earlier..].iter().take_while(with_the_move).count();
        (
            scene::board_file_name(&self.history.prefix(moves)),
            picture::board(&self.scene(moves, said, None)),
        )
    }

    /// The GIF: each move with the remarks that followed it, two at a time.
    pub fn gif(&self) -> Vec<u8> {
        let mut spare_frames = MAX_REMARK_FRAMES;
        let mut frames = Vec::new();
        for moves in 0..=self.history.len() {
            let (before, after) =
                (moves.checked_sub(1).map_or(0, |last| self.said_by(last)), self.said_by(moves));
            for said in (before + 2..after).step_by(2).take(spare_frames) {
                frames.push((moves, said));
                spare_frames -= 1;
            }
            frames.push((moves, after));
        }
        let ending = |moves| self.ending.filter(|_| moves == self.history.len());
        picture::replay(
            frames.into_iter().map(|(moves, said)| self.scene(moves, said, ending(moves))),
        )
    }
}
