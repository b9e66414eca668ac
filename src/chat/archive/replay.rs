//! A whole game as a run of pictures, from a table or from a record.

use std::collections::HashSet;

use crate::app::archive::ArchivedCrowd;
use crate::chat::crowd::onlookers;
use crate::chat::show::{level_name, scene};
use crate::commentary::{self, Villager, Watched, story};
use crate::computer::{Level, Readings};
use crate::crowd::{self, CrowdSnapshot, Onlooker, Presence, Remark, Speaker};
use crate::figure::Figure;
use crate::ids::RemarkId;
use crate::narrator::{seat_name, villagers};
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
    readings: Readings,
    has_villagers: bool,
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
    let name = remark.by.clone().unwrap_or_else(|| say!(language, "unnamed"));
    let is_by = |&it: &Villager| remark.figure.is_none() && villagers::name(language, it) == name;
    let speaker = match Villager::ALL.into_iter().find(is_by) {
        Some(villager) => Speaker::Villager(villager),
        None => Speaker::Onlooker(Onlooker { id: None, name, figure: remark.figure }),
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
    pub fn of_table(table: &Table, crowd: ArchivedCrowd, high_contrast: bool) -> Self {
        let ArchivedCrowd { remarks, has_villagers, readings } = crowd;
        let (language, history, ending) = (table.language, table.history().clone(), table.ending);
        let players = scene::players(language, table);
        let bottom_seat = table.bottom_seat;
        Self {
            language,
            history,
            players,
            ending,
            bottom_seat,
            remarks,
            readings,
            has_villagers,
            high_contrast,
        }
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
            readings: Readings::default(),
            has_villagers: true,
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
            readings: record.readings.clone(),
            ..Self::of_history(history)
        }
    }

    fn watched<'a>(
        &self,
        history: &'a History,
        readings: &'a Readings,
        ending: Option<Ending>,
    ) -> Watched<'a> {
        let villagers = BySeat::from_fn(|seat| match self.players[seat].face {
            Face::Level(number) => Villager::of_level(Level::new(number)?),
            _ => None,
        });
        Watched { history, readings, ending, villagers }
    }

    /// The board after `moves` moves, when the first `said` remarks had been made.
    fn scene(&self, moves: usize, said: usize, ending: Option<Ending>) -> Scene {
        let (language, history) = (self.language, self.history.prefix(moves));
        let public = self.readings.public(&history);
        let game =
            self.watched(&history, if ending.is_some() { &self.readings } else { &public }, ending);
        let display = scene::display(language, self.high_contrast);
        let display =
            scene::with_bottom(display, history.game(), history.side_or_white(self.bottom_seat));
        let scene = scene::of_game(language, &history, self.players.clone(), ending, display);
        onlookers::with_crowd(
            language,
            scene,
            &self.crowd(game, &self.remarks[..said]),
            game.advantage(),
        )
    }

    fn crowd(&self, game: Watched, said: &[Remark]) -> CrowdSnapshot {
        let (history, is_over) = (game.history, game.ending.is_some());
        let since = |moves| &said[said.partition_point(|remark| remark.after < moves)..];
        let mut speakers = HashSet::new();
        let latest = since(crowd::present_since(history)).iter().rev();
        let latest: Vec<&Remark> = latest
            .filter(|it| it.speaker.onlooker().is_some_and(|by| speakers.insert(by)))
            .collect();
        let people = latest.iter().filter_map(|remark| remark.speaker.onlooker());
        let shown_since = crowd::remarks_shown_since(history, is_over);
        let shown = latest.iter().take_while(|remark| remark.after >= shown_since);
        let lines = since(history.len()).iter().filter(|it| it.speaker.onlooker().is_none());
        let lines = commentary::still_drawn(lines.cloned().collect(), is_over);
        CrowdSnapshot {
            presence: Presence {
                total: latest.len(),
                people: people.take(Presence::LISTED).cloned().collect(),
            },
            remarks: shown.take(Presence::LISTED).map(|&it| it.clone()).chain(lines).collect(),
            villagers: if self.has_villagers { commentary::audience(game) } else { Vec::new() },
            ..CrowdSnapshot::default()
        }
    }

    /// The board once everything had been said of that move.
    fn last_scene(&self, moves: usize) -> Scene {
        self.scene(moves, self.said_by(moves), self.ending.filter(|_| moves == self.history.len()))
    }

    fn said_by(&self, moves: usize) -> usize {
        self.remarks.partition_point(|remark| remark.after <= moves)
    }

    /// The board's file name and PNG as it was posted: before any person remarked on that move.
    /// The last move's is the closing board.
    pub fn posted_board(&self, moves: usize) -> (String, Vec<u8>) {
        let earlier = self.remarks.partition_point(|remark| remark.after < moves);
        let with_the_move =
            |remark: &&Remark| remark.after == moves && remark.speaker.onlooker().is_none();
        let said = earlier + self.remarks[earlier..].iter().take_while(with_the_move).count();
        let is_last = moves == self.history.len() && self.ending.is_some();
        let scene = if is_last { self.last_scene(moves) } else { self.scene(moves, said, None) };
        (scene::board_file_name(&self.history.prefix(moves)), picture::board(&scene))
    }

    /// A short GIF of the few moments that mattered, and of the end.
    pub fn highlights(&self) -> Vec<u8> {
        let game = self.watched(&self.history, &self.readings, self.ending);
        let moments = story::highlights(game, picture::HIGHLIGHTS - 1).into_iter().map(|moment| {
            // The move is seen first, if what came of it is on a later board.
            let first = (moment.index + 1).min(moment.shown_after - 1);
            // The words on that board would flash by unread.
            let mut boards = (self.scene(first, 0, None), self.last_scene(moment.shown_after));
            if moment.is_turn {
                boards.1.caption = say!(self.language, "highlight-turn", move = moment.index + 1);
            }
            boards
        });
        let moves = self.history.len();
        let end = (self.scene(moves.saturating_sub(1), 0, None), self.last_scene(moves));
        picture::highlights(&moments.chain([end]).collect::<Vec<_>>())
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
        let ending = |moves, said| {
            self.ending.filter(|_| (moves, said) == (self.history.len(), self.said_by(moves)))
        };
        picture::replay(
            frames.into_iter().map(|(moves, said)| self.scene(moves, said, ending(moves, said))),
        )
    }
}
