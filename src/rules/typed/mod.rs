//! Reads moves as people type them, and tells them from talk.
//!
//! Text becomes tokens, and tokens become phrases or a description. Those are resolved to moves
//! using only the [`View`], so no result depends on a face-down card.

mod act_word;
mod cursor;
mod description;
mod heading;
mod matching;
mod misread;
mod phrase;
mod resolve;
mod sentence;
mod talk;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

pub use self::act_word::ActWord;
use self::description::Description;
use self::matching::resolve_description;
pub use self::misread::{Misread, MisreadReason};
use self::phrase::{Link, Phrase, Target};
use self::resolve::resolve_phrase;
use self::tokens::{Token, tokens};
pub use self::tokens::{TypedSquare, normalize};
use self::vocabulary::Word;
use super::{AnyBoard, Game, GameState, Illegal, Move, Phase, Square, View};

/// A message of more characters than this is talk. The longest turn needs about half as many.
pub const LENGTH_LIMIT: usize = 200;

/// What a message from the player to move turned out to be.
#[cfg(test)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Chat,
    /// Legal in this order, and all by the seat to move.
    Moves(Vec<Move>),
    Refused(Misread),
}

/// Text that is written as moves of one game. Only a position can say which moves they are.
#[derive(Clone, Debug)]
pub struct TypedMoves {
    /// Empty if the text is only a description.
    phrases: Vec<Phrase>,
    description: Option<Description>,
}

impl TypedMoves {
    /// `None` for talk. This needs no position, so talk costs no replay of the game.
    pub fn parse(game: Game, text: &str) -> Option<Self> {
        if text.chars().nth(LENGTH_LIMIT).is_some() {
            return None;
        }
        sentence::sentences(game, text).iter().find_map(|sentence| {
            let phrases = phrase::phrases(game, &sentence.tokens).unwrap_or_default();
            // "take elephant g4" is both: the elephant may be the taker or the victim.
            let description = Description::parse(game, &sentence.tokens)
                .filter(|it| phrases.is_empty() || it.victim.is_some());
            let is_read = description.is_some() || !phrases.is_empty();
            (is_read && !talk::is_talk(sentence, description))
                .then_some(Self { phrases, description })
        })
    }

    /// The moves that are meant: legal in this order, and all by the seat to move.
    /// `flipped` is whether the writer's picture is turned round.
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
                // A finished turn may have flipped a card that must stay hidden.
                let is_mid_turn = has_moved && !matches!(reason, MisreadReason::TooMany(_));
                let mid_turn_view = is_mid_turn.then(|| Box::new(*state.history().view()));
                return Err(Misread { reason, mid_turn_view });
            }
        }
        Ok(state.moves().skip(start).collect())
    }

    /// Text that is also a phrase is read as that, if it then gives a legal move.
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

    /// The one move or square that takes up all of the text.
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

/// Takes the phrases of one move off the front of `rest`, which is not empty.
fn next_move(state: &GameState, rest: &mut &[Phrase]) -> Result<Move, MisreadReason> {
    let view = state.history().view();
    let step = rest.get(1).and_then(|&next| Some((rest[0].step_with(next)?, next.link)));
    let step = step.filter(|&(_, link)| match view.board() {
        AnyBoard::BaiFang(board) if board.phase() == Phase::Step => true,
        // "c3c4" is two points if the turn has room for both, and otherwise a step out of phase.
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

/// The square that all of `text` names, or the target of the move that it is, legal or not.
pub fn square(view: &View, text: &str, flipped: bool) -> Option<Square> {
    let typed = TypedMoves::parse(view.game(), text)?;
    match typed.single_phrase(flipped).map(|phrase| phrase.target) {
        Some(Target::Named(square) | Target::To(square)) => square.on_board(view.game()),
        Some(Target::Toward(_) | Target::AnyStep) | None => {
            typed.single_move(view, flipped)?.ok()?.target()
        }
    }
}

/// The first square that a remark names, or the target if that square begins a move.
pub fn pointed_at(view: &View, text: &str) -> Option<Square> {
    let game = view.game();
    let text = normalize(text);
    let words = text.split_whitespace().filter(|word| !word.contains("://"));
    let mut named = None;
    let mut follows_arrow = false;
    for run in words.flat_map(runs) {
        // In a sentence only "c3" is a square: "a 3" and "3d" have other meanings.
        let is_short = run.len() <= LENGTH_LIMIT && !run.starts_with(|c: char| c.is_ascii_digit());
        let may_point = is_short && !sentence::is_lookalike(run);
        let found = may_point.then(|| tokens(game, run)).flatten().unwrap_or_default();
        let last_square = found.iter().rev().find_map(|token| match token {
            Token::Square { square, .. } => square.on_board(game),
            Token::Word(_) | Token::Digit(_) => None,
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

fn is_arrow(run: &str, tokens: &[Token]) -> bool {
    run == "-" || matches!(tokens, [Token::Word(Word::To | Word::RightArrow)])
}

/// Each stretch of ASCII letters and digits, and each other character alone.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let end = text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
        let (run, rest) = text.split_at(end.max(first.len_utf8()));
        text = rest;
        Some(run)
    })
}
