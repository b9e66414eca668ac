//! Reads a record, and checks it against the rules move by move.

use super::error::{ErrorKind, RecordError};
use super::numbering::Numbering;
use super::scan::{MoveNumber, Scanner, Token, is_blank};
use super::spelling::{self, Speller};
use super::split::{self, GameText};
use super::tags::Tags;
use super::{LIMIT_BYTES, REMARK_LIMIT, Record, RecordRemark, Verdict, ending};
use crate::rules::{Game, GameState, Move, Played, Side, Variant};

/// What may name the language of a code block.
const FENCE_LANGUAGES: [&str; 3] = ["pgn", "text", "txt"];

type Read = Result<(Record, GameState), RecordError>;

impl Record {
    /// The one record in `text`, and its game played out.
    ///
    /// Where the moves end the game, the result and the termination are filled in from them.
    pub fn parse(text: &str) -> Read {
        read(only_game(text, false)?, None, Outside::Talk)
    }

    /// How many records `text` holds, sound or not. It is at least one.
    pub fn count(text: &str) -> usize {
        split::games(text, false).count()
    }

    /// Each record in `text`.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Read> {
        split::games(text, false).enumerate().map(|(index, game)| {
            check_size(game.body.rest)?;
            read(game, None, if index == 0 { Outside::Talk } else { Outside::MaybeMoves })
        })
    }

    /// A record from a chat, whose line breaks may have become spaces.
    ///
    /// With `variant` it needs no tags. A tag that names another game or other rules wins.
    pub fn parse_pasted(text: &str, variant: Option<Variant>) -> Read {
        read(only_game(text, true)?, variant, Outside::MaybeMoves)
    }
}

fn check_size(text: &str) -> Result<(), RecordError> {
    if text.len() as u64 > LIMIT_BYTES { Err(ErrorKind::TooLarge.at(1)) } else { Ok(()) }
}

fn only_game(text: &str, is_pasted: bool) -> Result<GameText<'_>, RecordError> {
    check_size(text)?;
    let mut games = split::games(text, is_pasted);
    let first = games.next().ok_or(ErrorKind::NoGame.at(1))?;
    games.next().map_or(Ok(first), |second| Err(ErrorKind::SeveralGames.at(second.body.line)))
}

fn read(text: GameText<'_>, variant: Option<Variant>, outside: Outside) -> Read {
    let mut scanner = text.body;
    let (mut tags, mut comments) = (Tags::default(), Vec::new());
    let mut token = scanner.token();
    while let Ok(Some((found, line))) = &mut token {
        match found {
            Token::Tag { name, value } => tags.add(name, std::mem::take(value), *line),
            Token::Comment { text, .. } => comments.push((*text, *line)),
            Token::Fence => skip_language(&mut scanner),
            _ => break,
        }
        token = scanner.token();
    }
    // Text that is no record at all is told so, and not that its brackets are wrong.
    if variant.is_none() && split::from_first_tag(text.body.rest, true).is_none() {
        return Err(ErrorKind::NoGame.at(1));
    }
    let mut token = token?;
    let record = tags.record(variant, text.body.line)?;
    let game = record.variant.game();
    // In a file it is the engine's fixed deal. Somebody who pastes moves has not played that one.
    if variant.is_some() && game.has_hidden_cards() && !tags.has_start() {
        return Err(ErrorKind::NoDeal.at(1));
    }
    outside.check(game, text.title, text.title_line)?;
    for (comment, line) in comments {
        check_comment(game, comment, &scanner).map_err(|kind| kind.at(line))?;
    }

    let black_begins = record.start.view().to_move() == Some(Side::Black);
    let mut section = MoveSection {
        state: GameState::new(record.start),
        numbering: Numbering::new(black_begins, tags.first_move_number()),
        record,
        end: None,
        bare_number_at: None,
    };
    while let Some((found, line)) = token {
        if matches!(found, Token::Fence) && section.end.is_some() {
            outside.check(game, scanner.rest, scanner.line)?;
            break;
        }
        let moves_read = section.record.moves.len();
        section.add(found, line, &mut scanner).map_err(|kind| RecordError {
            may_need_start: !tags.has_start()
                && matches!(kind, ErrorKind::Illegal { .. } | ErrorKind::Misread { .. }),
            line,
            kind,
            moves_read,
        })?;
        token = scanner.token()?;
    }
    let MoveSection { mut record, state, end, .. } = section;
    record.names = tags.names(state.history())?;
    (record.result, record.termination) = ending::settle(&tags, end, state.history())?;
    Ok((record, state))
}

fn skip_language(scanner: &mut Scanner<'_>) {
    let word = scanner.rest.split(is_blank).next().unwrap_or_default();
    if FENCE_LANGUAGES.iter().any(|language| word.eq_ignore_ascii_case(language)) {
        scanner.advance_to(&scanner.rest[word.len()..]);
    }
}

/// On one line, a comment runs to the next move number, and so may run over moves that have none.
fn check_comment(game: Game, comment: &str, scanner: &Scanner<'_>) -> Result<(), ErrorKind> {
    if scanner.is_one_line && spelling::holds_move(game, comment) {
        return Err(ErrorKind::CommentHidesMoves(comment.into()));
    }
    Ok(())
}

/// What the text round a record is taken for. It is ignored, unless moves would be lost with it.
#[derive(Clone, Copy)]
enum Outside {
    /// Only a whole line of moves is refused.
    Talk,
    /// Between games, and in a paste, any move is.
    MaybeMoves,
}

impl Outside {
    fn check(self, game: Game, outside: &str, first_line: usize) -> Result<(), RecordError> {
        for (line, text) in (first_line..).zip(outside.lines()) {
            let words = text.split(|c: char| c.is_whitespace() || c == '.');
            let mut words = words.filter(|word| word.contains(char::is_alphabetic)).peekable();
            let has_moves = match self {
                Self::Talk => {
                    words.peek().is_some() && words.all(|it| spelling::notation(game, it).is_some())
                }
                Self::MaybeMoves => spelling::holds_move(game, text),
            };
            let is_comment = text.trim_start().starts_with([';', '%']) && outside.contains('\n');
            if has_moves && !is_comment {
                return Err(ErrorKind::StrayMoves.at(line));
            }
        }
        Ok(())
    }
}

/// What follows the tags, as far as it has been read.
struct MoveSection {
    record: Record,
    state: GameState,
    numbering: Numbering,
    /// The result that closes the moves, and its line.
    end: Option<(Option<Verdict>, usize)>,
    /// How many moves came before the latest number that had no dot.
    bare_number_at: Option<usize>,
}

impl MoveSection {
    fn add(&mut self, token: Token, line: usize, scanner: &mut Scanner) -> Result<(), ErrorKind> {
        let has_ended = self.end.is_some();
        match token {
            Token::Fence | Token::Skipped => {}
            Token::Tag { .. } => return Err(ErrorKind::TagAfterMoves),
            Token::Remark(remark) => self.add_remark(remark)?,
            Token::Comment { text, is_remark } => {
                check_comment(self.record.variant.game(), text, scanner)?;
                if is_remark && !has_ended {
                    self.add_remark(RecordRemark { text: text.into(), ..RecordRemark::default() })?;
                }
            }
            Token::Word(word) if has_ended => return Err(ErrorKind::AfterResult(word.into())),
            Token::Number(MoveNumber { value, .. }) if has_ended => {
                return Err(ErrorKind::AfterResult(format!("{value}.").as_str().into()));
            }
            Token::Result(result) if has_ended => {
                return Err(ErrorKind::AfterResult(Verdict::notation(result).into()));
            }
            Token::Result(result) => self.end = Some((result, line)),
            Token::Number(number) => self.numbering.check(number, self.record.moves.len())?,
            Token::Word(word) if spelling::is_glyph(word) => {}
            Token::Word(word) => self.add_moves(word, scanner)?,
        }
        Ok(())
    }

    fn add_remark(&mut self, remark: RecordRemark) -> Result<(), ErrorKind> {
        if self.record.remarks.len() == REMARK_LIMIT {
            return Err(ErrorKind::TooManyRemarks);
        }
        if remark.by.is_some() || remark.at.is_some() || !remark.text.is_empty() {
            self.record.remarks.push(RecordRemark { after: self.record.moves.len(), ..remark });
        }
        Ok(())
    }

    fn add_moves(&mut self, word: &str, scanner: &mut Scanner) -> Result<(), ErrorKind> {
        let history = self.state.history();
        let flipped = history.game().is_flipped_for(history.side_or_white(self.record.bottom_seat));
        match (Speller { state: &self.state, flipped }.read(word, scanner), word.parse()) {
            (Ok(moves), _) => moves.into_iter().try_for_each(|mv| self.push(mv)),
            // PGN lets a number go without its dot. With no move after it, it is a result cut short.
            (Err(_), Ok(value))
                if { *scanner }.word().is_some() && self.bare_number_at != Some(history.len()) =>
            {
                self.bare_number_at = Some(history.len());
                self.numbering.check(MoveNumber { value, has_ellipsis: false }, history.len())
            }
            (Err(refusal), _) => Err(refusal),
        }
    }

    fn push(&mut self, mv: Move) -> Result<(), ErrorKind> {
        let history = self.state.history();
        let (number, view) = (history.len() + 1, *history.view());
        let is_own_pass =
            |played: &&Played| played.mv == Move::Pass && played.seat == history.seat_to_move();
        if mv == Move::Pass
            && history.played().iter().filter(is_own_pass).count() == usize::from(Game::MAX_PASSES)
        {
            return Err(ErrorKind::TooManyPasses { number });
        }
        let pushed = self.state.push(mv);
        pushed.map_err(|why| ErrorKind::Illegal { number, mv, why, view: Box::new(view) })?;
        self.record.moves.push(mv);
        Ok(())
    }
}
