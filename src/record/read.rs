//! Reads a record, and checks it against the rules move by move.

use std::collections::BTreeMap;

use super::error::{ErrorKind, RecordError};
use super::notes::Annotation;
use super::numbering::Numbering;
use super::scan::{Element, MoveNumber, Scanner, is_blank};
use super::spelling::{self, Speller};
use super::split::{self, GameText};
use super::tags::Tags;
use super::{LIMIT_BYTES, REMARK_LIMIT, Record, RecordRemark, Verdict, ending};
use crate::computer::Reading;
use crate::rules::{Game, GameState, Move, Played, Side, Variant};

/// Language names that may follow the opening backticks of a code block.
const FENCE_LANGUAGES: [&str; 3] = ["pgn", "text", "txt"];

type Read = Result<(Record, GameState), RecordError>;

impl Record {
    /// The one record in `text`, and its game played out.
    ///
    /// Where the moves end the game, the result and the termination are filled in from them.
    pub fn parse(text: &str) -> Read {
        read(only_game(text, false)?, None, Outside::Talk)
    }

    /// How many records `text` holds, valid or not. Always at least one.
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

    /// Parses a record pasted into a chat, whose line breaks may have become spaces.
    ///
    /// If `variant` is given, tags are optional, but a `Game` or `Rules` tag overrides it.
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
    let mut element = scanner.element();
    while let Ok(Some((found, line))) = &mut element {
        match found {
            Element::Tag { name, value } => tags.add(name, std::mem::take(value), *line),
            Element::Comment { text, .. } => comments.push((*text, *line)),
            Element::Fence => skip_language(&mut scanner),
            _ => break,
        }
        element = scanner.element();
    }
    // Report text with no tags as "not a record", before reporting any syntax error in it.
    if variant.is_none() && split::from_first_tag(text.body.rest, true).is_none() {
        return Err(ErrorKind::NoGame.at(1));
    }
    let mut element = element?;
    let record = tags.record(variant, text.body.line)?;
    let game = record.variant.game();
    // A file with no deal means the fixed default deal, but pasted moves cannot be from that.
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
        readings: BTreeMap::new(),
        end: None,
        bare_number_at: None,
    };
    while let Some((found, line)) = element {
        if matches!(found, Element::Fence) && section.end.is_some() {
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
        element = scanner.element()?;
    }
    let MoveSection { mut record, state, readings, end, .. } = section;
    record.readings = readings.into_iter().collect();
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

/// In one-line text a comment runs to the next move number. Refuses one that swallows a move.
fn check_comment(game: Game, comment: &str, scanner: &Scanner<'_>) -> Result<(), ErrorKind> {
    if scanner.is_one_line && spelling::holds_move(game, comment) {
        return Err(ErrorKind::CommentHidesMoves(comment.into()));
    }
    Ok(())
}

/// How strictly to check the text around a record, which is ignored unless it contains moves.
#[derive(Clone, Copy)]
enum Outside {
    /// Refuse only a line that consists entirely of moves.
    Talk,
    /// Refuse any move. Used between games and in pasted text.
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

/// The state of reading the moves, which follow the tags.
struct MoveSection {
    record: Record,
    state: GameState,
    numbering: Numbering,
    /// The first eval after each number of moves.
    readings: BTreeMap<usize, Reading>,
    /// The result that closes the moves, and its line.
    end: Option<(Option<Verdict>, usize)>,
    /// How many moves came before the latest number that had no dot.
    bare_number_at: Option<usize>,
}

impl MoveSection {
    fn add(
        &mut self,
        element: Element,
        line: usize,
        scanner: &mut Scanner,
    ) -> Result<(), ErrorKind> {
        let has_ended = self.end.is_some();
        match element {
            Element::Fence | Element::Skipped => {}
            Element::Tag { .. } => return Err(ErrorKind::TagAfterMoves),
            Element::Annotation(Annotation { remark, eval }) => {
                if let Some(score) = eval {
                    let reading = Reading { score, best: None, mark: None };
                    self.readings.entry(self.record.moves.len()).or_insert(reading);
                }
                self.add_remark(remark)?;
            }
            Element::Comment { text, is_remark } => {
                check_comment(self.record.variant.game(), text, scanner)?;
                if is_remark && !has_ended {
                    self.add_remark(RecordRemark { text: text.into(), ..RecordRemark::default() })?;
                }
            }
            Element::Word(word) if has_ended => return Err(ErrorKind::AfterResult(word.into())),
            Element::Number(MoveNumber { value, .. }) if has_ended => {
                return Err(ErrorKind::AfterResult(format!("{value}.").as_str().into()));
            }
            Element::Result(result) if has_ended => {
                return Err(ErrorKind::AfterResult(Verdict::notation(result).into()));
            }
            Element::Result(result) => self.end = Some((result, line)),
            Element::Number(number) => self.numbering.check(number, self.record.moves.len())?,
            Element::Word(word) if spelling::is_glyph(word) => {}
            Element::Word(word) => self.add_moves(word, scanner)?,
        }
        Ok(())
    }

    fn add_remark(&mut self, remark: RecordRemark) -> Result<(), ErrorKind> {
        if remark.by.is_none() && remark.at.is_none() && remark.text.is_empty() {
            return Ok(());
        } else if self.record.remarks.len() == REMARK_LIMIT {
            return Err(ErrorKind::TooManyRemarks);
        }
        self.record.remarks.push(RecordRemark { after: self.record.moves.len(), ..remark });
        Ok(())
    }

    fn add_moves(&mut self, word: &str, scanner: &mut Scanner) -> Result<(), ErrorKind> {
        let history = self.state.history();
        let flipped = history.game().is_flipped_for(history.side_or_white(self.record.bottom_seat));
        match (Speller { state: &self.state, flipped }.read(word, scanner), word.parse()) {
            (Ok(moves), _) => moves.into_iter().try_for_each(|mv| self.push(mv)),
            // PGN allows a move number without a dot. If no move follows, it is a truncated result.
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
