//! The tags at the head of a record.

use jiff::civil::Date;

use super::error::{ErrorKind, RecordError};
use super::{Record, Termination, Verdict, deal_hash, scan};
use crate::rules::{BySeat, Game, Position, Seat, Variant};

/// The known tags, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Game,
    Rules,
    First,
    Second,
    Date,
    Result,
    Termination,
    Language,
    Bottom,
    FirstFigure,
    SecondFigure,
    Position,
    DealSalt,
    DealHash,
}

impl Tag {
    pub const ALL: [Self; 14] = [
        Self::Game,
        Self::Rules,
        Self::First,
        Self::Second,
        Self::Date,
        Self::Result,
        Self::Termination,
        Self::Language,
        Self::Bottom,
        Self::FirstFigure,
        Self::SecondFigure,
        Self::Position,
        Self::DealSalt,
        Self::DealHash,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Rules => "Rules",
            Self::First => "First",
            Self::Second => "Second",
            Self::Date => "Date",
            Self::Result => "Result",
            Self::Termination => "Termination",
            Self::Language => "Language",
            Self::Bottom => "Bottom",
            Self::FirstFigure => "FirstFigure",
            Self::SecondFigure => "SecondFigure",
            Self::Position => "Position",
            Self::DealSalt => "DealSalt",
            Self::DealHash => "DealHash",
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }
}

/// Whether a line is meant as a tag, even a faulty one, and not as a title like `[Game night]`.
pub fn is_tag_line(line: &str) -> bool {
    let line = line.trim_start_matches(|c| scan::is_blank(c) || c == '`');
    let Some(inside) = line.strip_prefix('[') else { return false };
    let (name, value) = scan::name(inside.trim_start());
    let is_quoted = !name.is_empty() && value.starts_with(['"', '“']);
    is_quoted
        || match Tag::from_name(name) {
            Some(Tag::Game) => Game::from_id(scan::name(value).0).is_some(),
            Some(Tag::First | Tag::Second | Tag::Date | Tag::Language | Tag::Bottom) | None => {
                false
            }
            Some(_) => true,
        }
}

/// The value and the line of each tag that was given.
#[derive(Default)]
pub struct Tags([Option<(String, usize)>; Tag::ALL.len()]);

impl Tags {
    pub fn add(&mut self, name: &str, value: String, line: usize) -> Result<(), RecordError> {
        let Some(tag) = Tag::from_name(name) else { return Ok(()) };
        match &mut self.0[tag as usize] {
            Some((earlier, _)) if *earlier != value => {
                Err(ErrorKind::TagTwice(tag.name()).at(line))
            }
            slot => {
                *slot = Some((value, line));
                Ok(())
            }
        }
    }

    pub fn line(&self, tag: Tag) -> Option<usize> {
        self.0[tag as usize].as_ref().map(|&(_, line)| line)
    }

    fn text(&self, tag: Tag) -> Option<String> {
        self.0[tag as usize].as_ref().map(|(value, _)| value.clone())
    }

    /// What `read` makes of a tag's value. An empty tag counts as absent.
    fn read<T>(
        &self,
        tag: Tag,
        read: impl FnOnce(&str) -> Result<T, ErrorKind>,
    ) -> Result<Option<T>, RecordError> {
        let given = self.0[tag as usize].as_ref().filter(|(value, _)| !value.trim().is_empty());
        given.map(|(value, line)| read(value.trim()).map_err(|kind| kind.at(*line))).transpose()
    }

    /// The result that the `Result` tag states, which may be that there is none.
    pub fn result(&self) -> Result<Option<Option<Verdict>>, RecordError> {
        self.read(Tag::Result, |text| {
            Verdict::from_notation(text).ok_or_else(|| ErrorKind::UnknownResult(text.into()))
        })
    }

    /// The record as far as the tags tell it: with no moves, remarks or result.
    pub fn record(&self, first_line: usize) -> Result<Record, RecordError> {
        let game = self
            .read(Tag::Game, |id| {
                Game::from_id(id).ok_or_else(|| ErrorKind::UnknownGame(id.into()))
            })?
            .ok_or(ErrorKind::NoGame.at(first_line))?;
        let variant = self
            .read(Tag::Rules, |rules| Variant::parse(game, rules).map_err(ErrorKind::Rules))?
            .unwrap_or_else(|| Variant::new(game));
        let start = self
            .read(Tag::Position, |text| {
                Position::parse(variant, text).map_err(ErrorKind::Position)
            })?
            .unwrap_or_else(|| Position::start(variant));
        self.check_deal(&start)?;
        let name = |tag| self.text(tag).unwrap_or_default();
        // A figure that is not known only changes the picture, so it is passed over.
        let figure = |tag| self.text(tag)?.trim().parse().ok();
        Ok(Record {
            variant,
            start,
            names: BySeat { first: name(Tag::First), second: name(Tag::Second) },
            figures: BySeat { first: figure(Tag::FirstFigure), second: figure(Tag::SecondFigure) },
            date: self.read(Tag::Date, date)?.flatten(),
            moves: Vec::new(),
            remarks: Vec::new(),
            result: None,
            termination: self.read(Tag::Termination, |id| {
                Termination::from_id(id).ok_or_else(|| ErrorKind::UnknownTermination(id.into()))
            })?,
            salt: self.text(Tag::DealSalt),
            language: self.text(Tag::Language),
            // It only turns the picture, so a value that is not known is passed over.
            bottom_seat: Seat::ALL
                .into_iter()
                .find(|&seat| self.text(Tag::Bottom).as_deref() == Some(seat_name(seat))),
        })
    }

    fn check_deal(&self, deal: &Position) -> Result<(), RecordError> {
        match (&self.0[Tag::DealSalt as usize], &self.0[Tag::DealHash as usize]) {
            (None, None) => Ok(()),
            (Some((_, line)), None) | (None, Some((_, line))) => {
                Err(ErrorKind::SaltOrHashMissing.at(*line))
            }
            (Some((salt, _)), Some((hash, line))) => {
                let agrees = hash.trim().eq_ignore_ascii_case(&deal_hash(salt, deal));
                if agrees { Ok(()) } else { Err(ErrorKind::WrongHash.at(*line)) }
            }
        }
    }
}

pub fn seat_name(seat: Seat) -> &'static str {
    if seat == Seat::First { "first" } else { "second" }
}

/// A date, or `None` for one that is partly unknown, which PGN writes with question marks.
fn date(text: &str) -> Result<Option<Date>, ErrorKind> {
    if text.contains('?') {
        return Ok(None);
    }
    let date = Date::strptime("%Y.%m.%d", text.replace(['-', '/'], ".")).ok();
    // "12.11.10" could be any of three days.
    date.filter(|date| date.year() >= 1000).map(Some).ok_or_else(|| ErrorKind::Date(text.into()))
}
