//! Something that an onlooker said.

use super::{CrowdRefusal, Onlooker, Suggestion};
use crate::commentary::Villager;
use crate::ids::{PersonId, RemarkId};
use crate::rules::{Square, View, typed};
use crate::words::markdown;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub id: RemarkId,
    /// How many moves had been played.
    pub after: usize,
    pub speaker: Speaker,
    /// As it was written, with its Markdown signs.
    pub text: String,
    pub at: Option<Square>,
}

impl Remark {
    /// `None` for a villager, and in a record.
    pub fn author(&self) -> Option<PersonId> {
        self.speaker.onlooker()?.id
    }

    pub const MAX_CHARS: usize = 500;
    pub const MAX_PER_GAME: usize = 5000;
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Speaker {
    Onlooker(Onlooker),
    Villager(Villager),
}

impl Speaker {
    pub fn onlooker(&self) -> Option<&Onlooker> {
        match self {
            Self::Onlooker(onlooker) => Some(onlooker),
            Self::Villager(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// A comment that has yet to reach the channel.
    Pending,
    /// Said at a quiet table, and not yet read out.
    Sealed,
    Shown,
}

/// Something that was said at a quiet table, and has yet to be read out.
#[derive(Clone, Debug)]
pub enum Sealed {
    Remark(Remark),
    Suggestion(Suggestion),
}

impl Sealed {
    pub fn author(&self) -> Option<PersonId> {
        match self {
            Self::Remark(remark) => remark.author(),
            Self::Suggestion(suggestion) => Some(suggestion.by.id),
        }
    }

    /// How many moves had been played.
    pub fn after(&self) -> usize {
        match self {
            Self::Remark(remark) => remark.after,
            Self::Suggestion(suggestion) => suggestion.after,
        }
    }
}

/// A remark as it is kept: one line, with no control or direction characters.
pub fn tidy_remark(text: &str) -> Result<String, CrowdRefusal> {
    if text.chars().nth(Remark::MAX_CHARS).is_some() {
        return Err(CrowdRefusal::LongRemark);
    }
    let text = markdown::joined_lines(text);
    if markdown::as_shown(&text).trim().is_empty() {
        Err(CrowdRefusal::EmptyRemark)
    } else {
        Ok(text)
    }
}

/// The square that a remark names. One in a spoiler or in a link's address is not pointed at.
pub fn pointed_at(view: &View, remark: &str) -> Option<Square> {
    typed::pointed_at(view, &markdown::as_shown(remark))
}
