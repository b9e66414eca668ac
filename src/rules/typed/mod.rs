//! Reads moves as people type them, and tells them apart from ordinary chat.
//!
//! Text is split into lexemes, which are parsed as phrases or as a description. Both are resolved
//! to moves using only the [`View`], so no result depends on a face-down card.

mod act_word;
mod cursor;
mod description;
mod heading;
mod lexemes;
mod matching;
mod misread;
mod phrase;
mod resolve;
mod sentence;
mod talk;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use self::act_word::ActWord;
use self::description::Description;
use self::lexemes::{Lexeme, lexemes};
pub use self::lexemes::{TypedSquare, normalize};
use self::matching::resolve_description;
pub use self::misread::{Misread, MisreadReason};
use self::phrase::{Link, Phrase, Target};
use self::resolve::resolve_phrase;
use self::vocabulary::Word;
use super::{AnyBoard, Game, GameState, Illegal, Move, Phase, Square, View};

/// A longer message is treated as chat. The longest turn needs about half this many characters.
pub const LENGTH_LIMIT: usize = 200;

/// What a message from the player to move turned out to be.
#[cfg(test)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Chat,
    /// The moves are legal in this order, and all belong to the player to move.
    Moves(Vec<Move>),
    Refused(Misread),
}

/// Text that parses as moves of one game, not yet resolved against a position.
#[derive(Clone, Debug)]
pub struct TypedMoves {
    /// Empty if the text is only a description.
    phrases: Vec<Phrase>,
    description: Option<Description>,
}

impl TypedMoves {
    /// `None` for ordinary chat. Needs no position, so the caller need not load a game for chat.
    pub fn parse(game: Game, text: &str) -> Option<Self> {
        if text.chars().nth(LENGTH_LIMIT).is_some() {
            return None;
        }
        sentence::sentences(game, text).iter().find_map(|sentence| {
            let phrases = phrase::phrases(game, &sentence.lexemes).unwrap_or_default();
            // "take elephant g4" parses both ways: the elephant may be the attacker or the victim.
            let description = Description::parse(game, &sentence.lexemes)
                .filter(|it| phrases.is_empty() || it.victim.is_some());
            let is_read = description.is_some() || !phrases.is_empty();
            (is_read && !talk::is_talk(sentence, description))
                .then_some(Self { phrases, description })
        })
    }

    /// Returns the intended moves, all legal in order and all by the player to move. `flipped` is
    /// whether the writer sees the board rotated.
    pub fn resolve(&self, state: &GameState, flipped: bool) -> Result<Vec<Move>, Misread> {
        let Some(description) = self.description else {
            return self.resolve_phrases(state, flipped);
        };
        let history = state.history();
        let mv = self.resolve_described(history.view(), description, flipped);
        mv.and_then(|mv| Ok(history.check(mv).map(|()| vec![mv])?))
            .map_err(|reason| Misread { reason, mid_turn_view: None })
    }

    fn resolve_phrases(&self, state: &GameState, flipped: bool) -> Result<Vec<Move>, Misread> {
        let (start, seat) = (state.history().len(), state.history().seat_to_move());
        let mut state = state.clone();
        let phrases: Vec<Phrase> = self.phrases.iter().map(|phrase| phrase.seen(flipped)).collect();
        let mut rest = phrases.as_slice();
        while !rest.is_empty() {
            let history = state.history();
            let has_moved = history.len() > start;
            let result = match history.outcome() {
                Some(_) if !has_moved => Err(Illegal::GameOver.into()),
                None if history.seat_to_move() == seat => {
                    next_move(&state, &mut rest).and_then(|mv| Ok(state.push(mv)?))
                }
                _ => Err(MisreadReason::TooMany(state.moves().skip(start).collect())),
            };
            if let Err(reason) = result {
                // A finished turn gets no view: it may have flipped a card that must stay hidden.
                let is_mid_turn = has_moved && !matches!(reason, MisreadReason::TooMany(_));
                let mid_turn_view = is_mid_turn.then(|| Box::new(*state.history().view()));
                return Err(Misread { reason, mid_turn_view });
            }
        }
        Ok(state.moves().skip(start).collect())
    }

    /// Prefers the reading as a phrase if that gives a legal move, and else uses the description.
    fn resolve_described(
        &self,
        view: &View,
        description: Description,
        flipped: bool,
    ) -> Result<Move, MisreadReason> {
        match self.single_phrase(flipped).map(|phrase| resolve_phrase(view, phrase)) {
            Some(Ok(mv)) if view.check(mv).is_ok() => Ok(mv),
            _ => resolve_description(view, description.seen(flipped)),
        }
    }

    /// The whole text as one phrase, or `None` if it is not exactly one move or square.
    fn single_phrase(&self, flipped: bool) -> Option<Phrase> {
        match *self.phrases {
            [only] => Some(only.seen(flipped)),
            [from, to] => from.step_with(to),
            _ => None,
        }
    }

    /// `None` if the text is several moves. The move may be illegal.
    fn single_move(&self, view: &View, flipped: bool) -> Option<Result<Move, MisreadReason>> {
        match self.description {
            Some(description) => Some(self.resolve_described(view, description, flipped)),
            None => self.single_phrase(flipped).map(|phrase| resolve_phrase(view, phrase)),
        }
    }
}

/// Parses and resolves in one step.
#[cfg(test)]
pub fn read(state: &GameState, text: &str) -> Reading {
    match TypedMoves::parse(state.history().game(), text).map(|typed| typed.resolve(state, false)) {
        None => Reading::Chat,
        Some(Ok(moves)) => Reading::Moves(moves),
        Some(Err(misread)) => Reading::Refused(misread),
    }
}

/// Removes the phrases of one move from the front of `rest`, which must not be empty.
fn next_move(state: &GameState, rest: &mut &[Phrase]) -> Result<Move, MisreadReason> {
    let view = state.history().view();
    let step = rest.get(1).and_then(|&next| Some((rest[0].step_with(next)?, next.link)));
    let step = step.filter(|&(_, link)| match view.board() {
        AnyBoard::BaiFang(board) if board.phase() == Phase::Step => true,
        // Read "c3c4" as two moves if the turn allows two, and else as an illegal step.
        AnyBoard::BaiFang(board) => {
            link == Link::Joined && board.in_hand() == 1 && !keeps_turn(state, rest[0])
        }
        AnyBoard::River(_) | AnyBoard::Leapers(_) | AnyBoard::Dalian(_) => true,
    });
    let (phrase, used) = step.map_or((rest[0], 1), |(step, _)| (step, 2));
    *rest = &rest[used..];
    resolve_phrase(view, phrase)
}

/// Whether the mover is still to move after `phrase`.
fn keeps_turn(state: &GameState, phrase: Phrase) -> bool {
    let mut trial = GameState::new(*state.position());
    resolve_phrase(state.history().view(), phrase).is_ok_and(|mv| trial.push(mv).is_ok())
        && trial.history().view().to_move() == state.history().view().to_move()
}

/// The legal moves that `text` could mean, if it is written as one move.
pub fn candidates(view: &View, text: &str, flipped: bool) -> Vec<Move> {
    match TypedMoves::parse(view.game(), text).and_then(|typed| typed.single_move(view, flipped)) {
        Some(Ok(mv)) if view.check(mv).is_ok() => vec![mv],
        Some(Err(MisreadReason::Ambiguous(moves))) => moves,
        _ => Vec::new(),
    }
}

/// The square that `text` names or, if it is a move, its target. The move need not be legal.
pub fn square(view: &View, text: &str, flipped: bool) -> Option<Square> {
    let typed = TypedMoves::parse(view.game(), text)?;
    match typed.single_phrase(flipped).map(|phrase| phrase.target) {
        Some(Target::Named(square) | Target::To(square)) => square.on_board(view.game()),
        Some(Target::Toward(_) | Target::AnyStep) | None => {
            typed.single_move(view, flipped)?.ok()?.target()
        }
    }
}

/// The first square that a remark names or, if a move starts there, that move's target.
pub fn pointed_at(view: &View, text: &str) -> Option<Square> {
    let game = view.game();
    let text = normalize(text);
    let words = text.split_whitespace().filter(|word| !word.contains("://"));
    let mut named = None;
    let mut follows_arrow = false;
    for run in words.flat_map(runs) {
        // In a sentence, accept only the form "c3": "a 3" and "3d" have other meanings.
        let is_short = run.len() <= LENGTH_LIMIT && !run.starts_with(|c: char| c.is_ascii_digit());
        let may_point = is_short && !sentence::is_lookalike(run);
        let found = may_point.then(|| lexemes(game, run)).flatten().unwrap_or_default();
        let last_square = found.iter().rev().find_map(|lexeme| match lexeme {
            Lexeme::Square { square, .. } => square.on_board(game),
            Lexeme::Word(_) | Lexeme::Digit(_) => None,
        });
        match (named, last_square) {
            (Some(_), Some(target)) if follows_arrow => return Some(target),
            (Some(_), None) if is_arrow(run, &found) => follows_arrow = true,
            (Some(_), _) => break,
            (None, _) => named = last_square,
        }
    }
    named
}

fn is_arrow(run: &str, lexemes: &[Lexeme]) -> bool {
    run == "-" || matches!(lexemes, [Lexeme::Word(Word::To | Word::RightArrow)])
}

/// Splits `text` into runs of ASCII letters and digits, and single other characters.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let end = text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
        let (run, rest) = text.split_at(end.max(first.len_utf8()));
        text = rest;
        Some(run)
    })
}
