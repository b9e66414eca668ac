//! Works out a record's result and termination from its tags, its final result and its moves.

use super::error::{ErrorKind, RecordError};
use super::tags::{Tag, Tags};
use super::{Termination, Verdict};
use crate::rules::{History, Side};

/// The value of a `Termination` tag. Most of PGN's values are less specific than ours.
#[derive(Clone, Copy)]
enum Stated {
    Exactly(Termination),
    /// By the rules, by resignation or by agreement.
    Normal,
    /// By something outside the game, such as an adjudication.
    Outside,
    Unknown,
}

impl Stated {
    fn parse(text: &str) -> Result<Self, ErrorKind> {
        Ok(match text.to_ascii_lowercase().replace(['-', '_'], " ").as_str() {
            "normal" => Self::Normal,
            "time forfeit" => Self::Exactly(Termination::Time),
            "adjudication" | "death" | "emergency" | "rules infraction" => Self::Outside,
            "unterminated" => Self::Unknown,
            id => Self::Exactly(
                Termination::from_id(id)
                    .ok_or_else(|| ErrorKind::UnknownTermination(text.into()))?,
            ),
        })
    }
}

/// Returns the result by seat, and the termination. `end` is the closing result and its line.
pub fn settle(
    tags: &Tags,
    end: Option<(Option<Verdict>, usize)>,
    history: &History,
) -> Result<(Option<Verdict>, Option<Termination>), RecordError> {
    let tagged = tags.read(Tag::Result, |text| {
        Verdict::from_notation(text).ok_or_else(|| ErrorKind::UnknownResult(text.into()))
    })?;
    let stated = match (tagged.zip(tags.line(Tag::Result)), end) {
        (Some((tag, _)), Some((end, line))) if tag != end => {
            return Err(ErrorKind::TwoResults { tag, end }.at(line));
        }
        (tag, end) => tag.or(end),
    };
    let termination = tags.read(Tag::Termination, Stated::parse)?.zip(tags.line(Tag::Termination));
    // In PGN 1-0 is White's win, and here the first seat's. The two differ when Black moves first.
    let may_be_by_colour = history.view_at(0).to_move() == Some(Side::Black) && tags.has_only_fen();

    if history.outcome().is_some() {
        let played = history.winner().map_or(Verdict::Drawn, Verdict::Won);
        if let Some((Some(given), line)) = stated
            && given != played
            && !(may_be_by_colour && for_other_seat(given) == played)
        {
            return Err(ErrorKind::WrongResult { given, played }.at(line));
        }
        return match termination {
            Some((Stated::Exactly(other), line)) if other != Termination::Rules => {
                Err(ErrorKind::EndedByRules(other).at(line))
            }
            _ => Ok((Some(played), Some(Termination::Rules))),
        };
    }

    let result = stated.and_then(|(result, _)| result);
    let termination = match termination {
        Some((Stated::Exactly(Termination::Rules), line)) => {
            return Err(ErrorKind::NotOver.at(line));
        }
        Some((Stated::Exactly(how), line)) if stated.is_some() && !how.allows(result) => {
            return Err(ErrorKind::ResultDoesNotFit(how, result).at(line));
        }
        // Drop a termination that needs a missing result, or the record could not be read back.
        Some((Stated::Exactly(how), _)) => Some(how).filter(|how| how.allows(result)),
        Some((Stated::Normal, _)) => result.map(|verdict| match verdict {
            Verdict::Won(_) => Termination::Resignation,
            Verdict::Drawn => Termination::Agreement,
        }),
        Some((Stated::Outside, _)) => Some(Termination::Abandoned),
        Some((Stated::Unknown, _)) | None => None,
    };
    let is_by_colour = may_be_by_colour && tags.names_only_colours();
    Ok((if is_by_colour { result.map(for_other_seat) } else { result }, termination))
}

fn for_other_seat(verdict: Verdict) -> Verdict {
    match verdict {
        Verdict::Won(seat) => Verdict::Won(!seat),
        Verdict::Drawn => Verdict::Drawn,
    }
}
