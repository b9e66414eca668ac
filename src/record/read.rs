//! Reads a record, and checks it against the rules move by move.

use super::error::{ErrorKind, RecordError};
use super::scan::{Scanner, Token};
use super::tags::{Tag, Tags, is_tag_line};
use super::{LIMIT_BYTES, REMARK_LIMIT, Record, RecordRemark, Termination, Verdict};
use crate::rules::{Game, GameState, History, Move, Played};

impl Record {
    /// The record in `text`, and its game played out.
    ///
    /// Where the moves end the game, the result and the termination are filled in from them.
    pub fn parse(text: &str) -> Result<(Self, GameState), RecordError> {
        if text.len() as u64 > LIMIT_BYTES {
            return Err(ErrorKind::TooLarge.at(1));
        }
        let title_lines = text.split_inclusive('\n').take_while(|line| !is_tag_line(line));
        let (title, rest) = text.split_at(title_lines.map(str::len).sum());
        let first_line = if rest.is_empty() { 1 } else { title.matches('\n').count() + 1 };
        let mut scanner = Scanner { rest, line: first_line };

        let mut tags = Tags::default();
        let mut token = scanner.token()?;
        loop {
            match token {
                Some((Token::Tag { name, value }, line)) => tags.add(name, value, line)?,
                Some((Token::Fence, _)) => {}
                _ => break,
            }
            token = scanner.token()?;
        }
        let record = tags.record(first_line)?;
        let game = record.variant.game();
        check_outside_text(game, title, 1)?;

        let mut section =
            MoveSection { state: GameState::new(record.start), record, numbered: None, end: None };
        while let Some((found, line)) = token {
            if matches!(found, Token::Fence) && section.end.is_some() {
                check_outside_text(game, scanner.rest, scanner.line)?;
                break;
            }
            section.add(found, line).map_err(|kind| kind.at(line))?;
            token = scanner.token()?;
        }
        section.finish(&tags)
    }
}

/// Text around a record is ignored, unless it holds tags or moves that would be lost.
fn check_outside_text(game: Game, outside: &str, first_line: usize) -> Result<(), RecordError> {
    for (line, text) in (first_line..).zip(outside.lines()) {
        let words = text.split(|c: char| c.is_whitespace() || c == '.');
        let mut words = words.filter(|word| word.contains(char::is_alphabetic)).peekable();
        if is_tag_line(text) {
            return Err(ErrorKind::TagAfterMoves.at(line));
        }
        if words.peek().is_some() && words.all(|word| parse_move(game, word).is_some()) {
            return Err(ErrorKind::StrayMoves.at(line));
        }
    }
    Ok(())
}

/// A move in either letter case, with any `!` or `?` of an annotator.
fn parse_move(game: Game, word: &str) -> Option<Move> {
    game.parse_move(&word.trim_end_matches(['!', '?']).to_ascii_lowercase()).ok()
}

/// What follows the tags, as far as it has been read.
struct MoveSection {
    record: Record,
    state: GameState,
    /// How many moves came before the latest move number.
    numbered: Option<usize>,
    /// The result that closes the moves, and its line.
    end: Option<(Option<Verdict>, usize)>,
}

impl MoveSection {
    fn add(&mut self, token: Token, line: usize) -> Result<(), ErrorKind> {
        match token {
            Token::Fence => {}
            Token::Tag { .. } => return Err(ErrorKind::TagAfterMoves),
            Token::Remark(_) if self.record.remarks.len() == REMARK_LIMIT => {
                return Err(ErrorKind::TooManyRemarks);
            }
            Token::Remark(RecordRemark { by: None, at: None, text, .. }) if text.is_empty() => {}
            Token::Remark(remark) => {
                let after = self.record.moves.len();
                self.record.remarks.push(RecordRemark { after, ..remark });
            }
            Token::Word(word) if self.end.is_some() => {
                return Err(ErrorKind::AfterResult(word.into()));
            }
            Token::Word(word) => {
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

    /// Catches a lost line, after which the later moves might still be legal.
    fn check_number(&mut self, found: usize) -> Result<(), ErrorKind> {
        let played = self.record.moves.len();
        let follows_a_pair = self.numbered.replace(played).is_some_and(|last| last + 2 == played);
        let is_chess_style = follows_a_pair && found == played / 2 + 1;
        if found == played + 1 || is_chess_style {
            Ok(())
        } else {
            Err(ErrorKind::Misnumbered { expected: played + 1, found })
        }
    }

    fn push(&mut self, word: &str) -> Result<(), ErrorKind> {
        let history = self.state.history();
        let mut mv =
            parse_move(history.game(), word).ok_or_else(|| ErrorKind::NotAMove(word.into()))?;
        // Only the mover can drop, so the letter's case adds nothing.
        if let (Move::Drop { side, .. }, Some(mover)) = (&mut mv, history.view().to_move()) {
            *side = mover;
        }
        let number = self.record.moves.len() + 1;
        let is_own_pass =
            |played: &&Played| played.mv == Move::Pass && played.seat == history.seat_to_move();
        if mv == Move::Pass
            && history.played().iter().filter(is_own_pass).count() == usize::from(Game::MAX_PASSES)
        {
            return Err(ErrorKind::TooManyPasses { number });
        }
        self.state.push(mv).map_err(|why| ErrorKind::Illegal { number, mv, why })?;
        self.record.moves.push(mv);
        Ok(())
    }

    /// Checks that the tags, the closing result and the moves agree.
    fn finish(self, tags: &Tags) -> Result<(Record, GameState), RecordError> {
        let Self { mut record, state, end, .. } = self;
        let stated = match (tags.result()?.zip(tags.line(Tag::Result)), end) {
            (Some((tag, _)), Some((end, line))) if tag != end => {
                return Err(ErrorKind::TwoResults { tag, end }.at(line));
            }
            (tag, end) => tag.or(end),
        };
        let termination = record.termination.zip(tags.line(Tag::Termination));
        if let Some(played) = verdict(state.history()) {
            if let Some((Some(given), line)) = stated
                && given != played
            {
                return Err(ErrorKind::WrongResult { given, played }.at(line));
            }
            if let Some((other, line)) = termination.filter(|&(t, _)| t != Termination::Rules) {
                return Err(ErrorKind::EndedByRules(other).at(line));
            }
            (record.result, record.termination) = (Some(played), Some(Termination::Rules));
            return Ok((record, state));
        }
        record.result = stated.and_then(|(result, _)| result);
        match termination {
            Some((Termination::Rules, line)) => Err(ErrorKind::NotOver.at(line)),
            Some((how, line)) if stated.is_some() && !how.allows(record.result) => {
                Err(ErrorKind::ResultDoesNotFit(how, record.result).at(line))
            }
            _ => Ok((record, state)),
        }
    }
}

fn verdict(history: &History) -> Option<Verdict> {
    history.outcome().map(|_| history.winner().map_or(Verdict::Drawn, Verdict::Won))
}
