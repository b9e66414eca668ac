//! Reads free-form moves in a record, as typed in a live game. One move may span several words.

use super::error::ErrorKind;
use super::scan::Scanner;
use crate::rules::typed::{Misread, MisreadReason, TypedMoves};
use crate::rules::{Game, GameState, Move};

/// The most words in one move. "my elephant on a3 moves forward one square" has eight.
const MAX_WORDS: usize = 10;
/// Annotation marks, which may be attached to a move.
const MARKS: &str = "!?！？‼⁇⁈⁉+#=±∓⩲⩱∞□⨀";
/// Annotation marks that count only as a separate word.
const GLYPHS: &str = "+- -+ +/- -/+ +/= =/+ +− −+ =/∞ - → ↑ ⇆ ... … ,";

pub fn is_glyph(word: &str) -> bool {
    without_marks(word).is_empty() || GLYPHS.split(' ').any(|glyph| glyph == word)
}

fn without_marks(word: &str) -> &str {
    let word =
        ["+-", "-+", "+/-", "-/+"].iter().find_map(|it| word.strip_suffix(it)).unwrap_or(word);
    word.trim_end_matches(|c| MARKS.contains(c))
}

/// A move in the record's own notation, in either letter case.
pub fn notation(game: Game, word: &str) -> Option<Move> {
    game.parse_move(&without_marks(word).to_ascii_lowercase()).ok()
}

/// Whether any one to three consecutive words of `text` parse as a move.
pub fn holds_move(game: Game, text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || ".`".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_move = |words: &[&str]| {
        let text = words.join(" ");
        notation(game, &text).is_some() || TypedMoves::parse(game, without_marks(&text)).is_some()
    };
    (1..=3).any(|length| words.windows(length).any(is_move))
}

/// Reads words as moves in the current position.
#[derive(Clone, Copy)]
pub struct Speller<'s> {
    pub state: &'s GameState,
    /// Whether the players saw the board rotated, which reverses "left" and "up".
    pub flipped: bool,
}

/// One way to read the next words as moves.
struct Reading<'a> {
    text: String,
    moves: Result<Vec<Move>, Misread>,
    after: Scanner<'a>,
}

impl Speller<'_> {
    /// Reads the moves that begin with `word`, and advances the scanner past their words.
    pub fn read(self, word: &str, scanner: &mut Scanner<'_>) -> Result<Vec<Move>, ErrorKind> {
        let written = self.written(word);
        if let Some(mv) = written.filter(|&mv| self.allows(mv)) {
            return Ok(vec![mv]);
        }
        let mut readings = self.readings(word, *scanner);
        let legal = || readings.iter().filter_map(|it| Some((it.moves.as_ref().ok()?, it.after)));
        // Choose the shortest reading that is followed by a legal move. Then consume further words
        // that mean the same move, as in "tiger jumps over the river".
        let is_only = legal().count() == 1;
        let sound = || legal().filter(|&(moves, after)| is_only || self.goes_on(moves, after));
        let chosen = sound().next().and_then(|(first, _)| sound().rfind(|it| it.0 == first));
        if let Some((moves, after)) = chosen.or(legal().next_back()) {
            *scanner = after;
            return Ok(moves.clone());
        }
        // In "a3 b3" the first word alone is incomplete, so report the error for both words.
        if let [Reading { moves: Err(first), .. }, _, ..] = &readings[..]
            && matches!(first.reason, MisreadReason::WhereTo(_))
        {
            readings.remove(0);
        }
        Err(self.refusal(word, written, readings.into_iter().next()))
    }

    fn refusal(self, word: &str, written: Option<Move>, reading: Option<Reading>) -> ErrorKind {
        let history = self.state.history();
        let (number, view) = (history.len() + 1, Box::new(*history.view()));
        let (text, misread) = match reading {
            Some(Reading { text, moves, .. }) => (text, moves.err()),
            None if written.is_some() => (word.to_owned(), None),
            None => return ErrorKind::NotAMove(word.into()),
        };
        let mv = text.as_str().into();
        if history.outcome().is_some() {
            return ErrorKind::PlayedOn { mv, history: Box::new(history.clone()) };
        }
        // A lone square may be an ambiguous step, which the `Misread` error explains better.
        let is_plain = text == word
            && misread.as_ref().is_none_or(|it| !matches!(it.reason, MisreadReason::Ambiguous(_)));
        let illegal = written.and_then(|mv| Some((mv, history.check(mv).err()?)));
        match (illegal.filter(|_| is_plain), misread) {
            (Some((mv, why)), _) => ErrorKind::Illegal { number, mv, why, view },
            (None, Some(why)) => ErrorKind::Misread { number, mv, why: Box::new(why), view },
            (None, None) => ErrorKind::NotAMove(mv),
        }
    }

    fn written(self, word: &str) -> Option<Move> {
        let history = self.state.history();
        let mut mv = notation(history.game(), word)?;
        // Only the mover can drop a card, so ignore the letter's case.
        if let (Move::Drop { side, .. }, Some(mover)) = (&mut mv, history.view().to_move()) {
            *side = mover;
        }
        Some(mv)
    }

    fn allows(self, mv: Move) -> bool {
        let history = self.state.history();
        if mv == Move::Pass { history.outcome().is_none() } else { history.check(mv).is_ok() }
    }

    /// What `word` means alone, then with the next word, and so on.
    fn readings<'a>(self, word: &str, mut after: Scanner<'a>) -> Vec<Reading<'a>> {
        let game = self.state.history().game();
        let (mut text, mut readings) = (word.to_owned(), Vec::new());
        for _ in 0..MAX_WORDS {
            if let Some(typed) = TypedMoves::parse(game, without_marks(&text)) {
                let moves = typed.resolve(self.state, self.flipped);
                readings.push(Reading { text: text.clone(), moves, after });
            }
            // Stop at `--`, PGN's null move, which the typed-move parser would silently skip.
            let Some(next) = after.word().filter(|&next| next != "--") else { break };
            text.extend([" ", next]);
        }
        readings
    }

    /// Whether what follows `moves` is a legal move, or no word at all.
    fn goes_on(self, moves: &[Move], mut after: Scanner<'_>) -> bool {
        let Some(word) = after.word() else { return true };
        let mut state = self.state.clone();
        let is_played = moves.iter().all(|&mv| state.push(mv).is_ok());
        let next = Speller { state: &state, ..self };
        is_played
            && (next.written(word).is_some_and(|mv| next.allows(mv))
                || next.readings(word, after).iter().any(|it| it.moves.is_ok()))
    }
}
