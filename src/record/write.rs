//! Writes a record. Names and remarks are escaped, so they cannot be read back as tags or moves.

use std::fmt::{self, Write};

use super::tags::{Tag, seat_name};
use super::{Record, RecordRemark, Verdict, deal_hash, eval};
use crate::computer::Score;
use crate::rules::{Move, Position};

const LINE_WIDTH: usize = 80;

enum Item<'a> {
    Move(&'a Move),
    Eval(Score),
    Remark(&'a RecordRemark),
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for tag in Tag::ALL {
            if let Some(value) = self.tag(tag) {
                writeln!(f, "[{} \"{}\"]", tag.name(), Escaped(&value, "\""))?;
            }
        }
        let mut width = None;
        for item in self.items() {
            let length = item.chars().count();
            let joined = width.map(|width| width + 1 + length).filter(|&sum| sum <= LINE_WIDTH);
            f.write_char(if joined.is_some() { ' ' } else { '\n' })?;
            f.write_str(&item)?;
            width = joined.or(Some(length));
        }
        writeln!(f)
    }
}

impl Record {
    fn tag(&self, tag: Tag) -> Option<String> {
        let game = self.variant.game();
        let unless_empty = |text: String| Some(text).filter(|text| !text.is_empty());
        match tag {
            Tag::Game => Some(game.id().to_owned()),
            Tag::Rules => unless_empty(self.variant.to_string()),
            Tag::First => unless_empty(self.names.first.clone()),
            Tag::Second => unless_empty(self.names.second.clone()),
            Tag::Date => self.date.map(|date| date.strftime("%Y.%m.%d").to_string()),
            Tag::Result => Some(Verdict::notation(self.result).to_owned()),
            Tag::Termination => self.termination.map(|termination| termination.id().to_owned()),
            Tag::Language => self.language.clone(),
            Tag::Bottom => self.bottom_seat.map(|seat| seat_name(seat).to_owned()),
            Tag::FirstFigure => self.figures.first.map(|figure| figure.to_string()),
            Tag::SecondFigure => self.figures.second.map(|figure| figure.to_string()),
            Tag::Position => (game.has_hidden_cards()
                || self.start != Position::start(self.variant))
            .then(|| self.start.to_string()),
            Tag::DealSalt => self.salt.clone(),
            Tag::DealHash => self.salt.as_ref().map(|salt| deal_hash(salt, &self.start)),
            Tag::Variant | Tag::Fen | Tag::White | Tag::Red | Tag::Black => None,
        }
    }

    /// The numbered moves, each followed by its eval and remarks, and then the result. Formats them
    /// lazily, because the remarks may total megabytes.
    fn items(&self) -> impl Iterator<Item = String> {
        let moves = (1..).zip(&self.moves).map(|(number, mv)| (number, Item::Move(mv)));
        let evals = self.readings.iter().map(|(after, it)| (after, Item::Eval(it.score)));
        let remarks = self.remarks.iter().map(|remark| (remark.after, Item::Remark(remark)));
        let mut items: Vec<(usize, Item)> = moves.chain(evals).chain(remarks).collect();
        items.sort_by_key(|&(played, _)| played);
        let spelt = items.into_iter().map(|(played, item)| match item {
            Item::Move(mv) => format!("{played}. {mv}"),
            Item::Eval(score) => format!("{{[%eval {}]}}", eval::write(score)),
            Item::Remark(remark) => remark.to_string(),
        });
        spelt.chain([Verdict::notation(self.result).to_owned()])
    }
}

impl fmt::Display for RecordRemark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by = self.by.as_ref().map(|name| format!("[%by \"{}\"]", Escaped(name, "\"{}[]")));
        let figure = self.figure.map(|figure| format!("[%figure {figure}]"));
        let at = self.at.map(|square| format!("[%at {square}]"));
        let text = (!self.text.is_empty()).then(|| Escaped(&self.text, "{}[]").to_string());
        let parts: Vec<String> = [by, figure, at, text].into_iter().flatten().collect();
        write!(f, "{{{}}}", parts.join(" "))
    }
}

/// Text on one line, with a backslash before each of the given characters.
struct Escaped<'a>(&'a str, &'static str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(text, special) = *self;
        let mut previous = ' ';
        for character in text.chars() {
            // Escape `[%` too, so user text cannot fake a note for programs that search for it.
            let opens_note = (previous, character) == ('[', '%');
            if character == '\\' || opens_note || special.contains(character) {
                f.write_char('\\')?;
            }
            let breaks_line = character.is_control() || "\u{2028}\u{2029}".contains(character);
            f.write_char(if breaks_line { ' ' } else { character })?;
            previous = character;
        }
        Ok(())
    }
}
