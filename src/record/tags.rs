//! The tags at the head of a record.

use jiff::civil::Date;

use super::error::{ErrorKind, RecordError};
use super::game_names::game_named;
use super::{Record, deal_hash, notes, scan};
use crate::computer::Readings;
use crate::rules::{BySeat, BySide, Game, History, Position, Seat, Side, Variant};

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
    // Standard PGN tags, which are read but never written.
    Variant,
    Fen,
    White,
    Red,
    Black,
}

impl Tag {
    pub const ALL: [Self; 19] = [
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
        Self::Variant,
        Self::Fen,
        Self::White,
        Self::Red,
        Self::Black,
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
            Self::Variant => "Variant",
            Self::Fen => "FEN",
            Self::White => "White",
            Self::Red => "Red",
            Self::Black => "Black",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }
}

/// Whether the first line is meant as a tag, even a faulty one, and not as a title like `[Game night]`.
pub fn is_tag_line(text: &str) -> bool {
    let line = text.trim_start_matches(|c| scan::is_inline_space(c) || c == '`');
    let Some(inside) = line.strip_prefix('[') else { return false };
    let (name, value) = notes::name(inside.trim_start_matches(scan::is_inline_space));
    let is_quoted = !name.is_empty() && value.starts_with(['"', '“']);
    is_quoted
        || match Tag::from_name(name) {
            Some(Tag::Variant | Tag::Fen | Tag::White | Tag::Red | Tag::Black) => false,
            Some(Tag::Game) => Game::from_id(notes::name(value).0).is_some(),
            Some(Tag::First | Tag::Second | Tag::Date | Tag::Language | Tag::Bottom) | None => {
                false
            }
            Some(_) => true,
        }
}

struct Given {
    value: String,
    line: usize,
    /// The line on which the tag is repeated with a different value.
    contradicted: Option<usize>,
}

#[derive(Default)]
pub struct Tags([Option<Given>; Tag::ALL.len()]);

impl Tags {
    pub fn add(&mut self, name: &str, value: String, line: usize) {
        let Some(tag) = Tag::from_name(name) else { return };
        match &mut self.0[tag as usize] {
            Some(given) if given.value != value => _ = given.contradicted.get_or_insert(line),
            slot => _ = slot.get_or_insert(Given { value, line, contradicted: None }),
        }
    }

    fn given(&self, tag: Tag) -> Option<&Given> {
        self.0[tag as usize].as_ref()
    }

    pub fn line(&self, tag: Tag) -> Option<usize> {
        self.given(tag).map(|given| given.line)
    }

    /// A tag's value. Conflicting values are an error only here, so unused tags may conflict.
    fn text(&self, tag: Tag) -> Result<Option<String>, RecordError> {
        match self.given(tag) {
            Some(Given { contradicted: Some(line), .. }) => {
                Err(ErrorKind::TagTwice(tag.name()).at(*line))
            }
            given => Ok(given.map(|given| given.value.clone())),
        }
    }

    /// A tag counts as absent if it is empty, or PGN's `?` for unknown.
    fn known(&self, tag: Tag) -> Option<&str> {
        self.given(tag).map(|given| given.value.trim()).filter(|value| !["", "?"].contains(value))
    }

    /// Parses a tag's value with `read`.
    pub fn read<T>(
        &self,
        tag: Tag,
        read: impl FnOnce(&str) -> Result<T, ErrorKind>,
    ) -> Result<Option<T>, RecordError> {
        self.text(tag)?;
        let given = self.known(tag).zip(self.line(tag));
        given.map(|(value, line)| read(value).map_err(|kind| kind.at(line))).transpose()
    }

    /// Builds a record from the tags alone, without names, moves, remarks or result.
    pub fn record(&self, usual: Option<Variant>, first_line: usize) -> Result<Record, RecordError> {
        let game =
            self.game()?.or(usual.map(Variant::game)).ok_or(ErrorKind::NoGame.at(first_line))?;
        let rules =
            |text: &str| Variant::parse(game, text).map_err(|why| ErrorKind::Rules(game, why));
        let variant = (self.read(Tag::Rules, rules)?)
            .or(usual.filter(|usual| usual.game() == game))
            .unwrap_or_else(|| Variant::new(game));
        let start = self.start(variant)?;
        self.check_deal(&start)?;
        // Ignore an unknown figure, since it only affects the picture.
        let figure = |tag| self.read(tag, |text| Ok(text.parse().ok())).map(Option::flatten);
        let bottom = self.text(Tag::Bottom)?;
        Ok(Record {
            variant,
            start,
            names: BySeat::default(),
            figures: BySeat {
                first: figure(Tag::FirstFigure)?,
                second: figure(Tag::SecondFigure)?,
            },
            date: self.read(Tag::Date, date)?.flatten(),
            moves: Vec::new(),
            remarks: Vec::new(),
            readings: Readings::default(),
            result: None,
            termination: None,
            salt: self.text(Tag::DealSalt)?,
            language: self.text(Tag::Language)?,
            // Ignore an unknown value, since it only rotates the picture.
            bottom_seat: Seat::ALL.into_iter().find(|&it| bottom.as_deref() == Some(seat_name(it))),
        })
    }

    /// `Game` overrides `Variant`, unless it names no game: some programs put a number in it.
    fn game(&self) -> Result<Option<Game>, RecordError> {
        let named = |tag| {
            self.read(tag, |name| {
                game_named(name).ok_or_else(|| ErrorKind::UnknownGame(name.into()))
            })
        };
        self.text(Tag::Game)?;
        match named(Tag::Game) {
            Ok(None) => named(Tag::Variant),
            Err(unknown) => named(Tag::Variant).ok().flatten().map(Some).ok_or(unknown),
            known => known,
        }
    }

    fn start(&self, variant: Variant) -> Result<Position, RecordError> {
        let position = |tag: Tag| {
            let refusal = |why| ErrorKind::Position(tag.name(), why);
            self.read(tag, |text| Position::parse(variant, text).map_err(refusal))
        };
        match (position(Tag::Position)?, position(Tag::Fen)?.zip(self.line(Tag::Fen))) {
            (Some(own), Some((fen, line))) if own != fen => Err(ErrorKind::TwoStarts.at(line)),
            (own, fen) => Ok(own.or(fen.map(|(fen, _)| fen)).unwrap_or(Position::start(variant))),
        }
    }

    /// The move number of the start position: the second of a FEN's two counters, or else 1.
    pub fn first_move_number(&self) -> usize {
        let text = self.known(Tag::Fen).or(self.known(Tag::Position)).unwrap_or_default();
        let mut counters = text.split_whitespace().filter_map(|field| field.parse::<u16>().ok());
        counters.nth(1).map_or(1, usize::from)
    }

    pub fn has_start(&self) -> bool {
        self.known(Tag::Position).or(self.known(Tag::Fen)).is_some()
    }

    pub fn has_only_fen(&self) -> bool {
        self.known(Tag::Fen).is_some() && self.known(Tag::Position).is_none()
    }

    /// Whether the tags name the players by colour, as in PGN, and not by seat.
    pub fn names_only_colours(&self) -> bool {
        let has_any = |tags: &[Tag]| tags.iter().any(|&tag| self.given(tag).is_some());
        has_any(&[Tag::White, Tag::Red, Tag::Black]) && !has_any(&[Tag::First, Tag::Second])
    }

    /// The players' names by seat. Needs `history` to know which seat has which colour.
    pub fn names(&self, history: &History) -> Result<BySeat<String>, RecordError> {
        let by_colour = BySide {
            white: self.known(Tag::Red).or(self.known(Tag::White)),
            black: self.known(Tag::Black),
        };
        let first = history.side_or_white(Some(Seat::First));
        let name = |tag, side: Side| {
            Ok(self.text(tag)?.unwrap_or_else(|| by_colour[side].unwrap_or_default().to_owned()))
        };
        Ok(BySeat { first: name(Tag::First, first)?, second: name(Tag::Second, !first)? })
    }

    fn check_deal(&self, deal: &Position) -> Result<(), RecordError> {
        let with_line = |tag| self.text(tag).map(|text| text.zip(self.line(tag)));
        match (with_line(Tag::DealSalt)?, with_line(Tag::DealHash)?) {
            (None, None) => Ok(()),
            (Some((_, line)), None) | (None, Some((_, line))) => {
                Err(ErrorKind::SaltOrHashMissing.at(line))
            }
            (Some((salt, _)), Some((hash, line))) => {
                let agrees = hash.trim().eq_ignore_ascii_case(&deal_hash(&salt, deal));
                if agrees { Ok(()) } else { Err(ErrorKind::WrongHash.at(line)) }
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
    let date = Date::strptime(
        "%Y.%m.%d",
        text.trim_end_matches('日').replace(['-', '/', '年', '月'], "."),
    )
    .ok();
    // Require a four-digit year, because "12.11.10" is ambiguous.
    date.filter(|date| date.year() >= 1000).map(Some).ok_or_else(|| ErrorKind::Date(text.into()))
}
