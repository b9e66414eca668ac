//! How values are written in columns. Every name here is part of the stored format.

use std::fmt::Display;
use std::time::Duration;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, Type, ValueRef};
use rusqlite::{Result, Row};

use super::web::SessionEnd;
use crate::club::tournaments::{CalledOff, Format, Repeat, Score, Stage, Summons};
use crate::commentary::Villager;
use crate::computer::Level;
use crate::crowd::{Motion, Onlooker, Visibility};
use crate::figure::Figure;
use crate::ids::{
    ChallengeId, ChannelId, FileId, MessageId, NoticeId, PersonId, RemarkId, Revision, ServerId,
    SessionId, StudyId, TableId, TournamentId,
};
use crate::place::{ChannelKind, Place, Role};
use crate::record::{Termination, Verdict};
use crate::rules::{Game, Move, Position, Seat, Square, Variant};
use crate::table::{Asked, Holder, Participant, Terms, TimeControl};
use crate::time::Timestamp;
use crate::words::Language;

/// A type, how it is written, and how it is read back from a column of another type.
macro_rules! column {
    ($name:ty, $write:expr, $stored:ident, $read:expr) => {
        impl ToSql for $name {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok($write(*self).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                $read(value.$stored()?).ok_or_else(|| FromSqlError::Other("damaged value".into()))
            }
        }
    };
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        column!($name, |id: $name| id.0.cast_signed(), as_i64, |n: i64| Some($name(n.cast_unsigned())));
    )*};
}

macro_rules! names {
    ($name:ty { $($text:literal => ($($value:tt)*)),* $(,)? }) => {
        column!(
            $name,
            |value| match value { $($($value)* => $text),* },
            as_str,
            |text| match text { $($text => Some($($value)*),)* _ => None }
        );
    };
}

ids!(ChallengeId, ChannelId, MessageId, NoticeId, PersonId, RemarkId, Revision);
ids!(FileId, ServerId, SessionId, StudyId, TableId, TournamentId);

names!(SessionEnd {
    "signed-out" => (SessionEnd::SignedOut),
    "removed" => (SessionEnd::Removed),
    "left" => (SessionEnd::Left),
});
column!(Timestamp, |time: Timestamp| time.0, as_i64, |millis| Some(Timestamp(millis)));
column!(Figure, Figure::number, as_i64, |n| u8::try_from(n).ok().and_then(Figure::new));
column!(Level, Level::number, as_i64, |n| u8::try_from(n).ok().and_then(Level::new));
column!(Game, Game::id, as_str, Game::from_id);
column!(Language, Language::id, as_str, Language::from_id);
column!(Termination, Termination::id, as_str, Termination::from_id);
column!(TimeControl, |clock: TimeControl| clock.to_string(), as_str, |text: &str| text
    .parse()
    .ok());
column!(Square, |square: Square| square.to_string(), as_str, |text: &str| text.parse().ok());
column!(Role, |role: Role| role.to_string(), as_str, |text: &str| text.parse().ok());
column!(Motion, Motion::id, as_str, |id| Motion::ALL.into_iter().find(|it| it.id() == id));
names!(Summons { "due" => (Summons::Due), "made" => (Summons::Made), "refused" => (Summons::Refused) });
names!(Seat { "first" => (Seat::First), "second" => (Seat::Second) });
names!(Asked { "no" => (Asked::No), "open" => (Asked::Open), "declined" => (Asked::Declined) });
names!(Format {
    "round-robin" => (Format::RoundRobin),
    "knockout" => (Format::Knockout),
    "arena" => (Format::Arena),
});
names!(Repeat { "daily" => (Repeat::Daily), "weekly" => (Repeat::Weekly) });
names!(CalledOff { "too-few" => (CalledOff::TooFew), "missed" => (CalledOff::Missed) });
names!(Verdict {
    "1-0" => (Verdict::Won(Seat::First)),
    "0-1" => (Verdict::Won(Seat::Second)),
    "1/2-1/2" => (Verdict::Drawn),
});
names!(Visibility {
    "pending" => (Visibility::Pending),
    "sealed" => (Visibility::Sealed),
    "shown" => (Visibility::Shown),
});
names!(Villager {
    "ma" => (Villager::Ma),
    "bean" => (Villager::Bean),
    "mei" => (Villager::Mei),
    "liu" => (Villager::Liu),
    "wang" => (Villager::Wang),
    "zhao" => (Villager::Zhao),
    "li" => (Villager::Li),
});
names!(Stage {
    "joining" => (Stage::Joining),
    "playing" => (Stage::Playing),
    "finished" => (Stage::Finished),
    "cancelled" => (Stage::Cancelled),
});
names!(Score {
    "1-0" => (Score::Played(Verdict::Won(Seat::First))),
    "0-1" => (Score::Played(Verdict::Won(Seat::Second))),
    "1/2-1/2" => (Score::Played(Verdict::Drawn)),
    "+/-" => (Score::Walkover(Seat::First)),
    "-/+" => (Score::Walkover(Seat::Second)),
    "-/-" => (Score::NeitherCame),
    "void" => (Score::Void),
    "unfinished" => (Score::Unfinished),
    "quick-draw" => (Score::QuickDraw),
});

/// A stored value that no version of the bot would have written.
pub fn damaged(what: impl Display) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, format!("damaged {what}").into())
}

pub fn channel_kind_name(kind: ChannelKind) -> &'static str {
    match kind {
        ChannelKind::Channel => "channel",
        ChannelKind::Threadless => "threadless",
        ChannelKind::Thread { private: false, .. } => "thread",
        ChannelKind::Thread { private: true, .. } => "private-thread",
    }
}

pub fn place(row: &Row) -> Result<Place> {
    let kind = match row.get_ref("channel_kind")?.as_str()? {
        "channel" => ChannelKind::Channel,
        "threadless" => ChannelKind::Threadless,
        thread => ChannelKind::Thread { parent: row.get("parent")?, private: thread != "thread" },
    };
    Ok(Place { server: row.get("server")?, channel: row.get("channel")?, kind })
}

/// Every house rule is written out, so that a stored game never depends on a default.
pub fn rules_text(variant: Variant) -> String {
    variant.values().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn variant(row: &Row) -> Result<Variant> {
    let rules = row.get_ref("rules")?.as_str()?;
    Variant::parse(row.get("game")?, rules).map_err(|_| damaged("house rules"))
}

pub fn terms(row: &Row) -> Result<Terms> {
    Ok(Terms {
        variant: variant(row)?,
        control: row.get("clock")?,
        rated: row.get("rated")?,
        language: row.get("language")?,
    })
}

pub fn position(variant: Variant, text: &str) -> Result<Position> {
    Position::parse(variant, text).map_err(|_| damaged("position"))
}

pub fn holder_name(holder: &Holder) -> &'static str {
    match holder {
        Holder::Person(_) => "person",
        Holder::Computer(_) => "computer",
        Holder::Village => "village",
        Holder::Unnamed => "unnamed",
    }
}

pub fn person_name(holder: &Holder) -> Option<&str> {
    holder.participant().map(|player| player.name.as_str())
}

pub fn participant(row: &Row) -> Result<Participant> {
    Ok(Participant::new(row.get("person")?, row.get("name")?))
}

pub fn holder(row: &Row) -> Result<Holder> {
    Ok(match row.get_ref("holder")?.as_str()? {
        "person" => Holder::Person(participant(row)?),
        "computer" => Holder::Computer(row.get("level")?),
        "village" => Holder::Village,
        _ => Holder::Unnamed,
    })
}

/// For a row that has been joined to its person's `figure`.
pub fn holder_with_figure(row: &Row) -> Result<Holder> {
    Ok(match holder(row)? {
        Holder::Person(it) => Holder::Person(Participant { figure: row.get("figure")?, ..it }),
        other => other,
    })
}

pub fn onlooker(row: &Row) -> Result<Onlooker> {
    Ok(Onlooker { id: row.get("person")?, name: row.get("name")?, figure: row.get("figure")? })
}

pub fn times_text(times: &[Duration]) -> String {
    times.iter().map(|time| time.as_millis().to_string()).collect::<Vec<_>>().join(" ")
}

pub fn times(text: &str) -> Result<Vec<Duration>> {
    let time = |word: &str| word.parse().map(Duration::from_millis).map_err(|_| damaged("clock"));
    text.split_whitespace().map(time).collect()
}

pub fn moves_text(moves: impl Iterator<Item = Move>) -> String {
    moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn moves(row: &Row, game: Game) -> Result<Vec<Move>> {
    moves_in(row, "moves", game)
}

pub fn moves_in(row: &Row, column: &str, game: Game) -> Result<Vec<Move>> {
    let words = row.get_ref(column)?.as_str()?.split_whitespace();
    words.map(|word| game.parse_move(word).map_err(|_| damaged("move"))).collect()
}

pub fn one_move(row: &Row, game: Game) -> Result<Move> {
    game.parse_move(row.get_ref("move")?.as_str()?).map_err(|_| damaged("move"))
}
