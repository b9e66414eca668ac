//! Reads a record, and checks it against the rules move by move.

use super::error::{Fault, RecordError};
use super::scan::{Item, Scanner};
use super::tags::{Tag, Tags, is_tag_line};
use super::{LIMIT_BYTES, REMARK_LIMIT, Record, RecordRemark, Termination, Verdict};
use crate::rules::{Game, GameState, History, Move, Played};

impl Record {
    /// The record in `text`, and its game played out.
    ///
    /// Where the moves end the game, the result and the termination are filled in from them.
    pub fn parse(text: &str) -> Result<(Self, GameState), RecordError> {
        if text.len() as u64 > LIMIT_BYTES {
            return Err(Fault::TooLarge.at(1));
        }
        let title_lines = text.split_inclusive('\n').take_while(|line| !is_tag_line(line));
        let (title, rest) = text.split_at(title_lines.map(str::len).sum());
        let first_line = if rest.is_empty() { 1 } else { title.matches('\n').count() + 1 };
        let mut scanner = Scanner { rest, line: first_line };

        let mut tags = Tags::default();
        let mut item = scanner.item()?;
        loop {
            match item {
                Some((Item::Tag { name, value }, line)) => tags.add(name, value, line)?,
                Some((Item::Fence, _)) => {}
                _ => break,
            }
            item = scanner.item()?;
        }
        let record = tags.record(first_line)?;
        let game = record.variant.game();
        check_prose(game, title, 1)?;

        let mut body =
            Body { state: GameState::new(record.start), record, numbered: None, end: None };
        while let Some((found, line)) = item {
            if matches!(found, Item::Fence) && body.end.is_some() {
                check_prose(game, scanner.rest, scanner.line)?;
                break;
            }
            body.add(found, line).map_err(|fault| fault.at(line))?;
            item = scanner.item()?;
        }
        body.finish(&tags)
    }
}

/// Text around a record is passed over, unless part of a game would be lost with it.
fn check_prose(game: Game, prose: &str, first_line: usize) -> Result<(), RecordError> {
    for (line, text) in (first_line..).zip(prose.lines()) {
        let words = text.split(|c: char| c.is_whitespace() || c == '.');
        let mut words = words.filter(|word| word.contains(char::is_alphabetic)).peekable();
        if is_tag_line(text) {
            return Err(Fault::TagAfterMoves.at(line));
        }
        if words.peek().is_some() && words.all(|word| parse_move(game, word).is_some()) {
            return Err(Fault::StrayMoves.at(line));
        }
    }
    Ok(())
}

/// A move in either letter case, with any `!` or `?` of an annotator.
fn parse_move(game: Game, word: &str) -> Option<Move> {
    game.parse_move(&word.trim_end_matches(['!', '?']).to_ascii_lowercase()).ok()
}

/// What follows the tags, as far as it has been read.
struct Body {
    record: Record,
    state: GameState,
    /// How many moves stood before the latest move number.
    numbered: Option<usize>,
    /// The result that closes the moves, and its line.
    end: Option<(Option<Verdict>, usize)>,
}

impl Body {
    fn add(&mut self, item: Item, line: usize) -> Result<(), Fault> {
        match item {
            Item::Fence => {}
            Item::Tag { .. } => return Err(Fault::TagAfterMoves),
            Item::Remark { .. } if self.record.remarks.len() == REMARK_LIMIT => {
                return Err(Fault::TooManyRemarks);
            }
            Item::Remark { by: None, at: None, text } if text.is_empty() => {}
            Item::Remark { by, at, text } => {
                let after = self.record.moves.len();
                self.record.remarks.push(RecordRemark { after, by, at, text });
            }
            Item::Word(word) if self.end.is_some() => return Err(Fault::AfterResult(word.into())),
            Item::Word(word) => {
                let number = word.split_once('.').and_then(|(digits, _)| digits.parse().ok());
                match (number, Verdict::from_notation(word)) {
                    (Some(number), _) => self.check_number(number)?,
                    (_, Some(result)) => self.end = Some((result, line)),
                    _ => self.push(word)?,
                }
            }
        }
        Ok(())
    }

    /// Numbers show up a lost line, whose later moves might well be legal.
    fn check_number(&mut self, found: usize) -> Result<(), Fault> {
        let played = self.record.moves.len();
        let follows_a_pair = self.numbered.replace(played).is_some_and(|last| last + 2 == played);
        let is_chess_style = follows_a_pair && found == played / 2 + 1;
        if found == played + 1 || is_chess_style {
            Ok(())
        } else {
            Err(Fault::Misnumbered { expected: played + 1, found })
        }
    }

    fn push(&mut self, word: &str) -> Result<(), Fault> {
        let history = self.state.history();
        let mut mv =
            parse_move(history.game(), word).ok_or_else(|| Fault::NotAMove(word.into()))?;
        // Only the mover can drop, so the letter's case adds nothing.
        if let (Move::Drop { side, .. }, Some(mover)) = (&mut mv, history.view().to_move()) {
            *side = mover;
        }
        let number = self.record.moves.len() + 1;
        let is_own_pass =
            |played: &&Played| played.mv == Move::Pass && played.seat == history.seat_to_move();
        if mv == Move::Pass
            && history.played().iter().filter(is_own_pass).count() == usize::from(Game::MOST_PASSES)
        {
            return Err(Fault::TooManyPasses { number });
        }
        self.state.push(mv).map_err(|why| Fault::Illegal { number, mv, why })?;
        self.record.moves.push(mv);
        Ok(())
    }

    /// Holds the tags, the closing result and the moves against each other.
    fn finish(self, tags: &Tags) -> Result<(Record, GameState), RecordError> {
        let Self { mut record, state, end, .. } = self;
        let stated = match (tags.result()?.zip(tags.line(Tag::Result)), end) {
            (Some((tag, _)), Some((end, line))) if tag != end => {
                return Err(Fault::TwoResults { tag, end }.at(line));
            }
            (tag, end) => tag.or(end),
        };
        let termination = record.termination.zip(tags.line(Tag::Termination));
        if let Some(played) = verdict(state.history()) {
            if let Some((Some(given), line)) = stated
                && given != played
            {
                return Err(Fault::WrongResult { given, played }.at(line));
            }
            if let Some((other, line)) = termination.filter(|&(t, _)| t != Termination::Rules) {
                return Err(Fault::EndedByRules(other).at(line));
            }
            (record.result, record.termination) = (Some(played), Some(Termination::Rules));
            return Ok((record, state));
        }
        record.result = stated.and_then(|(result, _)| result);
        match termination {
            Some((Termination::Rules, line)) => Err(Fault::NotOver.at(line)),
            Some((how, line)) if stated.is_some() && !how.can_give(record.result) => {
                Err(Fault::ResultDoesNotFit(how, record.result).at(line))
            }
            _ => Ok((record, state)),
        }
    }
}

fn verdict(history: &History) -> Option<Verdict> {
    history.outcome().map(|_| history.winner().map_or(Verdict::Drawn, Verdict::Won))
}
